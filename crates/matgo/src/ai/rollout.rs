//! A round played to its end by the policy network.

use super::{network::Network, utility::Expectation};
use crate::rules::{Move, Round};

/// Makes `first`, and plays every seat to the end, each from its own view.
///
/// The utility is a λ-return, which has less variance than the result alone: at each of the
/// mover's later turns, a share `1 - lambda` of it is fixed at the network's value.
pub fn rollout(network: &Network, mut round: Round, first: Move, lambda: f32) -> Expectation {
    let (seat, mut mv) = (round.table.to_move, first);
    let (mut fixed, mut open) = (0.0, 1.0);
    loop {
        round.apply(mv, &mut ()).expect("only legal moves are rolled out");
        let table = &round.table;
        if table.ending().is_some() {
            let end = Expectation::of(table, seat);
            return Expectation { utility: fixed + open * end.utility, ..end };
        }
        let value;
        (mv, value) = network.choose(table, round.hand());
        if let Some(value) = value.filter(|_| table.to_move == seat) {
            fixed += open * (1.0 - lambda) * value;
            open *= lambda;
        }
    }
}
