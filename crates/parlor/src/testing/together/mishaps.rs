//! Honest people on a bad network, whose programs are killed and who come and go.

use std::{env, fs, path::Path, time::Duration};

use rand::RngExt;

use super::simulation::{HOST, Machine, Simulation, files_in};
use crate::play::{Attendance, News, Playable, Request, Update};

const LONG_WAIT: u64 = 3600;

/// Plays three rounds while frames are dropped, doubled and delayed, and programs are killed.
/// No table stalls, no honest host is accused, and all journals agree. With an even `seed` the
/// table waits for everyone, and no move is lost or made twice. With an odd one it hardly waits.
pub fn play_through_mishaps<G: Playable>(options: &G::Options, seats: &str, seed: u64) {
    let wait = if seed.is_multiple_of(2) { LONG_WAIT } else { seed % 3 * 4 };
    let mut table = Simulation::<G>::filled(options, seats, 3, wait, seed);
    table.mishap_chance = 0.02;
    let everyone = 0..table.machines.len();
    while table.machines[HOST].ending.is_none() {
        let seconds = table.rng.random_range(1..12);
        table.run_for(seconds);
        for machine in everyone.clone() {
            match table.machines[machine].ending.clone() {
                Some(Ok(())) => continue,
                Some(Err(_)) => table.machines[machine].assert_failed("does not answer"),
                None => {}
            }
            // A program that is killed as it ends would have no table to go back to.
            let is_ending = table.host.as_ref().is_none_or(|host| host.replica.is_played_out());
            match table.is_running(machine) {
                true if !is_ending && table.rng.random_bool(0.2) => table.kill(machine),
                false if table.rng.random_bool(0.7) => table.start(machine),
                _ => {}
            }
        }
    }
    table.run_for(30);
    let has_all = |machine: &usize| table.machines[*machine].ending == Some(Ok(()));
    let journal =
        table.agreed_journal(everyone.filter(|machine| wait == LONG_WAIT || has_all(machine)));
    assert!(journal.last().is_some_and(|line| line.get("result").is_some()));
    for machine in table.machines.iter().filter(|_| wait == LONG_WAIT) {
        let seat = machine.seat().expect("a seat").0;
        let own =
            journal.iter().filter(|line| line["move"][0] == seat).map(|line| &line["move"][1]);
        assert_eq!(Vec::from_iter(own), Vec::from_iter(&machine.answers), "seat {seat}");
        assert_eq!(machine.news(|news| matches!(news, News::Void(_) | News::StoodIn)), 0);
    }
}

/// Checks each way of coming and going at a table of three.
pub fn check_seating<G: Playable>(options: &G::Options) {
    let open = |wait| Simulation::<G>::new(options, "human,guest,guest", 4, wait, 1);
    a_latecomer_takes_the_stand_ins_seat(open(LONG_WAIT));
    a_kicked_guest_needs_the_new_invitation(open(LONG_WAIT));
    the_newest_connection_has_the_seat(open(LONG_WAIT));
    one_who_quits_does_not_hold_the_turn(open(LONG_WAIT));
    a_round_without_its_bits_is_void_for_all(open(30));
    a_resumed_host_waits_for_one_who_sat_out(open(LONG_WAIT));
    a_stale_copy_accuses_nobody(open(LONG_WAIT));
    one_kicked_while_away_takes_the_new_invitation(open(LONG_WAIT));
    talk_has_a_limit(open(LONG_WAIT));
}

fn verified<G: Playable>(machine: &Machine<G>) -> Vec<u64> {
    let round = |update: &Update<G>| match update {
        Update::News(News::Verified(round)) => Some(*round),
        _ => None,
    };
    machine.told.iter().filter_map(round).collect()
}

/// Seats two guests, and plays until the first of them is asked, and does not answer.
fn until_asked<G: Playable>(table: &mut Simulation<G>) -> [usize; 2] {
    let guests = [table.add_guest(), table.add_guest()];
    table.machines[guests[0]].is_attended = false;
    table.run_until(|it| it.machines[guests[0]].asks() == 1);
    table.machines[guests[0]].is_attended = true;
    guests
}

