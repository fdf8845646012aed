//! `snake auto`.

use std::time::Instant;

use anyhow::Result;
use parlor::{App, Game, Samples, Seed, Style, Threads, text::grouped, tr, within};
use serde::Serialize;

use super::board::BoardFlags;
use crate::{
    ai::autopilot::{Autopilot, Playout},
    rules::{Board, Options, Snake},
    ui::{names, table::screen, watch},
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
    mean_length: f64,
    shortest: usize,
    seconds: f64,
    seed: Seed,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = flags.board.options(Board::USUAL, screen::cells_in(console.size()))?;
    let seed = flags.seed.unwrap_or_else(Seed::fresh);
    let start = Snake::new(&options, 1)?;
    let autopilot = Autopilot::new(start.position());
    let playout = |round| Playout::new(&autopilot, &start, seed, round);
    if flags.games == 1 && console.is_terminal() {
        return watch::show(&mut console, playout(0));
    }
    let began = Instant::now();
    let chunk = CELLS_IN_A_CHUNK.div_ceil(options.board.area() as u64);
    let chunks = flags.threads.map_chunks(&console, flags.games, chunk, |rounds| {
        let (mut wins, mut shortest, [mut moves, mut lengths]) =
            (0, usize::MAX, [Samples::default(); 2]);
        for round in rounds {
            let end = playout(round).finish();
            wins += u64::from(end.is_won());
            shortest = shortest.min(end.snake().len());
            moves.push(end.moves as f64);
            lengths.push(end.snake().len() as f64);
        }
        (wins, shortest, moves, lengths)
    })?;
    let (wins, shortest, moves, lengths): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
        chunks.into_iter().collect();
    let moves: Samples = moves.into_iter().sum();
    let report = Report {
        games: moves.count(),
        wins: wins.into_iter().sum(),
        mean_moves: moves.mean(),
        ci95: moves.ci95(),
        mean_length: lengths.into_iter().sum::<Samples>().mean(),
        shortest: shortest.into_iter().min().unwrap_or_default(),
        seconds: began.elapsed().as_secs_f64(),
        seed,
    };
    console.report(&report, |style| tell(&report, &options, style))
}

fn tell(report: &Report, options: &Options, style: Style) -> String {
    let Report { mean_moves, ci95, mean_length, seconds, seed: Seed(seed), .. } = *report;
    let [games, wins] = [report.games, report.wins].map(grouped);
    let [mean_moves, ci95, mean_length] =
        [mean_moves, ci95, mean_length].map(|figure| grouped(format!("{figure:.1}")));
    let (within, shortest) = (style.symbol("±", "+/-"), grouped(report.shortest));
    let (moves, length) = match report.games {
        1 => (grouped(report.mean_moves), shortest),
        _ => (
            tr!(
                style,
                "평균 {mean_moves} {within} {ci95} (95% 구간)",
                "{mean_moves} {within} {ci95} on average (95% interval)"
            ),
            tr!(
                style,
                "평균 {mean_length}, 최소 {shortest}",
                "{mean_length} on average, {shortest} at worst"
            ),
        ),
    };
    let table = names::table_name(options, style);
    let won = match options.goal {
        Some(_) => style.pick("목표 달성", "Goal reached"),
        None => style.pick("가득 채운 판", "Boards filled"),
    };
    let lines = [
        Some(tr!(style, "자동 조종 ({table}, 시드 {seed})", "Autopilot on {table}, seed {seed}")),
        Some(tr!(style, "{won}: {games}판 중 {wins}판", "{won}: {wins} of {games}")),
        (report.wins < report.games).then(|| tr!(style, "길이: {length}", "Length: {length}")),
        Some(tr!(style, "이동 횟수: {moves}", "Moves: {moves}")),
        Some(tr!(style, "걸린 시간: {seconds:.2}초", "Time: {seconds:.2} s")),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
