//! What can truly be said for a move and against another, before it is put into words.

use super::pricing::{Assessment, Priced};
use crate::rules::{Bet, Hand, Move, Street, View};

/// A gap under this share of the pot is no gap.
const NEGLIGIBLE: f64 = 0.005;
/// Two chances that are nearer than this could be shown as one figure.
const ROUNDING: f64 = 0.01;

/// The case for the advised move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// A raise with more than an even share of the pot.
    ValueBet,
    /// A raise with less. Folds alone pay for it if they come with the chance `needs`.
    Bluff { needs: f64, support: Option<Support> },
    /// A check that keeps a share of the pot, or with none, costs nothing.
    FreeShowdown,
    /// A call whose share of the pot covers its pot odds, or a fold whose share does not.
    PotOdds { needs: f64 },
    /// A call or a fold that the pot odds alone would not give.
    BeyondPotOdds(Cause),
    /// Either card is as good to show.
    HideTheOther,
    /// This card, face up, is further from what the hand is worth.
    Mislead,
    /// The two cards with the best chances.
    BestChances,
}

/// What makes up for a bluff that gets too few folds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Support {
    /// The hand may yet win.
    Showdown,
    /// The equilibrium bluffs so that its good hands are called.
    Balance,
}

/// Why pot odds do not settle a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The call and the fold are worth about the same.
    Borderline,
    /// Others have yet to act in this betting round.
    PlayersBehind,
    /// There is another betting round.
    LaterBets,
    /// Some of the chips are played for against fewer rivals.
    SidePot,
}

/// The case against another move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    AsGood,
    /// It would be a bluff that gets fewer folds than it `needs`.
    FailedBluff {
        needs: f64,
    },
    /// It costs more, and is worth less.
    Dearer,
    /// It is a smaller bet, or none, with the better hand.
    LeavesValue,
    /// It gives the rivals less reason to fold.
    FewerFolds,
    /// It gives up a share of the pot that costs nothing to keep.
    NeedlessFold,
    /// Two other cards, with worse chances.
    WorseChances,
    /// The case for the advised move has said it.
    None,
}

impl Reason {
    pub fn of(view: &View, assessment: &Assessment, advised: Move) -> Self {
        let price = assessment.price(advised);
        match advised {
            Move::Show(_) if assessment.prices[0].value > assessment.prices[1].value => {
                Self::Mislead
            }
            Move::Show(_) => Self::HideTheOther,
            Move::Keep(_) => Self::BestChances,
            Move::Bet(Bet::Call) => call_or_fold(view, assessment, true),
            Move::Bet(Bet::Die) if view.to_call() > 0 => call_or_fold(view, assessment, false),
            Move::Bet(Bet::Check | Bet::Die) => Self::FreeShowdown,
            Move::Bet(_) if is_ahead(view, &price) => Self::ValueBet,
            Move::Bet(bet) => {
                let needs = folds_needed(view, bet);
                let support = match assessment.mix {
                    _ if price.fold_chance >= needs => None,
                    Some(_) if price.chances.share < needs / 2.0 => Some(Support::Balance),
                    _ => (price.chances.share > ROUNDING).then_some(Support::Showdown),
                };
                Self::Bluff { needs, support }
            }
        }
    }
}

impl Contrast {
    pub fn of(view: &View, advised: &Priced, other: &Priced) -> Self {
        let (Move::Bet(best), Move::Bet(bet)) = (advised.mv, other.mv) else {
            return if is_as_good(view, advised, other) {
                Self::AsGood
            } else {
                Self::WorseChances
            };
        };
        let needs = folds_needed(view, bet);
        match bet {
            Bet::Die if view.to_call() == 0 && advised.value > 0.0 => Self::NeedlessFold,
            _ if is_as_good(view, advised, other) => Self::AsGood,
            _ if bet.is_raise()
                && !is_ahead(view, other)
                && other.fold_chance + ROUNDING < needs =>
            {
                Self::FailedBluff { needs }
            }
            _ if bet.is_raise() && view.cost(bet) > view.cost(best) => Self::Dearer,
            Bet::Die => Self::None,
            _ if best.is_raise() && is_ahead(view, advised) => Self::LeavesValue,
            _ if advised.fold_chance > other.fold_chance + ROUNDING => Self::FewerFolds,
            _ => Self::None,
        }
    }
}

/// The best move that is not `advised` under another name.
pub fn runner_up(view: &View, assessment: &Assessment, advised: Move) -> Option<Move> {
    let others = assessment.prices.iter().map(|it| it.mv).filter(|&mv| !is_same(view, mv, advised));
    // Nobody needs to be told not to fold where a check is free.
    others.min_by_key(|&mv| mv == Bet::Die.into() && view.to_call() == 0)
}

/// Raises of one cost are one move.
pub fn is_same(view: &View, one: Move, other: Move) -> bool {
    match (one, other) {
        (Move::Bet(one), Move::Bet(other)) if one.is_raise() => view.cost(one) == view.cost(other),
        _ => one == other,
    }
}

/// The hand that ranks above `kept`, if the seat could have played one.
pub fn outranked(view: &View, kept: Hand) -> Option<Hand> {
    Hand::best_by_rank(&view.hand).filter(|best| best.strength().rank > kept.strength().rank)
}

fn call_or_fold(view: &View, assessment: &Assessment, is_call: bool) -> Reason {
    let (call, needs) =
        (assessment.price(Bet::Call.into()), view.public.betting.pot_odds(view.seat));
    let margin = call.chances.share - needs;
    if is_call && margin > ROUNDING || !is_call && margin < -ROUNDING {
        return Reason::PotOdds { needs };
    }
    let after = view.public.betting.after(Bet::Call);
    Reason::BeyondPotOdds(match view.public.street {
        _ if is_as_good(view, &call, &assessment.price(Bet::Die.into())) => Cause::Borderline,
        Street::First if after.can_bet_again(view.seat) => Cause::LaterBets,
        _ if after.turn().is_some() => Cause::PlayersBehind,
        _ if after.pots().iter().filter(|pot| pot.table.contains(view.seat)).count() > 1 => {
            Cause::SidePot
        }
        _ => Cause::Borderline,
    })
}

fn is_ahead(view: &View, price: &Priced) -> bool {
    price.chances.win * (view.rivals_with_chips().count() + 1) as f64 > 1.0
}

fn is_as_good(view: &View, one: &Priced, other: &Priced) -> bool {
    (one.value - other.value).abs() <= NEGLIGIBLE * view.public.pot() as f64
}

/// How often a bet must take the pot at once to pay for itself, if it loses whenever it is called.
fn folds_needed(view: &View, bet: Bet) -> f64 {
    let (betting, seat) = (&view.public.betting, view.seat);
    let most = view.rivals().iter().map(|rival| betting.paid(rival) + betting.chips(rival)).max();
    let at_risk = view.cost(bet).min(most.unwrap_or(0).saturating_sub(betting.paid(seat))) as f64;
    // What an all-in rival plays for cannot be won by a bluff.
    let all_in = view.rivals().iter().filter(|&rival| betting.chips(rival) == 0);
    let contested = all_in.map(|rival| betting.pot_up_to(betting.paid(rival))).max().unwrap_or(0);
    at_risk / ((view.public.pot() - contested) as f64 + at_risk)
}
