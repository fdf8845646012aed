//! Past sittings, for `replay` and `stats`.

use anyhow::Result;
use parlor::{Console, Feat, Game, History, Scene, Seats, Style, text::grouped, tr};

use super::{
    names, narration,
    output::{Output, only_if},
};
use crate::rules::{Blackjack, Options};

/// A hand of fewer cards is nothing to boast of.
const LONG_HAND: u64 = 5;

impl History for Blackjack {
    const FEATS: &[Feat<Self>] = &[
        Feat {
            ko: "블랙잭",
            en: "Blackjacks",
            measure: |game, seat| {
                let spot = &game.public()[seat];
                (!spot.sits_out && spot.holding(0).is_natural()).then_some(1)
            },
            best: None,
        },
        Feat {
            ko: "가장 크게 딴 판",
            en: "Biggest win",
            measure: |game, seat| {
                let outcome = game.outcome().filter(|outcome| outcome.chips.is_some())?;
                Some(outcome.net.of(seat).whole_chips()).filter(|&chips| chips > 0)
            },
            best: Some(|chips, style| tr!(style, "칩 {}개", "{} chips", grouped(chips))),
        },
        Feat {
            ko: "버스트 없이 가장 많이 받은 카드",
            en: "Most cards without a bust",
            measure: |game, seat| {
                let hands = game.public()[seat].hands.clone().into_iter();
                let standing = hands.filter(|hand| !hand.cards.total().is_bust());
                standing.map(|hand| hand.cards.len() as u64).max().filter(|&most| most >= LONG_HAND)
            },
            best: Some(|cards, style| tr!(style, "{cards}장", "{cards} cards")),
        },
    ];

    fn subcommand(options: &Options) -> Option<&'static str> {
        options.casino.map(|_| "casino")
    }

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let players = only_if(seats.count() > 1, format!(" --players {}", seats.count()));
        match options.casino {
            Some(casino) => format!("casino{players}{}", names::flags(&casino.rules)),
            None => style.pick("기본 게임", "the plain game").to_owned(),
        }
    }

    /// A finished round turns every card over by itself, so what the player saw is all there is.
    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let output = Output::of(console);
        let &Scene { story, options, names, .. } = scene;
        for told in story.len() - scene.events.len() + 1..=story.len() {
            if let Some(lines) = narration::tell(&story[..told], options, names, output) {
                console.say(lines)?;
            }
        }
        let chips = |outcome| narration::chips_after(outcome, names, output.style);
        scene.outcome.as_ref().and_then(chips).map_or(Ok(()), |lines| console.say(lines))
    }
}
