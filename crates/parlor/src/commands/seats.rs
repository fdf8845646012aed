//! The flags that say who plays.

use std::ops::RangeInclusive;

use crate::{
    client::{nickname, nickname_limits},
    game::{Level, Player, Seats},
    play::BotFlags,
    text::{Problem, Style},
};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, Default, clap::Args)]
pub struct SeatFlags {
    /// Who plays, in order: a list of human, random, easy, normal, hard, bot
    ///
    /// 자리 순서: human, random, easy, normal, hard, bot을 쉼표로 나열
    #[arg(long, value_name = "LIST")]
    pub seats: Option<Seats>,
    /// The computer's level in the default game
    ///
    /// 기본 게임에서 컴퓨터의 난이도
    #[arg(long, conflicts_with = "seats")]
    pub level: Option<Level>,
    /// The names of the people, in order, as in Ann,Bob
    ///
    /// 사람들의 이름을 자리 순서대로 (예: 엄마,아빠)
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = read_name)]
    pub names: Vec<String>,
    #[command(flatten)]
    pub(crate) bots: BotFlags,
}

impl SeatFlags {
    /// The list of `--seats`, whose length must be `allowed`. Without it there are `players`: one
    /// person, and computers at `--level` or else at `usual`.
    pub fn seats(
        &self,
        players: usize,
        usual: Level,
        allowed: RangeInclusive<usize>,
    ) -> Result<Seats, Problem> {
        let computers = (1..players).map(|_| Player::Computer(self.level.unwrap_or(usual)));
        let default = || Seats::new([Player::Human].into_iter().chain(computers));
        let seats = self.seats.clone().unwrap_or_else(default);
        seats.require(allowed).map(|()| seats)
    }
}

pub(super) fn read_name(text: &str) -> Result<String, Problem> {
    nickname(text).ok_or_else(|| {
        Problem::usage(nickname_limits(Style::KOREAN), nickname_limits(Style::ENGLISH))
    })
}
