//! snake: eat, grow, and fill the board without running into anything.

mod ai;
mod commands;
mod rules;
mod ui;

use std::process::ExitCode;

use clap::{Arg, Parser, Subcommand};
use parlor::{Career, Example, Lang, SharedCommand};

use commands::{arena, auto, mazes, play};

/// Snake: eat, grow and fill the board, turn by turn or in real time, alone or in a duel
///
/// 스네이크. 먹이를 먹고 자라서 판을 채우세요. 한 칸씩이나 실시간으로, 혼자나 둘이 합니다
#[derive(Parser)]
#[command(version, mut_arg("coach", hidden), mut_arg("level", |flag| flag.long_help(DUEL)))]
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
    /// Play computer levels and bots against each other in duels
    ///
    /// 컴퓨터 난이도나 봇끼리 대결합니다
    #[command(mut_arg("maze", hidden))]
    Arena(arena::Flags),
    #[command(flatten)]
    Shared(SharedCommand),
}

const DUEL: &str = "A duel against the computer at this level\n\n이 난이도의 컴퓨터와 대결합니다";

const EXAMPLES: &[Example] = &[
    Example::new(
        "snake --live --size fit",
        "창 크기에 맞춰 실시간으로",
        "in real time, as large as the window",
    ),
    Example::new("snake --live --maze rooms", "미로에서 실시간으로", "in a maze"),
    Example::new("snake --live --level easy", "컴퓨터와 대결", "a duel with the computer"),
    Example::new(
        "snake --live --seats human,human",
        "한 키보드로 둘이 대결",
        "a duel at one keyboard",
    ),
    Example::new("snake career", "미로 열 개를 차례로 깨기", "clear ten mazes, one by one"),
    Example::new("snake auto", "자동 조종 구경하기", "watch the autopilot"),
];

/// For the shared flags that do not apply where they stand.
fn hidden(flag: Arg) -> Arg {
    flag.hide(true)
}

fn main() -> ExitCode {
    parlor::run(Lang::En, EXAMPLES, |cli: Cli, app| match cli.command {
        None => play::run(&cli.play, app),
        Some(Command::Career(flags)) => flags.run(app, &ui::presenter::new),
        Some(Command::Mazes(flags)) => mazes::run(&flags, app),
        Some(Command::Auto(flags)) => auto::run(&flags, app),
        Some(Command::Arena(flags)) => arena::run(&flags, app),
        Some(Command::Shared(command)) => command.run::<rules::Snake>(app),
    })
}
