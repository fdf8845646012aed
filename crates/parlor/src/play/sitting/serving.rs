//! A sitting played on the line protocol, through standard input and output.

use anyhow::Result;

use super::{Next, Sitting};
use crate::{
    console::question::too_long,
    game::Seat,
    play::{
        agent::move_named,
        host::Host,
        protocol::{Message, Notice, not_legal},
    },
    text::{Answer, Quit, Style, Word},
    tr,
};

impl<G: Host> Sitting<G> {
    pub(crate) fn serve(&mut self) -> Result<()> {
        // A resumed sitting's last result has been told already.
        if self.is_over() && !self.go_on(|_| Ok(true))? {
            let over = tr!(self.style(), "이미 끝난 게임입니다.", "That sitting is over.");
            self.console.warn(&over);
            return Ok(());
        }
        loop {
            match self.advance()? {
                Next::Event(event) => self.console.json(&Message::<G>::Event(&event))?,
                Next::Ask(seat) => self.ask_program(seat)?,
                Next::Over(outcome) => {
                    self.console.json(&Message::<G>::Result(&outcome))?;
                    if !self.go_on(|_| Ok(false))? {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Asks once. Unless the answer is a move, the game still waits for one and it is asked again.
    fn ask_program(&mut self, seat: Seat) -> Result<()> {
        let legal = Vec::from_iter(self.legal().iter().map(ToString::to_string));
        self.console.json(&Message::Ask::<G> {
            seat,
            legal: &legal,
            view: self.own_view(seat)?,
        })?;
        let Some(answer) =
            self.console.read("", &Default::default())?.map(|line| Answer::new(&line))
        else {
            return self.console.json(&Message::Error::<G> { message: too_long(Style::ENGLISH) });
        };
        let reply: Message<G> = match (answer.word(), move_named(&self.record.round.game, &answer))
        {
            (Some(Word::Quit), _) => return Err(Quit.into()),
            (_, Some(mv)) => return self.play(mv),
            (Some(Word::Hint), _) if !self.is_career() => {
                let hint = self.hint(seat, Style::ENGLISH)?;
                Message::Hint {
                    best: hint.best.to_string(),
                    reason: hint.reason,
                    details: hint.details,
                }
            }
            (Some(Word::Undo), _) if self.undo(seat)? => Message::Notice(Notice::Undo { seat }),
            _ => {
                let words = if self.is_career() { " or quit" } else { ", hint or quit" };
                Message::Error { message: not_legal(answer.text(), &(legal.join(", ") + words)) }
            }
        };
        self.console.json(&reply)
    }
}
