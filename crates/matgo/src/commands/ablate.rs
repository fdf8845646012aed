//! `matgo ablate`: what one part of its judgement gains `hard`.

use anyhow::Result;
use parlor::{
    App, Game, Level, Opponents, Purpose, Samples, Seat, Seed, Step, Threads, tr, usage, within,
};
use serde_json::json;

use super::RulesFlags;
use crate::rules::{Matgo, Move, Phase};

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

/// What `hard` gets from a deal with the part, less what it gets from the same deal without.
fn gain(start: &Matgo, deal: u64, Flags { part, seed, .. }: &Flags) -> f64 {
    let hard = Seat((deal % start.seating().roles.len() as u64) as u8);
    // Each step has a generator of its own, so that the two rounds differ as little as they can.
    let advance = |game: &mut Matgo, step: u64, lacks: Option<Part>| {
        let rng = &mut seed.rng(Purpose::Decision, deal, step);
        let Step::Turn(seat) = game.step() else { return game.resolve(&game.draw(rng), &mut ()) };
        let mut view = game.view(seat);
        view.table.mission.take_if(|_| seat == hard && lacks == Some(Part::Mission));
        let mv = match lacks {
            _ if seat != hard => Matgo::choose(Level::Normal, &view, rng),
            Some(Part::Joining) if view.table.phase == Phase::Join => Move::Join,
            _ => Matgo::choose(Level::Hard, &view, rng),
        };
        game.apply(mv, &mut ())
    };
    let [mut with, mut without] = [None, Some(*part)].map(|lacks| (start.clone(), lacks));
    for step in 0.. {
        for (game, lacks) in
            [&mut with, &mut without].into_iter().filter(|it| it.0.step() != Step::Over)
        {
            advance(game, step, *lacks).expect("the levels' moves are legal");
        }
        // Once the same three are in, the two would play alike.
        let is_alike = *part == Part::Joining && with.0.seating() == without.0.seating();
        match (with.0.outcome(), without.0.outcome()) {
            _ if is_alike && with.0.seating().vacancies() == 0 => break,
            (Some(with), Some(without)) => return (with.net[hard] - without.net[hard]) as f64,
            _ => {}
        }
    }
    0.0
}
