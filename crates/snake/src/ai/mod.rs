//! The computer.

pub mod autopilot;
mod levels;
