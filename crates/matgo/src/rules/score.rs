//! What a seat's captures score.

use cards::hwatu::Combo;

use super::counts::Counts;

/// Captures with 국진 placed, and their points kind by kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub counts: Counts,
}

impl Points {
    /// With an unplaced 국진 where it scores more, and as an animal on a tie.
    pub fn best(counts: Counts) -> Self {
        let [as_animal, as_junk] = counts.placements().map(|counts| Self { counts });
        if as_junk.total() > as_animal.total() { as_junk } else { as_animal }
    }

    #[inline]
    pub fn brights(self) -> u8 {
        const POINTS: [[u8; 6]; 2] = [[0, 0, 0, 3, 4, 15], [0, 0, 0, 2, 4, 15]];
        POINTS[usize::from(self.counts.has_rain())][usize::from(self.counts.brights())]
    }

    #[inline]
    pub fn animals(self) -> u8 {
        self.counts.animals().saturating_sub(4)
    }

    #[inline]
    pub fn ribbons(self) -> u8 {
        self.counts.ribbons().saturating_sub(4)
    }

    #[inline]
    pub fn junk(self) -> u8 {
        junk_points(self.counts.junk())
    }

    pub fn combo(self, combo: Combo) -> u8 {
        combo_points(combo, self.counts.in_combo(combo))
    }

    #[inline]
    pub fn total(self) -> u8 {
        let combos = ALL_COMBO_POINTS[usize::from(self.counts.in_combos())];
        self.brights() + self.animals() + self.ribbons() + self.junk() + combos
    }
}

const fn combo_points(combo: Combo, cards: u8) -> u8 {
    match (combo, cards) {
        (Combo::Godori, 3) => 5,
        (_, 3) => 3,
        _ => 0,
    }
}

/// The points of all combos together, for each value of [`Counts::in_combos`].
static ALL_COMBO_POINTS: [u8; 256] = {
    let (mut table, mut step) = ([0; 256], 0);
    while step < 256 * Combo::ALL.len() {
        let (counts, combo) = (step % 256, step / 256);
        table[counts] += combo_points(Combo::ALL[combo], (counts >> (2 * combo) & 0b11) as u8);
        step += 1;
    }
    table
};

#[inline]
fn junk_points(worth: u8) -> u8 {
    worth.saturating_sub(9)
}

/// `Points::best(counts).total()` without a branch, since every turn of every search asks for it.
#[inline]
pub fn score(counts: Counts) -> u8 {
    let as_animal = Points { counts };
    let gained_as_junk = junk_points(counts.junk() + 2) - as_animal.junk();
    let lost_as_junk = u8::from(as_animal.animals() > 0);
    let gain = gained_as_junk.saturating_sub(lost_as_junk);
    as_animal.total() + u8::from(counts.has_unplaced_gukjin()) * gain
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn the_quick_score_is_that_of_the_best_placement(bits: u64) {
        let counts = Counts::of(cards::hwatu::CardSet::from_bits(bits));
        for counts in [counts].into_iter().chain(counts.placements()) {
            assert_eq!(score(counts), Points::best(counts).total());
        }
    }
}
