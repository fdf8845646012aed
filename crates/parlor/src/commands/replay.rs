//! `replay`: a sitting shown again, with its secrets wherever they can no longer matter.

use std::{
    io::{self, BufWriter, Seek},
    path::Path,
};

use anyhow::Result;
use serde_json::json;
use tempfile::SpooledTempFile;

use crate::{
    console::Console,
    game::{Action, Game, Round, Secrecy},
    journal::{Folder, MAX_IN_MEMORY, OnDamage, Record, open, read},
    play::{History, Scene},
    text::Ink,
    tr,
};

pub(crate) fn run<G: History>(console: &mut Console, file: Option<&Path>) -> Result<()> {
    let path = Folder::of(G::NAME).find::<G>(file, |_| true)?;
    // It is checked whole before any of it is shown, and then read again, a round at a time.
    let mut copy = BufWriter::new(SpooledTempFile::new(MAX_IN_MEMORY));
    let (record, _) = read::<G>(open(&path)?, OnDamage::Refuse, &mut copy, |_| {})
        .map_err(|problem| problem.about(path.display()))?;
    copy.rewind()?;
    let (style, header, is_json) = (console.style(), &record.header, console.is_json());
    if is_json {
        let (game, seats) = (json!(G::NAME), json!(header.seats));
        console.write(&format!(r#"{{"game":{game},"seats":{seats},"rounds":["#))?;
    } else {
        let table = G::table_name(&header.options, &header.seats, style);
        console.explain(tr!(style, "다시 보기: {table}", "Replay: {table}"))?;
    }
    let mut numbers = 1..;
    let mut tell = |round: &Round<G>| {
        let number = numbers.next().unwrap_or(0);
        if is_json {
            return write_json(round, if number == 1 { "" } else { "," }, console);
        }
        let rule = if console.is_speech() { "" } else { "---" };
        let title = tr!(style, "{rule} {number}판째 {rule}", "{rule} Round {number} {rule}");
        console.say(format!("\n{}", style.paint(Ink::Bold, title.trim())))?;
        show(round, &record, console)
    };
    let mut told = Ok(());
    read::<G>(copy.get_mut(), OnDamage::Refuse, &mut io::sink(), |entered| {
        if let Some(round) = entered.finished.filter(|_| told.is_ok()) {
            told = tell(&round);
        }
    })?;
    told.and_then(|()| tell(&record.round))?;
    if is_json { console.write("]}\n") } else { Ok(()) }
}

fn is_laid_open<G: Game>(round: &Round<G>) -> bool {
    G::SECRECY == Secrecy::Open || round.game.outcome().is_some()
}

fn may_show<G: Game>(round: &Round<G>, action: &Action<G>) -> bool {
    is_laid_open(round) && (G::SECRECY != Secrecy::Sitting || matches!(action, Action::Move(..)))
}

fn show<G: History>(round: &Round<G>, record: &Record<G>, console: &mut Console) -> Result<()> {
    let style = console.style();
    let names = record.names(style);
    let (mut game, mut story) = (round.start().clone(), Vec::new());
    for action in round.actions() {
        let before = story.len();
        action.perform(&mut game, &mut story)?;
        let scene = Scene {
            action: may_show(round, action).then_some(action),
            events: &story[before..],
            story: &story,
            public: &game.public(),
            game: is_laid_open(round).then_some(&game),
            outcome: game.outcome(),
            options: &record.header.options,
            seats: &record.header.seats,
            names: &names,
        };
        G::replay(&scene, console)?;
    }
    let undos = round.undos;
    let mut note =
        |applies, text| if applies { console.say(style.paint(Ink::Dim, text)) } else { Ok(()) };
    let undone = tr!(
        style,
        "무른 수 {undos}번은 빼고 보여 줍니다.",
        "Moves taken back, and not shown: {undos}."
    );
    note(undos > 0, &*undone)?;
    let unfinished = style.pick("아직 끝나지 않은 판입니다.", "This round is unfinished.");
    note(game.outcome().is_none(), unfinished)?;
    let hidden = style.pick(
        "감춰진 패는 판이 끝난 뒤에 보입니다.",
        "Its hidden cards are shown once it is over.",
    );
    note(!is_laid_open(round), hidden)
}

fn write_json<G: Game>(round: &Round<G>, separator: &str, console: &mut Console) -> Result<()> {
    let known = round.actions().len() - usize::from(round.game.is_last_move_hidden());
    let shown = round.actions().take(known).filter(|action| may_show(round, action));
    let actions = Vec::from_iter(shown.map(|action| match action {
        Action::Chance(chance) => json!({ "chance": chance }).to_string(),
        Action::Move(seat, mv) => json!({ "seat": seat, "move": mv.to_string() }).to_string(),
    }));
    let (actions, result) = (actions.join(","), json!(round.game.outcome()));
    let events = serde_json::to_string(&round.events)?;
    console.write_json(format!(
        r#"{separator}{{"actions":[{actions}],"events":{events},"result":{result}}}"#
    ))
}
