//! The command line, and the subcommands that a game gets for its traits.

pub(crate) mod app;
pub(crate) mod arena;
pub(crate) mod career;
pub(crate) mod cli;
pub(crate) mod learn;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod seats;
pub(crate) mod shared;
pub(crate) mod stats;
pub(crate) mod together;
