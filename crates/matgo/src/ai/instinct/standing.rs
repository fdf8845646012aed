//! Facts about how the two seats stand: their captures, their calls and the turns left.

use cards::hwatu::{Card, CardSet, Combo};

use super::weights::{Fact, Topic};
use crate::rules::{Counts, Phase, Side, Table};

/// The facts for the seat to move, which holds `hand`.
#[inline]
pub fn facts(table: &Table, hand: CardSet) -> [Fact; 20] {
    let (seat, rival) = (table.to_move, table.rules.players.after(table.to_move));
    let (me, them) = (&table.sides[table.to_move], &table.sides[rival]);
    let [mine, theirs, held] = [me.captured, them.captured, hand].map(Counts::of);
    let (my_score, their_score) = (table.score(seat), table.score(rival));
    let goes = |side: &Side, score| {
        4 * side.goes + table.rules.stop_at.max(side.score_at_go + 1).saturating_sub(score).min(3)
    };
    let junk = |side: &Side, counts: Counts| {
        counts.junk() + 2 * u8::from(side.captured.contains(Card::GUKJIN))
    };
    let rain = u8::from(me.captured.contains(Card::RAIN))
        + 2 * u8::from(them.captured.contains(Card::RAIN));
    let set = |set: Combo| {
        let captured = 16 * set as u8 + 4 * mine.in_combo(set) + theirs.in_combo(set);
        Topic::Set.at(3 * captured + held.in_combo(set).min(2))
    };
    [
        Topic::Turn.at(2 * table.turns_left(seat) + u8::from(me.turns == them.turns)),
        Topic::MyScore.at(my_score),
        Topic::TheirScore.at(their_score),
        Topic::MyGoes.at(goes(me, my_score)),
        Topic::TheirGoes.at(goes(them, their_score)),
        Topic::MyJunk.at(junk(me, mine)),
        Topic::TheirJunk.at(junk(them, theirs)),
        Topic::MyAnimals.at(mine.animals()),
        Topic::TheirAnimals.at(theirs.animals()),
        Topic::MyRibbons.at(mine.ribbons()),
        Topic::TheirRibbons.at(theirs.ribbons()),
        Topic::Brights.at(36 * rain + 6 * mine.brights() + theirs.brights()),
        set(Combo::Godori),
        set(Combo::Hongdan),
        set(Combo::Chodan),
        set(Combo::Cheongdan),
        Topic::Shakes.at(3 * me.shakes.min(2) + them.shakes.min(2)),
        Topic::Ppeoks.at(3 * me.ppeoks + them.ppeoks),
        Topic::Flips.at(2 * me.flips.min(2) + u8::from(table.rules.bonus_steals)),
        Topic::Payment.at(payment(table)),
    ]
}

/// At go or stop, what stopping pays: two steps for each doubling from 7 up. Otherwise 0.
fn payment(table: &Table) -> usize {
    if table.phase != Phase::GoOrStop {
        return 0;
    }
    let payment = table.bill(table.to_move).payment() / u64::from(table.carry);
    1 + (payment * payment / 49).max(1).ilog2() as usize
}
