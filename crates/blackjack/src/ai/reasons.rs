//! What tells the better of two plays from the other.

use super::exact::{NOISE, Odds, Values};
use crate::rules::{Action, Total};

/// Plays that are closer than this share of the bet are as good as equal.
pub const AS_GOOD_AS_EQUAL: f64 = 0.0005;

/// Each is a claim about the position, with the figures that it quotes. A value is per chip bet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Equal,
    /// Played on, the hand loses more than surrendering does.
    SurrenderLosesLess {
        played: f64,
        surrendered: f64,
    },
    PlayingLosesLess {
        played: f64,
        surrendered: f64,
    },
    /// Two hands are worth more than the one.
    SplitIsBetter {
        split: f64,
        whole: f64,
    },
    /// A split puts a second bet on hands that lose.
    SplitLoses {
        split: f64,
        whole: f64,
    },
    /// A split gains, but the one hand gains more.
    WholeIsBetter {
        split: f64,
        whole: f64,
    },
    /// With just one more card the player is ahead.
    AheadAfterOneCard {
        one_card: f64,
        undoubled: f64,
    },
    /// With just one more card the player is behind, which doubling makes twice as dear.
    BehindAfterOneCard {
        one_card: f64,
    },
    /// Doubling gives up a second card, which is wanted this often.
    NeedsMoreCards {
        chance: f64,
    },
    /// One card spoils the hand so often that even two bets on it gain less.
    SpoiledByOneCard {
        wins: f64,
        doubled: f64,
        stayed: f64,
    },
    /// The card could bust the hand, and so could the dealer's.
    RiskOfBust {
        player: f64,
        dealer: f64,
    },
    /// The hand wins so often as it is that a card would do more harm than good.
    StrongEnough {
        wins: f64,
        loses: f64,
    },
    /// Below 17, staying wins only if the dealer busts.
    OnlyDealerBustWins {
        player: f64,
        dealer: f64,
    },
    /// The hand is 17 or more, and a card still does more good than harm.
    CanImprove {
        wins: f64,
        loses: f64,
        busts: f64,
    },
}

