//! What the review, the coach and the quiz are told about blackjack. Every value is exact.

use parlor::{Action as Step, Game, Price, Rng, Seat, Style, Thresholds, text::grouped, tr};

use super::reasons;
use crate::{
    ai::pricing::{Advice, round_expectation},
    rules::{Asking, Blackjack, Event, Move, Options, View},
    ui::names,
};

/// The shares of the bet at which a loss is doubtful, a mistake and a blunder.
const THRESHOLDS: [f64; 3] = [0.01, 0.04, 0.15];

pub struct Analyst;

/// The plain game counts in bets.
fn stake(view: &View) -> f64 {
    view.bet.unwrap_or(1) as f64
}

impl parlor::Analyst<Blackjack> for Analyst {
    fn price(&self, view: &View, _: &mut Rng) -> Vec<Price<Move>> {
        if view.asking == Some(Asking::Bet) {
            return Vec::new();
        }
        let price =
            |(mv, ev): (Move, f64)| Price { mv, value: stake(view) * ev, error: 0.0, win: None };
        Advice::new(view).ranked().into_iter().map(price).collect()
    }

    fn why(&self, view: &View, prices: &[Price<Move>], other: Move, style: Style) -> String {
        match (prices[0].mv, other, Advice::new(view)) {
            (Move::Play(best), Move::Play(other), Advice::Play(hand, values)) => {
                reasons::play(&values, hand, [best, other], style)
            }
            (best, ..) => reasons::insurance(&view.unseen, best == Move::Insure, style),
        }
    }

    fn name(&self, mv: Move, view: &View, style: Style) -> String {
        match mv {
            Move::Insure if view.is_even_money() => tr!(style, "이븐 머니", "Even money"),
            _ => names::answer(mv, style),
        }
    }

    fn position(&self, view: &View, _: &[Event], _: &[String], style: Style) -> Vec<String> {
        let Some(deal) = &view.deal else { return Vec::new() };
        // Ranks alone say all that matters, and read aloud as they are.
        let cards = Vec::from_iter(deal.hand.iter().map(|card| card.rank.to_string())).join(", ");
        let up = deal.up.rank;
        let total = names::total(deal.hand.total(), style);
        let mut line =
            tr!(style, "{cards} ({total}) 대 딜러 {up}", "{cards} ({total}) against {up}");
        if deal.hands.len() > 1 {
            line += &tr!(style, ", 스플릿한 핸드 {}", ", split hand {}", deal.index + 1);
        }
        line.extend(view.bet.map(|bet| tr!(style, ", 베팅 {}", ", bet {}", grouped(bet))));
        vec![line]
    }

    fn unit(&self, options: &Options, style: Style) -> &'static str {
        if options.casino.is_some() {
            style.pick("칩", "chips")
        } else {
            style.pick("베팅", "bets")
        }
    }

    fn thresholds(&self, view: &View) -> Thresholds {
        let [doubtful, mistake, blunder] = THRESHOLDS.map(|share| share * stake(view));
        Thresholds { doubtful, mistake, blunder }
    }

    fn expectation(
        &self,
        start: &Blackjack,
        actions: &[Step<Blackjack>],
        seat: Seat,
    ) -> Option<f64> {
        let typed = actions.iter().find_map(|action| match action {
            Step::Move(_, Move::Bet(bet)) => Some(*bet),
            _ => None,
        });
        let fixed = start.public().casino.map_or(Some(1), |casino| casino.bet);
        Some(round_expectation(&start.view(seat).before_next_bet(), typed.or(fixed)?))
    }
}
