//! Play: its flags, and the sitting that they open.

use std::{
    io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use anyhow::Result;

use crate::{
    commands::app::App,
    failure,
    game::{Level, Player, Seats, Seed},
    journal::{
        folder::Folder,
        format::Header,
        lines::{OnDamage, open},
        reader::read,
        record::Record,
        writer::Writer,
    },
    play::{
        bot::BotFlags,
        host::Host,
        sitting::{
            Sitting,
            asking::{nickname, nickname_limits},
            opening::remind_of,
        },
    },
    text::{Problem, Style, within},
    usage,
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
    pub(crate) resume: Option<Option<PathBuf>>,
    /// Point out each mistake at once
    ///
    /// 실수하면 바로 알려 줍니다
    #[arg(long)]
    coach: bool,
    /// Whether the journal is a score sheet, of which every line that can be read counts.
    #[arg(skip)]
    is_sheet: bool,
}

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct SeatFlags {
    /// Who plays, in order: a list of human, random, easy, normal, hard, bot
    ///
    /// 자리 순서: human, random, easy, normal, hard, bot을 쉼표로 나열
    #[arg(long, value_name = "LIST")]
    seats: Option<Seats>,
    /// The computer's level in the default game
    ///
    /// 기본 게임에서 컴퓨터의 난이도
    #[arg(long, conflicts_with = "seats")]
    level: Option<Level>,
    /// The names of the people, in order, as in Ann,Bob
    ///
    /// 사람들의 이름을 자리 순서대로 (예: 엄마,아빠)
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = read_name)]
    names: Vec<String>,
    #[command(flatten)]
    bots: BotFlags,
}

impl SeatFlags {
    /// The list of `--seats`, whose length must be `allowed`, or else a person against the
    /// computer at `--level` or at `usual`.
    pub fn seats(&self, usual: Level, allowed: RangeInclusive<usize>) -> Result<Seats, Problem> {
        self.seats_for(2, usual, allowed)
    }

    /// Like [`seats`](Self::seats), but with `players` in all unless `--seats` says otherwise.
    pub fn seats_for(
        &self,
        players: usize,
        usual: Level,
        allowed: RangeInclusive<usize>,
    ) -> Result<Seats, Problem> {
        let computers = (1..players).map(|_| Player::Computer(self.level.unwrap_or(usual)));
        let seats =
            self.seats.clone().unwrap_or(Seats::new([Player::Human].into_iter().chain(computers)));
        seats.require(allowed).map(|()| seats)
    }

    /// The level that `--level` named, if it was given.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Like [`play`], with the bots and the names that these flags give.
    pub fn play<G: Host>(
        &self,
        app: App,
        flags: &PlayFlags,
        options: G::Options,
        seats: Seats,
        screen: impl FnOnce(&mut Sitting<G>) -> Result<()>,
    ) -> Result<()> {
        let (people, given) = (seats.humans().count(), self.names.len());
        if flags.resume.is_none() && given > people {
            return Err(usage!(
                "--names: 사람은 {people}명인데 이름이 {given}개입니다",
                "--names has more names ({given}) than there are people ({people})"
            )
            .into());
        }
        let mut sitting = flags.open(app, options, seats, &self.bots)?;
        for (seat, name) in sitting.seats().clone().humans().zip(&self.names) {
            sitting.rename(seat, name)?;
        }
        sitting.run(screen)
    }

    /// Whether `--seats` was given.
    pub fn is_listed(&self) -> bool {
        self.seats.is_some()
    }
}

/// Plays a sitting: through `screen`, or through the line protocol under `--json`.
///
/// `options` and `seats` are for a new sitting. A resumed one has its own.
pub fn play<G: Host>(
    app: App,
    flags: &PlayFlags,
    options: G::Options,
    seats: Seats,
    screen: impl FnOnce(&mut Sitting<G>) -> Result<()>,
) -> Result<()> {
    flags.open(app, options, seats, &BotFlags::default())?.run(screen)
}

/// Whether the player has ever played this game. Ask before the sitting is opened.
pub fn has_record<G: Host>() -> bool {
    Folder::of(G::NAME).has_journals()
}

