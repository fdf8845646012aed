//! Play: its flags, and the sitting that they open.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::{
    authority::{Authority, LocalLink, resume_command},
    client::{Client, NewPresenter},
    commands::{
        app::{App, spelled},
        seats::SeatFlags,
        together,
    },
    console::Console,
    failure,
    game::{Game, Seats, Seed},
    journal::{Folder, Header, OnDamage, Record, Writer, read, read_header},
    play::{Kind, Playable},
    text::{Ink, within},
    tr, usage,
};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct PlayFlags {
    /// The same seed and answers give the same game (0 to 2^64-1)
    ///
    /// 시드와 입력이 같으면 게임도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Play N rounds and exit (1 to 1,000,000,000)
    ///
    /// N판만 하고 끝냅니다 (1~1,000,000,000)
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000_u64))]
    pub(crate) rounds: Option<u64>,
    /// Go on with the latest sitting, or the one in FILE
    ///
    /// 마지막 게임이나 FILE의 게임을 이어 합니다
    #[arg(long, value_name = "FILE")]
    pub resume: Option<Option<PathBuf>>,
    /// Point out each mistake at once
    ///
    /// 실수하면 바로 알려 줍니다
    #[arg(long)]
    pub(crate) coach: bool,
}

/// A new sitting, as a game's flags set it up. A resumed one has its own options and seats.
pub struct Setup<'a, G: Game> {
    /// Its options.
    pub options: G::Options,
    /// Who sits where.
    pub seats: Seats,
    /// The people's names, and the bots' commands.
    pub players: &'a SeatFlags,
}

impl PlayFlags {
    /// Plays a sitting: through the game's presenter, or on the line protocol under `--json`.
    pub fn run<G: Playable>(
        &self,
        mut app: App,
        setup: Setup<G>,
        presenter: NewPresenter<G>,
    ) -> Result<()> {
        if self.coach && G::ANALYST.is_none() {
            bail!(usage!("이 게임에는 --coach가 없습니다", "this game has no --coach"));
        }
        if app.is_check {
            return Ok(G::new(&setup.options, setup.seats.count()).map(drop)?);
        }
        if !app.remembered.rules.is_empty() {
            let (style, flags) = (app.console.style(), spelled(&app.remembered.rules));
            let line = tr!(
                style,
                "기억해 둔 옵션({flags})으로 합니다.",
                "Playing with your remembered {flags}."
            );
            app.console.note(style.paint(Ink::Dim, line))?;
        }
        if let Some(table) = app.table.take() {
            return together::host(self, &table, app, setup, presenter);
        }
        let names = &setup.players.names;
        let mut authority = match &self.resume {
            Some(file) => self.reopen(&mut app, file.as_deref(), &setup)?,
            None => self.start(&mut app, setup)?,
        };
        for (seat, name) in authority.record.header.seats.clone().humans().zip(names) {
            authority.rename(seat, name)?;
        }
        authority.name_newcomers(&app.remembered.names)?;
        let link = &mut LocalLink::new(&mut authority)?;
        let mut client = Client::connect(&mut app.console, link)?;
        client.is_coached = self.coach;
        client.run(presenter)
    }

    fn start<G: Playable>(&self, app: &mut App, setup: Setup<G>) -> Result<Authority<G>> {
        let Setup { options, seats, players } = setup;
        G::check_console(&options, &app.console)?;
        let (people, given) = (seats.humans().count(), players.names.len());
        if given > people {
            bail!(usage!(
                "--names: 사람은 {people}명인데 이름이 {given}개입니다",
                "--names has more names ({given}) than there are people ({people})"
            ));
        }
        if seats.guests().next().is_some() {
            let game = G::NAME;
            bail!(usage!(
                "guest 자리는 {game} host에만 있습니다",
                "a guest seat needs: {game} host"
            ));
        }
        let lineup = players.bots.lineup(&seats)?;
        let header = Header {
            rounds: self.rounds,
            flags: app.flags.clone(),
            lang: app.lang,
            ..Header::new::<G>(options, seats, self.seed)
        };
        let (record, folder) = (Record::new(header)?, Folder::of(G::NAME));
        if let Some(left) = app.saving.then(|| folder.unfinished()).flatten() {
            remind_of::<G>(&left, &mut app.console);
        }
        let journal =
            app.saving.then(|| Writer::create(folder, &record.header, None)).transpose()?;
        Ok(Authority::new(Kind::Ordinary, record, journal.unwrap_or_default(), lineup))
    }

    fn reopen<G: Playable>(
        &self,
        app: &mut App,
        file: Option<&Path>,
        setup: &Setup<G>,
    ) -> Result<Authority<G>> {
        let (folder, game, asked) = (Folder::of(G::NAME), G::NAME, G::subcommand(&setup.options));
        let path = folder.find::<G>(file, |header| {
            let is_alone = header.career.is_none() && header.seats.guests().next().is_none();
            is_alone && (asked.is_none() || asked == G::subcommand(&header.options))
        })?;
        let (journal, record) = Writer::reopen(folder, &path, app.saving, |file, kept| {
            read::<G>(file, OnDamage::Refuse, kept, |_| {})
        })?;
        let header = &record.header;
        if header.career.is_some() {
            let problem = failure!(
                "커리어의 기록입니다. 이어 하려면: {game} career",
                "this sitting is part of a career; to go on: {game} career"
            );
            bail!(problem.about(path.display()));
        }
        if header.seats.guests().next().is_some() {
            let problem = failure!(
                "여럿이 함께한 기록입니다. 이어 하려면: {game} host --resume 또는 {game} join",
                "this sitting was played with others; to go on: {game} host --resume, or {game} join"
            );
            bail!(problem.about(path.display()));
        }
        app.resume_with(&header.flags, header.lang)?;
        G::check_console(&header.options, &app.console)?;
        let lineup = setup.players.bots.lineup(&header.seats)?;
        let mut authority = Authority::new(Kind::Ordinary, record, journal, lineup);
        authority.resume(self.rounds).map(|()| authority)
    }
}

/// Says how to get back to a journal that was left in mid-round.
fn remind_of<G: Playable>(left: &Path, console: &mut Console) {
    let Some(header) = read_header::<G>(left) else { return };
    let path = left.display().to_string();
    let file = if path.contains(' ') { format!(" \"{path}\"") } else { format!(" {path}") };
    let how = resume_command::<G>(&header, &file);
    console.warn(&tr!(
        console.style(),
        "하다 만 판이 남아 있습니다. 돌아가려면:\n  {how}",
        "An earlier game was left in mid-round. To get back to it:\n  {how}"
    ));
}
