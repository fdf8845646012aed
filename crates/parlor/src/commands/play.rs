//! Play: its flags, and the sitting that they open.

use std::{ops::RangeInclusive, path::PathBuf};

use anyhow::Result;

use crate::{
    commands::app::App,
    game::{Level, Seats, Seed},
    journal::{
        format::{Header, VERSION},
        record::Record,
    },
    play::{
        host::Host,
        protocol,
        sitting::{Sitting, opening::now},
    },
    text::{Problem, Quit, within},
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
}

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct SeatFlags {
    /// Who plays, in order: a list of human, random, easy, normal, hard
    ///
    /// 자리 순서: human, random, easy, normal, hard를 쉼표로 나열
    #[arg(long, value_name = "LIST")]
    seats: Option<Seats>,
    /// The computer's level in the default game
    ///
    /// 기본 게임에서 컴퓨터의 난이도
    #[arg(long, conflicts_with = "seats")]
    level: Option<Level>,
}

impl SeatFlags {
    /// The list of `--seats`, whose length must be `allowed`, or else a person against the
    /// computer at `--level` or at `usual`.
    pub fn seats(&self, usual: Level, allowed: RangeInclusive<usize>) -> Result<Seats, Problem> {
        let seats = self.seats.clone().unwrap_or(Seats::against(self.level.unwrap_or(usual)));
        seats.require(allowed).map(|()| seats)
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
    let mut sitting = match &flags.resume {
        Some(file) => Sitting::resume(app, file.as_deref(), flags.rounds)?,
        None => {
            G::check_console(&options, &app.console)?;
            let header = Header {
                version: VERSION,
                game: G::NAME.to_owned(),
                practice: flags.seed.is_some() || G::is_arranged(&options),
                options,
                seats,
                seed: flags.seed.unwrap_or_else(Seed::fresh),
                rounds: flags.rounds,
                flags: app.typed,
                lang: app.lang,
                started: now(),
            };
            let mut sitting = Sitting::new(app.console, Record::new(header)?, app.saving);
            if let Some(left) = sitting.start_journal() {
                sitting.remind_of(&left);
            }
            sitting
        }
    };
    if sitting.console().is_json() {
        return protocol::serve(&mut sitting);
    }
    let ended = screen(&mut sitting);
    if ended.as_ref().err().is_none_or(|error| error.is::<Quit>()) {
        sitting.say_how_to_resume()?;
    }
    ended
}
