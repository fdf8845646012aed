//! Cards that play alike, which the solver need not tell apart.
//!
//! No hand depends on which card of month 2, 5, 6 or 10 it has. So there are 16 *faces* of card
//! and 124 *holdings* of two.

use std::sync::LazyLock;

use cards::hwatu::Card;

use crate::rules::{DECK, Hand, month, place};

pub const FACES: usize = 16;
pub const HOLDINGS: usize = 124;

pub static ISOMORPHISM: LazyLock<Isomorphism> = LazyLock::new(Isomorphism::new);

#[derive(Default)]
pub struct Isomorphism {
    face_of: [usize; DECK],
    /// By [`Hand::index`].
    holding_of: Vec<usize>,
    /// A card of each face.
    pub cards: Vec<Card>,
    /// A hand of each holding.
    pub hands: Vec<Hand>,
    pub faces_of_holding: Vec<[usize; 2]>,
}

impl Isomorphism {
    pub fn face(&self, card: Card) -> usize {
        self.face_of[place(card)]
    }

    pub fn holding(&self, hand: Hand) -> usize {
        self.holding_of[hand.index()]
    }

    /// The face of one hole card, or the holding of two.
    pub fn place(&self, hole: &[Card]) -> usize {
        Hand::among(hole).next().map_or_else(|| self.face(hole[0]), |hand| self.holding(hand))
    }

    fn new() -> Self {
        let mut all = Self::default();
        for card in Card::seotda() {
            if !all.cards.last().is_some_and(|&last| play_alike(last, card)) {
                all.cards.push(card);
            }
            all.face_of[place(card)] = all.cards.len() - 1;
        }
        for hand in Hand::all() {
            let faces = hand.0.map(|card| all.face(card));
            let at = all.faces_of_holding.iter().take_while(|&&other| other != faces).count();
            if at == all.hands.len() {
                all.hands.push(hand);
                all.faces_of_holding.push(faces);
            }
            all.holding_of.push(at);
        }
        all
    }
}

fn play_alike(one: Card, other: Card) -> bool {
    let mut partners = Card::seotda().filter(|&card| month(card) != month(one));
    month(one) == month(other)
        && partners.all(|card| Hand([one, card]).strength() == Hand([other, card]).strength())
}
