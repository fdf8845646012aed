//! Who sits where.

use std::{fmt, mem, ops::RangeInclusive, str::FromStr};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::{
    game::Step,
    text::{Lang, Problem, Style},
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
    #[inline]
    pub fn all(seats: usize) -> impl Iterator<Item = Self> + Clone {
        (0..seats).map(|index| Self(index as u8))
    }
}

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each game's manual says what its levels do")]
pub enum Level {
    #[value(alias = "무작위")]
    Random,
    #[value(alias = "쉬움")]
    Easy,
    #[value(alias = "보통")]
    Normal,
    #[value(alias = "어려움")]
    Hard,
}

impl Level {
    fn name(self, style: Style) -> &'static str {
        match self {
            Self::Random => style.pick("무작위", "random"),
            Self::Easy => style.pick("쉬움", "easy"),
            Self::Normal => style.pick("보통", "normal"),
            Self::Hard => style.pick("어려움", "hard"),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name(Style::ENGLISH))
    }
}

/// Who is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person at this keyboard, or a program that speaks the line protocol in their place.
    Human,
    /// A person at another machine.
    Guest,
    /// The computer.
    Computer(Level),
    /// A program that the game starts.
    Bot,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.pad("human"),
            Self::Guest => f.pad("guest"),
            Self::Computer(level) => level.fmt(f),
            Self::Bot => f.pad("bot"),
        }
    }
}

impl FromStr for Player {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let word = text.trim();
        let levels = Level::value_variants().iter().copied().map(Self::Computer);
        let is_named = |player: &Self| match player {
            Self::Computer(level) if word == level.name(Style::KOREAN) => true,
            _ => word.eq_ignore_ascii_case(&player.to_string()),
        };
        levels.chain([Self::Human, Self::Guest, Self::Bot]).find(is_named).ok_or_else(|| {
            usage!(
                "'{word}' 자리는 없습니다. human, random, easy, normal, hard, bot 중에서 고르세요",
                "'{word}' is not one of human, random, easy, normal, hard, bot"
            )
        })
    }
}

cards::serde_as_text!(Player);

/// The players of a sitting, in order of play.
///
/// ```
/// use parlor::{Seat, Seats};
///
/// let seats: Seats = "hard,human,bot".parse()?;
/// assert_eq!(Vec::from_iter(seats.humans()), [Seat(1)]);
/// # Ok::<(), parlor::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(Vec<Player>);

impl Seats {
    /// These players.
    pub fn new(players: impl IntoIterator<Item = Player>) -> Self {
        Self(players.into_iter().collect())
    }

    /// One person alone.
    pub fn solo() -> Self {
        Self::new([Player::Human])
    }

    /// The same seats, with a person in `seat`.
    pub(crate) fn with_human(mut self, seat: Seat) -> Self {
        self.0[seat.index()] = Player::Human;
        self
    }

    /// The same seats, as the guest in `seat` has them: that one is at the keyboard.
    #[cfg(feature = "together")]
    pub(crate) fn seen_from(&self, seat: Seat) -> Self {
        let afar = |&player| if player == Player::Human { Player::Guest } else { player };
        Self::new(self.0.iter().map(afar)).with_human(seat)
    }

    /// How many seats there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Who is in `seat`.
    pub fn player(&self, seat: Seat) -> Player {
        self.0[seat.index()]
    }

    /// Whether `seat` is played from this keyboard.
    pub fn is_human(&self, seat: Seat) -> bool {
        self.player(seat) == Player::Human
    }

    /// Whether a person is in `seat`, at this keyboard or another.
    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.player(seat), Player::Human | Player::Guest)
    }

    pub(crate) fn guests(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.player(seat) == Player::Guest)
    }

    pub(crate) fn bots(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.player(seat) == Player::Bot)
    }

    /// Every seat.
    pub fn all(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.count())
    }

    /// The seats that people are in.
    pub fn humans(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.is_human(seat))
    }

    /// The seat whose lifetime record a sitting belongs to: the first person's, or else the first.
    pub fn owner(&self) -> Seat {
        self.humans().next().unwrap_or_default()
    }

    /// The seat that has the keyboard: the one to move if it is a person's, or else the owner's.
    pub(crate) fn active(&self, step: Step) -> Seat {
        step.turn().filter(|&seat| self.is_human(seat)).unwrap_or(self.owner())
    }

    /// What to call each seat: its nickname, or else a name in the player's language.
    pub(crate) fn names(&self, nicknames: &[Option<String>], style: Style) -> Vec<String> {
        let name = |(seat, nickname): (_, &Option<_>)| {
            nickname.clone().unwrap_or_else(|| self.name(seat, style))
        };
        self.all().zip(nicknames).map(name).collect()
    }

    /// What to call a seat that has no nickname. Seats of a kind are told apart by number.
    pub fn name(&self, seat: Seat, style: Style) -> String {
        let kind = |seat| mem::discriminant(&self.player(seat));
        let alone = self.all().filter(|&other| kind(other) == kind(seat)).count() == 1;
        let number = seat.index() + 1;
        match (self.player(seat), alone) {
            (Player::Human, true) => tr!(style, "나", "You"),
            (Player::Human | Player::Guest, _) => tr!(style, "플레이어{number}", "Player {number}"),
            (Player::Computer(_), true) => tr!(style, "컴퓨터", "Computer"),
            (Player::Computer(_), false) => tr!(style, "컴퓨터{number}", "Computer {number}"),
            (Player::Bot, true) => tr!(style, "봇", "Bot"),
            (Player::Bot, false) => tr!(style, "봇{number}", "Bot {number}"),
        }
    }

    /// Whom the owner faces, as in "vs easy, hard".
    pub fn versus(&self, style: Style) -> String {
        let word = |seat| match (self.player(seat), style.lang) {
            (player, Lang::En) => player.to_string(),
            (Player::Human | Player::Guest, _) => "사람".to_owned(),
            (Player::Bot, _) => "봇".to_owned(),
            (Player::Computer(level), _) => level.name(Style::KOREAN).to_owned(),
        };
        let others = self.all().filter(|&seat| seat != self.owner());
        let (owner, others) = (word(self.owner()), Vec::from_iter(others.map(word)).join(", "));
        match self.is_human(self.owner()) {
            true => tr!(style, "상대: {others}", "vs {others}"),
            false => tr!(style, "{owner} 대 {others}", "{owner} vs {others}"),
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
