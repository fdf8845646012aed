//! `hint`, and what `review` needs. Both are made from the same prices and reasons.

mod calls;
mod contrast;
mod hint;
mod position;
mod reasons;
#[cfg(test)]
mod tests;

use parlor::{
    Action, Advice, Hint, Price, Rng, Seat, Style, Thresholds,
    text::{Particle, percent, signed},
    tr,
};

use self::{contrast::Contrast, reasons::object};
use crate::{
    ai::pricing::{STAGE_TURNS, SURER, analyse, are_as_good, leader_edge, thresholds},
    rules::{Event, Gukjin, Matgo, Move, Options, Players, View},
    ui::names,
};

impl Advice for Matgo {
    const ANALYST: Option<&dyn parlor::Analyst<Self>> = Some(&Analyst);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        hint::advice(view, &analyse(view, STAGE_TURNS, rng), style)
    }
}

struct Analyst;

impl parlor::Analyst<Matgo> for Analyst {
    fn price(&self, view: &View, rng: &mut Rng) -> Vec<Price<Move>> {
        analyse(view, STAGE_TURNS, rng).iter().map(|valuation| valuation.price).collect()
    }

    fn why(&self, view: &View, prices: &[Price<Move>], other: Move, style: Style) -> String {
        let (best, other) =
            (&prices[0], prices.iter().find(|it| it.mv == other).unwrap_or(&prices[0]));
        let sentences =
            calls::why(view, prices, style).unwrap_or_else(|| compared(view, best, other, style));
        Vec::from_iter(level(view, best, other, style).into_iter().chain(sentences)).join(" ")
    }

    fn name(&self, mv: Move, _: &View, style: Style) -> String {
        name(mv, style)
    }

    fn position(&self, view: &View, _: &[Event], seats: &[String], style: Style) -> Vec<String> {
        position::lines(view, seats, style)
    }

    fn key(&self, style: Style) -> Option<String> {
        let key = "Codes are month and kind: b bright, a animal, r ribbon, j junk, d double junk.";
        style.pick(None, Some(key.to_owned()))
    }

    fn unit(&self, _: &Options, style: Style) -> &'static str {
        style.pick("점", "points")
    }

    fn thresholds(&self, view: &View) -> Thresholds {
        thresholds(view)
    }

    fn expectation(&self, start: &Matgo, _: &[Action<Matgo>], seat: Seat) -> Option<f64> {
        let table = &start.laid_open().table;
        let side = start.leader().map_or(0.0, |leader| if leader == seat { 1.0 } else { -1.0 });
        (table.rules.players == Players::Two).then(|| side * leader_edge(table))
    }
}

/// Says so if two moves are as good as equal.
fn level(view: &View, best: &Price<Move>, other: &Price<Move>, style: Style) -> Option<String> {
    let [ours, theirs] = [best, other].map(|price| price.win.unwrap_or_default());
    are_as_good(view, best, other).then(|| match ours >= theirs + SURER {
        true => {
            let best = name(best.mv, style);
            tr!(
                style,
                "점수는 거의 같고, {best} 쪽이 더 자주 이깁니다.",
                "The two are level in points, and {best} is the surer win."
            )
        }
        false => tr!(style, "두 수는 거의 같습니다.", "The two are as good as equal."),
    })
}

/// The case for one card and against another, and the figures that make the loss.
fn compared(view: &View, best: &Price<Move>, other: &Price<Move>, style: Style) -> Vec<String> {
    let contrast = Contrast::new(view, best.mv, other.mv, style);
    let mut against = contrast.against_other();
    if against.feat.is_some() && !are_as_good(view, best, other) {
        against.point.get_or_insert(tr!(style, "결국 덜 법니다", "gains less in the end"));
    }
    let cases = [
        (best.mv, contrast.for_best(None).whole(false, style)),
        (other.mv, against.whole(true, style)),
    ];
    let sentence =
        |(mv, case): (Move, Option<String>)| Some(format!("{} {}.", doing(mv, style), case?));
    let [ours, theirs] = [best, other].map(|price| figure(price.value));
    let [we_win, they_win] = [best, other].map(|price| chance(price.win.unwrap_or_default()));
    let (best, other) = (name(best.mv, style), name(other.mv, style));
    let figures = style.pick(
        format!("끝까지 쳐 보면 {} 평균 {ours}점에 승률 {we_win}, {} {theirs}점에 {they_win}입니다.", Particle::Topic.after(&best), Particle::Topic.after(&other)),
        format!("Played out, {best} averages {ours} and wins {we_win}; {other}, {theirs} and {they_win}."),
    );
    cases.into_iter().filter_map(sentence).chain([figures]).collect()
}

/// A move as the start of a sentence that a reason ends.
fn doing(mv: Move, style: Style) -> String {
    let card = |card| object(names::card(card, style), style);
    let korean = match mv {
        Move::Play(it) => format!("{} 내면", card(it)),
        Move::Take(it) => format!("{} 고르면", card(it)),
        Move::Shake(it) => format!("{} 흔들면", card(it)),
        Move::Gukjin(_) => format!("{} 쓰면", name(mv, style)),
        _ => format!("{} 하면", object(name(mv, style), style)),
    };
    let english = name(mv, style);
    let mut letters = english.chars();
    let initial = letters.next().map(|first| first.to_ascii_uppercase());
    style.pick(korean, initial.into_iter().chain(letters).collect())
}

/// Mean points, to a tenth only where that tells.
fn figure(points: f64) -> String {
    signed(format!("{points:.*}", usize::from(points.abs() < 99.95)))
}

/// A sum of many single-precision terms as a percentage, with its rounding errors taken off.
pub fn chance(chance: f64) -> String {
    percent((chance.clamp(0.0, 1.0) * 1e4).round() / 1e4, 0)
}

pub fn name(mv: Move, style: Style) -> String {
    let card = |card| names::card(card, style);
    match mv {
        Move::Play(it) => card(it),
        Move::Take(it) => tr!(style, "{} 먹기", "taking {}", card(it)),
        Move::Shake(it) => tr!(style, "{} 흔들기", "shaking {}", card(it)),
        Move::Bomb(month) => tr!(style, "{} 폭탄", "bombing {}", names::month(month, style)),
        Move::Flip => tr!(style, "뒤집기", "a flip"),
        Move::Gukjin(Gukjin::Animal) => tr!(style, "국진을 열끗으로", "cup as animal"),
        Move::Gukjin(Gukjin::Junk) => tr!(style, "국진을 쌍피로", "cup as junk"),
        Move::Go => tr!(style, "고", "go"),
        Move::Stop => tr!(style, "스톱", "stop"),
        Move::Join => tr!(style, "친다", "join"),
        Move::Drop => tr!(style, "죽는다", "drop"),
        Move::Collect => tr!(style, "받기", "collect"),
        Move::Push => tr!(style, "밀기", "push"),
    }
}
