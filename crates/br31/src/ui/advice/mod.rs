//! Hints, and the worth of each count for the review and the coach.

pub mod reasons;

use parlor::{
    Action, Advice, Game, Hint, Level, Opponents, Price, Rng, Seat, Step, Style, Thresholds, tr,
};

use crate::{
    ai::{duel, pricing},
    rules::{Br31, Event, Move, Options, View},
};

impl Advice for Br31 {
    const ANALYST: Option<&dyn parlor::Analyst<Self>> = Some(&Analyst);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        let best = Self::choose(Level::Hard, view, rng);
        Hint::new(best, reasons::reason(view, best, style))
    }
}

struct Analyst;

impl parlor::Analyst<Br31> for Analyst {
    fn price(&self, view: &View, rng: &mut Rng) -> Vec<Price<Move>> {
        let best = Br31::choose(Level::Hard, view, rng);
        let price = |(mv, value)| Price { mv, value, error: 0.0, win: Some(value) };
        let mut prices = Vec::from_iter(pricing::chances(view).into_iter().map(price));
        prices.sort_by(|a, b| b.value.total_cmp(&a.value));
        prices.sort_by_key(|price| price.mv != best);
        prices
    }

    fn why(&self, view: &View, prices: &[Price<Move>], other: Move, style: Style) -> String {
        let best = prices[0];
        let is_equal = prices.iter().any(|price| price.mv == other && price.value == best.value);
        let contrast = match other {
            Move::Say(count) if !is_equal => reasons::refutation(view, count, style),
            _ => String::new(),
        };
        reasons::why(view, best.mv, style) + &contrast
    }

    fn name(&self, mv: Move, _: &View, style: Style) -> String {
        match mv {
            Move::GoFirst => tr!(style, "선공", "going first"),
            Move::GoSecond => tr!(style, "후공", "going second"),
            Move::Say(count) => tr!(style, "{count}개", "{count}"),
        }
    }

    fn position(&self, view: &View, _: &[Event], _: &[String], style: Style) -> Vec<String> {
        let (total, target) = (view.total, view.variant.target);
        let note = |count| tr!(style, " ({count}개는 금지)", " ({count} was barred)");
        let barred = view.barred().map(note).unwrap_or_default();
        vec![match total {
            0 => tr!(style, "아직 아무 숫자도 부르지 않았습니다.", "No number had been said."),
            _ => tr!(
                style,
                "{target} 중 {total}까지 불렀습니다{barred}.",
                "The count stood at {total} of {target}{barred}."
            ),
        }]
    }

    fn unit(&self, _: &Options, style: Style) -> &'static str {
        style.pick("판", "games")
    }

    fn thresholds(&self, _: &View) -> Thresholds {
        Thresholds { doubtful: 0.05, mistake: 0.2, blunder: 0.5 }
    }

    fn expectation(&self, start: &Br31, _: &[Action<Br31>], seat: Seat) -> Option<f64> {
        let view = start.view(seat);
        let leader_wins = view.choosing_order || !duel::is_lost(&view);
        Some(f64::from(leader_wins == (start.step() == Step::Turn(seat))))
    }
}

#[cfg(test)]
mod tests {
    use parlor::{Analyst as _, Purpose, Seed};
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Count, Variant};

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(2000))]

        #[test]
        fn the_advised_count_is_never_beaten_and_a_refutation_wins(
            left in 1..25_u32, max in 2..6_u8, last in 1..3_u8, no_repeat: bool, seats in 2..5_usize,
        ) {
            let variant = Variant { target: 31, max: Count(max), no_repeat };
            let view = View { total: 31 - left, last: Some(Count(last)), ..View::opening(variant, seats) };
            let prices = Analyst.price(&view, &mut Seed(1).rng(Purpose::Decision, 0, 0));
            for price in &prices {
                prop_assert!(price.value <= prices[0].value);
                let why = Analyst.why(&view, &prices, price.mv, Style::ENGLISH);
                if let (Move::Say(count), Some((_, end))) = (price.mv, why.split_once("your opponent gets to ")) {
                    let end: u32 = end.split(' ').next().unwrap().parse().unwrap();
                    let reply = Count((end - view.after(count).total) as u8);
                    prop_assert!(view.after(count).counts().any(|allowed| allowed == reply));
                    prop_assert!(duel::is_lost(&view.after(count).after(reply)));
                }
            }
        }
    }
}
