//! What cards, hands and moves are called.

use cards::hwatu::Card;
use parlor::{Lang, Style, tr};

use crate::rules::{Hand, Move, Power, Rank, Strength, Tier, month};

/// Cards in the notation of the player's language.
pub fn cards(cards: &[Card], style: Style) -> String {
    Vec::from_iter(cards.iter().map(|card| style.pick(card.to_string(), card.ascii()))).join(" ")
}

pub fn rank(rank: Rank, style: Style) -> String {
    if style.lang == Lang::Ko {
        return rank.to_string();
    }
    String::from(match rank {
        Rank::Points(0) => "mangtong",
        Rank::Points(9) => "gabo",
        Rank::Points(points) => return format!("{points} kkeut"),
        Rank::Seryuk => "seryuk",
        Rank::Jangsa => "jangsa",
        Rank::Jangpping => "jangpping",
        Rank::Gupping => "gupping",
        Rank::Doksa => "doksa",
        Rank::Ali => "ali",
        Rank::Pair(10) => "jangttaeng",
        Rank::Pair(month) => return format!("{month} ttaeng"),
        Rank::Brights13 => "13 gwangttaeng",
        Rank::Brights18 => "18 gwangttaeng",
        Rank::Brights38 => "38 gwangttaeng",
    })
}

/// A hand's name alone.
pub fn name(hand: Strength, style: Style) -> String {
    let english = match hand.power {
        Some(Power::GreatGusa) => "meonggusa",
        Some(Power::Gusa) => "gusa",
        Some(Power::Inspector) => "amhaengeosa",
        Some(Power::PairCatcher) => "ttaengjabi",
        None => return rank(hand.rank, style),
    };
    style.pick(hand.to_string(), english.to_owned())
}

/// What makes a hand what it is, in a few words.
pub fn gloss(hand: Hand, style: Style) -> String {
    let Strength { rank, power } = hand.strength();
    let [first, second] = hand.0.map(month);
    let (low, high, sum) = (first.min(second), first.max(second), first + second);
    match (power, rank) {
        (Some(Power::GreatGusa), _) => tr!(style, "열끗 4월과 9월", "4-9 of animals"),
        (Some(Power::Gusa), _) => tr!(style, "4월과 9월", "4-9"),
        (Some(Power::Inspector), _) => tr!(style, "광땡 잡는 패", "bright catcher"),
        (Some(Power::PairCatcher), _) => tr!(style, "땡 잡는 패", "pair catcher"),
        (_, Rank::Points(1)) => tr!(style, "{first}+{second}={sum}", "{first}+{second}: 1 point"),
        (_, Rank::Points(points)) => style
            .pick(format!("{first}+{second}={sum}"), format!("{first}+{second}: {points} points")),
        (_, Rank::Pair(_)) => tr!(style, "{low}월 두 장", "pair of {low}s"),
        (_, Rank::Brights13 | Rank::Brights18 | Rank::Brights38) => {
            tr!(style, "광 두 장", "two brights")
        }
        _ => tr!(style, "{low}월과 {high}월", "special {low}-{high}"),
    }
}

/// A hand's name, and its gloss after it.
pub fn hand(hand: Hand, style: Style) -> String {
    format!("{} ({})", name(hand.strength(), style), gloss(hand, style))
}

pub fn tier(tier: Tier, style: Style) -> &'static str {
    match tier {
        Tier::Points => style.pick("끗", "points"),
        Tier::Special => style.pick("중간 족보", "specials"),
        Tier::Pair => style.pick("땡", "pairs"),
        Tier::Brights => style.pick("광땡", "two brights"),
    }
}

/// When a power works.
pub fn power(power: Power, style: Style) -> &'static str {
    let (korean, english) = match power {
        Power::GreatGusa => {
            ("최고 패가 9땡 이하면 재경기", "replays if the best hand is a pair of 9s or lower")
        }
        Power::Gusa => {
            ("최고 패가 알리 이하면 재경기", "replays if the best hand is ali (1-2) or lower")
        }
        Power::Inspector => {
            ("최고 패가 13광땡, 18광땡이면 승리", "wins if the best hand is brights 1-3 or 1-8")
        }
        Power::PairCatcher => {
            ("최고 패가 1땡~9땡이면 승리", "wins if the best hand is a pair of 1s to 9s")
        }
    };
    style.pick(korean, english)
}

pub fn korean_move(mv: Move) -> &'static str {
    ["다이", "체크", "콜", "삥", "따당", "쿼터", "하프", "올인"][mv as usize]
}

pub fn move_name(mv: Move, style: Style) -> String {
    style.pick(korean_move(mv).to_owned(), mv.to_string())
}

/// A move's name, with a gloss where it needs one.
pub fn a_move(mv: Move, style: Style) -> String {
    match mv {
        Move::Die => tr!(style, "다이", "die (fold)"),
        _ => move_name(mv, style),
    }
}
