//! `replay`: a sitting shown again, with its secrets wherever they can no longer matter.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use crate::{
    console::Console,
    game::{Action, Game, Round, Secrecy},
    journal::{folder::Folder, reader::load, record::Record},
    play::host::{Host, Scene},
    text::Ink,
    tr,
};

pub(crate) fn run<G: Host>(console: &mut Console, file: Option<&Path>) -> Result<()> {
    let path = Folder::of(G::NAME).find::<G>(file, |_| true)?;
    let mut earlier = Vec::new();
    let record = load::<G>(&path, |round| earlier.push(round))?;
    let rounds = earlier.iter().chain([&record.round]);
    let (style, header) = (console.style(), &record.header);
    if console.is_json() {
        let rounds = Vec::from_iter(rounds.map(as_json));
        return console.json(&json!({ "game": G::NAME, "seats": header.seats, "rounds": rounds }));
    }
    let table = G::table_name(&header.options, &header.seats, style);
    console.explain(tr!(style, "다시 보기: {table}", "Replay: {table}"))?;
    for (round, number) in rounds.zip(1..) {
        let rule = if console.is_speech() { "" } else { "---" };
        let title = tr!(style, "{rule} {number}판째 {rule}", "{rule} Round {number} {rule}");
        console.say(format!("\n{}", style.paint(Ink::Bold, title.trim())))?;
        show(round, &record, console)?;
    }
    Ok(())
}

fn is_laid_open<G: Game>(round: &Round<G>) -> bool {
    G::SECRECY == Secrecy::Open || round.game.outcome().is_some()
}

fn may_show<G: Game>(round: &Round<G>, action: &Action<G>) -> bool {
    is_laid_open(round) && (G::SECRECY != Secrecy::Sitting || matches!(action, Action::Move(..)))
}

fn show<G: Host>(round: &Round<G>, record: &Record<G>, console: &mut Console) -> Result<()> {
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
            game: is_laid_open(round).then_some(&game),
            outcome: game.outcome(),
            options: &record.header.options,
            seats: &record.header.seats,
            names: &names,
        };
        G::replay(&scene, console)?;
    }
    let undos = round.undos;
    let notes = [
        (
            undos > 0,
            tr!(
                style,
                "무른 수 {undos}번은 빼고 보여 줍니다.",
                "Moves taken back, and not shown: {undos}."
            ),
        ),
        (
            game.outcome().is_none(),
            tr!(style, "아직 끝나지 않은 판입니다.", "This round is unfinished."),
        ),
        (
            !is_laid_open(round),
            tr!(
                style,
                "감춰진 패는 판이 끝난 뒤에 보입니다.",
                "Its hidden cards are shown once it is over."
            ),
        ),
    ];
    let mut notes = notes.into_iter().filter(|(applies, _)| *applies);
    notes.try_for_each(|(_, note)| console.say(style.paint(Ink::Dim, note)))
}

fn as_json<G: Game>(round: &Round<G>) -> Value {
    let shown = round.actions().filter(|action| may_show(round, action));
    let actions = Vec::from_iter(shown.map(|action| match action {
        Action::Chance(chance) => json!({ "chance": chance }),
        Action::Move(seat, mv) => json!({ "seat": seat, "move": mv.to_string() }),
    }));
    json!({ "actions": actions, "events": round.events, "result": round.game.outcome() })
}