impl Reason {
    /// Why `best` is played and not `other`, at `total`. Both must be in `values`.
    pub fn new(values: &Values, total: Total, best: Action, other: Action) -> Self {
        let [better, worse] = [best, other].map(|action| values[action]);
        let Odds { hit_busts, hits_again, dealer_busts, stay_wins, stay_loses } = values.odds;
        match (best, other) {
            _ if better - worse < AS_GOOD_AS_EQUAL => Self::Equal,
            (Action::Surrender, _) => {
                Self::SurrenderLosesLess { played: worse, surrendered: better }
            }
            (_, Action::Surrender) => Self::PlayingLosesLess { played: better, surrendered: worse },
            (Action::Split, _) => Self::SplitIsBetter { split: better, whole: worse },
            (_, Action::Split) if worse < 0.0 => Self::SplitLoses { split: worse, whole: better },
            (_, Action::Split) => Self::WholeIsBetter { split: worse, whole: better },
            (Action::Double, _) if better > 0.0 => {
                Self::AheadAfterOneCard { one_card: better / 2.0, undoubled: worse }
            }
            (_, Action::Double) if worse < 0.0 => {
                Self::BehindAfterOneCard { one_card: worse / 2.0 }
            }
            (Action::Hit, Action::Double) => Self::NeedsMoreCards { chance: hits_again },
            (Action::Stay, Action::Double) => {
                Self::SpoiledByOneCard { wins: stay_wins, doubled: worse, stayed: better }
            }
            (Action::Stay, _) if hit_busts > NOISE => {
                Self::RiskOfBust { player: hit_busts, dealer: dealer_busts }
            }
            (Action::Stay, _) => Self::StrongEnough { wins: stay_wins, loses: stay_loses },
            _ if total.points < 17 => {
                Self::OnlyDealerBustWins { player: hit_busts, dealer: dealer_busts }
            }
            _ => Self::CanImprove { wins: stay_wins, loses: stay_loses, busts: hit_busts },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, mem::discriminant};

    use parlor::{Purpose, Seed};
    use rand::{RngExt, seq::SliceRandom};

    use super::*;
    use crate::{
        ai::exact::{Position, Stock},
        rules::{Holding, Pool, Rules, Value},
    };

    /// The chance of each final total of the dealer, with 22 for a bust, by dealing every card.
    fn dealer_totals(rules: &Rules, total: Total, shoe: Pool, chance: f64, totals: &mut [f64; 23]) {
        if !rules.dealer_hits(total) {
            return totals[usize::from(total.points.min(22))] += chance;
        }
        for card in shoe.values() {
            dealer_totals(
                rules,
                total.plus(card),
                shoe.without(card),
                chance * shoe.chance(card),
                totals,
            );
        }
    }

    /// Checks the figures of `values.odds` by plain enumeration.
    fn check_odds(
        position: &Position,
        Odds { hit_busts, dealer_busts, stay_wins, stay_loses, .. }: Odds,
    ) {
        let (rules, shoe, total) = (&position.rules, position.stock.shoe, position.hand.total);
        let (mut totals, mut naturals, mut busts, mut all) = ([0.0; 23], 0.0, 0.0, 0.0);
        for hole in shoe.values() {
            let (chance, rest) = (shoe.chance(hole), shoe.without(hole));
            match position.up.partner() == Some(hole) {
                true if rules.peek => continue,
                true => naturals += chance,
                false => dealer_totals(
                    rules,
                    Total::of(position.up).plus(hole),
                    rest,
                    chance,
                    &mut totals,
                ),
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
        let ev = |action| values[action];
        match reason {
            Reason::Equal => ev(best) - ev(other) < AS_GOOD_AS_EQUAL,
            Reason::SurrenderLosesLess { played, surrendered } => {
                played < surrendered && surrendered < 0.0
            }
            Reason::PlayingLosesLess { played, surrendered } => played > surrendered,
            Reason::SplitIsBetter { split, whole } => split == ev(Action::Split) && split > whole,
            Reason::SplitLoses { split, whole } => split < whole.min(0.0),
            Reason::WholeIsBetter { split, whole } => 0.0 <= split && split < whole,
            Reason::AheadAfterOneCard { one_card, undoubled } => {
                one_card > 0.0 && 2.0 * one_card > undoubled
            }
            Reason::BehindAfterOneCard { one_card } => {
                one_card < 0.0 && 2.0 * one_card == ev(Action::Double)
            }
            Reason::NeedsMoreCards { chance } => 0.0 < chance && chance <= 1.0,
            Reason::SpoiledByOneCard { doubled, stayed, .. } => {
                doubled == ev(Action::Double) && doubled < stayed
            }
            Reason::RiskOfBust { player, .. } => player > 0.0 && !total.soft && total.points > 11,
            Reason::StrongEnough { wins, loses } => {
                (wins - loses - ev(best)).abs() < 1e-9 && ev(Action::Hit) <= ev(best)
            }
            Reason::OnlyDealerBustWins { dealer, .. } => {
                (2.0 * dealer - 1.0 - ev(other)).abs() < 1e-9
            }
            Reason::CanImprove { wins, loses, .. } => wins - loses < ev(best),
        }
    }

    #[test]
    fn every_reason_is_true_of_its_position() {
        let (mut rng, mut kinds) = (Seed(14).rng(Purpose::Chance, 0, 0), HashSet::new());
        for _ in 0..2500 {
            let rules = Rules {
                decks: 1,
                h17: rng.random(),
                peek: rng.random(),
                surrender: rng.random(),
                ..Rules::CASINO
            };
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
            for &(other, ev) in &ranked[1..] {
                let reason = Reason::new(&values, hand.total, ranked[0].0, other);
                assert!(ranked[0].1 + NOISE >= ev, "{position:?}");
                assert!(
                    holds(reason, &values, hand.total, ranked[0].0, other),
                    "{reason:?} {position:?}"
                );
                kinds.insert(discriminant(&reason));
            }
        }
        assert_eq!(kinds.len(), 14);
    }
}
