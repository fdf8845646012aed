//! Every legal move of a view, priced in chips. `hard`, hints and reviews all start from here.
//!
//! A price is what the seat can expect to take from the pots, less what it has yet to pay. Chips
//! that are in the pot already count as spent, so folding is always worth 0.

use parlor::{Rng, Seat};
use rand::RngExt;

use super::{
    equilibrium::{Abstraction, Mix, Spot},
    equity::equity,
    field::{Chances, Field, unread_chances},
    heads_up::{BestResponse, Forecast},
    lookahead::{Lookahead, prospects},
    model::Model,
    solver::{Solution, distinct_offers},
};
use crate::rules::{Bet, Betting, Hand, Move, Phase, Public, Variant, View};

/// The error of a three-card equilibrium's prices, as a share of the pot. See `THREE_CARD_TARGET`.
const THREE_CARD_ERROR: f64 = 0.02;

/// A bet that the equilibrium hardly ever makes with these cards, the way here included, may be left
/// from the solver's first guesses. It is not advised if it falls short by this share of the pot.
const MIN_REACH: f64 = 0.02;
const MAX_SHORTFALL: f64 = 0.02;

/// What a face-up card gains, in pots, for the square of the equity by which it misleads. It is
/// fitted to the solved two-seat games, and is good to about half of itself.
const DECEPTION: f64 = 2.5;
const DECEPTION_ERROR: f64 = 0.5;
/// For a smaller gain it is better to show either card at random, and stay unread.
const MIN_DECEPTION: f64 = 0.06;
/// What the leader nets from a three-card deal of two seats, as a share of the pot: the mean over
/// all face-up cards with deep stacks.
const THREE_CARD_LEADERS_SHARE: f64 = -0.053;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Priced {
    pub mv: Move,
    pub value: f64,
    /// How far its gap to the advised move may be off.
    pub error: f64,
    /// The chance that every rival folds to it.
    pub fold_chance: f64,
    /// The seat's chances at a showdown, against the hands that would have bet as the rivals have.
    /// A raise plays for the side pot, so its two chances leave out the rivals who are all in.
    pub chances: Chances,
}

impl Priced {
    fn new(mv: Move, value: f64, chances: Chances) -> Self {
        Self { mv, value, error: 0.0, fold_chance: 0.0, chances }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// From the best down.
    pub prices: Vec<Priced>,
    /// The equilibrium's bets, where there is one. All have the best price.
    pub mix: Option<Mix>,
}

impl Assessment {
    pub fn of(view: &View) -> Self {
        let solution = Abstraction::of(&view.public).map(Abstraction::solution);
        let solved = solution.as_deref().and_then(|solution| Self::solved(view, solution));
        solved.unwrap_or_else(|| Self { prices: modelled_with_errors(view), mix: None })
    }

    /// The same, led by the move that is drawn with `rng` where several are best.
    pub fn advised_first(view: &View, rng: &mut Rng) -> Self {
        let mut assessment = Self::of(view);
        let advised = match &assessment.mix {
            Some(mix) => draw(mix, rng).into(),
            None if view.public.phase == Phase::Show => best_move(view, rng),
            None => assessment.prices[0].mv,
        };
        assessment.prices.sort_by_key(|price| price.mv != advised);
        assessment.prices[0].error = 0.0;
        assessment
    }

    pub fn price(&self, mv: Move) -> Priced {
        *self.prices.iter().find(|it| it.mv == mv).unwrap_or(&self.prices[0])
    }

