//! Playing: who fills the seats, and the sitting that asks, applies and records their moves.

pub(crate) mod agent;
pub(crate) mod analysis;
pub(crate) mod bot;
pub(crate) mod host;
pub(crate) mod protocol;
pub(crate) mod review;
pub(crate) mod sitting;
pub(crate) mod tutor;
