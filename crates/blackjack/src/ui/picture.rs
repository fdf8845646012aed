//! The casino table on the felt: each hand under its total, and over its stake or its result.

use parlor::{
    Console, Ink, Style,
    text::{grouped, signed},
    tr,
};

use super::felt::{self, GOLD, MINT, Pile, ROSE};
use crate::rules::{Deal, Ending, Event, Money, View};

/// The picture of a round in which `story` has happened so far, if the console can show one.
pub fn table(view: &View, story: &[Event], console: &Console) -> Option<String> {
    let (deal, chips, style) = (view.deal.as_ref()?, view.chips?, console.style());
    let hands = (0..deal.hands.len()).map(|index| hand(deal, index, story, style));
    let piles = Vec::from_iter([dealer(deal, story, style)].into_iter().chain(hands));
    let notes = [
        [tr!(style, "내 칩", "Your chips"), grouped(chips)],
        [tr!(style, "남은 카드", "Cards left"), view.unseen.size().to_string()],
    ];
    felt::draw(&piles, &notes, console)
}

fn dealer(deal: &Deal, story: &[Event], style: Style) -> Pile {
    let mut pile = Pile::dealer_showing(deal.up, style);
    let (insurance, mut premium) = (style.pick("인슈어런스", "Insurance"), None);
    for event in story {
        match event {
            Event::Reveal { dealer, total } | Event::DealerDraw { dealer, total, .. } => {
                pile.above = tr!(style, "딜러: {total}", "Dealer: {total}");
                pile.cards = dealer.iter().copied().map(Some).collect();
            }
            Event::Insure { cost } => {
                premium = Some(*cost);
                pile.below = format!("{insurance} {}", grouped(cost));
            }
            Event::Peek { natural: false } => {
                let lost = premium.map(|cost| result(insurance, Money::ZERO - cost, style));
                pile.below = lost.unwrap_or_default();
            }
            Event::SettleInsurance { net } if premium.is_some() => {
                pile.below = result(insurance, *net, style);
            }
            _ => {}
        }
    }
    pile
}

fn hand(deal: &Deal, index: usize, story: &[Event], style: Style) -> Pile {
    let settled = story.iter().find_map(|event| match *event {
        Event::Settle { index: which, ending, net, .. } if which == index => Some((ending, net)),
        _ => None,
    });
    let (cards, is_in_play) = (&deal.hands[index], index == deal.index && settled.is_none());
    let total = cards.total();
    let sum = match total.soft && is_in_play && total.points < 21 {
        true => tr!(style, "{} 또는 {}", "{} or {}", total.hard(), total.points),
        false => total.points.to_string(),
    };
    let name = match deal.hands.len() {
        1 => tr!(style, "나", "You"),
        _ => tr!(style, "핸드 {}", "Hand {}", index + 1),
    };
    let above = match is_in_play {
        true => style.paint(Ink::Bold, style.paint(GOLD, format!("> {name}: {sum}"))),
        false => format!("{name}: {sum}"),
    };
    let below = match settled {
        Some(_) if story.contains(&Event::EvenMoney) => {
            let name = style.pick("이븐 머니", "Even money");
            result(name, Money::from_chips(deal.stakes[index]), style)
        }
        Some((ending, net)) => result(verdict(ending, style), net, style),
        None => tr!(style, "베팅 {}", "Bet {}", grouped(deal.stakes[index])),
    };
    Pile { below, ..Pile::face_up(above, cards) }
}

fn verdict(ending: Ending, style: Style) -> &'static str {
    match ending {
        Ending::Natural => style.pick("블랙잭", "Blackjack"),
        Ending::DealerBust | Ending::Win => style.pick("승리", "Won"),
        Ending::Push => style.pick("무승부", "Tie"),
        Ending::Surrender => style.pick("서렌더", "Surrendered"),
        Ending::Lose | Ending::DealerNatural => style.pick("패배", "Lost"),
        Ending::Bust => style.pick("버스트", "Bust"),
    }
}

fn result(name: &str, net: Money, style: Style) -> String {
    let (ink, text) = match net.tenths() {
        0 => (GOLD, name.to_owned()),
        tenths => (if tenths > 0 { MINT } else { ROSE }, format!("{name} {}", signed(net))),
    };
    style.paint(Ink::Bold, style.paint(ink, text))
}
