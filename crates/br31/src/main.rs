//! br31: players count on from 1, and whoever says 31 loses.

mod ai;
mod commands;
mod rules;
#[cfg(test)]
mod together_tests;
mod ui;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor::{Example, Host, Join, Lang, Review, SharedCommand};

use commands::{VariantFlags, arena, play, solve};
use ui::presenter::Transcript;

/// Baskin Robbins 31: count on by one to three, and do not say 31
///
/// 베스킨라빈스 31: 숫자를 하나에서 셋까지 이어 부르다가 31을 부르면 집니다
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
    /// Open a table for friends on other machines
    ///
    /// 다른 컴퓨터의 친구와 함께할 자리를 엽니다
    Host(Host<play::Flags>),
    /// Sit down at a friend's table
    ///
    /// 친구가 연 자리에 들어갑니다
    Join(Join),
    #[command(flatten)]
    Shared(SharedCommand),
    /// Show where a game was thrown away
    ///
    /// 지난 게임에서 실수한 곳을 짚어 줍니다
    Review(Review),
    /// Say who wins with perfect play, and how
    ///
    /// 최선을 다하면 누가 어떻게 이기는지 알려 줍니다
    Solve(VariantFlags),
    /// Play computer levels and bots against each other
    ///
    /// 컴퓨터 난이도나 봇끼리 겨룹니다
    Arena(arena::Flags),
}

const EXAMPLES: &[Example] = &[
    Example::new("br31 --level hard", "빈틈없는 AI와 대결", "a perfect opponent"),
    Example::new("br31 --names Ann,Bob,Sam", "셋이 함께", "a party of three"),
    Example::new("br31 solve --no-repeat", "숨은 규칙의 필승법", "how to win the hidden rule"),
];

fn main() -> ExitCode {
    parlor::run(Lang::Ko, EXAMPLES, |cli: Cli, app| match cli.command {
        None => play::run(&cli.play, app),
        Some(Command::Host(host)) => host.run(app, play::run),
        Some(Command::Join(join)) => join.run(app, &|_| Box::new(Transcript { is_chosen: true })),
        Some(Command::Review(review)) => {
            review.run(app, &|_| Box::new(Transcript { is_chosen: false }))
        }
        Some(Command::Solve(flags)) => solve::run(&flags, app),
        Some(Command::Arena(flags)) => arena::run(&flags, app),
        Some(Command::Shared(command)) => command.run::<rules::Br31>(app),
    })
}
