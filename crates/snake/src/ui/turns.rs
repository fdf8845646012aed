//! The original game, a line at a time: show, ask, apply.

use std::collections::VecDeque;

use anyhow::Result;
use parlor::{Ink, Next, Question, Refusal, Sitting, Style, tr};

use super::{
    PLAYER,
    answers::{Order, read_orders},
    high_score::HighScore,
    picture, words,
};
use crate::rules::{Outcome, Snake};

pub fn play(sitting: &mut Sitting<Snake>) -> Result<()> {
    let style = sitting.style();
    let mut high_score = HighScore::look_up(sitting);
    let extra = style.pick(
        "방향키로 실시간은 --live, 자동 조종은 snake auto.",
        "Arrow keys and real time need --live. Or watch snake auto.",
    );
    sitting.console().greet(extra)?;
    // The moves of a line that are still to be made.
    let mut orders = VecDeque::new();
    loop {
        match sitting.advance()? {
            Next::Event(_) => {}
            Next::Ask(_) => match orders.pop_front() {
                Some(order) => obey(sitting, order)?,
                None => {
                    show_board(sitting, &high_score)?;
                    orders = ask(sitting)?.into();
                }
            },
            Next::Over(outcome) => {
                orders.clear();
                conclude(sitting, &outcome, &mut high_score)?;
                if offer_undo(sitting, &outcome)? {
                    continue;
                }
                if !sitting.go_on(|_| Ok(false))? {
                    return Ok(());
                }
                sitting.say("")?;
            }
        }
    }
}

fn show_board(sitting: &mut Sitting<Snake>, high_score: &HighScore) -> Result<()> {
    let (style, view) = (sitting.style(), sitting.view(PLAYER));
    let mut lines = picture::in_text(&view, sitting.console());
    if style.color || sitting.console().is_terminal() {
        lines.push(words::status(&view, high_score.best(), style));
    }
    sitting.say(lines.join("\n") + "\n")
}

/// The moves of one line. There are none if a move was taken back instead.
fn ask(sitting: &mut Sitting<Snake>) -> Result<Vec<Order>> {
    let question = question(sitting.style());
    match sitting
        .ask_or_undo(PLAYER, &question, |answer| read_orders(answer).ok_or(Refusal::Unknown))?
    {
        Some(orders) => Ok(orders),
        None => say_undone(sitting).map(|()| Vec::new()),
    }
}

fn question(style: Style) -> Question {
    let prompt = style.pick(
        "어디로 움직일까요?\n(4: 왼쪽 | 6 : 오른쪽 | 8 : 위 | 2 : 아래 | 0 : 그대로) : ",
        "Where you want to Move ?\n(4: left | 6 : right | 8 : Up | 2 : Down | 0 : Skip Turn) : ",
    );
    let accepts = style.pick(
        "4 6 8 2, a d w s, 왼쪽 오른쪽 위 아래 중에서 입력하세요. 0은 가던 대로.",
        "Type 4 6 8 2, a d w s, or left, right, up, down. 0 goes straight on.",
    );
    Question::new(prompt, accepts).with_help(style.pick(
        "X는 머리, O는 몸, *는 먹이입니다. 한 줄에 여러 수를 써도 됩니다 (예: 8844).",
        "X is your head, O your body and * the food. A line may hold many moves: 8844.",
    ))
}

fn obey(sitting: &mut Sitting<Snake>, order: Order) -> Result<()> {
    let (style, view) = (sitting.style(), sitting.view(PLAYER));
    let (direction, message) = match order {
        Order::Go(direction) if view.may_turn(view.heading, direction) => {
            let way = words::way(direction, style);
            (direction, tr!(style, "{way}으로 움직입니다", "You are moving {way}"))
        }
        Order::Go(_) => {
            let way = words::way(view.heading, style);
            let refusal = tr!(
                style,
                "뒤로는 돌 수 없어 계속 {way}으로 갑니다",
                "Invalid input, you are still going {way}"
            );
            (view.heading, style.paint(Ink::Yellow, refusal))
        }
        Order::Skip => (
            view.heading,
            tr!(style, "이번 차례에는 가던 대로 갑니다.", "You did nothing this turn."),
        ),
    };
    sitting.play(direction)?;
    sitting.say(message)
}

fn conclude(
    sitting: &mut Sitting<Snake>,
    outcome: &Outcome,
    high_score: &mut HighScore,
) -> Result<()> {
    let style = sitting.style();
    if sitting.console().is_terminal() {
        let board = picture::in_text(&sitting.view(PLAYER), sitting.console());
        sitting.say(board.join("\n") + "\n")?;
    }
    sitting.say(words::ending(outcome, style))?;
    if high_score.count(sitting, outcome) {
        sitting.say(words::new_high_score(style))?;
    }
    Ok(())
}

/// On a terminal, lets the fatal move be taken back, and says whether it was.
fn offer_undo(sitting: &mut Sitting<Snake>, outcome: &Outcome) -> Result<bool> {
    if outcome.won || !sitting.console().is_terminal() {
        return Ok(false);
    }
    let style = sitting.style();
    let prompt = style.pick("마지막 수를 무를까요?", "Undo the last move?");
    let question = Question::yes_or_no(prompt, Some(false), style);
    let wanted = sitting.ask_or_undo(PLAYER, &question, |answer| {
        answer.yes_or_no().or(answer.is_empty().then_some(false)).ok_or(Refusal::Unknown)
    })?;
    let is_undone = match wanted {
        Some(wanted) => wanted && sitting.undo(PLAYER)?,
        None => true,
    };
    if is_undone {
        say_undone(sitting)?;
    }
    Ok(is_undone)
}

fn say_undone(sitting: &mut Sitting<Snake>) -> Result<()> {
    sitting.say(sitting.style().pick("한 수 물렀습니다.", "One move taken back."))
}
