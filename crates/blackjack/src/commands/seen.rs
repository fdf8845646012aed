//! The cards that are out of the shoe, for `advise` and `edge`.

use cards::{Deck, french::Wanted};
use parlor::{Problem, card_list, usage};

use crate::rules::{Pool, Rules, Value};

#[derive(clap::Args)]
pub struct SeenFlag {
    /// Other cards that are out of the shoe, such as 5,5,T
    ///
    /// 그 밖에 슈에서 이미 나온 카드 (예: 5,5,T)
    #[arg(long, value_name = "CARDS", value_parser = card_list::<Wanted>)]
    seen: Vec<Deck<Wanted>>,
}

impl SeenFlag {
    /// The shoe less the seen cards and those `on_table`. Only values count, so T is any ten.
    pub fn unseen(&self, rules: &Rules, on_table: &[Value]) -> Result<Pool, Problem> {
        let seen = self.seen.iter().flat_map(|cards| cards.iter().map(|card| card.rank.into()));
        let gone = Vec::from_iter(seen.chain(on_table.iter().copied()));
        let shoe = Pool::of_decks(rules.decks);
        for value in Value::ALL {
            let (named, held) =
                (gone.iter().filter(|&&card| card == value).count(), shoe.count(value));
            if named > held.into() {
                let flags = if on_table.is_empty() { "--seen" } else { "--hand, --up, --seen" };
                let card =
                    if value == Value::Ten { "T (10, J, Q, K)".into() } else { value.to_string() };
                let decks = rules.decks;
                return Err(usage!(
                    "{flags}: {card} 카드를 {named}장 적었지만 {decks}덱 슈에는 {held}장뿐입니다",
                    "{flags}: {card} is named {named} times, but a {decks}-deck shoe has only {held}"
                ));
            }
        }
        Ok(shoe - Pool::from_iter(gone))
    }
}

/// The complaint about a shoe that could run out in the round.
pub fn too_depleted(unseen: &Pool) -> Problem {
    let left = unseen.size();
    usage!(
        "--seen: 남은 카드가 {left}장뿐이라 한 판을 끝내기 전에 슈가 바닥날 수 있습니다. 나온 카드를 줄여 주세요",
        "--seen leaves too few cards ({left}): the shoe could run out before the round is over"
    )
}
