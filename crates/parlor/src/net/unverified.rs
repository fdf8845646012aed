//! A guest draws a round before it can verify it, and an altered host may send a position that
//! cannot exist. No drawing is asked to expect that.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
};

use anyhow::{Result, bail};

use crate::{failure, game::Game, play::Update, text::excerpt};

thread_local! {
    /// Whether this thread shows a round on the host's word alone.
    static IS_UNVERIFIED: Cell<bool> = const { Cell::new(false) };
}

/// Notes what the client on this thread is about to show.
pub(super) fn follow<G: Game>(update: &Update<G>) {
    match update {
        Update::Round(_) | Update::Step(..) => IS_UNVERIFIED.set(true),
        Update::Open(_) | Update::Over(..) => IS_UNVERIFIED.set(false),
        _ => {}
    }
}

/// Runs a guest's `client`. A panic while it shows an unverified round becomes an error. Any other
/// is a fault of ours, and is reported as usual.
pub(crate) fn blaming_the_host(client: impl FnOnce() -> Result<()>) -> Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !IS_UNVERIFIED.get() {
            report(panic);
        }
    }));
    let ended = panic::catch_unwind(AssertUnwindSafe(client));
    let panic = match (ended, IS_UNVERIFIED.take()) {
        (Ok(ended), _) => return ended,
        (Err(panic), false) => panic::resume_unwind(panic),
        (Err(panic), true) => panic,
    };
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = excerpt(cause.or(panic.downcast_ref().copied()).unwrap_or("?"));
    bail!(failure!(
        "방장이 보낸 판을 보여 줄 수 없습니다 ({cause})",
        "the host sent a position that cannot be shown ({cause})"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_panic_in_an_unverified_round_is_blamed_on_the_host() {
        let client = |is_unverified| {
            IS_UNVERIFIED.set(is_unverified);
            panic!("no such card")
        };
        let blamed = blaming_the_host(|| client(true)).unwrap_err();
        assert!(blamed.to_string().ends_with("cannot be shown (no such card)"));
        assert!(panic::catch_unwind(|| blaming_the_host(|| client(false))).is_err());
    }
}
