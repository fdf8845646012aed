//! `learn`: lessons that are played on the game's own table.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use anyhow::Result;

use crate::{
    commands::app::App,
    console::Console,
    game::{Game, Level, Purpose, Rng, Seats, Seed, Step},
    journal::{
        format::{Entry, Header},
        record::Record,
    },
    play::{
        agent::{Agent, Turn},
        host::Host,
        sitting::Sitting,
        tutor::{Exercise, Tutor},
    },
    text::{Ink, within},
    tr, usage,
};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct Learn {
    /// The lesson to start at, from 1
    ///
    /// 시작할 단원 번호 (1부터)
    #[arg(value_name = "N", value_parser = within(1..=99_usize))]
    first: Option<usize>,
}

/// An arranged position that brings in one idea.
pub struct Lesson<G: Game> {
    /// The idea, in a few words.
    pub title: String,
    /// The table, with its deck arranged.
    pub options: G::Options,
    /// Who sits where.
    pub seats: Seats,
    /// The moves of any seat that lead to the position. The player does not see them.
    pub setup: Vec<G::Move>,
    /// The computers' moves from there on. After them they play as `easy`.
    pub rival: Vec<G::Move>,
    /// The player's moves. The lesson ends at the question after the last, or with the round.
    pub exercises: Vec<Exercise<G::Move>>,
    /// What there was to learn.
    pub conclusion: String,
}

/// The moves that the computers have still to make.
struct Script<M>(Arc<Mutex<VecDeque<M>>>);

impl<G: Host> Agent<G> for Script<G::Move>
where
    G::Move: Send,
{
    fn choose(&mut self, turn: &Turn<G>, rng: &mut Rng) -> Result<G::Move> {
        let next = self.0.lock().ok().and_then(|mut moves| moves.pop_front());
        next.map_or_else(|| Level::Easy.choose(turn, rng), Ok)
    }
}

impl Learn {
    /// Plays `lessons` through `screen`, which is the game's ordinary loop. Nothing is recorded.
    pub fn run<G: Host<Move: Send + 'static>>(
        &self,
        App { mut console, .. }: App,
        lessons: Vec<Lesson<G>>,
        mut screen: impl FnMut(&mut Sitting<G>) -> Result<()>,
    ) -> Result<()> {
        let (style, count, first) = (console.style(), lessons.len(), self.first.unwrap_or(1));
        if first > count {
            return Err(usage!(
                "learn: 단원은 1~{count}입니다",
                "learn: the lessons are 1 to {count}"
            )
            .into());
        }
        if console.is_json() {
            return Err(usage!("learn에는 --json을 쓸 수 없습니다", "learn has no --json").into());
        }
        for (lesson, number) in lessons.into_iter().zip(1..).skip(first - 1) {
            let title = &lesson.title;
            let title = tr!(
                style,
                "{number}단원 ({number}/{count}): {title}",
                "Lesson {number} of {count}: {title}"
            );
            console.note(style.paint(Ink::Bold, title))?;
            let rules = G::rules(Some(&lesson.options), style);
            console = lesson.play(console, &mut screen)?;
            if number < count {
                console.wait_for_enter(
                    style.pick("다음 단원은 Enter ", "Enter for the next lesson "),
                    &rules,
                )?;
            }
        }
        let game = G::NAME;
        console.flush_notes()?;
        console.explain(tr!(
            style,
            "다 배웠습니다. 실전은: {game}",
            "That was the last lesson. To play: {game}"
        ))
    }
}

impl<G: Host<Move: Send + 'static>> Lesson<G> {
    fn play(
        self,
        console: Console,
        screen: impl FnOnce(&mut Sitting<G>) -> Result<()>,
    ) -> Result<Console> {
        let mut record =
            Record::new(Header::new::<G>(self.options, self.seats.clone(), Some(Seed(0))))?;
        let mut setup = self.setup.into_iter().peekable();
        while setup.peek().is_some() {
            let game: &G = &record.round.game;
            let entry = match game.step() {
                Step::Turn(seat) => Entry::Move(
                    seat,
                    String::from_iter(setup.next().map(|mv| mv.to_string())).into(),
                ),
                _ => Entry::Chance(game.draw(&mut Seed(0).rng(
                    Purpose::Chance,
                    0,
                    record.round.chances,
                ))),
            };
            record.enter(entry)?;
        }
        let script = Arc::new(Mutex::new(VecDeque::from(self.rival)));
        let agent =
            |seat| (!self.seats.is_human(seat)).then(|| Box::new(Script(script.clone())) as _);
        let lineup = self.seats.all().map(agent).collect();
        let tutor = Tutor { exercises: self.exercises.into(), plays_on: true };
        let mut console = Sitting::tutored(console, record, lineup, tutor, screen)?;
        console.note(self.conclusion).map(|()| console)
    }
}
