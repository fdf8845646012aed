//! The cards that are out of the shoe, for `advise` and `edge`.

use cards::french::{Card, Rank, Wanted};
use parlor::{Problem, usage};

use super::typed;
use crate::rules::{Pool, Rules, Value};

#[derive(clap::Args)]
pub struct SeenFlag {
    /// Other cards that are out of the shoe, such as 5,5,T
    ///
    /// 그 밖에 슈에서 이미 나온 카드 (예: 5,5,T)
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    seen: Vec<String>,
}

impl SeenFlag {
    /// The shoe less the seen cards and those `on_table`.
    pub fn unseen(&self, rules: &Rules, on_table: &[Wanted]) -> Result<Pool, Problem> {
        let mut gone = typed::cards(&self.seen.join(" ")).map_err(|error| error.about("--seen"))?;
        gone.extend(on_table);
        let check = |name: String, held: u8, is_one: &dyn Fn(&Wanted) -> bool| {
            let (named, decks) = (gone.iter().filter(|card| is_one(card)).count(), rules.decks);
            let flags = if on_table.is_empty() { "--seen" } else { "--hand, --up, --seen" };
            if named <= held.into() {
                return Ok(());
            }
            Err(usage!(
                "{flags}: {name} 카드를 {named}장 적었지만 {decks}덱 슈에는 {held}장뿐입니다",
                "{flags}: {name} is named {named} times, but a {decks}-deck shoe has only {held}"
            ))
        };
        // A ten with no suit stands for any card of that value, so it has no limit of its own.
        let is_ten = |card: &Wanted| Value::from(card.rank) == Value::Ten;
        check("T (10, J, Q, K)".into(), 16 * rules.decks, &is_ten)?;
        for rank in Rank::ALL.into_iter().filter(|&rank| rank != Rank::Ten) {
            check(rank.to_string(), 4 * rules.decks, &|card| card.rank == rank)?;
        }
        for one in Card::all() {
            let is_it = |card: &Wanted| (card.rank, card.suit) == (one.rank, Some(one.suit));
            check(one.to_string(), rules.decks, &is_it)?;
        }
        Ok(Pool::of_decks(rules.decks) - gone.iter().map(|card| card.rank).collect())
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
