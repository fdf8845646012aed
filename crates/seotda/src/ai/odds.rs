//! Exact chances against hands that nothing is known about.

use std::{
    iter::Sum,
    sync::{LazyLock, OnceLock},
};

use arrayvec::ArrayVec;
use cards::hwatu::Card;
use parlor::Seat;
use serde::Serialize;

use crate::rules::{DECK, Finding, Hand, MAX_SEATS, Strength, judge, place};

pub const HANDS: usize = DECK * (DECK - 1) / 2;

/// How a showdown ends for one hand. A tie between others is a loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Odds {
    pub win: f64,
    pub tie: f64,
    #[serde(rename = "replay")]
    pub redeal: f64,
    pub lose: f64,
}

impl Odds {
    /// The chances of one or two cards at a table of `players`.
    pub fn of(cards: &[Card], players: usize) -> Self {
        static KNOWN: [[OnceLock<Odds>; HANDS]; MAX_SEATS] =
            [const { [const { OnceLock::new() }; HANDS] }; MAX_SEATS];
        let known = |hand: Hand| {
            let count = || fill(&[hand.strength()], &apart_from(hand, &BY_PRECEDENCE), players - 1);
            *KNOWN[players - 1][hand.index()].get_or_init(count)
        };
        if let [first, second] = *cards {
            return known(Hand([first, second])).normalised();
        }
        let seconds = Card::seotda().filter(|&second| second != cards[0]);
        seconds.map(|second| known(Hand([cards[0], second]))).sum::<Self>().normalised()
    }

    /// The certain result of the first hand at `table`.
    pub fn at(table: &[Strength]) -> Self {
        let ruling = judge(Seat::all(table.len()).zip(table.iter().copied()));
        let none = Self::default();
        match ruling.finding {
            _ if !ruling.seats.contains(Seat(0)) => Self { lose: 1.0, ..none },
            Finding::Win => Self { win: 1.0, ..none },
            Finding::Tie => Self { tie: 1.0, ..none },
            Finding::Redeal => Self { redeal: 1.0, ..none },
        }
    }

    /// The share of the pot that these chances are worth at a table of `players`.
    pub fn share(self, players: usize) -> f64 {
        self.win + self.tie / 2.0 + self.redeal / players as f64
    }

    pub fn normalised(self) -> Self {
        let total = self.win + self.tie + self.redeal + self.lose;
        self.map(|part| part / total)
    }

    pub fn times(self, count: f64) -> Self {
        self.map(|part| part * count)
    }

    fn map(self, each: impl Fn(f64) -> f64) -> Self {
        let [win, tie, redeal, lose] = [self.win, self.tie, self.redeal, self.lose].map(each);
        Self { win, tie, redeal, lose }
    }
}

/// How good one or two cards are, from 0 to 1: the share of all such cards that have worse odds.
pub fn percentile(cards: &[Card]) -> f64 {
    fn of_all<const N: usize>(all: impl Iterator<Item = [Card; N]>) -> Vec<f64> {
        percentiles(&Vec::from_iter(all.map(|cards| Odds::of(&cards, 2).share(2))))
    }
    static FIRSTS: LazyLock<Vec<f64>> = LazyLock::new(|| of_all(Card::seotda().map(|card| [card])));
    static BOTH: LazyLock<Vec<f64>> = LazyLock::new(|| of_all(Hand::all().map(|hand| hand.0)));
    match *cards {
        [first, second] => BOTH[Hand([first, second]).index()],
        _ => FIRSTS[place(cards[0])],
    }
}

/// For each of `values`, the share of them that are lower. An equal one counts half.
pub fn percentiles(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let halves =
        |own| sorted.partition_point(|it| it < own) + sorted.partition_point(|it| it <= own);
    values.iter().map(|own| halves(own) as f64 / (2 * values.len()) as f64).collect()
}

/// Every hand: those with a power first, and then the others from the best down.
static BY_PRECEDENCE: LazyLock<Vec<Hand>> = LazyLock::new(|| {
    let mut hands = Vec::from_iter(Hand::all());
    hands.sort_by_key(|hand| (hand.strength().power.is_some(), hand.strength()));
    hands.reverse();
    hands
});

/// In how many of the ways to seat `missing` more of `candidates` the first hand has each result.
/// Once a hand without a power is seated, no later one can change the result, so the rest need
/// only be counted.
fn fill(table: &[Strength], candidates: &[Hand], missing: usize) -> Odds {
    if missing == 0 {
        return Odds::at(table);
    }
    let with_next = |(at, &next): (usize, &Hand)| {
        let seated = table.iter().copied().chain([next.strength()]);
        let table = ArrayVec::<_, MAX_SEATS>::from_iter(seated);
        if missing == 1 {
            return Odds::at(&table);
        }
        let rest = apart_from(next, &candidates[at + 1..]);
        match next.strength().power {
            Some(_) => fill(&table, &rest, missing - 1),
            None => Odds::at(&table).times(ways(&rest, missing - 1) as f64),
        }
    };
    candidates.iter().enumerate().map(with_next).sum()
}

fn apart_from(taken: Hand, hands: &[Hand]) -> Vec<Hand> {
    hands.iter().copied().filter(|hand| !hand.overlaps(taken)).collect()
}

/// The ways to choose one, two or three of `hands` that share no card. These are the matchings of
/// a graph with a hand for each edge, counted by inclusion and exclusion.
fn ways(hands: &[Hand], count: usize) -> usize {
    let choose =
        |n: usize, k: usize| (0..k).fold(1, |ways, at| ways * n.saturating_sub(at) / (at + 1));
    let mut partners = [0_u32; DECK];
    for [a, b] in hands.iter().map(|hand| hand.0.map(place)) {
        (partners[a], partners[b]) = (partners[a] | 1 << b, partners[b] | 1 << a);
    }
    let degrees = partners.map(|cards| cards.count_ones() as usize);
    let stars = |size| degrees.iter().map(|&degree| choose(degree, size)).sum::<usize>();
    let (all, edges) = (choose(hands.len(), count), hands.iter().map(|hand| hand.0.map(place)));
    match count {
        1 => all,
        2 => all - stars(2),
        _ => {
            let paths: usize =
                edges.clone().map(|[a, b]| (degrees[a] - 1) * (degrees[b] - 1)).sum();
            let corners: u32 = edges.map(|[a, b]| (partners[a] & partners[b]).count_ones()).sum();
            all + paths + 2 * stars(3)
                - corners as usize / 3
                - hands.len().saturating_sub(2) * stars(2)
        }
    }
}

impl Sum for Odds {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, it| {
            let (win, tie) = (sum.win + it.win, sum.tie + it.tie);
            Self { win, tie, redeal: sum.redeal + it.redeal, lose: sum.lose + it.lose }
        })
    }
}