    fn solved(view: &View, solution: &Solution) -> Option<Self> {
        let (spot, range) = Spot::with_range(solution, view)?;
        let field = Field::new(view, |_| range.clone());
        let error = match view.public.variant {
            Variant::TwoCards => 0.0,
            Variant::ThreeCards => THREE_CARD_ERROR * view.public.pot() as f64,
        };
        let (mut prices, mix) = match view.public.phase {
            Phase::Bet => {
                let (mix, response) = (spot.mix(view)?, BestResponse::new(view));
                let mut prices = bets(view, [field.chances(view.rivals()); 2], |bet| {
                    response.forecast(view, spot, &range, bet)
                });
                let mix = sound_part(mix, &prices, spot.own_reach(view), view);
                mix.iter().for_each(|mix| level_mix(&mut prices, mix, &view.public.betting));
                (prices, mix)
            }
            _ => (keeps(view, &field), None),
        };
        prices.iter_mut().for_each(|it| it.error = error);
        Some(Self { prices, mix })
    }
}

/// `hard`'s move. It does only the sums that it needs.
pub fn best_move(view: &View, rng: &mut Rng) -> Move {
    let solution = Abstraction::of(&view.public).map(Abstraction::solution);
    let solved = solution.as_deref().and_then(|solution| match view.public.phase {
        Phase::Bet => Some(draw(&Spot::of(solution, &view.public)?.mix(view)?, rng).into()),
        _ => Some(Assessment::solved(view, solution)?.prices[0].mv),
    });
    solved.unwrap_or_else(|| match view.public.phase {
        Phase::Show => {
            // Both cards have the same chances, so those need not be worked out.
            let prices = shows(view, Chances::default());
            prices[usize::from(prices[0].value == prices[1].value && rng.random_bool(0.5))].mv
        }
        _ => modelled(view, Model::USUAL)[0].mv,
    })
}

/// What best play expects to net from a two-seat deal before its cards, beyond an even split.
pub fn deal_value(public: &Public, seat: Seat) -> f64 {
    let opening = &public.opening;
    let Some(abstraction) = Abstraction::of_two_cards(public) else { return 0.0 };
    let share = match public.variant {
        Variant::TwoCards => abstraction.leaders_share(),
        Variant::ThreeCards => THREE_CARD_LEADERS_SHARE,
    };
    let leads = opening.live().round_from(opening.leader()).next() == Some(seat);
    opening.pot() as f64 * if leads { share } else { -share }
}

pub fn draw(mix: &[(Bet, f64)], rng: &mut Rng) -> Bet {
    let mut left: f64 = rng.random();
    let runs_out = |(_, chance): &&(Bet, f64)| {
        left -= chance;
        left < 0.0
    };
    mix.iter().find(runs_out).or(mix.first()).map_or(Bet::Die, |&(bet, _)| bet)
}

fn modelled(view: &View, model: Model) -> Vec<Priced> {
    if view.public.phase == Phase::Show {
        return shows(view, unread_chances(view));
    }
    let (mut lookahead, betting) = (Lookahead::new(view, model), &view.public.betting);
    if view.public.phase == Phase::Keep {
        return keeps(view, &lookahead.field);
    }
    let chances = [view.rivals(), view.rivals_with_chips()].map(|it| lookahead.field.chances(it));
    bets(view, chances, |bet| Forecast {
        value: lookahead.value(betting, bet),
        fold_chance: if bet.is_raise() { lookahead.fold_chance(betting, bet) } else { 0.0 },
    })
}

/// A price's error is the most that its gap to the best moves under another opponent model.
fn modelled_with_errors(view: &View) -> Vec<Priced> {
    let mut prices = modelled(view, Model::USUAL);
    let best = prices[0];
    for others in Model::ALTERNATIVES.map(|model| modelled(view, model)) {
        let value = |mv| others.iter().find(|it| it.mv == mv).map_or(0.0, |it| it.value);
        for price in &mut prices {
            let moved = (value(best.mv) - value(price.mv)) - (best.value - price.value);
            price.error = price.error.max(moved.abs());
        }
    }
    prices
}

/// Bets of equal cost are one bet under two names, and are forecast once.
fn bets(
    view: &View,
    [chances, raising]: [Chances; 2],
    mut forecast: impl FnMut(Bet) -> Forecast,
) -> Vec<Priced> {
    let (betting, mut prices) = (&view.public.betting, Vec::new());
    for (bet, cost) in distinct_offers(betting, false) {
        let Forecast { value, fold_chance } = forecast(bet);
        // Without 땡값 a check costs nothing, and only rounding could put it below 0.
        let is_free = bet == Bet::Check && !view.public.ttaeng;
        let value = if is_free && value <= 0.0 { 0.0 } else { value };
        let chances = if bet.is_raise() { raising } else { chances };
        let is_twin = |&(twin, its): &(Bet, _)| its == cost && twin != bet && twin.is_raise();
        let names = [bet].into_iter().chain(betting.offers().filter(is_twin).map(|it| it.0));
        let price = |bet: Bet| Priced { fold_chance, ..Priced::new(bet.into(), value, chances) };
        prices.extend(names.map(price));
    }
    // A fold that costs as much as a check is left out above. Only 땡값 can make it the better.
    prices.retain(|it| it.mv != Bet::Die.into());
    prices.push(Priced::new(Bet::Die.into(), 0.0, chances));
    best_first(prices)
}

fn keeps(view: &View, field: &Field) -> Vec<Priced> {
    let values = prospects(field, &view.public.betting, view.seat);
    let mut hands =
        Vec::from_iter(Hand::among(&view.hand).zip(values).zip(field.by_hand(view.rivals())));
    hands.sort_by_key(|((hand, _), _)| std::cmp::Reverse(hand.strength()));
    let prices = hands.into_iter().map(|((hand, prospect), (_, chances))| {
        Priced::new(Move::Keep(hand), prospect.chips, chances)
    });
    best_first(prices.collect())
}

/// A face-up card is worth more the further it leads the rivals from what the hand is worth.
fn shows(view: &View, chances: Chances) -> Vec<Priced> {
    let (pot, own) = (view.public.pot() as f64, equity(&view.hand));
    let mut gains =
        [0, 1].map(|at| own - equity(&view.hand[at..=at])).map(|gap| DECEPTION * gap * gap);
    let gap = (gains[0] - gains[1]).abs();
    if gap < MIN_DECEPTION {
        gains = [0.0; 2];
    }
    let price = |(mv, gain): (Move, f64)| {
        let (value, error) = ((chances.share + gain) * pot, DECEPTION_ERROR * gap * pot);
        Priced { error, ..Priced::new(mv, value, chances) }
    };
    best_first(view.legal().into_iter().zip(gains).map(price).collect())
}

/// `mix` without the solver's leftovers, if anything else is in it.
fn sound_part(mut mix: Mix, prices: &[Priced], reach: f64, view: &View) -> Option<Mix> {
    let least = prices[0].value - MAX_SHORTFALL * view.public.pot() as f64;
    let is_good = |bet: Bet| prices.iter().any(|it| it.mv == bet.into() && it.value >= least);
    mix.retain(|&mut (bet, often)| reach * often >= MIN_REACH || is_good(bet));
    let total: f64 = mix.iter().map(|entry| entry.1).sum();
    (total > 0.0).then(|| mix.iter().map(|&(bet, often)| (bet, often / total)).collect())
}

/// Gives the bets of an equilibrium's mix one price, and no other bet a higher one.
///
/// In an exact equilibrium they would have it anyway. What is left of the solver's error, and of
/// rounding the table to a solved game, is not the player's mistake.
fn level_mix(prices: &mut [Priced], mix: &Mix, betting: &Betting) {
    let cost = |bet| betting.offers().find(|offer| offer.0 == bet).map(|offer| offer.1);
    let often = |mv: Move| match mv {
        Move::Bet(bet) => {
            let is_same = |other: Bet| other == bet || bet.is_raise() && cost(other) == cost(bet);
            mix.iter().find(|entry| is_same(entry.0)).map_or(0.0, |entry| entry.1)
        }
        _ => 0.0,
    };
    let value = |bet: Bet| prices.iter().find(|it| it.mv == bet.into()).map_or(0.0, |it| it.value);
    let mean: f64 = mix.iter().map(|&(bet, often)| often * value(bet)).sum();
    let best = if often(Bet::Die.into()) > 0.0 { 0.0 } else { mean.max(0.0) };
    for price in prices.iter_mut() {
        price.value = if often(price.mv) > 0.0 { best } else { price.value.min(best) };
    }
    prices.sort_by(|a, b| often(b.mv).total_cmp(&often(a.mv)));
    prices.sort_by(|a, b| b.value.total_cmp(&a.value));
}

/// Equals keep their order.
fn best_first(mut prices: Vec<Priced>) -> Vec<Priced> {
    prices.sort_by(|a, b| b.value.total_cmp(&a.value));
    prices
}
