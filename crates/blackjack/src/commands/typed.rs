//! Cards and hands in arguments, as players write them.

use cards::french::{Rank, Wanted};
use parlor::{Answer, Problem, card_list, usage};

use crate::{
    rules::{Total, Value},
    ui::output::join,
};

const SOFT: [&str; 3] = ["soft", "소프트", "s"];
const HARD: [&str; 3] = ["hard", "하드", "h"];
const NATURAL: [&str; 4] = ["blackjack", "bj", "natural", "블랙잭"];

/// The cards of `--hand`.
#[derive(Debug, PartialEq, Eq)]
pub struct TypedHand {
    pub cards: Vec<Wanted>,
    /// Whether only a total was given, for which these cards stand.
    pub is_typical: bool,
}

/// Reads cards, which hyphens may part as well.
pub fn cards(text: &str) -> Result<Vec<Wanted>, Problem> {
    let text = text.replace(['-', '－', '&'], ",").replace(" and ", ",");
    Ok(card_list::<Wanted>(&text)?.to_vec())
}

pub fn hand(text: &str) -> Result<TypedHand, Problem> {
    let answer = Answer::new(text);
    if let Some(total) = total(&answer) {
        return Ok(TypedHand { cards: typical(total)?, is_typical: true });
    }
    let cards = match pair(answer.text()) {
        Some(rank) => vec![Wanted { rank, suit: None }; 2],
        None => cards(text).or_else(|error| digits_apart(answer.text()).ok_or(error))?,
    };
    let add = |total: Total, card: &Wanted| {
        Some(total.plus(card.rank.into())).filter(|total| !total.is_bust())
    };
    match cards.iter().try_fold(Total::default(), add) {
        _ if cards.len() < 2 => Err(usage!(
            "카드 두 장 이상(예: T,6)이나 합(예: 16, 소프트 18)을 적으세요",
            "a hand has two cards or more, such as T,6, or is a total, such as 16 or soft 18"
        )),
        None => Err(usage!(
            "이미 버스트입니다. 합이 21 이하여야 합니다",
            "it is bust: its sum must be 21 or less"
        )),
        Some(_) => Ok(TypedHand { cards, is_typical: false }),
    }
}

/// As `16`, `soft 18`, `18 soft` or `h16`. A bare number over 21 is cards, as `88` is.
fn total(answer: &Answer) -> Option<Total> {
    if answer.is(&NATURAL) {
        return Some(Total { soft: true, points: 21 });
    }
    let text = answer.text();
    if let Ok(points @ ..=21) = text.parse() {
        return Some(Total { soft: false, points });
    }
    let points = |word: &str| {
        // `8s` is a pair, so a single letter counts only in front.
        let number =
            text.strip_prefix(word).or(text.strip_suffix(word).filter(|_| word.len() > 1))?;
        number.trim_matches([' ', '-']).parse().ok()
    };
    let of =
        |words: [&str; 3], soft| Some(Total { soft, points: words.into_iter().find_map(points)? });
    of(SOFT, true).or_else(|| of(HARD, false))
}

/// The usual cards for a total: two that are no pair, if there are such.
fn typical(Total { soft, points }: Total) -> Result<Vec<Wanted>, Problem> {
    let numbers = match (soft, points) {
        (true, 12..=21) => vec![1, points - 11],
        (false, 4) => vec![2, 2],
        (false, 5..=11) => vec![points / 2 + 1, points - points / 2 - 1],
        (false, 12..=20) => vec![10, points - 10],
        (false, 21) => vec![10, 6, 5],
        _ => {
            return Err(usage!(
                "하드 합은 4~21, 소프트 합은 12~21이어야 합니다",
                "a hard total is from 4 to 21, and a soft one from 12 to 21"
            ));
        }
    };
    let card = |number: u8| Wanted { rank: Rank::ALL[usize::from(number) - 1], suit: None };
    Ok(numbers.into_iter().map(card).collect())
}

/// As `8s`, `aces`, `pair of 8s` or `8 페어`.
fn pair(text: &str) -> Option<Rank> {
    let bare =
        text.replace("a pair", "").replace("pair", "").replace(" of ", "").replace("페어", "");
    let name = bare.trim();
    let singulars = ["'s", "s", "es"].map(|plural| name.strip_suffix(plural));
    let names = singulars.into_iter().flatten().chain((bare != text).then_some(name));
    let mut cards = names.filter_map(|name| name.parse::<Wanted>().ok());
    Some(cards.find(|card| card.suit.is_none())?.rank)
}

/// As `88` or `106`. No card is a 1, so there is one way to part them.
fn digits_apart(text: &str) -> Option<Vec<Wanted>> {
    cards(&join(text.replace("10", "t").chars().map(String::from), ",")).ok()
}

/// The values of `cards`.
pub fn values(cards: &[Wanted]) -> Vec<Value> {
    cards.iter().map(|card| card.rank.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Holding;

    fn read(text: &str) -> String {
        let cards = values(&hand(text).unwrap().cards);
        String::from_iter(cards.iter().map(Value::to_string))
    }

    #[test]
    fn hands_are_read_as_players_write_them() {
        let cases = [
            (
                "88",
                &["88", "8-8", "8s", "8's", "eights", "pair of 8s", "8 페어", "８８", "8 and 8"][..],
            ),
            ("T6", &["16", "hard 16", "H16", "하드16", "106", "10 6", "K/6", "♠K♥6", "ten six"]),
            ("A7", &["A7", "soft 18", "Soft-18", "18 soft", "s18", "소프트 18", "ace 7", "a+7"]),
            ("AA", &["AA", "aces", "soft 12", "에이스 페어"]),
            ("AT", &["AK", "blackjack", "soft 21", "A10"]),
            ("66", &["66", "sixes"]),
            ("22", &["22", "4"]),
            ("64", &["10"]),
        ];
        for (cards, spellings) in cases {
            spellings.iter().for_each(|text| assert_eq!(read(text), cards, "{text}"));
        }
    }

    #[test]
    fn a_typical_hand_has_its_total() {
        for (soft, points) in (4..=21).map(|n| (false, n)).chain((12..=21).map(|n| (true, n))) {
            let cards = values(&typical(Total { soft, points }).unwrap());
            assert_eq!(Holding::of(&cards, false).total, Total { soft, points });
        }
        for text in ["3", "soft 11", "hard 22", "K", "", "T,6,8", "118", "x"] {
            assert!(hand(text).is_err(), "{text}");
        }
    }
}
