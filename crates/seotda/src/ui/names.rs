//! What cards, hands and moves are called.

use std::borrow::Borrow;

use cards::hwatu::Card;
use parlor::{Lang, Style, text::grouped, tr};

use crate::rules::{Bet, Chips, Hand, Move, Power, Rank, Street, Strength, Tier, Variant, month};

/// A card by its month's number, which is what counts in this game, and its kind.
pub fn card(card: Card, style: Style) -> String {
    style.pick(card.to_string(), format!("{} {}", month(card), card.kind().english()))
}

pub fn cards(cards: &[Card], style: Style) -> String {
    Vec::from_iter(cards.iter().map(|&it| card(it, style))).join(style.pick(" ", ", "))
}

pub fn game(variant: Variant, ttaeng: bool, style: Style) -> String {
    let game = match variant {
        Variant::TwoCards => style.pick("섯다", "Seotda"),
        Variant::ThreeCards => style.pick("3장 섯다", "Three-card seotda"),
    };
    if ttaeng { tr!(style, "땡값 {game}", "{game} (pair bonus)") } else { game.to_owned() }
}

pub fn round(number: u64, style: Style) -> String {
    tr!(style, "{number}판째", "Round {number}")
}

/// The deal after which each seat has `cards` cards.
pub fn deal(cards: usize, street: Street, style: Style) -> &'static str {
    match (cards, street) {
        (1, _) => style.pick("첫 장을 돌립니다.", "The first card is dealt."),
        (_, Street::First) => style.pick("두 장씩 돌립니다.", "Two cards each are dealt."),
        (2, _) => style.pick("둘째 장을 돌립니다.", "The second card is dealt."),
        _ => style.pick("셋째 장을 돌립니다.", "The third card is dealt."),
    }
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
pub fn hand(hand: Strength, style: Style) -> String {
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
    let terms = format!("{first}+{second}");
    match (power, rank) {
        (Some(Power::GreatGusa), _) => tr!(style, "열끗 4월과 9월", "4-9 of animals"),
        (Some(Power::Gusa), _) => tr!(style, "4월과 9월", "4-9"),
        (Some(Power::Inspector), _) => tr!(style, "광땡 잡는 패", "bright catcher"),
        (Some(Power::PairCatcher), _) => tr!(style, "땡 잡는 패", "pair catcher"),
        (_, Rank::Points(1)) => tr!(style, "{terms}={sum}", "{terms}: 1 point"),
        (_, Rank::Points(points)) => tr!(style, "{terms}={sum}", "{terms}: {points} points"),
        (_, Rank::Pair(_)) => tr!(style, "{low}월 두 장", "pair of {low}s"),
        _ if rank.tier() == Tier::Brights => tr!(style, "광 두 장", "two brights"),
        _ => tr!(style, "{low}월과 {high}월", "special {low}-{high}"),
    }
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
            ("최고 패가 9땡 이하면 재경기", "redeals if the best is a pair of 9s or lower")
        }
        Power::Gusa => {
            ("최고 패가 알리 이하면 재경기", "redeals if the best is ali (1-2) or lower")
        }
        Power::Inspector => {
            ("최고 패가 13광땡, 18광땡이면 승리", "wins if the best is brights 1-3 or 1-8")
        }
        Power::PairCatcher => {
            ("최고 패가 1땡~9땡이면 승리", "wins if the best is a pair of 1s to 9s")
        }
    };
    style.pick(korean, english)
}

/// The ways to type a bet. The first two are its Korean and English names.
pub fn spellings(bet: Bet) -> &'static [&'static str] {
    match bet {
        Bet::Die => &["다이", "die", "fold", "폴드", "죽어", "죽기", "포기"],
        Bet::Check => &["체크", "check", "첵", "pass", "패스"],
        Bet::Call => &["콜", "call"],
        Bet::Ping => &["삥", "ping", "pping", "bbing"],
        Bet::Double => &["따당", "double", "ttadang", "ddadang", "더블"],
        Bet::Quarter => &["쿼터", "quarter"],
        Bet::Half => &["하프", "half"],
        Bet::AllIn => &["올인", "allin", "all in", "all-in", "올 인"],
    }
}

pub fn bet(bet: Bet, style: Style) -> &'static str {
    spellings(bet)[style.pick(0, 1)]
}

/// A bet's name, with a gloss where it needs one.
pub fn glossed_bet(it: Bet, style: Style) -> &'static str {
    if it == Bet::Die { style.pick("다이", "die (fold)") } else { bet(it, style) }
}

pub fn meaning(bet: Bet, style: Style) -> &'static str {
    let (korean, english) = match bet {
        Bet::Die => ("이번 판을 포기합니다", "give up this round"),
        Bet::Check => ("걸지 않고 차례를 넘깁니다", "stay in without betting"),
        Bet::Call => ("앞사람이 건 만큼 맞춥니다", "match the highest bet"),
        Bet::Ping => ("기본 판돈만큼 겁니다", "bet one ante"),
        Bet::Double => {
            ("앞사람이 건 돈의 두 배로 올립니다", "raise to twice the highest bet (ttadang)")
        }
        Bet::Quarter => {
            ("맞춘 뒤 판돈의 1/4을 더 겁니다", "match any bet, then add a quarter of the pot")
        }
        Bet::Half => ("맞춘 뒤 판돈의 절반을 더 겁니다", "match any bet, then add half the pot"),
        Bet::AllIn => ("남은 칩을 모두 겁니다", "bet all that you have"),
    };
    style.pick(korean, english)
}

/// A move as a player says it.
pub fn a_move(mv: Move, style: Style) -> String {
    match mv {
        Move::Bet(it) => bet(it, style).to_owned(),
        Move::Show(it) => tr!(style, "{} 공개", "show {}", card(it, style)),
        Move::Keep(it) => {
            let (cards, name) = (cards(&it.0, style), hand(it.strength(), style));
            tr!(style, "{name}({cards})", "{name} ({cards})")
        }
    }
}

/// A move in a list of moves, where a hand needs no cards.
pub fn short_move(mv: Move, style: Style) -> String {
    if let Move::Keep(it) = mv { hand(it.strength(), style) } else { a_move(mv, style) }
}

/// A name, and an amount after it unless that is 0.
pub fn priced(name: impl std::fmt::Display, chips: Chips) -> String {
    if chips == 0 { name.to_string() } else { format!("{name} {}", grouped(chips)) }
}

/// `items`, with commas between them.
pub fn list(items: impl IntoIterator<Item = impl Borrow<str>>) -> String {
    Vec::from_iter(items).join(", ")
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
