//! The results of `edge` and `simulate`.

use std::time::Duration;

use parlor::{
    Ink, Seed, Style,
    text::{grouped, signed},
    tr,
};
use serde::Serialize;

use crate::{
    ai::{
        counting::{performance::Performance, ramp::Ramp},
        exact::Edge,
        simulator::ByCount,
    },
    rules::{Casino, Pool, Rules},
    ui::{
        names,
        output::{Output, join, only_if},
    },
};

/// Below this many rounds, the interval itself cannot be trusted.
const FEW_ROUNDS: u64 = 1000;

pub fn edge(rules: &Rules, unseen: &Pool, edge: Edge, style: Style) -> String {
    let (table, cards) = (names::table(rules, style), unseen.size());
    let figure = style.paint(Ink::Bold, format!("{:.4}%", 100.0 * edge.share));
    let (favour, caveat) = (favour(edge.share, style), names::caveat(edge.is_exact, style));
    tr!(
        style,
        "{table}\n하우스 엣지: {figure}{favour}\n남은 카드 {cards}장으로, 인슈어런스 없이 최선을 다할 때 다음 판의 값입니다.{caveat}",
        "{table}\nHouse edge: {figure}{favour}\nThat is for the next round from {cards} cards, with best play and no insurance.{caveat}"
    )
}

fn favour(edge: f64, style: Style) -> &'static str {
    if edge < 0.0 { style.pick(" (플레이어 유리)", " (in your favour)") } else { "" }
}

#[derive(Serialize)]
pub struct Simulation {
    rounds: u64,
    /// What the house won, as a percentage of the first bets.
    edge_percent: f64,
    /// The same from the player's side.
    gain_percent: f64,
    /// Half the width of their 95% interval.
    ci95: f64,
    /// This and the next two are per round, in chips.
    mean_bet: f64,
    mean_gain: f64,
    standard_deviation: f64,
    risk_of_ruin: f64,
    #[serde(flatten)]
    ramp: Option<Ramp>,
    seed: Seed,
    seconds: f64,
}

impl Simulation {
    /// A counter has a `ramp`.
    pub fn new(
        casino: &Casino,
        by_count: &ByCount,
        ramp: Option<Ramp>,
        seed: Seed,
        time: Duration,
    ) -> Self {
        let results = ramp.as_ref().map_or(by_count.all(), |ramp| by_count.with_ramp(ramp));
        let (units, unit) = (Performance::of(&results), casino.bet.unwrap_or(1) as f64);
        // A counter may have sat every round out.
        let has_bet = results.bets > 0;
        let percent = |figure| if has_bet { 100.0 * figure / results.mean_bet() } else { 0.0 };
        Self {
            rounds: results.rounds,
            edge_percent: 0.0 - percent(units.mean),
            gain_percent: percent(units.mean),
            ci95: percent(units.ci95),
            mean_bet: unit * results.mean_bet(),
            mean_gain: unit * units.mean,
            standard_deviation: unit * units.deviation,
            risk_of_ruin: if has_bet {
                units.risk_of_ruin(casino.chips as f64 / unit)
            } else {
                0.0
            },
            ramp,
            seed,
            seconds: time.as_secs_f64(),
        }
    }

    pub fn tell(&self, casino: &Casino, output: Output) -> String {
        let (&Self { seconds, seed: Seed(seed), .. }, style) = (self, output.style);
        let is_clear = self.rounds >= FEW_ROUNDS && self.edge_percent.abs() > self.ci95;
        let chips = |amount: f64| grouped(format_args!("{amount:.3}"));
        let gain = signed(format_args!("{:.2}", 100.0 * self.mean_gain));
        let (rounds, speed) = (grouped(self.rounds), self.rounds as f64 / seconds / 1e6);
        let deviation = chips(self.standard_deviation) + style.pick("", " a round");
        let played = style.pick(
            format!("{rounds}판, {seconds:.2}초 (초당 {:.0}만 판)", 100.0 * speed),
            format!("{rounds} in {seconds:.2} s ({speed:.1} million a second)"),
        );
        let rows = [
            self.headline(is_clear, output),
            (style.pick("평균 베팅", "Mean bet"), chips(self.mean_bet)),
            (style.pick("100판당 손익", "Gain in 100 rounds"), gain),
            (style.pick("한 판의 표준편차", "Standard deviation"), deviation),
            (style.pick("파산 확률", "Risk of ruin"), self.ruin(casino.chips, style)),
            (style.pick("판 수", "Rounds"), played),
            (style.pick("시드", "Seed"), seed.to_string()),
        ];
        let heading =
            format!("{}\n{}", names::table(&casino.rules, style), self.strategy(casino, style));
        let doubt = style.pick(
            "\n판 수가 적어 어느 쪽이 유리한지 알 수 없습니다. --rounds를 늘려 보세요.",
            "\nThese are too few rounds to tell who has the edge: try more --rounds.",
        );
        let doubt = only_if(!is_clear, doubt);
        format!("{}\n{}{}", output.prose(&heading), output.figures(&rows), output.prose(doubt))
    }

    /// The house's edge over a flat bettor, or a counter's gain.
    fn headline(&self, is_clear: bool, output: Output) -> (&'static str, String) {
        let style = output.style;
        let error = format!("{:.3}", self.ci95);
        let figure =
            |size: String| style.paint(Ink::Bold, output.give_or_take(&(size + "%"), &error));
        let interval = style.pick("(95% 신뢰구간)", "(95% interval)");
        if self.ramp.is_some() {
            let gain = figure(signed(format_args!("{:.3}", self.gain_percent)));
            let gain =
                tr!(style, "건 칩의 {gain} {interval}", "{gain} of the money bet {interval}");
            return (style.pick("내 수익률", "Your gain"), gain);
        }
        let edge = figure(format!("{:.3}", self.edge_percent));
        let favour = if is_clear { favour(self.edge_percent, style) } else { "" };
        (style.pick("하우스 엣지", "House edge"), format!("{edge} {interval}{favour}"))
    }

    fn strategy(&self, casino: &Casino, style: Style) -> String {
        let (unit, shuffle) = (casino.bet.unwrap_or(1), names::shuffle(casino, style));
        let Some(ramp) = &self.ramp else {
            let bet = grouped(unit);
            return tr!(
                style,
                "기본 전략, 베팅 {bet} 고정, {shuffle}",
                "Basic strategy, flat bets of {bet}, {shuffle}"
            );
        };
        let bets = join(ramp.units.iter().map(|&units| grouped(unit * u64::from(units))), ", ");
        let (name, count) =
            (names::system(casino.system(), style), names::count(casino.system(), style));
        let [first, second, third] = [0, 1, 2].map(|step| ramp.from + step);
        tr!(
            style,
            "{name} 카운팅, {shuffle}\n{count} {first} 이하, {second}, {third} 순으로 베팅 {bets}",
            "Counting with {name}, {shuffle}\nBets at a {count} of {first} or less, {second}, {third} and so on: {bets}"
        )
    }

    fn ruin(&self, chips: u64, style: Style) -> String {
        let (risk, lasting) = (100.0 * self.risk_of_ruin, chips as f64 / -self.mean_gain);
        let (chips, rounds) = (grouped(chips), grouped(lasting.round()));
        match self.mean_gain < 0.0 {
            true => tr!(
                style,
                "언젠가는 100% (칩 {chips}개로 평균 {rounds}판)",
                "100% in the end: {chips} chips last about {rounds} rounds"
            ),
            false => tr!(style, "칩 {chips}개로 {risk:.1}%", "{risk:.1}% with {chips} chips"),
        }
    }
}
