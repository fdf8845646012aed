//! Events told in words, and the cards as they lie after them.

use cards::hwatu::CardSet;
use parlor::{Ink, Seat, Style, tr};

use super::names;
use crate::rules::{BySeat, Event, Players, Source, Special};

/// The open cards part-way through a move, which a view is too late to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picture {
    pub floor: CardSet,
    pub captured: BySeat<CardSet>,
}

impl Picture {
    pub fn after(story: &[Event]) -> Self {
        let mut picture = Self { floor: CardSet::EMPTY, captured: BySeat::new(Players::Three) };
        for &event in story {
            match event {
                Event::Deal { floor, .. } => picture.floor = floor,
                Event::Refill { card } | Event::Play { card, .. } | Event::Turned { card, .. } => {
                    picture.floor |= card
                }
                Event::Bomb { cards, .. } | Event::Bury { cards, .. } => {
                    picture.lift(cards);
                    picture.floor |= cards;
                }
                Event::Bonus { seat, card, .. } => picture.give(seat, card.into()),
                Event::Capture { seat, cards } | Event::Steal { seat, cards, .. } => {
                    picture.give(seat, cards)
                }
                _ => {}
            }
        }
        picture
    }

    fn lift(&mut self, cards: CardSet) {
        self.floor -= cards;
        self.captured = self.captured.map(|&captured| captured - cards);
    }

    fn give(&mut self, seat: Seat, cards: CardSet) {
        self.lift(cards);
        self.captured[seat] |= cards;
    }
}

/// Whose turn an event belongs to, if it says.
fn actor(event: &Event) -> Option<Seat> {
    match *event {
        Event::Deal { leader: seat, .. }
        | Event::Bonus { seat, .. }
        | Event::Chongtong { seat, .. }
        | Event::Shake { seat, .. }
        | Event::Play { seat, .. }
        | Event::Bomb { seat, .. }
        | Event::Flip { seat } => Some(seat),
        _ => None,
    }
}

/// The story cut into turns. The deal is part of the leader's first.
pub fn turns(story: &[Event]) -> Vec<(Seat, &[Event])> {
    let mut starts: Vec<(Seat, usize)> = Vec::new();
    for (at, event) in story.iter().enumerate() {
        let seat = actor(event).filter(|&seat| starts.last().is_none_or(|&(last, _)| seat != last));
        starts.extend(seat.map(|seat| (seat, at)));
    }
    let ends = starts.iter().skip(1).map(|&(_, at)| at).chain([story.len()]);
    starts.iter().zip(ends).map(|(&(seat, start), end)| (seat, &story[start..end])).collect()
}

fn speaker(name: &str, style: Style) -> String {
    style.paint(Ink::Bold, format!("{name}: "))
}

/// One turn, in a line or a few.
pub fn paragraph(name: &str, turn: &[Event], style: Style) -> Vec<String> {
    let steps = Vec::from_iter(turn.iter().filter_map(|&event| step(event, style)));
    names::lines(&speaker(name, style), &steps, &style.paint(Ink::Dim, " > "))
}

/// The last event of `story` on a line of its own, with a name if it opens a turn.
pub fn last_line(story: &[Event], names: &[String], style: Style) -> Option<String> {
    let (seat, turn) = turns(story).pop()?;
    let lead = if turn.len() == 1 { speaker(&names[seat.index()], style) } else { "  ".to_owned() };
    Some(lead + &step(*turn.last()?, style)?)
}

fn shout(korean: &str, english: &str, style: Style) -> String {
    style.paint(Ink::Yellow, style.paint(Ink::Bold, style.pick(korean, english)))
}

fn step(event: Event, style: Style) -> Option<String> {
    let (one, many) = (|card| names::card(card, style), |cards| names::cards(cards, style));
    Some(match event {
        Event::Deal { .. } => tr!(style, "선", "first to play"),
        Event::Bonus { card, from, .. } => {
            let card = one(card);
            match from {
                Source::Floor => {
                    tr!(style, "바닥의 보너스 {card} 챙김", "banked bonus {card} from the floor")
                }
                Source::Hand => tr!(
                    style,
                    "보너스 {card} 내고 한 장 받음",
                    "banked bonus {card} and drew a card"
                ),
                Source::Pile => tr!(
                    style,
                    "뒤집은 카드는 : {card} (보너스, 챙김)",
                    "turned up bonus {card}, banked"
                ),
            }
        }
        Event::Refill { card } => tr!(style, "그 자리에 {}", "{} replaced it", one(card)),
        Event::Chongtong { cards, .. } => {
            format!("{} {}", shout("총통!!", "Chongtong!! (all four)", style), many(cards))
        }
        Event::Gukjin { .. } => return None,
        Event::Shake { cards, .. } | Event::ChongtongGo { cards, .. } => {
            let (call, cards) = (shout("흔들기!!", "Heundeulgi!! (shake)", style), many(cards));
            tr!(style, "{call} {cards} 공개", "{call} showed {cards}")
        }
        Event::Play { card, .. } => tr!(style, "{} 냄", "played {}", one(card)),
        Event::Bomb { cards, .. } => {
            format!("{} {}", shout("폭탄!!", "Poktan!! (bomb)", style), many(cards))
        }
        Event::Flip { .. } => tr!(style, "패를 내지 않고 뒤집기만", "used a flip"),
        Event::Turned { card, .. } => tr!(style, "뒤집은 카드는 : {}", "turned up {}", one(card)),
        Event::Capture { cards, .. } => tr!(style, "{} 먹음", "took {}", many(cards)),
        Event::Special { name, .. } => special(name, style),
        Event::Bury { cards, .. } => {
            tr!(style, "{}도 함께 묻힘", "{} buried with them", many(cards))
        }
        Event::Steal { cards, .. } if cards.is_empty() => {
            tr!(style, "뺏을 피가 없음", "no junk to steal")
        }
        Event::Steal { cards, .. } => tr!(style, "상대의 {} 뺏음", "stole {}", many(cards)),
        Event::SidePayment { points, .. } => {
            tr!(style, "{points}점 따로 받음", "earned {points} on the side")
        }
        Event::Go { count, .. } => shout(&format!("{count}고!!"), &format!("Go {count}!!"), style),
        Event::Stop { .. } => shout("스톱!!", "Stop!!", style),
        Event::End { .. } => return None,
    })
}

fn special(name: Special, style: Style) -> String {
    let ((korean, english), meaning) = match name {
        Special::Jjok => {
            (("쪽!!", "Jjok!!"), ("낸 패의 짝을 뒤집음", "kiss: it matches the discard"))
        }
        Special::Ppeok => {
            (("뻑!!", "Ppeok!!"), ("석 장 모두 바닥에 남음", "stack: all three stay"))
        }
        Special::Ttadak => (("따닥!!", "Ttadak!!"), ("같은 달 넉 장", "two pairs of a month")),
        Special::Stack => (("뻑 먹기!!", "Ppeok taken!!"), ("쌓인 석 장까지", "a whole stack")),
        Special::OwnStack => (("자뻑!!", "Jappeok!!"), ("자기 뻑은 피 2장", "own stack: 2 junk")),
        Special::Sweep => (("싹쓸이!!", "Sseul!!"), ("바닥을 비움", "sweep: the floor is empty")),
    };
    format!("{} ({})", shout(korean, english, style), style.pick(meaning.0, meaning.1))
}
