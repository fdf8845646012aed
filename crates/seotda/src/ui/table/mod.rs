//! The table as a picture.

pub mod frame;
pub mod layout;
mod story;

/// `lines`, with the long ones broken.
pub fn wrapped(lines: &[String], columns: usize) -> Vec<String> {
    parlor::text::wrap(&lines.join("\n"), columns).lines().map(String::from).collect()
}
