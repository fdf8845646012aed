//! Settling up in the fewest payments.

/// A payment between two places in a list of totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Debt {
    pub from: usize,
    pub to: usize,
    pub points: u64,
}

/// The fewest payments that square `totals`, which sum to 0.
///
/// A group of n whose totals sum to 0 can settle among themselves in n - 1 payments, so the
/// fewest come from the most groups.
pub fn debts(totals: &[i64]) -> Vec<Debt> {
    let (order, mut left) = (by_group(totals), totals.to_vec());
    let mut debts = Vec::new();
    let first = |left: &[i64], sign| order.iter().copied().find(|&at| left[at].signum() == sign);
    while let (Some(from), Some(to)) = (first(&left, -1), first(&left, 1)) {
        let points = i64::min(-left[from], left[to]);
        left[from] += points;
        left[to] -= points;
        debts.push(Debt { from, to, points: points.unsigned_abs() });
    }
    debts.sort();
    debts
}

/// The places, in an order whose running sum returns to 0 as often as it can.
fn by_group(totals: &[i64]) -> Vec<usize> {
    let members = |set: usize| (0..totals.len()).filter(move |at| set >> at & 1 == 1);
    // For each set of places, the most returns to 0 in any order of it.
    let mut groups = vec![0_u8; 1 << totals.len()];
    let best_last = |groups: &[u8], set| members(set).max_by_key(|at| groups[set ^ 1 << at]);
    for set in 1..groups.len() {
        let is_square = members(set).map(|at| totals[at]).sum::<i64>() == 0;
        let before = best_last(&groups, set).map_or(0, |last| groups[set ^ 1 << last]);
        groups[set] = before + u8::from(is_square);
    }
    let (mut set, mut order) = (groups.len() - 1, Vec::new());
    while let Some(last) = best_last(&groups, set) {
        order.insert(0, last);
        set ^= 1 << last;
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Tries every way to pass the first open total on to someone else.
    fn fewest(totals: &[i64]) -> usize {
        let [first, rest @ ..] = totals else { return 0 };
        let passed_on = |to: usize| {
            let mut rest = rest.to_vec();
            rest[to] += first;
            1 + fewest(&rest)
        };
        if *first == 0 { fewest(rest) } else { (0..rest.len()).map(passed_on).min().unwrap() }
    }

    proptest! {
        #[test]
        fn debts_square_the_totals_in_the_fewest_payments(
            mut totals in prop::collection::vec(-6..=6_i64, 1..7)
        ) {
            totals.push(-totals.iter().sum::<i64>());
            let debts = debts(&totals);
            prop_assert_eq!(debts.len(), fewest(&totals));
            for Debt { from, to, points } in debts {
                totals[from] += points as i64;
                totals[to] -= points as i64;
            }
            prop_assert!(totals.iter().all(|&total| total == 0));
        }
    }
}
