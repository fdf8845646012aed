//! What can truly be said for a move and against another, before it is put into words.

use super::pricing::{Assessment, Priced};
use crate::rules::{Bet, Betting, Chips, Hand, Move, Street, View};

/// A gap under this share of the pot is no gap.
const NEGLIGIBLE: f64 = 0.005;
/// Two chances that are nearer than this could be shown as one figure.
const ROUNDING: f64 = 0.01;

/// A hand with less than this part of an even share of the pot is weak.
const WEAK: f64 = 0.6;
/// A bet of at most this part of the pot is small.
const SMALL_BET: f64 = 1.0 / 3.0;
/// What the pot odds may leave unexplained, as a share of the pot that the seat can win.
const UNEXPLAINED: f64 = 0.02;

/// The case for the advised move.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// A raise with more than an even share of the pot.
    ValueBet,
    /// A small first bet with less, which wins by its cards more than by folds, and at its own price.
    BlockingBet,
    /// A raise with a fair hand, which may win by folds or by its cards.
    SemiBluff,
    /// A raise with a weak hand. Folds alone pay for it if they come with the chance `needs`.
    Bluff { needs: f64, support: Option<Support> },
    /// A check with the better hand, before a rival who may bet.
    SlowPlay,
    /// Any other check.
    Check,
    /// A fold where a check is free, since a showdown could cost 땡값.
    AvoidBonus,
    /// A call or a fold. At a showdown now, the call would be worth `at_showdown`. If that is not
    /// about what it is `worth`, `causes` tell why.
    PotOdds { needs: f64, worth: f64, at_showdown: f64, causes: Vec<Cause> },
    /// A call and a fold that are worth about the same.
    Borderline,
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

/// What a share of the main pot leaves out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// Others have yet to act in this betting round.
    PlayersBehind,
    /// There is another betting round.
    LaterBets,
    /// Some of the chips are played for against fewer rivals.
    SidePot,
    /// The table pays 땡값.
    Bonus,
}

/// The case against another move.
#[derive(Clone, Debug, PartialEq)]
pub enum Contrast {
    AsGood,
    /// It would be a bluff that gets fewer folds than it `needs`.
    FailedBluff {
        needs: f64,
    },
    /// It puts more in with a hand that is not ahead, and too few rivals fold.
    Overplayed,
    /// It costs more, and is worth less.
    Dearer,
    /// It is a smaller bet, or none, with the better hand.
    LeavesValue,
    /// It gives the rivals less reason to fold.
    FewerFolds,
    /// It gives up a share of the pot that costs nothing to keep.
    NeedlessFold,
    /// Two other cards. If their share of the pot does not account for the gap, these causes do.
    WorseChances(Vec<Cause>),
    /// It is worth less, as the case for the advised move implies.
    WorthLess,
    /// The case for the advised move has said it.
    None,
}

impl Reason {
    pub fn of(view: &View, assessment: &Assessment, advised: Move) -> Self {
        let (price, betting) = (assessment.price(advised), &view.public.betting);
        let Priced { fold_chance, chances, .. } = price;
        let may_face_a_bet = view.to_call() == 0 && betting.after(Bet::Check).turn().is_some();
        let is_small = |bet| view.cost(bet) as f64 <= SMALL_BET * betting.pot() as f64;
        match advised {
            Move::Show(_) if assessment.prices[0].value > assessment.prices[1].value => {
                Self::Mislead
            }
            Move::Show(_) => Self::HideTheOther,
            Move::Keep(_) => Self::BestChances,
            Move::Bet(Bet::Die) if view.to_call() == 0 => Self::AvoidBonus,
            Move::Bet(Bet::Call | Bet::Die) => call_or_fold(view, assessment),
            Move::Bet(Bet::Check) if may_face_a_bet && chances.win > 0.5 => Self::SlowPlay,
            Move::Bet(Bet::Check) => Self::Check,
            Move::Bet(_) if lead(view, &price) > 1.0 => Self::ValueBet,
            Move::Bet(bet) if may_face_a_bet && is_small(bet) && chances.share > fold_chance => {
                Self::BlockingBet
            }
            Move::Bet(_) if lead(view, &price) >= WEAK => Self::SemiBluff,
            Move::Bet(bet) => {
                let needs = folds_needed(view, bet);
                let support = match assessment.mix {
                    _ if fold_chance >= needs => None,
                    Some(_) if chances.share < needs / 2.0 => Some(Support::Balance),
                    _ => (chances.share > ROUNDING).then_some(Support::Showdown),
                };
                Self::Bluff { needs, support }
            }
        }
    }
}