impl PlayFlags {
    /// The flags of a subcommand that has only `--resume [FILE]` of them.
    pub fn resuming(resume: Option<Option<PathBuf>>) -> Self {
        Self { seed: None, rounds: None, resume, coach: false, is_sheet: true }
    }

    fn open<G: Host>(
        &self,
        app: App,
        options: G::Options,
        seats: Seats,
        bots: &BotFlags,
    ) -> Result<Sitting<G>> {
        if self.coach && G::analyst().is_none() {
            return Err(usage!("이 게임에는 --coach가 없습니다", "this game has no --coach").into());
        }
        let mut sitting = match &self.resume {
            Some(file) => self.reopen(app, file.as_deref(), &options, bots)?,
            None => self.start(app, options, seats, bots)?,
        };
        sitting.is_coached = self.coach;
        Ok(sitting)
    }

    fn start<G: Host>(
        &self,
        app: App,
        options: G::Options,
        seats: Seats,
        bots: &BotFlags,
    ) -> Result<Sitting<G>> {
        let App { mut console, typed, lang, saving } = app;
        G::check_console(&options, &console)?;
        let lineup = bots.lineup(&seats)?;
        let header = Header {
            rounds: self.rounds,
            flags: typed,
            lang,
            ..Header::new::<G>(options, seats, self.seed)
        };
        let (record, folder) = (Record::new(header)?, Folder::of(G::NAME));
        if let Some(left) = saving.then(|| folder.unfinished()).flatten() {
            remind_of::<G>(&left, &mut console);
        }
        let journal = saving.then(|| Writer::create(folder, &record.header, None)).transpose()?;
        Ok(Sitting::new(console, record, journal.unwrap_or_default(), lineup))
    }

    fn reopen<G: Host>(
        &self,
        app: App,
        file: Option<&Path>,
        asked: &G::Options,
        bots: &BotFlags,
    ) -> Result<Sitting<G>> {
        let App { mut console, typed, lang, saving } = app;
        let (folder, game) = (Folder::of(G::NAME), G::NAME);
        let path = folder.find::<G>(file, !self.is_sheet, |header| {
            header.career.is_none() && G::resumes(&header.options, asked)
        })?;
        let on_damage = if self.is_sheet { OnDamage::Skip } else { OnDamage::Refuse };
        let (journal, record) = match saving {
            true => Writer::resume(folder, &path, None, |file, kept| {
                read::<G>(file, on_damage, kept, |_| {})
            })?,
            false => {
                let (record, losses) = read(open(&path)?, on_damage, &mut io::sink(), |_| {})
                    .map_err(|problem| problem.about(path.display()))?;
                losses.damage.into_iter().for_each(|it| console.warn_of(&it.about(path.display())));
                (Writer::default(), record)
            }
        };
        let header = &record.header;
        if let Some(lang) = lang.or(header.lang) {
            console.speak(lang);
        }
        if header.career.is_some() {
            let problem = failure!(
                "커리어의 기록입니다. 이어 하려면: {game} career",
                "this sitting is part of a career; to go on: {game} career"
            );
            return Err(problem.about(path.display()).into());
        }
        G::check_console(&header.options, &console)?;
        let is_repeat = |flag: &str| header.flags.iter().any(|old| old.eq_ignore_ascii_case(flag));
        if let Some(flag) =
            typed.iter().find(|flag| !flag.starts_with("--rounds=") && !is_repeat(flag))
        {
            return Err(usage!(
                "이어 하는 게임은 처음의 설정을 그대로 씁니다. --resume에서는 {flag} 옵션을 빼세요",
                "a resumed sitting keeps its own options: leave {flag} out of --resume"
            )
            .into());
        }
        let lineup = bots.lineup(&header.seats)?;
        let mut sitting = Sitting::new(console, record, journal, lineup);
        sitting.resume(self.rounds).map(|()| sitting)
    }
}

fn read_name(text: &str) -> Result<String, Problem> {
    nickname(text).ok_or_else(|| {
        Problem::usage(nickname_limits(Style::KOREAN), nickname_limits(Style::ENGLISH))
    })
}
