//! The four questions, and how their answers are read.

use cards::hwatu::{Card, CardSet, Month};
use parlor::{Answer, Ink, Question, Refusal, Style, tr};

use super::{names, receipt, tiles};
use crate::rules::{
    Move, Phase, View,
    groups::{faces, month_of},
};

/// A question, with the line that stands above its prompt.
pub struct Prompt {
    pub guide: String,
    pub question: Question,
}

/// An answer to a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Move(Move),
    /// A card that may still be shaken or bombed.
    Card(Card),
    /// No move yet: the player wants the board back, after `rules` or a hint.
    Board,
}

impl From<Move> for Pick {
    fn from(mv: Move) -> Self {
        Self::Move(mv)
    }
}

/// What the round asks of the seat to move.
pub fn prompt(view: &View, stake: u32, style: Style) -> Prompt {
    let Prompt { guide, question } = match view.table.phase {
        Phase::Take { card, waiting } => which_to_take(view, card, waiting, style),
        Phase::GoOrStop => go_or_stop(view, stake, style),
        Phase::Play | Phase::Gukjin | Phase::Chongtong | Phase::Over(_) => {
            which_to_play(view, style)
        }
    };
    Prompt { guide, question: question.with_help(help(view, style)) }
}

/// The floor and the hand in words, which a screen reader can follow, and how to read the board.
fn help(view: &View, style: Style) -> String {
    let floor = Month::all().map(|month| view.table.floor & CardSet::month(month));
    let floor = floor.filter(|cards| !cards.is_empty()).map(|cards| names::cards(cards, style));
    let keyed = |(place, card)| format!("[{}] {}", tiles::key(place), names::card(card, style));
    let hand = view.hand.iter().enumerate().map(keyed);
    let legend = style.pick(
        "먹은 패 '띠 2 [1 7]'은 1월과 7월의 띠 두 장입니다. 고도리와 국진은 열끗이고,\n\
         쌍피는 피 두 장으로 셉니다. 그냥 Enter를 누르면 판을 다시 보여 줍니다.",
        "'Ribbons 2 [1 7]' means two captured ribbons, of months 1 and 7. Ribbon R, B\n\
         and G belong to the red, blue and grass sets. A Bird is an animal, and a\n\
         Double (11d, 12d) is 2 junk. Enter alone shows the table again.",
    );
    let lines = [
        names::lines(style.pick("바닥: ", "Floor: "), &Vec::from_iter(floor), ", "),
        names::lines(style.pick("손패: ", "Hand: "), &Vec::from_iter(hand), ", "),
        vec![legend.to_owned()],
    ];
    lines.concat().join("\n")
}

pub fn read(answer: &Answer, view: &View, style: Style) -> Result<Pick, Refusal> {
    let mv = match view.table.phase {
        _ if answer.is_empty() => return Ok(Pick::Board),
        Phase::Take { card, .. } => {
            let options = faces(view.table.matches(card));
            let numbered = options.iter().zip(["1", "2"]).find(|&(_, key)| answer.is(&[key]));
            let named = answer.parse().filter(|&card| options.contains(card));
            numbered.map(|(card, _)| card).or(named).map(Move::Take)
        }
        Phase::GoOrStop if answer.is(&["1", "고"]) => Some(Move::Go),
        Phase::GoOrStop if answer.is(&["2", "스톱", "스탑"]) => Some(Move::Stop),
        Phase::GoOrStop | Phase::Gukjin | Phase::Chongtong | Phase::Over(_) => None,
        Phase::Play => return read_card(answer, view, style),
    };
    mv.map(Pick::Move).ok_or(Refusal::Unknown)
}

fn read_card(answer: &Answer, view: &View, style: Style) -> Result<Pick, Refusal> {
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
    if let Some(place) = (0..10).find(|&place| answer.is(&[&tiles::key(place).to_string()])) {
        let (key, card) = (tiles::key(place), view.hand.iter().nth(place));
        return card.map_or_else(
            || refuse(tr!(style, "{key}번 카드는 존재하지 않음.", "There is no card {key}.")),
            |card| Ok(Pick::Card(card.face())),
        );
    }
    match answer.parse::<Card>() {
        Some(card) if view.hand.find(card).is_some() => Ok(Pick::Card(card)),
        Some(card) => refuse(tr!(
            style,
            "손패에 {} 카드가 없습니다.",
            "Your hand has no {}.",
            names::card(card, style)
        )),
        None => Err(Refusal::Unknown),
    }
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
    let goal = view.table.goal(view.seat);
    let guide = match (choices.shakes | choices.bombs).is_empty() {
        true => tr!(
            style,
            "* 표시는 바닥의 같은 달 패를 먹습니다. {goal}점부터 스톱할 수 있습니다.",
            "A card with * takes its month from the floor. You can stop at {goal} points."
        ),
        false => tr!(
            style,
            "* 표시는 바닥의 같은 달 패를 먹습니다. ! 표시는 흔들기나 폭탄이 됩니다.",
            "A card with * takes its month from the floor. One with ! can shake or bomb."
        ),
    };
    let example = view.hand.first().map_or("flip".to_owned(), |card| names::notation(card, style));
    let accepts = tr!(
        style,
        "카드 위의 키({keys})나 카드 이름({example})을 입력하세요.",
        "Type the key above a card ({keys}), or the card itself ({example})."
    );
    let question =
        Question::new(tr!(style, "낼 카드 ({keys}) : ", "Your card ({keys}) : "), accepts);
    Prompt { guide: style.paint(Ink::Dim, guide), question }
}

