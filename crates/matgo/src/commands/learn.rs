//! The lessons of `matgo learn`.

use cards::{Deck, hwatu::Card};
use parlor::{Lessons, Style, text::Particle, tr};
use serde::Deserialize;

use crate::{
    rules::{Matgo, Move, Options},
    ui::names,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    hand: Deck<Card>,
    rival: Deck<Card>,
    floor: Deck<Card>,
    pile: Deck<Card>,
}

impl From<Deal> for Options {
    fn from(Deal { hand, rival, floor, pile }: Deal) -> Self {
        let top = [hand, rival, floor, pile].iter().flat_map(|part| part.to_vec()).collect();
        Self { decks: vec![top], ..Self::default() }
    }
}

impl Lessons for Matgo {
    const LESSONS: &str = include_str!("../../content/lessons.toml");

    type Deal = Deal;

    fn name_mistake(mv: Move, style: Style) -> String {
        match mv {
            Move::Play(card) | Move::Take(card) => {
                let card = names::card(card, style);
                style.pick(Particle::Topic.after(&card) + " 아닙니다. ", format!("Not {card}. "))
            }
            _ => tr!(style, "지금은 아닙니다. ", "Not this time. "),
        }
    }
}
