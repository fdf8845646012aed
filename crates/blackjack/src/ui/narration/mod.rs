//! Each event in words. The English lines of the original game are kept to the letter.

pub mod seats;

use parlor::{Ink, Seat, Style, text::grouped, tr};

use super::{
    names::{self, card, cards, gain, gain_ink},
    output::{Output, join, only_if},
};
use crate::rules::{Action, Cards, Ending, Event, Options, Outcome};

const RULE: &str = "=========================";

/// The lines for the last event of `story`, if it has any.
pub fn tell(
    story: &[Event],
    options: &Options,
    names: &[String],
    output: Output,
) -> Option<String> {
    if let Some(seat) = story.last()?.seat().filter(|_| names.len() > 1) {
        return seats::tell(story, &names[seat.index()], output);
    }
    let style = output.style;
    let rule = if output.is_speech { String::new() } else { style.paint(Ink::Dim, RULE) + "\n" };
    let heading = |text: &str| format!("{rule}{}", style.paint(Ink::Bold, text));
    let pulled = |drawn| tr!(style, "뽑은 카드 : {}", "Pulled out ' {} ' !", card(drawn, output));
    Some(match *story.last()? {
        Event::Shuffle { cards } => {
            options.casino?;
            let news =
                tr!(style, "카드 {cards}장을 새로 섞었습니다.", "All {cards} cards are shuffled.");
            style.paint(Ink::Cyan, news)
        }
        Event::Refill { .. } => style.paint(
            Ink::Cyan,
            style.pick(
                "카드가 바닥나서 버린 카드를 다시 섞습니다",
                "Card Pool is empty, Resetting Cards",
            ),
        ),
        Event::SitOut { .. } => return None,
        Event::BuyIn { chips, .. } => {
            tr!(style, "칩 {}개를 새로 샀습니다.", "{} new chips are bought.", grouped(chips))
        }
        Event::Start { bet, .. } => {
            let start = style.paint(Ink::Bold, style.pick("게임 시작!", "Game Start!"));
            let bet = bet.map(grouped).map(|bet| tr!(style, "\n베팅 : {bet}", "\nBet : {bet}"));
            start + &bet.unwrap_or_default()
        }
        Event::Deal { ref hand, up, .. } => {
            let spoken = style.pick("뒤집힌 카드 한 장", "and one card face down");
            let hole = if output.is_speech { spoken } else { "?" };
            let dealer = tr!(style, "딜러 : {}, {hole}", "Dealer : {}, {hole}", card(up, output));
            let turn = heading(style.pick("플레이어 차례!", "Player's turn!"));
            format!("{rule}{dealer}\n{turn}\n{}", player(hand, output))
        }
        Event::Insure { cost, .. } => {
            tr!(style, "인슈어런스에 칩 {}개를 걸었습니다.", "You insure for {}.", grouped(cost))
        }
        Event::EvenMoney { .. } => {
            tr!(style, "이븐 머니를 받기로 했습니다.", "You take even money.")
        }
        Event::Decline { .. } => tr!(style, "거절했습니다.", "You decline."),
        Event::Peek { natural } => {
            let found = match natural {
                true => style.pick("블랙잭입니다!", "blackjack!"),
                false => style.pick("블랙잭이 아닙니다.", "no blackjack."),
            };
            style
                .pick("딜러가 뒤집힌 카드를 확인합니다. ", "The dealer checks the hole card: ")
                .to_owned()
                + found
        }
        Event::Play { action, total, stake, .. } => played(action, total, &grouped(stake), style),
        Event::NextHand { index, hands, card: first, .. } => {
            let number = index + 1;
            let name = heading(&tr!(style, "핸드 {number}/{hands}", "Hand {number} of {hands}"));
            format!("{name} : {}", card(first, output))
        }
        Event::Draw { card, ref hand, .. } => {
            let rule = if hand.len() == 2 { "" } else { &rule };
            format!("{}\n{rule}{}", pulled(card), player(hand, output))
        }
        Event::Reveal { dealer: ref hand, .. } => {
            heading(style.pick("딜러 차례!", "Dealer's turn!")) + "\n" + &dealer(hand, output)
        }
        Event::DealerHit => tr!(style, "딜러 히트!", "Dealer hit!"),
        Event::DealerDraw { card, dealer: ref hand, .. } => {
            format!("{}\n{}", pulled(card), dealer(hand, output))
        }
        Event::DealerStay { total } => {
            tr!(style, "딜러가 합 {total}에서 멈췄습니다", "Dealer stay with sum {total}")
        }
        Event::Settle { hands: 1, ending, total, dealer_total, net, .. } => {
            let paint = |line| style.paint(Ink::Bold, style.paint(gain_ink(net), line));
            let (player, dealer) = style.pick(("플레이어", "딜러"), ("Player", "Dealer"));
            let totals = format!("{player} : {total}\n{dealer} : {dealer_total}\n");
            let is_compared = matches!(ending, Ending::Win | Ending::Push | Ending::Lose);
            only_if(is_compared, totals) + &join(verdict(ending, style).lines().map(paint), "\n")
        }
        Event::Settle { index, ending, total, dealer_total, net, .. } => {
            let (number, net) = (index + 1, gain(net, style));
            let verdict = names::ending(ending, style);
            tr!(
                style,
                "핸드 {number} : {total} 대 {dealer_total}, {verdict} ({net})",
                "Hand {number} : {total} against {dealer_total}. {verdict} ({net})"
            )
        }
        Event::SettleInsurance { seat, .. } if story.contains(&Event::EvenMoney { seat }) => {
            tr!(style, "이븐 머니이므로 1:1로 받습니다.", "Even money pays 1:1.")
        }
        Event::SettleInsurance { net, .. } => {
            tr!(style, "인슈어런스 : {}", "Insurance : {}", gain(net, style))
        }
    })
}