fn which_to_take(view: &View, card: Card, waiting: Option<Card>, style: Style) -> Prompt {
    let options = view.table.matches(card).iter().zip(1..);
    let options =
        Vec::from_iter(options.map(|(card, key)| format!("[{key}] {}", names::card(card, style))))
            .join("  ");
    let card = names::card(card, style);
    let mut guide = tr!(style, "{card}의 짝이 두 장입니다.", "{card} matches two cards.");
    if let Some(turned) = waiting.map(|turned| names::card(turned, style)) {
        guide += &tr!(
            style,
            " 뒤집은 {turned}의 차례는 그다음입니다.",
            " The turned {turned} comes next."
        );
    }
    let accepts = style.pick("먹을 패를 1 또는 2로 고르세요.", "Type 1 or 2 for the card to take.");
    Prompt {
        guide,
        question: Question::new(tr!(style, "먹을 패 {options} : ", "Take {options} : "), accepts),
    }
}

fn go_or_stop(view: &View, stake: u32, style: Style) -> Prompt {
    let bill = view.table.bill(view.seat);
    let points = style.paint(Ink::Bold, names::points(bill.payment(), style));
    let money = names::money(bill.payment() * u64::from(stake), style);
    let factor = |(reason, factor)| {
        format!(", {} {}", receipt::doubling(reason, style), names::times(factor, style))
    };
    let factors = String::from_iter(bill.shared_factors().map(factor));
    let pays =
        tr!(style, "지금 스톱하면 {points} ({money})", "Stopping now pays {points} ({money})");
    let with_sum = format!("{pays}: {}{factors}", bill.base());
    let has_room = !factors.is_empty() && parlor::text::width(&with_sum) <= names::COLUMNS;
    let next = view.table.score(view.seat) + 1;
    let prompt = tr!(
        style,
        "[1] 고 ({next}점에 도전, 상대가 먼저 나면 고박)  [2] 스톱 : ",
        "[1] Go (need {next} to stop; a loss pays double)  [2] Stop : "
    );
    let accepts = style.pick("고(1) 또는 스톱(2)을 입력하세요.", "Type go (1) or stop (2).");
    Prompt {
        guide: if has_room { with_sum } else { pays + "." },
        question: Question::new(prompt, accepts),
    }
}

/// The shake or bomb that `card` could be, and the question whether to.
pub fn offer(view: &View, card: Card, style: Style) -> Option<(Move, Prompt)> {
    let (choices, month) = (view.choices(), card.month()?);
    let cards = names::cards(view.hand & month_of(card), style);
    let (mv, guide, prompt) = match (choices.bombs & month_of(card)).len() {
        0 if choices.shakes.contains(card) => (
            Move::Shake(card),
            style.pick(
                "흔들기: 같은 달 패를 상대에게 보여 주는 대신, 이기면 2배입니다.",
                "Shake: you show these cards, and a win pays double.",
            ),
            tr!(style, "{cards} 흔들까요?", "Shake {cards}?"),
        ),
        0 => return None,
        count => {
            let guide = match count {
                2 => style.pick(
                    "폭탄: 넉 장을 한 번에 먹고 피 1장을 뺏습니다.",
                    "Bomb: you take all four at once, and steal a junk.",
                ),
                _ => style.pick(
                    "폭탄: 넉 장을 한 번에 먹고 피 1장을 뺏으며, 이기면 2배입니다.",
                    "Bomb: you take all four at once and steal a junk, and a win pays double.",
                ),
            };
            (Move::Bomb(month), guide, tr!(style, "{cards} 폭탄으로 낼까요?", "Bomb with {cards}?"))
        }
    };
    let back = style.pick("다른 카드를 고르려면 '취소'.", "To pick another card, type back.");
    let question = Question::yes_or_no(&prompt, None, style).also_accepting(back);
    Some((mv, Prompt { guide: guide.to_owned(), question }))
}
