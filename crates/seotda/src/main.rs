//! seotda: two Hwatu cards each, two rounds of betting, and the better hand takes the pot.

mod ai;
mod commands;
mod rules;
mod ui;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor::{Example, Lang, SharedCommand};

use commands::{arena, judge, odds, play, solve};

/// Seotda: two Hwatu cards each, two rounds of betting, and the better hand wins
///
/// 섯다: 화투 두 장을 받고 두 번 베팅해서 족보가 높은 쪽이 이깁니다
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
    /// Name some hands, and say who wins and why
    ///
    /// 패의 족보와 누가 왜 이기는지 알려 줍니다
    Judge(judge::Flags),
    /// Give the exact chances of one or two cards
    ///
    /// 한 장이나 두 장의 정확한 승률을 구합니다
    Odds(odds::Flags),
    /// Solve the two-seat game and show its opening strategy
    ///
    /// 두 사람 게임의 균형 전략을 구해 첫 베팅을 보여 줍니다
    Solve(solve::Flags),
    /// Play computer levels against each other
    ///
    /// 컴퓨터 난이도끼리 겨룹니다
    Arena(arena::Flags),
    #[command(flatten)]
    Shared(SharedCommand),
}

const EXAMPLES: &[Example] = &[
    Example {
        command: "seotda --level hard", ko: "균형 전략과 대결", en: "face the equilibrium"
    },
    Example {
        command: "seotda --seats human,easy,normal,hard",
        ko: "넷이서 한 판",
        en: "a table of four",
    },
    Example {
        command: "seotda judge \"3b 7a\" \"9a 9r\"",
        ko: "누가 이길까",
        en: "who wins, and why",
    },
    Example {
        command: "seotda odds \"1b 2a\" --players 4",
        ko: "알리의 승률",
        en: "how good a hand is",
    },
];

fn main() -> ExitCode {
    parlor::run(Lang::Ko, EXAMPLES, |cli: Cli, app| match cli.command {
        None => play::run(&cli.play, app),
        Some(Command::Judge(flags)) => judge::run(&flags, app),
        Some(Command::Odds(flags)) => odds::run(&flags, app),
        Some(Command::Solve(flags)) => solve::run(&flags, app),
        Some(Command::Arena(flags)) => arena::run(&flags, app),
        Some(Command::Shared(command)) => command.run::<rules::Seotda>(app),
    })
}
