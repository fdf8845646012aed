//! The moves on offer, and a move as people type it.

use parlor::{Answer, Ink, Question, Refusal, Style, text::grouped, tr};

use super::words;
use crate::rules::{Bar, Move, View};

/// Each move with its number and its cost.
pub fn menu(view: &View, style: Style) -> Vec<String> {
    let item = |((mv, cost), number): ((Move, _), usize)| {
        let cost = if cost > 0 { format!(" {}", grouped(cost)) } else { String::new() };
        format!(
            "{} {}{cost}",
            style.paint(Ink::Bold, format!("{number})")),
            words::a_move(mv, style)
        )
    };
    view.betting.offers().zip(1..).map(item).collect()
}

/// `who` is named where people share the keyboard.
pub fn question(view: &View, who: Option<&str>, style: Style) -> Question {
    let names = view.betting.offers().map(|(mv, _)| words::move_name(mv, style));
    let names = Vec::from_iter(names);
    let (last, names) = (names.len(), names.join(", "));
    let who = who.map(|name| format!("[{name}] ")).unwrap_or_default();
    let accepts = tr!(
        style,
        "번호(1-{last})나 이름({names})을 입력하세요.",
        "Type a number (1-{last}) or a name ({names})."
    );
    let help = view.betting.offers().map(|(mv, _)| {
        format!("  {}: {}", style.paint(Ink::Bold, words::a_move(mv, style)), meaning(mv, style))
    });
    Question::new(tr!(style, "{who}베팅 (1-{last}) : ", "{who}Your move (1-{last}) : "), accepts)
        .with_help(Vec::from_iter(help).join("\n"))
}

pub fn read(answer: &Answer, view: &View, style: Style) -> Result<Move, Refusal> {
    let numbered =
        view.betting.offers().zip(1..).find(|&(_, number)| answer.number() == Some(number));
    let named = Move::ALL.into_iter().find(|&mv| {
        let others: &[&str] = match mv {
            Move::Die => &["fold", "폴드"],
            Move::Double => &["ttadang"],
            Move::AllIn => &["all in", "all-in"],
            _ => &[],
        };
        answer.is(&[&mv.to_string(), words::korean_move(mv)]) || answer.is(others)
    });
    let mv = numbered.map(|((mv, _), _)| mv).or(named).ok_or(Refusal::Unknown)?;
    let refusal = |bar| {
        let (name, why) = (words::a_move(mv, style), barred(bar, style));
        let choices = Vec::from_iter(view.betting.offers().map(|(mv, _)| words::a_move(mv, style)))
            .join(", ");
        Refusal::Because(tr!(
            style,
            "{name} 불가: {why}. 가능: {choices}",
            "No {name}: {why}. Choose from {choices}."
        ))
    };
    view.betting.cost(view.seat, mv).map(|_| mv).map_err(refusal)
}

fn meaning(mv: Move, style: Style) -> &'static str {
    let (korean, english) = match mv {
        Move::Die => ("이번 판을 포기합니다", "give up this round"),
        Move::Check => ("걸지 않고 차례를 넘깁니다", "stay in without betting"),
        Move::Call => ("앞사람이 건 만큼 맞춥니다", "match the highest bet"),
        Move::Ping => ("기본 판돈만큼 겁니다", "bet one ante"),
        Move::Double => {
            ("앞사람이 건 돈의 두 배로 올립니다", "raise to twice the highest bet (ttadang)")
        }
        Move::Quarter => {
            ("맞춘 뒤 판돈의 1/4을 더 겁니다", "match any bet, then add a quarter of the pot")
        }
        Move::Half => ("맞춘 뒤 판돈의 절반을 더 겁니다", "match any bet, then add half the pot"),
        Move::AllIn => ("남은 칩을 모두 겁니다", "bet all that you have"),
    };
    style.pick(korean, english)
}

fn barred(bar: Bar, style: Style) -> &'static str {
    let (korean, english) = match bar {
        Bar::NobodyHasBet => ("아직 아무도 걸지 않았습니다", "nobody has bet yet"),
        Bar::SomeoneHasBet => ("이미 건 사람이 있습니다", "someone has bet already"),
        Bar::RaisesUsedUp => ("이미 세 번 올렸습니다", "there have been three raises"),
        Bar::CheckedOrCalled => {
            ("체크나 콜을 한 뒤에는 올릴 수 없습니다", "you may not raise after a check or a call")
        }
        Bar::OthersAreAllIn => ("다른 사람은 모두 올인했습니다", "everyone else is all in"),
        Bar::PotTooSmall => {
            ("판돈의 1/4이 기본 판돈보다 적습니다", "a quarter of the pot is less than the ante")
        }
        Bar::TooFewChips => ("칩이 모자랍니다", "you have too few chips"),
        Bar::TooManyChips => ("남은 칩이 하프보다 많습니다", "you have more than half would cost"),
    };
    style.pick(korean, english)
}
