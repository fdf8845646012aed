//! What the shared commands and words need to know of blackjack.

use anyhow::Result;
use parlor::{
    Analyst, Console, Feat, Game, Hint, Host, Keyword, Rng, Scene, Seats, Style, Term,
    text::grouped, tr,
};

use super::{advice, analyst::ExactAnalyst, glossary, manual, narration, output::Output, words};
use crate::rules::{Blackjack, Move, Options, View};

/// A hand of fewer cards is nothing to boast of.
const LONG_HAND: usize = 5;

impl Host for Blackjack {
    fn hint(view: &View, style: Style, _: &mut Rng) -> Hint<Move> {
        advice::hint(view, style)
    }

    fn hint_between_rounds(view: &View, style: Style) -> Option<String> {
        let next = view.before_next_bet();
        (next.largest_bet() > 0).then(|| advice::hint(&next, style).reason)
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(ExactAnalyst))
    }

    fn keywords() -> Vec<Keyword<Self>> {
        vec![Keyword {
            spellings: &["count", "카운트"],
            ko: "러닝 카운트, 남은 덱, 트루 카운트",
            en: "the running count, the decks left and the true count",
            is_help: true,
            run: |view, _, console| console.note(advice::count(&view.unseen, console.style())),
        }]
    }

    fn glossary(style: Style) -> Vec<Term> {
        glossary::terms(style)
    }

    fn feats() -> Vec<Feat<Self>> {
        vec![
            Feat {
                ko: "블랙잭",
                en: "Blackjacks",
                measure: |game, _| game.has_natural().then_some(1),
                best: None,
            },
            Feat {
                ko: "가장 크게 딴 판",
                en: "Biggest win",
                measure: |game, _| {
                    let outcome = game.outcome().filter(|outcome| outcome.chips.is_some())?;
                    Some(outcome.net.whole_chips()).filter(|&chips| chips > 0)
                },
                best: Some(|chips, style| tr!(style, "칩 {}개", "{} chips", grouped(chips))),
            },
            Feat {
                ko: "버스트 없이 가장 많이 받은 카드",
                en: "Most cards without a bust",
                measure: |game, _| {
                    game.longest_hand()
                        .filter(|&cards| cards >= LONG_HAND)
                        .map(|cards| cards as u64)
                },
                best: Some(|cards, style| tr!(style, "{cards}장", "{cards} cards")),
            },
        ]
    }

    fn resumes(stored: &Options, asked: &Options) -> bool {
        stored.casino.is_some() || asked.casino.is_none()
    }

    fn resume_command(options: &Options) -> Option<&'static str> {
        options.casino.map(|_| "blackjack casino --resume")
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        match options.and_then(|options| options.casino) {
            Some(casino) => manual::casino(&casino, style),
            None => manual::original(style),
        }
    }

    fn table_name(options: &Options, _: &Seats, style: Style) -> String {
        match options.casino {
            Some(casino) => format!("casino{}", words::flags(&casino.rules)),
            None => style.pick("기본 게임", "the plain game").to_owned(),
        }
    }

    /// A finished round turns every card over by itself, so what the player saw is all there is.
    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let output = Output::of(console);
        let told = scene.story.len() - scene.events.len() + 1..=scene.story.len();
        let lines = told.map(|told| narration::tell(&scene.story[..told], scene.options, output));
        let chips = scene.outcome.and_then(|outcome| narration::chips_after(outcome, output.style));
        lines.flatten().chain(chips).try_for_each(|lines| console.say(lines))
    }
}
