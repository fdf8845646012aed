//! `casino --quiz`: now and then, the running count is asked before a bet.

use anyhow::Result;
use parlor::{Ink, Sitting, text::signed, tr};

use super::{felt::ShoeGauge, questions};
use crate::{
    ai::hilo,
    rules::{Blackjack, View},
};

/// The count is asked after these rounds of every [`CYCLE`], so that the gaps are uneven.
const ASKED_AFTER: [u64; 5] = [2, 7, 10, 14, 16];
const CYCLE: u64 = 19;

/// Whether to ask after `round`. Before a shuffle the count is of no use.
pub fn is_due(round: u64, view: &View) -> bool {
    ASKED_AFTER.contains(&(round % CYCLE)) && !view.shuffles_next
}

/// The tray once the finished round's cards are in it.
pub fn tray(view: &View) -> ShoeGauge {
    let size = view.rules.shoe_size();
    ShoeGauge { size, discards: size - view.unseen.size(), left: None }
}

pub fn ask(sitting: &mut Sitting<Blackjack>, view: &View) -> Result<()> {
    let (style, count) = (sitting.style(), hilo::running_count(&view.unseen));
    let question = questions::count(style.pick("러닝 카운트는? : ", "Running count? : "), style);
    let is_right = sitting.ask(&question, questions::read_count)? == count;
    let (mark, count) = (questions::mark(is_right, style), style.paint(Ink::Bold, signed(count)));
    sitting.console().note(tr!(
        style,
        "{mark} 러닝 카운트는 {count}입니다.",
        "{mark} The running count is {count}."
    ))
}
