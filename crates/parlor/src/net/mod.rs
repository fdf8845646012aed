//! The network, behind the feature `net`: iroh carries the frames of a table's [`Party`].
//!
//! Three threads share the work. The client keeps the first. The party has one, so that a slow
//! screen holds nobody up. The transport has one, so that a move goes out while a computer thinks.
//!
//! [`Party`]: crate::together::Party

mod endpoint;
mod link;
mod transport;
mod unverified;

pub(crate) use endpoint::{Relay, Station, address_of};
pub(crate) use link::RemoteLink;
pub(crate) use unverified::blame_the_host_for_panics;
