//! What one seat knows.

use arrayvec::ArrayVec;
use cards::hwatu::{CardSet, exact};
use parlor::Seat;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Choices, MAX_MOVES, Mission, Move, Phase, Role, Seating, Side, Table, moves};

/// The moves of a round so far: at most 23 plays, a take for each month, a call for each turn,
/// 총통, 국진 and a push.
pub type History = ArrayVec<PastMove, { 23 + 12 + 21 + 3 }>;

/// A move, and what lay open when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastMove {
    pub seat: Seat,
    pub mv: Move,
    #[serde(with = "exact")]
    pub floor: CardSet,
    /// The captures of all seats together.
    #[serde(with = "exact")]
    pub captured: CardSet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct View {
    pub seating: Seating,
    /// Its side of the table. That means nothing for a seat that is not in the round.
    pub seat: Seat,
    pub table: Table,
    #[serde(with = "exact")]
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

    /// The same, where a win is reckoned as collected.
    pub fn without_pushes(&self) -> Self {
        let mut view = self.clone();
        view.table.rules.push = false;
        view
    }

    /// This seat's moves, if it is its turn.
    pub fn legal(&self) -> ArrayVec<Move, MAX_MOVES> {
        moves::legal(&self.table, self.seat, self.hand)
    }

    /// The `view` of the line protocol.
    pub fn for_protocol(&self) -> Value {
        let (table @ Table { sides, rules, .. }, seating) = (&self.table, &self.seating);
        let cards = |of: &dyn Fn(&Side) -> CardSet| seating.by_seat(|side| of(&sides[side]));
        let counts = |of: fn(&Side) -> u8| seating.by_seat(|side| of(&sides[side]));
        // Until three are in, each seat that is not out has a whole hand.
        let whole = usize::from(rules.turns());
        let to_come = |in_play: &dyn Fn(Seat) -> usize| match table.phase {
            Phase::Join => seating.roles.map(|role| if role.is_out() { 0 } else { whole }),
            _ => seating.by_seat(in_play),
        };
        let mission = table.mission.map(|mission| match mission {
            Mission::Cards(_) => json!(mission),
            Mission::Streak => {
                let factors = seating.by_seat(|side| table.mission_factor(side));
                json!({ "kind": "streak", "factors": factors.map(|&factor| factor.max(1)) })
            }
        });
        let mut view = json!({
            "hand": self.hand,
            "floor": table.floor,
            "captured": cards(&|side| side.captured),
            "scores": seating.by_seat(|side| table.score(side)),
            "pile": table.pile,
            "hand_sizes": to_come(&|side| table.hand_size(side)),
            "shown": cards(&|side| side.shown),
            "stacks": cards(&|side| side.stacked & table.floor),
            "turns_left": to_come(&|side| table.turns_left(side).into()),
            "goes": counts(|side| side.goes),
            "score_at_go": counts(|side| side.score_at_go),
            "shakes": counts(|side| side.shakes),
            "flips": counts(|side| side.flips),
            "ppeoks": counts(|side| side.ppeoks),
            "mission": mission,
            "pushes": table.pushes,
            "carry": table.carry,
            "gukjin": table.gukjin,
            "rules": rules.preset,
            "house_rules": {
                "stop_at": rules.stop_at,
                "pibak": rules.pibak,
                "no_bonus": !rules.bonus_cards,
                "gukjin": rules.gukjin,
                "chongtong": rules.chongtong,
                "cap": rules.cap,
                "push": rules.push,
            },
            "stop_pays": table.stop_pays(),
        });
        if seating.is_large() {
            view["playing"] = json!(Vec::from_iter(seating.playing()));
            view["sold"] = json!(seating.roles.map(Role::shown));
        }
        view
    }
}
