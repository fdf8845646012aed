//! The question, in the original's words.

use parlor::{Console, Ink, Question, Style, tr};

use crate::rules::View;

pub fn direction(console: &Console, view: &View) -> Question {
    let style = console.style();
    let prompt = match console.is_speech() {
        true => style.pick(
            "어디로 움직일까요? 4 왼쪽, 6 오른쪽, 8 위, 2 아래, 0 직진: ",
            "Which way? 4 left, 6 right, 8 up, 2 down, 0 straight on: ",
        ),
        false => style.pick(
            "어디로 움직일까요?\n(4: 왼쪽 | 6: 오른쪽 | 8: 위 | 2: 아래 | 0: 직진) : ",
            "Where you want to Move ?\n(4: left | 6 : right | 8 : Up | 2 : Down | 0 : Skip Turn) : ",
        ),
    };
    let accepts = style.pick(
        "8 4 2 6, w a s d, k h j l이나 위, 왼쪽, 아래, 오른쪽을 입력하세요. 0은 직진.",
        "Type 8 4 2 6, w a s d, k h j l, or up, left, down, right. 0 goes straight on.",
    );
    let help = style
        .pick("8844처럼 한 줄에 여러 번 움직여도 됩니다.", "A line may hold many moves: 8844.");
    let arrows = style.pick(" 방향키를 누르면 바로 움직입니다.", " An arrow key moves at once.");
    let key = match view.is_duel() {
        true => style.pick(
            "\n첫째 뱀은 OOX, 둘째 뱀은 ==@, 먹이는 *입니다.",
            "\nOOX is the first snake, ==@ the second and * the food.",
        ),
        false => style.pick(
            "\nX는 머리, O는 몸, *는 먹이, #은 벽입니다.",
            "\nX is your head, O your body, * the food and # a wall.",
        ),
    };
    let arrows = if console.is_terminal() { arrows } else { "" };
    let help = [help, arrows, if console.is_speech() { "" } else { key }].concat();
    let question =
        Question::new(prompt, accepts).with_help(help).with_arrows().with_quick_digits("84260");
    if view.is_duel() { question } else { question.with_undo() }
}

/// For two people at one keyboard.
pub fn whose_turn(name: &str, style: Style) -> String {
    let turn = style.paint(Ink::Bold, tr!(style, "[{name} 차례]", "[{name}'s turn]"));
    tr!(style, "{turn} 상대가 못 보게 입력을 가립니다.", "{turn} What you type is hidden.")
}

pub fn no_turning_back(way: &str, style: Style) -> String {
    let refusal = tr!(
        style,
        "뒤로는 돌 수 없어 계속 {way}으로 갑니다",
        "Invalid input, you are still going {way}"
    );
    style.paint(Ink::Yellow, refusal)
}
