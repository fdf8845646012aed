//! The answer to `hint`.

use parlor::{Advice, Hint, Rng, Style, text::percent, tr};
use serde_json::Value;

use super::reasons::{RARE, gain, is_raise, why};
use crate::{
    ai::{
        pricing::{Assessment, Priced},
        reasons::runner_up,
    },
    rules::{Move, Seotda, View},
    ui::names,
};

impl Advice for Seotda {
    const ANALYST: Option<&dyn parlor::Analyst<Self>> = Some(&super::Analyst);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        let assessment = Assessment::advised_first(view, rng);
        let (prices, best) = (&assessment.prices, assessment.prices[0]);
        let other = runner_up(view, &assessment, best.mv).unwrap_or(best.mv);
        let why = why(view, &assessment, best.mv, other, style);
        let mut lines = vec![format!("{}. {why}", names::a_move(best.mv, style))];
        lines.push(values(view, &assessment, style));
        lines.extend(mix(&assessment, style));
        let chances = prices.iter().find(|it| !is_raise(it.mv)).unwrap_or(&best).chances;
        let values = prices.iter().map(|it| (it.mv.to_string(), it.value));
        let hint = Hint::new(best.mv, lines.join("\n"))
            .with("win", chances.win)
            .with("again", chances.again)
            .with("price", view.public.betting.pot_odds(view.seat))
            .with("values", Value::from_iter(values));
        let Some(mix) = &assessment.mix else { return hint };
        let by_name = mix.iter().map(|&(bet, often)| (Move::Bet(bet).to_string(), often));
        hint.with("mix", Value::from_iter(by_name))
    }
}

/// Every move by what it is worth, from the best.
fn values(view: &View, assessment: &Assessment, style: Style) -> String {
    let value =
        |it: &Priced| format!("{} {}", names::short_move(it.mv, style), gain(view, it.value));
    let values = names::list(assessment.prices.iter().map(value));
    tr!(style, "기대 칩: {values}", "Expected chips: {values}")
}

/// The equilibrium's mix, if it has more than one bet.
fn mix(assessment: &Assessment, style: Style) -> Option<String> {
    let advised = assessment.prices[0].mv;
    let usual = assessment.mix.iter().flatten().filter(|it| it.1 >= RARE || advised == it.0.into());
    let share = |&(bet, often): &_| format!("{} {}", names::bet(bet, style), percent(often, 0));
    let usual = Vec::from_iter(usual.map(share));
    let mix = Some(usual.join(", ")).filter(|_| usual.len() > 1)?;
    Some(tr!(
        style,
        "균형 전략은 읽히지 않도록 {mix}로 섞습니다.",
        "To stay unread, the equilibrium mixes {mix}."
    ))
}
