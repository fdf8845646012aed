//! What a drill asks next: mostly close calls, and again what was missed.

use cards::{
    Deck,
    french::{Card, Wanted},
};
use parlor::Rng;
use rand::seq::IndexedRandom;

use super::{
    chart::{COLUMNS, Chart, Row},
    exact::{Position, Stock, Values},
    hilo,
};
use crate::rules::{Action, Choices, Holding, Pool, Rules, Value};

/// How many questions come between a miss and its return, and between that and the next return.
const GAPS: [u64; 2] = [2, 6];
/// How much oftener a cell is asked if its neighbour's play differs.
const BORDER_WEIGHT: u32 = 6;
/// The fewest and the most cards that are counted at a time.
const RUN_LENGTHS: (usize, usize) = (3, 12);

/// What was missed. Each comes back until it has been answered rightly twice in a row.
struct Reviews<T> {
    asked: u64,
    waiting: Vec<Review<T>>,
}

struct Review<T> {
    item: T,
    due: u64,
    passes: usize,
}

impl<T: Clone + PartialEq> Reviews<T> {
    fn new() -> Self {
        Self { asked: 0, waiting: Vec::new() }
    }

    fn due(&self) -> Option<T> {
        let first = self.waiting.iter().min_by_key(|review| review.due)?;
        (first.due <= self.asked).then(|| first.item.clone())
    }

    fn record(&mut self, item: T, is_right: bool) {
        self.asked += 1;
        let known = self.waiting.iter().position(|review| review.item == item);
        let earlier = known.map(|place| self.waiting.remove(place));
        let passes = if is_right { earlier.map(|review| review.passes + 1) } else { Some(0) };
        if let Some(passes) = passes.filter(|&passes| passes < GAPS.len()) {
            self.waiting.push(Review { item, due: self.asked + GAPS[passes], passes });
        }
    }
}

/// A cell of the chart.
pub type Spot = (Row, Value);

/// Two cards against an up card, from a fresh shoe.
pub struct Hand {
    pub spot: Spot,
    pub cards: [Card; 2],
    pub up: Card,
    pub choices: Choices,
    pub by_the_chart: Action,
    /// The chart's play for these cards against each of its [`COLUMNS`].
    pub row: [Action; 10],
    pub values: Values,
    pub is_review: bool,
}

impl Hand {
    /// What `action` gives up against the chart's play, per chip bet. For these very cards it may
    /// be the better play, and then costs nothing.
    pub fn cost(&self, action: Action) -> f64 {
        (self.values.by_action[&self.by_the_chart] - self.values.by_action[&action]).max(0.0)
    }
}

pub struct MoveDrill {
    rules: Rules,
    chart: Chart,
    spots: Vec<(Spot, u32)>,
    reviews: Reviews<Spot>,
}

impl MoveDrill {
    pub fn new(rules: &Rules) -> Self {
        let chart = Chart::new(rules);
        // Two cards make a hard 20 only as a pair.
        let rows = Vec::from_iter(Row::all().filter(|&row| row != Row::Hard(20)));
        let cell =
            |row: usize, column: usize| Some(chart.cell(*rows.get(row)?, *COLUMNS.get(column)?));
        let weighed = |(row, column): (usize, usize)| {
            let around = [
                (row + 1, column),
                (row.wrapping_sub(1), column),
                (row, column + 1),
                (row, column.wrapping_sub(1)),
            ];
            let mut neighbours = around.into_iter().filter_map(|(row, column)| cell(row, column));
            let is_border = neighbours.any(|other| Some(other) != cell(row, column));
            ((rows[row], COLUMNS[column]), if is_border { BORDER_WEIGHT } else { 1 })
        };
        let places =
            (0..rows.len()).flat_map(|row| (0..COLUMNS.len()).map(move |column| (row, column)));
        let spots = places.map(weighed).collect();
        Self { rules: *rules, chart, spots, reviews: Reviews::new() }
    }

    pub fn next_hand(&self, rng: &mut Rng) -> Hand {
        let review = self.reviews.due();
        let any =
            self.spots.choose_weighted(rng, |&(_, weight)| weight).expect("a chart has cells");
        let spot @ (row, up) = review.unwrap_or(any.0);
        let mut shoe = Deck::shuffled(self.rules.cards(), rng).to_vec();
        let place = shoe.iter().position(|&card| Value::from(card) == up);
        let up_card = shoe.remove(place.expect("a shoe has every value"));
        let mut twos =
            (1..shoe.len()).flat_map(|later| (0..later).map(move |sooner| [sooner, later]));
        let cards = twos.find_map(|places| {
            Some(places.map(|place| shoe[place]))
                .filter(|cards| Row::of(Holding::of(cards, false)) == row)
        });
        let cards = cards.expect("two cards can make any row");
        let unseen = Pool::from_iter(shoe) - Pool::from_iter(cards);
        let position =
            Position::unsplit(&self.rules, Holding::of(&cards, false), up, Stock::new(unseen));
        let choices = position.choices();
        let by_the_chart = self.chart.play(position.hand, up, choices);
        Hand {
            spot,
            cards,
            up: up_card,
            choices,
            by_the_chart,
            row: COLUMNS.map(|up| self.chart.play(position.hand, up, choices)),
            values: position.values(),
            is_review: review.is_some(),
        }
    }

