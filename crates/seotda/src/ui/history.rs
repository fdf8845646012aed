//! Past sittings, for `replay` and `stats`.

use std::{collections::BTreeSet, sync::LazyLock};

use anyhow::Result;
use parlor::{
    Action, Console, Feat, Game, History, Ink, Scene, Seat, Seats, Style, text::grouped, tr,
};

use super::{names, narration::Narrator};
use crate::rules::{DEFAULT_ANTE, Event, Hand, Options, Rank, Seotda, Street, Variant, deciders};

/// Every rank, from the lowest.
static RANKS: LazyLock<Vec<Rank>> = LazyLock::new(|| {
    BTreeSet::from_iter(Hand::all().map(|hand| hand.strength().rank)).into_iter().collect()
});

impl History for Seotda {
    const FEATS: &[Feat<Self>] = &[
        Feat {
            ko: "가장 크게 딴 판",
            en: "biggest win",
            measure: |game, seat| game.outcome()?.net[seat].try_into().ok().filter(|&net| net > 0),
            best: Some(|chips, _| grouped(chips)),
        },
        Feat {
            ko: "최고의 패",
            en: "best hand",
            measure: |game, seat| {
                let rank = Hand::best_by_rank(&game.view(seat).hand)?.strength().rank;
                RANKS.binary_search(&rank).ok().map(|place| place as u64)
            },
            best: Some(|place, style| names::rank(RANKS[place as usize], style)),
        },
        Feat {
            ko: "땡잡이나 암행어사로 잡은 판", en: "catches", measure: catches, best: None
        },
    ];

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let ante = grouped(options.ante);
        let notes = [
            (options.variant == Variant::ThreeCards).then(|| tr!(style, "3장", "three cards")),
            options.ttaeng.then(|| tr!(style, "땡값", "pair bonus")),
            (options.ante != DEFAULT_ANTE).then(|| tr!(style, "기본 판돈 {ante}", "ante {ante}")),
        ];
        match (seats.versus(style), names::list(notes.into_iter().flatten())) {
            (versus, notes) if notes.is_empty() => versus,
            (versus, notes) => format!("{versus} ({notes})"),
        }
    }

    fn terms(options: &Options, _: &Seats, style: Style) -> String {
        let (game, ante) =
            (names::game(options.variant, options.ttaeng, style), grouped(options.ante));
        let mut stacks = Vec::from_iter(options.chips.iter().map(grouped));
        if stacks.iter().all(|stack| *stack == stacks[0]) {
            stacks.truncate(1);
        }
        let chips = stacks.join(" / ");
        tr!(style, "{game}, 기본 판돈 {ante}, 밑천 {chips}", "{game}, ante {ante}, chips {chips}")
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let style = console.style();
        let narrator = Narrator::new(scene.seats, scene.names, style);
        let mut lines = Vec::new();
        for event in scene.events {
            lines.extend(narrator.tell(event));
            let (Some(Action::Chance(deck)), Some(game)) = (scene.action, scene.game) else {
                continue;
            };
            if let Event::Ante { .. } | Event::Redeal { .. } = event {
                let deck = names::cards(deck, style);
                lines.push(style.paint(Ink::Dim, tr!(style, "섞은 순서: {deck}", "Deck: {deck}")));
            } else if let Event::Deal { street: Street::First, .. } = event {
                let dealt = scene.seats.all().zip(game.dealt()).filter(|it| !it.1.is_empty());
                lines.extend(dealt.map(|(seat, cards)| narrator.cards(seat, cards)));
            }
        }
        lines.extend(scene.outcome.iter().map(|outcome| narrator.nets(outcome)));
        lines.iter().try_for_each(|line| console.explain(line))
    }
}

/// Whether `seat` won the round's last showdown with a catcher's power.
fn catches(game: &Seotda, seat: Seat) -> Option<u64> {
    let hands = Vec::from_iter(game.public().revealed.iter().map(|it| it.map(Hand::strength)));
    let (_, power) = deciders(hands.iter().flatten().copied());
    (power.is_some() && hands[seat.index()]?.power == power).then_some(1)
}
