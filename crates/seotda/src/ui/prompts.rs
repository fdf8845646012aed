//! The moves on offer, and the question that asks for one.

use parlor::{Ink, Question, Style, tr};

use super::names;
use crate::rules::{Bet, Move, Phase, View};

/// A bet's letter, which is the same on every turn. Its number is only its place in the menu.
pub fn letter(bet: Bet) -> &'static str {
    match bet {
        Bet::Die => "f",
        Bet::Check | Bet::Call => "c",
        Bet::Ping => "p",
        Bet::Double => "t",
        Bet::Quarter => "r",
        Bet::Half => "h",
        Bet::AllIn => "a",
    }
}

/// Each move with its keys, and a bet with its cost.
pub fn menu(view: &View, is_speech: bool, style: Style) -> Vec<String> {
    let item = |(mv, number): (Move, usize)| {
        let text = match mv {
            Move::Bet(bet) => offer(view, bet, style),
            Move::Show(card) => names::card(card, style),
            Move::Keep(hand) => {
                format!("{} = {}", names::cards(&hand.0, style), names::short_move(mv, style))
            }
        };
        match mv {
            Move::Bet(bet) if is_speech => {
                tr!(style, "{text}: {} 또는 {number}번", "{text}: key {} or {number}", letter(bet))
            }
            Move::Bet(bet) => {
                let number = style.paint(Ink::Dim, format!("/{number}"));
                let letter = style.paint(Ink::Bold, style.paint(Ink::Cyan, letter(bet)));
                format!("{letter}{number} {text}")
            }
            _ if is_speech => tr!(style, "{text}: {number}번", "{text}: key {number}"),
            _ => format!("{} {text}", style.paint(Ink::Bold, format!("{number})"))),
        }
    };
    view.legal().into_iter().zip(1..).map(item).collect()
}

/// `who` is named where people share the keyboard.
pub fn question(view: &View, who: Option<&str>, style: Style) -> Question {
    let who = who.map(|name| format!("[{name}] ")).unwrap_or_default();
    let question = match view.public.phase {
        Phase::Bet => betting_question(view, &who, style),
        Phase::Show => Question::new(
            tr!(style, "{who}공개할 패 (1-2) : ", "{who}Lay which card face up? (1-2) : "),
            style.pick(
                "모두에게 보여 줄 패의 번호(1-2)나 이름을 입력하세요.",
                "Type the number (1-2) or the name of the card that all will see.",
            ),
        ),
        Phase::Keep => Question::new(
            who + style.pick(
                "승부할 두 장 (1-3, Enter는 가장 높은 족보) : ",
                "Play which two? (1-3, Enter: best rank) : ",
            ),
            style.pick(
                "번호(1-3), 패 두 장, 족보 이름 가운데 하나를 입력하세요. 그냥 Enter는 가장 높은 족보.",
                "Type a number (1-3), two cards or a hand's name. Enter alone takes the best rank.",
            ),
        ),
    };
    question.with_quick_digits(String::from_iter((1..=view.legal().len()).map(|it| it.to_string())))
}

fn betting_question(view: &View, who: &str, style: Style) -> Question {
    let bets = Vec::from_iter(view.public.betting.offers().map(|(bet, _)| bet));
    let (names, last) = (names::list(bets.iter().map(|&bet| names::bet(bet, style))), bets.len());
    let letters = Vec::from_iter(bets.iter().map(|&bet| letter(bet))).join(" ");
    let accepts = tr!(
        style,
        "이름({names})이나 글자({letters}), 번호(1-{last})를 입력하세요.",
        "Type a name ({names}), its letter ({letters}) or its number (1-{last})."
    );
    let help = bets.iter().map(|&bet| {
        let name = style.paint(Ink::Bold, names::bet(bet, style));
        format!("  {name}: {}", names::meaning(bet, style))
    });
    Question::new(tr!(style, "{who}베팅 ({letters}) : ", "{who}Your move ({letters}) : "), accepts)
        .with_help(Vec::from_iter(help).join("\n"))
}

/// A bet with its cost. A call that takes the seat's last chip says so.
pub fn offer(view: &View, bet: Bet, style: Style) -> String {
    let offer = names::priced(names::glossed_bet(bet, style), view.cost(bet));
    let is_all_in = bet == Bet::Call && is_last_call(view);
    if is_all_in { tr!(style, "{offer} (올인)", "{offer} (all in)") } else { offer }
}

pub fn is_last_call(view: &View) -> bool {
    view.to_call() == view.public.betting.chips(view.seat)
}
