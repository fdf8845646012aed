//! So many rounds: whole shoes in the machine, and the last few one by one.

use parlor::Rng;

use super::{
    counting::Counter,
    flat,
    fork::{self, Fork},
    machine::Machine,
    results::ByCount,
    round::{Cursor, Setup},
    shoe::{GROUP, Shoe},
    step::Step,
};
use crate::{
    ai::indices::Strategy,
    rules::{OPENING_CARDS, Pool, Rules},
};

pub struct Simulator {
    pub(super) setup: Setup,
    player: Player,
}

enum Player {
    Flat(Machine<Step>),
    Counting(Machine<Fork>),
}

impl Simulator {
    pub fn new(rules: &Rules, cut: u16, strategy: Strategy) -> Self {
        let machine = Machine::new(rules, &strategy);
        let player = if strategy.counts() {
            Player::Counting(machine)
        } else {
            Player::Flat(machine.flatten())
        };
        Self { setup: Setup { rules: *rules, cut: cut.max(1).into(), strategy }, player }
    }

    /// Plays just so many rounds, from a fresh shoe on. Without counting, all are at a count of 0.
    pub fn play(&self, rounds: u64, rng: &mut Rng) -> ByCount {
        let cut = self.setup.cut;
        let mut shoes = self.shoes();
        let most_in_lanes = (shoes.len() * cut.div_ceil(OPENING_CARDS.into())) as u64;
        let mut results =
            self.play_lanes(&mut shoes, |played| played + most_in_lanes <= rounds, rng);
        while results.rounds() < rounds {
            shoes[0].shuffle(cut, rng);
            self.setup.play_shoe(&mut shoes[0], Cursor::default(), rounds, &mut results, rng);
        }
        results
    }

    /// A shoe for each lane.
    pub(super) fn shoes(&self) -> Vec<Shoe> {
        let lanes = if self.setup.strategy.counts() { fork::LANES } else { flat::LANES };
        (0..lanes).map(|_| Shoe::new(Pool::of_decks(self.setup.rules.decks))).collect()
    }

    /// Shuffles the shoes and plays them side by side, for as long as it `goes_on` after so many rounds.
    pub(super) fn play_lanes(
        &self,
        shoes: &mut [Shoe],
        goes_on: impl Fn(u64) -> bool,
        rng: &mut Rng,
    ) -> ByCount {
        let (setup, mut results) = (&self.setup, ByCount::default());
        match &self.player {
            Player::Flat(machine) => {
                let shoes: &mut [Shoe; flat::LANES] =
                    shoes.try_into().expect("there is a shoe for each lane");
                while goes_on(results.rounds()) {
                    Shoe::shuffle_all(shoes, setup.cut, rng);
                    flat::play(setup, machine, shoes, &mut results, rng);
                }
            }
            Player::Counting(machine) => {
                let (mut counter, mut tallied) = (Counter::new(setup, machine), 0);
                while goes_on(results.rounds() + tallied) {
                    for group in shoes.as_chunks_mut::<GROUP>().0 {
                        Shoe::shuffle_all(group, setup.cut, rng);
                    }
                    let shoes = (&mut *shoes).try_into().expect("there is a shoe for each lane");
                    tallied += counter.play(shoes, &mut results, rng);
                }
                counter.finish(&mut results);
            }
        }
        results
    }
}
