//! The table across machines, in memory.

use parlor::testing::together::*;

use crate::rules::{Matgo, Options, Players, Preset};

fn three() -> Options {
    Options { players: Players::Three, lot: true, ..Options::default() }
}

#[test]
fn the_largest_table_and_a_push_are_played_across_machines() {
    let online = Options { rules: Preset::Online, lot: true, ..Options::for_seats(6) };
    let six = Options { missions: true, cap: Some(50), ..online };
    let seats = "human,guest,easy,guest,normal,guest";
    play_through_mishaps::<Matgo>(&six, seats, 1);
    check_table_secrecy::<Matgo>(&six, seats, 1);
    play_through_mishaps::<Matgo>(&Options { push: true, ..Options::default() }, "human,guest", 1);
}

#[test]
fn nothing_is_lost_on_a_bad_network() {
    for seed in 0..2 {
        play_through_mishaps::<Matgo>(&three(), "human,guest,guest", seed);
    }
}

#[test]
fn a_cheating_host_is_caught() {
    check_cheating_hosts::<Matgo>(&Options::default(), 1);
}

#[test]
fn no_message_or_file_gives_a_card_away() {
    check_table_secrecy::<Matgo>(&three(), "human,guest,guest", 1);
}

#[test]
fn a_stored_table_goes_on() {
    check_stored_table::<Matgo>(&Options::default(), "tests/tables/v1");
}
