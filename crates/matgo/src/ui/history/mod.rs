//! Past sittings: the name of their table, and a recorded round as text.

mod feats;

use anyhow::Result;
use cards::{Deck, hwatu::Card};
use parlor::{Action, Console, History, Scene, Seats, Style, tr};

use crate::rules::{
    ChongtongRule, Event, GukjinRule, HouseRules, Matgo, Mission, Options, Phase, Preset, Round,
};
use crate::ui::{help, names, narration::last_line, receipt};

impl History for Matgo {
    /// Points as they are paid. Stored reviews of scale 1 include the search's bonus for a win.
    const REVIEW_SCALE: u32 = 2;
    const FEATS: &[parlor::Feat<Self>] = feats::ALL;

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let online = (options.rules == Preset::Online).then(|| "--rules online".to_owned());
        let words = [seats.versus(style)].into_iter().chain(online).chain(house_flags(options));
        Vec::from_iter(words).join(" ")
    }

    fn terms(options: &Options, _: &Seats, style: Style) -> String {
        let game =
            style.pick(["맞고", "고스톱"], ["Matgo", "Go-Stop"])[usize::from(options.seats() > 2)];
        let has_missions = options.missions || options.mission.is_some();
        let stake = tr!(style, "점당 {}", "{} a point", names::money(options.stake, style));
        let mut terms = vec![game.into(), stake];
        terms.extend(help::house_rules(options, style));
        terms.extend(has_missions.then(|| tr!(style, "미션", "missions")));
        terms.join(", ")
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let style = console.style();
        let list = |title: &str, cards: &mut dyn Iterator<Item = Card>| {
            let cards = Vec::from_iter(cards.map(|card| names::card(card, style)));
            names::lines(&(names::label(title, style) + " "), &cards, style.pick(" ", ", "))
        };
        let mut lines = Vec::new();
        if let (Some(Action::Chance(_)), Some(game)) = (scene.action, scene.game) {
            let Round { table, pile, .. } = game.laid_open();
            let is_first = table.phase == Phase::Join || !game.seating().is_large();
            for (hand, name) in game.hands().iter().zip(scene.names).filter(|_| is_first) {
                let title = tr!(style, "받은 패 ({name})", "Hand ({name})");
                lines.extend(list(&title, &mut hand.iter()));
            }
            if table.phase != Phase::Join {
                let mut from_the_top = pile[..table.pile.into()].iter().rev().copied();
                lines.extend(list(style.pick("더미", "Pile"), &mut from_the_top));
            }
        }
        if let Some(Event::Deal { floor, .. }) = scene.events.iter().find(|it| !it.is_preliminary())
        {
            lines.extend(list(style.pick("바닥", "Floor"), &mut floor.iter()));
        }
        let told = scene.story.len() - scene.events.len()..scene.story.len();
        let line = |at| last_line(scene.public, &scene.story[..=at], scene.names, style);
        lines.extend(told.filter_map(line));
        lines.extend(receipt::ending(scene.public, scene.names, scene.options.stake, style));
        lines.iter().try_for_each(|line| console.say(line))
    }
}

/// The house rules that differ from the preset, each as its flag.
fn house_flags(options: &Options) -> Vec<String> {
    let (stop_at, pibak) = HouseRules::usual_limits(options.players);
    let flags = [
        options.stop_at.filter(|&it| it != stop_at).map(|it| format!("--stop-at {it}")),
        options.pibak.filter(|&it| it != pibak).map(|it| format!("--pibak {it}")),
        options.no_bonus.then(|| "--no-bonus".into()),
        (options.gukjin == GukjinRule::Ask).then(|| "--gukjin ask".into()),
        (options.chongtong == ChongtongRule::Ask).then(|| "--chongtong ask".into()),
        options.cap.map(|cap| format!("--cap {cap}")),
        options.push.then(|| "--push".into()),
        options.missions.then(|| "--missions".into()),
        options.mission.map(|mission| match mission {
            Mission::Cards(cards) => format!("--mission \"{}\"", Deck::from_iter(cards)),
            Mission::Streak => "--mission streak".into(),
        }),
    ];
    flags.into_iter().flatten().collect()
}
