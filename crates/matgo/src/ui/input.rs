//! How the answers to a round's questions are read.

use cards::hwatu::{Card, CardSet, Kind, Name};
use parlor::{Answer, Refusal, Style, tr};

use super::names;
use crate::rules::{Gukjin, Move, Phase, View, groups::faces};

/// An answer to a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Move(Move),
    /// A card that may still be shaken or bombed.
    Card(Card),
    /// A month or a kind, which these cards of the hand fit.
    Several(CardSet),
    /// No move yet: the player wants the table again.
    Back,
}

impl From<Move> for Pick {
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

pub fn read(answer: &Answer, view: &View, style: Style) -> Result<Pick, Refusal> {
    let one_of = |words: [&[&str]; 2], moves: [Move; 2]| {
        let said = Answer::new(&answer.text().replace([' ', '!'], ""));
        words.into_iter().zip(moves).find(|(words, _)| said.is(words)).map(|(_, mv)| mv)
    };
    let mv = match view.table.phase {
        _ if answer.is_empty() => return Ok(Pick::Back),
        Phase::Play => return read_play(answer, view, style),
        Phase::Take { card, .. } => {
            let options = faces(view.table.matches(card));
            let numbered = options.iter().zip(["1", "2"]).find(|&(_, key)| answer.is(&[key]));
            let named = name(answer).map(|name| name.among(options)).filter(|fit| fit.len() == 1);
            numbered.map(|(card, _)| card).or(named.and_then(CardSet::first)).map(Move::Take)
        }
        Phase::Gukjin => match name(answer) {
            Some(Name::Kind(Kind::Animal)) => Some(Move::Gukjin(Gukjin::Animal)),
            Some(Name::Kind(Kind::Double | Kind::Junk)) => Some(Move::Gukjin(Gukjin::Junk)),
            _ => one_of([&["1"], &["2"]], Gukjin::BOTH.map(Move::Gukjin)),
        },
        Phase::GoOrStop if answer.is(&[&format!("{}고", view.mine().goes + 1)]) => Some(Move::Go),
        Phase::GoOrStop | Phase::Chongtong => {
            one_of([GO, &["2", "스톱", "스탑", "스돕"]], [Move::Go, Move::Stop])
        }
        Phase::Join => one_of([JOIN, DROP], [Move::Join, Move::Drop]),
        Phase::Push => one_of([COLLECT, PUSH], [Move::Collect, Move::Push]),
        Phase::Over(_) => None,
    };
    mv.map(Pick::Move).ok_or(Refusal::Unknown)
}

/// The answer to "which of these?". A name is looked for among the `fitting` cards first.
pub fn read_which(
    answer: &Answer,
    view: &View,
    fitting: CardSet,
    style: Style,
) -> Result<Pick, Refusal> {
    match name(answer).map(|name| name.among(fitting)) {
        _ if is_back(answer) => Ok(Pick::Back),
        Some(cards) if !cards.is_empty() => Ok(pick_of(cards)),
        _ => read(answer, view, style),
    }
}

/// The answer to whether `card` is to be played as the `special` move.
pub fn read_offer(answer: &Answer, card: Card, special: Move) -> Result<Pick, Refusal> {
    let words = if matches!(special, Move::Bomb(_)) { BOMB } else { SHAKE };
    match answer.yes_or_no().or(answer.is(words).then_some(true)) {
        Some(true) => Ok(special.into()),
        Some(false) => Ok(Move::Play(card).into()),
        None if is_back(answer) => Ok(Pick::Back),
        None => Err(Refusal::Unknown),
    }
}

const GO: &[&str] = &["1", "고", "원고", "투고", "쓰리고", "포고", "파이브고", "못먹어도고"];
const JOIN: &[&str] = &["1", "친다", "치기", "칩니다", "칠게", "쳐", "고", "in"];
const DROP: &[&str] = &["2", "죽는다", "죽기", "죽습니다", "죽을게", "죽어", "다이", "out", "fold"];
const COLLECT: &[&str] = &["1", "받기", "받는다"];
const PUSH: &[&str] = &["2", "밀기", "민다"];
const BOMB: &[&str] = &["bomb", "폭탄"];
const SHAKE: &[&str] = &["shake", "흔들기"];

fn is_back(answer: &Answer) -> bool {
    answer.is(&["back", "cancel", "취소"])
}

/// A number that could be a key is never a month.
fn name(answer: &Answer) -> Option<Name> {
    answer.parse().filter(|name| !matches!(name, Name::Number(..=10) | Name::Count(..)))
}

fn pick_of(cards: CardSet) -> Pick {
    match faces(cards).first().filter(|_| faces(cards).len() == 1) {
        Some(card) => Pick::Card(card),
        None => Pick::Several(cards),
    }
}

fn read_play(answer: &Answer, view: &View, style: Style) -> Result<Pick, Refusal> {
    let refuse = |reason| Err(Refusal::Because(reason));
    if answer.is(&["f", "뒤집기"]) {
        return match view.choices().flip {
            true => Ok(Move::Flip.into()),
            false => refuse(tr!(
                style,
                "뒤집기는 폭탄을 한 뒤에만 쓸 수 있습니다.",
                "You have no flip: only a bomb earns them."
            )),
        };
    }
    if let Some(place) = (0..10).find(|&place| answer.is(&[&names::key(place).to_string()])) {
        let key = names::key(place);
        let none = tr!(style, "{key}번 카드는 존재하지 않음.", "There is no card {key}.");
        return view.hand.iter().nth(place).map_or(refuse(none), |it| Ok(Pick::Card(it.face())));
    }
    if answer.is(&["10"]) {
        return refuse(tr!(
            style,
            "열 번째 패는 0, 10월 패는 '10월'이라고 입력하세요.",
            "The tenth card's key is 0. For the tenth month, type Oct."
        ));
    }
    if let Some(pick) = read_special(answer, view) {
        return Ok(pick);
    }
    let name = name(answer).ok_or(Refusal::Unknown)?;
    let wanted = match (name, name.month()) {
        _ if !name.among(view.hand).is_empty() => return Ok(pick_of(name.among(view.hand))),
        (_, Some(month)) => tr!(style, "{}", "{} card", names::month(month, style)),
        (Name::Card(card), _) => names::card(card, style),
        (Name::Kind(kind), _) => style.pick(kind.korean_word(), kind.english()).into(),
        (Name::Combo(combo), _) => tr!(style, "{}", "{} card", names::set(combo, style)),
        _ => return Err(Refusal::Unknown),
    };
    refuse(tr!(style, "{wanted} 패는 손에 없습니다.", "Your hand has no {wanted}."))
}

/// A bomb or a shake by its word, with or without a name: `폭탄`, `bomb Feb`, `흔들기 1광`.
fn read_special(answer: &Answer, view: &View) -> Option<Pick> {
    let (verb, object) = answer.text().split_once(' ').unwrap_or((answer.text(), ""));
    let choices = view.choices();
    let among = |cards| match object {
        "" => Some(cards),
        _ => object.parse().ok().map(|name: Name| name.among(cards)),
    };
    let (is_bomb, is_shake) = (BOMB.contains(&verb), SHAKE.contains(&verb));
    let cards = among(if is_bomb { choices.bombs } else { choices.shakes })?;
    let card = cards.first().filter(|_| is_bomb || is_shake)?;
    let month = card.month()?;
    Some(match pick_of(cards) {
        _ if is_bomb && CardSet::month(month).contains_all(cards) => Move::Bomb(month).into(),
        Pick::Card(card) => Move::Shake(card).into(),
        several => several,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{position, set};

    fn read_with(hand: &str, typed: &str) -> Result<Pick, Refusal> {
        read(&Answer::new(typed), &position(hand, "2피 5피", "", ""), Style::ENGLISH)
    }

    #[test]
    fn a_month_or_a_kind_picks_the_one_card_that_fits() {
        let hand = "1피 1피 3광 6띠 8열 8피 11쌍 12광 B2";
        for (typed, card) in [
            ("솔", "1피"),
            ("3월", "3광"),
            ("청단", "6띠"),
            ("ribbon", "6띠"),
            ("고도리", "8열"),
            ("11", "11쌍"),
            ("비광", "12광"),
            ("Aug Junk", "8피"),
            ("보너스", "B2"),
            ("3", "3광"),
            ("6", "8피"),
        ] {
            assert_eq!(read_with(hand, typed), Ok(Pick::Card(card.parse().unwrap())), "{typed}");
        }
        assert_eq!(read_with(hand, "광"), Ok(Pick::Several(set("3광 12광"))));
        let refusal = Refusal::Because("Your hand has no May card.".into());
        assert_eq!(read_with(hand, "May"), Err(refusal));
    }

    #[test]
    fn a_bomb_and_a_shake_can_be_asked_for_by_word() {
        let hand = "1광 1띠 1피 2열 2띠 2피";
        for (typed, mv) in [("폭탄", "bomb 2"), ("bomb feb", "bomb 2"), ("흔들기 광", "shake 1광")]
        {
            assert_eq!(read_with(hand, typed), Ok(Pick::Move(mv.parse().unwrap())));
        }
        assert_eq!(read_with(hand, "bomb jan"), Err(Refusal::Unknown));
    }
}
