//! `host` and `join`. What does not depend on the game is checked here, with the quickest one.

use super::program;

#[cfg(not(feature = "net"))]
#[test]
fn without_the_network_both_say_how_to_build_it() {
    for command in ["host", "join"] {
        program().run(command, "").assert_refused(2, &["cargo run -p br31 --features net"]);
    }
}

#[test]
fn a_guest_seat_needs_a_host() {
    program().run("--seats human,guest", "").assert_refused(2, &["br31 host"]);
}

#[cfg(feature = "net")]
mod online {
    use std::{net::TcpListener, thread};

    use parlor::testing::{Bot, Program, together::processes::*};

    use crate::{BINARY, program};

    /// A host and a guest, at the guest's first question.
    struct Pair {
        programs: [Program; 2],
        host: Bot,
        guest: Bot,
        join: String,
        ask: serde_json::Value,
    }

    fn pair(flags: &str) -> Pair {
        let programs = [program(), program()];
        let mut host = programs[0].bot(&format!("host {LISTEN} {flags}"));
        let join = format!("join {} {LISTEN} --lang en --names Sam", invitation(&mut host));
        let mut guest = programs[1].bot(&join);
        host.next_ask();
        host.answer("3");
        let ask = guest.next_ask().unwrap();
        Pair { programs, host, guest, join, ask }
    }

    fn play_out(programs: &[Program; 2], mut host: Bot, mut guest: Bot) {
        guest.answer("1");
        thread::scope(|scope| {
            scope.spawn(|| host.play_out(some_move));
            guest.play_out(some_move);
        });
        assert_agreed(&[&programs[0], &programs[1]], 1);
    }

    #[test]
    fn whole_sittings_are_played_on_either_path() {
        for path in [Path::Direct, Path::Relayed] {
            check_json_sitting(BINARY, "--seats guest,human,hard,guest", 2, path);
            #[cfg(unix)]
            check_terminal_sitting(BINARY, "--target 9", &["3"], path);
        }
    }

    #[test]
    fn a_long_round_comes_in_many_messages() {
        // A round is two messages, and the guest answers more often than its first credit allows.
        check_json_sitting(BINARY, "--target 1100 --max 2", 1, Path::Direct);
    }

    #[test]
    fn what_cannot_work_is_refused_before_any_packet() {
        let run =
            |words: &str, input: &str| program().run(&format!("{words} --lang en {LISTEN}"), input);
        for (flags, word) in [
            ("--seed 1", "--seed"),
            ("--coach", "--coach"),
            ("--seats human,human,guest", "exactly one human"),
            ("--seats human,easy", "one guest"),
            ("--relay ftp://localhost", "no relay"),
            ("--wait 86401", "86,400"),
        ] {
            run(&format!("host {flags}"), "").assert_refused(2, &[word]);
        }
        let word = invitation(&mut program().bot(&format!("host {LISTEN}")));
        run(&format!("join {}", &word[..90]), "").assert_refused(2, &["damaged"]);
        run("join", &format!("{}\n{}\n", &word[..40], &word[41..])).assert_refused(2, &["damaged"]);
        run("join hello", "").assert_refused(2, &["no invitation"]);
        program().run("host --resume --lang en", "").assert_refused(1, &["no unfinished table"]);
    }

    #[test]
    fn words_work_at_any_time_and_a_move_only_in_turn() {
        let Pair { programs, mut host, mut guest, ask, .. } = pair("");
        host.answer("1\nhint\nsay a \x1b[2Jb");
        assert_eq!(guest.next_event("say")["text"], "a [2Jb");
        host.next_event("say");
        assert_eq!(host.lines_of("error").len(), 2);
        for refused in ["hint", "undo", "kick Sam", &format!("say {}", "가".repeat(101))] {
            guest.answer(refused);
            assert_eq!(guest.next_ask().as_ref(), Some(&ask));
        }
        assert_eq!(guest.lines_of("error").len(), 4);
        play_out(&programs, host, guest);
    }

    #[cfg(unix)]
    #[test]
    fn the_table_is_heard_while_a_bot_thinks() {
        let programs = [program(), program()];
        let flags = r#"--seats human,bot,guest --bot "sleep 90" --bot-timeout 60"#;
        let mut host = programs[0].bot(&format!("host {LISTEN} {flags}"));
        let mut guest = programs[1].bot(&format!("join {} {LISTEN}", invitation(&mut host)));
        host.next_ask();
        host.answer("3");
        guest.next_event("count");
        guest.answer("say still there?");
        assert_eq!(guest.next_event("say")["text"], "still there?");
        // Were the host killed, its bot would sleep on.
        host.answer("quit");
        assert_eq!(host.finish().0, Some(0));
    }

