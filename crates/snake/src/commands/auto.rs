//! `snake auto`.

use std::time::Instant;

use anyhow::Result;
use parlor::{App, Console, Illegal, Samples, Seed, Style, Threads, text::grouped, tr, within};
use serde::Serialize;

use super::BoardFlags;
use crate::{
    ai::{Autopilot, Flight},
    rules::{Options, Outcome},
    ui::{watch, words},
};

/// A thread takes games of about this many cells in all at a time.
const CELLS_IN_A_CHUNK: u64 = 1_000;

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    board: BoardFlags,
    /// Games to play, 1 to 10,000,000; on a terminal a single game is shown
    ///
    /// 판 수, 1~10,000,000. 터미널에서 한 판이면 그 과정을 보여 줍니다
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=10_000_000_u64))]
    games: u64,
    /// The same seed gives the same games (0 to 2^64-1)
    ///
    /// 시드가 같으면 게임도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    wins: u64,
    mean_moves: f64,
    ci95: f64,
    seconds: f64,
    seed: Seed,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = flags.board.options()?;
    let seed = flags.seed.unwrap_or_else(Seed::fresh);
    let autopilot = Autopilot::new(options.board);
    if flags.games == 1 && console.is_terminal() {
        return watch::show(&mut console, Flight::new(&autopilot, &options, seed, 0)?);
    }
    let report = measure(flags, &console, seed, |round| {
        Flight::new(&autopilot, &options, seed, round)?.finish()
    })?;
    console.report(&report, |style| tell(&report, &options, style))
}

fn measure(
    flags: &Flags,
    console: &Console,
    seed: Seed,
    play: impl Fn(u64) -> Result<Outcome, Illegal> + Sync,
) -> Result<Report> {
    let start = Instant::now();
    let chunk = CELLS_IN_A_CHUNK.div_ceil(flags.board.size.area() as u64);
    let chunks = flags.threads.map_chunks(console, flags.games, chunk, |rounds| {
        let (mut wins, mut moves) = (0, Samples::default());
        for round in rounds {
            let outcome = play(round)?;
            wins += u64::from(outcome.won);
            moves.push(outcome.moves as f64);
        }
        Ok((wins, moves))
    })?;
    let chunks = chunks.into_iter().collect::<Result<Vec<_>, Illegal>>()?;
    let moves: Samples = chunks.iter().map(|&(_, moves)| moves).sum();
    Ok(Report {
        games: moves.count(),
        wins: chunks.iter().map(|&(wins, _)| wins).sum(),
        mean_moves: moves.mean(),
        ci95: moves.ci95(),
        seconds: start.elapsed().as_secs_f64(),
        seed,
    })
}

fn tell(report: &Report, options: &Options, style: Style) -> String {
    let Report { mean_moves, ci95, seconds, seed: Seed(seed), .. } = *report;
    let [games, wins] = [report.games, report.wins].map(grouped);
    let moves = match report.games {
        1 => grouped(mean_moves),
        _ => {
            let mean = grouped(format!("{mean_moves:.1}"));
            let within = style.symbol("±", "+/-");
            tr!(
                style,
                "평균 {mean} {within} {ci95:.1} (95% 구간)",
                "{mean} {within} {ci95:.1} on average (95% interval)"
            )
        }
    };
    let table = words::table_name(options, style);
    tr!(
        style,
        "자동 조종: {table}, 시드 {seed}\n가득 채운 판: {games}판 중 {wins}판\n이동 횟수: {moves}\n걸린 시간: {seconds:.2}초",
        "Autopilot on {table}, seed {seed}\nBoards filled: {wins} of {games}\nMoves: {moves}\nTime: {seconds:.2} s"
    )
}
