//! Words that a writer keeps in TOML files, which are compiled in.

use std::collections::BTreeMap;

use serde::{Deserialize, de::DeserializeOwned};

use super::style::Style;

/// A text in both languages, written as `title.ko = "…"` and `title.en = "…"`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    /// In Korean.
    pub ko: String,
    /// In English.
    pub en: String,
}

impl Text {
    /// In the player's language.
    pub fn get(&self, style: Style) -> &str {
        style.pick(&self.ko, &self.en)
    }
}

/// The entries of a content file, which is one list of tables such as `[[lesson]]`.
///
/// # Panics
///
/// If the file is malformed, with the line. A test reads each file, so a player never meets that.
pub fn content<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let lists: BTreeMap<String, Vec<T>> =
        toml::from_str(file).unwrap_or_else(|error| panic!("{error}"));
    lists.into_values().flatten().collect()
}
