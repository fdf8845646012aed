//! Declared captures in words: how they were read, and why they were refused.

use cards::hwatu::{Card, Combo, Kind, Name};
use parlor::{Problem, Style, hwatu, tr};

use super::names;
use crate::rules::{Counts, Declared, Misdeclared};

/// The count of each kind, with the sets and cards in it that change the score.
pub fn reading(counts: Counts, style: Style) -> String {
    let sets = |combos: &[Combo]| {
        let whole = combos.iter().filter(|&&combo| counts.in_combo(combo) == 3);
        Vec::from_iter(whole.map(|&combo| names::set(combo, style).to_owned()))
    };
    let card = |card, is_held: bool| Vec::from_iter(is_held.then(|| hwatu::name(card, style)));
    let kinds = Declared::KINDS.map(|kind| {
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
    });
    kinds.join(", ")
}

/// `광 3장`, or `3 brights`.
pub fn count(kind: Kind, count: u8, style: Style) -> String {
    let plural = if count == 1 || kind == Kind::Junk { "" } else { "s" };
    style.pick(
        format!("{} {count}장", kind.korean_word()),
        format!("{count} {}{plural}", kind.english()),
    )
}

/// For a winner whose captures score less than it takes to stop.
pub fn too_little(counts: Counts, score: u8, stop_at: u8, style: Style) -> String {
    let (read, score) = (reading(counts, style), names::points(score, style));
    tr!(
        style,
        "{score}으로는 날 수 없습니다({stop_at}점부터). 이렇게 읽었습니다:\n  {read}\n장수는 '광 3장', '피 12장'처럼 씁니다. '3광'은 3월의 광 한 장입니다.",
        "These score {score}, and a stop needs {stop_at}. They were read as:\n  {read}\nWrite a count as 'bright 3' or 'junk 12'. '3 bright' is March's bright."
    )
}

pub fn problem(error: Misdeclared) -> Problem {
    let both =
        |kind, number| [Style::KOREAN, Style::ENGLISH].map(|style| count(kind, number, style));
    match error {
        Misdeclared::Card(error) => error.into(),
        Misdeclared::Incomplete(name) => {
            let [korean, english] = match name {
                Name::Kind(kind) => [kind.korean_word(), kind.english()].map(String::from),
                Name::Month(month) => {
                    [Style::KOREAN, Style::ENGLISH].map(|style| names::month(month, style))
                }
                Name::Number(number) => [number.to_string(), number.to_string()],
                _ => Default::default(),
            };
            Problem::usage(
                format!(
                    "'{korean}'만으로는 알 수 없습니다. 장수('피 12장')나 카드('3광'), 족보('홍단')로 쓰세요"
                ),
                format!(
                    "'{english}' alone is not enough: write a count ('junk 12'), a card ('3b') or a set ('godori')"
                ),
            )
        }
        Misdeclared::MoreThanExist(kind, most) => {
            let [korean, english] = both(kind, most);
            Problem::usage(
                format!("화투 한 벌에는 {korean}뿐입니다"),
                format!("the deck has only {english}"),
            )
        }
        Misdeclared::FewerThanNamed(kind, named) => {
            let [korean, english] = both(kind, named);
            Problem::usage(
                format!(
                    "이름을 댄 것만 {korean}인데 장수가 그보다 적습니다. 장수는 족보까지 넣어 세세요"
                ),
                format!("the cards and sets that are named make {english}: a count includes them"),
            )
        }
    }
}
