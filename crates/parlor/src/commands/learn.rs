//! `learn`: lessons that are played on the game's own table.

use std::{collections::VecDeque, fs::File, io::Write};

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    authority::{Authority, LocalLink},
    client::{Client, Exercise, NewPresenter, Tutor},
    commands::app::App,
    console::Console,
    game::{Action, Level, Player, Rng, Seats, Seed},
    journal::{Folder, Header, Record, Writer},
    play::{Agent, Kind, Opponents, Playable, Turn},
    text::{Ink, Style, Text, content, within},
    tr, usage,
};

/// The file that a game's folder has once its last lesson was played.
const FINISHED: &str = "lessons-finished.json";

/// Whether the player has neither played this game nor finished its lessons. Ask before the
/// sitting is opened.
pub fn is_newcomer<G: Lessons>() -> bool {
    let folder = Folder::of(G::NAME);
    !folder.has_journals() && !folder.path().join(FINISHED).exists()
}

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct Learn {
    /// The lesson to start at, from 1
    ///
    /// 시작할 단원 번호 (1부터)
    #[arg(value_name = "N", value_parser = within(1..=99_usize))]
    first: Option<usize>,
}

/// A game that can be learnt from arranged deals, each with one idea, against one computer.
pub trait Lessons: Playable {
    /// The content file. Each `[[lesson]]` has a `title`, a `deal`, a `conclusion`, perhaps the moves
    /// of a `setup` and a `rival`, and for each `[[lesson.task]]` an `instruction`, the `right` moves
    /// and a `correction`. Each text has `ko` and `en`.
    const LESSONS: &'static str;

    /// A lesson's `deal`: the cards, and whatever else sets up its table.
    type Deal: DeserializeOwned + Into<Self::Options>;

    /// The words that name a wrong move, before its correction.
    fn name_mistake(_mv: Self::Move, _style: Style) -> String {
        String::new()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
struct Lesson<G: Lessons> {
    title: Text,
    deal: G::Deal,
    /// The moves of any seat that lead to the position. The player does not see them.
    #[serde(default)]
    setup: Vec<G::Move>,
    /// The computer's moves from there on. After them it plays as `easy`.
    #[serde(default)]
    rival: VecDeque<G::Move>,
    /// The lesson ends at the question after the last, or with the round.
    #[serde(rename = "task")]
    tasks: Vec<Task<G::Move>>,
    conclusion: Text,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Task<Move> {
    instruction: Text,
    /// With none, any move is right.
    right: Vec<Move>,
    correction: Text,
}

/// The moves that the computer has still to make.
struct Script<M>(VecDeque<M>);

impl<G: Opponents> Agent<G> for Script<G::Move> {
    fn choose(&mut self, turn: &Turn<G>, rng: &mut Rng) -> Result<G::Move> {
        self.0.pop_front().map_or_else(|| Level::Easy.choose(turn, rng), Ok)
    }
}

impl Learn {
    /// Plays the lessons through the game's ordinary presenter. No round is recorded.
    pub fn run<G: Lessons>(&self, mut app: App, presenter: NewPresenter<G>) -> Result<()> {
        let (console, lessons) = (&mut app.console, content::<Lesson<G>>(G::LESSONS));
        let (style, count, first) = (console.style(), lessons.len(), self.first.unwrap_or(1));
        ensure!(
            first <= count,
            usage!("learn의 단원은 1~{count}입니다", "learn: the lessons are 1 to {count}")
        );
        ensure!(
            !console.is_json(),
            usage!("learn에는 --json을 쓸 수 없습니다", "learn has no --json")
        );
        for (lesson, number) in lessons.into_iter().zip(1..).skip(first - 1) {
            let title = lesson.title.get(style);
            let title = tr!(
                style,
                "{number}단원 ({number}/{count}) {title}",
                "Lesson {number} of {count}: {title}"
            );
            console.note(style.paint(Ink::Bold, title))?;
            let rules = G::rules(Some(&lesson.play(console, presenter)?), style);
            if number < count {
                let prompt = style.pick("다음 단원은 Enter ", "Enter for the next lesson ");
                console.wait_for_enter(prompt, &rules)?;
            }
        }
        if app.saving {
            // At worst, the lessons are offered again.
            let mark = Folder::of(G::NAME).prepare(FINISHED).and_then(File::create_new);
            drop(mark.and_then(|mut file| file.write_all(b"{\"version\":1}\n")));
        }
        let game = G::NAME;
        console.flush_notes()?;
        console.explain(tr!(
            style,
            "다 배웠습니다. 이제 {game} 명령으로 한 판 쳐 보세요.",
            "That was the last lesson. To play: {game}"
        ))
    }
}

impl<G: Lessons> Lesson<G> {
    /// Plays it, and returns the options of its table.
    fn play(self, console: &mut Console, presenter: NewPresenter<G>) -> Result<G::Options> {
        let seats = Seats::new([Player::Human, Player::Computer(Level::Easy)]);
        let record = Record::<G>::new(Header::new::<G>(self.deal.into(), seats, Some(Seed(0))))?;
        let lineup = [None, Some(Box::new(Script(self.rival)) as _)].into_iter().collect();
        let mut authority = Authority::new(Kind::Exercise, record, Writer::default(), lineup);
        for mv in self.setup {
            let seat = loop {
                match authority.record.round.game.step().turn() {
                    Some(seat) => break seat,
                    None if authority.record.round.settled => bail!("a setup is too long"),
                    None => authority.advance()?,
                };
            };
            authority.act(Action::Move(seat, mv))?;
            authority.is_resumed = true;
        }
        let style = console.style();
        let exercises = self.tasks.into_iter().map(|Task { instruction, right, correction }| {
            let correction = Box::new(move |mv| G::name_mistake(mv, style) + correction.get(style));
            Exercise { instruction: instruction.get(style).to_owned(), right, correction }
        });
        exercise(&mut authority, Tutor::new(exercises, true), console, presenter)?;
        console.note(self.conclusion.get(style)).map(|()| authority.record.header.options)
    }
}

/// Plays the exercises of `tutor` at `authority`'s table.
pub(super) fn exercise<G: Playable>(
    authority: &mut Authority<G>,
    tutor: Tutor<G::Move>,
    console: &mut Console,
    presenter: NewPresenter<G>,
) -> Result<()> {
    console.has_greeted = true;
    let link = &mut LocalLink::new(authority)?;
    let mut client = Client::connect(console, link)?;
    client.tutor = Some(tutor);
    client.run(presenter)
}
