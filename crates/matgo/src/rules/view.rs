//! What one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::CardSet;
use parlor::Seat;
use serde::{Serialize, Serializer};

use super::{
    counts::Gukjin,
    history::History,
    house::{ChongtongRule, GukjinRule, Preset},
    moves::{self, Choices, MAX_MOVES, Move},
    seats::PerSeat,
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
    pub fn legal(&self) -> ArrayVec<Move, MAX_MOVES> {
        moves::legal(&self.table, self.seat, self.hand)
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            hand: CardSet,
            floor: CardSet,
            captured: PerSeat<CardSet>,
            scores: PerSeat<u8>,
            pile: u8,
            hand_sizes: PerSeat<usize>,
            shown: PerSeat<CardSet>,
            stacks: PerSeat<CardSet>,
            turns_left: PerSeat<u8>,
            goes: PerSeat<u8>,
            score_at_go: PerSeat<u8>,
            shakes: PerSeat<u8>,
            flips: PerSeat<u8>,
            ppeoks: PerSeat<u8>,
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
            scores: PerSeat::from_fn(rules.players.count(), |seat| table.score(seat)),
            pile: table.pile,
            hand_sizes: PerSeat::from_fn(rules.players.count(), |seat| table.hand_size(seat)),
            shown: sides.map(|side| side.shown),
            stacks: sides.map(|side| side.stacked & table.floor),
            turns_left: PerSeat::from_fn(rules.players.count(), |seat| table.turns_left(seat)),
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
