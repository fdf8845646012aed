//! The original game, a line at a time: show, ask, apply.

use std::collections::VecDeque;

use anyhow::Result;
use parlor::{Console, Ink, Next, Question, Refusal, Sitting, tr};

use super::{
    answers::{Input, read_inputs},
    high_score::HighScore,
    picture, speech, words,
};
use crate::rules::{Outcome, PLAYER, Snake};

pub fn play(sitting: &mut Sitting<Snake>) -> Result<()> {
    let style = sitting.style();
    let mut high_score = HighScore::look_up(sitting);
    let extra = style.pick(
        "방향키도 됩니다. 실시간은 --live, 미로는 snake career.",
        "Arrow keys work. Try --live for real time, or snake career.",
    );
    sitting.console().greet(extra)?;
    if sitting.console().is_speech() {
        sitting.say(speech::board(&sitting.own_view(PLAYER)?, style))?;
    }
    // The moves of a line that are still to be made.
    let mut inputs = VecDeque::new();
    loop {
        match sitting.advance()? {
            Next::Event(_) => {}
            Next::Ask(_) => match inputs.pop_front() {
                Some(input) => make_move(sitting, input)?,
                None => {
                    show_board(sitting, &high_score)?;
                    inputs = ask(sitting)?.into();
                }
            },
            Next::Over(outcome) => {
                inputs.clear();
                conclude(sitting, &outcome, &mut high_score)?;
                if offer_undo(sitting, &outcome)? {
                    continue;
                }
                // A crash repeats a career's stage. Any other game is one round, as the original is.
                if !sitting.go_on(|sitting| Ok(sitting.is_career()))? {
                    return Ok(());
                }
                sitting.say("")?;
                if sitting.is_career() {
                    sitting
                        .say(style.pick("이 단계를 다시 시작합니다.", "The stage starts again."))?;
                }
            }
        }
    }
}

fn show_board(sitting: &mut Sitting<Snake>, high_score: &HighScore) -> Result<()> {
    let (style, view) = (sitting.style(), sitting.own_view(PLAYER)?);
    let mut lines = picture::in_text(&view, sitting.console());
    let console = sitting.console();
    if !console.is_speech() && (style.color || console.is_terminal() || view.goal.is_some()) {
        lines.push(words::status(&view, high_score.best(), style));
    }
    sitting.say(lines.join("\n") + "\n")
}

/// The moves of one line. There are none if a move was taken back instead.
fn ask(sitting: &mut Sitting<Snake>) -> Result<Vec<Input>> {
    let question = question(sitting.console());
    match sitting
        .ask_or_undo(PLAYER, &question, |answer| read_inputs(answer).ok_or(Refusal::Unknown))?
    {
        Some(inputs) => Ok(inputs),
        None => say_undone(sitting).map(|()| Vec::new()),
    }
}

fn question(console: &Console) -> Question {
    let style = console.style();
    let prompt = match console.is_speech() {
        true => style.pick(
            "어디로 움직일까요? 4 왼쪽, 6 오른쪽, 8 위, 2 아래, 0 직진: ",
            "Which way? 4 left, 6 right, 8 up, 2 down, 0 straight on: ",
        ),
        false => style.pick(
            "어디로 움직일까요?\n(4: 왼쪽 | 6: 오른쪽 | 8: 위 | 2: 아래 | 0: 직진) : ",
            "Where you want to Move ?\n(4: left | 6 : right | 8 : Up | 2 : Down | 0 : Skip Turn) : ",
        ),
    };
    let accepts = style.pick(
        "8 4 2 6, w a s d, k h j l이나 위, 왼쪽, 아래, 오른쪽을 입력하세요. 0은 직진.",
        "Type 8 4 2 6, w a s d, k h j l, or up, left, down, right. 0 goes straight on.",
    );
    let help = style
        .pick("8844처럼 한 줄에 여러 번 움직여도 됩니다.", "A line may hold many moves: 8844.");
    let arrows = style.pick(" 방향키를 누르면 바로 움직입니다.", " An arrow key moves at once.");
    let key = style.pick(
        "\nX는 머리, O는 몸, *는 먹이, #은 벽입니다.",
        "\nX is your head, O your body, * the food and # a wall.",
    );
    let more = [console.is_terminal().then_some(arrows), (!console.is_speech()).then_some(key)];
    let help = String::from_iter([help].into_iter().chain(more.into_iter().flatten()));
    Question::new(prompt, accepts).with_help(help).with_arrows().with_quick_digits("84260")
}

fn make_move(sitting: &mut Sitting<Snake>, input: Input) -> Result<()> {
    let (style, view) = (sitting.style(), sitting.own_view(PLAYER)?);
    let (direction, message) = match input {
        Input::Go(direction) if view.may_turn(view.heading, direction) => {
            let way = words::way(direction, style);
            (direction, tr!(style, "{way}으로 움직입니다", "You are moving {way}"))
        }
        Input::Go(_) => {
            let way = words::way(view.heading, style);
            let refusal = tr!(
                style,
                "뒤로는 돌 수 없어 계속 {way}으로 갑니다",
                "Invalid input, you are still going {way}"
            );
            (view.heading, style.paint(Ink::Yellow, refusal))
        }
        Input::Skip => (
            view.heading,
            tr!(style, "방향을 바꾸지 않고 직진합니다.", "You did nothing this turn."),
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
    let (style, view) = (sitting.style(), sitting.own_view(PLAYER)?);
    if sitting.console().is_terminal() {
        let board = picture::in_text(&view, sitting.console());
        sitting.say(board.join("\n") + "\n")?;
    }
    sitting.say(words::ending(&view, style))?;
    if high_score.count(sitting, outcome) {
        sitting.say(words::new_high_score(style))?;
    }
    Ok(())
}

/// On a terminal, lets the fatal move be taken back, and says whether it was.
fn offer_undo(sitting: &mut Sitting<Snake>, outcome: &Outcome) -> Result<bool> {
    if outcome.ending.is_win() || sitting.is_career() || !sitting.console().is_terminal() {
        return Ok(false);
    }
    let style = sitting.style();
    let prompt = style.pick("마지막 이동을 무를까요?", "Undo the last move?");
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
    sitting.say(sitting.style().pick("한 칸 물렀습니다.", "One move taken back."))
}
