//! The calculator against published figures. `tests/cases/README.md` says where they are from.

use ::cards::Deck;
use parlor::{Purpose, Seed};

use super::*;
use crate::{
    cases::{cards, rules, table},
    rules::{Action, Holding, Pool, Rules},
};

#[track_caller]
fn assert_near(actual: f64, expected: &str, tolerance: f64, case: &impl std::fmt::Debug) {
    let expected: f64 = expected.parse().unwrap();
    assert!((actual - expected).abs() <= tolerance, "{actual}, not {expected}: {case:?}");
}

/// The figures are rounded to six places.
const ROUNDING: f64 = 0.6e-6;

#[test]
fn the_dealers_final_totals() {
    for case in table(include_str!("../../../tests/cases/dealer.tsv")) {
        let (rules, up) = (rules(case["flags"]), cards(case["up"])[0]);
        let shoe = Pool::of_decks(rules.decks).without(up);
        let dealer = Dealer::new(&Rules { peek: false, ..rules }, up);
        let hands = [16, 17, 18, 19, 20, 21].map(|points| (points, Stock::new(shoe)));
        let payoffs = dealer.payoffs(&hands);
        // A hand gets 2 back against all that is below it, and 1 against its own total.
        let (bust, natural) = (payoffs[0] / 2.0, shoe.natural_chance(up));
        let finals = payoffs[1..].iter().scan(bust, |below, payoff| {
            let chance = payoff - 2.0 * *below;
            *below += chance;
            Some(chance)
        });
        let names = ["p17", "p18", "p19", "p20", "p21", "bust", "natural"];
        for (chance, name) in finals.chain([bust, natural]).zip(names) {
            assert_near(chance, case[name], ROUNDING, &case);
        }
    }
}

#[test]
fn the_value_of_each_move() {
    for case in table(include_str!("../../../tests/cases/hands.tsv")) {
        let (rules, hand, up) = (rules(case["flags"]), cards(case["hand"]), cards(case["up"])[0]);
        let gone = Pool::from_iter([cards(case["seen"]), hand.clone(), vec![up]].concat());
        let stock = Stock::new(Pool::of_decks(rules.decks) - gone);
        let values = Position::unsplit(&rules, Holding::of(&hand, false), up, stock).values();
        assert!(values.is_exact && !values.runs_out, "{case:?}");
        for action in [Action::Stay, Action::Hit, Action::Double, Action::Split] {
            match values.get(action) {
                Some(&value) => assert_near(value, case[action.name()], ROUNDING, &case),
                None => assert_eq!(case[action.name()], "", "{case:?}"),
            }
        }
    }
}

#[test]
fn the_house_edge() {
    for case in table(include_str!("../../../tests/cases/edges.tsv")) {
        let rules = rules(case["flags"]);
        let shoe = Pool::of_decks(rules.decks) - Pool::from_iter(cards(case["seen"]));
        let edge = house_edge(&rules, shoe).unwrap();
        assert!(edge.is_exact);
        assert_near(100.0 * edge.share, case["edge_percent"], ROUNDING, &case);
    }
}

#[test]
fn a_shoe_that_could_run_out_has_no_edge() {
    let edge = |left: &str| house_edge(&rules(""), Pool::from_iter(cards(left)));
    for left in ["", "T", "T T T", "2 2 3 3 4 4 A", "T T T T T"] {
        assert_eq!(edge(left), None, "{left}");
    }
    assert_eq!(edge(&"T ".repeat(12)), Some(Edge { share: 0.0, is_exact: true }));
    // Four hands and the dealer would take ten of these.
    assert_eq!(edge(&"T ".repeat(9)), Some(Edge { share: 0.0, is_exact: false }));
}

#[test]
fn a_rough_expectation_is_within_a_fiftieth_of_a_percent() {
    let mut rng = Seed(1).rng(Purpose::Chance, 0, 0);
    for (flags, left) in
        [("", 200), ("--h17 --surrender", 80), ("--decks 1 --no-peek", 40), ("--decks 1", 26)]
    {
        let rules = rules(flags);
        let cards = Deck::shuffled(rules.cards(), &mut rng);
        let [shoe, discards] =
            [&cards[..left], &cards[left..]].map(|part| part.iter().copied().collect());
        let [exact, rough] = [Precision::Exact, Precision::Rough]
            .map(|precision| expectation(&rules, Stock { shoe, discards }, true, precision));
        assert!(exact != rough && (exact - rough).abs() < 2e-4, "{flags}: {rough}, not {exact}");
    }
}
