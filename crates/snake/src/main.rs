//! snake: eat, grow, and fill the board without running into anything.

mod ai;
mod commands;
mod rules;
mod ui;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor::{Example, Lang, SharedCommand};

use commands::{auto, play};

/// Snake: eat, grow and fill the board, turn by turn or in real time
///
/// 스네이크: 먹이를 먹고 자라서 판을 가득 채우세요. 한 수씩, 또는 실시간으로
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
    /// Let the autopilot fill the board
    ///
    /// 자동 조종으로 판을 가득 채웁니다
    Auto(auto::Flags),
    #[command(flatten)]
    Shared(SharedCommand),
}

const EXAMPLES: &[Example] = &[
    Example {
        command: "snake --live --size 30x18",
        ko: "방향키로 실시간 플레이",
        en: "in real time, with the arrow keys",
    },
    Example {
        command: "snake --size 6 --wrap",
        ko: "벽이 없는 작은 판",
        en: "a small board with no walls",
    },
    Example { command: "snake auto", ko: "자동 조종 구경하기", en: "watch the autopilot" },
    Example {
        command: "snake auto --games 1000",
        ko: "자동 조종의 성적 재기",
        en: "measure the autopilot",
    },
];

fn main() -> ExitCode {
    parlor::run(Lang::En, EXAMPLES, |cli: Cli, app| match cli.command {
        None => play::run(&cli.play, app),
        Some(Command::Auto(flags)) => auto::run(&flags, app),
        Some(Command::Shared(command)) => command.run::<rules::Snake>(app),
    })
}
