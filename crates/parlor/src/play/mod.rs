//! Playing: who fills the seats, and the sitting that asks, applies and records their moves.

pub(crate) mod host;
pub(crate) mod protocol;
pub(crate) mod sitting;
