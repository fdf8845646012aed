//! What the shared commands need of this game.

use anyhow::Result;
use parlor::{
    Action, Console, Hint, Host, Ink, Opponent, Rng, Scene, Seats, Style,
    text::{grouped, signed},
    tr,
};

use super::{advice, reports, table::Table, words};
use crate::{
    ai,
    rules::{Event, Move, Options, Seotda, Street, USUAL_ANTE, View},
};

impl Host for Seotda {
    const OPPONENT: Option<Opponent<Self>> = Some(ai::choose);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        advice::hint(view, style, rng)
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        reports::rules(options.map_or(USUAL_ANTE, |options| options.ante), style)
    }

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        match (seats.versus(style), grouped(options.ante)) {
            (versus, _) if options.ante == USUAL_ANTE => versus,
            (versus, ante) => tr!(style, "{versus} (기본 판돈 {ante})", "{versus} (ante {ante})"),
        }
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let style = console.style();
        let table = Table::new(scene.seats, scene.names, style);
        for event in scene.events {
            console.explain(table.tell(event))?;
            let (Some(Action::Chance(deck)), Some(game)) = (scene.action, scene.game) else {
                continue;
            };
            if matches!(event, Event::Ante { .. } | Event::Replay { .. }) {
                let deck = words::cards(deck, style);
                let deck = tr!(style, "섞은 순서: {deck}", "Deck: {deck}");
                console.explain(style.paint(Ink::Dim, deck))?;
            }
            if matches!(event, Event::Deal { card: Street::First, .. }) {
                console.say(table.list(&game.dealt()))?;
            }
        }
        let Some(outcome) = &scene.outcome else { return Ok(()) };
        let nets = scene
            .seats
            .all()
            .zip(&outcome.net)
            .map(|(seat, net)| format!("{}: {}", table.name(seat), signed(net)));
        console.explain(Vec::from_iter(nets).join(", "))
    }
}
