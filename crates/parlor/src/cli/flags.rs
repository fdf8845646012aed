//! The flags and subcommands that a game flattens into its own, and readers for their values.

use std::{fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr};

use anyhow::Result;
use cards::{CardError, Deck, Pattern};
use serde_json::json;

use crate::{
    Answer, App, Host, Level, Problem, Seats, Seed, Style, answer::tidy, replay, stats,
    text::grouped, usage,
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

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Subcommand)]
#[non_exhaustive]
pub enum SharedCommand {
    /// Explain the game
    ///
    /// 규칙을 설명합니다
    Rules,
    /// Show a sitting again, with all that was hidden
    ///
    /// 지난 게임을 숨겨졌던 것까지 다시 봅니다
    Replay {
        /// A journal (default: the latest)
        ///
        /// 기록 파일 (기본: 마지막 게임)
        file: Option<PathBuf>,
    },
    /// Show your lifetime record
    ///
    /// 통산 전적을 봅니다
    Stats,
}

impl SharedCommand {
    /// Does it for the game `G`.
    pub fn run<G: Host>(&self, App { mut console, .. }: App) -> Result<()> {
        match self {
            Self::Rules if console.is_json() => {
                console.json(&json!({ "rules": G::rules(None, Style::ENGLISH) }))
            }
            Self::Rules => console.explain(G::rules(None, console.style())),
            Self::Replay { file } => replay::run::<G>(&mut console, file.as_deref()),
            Self::Stats => stats::run::<G>(&mut console),
        }
    }
}

/// A reader for a flag's whole number, which must lie in `range`.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Problem> + Clone
where
    T: TryFrom<u64> + PartialOrd + Display + Clone,
{
    move |text| {
        let number = Answer::new(text).number().and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (grouped(range.start()), grouped(range.end()));
            usage!(
                "{least}~{most} 사이의 정수여야 합니다",
                "it must be a whole number from {least} to {most}"
            )
        })
    }
}

/// A reader for a flag's decimal number, which must lie in `range`.
pub fn decimal_within(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, Problem> + Clone {
    move |text| {
        Answer::new(text).parse().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (range.start(), range.end());
            usage!(
                "{least}~{most} 사이의 수여야 합니다",
                "it must be a number from {least} to {most}"
            )
        })
    }
}

/// Reads cards, of which `pack` must hold as many as are named.
pub fn cards_from<C: FromStr<Err = CardError> + Pattern<C>>(
    pack: impl IntoIterator<Item = C>,
    text: &str,
) -> Result<Deck<C>, Problem> {
    let named = card_list(text)?;
    cards::pick(pack, &named)?;
    Ok(named)
}

/// A reader for an argument's cards, however they are typed.
pub fn card_list<C: FromStr<Err = CardError>>(text: &str) -> Result<Deck<C>, Problem> {
    Ok(tidy(text).parse()?)
}
