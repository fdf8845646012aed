//! The original game, a line at a time.

use std::collections::VecDeque;

use anyhow::Result;
use parlor::{Client, Presenter, Question, Refusal, Seat, tr};

use super::high_score::HighScore;
use crate::{
    rules::{Direction, Event, Outcome, Snake, View},
    ui::{
        input::{Input, read_inputs},
        names, narration, prompts,
        table::{picture, speech},
    },
};

pub struct Turns {
    high_score: HighScore,
    /// The moves of a line that are still to be made.
    inputs: VecDeque<Input>,
}

impl Turns {
    pub fn new(client: &Client<Snake>) -> Self {
        Self { high_score: HighScore::look_up(client), inputs: VecDeque::new() }
    }

    fn show_board(&self, client: &mut Client<Snake>, view: &View) -> Result<()> {
        let (style, console) = (client.style(), &*client.console);
        let mut lines = picture::in_text(view, console);
        if !console.is_speech() && (style.color || console.is_terminal() || view.goal.is_some()) {
            lines.push(narration::status(view, self.high_score.best(), style));
        }
        client.say(lines.join("\n") + "\n")
    }
}

impl Presenter<Snake> for Turns {
    fn open(&mut self, client: &mut Client<Snake>) -> Result<()> {
        let style = client.style();
        client.console.greet(style.pick(
            "실시간은 --live, 대결은 --level easy, 미로는 snake career.",
            "Arrows work. Try --live, --level easy or snake career.",
        ))?;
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

    fn tell(&mut self, _: &mut Client<Snake>, _: &Event) -> Result<()> {
        Ok(())
    }

    fn ask(&mut self, client: &mut Client<Snake>, _: Seat, view: &View) -> Result<Direction> {
        if self.inputs.is_empty() {
            self.show_board(client, view)?;
            let question = prompts::direction(client.console, view).with_undo();
            let read = |answer: &_| read_inputs(answer).ok_or(Refusal::Unknown);
            self.inputs = client.ask(&question, read)?.into();
        }
        let (style, input) = (client.style(), self.inputs.pop_front().unwrap_or(Input::Skip));
        let (direction, message) = match input {
            Input::Go(direction) if view.may_turn(view.heading(), direction) => {
                let way = names::way(direction, style);
                (direction, tr!(style, "{way}으로 움직입니다", "You are moving {way}"))
            }
            Input::Go(_) => (view.heading(), prompts::no_turning_back(view, style)),
            Input::Skip => (
                view.heading(),
                tr!(style, "방향을 바꾸지 않고 직진합니다.", "You did nothing this turn."),
            ),
        };
        client.say(message).map(|()| direction)
    }

    fn undone(&mut self, client: &mut Client<Snake>) -> Result<()> {
        client.say(client.style().pick("한 칸 물렀습니다.", "One move taken back."))
    }

    fn close_round(&mut self, client: &mut Client<Snake>, _: &Outcome) -> Result<()> {
        let (style, view) = (client.style(), client.sitting.public().clone());
        self.inputs.clear();
        if client.console.is_terminal() {
            client.say(picture::in_text(&view, client.console).join("\n") + "\n")?;
        }
        client.say(narration::ending(&view, style))?;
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

    /// A crash repeats a career's stage. Any other game is one round, as the original is.
    fn ask_again(&mut self, client: &mut Client<Snake>) -> Result<bool> {
        Ok(client.sitting.is_career())
    }
}
