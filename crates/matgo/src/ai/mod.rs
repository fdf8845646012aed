//! The [`levels`], the career's [`rivals`], and the [`pricing`] and [`reasons`] behind advice.
//! Each is given its seat's view and nothing else.
//!
//! `hard` is a [`search`] over determinizations that a [`belief`] draws from the [`evidence`],
//! with [`rollout`]s by a policy [`network`], and an exact [`endgame`].

mod belief;
mod endgame;
mod evidence;
mod heuristics;
pub mod joining;
pub mod levels;
pub mod network;
pub mod pricing;
pub mod reasons;
pub mod rivals;
mod rollout;
pub mod search;
#[cfg(test)]
mod tests;
pub mod training;
mod utility;
