//! blackjack: the original game, a casino table, exact advice, a review, drills, and tools for counters.

mod ai;
#[cfg(test)]
mod cases;
mod commands;
mod drill;
mod rules;
mod ui;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor::{Example, Lang, SharedCommand};

use commands::{advise, chart, counts, edge, engine, plan, play, review, simulate};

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
    Casino(play::CasinoFlags),
    /// Practise the best moves, or counting cards
    ///
    /// 기본 전략이나 카드 카운팅을 연습합니다
    Drill(commands::drill::Flags),
    /// See what your mistakes cost
    ///
    /// 지난 게임의 실수와 그 손해를 되짚어 봅니다
    Review(review::Flags),
    /// Show the best move for every hand: the basic strategy chart
    ///
    /// 패마다 가장 좋은 수를 정리한 기본 전략표를 봅니다
    Chart(engine::ExactFlags),
    /// Give the exact value of each move for a hand
    ///
    /// 주어진 패에서 각 수의 정확한 기댓값을 계산합니다
    Advise(advise::Flags),
    /// Give the exact house edge of the next round
    ///
    /// 다음 판의 하우스 엣지를 정확히 계산합니다
    Edge(edge::Flags),
    /// Play the chart for millions of rounds, counting cards or not
    ///
    /// 기본 전략이나 카드 카운팅으로 수백만 판을 돌려 봅니다
    Simulate(simulate::Flags),
    /// Work out a card counter's bets, gain and risk for a bankroll
    ///
    /// 가진 칩에 맞는 카운팅 베팅과 수익, 파산 확률을 계산합니다
    Plan(plan::Flags),
    /// Compare the systems of counting cards
    ///
    /// 카운팅 방식들을 비교합니다
    Counts(engine::ExactFlags),
    #[command(flatten)]
    Shared(SharedCommand),
}

const EXAMPLES: &[Example] = &[
    Example::new("blackjack casino", "칩을 걸고 하기", "play for chips"),
    Example::new("blackjack casino --players 7", "꽉 찬 테이블에서 하기", "play at a full table"),
    Example::new("blackjack advise --hand 16 --up T", "16에서 받을까, 멈출까", "hit 16 or stay?"),
    Example::new("blackjack edge --decks 1 --payout 6:5", "6:5 배당의 손해", "what 6:5 costs"),
    Example::new(
        "blackjack plan --chips 10,000",
        "카운팅의 베팅과 수익",
        "what a counter bets and earns",
    ),
];

fn main() -> ExitCode {
    parlor::run(Lang::En, EXAMPLES, |cli: Cli, app| match cli.command {
        None => play::original(&cli.play, app),
        Some(Command::Casino(flags)) => play::casino(&flags, app),
        Some(Command::Advise(flags)) => advise::run(&flags, app),
        Some(Command::Edge(flags)) => edge::run(&flags, app),
        Some(Command::Chart(flags)) => chart::run(&flags, app),
        Some(Command::Simulate(flags)) => simulate::run(&flags, app),
        Some(Command::Plan(flags)) => plan::run(&flags, app),
        Some(Command::Counts(flags)) => counts::run(&flags, app),
        Some(Command::Drill(flags)) => commands::drill::run(&flags, app),
        Some(Command::Review(flags)) => review::run(&flags, app),
        Some(Command::Shared(command)) => command.run::<rules::Blackjack>(app),
    })
}
