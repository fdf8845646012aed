//! A file for each subcommand, and the flags that they share.

pub mod advise;
pub mod casino;
pub mod chart;
pub mod drill;
pub mod edge;
pub mod play;
mod seen;
pub mod simulate;
mod table;

use seen::SeenFlag;
pub use table::TableFlags;
