//! The game a line at a time: the original, or a duel.

use std::{collections::VecDeque, time::Duration};

use anyhow::Result;
use parlor::{Client, Presenter, Question, Refusal, Seat, tr};

use super::{high_score::HighScore, starts_watched_turn};
use crate::{
    rules::{Direction, Event, Outcome, Snake, View},
    ui::{
        input::{Input, read_inputs},
        names,
        narration::{self, duel},
        prompts,
        table::{picture, speech},
    },
};

/// How long a board stays when no person plays.
const BEAT: Duration = Duration::from_millis(100);

pub struct Turns {
    high_score: HighScore,
    /// By seat, the moves of a line that are still to be made.
    inputs: [VecDeque<Input>; 2],
    /// Whether the board on the screen is this turn's.
    is_shown: bool,
}

impl Turns {
    pub fn new(client: &Client<Snake>) -> Self {
        Self { high_score: HighScore::look_up(client), inputs: Default::default(), is_shown: false }
    }

    fn show_board(&self, client: &mut Client<Snake>, view: &View) -> Result<()> {
        let (style, console) = (client.style(), &*client.console);
        let mut lines = picture::in_text(view, console);
        let has_status = style.color || console.is_terminal() || view.goal.is_some();
        if view.is_duel() {
            lines.push(duel::status(view, &client.names(), picture::zoom_in_text(console), style));
            lines.extend(duel::countdown(view, style));
        } else if has_status && !console.is_speech() {
            lines.push(narration::status(view, self.high_score.best(), style));
        }
        client.say(lines.join("\n") + "\n")
    }
}

impl Presenter<Snake> for Turns {
    fn open(&mut self, client: &mut Client<Snake>) -> Result<()> {
        let style = client.style();
        client.console.greet(match client.sitting.options.duel {
            true => style.pick(
                "방향키도 됩니다. 실시간 대결은 --live.",
                "Arrow keys work. Add --live for real time.",
            ),
            false => style.pick(
                "실시간은 --live, 대결은 --level easy, 미로는 snake career.",
                "Arrows work. Try --live, --level easy or snake career.",
            ),
        })?;
        if client.console.is_speech() {
            client.say(speech::board(client.sitting.public(), style))?;
        }
        Ok(())
    }

    fn open_round(&mut self, client: &mut Client<Snake>) -> Result<()> {
        let again =
            client.style().pick("\n이 단계를 다시 시작합니다.", "\nThe stage starts again.");
        client.say(if client.sitting.is_career() { again } else { "" })
    }

    fn tell(&mut self, client: &mut Client<Snake>, event: &Event) -> Result<()> {
        self.is_shown = false;
        if client.sitting.options.duel
            && let Some(line) = duel::tell(*event, &client.names(), client.style())
        {
            client.say(line)?;
        }
        if starts_watched_turn(client, event) {
            self.show_board(client, &client.sitting.public().clone())?;
            client.console.pause(BEAT);
        }
        Ok(())
    }

    fn ask(&mut self, client: &mut Client<Snake>, seat: Seat, view: &View) -> Result<Direction> {
        let (style, is_shared) = (client.style(), client.sitting.seats.humans().count() > 1);
        if self.inputs[seat.index()].is_empty() {
            if !std::mem::replace(&mut self.is_shown, true) || client.console.is_speech() {
                self.show_board(client, view)?;
            }
            let mut question = prompts::direction(client.console, view);
            if is_shared {
                client.say(prompts::whose_turn(&client.names()[seat.index()], style))?;
                // The second person's line is hidden too, since it may hold later moves.
                question = question.in_secret();
            }
            self.inputs[seat.index()] = client.ask(&question, read_inputs)?;
        }
        let input = self.inputs[seat.index()].pop_front().flatten();
        let direction = view.steered(input);
        let way = names::way(direction, style);
        // Nothing may tell the second person what the first has chosen.
        let is_secret = is_shared && seat == Seat(0);
        let message = match input {
            Some(asked) if asked != direction && !is_secret => prompts::no_turning_back(way, style),
            // A duel's moves are told once both are made.
            _ if view.is_duel() => return Ok(direction),
            Some(_) => tr!(style, "{way}으로 움직입니다", "You are moving {way}"),
            None => tr!(style, "방향을 바꾸지 않고 직진합니다.", "You did nothing this turn."),
        };
        client.say(message).map(|()| direction)
    }

    fn undone(&mut self, client: &mut Client<Snake>) -> Result<()> {
        self.is_shown = false;
        client.say(client.style().pick("한 칸 물렀습니다.", "One move taken back."))
    }

    fn close_round(&mut self, client: &mut Client<Snake>, _: &Outcome) -> Result<()> {
        let (style, view) = (client.style(), client.sitting.public().clone());
        self.inputs = Default::default();
        if client.console.is_terminal() || view.is_duel() && !client.console.is_speech() {
            client.say(picture::in_text(&view, client.console).join("\n") + "\n")?;
        }
        client.say(narration::ending(&view, &client.names(), style))?;
        if view.is_duel() {
            return client.say(duel::tally(&client.sitting, style));
        }
        if self.high_score.count(&client.sitting) {
            client.say(narration::new_high_score(style))?;
        }
        if view.is_won() || client.sitting.is_career() || !client.console.is_terminal() {
            return Ok(());
        }
        let prompt = style.pick("마지막 이동을 무를까요?", "Undo the last move?");
        let question = Question::yes_or_no(prompt, Some(false), style).with_undo();
        let is_wanted = client.ask(&question, |answer| {
            answer.yes_or_no().or(answer.is_empty().then_some(false)).ok_or(Refusal::Unknown)
        })?;
        if is_wanted { client.undo() } else { Ok(()) }
    }

    /// A crash repeats a career's stage. Any other game alone is one round, as the original is.
    fn ask_again(&mut self, client: &mut Client<Snake>) -> Result<bool> {
        let sitting = &client.sitting;
        let may_ask = sitting.options.duel && sitting.seats.humans().next().is_some();
        Ok(sitting.is_career() || may_ask && client.ask_again()?)
    }
}
