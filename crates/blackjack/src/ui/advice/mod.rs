//! Advice in words, for `hint` and `advise`.

pub mod analyst;
pub mod reasons;

use parlor::{
    Hint, Ink, Rng, Style,
    text::{Align, columns, grouped, signed},
    tr,
};
use serde_json::json;

use super::{
    names,
    output::{join, only_if},
};
use crate::{
    ai::{
        exact::{Position, Values},
        pricing::Valuation,
    },
    rules::{Blackjack, Holding, Move, Pool, System, Value, View, decks},
};

impl parlor::Advice for Blackjack {
    const ANALYST: Option<&dyn parlor::Analyst<Self>> = Some(&analyst::Analyst::AtTheTable);

    fn hint(view: &View, style: Style, _: &mut Rng) -> Hint<Move> {
        hint(view, style)
    }

    fn hint_between_rounds(view: &View, style: Style) -> Option<String> {
        let next = view.before_next_bet();
        (next.largest_bet() > 0).then(|| hint(&next, style).reason)
    }
}

fn hint(view: &View, style: Style) -> Hint<Move> {
    let valuation = Valuation::new(view);
    let (ranked, unseen) = (valuation.ranked(), view.unseen.size());
    let best = ranked[0].0;
    match valuation {
        Valuation::Play(hand, values) => {
            let name = style.paint(Ink::Bold, names::action(values.best().0, style));
            let table = explain(&values, hand, style);
            let unit = match view.chips {
                Some(_) => style.pick("베팅 1당", "for a bet of 1"),
                None => style.pick("승리 +1, 패배 -1", "(a win is +1, a loss -1)"),
            };
            let reason = tr!(
                style,
                "{name}. 보지 못한 카드 {unseen}장으로 계산한 기댓값입니다({unit}).\n{table}",
                "{name}. Expected gain {unit}, from the {unseen} cards unseen:\n{table}"
            );
            Hint::new(best, reason).with("ev", &values).with("exact", values.is_exact)
        }
        Valuation::Insurance { insure, decline } => {
            let ranked =
                Vec::from_iter(ranked.iter().map(|&(mv, ev)| (names::answer(mv, style), ev)));
            let (name, table) = (style.paint(Ink::Bold, &ranked[0].0), ranking(&ranked, style));
            let why = reasons::insurance(&view.unseen, best == Move::Insure, style);
            let reason = tr!(
                style,
                "{name}. 이번 판의 기댓값입니다(베팅 1당).\n{table}\n{why}",
                "{name}. The round's expected gain for a bet of 1:\n{table}\n{why}"
            );
            Hint::new(best, reason).with("ev", json!({ "insure": insure, "decline": decline }))
        }
        Valuation::Bet { chips, edge } => {
            let count = count(view.count.unwrap_or(System::HI_LO), &view.unseen, style);
            let bold = style.paint(Ink::Bold, grouped(chips));
            let name = style.paint(Ink::Bold, names::answer(best, style));
            let bet = if chips == 0 { name } else { tr!(style, "칩 {bold}개", "Bet {bold}") };
            let caveat = names::caveat(edge.is_none_or(|edge| edge.is_exact), style);
            let edge = edge.map(|edge| edge.share);
            let why = bet_reason(edge, style);
            let reason = format!("{bet}. {why}\n{count}{caveat}");
            Hint::new(best, reason).with("edge_percent", edge.map(|edge| 100.0 * edge))
        }
    }
}

/// The answer to `count`.
pub fn count(system: System, unseen: &Pool, style: Style) -> String {
    let decks = decks(unseen.size());
    let (running, true_count) =
        (signed(system.running_count(unseen)), signed(system.true_count(unseen)));
    let both = tr!(
        style,
        "러닝 카운트 {running}, 남은 덱 {decks:.2}",
        "Running count {running}, decks left {decks:.2}"
    );
    let divided = tr!(style, ", 트루 카운트 {true_count}", ", true count {true_count}");
    format!("{both}{}.", only_if(system.is_balanced(), divided))
}

fn bet_reason(edge: Option<f64>, style: Style) -> String {
    match edge.map(|edge| (edge >= 0.0, 100.0 * edge.abs())) {
        None => tr!(
            style,
            "판 도중에 슈가 바닥날 수 있어 유불리를 알 수 없으니 가장 적게 거세요.",
            "The shoe could run out in this round, so its edge is unknown: bet the least."
        ),
        Some((true, size)) => tr!(
            style,
            "이번 판은 하우스가 {size:.2}% 유리하니 적게 걸수록 좋습니다.",
            "The house has an edge of {size:.2}% in this round, so the less the better."
        ),
        Some((false, size)) => tr!(
            style,
            "이번 판은 플레이어가 {size:.2}% 유리합니다. 이만큼 걸면 길게 보아 칩이 가장 빨리 늡니다.",
            "You have an edge of {size:.2}% in this round, and this bet makes your chips grow fastest."
        ),
    }
}

/// The answer of `advise`. Cards that are `typical` were chosen for a total.
pub fn position(
    cards: &[Value],
    is_typical: bool,
    position: &Position,
    values: &Values,
    style: Style,
) -> String {
    let cards = join(cards.iter().map(Value::to_string), ",");
    let total = match position.hand.is_natural() {
        true => tr!(style, "블랙잭", "blackjack"),
        false => names::total(position.hand.total, style),
    };
    let total =
        if is_typical { tr!(style, "대표적인 {total}", "a typical {total}") } else { total };
    let (up, name) = (position.up, style.paint(Ink::Bold, names::action(values.best().0, style)));
    let table = explain(values, position.hand, style);
    let given = style.pick(", 딜러가 블랙잭이 아닐 때", ", given that the dealer has no blackjack");
    let given = only_if(position.rules.peeks_under(up), given);
    tr!(
        style,
        "{cards} ({total}) 대 딜러 {up}에서는 {name}\n기댓값(베팅 1당{given})\n{table}",
        "{cards} ({total}) against {up}: {name}\nExpected gain for a bet of 1{given}:\n{table}"
    )
}

/// The actions from the best down, and what tells the best from the next.
fn explain(values: &Values, hand: Holding, style: Style) -> String {
    let ranked = values.ranked();
    let named = ranked.iter().map(|&(action, ev)| (names::action(action, style).to_owned(), ev));
    let mut text = ranking(&Vec::from_iter(named), style);
    if let [(best, _), (next, _), ..] = ranked[..] {
        text += &format!("\n{}", reasons::play(values, hand, [best, next], style));
    }
    text + names::caveat(values.is_exact, style)
}

fn ranking(ranked: &[(String, f64)], style: Style) -> String {
    let rows = ranked.iter().enumerate().map(|(place, (name, ev))| {
        let cells = [format!("  {name}"), signed(format_args!("{ev:.4}"))];
        cells.map(|cell| if place == 0 { style.paint(Ink::Green, cell) } else { cell })
    });
    columns(&Vec::from_iter(rows), &[Align::Left, Align::Right])
}
