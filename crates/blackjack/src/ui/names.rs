//! The names of cards, moves and tables.

use cards::french::{Card, Suit};
use parlor::{
    Ink, Lang, Style,
    text::{Particle, grouped, signed},
    tr,
};

use super::output::{Output, join};
use crate::{
    ai::chart::{COLUMNS, Row},
    rules::{Action, Casino, Doubling, Ending, Money, Move, Rules, System, Total, Value},
};

pub const BLACK: u8 = 16;
/// The white of a card, in the terminal's palette.
pub const CARD_PAPER: u8 = 255;

pub fn suit(suit: Suit, style: Style) -> &'static str {
    style.symbol(["♠", "♥", "♦", "♣"], ["s", "h", "d", "c"])[suit as usize]
}

pub fn suit_color(suit: Suit) -> u8 {
    const RED: u8 = 160;
    if suit.is_red() { RED } else { BLACK }
}

/// As `K♠` on white, or said whole.
pub fn card(card: Card, Output { style, is_speech, .. }: Output) -> String {
    let Card { rank, suit: its_suit } = card;
    if is_speech {
        let english =
            if (2..=10).contains(&rank.number()) { &rank.to_string() } else { rank.english() };
        let korean = format!("{} {}", its_suit.korean(), rank.korean());
        return style.pick(korean, format!("{english} of {}", its_suit.english()));
    }
    let name =
        style.paint(Ink::Palette(suit_color(its_suit)), format!("{rank}{}", suit(its_suit, style)));
    style.paint(Ink::Paper(CARD_PAPER), name)
}

pub fn cards(cards: &[Card], output: Output) -> String {
    join(cards.iter().map(|&one| card(one, output)), ", ")
}

/// Any move, as a player says it.
pub fn answer(mv: Move, style: Style) -> String {
    match mv {
        Move::Bet(0) => tr!(style, "쉬기", "Sit out"),
        Move::Bet(chips) => tr!(style, "베팅 {}", "Bet {}", grouped(chips)),
        Move::Insure => tr!(style, "인슈어런스", "Insure"),
        Move::Decline => tr!(style, "거절", "Decline"),
        Move::Play(play) => action(play, style).to_owned(),
    }
}

pub fn action(action: Action, style: Style) -> &'static str {
    let korean = ["히트", "스테이", "더블", "스플릿", "서렌더"];
    style.pick(korean, ["Hit", "Stay", "Double", "Split", "Surrender"])[action as usize]
}

/// As in "soft 17".
pub fn total(Total { soft, points }: Total, style: Style) -> String {
    let kind = if soft { style.pick("소프트", "soft") } else { style.pick("하드", "hard") };
    format!("{kind} {points}")
}

pub fn ending(ending: Ending, style: Style) -> &'static str {
    match ending {
        Ending::Natural => style.pick("블랙잭", "Blackjack"),
        Ending::DealerBust | Ending::Win => style.pick("승리", "Win"),
        Ending::Push => style.pick("무승부", "Push"),
        Ending::Surrender => style.pick("서렌더", "Surrender"),
        Ending::Lose | Ending::DealerNatural => style.pick("패배", "Loss"),
        Ending::Bust => style.pick("버스트", "Bust"),
    }
}

/// A row of the chart, as in "Hard 16" or "8,8".
pub fn row(row: Row, style: Style) -> String {
    match row {
        Row::Hard(points) => tr!(style, "하드 {points}", "Hard {points}"),
        Row::Soft(points) => tr!(style, "소프트 {points}", "Soft {points}"),
        Row::Pair(_) => row.to_string(),
    }
}

/// A cell of the chart.
pub fn cell(its_row: Row, up: Value, style: Style) -> String {
    tr!(style, "{} 대 딜러 {up}", "{} against {up}", row(its_row, style))
}

pub fn system(system: System, style: Style) -> &'static str {
    system.title().unwrap_or(style.pick("내 방식", "your system"))
}

/// What a system goes by.
pub fn count(system: System, style: Style) -> &'static str {
    match system.is_balanced() {
        true => style.pick("트루 카운트", "true count"),
        false => style.pick("러닝 카운트", "running count"),
    }
}

