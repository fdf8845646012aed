//! A file with a journal's promises, for what is not a game, such as a score sheet.

use std::path::Path;

use serde::Serialize;

use crate::{
    console::Console,
    journal::{Fault, Folder, OnDamage, Writer, line_of, read_lines, reader::label},
    text::Problem,
};

/// An append-only file of JSON Lines. Its first line is an object with a `version`.
/// The default one stores nothing.
#[derive(Default)]
pub struct Log(Writer);

impl Log {
    /// Starts a new file in the data folder of this name.
    pub fn create(
        folder: &'static str,
        header: &impl Serialize,
        console: &mut Console,
    ) -> Result<Self, Problem> {
        Ok(Self(Writer::create(Folder::of(folder), header, None)?).warn(console))
    }

    /// Gives `take` each line of the file `named`, or else of the latest, and goes on with that
    /// file if `saving`. A line that is refused is left out, with a warning.
    pub fn resume(
        folder: &'static str,
        named: Option<&Path>,
        saving: bool,
        console: &mut Console,
        take: &mut dyn FnMut(&[u8]) -> Result<(), Fault>,
    ) -> Result<Self, Problem> {
        let folder = Folder::of(folder);
        let path = folder.find_file(named, false, &|path| label(path).map(|_| true))?;
        let (writer, ()) = Writer::reopen(folder, &path, saving, |file, kept| {
            Ok(((), read_lines(file, OnDamage::Skip, kept, take)?))
        })?;
        Ok(Self(writer).warn(console))
    }

    /// Adds a line, and sees that it is on the disk.
    pub fn append(&mut self, entry: &impl Serialize, console: &mut Console) -> anyhow::Result<()> {
        self.0.write(&line_of(entry)?).and_then(|()| self.0.sync())?;
        *self = std::mem::take(self).warn(console);
        Ok(())
    }

    /// Whether what is appended is stored.
    pub fn is_saving(&self) -> bool {
        self.0.is_saving()
    }

    fn warn(mut self, console: &mut Console) -> Self {
        self.0.warnings().iter().for_each(|problem| console.warn_of(problem));
        self
    }
}