/// What a round at the casino came to, for each seat.
pub fn chips_after(outcome: &Outcome, names: &[String], style: Style) -> Option<String> {
    let chips = outcome.chips.as_ref()?;
    let lines = Seat::all(names.len()).zip(names).map(|(seat, name)| {
        let (net, chips) =
            (gain(outcome.net.of(seat), style), style.paint(Ink::Bold, grouped(chips.of(seat))));
        match names.len() {
            1 => {
                tr!(style, "이번 판 : {net}   칩 : {chips}", "This round : {net}   Chips : {chips}")
            }
            _ => tr!(
                style,
                "{name} : 이번 판 {net}, 칩 {chips}",
                "{name} : {net} this round, chips {chips}"
            ),
        }
    });
    Some(join(lines, "\n"))
}

fn player(hand: &Cards, output: Output) -> String {
    let style = output.style;
    let (shown, sum) = (cards(hand, output), style.paint(Ink::Bold, hand.total().points));
    let lines = tr!(
        style,
        "플레이어 카드 : {shown}\n플레이어 합 : {sum}",
        "Player Cards are : {shown}\nPlayer Sum is : {sum}"
    );
    lines + &bust(style.pick("플레이어", "Player"), hand, style)
}

fn dealer(hand: &Cards, output: Output) -> String {
    let style = output.style;
    let (shown, sum) = (cards(hand, output), style.paint(Ink::Bold, hand.total().points));
    let line = tr!(style, "딜러 : {shown} (합 {sum})", "Dealer : {shown} With Total Sum {sum}");
    line + &bust(style.pick("딜러", "Dealer"), hand, style)
}

/// A further line for a hand that is bust.
fn bust(who: &str, hand: &Cards, style: Style) -> String {
    let sum = hand.total().points;
    let line = tr!(style, "{who} 버스트! 합 {sum}", "{who} Busted! with {sum}");
    only_if(hand.total().is_bust(), format!("\n{}", style.paint(Ink::Bold, line)))
}

fn played(action: Action, total: u8, stake: &str, style: Style) -> String {
    match action {
        Action::Hit => tr!(style, "히트!", "You hit!"),
        Action::Stay => tr!(style, "합 {total}에서 멈췄습니다", "You stay with sum {total}"),
        Action::Double => tr!(style, "더블! 베팅 : {stake}", "You double! Bet : {stake}"),
        Action::Split => {
            tr!(style, "스플릿! 핸드마다 베팅 : {stake}", "You split! Bet on each hand : {stake}")
        }
        Action::Surrender => {
            tr!(style, "합 {total}에서 서렌더했습니다", "You surrender on {total}.")
        }
    }
}

fn verdict(ending: Ending, style: Style) -> &'static str {
    let (korean, english) = match ending {
        Ending::Natural => ("블랙잭으로 플레이어 승리!", "Player Wins with BlackJack!"),
        Ending::DealerBust => ("딜러 버스트, 플레이어 승리!", "Dealer Busted, Player Wins!"),
        Ending::Win => ("플레이어 승리!", "Player Wins!"),
        Ending::Push => ("비겼습니다", "It's a tie"),
        Ending::Surrender => {
            ("서렌더, 베팅의 절반을 돌려받습니다", "You surrendered, and half the bet comes back.")
        }
        Ending::Lose => ("플레이어 패배!", "Player Lose!"),
        Ending::DealerNatural => {
            ("블랙잭으로 딜러 승리!\n플레이어 패배!", "Dealer Wins with BlackJack!\nPlayer Lose!")
        }
        Ending::Bust => ("플레이어 버스트, 플레이어 패배!", "Player Busted, Player Lose!"),
    };
    style.pick(korean, english)
}
