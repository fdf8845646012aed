//! `arena`: computer levels against each other, on deals that every one of them gets to play.

use std::{
    ops::{Range, RangeInclusive},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use serde::Serialize;

use crate::{
    console::{Console, Threads},
    game::{Samples, Seat, Seats, Seed, Verdict},
    play::{BotFlags, Clock, Lineup, Opponents},
    text::{Align, Style, columns, grouped, within},
    tr, usage,
};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct Arena {
    /// The levels and bots that play, as in hard,normal or bot,hard
    ///
    /// 겨룰 난이도나 봇 (예: hard,normal 또는 bot,hard)
    #[arg(long, value_name = "LIST")]
    seats: Seats,
    /// Games to play, 1 to 1,000,000,000, rounded up to whole rotations
    ///
    /// 판 수, 1~1,000,000,000 (자리를 한 바퀴 돌도록 올림)
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = within(1..=1_000_000_000_u64))]
    games: u64,
    /// The same seed gives the same result (0 to 2^64-1)
    ///
    /// 시드가 같으면 결과도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    bots: BotFlags,
}

/// What an arena's mean results are counted in.
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    /// Its name, in the player's language.
    pub name: &'static str,
    /// The score that makes one of it.
    pub worth: f64,
}

/// How one entry of the list has done.
#[derive(Clone, Copy, Default)]
struct Standing {
    wins: u64,
    /// One sample a deal: its mean over the rotations.
    results: Samples,
    shares: Samples,
}

#[derive(Serialize)]
struct Report {
    seats: Seats,
    seed: Seed,
    games: u64,
    draws: u64,
    seconds: f64,
    wins: Vec<u64>,
    mean: Vec<f64>,
    ci95: Vec<f64>,
    /// Half the width of the interval of each entry's share of all games.
    wins_ci95: Vec<f64>,
    /// The time that `hard` or a bot took for a move. Other levels are too quick to time.
    mean_move_ms: Vec<Option<f64>>,
    worst_move_ms: Vec<Option<f64>>,
}

impl Arena {
    /// How many seats the list has.
    pub fn seat_count(&self) -> usize {
        self.seats.count()
    }

    /// Plays single rounds at a fresh table, and reports. The list's length must be `allowed`.
    pub fn run<G: Opponents>(
        &self,
        console: &mut Console,
        allowed: RangeInclusive<usize>,
        options: &G::Options,
        unit: Unit,
    ) -> Result<()> {
        self.seats.require(allowed)?;
        if self.seats.all().any(|seat| self.seats.is_person(seat)) {
            bail!(usage!(
                "--seats: arena에는 human을 쓸 수 없습니다. random, easy, normal, hard, bot 중에서 고르세요",
                "--seats: the arena has no human, only random, easy, normal, hard and bot"
            ));
        }
        self.bots.check(&self.seats)?;
        let contest = Contest::<G> {
            arena: self,
            seed: self.seed.unwrap_or_else(Seed::fresh),
            options,
            idle: Mutex::default(),
            has_failed: AtomicBool::new(false),
        };
        let entries = self.seats.count();
        let deals = self.games.div_ceil(entries as u64);
        let start = Instant::now();
        let chunk = (deals / 512).clamp(1, 1 << 14);
        let chunks = self.threads.map_chunks(console, deals, chunk, |deals| {
            contest.play(deals).inspect_err(|_| contest.has_failed.store(true, Relaxed))
        })?;
        let seconds = start.elapsed().as_secs_f64();

        let (mut standings, mut draws) = (vec![Standing::default(); entries], 0);
        for chunk in chunks {
            let (parts, drawn) = chunk?;
            for (standing, part) in standings.iter_mut().zip(parts) {
                standing.wins += part.wins;
                standing.results += part.results;
                standing.shares += part.shares;
            }
            draws += drawn;
        }
        let each = |figure: &dyn Fn(&Standing) -> f64| standings.iter().map(figure).collect();
        let mut clocks = vec![Clock::default(); entries];
        for lineup in contest.idle().iter() {
            clocks.iter_mut().zip(lineup.clocks()).for_each(|(clock, part)| clock.absorb(part));
        }
        let millis = |time: fn(&Clock) -> Duration| {
            let millis = |clock: &Clock| (clock.moves > 0).then(|| time(clock).as_secs_f64() * 1e3);
            clocks.iter().map(millis).collect()
        };
        let report = Report {
            seats: self.seats.clone(),
            seed: contest.seed,
            games: deals * entries as u64,
            draws,
            seconds,
            wins: standings.iter().map(|standing| standing.wins).collect(),
            mean: each(&|standing| standing.results.mean() / unit.worth),
            ci95: each(&|standing| standing.results.ci95() / unit.worth),
            wins_ci95: each(&|standing| standing.shares.ci95()),
            mean_move_ms: millis(|clock| clock.total.div_f64(clock.moves as f64)),
            worst_move_ms: millis(|clock| clock.slowest),
        };
        console.report(&report, |style| report.tell(unit, style))
    }
}

