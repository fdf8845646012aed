//! A sitting on disk: one append-only file of JSON Lines. The crate's README describes the format.

pub(crate) mod career;
pub(crate) mod folder;
pub(crate) mod format;
pub(crate) mod lines;
pub(crate) mod lock;
pub(crate) mod log;
pub(crate) mod reader;
pub(crate) mod record;
pub(crate) mod reviews;
pub(crate) mod writer;
