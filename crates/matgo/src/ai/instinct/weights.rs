//! The learned numbers: a vector for each fact about a position or a move.
//!
//! A line of `weights.txt` has a topic, the number of one of its facts, and that fact's vector in
//! hundredths. A fact that never came up in training has no line.

use super::months::{CLASSES, OUTLOOKS, ROLES, SHAPES};

pub const WIDTH: usize = 64;
/// What a whole number in the file stands for.
pub const STEP: f32 = 0.01;

/// Declares the topics, each with how many facts it has.
macro_rules! topics {
    ($($name:ident: $facts:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
        pub enum Topic { $($name),* }

        pub const TOPICS: &[(Topic, &str, usize)] = &[$((Topic::$name, stringify!($name), $facts)),*];
    };
}

topics! {
    // Of a position.
    Turn: 11 * 2,
    MyScore: 21,
    TheirScore: 21,
    MyGoes: 4 * 6,
    TheirGoes: 4 * 6,
    MyJunk: 20,
    TheirJunk: 20,
    MyAnimals: 8,
    TheirAnimals: 8,
    MyRibbons: 8,
    TheirRibbons: 8,
    Brights: 3 * 6 * 6,
    Set: 4 * 4 * 4 * 3,
    Shakes: 3 * 3,
    Ppeoks: 3 * 3,
    Flips: 2 * 3,
    Payment: 12,
    Month: SHAPES,
    Card: OUTLOOKS * CLASSES,
    // Of a move.
    Play: SHAPES,
    Role: SHAPES * ROLES * CLASSES,
    Take: CLASSES,
    Flip: 1,
    Go: 1,
    // Of no move: what the position itself is worth.
    Value: 1,
}

/// The number of each topic's first fact, and then that of all facts.
const STARTS: [usize; TOPICS.len() + 1] = {
    let (mut starts, mut topic) = ([0; TOPICS.len() + 1], 0);
    while topic < TOPICS.len() {
        starts[topic + 1] = starts[topic] + TOPICS[topic].2;
        topic += 1;
    }
    starts
};
pub const FACTS: usize = STARTS[TOPICS.len()];

/// A place in a list of vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact(pub u16);

impl Topic {
    /// The topic's fact for `count`. The last one stands for all larger counts.
    #[inline]
    pub fn at(self, count: impl Into<usize>) -> Fact {
        Fact((STARTS[self as usize] + count.into().min(TOPICS[self as usize].2 - 1)) as u16)
    }

    /// The one fact of a topic that has no other.
    #[inline]
    pub fn only(self) -> Fact {
        self.at(0_usize)
    }
}

/// Whole numbers are quick to add, and give the same sums on every machine. They stay far from
/// their limits; the operations wrap only so that a debug build is as quick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [i16; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline]
    pub fn sum(vectors: &[Self], facts: &[Fact]) -> Self {
        let mut sums = [0_i16; WIDTH];
        for fact in facts {
            let Self(terms) = &vectors[usize::from(fact.0)];
            for lane in 0..WIDTH {
                sums[lane] = sums[lane].wrapping_add(terms[lane]);
            }
        }
        Self(sums)
    }

    #[inline]
    pub fn cut_off_at_zero(self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].max(0)))
    }

    #[inline]
    pub fn dot(&self, other: &Self) -> f32 {
        let products = (0..WIDTH).map(|lane| i32::from(self.0[lane]) * i32::from(other.0[lane]));
        products.fold(0, i32::wrapping_add) as f32 * (STEP * STEP)
    }
}

/// A vector for each fact.
pub fn read(text: &str) -> Vec<Vector> {
    let mut weights = vec![Vector::ZERO; FACTS];
    for line in text.lines() {
        let mut words = line.split(' ');
        let name = words.next();
        let (topic, ..) = TOPICS.iter().find(|topic| name == Some(topic.1)).expect("a topic");
        let mut numbers = words.map(|word| word.parse::<i16>().expect("a number"));
        let fact = topic.at(numbers.next().expect("a fact") as usize);
        let places = weights[usize::from(fact.0)].0.iter_mut();
        places.zip(numbers).for_each(|(weight, number)| *weight = number);
    }
    weights
}
