//! What a player would say about a move.

use cards::hwatu::{Card, CardSet, Combo};
use parlor::{Style, tr};

use super::{captures::NEARLY_SCORING, names};
use crate::rules::{
    Counts, Move, Preset, View,
    groups::{BONUS, BRIGHTS, DOUBLES, JUNK, month_of},
    score,
};

/// The first thing that a player would say about a move.
pub fn reason(view: &View, mv: Move, style: Style) -> String {
    let steals =
        !(view.table.sides[view.table.rules.players.after(view.seat)].captured & JUNK).is_empty();
    match mv {
        Move::Play(card) if BONUS.contains(card) => match view.table.rules.preset {
            Preset::Online if steals => {
                tr!(style, "피를 챙기고 뺏고 새 패도 받음", "free junk, a steal and a new card")
            }
            _ => tr!(style, "피를 챙기고 새 패도 받음", "free junk, and a new card"),
        },
        Move::Play(face) => {
            let card = view.hand.find(face).unwrap_or(face);
            match view.table.matches(card).is_empty() {
                true => discard(view, card, style),
                false => capture(view, card, steals, style),
            }
        }
        Move::Take(taken) => merit(view, taken.into()).tell(taken.into(), style),
        Move::Shake(_) => tr!(style, "패는 보이지만 이기면 2배", "shows them, but doubles a win"),
        Move::Bomb(month) if (view.hand & CardSet::month(month)).len() == 3 => {
            tr!(style, "넉 장을 먹고, 이기면 2배", "takes all four, and doubles a win")
        }
        Move::Bomb(_) if steals => {
            tr!(style, "넉 장을 먹고 피도 뺏음", "takes all four and steals a junk")
        }
        Move::Bomb(_) => tr!(style, "넉 장을 한 번에 먹음", "takes all four at once"),
        Move::Flip => tr!(style, "손패를 내주지 않음", "gives no card away"),
        Move::Gukjin(_) => String::new(),
        Move::Go => tr!(style, "더 큰 점수에 도전", "plays on for more"),
        Move::Stop => tr!(style, "확실한 승리", "a sure win"),
    }
}

fn capture(view: &View, card: Card, steals: bool, style: Style) -> String {
    let matches = view.table.matches(card);
    let with = |cards: CardSet| (merit(view, cards | card), cards | card);
    let (merit, cards) = match matches.len() {
        3 if steals => (with(matches).0.min(Merit::Stack), matches | card),
        3 => with(matches),
        _ => {
            let pairs = matches.iter().map(|other| with(other.into()));
            pairs.min_by_key(|&(merit, _)| merit).unwrap_or(with(matches))
        }
    };
    let gain = merit.tell(cards, style);
    // With no unseen card of the month, nobody else can take it.
    match (view.unseen() & month_of(card)).is_empty() && merit != Merit::Stops {
        true => tr!(style, "{gain} (굳은자)", "{gain} (yours any time)"),
        false => gain,
    }
}

fn discard(view: &View, card: Card, style: Style) -> String {
    let (unseen, held) = (view.unseen() & month_of(card), view.hand & month_of(card));
    let (mine, theirs) = (
        view.mine().captured,
        view.table.sides[view.table.rules.players.after(view.seat)].captured,
    );
    let is_needed = |card: Card, by: CardSet| {
        let counts = Counts::of(by);
        Combo::of(card).is_some_and(|set| counts.in_combo(set) == 2)
            || (BRIGHTS.contains(card) && counts.brights() >= 2)
    };
    let at_risk = (unseen | card).iter();
    if unseen.is_empty() && held.len() == 2 {
        tr!(style, "이 달의 다른 두 장은 나갔으니 안전", "its month's other two are gone: safe")
    } else if unseen.is_empty() {
        tr!(style, "이 달은 모두 내 손에 있어 안전", "you hold all of its month: safe")
    } else if let Some(wanted) = at_risk.clone().find(|&card| is_needed(card, theirs)) {
        let wanted = names::card(wanted, style);
        tr!(style, "상대에게 필요한 {wanted} 내줄 위험", "risks {wanted}, which they need")
    } else if held.len() > 1 {
        tr!(style, "같은 달 패가 더 있어 되먹을 수 있음", "you hold another to take it back")
    } else if let Some(wanted) = at_risk.clone().find(|&card| is_needed(card, mine)) {
        let wanted = names::card(wanted, style);
        tr!(style, "내게 필요한 {wanted} 잃을 위험", "risks {wanted}, which you need")
    } else if let Some(prize) = ((unseen | card) & (BRIGHTS | DOUBLES | Card::GUKJIN)).first() {
        tr!(style, "{} 내줄 위험", "may give them {}", names::card(prize, style))
    } else if unseen.len() == 1 {
        tr!(style, "이 달은 안 나온 패가 한 장뿐", "only one of its month is unseen")
    } else {
        tr!(style, "이 달에는 급한 패가 없음", "nothing urgent is in its month")
    }
}

/// What a capture does, from the most telling down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Stops,
    Completes(Combo),
    ScoresBrights,
    Blocks(Combo),
    BlocksBrights,
    Stack,
    EscapesPibak,
    Builds(Combo),
    Bright,
    Double,
    Plain,
}

fn merit(view: &View, cards: CardSet) -> Merit {
    let (before, after) = (view.mine().captured, view.mine().captured | cards);
    let (mine, theirs) = (
        Counts::of(after),
        Counts::of(view.table.sides[view.table.rules.players.after(view.seat)].captured),
    );
    let has_bright = !(cards & BRIGHTS).is_empty();
    let set = |wanted: fn(u8, u8) -> bool| {
        cards
            .iter()
            .filter_map(Combo::of)
            .find(|&set| wanted(mine.in_combo(set), theirs.in_combo(set)))
    };
    let goal = view.table.goal(view.seat);
    let is_short =
        |cards| crate::rules::Loser::new(Counts::of(cards), &view.table.rules).is_short_of_junk;
    let escapes = is_short(before) && !is_short(after) && theirs.junk() >= NEARLY_SCORING;
    let merits = [
        (score(Counts::of(before)) < goal && score(mine) >= goal).then_some(Merit::Stops),
        set(|mine, _| mine == 3).map(Merit::Completes),
        (has_bright && mine.brights() >= 3).then_some(Merit::ScoresBrights),
        set(|_, theirs| theirs == 2).map(Merit::Blocks),
        (has_bright && theirs.brights() >= 2).then_some(Merit::BlocksBrights),
        escapes.then_some(Merit::EscapesPibak),
        set(|_, theirs| theirs == 0).map(Merit::Builds),
        has_bright.then_some(Merit::Bright),
        (!(cards & (DOUBLES | Card::GUKJIN)).is_empty()).then_some(Merit::Double),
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
                tr!(style, "상대에게 필요한 광을 먹음", "takes a bright they need")
            }
            Self::Stack => {
                tr!(style, "쌓인 패를 먹고 피도 뺏음", "takes a stack, steals junk")
            }
            Self::EscapesPibak => tr!(style, "피박을 면함", "gets you out of pibak"),
            Self::Builds(set) => tr!(style, "{} 패를 모음", "builds toward {}", name(set)),
            Self::Bright => tr!(style, "광을 먹음", "takes a bright"),
            Self::Double => tr!(style, "피 두 장짜리를 먹음", "takes a card worth 2 junk"),
            Self::Plain => match cards.len() {
                4 => tr!(style, "쌓인 패를 먹음", "takes the stack"),
                _ => tr!(style, "{} 먹음", "takes {}", names::cards(cards, style)),
            },
        }
    }
}
