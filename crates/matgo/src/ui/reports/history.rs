//! Past sittings: the name of their table, and a recorded round as text.

use anyhow::Result;
use cards::hwatu::Card;
use parlor::{Action, Console, History, Scene, Seats, Style, tr};

use crate::rules::{Event, Matgo, Options, Preset, Round};
use crate::ui::{names, narration::Narrator, receipt};

impl History for Matgo {
    /// The first scale counted the search's bonus for a win as points.
    const REVIEW_SCALE: u32 = 2;
    const FEATS: &[parlor::Feat<Self>] = super::feats::ALL;

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let online = (options.rules == Preset::Online).then(|| "--rules online".to_owned());
        let words = [seats.versus(style)].into_iter().chain(online).chain(options.house_flags());
        Vec::from_iter(words).join(" ")
    }

    fn replay(step: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        scene(step, console)
    }
}

fn scene(scene: &Scene<'_, Matgo>, console: &mut Console) -> Result<()> {
    let (style, round) = (console.style(), scene.game.map(Matgo::laid_open));
    let list = |title: &str, cards: &mut dyn Iterator<Item = Card>| {
        let cards = Vec::from_iter(cards.map(|card| names::card(card, style)));
        names::lines(&format!("{title}: "), &cards, style.pick(" ", ", "))
    };
    let mut lines = Vec::new();
    if let (Some(Action::Chance(_)), Some(Round { table, hands, pile })) = (scene.action, round) {
        for (seat, name) in table.seats().zip(scene.names) {
            let title = tr!(style, "받은 카드 ({name})", "Hand ({name})");
            lines.extend(list(&title, &mut hands[seat].iter()));
        }
        let mut from_the_top = pile[..table.pile.into()].iter().rev().copied();
        lines.extend(list(style.pick("더미", "Pile"), &mut from_the_top));
    }
    if let Some(Event::Deal { floor, .. }) = scene.events.first() {
        lines.extend(list(style.pick("바닥", "Floor"), &mut floor.iter()));
    }
    let narrator = Narrator { names: scene.names, style };
    let told = (scene.story.len() - scene.events.len()..scene.story.len()).map(|at| at + 1);
    lines.extend(told.filter_map(|count| narrator.last_line(&scene.public.clone().after(count))));
    if let Some(round) = round {
        lines.extend(receipt::ending(&round.table, scene.names, scene.options.stake, style));
    }
    lines.iter().try_for_each(|line| console.say(line))
}
