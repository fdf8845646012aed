//! The answer to `hint`.

use parlor::{
    Hint, Rng, Style,
    text::{grouped, percent},
    tr,
};
use serde_json::{Map, Value};

use super::words;
use crate::{
    ai::{Plan, equilibrium::Spot, range::odds_against, reading},
    rules::{Move, PerSeat, View},
};

/// A move that the equilibrium makes less often than this is not worth a mention.
const RARE: f64 = 0.005;

pub fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
    let plan = Plan::of(view);
    let best = plan.pick(rng);
    let ranges = match Spot::of(view) {
        Some(spot) => PerSeat::from_iter([spot.rival_range(view)]),
        None => reading::ranges(view),
    };
    let odds = odds_against(&ranges, &view.hand, rng);
    let (win, again) = (odds.win, odds.tie + odds.replay);
    let lines = [advice(&plan, best, style), chances(view, win, again, style), price(view, style)];
    let hint = Hint::new(best, lines.join("\n"));
    let hint = hint.with("win", win).with("again", again).with("price", view.price());
    let Plan::Mix(mix) = plan else { return hint };
    let shares = mix.iter().map(|&(mv, often)| (mv.to_string(), Value::from(often)));
    hint.with("mix", Map::from_iter(shares))
}

fn advice(plan: &Plan, best: Move, style: Style) -> String {
    let name = words::a_move(best, style);
    let Plan::Mix(mix) = plan else {
        return format!("{name}. {}", purpose(best, style));
    };
    let usual = mix.iter().filter(|&&(mv, often)| often >= RARE || mv == best);
    let usual = Vec::from_iter(
        usual.map(|&(mv, often)| format!("{} {:.0}%", words::a_move(mv, style), 100.0 * often)),
    );
    match (usual.len(), usual.join(", ")) {
        (1, mix) => tr!(style, "{name}. 균형 전략: {mix}.", "{name}. The equilibrium plays {mix}."),
        (_, mix) => tr!(
            style,
            "이번에는 {name}. 균형 전략은 읽히지 않도록 섞습니다: {mix}.",
            "{name}, this time. The equilibrium mixes {mix}."
        ),
    }
}

/// Why a move was chosen where no equilibrium is known.
fn purpose(mv: Move, style: Style) -> &'static str {
    match mv {
        Move::Die => style.pick(
            "더 들어갈 칩까지 치면 승산이 모자랍니다.",
            "Your chances do not cover what staying in may cost.",
        ),
        Move::Check => style.pick("판을 키울 만한 패는 아닙니다.", "A bet would not pay here."),
        Move::Call => style.pick(
            "따라갈 만하지만 올려서 얻을 것은 없습니다.",
            "Staying in pays, and a raise would add nothing.",
        ),
        _ => style.pick(
            "약한 패는 죽게 하고, 따라오는 패에게는 값을 받습니다.",
            "It drives poor hands out, and makes the others pay.",
        ),
    }
}

fn chances(view: &View, win: f64, again: f64, style: Style) -> String {
    let is_read = view.history.iter().any(|bet| view.rivals().contains(bet.seat));
    let against = match is_read {
        true => style.pick("이렇게 베팅할 만한 패", "the hands that would have bet this way"),
        false => style.pick("모르는 패", "unknown cards"),
    };
    let redealt = match percent(again, 0) {
        again_text if again >= RARE => {
            tr!(style, ", 재경기 {again_text}", " and replay {again_text}")
        }
        _ => String::new(),
    };
    let win = percent(win, 0);
    tr!(
        style,
        "{against}를 상대로 승률 {win}{redealt}.",
        "Against {against}, you win {win}{redealt}."
    )
}

fn price(view: &View, style: Style) -> String {
    let (cost, pot, needed) = (grouped(view.to_call), grouped(view.pot), percent(view.price(), 0));
    match view.to_call {
        0 => tr!(style, "체크에는 칩이 들지 않습니다.", "Checking costs nothing."),
        _ => tr!(
            style,
            "판돈 {pot}에 콜은 {cost}: 승률이 {needed}를 넘으면 남는 장사입니다.",
            "A call costs {cost} for a pot of {pot}: it pays if you win more than {needed}."
        ),
    }
}
