//! The questions that a round asks.

use cards::hwatu::{Card, CardSet};
use parlor::{Ink, Question, Style, hwatu, tr};

use super::{names, receipt};
use crate::rules::{Gukjin, Move, Phase, Players, Points, View, groups::month_of};

/// A question, with the line that stands above its prompt.
pub struct Prompt {
    pub guide: String,
    pub question: Question,
}

/// What the round asks of the seat to move.
pub fn prompt(view: &View, stake: u32, style: Style) -> Prompt {
    match view.table.phase {
        Phase::Chongtong => chongtong(view, stake, style),
        Phase::Take { card, .. } => which_to_take(view, card, style),
        Phase::Join => join_or_drop(view, style),
        Phase::Push => collect_or_push(view, stake, style),
        Phase::Gukjin => gukjin(view, style),
        Phase::GoOrStop => go_or_stop(view, stake, style),
        Phase::Play | Phase::Over(_) => which_to_play(view, style),
    }
}

/// How to read the table.
pub fn legend(style: Style) -> &'static str {
    style.pick(
        "*는 바닥에 짝이 있는 패, !는 흔들기나 폭탄이 되는 패입니다.\n\
         피 8/10은 8장을 먹었고 10장부터 점수가 난다는 뜻입니다.\n\
         그냥 Enter를 누르면 판을 다시 보여 줍니다.",
        "A card with * matches the floor, and one with ! can shake or bomb.\n\
         Junk 8/10 means that the seat has 8, and that 10 would score.\n\
         Under a stack: b bright, a animal, r ribbon, d double, j junk.\n\
         Enter alone shows the table again.",
    )
}

/// A question that is answered with 1 or 2.
fn either(prompt: String, accepts: &str) -> Question {
    Question::new(prompt, accepts).with_quick_digits("12")
}

/// The keys of `cards` with their names, as in `[3] 8광  [4] 8피`.
fn keyed(cards: impl Iterator<Item = (usize, Card)>, style: Style) -> String {
    let option = |(key, card)| format!("[{key}] {}", names::card(card, style));
    Vec::from_iter(cards.map(option)).join("  ")
}

fn which_to_play(view: &View, style: Style) -> Prompt {
    let choices = view.choices();
    let cards = match view.hand.len() {
        0 => None,
        1 => Some("1".to_owned()),
        10 => Some("1-9, 0".to_owned()),
        count => Some(format!("1-{count}")),
    };
    let keys =
        Vec::from_iter(cards.into_iter().chain(choices.flip.then(|| "f".to_owned()))).join(", ");
    let goal = names::points(view.table.goal(view.seat), style);
    let guide = match (choices.shakes | choices.bombs).is_empty() {
        true => tr!(
            style,
            "*가 붙은 패는 바닥에 짝이 있습니다. {goal}부터 스톱할 수 있습니다.",
            "A card with * takes its month from the floor. You can stop at {goal}."
        ),
        false => tr!(
            style,
            "*가 붙은 패는 바닥에 짝이 있습니다. !가 붙은 패는 흔들기나 폭탄이 됩니다.",
            "A card with * takes its month from the floor. One with ! can shake or bomb."
        ),
    };
    let example = view.hand.first().map_or("flip".to_owned(), |card| hwatu::name(card, style));
    let accepts = tr!(
        style,
        "패의 키({keys})나 이름({example}), 달, 종류를 입력하세요.",
        "Type a card's key ({keys}), its name ({example}), its month or its kind."
    );
    let question = Question::new(tr!(style, "낼 패 ({keys}) : ", "Your card ({keys}) : "), accepts);
    Prompt { guide, question: question.with_quick_digits("1234567890") }
}

