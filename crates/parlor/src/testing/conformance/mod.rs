//! What all five programs share, checked on one of them. [`conformance!`](crate::conformance)
//! makes a test of each function here.
#![allow(missing_docs, reason = "each check's name says what it shows")]

mod journals;
mod manual;
mod pipes;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod terminals;

pub use journals::*;
pub use manual::*;
pub use pipes::*;
#[cfg(unix)]
pub use screens::*;
#[cfg(unix)]
pub use terminals::*;

use super::subject::{Subject, any_move};

/// Makes a test of each shared check, for a [`Subject`].
#[macro_export]
macro_rules! conformance {
    ($subject:expr) => {
        $crate::conformance!(@tests $subject, all();
            the_end_of_input_and_quit_exit_quietly
            random_bytes_are_refused_without_a_panic
            a_huge_line_is_refused_and_never_held
            a_closed_output_ends_the_game
            words_and_mistakes_cost_no_turn
            a_bad_flag_exits_2_and_is_named
            help_and_rules_come_in_both_languages
            ascii_english_has_no_other_byte
            the_protocol_repeats_its_question
            a_killed_game_resumes_at_its_question
            a_resumed_game_keeps_its_language
            a_torn_journal_resumes
            copies_at_once_lose_no_round
            a_folder_that_cannot_be_written_warns_once
            a_bad_journal_is_refused_by_line_and_left_alone
            a_game_left_in_mid_round_is_pointed_out_once
            practice_is_counted_apart
            a_journal_that_is_lost_in_play_is_written_again
            the_latest_sitting_is_the_one_last_played
            a_copied_journal_counts_once
            speech_has_no_drawing
            flags_are_remembered
            the_manual_shows_what_happens
        );
        $crate::conformance!(@tests $subject, unix;
            the_screens_are_as_pinned
            messages_through_json_give_the_same_screens
            a_full_disk_warns_once
            a_round_is_played_on_a_terminal
            every_ending_restores_the_terminal
            backspace_erases_hangul
            control_keys_erase
            ctrl_z_gives_the_terminal_back
            ctrl_z_with_no_shell_plays_on
            earlier_text_scrolls_up
            an_ignored_signal_stays_ignored
            it_plays_in_a_container
        );
    };
    (@tests $subject:expr, $platform:meta; $($check:ident)*) => {$(
        #[test]
        #[cfg($platform)]
        #[allow(clippy::non_minimal_cfg)]
        fn $check() {
            $crate::testing::conformance::$check(&$subject);
        }
    )*};
}
