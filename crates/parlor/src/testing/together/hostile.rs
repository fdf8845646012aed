//! Altered programs: a host that cheats, and a guest that sends what it should not.

use std::{cell::Cell, mem, rc::Rc, time::Duration};

use anyhow::Result;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use super::simulation::{HOST, Simulation, Tamper};
use crate::{
    game::Rng,
    play::{News, Playable, Request, Update},
    text::{Lang, printable},
    together::{Connection, Input, MAX_FRAME, Order, Output, Party},
};

const GUEST: usize = 1;

/// A host that shows a guest something else, rolls again or changes the guest's move is caught by
/// that guest, which keeps the evidence. One that sends nonsense panics nobody.
pub fn check_cheating_hosts<G: Playable>(options: &G::Options, seed: u64) {
    let cheats: [(Tamper, &str); 3] = [
        (show_another_view(), "you were shown"),
        (
            swap(HOST, "/transcript/end/rest/bits/0", json!("7".repeat(64))),
            "not those that were committed",
        ),
        (change_a_move(), "you answered"),
    ];
    for (cheat, difference) in cheats {
        let mut table = Simulation::<G>::filled(options, "human,guest", 20, 0, seed);
        table.tamper = cheat;
        table.run_until(|it| !it.is_running(GUEST));
        let guest = &table.machines[GUEST];
        guest.assert_failed(difference);
        let evidence = guest.files().into_iter().find(|(name, _)| name.ends_with(".evidence"));
        assert!(evidence.is_some_and(|(_, text)| text.contains("transcript")));
    }
    for nth in 0..10 {
        let mut table = Simulation::<G>::filled(options, "human,guest", 1, 0, seed + nth);
        table.tamper = mangle(HOST, seed + nth);
        table.run_for(20);
        assert_only_text(&table);
    }
}

/// The guest's second view is its first again: as if a card had been swapped.
fn show_another_view() -> Tamper {
    let (mut first, mut is_done) = (None, false);
    Box::new(move |_, _, message| {
        let Some(view) = message.pointer_mut("/shown/view") else { return };
        if first.get_or_insert(view.clone()) != view && !mem::replace(&mut is_done, true) {
            *view = first.clone().expect("a view");
        }
    })
}

/// Puts `value` at `place` in each message of `machine` that has such a place.
fn swap(machine: usize, place: &'static str, value: Value) -> Tamper {
    Box::new(move |from, _, message| {
        if let Some(old) = message.pointer_mut(place).filter(|_| from == machine) {
            *old = value.clone();
        }
    })
}

fn change_a_move() -> Tamper {
    let mut legal = Vec::new();
    Box::new(move |_, _, message| {
        if let Some(Value::Array(moves)) = message.pointer("/shown/legal") {
            legal.clone_from(moves);
        }
        if let Some(mv) = message.pointer_mut("/answer/mv") {
            *mv = legal.iter().find(|&other| other != mv).unwrap_or(mv).clone();
        }
    })
}

/// Now and then puts a wrong value anywhere in what `machine` sends.
fn mangle(machine: usize, seed: u64) -> Tamper {
    let mut rng = Rng::seed_from_u64(seed);
    let scraps = json!([0, 9, 255, u64::MAX, [], null, "\u{1b}[2J", ""]);
    Box::new(move |from, _, message| {
        if from == machine && !message.is_null() && rng.random_bool(0.15) {
            let scrap =
                scraps.as_array().and_then(|all| all.choose(&mut rng)).expect("a scrap").clone();
            *any_leaf(message, &mut rng) = scrap;
        }
    })
}

fn any_leaf<'a>(value: &'a mut Value, rng: &mut Rng) -> &'a mut Value {
    let count = value.as_array().map(Vec::len).or(value.as_object().map(|it| it.len()));
    let Some(nth) = count.filter(|&count| count > 0).map(|count| rng.random_range(0..count)) else {
        return value;
    };
    match value {
        Value::Object(fields) => any_leaf(fields.values_mut().nth(nth).expect("a field"), rng),
        list => any_leaf(&mut list[nth], rng),
    }
}

fn assert_only_text<G: Playable>(table: &Simulation<G>) {
    for machine in &table.machines {
        assert!(!json!(machine.told).to_string().contains("\\u001b"));
        assert!(!matches!(&machine.ending, Some(Err(why)) if *why != printable(why)));
    }
}

/// Whatever one guest or any number of strangers send, the others play their rounds out.
pub fn check_hostile_guests<G: Playable>(options: &G::Options) {
    let say = |text: String| -> Tamper {
        Box::new(move |machine, _, message| {
            if machine == GUEST && message.get("answer").is_some() {
                *message = json!({ "say": text });
            }
        })
    };
    let tampers = [
        swap(GUEST, "/reveal/bits", json!("0".repeat(64))),
        swap(GUEST, "/reveal/bits", json!(null)),
        swap(GUEST, "/reveal/deal", json!("0".repeat(16))),
        swap(GUEST, "/answer/mv", json!("99")),
        swap(GUEST, "/hello/rounds", json!(u64::MAX)),
        say("\u{1b}[2J".into()),
        say("long ".repeat(41)),
        say("x".repeat(MAX_FRAME)),
    ];
    for tamper in tampers.into_iter().chain((0..10).map(|seed| mangle(GUEST, seed))) {
        let mut table = Simulation::<G>::filled(options, "human,guest,guest", 2, 0, 1);
        table.tamper = tamper;
        // A guest that is there may think for ever. The host's remedy is to free its seat.
        table.run_for(30);
        table.kill(GUEST);
        assert_played_out(table, 2);
    }
    an_answer_out_of_turn_is_dropped::<G>(options);
    strangers_and_floods_are_cut_off::<G>(options);
    another_version_is_named_to_both::<G>(options);
}

