//! The plays that are called out.

use cards::hwatu::{Card, CardSet, Combo};
use parlor::{Style, tr};

use crate::{
    rules::{
        Event, Frame, Special, Table, Turn,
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
        let call = |names: [&str; 2], meanings: [&str; 2], cards| Self {
            name: style.pick(names[0], names[1]).to_owned(),
            meaning: style.pick(meanings[0], meanings[1]).to_owned(),
            cards,
        };
        Some(match *event {
            Event::Chongtong { cards, .. } => call(
                ["총통!!", "Chongtong!! (all four)"],
                ["같은 달 넉 장을 받음", "dealt four of a month"],
                cards,
            ),
            Event::ChongtongGo { cards, .. } => call(
                ["총통 고!!", "Chongtong, go!!"],
                ["계속 쳐서 이기면 4배", "play goes on, and a win pays four times"],
                cards,
            ),
            Event::Shake { cards, .. } => call(
                ["흔들기!!", "Heundeulgi!! (shake)"],
                ["이기면 2배", "a win pays double"],
                cards,
            ),
            Event::Bomb { cards, .. } => call(
                ["폭탄!!", "Poktan!! (bomb)"],
                ["넉 장을 한 번에 먹음", "takes all four at once"],
                cards,
            ),
            Event::Special { seat, name } => {
                let (names, meanings) = special(name, table.sides[seat].turns == 0);
                call(names, meanings, fullest_month(turn, table.floor))
            }
            Event::Go { count, .. } => Self {
                name: tr!(style, "{count}고!!", "Go {count}!!"),
                meaning: tr!(style, "더 큰 점수에 도전", "plays on for more"),
                cards: CardSet::EMPTY,
            },
            Event::Push { .. } => call(
                ["밀기!!", "Milgi!! (push)"],
                ["받지 않고 다음 판을 2배로", "no payment, and the next win doubles"],
                CardSet::EMPTY,
            ),
            Event::Capture { cards, .. } => return finished_set(table, cards, style),
            _ => return None,
        })
    }
}

/// Of the months of the played and the turned card, the one with more cards on the floor.
fn fullest_month(turn: &Turn, floor: CardSet) -> CardSet {
    let cards = turn.turned.iter().chain(turn.played);
    cards.map(|card| floor & month_of(card)).max_by_key(|month| month.len()).unwrap_or_default()
}

fn special(name: Special, is_first_turn: bool) -> ([&'static str; 2], [&'static str; 2]) {
    let stays = ["석 장 모두 바닥에 남음", "all three stay on the floor"];
    match name {
        Special::Ppeok if is_first_turn => (["첫뻑!!", "First-turn ppeok!! (stack)"], stays),
        Special::Ppeok => (["뻑!!", "Ppeok!! (stack)"], stays),
        Special::Jjok => (
            ["쪽!!", "Jjok!! (kiss)"],
            ["방금 낸 패의 짝을 뒤집음", "the turned card matches the played one"],
        ),
        Special::Ttadak => (
            ["따닥!!", "Ttadak!! (two pairs)"],
            ["같은 달 넉 장을 모두 먹음", "takes all four of a month"],
        ),
        Special::Stack => (
            ["뻑 먹기!!", "Stack taken!!"],
            ["쌓인 석 장까지 먹음", "the fourth card takes all three"],
        ),
        Special::OwnStack => (
            ["자뻑!!", "Jappeok!! (own stack)"],
            ["자기가 싼 뻑을 먹음", "one's own stack steals two junk"],
        ),
        Special::Sweep => {
            (["싹쓸이!!", "Sseul!! (sweep)"], ["바닥을 모두 비움", "the floor is left empty"])
        }
    }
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
