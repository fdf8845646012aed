//! Advice in words, for `hint` and `advise`.

use parlor::{
    Hint, Ink, Style,
    text::{Align, columns, grouped, percent, signed},
    tr,
};
use serde_json::json;

use super::words;
use crate::{
    ai::{
        advice::Advice,
        exact::{NOISE, Position, Values},
    },
    rules::{Move, Value, View},
};

pub fn hint(view: &View, style: Style) -> Hint<Move> {
    let advice = Advice::new(view);
    let (best, unseen) = (advice.best(), view.unseen.size());
    match advice {
        Advice::Play(values) => {
            let name = style.paint(Ink::Bold, words::action(values.best().0, style));
            let table = explain(&values, style);
            let unit = match view.chips {
                Some(_) => style.pick("베팅 1당", "for a bet of 1"),
                None => style.pick("승리 +1, 패배 -1", "(a win is +1, a loss -1)"),
            };
            let reason = tr!(
                style,
                "{name}. 보지 못한 카드 {unseen}장으로 계산한 기댓값({unit}):\n{table}",
                "{name}. Expected gain {unit}, from the {unseen} cards unseen:\n{table}"
            );
            Hint::new(best, reason).with("ev", values.by_action).with("exact", values.is_exact)
        }
        Advice::Insurance { natural_chance, insure, decline } => {
            let (yes, no) =
                (style.pick("받기(y)", "Insure (y)"), style.pick("안 받기(n)", "Decline (n)"));
            let mut ranked = [(yes, insure), (no, decline)];
            ranked.rotate_left(usize::from(best == Move::Decline));
            let (name, table) = (style.paint(Ink::Bold, ranked[0].0), ranking(&ranked, style));
            let (tens, share) = (view.unseen.count(Value::Ten), percent(natural_chance, 1));
            let reason = tr!(
                style,
                "{name}. 보지 못한 {unseen}장 중 10점 카드는 {tens}장({share})이고, 3분의 1을 넘어야 이득입니다. 이번 판의 기댓값(베팅 1당):\n{table}",
                "{name}. Tens are {tens} of the {unseen} unseen cards ({share}), and it takes more than a third. The round's expected gain for a bet of 1:\n{table}"
            );
            Hint::new(best, reason).with("ev", json!({ "insure": insure, "decline": decline }))
        }
        Advice::Bet { chips, edge, running_count } => {
            let (chips, count) = (style.paint(Ink::Bold, grouped(chips)), signed(running_count));
            let caveat = words::caveat(edge.is_none_or(|edge| edge.is_exact), style);
            let edge = edge.map(|edge| edge.share);
            let why = bet_reason(edge, style);
            let reason = tr!(
                style,
                "칩 {chips}개. {why}\n남은 카드는 {unseen}장, Hi-Lo 러닝 카운트는 {count}입니다.{caveat}",
                "Bet {chips}. {why}\nCards left: {unseen}. Hi-Lo running count: {count}.{caveat}"
            );
            Hint::new(best, reason).with("edge_percent", edge.map(|edge| 100.0 * edge))
        }
    }
}

fn bet_reason(edge: Option<f64>, style: Style) -> String {
    match edge.map(|edge| (edge >= 0.0, 100.0 * edge.abs())) {
        None => tr!(
            style,
            "판 도중에 슈가 바닥날 수 있어 유불리를 계산하지 못하니 가장 적게 거세요.",
            "The shoe could run out in this round, so its edge is unknown: bet the least."
        ),
        Some((true, size)) => tr!(
            style,
            "지금 슈는 하우스가 {size:.2}% 유리하니 적게 걸수록 좋습니다.",
            "The house has an edge of {size:.2}% in this round, so the less the better."
        ),
        Some((false, size)) => tr!(
            style,
            "지금 슈는 플레이어가 {size:.2}% 유리합니다. 이만큼 걸면 길게 보아 칩이 가장 빨리 늡니다.",
            "You have an edge of {size:.2}% in this round, and this bet makes your chips grow fastest."
        ),
    }
}

/// The answer of `advise`.
pub fn position(cards: &[Value], position: &Position, values: &Values, style: Style) -> String {
    let cards = Vec::from_iter(cards.iter().map(Value::to_string)).join(",");
    let total = match position.hand.is_natural() {
        true => tr!(style, "블랙잭", "blackjack"),
        false => words::total(position.hand.total, style),
    };
    let up = position.up;
    let (name, table) =
        (style.paint(Ink::Bold, words::action(values.best().0, style)), explain(values, style));
    let given = match position.rules.peeks_under(up) {
        true => style.pick(", 딜러가 블랙잭이 아닐 때", ", given that the dealer has no blackjack"),
        false => "",
    };
    tr!(
        style,
        "{cards} ({total}) 대 {up}: {name}\n기댓값(베팅 1당{given}):\n{table}",
        "{cards} ({total}) against {up}: {name}\nExpected gain for a bet of 1{given}:\n{table}"
    )
}

/// The actions from the best down, and the two risks that decide most hands.
pub fn explain(values: &Values, style: Style) -> String {
    let ranked = values.ranked().into_iter().map(|(action, ev)| (words::action(action, style), ev));
    let (table, dealer) =
        (ranking(&Vec::from_iter(ranked), style), percent(values.dealer_busts, 1));
    let caveat = words::caveat(values.is_exact, style);
    let Some(busts) = values.hit_busts else { return table + caveat };
    let player = match busts < NOISE {
        true => tr!(style, "한 장 더 받아도 안전하고", "One more card cannot bust you"),
        false => {
            tr!(
                style,
                "한 장 더 받으면 {} 확률로 버스트",
                "One more card busts you {} of the time",
                percent(busts, 1)
            )
        }
    };
    tr!(
        style,
        "{table}\n{player}, 멈추면 딜러가 {dealer} 확률로 버스트합니다.{caveat}",
        "{table}\n{player}. Stay, and the dealer busts {dealer}.{caveat}"
    )
}

fn ranking(ranked: &[(&str, f64)], style: Style) -> String {
    let rows = ranked.iter().enumerate().map(|(place, (name, ev))| {
        let cells = [format!("  {name}"), signed(format_args!("{ev:.4}"))];
        cells.map(|cell| if place == 0 { style.paint(Ink::Green, cell) } else { cell })
    });
    columns(&Vec::from_iter(rows), &[Align::Left, Align::Right])
}
