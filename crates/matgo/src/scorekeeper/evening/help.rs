//! What can be typed on the sheet.

use parlor::{
    Style,
    text::{Align, columns},
    tr,
};

use super::party::Person;

/// A line that these people could call.
pub fn example(people: &[Person], style: Style) -> String {
    let [first, second, ..] = people else { return String::new() };
    tr!(style, "{first} 7점 2고, {second} 피박", "{first} 7 points 2 go, {second} pibak")
}

pub fn page(style: Style) -> String {
    let rows =
        style.pick(KOREAN, ENGLISH).map(|(words, meaning)| [format!("  {words}"), meaning.into()]);
    let heading = style.pick(
        "이름 뒤에 붙이는 말입니다. 아무것도 안 붙이면 그냥 친 사람입니다.",
        "After a name (one with nothing after it just played):",
    );
    let (calls, orders) = rows.split_at(rows.len() - 6);
    let [calls, orders] = [calls, orders].map(|rows| columns(rows, &[Align::Left]));
    format!("{heading}\n{calls}\n{}\n{orders}", style.pick("따로 쓰는 말입니다.", "By themselves:"))
}

const KOREAN: [(&str, &str); 14] = [
    ("7점, 홍단 피 12", "난 점수(고는 빼고) 또는 먹은 패"),
    ("총통, 삼뻑", "정해진 점수로 남"),
    ("2고, 원고, 투고, 쓰리고", "난 사람의 고"),
    ("흔들, 폭탄, 멍따", "난 점수가 두 배"),
    ("피박, 광박, 고박, 독박", "진 사람이 쓴 박"),
    ("첫뻑, 연뻑, 첫따닥", "같이 친 사람들에게서 따로 받음"),
    ("죽음, 광값 2", "안 친 사람. 광값은 선만 빼고 냄"),
    ("선", "앞 판에 난 사람이 선이 아닐 때"),
    ("난 사람 이름", "하나씩 물어 가며 적기 (그만두려면 '취소')"),
    ("나가리", "아무도 못 난 판. 다음 판이 두 배"),
    ("장부", "지금까지 친 판을 표로"),
    ("고치기 3, 지우기 3, 무르기", "3판째를 다시 적거나 지움, 방금 적은 것 되돌리기"),
    ("추가 고모, 빼기 고모", "누가 오거나 감"),
    ("끝", "누가 누구에게 얼마 줄지 정산"),
];

const ENGLISH: [(&str, &str); 14] = [
    ("7 points; godori, junk 12", "won: the score before goes, or the captures"),
    ("chongtong, samppeok", "won the fixed amount"),
    ("2 go", "the winner's goes"),
    ("shake, bomb, meongtta", "each doubles the win"),
    ("pibak, gwangbak, gobak", "a loser's penalties"),
    ("first ppeok, second ppeok", "paid on the side, as is first ttadak"),
    ("out; sold 2", "did not play; the leader pays no sale"),
    ("leads", "led, if that was not the last winner"),
    ("the winner's name", "be asked step by step (cancel drops it)"),
    ("draw", "nobody won, and the next win doubles"),
    ("sheet", "every round so far"),
    ("edit 3, delete 3, undo", "change a round, or take the last change back"),
    ("add Di, remove Di", "someone arrives or goes home"),
    ("end", "who pays whom"),
];
