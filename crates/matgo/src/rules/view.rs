//! What one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::CardSet;
use parlor::Seat;
use serde::{Serialize, Serializer};

use super::{
    by_seat::BySeat,
    counts::Gukjin,
    history::History,
    house::{ChongtongRule, GukjinRule, Preset},
    moves::{self, Choices, MOST_MOVES, Move},
    table::{Side, Table},
};

#[derive(Clone, Copy, Debug)]
pub struct View {
    pub seat: Seat,
    pub table: Table,
    pub hand: CardSet,
    /// What a seat played says something of what it holds.
    pub history: History,
}

impl View {
    pub fn mine(&self) -> &Side {
        &self.table.sides[self.seat]
    }

    /// The other seats, in order of play from this one.
    pub fn others(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.table.others(self.seat)
    }

    /// The cards in the other hands and in the pile.
    pub fn unseen(&self) -> CardSet {
        self.table.rules.deck() - self.hand - self.table.floor - self.table.captured()
    }

    #[inline]
    pub fn choices(&self) -> Choices {
        Choices::new(&self.table, self.seat, self.hand)
    }

    /// This seat's moves, if it is its turn.
    pub fn legal(&self) -> ArrayVec<Move, MOST_MOVES> {
        moves::legal(&self.table, self.seat, self.hand)
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            hand: CardSet,
            floor: CardSet,
            captured: BySeat<CardSet>,
            scores: BySeat<u8>,
            pile: u8,
            hand_sizes: BySeat<usize>,
            shown: BySeat<CardSet>,
            stacks: BySeat<CardSet>,
            turns_left: BySeat<u8>,
            goes: BySeat<u8>,
            score_at_go: BySeat<u8>,
            shakes: BySeat<u8>,
            flips: BySeat<u8>,
            ppeoks: BySeat<u8>,
            carry: u8,
            gukjin: Option<Gukjin>,
            rules: Preset,
            house_rules: House,
            stop_pays: Option<u64>,
        }
        #[derive(Serialize)]
        struct House {
            stop_at: u8,
            pibak: u8,
            no_bonus: bool,
            gukjin: GukjinRule,
            chongtong: ChongtongRule,
        }
        let table @ Table { sides, rules, .. } = &self.table;
        let fields = Fields {
            hand: self.hand,
            floor: table.floor,
            captured: sides.map(|side| side.captured),
            scores: BySeat::from_fn(rules.players, |seat| table.score(seat)),
            pile: table.pile,
            hand_sizes: BySeat::from_fn(rules.players, |seat| table.hand_size(seat)),
            shown: sides.map(|side| side.shown),
            stacks: sides.map(|side| side.stacked & table.floor),
            turns_left: BySeat::from_fn(rules.players, |seat| table.turns_left(seat)),
            goes: sides.map(|side| side.goes),
            score_at_go: sides.map(|side| side.score_at_go),
            shakes: sides.map(|side| side.shakes),
            flips: sides.map(|side| side.flips),
            ppeoks: sides.map(|side| side.ppeoks),
            carry: table.carry,
            gukjin: table.gukjin,
            rules: rules.preset,
            house_rules: House {
                stop_at: rules.stop_at,
                pibak: rules.pibak,
                no_bonus: !rules.bonus_cards,
                gukjin: rules.gukjin,
                chongtong: rules.chongtong,
            },
            stop_pays: table.stop_pays(),
        };
        fields.serialize(serializer)
    }
}
