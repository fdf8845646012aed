//! The features of how the seats stand: their captures, their calls and the turns left.

use cards::hwatu::{Card, CardSet, Combo};
use parlor::Seat;

use super::features::{Feature, Group};
use crate::rules::{Claim, Counts, Phase, Side, Table, score};

/// The seat to move, with what several features ask of it.
pub struct Standing<'a> {
    table: &'a Table,
    me: &'a Side,
    hand: CardSet,
    mine: Counts,
    held: Counts,
    score: u8,
    /// How many points it is short of a stop.
    gap: u8,
}

impl<'a> Standing<'a> {
    #[inline]
    pub fn new(table: &'a Table, hand: CardSet) -> Self {
        let (me, mine) = (&table.sides[table.to_move], table.counts(table.to_move));
        let score = score(mine);
        let gap = table.goal(table.to_move).saturating_sub(score);
        Self { table, me, hand, mine, held: Counts::of(hand), score, gap }
    }

    #[inline]
    pub fn own_features(&self) -> [Feature; 11] {
        let &Self { table, me, hand, mine, score, gap, .. } = self;
        let level_with = table.sides.iter().filter(|side| side.turns == me.turns).count() - 1;
        [
            Group::Turn.at(3 * table.turns_left(table.to_move) + level_with as u8),
            Group::StopAt.at(table.rules.stop_at),
            Group::Pibak.at(table.rules.pibak),
            Group::Score.at(score),
            Group::Goes.at(4 * me.goes + gap.min(3)),
            Group::Junk.at(most_junk(mine)),
            Group::Animals.at(mine.animals()),
            Group::Ribbons.at(mine.ribbons()),
            Group::Flips.at(2 * me.flips.min(2) + u8::from(table.rules.bonus_steals)),
            Group::Payment.at(self.payment()),
            Group::Bonus.at(4 * bonus(hand) + bonus(table.rules.deck() - table.captured())),
        ]
    }

    /// Those about `seat`, which is the `rival`th after this one, from 0.
    #[inline]
    pub fn rival_features(&self, rival: usize, seat: Seat) -> [Feature; 13] {
        let &Self { table, me, mine, held, gap: my_gap, .. } = self;
        let (them, theirs) = (&table.sides[seat], table.counts(seat));
        let (their_score, turns) = (score(theirs), usize::from(table.turns_left(table.to_move)));
        let their_gap = table.goal(seat).saturating_sub(their_score);
        let race = 36 * turns + usize::from(6 * my_gap.min(5) + their_gap.min(5));
        let rain = u8::from(mine.has_rain()) + 2 * u8::from(theirs.has_rain());
        let combo = |combo: Combo| {
            let captured = 16 * combo as u8 + 4 * mine.in_combo(combo) + theirs.in_combo(combo);
            Group::Combo.of_rival(rival, 3 * captured + held.in_combo(combo).min(2))
        };
        [
            Group::Race.of_rival(rival, race),
            Group::RivalScore.of_rival(rival, their_score),
            Group::RivalGoes.of_rival(rival, 4 * them.goes + their_gap.min(3)),
            Group::RivalJunk.of_rival(rival, most_junk(theirs)),
            Group::RivalAnimals.of_rival(rival, theirs.animals()),
            Group::RivalRibbons.of_rival(rival, theirs.ribbons()),
            Group::Brights.of_rival(rival, 36 * rain + 6 * mine.brights() + theirs.brights()),
            combo(Combo::Godori),
            combo(Combo::Hongdan),
            combo(Combo::Chodan),
            combo(Combo::Cheongdan),
            Group::Shakes.of_rival(rival, 3 * me.shakes.min(2) + them.shakes.min(2)),
            Group::Ppeoks.of_rival(rival, 3 * me.ppeoks + them.ppeoks),
        ]
    }

    /// At go or stop, what stopping pays: two steps for each doubling from 7 up. Otherwise 0.
    #[inline]
    fn payment(&self) -> usize {
        if self.table.phase != Phase::GoOrStop {
            return 0;
        }
        let mut claim =
            Claim { carry: 1, pushes: 0, mission: 1, ..self.table.claim(self.table.to_move) };
        claim.rules.cap = None;
        let payment = claim.bill().payment();
        1 + (payment.saturating_pow(2) / (7 * 7)).max(1).ilog2() as usize
    }
}

/// Which of the two bonus cards are among `cards`, from 0 to 3.
#[inline]
fn bonus(cards: CardSet) -> u8 {
    u8::from(cards.contains(Card::BONUS_2)) + 2 * u8::from(cards.contains(Card::BONUS_3))
}

/// The worth of the 피, with 국진 if it may still be one.
#[inline]
fn most_junk(counts: Counts) -> u8 {
    counts.junk() + 2 * u8::from(counts.has_unplaced_gukjin())
}
