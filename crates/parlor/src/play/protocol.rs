//! The line protocol: one JSON object a line, so that a program can sit in a person's seat.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{
    console::question::too_long,
    game::Seat,
    play::{
        host::Host,
        sitting::{Next, Sitting},
    },
    text::{Answer, Quit, Style, Word, excerpt},
    tr,
};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase", bound = "")]
enum Line<G: Host> {
    Ask {
        seat: Seat,
        legal: Vec<String>,
        view: G::View,
    },
    Event(G::Event),
    #[serde(rename = "event")]
    Undone {
        event: &'static str,
        seat: Seat,
    },
    Hint {
        #[serde(rename = "move")]
        best: String,
        reason: String,
        #[serde(flatten)]
        details: Map<String, Value>,
    },
    Error {
        message: String,
    },
    Result(G::Outcome),
}

pub(crate) fn serve<G: Host>(sitting: &mut Sitting<G>) -> Result<()> {
    // A resumed sitting's last result has been told already.
    if sitting.is_over() && !sitting.go_on(|_| Ok(true))? {
        let over = tr!(sitting.style(), "이미 끝난 게임입니다.", "That sitting is over.");
        sitting.console().warn(&over);
        return Ok(());
    }
    loop {
        match sitting.advance()? {
            Next::Event(event) => sitting.console().json(&Line::<G>::Event(event))?,
            Next::Ask(seat) => ask(sitting, seat)?,
            Next::Over(outcome) => {
                sitting.console().json(&Line::<G>::Result(outcome))?;
                if !sitting.go_on(|_| Ok(false))? {
                    return Ok(());
                }
            }
        }
    }
}

/// Asks once. Unless the answer is a move, the game still waits for one and it is asked again.
fn ask<G: Host>(sitting: &mut Sitting<G>, seat: Seat) -> Result<()> {
    let legal = Vec::from_iter(sitting.legal().iter().map(ToString::to_string));
    let choices = legal.join(", ");
    let view = sitting.view(seat);
    sitting.console().json(&Line::<G>::Ask { seat, legal, view })?;
    let Some(answer) =
        sitting.console().read("", &Default::default())?.map(|line| Answer::new(&line))
    else {
        return sitting.console().json(&Line::<G>::Error { message: too_long(Style::ENGLISH) });
    };
    let reply: Line<G> = match (answer.word(), sitting.move_named(&answer)) {
        (Some(Word::Quit), _) => return Err(Quit.into()),
        (_, Some(mv)) => return sitting.play(mv),
        (Some(Word::Hint), _) => {
            let hint = sitting.hint(seat, Style::ENGLISH)?;
            Line::Hint { best: hint.best.to_string(), reason: hint.reason, details: hint.details }
        }
        (Some(Word::Undo), _) if sitting.undo(seat)? => Line::Undone { event: "undo", seat },
        _ => {
            let answer = excerpt(answer.text());
            Line::Error {
                message: format!("'{answer}' is not legal here: send {choices}, hint or quit"),
            }
        }
    };
    sitting.console().json(&reply)
}
