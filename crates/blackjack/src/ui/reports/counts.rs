//! The result of `counts`.

use parlor::{
    Ink,
    text::{Align, columns, signed},
    tr,
};

use crate::{
    rules::{Count, Rules, System, Value},
    ui::{
        names,
        output::{Output, join},
    },
};

#[derive(serde::Serialize)]
pub struct Rated {
    pub name: System,
    pub tags: [Count; 10],
    pub betting_correlation: f64,
    pub insurance_correlation: f64,
}

pub fn tell(systems: &[Rated], rules: &Rules, output: Output) -> String {
    let style = output.style;
    let figures = |it: &Rated| {
        [it.betting_correlation, it.insurance_correlation].map(|figure| format!("{figure:.2}"))
    };
    let name = |it: &Rated| {
        it.name.title().map_or(tr!(style, "내 방식", "yours"), |_| it.name.to_string())
    };
    let sentence = |it: &Rated| {
        let (name, tags, [betting, insurance]) =
            (name(it), names::tags(it.name, style), figures(it));
        tr!(
            style,
            "{name}. {tags}. 베팅 {betting}, 인슈어런스 {insurance}.",
            "{name}. {tags}. Betting {betting}, insurance {insurance}."
        )
    };
    let row = |name: String, tags: [String; 10], figures: [String; 2]| {
        [&[name][..], &tags, &figures].concat()
    };
    let headings = style.pick(["베팅", "보험"], ["Bets", "Ins."]).map(String::from);
    let header = row(String::new(), Value::ALL.map(|card| card.to_string()), headings);
    let mut rows = vec![Vec::from_iter(header.iter().map(|cell| style.paint(Ink::Bold, cell)))];
    rows.extend(systems.iter().map(|it| row(name(it), it.tags.map(signed), figures(it))));
    let table = match output.is_speech {
        true => join(systems.iter().map(sentence), "\n"),
        false => columns(&rows, &[Align::Left, Align::Right]),
    };
    let legend = style.pick(
        "끝의 두 수는 카드 한 장이 빠질 때의 실제 효과와의 상관계수입니다. 1에 가까울수록 베팅할 때와 인슈어런스(보험)를 걸 때를 잘 맞힙니다. 방식은 --count로 고릅니다.",
        "The last two figures are correlations with what removing a card really does: the nearer to 1, the better a system tells when to bet, and when to insure. --count chooses one.",
    );
    [output.heading(&names::table(rules, style)), table, output.prose(legend)].join("\n")
}
