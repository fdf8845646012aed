//! `matgo ablate`: what one part of its judgement gains `hard`.

use anyhow::Result;
use parlor::{
    App, Game, Level, Opponents, Purpose, Rng, Samples, Seat, Seed, Step, Threads, tr, usage,
    within,
};
use rand::seq::SliceRandom;
use serde_json::json;

use super::RulesFlags;
use crate::{
    ai::{levels::normal, network::greedy},
    rules::{Matgo, Move, Phase, Round, Table, View},
};

/// The orders of the pile on which two moves are compared.
const PILES: u32 = 1000;

#[derive(clap::Args)]
pub struct Flags {
    /// What the other hard goes without: it always joins, or does not see the mission
    ///
    /// 비교할 hard에서 뺄 것: joining은 늘 치고, mission은 미션을 보지 않습니다
    part: Part,
    /// Deals to play, 1 to 1,000,000,000
    ///
    /// 판 수, 1~1,000,000,000
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = within(1..=1_000_000_000_u64))]
    games: u64,
    /// The same seed gives the same result (0 to 2^64-1)
    ///
    /// 시드가 같으면 결과도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N", default_value = "0")]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    rules: RulesFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Joining,
    Mission,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = flags.rules.options(flags.rules.players.unwrap_or(2))?;
    let has_part = match flags.part {
        Part::Joining => options.sitting_out > 0,
        Part::Mission => options.missions || options.mission.is_some(),
    };
    if !has_part {
        return Err(usage!(
            "joining에는 --players 4~6이, mission에는 --missions가 필요합니다",
            "joining needs --players 4 to 6, and mission needs --missions"
        )
        .into());
    }
    let (game, mut gains) = (Matgo::new(&options, options.seats())?, Samples::default());
    let gains_of =
        |deals: std::ops::Range<u64>| Vec::from_iter(deals.map(|deal| gain(&game, deal, flags)));
    let chunks = flags.threads.map_chunks(&console, flags.games, 16, gains_of)?;
    chunks.into_iter().flatten().for_each(|gain| gains.push(gain));
    let (mean, ci95) = (gains.mean(), gains.ci95());
    console.report(&json!({ "games": flags.games, "mean": mean, "ci95": ci95 }), |style| {
        tr!(
            style,
            "normal 사이에서 hard가 그 판단으로 더 따는 점수는 판당 {mean:+.2} ± {ci95:.2}점입니다.",
            "Among normal, it gains hard {mean:+.2} ± {ci95:.2} points a round."
        )
    })
}

/// What `hard` gains on one deal by the part. It plays among `normal`, from each seat in turn.
fn gain(start: &Matgo, deal: u64, Flags { part, seed, .. }: &Flags) -> f64 {
    let hard = Seat((deal % start.seating().roles.len() as u64) as u8);
    let (mut game, mut gain, mut has_dropped) = (start.clone(), 0.0, false);
    for step in 0.. {
        let rng = seed.rng(Purpose::Decision, deal, step);
        let choose = |level, view: &View| Matgo::choose(level, view, &mut rng.clone());
        let mut mv = match game.step() {
            Step::Over => break,
            Step::Chance => {
                game.resolve(&game.draw(&mut rng.clone()), &mut ()).expect("it was drawn");
                continue;
            }
            Step::Turn(seat) => {
                choose(if seat == hard { Level::Hard } else { Level::Normal }, &game.view(seat))
            }
        };
        let view = game.view(hard);
        let (is_asked, is_joining) =
            (game.step() == Step::Turn(hard), view.table.phase == Phase::Join);
        match part {
            // A drop makes nothing, so it gains what playing the hand would have lost.
            Part::Joining if is_asked && mv == Move::Drop => (mv, has_dropped) = (Move::Join, true),
            Part::Joining if !is_joining && !has_dropped => return 0.0,
            Part::Mission if is_asked && !is_joining => {
                let blind =
                    choose(Level::Hard, &View { table: without_mission(view.table), ..view });
                if blind != mv {
                    gain += advantage(&game, [mv, blind], &mut rng.clone());
                }
            }
            _ => {}
        }
        game.apply(mv, &mut ()).expect("the levels' moves are legal");
    }
    game.outcome().filter(|_| has_dropped).map_or(gain, |outcome| -outcome.net[hard] as f64)
}

fn without_mission(table: Table) -> Table {
    Table { mission: None, ..table }
}

/// How many more points the first of two moves makes, over many orders of the pile. Whole rounds
/// vary too much to show it. After the move, the network plays the seat, blind to the mission.
fn advantage(game: &Matgo, moves: [Move; 2], rng: &mut Rng) -> f64 {
    let (mut start, any_view) = (*game.laid_open(), game.view(Seat(0)));
    let me = start.table.to_move;
    let choose = |round @ &Round { table, .. }: &Round| match (table.to_move, round.hand()) {
        (seat, hand) if seat == me => greedy(&without_mission(table), hand),
        (seat, hand) => normal::choose(&View { seat, table, hand, ..any_view.clone() }),
    };
    let play_out = |mut round: Round, mv| {
        round.apply(mv, &mut ()).expect("the levels' moves are legal");
        round.play_out(choose).net()[me]
    };
    let difference = |_| {
        start.pile[..start.table.pile.into()].shuffle(rng);
        play_out(start, moves[0]) - play_out(start, moves[1])
    };
    (0..PILES).map(difference).sum::<i64>() as f64 / f64::from(PILES)
}
