//! What the rules, the warnings and the coach say.

use parlor::{Game, Lang, Seat, Style, text::width};

use super::{captures, coach, glossary, guide, names::COLUMNS, reasons::reason};
use crate::rules::tests::{any_table, each_position, position, rng, with_twins_swapped};

const STYLES: [Style; 4] = [
    Style::KOREAN,
    Style::ENGLISH,
    Style { lang: Lang::Ko, ascii: true, color: true },
    Style { lang: Lang::En, ascii: true, color: false },
];

#[test]
fn the_rules_fit_a_screen() {
    for style in STYLES {
        for options in [None, Some(&any_table(1)), Some(&any_table(3))] {
            let rules = guide::rules(options, style);
            assert!(rules.lines().count() < 24, "{rules}");
            assert!(rules.lines().all(|line| width(line) <= COLUMNS));
        }
    }
}

#[test]
fn every_term_of_the_glossary_is_in_the_rules() {
    for style in [Style::KOREAN, Style::ENGLISH] {
        let rules = guide::rules(None, style).to_lowercase();
        for term in glossary::terms(style) {
            assert!(term.names.iter().any(|name| rules.contains(name)), "{:?}", term.names);
        }
    }
}

#[test]
fn threats_and_sets_one_card_short_are_pointed_out() {
    let warnings = |mine, theirs| {
        captures::warnings(&position("", "", mine, theirs).table, Seat(0), Style::KOREAN).concat()
    };
    assert_eq!(warnings("1띠 2띠", ""), "홍단 한 장 남음(3월)");
    assert_eq!(warnings("1띠 2띠", "3띠"), "");
    assert_eq!(warnings("1피", "B2 B3 11쌍 12쌍"), "피박 위험");
    assert_eq!(warnings("1피", "1광 3광"), "광박 위험");
}

#[test]
fn the_coach_speaks_a_players_terms() {
    let view = position(
        "3피 8피 5열 5띠 6피 7피 10열",
        "3띠 8열 6열 7띠",
        "1띠 2띠 5피 5피",
        "2열 4열 6띠 6피",
    );
    for (mv, why) in [
        ("play 3피", "takes the third hongdan"),
        ("play 8피", "blocks their godori"),
        ("play 5열", "its month's other two are gone: safe"),
        ("play 6피", "takes Jun animal, Jun junk (yours any time)"),
        ("play 7피", "builds toward chodan"),
        ("play 10열", "nothing urgent is in its month"),
    ] {
        assert_eq!(reason(&view, mv.parse().unwrap(), Style::ENGLISH), why);
    }
}

#[test]
fn the_coach_promises_no_steal_from_a_seat_without_junk_and_warns_of_what_a_discard_risks() {
    let why = |mv: &str, theirs| {
        let view = position("5피 3피 9피", "5열 5띠 5피", "6띠 10띠", theirs);
        reason(&view, mv.parse().unwrap(), Style::ENGLISH)
    };
    assert!(
        why("play 5피", "1피").contains("steals") && !why("play 5피", "1광").contains("steals")
    );
    assert_eq!(why("play 3피", "1띠 2띠"), "risks Mar ribbon, which they need");
    assert_eq!(why("play 3피", ""), "may give them Mar bright");
    assert_eq!(why("play 9피", ""), "risks Sep ribbon, which you need");
}

#[test]
fn a_hint_fits_the_screen() {
    let mut styles = STYLES.into_iter().cycle();
    each_position(1..2, |game, seat, _| {
        if game.outcome().is_none() {
            let hint = coach::hint(&game.view(seat), styles.next().unwrap(), &mut rng(0)).reason;
            let labelled = format!("Hint: {hint}");
            assert!(labelled.lines().all(|line| width(line) <= COLUMNS), "\n{hint}");
        }
    });
}

#[test]
fn no_reason_depends_on_which_twin_is_which() {
    each_position(0..60, |game, seat, _| {
        let view = game.view(seat);
        for mv in view.legal() {
            let [one, other] =
                [view, with_twins_swapped(&view)].map(|view| reason(&view, mv, Style::ENGLISH));
            assert_eq!(one, other);
        }
    });
}
