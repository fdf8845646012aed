//! What a move is worth where no equilibrium is known: expectimax over the rest of this betting
//! round, against the opponent model.

use std::mem;

use arrayvec::ArrayVec;
use parlor::Seat;

use super::{
    field::{Field, weighted_mean},
    model::Model,
};
use crate::rules::{Bet, Betting, DECK, Street, View};

/// On lines less likely than these, rivals are taken never to raise, and then never to fold.
const MIN_REACH_TO_RAISE: f64 = 0.02;
const MIN_REACH_TO_FOLD: f64 = 0.01;
/// In pots, what the second betting round adds for a sure winner, and how much it takes from a
/// hand in doubt, which must pay to see the showdown or give up its share. With them,
/// the mean price of a first move is what `hard` goes on to win among `normal`.
const IMPLIED_GAIN: f64 = 0.95;
const IMPLIED_LOSS: f64 = 0.8;

pub struct Lookahead {
    seat: Seat,
    street: Street,
    model: Model,
    pub field: Field,
}

impl Lookahead {
    pub fn new(view: &View, model: Model) -> Self {
        let field = Field::new(view, |rival| model.range(&view.public, rival));
        Self { seat: view.seat, street: view.public.street, model, field }
    }

    /// The chips that `bet` can expect from the pots, less all that it goes on to pay.
    pub fn value(&mut self, betting: &Betting, bet: Bet) -> f64 {
        self.search(&betting.after(bet), 1.0) + betting.paid(self.seat) as f64
    }

    /// The chance that every rival with chips folds to a raise.
    pub fn fold_chance(&self, betting: &Betting, bet: Bet) -> f64 {
        let (mut betting, mut chance) = (betting.after(bet), 1.0);
        while let Some(rival) = betting.turn() {
            let policy = self.model.policy(&betting, rival, self.street);
            chance *= self.field.given(rival, |percentile| policy.chance(Bet::Die, percentile)).0;
            betting = betting.after(Bet::Die);
        }
        chance
    }

    /// The seat's net result for the round, on a line that is taken with the chance `reach`.
    fn search(&mut self, betting: &Betting, reach: f64) -> f64 {
        let paid = betting.paid(self.seat) as f64;
        match betting.turn() {
            _ if !betting.live().contains(self.seat) => -paid,
            None => self.winnings(betting) - paid,
            Some(seat) if seat == self.seat => {
                let bets = [betting.stay()].into_iter().chain(betting.biggest_raise());
                bets.map(|bet| self.search(&betting.after(bet), reach)).fold(-paid, f64::max)
            }
            Some(_) if reach < MIN_REACH_TO_FOLD => {
                self.search(&betting.after(betting.stay()), reach)
            }
            Some(rival) => self.expect(rival, betting, reach),
        }
    }

    fn expect(&mut self, rival: Seat, betting: &Betting, reach: f64) -> f64 {
        let policy = self.model.policy(betting, rival, self.street);
        let policy = if reach < MIN_REACH_TO_RAISE { policy.without_raises() } else { policy };
        let mut value = 0.0;
        for bet in [Bet::Die, betting.stay()].into_iter().chain(betting.biggest_raise()) {
            let (chance, belief) = self.field.given(rival, |it| policy.chance(bet, it));
            if chance > 0.0 {
                let before = mem::replace(&mut self.field.beliefs[rival], belief);
                value += chance * self.search(&betting.after(bet), reach * chance);
                self.field.beliefs[rival] = before;
            }
        }
        value
    }

    /// What the seat takes from the pots once this betting round is over.
    fn winnings(&self, betting: &Betting) -> f64 {
        let hands = prospects(&self.field, betting, self.seat);
        if self.street == Street::Second {
            return hands.iter().map(|hand| hand.chips).fold(f64::MIN, f64::max);
        }
        let rivals = betting.live().without(self.seat);
        let deepest = rivals.iter().map(|rival| betting.chips(rival)).max().unwrap_or(0);
        let to_bet = betting.pot().min(betting.chips(self.seat)).min(deepest) as f64;
        weighted_mean(hands.iter().map(|&Prospect { weight, share, chips }| {
            let implied = share * (IMPLIED_GAIN * share * share - IMPLIED_LOSS * (1.0 - share));
            (weight, chips + implied * to_bet)
        }))
    }
}

/// What one of the hands that a seat may end with takes at a showdown.
#[derive(Clone, Copy)]
pub struct Prospect {
    weight: f64,
    /// Its share of the main pot.
    share: f64,
    /// From all the pots, and with any 땡값.
    pub chips: f64,
}

pub fn prospects(field: &Field, betting: &Betting, seat: Seat) -> ArrayVec<Prospect, DECK> {
    let mut hands = ArrayVec::new();
    for pot in betting.pots().iter().filter(|pot| pot.seats.contains(seat)) {
        for (at, (weight, chances)) in field.by_hand(pot.seats.without(seat)).enumerate() {
            if pot.number == 0 {
                let chips = field.bonus(betting, pot.chips, at, chances.win);
                hands.push(Prospect { weight, share: chances.share, chips });
            }
            hands[at].chips += pot.chips as f64 * chances.share;
        }
    }
    hands
}
