//! What the player is asked.

use anyhow::Result;
use parlor::{
    Client, Ink, Question, Refusal, Style,
    text::{Align, columns, grouped},
    tr,
};

use super::{
    input::{accepted, either, last_bet, offered, read_action, read_bet, read_insurance},
    output::{join, only_if},
};
use crate::rules::{Action, Blackjack, Choices, Deal, Money, Move, View};

/// `who` comes before the prompt.
pub fn action(who: &str, choices: Choices, style: Style) -> Question {
    let numbered = either(choices, style, &|name, keys| format!("{}. {name}", keys[0]));
    let prompt = tr!(style, "{who}{numbered} : ", "{who}Press {numbered} : ");
    let help = offered(choices).map(|(action, keys)| {
        let keys = style.paint(Ink::Bold, keys[..3].join(", "));
        [format!("  {keys}"), meaning(action, style).to_owned()]
    });
    Question::new(prompt, accepted(choices, style))
        .with_help(columns(&Vec::from_iter(help), &[Align::Left]))
        .with_quick_digits(join(offered(choices).map(|(_, keys)| keys[0]), ""))
}

/// Names the seat that is asked, where people share the keyboard.
fn who(client: &Client<Blackjack>, view: &View) -> String {
    let is_shared = client.sitting.seats.humans().count() > 1;
    only_if(is_shared, format!("[{}] ", client.names()[view.seat.index()]))
}

pub fn play(client: &mut Client<Blackjack>, view: &View, choices: Choices) -> Result<Move> {
    let style = client.style();
    let if_rich = |deal: &Deal| view.own_rules().choices(deal.holding(), deal.hands.len(), true);
    let with_chips = view.deal.as_ref().map_or(choices, if_rich);
    client.ask_move(&action(&who(client, view), choices, style), |answer| {
        read_action(answer, choices, with_chips, style).map(Move::Play)
    })
}

fn meaning(action: Action, style: Style) -> &'static str {
    let (korean, english) = match action {
        Action::Hit => ("카드를 한 장 더 받습니다", "take another card"),
        Action::Stay => ("더 받지 않고 멈춥니다", "take no more cards"),
        Action::Double => {
            ("베팅을 두 배로 올리고 딱 한 장만 받습니다", "double the bet, and take just one card")
        }
        Action::Split => {
            ("같은 베팅을 더 걸고 두 핸드로 나눕니다", "make two hands, with a bet on each")
        }
        Action::Surrender => ("베팅의 절반을 내고 포기합니다", "give up the hand for half the bet"),
    };
    style.pick(korean, english)
}

pub fn insurance(client: &mut Client<Blackjack>, view: &View) -> Result<Move> {
    let style = client.style();
    let bet = Money::from_chips(view.bet.unwrap_or(0));
    let (bet, cost) = (grouped(bet), grouped(bet.half()));
    let (prompt, help) = match view.is_even_money() {
        true => (
            tr!(style, "이븐 머니를 받을까요?", "Take even money?"),
            tr!(
                style,
                "받으면 칩 {bet}개를 확실히 땁니다. 안 받으면 3:2로 따지만, 딜러도 블랙잭이면 비깁니다.",
                "It wins {bet} for certain. Without it you win 3:2, or nothing if the dealer has blackjack too."
            ),
        ),
        false => (
            tr!(style, "인슈어런스에 칩 {cost}개를 걸까요?", "Insurance for {cost}?"),
            tr!(
                style,
                "딜러가 블랙잭이면 칩 {bet}개를 따고, 아니면 {cost}개를 잃는 별도의 베팅입니다.",
                "It is a side bet that wins {bet} if the dealer has blackjack, and otherwise loses {cost}."
            ),
        ),
    };
    let question = Question::yes_or_no(&(who(client, view) + &prompt), None, style);
    client.ask(&question.with_help(help), read_insurance)
}

pub fn bet(client: &mut Client<Blackjack>, view: &View) -> Result<Move> {
    let (style, chips) = (client.style(), grouped(view.chips.unwrap_or_default()));
    // The drawn table shows the chips.
    let held =
        (!client.console.is_terminal()).then(|| tr!(style, "가진 칩 {chips}", "{chips} chips"));
    let again =
        last_bet(view).map(grouped).map(|last| tr!(style, "Enter는 {last}", "Enter for {last}"));
    let aside = join(held.into_iter().chain(again), ", ");
    let question = bet_question(&who(client, view), view, &aside, style);
    client.ask(&question, |answer| read_bet(answer, view).map(Move::Bet))
}

/// After a round on the felt, asks at once whether to play on and for how much. A bare yes leaves
/// the bet to be asked.
pub fn next_round(client: &mut Client<Blackjack>, view: &View) -> Result<(bool, Option<u64>)> {
    let style = client.style();
    let again = last_bet(view)
        .map(grouped)
        .map(|last| tr!(style, "Enter는 {last} 그대로", "Enter deals again at {last}"));
    let question = bet_question("", view, &again.unwrap_or_default(), style)
        .also_accepting(style.pick("그만하려면 n.", "n leaves the table."));
    client.ask(&question, |answer| match answer.yes_or_no() {
        Some(is_wanted) => Ok((is_wanted, None)),
        None => read_bet(answer, view).map(|bet| (true, Some(bet))),
    })
}

fn bet_question(who: &str, view: &View, aside: &str, style: Style) -> Question {
    let aside = only_if(!aside.is_empty(), format!(" ({aside})"));
    let most = grouped(view.largest_bet());
    let question = Question::new(
        tr!(style, "{who}얼마를 걸까요?{aside} : ", "{who}Your bet?{aside} : "),
        tr!(
            style,
            "걸 칩의 수를 1~{most} 사이의 정수로 입력하세요.",
            "Type a whole number of chips from 1 to {most}."
        ),
    );
    match view.can_bet(0) {
        true => question.also_accepting(style.pick("한 판 쉬려면 0.", "0 sits out.")),
        false => question,
    }
}

/// Asks for a running count or a true count.
pub fn count(prompt: &str, style: Style) -> Question {
    let accepted =
        style.pick("3, 0, -2처럼 수로 입력하세요.", "Type a number, such as 3, 0 or -2.");
    Question::new(prompt, accepted)
}

/// Whether an answer was right, in a word.
pub fn mark(is_right: bool, style: Style) -> String {
    let mark = match is_right {
        true => style.paint(Ink::Green, style.pick("정답.", "Right.")),
        false => style.paint(Ink::Red, style.pick("오답.", "Wrong.")),
    };
    style.paint(Ink::Bold, mark)
}

/// The original game's own question between rounds.
pub fn go_on(client: &mut Client<Blackjack>) -> Result<bool> {
    let style = client.style();
    let question = Question::new(
        style.pick(
            "계속하려면 C, 끝내려면 다른 키를 누르세요 : ",
            "If you want to Continue, Press C. If you want to Quit, Press any other Key : ",
        ),
        style.pick(
            "c나 y는 한 판 더, 그 밖의 답은 끝내기입니다.",
            "c or y plays another round. Anything else quits.",
        ),
    );
    client.ask(&question, |answer| match answer.is_empty() {
        true => Err(Refusal::Silent),
        false => Ok(answer.is(&["c"]) || answer.yes_or_no() == Some(true)),
    })
}
