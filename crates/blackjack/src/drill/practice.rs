//! Asking a drill's exercises: on the felt, as a transcript, or in JSON.

use std::time::Duration;

use anyhow::Result;
use parlor::{Answer, Console, Ink, Purpose, Quit, Seed, tr};
use serde_json::{Value, json};

use super::{
    exercise::{Drill, Exercise, Reply},
    memory::Memory,
    schedule::{Schedule, Topic},
    summary::Summary,
};
use crate::{
    rules::Casino,
    ui::{
        names,
        output::{Output, only_if},
        prompts,
        table::{Frame, Pile},
    },
};

/// The time to look up before cards are flashed.
const LEAD_IN: Duration = Duration::from_millis(700);

/// How a drill is run.
pub struct Practice<'a> {
    pub console: &'a mut Console,
    pub memory: Memory,
    pub seed: Seed,
    pub limit: Option<u64>,
    /// How long cards stay in sight on a terminal, if not until the answer.
    pub pace: Option<Duration>,
    pub casino: Casino,
}

/// What was typed at a question. It stands after any but a reply.
enum Typed {
    Reply(Reply),
    Hint,
    Invalid,
}

impl Practice<'_> {
    pub fn run(mut self, drill: &mut dyn Drill) -> Result<()> {
        let (output, mut summary) = (Output::of(self.console), Summary::default());
        let mut remembered = self.memory.recall(self.console);
        remembered.retain(|(topic, _)| drill.covers(topic));
        let (mut schedule, mut news) =
            (Schedule::remembering(remembered), drill.introduction(output.style));
        if !output.is_terminal {
            self.tell(&names::table(&self.casino.rules, output.style))?;
        }
        while self.limit != Some(summary.asked) {
            let (due, mut rng) = (schedule.due(), self.seed.rng(Purpose::Chance, summary.asked, 0));
            let exercise = drill.exercise(due.clone(), &mut rng, output);
            let is_repeat = due.as_ref() == Some(&exercise.topic);
            if let Some(topic) = due.filter(|_| !is_repeat) {
                schedule.skip(&topic);
            }
            self.present(&exercise, &std::mem::take(&mut news), is_repeat, &summary)?;
            let (reply, had_hint) =
                match self.ask(&exercise, &drill.rules(&self.casino, output.style)) {
                    Err(error) if error.is::<Quit>() => break,
                    answered => answered?,
                };
            let mut feedback = (exercise.judge)(reply);
            let is_known = feedback.is_right && !had_hint;
            drill.record(is_known);
            let passes = schedule.record(&exercise.topic, is_known);
            self.memory.note(&exercise.topic, passes, self.console);
            summary.record(reply, exercise.solution, &feedback);
            feedback.details["right"] = feedback.is_right.into();
            self.emit("result", feedback.details)?;
            news =
                format!("{} {}", prompts::mark(feedback.is_right, output.style), feedback.comment);
        }
        self.emit("summary", json!({ "asked": summary.asked, "right": summary.right }))?;
        self.tell(&format!("{}\n{}", news.trim_end(), summary.tell(output.style)))
    }

    /// Shows an exercise, with the `news` of the one before.
    fn present(
        &mut self,
        exercise: &Exercise,
        news: &str,
        is_repeat: bool,
        summary: &Summary,
    ) -> Result<()> {
        let style = self.console.style();
        let again =
            style.pick("전에 막혔던 문제를 다시 풀어 봅니다.", "Again: this one gave you trouble.");
        if !self.console.is_terminal() {
            let again = only_if(is_repeat, style.paint(Ink::Yellow, again) + "\n");
            return self.tell(&format!("{}\n\n{again}{}", news.trim_end(), exercise.text));
        }
        let number = summary.asked + 1;
        let corner = tr!(style, "{number}번", "No. {number}")
            + only_if(is_repeat, style.pick(" (복습)", " (again)"));
        let frame = Frame {
            sign: names::sign(&self.casino.rules, style),
            corner,
            figures: summary.figures(style),
            ..exercise.frame.clone()
        };
        let hidden = face_down(&frame);
        if self.pace.is_some() { &hidden } else { &frame }.show(self.console)?;
        self.console.note(news)?;
        if summary.asked == 0 {
            self.console.greet(style.pick(
                "모르겠으면 '힌트', 끝내려면 q.",
                "hint shows the way, and q ends the drill.",
            ))?;
        }
        let Some(pace) = self.pace else { return Ok(()) };
        // A correction is read before the next cards come.
        if summary.asked > 0 && summary.streak == 0 {
            let message =
                tr!(style, "준비되면 Enter를 누르세요.", "Press Enter when you are ready.");
            Frame { message, ..hidden.clone() }.show(self.console)?;
            self.console.any_key()?;
        }
        hidden.show(self.console)?;
        self.console.pause(LEAD_IN);
        for flash in flashes(&exercise.topic, &frame, &hidden) {
            flash.show(self.console)?;
            self.console.pause(pace);
        }
        hidden.show(self.console)
    }

    /// The player's reply, and whether it came after a hint.
    fn ask(&mut self, exercise: &Exercise, rules: &str) -> Result<(Reply, bool)> {
        let (style, is_json, mut had_hint) =
            (Output::of(self.console).style, self.console.is_json(), false);
        let mut ask = json!({ "seat": 0, "view": exercise.view });
        if let Some(legal) = exercise.prompt.legal() {
            ask["legal"] = legal.into();
        }
        let read = |answer: &Answer| match exercise.prompt.read(answer, style) {
            _ if answer.is(&["hint", "힌트"]) => Ok(Typed::Hint),
            Err(_) if is_json => Ok(Typed::Invalid),
            reply => reply.map(Typed::Reply),
        };
        loop {
            self.emit("ask", ask.clone())?;
            match self.console.ask(&exercise.prompt.question(style), rules, read)? {
                Typed::Reply(reply) => return Ok((reply, had_hint)),
                Typed::Invalid => {
                    self.emit("error", json!({ "message": "that is no answer here" }))?
                }
                Typed::Hint => {
                    had_hint = true;
                    self.hint(exercise)?;
                }
            }
        }
    }

    fn hint(&mut self, Exercise { solution, hint, .. }: &Exercise) -> Result<()> {
        if self.console.is_json() {
            return self.emit("hint", json!({ "move": solution.to_string(), "reason": hint }));
        }
        let style = self.console.style();
        let label = style.paint(Ink::Cyan, style.pick("힌트:", "Hint:"));
        self.console.note(format!("{label} {hint}"))
    }

    /// Prints a line of this `kind`, under `--json`.
    fn emit(&mut self, kind: &str, mut fields: Value) -> Result<()> {
        fields["type"] = kind.into();
        if self.console.is_json() { self.console.json(&fields) } else { Ok(()) }
    }

    /// Prints `text`, but for under `--json`.
    fn tell(&mut self, text: &str) -> Result<()> {
        if self.console.is_json() { Ok(()) } else { self.console.explain(text) }
    }
}

fn face_down(frame: &Frame) -> Frame {
    let hide = |pile: &Pile| Pile { cards: vec![None; pile.cards.len()], ..Pile::default() };
    let hands = frame.hands.iter().map(hide).collect();
    Frame { dealer: hide(&frame.dealer), hands, ..frame.clone() }
}

/// What is shown for a moment: a run's cards one by one, and anything else whole.
fn flashes(topic: &Topic, frame: &Frame, hidden: &Frame) -> Vec<Frame> {
    let (Topic::Run(_), [run]) = (topic, &frame.hands[..]) else { return vec![frame.clone()] };
    let flash = |(nth, &card)| {
        let mut flash = hidden.clone();
        flash.hands[0].cards[nth] = card;
        flash
    };
    run.cards.iter().enumerate().map(flash).collect()
}
