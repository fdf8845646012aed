//! Everything between a console game and its player, written once.
//!
//! A game implements [`Game`] for its rules, [`Opponents`], [`Advice`], [`Manual`] and [`History`]
//! for its computer and its words, and a [`Presenter`] for its screen. In return it gets saving,
//! undo, the line protocol, bots, `replay`, `stats` and the [`Arena`]. With an [`Analyst`] it gets a
//! [`Review`], with [`Lessons`] it can be learnt, and with a [`Ladder`] it has a [`Career`]. Its
//! `main` is one call of [`run`].
//!
//! The folders are layers, which the architecture in `crates/README.md` lists.
#![warn(missing_docs)]

mod authority;
mod client;
mod commands;
mod console;
mod game;
pub mod hwatu;
mod journal;
#[cfg(feature = "net")]
mod net;
mod play;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;
#[cfg(feature = "together")]
mod together;

pub use ::console::Key;
pub use cards::serde_as_text;
pub use client::{Client, Cue, NewPresenter, Presenter, Remark, Talk, Talkative};
pub use commands::{
    app::{App, Remembered},
    arena::{Arena, Unit},
    career::{
        Career,
        ladder::{Ladder, Rival, Stage, Stakes},
    },
    cli::{Example, run},
    learn::{Learn, Lessons, is_newcomer},
    play::{PlayFlags, Setup},
    review::{NewAnalyst, Review},
    seats::SeatFlags,
    shared::SharedCommand,
    stats::high_score,
    together::{Host, Join},
};
pub use game::{
    Action, Data, Game, Illegal, Level, PerSeat, Player, Purpose, Rng, Samples, Scale, Score, Seat,
    Seats, Secrecy, Seed, Sink, Step, Tally, Verdict,
};
pub use journal::{Fault, Log, data_folder, from_json, is_nickname};
pub use play::{
    Advice, Analyst, Feat, Grade, Hint, History, Keyword, Kind, Manual, Opponents, Playable, Price,
    Scene, Sitting, Thresholds,
};
pub use text::{
    answer::{Answer, Word},
    content::{Text, content},
    error::{Problem, Quit},
    style::{Ink, Lang, Style},
    values::{card_list, cards_from, decimal_within, within},
};

pub use crate::console::{
    Canvas, Console, Question, Refusal, Threads, Window, richest_fitting, terminal::FullScreen,
};
