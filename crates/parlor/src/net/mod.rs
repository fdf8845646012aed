//! The network, behind the feature `net`: iroh carries the frames of a table's [`Party`].
//!
//! Three threads share the work. The client keeps the first. The party has one, so that a slow
//! screen holds nobody up. The transport has one, so that a move goes out while a computer thinks.
//!
//! [`Party`]: crate::together::Party

pub(crate) mod endpoint;
pub(crate) mod link;
mod transport;
