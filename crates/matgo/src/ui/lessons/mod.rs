//! The lessons of `matgo learn`: arranged deals, each with one idea and the moves that show it.

mod matching;
mod scoring;
mod specials;

use parlor::{Exercise, Lesson, Level, Player, Seats, Style, text::Particle, tr};

use super::names;
use crate::rules::{Matgo, Move, Options};

pub fn all(style: Style) -> Vec<Lesson<Matgo>> {
    let scripts = [
        matching::MONTHS,
        matching::TURNED_CARD,
        scoring::KINDS,
        scoring::SETS,
        specials::STEALING,
        specials::SHAKES_AND_BOMBS,
        scoring::GO_OR_STOP,
        scoring::DOUBLINGS,
    ];
    scripts.map(|script| script.lesson(style)).into()
}

/// Korean, and then English.
type Text = [&'static str; 2];

/// A lesson as it is written down. Moves are in the line protocol's words, with commas between.
struct Script {
    title: Text,
    /// The player's hand, the computer's, the floor, and the top of the pile.
    deal: [&'static str; 4],
    /// The moves of both seats before the lesson starts.
    setup: &'static str,
    /// The computer's moves after that.
    rival: &'static str,
    tasks: &'static [Task],
    conclusion: Text,
}

struct Task {
    instruction: Text,
    /// With none, any move is right.
    right: &'static str,
    /// What is wrong with any other.
    why_not: Text,
}

fn moves(list: &str) -> Vec<Move> {
    list.split_terminator(',').map(|mv| mv.trim().parse().expect("a lesson's move")).collect()
}

impl Script {
    fn lesson(&self, style: Style) -> Lesson<Matgo> {
        let text = |[korean, english]: Text| style.pick(korean, english);
        let exercise = |task: &Task| {
            let why_not = text(task.why_not);
            Exercise {
                instruction: text(task.instruction).into(),
                right: moves(task.right),
                correction: Box::new(move |mv| refusal(mv, style) + why_not),
            }
        };
        let deck = self.deal.join(" ").parse().expect("a lesson's cards");
        Lesson {
            title: text(self.title).into(),
            options: Options { decks: vec![deck], ..Options::default() },
            seats: Seats::new(vec![Player::Human, Player::Computer(Level::Easy)]),
            setup: moves(self.setup),
            rival: moves(self.rival),
            exercises: self.tasks.iter().map(exercise).collect(),
            conclusion: text(self.conclusion).into(),
        }
    }
}

/// The words that name a wrong move, before the reason.
fn refusal(mv: Move, style: Style) -> String {
    match mv {
        Move::Play(card) | Move::Take(card) => {
            let card = names::card(card, style);
            style.pick(Particle::Topic.after(&card) + " 아닙니다. ", format!("Not {card}. "))
        }
        _ => tr!(style, "지금은 아닙니다. ", "Not this time. "),
    }
}
