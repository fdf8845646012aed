//! How an unknown player is taken to bet, by the `standing` of their cards.
//!
//! The figures were tuned on what `hard` wins from the levels and from the styles in the tests.

use parlor::Seat;

use crate::rules::{Betting, Move, Street};

/// The standing at which they open the betting half the time, among three.
const OPENS_FROM: f64 = 0.68;
/// How much more a raise demands for each further seat, and for each earlier raise.
const CROWD_RESPECT: f64 = 0.05;
const RAISE_RESPECT: f64 = 0.13;
/// How often they raise with the worst cards, and with the best.
const BLUFFS: f64 = 0.05;
const VALUE_BETS: f64 = 0.95;
/// The standing that a call demands for each unit of its price, and for each raise.
const PRICE_RESPECT: f64 = 2.0;
const CALL_RESPECT: f64 = 0.05;
/// The range of standings over which they change their mind.
const DOUBT: f64 = 0.27;

/// Their leanings at one turn.
pub struct Habit {
    /// The standing at which they are halfway to raising, if they may raise.
    raises_from: Option<f64>,
    /// The same for staying in, if that costs something.
    stays_from: Option<f64>,
    /// How often they call with the worst cards.
    stubbornness: f64,
}

impl Habit {
    pub fn at(betting: &Betting, seat: Seat, street: Street) -> Self {
        let may_raise = Move::ALL.iter().any(|&mv| mv.is_raise() && betting.cost(seat, mv).is_ok());
        let (raises, price) = (f64::from(betting.raises()), betting.price(seat));
        let crowd = betting.live().count() as f64 - 3.0;
        Self {
            raises_from: may_raise
                .then_some(OPENS_FROM + CROWD_RESPECT * crowd + RAISE_RESPECT * raises),
            stays_from: (price > 0.0).then_some(PRICE_RESPECT * price + CALL_RESPECT * raises),
            stubbornness: match street {
                Street::First => 0.53,
                Street::Second => 0.27,
            },
        }
    }

    /// The chance that they do not fold.
    pub fn stays(&self, standing: f64) -> f64 {
        self.stays_from.map_or(1.0, |from| ramp(standing - from, self.stubbornness, 1.0))
    }

    /// The chance of `mv`, which is no fold. All raises count as one move.
    pub fn makes(&self, mv: Move, standing: f64) -> f64 {
        let raises = self.raises_from.map_or(0.0, |from| ramp(standing - from, BLUFFS, VALUE_BETS));
        if mv.is_raise() { raises } else { self.stays(standing) * (1.0 - raises) }
    }
}

/// Goes from `low` to `high` as `excess` passes 0.
fn ramp(excess: f64, low: f64, high: f64) -> f64 {
    low + (high - low) * (0.5 + excess / DOUBT).clamp(0.0, 1.0)
}