fn a_latecomer_takes_the_stand_ins_seat<G: Playable>(mut table: Simulation<G>) {
    let early = table.add_guest();
    table.run_for(60);
    assert_eq!(table.machines[HOST].asks() + table.machines[early].asks(), 0, "play has begun");
    table.request(HOST, Request::Start);
    table.run_until(|it| it.machines[early].updates(|it| matches!(it, Update::Round(_))) == 2);
    assert_eq!(verified(&table.machines[early]), [1]);
    let (late, third) = (table.add_guest(), table.add_guest());
    table.finish();
    table.machines[third].assert_failed("full");
    table.agreed_journal([early, late]);
    assert_eq!(verified(&table.machines[late]), [3, 4]);
    assert_eq!([early, late].map(|guest| table.machines[guest].entries("hint")), [0, 2]);
    assert!(table.machines[HOST].journal().iter().any(|line| line["name"][1] == "Sam 2"));
}

fn a_kicked_guest_needs_the_new_invitation<G: Playable>(mut table: Simulation<G>) {
    let [kicked, other] = until_asked(&mut table);
    table.machines[HOST].is_attended = false;
    let seat = table.machines[kicked].seat().expect("a seat");
    table.request(HOST, Request::Kick(seat));
    table.run_for(1);
    table.machines[kicked].assert_failed("freed your seat");
    [kicked, other].into_iter().for_each(|guest| table.start(guest));
    table.run_for(1);
    table.machines[kicked].assert_failed("withdrawn");
    assert!(table.is_running(other), "a seat needs no invitation");
    table.invitation = table.host.as_ref().expect("it runs").invitation();
    let word = table.invitation.to_string();
    assert_eq!(
        table.machines[HOST].news(|it| matches!(it, News::Invitation(it) if *it == word)),
        1
    );
    let (before, newcomer) = (table.machines[HOST].asks(), table.add_guest());
    table.run_for(5);
    assert_eq!(table.machines[newcomer].seat(), Some(seat));
    assert!(before > 0);
    assert_eq!(table.machines[newcomer].updates(|it| matches!(it, Update::Step(..))), 0);
}

fn the_newest_connection_has_the_seat<G: Playable>(mut table: Simulation<G>) {
    let [old, _] = until_asked(&mut table);
    let copy = table.add(Machine::with_tables(table.machines[old].files()));
    table.finish();
    table.machines[old].assert_failed("newer connection");
    assert_eq!(verified(&table.machines[copy]), [1, 2, 3, 4]);
}

fn one_who_quits_does_not_hold_the_turn<G: Playable>(mut table: Simulation<G>) {
    let [quitter, other] = until_asked(&mut table);
    table.request(quitter, Request::Leave(None));
    table.run_until(|it| verified(&it.machines[other]) == [1, 2]);
    assert!(table.now < Duration::from_secs(LONG_WAIT));
    let stranger = table.add_guest();
    table.start(quitter);
    table.finish();
    table.machines[stranger].assert_failed("full");
    table.agreed_journal([quitter, other]);
    let quitter = &table.machines[quitter];
    assert!(quitter.news(|news| matches!(news, News::StoodIn)) > 0);
    assert_eq!(quitter.news(|it| matches!(it, News::Missed(sitting, _) if sitting.round == 2)), 1);
    assert!(quitter.entries("hint") >= 2 && verified(quitter).contains(&4));
}

fn a_round_without_its_bits_is_void_for_all<G: Playable>(mut table: Simulation<G>) {
    let [lost, other] = until_asked(&mut table);
    let voids = |machine: &Machine<G>| machine.news(|it| matches!(it, News::Void(1)));
    table.kill(lost);
    table.run_for(20);
    let Some(Update::News(News::Company(company))) = table.machines[other].told.last() else {
        panic!("no news")
    };
    assert!(company.places.iter().any(|place| place.attendance == Attendance::Away));
    table.kill(other);
    table.start(HOST);
    table.run_for(100);
    assert_eq!(voids(&table.machines[HOST]), 0, "the first guest is awaited without limit");
    table.start(other);
    table.run_for(29);
    assert_eq!(voids(&table.machines[other]), 0);
    table.run_until(|it| verified(&it.machines[other]) == [1]);
    table.start(lost);
    table.finish();
    assert_eq!(Vec::from_iter(table.machines.iter().map(voids)), [1, 1, 1]);
    table.agreed_journal([lost, other]);
}

