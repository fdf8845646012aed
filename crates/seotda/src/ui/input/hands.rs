//! Hands as people write them: by their cards, their months or their names.

use std::sync::LazyLock;

use cards::hwatu::{Card, CardSet, Kind, Name};
use parlor::{Answer, Problem, Style, usage};

use crate::{
    ai::solver::ISOMORPHISM,
    rules::{Hand, MAX_SEATS, Power, Rank, Strength},
    ui::{help, names},
};

/// The months as they are said in a hand's name, and the points of a 끗.
const SINO_KOREAN: [&str; 10] = ["일", "이", "삼", "사", "오", "육", "칠", "팔", "구", "십"];
const NATIVE_KOREAN: [&str; 9] = ["한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉"];

/// Every spelling of a name, without gaps, and the hand that it may mean. The longest come first.
static NAMES: LazyLock<Vec<(String, Strength)>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for hand in help::examples().into_iter().map(Hand::strength) {
        names.extend(spellings(hand).iter().map(|name| (name.replace(is_gap, ""), hand)));
    }
    names.sort_by(|a, b| b.0.len().cmp(&a.0.len()).then(a.cmp(b)));
    names.dedup();
    names
});

fn spellings(hand: Strength) -> Vec<String> {
    let said = |words: &[&str], number: u8| words[usize::from(number) - 1].to_owned();
    let others = match (hand.power, hand.rank) {
        (Some(Power::GreatGusa), _) => "멍텅구리구사 멍사구 멍49 멍94".to_owned(),
        (Some(Power::Gusa), _) => "사구 49파토 구사파토".to_owned(),
        (Some(Power::Inspector), _) => "암행 어사 brightcatcher".to_owned(),
        (Some(Power::PairCatcher), _) => "땡잽이 paircatcher ddaengjabi".to_owned(),
        (_, Rank::Brights38) => "삼팔광땡 38광 38땡 38brights 광땡 gwangttaeng".to_owned(),
        (_, Rank::Brights18) => "일팔광땡 18광 18땡 18brights 광땡 gwangttaeng".to_owned(),
        (_, Rank::Brights13) => "일삼광땡 13광 13땡 13brights 광땡 gwangttaeng".to_owned(),
        (_, Rank::Pair(n)) => {
            let (sino, ace) = (said(&SINO_KOREAN, n), if n == 1 { "삥땡" } else { "" });
            format!("{n}땡 {sino}땡 {n}ttaeng {n}ddaeng {n}pair pairof{n}s pairof{n} {ace}")
        }
        (_, Rank::Points(0)) => "0끗 0kkeut 0points".to_owned(),
        (_, Rank::Points(n)) => {
            let (native, sino) = (said(&NATIVE_KOREAN, n), said(&SINO_KOREAN, n));
            let gabo = if n == 9 { "가보" } else { "" };
            format!("{n}끗 {n}끝 {native}끗 {sino}끗 {n}kkeut {n}points {n}point {gabo}")
        }
        (_, Rank::Seryuk) => "쎄륙 새륙".to_owned(),
        _ => String::new(),
    };
    let printed = [Style::KOREAN, Style::ENGLISH].map(|style| names::hand(hand, style));
    printed.into_iter().chain(others.split_whitespace().map(String::from)).collect()
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '-' | '_' | '·' | '.')
}

/// The hands that a name at the start of `text` may mean, and what follows the name.
fn leading_name(text: &str) -> Option<(Vec<Strength>, &str)> {
    let after = |name: &str| {
        name.chars().try_fold(text, |rest, it| rest.trim_start_matches(is_gap).strip_prefix(it))
    };
    // `3 8광` is a month and a card, though `38광` is a hand.
    let is_whole = |name: &str| {
        !name.ends_with(['광', 's']) || name.starts_with('p') || text.starts_with(&name[..2])
    };
    let (name, rest) =
        NAMES.iter().find_map(|(name, _)| Some((name, after(name).filter(|_| is_whole(name))?)))?;
    Some((NAMES.iter().filter(|entry| entry.0 == *name).map(|entry| entry.1).collect(), rest))
}

