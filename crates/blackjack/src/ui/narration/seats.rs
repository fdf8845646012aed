//! What a seat does at a table of several, in one line under its name.

use parlor::{Ink, Style, text::grouped, tr};

use crate::{
    rules::{Action, Cards, Event, View},
    ui::{
        names::{self, card, cards, gain},
        output::{Output, only_if},
    },
};

/// The last event of `story`, which is about the seat of this `name`.
pub(super) fn tell(story: &[Event], name: &str, output: Output) -> Option<String> {
    let (style, (event, before)) = (output.style, story.split_last()?);
    let insurance = style.pick("인슈어런스", "insurance");
    let what = match *event {
        Event::Deal { ref hand, .. } | Event::Draw { ref hand, .. } => held(hand, output),
        Event::NextHand { index, hands, card: first, .. } => {
            let (number, first) = (index + 1, card(first, output));
            tr!(style, "핸드 {number}/{hands}, {first}", "hand {number} of {hands}, {first}")
        }
        Event::Settle { index, hands, ending, total, dealer_total, net, .. } => {
            let (verdict, net) = (names::ending(ending, style), gain(net, style));
            let hand = only_if(hands > 1, tr!(style, "핸드 {}, ", "hand {}, ", index + 1));
            tr!(
                style,
                "{hand}{total} 대 {dealer_total}, {verdict} ({net})",
                "{hand}{total} against {dealer_total}. {verdict} ({net})"
            )
        }
        Event::SettleInsurance { seat, .. } if story.contains(&Event::EvenMoney { seat }) => {
            tr!(style, "이븐 머니이므로 1:1로 받습니다", "even money pays 1:1")
        }
        Event::SettleInsurance { net, .. } => format!("{insurance} {}", gain(net, style)),
        _ => deed(event, style)?,
    };
    // The dealer's card is told with the first hand.
    let dealer = match *event {
        Event::Deal { up, .. } if !matches!(before.last(), Some(Event::Deal { .. })) => {
            let up = card(up, output);
            let shows = tr!(style, "딜러의 오픈 카드는 {up}입니다.", "The dealer shows {up}.");
            style.paint(Ink::Bold, shows) + "\n"
        }
        _ => String::new(),
    };
    Some(format!("{dealer}{name} : {what}"))
}

/// A seat's choice in a few words, which need no subject.
pub fn deed(event: &Event, style: Style) -> Option<String> {
    Some(match *event {
        Event::SitOut { .. } => tr!(style, "이번 판은 쉽니다", "sitting out"),
        Event::Start { bet, .. } => tr!(style, "베팅 {}", "bet {}", grouped(bet?)),
        Event::Insure { cost, .. } => {
            tr!(style, "인슈어런스 {}", "insurance for {}", grouped(cost))
        }
        Event::EvenMoney { .. } => tr!(style, "이븐 머니", "even money"),
        Event::Decline { .. } => tr!(style, "인슈어런스 거절", "no insurance"),
        Event::Play { action: Action::Split, .. } => tr!(style, "스플릿", "split"),
        Event::Play { action, total, .. } => {
            let name = names::action(action, style).to_lowercase();
            tr!(style, "{total}에서 {name}", "{name} on {total}")
        }
        Event::BuyIn { chips, .. } => {
            tr!(style, "칩 {}개를 새로 삽니다", "buying {} new chips", grouped(chips))
        }
        _ => return None,
    })
}

/// The hand that is to be played, since other seats' lines have come between.
pub fn turn(view: &View, name: &str, output: Output) -> Option<String> {
    let (style, deal) = (output.style, view.deal.as_ref()?);
    let (hand, up) = (held(&deal.hand, output), card(deal.up, output));
    Some(tr!(style, "{name} : {hand} 대 딜러 {up}", "{name} : {hand} against {up}"))
}

fn held(hand: &Cards, output: Output) -> String {
    let (style, total) = (output.style, hand.total());
    let sum = if total.soft { names::total(total, style) } else { total.points.to_string() };
    let bust = if total.is_bust() { style.pick(", 버스트", ", bust") } else { "" };
    format!("{} ({}{bust})", cards(hand, output), style.paint(Ink::Bold, sum))
}
