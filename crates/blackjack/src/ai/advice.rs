//! The best answer to the question at the table, from the player's view alone.

use super::{
    exact::{Edge, NOISE, Position, Stock, Values, house_edge},
    hilo,
};
use crate::rules::{Asking, Deal, Money, Move, Value, View};

/// The variance of a round, per chip bet, as `simulate` finds it at the default table.
const VARIANCE: f64 = 1.33;

pub enum Advice {
    /// There is no `edge` for a round that could empty the shoe.
    Bet {
        chips: u64,
        edge: Option<Edge>,
        running_count: i32,
    },
    /// The values are those of the whole round, per chip bet.
    Insurance {
        natural_chance: f64,
        insure: f64,
        decline: f64,
    },
    Play(Values),
}

impl Advice {
    pub fn new(view: &View) -> Self {
        match (&view.deal, view.asking) {
            (Some(deal), Some(Asking::Insurance)) => insurance(view, deal),
            (Some(deal), _) => Self::Play(position(view, deal, Money::ZERO).values()),
            (None, _) => bet(view),
        }
    }

    pub fn best(&self) -> Move {
        match self {
            Self::Bet { chips, .. } => Move::Bet(*chips),
            Self::Insurance { insure, decline, .. } if *insure > decline + NOISE => Move::Insure,
            Self::Insurance { .. } => Move::Decline,
            Self::Play(values) => Move::Play(values.best().0),
        }
    }
}

/// With the edge, the bet that makes the chips grow fastest (Kelly's); without it, the least.
fn bet(view: &View) -> Advice {
    let edge = house_edge(&view.rules, view.unseen);
    let share = (-edge.map_or(0.0, |edge| edge.share) / VARIANCE).clamp(0.0, 1.0);
    let chips = ((view.largest_bet() as f64 * share) as u64).max(1);
    Advice::Bet { chips, edge, running_count: hilo::running_count(&view.unseen) }
}

fn insurance(view: &View, deal: &Deal) -> Advice {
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
    let side_bet = natural_chance - 0.5 * (1.0 - natural_chance);
    let (insure, decline) = (hand_after(premium) + side_bet, hand_after(Money::ZERO));
    Advice::Insurance { natural_chance, insure, decline }
}

/// The hand in play, once `spent` more chips are gone.
fn position(view: &View, deal: &Deal, spent: Money) -> Position {
    let spare_bets =
        view.chips.zip(view.bet).map(|(chips, bet)| (chips - spent).whole_chips() / bet);
    Position {
        rules: view.rules,
        hand: deal.holding(),
        up: deal.up.into(),
        stock: Stock { shoe: view.unseen, discards: view.discards },
        hands: deal.hands.len(),
        waiting: deal.hands.len() - deal.index - 1,
        spare_bets: spare_bets.unwrap_or(0).try_into().unwrap_or(usize::MAX),
    }
}