/// The hands that the whole of `text` may name.
pub fn named(text: &str) -> Vec<Strength> {
    leading_name(text).filter(|(_, rest)| rest.trim().is_empty()).map_or(Vec::new(), |it| it.0)
}

/// A hand's name, or the cards that one of its two may be.
enum Part {
    Named(Vec<Strength>),
    Card(CardSet),
}

fn parts(text: &str) -> Result<Vec<Part>, Problem> {
    let answer = Answer::new(text);
    let (mut parts, mut cards, mut rest) = (Vec::new(), String::new(), answer.text());
    while let Some(letter) = rest.chars().next() {
        let is_inside = |last: char| {
            last.is_ascii_alphanumeric() && letter.is_ascii_alphabetic() || last.is_ascii_digit()
        };
        match leading_name(rest).filter(|_| !cards.ends_with(is_inside)) {
            Some((strengths, after)) => {
                parts.extend(card_parts(&std::mem::take(&mut cards))?);
                parts.push(Part::Named(strengths));
                rest = after;
            }
            None => {
                cards.push(if matches!(letter, '-' | '·') { ' ' } else { letter });
                rest = &rest[letter.len_utf8()..];
            }
        }
    }
    parts.extend(card_parts(&cards)?);
    Ok(parts)
}

fn card_parts(text: &str) -> Result<Vec<Part>, Problem> {
    let deck = CardSet::from_iter(Card::seotda());
    let text =
        Vec::from_iter(text.split(' ').filter(|word| !["vs", "대"].contains(word))).join(" ");
    let split = |name: Name| match name {
        // Two months may be run together, as in 38.
        Name::Number(both @ 13..=99) => vec![Name::Number(both / 10), Name::Number(both % 10)],
        name => vec![name],
    };
    let part = |name: Name| match (name, name.among(deck)) {
        (Name::Card(card), _) => Ok(cards::pick(deck, &[card]).map(|_| Part::Card(card.into()))?),
        (Name::Month(_) | Name::Number(_), cards) if !cards.is_empty() => Ok(Part::Card(cards)),
        _ => Err(usage!(
            "'{}': 패(3광), 1~10 사이의 월(3월), 족보 이름(알리) 가운데 하나로 적어 주세요",
            "'{}': write cards (3b), months from 1 to 10 (3), or a hand's name (ali)",
            text.trim()
        )),
    };
    Name::list(&text)?.into_iter().flat_map(split).map(part).collect()
}

/// For each hand that `parts` describe, the cards that it may be, the plainest first.
fn candidates(parts: &[Part]) -> Result<Vec<Vec<Hand>>, Problem> {
    let (mut hands, mut rest) = (Vec::new(), parts);
    while !rest.is_empty() {
        let mut fitting: Vec<Hand>;
        (fitting, rest) = match rest {
            [Part::Named(names), rest @ ..] => {
                (Hand::all().filter(|it| names.contains(&it.strength())).collect(), rest)
            }
            [Part::Card(firsts), Part::Card(seconds), rest @ ..] => {
                let with =
                    |first| (*seconds - first).into_iter().map(move |second| Hand([first, second]));
                (firsts.into_iter().flat_map(with).collect(), rest)
            }
            _ => return Err(not_two_cards()),
        };
        fitting
            .sort_by_key(|hand| hand.0.iter().filter(|card| card.kind() == Kind::Bright).count());
        hands.push(fitting);
    }
    Ok(hands)
}

fn not_two_cards() -> Problem {
    usage!(
        "패 하나는 두 장입니다. \"3광 7열\", \"1월 2월\", 알리처럼 적어 주세요",
        "a hand is two cards, two months or a name, as in \"3b 7a\", \"1 2\" or ali"
    )
}