impl Contrast {
    pub fn of(view: &View, advised: &Priced, other: &Priced) -> Self {
        let (betting, is_as_good) = (&view.public.betting, is_as_good(view, advised, other));
        let (Move::Bet(best), Move::Bet(bet)) = (advised.mv, other.mv) else {
            let by_shares = (advised.chances.share - other.chances.share) * contested(view) as f64;
            let causes = causes(view, betting, advised.value - other.value - by_shares);
            return if is_as_good { Self::AsGood } else { Self::WorseChances(causes) };
        };
        let (needs, lead_after) = (folds_needed(view, bet), lead(view, other));
        let is_dearer = bet.is_raise() && view.cost(bet) > view.cost(best);
        let is_short_of_folds = is_dearer && other.fold_chance + ROUNDING < needs;
        match bet {
            Bet::Die if view.to_call() == 0 && advised.value > 0.0 => Self::NeedlessFold,
            _ if is_as_good => Self::AsGood,
            Bet::Die | Bet::Call if !best.is_raise() => Self::None,
            _ if is_short_of_folds && lead_after < WEAK && other.value < 0.0 => {
                Self::FailedBluff { needs }
            }
            _ if is_short_of_folds && lead_after <= 1.0 => Self::Overplayed,
            _ if is_dearer => Self::Dearer,
            Bet::Die => Self::WorthLess,
            _ if best.is_raise() && lead(view, advised) > 1.0 => Self::LeavesValue,
            _ if advised.fold_chance > other.fold_chance + ROUNDING => Self::FewerFolds,
            _ => Self::WorthLess,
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

/// The chips in the middle that the seat can win.
pub fn contested(View { seat, public, .. }: &View) -> Chips {
    public.betting.pot_up_to(public.betting.paid(*seat))
}

/// The hand that ranks above `kept`, if the seat could have played one.
pub fn outranked(view: &View, kept: Hand) -> Option<Hand> {
    Hand::best_by_rank(&view.hand).filter(|best| best.strength().rank > kept.strength().rank)
}

fn call_or_fold(view: &View, assessment: &Assessment) -> Reason {
    let (call, betting) = (assessment.price(Bet::Call.into()), &view.public.betting);
    let (needs, cost) = (betting.pot_odds(view.seat), view.to_call() as f64);
    let at_showdown = call.chances.share * cost / needs - cost;
    let is_against_the_odds = (at_showdown > 0.0) != (call.value > 0.0);
    let rest = if is_against_the_odds { f64::MAX } else { call.value - at_showdown };
    let causes = causes(view, &betting.after(Bet::Call), rest);
    let is_even = is_as_good(view, &call, &assessment.price(Bet::Die.into()));
    if is_even || is_against_the_odds && causes.is_empty() {
        return Reason::Borderline;
    }
    Reason::PotOdds { needs, worth: call.value, at_showdown, causes }
}

/// What accounts for the `rest` of a price at `betting`, if that is worth a mention.
fn causes(view: &View, betting: &Betting, rest: f64) -> Vec<Cause> {
    let (public, seat) = (&view.public, view.seat);
    let is_short = |it| betting.chips(it) == 0 && betting.paid(it) < betting.paid(seat);
    let causes = [
        (Cause::PlayersBehind, betting.turn().is_some()),
        (Cause::LaterBets, public.street == Street::First && betting.can_bet_again(seat)),
        (Cause::SidePot, view.rivals().iter().any(is_short)),
        (Cause::Bonus, public.ttaeng),
    ];
    let matters = rest.abs() > UNEXPLAINED * contested(view) as f64;
    causes.into_iter().filter(|&(_, applies)| applies && matters).map(|(cause, _)| cause).collect()
}

/// A raise's share of the pot, over an even share among those who can answer it.
fn lead(view: &View, price: &Priced) -> f64 {
    price.chances.share * (view.rivals_with_chips().count() + 1) as f64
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
