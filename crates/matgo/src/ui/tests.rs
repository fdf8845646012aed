//! What the rules and the warnings say.

use parlor::{Lang, Manual, Seat, Style, Text, content, text::width};

use super::{captures, names::COLUMNS};
use crate::rules::{
    Matgo,
    tests::{any_table, position},
};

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
            let rules = Matgo::rules(options, style);
            assert!(rules.lines().count() < 24, "{rules}");
            assert!(rules.lines().all(|line| width(line) <= COLUMNS));
        }
    }
}

#[test]
fn every_term_of_the_glossary_is_in_the_rules() {
    #[derive(serde::Deserialize)]
    struct Term {
        name: Text,
        #[serde(default)]
        also: Vec<String>,
    }
    for style in [Style::KOREAN, Style::ENGLISH] {
        let rules = Matgo::rules(None, style).to_lowercase();
        for Term { name, also } in content(Matgo::GLOSSARY) {
            let name = name.get(style);
            assert!(rules.contains(name) || also.iter().any(|it| rules.contains(it)), "{name}");
        }
    }
}

#[test]
fn threats_and_sets_one_card_short_are_pointed_out() {
    let warnings = |mine, theirs| {
        let (table, style) = (position("", "", mine, theirs).table, Style::KOREAN);
        let sets = captures::Set::all(&table, Seat(0)).into_iter().map(|set| set.progress(style));
        String::from_iter(sets.chain(captures::warnings(&table, Seat(0), style)))
    };
    assert_eq!(warnings("1띠 2띠", ""), "홍단 2/3 (3월 남음)");
    assert_eq!(warnings("1띠 2띠", "3띠"), "");
    assert_eq!(warnings("2열 6띠 9띠 10띠", ""), "청단=3점고도리 1/3");
    assert_eq!(warnings("1피", "B2 B3 11쌍 12쌍"), "피박 위험");
    assert_eq!(warnings("1피", "1광 3광"), "광박 위험");
}
