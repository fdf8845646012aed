//! What an authority and its clients have in common: a game's traits, and their messages.

pub(crate) mod agent;
pub(crate) mod analysis;
pub(crate) mod bot;
pub(crate) mod company;
pub(crate) mod messages;
pub(crate) mod protocol;
pub(crate) mod review;
pub(crate) mod sitting;
pub(crate) mod traits;
