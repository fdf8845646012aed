//! The line protocol as a presenter: a program plays through standard input and output.

use std::mem;

use anyhow::Result;

use super::{Client, company::TableWord, presenter::Presenter};
use crate::{
    console::{Woken, too_long},
    game::Seat,
    play::{Hint, Message, Notice, Playable, move_list, move_named},
    text::{Answer, Quit, Style, Word, excerpt},
    tr,
};

impl<G: Playable> Client<'_, G> {
    /// The next line, unless it is refused as too long or other people interrupt.
    pub(super) fn json_line(&mut self) -> Result<Option<Answer>> {
        match self.console.read("", &Default::default()) {
            Ok(Some(line)) => Ok(Some(Answer::new(&line))),
            Ok(None) => {
                self.gathering.repeats_ask = true;
                self.refuse(too_long(Style::ENGLISH)).map(|()| None)
            }
            Err(error) if error.is::<Woken>() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Refuses a line, as a person or a program is to be told.
    pub(super) fn refuse(&mut self, message: String) -> Result<()> {
        match self.console.is_json() {
            true => self.console.json(&Message::Error::<G> { message }),
            false => self.console.refuse(&message),
        }
    }

    /// The style of a refusal. The line protocol does not depend on the language.
    pub(super) fn wording(&self) -> Style {
        if self.console.is_json() { Style::ENGLISH } else { self.style() }
    }

    /// Tells an event, if a program is there to hear it.
    pub(super) fn tell_program(&mut self, notice: Notice) -> Result<()> {
        let message = Message::<G>::Notice(notice);
        if self.console.is_json() { self.console.json(&message) } else { Ok(()) }
    }
}

#[derive(Default)]
pub(super) struct LineProtocol {
    /// Whether the round was over when the sitting was resumed, so that its result has been told.
    was_over: bool,
}

impl<G: Playable> Presenter<G> for LineProtocol {
    fn open(&mut self, client: &mut Client<G>) -> Result<()> {
        self.was_over = client.sitting.is_over();
        Ok(())
    }

    fn open_round(&mut self, _: &mut Client<G>) -> Result<()> {
        self.was_over = false;
        Ok(())
    }

    fn tell(&mut self, client: &mut Client<G>, event: &G::Event) -> Result<()> {
        client.console.json(&Message::<G>::Event(event))
    }

    fn ask(&mut self, client: &mut Client<G>, seat: Seat, view: &G::View) -> Result<G::Move> {
        let legal = client.legal();
        let mut is_asked = false;
        loop {
            client.catch_up()?;
            if mem::take(&mut client.gathering.repeats_ask) || !is_asked {
                client.console.json(&Message::<G>::ask(seat, &legal, view)?)?;
            }
            let line = client.json_line()?;
            is_asked = line.is_none();
            let Some(answer) = line else { continue };
            if let Some(word) = TableWord::of(&answer).filter(|_| client.sitting.is_together()) {
                client.obey_table_word(word)?;
                continue;
            }
            let has_hints = client.sitting.has_hints();
            let reply: Message<G> = match (answer.word(), move_named::<G>(&answer, &legal, view)) {
                (Some(Word::Quit), _) => return Err(Quit.into()),
                (_, Some(mv)) => return Ok(mv),
                (Some(Word::Hint), _) if has_hints => {
                    let Hint { best, reason, details } = client.hint(Style::ENGLISH)?;
                    Message::Hint { best: best.to_string(), reason, details }
                }
                (word, _) => {
                    if word == Some(Word::Undo) {
                        client.undo()?;
                    }
                    let (text, moves) = (excerpt(answer.text()), move_list(&legal));
                    let hint = if has_hints { ", hint" } else { "" };
                    let message = format!("'{text}' is not legal here: send {moves}{hint} or quit");
                    Message::Error { message }
                }
            };
            client.console.json(&reply)?;
        }
    }

    fn undone(&mut self, client: &mut Client<G>) -> Result<()> {
        client.tell_program(Notice::Undo { seat: client.active_seat() })
    }

    fn close_round(&mut self, client: &mut Client<G>, outcome: &G::Outcome) -> Result<()> {
        if self.was_over { Ok(()) } else { client.console.json(&Message::<G>::Result(outcome)) }
    }

    fn ask_again(&mut self, _: &mut Client<G>) -> Result<bool> {
        Ok(self.was_over)
    }

    fn close(&mut self, client: &mut Client<G>) -> Result<()> {
        if self.was_over {
            let over = tr!(client.style(), "이미 끝난 게임입니다.", "That sitting is over.");
            client.console.warn(&over);
        }
        Ok(())
    }
}
