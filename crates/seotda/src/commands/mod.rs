//! A file for each subcommand, and the flags that they share.

pub mod arena;
pub mod judge;
pub mod odds;
pub mod play;
pub mod solve;

use cards::{Deck, hwatu::Card};
use parlor::{Console, Problem, cards_from, text::grouped, tr, usage, within};

use crate::rules::{AMOUNTS, Chips, DEFAULT_ANTE, DEFAULT_CHIPS, Options, SEATS, Variant};

#[derive(clap::Args)]
pub struct TableFlags {
    /// Cards dealt to each seat, 2 or 3. With 3, one lies face up and any two are played
    ///
    /// 한 사람이 받는 장수, 2 또는 3. 3장 섯다는 한 장을 공개하고 두 장을 골라 승부합니다
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = within(2..=3_usize))]
    cards: usize,
    /// Starting chips, 1 to 1,000,000,000: one number, or one for each seat, as in 5000,800
    ///
    /// 시작 칩, 1~1,000,000,000: 숫자 하나, 또는 자리마다 하나씩 (예: 5000,800)
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CHIPS.to_string())]
    chips: String,
    /// What each seat pays before the deal, 1 to 1,000,000,000
    ///
    /// 패를 받기 전에 내는 기본 판돈, 1~1,000,000,000
    #[arg(long, value_name = "N", default_value_t = DEFAULT_ANTE, value_parser = within(AMOUNTS))]
    ante: Chips,
}

impl TableFlags {
    fn options(&self, seats: usize, console: &mut Console) -> Result<Options, Problem> {
        let about = |problem: Problem| problem.about(format!("--chips '{}'", self.chips));
        let chips = stacks(&self.chips, seats).map_err(about)?;
        if let Some(whole) = within(AMOUNTS)(&self.chips).ok().filter(|&whole| whole != chips[0]) {
            let each = Vec::from_iter(chips.iter().map(grouped)).join(", ");
            console.warn(&tr!(
                console.style(),
                "주의: --chips {0} 값을 자리마다 하나씩({each})으로 읽었습니다. 모두 {1}개씩 주려면 --chips {whole}처럼 쉼표 없이 적으세요.",
                "warning: --chips {0} was read as one number for each seat ({each}). To give every seat {1}, write --chips {whole}.",
                self.chips,
                grouped(whole)
            ));
        }
        Ok(Options::new(&chips, self.ante, self.cards.try_into().unwrap_or(Variant::TwoCards)))
    }
}

/// Commas part the seats. Only where that cannot be meant, as in `10,000`, do they part thousands.
fn stacks(text: &str, seats: usize) -> Result<Vec<Chips>, Problem> {
    let amount = within(AMOUNTS);
    let parts = Vec::from_iter(text.split(','));
    let is_list = parts.len() > 1 && !parts.iter().any(|part| part.starts_with('0'));
    match amount(text) {
        Ok(each) if !is_list => Ok(vec![each; seats]),
        Err(problem) if parts.len() == 1 => Err(problem),
        // A wrong number of seats is for `--seats` to report.
        _ if parts.len() == seats || !SEATS.contains(&seats) => {
            parts.into_iter().map(amount).collect()
        }
        _ => Err(usage!(
            "1~1,000,000,000 사이의 숫자를 하나, 또는 자리마다 하나씩 {seats}개 적어야 합니다",
            "it takes one number from 1 to 1,000,000,000, or one for each of the {seats} seats"
        )),
    }
}

/// A reader for different cards of the twenty.
fn seotda_cards(text: &str) -> Result<Deck<Card>, Problem> {
    cards_from(Card::seotda(), text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_part_seats_or_thousands() {
        let read = |text, seats| stacks(text, seats).ok();
        assert_eq!(read("100,300", 2), Some(vec![100, 300]));
        assert_eq!(read("10,000", 2), Some(vec![10_000; 2]));
        assert_eq!(read("1,000,000", 3), Some(vec![1_000_000; 3]));
        assert_eq!(read("5, 6, 7", 3), Some(vec![5, 6, 7]));
        for text in ["0", "5,0", "5,6,7", "100,200,300", "", "1000000001", "5,"] {
            assert_eq!(read(text, 2), None, "{text}");
        }
    }
}
