//! What the shared commands need of this game.

use std::{collections::BTreeSet, sync::LazyLock};

use anyhow::Result;
use parlor::{
    Action, Analyst, Console, Feat, Game, Hint, Host, Ink, Keyword, Opponent, Rng, Scene, Seat,
    Seats, Spectate, Style, Term, text::grouped, tr,
};

use super::{advice, appraisal, help, names, narration::Narrator};
use crate::{
    ai,
    rules::{
        DEFAULT_ANTE, Event, Hand, Move, Options, Rank, Seotda, Street, Variant, View, deciders,
    },
};

/// Every rank, from the lowest.
static RANKS: LazyLock<Vec<Rank>> = LazyLock::new(|| {
    BTreeSet::from_iter(Hand::all().map(|hand| hand.strength().rank)).into_iter().collect()
});

impl Host for Seotda {
    const OPPONENT: Option<Opponent<Self>> = Some(ai::choose);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        advice::hint(view, style, rng)
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        let (ante, variant) =
            options.map_or((DEFAULT_ANTE, Variant::TwoCards), |it| (it.ante, it.variant));
        help::rules(ante, variant, style)
    }

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let ante = grouped(options.ante);
        let notes = [
            (options.variant == Variant::ThreeCards).then(|| tr!(style, "3장", "three cards")),
            (options.ante != DEFAULT_ANTE).then(|| tr!(style, "기본 판돈 {ante}", "ante {ante}")),
        ];
        match (seats.versus(style), Vec::from_iter(notes.into_iter().flatten()).join(", ")) {
            (versus, notes) if notes.is_empty() => versus,
            (versus, notes) => format!("{versus} ({notes})"),
        }
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(advice::Analyst))
    }

    fn keywords() -> Vec<Keyword<Self>> {
        vec![
            Keyword {
                spellings: &["ranks", "족보", "jokbo", "hands", "ranking"],
                ko: "족보를 높은 순으로",
                en: "the hands, from the top",
                is_help: false,
                run: |_, _, console| console.note(help::ranking(console.style())),
            },
            Keyword {
                spellings: &["cards", "패", "카드"],
                ko: "스무 장의 그림과 이름",
                en: "the twenty cards",
                is_help: false,
                run: |_, _, console| help::show_cards(console),
            },
        ]
    }

    fn glossary(style: Style) -> Vec<Term> {
        help::glossary(style)
    }

    fn feats() -> Vec<Feat<Self>> {
        vec![
            Feat {
                ko: "가장 크게 딴 판",
                en: "biggest win",
                measure: |game, seat| {
                    game.outcome()?.net[seat].try_into().ok().filter(|&net| net > 0)
                },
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
        ]
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let style = console.style();
        let narrator = Narrator::new(scene.seats, scene.names, style);
        for event in scene.events {
            narrator.tell(event).map_or(Ok(()), |text| console.explain(text))?;
            let (Some(Action::Chance(deck)), Some(game)) = (scene.action, scene.game) else {
                continue;
            };
            if matches!(event, Event::Ante { .. } | Event::Replay { .. }) {
                let deck = names::cards(deck, style);
                console.explain(
                    style.paint(Ink::Dim, tr!(style, "섞은 순서: {deck}", "Deck: {deck}")),
                )?;
            }
            if matches!(event, Event::Deal { street: Street::First, .. }) {
                for (seat, cards) in
                    scene.seats.all().zip(game.dealt()).filter(|it| !it.1.is_empty())
                {
                    console.explain(format!(
                        "{}: {}",
                        narrator.name(seat),
                        appraisal::described(cards, style)
                    ))?;
                }
            }
        }
        scene.outcome.as_ref().map_or(Ok(()), |outcome| console.explain(narrator.nets(outcome)))
    }
}

/// Whether `seat` won the round's last showdown with a catcher's power.
fn catches(game: &Seotda, seat: Seat) -> Option<u64> {
    let hands = Vec::from_iter(game.public().revealed.iter().map(|it| it.map(Hand::strength)));
    let (_, power) = deciders(hands.iter().flatten().copied());
    (power.is_some() && hands[seat.index()]?.power == power).then_some(1)
}
