//! The table across machines, in memory.

use parlor::testing::together::*;

use crate::rules::{Options, Seotda, Variant};

/// With chips enough for any three rounds.
fn options(seats: usize, variant: Variant) -> Options {
    Options::new(&vec![1_000_000_000; seats], 1, variant)
}

#[test]
fn nothing_is_lost_on_a_bad_network() {
    for seed in 0..6 {
        play_through_mishaps::<Seotda>(&options(3, Variant::ThreeCards), "human,guest,guest", seed);
    }
}

#[test]
fn the_fullest_table_loses_nothing_and_hides_its_cards() {
    let options = Options { ttaeng: true, ..options(5, Variant::ThreeCards) };
    play_through_mishaps::<Seotda>(&options, "human,guest,normal,guest,guest", 1);
    check_table_secrecy::<Seotda>(&options, "human,guest,guest,guest,guest", 1);
}

#[test]
fn a_cheating_host_is_caught() {
    check_cheating_hosts::<Seotda>(&options(2, Variant::TwoCards), 1);
}

#[test]
fn no_message_or_file_gives_a_card_or_a_pick_away() {
    for seed in 0..3 {
        check_table_secrecy::<Seotda>(&options(3, Variant::ThreeCards), "human,guest,guest", seed);
    }
}

#[test]
fn a_stored_table_goes_on() {
    check_stored_table::<Seotda>(&options(2, Variant::ThreeCards), "tests/tables/v1");
}
