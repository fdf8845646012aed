//! The short phase before a round at a table of four or more: joining, dropping and selling.

use cards::hwatu::{Card, CardSet};
use parlor::{Illegal, Sink};

use super::{
    AllSeats, Event, HouseRules, Move, PerSeat, Phase, Role, Round, Seating, Table, sale_points,
    seating::sale_of,
};

/// The cards as they were dealt to a table of four or more.
#[derive(Clone, Copy, Debug)]
pub struct Joining {
    pub hands: AllSeats<CardSet>,
    /// All of it, though only one card is face up.
    pub floor: CardSet,
}

impl Joining {
    pub fn deal(rules: &HouseRules, seating: &Seating, deck: &[Card]) -> Self {
        let mut dealt = deck.chunks(rules.turns().into());
        let mut hands = AllSeats::new(seating.roles.len());
        seating.in_order().zip(&mut dealt).for_each(|(seat, hand)| hands[seat] = CardSet::of(hand));
        let floor = &dealt.next().unwrap_or_default()[..rules.floor_cards().into()];
        Self { hands, floor: CardSet::of(floor) }
    }

    /// Takes the answer of the seat that is asked.
    #[inline(never)]
    pub fn answer(
        &self,
        seating: &mut Seating,
        mv: Move,
        events: &mut impl Sink<Event>,
    ) -> Result<(), Illegal> {
        let seat = seating.asked().ok_or(Illegal)?;
        let (role, event) = match mv {
            Move::Join => (Role::Playing, Event::Join { seat, asked: true }),
            Move::Drop => (Role::Dropped, Event::Drop { seat }),
            _ => return Err(Illegal),
        };
        seating.decide(seat, role);
        events.emit(event);
        self.pass_unasked(seating, events);
        Ok(())
    }

    /// Settles the next seats, up to one that has a choice.
    pub fn pass_unasked(&self, seating: &mut Seating, events: &mut impl Sink<Event>) {
        for seat in seating.in_order() {
            let is_needed = seating.undecided().count() == seating.vacancies();
            match seating.roles[seat] {
                Role::Playing | Role::Dropped | Role::Sold(_) => {}
                _ if seating.vacancies() == 0 => {
                    let cards = sale_of(self.hands[seat]);
                    seating.decide(seat, Role::Sold(cards));
                    events.emit(Event::Sell { seat, cards, points: sale_points(cards) });
                }
                Role::Undecided if !is_needed => return,
                Role::Undecided | Role::Bound => {
                    seating.decide(seat, Role::Playing);
                    events.emit(Event::Join { seat, asked: false });
                }
            }
        }
    }

    /// The cards of the new pile: those that were not dealt, and the hands of all who are out.
    pub fn leftovers(&self, rules: &HouseRules, seating: &Seating) -> CardSet {
        seating.playing().fold(rules.deck() - self.floor, |left, seat| left - self.hands[seat])
    }

    /// The round of three, with the floor turned up. The top of `pile` is its first card.
    pub fn into_round(self, table: Table, seating: &Seating, pile: &[Card]) -> Round {
        let leader = seating.side_of(seating.leader).expect("three are in");
        let table =
            Table { floor: self.floor, leader, to_move: leader, phase: Phase::Play, ..table };
        let hands = PerSeat::from_fn(table.sides.len(), |side| self.hands[seating.seat_of(side)]);
        Round::new(table, hands, pile)
    }
}
