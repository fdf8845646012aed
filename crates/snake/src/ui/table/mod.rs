//! The board: among lines of text, on the whole screen, or in sentences.

pub mod picture;
pub mod screen;
pub mod speech;
mod tile;
