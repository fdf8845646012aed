//! What a player would say about a move.

use cards::hwatu::{Card, CardSet};
use parlor::{Style, tr};

use super::{captures::NEARLY_SCORING, names};
use crate::rules::{
    Counts, Move, View,
    groups::{BONUS, BRIGHTS, DOUBLES, GUKJIN, Set, family},
    is_short_of_junk, score,
};

/// The first thing that a player would say about a move.
pub fn reason(view: &View, mv: Move, style: Style) -> String {
    let held = |face| view.hand.find(face).unwrap_or(face);
    match if let Move::Play(face) = mv { Move::Play(held(face)) } else { mv } {
        Move::Play(card) if BONUS.contains(card) => {
            tr!(style, "피를 챙기고 새 패도 받음", "free junk, and a new card")
        }
        Move::Play(card) if view.table.matches(card).is_empty() => discard(view, card, style),
        Move::Play(card) => {
            let matches = view.table.matches(card);
            let stack = (matches.len() == 3).then(|| (Merit::Stack, matches | card));
            let pairs = matches.iter().map(|other| CardSet::of(&[card, other]));
            let merits = stack.into_iter().chain(pairs.map(|pair| (merit(view, pair), pair)));
            let (merit, cards) =
                merits.min_by_key(|&(merit, _)| merit).unwrap_or((Merit::Plain, matches));
            match (view.unseen() & family(card)).is_empty() && merit != Merit::Stops {
                true => {
                    tr!(style, "굳은자라 언제든 먹을 수 있음", "nobody else can take it: no hurry")
                }
                false => merit.tell(cards, style),
            }
        }
        Move::Take(taken) => merit(view, taken.into()).tell(taken.into(), style),
        Move::Shake(_) => tr!(style, "패는 보이지만 이기면 2배", "shows them, but doubles a win"),
        Move::Bomb(_) => tr!(style, "넉 장을 먹고 피도 뺏음", "takes all four and steals a junk"),
        Move::Flip => tr!(style, "손패를 내주지 않음", "gives no card away"),
        Move::Go => tr!(style, "더 큰 점수에 도전", "plays on for more"),
        Move::Stop => tr!(style, "확실한 승리", "a sure win"),
    }
}

fn discard(view: &View, card: Card, style: Style) -> String {
    let unseen = view.unseen() & family(card);
    let is_dangerous =
        |card: Card| matches!(merit(view, card.into()), Merit::Blocks(_) | Merit::BlocksBrights);
    let prize = (unseen & (BRIGHTS | DOUBLES)).first();
    if unseen.is_empty() {
        tr!(style, "이 달의 나머지는 다 나와서 버려도 안전", "the rest of its month is gone: safe")
    } else if let Some(wanted) = (unseen | card).iter().find(|&card| is_dangerous(card)) {
        tr!(
            style,
            "상대에게 필요한 {} 위험",
            "risks {}, which they need",
            names::card(wanted, style)
        )
    } else if (view.hand & family(card)).len() > 1 {
        tr!(style, "같은 달 패가 더 있어 되먹을 수 있음", "you hold another to take it back")
    } else if let Some(prize) = (BRIGHTS | DOUBLES).find(card).or(prize) {
        tr!(style, "{} 내줄 위험", "may give them {}", names::card(prize, style))
    } else if unseen.len() == 1 {
        tr!(style, "이 달은 안 나온 패가 한 장뿐", "only one of its month is unseen")
    } else if Set::of(card).is_some_and(|set| Counts::of(view.mine().captured).in_set(set) == 2) {
        tr!(style, "내게 필요한 패를 내놓음", "gives up a card that you need")
    } else {
        tr!(style, "버려도 잃는 것이 적음", "a discard that costs little")
    }
}

/// What a capture does, from the most telling down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Stops,
    Completes(Set),
    ScoresBrights,
    Blocks(Set),
    BlocksBrights,
    Stack,
    EscapesPibak,
    Builds(Set),
    Bright,
    Double,
    Plain,
}

fn merit(view: &View, cards: CardSet) -> Merit {
    let (before, after) = (view.mine().captured, view.mine().captured | cards);
    let (mine, theirs) = (Counts::of(after), Counts::of(view.theirs().captured));
    let has_bright = !(cards & BRIGHTS).is_empty();
    let set = |wanted: fn(u8, u8) -> bool| {
        cards.iter().filter_map(Set::of).find(|&set| wanted(mine.in_set(set), theirs.in_set(set)))
    };
    let goal = view.mine().goal();
    let escapes =
        is_short_of_junk(before) && !is_short_of_junk(after) && theirs.junk() >= NEARLY_SCORING;
    let merits = [
        (score(before) < goal && score(after) >= goal).then_some(Merit::Stops),
        set(|mine, _| mine == 3).map(Merit::Completes),
        (has_bright && mine.brights() >= 3).then_some(Merit::ScoresBrights),
        set(|_, theirs| theirs == 2).map(Merit::Blocks),
        (has_bright && theirs.brights() >= 2).then_some(Merit::BlocksBrights),
        escapes.then_some(Merit::EscapesPibak),
        set(|_, theirs| theirs == 0).map(Merit::Builds),
        has_bright.then_some(Merit::Bright),
        (!(cards & (DOUBLES | GUKJIN)).is_empty()).then_some(Merit::Double),
    ];
    merits.into_iter().flatten().next().unwrap_or(Merit::Plain)
}

impl Merit {
    fn tell(self, cards: CardSet, style: Style) -> String {
        let name = |set| names::set(set, style);
        match self {
            Self::Stops => tr!(style, "스톱할 수 있는 점수가 됨", "brings you enough to stop"),
            Self::Completes(set) => {
                tr!(style, "세 번째 {} 패를 먹음", "takes the third {}", name(set))
            }
            Self::ScoresBrights => tr!(style, "광으로 점수가 남", "scores with brights"),
            Self::Blocks(set) => tr!(style, "상대의 {} 저지", "blocks their {}", name(set)),
            Self::BlocksBrights => {
                tr!(style, "상대에게 필요한 광을 먹음", "takes a bright that they need")
            }
            Self::Stack => {
                tr!(style, "쌓인 패를 먹고 피도 뺏음", "takes the stack and steals junk")
            }
            Self::EscapesPibak => tr!(style, "피박을 면함", "gets you out of pibak"),
            Self::Builds(set) => tr!(style, "{} 패를 모음", "builds toward {}", name(set)),
            Self::Bright => tr!(style, "광을 먹음", "takes a bright"),
            Self::Double => tr!(style, "피 두 장짜리를 먹음", "takes a card worth 2 junk"),
            Self::Plain => tr!(style, "{} 먹음", "takes {}", names::cards(cards, style)),
        }
    }
}
