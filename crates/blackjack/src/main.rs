//! blackjack: the original game, a casino table, exact advice, a simulator and a trainer.

mod ai;
#[cfg(test)]
mod cases;
mod commands;
mod rules;
mod ui;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor::{Example, Lang, SharedCommand};

use commands::{advise, casino, chart, drill, edge, play, simulate};

/// Blackjack: get closer to 21 than the dealer, without going over
///
/// 블랙잭: 21을 넘지 않으면서 딜러보다 21에 가까우면 이깁니다
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(flatten)]
    play: play::Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play for chips, with doubles, splits and insurance
    ///
    /// 칩을 걸고 더블, 스플릿, 인슈어런스까지 합니다
    Casino(casino::Flags),
    /// Give the exact value of each move for a hand
    ///
    /// 주어진 패에서 각 수의 정확한 기댓값을 계산합니다
    Advise(advise::Flags),
    /// Give the exact house edge of the next round
    ///
    /// 다음 판의 하우스 엣지를 정확히 계산합니다
    Edge(edge::Flags),
    /// Work out the basic strategy chart for a table
    ///
    /// 테이블 규칙에 맞는 기본 전략표를 계산합니다
    Chart(chart::Flags),
    /// Play the chart for millions of rounds, counting cards or not
    ///
    /// 기본 전략이나 카드 카운팅으로 수백만 판을 돌려 봅니다
    Simulate(simulate::Flags),
    /// Practise the chart, or counting
    ///
    /// 기본 전략이나 카드 카운팅을 연습합니다
    Drill(drill::Flags),
    #[command(flatten)]
    Shared(SharedCommand),
}

const EXAMPLES: &[Example] = &[
    Example {
        command: "blackjack casino --bet 10", ko: "매 판 칩 10개로", en: "10 chips a round"
    },
    Example {
        command: "blackjack advise --hand T,6 --up T",
        ko: "16에서 받을까, 멈출까",
        en: "hit 16 or stay?",
    },
    Example {
        command: "blackjack edge --decks 1 --payout 6:5",
        ko: "6:5 배당의 손해",
        en: "what 6:5 costs",
    },
    Example {
        command: "blackjack simulate --count hi-lo",
        ko: "카운팅의 수익",
        en: "what counting earns",
    },
];

fn main() -> ExitCode {
    parlor::run(Lang::En, EXAMPLES, |cli: Cli, app| match cli.command {
        None => play::run(&cli.play, None, app),
        Some(Command::Casino(flags)) => casino::run(&flags, app),
        Some(Command::Advise(flags)) => advise::run(&flags, app),
        Some(Command::Edge(flags)) => edge::run(&flags, app),
        Some(Command::Chart(flags)) => chart::run(&flags, app),
        Some(Command::Simulate(flags)) => simulate::run(&flags, app),
        Some(Command::Drill(flags)) => drill::run(&flags, app),
        Some(Command::Shared(command)) => command.run::<rules::Blackjack>(app),
    })
}
