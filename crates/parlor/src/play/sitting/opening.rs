//! Opening a sitting, new or resumed, and leaving it.

use std::{
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::Result;

use super::Sitting;
use crate::{
    commands::app::App,
    console::Console,
    game::Seed,
    journal::{
        folder::Folder,
        format::{Entry, Header},
        reader::load,
        record::Record,
        writer::Writer,
    },
    play::host::Host,
    text::Ink,
    tr, usage,
};

impl<G: Host> Sitting<G> {
    /// Leaves this sitting for a new one with the same options and seats.
    pub fn start_over(&mut self) -> Result<()> {
        let old = &self.record.header;
        let seed = if old.practice { old.seed.sequel() } else { Seed::fresh() };
        self.record = Record::new(Header { seed, started: now(), ..old.clone() })?;
        (self.told, self.resumed, self.at_keyboard) = (0, false, None);
        // Once saving has failed it stays off, so that there is only one warning.
        self.saving &= self.journal.path().is_some();
        self.start_journal();
        Ok(())
    }

    pub(crate) fn new(console: Console, record: Record<G>, saving: bool) -> Self {
        let (journal, told) = (Writer::default(), record.round.events.len());
        Self { console, record, journal, told, resumed: false, saving, at_keyboard: None }
    }

    /// Returns the journal before this one, if that was left in mid-round.
    pub(crate) fn start_journal(&mut self) -> Option<std::path::PathBuf> {
        let folder = self.saving.then(|| Folder::of(G::NAME))?;
        self.journal = Writer::create(&folder, &self.record.header, &mut self.console);
        folder.note_opened(self.journal.path()?)
    }

    pub(crate) fn resume(mut app: App, file: Option<&Path>, rounds: Option<u64>) -> Result<Self> {
        let folder = Folder::of(G::NAME);
        let path = folder.find(file)?;
        let (journal, record) = match app.saving {
            true => Writer::resume(&path, &mut app.console)?,
            false => (Writer::default(), load(&path, drop)?),
        };
        if let Some(lang) = app.lang.or(record.header.lang) {
            app.console.speak(lang);
        }
        G::check_console(&record.header.options, &app.console)?;
        let is_repeat =
            |flag: &str| record.header.flags.iter().any(|old| old.eq_ignore_ascii_case(flag));
        let is_change = |flag: &&String| !flag.starts_with("--rounds=") && !is_repeat(flag);
        if let Some(flag) = app.typed.iter().find(is_change) {
            return Err(usage!(
                "이어 하는 게임은 처음의 설정을 그대로 씁니다. --resume에서는 {flag} 옵션을 빼세요",
                "a resumed sitting keeps its own options: leave {flag} out of --resume"
            )
            .into());
        }
        let mut sitting =
            Self { journal, resumed: true, ..Self::new(app.console, record, app.saving) };
        if let Some(path) = sitting.journal.path() {
            folder.note_opened(path);
        }
        sitting.settle()?;
        sitting.limit_rounds(rounds)?;
        if !sitting.console.is_json() {
            let (style, number) = (sitting.style(), sitting.round_number());
            let notice = match sitting.is_over() {
                true => tr!(
                    style,
                    "이어 하기: {number}번째 판이 끝난 뒤입니다.",
                    "Resuming at the end of round {number}."
                ),
                false => {
                    tr!(style, "이어 하기: {number}번째 판입니다.", "Resuming round {number}.")
                }
            };
            sitting.console.note(style.paint(Ink::Dim, notice))?;
        }
        Ok(sitting)
    }

    /// On resuming, `--rounds N` means N more, unless it only repeats a limit that still holds.
    fn limit_rounds(&mut self, rounds: Option<u64>) -> Result<()> {
        let finished = self.record.finished_rounds();
        self.record.limit = self.record.limit.filter(|&limit| limit > finished);
        match rounds {
            Some(more) if rounds != self.record.limit => self.enter(Entry::Rounds(finished + more)),
            _ => Ok(()),
        }
    }

    pub(crate) fn remind_of(&mut self, left: &Path) {
        let (game, path) = (G::NAME, left.display().to_string());
        let path = if path.contains(' ') { format!("\"{path}\"") } else { path };
        self.console.warn(&tr!(
            self.style(),
            "하다 만 판이 남아 있습니다. 돌아가려면:\n  {game} --resume {path}",
            "An earlier game was left in mid-round. To get back to it:\n  {game} --resume {path}"
        ));
    }

    pub(crate) fn say_how_to_resume(&mut self) -> Result<()> {
        if self.is_over() || !self.console.is_terminal() || self.journal.path().is_none() {
            return Ok(());
        }
        let game = G::NAME;
        self.say(tr!(
            self.style(),
            "저장했습니다. 이어 하려면: {game} --resume",
            "Saved. To go on: {game} --resume"
        ))
    }
}

pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
