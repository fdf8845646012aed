//! The best answer to the question at the table, from the player's view alone.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex},
};

use super::exact::{Edge, NOISE, Position, Precision, Stock, Values, expectation, house_edge};
use crate::rules::{Asking, Deal, Doubling, Holding, Money, Move, Pool, Rules, Value, View};

/// The variance of a round, per chip bet, as `simulate` finds it at the default table.
const VARIANCE: f64 = 1.33;

/// What the answers to one question are worth.
pub enum Valuation {
    /// There is no `edge` for a round that could empty the shoe.
    Bet {
        chips: u64,
        edge: Option<Edge>,
    },
    /// The values are those of the whole round, per chip bet.
    Insurance {
        insure: f64,
        decline: f64,
    },
    Play(Holding, Values),
}

impl Valuation {
    pub fn new(view: &View) -> Self {
        match (&view.deal, view.asking) {
            (Some(deal), Some(Asking::Insurance)) => insurance(view, deal),
            (Some(deal), _) => {
                Self::Play(deal.holding(), position(view, deal, Money::ZERO).values())
            }
            (None, _) => bet(view),
        }
    }

    /// The moves from the best down, each with its value per chip bet. Of bets there is one.
    pub fn ranked(&self) -> Vec<(Move, f64)> {
        match *self {
            Self::Bet { chips, edge } => {
                vec![(Move::Bet(chips), -edge.map_or(0.0, |edge| edge.share))]
            }
            Self::Insurance { insure, decline } if insure > decline + NOISE => {
                vec![(Move::Insure, insure), (Move::Decline, decline)]
            }
            Self::Insurance { insure, decline } => {
                vec![(Move::Decline, decline), (Move::Insure, insure)]
            }
            Self::Play(_, ref values) => {
                values.ranked().into_iter().map(|(action, ev)| (Move::Play(action), ev)).collect()
            }
        }
    }
}

/// What best play gains in a round for each chip of `bet`, given the view before the deal.
pub fn round_expectation(view: &View, bet: u64, precision: Precision) -> f64 {
    /// A review asks about one shoe for the bet and for luck, and about a fresh one again and again.
    type Known = HashMap<(Rules, Pool, bool, Precision), f64>;
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);

    let (mut rules, spare_bets) = (view.rules, spare_bets(view.chips, bet).saturating_sub(1));
    if spare_bets == 0 {
        rules.double = Doubling::Never;
    }
    rules.max_hands = usize::from(rules.max_hands).min(spare_bets.saturating_add(1)) as u8;
    let stake = Money::from_chips(bet);
    let may_insure = view.chips.is_some_and(|chips| chips >= stake + stake.half());
    let (key, known) =
        ((rules, view.unseen, may_insure, precision), || KNOWN.lock().expect("no thread panics"));
    let cached = known().get(&key).copied();
    let stock = Stock { shoe: view.unseen, discards: view.discards };
    let gain = cached.unwrap_or_else(|| expectation(&rules, stock, may_insure, precision));
    *known().entry(key).or_insert(gain)
}

/// How many bets these chips pay for.
fn spare_bets(chips: Option<Money>, bet: u64) -> usize {
    chips.map_or(0, |chips| chips.whole_chips() / bet).try_into().unwrap_or(usize::MAX)
}

/// With the edge, the bet that makes the chips grow fastest (Kelly's); without it, the least.
fn bet(view: &View) -> Valuation {
    let edge = house_edge(&view.rules, view.unseen);
    let share = (-edge.map_or(0.0, |edge| edge.share) / VARIANCE).clamp(0.0, 1.0);
    let chips = ((view.largest_bet() as f64 * share) as u64).max(view.least_bet());
    Valuation::Bet { chips, edge }
}

fn insurance(view: &View, deal: &Deal) -> Valuation {
    let natural_chance = view.unseen.chance(Value::Ten);
    // The premium may leave too little for a double or a split, so the hand is valued both ways.
    let hand_after = |premium: Money| {
        let position = position(view, deal, premium);
        let at_the_peek = if position.hand.is_natural() { 0.0 } else { -1.0 };
        match view.rules.peek {
            true if natural_chance == 1.0 => at_the_peek,
            true => {
                natural_chance * at_the_peek + (1.0 - natural_chance) * position.values().best().1
            }
            false => position.values().best().1,
        }
    };
    let premium = Money::from_chips(view.bet.unwrap_or(0)).half();
    let side_bet = Rules::insurance_ev(natural_chance);
    let (insure, decline) = (hand_after(premium) + side_bet, hand_after(Money::ZERO));
    Valuation::Insurance { insure, decline }
}

/// The hand in play, once `spent` more chips are gone.
fn position(view: &View, deal: &Deal, spent: Money) -> Position {
    Position {
        rules: view.own_rules(),
        hand: deal.holding(),
        up: deal.up.into(),
        stock: Stock { shoe: view.unseen, discards: view.discards },
        hands: deal.hands.len(),
        waiting: deal.hands.len() - deal.index - 1,
        later: view.spots.iter().skip(view.seat.index() + 1).map(|spot| spot.hands.len()).sum(),
        spare_bets: spare_bets(view.chips.map(|chips| chips - spent), view.bet.unwrap_or(1)),
    }
}
