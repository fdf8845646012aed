//! A file for each subcommand, and the flags that they share.

pub mod arena;
mod career;
mod chips;
pub mod judge;
mod learn;
pub mod odds;
pub mod play;
pub mod solve;

use parlor::{Problem, within};

use crate::rules::{AMOUNTS, Chips, DEFAULT_ANTE, DEFAULT_CHIPS, Options, Variant};

#[derive(clap::Args)]
pub struct TableFlags {
    /// Cards dealt to each seat, 2 or 3. With 3, one lies face up and any two are played
    ///
    /// 한 사람이 받는 장수, 2 또는 3. 3장 섯다는 한 장을 공개하고 두 장을 골라 승부합니다
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = within(2..=3_usize))]
    cards: usize,
    /// Starting chips, 1 to 1,000,000,000: one number, or one for each seat, as in 5000/800
    ///
    /// 시작 칩, 1~1,000,000,000: 숫자 하나, 또는 자리마다 하나씩 (예: 5000/800)
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CHIPS.to_string())]
    chips: String,
    /// What each seat pays before the deal, 1 to 1,000,000,000
    ///
    /// 패를 받기 전에 내는 기본 판돈, 1~1,000,000,000
    #[arg(long, value_name = "N", default_value_t = DEFAULT_ANTE, value_parser = within(AMOUNTS))]
    ante: Chips,
    /// A pair or two brights that wins a showdown takes a bonus from each loser
    ///
    /// 땡값. 땡이나 광땡으로 이기면 패를 깐 사람마다 칩을 더 받습니다
    #[arg(long)]
    ttaeng: bool,
}

impl TableFlags {
    fn options(&self, seats: usize) -> Result<Options, Problem> {
        let about = |problem: Problem| problem.about(format!("--chips '{}'", self.chips));
        let chips = chips::stacks(&self.chips, seats, self.ante).map_err(about)?;
        let variant = self.cards.try_into().unwrap_or(Variant::TwoCards);
        Ok(Options { ttaeng: self.ttaeng, ..Options::new(&chips, self.ante, variant) })
    }
}
