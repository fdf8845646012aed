//! The plays that are called out.

use cards::hwatu::{Card, CardSet, Combo};
use parlor::{Style, tr};

use crate::{
    rules::{
        Event, Frame,
        Special::*,
        Table, Turn,
        groups::{BRIGHTS, month_of},
    },
    ui::names,
};

/// A play that gets its moment.
pub struct Call {
    /// What is shouted.
    pub name: String,
    /// What it means, for one who has not met it.
    pub meaning: String,
    /// The cards that it is about.
    pub cards: CardSet,
}

impl Call {
    /// The call for a frame of `turn`, if it has one.
    pub fn of(turn: &Turn, Frame { event, table }: &Frame, style: Style) -> Option<Self> {
        let cards = match *event {
            Event::Capture { cards, .. } => return finished_set(table, cards, style),
            Event::Special { .. } => fullest_month(turn, table.floor),
            Event::Chongtong { cards, .. } | Event::ChongtongGo { cards, .. } => cards,
            Event::Shake { cards, .. } | Event::Bomb { cards, .. } => cards,
            _ => CardSet::EMPTY,
        };
        let meaning = meaning(*event, style)?.into();
        Some(Self { name: name(*event, table, style)?, meaning, cards })
    }
}

fn name(event: Event, table: &Table, style: Style) -> Option<String> {
    Some(match event {
        Event::Chongtong { .. } => tr!(style, "총통!!", "Chongtong!! (all four)"),
        Event::ChongtongGo { .. } => tr!(style, "총통 고!!", "Chongtong, go!!"),
        Event::Shake { .. } => tr!(style, "흔들기!!", "Heundeulgi!! (shake)"),
        Event::Bomb { .. } => tr!(style, "폭탄!!", "Poktan!! (bomb)"),
        Event::Go { count, .. } => tr!(style, "{count}고!!", "Go {count}!!"),
        Event::Push { .. } => tr!(style, "밀기!!", "Milgi!! (push)"),
        Event::Special { seat, name } => match name {
            Ppeok if table.sides[seat].turns == 0 => {
                tr!(style, "첫뻑!!", "First-turn ppeok!! (stack)")
            }
            Ppeok => tr!(style, "뻑!!", "Ppeok!! (stack)"),
            Jjok => tr!(style, "쪽!!", "Jjok!! (kiss)"),
            Ttadak => tr!(style, "따닥!!", "Ttadak!! (two pairs)"),
            Stack => tr!(style, "뻑 먹기!!", "Stack taken!!"),
            OwnStack => tr!(style, "자뻑!!", "Jappeok!! (own stack)"),
            Sweep => tr!(style, "싹쓸이!!", "Sseul!! (sweep)"),
        },
        _ => return None,
    })
}

fn meaning(event: Event, style: Style) -> Option<&'static str> {
    let (korean, english) = match event {
        Event::Chongtong { .. } => ("같은 달 넉 장을 받음", "dealt four of a month"),
        Event::ChongtongGo { .. } => {
            ("계속 쳐서 이기면 4배", "play goes on, and a win pays four times")
        }
        Event::Shake { .. } => ("이기면 2배", "a win pays double"),
        Event::Bomb { .. } => ("넉 장을 한 번에 먹음", "takes all four at once"),
        Event::Go { .. } => ("더 큰 점수에 도전", "plays on for more"),
        Event::Push { .. } => ("받지 않고 다음 판을 2배로", "no payment, and the next win doubles"),
        Event::Special { name, .. } => match name {
            Ppeok => ("석 장 모두 바닥에 남음", "all three stay on the floor"),
            Jjok => ("방금 낸 패의 짝을 뒤집음", "the turned card matches the played one"),
            Ttadak => ("같은 달 넉 장을 모두 먹음", "takes all four of a month"),
            Stack => ("쌓인 석 장까지 먹음", "the fourth card takes all three"),
            OwnStack => ("자기가 싼 뻑을 먹음", "one's own stack steals two junk"),
            Sweep => ("바닥을 모두 비움", "the floor is left empty"),
        },
        _ => return None,
    };
    Some(style.pick(korean, english))
}

/// Of the months of the played and the turned card, the one with more cards on the floor.
fn fullest_month(turn: &Turn, floor: CardSet) -> CardSet {
    let cards = turn.turned.iter().chain(turn.played);
    cards.map(|card| floor & month_of(card)).max_by_key(|month| month.len()).unwrap_or_default()
}

/// The call for a set, or a third or later bright, that `taken` has just completed.
fn finished_set(table: &Table, taken: CardSet, style: Style) -> Option<Call> {
    let (held, points) = (table.sides[table.to_move].captured, table.points(table.to_move));
    let is_new = |cards: CardSet| !(cards & taken).is_empty();
    let combo = Combo::ALL.into_iter().find(|set| is_new(set.cards()) && points.combo(*set) > 0);
    let (name, points, cards) = match combo {
        Some(combo) => {
            let (korean, (initial, rest)) = (combo.korean(), combo.romanized().split_at(1));
            let (initial, meaning) = (initial.to_uppercase(), combo.english());
            let name = tr!(style, "{korean}!!", "{initial}{rest}!! ({meaning})");
            (name, points.combo(combo), combo.cards())
        }
        None if is_new(BRIGHTS) && points.brights() > 0 => {
            let (korean, english) = match (held & BRIGHTS).len() {
                3 if held.contains(Card::RAIN) => ("비삼광", "Three"),
                3 => ("삼광", "Three"),
                4 => ("사광", "Four"),
                _ => ("오광", "Five"),
            };
            (tr!(style, "{korean}!!", "{english} brights!!"), points.brights(), held & BRIGHTS)
        }
        None => return None,
    };
    Some(Call { name, meaning: names::points(points, style), cards })
}
