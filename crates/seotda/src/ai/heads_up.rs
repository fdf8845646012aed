//! What a bet is worth with two seats: a best response at the real table to `hard`'s equilibrium.

use std::array;

use arrayvec::ArrayVec;
use cards::hwatu::Card;
use parlor::Seat;

use super::{
    equilibrium::Spot,
    equity::Class,
    range::Range,
    solver::{HOLDINGS, ISOMORPHISM, distinct_offers},
};
use crate::rules::{Bet, Betting, Cards, DECK, Hand, Street, View, bonus};

type ByHolding = [f64; HOLDINGS];
/// A value for each of our endings, summed over the rival's range.
type Values = ArrayVec<f64, DECK>;

/// The cards that we may hold on the second street.
struct Ending {
    /// How many of each of the rival's holdings are possible beside them.
    hands: ByHolding,
    /// For each two that we may keep, their class, and those hands counted 1 if we win and -1 if
    /// we lose.
    margins: ArrayVec<(Class, ByHolding), 3>,
}

pub struct BestResponse {
    seat: Seat,
    endings: Vec<Ending>,
    /// Under 땡값, the tenths that each of the rival's holdings is paid.
    rivals_tenths: Option<[usize; HOLDINGS]>,
}

/// A line of betting, as it is followed down.
#[derive(Clone)]
struct Line<'a> {
    betting: Betting,
    street: Street,
    /// Past the solution's end, the rival checks and calls.
    spot: Option<Spot<'a>>,
    range: Range,
}

impl Line<'_> {
    fn after(&self, bet: Bet) -> Self {
        let spot = self.spot.and_then(|spot| spot.after(&self.betting, bet));
        Self { betting: self.betting.after(bet), spot, ..self.clone() }
    }

    /// Each bet that the rival makes here with some hand, and the line after it.
    fn replies(&self) -> Vec<(Bet, Self)> {
        let Some(choices) = self.spot.and_then(|spot| spot.choices(&self.betting)) else {
            return vec![(self.betting.stay(), self.after(self.betting.stay()))];
        };
        let choices = Vec::from_iter(choices);
        let reply = |(bet, _): (Bet, _)| {
            let edges = Vec::from_iter(choices.iter().filter(|choice| choice.0 == bet));
            let mut line = (!edges.is_empty()).then(|| self.after(bet))?;
            line.range.narrow(self.street, |held| edges.iter().map(|edge| edge.1(held)).sum());
            (!line.range.is_empty()).then_some((bet, line))
        };
        self.betting.offers().filter_map(reply).collect()
    }
}

/// What comes of a bet.
pub struct Forecast {
    /// The chips that it can expect from the pot, less all that it goes on to pay.
    pub value: f64,
    /// The chance that the rival folds to it.
    pub fold_chance: f64,
}

impl BestResponse {
    pub fn new(view: &View) -> Self {
        let unseen = Vec::from_iter(view.unseen());
        let face_up = view.rivals().iter().find_map(|rival| view.public.shown[rival]);
        let classes: [Class; HOLDINGS] =
            array::from_fn(|at| Class::played(face_up, ISOMORPHISM.hands[at]));
        let ending = |last: Option<Card>| {
            let own = Cards::from_iter(view.hand.iter().copied().chain(last));
            let mut hands = [0.0; HOLDINGS];
            let possible =
                Hand::among(&unseen).filter(|hole| last.is_none_or(|it| !hole.0.contains(&it)));
            possible.for_each(|hole| hands[ISOMORPHISM.holding(hole)] += 1.0);
            let margin = |kept: Hand| {
                let own = Class::of(kept);
                (own, array::from_fn(|at| hands[at] * own.margin(classes[at])))
            };
            Ending { hands, margins: Hand::among(&own).map(margin).collect() }
        };
        let endings = match view.public.street {
            Street::First => unseen.iter().map(|&last| ending(Some(last))).collect(),
            Street::Second => vec![ending(None)],
        };
        let rivals_tenths = view.public.ttaeng.then(|| classes.map(Class::tenths));
        Self { seat: view.seat, endings, rivals_tenths }
    }

