//! The network's inputs. They are sparse and one-hot: a position or a move has one feature from
//! each of a few groups, and each feature has an embedding.

/// The classes of cards that are valued alike.
pub const CLASSES: usize = 11;
/// Whether a pair of a month is captured, by how many are on the floor, by how many are in hand.
pub const SHAPES: usize = 2 * 5 * 5;
/// Where a card is, by which of the three places hold any of its month.
const SURROUNDINGS: usize = 3 * 8;
/// Where a card is, or that it is the one played, or the best of those on the floor.
pub const ROLES: usize = 5;
/// A group about a rival has features for the next seat, and then as many for the one after.
const RIVALS: usize = 2;

/// Declares the groups, each with how many features it has.
macro_rules! groups {
    ($($name:ident: $size:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Group { $($name),* }

        pub const GROUPS: &[(Group, &str, usize)] = &[$((Group::$name, stringify!($name), $size)),*];
    };
}

groups! {
    // Of a position.
    Turn: 11 * 3,
    StopAt: 16,
    Pibak: 10,
    Score: 21,
    Goes: 4 * 6,
    Junk: 20,
    Animals: 8,
    Ribbons: 8,
    Flips: 2 * 3,
    Payment: 12,
    Bonus: 4 * 4,
    Race: RIVALS * 11 * 6 * 6,
    RivalScore: RIVALS * 21,
    RivalGoes: RIVALS * 4 * 6,
    RivalJunk: RIVALS * 20,
    RivalAnimals: RIVALS * 8,
    RivalRibbons: RIVALS * 8,
    Brights: RIVALS * 3 * 6 * 6,
    Combo: RIVALS * 4 * 4 * 4 * 3,
    Shakes: RIVALS * 3 * 3,
    Ppeoks: RIVALS * 3 * 3,
    Month: SHAPES,
    Card: SURROUNDINGS * CLASSES,
    Passed: SHAPES * CLASSES,
    // Of a move.
    Play: SHAPES,
    Role: SHAPES * ROLES * CLASSES,
    PlayPassed: SHAPES * CLASSES,
    PlayBonus: 2,
    Take: CLASSES,
    Flip: 1,
    Go: 1,
    GukjinAsJunk: 1,
    // The value head.
    Value: 1,
}

/// The index of each group's first feature, and then the number of all features.
const STARTS: [usize; GROUPS.len() + 1] = {
    let (mut starts, mut group) = ([0; GROUPS.len() + 1], 0);
    while group < GROUPS.len() {
        starts[group + 1] = starts[group] + GROUPS[group].2;
        group += 1;
    }
    starts
};
pub const FEATURES: usize = STARTS[GROUPS.len()];

/// An index into a list of embeddings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature(pub u16);

impl Feature {
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Group {
    /// The group's feature for `count`. The last one stands for all larger counts.
    #[inline]
    pub fn at(self, count: impl Into<usize>) -> Feature {
        Feature((STARTS[self as usize] + count.into().min(self.size() - 1)) as u16)
    }

    /// The same, in a group about a rival: 0 is the next seat.
    #[inline]
    pub fn of_rival(self, rival: usize, count: impl Into<usize>) -> Feature {
        let size = self.size() / RIVALS;
        self.at(rival * size + count.into().min(size - 1))
    }

    #[inline]
    pub fn first(self) -> Feature {
        self.at(0_usize)
    }

    #[inline]
    fn size(self) -> usize {
        GROUPS[self as usize].2
    }
}