    #[test]
    fn a_killed_guest_comes_back_to_the_very_question() {
        let Pair { programs, host, guest, join, ask } = pair("");
        programs[1].run(&join, "").assert_refused(1, &["in use"]);
        programs[0].run("host --resume --lang en", "").assert_refused(1, &["in use"]);
        program().run(&join, "").assert_refused(1, &["full"]);
        drop(guest);
        let mut guest = programs[1].bot(&format!("join {LISTEN}"));
        assert_eq!(guest.next_ask(), Some(ask));
        play_out(&programs, host, guest);
    }

    #[test]
    fn a_host_that_quits_in_mid_round_can_resume() {
        let Pair { programs, mut host, mut guest, ask, .. } = pair("");
        host.answer("quit");
        assert!(matches!(host.finish(), (Some(0), how) if how.contains("br31 host --resume")));
        assert!(matches!(guest.finish(), (Some(0), how) if how.contains("br31 join")));
        assert!(programs.iter().all(|program| program.journals().is_empty()));
        #[cfg(unix)]
        for file in
            programs.iter().flat_map(|it| std::fs::read_dir(it.home().join("br31/tables")).unwrap())
        {
            use std::os::unix::fs::MetadataExt;
            assert_eq!(file.unwrap().metadata().unwrap().mode() & 0o077, 0);
        }
        let mut host = programs[0].bot("host --resume");
        invitation(&mut host);
        let mut guest = programs[1].bot(&format!("join {LISTEN}"));
        assert_eq!(guest.next_ask(), Some(ask));
        play_out(&programs, host, guest);
        let named = format!("--resume {} --lang en", programs[0].journals()[0].display());
        programs[0].run(&named, "").assert_refused(1, &["host --resume"]);
    }

    #[test]
    fn kick_frees_the_seat_and_withdraws_the_invitation() {
        let Pair { programs, mut host, mut guest, join, .. } = pair("");
        host.answer("kick sam");
        let new = invitation(&mut host);
        assert_eq!(guest.finish().0, Some(1));
        programs[1].run(&join, "").assert_refused(1, &["withdrawn"]);
        assert_eq!(host.next_event("stand_in")["seat"], 1);
        let mut guest = programs[1].bot(&format!("join {new} {LISTEN}"));
        assert_eq!(guest.next_event("seated")["seat"], 1);
    }

    /// Each of these waits for a timeout, so they wait together.
    #[test]
    fn silence_is_noticed() {
        thread::scope(|scope| {
            scope.spawn(a_killed_host_goes_on_at_the_very_question);
            scope.spawn(the_stand_in_plays_for_a_guest_who_is_cut_off);
            scope.spawn(a_closed_table_does_not_answer);
            scope.spawn(a_silent_relay_cannot_be_reached);
        });
    }

    fn a_killed_host_goes_on_at_the_very_question() {
        let Pair { programs, host, mut guest, join, ask } = pair("");
        drop(host);
        assert_eq!(guest.next_event("left")["seat"], 0);
        let mut host = programs[0].bot("host --resume");
        assert!(join.contains(&invitation(&mut host)));
        assert_eq!(guest.next_ask(), Some(ask));
        play_out(&programs, host, guest);
    }

    fn the_stand_in_plays_for_a_guest_who_is_cut_off() {
        let Pair { programs: _programs, mut host, guest, .. } = pair("--wait 1");
        drop(guest);
        assert_eq!(["left", "stand_in"].map(|name| host.next_event(name)["seat"].clone()), [1, 1]);
        host.play_out(some_move);
        assert_eq!(host.lines_of("result").len(), 1);
    }

    fn a_closed_table_does_not_answer() {
        let word = invitation(&mut program().bot(&format!("host {LISTEN}")));
        let join = format!("join {word} {LISTEN} --lang en");
        program().run(&join, "").assert_refused(1, &["does not answer"]);
    }

    fn a_silent_relay_cannot_be_reached() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let flags =
            format!("host {LISTEN} --lang en --relay http://{}", silent.local_addr().unwrap());
        program().run(&flags, "").assert_refused(1, &["relay cannot be reached"]);
    }
}
