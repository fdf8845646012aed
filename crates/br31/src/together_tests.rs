//! The table across machines, in memory.

use parlor::testing::together::*;

use crate::rules::{Br31, Options};

#[test]
fn people_come_and_go() {
    check_seating::<Br31>(&Options::default());
}

#[test]
fn cheats_are_caught_and_pests_harm_nobody() {
    check_cheating_hosts::<Br31>(&Options::default(), 1);
    check_hostile_guests::<Br31>(&Options::default());
}

#[test]
fn a_stored_table_goes_on() {
    check_stored_table::<Br31>(&Options::default(), "tests/tables/v1");
}

#[test]
fn nothing_is_lost_on_a_bad_network() {
    for seed in 0..std::env::var("PARLOR_FUZZ").map_or(24, |count| count.parse().unwrap()) {
        let seats = if seed % 4 < 2 { "human,guest" } else { "guest,easy,human,guest" };
        play_through_mishaps::<Br31>(&Options::default(), seats, seed);
    }
}
