//! seotda: two Hwatu cards each, two rounds of betting, and the better hand takes the pot.

mod ai;
mod commands;
mod rules;
#[cfg(test)]
mod together_tests;
mod ui;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor::{Career, Client, Example, Host, Join, Lang, Learn, Review, SharedCommand};

use commands::{arena, judge, odds, play, solve};
use rules::Seotda;

/// Seotda: two Hwatu cards each, two rounds of betting, and the better hand wins
///
/// 섯다: 화투 두 장을 받고 두 번 베팅해서 족보가 높은 쪽이 이깁니다
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(flatten)]
    play: play::Flags,
    /// Hide the strength bar, which gives your hand's chance of winning
    ///
    /// 내 패의 승률 막대를 숨깁니다
    #[arg(long, global = true)]
    no_odds: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Learn the game by playing it, in ten minutes
    ///
    /// 직접 쳐 보면서 10분 만에 배웁니다
    Learn(Learn),
    /// Open a table for friends on other machines
    ///
    /// 다른 컴퓨터의 친구와 함께할 자리를 엽니다
    Host(Host<play::Flags>),
    /// Sit down at a friend's table
    ///
    /// 친구가 연 자리에 들어갑니다
    Join(Join),
    /// Climb from the family blanket to the back room, with a purse that lasts
    ///
    /// 밑천을 들고 안방 담요에서 타짜의 뒷방까지 올라갑니다
    Career(Career),
    /// See what your mistakes cost
    ///
    /// 실수로 얼마를 잃었는지 복기합니다
    Review(Review),
    /// Show the twenty cards, and the hands that have names
    ///
    /// 화투 스무 장과 이름 있는 족보를 보여 줍니다
    Cards,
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
    /// Play computer levels and bots against each other
    ///
    /// 컴퓨터 난이도나 봇끼리 겨룹니다
    Arena(arena::Flags),
    #[command(flatten)]
    Shared(SharedCommand),
}

const EXAMPLES: &[Example] = &[
    Example::new("seotda learn", "처음 배우기", "start from nothing"),
    Example::new("seotda --level hard", "균형 전략과 대결", "face the equilibrium"),
    Example::new(
        "seotda --players 3 --cards 3 --ttaeng",
        "셋이서 땡값 있는 3장 섯다",
        "three cards, pair bonus",
    ),
    Example::new("seotda judge \"3b 7a\" \"9 9\"", "누가 이길까", "who wins, and why"),
    Example::new("seotda odds ali --players 4", "알리의 승률", "how good a hand is"),
];

fn main() -> ExitCode {
    parlor::run(Lang::Ko, EXAMPLES, |cli: Cli, mut app| {
        let is_newcomer = parlor::is_newcomer::<Seotda>();
        let preferences = ui::presenter::Preferences { has_odds: !cli.no_odds, is_newcomer };
        let presenter = &|client: &Client<Seotda>| ui::presenter::new(client, preferences);
        match &cli.command {
            None => play::run(&cli.play, app, presenter),
            Some(Command::Learn(learn)) => learn.run(app, presenter),
            Some(Command::Host(host)) => {
                host.run(app, |flags, app| play::run(flags, app, presenter))
            }
            Some(Command::Join(join)) => join.run(app, presenter),
            Some(Command::Career(career)) => career.run(app, presenter),
            Some(Command::Review(review)) => review.run(app, presenter),
            Some(Command::Cards) => ui::help::show_cards(&mut app.console),
            Some(Command::Judge(flags)) => judge::run(flags, app),
            Some(Command::Odds(flags)) => odds::run(flags, app),
            Some(Command::Solve(flags)) => solve::run(flags, app),
            Some(Command::Arena(flags)) => arena::run(flags, app),
            Some(Command::Shared(command)) => command.run::<Seotda>(app),
        }
    })
}
