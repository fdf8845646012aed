//! A file for each subcommand, and what they share.

pub mod arena;
pub mod play;
pub mod score;

use cards::{Deck, hwatu::Card};
use parlor::{Problem, cards_from};

use crate::rules::Rules;

#[derive(clap::Args)]
pub struct RulesFlag {
    /// The rules: online adds what Korean online rooms play
    ///
    /// 규칙: online은 온라인 맞고의 규칙을 더합니다
    #[arg(long, value_name = "RULES", default_value = "classic")]
    rules: RulesName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RulesName {
    Classic,
    Online,
}

impl RulesFlag {
    fn rules(&self) -> Rules {
        match self.rules {
            RulesName::Classic => Rules::Classic,
            RulesName::Online => Rules::Online,
        }
    }
}

/// Reads cards, of which the deck must hold as many as are named.
fn distinct_cards(text: &str) -> Result<Deck<Card>, Problem> {
    cards_from(Card::all(), text)
}
