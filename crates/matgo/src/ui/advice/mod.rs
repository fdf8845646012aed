//! The coach: `hint`, and what `review` needs. Both are made from the same prices and reasons.

pub mod analyst;
pub mod hint;
mod reasons;
#[cfg(test)]
mod tests;
