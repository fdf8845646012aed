//! The results of `edge` and `simulate`.

use std::time::Duration;

use parlor::{
    Ink, Seed, Style,
    text::{Align, columns, grouped, signed, wrap},
    tr,
};
use serde::Serialize;

use super::words;
use crate::{
    ai::{exact::Edge, hilo::Spread, simulator::Results},
    rules::{Casino, Pool, Rules},
};

/// The columns that a report's prose keeps within.
const WIDTH: usize = 79;
/// Below this many rounds, the interval itself cannot be trusted.
const FEW_ROUNDS: u64 = 1000;

pub fn edge(rules: &Rules, unseen: &Pool, edge: Edge, style: Style) -> String {
    let (table, cards) = (wrap(&words::table(rules, style), WIDTH), unseen.size());
    let figure = style.paint(Ink::Bold, format!("{:.4}%", 100.0 * edge.share));
    let (favour, caveat) = (favour(edge.share, style), words::caveat(edge.is_exact, style));
    tr!(
        style,
        "{table}\n하우스 엣지: {figure}{favour}\n남은 카드 {cards}장에서, 인슈어런스 없이 최선으로 플레이할 때의 다음 판입니다.{caveat}",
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
    /// Half the width of its 95% interval.
    ci95: f64,
    /// This and the next two are per round, in chips.
    mean_bet: f64,
    mean_gain: f64,
    standard_deviation: f64,
    risk_of_ruin: f64,
    seed: Seed,
    seconds: f64,
}

impl Simulation {
    pub fn new(casino: &Casino, results: &Results, seed: Seed, time: Duration) -> Self {
        let (gains, unit) = (results.gains(), casino.bet.unwrap_or(1) as f64);
        Self {
            rounds: results.rounds,
            edge_percent: 0.0 - 100.0 * gains.mean() / results.mean_bet(),
            ci95: 100.0 * gains.ci95() / results.mean_bet(),
            mean_bet: unit * results.mean_bet(),
            mean_gain: unit * gains.mean(),
            standard_deviation: unit * gains.deviation(),
            risk_of_ruin: results.risk_of_ruin(casino.chips as f64 / unit),
            seed,
            seconds: time.as_secs_f64(),
        }
    }

    pub fn tell(&self, casino: &Casino, spread: Option<Spread>, style: Style) -> String {
        let Self { edge_percent, ci95, seconds, seed: Seed(seed), .. } = *self;
        let edge = format!("{edge_percent:.3}% {} {ci95:.3}", style.symbol("±", "+/-"));
        let is_clear = self.rounds >= FEW_ROUNDS && edge_percent.abs() > ci95;
        let (edge, favour) =
            (style.paint(Ink::Bold, edge), if is_clear { favour(edge_percent, style) } else { "" });
        let chips = |amount: f64| grouped(format_args!("{amount:.3}"));
        let gain = signed(format_args!("{:.2}", 100.0 * self.mean_gain));
        let (rounds, speed) = (grouped(self.rounds), self.rounds as f64 / seconds / 1e6);
        let rows = [
            (
                style.pick("하우스 엣지", "House edge"),
                tr!(style, "{edge} (95% 신뢰구간){favour}", "{edge} (95% interval){favour}"),
            ),
            (style.pick("평균 베팅", "Mean bet"), chips(self.mean_bet)),
            (style.pick("100판당 손익", "Gain in 100 rounds"), gain),
            (
                style.pick("한 판의 표준편차", "Standard deviation"),
                chips(self.standard_deviation) + style.pick("", " a round"),
            ),
            (style.pick("파산 확률", "Risk of ruin"), self.ruin(casino.chips, style)),
            (
                style.pick("판 수", "Rounds"),
                tr!(
                    style,
                    "{rounds}판, {seconds:.2}초 (초당 {:.0}만 판)",
                    "{rounds} in {seconds:.2} s ({:.1} million a second)",
                    style.pick(100.0 * speed, speed)
                ),
            ),
            (style.pick("시드", "Seed"), seed.to_string()),
        ];
        let rows = rows.map(|(name, figure)| [format!("  {name}"), figure]);
        let heading =
            format!("{}\n{}", words::table(&casino.rules, style), strategy(casino, spread, style));
        let doubt = style.pick(
            "\n판 수가 적어 어느 쪽이 유리한지 알 수 없습니다. --rounds를 늘려 보세요.",
            "\nThese are too few rounds to tell who has the edge: try more --rounds.",
        );
        let doubt = if is_clear { "" } else { doubt };
        format!("{}\n{}{doubt}", wrap(&heading, WIDTH), columns(&rows, &[Align::Left]))
    }

    fn ruin(&self, chips: u64, style: Style) -> String {
        let (risk, lasting) = (100.0 * self.risk_of_ruin, chips as f64 / -self.mean_gain);
        let (chips, rounds) = (grouped(chips), grouped(lasting.round()));
        match self.mean_gain < 0.0 {
            true => tr!(
                style,
                "언젠가는 100%: 칩 {chips}개로 평균 {rounds}판을 버팁니다",
                "100% in the end: {chips} chips last about {rounds} rounds"
            ),
            false => tr!(style, "칩 {chips}개로 {risk:.1}%", "{risk:.1}% with {chips} chips"),
        }
    }
}

fn strategy(casino: &Casino, spread: Option<Spread>, style: Style) -> String {
    let (unit, cut, size) = (casino.bet.unwrap_or(1), casino.cut, casino.rules.shoe_size());
    let shuffle = match cut {
        0 => tr!(style, "매 판 셔플", "a shuffle every round"),
        _ => tr!(style, "{size}장 중 {cut}장을 쓰면 셔플", "a shuffle after {cut} of {size} cards"),
    };
    match spread
        .map(|Spread { least, most }| [least, most].map(|units| grouped(unit * u64::from(units))))
    {
        Some([least, most]) => {
            tr!(
                style,
                "Hi-Lo 카운팅, 베팅 {least}~{most}, {shuffle}",
                "Hi-Lo counting, bets of {least} to {most}, {shuffle}"
            )
        }
        None => tr!(
            style,
            "기본 전략, 베팅 {} 고정, {shuffle}",
            "Basic strategy, flat bets of {}, {shuffle}",
            grouped(unit)
        ),
    }
}
