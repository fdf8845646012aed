//! Practice of the running count, and of turning it into the true count.

use std::ops::RangeInclusive;

use cards::{
    Deck,
    french::{Card, Wanted},
};
use parlor::{Ink, Rng, Style, text::signed, tr};
use rand::RngExt;
use serde_json::json;

use super::{
    exercise::{Drill, Exercise, Feedback, Prompt, Reply},
    schedule::Topic,
};
use crate::{
    rules::{Casino, Count, DECK_SIZE, Pool, decks},
    ui::{
        help::edge_percent_per_count,
        names,
        output::{Output, join, only_if},
        table::{Frame, Pile, ShoeGauge},
    },
};

/// The fewest and the most cards that are counted at a time.
const MIN_RUN: usize = 3;
const MAX_RUN: usize = 12;
/// The Hi-Lo true counts around which conversions are asked.
const CONVERTED: RangeInclusive<i32> = -4..=7;

/// Deals ever longer runs of cards while they are counted rightly.
pub struct RunningCounts {
    casino: Casino,
    shoe: Vec<Card>,
    length: usize,
}

impl RunningCounts {
    pub fn new(casino: Casino) -> Self {
        Self { casino, shoe: Vec::new(), length: MIN_RUN }
    }

    fn count(&self) -> Count {
        self.casino.system().running_count(&self.shoe.iter().copied().collect())
    }
}

impl Drill for RunningCounts {
    fn introduction(&self, style: Style) -> String {
        let (name, tags) =
            (names::system(self.casino.system(), style), names::tags(self.casino.system(), style));
        tr!(
            style,
            "{name}에서 {tags}입니다.\n카드를 섞은 뒤 나온 모든 카드의 합, 곧 러닝 카운트를 답하세요.",
            "In {name}, {tags}.\nGive the running count: the sum of all cards since the shuffle."
        )
    }

    fn covers(&self, topic: &Topic) -> bool {
        matches!(topic, Topic::Run(ranks) if (MIN_RUN..=MAX_RUN).contains(&ranks.len()))
    }

    fn exercise(&mut self, due: Option<Topic>, rng: &mut Rng, output: Output) -> Exercise {
        let (Casino { rules, cut, .. }, style, left) = (self.casino, output.style, self.shoe.len());
        let is_fresh = rules.shoe_size() - left as u16 >= cut || left <= MAX_RUN;
        if is_fresh {
            self.shoe = rules.cards().collect();
        }
        // A run that was missed comes back as the same ranks, as far as the shoe still has them.
        let missed = if let Some(Topic::Run(ranks)) = &due { Some(&ranks[..]) } else { None };
        let count_before = self.count();
        self.shoe = Deck::stacked(self.shoe.drain(..), missed.unwrap_or(&[]), rng).to_vec();
        let cards = Vec::from_iter(self.shoe.drain(..missed.map_or(self.length, <[_]>::len)));
        let (count, cards_left) = (self.count(), self.shoe.len() as u16);
        let system = self.casino.system();
        let first = signed(system.running_count(&Pool::of_decks(rules.decks)));
        let fresh = &*tr!(
            style,
            "카드를 새로 섞었습니다. 카운트는 {first}부터입니다.",
            "A fresh shoe: the count starts at {first}."
        );
        let more = style.pick("카운트에 더하세요.", "Add these to the count.");
        let preface = only_if(is_fresh, style.paint(Ink::Cyan, fresh) + "\n");
        let tagged = |&card: &Card| format!("{}({})", card.rank, signed(system.tag(card.into())));
        let (before, tags) = (signed(count_before), join(cards.iter().map(tagged), " "));
        let hint = tr!(
            style,
            "직전 카운트 {before}, 이어서 {tags}.",
            "It was {before}, and then came {tags}."
        );
        let ranks = cards.iter().map(|card| Wanted { rank: card.rank, suit: None });
        Exercise {
            topic: due.unwrap_or_else(|| Topic::Run(ranks.collect())),
            frame: Frame {
                message: if is_fresh { fresh } else { more }.into(),
                hands: vec![Pile::face_up(String::new(), &cards)],
                ..Frame::default()
            },
            text: preface + &names::cards(&cards, output),
            view: json!({ "cards": cards, "shuffled": is_fresh }),
            prompt: Prompt::Count(style.pick("러닝 카운트 : ", "Running count : ")),
            solution: Reply::Count(count),
            judge: judge(
                count,
                edge_percent_per_count(system) / decks(cards_left),
                hint.clone(),
                style,
            ),
            hint,
        }
    }

