//! The answer to `hint`.

use parlor::{
    Hint, Rng, Style,
    text::{grouped, signed},
    tr,
};
use serde_json::{Map, Value};

use super::words::{self, percent};
use crate::{
    ai::{ByMove, Plan, equilibrium::Spot, reading},
    rules::{Move, View},
};

/// A move that the equilibrium makes less often than this is not worth a mention.
const RARE: f64 = 0.005;

pub fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
    let plan = Plan::of(view);
    let best = plan.pick(rng);
    let odds = Spot::of(view).map(|spot| spot.rival_range(view).odds(&view.hand));
    let win = odds.map_or_else(|| reading::chance_of_winning(view), |odds| odds.win);
    let again = odds.map_or(0.0, |odds| odds.tie + odds.replay);
    let lines = [advice(&plan, best, style), chances(view, win, again, style), price(view, style)];
    let (field, figures) = match &plan {
        Plan::Mix(mix) => ("mix", mix),
        Plan::Gains(gains) => ("gains", gains),
    };
    let figures = figures.iter().map(|&(mv, figure)| (mv.to_string(), Value::from(figure)));
    Hint::new(best, lines.join("\n"))
        .with("win", win)
        .with("price", view.price())
        .with(field, Map::from_iter(figures))
}

fn advice(plan: &Plan, best: Move, style: Style) -> String {
    let name = words::a_move(best, style);
    let list = |figures: &ByMove, show: &dyn Fn(f64) -> String| {
        let item =
            |&(mv, figure): &(Move, f64)| format!("{} {}", words::a_move(mv, style), show(figure));
        Vec::from_iter(figures.iter().map(item)).join(", ")
    };
    match plan {
        Plan::Mix(mix) => {
            let usual = ByMove::from_iter(
                mix.iter().copied().filter(|&(mv, often)| often >= RARE || mv == best),
            );
            let mix = list(&usual, &|often| format!("{:.0}%", 100.0 * often));
            match usual.len() {
                1 => {
                    tr!(style, "{name}. 균형 전략: {mix}.", "{name}. The equilibrium plays {mix}.")
                }
                _ => tr!(
                    style,
                    "이번에는 {name}. 균형 전략은 읽히지 않도록 섞습니다: {mix}.",
                    "{name}, this time. The equilibrium mixes {mix}."
                ),
            }
        }
        Plan::Gains(gains) => {
            let gains = list(gains, &|chips| signed(chips.round()));
            tr!(style, "{name}. 기대 이익 어림: {gains}.", "{name}. Rough worth in chips: {gains}.")
        }
    }
}

fn chances(view: &View, win: f64, again: f64, style: Style) -> String {
    let is_read = view.history.iter().any(|bet| view.rivals().contains(bet.seat));
    let against = match is_read {
        true => style.pick("이렇게 베팅할 만한 패", "the hands that would have bet this way"),
        false => style.pick("아무 패", "any hand"),
    };
    let redealt = match percent(again) {
        again_text if again >= RARE => {
            tr!(style, ", 재경기 {again_text}", " and replay {again_text}")
        }
        _ => String::new(),
    };
    let win = percent(win);
    tr!(
        style,
        "{against}를 상대로 승률 {win}{redealt}.",
        "Against {against}, you win {win}{redealt}."
    )
}

fn price(view: &View, style: Style) -> String {
    let (cost, pot, needed) = (grouped(view.to_call), grouped(view.pot), percent(view.price()));
    match view.to_call {
        0 => tr!(style, "체크에는 칩이 들지 않습니다.", "Checking costs nothing."),
        _ => tr!(
            style,
            "판돈 {pot}에 콜은 {cost}: 승률이 {needed}를 넘으면 남는 장사입니다.",
            "A call costs {cost} for a pot of {pot}: it pays if you win more than {needed}."
        ),
    }
}