struct Contest<'a, G: Opponents> {
    arena: &'a Arena,
    seed: Seed,
    options: &'a G::Options,
    /// The lineups that no thread is using, so that a bot's process lasts for many rounds.
    idle: Mutex<Vec<Lineup<G>>>,
    /// It stops the other threads at their next deal.
    has_failed: AtomicBool,
}

impl<G: Opponents> Contest<'_, G> {
    fn play(&self, deals: Range<u64>) -> Result<(Vec<Standing>, u64)> {
        if self.has_failed.load(Relaxed) {
            return Ok(Default::default());
        }
        let idle = self.idle().pop();
        let mut lineup = idle.map_or_else(|| self.arena.bots.lineup(&self.arena.seats), Ok)?;
        let played = self.play_with(&mut lineup, deals)?;
        self.idle().push(lineup);
        Ok(played)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Lineup<G>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays each deal in every rotation. It returns the standings and the number of draws.
    fn play_with(&self, lineup: &mut Lineup<G>, deals: Range<u64>) -> Result<(Vec<Standing>, u64)> {
        let entries = self.arena.seats.count();
        let table = G::new(self.options, entries)?;
        let (mut standings, mut draws) = (vec![Standing::default(); entries], 0);
        let mut sums = vec![(0.0, 0_u32); entries];
        for deal in deals.take_while(|_| !self.has_failed.load(Relaxed)) {
            for rotation in 0..entries {
                let outcome =
                    lineup.play_round(&mut table.clone(), self.seed, deal, rotation as u64)?;
                lineup.rotate();
                let mut drawn = true;
                for seat in Seat::all(entries) {
                    let score = G::score(&outcome, seat);
                    let (value, wins) = &mut sums[(seat.index() + rotation) % entries];
                    *value += score.value;
                    *wins += u32::from(score.verdict == Verdict::Win);
                    drawn &= score.verdict == Verdict::Draw;
                }
                draws += u64::from(drawn);
            }
            for (standing, sum) in standings.iter_mut().zip(&mut sums) {
                let (value, wins) = std::mem::take(sum);
                standing.wins += u64::from(wins);
                standing.results.push(value / entries as f64);
                standing.shares.push(f64::from(wins) / entries as f64);
            }
        }
        Ok((standings, draws))
    }
}

impl Report {
    fn tell(&self, Unit { name: unit, .. }: Unit, style: Style) -> String {
        let mut rows = vec![[
            tr!(style, "난이도", "level"),
            tr!(style, "승", "wins"),
            tr!(style, "승률 (무승부 제외)", "of decided games"),
            tr!(style, "판당 {unit}", "{unit} a game"),
        ]];
        let mut notes = String::new();
        let decided = (self.games - self.draws).max(1) as f64;
        for seat in self.seats.all() {
            let (at, player) = (seat.index(), self.seats.player(seat));
            let share = 100.0 * self.wins[at] as f64 / decided;
            let margin = 100.0 * self.wins_ci95[at] * self.games as f64 / decided;
            rows.push([
                player.to_string(),
                grouped(self.wins[at]),
                format!("{share:.1}% ± {margin:.1}"),
                format!("{:+.3} ± {:.3}", self.mean[at], self.ci95[at]),
            ]);
            if let Some((mean, worst)) = self.mean_move_ms[at].zip(self.worst_move_ms[at]) {
                notes += &tr!(
                    style,
                    "\n{player}의 한 수는 평균 {mean:.2} ms, 최대 {worst:.1} ms.",
                    "\nA move by {player}: {mean:.2} ms on average, {worst:.1} ms at worst."
                );
            }
        }
        let table = columns(&rows, &[Align::Left, Align::Right]);
        let [games, draws] = [self.games, self.draws].map(grouped);
        let (seconds, seed) = (self.seconds, self.seed.0);
        let speed = grouped((self.games as f64 / seconds).round());
        tr!(
            style,
            "{table}\n\n{games}판 (무승부 {draws}), {seconds:.2}초, 초당 {speed}판.{notes}\n± 뒤는 95% 신뢰구간의 반폭입니다. 시드 {seed}.",
            "{table}\n\n{games} games ({draws} drawn) in {seconds:.2} s: {speed} a second.{notes}\nIntervals are 95%. Seed {seed}."
        )
    }
}
