//! What a seat knows.

use serde::{Deserialize, Serialize};

use super::{Count, Variant};

/// Nothing is hidden, so a seat's view is the whole position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The last number said.
    pub total: u32,
    pub last: Option<Count>,
    #[serde(flatten)]
    pub variant: Variant,
    pub seats: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub choosing_order: bool,
}

impl View {
    pub fn opening(variant: Variant, seats: usize) -> Self {
        Self { total: 0, last: None, variant, seats, choosing_order: false }
    }

    /// The numbers still unsaid, the losing one included.
    pub fn left(&self) -> u32 {
        self.variant.target - self.total
    }

    /// The count that may not be repeated.
    pub fn barred(&self) -> Option<Count> {
        self.last.filter(|_| self.variant.no_repeat)
    }

    /// The counts that are allowed, from the smallest.
    pub fn counts(&self) -> impl Iterator<Item = Count> + Clone + use<> {
        let barred = self.barred();
        (1..=self.variant.max.0).map(Count).filter(move |&count| Some(count) != barred)
    }

    /// The counts that stop short of the losing number.
    pub fn safe_counts(&self) -> impl Iterator<Item = Count> + Clone + use<> {
        let left = self.left();
        self.counts().take_while(move |count| count.numbers() < left)
    }

    pub fn after(&self, count: Count) -> Self {
        let total = (self.total + count.numbers()).min(self.variant.target);
        Self { total, last: Some(count), ..*self }
    }
}
