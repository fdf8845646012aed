//! The opponent model: how an unknown player is taken to bet, by the percentile of their cards.
//!
//! The figures were tuned on what `hard` wins from the other levels and the career's styles.

use arrayvec::ArrayVec;
use cards::hwatu::Card;
use parlor::Seat;

use super::{
    equity::{Class, start_percentile},
    odds,
    range::Range,
    solver::ISOMORPHISM,
};
use crate::rules::{Bet, Betting, Hand, MAX_SEATS, Public, Street};

/// The percentile at which they open the betting half the time, among three.
const OPEN_THRESHOLD: f64 = 0.6;
/// How much higher that is for each further seat, and for each earlier raise.
const OPEN_PER_SEAT: f64 = 0.05;
const OPEN_PER_RAISE: f64 = 0.18;
/// How often they raise with the worst cards, and with the best.
const BLUFF_RATE: f64 = 0.05;
const VALUE_BET_RATE: f64 = 0.95;
/// The percentile that a call demands for each unit of its pot odds, and for each raise.
const CALL_PER_POT_ODDS: f64 = 2.0;
const CALL_PER_RAISE: f64 = 0.05;
/// How often they call with the worst cards, before the last card and after it.
const EARLY_LOOSE_CALLS: f64 = 0.33;
const LATE_LOOSE_CALLS: f64 = 0.27;
/// The span of percentiles over which one bet gives way to the next.
const RAMP_WIDTH: f64 = 0.27;

/// A kind of player.
#[derive(Clone, Copy)]
pub struct Model {
    /// Added to every threshold.
    tightness: f64,
}

impl Model {
    pub const USUAL: Self = Self { tightness: 0.0 };
    /// A looser and a tighter player. What they change in a price is its error.
    pub const ALTERNATIVES: [Self; 2] = [Self { tightness: -0.06 }, Self { tightness: 0.06 }];

    /// How they play the turn that `betting` waits for.
    pub fn policy(self, betting: &Betting, seat: Seat, street: Street) -> Policy {
        let (raises, pot_odds) = (f64::from(betting.raises()), betting.pot_odds(seat));
        let further_seats = betting.live().count() as f64 - 3.0;
        let raise = OPEN_THRESHOLD + OPEN_PER_SEAT * further_seats + OPEN_PER_RAISE * raises;
        let call = CALL_PER_POT_ODDS * pot_odds + CALL_PER_RAISE * raises;
        Policy {
            raise_threshold: betting.biggest_raise().map(|_| raise + self.tightness),
            call_threshold: (pot_odds > 0.0).then_some(call + self.tightness),
            loose_calls: match street {
                Street::First => EARLY_LOOSE_CALLS,
                Street::Second => LATE_LOOSE_CALLS,
            },
        }
    }

    /// What `rival`'s bets say of their hole cards.
    pub fn range(self, public: &Public, rival: Seat) -> Range {
        let (mut range, outlook) = (Range::any(), Perspective::of(public, rival));
        for (before, record) in public.bets().filter(|(_, record)| record.seat == rival) {
            let policy = self.policy(&before, rival, record.street);
            let percentile = |at: usize| match record.street {
                Street::First => outlook.of_first(ISOMORPHISM.cards[at]),
                Street::Second => outlook.of_class(outlook.class(ISOMORPHISM.hands[at])),
            };
            range.narrow(record.street, |at| policy.chance(record.bet, percentile(at)));
        }
        range
    }
}

#[derive(Clone, Copy)]
pub struct Policy {
    /// The percentile at which they are halfway to raising, if they may raise.
    raise_threshold: Option<f64>,
    /// The same for calling, if that costs something.
    call_threshold: Option<f64>,
    loose_calls: f64,
}

impl Policy {
    /// The chance of `bet`. All raises count as one.
    pub fn chance(&self, bet: Bet, percentile: f64) -> f64 {
        let rise = |threshold: f64, low: f64, high: f64| {
            low + (high - low) * (0.5 + (percentile - threshold) / RAMP_WIDTH).clamp(0.0, 1.0)
        };
        let raises = self.raise_threshold.map_or(0.0, |at| rise(at, BLUFF_RATE, VALUE_BET_RATE));
        let stays = self.call_threshold.map_or(1.0, |at| rise(at, self.loose_calls, 1.0));
        match bet {
            Bet::Die => (1.0 - raises) * (1.0 - stays),
            Bet::Check | Bet::Call => (1.0 - raises) * stays,
            _ => raises,
        }
    }

    pub fn without_raises(self) -> Self {
        Self { raise_threshold: None, ..self }
    }
}

/// How hole cards look to a seat, beside its own face-up card and those of the others still in.
pub struct Perspective {
    own: Option<Card>,
    others: ArrayVec<Card, MAX_SEATS>,
}

impl Perspective {
    pub fn of(public: &Public, seat: Seat) -> Self {
        let others = public.live().without(seat).iter().filter_map(|other| public.shown[other]);
        Self { own: public.shown[seat], others: others.collect() }
    }

    pub fn class(&self, hole: Hand) -> Class {
        Class::played(self.own, hole)
    }

    /// The percentile of the seat's cards with `card` as its first hole card.
    pub fn of_first(&self, card: Card) -> f64 {
        match self.own {
            // A face stands for both cards of some months: this is the other one, and a pair.
            Some(own) if own == card => 1.0,
            Some(own) => start_percentile(Hand([own, card]), &self.others),
            None => odds::percentile(&[card]),
        }
    }

    pub fn of_class(&self, class: Class) -> f64 {
        class.percentile(&self.others)
    }
}
