//! Words on the screen and from the keyboard: two languages, colour, columns and numbers.

pub(crate) mod answer;
mod ascii;
pub(crate) mod content;
pub(crate) mod error;
mod hangul;
mod layout;
mod lines;
mod numbers;
mod particle;
pub(crate) mod style;
pub(crate) mod values;

pub(crate) use answer::{Answer, Word, tidy};
pub(crate) use ascii::escape_json;
pub(crate) use content::{Text, content};
pub(crate) use error::{Interrupted, Problem, Quit};
pub(crate) use layout::printable;
pub use layout::{Align, beside, columns, excerpt, flow, pad, width, wrap};
pub(crate) use lines::{Line, MAX_ANSWER, next_answer, read_bounded};
pub use numbers::{bar, grouped, percent, signed};
pub use particle::Particle;
pub use style::has_256_colors;
pub(crate) use style::{Ink, Lang, RESET, Style, has_colors};
pub(crate) use values::{decimal_within, within};
