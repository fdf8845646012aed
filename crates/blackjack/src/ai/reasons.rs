//! What tells the better of two plays from the other.

use super::exact::{NOISE, Values};
use crate::rules::{Action, Total};

/// Plays that are closer than this share of the bet are as good as equal.
pub const AS_GOOD_AS_EQUAL: f64 = 0.0005;

/// Each is a claim about a position, which its [`Values`] bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    Equal,
    /// Played on, the hand loses more than surrendering does.
    SurrenderLosesLess,
    PlayingLosesLess,
    /// Two hands are worth more than the one.
    SplitIsBetter,
    /// A split puts a second bet on hands that lose.
    SplitLoses,
    /// A split gains, but the one hand gains more.
    WholeIsBetter,
    /// With just one more card the player is ahead.
    AheadAfterOneCard,
    /// With just one more card the player is behind, which doubling makes twice as dear.
    BehindAfterOneCard,
    /// Doubling gives up a second card.
    NeedsMoreCards,
    /// One card spoils the hand so often that even two bets on it gain less.
    SpoiledByOneCard,
    /// The card could bust the hand, and so could the dealer's.
    RiskOfBust,
    /// The hand wins so often as it is that a card would do more harm than good.
    StrongEnough,
    /// Below 17, staying wins only if the dealer busts.
    OnlyDealerBustWins,
    /// The hand is 17 or more, and a card still does more good than harm.
    CanImprove,
}

impl Reason {
    /// Why `best` is played and not `other`, at `total`. Both must be in `values`.
    pub fn new(values: &Values, total: Total, best: Action, other: Action) -> Self {
        let [better, worse] = [best, other].map(|action| values[action]);
        match (best, other) {
            _ if better - worse < AS_GOOD_AS_EQUAL => Self::Equal,
            (Action::Surrender, _) => Self::SurrenderLosesLess,
            (_, Action::Surrender) => Self::PlayingLosesLess,
            (Action::Split, _) => Self::SplitIsBetter,
            (_, Action::Split) if worse < 0.0 => Self::SplitLoses,
            (_, Action::Split) => Self::WholeIsBetter,
            (Action::Double, _) if better > 0.0 => Self::AheadAfterOneCard,
            (_, Action::Double) if worse < 0.0 => Self::BehindAfterOneCard,
            (Action::Hit, Action::Double) => Self::NeedsMoreCards,
            (Action::Stay, Action::Double) => Self::SpoiledByOneCard,
            (Action::Stay, _) if values.odds.hit_busts > NOISE => Self::RiskOfBust,
            (Action::Stay, _) => Self::StrongEnough,
            _ if total.points < 17 => Self::OnlyDealerBustWins,
            _ => Self::CanImprove,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlor::{Purpose, Seed};
    use rand::{RngExt, seq::SliceRandom};

    use super::*;
    use crate::{
        ai::exact::{Odds, Position, Stock},
        rules::{Holding, Pool, Rules, Value},
    };

    /// The chance of each final total of the dealer, with 22 for a bust, by dealing every card.
    fn dealer_totals(rules: &Rules, total: Total, shoe: Pool, chance: f64, totals: &mut [f64; 23]) {
        if !rules.dealer_hits(total) {
            return totals[usize::from(total.points.min(22))] += chance;
        }
        for card in shoe.values() {
            let chance = chance * shoe.chance(card);
            dealer_totals(rules, total.plus(card), shoe.without(card), chance, totals);
        }
    }

    /// Checks the figures of `values.odds` by plain enumeration.
    fn check_odds(position: &Position, odds: Odds) {
        let Odds { hit_busts, dealer_busts, stay_wins, stay_loses, .. } = odds;
        let (rules, shoe, total) = (&position.rules, position.stock.shoe, position.hand.total);
        let (mut totals, mut naturals, mut busts, mut all) = ([0.0; 23], 0.0, 0.0, 0.0);
        let up = Total::of(position.up);
        for hole in shoe.values() {
            let (chance, rest) = (shoe.chance(hole), shoe.without(hole));
            match position.up.partner() == Some(hole) {
                true if rules.peek => continue,
                true => naturals += chance,
                false => dealer_totals(rules, up.plus(hole), rest, chance, &mut totals),
            }
            let busting = rest.values().filter(|&card| total.plus(card).is_bust());
            busts += chance * busting.map(|card| rest.chance(card)).sum::<f64>();
            all += chance;
        }
        let points = usize::from(total.points);
        let wins = totals[22] + totals[..points].iter().sum::<f64>();
        let loses = naturals + totals[points + 1..22].iter().sum::<f64>();
        for (quoted, found) in
            [(hit_busts, busts), (dealer_busts, totals[22]), (stay_wins, wins), (stay_loses, loses)]
        {
            assert!((quoted - found / all).abs() < 1e-9, "{quoted} {found} {position:?}");
        }
    }

    fn holds(reason: Reason, values: &Values, total: Total, best: Action, other: Action) -> bool {
        let (better, worse, odds) = (values[best], values[other], values.odds);
        let stayed = odds.stay_wins - odds.stay_loses;
        match reason {
            Reason::Equal => better - worse < AS_GOOD_AS_EQUAL,
            Reason::SurrenderLosesLess => worse < better && better < 0.0,
            Reason::PlayingLosesLess => better > worse,
            Reason::SplitIsBetter => best == Action::Split && better > worse,
            Reason::SplitLoses => worse < better.min(0.0),
            Reason::WholeIsBetter => 0.0 <= worse && worse < better,
            Reason::AheadAfterOneCard => better > worse.max(0.0),
            Reason::BehindAfterOneCard => other == Action::Double && worse < 0.0,
            Reason::NeedsMoreCards => 0.0 < odds.hits_again && odds.hits_again <= 1.0,
            Reason::SpoiledByOneCard => other == Action::Double && worse < better,
            Reason::RiskOfBust => odds.hit_busts > 0.0 && !total.soft && total.points > 11,
            Reason::StrongEnough => (stayed - better).abs() < 1e-9 && values[Action::Hit] <= better,
            Reason::OnlyDealerBustWins => (2.0 * odds.dealer_busts - 1.0 - worse).abs() < 1e-9,
            Reason::CanImprove => stayed < better,
        }
    }

    #[test]
    fn every_reason_is_true_of_its_position() {
        let (mut rng, mut kinds) = (Seed(14).rng(Purpose::Chance, 0, 0), HashSet::new());
        for _ in 0..2500 {
            let [h17, peek, surrender] = [(); 3].map(|()| rng.random());
            let rules = Rules { decks: 1, h17, peek, surrender, ..Rules::CASINO };
            let mut cards = Vec::from_iter(Pool::of_decks(1).cards());
            cards.shuffle(&mut rng);
            let (hand, up): (_, Value) =
                (Holding::of(&cards[..rng.random_range(2..4)], false), cards[3]);
            let shoe = Pool::from_iter(cards[4..rng.random_range(24..40)].iter().copied());
            if hand.total.points >= 21 {
                continue;
            }
            let position = Position::unsplit(&rules, hand, up, Stock::new(shoe));
            let values = position.values();
            check_odds(&position, values.odds);
            let ranked = values.ranked();
            let (best, highest) = ranked[0];
            for &(other, ev) in &ranked[1..] {
                let reason = Reason::new(&values, hand.total, best, other);
                assert!(highest + NOISE >= ev, "{position:?}");
                assert!(holds(reason, &values, hand.total, best, other), "{reason:?} {position:?}");
                kinds.insert(reason);
            }
        }
        assert_eq!(kinds.len(), 14);
    }
}