/// Which of the `fitting` cards of the hand is meant.
pub fn which_of(view: &View, fitting: CardSet, style: Style) -> Prompt {
    let slots = view.hand.iter().enumerate().map(|(place, card)| (names::key(place), card));
    let options = keyed(slots.filter(|&(_, card)| fitting.contains(card)), style);
    let accepts = style.pick(
        "그중 하나의 키나 이름을 입력하세요. 다른 패를 고르려면 '취소'.",
        "Type the key or the name of one of them. To pick another card, type back.",
    );
    let question = Question::new(style.pick("어느 패를 낼까요? : ", "Which one? : "), accepts);
    Prompt {
        guide: tr!(style, "맞는 패가 여럿입니다. {options}", "More than one fits: {options}"),
        question: question.with_quick_digits("1234567890"),
    }
}

fn which_to_take(view: &View, card: Card, style: Style) -> Prompt {
    let options = keyed((1..).zip(view.table.matches(card)), style);
    let card = names::card(card, style);
    let accepts = style.pick("먹을 패를 1 또는 2로 고르세요.", "Type 1 or 2 for the card to take.");
    Prompt {
        guide: tr!(style, "{card}의 짝이 두 장입니다.", "{card} matches two cards."),
        question: either(tr!(style, "먹을 패 {options} : ", "Take {options} : "), accepts),
    }
}

fn join_or_drop(view: &View, style: Style) -> Prompt {
    let (vacancies, later) = (view.seating.vacancies(), view.seating.undecided().count() - 1);
    let guide = tr!(
        style,
        "셋이 칩니다. 남은 자리는 {vacancies}개, 내 뒤에 {later}명이 있습니다.\n\
         치면 밀려난 사람에게 광값을 내고, 죽으면 다음 판에는 못 죽습니다.",
        "Three play the round. Places left: {vacancies}. Seats after you: {later}.\n\
         If you join, you pay those left to sell. If you drop, you must play next time."
    );
    let accepts = style.pick("친다(1) 또는 죽는다(2)를 입력하세요.", "Type join (1) or drop (2).");
    Prompt {
        guide,
        question: either(tr!(style, "[1] 친다  [2] 죽는다 : ", "[1] Join  [2] Drop : "), accepts),
    }
}

fn collect_or_push(view: &View, stake: u32, style: Style) -> Prompt {
    let pays = receipt::amount(view.table.bill(view.seat).payment(), stake, style);
    let next = names::times(2 << view.table.pushes, style);
    let guide = tr!(
        style,
        "이겼습니다! 받으면 {pays}입니다.\n밀면 이번에는 못 받고, 다음에 이기는 사람이 {next}로 받습니다.",
        "You have won! Collect {pays},\nor push: nothing is paid now, and the next win pays {next}, whoever's it is."
    );
    let accepts = style.pick("받기(1) 또는 밀기(2)를 입력하세요.", "Type collect (1) or push (2).");
    Prompt {
        guide,
        question: either(tr!(style, "[1] 받기  [2] 밀기 : ", "[1] Collect  [2] Push : "), accepts),
    }
}

fn gukjin(view: &View, style: Style) -> Prompt {
    let [animal, junk] = Gukjin::BOTH.map(|place| {
        let counts = view.table.counts(view.seat).with_gukjin(Some(place));
        let score = names::points(Points { counts }.total(), style);
        match place {
            Gukjin::Animal => {
                tr!(style, "열끗 {}장, {score}", "animals {}, {score}", counts.animals())
            }
            Gukjin::Junk => tr!(style, "피 {}장, {score}", "junk {}, {score}", counts.junk()),
        }
    });
    let guide = tr!(
        style,
        "9국진을 어디에 쓸까요? 이번 판에는 못 바꾸고, 쌍피는 뺏길 수 있습니다.\n\
         열끗으로 쓰면 {animal}. 쌍피로 쓰면 {junk}.",
        "What is Sep cup for the rest of this round? A double can be stolen.\n\
         As an animal: {animal}. As a double: {junk}."
    );
    let prompt = tr!(style, "[1] 열끗  [2] 쌍피 : ", "[1] Animal  [2] Double : ");
    let accepts =
        style.pick("열끗(1) 또는 쌍피(2)를 입력하세요.", "Type animal (1) or double (2).");
    Prompt { guide, question: either(prompt, accepts) }
}

