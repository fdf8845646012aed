//! `blackjack drill`.

use std::time::Duration;

use anyhow::{Result, bail};
use parlor::{App, Game, Seed, Threads, usage, within};

use super::{counting::CountFlag, engine, table::TableFlags};
use crate::{
    drill::{BasicStrategy, Drill, IndexPlays, Memory, Part, Practice, RunningCounts, TrueCounts},
    rules::{Blackjack, Casino},
};

#[derive(clap::Args)]
pub struct Flags {
    /// Practise one part of the chart
    ///
    /// 전략표의 한 부분만 연습합니다
    #[arg(long, value_name = "PART", conflicts_with = "true_count")]
    only: Option<Part>,
    #[command(flatten)]
    count: CountFlag,
    /// Practise turning the running count into the true count
    ///
    /// 러닝 카운트를 트루 카운트로 바꾸는 연습을 합니다
    #[arg(long, conflicts_with = "indices")]
    true_count: bool,
    /// Practise the plays that change with the true count
    ///
    /// 트루 카운트에 따라 바뀌는 플레이(인덱스)를 연습합니다
    #[arg(long)]
    indices: bool,
    /// On a terminal, show cards for only MS milliseconds, 10 to 60,000
    ///
    /// 터미널에서 카드를 MS밀리초 동안만 보여 줍니다, 10~60,000
    #[arg(long, value_name = "MS", value_parser = within(10..=60_000_u64))]
    pace: Option<u64>,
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

pub fn run(flags: &Flags, mut app: App) -> Result<()> {
    let casino = Casino { count: flags.count.count, ..flags.table.casino()? };
    let seed = flags.seed.unwrap_or_else(Seed::fresh);
    let mut drill: Box<dyn Drill> = match *flags {
        Flags { true_count: true, .. } if !casino.system().is_balanced() => bail!(usage!(
            "--true-count: KO는 러닝 카운트를 그대로 쓰므로 트루 카운트가 없습니다",
            "--true-count: KO has none, since it goes by the running count"
        )),
        Flags { true_count: true, .. } => Box::new(TrueCounts(casino)),
        Flags { indices: true, only, .. } => match IndexPlays::new(&casino, only) {
            Some(drill) => Box::new(drill),
            None => bail!(usage!(
                "--only: 이 테이블에서는 그 부분에 인덱스가 없습니다",
                "--only: that part of the chart has no index at this table"
            )),
        },
        Flags { count: CountFlag { count: None }, only, .. } => {
            let basic = engine::strategy(&casino.rules, None, Threads::default(), &app.console)?;
            Box::new(BasicStrategy::new(&casino, basic.chart(0), only))
        }
        Flags { only: None, .. } => Box::new(RunningCounts::new(casino)),
        _ => bail!(usage!(
            "--only는 패를 고르는 옵션이라 --count와 함께 쓸 수 없습니다",
            "--only chooses hands, so it cannot be used with --count"
        )),
    };
    let folder = parlor::data_folder(Blackjack::NAME).filter(|_| app.saving);
    let memory = Memory::new(folder, seed);
    let (limit, pace) = (flags.rounds, flags.pace.map(Duration::from_millis));
    Practice { console: &mut app.console, memory, seed, limit, pace, casino }.run(&mut *drill)
}
