//! Who sits where.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::{
    text::{Problem, Style},
    tr, usage,
};

/// A place at the table, counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat's place in a list that has an entry for each seat.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next seat round a table of `seats`.
    #[inline]
    pub const fn next(self, seats: usize) -> Self {
        Self(if self.index() + 1 < seats { self.0 + 1 } else { 0 })
    }

    /// Every seat of a table of `seats`.
    pub fn all(seats: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).take(seats).map(Self)
    }
}

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
#[allow(missing_docs, reason = "each game's manual says what its levels do")]
pub enum Level {
    Random,
    Easy,
    Normal,
    Hard,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}

/// Who is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person, or a program on the line protocol.
    Human,
    /// The computer.
    Computer(Level),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let word = text.trim();
        if word.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        <Level as ValueEnum>::from_str(word, true).map(Self::Computer).map_err(|_| {
            usage!(
                "'{word}' 자리는 없습니다. human, random, easy, normal, hard 중에서 고르세요",
                "'{word}' is not one of human, random, easy, normal, hard"
            )
        })
    }
}

cards::serde_as_text!(Player);

/// The players of a sitting, in order of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(Vec<Player>);

impl Seats {
    /// One person alone.
    pub fn solo() -> Self {
        Self(vec![Player::Human])
    }

    /// One person, and then the computer.
    pub(crate) fn against(level: Level) -> Self {
        Self(vec![Player::Human, Player::Computer(level)])
    }

    /// How many seats there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Who is in `seat`.
    pub fn player(&self, seat: Seat) -> Player {
        self.0[seat.index()]
    }

    /// Every seat.
    pub fn all(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.count())
    }

    /// The seats that people are in.
    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.player(seat) == Player::Human)
    }

    /// The seat whose lifetime record a sitting belongs to: the first person's, or else the first.
    pub fn owner(&self) -> Seat {
        self.humans().next().unwrap_or_default()
    }

    /// What to call a seat that has no nickname. Seats of a kind are told apart by number.
    pub fn name(&self, seat: Seat, style: Style) -> String {
        let is_human = |seat| self.player(seat) == Player::Human;
        let alone = self.all().filter(|&other| is_human(other) == is_human(seat)).count() == 1;
        let number = seat.index() + 1;
        match (is_human(seat), alone) {
            (true, true) => tr!(style, "나", "You"),
            (true, false) => tr!(style, "플레이어{number}", "Player {number}"),
            (false, true) => tr!(style, "컴퓨터", "Computer"),
            (false, false) => tr!(style, "컴퓨터{number}", "Computer {number}"),
        }
    }

    /// Whom the owner faces, as in "vs easy, hard".
    pub fn versus(&self, style: Style) -> String {
        let others = self.all().filter(|&seat| seat != self.owner());
        let others = Vec::from_iter(others.map(|seat| self.player(seat).to_string())).join(", ");
        match self.player(self.owner()) {
            Player::Human => tr!(style, "{others} 상대", "vs {others}"),
            computer => tr!(style, "{computer} 대 {others}", "{computer} vs {others}"),
        }
    }

    pub(crate) fn require(&self, allowed: RangeInclusive<usize>) -> Result<(), Problem> {
        let (least, most, count) = (*allowed.start(), *allowed.end(), self.count());
        match allowed.contains(&count) {
            true => Ok(()),
            false if least == most => Err(usage!(
                "--seats: 자리는 {least}개여야 합니다 (지금 {count}개)",
                "--seats takes {least} seats, not {count}"
            )),
            false => Err(usage!(
                "--seats: 자리는 {least}~{most}개여야 합니다 (지금 {count}개)",
                "--seats takes {least} to {most} seats, not {count}"
            )),
        }
    }
}

impl FromStr for Seats {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        text.split(',').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_of_a_kind_are_numbered() {
        let seats: Seats = "easy, Human,hard".parse().unwrap();
        let names = Vec::from_iter(seats.all().map(|seat| seats.name(seat, Style::ENGLISH)));
        assert_eq!(names, ["Computer 1", "You", "Computer 3"]);
        assert_eq!(seats.versus(Style::ENGLISH), "vs easy, hard");
    }

    #[test]
    fn an_unknown_player_is_refused_by_name() {
        let problem = "human,expert".parse::<Seats>().unwrap_err();
        assert!(problem.to_string().starts_with("'expert' is not one of human, random"));
    }
}
