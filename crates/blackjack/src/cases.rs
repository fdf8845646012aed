//! Where unit tests get their cases: from `tests/cases`, or from a fixed seed.

use std::collections::BTreeMap;

use cards::french::Wanted;
use clap::{Args, Command, FromArgMatches};
use proptest::test_runner::{Config, RngSeed};

use crate::{
    commands::table::TableFlags,
    rules::{Rules, Value},
};

/// So many cases of a property test, the same on every run. `PROPTEST_CASES` overrides the number.
pub fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::with_cases(cases) }
}

/// The rows of a table with tabs between its cells, by the names in its first line.
pub fn table(text: &str) -> impl Iterator<Item = BTreeMap<&str, &str>> {
    let (header, rows) = text.split_once('\n').expect("a header");
    rows.lines().map(move |row| header.split('\t').zip(row.split('\t')).collect())
}

pub fn cards(text: &str) -> Vec<Value> {
    cards::parse_list::<Wanted>(text).unwrap().iter().map(|card| card.rank.into()).collect()
}

/// The rules that these flags of the command line set.
pub fn rules(flags: &str) -> Rules {
    let command = TableFlags::augment_args(Command::new("case").no_binary_name(true));
    let matches = command.get_matches_from(flags.split_whitespace());
    TableFlags::from_arg_matches(&matches).unwrap().rules()
}
