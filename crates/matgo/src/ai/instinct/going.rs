//! The instinct to go or to stop.

use cards::hwatu::CardSet;

use super::{
    Weights,
    weights::{Place, Row},
};
use crate::rules::{
    Census, Counts, Points, Table,
    groups::{BRIGHTS, Set},
    other,
};

/// How much better going is than stopping, for the seat to move, which holds `hand`.
pub fn rate(table: &Table, hand: CardSet, weights: &Weights) -> f32 {
    weights.stage(table.sides[table.turn].turns_left()).sum(&terms(table, hand))
}

/// The points that `holder` would gain by completing each set that is one `open` card short.
fn within_reach(holder: CardSet, open: CardSet) -> u8 {
    let counts = Counts::of(holder);
    let is_near = |set: &Set| counts.in_set(*set) == 2 && !(set.cards() & open).is_empty();
    let next_bright = [0, 0, 3, 1, 11, 0][usize::from(counts.brights())];
    let brights = if (open & BRIGHTS).is_empty() { 0 } else { next_bright };
    brights + Set::ALL.into_iter().filter(is_near).map(Set::points).sum::<u8>()
}

pub fn terms(table: &Table, hand: CardSet) -> [Place; 13] {
    let (mine, theirs) = (&table.sides[table.turn], &table.sides[other(table.turn)]);
    let open = CardSet::ALL - mine.captured - theirs.captured;
    let in_doubt = Census::of(open - hand - table.floor).at_least(1);
    let (held, lying) = (Census::of(hand), Census::of(table.floor));
    let matching = hand & lying.at_least(1);
    // A card whose month has no unseen card can be taken back by nobody else.
    let sure = (hand & (lying.at_least(1) | held.at_least(2))) - in_doubt;
    let their_points = Points::best(theirs.captured);
    let gap = |more_junk: u8, more_points: u8| {
        let counts = their_points.counts.with_more_junk(more_junk);
        let reach = Points { counts, ..their_points }.total() + more_points;
        usize::from(theirs.goal().saturating_sub(reach))
    };
    let payment = table.bill(table.turn).payment() / u64::from(table.carry);
    [
        Row::GoByTurns.at(mine.turns_left().into()),
        Row::GoByGoes.at(mine.goes.into()),
        // Two steps for each doubling, from 7 up.
        Row::GoByPayment.at((payment * payment / 49).max(1).ilog2() as usize),
        Row::GoByJunk.at(Points::best(mine.captured).counts.junk().into()),
        Row::GoByMatches.at(matching.len()),
        Row::GoBySure.at(sure.len()),
        Row::GoByMySets.at(within_reach(mine.captured, open).into()),
        Row::GoByGap.at(gap(0, 0)),
        Row::GoByJunkGap.at(gap(5, 0)),
        Row::GoBySetGap.at(gap(2, within_reach(theirs.captured, open - sure))),
        Row::GoByTheirJunk.at(their_points.counts.junk().into()),
        Row::GoByStacks.at((lying.at_least(3) & (open - hand - table.floor)).len()),
        Row::GoByFloor.at((table.floor & in_doubt).len()),
    ]
}
