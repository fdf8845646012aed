//! What the review, the coach and the quiz need of this game.

mod hint;
mod reasons;

use parlor::{
    Action, Game, Price, Rng, Seat, Style, Thresholds,
    text::{flow, grouped},
    tr,
};
pub use reasons::why;

use super::{appraisal, names};
use crate::{
    ai::{
        pricing::{Assessment, Priced, deal_value},
        reasons::{is_same, runner_up},
    },
    rules::{Event, Move, Options, Seotda, Street, View},
};

/// The losses at which the bad grades begin, as shares of the pot.
const GRADES: Thresholds = Thresholds { doubtful: 0.04, mistake: 0.12, blunder: 0.35 };
/// A position has this many lines of this many columns.
const POSITION: (usize, usize) = (4, 76);

struct Analyst;

impl parlor::Analyst<Seotda> for Analyst {
    fn price(&self, view: &View, rng: &mut Rng) -> Vec<Price<Move>> {
        let price = |Priced { mv, value, error, .. }| Price { mv, value, error, win: None };
        Assessment::advised_first(view, rng).prices.into_iter().map(price).collect()
    }

    fn why(&self, view: &View, prices: &[Price<Move>], other: Move, style: Style) -> String {
        let (assessment, advised) = (Assessment::of(view), prices[0].mv);
        let other = runner_up(view, &assessment, advised)
            .filter(|_| is_same(view, other, advised))
            .unwrap_or(other);
        why(view, &assessment, advised, other, style)
    }

    fn name(&self, mv: Move, view: &View, style: Style) -> String {
        let cost = if let Move::Bet(bet) = mv { view.cost(bet) } else { 0 };
        names::priced(names::a_move(mv, style), cost)
    }

    fn position(&self, view: &View, _: &[Event], names: &[String], style: Style) -> Vec<String> {
        let public = &view.public;
        let (cards, pot) = (appraisal::described(&view.hand, style), grouped(public.pot()));
        let hand = tr!(style, "내 패 {cards}", "You hold {cards}");
        let own = [hand, tr!(style, "판돈 {pot}", "pot {pot}")];
        let seat = |seat: Seat| {
            let face_up = public.shown[seat].map(|card| format!(" [{}]", names::card(card, style)));
            let bets = |street: Street| {
                let made = public.bets().filter(|(_, it)| it.seat == seat && it.street == street);
                let priced = made.map(|(before, it)| {
                    names::priced(names::bet(it.bet, style), before.cost(seat, it.bet).unwrap_or(0))
                });
                Some(names::list(priced)).filter(|bets| !bets.is_empty())
            };
            let bets = Vec::from_iter([Street::First, Street::Second].into_iter().filter_map(bets));
            let is_worth_naming = face_up.is_some() || public.live().count() > 2;
            let name = names[seat.index()].clone() + &face_up.unwrap_or_default();
            match bets.is_empty() {
                true => (seat != view.seat && is_worth_naming).then_some(name),
                false => Some(format!("{name}: {}", bets.join(" / "))),
            }
        };
        let seats = Vec::from_iter(public.live().round_from(public.leader()).filter_map(seat));
        let mut lines = flow(["", ""], &own, ", ", POSITION.1);
        lines.extend(flow(["", ""], &seats, "; ", POSITION.1));
        lines.truncate(POSITION.0);
        lines
    }

    fn unit(&self, _: &Options, style: Style) -> &'static str {
        style.pick("칩", "chips")
    }

    fn thresholds(&self, view: &View) -> Thresholds {
        let Thresholds { doubtful, mistake, blunder } = GRADES;
        let pot = view.public.pot() as f64;
        Thresholds { doubtful: doubtful * pot, mistake: mistake * pot, blunder: blunder * pot }
    }

    /// Prices count a redeal as half the pot, so each deal of the round adds its own value.
    fn expectation(&self, start: &Seotda, actions: &[Action<Seotda>], seat: Seat) -> Option<f64> {
        let (mut game, mut sum) = (start.clone(), 0.0);
        for action in actions {
            match action {
                Action::Move(_, mv) => game.apply(*mv, &mut ()).ok()?,
                Action::Chance(deck) => {
                    game.resolve(deck, &mut ()).ok()?;
                    sum += deal_value(&game.public(), seat);
                }
            }
        }
        Some(sum)
    }
}
