//! `hint`: the moves from the best down, what each gives up, and why.

use cards::hwatu::{Card, CardSet};
use parlor::{
    Hint, Price, Style,
    text::{Align, columns, width},
    tr,
};
use serde_json::json;

use super::{calls, chance, contrast::Contrast, figure, level, name};
use crate::{
    ai::pricing::{Valuation, are_as_good},
    rules::{Gukjin, Move, Phase, View},
    ui::names::{self, COLUMNS},
};

/// How many moves get a line of their own. More would crowd the table.
const EXPLAINED: usize = 4;

pub fn advice(view: &View, moves: &[Valuation], style: Style) -> Hint<Move> {
    let prices = Vec::from_iter(moves.iter().map(|valuation| valuation.price));
    let rounded = |figure: f64| (figure * 1000.0).round() / 1000.0;
    let plain = Style { color: false, ..style };
    let listed = prices.iter().enumerate().map(|(rank, price)| {
        let of_call = calls::why(view, &prices, plain).map(|sentences| sentences.join(" "));
        json!({
            "move": price.mv.to_string(),
            "value": rounded(price.value),
            "error": rounded(price.error),
            "points": rounded(price.value),
            "win": price.win.map(rounded),
            "why": of_call.unwrap_or_else(|| reason(view, &prices, rank, usize::MAX, plain)),
        })
    });
    let told = match calls::why(view, &prices, style) {
        Some(sentences) => {
            let remark = prices.get(1).and_then(|other| level(view, &prices[0], other, style));
            let heading = format!("{}. {}", name(prices[0].mv, style), remark.unwrap_or_default());
            format!("{}\n  {}", heading.trim_end(), sentences.join("\n  "))
        }
        None => ranked(view, &prices, style),
    };
    let mut hint = Hint::new(prices[0].mv, told);
    if let Some(go) = moves.iter().find(|valuation| valuation.price.mv == Move::Go) {
        hint = hint
            .with("stop_pays", view.table.stop_pays())
            .with("go_expects", rounded(go.price.value))
            .with("gobak_risk", rounded(go.expected.gobak.into()));
    }
    hint.with("moves", Vec::from_iter(listed))
}

/// What tells the best move from the second, or another move from the best, in `room` columns.
fn reason(view: &View, prices: &[Price<Move>], rank: usize, room: usize, style: Style) -> String {
    let (best, Some(lesser)) = (&prices[0], prices.get(rank.max(1))) else {
        return tr!(style, "다른 수가 없습니다", "is the only move");
    };
    let key = key(view, if rank == 0 { lesser.mv } else { best.mv });
    let contrast = Contrast::new(view, best.mv, lesser.mv, style);
    let mut case = if rank == 0 { contrast.for_best(Some(&key)) } else { contrast.against_other() };
    let is_level = are_as_good(view, best, lesser);
    if case.point.is_none() && (case.feat.is_none() || rank > 0 && !is_level) {
        case.point = Some(match rank {
            _ if is_level => tr!(style, "{key}번과 거의 같습니다", "is about as good as {key}"),
            0 => tr!(style, "끝까지 쳐 보면 앞섭니다", "plays out best in later turns"),
            _ => tr!(style, "{key}번만 못합니다", "gains less than {key}"),
        });
    }
    let whole = case.whole(rank > 0, style).filter(|whole| width(whole) <= room);
    // With room for one part, the best move keeps the largest thing at stake.
    let [first, second] = if rank == 0 { [case.feat, case.point] } else { [case.point, case.feat] };
    whole.or(first).or(second).unwrap_or_default()
}

fn ranked(view: &View, prices: &[Price<Move>], style: Style) -> String {
    let key = |rank: usize| key(view, prices[rank].mv);
    let title = |rank: usize| format!("{} {}", key(rank), name(prices[rank].mv, style));
    let figures = |(rank, price): (usize, &Price<Move>)| {
        [format!("  {}", title(rank)), figure(price.value), chance(price.win.unwrap_or_default())]
    };
    let rows = Vec::from_iter(prices.iter().enumerate().take(EXPLAINED).map(figures));
    let rows = columns(&rows, &[Align::Left, Align::Right]);
    let row = |(rank, row): (usize, &str)| {
        let room = COLUMNS.saturating_sub(width(row) + 2);
        format!("\n{row}  {}", reason(view, prices, rank, room, style))
    };
    let equal = (1..prices.len()).filter(|&rank| are_as_good(view, &prices[0], &prices[rank]));
    let equal = Vec::from_iter(equal.take_while(|&rank| rank < EXPLAINED).map(key)).join(" ");
    let remark = match equal.is_empty() {
        true => String::new(),
        false => tr!(style, " ({equal}번도 비슷)", " ({equal} as good)"),
    };
    let (best, rows) = (title(0), String::from_iter(rows.lines().enumerate().map(row)));
    tr!(
        style,
        "{best}{remark}. 평균 점수와 승률입니다.{rows}",
        "{best}{remark}. Mean points, chance to win:{rows}"
    )
}

/// What to press for a move.
fn key(view: &View, mv: Move) -> String {
    let place = |cards: CardSet, card: Card| cards.iter().position(|other| other.face() == card);
    let place = match (mv, view.table.phase) {
        (Move::Take(wanted), Phase::Take { card, .. }) => place(view.table.matches(card), wanted),
        (Move::Play(card) | Move::Shake(card), _) => place(view.hand, card),
        (Move::Bomb(month), _) => view.hand.iter().position(|card| card.month() == Some(month)),
        (Move::Go | Move::Gukjin(Gukjin::Animal), _) => Some(0),
        (Move::Stop | Move::Gukjin(Gukjin::Junk), _) => Some(1),
        _ => None,
    };
    place.map_or("[f]".to_owned(), |place| format!("[{}]", names::key(place)))
}
