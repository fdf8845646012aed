//! `blackjack drill`.

use anyhow::Result;
use parlor::{App, Seed, within};

use super::TableFlags;
use crate::ui::drill::{self, Counting, Moves};

#[derive(clap::Args)]
pub struct Flags {
    /// Practise the Hi-Lo running count, not the moves
    ///
    /// 기본 전략 대신 Hi-Lo 러닝 카운트를 연습합니다
    #[arg(long, value_name = "SYSTEM", value_parser = ["hi-lo"])]
    count: Option<Option<String>>,
    /// Ask N questions and exit (1 to 1,000,000,000)
    ///
    /// N문제만 풀고 끝냅니다 (1~1,000,000,000)
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000_u64))]
    rounds: Option<u64>,
    /// The same seed and answers give the same questions (0 to 2^64-1)
    ///
    /// 시드와 답이 같으면 문제도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    table: TableFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let (casino, seed) = (flags.table.casino()?, flags.seed.unwrap_or_else(Seed::fresh));
    match flags.count {
        Some(_) => drill::run(Counting::new(&casino), seed, flags.rounds, &mut console),
        None => drill::run(Moves::new(&casino), seed, flags.rounds, &mut console),
    }
}
