//! Declared captures in words: how they were read, and why they were refused.

use cards::hwatu::{Card, Combo, Kind, Name};
use parlor::{Problem, Seat, Style, hwatu, tr};

use super::{
    declared::{Declared, Misdeclared},
    written::Reading,
};
use crate::{
    rules::{Counts, Doubling, score},
    ui::{
        names::{self, count, listed},
        receipt,
    },
};

/// The count of each kind, with the sets and cards in it that change the score.
pub fn reading(counts: Counts, style: Style) -> String {
    listed(by_kind(counts, |_| true, style))
}

/// The same, without the kinds of which there are none.
pub fn brief(counts: Counts, style: Style) -> String {
    by_kind(counts, |kind| counts.of_kind(*kind) > 0, style).join(" ")
}

/// What is known of a loser.
pub fn loser(Reading { captures, unknown, said }: &Reading, style: Style) -> String {
    let known = by_kind(captures.counts(), |kind| !unknown.contains(kind), style);
    listed(known.into_iter().chain(said.doublings().map(|it| receipt::doubling(it, style).into())))
}

fn by_kind(counts: Counts, is_told: impl Fn(&Kind) -> bool, style: Style) -> Vec<String> {
    let sets = |combos: &[Combo]| {
        let whole = combos.iter().filter(|&&combo| counts.in_combo(combo) == 3);
        Vec::from_iter(whole.map(|&combo| names::set(combo, style).to_owned()))
    };
    let card = |card, is_held: bool| Vec::from_iter(is_held.then(|| hwatu::name(card, style)));
    let told = |kind| {
        let among = match kind {
            Kind::Bright => card(Card::RAIN, counts.has_rain()),
            Kind::Animal => {
                [sets(&Combo::ALL[..1]), card(Card::GUKJIN, counts.has_unplaced_gukjin())].concat()
            }
            Kind::Ribbon => sets(&Combo::ALL[1..]),
            _ => Vec::new(),
        };
        let count = count(kind, counts.of_kind(kind), style);
        if among.is_empty() { count } else { format!("{count} ({})", among.join(", ")) }
    };
    Declared::KINDS.into_iter().filter(is_told).map(told).collect()
}

/// For a winner whose captures score less than it takes to stop.
pub fn too_little(counts: Counts, stop_at: u8, style: Style) -> String {
    let (read, score) = (reading(counts, style), names::points(score(counts), style));
    tr!(
        style,
        "{score}으로는 날 수 없습니다({stop_at}점부터). 이렇게 읽었습니다.\n  {read}",
        "These score {score}, and a stop needs {stop_at}. They were read as:\n  {read}"
    )
}

/// A refusal of the command line, which is worded before the language is known.
pub fn problem(message: impl Fn(Style) -> String) -> Problem {
    Problem::usage(message(Style::KOREAN), message(Style::ENGLISH))
}

pub fn message(error: &Misdeclared, style: Style) -> String {
    match *error {
        Misdeclared::Card(ref error) => Problem::from(error.clone()).message(style.lang).into(),
        Misdeclared::Incomplete(name) => {
            let word = match name {
                Name::Kind(kind) => style.pick(kind.korean_word(), kind.english()).into(),
                Name::Month(month) => names::month(month, style),
                Name::Number(number) => number.to_string(),
                _ => String::new(),
            };
            tr!(
                style,
                "'{word}'만으로는 알 수 없습니다. '피 12장', '3월 광', '홍단'처럼 쓰세요",
                "'{word}' alone is not enough: write it as in 'junk 12', '3b' or 'godori'"
            )
        }
        Misdeclared::RainUnnamed => tr!(
            style,
            "진 쪽의 광을 빼면 비광 없이는 삼광이 안 됩니다. '비삼광'이라고 쓰세요",
            "without the losers' brights, three must include December's: add 'Dec bright'"
        ),
        Misdeclared::CardOrCount(card) => card_or_count(card, style),
        Misdeclared::Unknown(ref kinds) => tr!(
            style,
            "진 쪽이 먹은 것에 따라 낼 돈이 달라집니다. 장수를 더 써 주세요.{}",
            "the bill depends on a count that is not given. Add it:{}",
            String::from_iter(kinds.iter().map(|&(seat, kind)| wanted(seat, kind, style)))
        ),
        Misdeclared::RuledOut(Doubling::Pibak) => tr!(
            style,
            "피박이 될 수 없습니다. 이긴 쪽이 피로 점수를 내고, 진 쪽은 피가 있되 모자라야 합니다",
            "pibak cannot apply: the winner must score with junk, and the loser have a few"
        ),
        Misdeclared::RuledOut(_) => tr!(
            style,
            "광박이 될 수 없습니다. 이긴 쪽이 광으로 점수를 내고, 진 쪽은 광이 없어야 합니다",
            "gwangbak cannot apply: the winner must score with brights, and the loser have none"
        ),
        Misdeclared::MoreThanExist(kind) => {
            let most = count(kind, Declared::in_deck(kind), style);
            tr!(style, "화투 한 벌에는 {most}뿐입니다", "the deck has only {most}")
        }
        Misdeclared::FewerThanNamed(kind, named) => tr!(
            style,
            "이름을 댄 것만 {}인데 장수가 그보다 적습니다. 장수는 족보까지 넣어 세세요",
            "the cards and sets that are named make {}: a count includes them",
            count(kind, named, style)
        ),
    }
}

fn card_or_count(card: Card, style: Style) -> String {
    let n = card.month().map(|month| month.to_string()).unwrap_or_default();
    let (kind, name) = (style.pick(card.kind().korean(), card.kind().english()), card.english());
    tr!(
        style,
        "'{card}'만으로는 한 장인지 장수인지 모릅니다. '{n}월 {kind}' 또는 '{kind} {n}장'으로 쓰세요",
        "'{n} {kind}' may be a card or a count: write '{name}' or '{kind} {n}'"
    )
}

/// The count to add for a loser, whose seat is its place among the `--loser` flags.
fn wanted(Seat(number): Seat, kind: Kind, style: Style) -> String {
    let word = style.pick(kind.korean(), kind.english());
    let other = if kind == Kind::Junk { 8 } else { 1 };
    tr!(
        style,
        "\n  {number}번째 --loser의 {word} (예: '{word} 0', '{word} {other}')",
        "\n  to --loser {number}, as in '{word} 0' or '{word} {other}'"
    )
}