#[track_caller]
fn assert_played_out<G: Playable>(mut table: Simulation<G>, honest: usize) {
    if table.machines[honest].asks() == 0 {
        table.request(HOST, Request::Start);
    }
    table.run_until(|it| !it.is_running(HOST) && !it.is_running(honest));
    assert_eq!([HOST, honest].map(|it| &table.machines[it].ending), [&Some(Ok(())); 2]);
    table.agreed_journal([honest]);
    assert_eq!(table.machines[honest].entries("result"), 2);
    assert_eq!(table.machines[honest].news(|news| matches!(news, News::Said(..))), 0);
    assert_only_text(&table);
}

/// Each heartbeat is made the guest's last answer, to every question in turn but its own.
fn an_answer_out_of_turn_is_dropped<G: Playable>(options: &G::Options) {
    let mut table = Simulation::<G>::filled(options, "human,guest", 1, 0, 1);
    let (mut last, sent) = (Value::Null, Rc::new(Cell::new(0)));
    let count = sent.clone();
    table.tamper = Box::new(move |machine, _, message| match message.get("answer") {
        Some(_) => last = message.clone(),
        None if machine == GUEST && message.is_null() && !last.is_null() => {
            *message = last.clone();
            message["answer"]["question"] =
                json!(last["answer"]["question"].as_u64().map(|it| it + count.get() % 2));
            count.set(count.get() + 1);
        }
        None => {}
    });
    table.run_until(|it| it.machines[GUEST].answers.len() == 1);
    table.machines[HOST].is_attended = false;
    table.run_for(1);
    let steps = |table: &Simulation<G>| {
        table.host.as_ref().map(|it| it.replica.record().round.actions().len())
    };
    let before = steps(&table);
    table.run_for(10);
    assert!(sent.get() > 5 && steps(&table) == before && table.is_running(GUEST));
}

/// Dials `connections` times, sends `frames` on each, and counts how many of them are closed.
struct Pest {
    connections: u64,
    frames: Vec<Vec<u8>>,
    closed: Rc<Cell<u64>>,
}

impl<G: Playable> Party<G> for Pest {
    fn handle(&mut self, input: Input<G::Move>, _: Duration) -> Result<Vec<Output<G>>> {
        self.closed.set(self.closed.get() + u64::from(matches!(input, Input::Closed(_))));
        let dial = |connection| {
            let frames =
                self.frames.iter().map(move |frame| Order::Send(connection, frame.clone()));
            [Order::Dial(connection)].into_iter().chain(frames)
        };
        let orders =
            Vec::from_iter((0..self.connections).map(Connection).flat_map(dial).map(Output::Wire));
        self.connections = 0;
        Ok(orders)
    }
}

fn strangers_and_floods_are_cut_off<G: Playable>(options: &G::Options) {
    let mut table = Simulation::<G>::new(options, "human,guest,guest", 2, 0, 1);
    let hello = json!({
        "admission": table.invitation.admission, "secret": "1".repeat(64), "run": "1".repeat(16),
        "is_returning": false, "rounds": 0,
    });
    let frame = |number, message| {
        json!({ "number": number, "read": 0, "message": message }).to_string().into_bytes()
    };
    let greeting = frame(0, json!({ "version": { "protocol": 1, "release": "" }, "hello": hello }));
    let flood = [greeting].into_iter().chain((1..5_000).map(|number| frame(number, Value::Null)));
    let pests = [
        (20, vec![], [12, 20]),
        (3, vec![b"\xff\x1b[2J".to_vec()], [3, 3]),
        (1, flood.collect(), [1, 1]),
    ];
    for (connections, frames, closed_at_once_and_later) in pests {
        let (machine, closed) = (table.add_guest(), Rc::new(Cell::new(0)));
        table.machines[machine].guest =
            Some(Box::new(Pest { connections, frames, closed: closed.clone() }));
        let counts = [1, 10].map(|seconds| (table.run_for(seconds), closed.get()).1);
        assert_eq!(counts, closed_at_once_and_later);
        table.kill(machine);
    }
    let honest = table.add_guest();
    table.run_for(1);
    assert_played_out(table, honest);
}

fn another_version_is_named_to_both<G: Playable>(options: &G::Options) {
    let mut table = Simulation::<G>::filled(options, "human,guest", 1, 0, 1);
    let newer = json!({ "protocol": 99, "release": "9.0.0" });
    let mut swaps = [swap(HOST, "/refused/version", newer.clone()), swap(GUEST, "/version", newer)];
    table.tamper = Box::new(move |from, to, message| swaps[from](from, to, message));
    table.run_for(1);
    let ours = env!("CARGO_PKG_VERSION");
    table.machines[GUEST].assert_failed(&format!(
        "host has 9.0.0 (99) and the guest {ours} (1), so the guest should"
    ));
    let is_told = |it: &Update<G>| matches!(it, Update::Warning(it) if it.message(Lang::En).contains("9.0.0 (99), so the host should"));
    assert!(table.machines[HOST].told.iter().any(is_told));
}
