//! matgo: Go-Stop for two to six, played with Hwatu cards.

mod ai;
mod commands;
mod rules;
mod scorekeeper;
#[cfg(test)]
mod together_tests;
mod ui;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use parlor::{Career, Client, Example, Host, Join, Lang, Review, SharedCommand};

use commands::{ablate, arena, play, score, train};

/// Matgo: Go-Stop for two to six. Match cards by month, score enough, then go or stop
///
/// 맞고와 고스톱: 같은 달끼리 맞춰 먹고, 점수가 나면 고냐 스톱이냐를 정합니다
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
    /// Learn the game by playing it, in about ten minutes
    ///
    /// 직접 쳐 보면서 10분 만에 배웁니다
    Learn(parlor::Learn),
    /// Show the deck with its names, by month and by what scores
    ///
    /// 화투를 달별로, 그리고 점수가 나는 묶음별로 보여 줍니다
    Cards,
    /// Open a table for friends on other machines
    ///
    /// 다른 컴퓨터의 친구와 함께할 자리를 엽니다
    Host(Host<play::Flags>),
    /// Sit down at a friend's table
    ///
    /// 친구가 연 자리에 들어갑니다
    Join(Join),
    /// Climb from the family blanket to the tazza's back room
    ///
    /// 명절 담요에서 타짜의 뒷방까지 올라갑니다
    Career(Career),
    /// See what your mistakes cost
    ///
    /// 실수로 얼마나 잃었는지 복기합니다
    Review(Review),
    /// Score real cards: one round with --winner, or else a whole evening
    ///
    /// 실제 화투의 점수를 셉니다: --winner로 한 판만, 없으면 점수판
    Score(score::Flags),
    /// Play computer levels against each other
    ///
    /// 컴퓨터 난이도끼리 겨룹니다
    Arena(arena::Flags),
    #[command(flatten)]
    Shared(SharedCommand),
    /// Train the hard level's network in self-play (for developers)
    ///
    /// hard의 신경망을 자가 대국으로 학습시킵니다 (개발자용)
    Train(train::Flags),
    /// Measure what hard gains by a part of its judgement (for developers)
    ///
    /// hard가 판단 하나로 얼마를 더 따는지 잽니다 (개발자용)
    Ablate(ablate::Flags),
}

const EXAMPLES: &[Example] = &[
    Example::new("matgo --level hard", "가장 센 상대와 대결", "the strongest opponent"),
    Example::new("matgo --players 5 --missions", "다섯이 앉는 고스톱", "Go-Stop for five"),
    Example::new("matgo --seats human,human", "둘이서 한 키보드로", "two at one keyboard"),
    Example::new("matgo score --winner junk 12, godori", "점수 계산", "what a hand pays"),
];

fn main() -> ExitCode {
    parlor::run(Lang::Ko, EXAMPLES, |cli: Cli, app| {
        let presenter = &|client: &Client<_>| ui::presenter::new(client, cli.play.delay(), false);
        match cli.command {
            None => play::run(&cli.play, app),
            Some(Command::Learn(learn)) => learn.run(app, presenter),
            Some(Command::Host(host)) => host.run(app, play::run),
            Some(Command::Join(join)) => join.run(app, presenter),
            Some(Command::Cards) => commands::cards::run(app),
            Some(Command::Career(career)) => career.run(app, presenter),
            Some(Command::Review(review)) => review.run(app, presenter),
            Some(Command::Score(flags)) => score::run(flags, app),
            Some(Command::Arena(flags)) => arena::run(&flags, app),
            Some(Command::Train(flags)) => train::run(&flags, app),
            Some(Command::Ablate(flags)) => ablate::run(&flags, app),
            Some(Command::Shared(command)) => command.run::<rules::Matgo>(app),
        }
    })
}
