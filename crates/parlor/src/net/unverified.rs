//! A guest draws a round before it can verify it, and an altered host may send a position that
//! cannot exist. No drawing is asked to expect that.

use std::{any::Any, cell::Cell, panic};

use crate::{
    console::terminal,
    game::Game,
    play::Update,
    text::{Style, excerpt},
    tr,
};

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

/// From now on, a panic while an unverified round is shown ends the program as an error does. Any
/// other is a fault of ours, and is reported as usual.
pub(crate) fn blame_the_host_for_panics(style: Style) {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match blame(panic.payload(), style) {
        Some(message) => terminal::fail(&message),
        None => report(panic),
    }));
}

fn blame(panic: &dyn Any, style: Style) -> Option<String> {
    let cause = panic.downcast_ref::<String>().map(String::as_str);
    let cause = excerpt(cause.or(panic.downcast_ref().copied()).unwrap_or("?"));
    IS_UNVERIFIED.get().then(|| {
        tr!(
            style,
            "오류: 방장이 보낸 판을 보여 줄 수 없습니다 ({cause})",
            "error: the host sent a position that cannot be shown ({cause})"
        )
    })
}

#[cfg(test)]
mod tests {
    use std::{env, process::Command, thread};

    use super::*;

    #[test]
    fn only_a_panic_in_an_unverified_round_is_blamed_on_the_host() {
        // The blame ends the process, so this test runs again in one of its own.
        if let Ok(is_unverified) = env::var("IS_UNVERIFIED") {
            blame_the_host_for_panics(Style::ENGLISH);
            IS_UNVERIFIED.set(is_unverified == "yes");
            panic!("no such card");
        }
        for (is_unverified, code, message) in
            [("yes", 1, "cannot be shown (no such card)"), ("no", 101, "panicked")]
        {
            let mut test = Command::new(env::current_exe().unwrap());
            test.args([thread::current().name().unwrap(), "--nocapture"]);
            let ended = test.env("IS_UNVERIFIED", is_unverified).output().unwrap();
            assert_eq!(ended.status.code(), Some(code));
            assert!(String::from_utf8_lossy(&ended.stderr).contains(message), "{ended:?}");
        }
    }
}
