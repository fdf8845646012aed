//! The names of cards, moves and tables.

use cards::french::{Card, Suit};
use parlor::{Ink, Style, text::signed, tr};

use crate::rules::{Action, Doubling, Money, Rules, Total};

/// The white of a card, in the terminal's palette.
pub const CARD_PAPER: Ink = Ink::Paper(255);

pub fn suit(suit: Suit, style: Style) -> &'static str {
    style.symbol(["♠", "♥", "♦", "♣"], ["s", "h", "d", "c"])[suit as usize]
}

pub fn suit_ink(suit: Suit) -> Ink {
    Ink::Palette(if suit.is_red() { 160 } else { 16 })
}

pub fn card(card: Card, style: Style) -> String {
    let name = format!("{}{}", card.rank, suit(card.suit, style));
    style.paint(CARD_PAPER, style.paint(suit_ink(card.suit), name))
}

pub fn cards(cards: &[Card], style: Style) -> String {
    Vec::from_iter(cards.iter().map(|&one| card(one, style))).join(", ")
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
        "\n스플릿한 핸드에 쓸 카드나 칩이 모자랄 수 있어, 그 값은 어림값입니다.",
        "\nSplit hands could run out of cards or chips, so their values are estimates.",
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
    flags.into_iter().filter(|(differs, _)| *differs).map(|(_, flag)| flag).collect()
}

/// A table's sign: its main rules, and any others that are not the usual ones.
pub fn table(rules: &Rules, style: Style) -> String {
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
        (!rules.peek, tr!(style, "블랙잭 미리 확인 안 함", "no peek")),
    ];
    Vec::from_iter(parts.into_iter().filter(|(holds, _)| *holds).map(|(_, part)| part)).join(", ")
}