    fn record(&mut self, is_right: bool) {
        self.length =
            if is_right { self.length + 1 } else { self.length - 2 }.clamp(MIN_RUN, MAX_RUN);
    }
}

pub struct TrueCounts(pub Casino);

impl TrueCounts {
    /// The cards to which a tray can be judged: a quarter of a deck with few decks, and else a half.
    fn precision(&self) -> u16 {
        DECK_SIZE / if self.0.rules.decks <= 2 { 4 } else { 2 }
    }

    /// A running count, and the cards that are left.
    fn conversion(&self, rng: &mut Rng) -> (i16, u16) {
        let (step, size) = (self.precision(), self.0.rules.shoe_size());
        let cards =
            size - step * rng.random_range(1..=(self.0.cut / step).clamp(1, size / step - 1));
        let scale = self.0.system().scale().max(1.0);
        let running = |&count: &i32| (f64::from(count) * scale * decks(cards)) as i16;
        (rng.random_range(running(CONVERTED.start())..=running(CONVERTED.end())), cards)
    }
}

impl Drill for TrueCounts {
    fn introduction(&self, style: Style) -> String {
        tr!(
            style,
            "러닝 카운트를 남은 덱 수로 나누고 내림한 트루 카운트를 답하세요 (-1.5는 -2).",
            "True count drill: divide by the decks left, and round down (-1.5 is -2)."
        )
    }

    fn covers(&self, topic: &Topic) -> bool {
        let Topic::TrueCount { cards, .. } = topic else { return false };
        (1..self.0.rules.shoe_size()).contains(cards) && cards.is_multiple_of(self.precision())
    }

    fn exercise(&mut self, due: Option<Topic>, rng: &mut Rng, output: Output) -> Exercise {
        let (running, cards) = match due {
            Some(Topic::TrueCount { running, cards }) => (running, cards),
            _ => self.conversion(rng),
        };
        let (style, size, decks) = (output.style, self.0.rules.shoe_size(), decks(cards));
        let (count, shown) =
            (Count::whole((f64::from(running) / decks).floor() as i32), signed(running));
        let quotient = signed(format_args!("{:.2}", f64::from(running) / decks));
        let text = tr!(
            style,
            "러닝 카운트 {shown}, 남은 덱 {decks}",
            "Running count {shown}, decks left {decks}"
        );
        let hint = tr!(
            style,
            "{shown} 나누기 {decks} = {quotient}, 여기서 내림합니다.",
            "{shown} divided by {decks} is {quotient}, which is rounded down."
        );
        let shoe = Some(ShoeGauge { size, discards: size - cards, left: Some(cards) });
        Exercise {
            topic: Topic::TrueCount { running, cards },
            frame: Frame { message: style.paint(Ink::Bold, &text), shoe, ..Frame::default() },
            text,
            view: json!({ "running_count": running, "decks_left": decks }),
            prompt: Prompt::Count(style.pick("트루 카운트 : ", "True count : ")),
            solution: Reply::Count(count),
            judge: judge(count, edge_percent_per_count(self.0.system()), hint.clone(), style),
            hint,
        }
    }
}

/// Judges a `count`, each point of which is `worth` so much edge. `steps` show how to reach it.
fn judge(count: Count, worth: f64, steps: String, style: Style) -> Box<dyn Fn(Reply) -> Feedback> {
    Box::new(move |reply| {
        let Reply::Count(given) = reply else { unreachable!("the prompt reads only counts") };
        let (is_right, edge) = (given == count, (given.as_f64() - count.as_f64()).abs() * worth);
        let correction = tr!(
            style,
            "카운트는 {}입니다. {steps}\n이만큼 틀리면 유불리를 베팅의 약 {edge:.2}%만큼 잘못 보게 됩니다.",
            "The count is {}. {steps}\nWith that slip you would misjudge your edge by about {edge:.2}% of the bet.",
            signed(count)
        );
        let comment = only_if(!is_right, correction);
        Feedback { is_right, comment, mistake: None, details: json!({ "count": count }) }
    })
}