/// As in "2 to 6 count +1, 7 to 9 count 0, tens and aces count -1".
pub fn tags(system: System, style: Style) -> String {
    let name = |card: Value| match card {
        Value::Ace => tr!(style, "A", "aces"),
        Value::Ten => tr!(style, "10점 카드", "tens"),
        _ => card.to_string(),
    };
    let runs = COLUMNS.chunk_by(|&a, &b| system.tag(a) == system.tag(b)).map(|run| {
        let (first, last, tag) = (name(run[0]), run[run.len() - 1], signed(system.tag(run[0])));
        let is_digit = (Value::Two..Value::Ten).contains(&last);
        let end = match style.lang {
            Lang::Ko if is_digit => Particle::Topic.after(last.points()),
            Lang::Ko => name(last) + "는",
            Lang::En => name(last) + if is_digit && run.len() == 1 { " counts" } else { " count" },
        };
        match run.len() {
            1 => format!("{end} {tag}"),
            2 => tr!(style, "{first}·{end} {tag}", "{first} and {end} {tag}"),
            _ => tr!(style, "{first}~{end} {tag}", "{first} to {end} {tag}"),
        }
    });
    join(runs, ", ")
}

/// With a capital at its start.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// When a table's shoe is shuffled.
pub fn shuffle(&Casino { rules, cut, .. }: &Casino, style: Style) -> String {
    match (cut, rules.shoe_size()) {
        (0, _) => tr!(style, "매 판 셔플", "a shuffle every round"),
        (_, size) => {
            tr!(style, "{size}장 중 {cut}장을 쓰면 셔플", "a shuffle after {cut} of {size} cards")
        }
    }
}

/// A gain in green or a loss in red, with its sign.
pub fn gain(net: Money, style: Style) -> String {
    style.paint(gain_ink(net), signed(net))
}

pub fn gain_ink(net: Money) -> Ink {
    match net.tenths() {
        1.. => Ink::Green,
        0 => Ink::Yellow,
        _ => Ink::Red,
    }
}

/// A further line for figures that are not exact.
pub fn caveat(is_exact: bool, style: Style) -> &'static str {
    let caveat = style.pick(
        "\n모든 핸드가 끝나기 전에 카드나 칩이 모자랄 수 있어 어림한 값입니다.",
        "\nCards or chips could run out before all hands end, so these are estimates.",
    );
    if is_exact { "" } else { caveat }
}

/// The flags that set these rules apart from the usual ones, each after a space.
pub fn flags(rules: &Rules) -> String {
    let usual = Rules::CASINO;
    let flags = [
        (rules.decks != usual.decks, format!(" --decks {}", rules.decks)),
        (rules.h17, " --h17".to_owned()),
        (rules.double != usual.double, format!(" --double {}", rules.double.name())),
        (!rules.das, " --no-das".to_owned()),
        (rules.max_hands != usual.max_hands, format!(" --max-hands {}", rules.max_hands)),
        (rules.resplit_aces, " --resplit-aces".to_owned()),
        (rules.surrender, " --surrender".to_owned()),
        (rules.payout != usual.payout, format!(" --payout {}", rules.payout.name())),
        (!rules.peek, " --no-peek".to_owned()),
    ];
    join(flags.iter().filter(|(differs, _)| *differs).map(|(_, flag)| flag), "")
}

/// A table's sign: its main rules, and any others that are not the usual ones.
pub fn table(rules: &Rules, style: Style) -> String {
    sign(rules, style).join(", ")
}

/// The same, rule by rule.
pub fn sign(rules: &Rules, style: Style) -> Vec<String> {
    let Rules { decks, max_hands, .. } = *rules;
    let (payout, double) = (rules.payout.name(), rules.double.name());
    let plural = if decks == 1 { "" } else { "s" };
    let parts = [
        (true, tr!(style, "{decks}덱", "{decks} deck{plural}")),
        (true, tr!(style, "블랙잭 {payout}", "blackjack pays {payout}")),
        (rules.h17, tr!(style, "딜러는 소프트 17에서 히트", "dealer hits soft 17")),
        (!rules.h17, tr!(style, "딜러는 소프트 17에서 스테이", "dealer stays on soft 17")),
        (rules.double != Doubling::Any, tr!(style, "더블은 {double}만", "double on {double} only")),
        (!rules.das, tr!(style, "스플릿 뒤 더블 불가", "no double after a split")),
        (max_hands == 1, tr!(style, "스플릿 불가", "no splits")),
        (
            matches!(max_hands, 2 | 3),
            tr!(style, "스플릿은 {max_hands}핸드까지", "split to {max_hands} hands"),
        ),
        (rules.resplit_aces, tr!(style, "에이스 재스플릿 가능", "aces resplit")),
        (rules.surrender, tr!(style, "서렌더 가능", "late surrender")),
        (!rules.peek, tr!(style, "딜러가 블랙잭을 미리 확인하지 않음", "no peek")),
    ];
    parts.into_iter().filter(|(holds, _)| *holds).map(|(_, part)| part).collect()
}
