//! What every command is given.

use crate::{console::Console, text::Lang};

/// A program that has read its command line.
pub struct App {
    /// Its input and output.
    pub console: Console,
    /// The flags that set up a sitting, each as `--name` or `--name=value`.
    pub(crate) typed: Vec<String>,
    /// The language, if `--lang` named it.
    pub(crate) lang: Option<Lang>,
    pub(crate) saving: bool,
}

impl App {
    /// Whether anything may be stored, as it may unless `--no-save` was given.
    pub fn is_saving(&self) -> bool {
        self.saving
    }
}
