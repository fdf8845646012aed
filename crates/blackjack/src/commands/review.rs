//! `blackjack review`.

use anyhow::Result;
use parlor::{App, Review, usage, within};

use super::counting::{CountFlag, RampFlags};
use crate::{
    ai::exact::Precision,
    rules::{Blackjack, CHIPS, Options, System},
    ui::{
        advice::analyst::{Analyst, Bets},
        presenter::{self, BEAT},
    },
};

/// In a longer review, what best play expects of each round is worked out roughly.
const MAX_EXACT_ROUNDS: u64 = 20;

#[derive(clap::Args)]
#[command(mut_arg("ramp", |ramp| ramp.requires("count").requires("bet")))]
pub struct Flags {
    #[command(flatten)]
    review: Review,
    #[command(flatten)]
    count: CountFlag,
    #[command(flatten)]
    ramp: RampFlags,
    /// The chips in one unit of --ramp, 1 to 1,000,000,000
    ///
    /// --ramp의 1단위에 해당하는 칩, 1~1,000,000,000
    #[arg(long, value_name = "UNIT", requires = "ramp", value_parser = within(CHIPS))]
    bet: Option<u64>,
}

pub fn run(flags: &Flags, app: App) -> Result<()> {
    let system = flags.count.count;
    let analyst = |options: &Options, rounds| {
        let ramp = flags.ramp.ramp(system.unwrap_or(System::HI_LO), options.rules().decks)?;
        if ramp.is_some() && options.casino.is_none() {
            return Err(usage!(
                "--ramp: 기본 게임에는 베팅이 없습니다. 카지노 게임을 복기할 때 쓰세요",
                "--ramp grades bets, and that sitting is of the plain game, which has none"
            ));
        }
        let bets = ramp.zip(flags.bet).map(|(ramp, unit)| Bets { ramp, unit });
        let precision = if rounds > MAX_EXACT_ROUNDS { Precision::Rough } else { Precision::Exact };
        Ok(Box::new(Analyst::Chosen { system, bets, precision }) as Box<_>)
    };
    flags.review.run_with::<Blackjack>(app, &|client| presenter::new(client, BEAT), Some(&analyst))
}
