//! The learned numbers, which `weights.txt` holds: a line for each row at each stage of a round.

use super::situation::{KINDS, TERMS};

/// Declares the rows with their lengths, in the order of the file.
macro_rules! rows {
    ($($name:ident: $length:expr,)*) => {
        /// A list of weights, of which a position picks one or a few.
        #[derive(Clone, Copy, Debug)]
        pub enum Row { $($name),* }

        pub const ROWS: &[(Row, usize)] = &[$((Row::$name, $length)),*];
    };
}

rows! {
    Play: KINDS * TERMS,
    Flip: 1,
    JunkByMine: 14,
    JunkByTheirs: 14,
    DoubleByMine: 14,
    DoubleByTheirs: 14,
    Bright: 4 * 4,
    BrightByHeld: 4,
    Rain: 4,
    AnimalByMine: 8,
    AnimalByTheirs: 8,
    Gukjin: 14,
    RibbonByMine: 7,
    RibbonByTheirs: 7,
    Godori: 3 * 3 * 3,
    Dan: 3 * 3 * 3,
    GoByTurns: 10,
    GoByGoes: 5,
    GoByPayment: 10,
    GoByJunk: 14,
    GoByMatches: 5,
    GoBySure: 4,
    GoByMySets: 8,
    GoByGap: 8,
    GoByJunkGap: 8,
    GoBySetGap: 8,
    GoByTheirJunk: 14,
    GoByStacks: 3,
    GoByFloor: 8,
}

/// Where each row starts in a stage, and then the stage's length.
const STARTS: [usize; ROWS.len() + 1] = {
    let (mut starts, mut row) = ([0; ROWS.len() + 1], 0);
    while row < ROWS.len() {
        starts[row + 1] = starts[row] + ROWS[row].1;
        row += 1;
    }
    starts
};

/// One weight of a stage.
#[derive(Clone, Copy)]
pub struct Place(pub usize);

impl Row {
    /// The row's weight for `count`. The last one stands for all larger counts.
    pub fn at(self, count: usize) -> Place {
        Place(STARTS[self as usize] + count.min(ROWS[self as usize].1 - 1))
    }
}

#[derive(Clone)]
pub struct Stage(pub [f32; STARTS[ROWS.len()]]);

impl Stage {
    pub fn row(&self, row: Row) -> &[f32] {
        &self.0[STARTS[row as usize]..STARTS[row as usize + 1]]
    }

    pub fn sum(&self, places: &[Place]) -> f32 {
        places.iter().map(|place| self.0[place.0]).sum()
    }
}

/// The weights for the last two turns, the two before, the two before those, and the first four.
#[derive(Clone)]
pub struct Weights(pub [Stage; 4]);

impl Weights {
    pub const ZERO: Self = Self([const { Stage([0.0; _]) }; _]);

    pub fn read(text: &str) -> Self {
        let mut weights = Self::ZERO;
        let numbers = text.split_whitespace().filter_map(|word| word.parse().ok());
        let places = weights.0.iter_mut().flat_map(|stage| &mut stage.0);
        places.zip(numbers).for_each(|(place, number)| *place = number);
        weights
    }

    pub fn stage_number(turns_left: u8) -> usize {
        usize::from(turns_left.saturating_sub(1) / 2).min(3)
    }

    pub fn stage(&self, turns_left: u8) -> &Stage {
        &self.0[Self::stage_number(turns_left)]
    }
}
