//! All that passes between a host and a guest.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Admission, Bits, Commitment, Deal, DealId, Nonsense, Secret};
use crate::{
    failure,
    game::{Game, Seat, Seats, Step},
    play::{Company, QuestionNumber},
    text::{Problem, excerpt},
};

/// It changes with any message, rule or shuffle: two programs must play a round alike.
const NETWORK_VERSION: u32 = 1;

/// Every release reads this in a greeting and in its refusal.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version {
    pub protocol: u32,
    pub release: String,
}

impl Version {
    pub fn ours() -> Self {
        Self { protocol: NETWORK_VERSION, release: env!("CARGO_PKG_VERSION").to_owned() }
    }

    /// Names both releases, and who should upgrade.
    pub fn mismatch(host: &Self, guest: &Self) -> Problem {
        let [hosts, guests] =
            [host, guest].map(|it| format!("{} ({})", excerpt(&it.release), it.protocol));
        let (korean, english) =
            if host.protocol < guest.protocol { ("방장", "host") } else { ("손님", "guest") };
        failure!(
            "버전이 다릅니다. 방장은 {hosts}, 손님은 {guests}입니다. {korean}이 업데이트해야 합니다",
            "the releases differ: the host has {hosts} and the guest {guests}, so the {english} should upgrade"
        )
    }
}

/// A guest's first message.
#[derive(Serialize, Deserialize)]
pub(crate) struct Greeting {
    pub version: Version,
    /// It is read only if the versions agree.
    #[serde(default)]
    pub hello: serde_json::Value,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Hello {
    pub admission: Admission,
    /// The seat belongs to whoever has this.
    pub secret: Secret,
    /// New with each run of the program, which so never displaces itself.
    pub run: Secret<8>,
    pub name: Option<String>,
    /// Whether it has had a seat, which it wants back. It then takes no other.
    pub is_returning: bool,
    /// How many rounds it has.
    pub rounds: u64,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ToHost<Move> {
    /// It will play this round, with the bits of this commitment.
    Ready {
        round: u64,
        commitment: Commitment,
    },
    /// Its bits, unless it has none for this deal, and how many steps it has been shown.
    Reveal {
        deal: DealId,
        bits: Option<Bits>,
        shown: usize,
    },
    Answer {
        deal: DealId,
        question: QuestionNumber,
        mv: Move,
    },
    Say(String),
    Name(String),
    Leave {
        keeps_seat: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound = "")]
pub(crate) enum ToGuest<G: Game> {
    Refused(Refusal),
    /// `first_round` is the next to be dealt.
    Welcome {
        seat: Seat,
        terms: Terms<G::Options>,
        first_round: u64,
    },
    Company(Company),
    Deal(Deal),
    Shown(Shown<G>),
    /// The seat is to move after all that it has been shown.
    Ask,
    Transcript(Part<G::Move>),
    Said(Seat, String),
    HostLeft {
        may_resume: bool,
    },
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    Version(Version),
    Full,
    Withdrawn,
    Kicked,
    /// The seat has a newer connection.
    Replaced,
}

impl Refusal {
    pub fn explain(&self) -> Problem {
        match self {
            Self::Version(host) => Version::mismatch(host, &Version::ours()),
            Self::Full => failure!("자리가 다 찼습니다", "the table is full"),
            Self::Withdrawn => failure!(
                "이 초대장은 취소됐습니다. 방장에게 새 초대장을 받으세요",
                "this invitation is withdrawn: ask the host for the new one"
            ),
            Self::Kicked => failure!(
                "방장이 이 자리를 비웠습니다. 다시 들어가려면 새 초대장이 필요합니다",
                "the host has freed your seat, and the invitation is withdrawn: you need a new one"
            ),
            Self::Replaced => failure!(
                "다른 곳에서 이 자리에 다시 들어왔습니다",
                "your seat has been taken up by a newer connection"
            ),
        }
    }
}

/// What is fixed for a table.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Terms<Options> {
    pub options: Options,
    /// As the host has them.
    pub seats: Seats,
    pub rounds: Option<u64>,
    pub has_hints: bool,
}

/// What one seat may know of one move or chance outcome.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Shown<G: Game> {
    pub events: Vec<G::Event>,
    pub step: Step,
    pub public: G::Public,
    pub view: G::View,
    /// Its moves, if it is now to make one.
    pub legal: Vec<G::Move>,
    /// Whether this was the stand-in's move for that seat.
    pub is_stand_in: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Played<Move> {
    pub mv: Move,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_stand_in: bool,
}

/// A finished round, with nothing secret.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Transcript<Move> {
    pub round: u64,
    pub bits: Vec<Option<Bits>>,
    pub names: Vec<Option<String>>,
    pub moves: Vec<Played<Move>>,
}

/// A transcript as messages or lines of a bounded length.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part<Move> {
    Moves {
        first: usize,
        moves: Vec<Played<Move>>,
    },
    /// The transcript with its last moves, which follow so many.
    End {
        first: usize,
        rest: Transcript<Move>,
    },
}

/// The moves in one part.
const PART_MOVES: usize = 500;
/// No round has more moves: br31 counts at most to a million.
const MAX_MOVES: usize = 1_001_000;

impl<Move: Copy> Transcript<Move> {
    pub fn part_count(&self) -> usize {
        self.moves.len() / PART_MOVES + 1
    }

    pub fn part(&self, nth: usize) -> Part<Move> {
        let Self { round, bits, names, moves } = self;
        let first = nth * PART_MOVES;
        let moves = Vec::from_iter(moves[first..].iter().take(PART_MOVES).copied());
        if nth + 1 < self.part_count() {
            return Part::Moves { first, moves };
        }
        let rest = Self { round: *round, bits: bits.clone(), names: names.clone(), moves };
        Part::End { first, rest }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<Move>> {
        (0..self.part_count()).map(|nth| self.part(nth))
    }
}

impl<Move> Part<Move> {
    /// Adds this to the moves `so_far`, and gives the transcript if that completes it.
    pub fn join(self, so_far: &mut Vec<Played<Move>>) -> Result<Option<Transcript<Move>>> {
        let (Self::Moves { first, .. } | Self::End { first, .. }) = self;
        ensure!(first <= so_far.len().min(MAX_MOVES), Nonsense);
        so_far.truncate(first);
        match self {
            Self::Moves { moves, .. } => {
                so_far.extend(moves);
                Ok(None)
            }
            Self::End { mut rest, .. } => {
                so_far.append(&mut rest.moves);
                Ok(Some(Transcript { moves: std::mem::take(so_far), ..rest }))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_transcript_of_any_length_is_joined_from_its_parts() {
        for (count, parts) in [(0, 1), (499, 1), (500, 2), (501, 2), (1700, 4)] {
            let moves = Vec::from_iter((0..count).map(|mv| Played { mv, is_stand_in: false }));
            let sent = Transcript { round: 1, bits: Vec::new(), names: Vec::new(), moves };
            let mut so_far = Vec::new();
            let joined = Vec::from_iter(sent.parts().map(|part| part.join(&mut so_far).unwrap()));
            assert_eq!(joined.len(), parts);
            let moves = joined.iter().flatten().flat_map(|whole| &whole.moves);
            assert!(moves.map(|played| played.mv).eq(0..count));
        }
    }
}
