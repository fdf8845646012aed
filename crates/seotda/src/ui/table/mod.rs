//! The table as a picture.

pub mod frame;
pub mod layout;
mod story;
