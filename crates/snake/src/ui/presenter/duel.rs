//! A duel in turns.

use std::{collections::VecDeque, time::Duration};

use anyhow::Result;
use parlor::{Client, Ink, Presenter, Refusal, Seat, tr};

use crate::{
    rules::{Direction, Event, Outcome, Snake, View},
    ui::{
        input::{Input, read_inputs},
        narration::Narrator,
        prompts,
        table::{picture, speech},
    },
};

/// How long a board stays when no person plays.
const BEAT: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Duel {
    /// By seat, the moves of a line that are still to be made.
    inputs: [VecDeque<Input>; 2],
    /// Whether the board on the screen is this turn's.
    is_shown: bool,
}

impl Presenter<Snake> for Duel {
    fn open(&mut self, client: &mut Client<Snake>) -> Result<()> {
        let style = client.style();
        client.console.greet(style.pick(
            "방향키도 됩니다. 실시간 대결은 --live.",
            "Arrow keys work. Add --live for real time.",
        ))?;
        if client.console.is_speech() {
            client.say(speech::board(client.sitting.public(), style))?;
        }
        Ok(())
    }

    fn open_round(&mut self, client: &mut Client<Snake>) -> Result<()> {
        client.say("")
    }

    fn tell(&mut self, client: &mut Client<Snake>, &event: &Event) -> Result<()> {
        self.is_shown = false;
        let Some(line) = narrator(client).tell(event) else { return watch(client) };
        client.say(line)?;
        if matches!(event, Event::Move { seat: Seat(1), .. }) { watch(client) } else { Ok(()) }
    }

    fn ask(&mut self, client: &mut Client<Snake>, seat: Seat, view: &View) -> Result<Direction> {
        let (style, is_shared) = (client.style(), client.sitting.seats.humans().count() > 1);
        // Nothing may tell the second person what the first has chosen.
        let is_secret = is_shared && seat == Seat(0);
        let inputs = &mut self.inputs[seat.index()];
        if inputs.is_empty() {
            if !std::mem::replace(&mut self.is_shown, true) || client.console.is_speech() {
                show_board(client, view)?;
            }
            if is_shared {
                let name = &client.names()[seat.index()];
                client
                    .say(style.paint(Ink::Bold, tr!(style, "[{name} 차례]", "[{name}'s turn]")))?;
            }
            let question = prompts::direction(client.console, view);
            let question = if is_secret { question.in_secret() } else { question };
            *inputs =
                client.ask(&question, |answer| read_inputs(answer).ok_or(Refusal::Unknown))?.into();
        }
        match inputs.pop_front() {
            Some(Input::Go(way)) if view.may_turn(view.heading(), way) => return Ok(way),
            Some(Input::Go(_)) if !is_secret => {
                client.say(prompts::no_turning_back(view, style))?
            }
            _ => {}
        }
        Ok(view.heading())
    }

    fn close_round(&mut self, client: &mut Client<Snake>, _: &Outcome) -> Result<()> {
        *self = Self::default();
        let (narrator, view) = (narrator(client), client.sitting.public().clone());
        if !client.console.is_speech() {
            client.say(picture::in_text(&view, client.console).join("\n") + "\n")?;
        }
        client.say(format!("{}\n{}", narrator.ending(&view), narrator.tally(&client.sitting)))
    }

    fn ask_again(&mut self, client: &mut Client<Snake>) -> Result<bool> {
        Ok(client.sitting.seats.humans().next().is_some() && client.ask_again()?)
    }
}

fn narrator(client: &Client<Snake>) -> Narrator {
    Narrator::of(&client.sitting, client.style())
}

fn show_board(client: &mut Client<Snake>, view: &View) -> Result<()> {
    let (narrator, mut lines) = (narrator(client), picture::in_text(view, client.console));
    lines.push(narrator.status(view, picture::zoom_in_text(client.console)));
    lines.extend(narrator.countdown(view));
    client.say(lines.join("\n") + "\n")
}

/// With no person to ask, shows each turn that is about to be played.
fn watch(client: &mut Client<Snake>) -> Result<()> {
    if client.sitting.seats.humans().next().is_none() && client.sitting.turn().is_some() {
        show_board(client, &client.sitting.public().clone())?;
        client.console.pause(BEAT);
    }
    Ok(())
}
