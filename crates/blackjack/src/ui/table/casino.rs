//! The casino on the felt: each hand under its total, and over its stake or its result.

use parlor::{
    Ink, Style, Tally,
    text::{grouped, signed},
    tr,
};

use super::{
    Felt, Pile, ShoeGauge,
    pile::{GOLD, MINT, ROSE},
};
use crate::{
    rules::{Cards, Ending, Event, Hand, Money, Rules, Spot, Table, Value},
    ui::names,
};

/// Lays out a round in which `story` has been told. Until its deal, the last one's cards stay.
pub fn lay_out(
    felt: &mut Felt,
    table: &Table,
    story: &[Event],
    round: u64,
    tally: Tally,
    style: Style,
) {
    let (spot, has_quiz) = (&table.spot, table.casino.is_some_and(|casino| casino.quiz));
    (felt.sign, felt.print) = (names::sign(&table.rules, style), print(&table.rules, style));
    let (size, discards) = (table.rules.shoe_size(), table.discards.size());
    felt.shoe =
        Some(ShoeGauge { size, discards, left: (!has_quiz).then(|| table.cards_in_shoe()) });
    felt.corner = tr!(style, "{round}판째", "Round {round}");
    if !table.dealer.is_empty() {
        felt.dealer = dealer(table, style);
        felt.hands = (0..spot.hands.len()).map(|index| hand(table, spot, index, style)).collect();
    }
    let news = story.iter().rev().find_map(|event| news(event, style)).unwrap_or_default();
    let is_at_the_cut = table.shuffles_next() && table.casino.is_some_and(|it| it.cut > 0);
    felt.message = match spot.is_settled() {
        true if is_at_the_cut => {
            verdict(spot.net, style)
                + style.pick(" 다음 판 전에 섞습니다.", " A shuffle comes next.")
        }
        true => verdict(spot.net, style),
        false if spot.hands.is_empty() => {
            format!("{news} {}", style.pick("베팅하세요.", "Place your bet.")).trim().into()
        }
        false => news.into(),
    };
    let chips = style.paint(Ink::Bold, grouped(spot.chips));
    let record = format!("{} ({})", tally.summary(style), signed(tally.total));
    felt.figures = vec![tr!(style, "내 칩 {chips}", "Your chips {chips}")];
    felt.figures.extend((tally.rounds > 0).then_some(record));
}

fn print(rules: &Rules, style: Style) -> Vec<String> {
    let payout = rules.payout.name();
    vec![
        tr!(style, "블랙잭 배당 {payout}", "BLACKJACK PAYS {payout}"),
        tr!(style, "인슈어런스 배당 2:1", "INSURANCE PAYS 2:1"),
        match rules.h17 {
            true => tr!(style, "딜러는 소프트 17에서 히트", "DEALER HITS SOFT 17"),
            false => tr!(style, "딜러는 17에서 스테이", "DEALER STAYS ON 17"),
        },
    ]
}

/// What the felt says after `event`, if that changes it.
fn news(event: &Event, style: Style) -> Option<&'static str> {
    let (korean, english) = match *event {
        Event::Shuffle { .. } => ("카드를 새로 섞었습니다.", "A fresh shoe."),
        Event::Refill { .. } => {
            ("슈가 바닥나서 버린 카드를 섞었습니다.", "The discards refill the empty shoe.")
        }
        Event::Deal { up, .. } if Value::from(up) == Value::Ace => {
            ("딜러의 오픈 카드는 A입니다.", "The dealer shows an ace.")
        }
        Event::Peek { natural: true } => ("딜러는 블랙잭입니다!", "The dealer has blackjack!"),
        Event::Peek { .. } => ("딜러는 블랙잭이 아닙니다.", "The dealer has no blackjack."),
        Event::Play { .. } => ("", ""),
        _ => return None,
    };
    Some(style.pick(korean, english))
}

/// The dealer's hand, over the insurance that is staked on it.
fn dealer(table: &Table, style: Style) -> Pile {
    let above = format!("{}: {}", style.pick("딜러", "Dealer"), sum(&table.dealer, true, style));
    let pile = match table.hides_the_hole() {
        true => Pile::dealer_showing(table.dealer[0], style),
        false => Pile::face_up(above, &table.dealer),
    };
    let name = style.pick("인슈어런스", "Insurance");
    let below = match (table.spot.premium, table.insurance_result(&table.spot)) {
        (None | Some(Money::ZERO), _) => String::new(),
        (_, Some(net)) => result(name, net, style),
        (Some(premium), None) => format!("{name} {}", grouped(premium)),
    };
    Pile { below, ..pile }
}

fn hand(table: &Table, spot: &Spot, index: usize, style: Style) -> Pile {
    let Hand { cards, stake, result: settled } = &spot.hands[index];
    let name = match spot.hands.len() {
        1 => tr!(style, "나", "You"),
        _ => tr!(style, "핸드 {}", "Hand {}", index + 1),
    };
    let (total, is_active) = (cards.total(), table.hides_the_hole() && spot.active == index);
    let sum = match is_active && total.soft && total.points < 21 {
        true => tr!(style, "{} 또는 {}", "{} or {}", total.hard(), total.points),
        false => sum(cards, spot.hands.len() == 1, style),
    };
    let above = match is_active {
        true => style.paint(Ink::Bold, style.paint(GOLD, format!("> {name}: {sum}"))),
        false => format!("{name}: {sum}"),
    };
    let below = match *settled {
        Some(_) if spot.premium == Some(Money::ZERO) => {
            result(style.pick("이븐 머니", "Even money"), Money::from_chips(*stake), style)
        }
        Some((Ending::Win | Ending::DealerBust, net)) => {
            emphasised(tr!(style, "승리 +{}", "Won {}", grouped(net)), net, style)
        }
        Some((Ending::Lose | Ending::DealerNatural, net)) => {
            emphasised(tr!(style, "패배 -{}", "Lost {}", grouped(stake)), net, style)
        }
        Some((ending, net)) => result(names::ending(ending, style), net, style),
        None => tr!(style, "베팅 {}", "Bet {}", grouped(stake)),
    };
    Pile { below, ..Pile::face_up(above, cards) }
}

/// A hand's points, or what is special about them.
fn sum(cards: &Cards, is_unsplit: bool, style: Style) -> String {
    match cards.total().points {
        21 if is_unsplit && cards.len() == 2 => tr!(style, "블랙잭", "blackjack"),
        points @ 22.. if is_unsplit => tr!(style, "{points}, 버스트", "{points}, bust"),
        points => points.to_string(),
    }
}

fn result(name: &str, net: Money, style: Style) -> String {
    let text = if net == Money::ZERO { name.to_owned() } else { format!("{name} {}", signed(net)) };
    emphasised(text, net, style)
}

fn verdict(net: Money, style: Style) -> String {
    let text = match net.tenths() {
        0 => tr!(style, "본전입니다.", "You break even."),
        1.. => tr!(style, "칩 {}개를 땄습니다!", "You win {}!", grouped(net)),
        _ => tr!(style, "칩 {}개를 잃었습니다.", "You lose {}.", grouped(Money::ZERO - net)),
    };
    emphasised(text, net, style)
}

fn emphasised(text: String, net: Money, style: Style) -> String {
    let ink = match net.tenths() {
        0 => GOLD,
        1.. => MINT,
        _ => ROSE,
    };
    style.paint(Ink::Bold, style.paint(ink, text))
}
