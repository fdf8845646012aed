//! The answer to `hint`.

use parlor::{Hint, Rng, Style, text::percent, tr};
use serde_json::{Map, Value};

use super::reasons::{RARE, gain, is_raise, why};
use crate::{
    ai::{
        Chances,
        pricing::{Assessment, Priced},
        reasons,
    },
    rules::{Move, View},
    ui::names,
};

pub fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
    let assessment = Assessment::advised_first(view, rng);
    let best = assessment.prices[0];
    let other = reasons::runner_up(view, &assessment, best.mv).unwrap_or(best.mv);
    let mut lines = vec![format!(
        "{}. {}",
        names::a_move(best.mv, style),
        why(view, &assessment, best.mv, other, style)
    )];
    lines.push(values(view, &assessment, style));
    lines.extend(mix(&assessment, style));
    let by_move = |(mv, number): (String, f64)| (mv, Value::from(number));
    let values = assessment.prices.iter().map(|it| (it.mv.to_string(), it.value));
    let Chances { win, again, .. } =
        assessment.prices.iter().find(|it| !is_raise(it.mv)).unwrap_or(&best).chances;
    let hint = Hint::new(best.mv, lines.join("\n"))
        .with("win", win)
        .with("again", again)
        .with("price", view.public.betting.pot_odds(view.seat))
        .with("values", Map::from_iter(values.map(by_move)));
    let Some(mix) = assessment.mix else { return hint };
    hint.with(
        "mix",
        Map::from_iter(mix.iter().map(|&(bet, often)| (bet.to_string(), often)).map(by_move)),
    )
}

/// Every move by what it is worth, from the best.
fn values(view: &View, assessment: &Assessment, style: Style) -> String {
    let value =
        |it: &Priced| format!("{} {}", names::short_move(it.mv, style), gain(view, it.value));
    let values = Vec::from_iter(assessment.prices.iter().map(value)).join(", ");
    tr!(style, "기대 칩: {values}", "Expected chips: {values}")
}

/// The equilibrium's mix, if it has more than one bet.
fn mix(assessment: &Assessment, style: Style) -> Option<String> {
    let usual = assessment
        .mix
        .iter()
        .flatten()
        .filter(|&&(bet, often)| often >= RARE || assessment.prices[0].mv == bet.into());
    let usual = Vec::from_iter(
        usual.map(|&(bet, often)| format!("{} {}", names::bet(bet, style), percent(often, 0))),
    );
    let mix = Some(usual.join(", ")).filter(|_| usual.len() > 1)?;
    Some(tr!(
        style,
        "균형 전략은 읽히지 않도록 {mix}로 섞습니다.",
        "To stay unread, the equilibrium mixes {mix}."
    ))
}
