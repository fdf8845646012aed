//! Everything between a console game and its player, written once.
//!
//! A game implements [`Game`] for its rules and [`Host`] for its words and opponents. In return it
//! gets a [`Sitting`] that asks, applies and records moves, the line protocol, bots, `replay`,
//! `stats` and the [`Arena`]. With an [`Analyst`] it gets a [`Review`], with [`Lesson`]s it can be
//! learnt, and with [`Stage`]s it has a [`Career`]. Its `main` is one call of [`run`].
//!
//! The folders are layers, each using only those before it: `text`, `game`, `console`, `hwatu`,
//! `journal`, `play`, `commands`.
#![warn(missing_docs)]

mod commands;
mod console;
mod game;
pub mod hwatu;
mod journal;
mod play;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;

pub use crate::console::{
    Console,
    canvas::Canvas,
    fitting::richest_fitting,
    question::{Question, Refusal},
    table::Window,
    terminal::FullScreen,
    threads::Threads,
};
pub use ::console::Key;
pub use commands::{
    app::App,
    arena::{Arena, Unit},
    career::{
        Career,
        ladder::{Rival, Stage, Stakes},
    },
    cli::{Example, run},
    learn::{Learn, Lesson},
    play::{PlayFlags, SeatFlags, has_record, play},
    review::Review,
    shared::SharedCommand,
    stats::high_score,
};
pub use game::{
    Action, Game, Illegal, Level, PerSeat, Player, Purpose, Rng, Samples, Score, Seat, Seats,
    Secrecy, Seed, Sink, Spectate, Step, Tally, Verdict,
};
pub use journal::{folder::data_folder, record::is_nickname};
pub use play::{
    analysis::{Analyst, Price, Thresholds},
    host::{Feat, Hint, Host, Keyword, Opponent, RandomMove, Scale, Scene, Term},
    sitting::{Next, Sitting},
    tutor::Exercise,
};
pub use text::{
    Answer, Ink, Interrupted, Lang, Problem, Quit, Style, card_list, cards_from, decimal_within,
    within,
};
