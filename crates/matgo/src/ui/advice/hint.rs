//! `hint`: the moves from the best down, what each gives up, and why.

use cards::hwatu::{Card, CardSet};
use parlor::{
    Hint, Style,
    text::{Align, columns},
    tr,
};
use serde_json::json;

use super::{chance, distance_to_stop, joining, name, reasons};
use crate::{
    ai::{
        pricing::{are_as_good, price},
        reasons::Reasons,
        search::Estimate,
    },
    rules::{Gukjin, Move, Phase, View},
    ui::names,
};

/// How many moves get a line of their own. More would crowd the table.
const EXPLAINED: usize = 4;

pub fn advice(view: &View, estimates: &[Estimate], style: Style) -> Hint<Move> {
    let rounded = |figure: f64| (figure * 1000.0).round() / 1000.0;
    let moves = estimates.iter().enumerate().map(|(rank, estimate)| {
        let price = price(view, estimate);
        json!({
            "move": estimate.mv.to_string(),
            "value": rounded(price.value),
            "error": rounded(price.error),
            "points": rounded(estimate.expected.points.into()),
            "win": rounded(estimate.expected.win.into()),
            "why": reason(view, estimates, rank, Style { color: false, ..style }),
        })
    });
    let best = estimates[0].mv;
    let hint = match estimates.iter().find(|estimate| estimate.mv == Move::Go) {
        Some(go) => Hint::new(best, go_or_stop(view, estimates, go, style))
            .with("stop_pays", view.table.stop_pays())
            .with("go_expects", rounded(go.expected.points.into()))
            .with("gobak_risk", rounded(go.expected.gobak.into())),
        None => {
            let advice = joining::advice(view, estimates, style);
            Hint::new(best, advice.unwrap_or_else(|| ranked(view, estimates, style)))
        }
    };
    hint.with("moves", Vec::from_iter(moves))
}

/// What tells the best move from the second, or another move from the best.
fn reason(view: &View, estimates: &[Estimate], rank: usize, style: Style) -> String {
    let (own, Some(other)) = (&estimates[rank], estimates.get(usize::from(rank == 0))) else {
        return tr!(style, "다른 수가 없음", "is the only move");
    };
    if view.table.stop_pays().is_some() || matches!(view.table.phase, Phase::Join | Phase::Push) {
        let (points, win) = (own.expected.points, chance(own.expected.win.into()));
        return tr!(
            style,
            "평균 {points:+.1}점, 승률 {win}",
            "pays {points:+.1} on average, and wins {win}"
        );
    }
    let (key, [ours, theirs]) =
        (key(view, other.mv), [own, other].map(|it| Reasons::of(view, it.mv)));
    let merit = ours.merit_over(&theirs).map(|merit| reasons::merit(merit, own.mv, style));
    let told = match rank {
        0 => merit.or(theirs.drawback_beside(&ours).map(|it| reasons::avoided(it, &key, style))),
        _ => ours.drawback_beside(&theirs).map(|it| reasons::drawback(it, style)).or(merit),
    };
    let [best, lesser] = [0, rank.max(1)].map(|rank| price(view, &estimates[rank]));
    told.unwrap_or_else(|| match rank {
        _ if are_as_good(view, &best, &lesser) => {
            tr!(style, "{key}번과 거의 같음", "is about as good as {key}")
        }
        0 => tr!(style, "뒤의 차례까지 쳐 보면 앞섬", "plays out best in later turns"),
        _ => tr!(style, "{key}번보다 더 얻는 것이 없음", "gains nothing that {key} does not"),
    })
}

fn go_or_stop(view: &View, estimates: &[Estimate], go: &Estimate, style: Style) -> String {
    let (table, expected) = (&view.table, go.expected);
    let pays = table.stop_pays().unwrap_or_default();
    let mut advice = match estimates[0].mv {
        Move::Go => {
            tr!(style, "고. 위험을 감수할 만큼 더 받습니다.", "go. The gain is worth the risk.")
        }
        _ if expected.points > pays as f32 => tr!(
            style,
            "스톱. 고의 평균이 더 높지만, 확실한 승리를 걸 만큼은 아닙니다.",
            "stop. Going pays more on average, but not enough to risk a sure win."
        ),
        _ => tr!(
            style,
            "스톱. 고는 평균으로도 손해입니다.",
            "stop. Going pays less, even on average."
        ),
    };
    if are_as_good(view, &price(view, &estimates[0]), &price(view, &estimates[1])) {
        let word = name(estimates[0].mv, style);
        advice = tr!(
            style,
            "{word}. 다만 고와 스톱이 거의 같습니다.",
            "{word}, though the two are as good as equal."
        );
    }
    let (pays, mean) = (names::points(pays, style), expected.points);
    let chances = [expected.win, expected.loss, 1.0 - expected.win - expected.loss];
    let [win, loss, draw] = chances.map(f64::from).map(chance);
    let figures = tr!(
        style,
        "  스톱하면 {pays}, 고하면 평균 {mean:+.1}점 (승 {win}, 패 {loss}, 나가리 {draw}).",
        "  Stop pays {pays}. Go: {mean:+.1} on average (win {win}, lose {loss}, draw {draw})."
    );
    let distance = distance_to_stop(view, style).map(|line| format!("  {line}"));
    Vec::from_iter([advice, figures].into_iter().chain(distance)).join("\n")
}

fn ranked(view: &View, estimates: &[Estimate], style: Style) -> String {
    let prices = Vec::from_iter(estimates.iter().map(|estimate| price(view, estimate)));
    let key = |rank: usize| key(view, prices[rank].mv);
    let title = |rank: usize| format!("{} {}", key(rank), name(prices[rank].mv, style));
    let cost = |rank: usize| match rank {
        0 => tr!(style, "최선", "best"),
        _ => format!("-{:.1}", prices[0].value - prices[rank].value),
    };
    let row = |rank: usize| {
        let win = chance(estimates[rank].expected.win.into());
        [format!("  {}", title(rank)), cost(rank), win, reason(view, estimates, rank, style)]
    };
    let equal = (1..prices.len()).take_while(|&rank| are_as_good(view, &prices[0], &prices[rank]));
    let equal = Vec::from_iter(equal.take(EXPLAINED - 1).map(key)).join(" ");
    let remark = match equal.is_empty() {
        true => String::new(),
        false => tr!(style, " ({equal}도 비슷함)", " ({equal} as good)"),
    };
    let rows = Vec::from_iter((0..prices.len().min(EXPLAINED)).map(row));
    let (best, rows) =
        (title(0), columns(&rows, &[Align::Left, Align::Right, Align::Right, Align::Left]));
    tr!(
        style,
        "{best}{remark}. 손해(점)와 승률:\n{rows}",
        "{best}{remark}. Points lost, chance to win:\n{rows}"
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
