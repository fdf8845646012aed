//! `matgo cards`.

use anyhow::Result;
use cards::hwatu::{Card, CardSet, Combo, Month};
use parlor::App;
use serde::Serialize;

use crate::ui::chart;

#[derive(Serialize)]
struct Report {
    cards: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    card: Card,
    month: Option<Month>,
    kind: &'static str,
    set: Option<&'static str>,
    korean: String,
    english: String,
}

pub fn run(App { mut console, .. }: App) -> Result<()> {
    if !console.is_json() {
        return chart::deck(CardSet::ALL, &mut console);
    }
    let entry = |card: Card| Entry {
        card,
        month: card.month(),
        kind: card.kind().english(),
        set: Combo::of(card).map(Combo::romanized),
        korean: card.korean(),
        english: card.english(),
    };
    console.json(&Report { cards: Card::all().map(entry).collect() })
}
