//! The questions that a round asks.

use cards::hwatu::{Card, CardSet};
use parlor::{Ink, Question, Style, hwatu, text::Particle, tr};

use super::{names, receipt};
use crate::rules::{Move, Phase, Players, Points, View, groups::month_of};

/// A question, with the line that stands above its prompt.
pub struct Prompt {
    pub guide: String,
    pub question: Question,
}

/// What the round asks of the seat to move.
pub fn prompt(view: &View, stake: u32, style: Style) -> Prompt {
    let go = style.pick(["고", "스톱"], ["Go", "Stop"]);
    let (guide, answers) = match view.table.phase {
        Phase::Play | Phase::Over(_) => return which_to_play(view, style),
        Phase::Take { card, .. } => return which_to_take(view, card, style),
        Phase::Chongtong => (chongtong(view, stake, style), go),
        Phase::GoOrStop => (go_or_stop(view, stake, style), go),
        Phase::Join => (join(view, style), style.pick(["친다", "죽는다"], ["Join", "Drop"])),
        Phase::Push => {
            (push(view, stake, style), style.pick(["받기", "밀기"], ["Collect", "Push"]))
        }
        Phase::Gukjin => (gukjin(view, style), style.pick(["열끗", "쌍피"], ["Animal", "Double"])),
    };
    Prompt { guide, question: either(answers, style) }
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

/// A question that is answered with 1 or 2, or with their words.
fn either([first, second]: [&str; 2], style: Style) -> Question {
    let object = Particle::Object.after(second).replace(second, &format!("{second}(2)"));
    let accepts = style.pick(
        format!("{first}(1) 또는 {object} 입력하세요."),
        format!("Type {} (1) or {} (2).", first.to_lowercase(), second.to_lowercase()),
    );
    Question::new(format!("[1] {first}  [2] {second} : "), accepts).with_quick_digits("12")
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
    let keys = names::listed(cards.as_deref().into_iter().chain(choices.flip.then_some("f")));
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
    let guide = tr!(style, "맞는 패가 여럿입니다. {options}", "More than one fits: {options}");
    Prompt { guide, question: question.with_quick_digits("1234567890") }
}

fn which_to_take(view: &View, card: Card, style: Style) -> Prompt {
    let options = keyed((1..).zip(view.table.matches(card)), style);
    let card = names::card(card, style);
    let accepts = style.pick("먹을 패를 1 또는 2로 고르세요.", "Type 1 or 2 for the card to take.");
    let guide = tr!(style, "{card}의 짝이 두 장입니다.", "{card} matches two cards.");
    let question = Question::new(tr!(style, "먹을 패 {options} : ", "Take {options} : "), accepts);
    Prompt { guide, question: question.with_quick_digits("12") }
}

fn join(view: &View, style: Style) -> String {
    let (vacancies, later) = (view.seating.vacancies(), view.seating.undecided().count() - 1);
    tr!(
        style,
        "셋이 칩니다. 남은 자리는 {vacancies}개, 내 뒤에 {later}명이 있습니다.\n\
         치면 밀려난 사람에게 광값을 내고, 죽으면 다음 판에는 못 죽습니다.",
        "Three play the round. Places left: {vacancies}. Seats after you: {later}.\n\
         If you join, you pay those left to sell. If you drop, you must play next time."
    )
}

fn push(view: &View, stake: u32, style: Style) -> String {
    let pays = receipt::amount(view.table.bill(view.seat).payment(), stake, style);
    let next = names::times(2 << view.table.pushes, style);
    tr!(
        style,
        "이겼습니다! 받으면 {pays}입니다.\n밀면 이번에는 못 받고, 다음에 이기는 사람이 {next}로 받습니다.",
        "You have won! Collect {pays},\nor push: nothing is paid now, and the next win pays {next}, whoever's it is."
    )
}

fn gukjin(view: &View, style: Style) -> String {
    let placements = view.table.counts(view.seat).placements();
    let [animal, junk] = placements.map(|counts| names::points(Points { counts }.total(), style));
    let animal = tr!(style, "열끗 {}장, {animal}", "animals {}, {animal}", placements[0].animals());
    let junk = tr!(style, "피 {}장, {junk}", "junk {}, {junk}", placements[1].junk());
    tr!(
        style,
        "9국진을 어디에 쓸까요? 이번 판에는 못 바꾸고, 쌍피는 뺏길 수 있습니다.\n\
         열끗으로 쓰면 {animal}. 쌍피로 쓰면 {junk}.",
        "What is Sep cup for the rest of this round? A double can be stolen.\n\
         As an animal: {animal}. As a double: {junk}."
    )
}

/// What the seat to move wins by stopping, in points and in money.
fn stopping_pays(view: &View, stake: u32, style: Style) -> String {
    let pays = view.table.stop_pays().unwrap_or_default();
    let points = style.paint(Ink::Bold, names::points(pays, style));
    let money = names::money(pays * u64::from(stake), style);
    tr!(style, "지금 스톱하면 {points} ({money})", "Stopping now pays {points} ({money})")
}

fn chongtong(view: &View, stake: u32, style: Style) -> String {
    let pays = stopping_pays(view, stake, style);
    tr!(
        style,
        "총통입니다! {pays}.\n고를 하면 넉 장을 보여 주고 계속 치며, 이기면 4배입니다.",
        "Chongtong: you hold four of a month! {pays}.\n\
         If you go, you show them and play on, and a win pays four times."
    )
}

fn go_or_stop(view: &View, stake: u32, style: Style) -> String {
    let (table, bill) = (&view.table, view.table.bill(view.seat));
    let (pays, next) = (stopping_pays(view, stake, style), table.score(view.seat) + 1);
    let sum = receipt::working(&bill, style);
    let risk = match table.rules.players {
        Players::Two => style.pick("상대가 먼저 나면 고박(2배)", "and pay double if you lose"),
        Players::Three => style.pick("남이 먼저 나면 독박", "and pay for both if you lose"),
    };
    tr!(
        style,
        "{pays}{sum}.\n고를 하면 {next}점부터 다시 스톱할 수 있고, {risk}입니다.",
        "{pays}{sum}.\nIf you go, you must score {next} to stop again, {risk}."
    )
}

/// The shake or bomb that `card` could be, and the question whether to.
pub fn offer(view: &View, card: Card, style: Style) -> Option<(Move, Prompt)> {
    let (choices, month) = (view.choices(), card.month()?);
    let cards = names::cards(view.hand & month_of(card), style);
    let bombs = (choices.bombs & month_of(card)).len();
    let guide = match bombs {
        0 if !choices.shakes.contains(card) => return None,
        0 => style.pick(
            "흔들면 같은 달 패를 보여 주는 대신, 이기면 2배입니다.",
            "Shake: you show these cards, and a win pays double.",
        ),
        2 => style.pick(
            "폭탄은 넉 장을 한 번에 먹고 피 1장을 뺏습니다.",
            "Bomb: you take all four at once, and steal a junk.",
        ),
        _ => style.pick(
            "폭탄은 넉 장을 한 번에 먹고 피 1장을 뺏으며, 이기면 2배입니다.",
            "Bomb: you take all four at once and steal a junk, and a win pays double.",
        ),
    };
    let (mv, prompt) = match bombs {
        0 => (Move::Shake(card), tr!(style, "{cards} 흔들까요?", "Shake {cards}?")),
        _ => (Move::Bomb(month), tr!(style, "{cards} 폭탄으로 낼까요?", "Bomb with {cards}?")),
    };
    let back = style.pick("다른 패를 고르려면 '취소'.", "To pick another card, type back.");
    let question = Question::yes_or_no(&prompt, None, style).also_accepting(back);
    Some((mv, Prompt { guide: guide.to_owned(), question }))
}
