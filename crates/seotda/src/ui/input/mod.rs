//! A move as people type it.

mod hands;

use cards::hwatu::{Card, CardSet, Name};
pub use hands::{card_or_hand, table};
use parlor::{Answer, Refusal, Style, tr};

use super::{
    names,
    prompts::{is_last_call, letter, offer},
};
use crate::rules::{Bet, Chips, Hand, Move, Phase, Restriction, View};

/// Words for a raise of no stated size.
const ANY_RAISE: &[&str] = &["bet", "raise", "베팅", "배팅", "벳", "레이즈"];
/// Words that may stand before or after the cards of a pick.
const PICK_VERBS: &[&str] = &["show", "keep", "open", "공개", "오픈", "선택"];

pub fn read(answer: &Answer, view: &View, style: Style) -> Result<Move, Refusal> {
    let numbered =
        view.legal().into_iter().zip(1..).find(|&(_, number)| answer.number() == Some(number));
    match (numbered, view.public.phase) {
        (Some((mv, _)), _) => Ok(mv),
        _ if answer.number().is_some_and(|number| number < 10) => Err(Refusal::Unknown),
        (None, Phase::Bet) => read_bet(answer, view, style).map(Move::Bet),
        (None, _) => read_pick(answer, view, style),
    }
}

/// A bet by its letter or a name, with its cost after it or without.
fn read_bet(answer: &Answer, view: &View, style: Style) -> Result<Bet, Refusal> {
    let betting = &view.public.betting;
    // What a menu has in brackets is a gloss.
    let text = answer.text().split('(').next().unwrap_or_default().trim_end();
    let digits = text.find(|it: char| it.is_ascii_digit()).unwrap_or(text.len());
    let (name, amount) = (Answer::new(&text[..digits]), Answer::new(&text[digits..]));
    let costs_that = |&(_, cost): &(Bet, Chips)| amount.is_empty() || amount.number() == Some(cost);
    let offered = |(bet, _): (Bet, Chips)| offer(view, bet, style);
    let raises = betting.offers().filter(|(bet, _)| bet.is_raise());
    let lettered =
        betting.offers().map(|(bet, _)| bet).chain(Bet::ALL).find(|&bet| name.is(&[letter(bet)]));
    let bet = match lettered.or(Bet::ALL.into_iter().find(|&bet| name.is(names::spellings(bet)))) {
        Some(Bet::AllIn) if is_last_call(view) => Bet::Call,
        Some(bet) => bet,
        None if !name.is(ANY_RAISE) => return Err(Refusal::Unknown),
        None => match Vec::from_iter(raises.clone().filter(costs_that))[..] {
            [(bet, cost), .., (_, most)] if cost == most => bet,
            [(bet, _)] => bet,
            _ if betting.biggest_raise().is_none() => Bet::Half,
            _ => {
                let sizes = names::list(raises.map(offered));
                let why = tr!(
                    style,
                    "얼마나 걸까요? {sizes} 중에서 고르세요.",
                    "How much? Choose from {sizes}."
                );
                return Err(Refusal::Because(why));
            }
        },
    };
    let why = match betting.cost(view.seat, bet) {
        Ok(cost) if costs_that(&(bet, cost)) => return Ok(bet),
        Ok(_) => style.pick("금액이 맞지 않습니다", "That is not what it costs"),
        Err(restriction) => refusal(restriction, style),
    };
    let choices = names::list(betting.offers().map(offered));
    let advice = tr!(style, "{choices} 중에서 고르세요.", "Choose from {choices}.");
    Err(Refusal::Because(format!("{why}. {advice}")))
}

/// A pick by its cards, their months or kinds, or the name of the hand that they make.
fn read_pick(answer: &Answer, view: &View, style: Style) -> Result<Move, Refusal> {
    let legal = view.legal();
    if answer.is_empty() && view.public.phase == Phase::Keep {
        return Hand::best_by_rank(&view.hand).map(Move::Keep).ok_or(Refusal::Unknown);
    }
    let words = answer.text().split(' ').filter(|word| !Answer::new(word).is(PICK_VERBS));
    let text = Vec::from_iter(words).join(" ");
    // A menu or a hint gives a hand's name beside its cards, and the cards decide.
    let text =
        text.rsplit('(').next().and_then(|it| it.split(['=', ')']).next()).unwrap_or_default();
    let (strengths, names) = (hands::named(text), Name::list(text).unwrap_or_default());
    let is = |name: Name, card: Card| !name.among(CardSet::from(card)).is_empty();
    let fits = |mv: &&Move| match (**mv, &names[..]) {
        (Move::Keep(hand), _) if !strengths.is_empty() => strengths.contains(&hand.strength()),
        (Move::Keep(Hand([a, b])), &[x, y]) => is(x, a) && is(y, b) || is(x, b) && is(y, a),
        (Move::Show(card), &[name]) => is(name, card),
        _ => false,
    };
    let held = names::cards(&view.hand, style);
    match Vec::from_iter(legal.iter().filter(fits))[..] {
        [&mv] => Ok(mv),
        // Two ways to one hand come to the same.
        [&mv, ..] if strengths.len() == 1 => Ok(mv),
        [] if strengths.is_empty() && names.len() + 1 != view.hand.len() => Err(Refusal::Unknown),
        [] => Err(Refusal::Because(tr!(
            style,
            "그런 패는 없습니다. 손패는 {held}입니다.",
            "You do not hold that. You have {held}."
        ))),
        _ => Err(Refusal::Because(tr!(
            style,
            "맞는 패가 여럿입니다. {held} 중에서 번호나 온전한 이름으로 골라 주세요.",
            "More than one card fits. Pick by number or by whole name: {held}."
        ))),
    }
}

fn refusal(restriction: Restriction, style: Style) -> &'static str {
    use Restriction::*;
    let (korean, english) = match restriction {
        NobodyHasBet => ("아직 아무도 걸지 않았습니다", "Nobody has bet yet"),
        SomeoneHasBet => ("이미 건 사람이 있습니다", "Someone has bet already"),
        RaisesUsedUp => ("이미 세 번 올려서 더 올릴 수 없습니다", "There have been three raises"),
        CheckedOrCalled => {
            ("체크나 콜을 한 뒤에는 올릴 수 없습니다", "You may not raise after a check or a call")
        }
        OthersAreAllIn => ("다른 사람이 모두 올인해서 올릴 수 없습니다", "Everyone else is all in"),
        PotTooSmall => (
            "판돈의 1/4이 기본 판돈보다 적어 쿼터는 안 됩니다",
            "A quarter of the pot is less than the ante",
        ),
        TooFewChips => ("칩이 모자랍니다", "You have too few chips"),
        TooManyChips => (
            "올인은 남은 칩이 하프 이하일 때만 됩니다",
            "You may go all in only with no more than half would cost",
        ),
    };
    style.pick(korean, english)
}
