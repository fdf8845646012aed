//! Answers as people type them.

use parlor::{Answer, Refusal, Style, tr};

use super::names;
use crate::rules::{Action, Choices, Count, Move, View};

/// The actions in the order of the prompt, each with its number, its letter and its other names.
const SPELLINGS: [(Action, &[&str]); 5] = [
    (Action::Hit, &["1", "h", "hit", "히트", "힛"]),
    (Action::Double, &["2", "d", "double", "double down", "더블", "더블다운", "더블 다운"]),
    (Action::Split, &["3", "p", "split", "스플릿"]),
    (Action::Surrender, &["4", "r", "surrender", "서렌더"]),
    (Action::Stay, &["0", "s", "stay", "stand", "스테이", "스탠드"]),
];

const INSURE: [&str; 6] = ["insure", "insurance", "even money", "인슈어런스", "이븐 머니", "보험"];

/// `with_chips` is what the table would offer to a player who could pay for it.
pub fn read_action(
    answer: &Answer,
    choices: Choices,
    with_chips: Choices,
    style: Style,
) -> Result<Action, Refusal> {
    let &(action, keys) =
        SPELLINGS.iter().find(|(_, keys)| answer.is(keys)).ok_or(Refusal::Unknown)?;
    match (names::action(action, style), accepted(choices, style)) {
        _ if choices.has(action) => Ok(action),
        // A number that the prompt does not show means nothing to the player.
        _ if answer.is(&keys[..1]) => Err(Refusal::Unknown),
        (name, accepted) if with_chips.has(action) => Err(Refusal::Because(tr!(
            style,
            "칩이 모자라 {name}할 수 없습니다. {accepted}",
            "{name} takes a second bet, and you have too few chips. {accepted}"
        ))),
        (name, accepted) => Err(Refusal::Because(tr!(
            style,
            "지금은 {name}할 수 없습니다. {accepted}",
            "{name} is not allowed here. {accepted}"
        ))),
    }
}

pub fn accepted(choices: Choices, style: Style) -> String {
    let keys = either(choices, style, &|name, keys| format!("{}/{} ({name})", keys[0], keys[1]));
    tr!(style, "{keys} 중에서 입력하세요.", "Type {keys}.")
}

/// The spellings of the actions among `choices`.
pub fn offered(choices: Choices) -> impl Iterator<Item = (Action, &'static [&'static str])> {
    SPELLINGS.into_iter().filter(move |&(action, _)| choices.has(action))
}

/// The `choices` as in "a, b or c", each as `item` writes it from its name and its spellings.
pub fn either(choices: Choices, style: Style, item: &dyn Fn(&str, &[&str]) -> String) -> String {
    let items = offered(choices).map(|(action, keys)| item(names::action(action, style), keys));
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    tr!(style, "{} 또는 {last}", "{} or {last}", items.join(", "))
}

pub fn read_insurance(answer: &Answer) -> Result<Move, Refusal> {
    match answer.yes_or_no() {
        Some(true) => Ok(Move::Insure),
        Some(false) => Ok(Move::Decline),
        None if answer.is(&INSURE) => Ok(Move::Insure),
        None if answer.is(&["decline", "거절"]) => Ok(Move::Decline),
        None => Err(Refusal::Unknown),
    }
}

/// The last bet, if the player can pay it again.
pub fn last_bet(view: &View) -> Option<u64> {
    view.bet.filter(|&last| last <= view.largest_bet())
}

pub fn read_bet(answer: &Answer, view: &View) -> Result<u64, Refusal> {
    let bet = match answer.parse() {
        Some(Move::Bet(bet)) => Some(bet),
        _ if answer.is_empty() => last_bet(view),
        _ if answer.is(&["pass", "sit out", "쉬기", "패스"]) => Some(0),
        _ if answer.is(&["all", "all in", "all-in", "allin", "max", "올인"]) => {
            Some(view.largest_bet())
        }
        _ => Answer::new(answer.text().trim_end_matches("chips").trim_end_matches(['개', '칩']))
            .number(),
    };
    bet.filter(|&bet| view.can_bet(bet)).ok_or(Refusal::Unknown)
}

pub fn read_count(answer: &Answer) -> Result<Count, Refusal> {
    answer.text().parse().map_err(|()| Refusal::Unknown)
}
