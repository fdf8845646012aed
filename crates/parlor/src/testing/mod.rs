//! The checks that every game's tests share. They need the `testing` feature.
//!
//! - [`play_at_random`] and [`check_journal`] run beside a game's rules.
//! - [`conformance!`](crate::conformance) runs its real binary, in pipes and on a terminal, and checks its
//!   pinned screens and the transcripts in its manual.
//! - [`together`] plays tables across machines, in memory and through real processes.
#![allow(clippy::missing_panics_doc, reason = "a failed check panics")]

mod audit;
mod bot;
mod career;
pub mod conformance;
mod fuzz;
mod program;
#[cfg(unix)]
mod pty;
mod subject;
mod talk;
pub mod together;

pub(crate) use audit::carried;
pub use audit::{Audit, check_secrecy, play_at_random};
pub use bot::{check_auto, check_example_bot};
pub use career::check_stored_careers;
pub use fuzz::check_journal;
pub use program::{Bot, Finished, Program};
#[cfg(unix)]
pub use pty::Pty;
pub use subject::Subject;
pub use talk::{check_quiet, check_talk, remarks};
