//! What the coach says.

use parlor::{Analyst as _, Lang, Price, Style, text::width};

use super::{Analyst, hint::advice};
use crate::{
    ai::pricing::{STAGE_TURNS, analyse},
    rules::{
        Mission, Move, View,
        tests::{any_family_table, each_decision, position, rng, set},
    },
    ui::names::COLUMNS,
};

/// The reasons that a review gives for one move over another, without their figures.
fn why(view: &View, best: &str, other: &str) -> String {
    let price =
        |mv: &str, value| Price { mv: mv.parse().unwrap(), value, error: 0.0, win: Some(0.5) };
    let prices = [price(best, 9.0), price(other, 0.0)];
    let why = Analyst.why(view, &prices, prices[1].mv, Style::ENGLISH);
    let (reasons, figures) = why.split_once("Played out").unwrap();
    assert!(figures.contains("averages +9.0 and wins 50%"), "{why}");
    reasons.trim().to_owned()
}

fn middle_game() -> View {
    let hand = "3피 8피 8광 5열 5띠 6피 10열";
    position(hand, "3띠 8열 6열 7띠", "1띠 2띠 5피 5피", "2열 4열 6띠 6피")
}

#[test]
fn a_reason_tells_a_move_from_another() {
    let view = middle_game();
    let can_wait = "Mar junk completes hongdan. Jun junk can wait, as nobody else can take it.";
    assert_eq!(why(&view, "play 3피", "play 6피"), can_wait);
    let blocks = "Aug junk blocks their godori, one card short. \
                  Mar junk completes hongdan, but leaves Aug bird on the floor.";
    assert_eq!(why(&view, "play 8피", "play 3피"), blocks);
    assert!(why(&view, "play 8광", "play 8피").contains("is banked while it has a match"));
    assert!(why(&view, "play 5열", "play 10열").contains("may give them a cheongdan card"));
}

#[test]
fn a_reason_knows_the_table() {
    let mut view = middle_game();
    view.table.mission = Mission::of_cards(&Vec::from_iter(set("6열 1광 9띠")));
    assert!(why(&view, "play 6피", "play 5열").starts_with("Jun junk takes a mission card"));
    view.table.rules.cap = Some(7);
    assert!(!why(&view, "play 6피", "play 5열").contains("mission"));

    let mut view = position("1피 2피 5피", "1피 7띠", "", "");
    view.table.sides[view.seat].ppeoks = 2;
    assert!(why(&view, "play 1피", "play 2피").starts_with("Jan junk may win by a third ppeok."));
}

#[test]
fn advice_is_in_order_fits_the_screen_and_agrees_with_its_figures() {
    let ascii = Style { lang: Lang::En, ascii: true, color: false };
    let names = Vec::from_iter((1..=6).map(|seat| format!("Computer {seat}")));
    each_decision(any_family_table, [5, 2, 14], |game, _, view| {
        // Rough figures must be told as well as fine ones.
        let moves = analyse(view, STAGE_TURNS / 20, &mut rng(0));
        let prices = Vec::from_iter(moves.iter().map(|valuation| valuation.price));
        assert_eq!(prices.len(), view.legal().len());
        assert!(prices.is_sorted_by(|a, b| a.value >= b.value));
        for other in moves.iter().map(|valuation| valuation.expected) {
            let best = moves[0].expected;
            assert!(other.points <= best.points || other.win <= best.win + 1e-3);
        }
        if let Some(stop) = moves.iter().find(|it| it.price.mv == Move::Stop) {
            let paid = game.laid_open().table.stop_pays().unwrap() as f32;
            assert!(view.table.rules.side_payments || (stop.expected.points - paid).abs() < 0.01);
        }
        for style in [Style::KOREAN, ascii] {
            let hint = format!("Hint: {}", advice(view, &moves, style).reason);
            let fits = hint.lines().count() <= 5 && hint.lines().all(|line| width(line) <= COLUMNS);
            assert!(fits, "\n{hint}");
            let position = Analyst.position(view, &[], &names, style);
            let fits = position.len() <= 4 && position.iter().all(|line| width(line) <= 76);
            assert!(fits, "{position:?}");
            assert!(style != ascii || (hint + &position.concat()).is_ascii());
        }
    });
}
