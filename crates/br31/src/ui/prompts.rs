//! The questions, in the original's words.

use parlor::{Question, Style, tr};

use crate::rules::View;

pub fn order(style: Style) -> Question {
    let prompt = style.pick("▶1. 선공   ▶2. 후공 : ", "▶1. Go first   ▶2. Go second : ");
    let accepts = style.pick("1 or 2 중에 고르세요 휴먼^^", "Choose 1 or 2, human^^");
    Question::new(prompt, accepts).with_quick_digits("12")
}

pub fn count(name: &str, view: &View, style: Style) -> Question {
    let max = view.variant.max;
    let prompt = match view.total {
        0 => tr!(
            style,
            "{name}님 먼저 숫자를 부르시오!: ",
            "{name}, you call first! How many (1-{max})?: "
        ),
        _ => tr!(style, "---다음 숫자를 불러주시오 : ", "---How many next (1-{max})? : "),
    };
    let [next, after] = [1, 2].map(|step| view.total + step);
    let accepts = tr!(
        style,
        "몇 개를 부를지(1-{max}), 또는 부를 숫자({next} {after})를 입력하세요.",
        "Type how many numbers you say (1-{max}), or the numbers themselves ({next} {after})."
    );
    // A digit must not be the start of a greater count.
    let is_whole = |digit: &u8| digit * 10 > max.0;
    let digits = (1..=max.0.min(9)).filter(is_whole).map(|digit| digit.to_string());
    Question::new(prompt, accepts)
        .with_undo()
        .with_quick_digits(String::from_iter(digits))
        .retry_with(tr!(
            style,
            "휴먼... 1-{max}까지만 입력해주세요.. 다시 입력 : ",
            "Only 1-{max}, please, human. Try again : "
        ))
}
