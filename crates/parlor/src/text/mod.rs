//! Words on the screen and from the keyboard: two languages, colour, columns and numbers.

mod answer;
mod ascii;
mod content;
mod error;
mod hangul;
mod layout;
mod lines;
mod numbers;
mod particle;
mod style;
mod values;

pub(crate) use answer::tidy;
pub use answer::{Answer, Word};
pub(crate) use ascii::escape_json;
pub use content::{Text, content};
pub use error::{Interrupted, Problem, Quit};
pub use layout::{Align, beside, columns, excerpt, flow, pad, width, wrap};
pub(crate) use layout::printable;
pub(crate) use lines::{LONGEST_ANSWER, Line, next_answer, read_bounded};
pub use numbers::{bar, grouped, percent, signed};
pub use particle::Particle;
pub use style::{Ink, Lang, Style, has_256_colors};
pub(crate) use style::{RESET, has_colors};
pub use values::{card_list, cards_from, decimal_within, within};
