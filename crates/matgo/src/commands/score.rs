//! `matgo score`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use parlor::{App, Console, Problem, Seat, usage, within};

use super::ScoringFlags;
use crate::{
    rules::{CAPS, CARRIES, Claim, MAX_CALLS, Options, Players},
    scorekeeper::{evening, one_bill},
};

#[derive(Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    lists: Lists,
    /// The winner's goes, 0 to 10
    ///
    /// 이긴 쪽의 고 횟수, 0~10
    #[arg(long, value_name = "N", requires = "winner", default_value_t = 0, value_parser = within(0..=MAX_CALLS))]
    go: u8,
    /// The winner's shakes and three-card bombs, 0 to 10
    ///
    /// 이긴 쪽의 흔들기와 석 장 폭탄 횟수, 0~10
    #[arg(long, value_name = "N", requires = "winner", default_value_t = 0, value_parser = within(0..=MAX_CALLS))]
    shakes: u8,
    /// The loser had called go; with two losers, say which: 1 or 2
    ///
    /// 진 쪽이 고를 불렀습니다(고박). 진 사람이 둘이면 1이나 2로 고릅니다
    #[arg(long, value_name = "N", requires = "winner", value_parser = within(1..=2_u8))]
    gobak: Option<Option<u8>>,
    /// What earlier draws multiply by: 1, 2, 4 or 8
    ///
    /// 나가리로 넘어온 배수: 1, 2, 4, 8
    #[arg(long, value_name = "N", requires = "winner", default_value_t = 1, value_parser = carry)]
    carry: u8,
    /// The most points that one loser's bill can be, 1 to 1,000,000
    ///
    /// 한 사람이 낼 점수의 상한, 1~1,000,000
    #[arg(long, value_name = "N", conflicts_with = "resume", value_parser = within(CAPS))]
    cap: Option<u32>,
    /// Money for a point, 1 to 1,000,000
    ///
    /// 점당 금액, 1~1,000,000 (예: 100, 점백)
    #[arg(long, value_name = "N", value_parser = evening::stake)]
    stake: Option<u32>,
    /// The two to six people of an evening, as in Ann,Ben,Cho
    ///
    /// 같이 치는 사람 둘에서 여섯 명 (예: 엄마,아빠,민수)
    #[arg(long, value_name = "LIST", conflicts_with = "winner", num_args = 1.., action = clap::ArgAction::Set)]
    names: Vec<String>,
    /// Go on with the latest evening, or the one in FILE
    ///
    /// 마지막 점수판이나 FILE의 점수판을 이어 적습니다
    #[arg(long, value_name = "FILE", conflicts_with = "winner")]
    resume: Option<Option<PathBuf>>,
    #[command(flatten)]
    scoring: ScoringFlags,
}

/// The words of each `--winner` and `--loser`, which the derived parser would run together.
struct Lists {
    winner: Vec<String>,
    losers: Vec<String>,
}

#[derive(Args)]
#[group(skip)]
struct ListFlags {
    /// The winner's captures: cards, sets and counts, as in "junk 12, godori, 1b"
    ///
    /// 이긴 쪽이 먹은 패, 족보, 장수 (예: "삼광, 홍단, 피 12")
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    winner: Vec<String>,
    /// A loser's captures, or the words pibak and gwangbak; give it twice for a game of three
    ///
    /// 진 쪽이 먹은 패나 장수, 또는 피박과 광박. 셋이 쳤으면 두 번 씁니다
    #[arg(long, value_name = "CARDS", requires = "winner", num_args = 1..)]
    loser: Vec<String>,
}

impl Args for Lists {
    fn augment_args(command: Command) -> Command {
        ListFlags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        ListFlags::augment_args_for_update(command)
    }
}

impl FromArgMatches for Lists {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let lists = |flag| {
            let each = matches.get_occurrences::<String>(flag).into_iter().flatten();
            each.map(|words| Vec::from_iter(words.cloned()).join(" ")).collect()
        };
        Ok(Self { winner: lists("winner"), losers: lists("loser") })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|lists| *self = lists)
    }
}

fn carry(text: &str) -> Result<u8, Problem> {
    let number = within(0..=u8::MAX)(text).ok().filter(|number| CARRIES.contains(number));
    number.ok_or_else(|| usage!("1, 2, 4, 8 중 하나여야 합니다", "it must be 1, 2, 4 or 8"))
}

pub fn run(flags: Flags, mut app: App) -> Result<()> {
    if !flags.lists.winner.is_empty() {
        return score_round(&flags, &mut app.console);
    }
    let Flags { names, stake, cap, resume, scoring: ScoringFlags { stop_at, pibak }, .. } = flags;
    evening::run(&evening::Setup { names, stake, stop_at, pibak, cap, resume }, app)
}

fn score_round(flags: &Flags, console: &mut Console) -> Result<()> {
    let players = Players::try_from(1 + flags.lists.losers.len().max(1)).map_err(|_| {
        usage!("--loser는 두 번까지 쓸 수 있습니다", "--loser can be given at most twice")
    })?;
    let ScoringFlags { stop_at, pibak } = flags.scoring;
    let rules =
        Options { players, stop_at, pibak, cap: flags.cap, ..Options::default() }.house_rules();
    let gobak = match (flags.gobak, players) {
        (Some(None), Players::Three) => Err(usage!(
            "--gobak: 진 사람이 둘이면 누가 고를 불렀는지 1이나 2로 쓰세요",
            "--gobak: with two losers, say which one called go: 1 or 2"
        )),
        (Some(Some(2)), Players::Two) => Err(usage!(
            "--gobak 2에는 둘째 --loser가 필요합니다",
            "--gobak 2 needs a second --loser"
        )),
        (gobak, _) => Ok(gobak.map(|loser| Seat(loser.unwrap_or(1)))),
    };
    let &Flags { go: goes, shakes, carry, .. } = flags;
    let claim = Claim { goes, shakes, gobak: gobak?, carry, ..Claim::blank(rules) };
    let Lists { winner, losers } = &flags.lists;
    one_bill::report(claim, winner, losers, flags.stake, console)
}
