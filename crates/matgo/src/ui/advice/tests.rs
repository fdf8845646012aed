//! What the coach says.

use parlor::{Analyst as _, Game, Lang, Price, Style, text::width};

use super::{Analyst, hint::advice};
use crate::{
    ai::{pricing::price, search::analyse},
    rules::{
        Move,
        tests::{each_position, position, rng},
    },
    ui::names::COLUMNS,
};

#[test]
fn a_reason_tells_a_move_from_another() {
    let view = position(
        "3피 8피 8광 5열 5띠 6피 10열",
        "3띠 8열 6열 7띠",
        "1띠 2띠 5피 5피",
        "2열 4열 6띠 6피",
    );
    let why = |best: &str, other: &str| {
        let price =
            |mv: &str, value| Price { mv: mv.parse().unwrap(), value, error: 0.0, win: Some(0.5) };
        let prices = [price(best, 9.0), price(other, 0.0)];
        Analyst.why(&view, &prices, prices[1].mv, Style::ENGLISH)
    };
    assert_eq!(
        why("play 3피", "play 6피"),
        "Mar junk completes hongdan. Jun junk can wait: nobody else can take it."
    );
    assert!(why("play 8피", "play 3피").starts_with("Aug junk blocks their godori"));
    assert_eq!(why("play 8광", "play 8피"), "Aug bright is banked while it still has a match.");
    assert!(
        why("play 5열", "play 10열").starts_with("May animal is a discard that nobody can take.")
    );
}

#[test]
fn advice_is_in_order_fits_the_screen_and_agrees_with_its_figures() {
    let ascii = Style { lang: Lang::En, ascii: true, color: false };
    let names = ["Player 1", "Computer 2", "Computer 3"].map(String::from);
    each_position([1, 2, 11], |game, seat, story| {
        let view = game.view(seat);
        if view.legal().is_empty() {
            return;
        }
        let estimates = analyse(&view, &mut rng(0));
        let prices = Vec::from_iter(estimates.iter().map(|estimate| price(&view, estimate)));
        assert!(
            prices.len() == view.legal().len() && prices.is_sorted_by(|a, b| a.value >= b.value)
        );
        let best = estimates[0].expected;
        for other in estimates.iter().map(|estimate| estimate.expected) {
            assert!(other.points <= best.points || other.win <= best.win || other.loss > best.loss);
        }
        assert!(prices[0].mv != Move::Go || best.points >= view.table.stop_pays().unwrap() as f32);
        for style in [Style::KOREAN, ascii] {
            let hint = format!("Hint: {}", advice(&view, &estimates, style).reason);
            assert!(
                hint.lines().count() <= 5 && hint.lines().all(|line| width(line) <= COLUMNS),
                "\n{hint}"
            );
            let position = Analyst.position(&view, story, &names, style);
            assert!(
                position.len() <= 4 && position.iter().all(|line| width(line) <= 76),
                "{position:?}"
            );
            assert!(style != ascii || (hint + &position.concat()).is_ascii());
        }
    });
}
