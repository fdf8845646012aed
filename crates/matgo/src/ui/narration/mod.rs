//! Events told in words.

mod calls;
pub mod joining;

use cards::hwatu::CardSet;
use parlor::{Ink, Style, tr};

pub use calls::Call;

use super::names;
use crate::rules::{Event, Frame, Gukjin, Players, Public, Source, Turn};

/// The last event of `story` on a line of its own, with a name if it opens a turn.
pub fn last_line(
    public: &Public,
    story: &[Event],
    seats: &[String],
    style: Style,
) -> Option<String> {
    if story.last()?.is_preliminary() {
        return joining::line(story.last()?, seats, style);
    }
    let narrator = Narrator { names: &public.seating.by_side(seats), style };
    let turn = &public.clone().after(story).turns.pop()?;
    let lead = if turn.frames.len() == 1 { narrator.speaker(turn) + " " } else { "  ".into() };
    let frame = turn.frames.last()?;
    let call = Call::of(turn, frame, style)
        .map(|call| tr!(style, "{} ({})", "{}: {}", narrator.shout(&call.name), call.meaning));
    let parts = Vec::from_iter(narrator.deed(frame).into_iter().chain(call));
    (!parts.is_empty()).then(|| lead + &parts.join(", "))
}

fn speaker(name: &str, style: Style) -> String {
    style.paint(Ink::Bold, format!("{name}:"))
}

/// Tells the turns of a round.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// Those of the sides.
    pub names: &'a [String],
    pub style: Style,
}

impl Narrator<'_> {
    /// A whole turn in few words.
    pub fn recap(self, turn: &Turn) -> String {
        let (mut phrases, mut stolen, mut taken) = (Vec::new(), Vec::new(), CardSet::EMPTY);
        for (at, frame) in turn.frames.iter().enumerate() {
            let call = Call::of(turn, frame, self.style).map(|call| self.shout(&call.name));
            let next = turn.events().nth(at + 1);
            let event = match frame.event {
                // What is stolen from two seats is told as one.
                Event::Steal { cards, .. } => {
                    stolen.extend(cards.iter().map(|card| names::card(card, self.style)));
                    if !matches!(next, Some(Event::Steal { .. })) && !stolen.is_empty() {
                        let cards = std::mem::take(&mut stolen).join(self.style.pick(" ", ", "));
                        phrases.push(tr!(self.style, "{cards} 뺏음", "stole {cards}"));
                    }
                    continue;
                }
                // The played and the turned card have been named, and two captures are told as one.
                Event::Capture { seat, cards } => {
                    let own = (turn.played | turn.turned).iter();
                    let others = own.fold(cards, |left, card| left - left.find(card));
                    taken |= if others.is_empty() { cards } else { others };
                    if call.is_none() && matches!(next, Some(Event::Capture { .. })) {
                        continue;
                    }
                    Event::Capture { seat, cards: std::mem::take(&mut taken) }
                }
                event => event,
            };
            phrases.extend(self.deed(&Frame { event, ..*frame }).into_iter().chain(call));
        }
        format!("{} {}", self.speaker(turn), phrases.join(self.style.pick(" / ", "; ")))
    }

    fn speaker(self, turn: &Turn) -> String {
        speaker(&self.names[turn.seat.index()], self.style)
    }

    fn shout(self, words: &str) -> String {
        self.style.paint(Ink::Yellow, self.style.paint(Ink::Bold, words))
    }

    /// What was done, apart from any call.
    fn deed(self, Frame { event, table }: &Frame) -> Option<String> {
        let style = self.style;
        let (one, many) = (|card| names::card(card, style), |cards| names::cards(cards, style));
        let has_three = table.rules.players == Players::Three;
        Some(match *event {
            Event::Deal { .. } => tr!(style, "선", "first to play"),
            Event::Bonus { card, from: Source::Floor, .. } => {
                tr!(style, "바닥의 {} 챙김", "banked {} from the floor", one(card))
            }
            Event::Bonus { card, from: Source::Hand, .. } => {
                tr!(style, "{} 내고 한 장 받음", "banked {} and drew a card", one(card))
            }
            Event::Bonus { card, from: Source::Pile, .. } => {
                tr!(style, "뒤집은 카드는 : {} (챙김)", "turned {} and banked it", one(card))
            }
            Event::Refill { card } => tr!(style, "그 자리에 {}", "{} replaced it", one(card)),
            Event::Chongtong { cards, .. }
            | Event::ChongtongGo { cards, .. }
            | Event::Shake { cards, .. } => tr!(style, "{} 공개", "showed {}", many(cards)),
            Event::Play { card, .. } => tr!(style, "{} 냄", "played {}", one(card)),
            Event::Bomb { cards, .. } => tr!(style, "{} 냄", "played {}", many(cards)),
            Event::Flip { .. } => tr!(style, "내지 않고 뒤집기만", "used a flip"),
            Event::Turned { card, .. } => tr!(style, "뒤집은 카드는 : {}", "turned {}", one(card)),
            Event::Capture { cards, .. } => tr!(style, "{} 먹음", "took {}", many(cards)),
            Event::Bury { cards, .. } => {
                tr!(style, "{}도 함께 묻힘", "{} went under the stack", many(cards))
            }
            Event::Steal { from, cards, .. } => {
                let (from, stolen) = (&self.names[from.index()], many(cards));
                match (cards.is_empty(), has_three) {
                    (true, false) => tr!(style, "뺏을 피가 없음", "no junk to steal"),
                    (true, true) => tr!(style, "{from}에게는 피가 없음", "{from} had no junk"),
                    (false, false) => tr!(style, "{stolen} 뺏음", "stole {stolen}"),
                    (false, true) => {
                        tr!(style, "{from}에게서 {stolen} 뺏음", "{from} gave {stolen}")
                    }
                }
            }
            Event::Gukjin { counts_as: Gukjin::Animal, .. } => {
                tr!(style, "9국진을 열끗으로 씀", "made Sep cup an animal")
            }
            Event::Gukjin { counts_as: Gukjin::Junk, .. } => {
                tr!(style, "9국진을 쌍피로 씀", "made Sep cup a double")
            }
            Event::SidePayment { points, .. } if has_three => {
                tr!(style, "{points}점씩 따로 받음", "earned {points} from each on the side")
            }
            Event::SidePayment { points, .. } => {
                tr!(style, "{points}점 따로 받음", "earned {points} on the side")
            }
            Event::Stop { .. } => self.shout(style.pick("스톱!!", "Stop!!")),
            _ => return None,
        })
    }
}
