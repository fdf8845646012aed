//! snake: eat, grow, and fill the board without running into anything.

mod ai;
mod commands;
mod rules;
mod ui;

use std::process::ExitCode;

use clap::{Arg, Parser, Subcommand};
use parlor::{Career, Example, Lang, SharedCommand};

use commands::{auto, mazes, play};

/// Snake: eat, grow and fill the board, turn by turn or in real time
///
/// 스네이크: 먹이를 먹고 자라서 판을 가득 채우세요. 한 칸씩 또는 실시간으로 즐깁니다
#[derive(Parser)]
#[command(version, mut_arg("coach", hidden))]
struct Cli {
    #[command(flatten)]
    play: play::Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Clear ten mazes, one after another
    ///
    /// 미로 열 개를 차례로 깹니다
    #[command(mut_arg("simulate", hidden), mut_arg("games", hidden), mut_arg("seed", hidden))]
    Career(Career),
    /// Show the built-in mazes
    ///
    /// 기본 미로를 보여 줍니다
    Mazes(mazes::Flags),
    /// Let the autopilot fill the board
    ///
    /// 자동 조종으로 판을 가득 채웁니다
    Auto(auto::Flags),
    #[command(flatten)]
    Shared(SharedCommand),
}

const EXAMPLES: &[Example] = &[
    Example {
        command: "snake --live --size fit",
        ko: "창 크기에 맞춰 실시간으로",
        en: "in real time, as large as the window",
    },
    Example {
        command: "snake --live --maze rooms", ko: "미로에서 실시간으로", en: "in a maze"
    },
    Example {
        command: "snake career",
        ko: "미로 열 개를 차례로 깨기",
        en: "clear ten mazes, one by one",
    },
    Example { command: "snake auto", ko: "자동 조종 구경하기", en: "watch the autopilot" },
];

/// For the shared flags that are about opponents and graded moves, which snake does not have.
fn hidden(flag: Arg) -> Arg {
    flag.hide(true)
}

fn main() -> ExitCode {
    parlor::run(Lang::En, EXAMPLES, |cli: Cli, app| match cli.command {
        None => play::run(&cli.play, app),
        Some(Command::Career(flags)) => flags.run(app, &ui::presenter::new),
        Some(Command::Mazes(flags)) => mazes::run(&flags, app),
        Some(Command::Auto(flags)) => auto::run(&flags, app),
        Some(Command::Shared(command)) => command.run::<rules::Snake>(app),
    })
}
