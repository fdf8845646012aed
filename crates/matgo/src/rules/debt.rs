//! Which cards a seat hands over when it owes 피.

use std::cmp::Reverse;

use cards::hwatu::{Card, CardSet};

use super::groups::{DOUBLES, PLAIN};

/// The cards of `junk` with the smallest worth that covers `debt`, or all of them if none do.
/// 국진 is a double, if it is among them.
/// Ties go to the most cards, then to the most plain 피, then to the lowest months.
pub fn settle(junk: CardSet, debt: u8) -> CardSet {
    let debt = usize::from(debt);
    let lowest = |group, count| CardSet::from_iter((junk & group).iter().take(count));
    let held = |group: CardSet| (junk & group).len();
    let (plains, triple) = (held(PLAIN), CardSet::from(Card::BONUS_3));
    if plains >= debt {
        return lowest(PLAIN, debt);
    }
    let doubles = DOUBLES | Card::GUKJIN;
    let larger = (0..=held(doubles)).flat_map(|twos| (0..=held(triple)).map(move |n| (twos, n)));
    larger
        .map(|(twos, threes)| (debt.saturating_sub(2 * twos + 3 * threes), twos, threes))
        .filter(|&(ones, ..)| ones <= plains)
        .min_by_key(|&(ones, twos, threes)| {
            (ones + 2 * twos + 3 * threes, Reverse((ones + twos + threes, ones)))
        })
        .map_or(junk, |(ones, twos, threes)| {
            lowest(PLAIN, ones) | lowest(doubles, twos) | lowest(triple, threes)
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::set;

    #[test]
    fn the_payer_gives_as_little_as_it_can() {
        for (captured, debt, paid) in [
            ("3피 1피 11쌍", 1, "1피"),
            ("3피 1피 11쌍", 2, "1피 3피"),
            ("1피 12쌍 11쌍 B2", 2, "11쌍"),
            ("1피 B2 B3", 3, "1피 B2"),
            ("1피 11쌍 12쌍 B3", 4, "1피 B3"),
            ("1피", 3, "1피"),
            ("9열 11쌍", 1, "9열"),
        ] {
            assert_eq!(settle(set(captured), debt), set(paid), "{debt} from {captured}");
        }
    }
}
