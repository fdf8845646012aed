//! A sitting on disk: one append-only file of JSON Lines. REFERENCE.md describes the format.

mod career;
mod folder;
mod format;
mod lines;
mod lock;
mod log;
mod reader;
mod record;
mod reviews;
mod writer;

pub(crate) use self::{
    career::{CAREER_FORMAT, Progress, StageStart, State},
    folder::Folder,
    format::{Entry, Header, MAX_LINE, SittingId, VERSION, now},
    lines::{Losses, OnDamage, open, open_error, read_lines},
    lock::Lock,
    reader::{career_number, is_out_of_reach, load, read, read_header},
    record::{MAX_NAME_WIDTH, Record},
    reviews::{load_reviews, store_review},
    writer::{MAX_IN_MEMORY, Writer, line_of, unsaved_career},
};
pub use self::{
    folder::data_folder,
    lines::{Fault, from_json},
    log::Log,
    record::is_nickname,
};
