//! A drill: question after question, each judged at once, and a summary at the end.

mod counting;
mod moves;

use anyhow::Result;
use parlor::{Answer, Console, Ink, Purpose, Question, Quit, Refusal, Rng, Seed, Style, tr};
use serde_json::{Value, json};

use super::felt::{self, Pile};
pub use counting::Counting;
pub use moves::Moves;

/// One kind of practice.
pub trait Drill {
    /// What is put to the player.
    type Task;
    /// What the player makes of it.
    type Reply;

    fn introduction(&self, style: Style) -> String;
    fn rules(&self, style: Style) -> String;
    fn next_task(&mut self, rng: &mut Rng) -> Self::Task;
    fn show(task: &Self::Task, style: Style) -> Shown;
    fn question(task: &Self::Task, style: Style) -> Question;
    fn read(task: &Self::Task, answer: &Answer, style: Style) -> Result<Self::Reply, Refusal>;
    /// The right reply, as a program would send it.
    fn solution(task: &Self::Task) -> String;
    fn hint(task: &Self::Task, style: Style) -> String;
    /// Judges and remembers a reply. One that came after a hint is to be asked again.
    fn judge(
        &mut self,
        task: Self::Task,
        reply: Self::Reply,
        hinted: bool,
        style: Style,
    ) -> Verdict;
    /// What to work on, if there is anything to say.
    fn weak_spots(&self, style: Style) -> Option<String>;
}

/// A task in each form that a console may want.
pub struct Shown {
    /// What goes before the cards, in either form.
    preface: String,
    text: String,
    piles: Vec<Pile>,
    /// The fields of an `ask` line.
    fields: Value,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    asked: u64,
    right: u64,
    streak: u64,
}

impl Progress {
    fn record(&mut self, is_right: bool) {
        self.asked += 1;
        self.right += u64::from(is_right);
        self.streak = if is_right { self.streak + 1 } else { 0 };
    }

    fn notes(self, style: Style) -> [[String; 2]; 2] {
        [
            [tr!(style, "정답", "Right"), format!("{}/{}", self.right, self.asked)],
            [tr!(style, "연속", "In a row"), self.streak.to_string()],
        ]
    }
}

pub struct Verdict {
    is_right: bool,
    comment: String,
    /// The fields of a `result` line.
    details: Value,
}

pub fn run<D: Drill>(
    mut drill: D,
    seed: Seed,
    limit: Option<u64>,
    console: &mut Console,
) -> Result<()> {
    let style = if console.is_json() { Style::ENGLISH } else { console.style() };
    if !console.is_json() {
        console.explain(drill.introduction(style))?;
        console.greet(
            style.pick(
                "모르겠으면 '힌트', 끝내려면 q.",
                "hint shows the way, and q ends the drill.",
            ),
        )?;
    }
    let mut progress = Progress::default();
    while limit != Some(progress.asked) {
        let task = drill.next_task(&mut seed.rng(Purpose::Chance, progress.asked, 0));
        let (reply, hinted) = match ask(&drill, &task, progress, style, console) {
            Err(error) if error.is::<Quit>() => break,
            answered => answered?,
        };
        let Verdict { is_right, comment, mut details } = drill.judge(task, reply, hinted, style);
        progress.record(is_right);
        let mark = match is_right {
            true => style.paint(Ink::Green, style.pick("정답.", "Right.")),
            false => style.paint(Ink::Red, style.pick("오답.", "Wrong.")),
        };
        let mark = style.paint(Ink::Bold, mark);
        details["right"] = is_right.into();
        tell(console, "result", details, format!("{mark} {comment}").trim_end())?;
    }
    let Progress { asked, right, .. } = progress;
    let score = tr!(
        style,
        "\n{asked}문제 중 {right}문제를 맞혔습니다.",
        "\nYou got {right} of {asked} right."
    );
    let summary = Vec::from_iter([score].into_iter().chain(drill.weak_spots(style))).join("\n");
    tell(console, "summary", json!({ "asked": asked, "right": right }), &summary)
}

/// The player's reply, and whether it came after a hint.
fn ask<D: Drill>(
    drill: &D,
    task: &D::Task,
    progress: Progress,
    style: Style,
    console: &mut Console,
) -> Result<(D::Reply, bool)> {
    let (Shown { preface, text, piles, mut fields }, question) =
        (D::show(task, style), D::question(task, style));
    fields["seat"] = 0.into();
    match felt::draw(&piles, &progress.notes(style), console) {
        Some(picture) => console.say(format!("\n{preface}{picture}"))?,
        None => tell(console, "ask", fields.clone(), &format!("\n{preface}{text}"))?,
    }
    let (is_json, mut hinted) = (console.is_json(), false);
    loop {
        let reply = console.ask(&question, &drill.rules(style), |answer| {
            match D::read(task, answer, style) {
                _ if answer.is(&["hint", "힌트"]) => Ok(Err(Detour::Hint)),
                Err(_) if is_json => Ok(Err(Detour::Error)),
                reply => reply.map(Ok),
            }
        })?;
        match reply {
            Ok(reply) => return Ok((reply, hinted)),
            Err(Detour::Error) => {
                tell(console, "error", json!({ "message": "that is no answer here" }), "")?
            }
            Err(Detour::Hint) => {
                hinted = true;
                let (label, reason) =
                    (style.paint(Ink::Cyan, style.pick("힌트:", "Hint:")), D::hint(task, style));
                let fields = json!({ "move": D::solution(task), "reason": reason });
                tell(console, "hint", fields, &format!("{label} {reason}"))?;
            }
        }
        if is_json {
            tell(console, "ask", fields.clone(), "")?;
        }
    }
}

/// An answer after which the question stands.
enum Detour {
    Hint,
    Error,
}

/// Prints `text`, or under `--json` a line of that `kind` with `fields`.
fn tell(console: &mut Console, kind: &str, mut fields: Value, text: &str) -> Result<()> {
    fields["type"] = kind.into();
    if console.is_json() { console.json(&fields) } else { console.explain(text) }
}

/// The line before a question that was missed before.
fn again(is_review: bool, style: Style) -> String {
    let line = style.pick("복습: 앞에서 막혔던 문제입니다.", "Again: this one gave you trouble.");
    if is_review { style.paint(Ink::Yellow, line) + "\n" } else { String::new() }
}
