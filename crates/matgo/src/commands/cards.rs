//! `matgo cards`.

use anyhow::Result;
use cards::hwatu::{Card, CardSet, Combo};
use parlor::App;
use serde_json::json;

use crate::ui::reports::chart;

pub fn run(App { mut console, .. }: App) -> Result<()> {
    if !console.is_json() {
        return chart::deck(CardSet::ALL, &mut console);
    }
    let entry = |card: Card| {
        json!({
            "card": card,
            "month": card.month(),
            "kind": card.kind().english(),
            "set": Combo::of(card).map(Combo::romanized),
            "korean": card.korean(),
            "english": card.english(),
        })
    };
    console.json(&json!({ "cards": Vec::from_iter(Card::all().map(entry)) }))
}
