//! Until a round is over, no message to a guest and no file gives away another seat's cards.

use std::{cell::RefCell, collections::BTreeSet, fs, rc::Rc};

use serde_json::{Value, json};

use super::simulation::{HOST, Simulation};
use crate::{game::Action, play::Playable, together::store};

/// A fault that the check must find.
#[derive(Clone, Copy, Debug)]
enum Leak {
    ViewToGuests,
    DeckInHostsFile,
    GuestsBitsInHostsFile,
}

/// Watches a round for leaks, and then shows that each of three planted ones is found. It takes
/// what a seat's own views and the events show as known: `check_secrecy` vouches for those.
pub fn check_table_secrecy<G: Playable>(options: &G::Options, seats: &str, seed: u64) {
    assert_eq!(first_leak::<G>(options, seats, seed, None), None);
    for leak in [Leak::ViewToGuests, Leak::DeckInHostsFile, Leak::GuestsBitsInHostsFile] {
        let found = first_leak::<G>(options, seats, seed, Some(leak));
        assert!(found.is_some(), "{leak:?} is not found");
    }
}

/// Cards, sets of cards and bits are each a run of letters and digits. A short number is none.
fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let is_count = |word: &str| word.len() < 8 && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_english = |word: &str| word.bytes().all(|byte| byte.is_ascii_alphabetic());
    words.filter(|word| !is_count(word) && !is_english(word)).map(String::from).collect()
}

fn first_leak<G: Playable>(
    options: &G::Options,
    seats: &str,
    seed: u64,
    planted: Option<Leak>,
) -> Option<String> {
    let mut table = Simulation::<G>::filled(options, seats, 1, 60, seed);
    let count = table.machines.len();
    let (received, hosts_view) =
        (Rc::new(RefCell::new(vec![String::new(); count])), Rc::new(RefCell::new(Value::Null)));
    let (log, view) = (received.clone(), hosts_view.clone());
    table.tamper = Box::new(move |_, to, message| {
        if let (Some(Leak::ViewToGuests), Some(shown)) = (planted, message.get_mut("shown")) {
            shown["debug"] = view.borrow().clone();
        }
        log.borrow_mut()[to] += &message.to_string();
    });
    // For each machine: the words that its seat may know so far, and all that it has ever held.
    let (mut known, mut held) = (vec![BTreeSet::new(); count], vec![BTreeSet::new(); count]);
    let mut steps = 0;
    let bits = loop {
        table.step();
        let host = table.host.as_ref().expect("it runs");
        if let Some(transcript) = host.transcripts.first() {
            break transcript.bits.clone();
        }
        let round = &host.replica.record().round;
        *hosts_view.borrow_mut() = json!(round.game.view(host.replica.seats().owner()));
        if std::mem::replace(&mut steps, round.actions().len()) == round.actions().len() {
            continue;
        }
        let chances = round
            .actions()
            .filter_map(|it| if let Action::Chance(it) = it { Some(it) } else { None });
        let deck = json!(Vec::from_iter(chances)).to_string();
        let plant = |text: &str| {
            fs::write(store::path(&table.machines[HOST].folder(), "log"), text).expect("it writes")
        };
        match planted {
            Some(Leak::DeckInHostsFile) => plant(&deck),
            Some(Leak::GuestsBitsInHostsFile) => plant(&received.borrow()[HOST]),
            _ => {}
        }
        let sight = |seat| {
            let (view, public) = (round.game.view(seat), round.game.public());
            words(&json!([view, G::protocol_view(&view), public, round.events]).to_string())
        };
        let secrets =
            BTreeSet::from_iter(host.replica.seats().all().flat_map(sight).chain(words(&deck)));
        for (nth, machine) in table.machines.iter().enumerate() {
            let mut text = String::from_iter(machine.files().into_values());
            // The host's files may show nothing of the round at all.
            known[nth].extend(words(&json!(options).to_string()));
            if nth != HOST {
                known[nth].extend(sight(machine.seat().expect("a seat")));
                text += &received.borrow()[nth];
            }
            held[nth].extend(words(&text));
            if let Some(secret) = secrets.difference(&known[nth]).find(|it| held[nth].contains(*it))
            {
                return Some(format!("machine {nth} has {secret}"));
            }
        }
    };
    // Anyone's bits but one's own would be a step towards the whole deck.
    let own = |nth: usize| bits[table.machines[nth].seat().expect("a seat").index()];
    let has_others = |&nth: &usize| {
        bits.iter().flatten().any(|it| Some(*it) != own(nth) && held[nth].contains(&it.to_string()))
    };
    (0..count).find(has_others).map(|nth| format!("machine {nth} has another's bits"))
}
