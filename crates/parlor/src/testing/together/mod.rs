//! Tables across machines. Only the module `processes`, under `net`, has sockets, all on loopback.

mod hostile;
mod mishaps;
#[cfg(feature = "net")]
pub mod processes;
mod secrecy;
mod simulation;

pub use hostile::{check_cheating_hosts, check_hostile_guests};
pub use mishaps::{check_seating, check_stored_table, play_through_mishaps};
pub use secrecy::check_table_secrecy;