/// One of each of `candidates`, with no card twice.
fn deal(candidates: &[Vec<Hand>], dealt: &mut Vec<Hand>) -> bool {
    let Some(next) = candidates.get(dealt.len()) else { return true };
    next.iter().any(|&hand| {
        if dealt.iter().any(|other| other.overlaps(hand)) {
            return false;
        }
        dealt.push(hand);
        deal(candidates, dealt) || dealt.pop().is_none()
    })
}

fn table_of(parts: &[Part]) -> Result<Vec<Hand>, Problem> {
    let whole = parts.iter().filter_map(|part| match part {
        Part::Card(cards) if cards.len() == 1 => cards.first(),
        _ => None,
    });
    cards::pick(Card::seotda(), &Vec::from_iter(whole))?;
    let candidates = candidates(parts)?;
    let count = candidates.len();
    if !(1..=MAX_SEATS).contains(&count) {
        return Err(usage!(
            "패는 1~{MAX_SEATS}개여야 합니다 (지금 {count}개)",
            "it takes 1 to {MAX_SEATS} hands, not {count}"
        ));
    }
    let mut table = Vec::new();
    if !deal(&candidates, &mut table) {
        return Err(usage!(
            "같은 패가 두 번 필요해서 한 판에 함께 나올 수 없습니다",
            "these hands cannot meet, since they need the same card twice"
        ));
    }
    for (at, hands) in candidates.iter().enumerate() {
        let is_possible = |&hand: &Hand| {
            let mut narrowed = candidates.clone();
            narrowed[at] = vec![hand];
            narrowed.swap(0, at);
            deal(&narrowed, &mut Vec::new())
        };
        let mut choices = vec![table[at]];
        for hand in hands {
            if choices.iter().all(|it| it.strength() != hand.strength()) && is_possible(hand) {
                choices.push(*hand);
            }
        }
        if choices.len() > 1 {
            return Err(which(&choices, |hand, style| {
                let cards = names::cards(&hand.0, style);
                format!("\"{cards}\" ({})", names::hand(hand.strength(), style))
            }));
        }
    }
    Ok(table)
}

fn which<T: Copy>(choices: &[T], name: impl Fn(T, Style) -> String) -> Problem {
    let names = |style| Vec::from_iter(choices.iter().map(|&choice| name(choice, style)));
    let (korean, english) = (names(Style::KOREAN).join(", "), names(Style::ENGLISH).join(" or "));
    usage!(
        "어느 패인지에 따라 답이 달라집니다. {korean} 중에서 골라 적어 주세요",
        "the answer depends on which cards are meant: write {english}"
    )
}

/// The hands that `arguments` describe, quoted or not.
pub fn table(arguments: &[String]) -> Result<Vec<Hand>, Problem> {
    let cards =
        |parts: Vec<Part>| parts.iter().filter(|part| matches!(part, Part::Card(_))).count();
    // Quotes around three cards must not lend one of them to the next hand.
    let mut counts = arguments.iter().filter_map(|argument| parts(argument).ok()).map(cards);
    if counts.any(|count| count > 1 && count % 2 == 1) {
        return Err(not_two_cards());
    }
    table_of(&parts(&arguments.join(" "))?)
}

/// The one card or the one hand that `arguments` describe.
pub fn card_or_hand(arguments: &[String]) -> Result<Vec<Card>, Problem> {
    let parts = parts(&arguments.join(" "))?;
    match parts[..] {
        [Part::Card(cards)] => {
            let cards = Vec::from_iter(cards);
            if cards.iter().any(|&card| ISOMORPHISM.face(card) != ISOMORPHISM.face(cards[0])) {
                return Err(which(&cards, |it, style| format!("\"{}\"", names::card(it, style))));
            }
            Ok(cards[..1].to_vec())
        }
        [Part::Named(_)] | [Part::Card(_), Part::Card(_)] => Ok(table_of(&parts)?[0].0.to_vec()),
        _ => Err(usage!("한 장이나 두 장이어야 합니다", "it must be one or two cards")),
    }
}