    pub fn forecast(&self, view: &View, spot: Spot, range: &Range, bet: Bet) -> Forecast {
        let (betting, street) = (view.public.betting, view.public.street);
        let line = Line { betting, street, spot: Some(spot), range: range.clone() }.after(bet);
        let weight = |line: &Line| self.met(&line.range).iter().sum::<f64>();
        let replies = if bet.is_raise() { line.replies() } else { Vec::new() };
        let folds = replies.iter().find(|reply| reply.0 == Bet::Die);
        Forecast {
            value: self.values(&line).iter().sum::<f64>() / weight(&line)
                + betting.paid(self.seat) as f64,
            fold_chance: folds.map_or(0.0, |reply| weight(&reply.1) / weight(&line)),
        }
    }

    /// Our net result for the round. A tie or a redeal is worth half the pot.
    fn values(&self, line: &Line) -> Values {
        let betting = &line.betting;
        let paid = betting.paid(self.seat) as f64;
        let scaled = |by: f64| self.met(&line.range).iter().map(|met| met * by).collect();
        match (betting.live().alone(), betting.turn(), line.street) {
            (Some(winner), ..) if winner == self.seat => scaled(betting.pot() as f64 - paid),
            (Some(_), ..) => scaled(-paid),
            (_, None, Street::First) => {
                let (betting, street) = (betting.opened(), Street::Second);
                self.values(&Line { betting, street, ..line.clone() })
            }
            (_, None, Street::Second) => self.showdown(line),
            (_, Some(seat), _) if seat == self.seat => self.best_bet(line),
            (_, Some(_), _) => {
                let replies = line.replies().into_iter().map(|(_, line)| self.values(&line));
                replies.fold(scaled(0.0), |sums, part| zip(&sums, &part, |a, b| a + b))
            }
        }
    }

    /// On the first street one bet must do for all endings. On the second, each has its own.
    fn best_bet(&self, line: &Line) -> Values {
        let options = distinct_offers(&line.betting, self.rivals_tenths.is_some())
            .map(|(bet, _)| self.values(&line.after(bet)));
        let better = |best: Values, other: Values| match line.street {
            Street::First if other.iter().sum::<f64>() > best.iter().sum() => other,
            Street::First => best,
            Street::Second => zip(&best, &other, f64::max),
        };
        options.reduce(better).unwrap_or_default()
    }

    fn showdown(&self, Line { betting, range, .. }: &Line) -> Values {
        let stake = betting.live().iter().map(|seat| betting.paid(seat)).min().unwrap_or(0);
        // A redeal's pot may hold the chips of seats that have left it.
        let pot = betting.pot_up_to(stake);
        let (half_pot, weights) = (pot as f64 / 2.0, range.by_holding());
        let owed_by = |seat, tenths| bonus(tenths, pot, betting.chips(seat)) as f64;
        let rival = betting.live().without(self.seat).alone().unwrap_or_default();
        let charges = self.rivals_tenths.map(|all| all.map(|tenths| owed_by(self.seat, tenths)));
        let kept = |(class, margins): &(Class, ByHolding)| {
            let bonuses = charges.map_or(0.0, |charges| {
                let taken = owed_by(rival, class.tenths());
                let rate = |at: usize| if margins[at] > 0.0 { taken } else { charges[at] };
                dot(margins, &array::from_fn(|at| weights[at] * rate(at)))
            });
            half_pot * dot(margins, &weights) + bonuses
        };
        let value = |ending: &Ending| {
            ending.margins.iter().map(kept).fold(f64::MIN, f64::max)
                + (half_pot - stake as f64) * dot(&ending.hands, &weights)
        };
        self.endings.iter().map(value).collect()
    }

    /// How much of `range` each ending can meet.
    fn met(&self, range: &Range) -> Values {
        let weights = range.by_holding();
        self.endings.iter().map(|ending| dot(&ending.hands, &weights)).collect()
    }
}

fn zip(a: &Values, b: &Values, join: impl Fn(f64, f64) -> f64) -> Values {
    a.iter().zip(b).map(|(&a, &b)| join(a, b)).collect()
}

/// Added up in four parts, which vector instructions can take.
fn dot(a: &ByHolding, b: &ByHolding) -> f64 {
    let mut parts = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        (0..4).for_each(|at| parts[at] += a[at] * b[at]);
    }
    parts.iter().sum()
}
