//! `? TERM`.

use serde::Deserialize;

use crate::{
    text::{Ink, Style, Text, content},
    tr,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Term {
    name: Text,
    #[serde(default)]
    also: Vec<String>,
    meaning: Text,
}

/// What a game's glossary says of a term, or else which terms it has.
pub(super) fn define(glossary: &str, wanted: &str, style: Style) -> String {
    let squeezed = |name: &str| name.to_lowercase().replace([' ', '-'], "");
    let (terms, wanted) = (content::<Term>(glossary), squeezed(wanted));
    let is_wanted = |Term { name, also, .. }: &&Term| {
        [&name.ko, &name.en].into_iter().chain(also).any(|name| squeezed(name) == wanted)
    };
    match terms.iter().find(is_wanted) {
        Some(Term { name, meaning, .. }) => {
            format!("{}: {}", style.paint(Ink::Bold, name.get(style)), meaning.get(style))
        }
        None if terms.is_empty() => {
            tr!(style, "규칙은 '규칙'으로 볼 수 있습니다.", "Type rules for the rules.")
        }
        None => {
            let terms = Vec::from_iter(terms.iter().map(|term| term.name.get(style))).join(", ");
            tr!(style, "설명할 수 있는 용어: {terms}", "The terms are: {terms}")
        }
    }
}