/// What the seat to move wins by stopping, in points and in money.
fn stopping_pays(view: &View, stake: u32, style: Style) -> String {
    let pays = view.table.stop_pays().unwrap_or_default();
    let points = style.paint(Ink::Bold, names::points(pays, style));
    let money = names::money(pays * u64::from(stake), style);
    tr!(style, "지금 스톱하면 {points} ({money})", "Stopping now pays {points} ({money})")
}

fn go_or_stop_question(style: Style) -> Question {
    let accepts = style.pick("고(1) 또는 스톱(2)을 입력하세요.", "Type go (1) or stop (2).");
    either(tr!(style, "[1] 고  [2] 스톱 : ", "[1] Go  [2] Stop : "), accepts)
}

fn chongtong(view: &View, stake: u32, style: Style) -> Prompt {
    let pays = stopping_pays(view, stake, style);
    let guide = tr!(
        style,
        "총통입니다! {pays}.\n고를 하면 넉 장을 보여 주고 계속 치며, 이기면 4배입니다.",
        "Chongtong: you hold four of a month! {pays}.\n\
         If you go, you show them and play on, and a win pays four times."
    );
    Prompt { guide, question: go_or_stop_question(style) }
}

fn go_or_stop(view: &View, stake: u32, style: Style) -> Prompt {
    let (table, bill) = (&view.table, view.table.bill(view.seat));
    let (pays, next) = (stopping_pays(view, stake, style), table.score(view.seat) + 1);
    let sum = receipt::working(&bill, style);
    let risk = match table.rules.players {
        Players::Two => style.pick("상대가 먼저 나면 고박(2배)", "and pay double if you lose"),
        Players::Three => style.pick("남이 먼저 나면 독박", "and pay for both if you lose"),
    };
    let guide = tr!(
        style,
        "{pays}{sum}.\n고를 하면 {next}점부터 다시 스톱할 수 있고, {risk}입니다.",
        "{pays}{sum}.\nIf you go, you must score {next} to stop again, {risk}."
    );
    Prompt { guide, question: go_or_stop_question(style) }
}

/// The shake or bomb that `card` could be, and the question whether to.
pub fn offer(view: &View, card: Card, style: Style) -> Option<(Move, Prompt)> {
    let (choices, month) = (view.choices(), card.month()?);
    let cards = names::cards(view.hand & month_of(card), style);
    let (mv, guide, prompt) = match (choices.bombs & month_of(card)).len() {
        0 if choices.shakes.contains(card) => (
            Move::Shake(card),
            style.pick(
                "흔들면 같은 달 패를 보여 주는 대신, 이기면 2배입니다.",
                "Shake: you show these cards, and a win pays double.",
            ),
            tr!(style, "{cards} 흔들까요?", "Shake {cards}?"),
        ),
        0 => return None,
        count => {
            let guide = match count {
                2 => style.pick(
                    "폭탄은 넉 장을 한 번에 먹고 피 1장을 뺏습니다.",
                    "Bomb: you take all four at once, and steal a junk.",
                ),
                _ => style.pick(
                    "폭탄은 넉 장을 한 번에 먹고 피 1장을 뺏으며, 이기면 2배입니다.",
                    "Bomb: you take all four at once and steal a junk, and a win pays double.",
                ),
            };
            (Move::Bomb(month), guide, tr!(style, "{cards} 폭탄으로 낼까요?", "Bomb with {cards}?"))
        }
    };
    let back = style.pick("다른 패를 고르려면 '취소'.", "To pick another card, type back.");
    let question = Question::yes_or_no(&prompt, None, style).also_accepting(back);
    Some((mv, Prompt { guide: guide.to_owned(), question }))
}