    pub fn record(&mut self, hand: &Hand, is_right: bool) {
        self.reviews.record(hand.spot, is_right);
    }
}

/// Some cards from the top of the shoe.
pub struct Run {
    pub cards: Vec<Card>,
    /// Whether the shoe was shuffled just before.
    pub is_fresh: bool,
    pub is_review: bool,
    pub count_before: i32,
    pub count: i32,
    pub cards_left: usize,
    ranks: Vec<Wanted>,
}

/// Deals ever longer runs while they are counted rightly.
pub struct CountDrill {
    rules: Rules,
    cut: usize,
    shoe: Vec<Card>,
    length: usize,
    reviews: Reviews<Vec<Wanted>>,
}

impl CountDrill {
    pub fn new(rules: &Rules, cut: u16) -> Self {
        let (length, _) = RUN_LENGTHS;
        Self { rules: *rules, cut: cut.into(), shoe: Vec::new(), length, reviews: Reviews::new() }
    }

    pub fn next_run(&mut self, rng: &mut Rng) -> Run {
        let dealt = usize::from(self.rules.shoe_size()) - self.shoe.len();
        let is_fresh = dealt >= self.cut || self.shoe.len() <= RUN_LENGTHS.1;
        if is_fresh {
            self.shoe = self.rules.cards().collect();
        }
        let count_before = self.count();
        // A missed run comes back as the same ranks, as far as the shoe still has them.
        let review = self.reviews.due();
        self.shoe =
            Deck::stacked(self.shoe.drain(..), review.as_deref().unwrap_or(&[]), rng).to_vec();
        let cards =
            Vec::from_iter(self.shoe.drain(..review.as_ref().map_or(self.length, Vec::len)));
        let ranks = || cards.iter().map(|card| Wanted { rank: card.rank, suit: None }).collect();
        let (is_review, ranks) = (review.is_some(), review.unwrap_or_else(ranks));
        Run {
            cards,
            is_fresh,
            is_review,
            count_before,
            count: self.count(),
            cards_left: self.shoe.len(),
            ranks,
        }
    }

    pub fn record(&mut self, run: Run, is_right: bool) {
        let (shortest, longest) = RUN_LENGTHS;
        self.length =
            if is_right { self.length + 1 } else { self.length - 2 }.clamp(shortest, longest);
        self.reviews.record(run.ranks, is_right);
    }

    fn count(&self) -> i32 {
        hilo::running_count(&self.shoe.iter().copied().collect())
    }
}

#[cfg(test)]
mod tests {
    use parlor::{Purpose, Seed};

    use super::*;

    #[test]
    fn a_missed_hand_returns_until_it_is_right_twice() {
        let (mut drill, mut rng) =
            (MoveDrill::new(&Rules::CASINO), Seed(1).rng(Purpose::Chance, 0, 0));
        let missed = drill.next_hand(&mut rng);
        drill.record(&missed, false);
        let returns = (1..30).filter(|_| {
            let hand = drill.next_hand(&mut rng);
            drill.record(&hand, true);
            assert!(!hand.is_review || hand.spot == missed.spot);
            hand.is_review
        });
        assert_eq!(Vec::from_iter(returns), [3, 10]);
    }

    #[test]
    fn the_count_runs_on_through_reviews_and_starts_anew_with_a_shuffle() {
        let rules = Rules { decks: 1, ..Rules::CASINO };
        let (mut drill, mut rng) =
            (CountDrill::new(&rules, 52), Seed(2).rng(Purpose::Chance, 0, 0));
        let (mut count, mut reviews) = (0, 0);
        for nth in 0..200 {
            let run = drill.next_run(&mut rng);
            count = if run.is_fresh { 0 } else { count };
            count += run.cards.iter().map(|&card| hilo::tag(card.into())).sum::<i32>();
            assert_eq!(run.count, count);
            reviews += usize::from(run.is_review);
            drill.record(run, nth % 7 != 0);
        }
        assert!(reviews > 28);
    }
}