fn a_resumed_host_waits_for_one_who_sat_out<G: Playable>(mut table: Simulation<G>) {
    table.request(HOST, Request::Start);
    table.run_until(|it| it.machines[HOST].asks() == 1);
    let late = table.add_guest();
    table.run_until(|it| it.host.as_ref().is_some_and(|host| host.transcripts.len() == 1));
    table.start(HOST);
    table.finish();
    assert_eq!(verified(&table.machines[late]), [2, 3, 4]);
}

fn a_stale_copy_accuses_nobody<G: Playable>(mut table: Simulation<G>) {
    let [old, _] = until_asked(&mut table);
    let copy = Machine::with_tables(table.machines[old].files());
    table.start(old);
    table.run_until(|it| it.machines[old].asks() == 3);
    let copy = table.add(copy);
    table.finish();
    assert_eq!(verified(&table.machines[copy]), [1, 2, 3, 4]);
    assert!(table.machines[copy].news(|news| matches!(news, News::StoodIn)) > 0);
    assert_eq!(table.machines[copy].entries("hint"), 1);
}

fn one_kicked_while_away_takes_the_new_invitation<G: Playable>(mut table: Simulation<G>) {
    let [away, _] = until_asked(&mut table);
    table.kill(away);
    let seat = table.machines[away].seat().expect("a seat");
    table.request(HOST, Request::Kick(seat));
    table.run_for(1);
    table.invitation = table.host.as_ref().expect("it runs").invitation();
    table.start(away);
    table.finish();
    assert_eq!(verified(&table.machines[away]).last(), Some(&4));
}

fn talk_has_a_limit<G: Playable>(mut table: Simulation<G>) {
    let guest = table.add_guest();
    for pause in [1, 10] {
        table.run_for(pause);
        for machine in [HOST, guest].repeat(7) {
            table.request(machine, Request::Say("hello".into()));
        }
    }
    table.run_for(1);
    for machine in &table.machines {
        assert_eq!(machine.news(|news| matches!(news, News::Said(..))), 20);
        assert_eq!(machine.news(|news| matches!(news, News::Unsent { .. })), 4);
    }
}

/// Goes on with a table of two that is stored in `folder`, in its second round. Its first is played
/// again from its bits, so this fails if a rule or a shuffle changes: the protocol's version must
/// then change too. With `PARLOR_BLESS` set, a missing sample is made.
pub fn check_stored_table<G: Playable>(options: &G::Options, folder: &str) {
    let mut table = Simulation::<G>::filled(options, "human,guest", 2, LONG_WAIT, 1);
    let (folder, guest) = (Path::new(folder), 1);
    if !folder.exists() && env::var_os("PARLOR_BLESS").is_some() {
        table.run_until(|it| verified(&it.machines[guest]) == [1]);
        let asks = table.machines[guest].asks();
        table.run_until(|it| it.machines[guest].asks() > asks);
        fs::create_dir_all(folder).expect("a folder");
        let files = table.machines.iter().flat_map(Machine::files);
        let tables =
            files.filter(|(name, _)| name.starts_with("host") || name.starts_with("guest"));
        tables.for_each(|(name, text)| fs::write(folder.join(name), text).expect("it writes"));
    }
    for (machine, role) in [(HOST, "host"), (guest, "guest")] {
        let files = files_in(folder).filter(|(name, _)| name.starts_with(role));
        table.replace(machine, Machine::with_tables(files));
    }
    table.finish();
    let is_amiss = |it: &Update<G>| matches!(it, Update::Warning(_) | Update::News(News::Void(_)));
    assert!(table.machines.iter().all(|machine| machine.updates(is_amiss) == 0));
    assert_eq!(verified(&table.machines[guest]), [2]);
    table.agreed_journal([guest]);
    assert_eq!(table.machines[guest].entries("result"), 2);
}
