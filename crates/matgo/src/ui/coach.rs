//! `hint`: the moves in order, what each is expected to bring, and why.

use cards::hwatu::{Card, CardSet};
use parlor::{
    Hint, Rng, Style,
    text::{Align, columns, percent},
    tr,
};
use serde_json::json;

use super::{names, reasons::reason};
use crate::{
    ai::search::{Prospect, appraise},
    rules::{Move, Phase, View},
};

/// How many moves get a line of their own. More would push the floor off the screen.
const EXPLAINED: usize = 4;

pub fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
    let prospects = appraise(view, rng);
    let rounded = |figure: f64| (figure * 1000.0).round() / 1000.0;
    let ranking = Vec::from_iter(prospects.iter().map(|&Prospect { mv, points, win, .. }| {
        json!({ "move": mv.to_string(), "points": rounded(points), "win": rounded(win), "why": reason(view, mv, style) })
    }));
    let best = prospects[0].mv;
    let hint = match prospects.iter().find(|prospect| prospect.mv == Move::Go) {
        Some(go) => Hint::new(best, go_or_stop(view, best, go, style))
            .with("stop_pays", view.table.bill(view.seat).payment())
            .with("go_expects", rounded(go.points))
            .with("gobak_risk", rounded(go.stopped)),
        None => Hint::new(best, ranked(view, &prospects, style)),
    };
    hint.with("moves", ranking)
}

fn go_or_stop(view: &View, best: Move, go: &Prospect, style: Style) -> String {
    let pays = view.table.bill(view.seat).payment();
    let advice = match best {
        Move::Go => style.pick("고.", "go."),
        _ if go.points > pays as f64 => style.pick(
            "스톱. 고의 평균이 더 높지만, 확실한 승리를 걸 만큼은 아닙니다.",
            "stop. Going pays more on average, but not enough to risk a sure win.",
        ),
        _ => style.pick("스톱.", "stop."),
    };
    let (pays, mean) = (names::points(pays, style), go.points);
    let [win, loss, draw] = [go.win, go.stopped, go.draw].map(|chance| percent(chance, 0));
    tr!(
        style,
        "{advice}\n  스톱하면 {pays}, 고하면 평균 {mean:+.1}점입니다.\n  고하면 승리 {win}, 고박 {loss}, 나가리 {draw}.",
        "{advice}\n  Stopping pays {pays}. Going is expected to pay {mean:+.1}.\n  After a go: win {win}, gobak (lose, and pay double) {loss}, draw {draw}."
    )
}

fn ranked(view: &View, prospects: &[Prospect], style: Style) -> String {
    let (explained, rest) = prospects.split_at(prospects.len().min(EXPLAINED));
    let row = |&Prospect { mv, points, win, .. }: &Prospect| {
        let name = format!("  {} {}", key(view, mv, style), subject(mv, style));
        [name, format!("{points:+.1}"), percent(win, 0), reason(view, mv, style)]
    };
    let best = prospects[0].mv;
    let (key_of_best, best) = (key(view, best, style), subject(best, style));
    let remark = match prospects {
        [first, second, ..] if second.points <= first.points => "",
        [first, second, ..] if first.win > second.win => style.pick(" (더 자주 이김)", " (safer)"),
        [_, _, ..] => style.pick(" (근소한 차이)", " (close call)"),
        _ => "",
    };
    let mut lines = vec![
        tr!(
            style,
            "{key_of_best} {best}{remark}. 기대 점수와 승률:",
            "{key_of_best} {best}{remark}. Expected points, chance to win:"
        ),
        columns(
            &Vec::from_iter(explained.iter().map(row)),
            &[Align::Left, Align::Right, Align::Right, Align::Left],
        ),
    ];
    let rest =
        rest.iter().map(|other| format!("{} {:+.1}", key(view, other.mv, style), other.points));
    lines.extend(names::lines("  ", &Vec::from_iter(rest), "  "));
    lines.join("\n")
}

/// What to press for a move.
fn key(view: &View, mv: Move, style: Style) -> String {
    let place = |cards: CardSet, card: Card| cards.iter().position(|other| other.face() == card);
    let (place, mark) = match (mv, view.table.phase) {
        (Move::Take(wanted), Phase::Take { card, .. }) => {
            (place(view.table.matches(card), wanted), "")
        }
        (Move::Play(card), _) => (place(view.hand, card), ""),
        (Move::Shake(card), _) => (place(view.hand, card), style.pick(" 흔들기", " shake")),
        (Move::Bomb(month), _) => (
            view.hand.iter().position(|card| card.month() == Some(month)),
            style.pick(" 폭탄", " bomb"),
        ),
        _ => (None, ""),
    };
    place.map_or("[f]".to_owned(), |place| format!("[{}]{mark}", names::key(place)))
}

fn subject(mv: Move, style: Style) -> String {
    match mv {
        Move::Play(card) | Move::Shake(card) | Move::Take(card) => names::card(card, style),
        Move::Bomb(month) => names::month(month, style),
        _ => tr!(style, "뒤집기", "flip"),
    }
}
