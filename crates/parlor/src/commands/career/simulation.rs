//! `career --simulate`: how many rounds a level needs to climb the ladder.

use anyhow::Result;
use serde::Serialize;

use super::ladder::{Ladder, Place, Stage, lineup};
use crate::{
    console::{Console, Threads},
    game::{Level, Samples, Seat, Seed},
    journal::{Progress, State},
    text::{Align, Style, columns, grouped, percent},
    tr,
};

/// A career that takes more rounds than this is given up.
const MAX_ROUNDS: u64 = 5000;
/// A stage that takes no more rounds than this was cleared quickly.
const QUICK: u64 = 10;

#[derive(Serialize)]
struct Report {
    careers: u64,
    seed: Seed,
    /// For each stage, the careers that cleared it, and their rounds in all by then.
    cleared: Vec<u64>,
    mean_rounds: Vec<f64>,
    ci95: Vec<f64>,
    /// The share of careers that cleared the first stage within ten rounds.
    quick_starts: f64,
}

pub(super) fn run<G: Ladder>(
    console: &mut Console,
    stages: &[Stage<G>],
    level: Level,
    careers: u64,
    seed: Seed,
) -> Result<()> {
    let climbs = Threads::default()
        .map_chunks(console, careers, 1, |nth| climb(stages, level, seed, nth.start))?;
    let climbs = climbs.into_iter().collect::<Result<Vec<_>>>()?;
    let mut rounds = vec![Samples::default(); stages.len()];
    for climb in &climbs {
        rounds.iter_mut().zip(climb).for_each(|(samples, &rounds)| samples.push(rounds as f64));
    }
    let quick = climbs.iter().filter(|climb| climb.first().is_some_and(|&rounds| rounds <= QUICK));
    let report = Report {
        careers,
        seed,
        cleared: rounds.iter().map(Samples::count).collect(),
        mean_rounds: rounds.iter().map(Samples::mean).collect(),
        ci95: rounds.iter().map(Samples::ci95).collect(),
        quick_starts: quick.count() as f64 / careers as f64,
    };
    console.report(&report, |style| report.tell(stages, style))
}

/// The rounds played by the time that each stage was first cleared.
fn climb<G: Ladder>(stages: &[Stage<G>], level: Level, seed: Seed, nth: u64) -> Result<Vec<u64>> {
    let (mut place, mut rounds, mut cleared) = (Place::entering(stages, 0), 0, Vec::new());
    while let Some(stage) = stages.get(place.stage).filter(|_| rounds < MAX_ROUNDS) {
        let rivals = stage.rivals.iter().map(Some);
        let (mut lineup, seats) =
            (lineup(Some(Box::new(level)), &stage.seats(), rivals), stage.rivals.len() + 1);
        let mut game = G::new(&G::options(stage, place.purse.unwrap_or(0)), seats)?;
        let mut progress = Progress::new(&stage.start(place, 0));
        while rounds < MAX_ROUNDS {
            let outcome = lineup.play_round(&mut game, seed, nth * MAX_ROUNDS + rounds, 0)?;
            progress.add(&Vec::from_iter(Seat::all(seats).map(|seat| G::score(&outcome, seat))));
            rounds += 1;
            if progress.state != State::Playing {
                break;
            }
            game.next_round();
        }
        place = Place::after(&progress, stages);
        if place.stage > cleared.len() {
            cleared.push(rounds);
        }
    }
    Ok(cleared)
}

impl Report {
    fn tell<G: Ladder>(&self, stages: &[Stage<G>], style: Style) -> String {
        let heading = style
            .pick(["단계", "통과", "그때까지의 판 수"], ["stage", "cleared", "rounds by then"]);
        let rows = stages.iter().enumerate().map(|(at, stage)| {
            let rounds = format!("{:.1} ± {:.1}", self.mean_rounds[at], self.ci95[at]);
            [format!("{} {}", at + 1, stage.title.get(style)), grouped(self.cleared[at]), rounds]
        });
        let rows = Vec::from_iter([heading.map(String::from)].into_iter().chain(rows));
        let table = columns(&rows, &[Align::Left, Align::Right]);
        let (careers, most, seed) = (grouped(self.careers), grouped(MAX_ROUNDS), self.seed.0);
        let quick = percent(self.quick_starts, 0);
        tr!(
            style,
            "{table}\n\n커리어 {careers}번 (각 최대 {most}판), 시드 {seed}.\n첫 단계를 {QUICK}판 안에 통과한 비율은 {quick}입니다.",
            "{table}\n\n{careers} careers of up to {most} rounds. Seed {seed}.\nThe first stage fell within {QUICK} rounds in {quick}."
        )
    }
}
