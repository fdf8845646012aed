//! What the two drills of hands share.

use cards::{Deck, french::Card};
use parlor::{Ink, Rng, Style, text::signed, tr};
use serde_json::json;

use super::{
    exercise::{Exercise, Feedback, Prompt, Reply},
    schedule::Topic,
};
use crate::{
    ai::{
        chart::Row,
        exact::{Position, Stock},
    },
    rules::{Holding, Move, Pool, Rules, System, Value},
    ui::{
        names,
        output::Output,
        table::{Frame, Pile},
    },
};

/// Two cards against an up card, from a fresh shoe.
pub struct DealtHand {
    pub cards: [Card; 2],
    pub up: Card,
    pub position: Position,
    pub true_count: Option<(System, i32)>,
}

impl DealtHand {
    /// Two cards must be able to make `row`.
    pub fn deal(rules: &Rules, row: Row, up: Value, rng: &mut Rng) -> Self {
        let mut shoe = Deck::shuffled(rules.cards(), rng).to_vec();
        let place = shoe.iter().position(|&card| Value::from(card) == up);
        let up_card = shoe.remove(place.expect("a shoe has every value"));
        let places = (1..shoe.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let mut twos = places.map(|(first, later)| [shoe[first], shoe[later]]);
        let cards = twos.find(|cards| Row::of(Holding::of(cards, false)) == row);
        let cards = cards.expect("two cards can make the row");
        let unseen = Pool::from_iter(shoe) - Pool::from_iter(cards);
        let position = Position::unsplit(rules, Holding::of(&cards, false), up, Stock::new(unseen));
        Self { cards, up: up_card, position, true_count: None }
    }

    /// An exercise whose answer is `best`. `correct` gives any other move's cost and comment, and
    /// `lesson` is what the summary says to remember.
    pub fn exercise(
        &self,
        topic: Topic,
        best: Move,
        [hint, lesson]: [String; 2],
        correct: Box<dyn Fn(Move) -> (f64, String)>,
        output: Output,
    ) -> Exercise {
        let (style, total) = (output.style, self.position.hand.total);
        let (cards, up) = (names::cards(&self.cards, output), names::card(self.up, output));
        let mut view = json!({ "hand": self.cards, "total": total.points, "up": self.up });
        let (sum, mut message) = (names::total(total, style), String::new());
        if let Some((system, count)) = self.true_count {
            view["true_count"] = count.into();
            message = format!("{} {}", names::capital(names::count(system, style)), signed(count));
        }
        let text = tr!(
            style,
            "딜러 : {up}   나 : {cards} ({sum})   {message}",
            "Dealer : {up}   You : {cards} ({sum})   {message}"
        );
        let frame = Frame {
            dealer: Pile::dealer_showing(self.up, style),
            hands: vec![Pile::face_up(tr!(style, "나: {sum}", "You: {sum}"), &self.cards)],
            message: style.paint(Ink::Bold, message),
            ..Frame::default()
        };
        let prompt = match best {
            Move::Play(_) => Prompt::Action(self.position.choices()),
            _ => Prompt::Insurance,
        };
        let judge = Box::new(move |reply| {
            let (cost, comment) = match reply {
                Reply::Move(mv) if mv != best => correct(mv),
                _ => (0.0, String::new()),
            };
            let mistake = (cost > 0.0).then(|| (lesson.clone(), cost));
            let details = json!({ "best": best, "cost": cost });
            Feedback { is_right: mistake.is_none(), comment, mistake, details }
        });
        let (text, hint) =
            (text.trim_end().into(), format!("{}. {hint}", names::answer(best, style)));
        Exercise { topic, frame, text, view, prompt, solution: Reply::Move(best), hint, judge }
    }
}

pub fn price(chosen: Move, cost: f64, style: Style) -> String {
    let (chosen, share) = (names::answer(chosen, style), 100.0 * cost);
    tr!(
        style,
        "{chosen} 쪽은 베팅의 {share:.2}%만큼 손해입니다.",
        "{chosen} costs {share:.2}% of the bet."
    )
}
