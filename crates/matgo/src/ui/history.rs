//! What a round's events add up to. A view is too late to show the middle of a move.

use cards::hwatu::{Card, CardSet};
use parlor::Seat;

use crate::rules::{Event, HouseRules, Source, Special, Table};

/// The cards and the calls as they were after `story`. Its phase and turn counts mean nothing.
pub fn table_after(story: &[Event], rules: HouseRules) -> Table {
    let dealt = rules.turns() * rules.players.count() as u8 + rules.floor_cards();
    let pile = rules.deck().len() as u8 - dealt;
    let mut table = Table { pile, ..Table::empty(rules, Seat(0), 1) };
    for &event in story {
        match event {
            Event::Deal { floor, carry, .. } => (table.floor, table.carry) = (floor, carry),
            Event::Refill { card } | Event::Turned { card, .. } => {
                table.pile -= 1;
                lay(&mut table, card.into());
            }
            Event::Play { card, .. } => lay(&mut table, card.into()),
            Event::Bury { cards, .. } => lay(&mut table, cards),
            Event::Bomb { seat, cards } => {
                table.sides[seat].shakes += u8::from(cards.len() == 3);
                lay(&mut table, cards);
            }
            Event::Shake { seat, cards } | Event::ChongtongGo { seat, cards } => {
                table.sides[seat].shakes +=
                    if matches!(event, Event::Shake { .. }) { 1 } else { 2 };
                table.sides[seat].shown |= cards;
            }
            Event::Bonus { seat, card, from } => {
                table.pile -= u8::from(from != Source::Floor);
                give(&mut table, seat, card.into());
            }
            Event::Capture { seat, cards } | Event::Steal { seat, cards, .. } => {
                give(&mut table, seat, cards)
            }
            Event::Special { seat, name: Special::Ppeok } => table.sides[seat].ppeoks += 1,
            Event::Gukjin { counts_as, .. } => table.gukjin = Some(counts_as),
            Event::Go { seat, count } => table.sides[seat].goes = count,
            _ => {}
        }
    }
    table
}

fn lift(table: &mut Table, cards: CardSet) {
    table.floor -= cards;
    for seat in table.seats() {
        table.sides[seat].captured -= cards;
        table.sides[seat].shown -= cards;
    }
}

fn lay(table: &mut Table, cards: CardSet) {
    lift(table, cards);
    table.floor |= cards;
}

fn give(table: &mut Table, seat: Seat, cards: CardSet) {
    lift(table, cards);
    table.sides[seat].captured |= cards;
}

/// How many cards `seat` has played from its hand. A bonus card is replaced, and does not count.
pub fn cards_played(story: &[Event], seat: Seat) -> usize {
    let played = |event: &Event| match *event {
        Event::Play { seat: by, .. } if by == seat => 1,
        Event::Bomb { seat: by, cards } if by == seat => cards.len(),
        _ => 0,
    };
    story.iter().map(played).sum()
}

/// One seat's turn, as far as it has got.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub seat: Seat,
    /// The round's events up to the end of this turn.
    pub story: &'a [Event],
    /// Where in `story` the turn starts.
    pub start: usize,
}

impl<'a> Turn<'a> {
    /// The story cut into turns. The deal is part of the leader's first.
    pub fn all(story: &'a [Event]) -> Vec<Self> {
        let mut turns: Vec<Self> = Vec::new();
        for (at, event) in story.iter().enumerate() {
            let story = &story[..=at];
            match (turns.last_mut(), actor(event)) {
                (Some(turn), seat) if seat.is_none_or(|seat| seat == turn.seat) => {
                    turn.story = story
                }
                (_, seat) => turns.extend(seat.map(|seat| Self { seat, story, start: at })),
            }
        }
        turns
    }

    pub fn events(&self) -> &'a [Event] {
        &self.story[self.start..]
    }

    /// The cards that came from the hand to the floor.
    pub fn played(&self) -> CardSet {
        let played = self.events().iter().find_map(|event| match *event {
            Event::Play { card, .. } => Some(card.into()),
            Event::Bomb { cards, .. } => Some(cards),
            _ => None,
        });
        played.unwrap_or_default()
    }

    /// The card that came from the pile to the floor.
    pub fn turned(&self) -> Option<Card> {
        self.events().iter().find_map(|event| match *event {
            Event::Turned { card, .. } => Some(card),
            _ => None,
        })
    }

    pub fn has_ppeok(&self) -> bool {
        self.events().contains(&Event::Special { seat: self.seat, name: Special::Ppeok })
    }
}

/// The seat that an event opens a turn for, if it can open one.
fn actor(event: &Event) -> Option<Seat> {
    match *event {
        Event::Deal { leader: seat, .. }
        | Event::Bonus { seat, .. }
        | Event::Chongtong { seat, .. }
        | Event::ChongtongGo { seat, .. }
        | Event::Shake { seat, .. }
        | Event::Play { seat, .. }
        | Event::Bomb { seat, .. }
        | Event::Flip { seat }
        | Event::Stop { seat } => Some(seat),
        _ => None,
    }
}
