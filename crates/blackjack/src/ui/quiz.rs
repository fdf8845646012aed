//! `casino --quiz`: now and then, the running count is asked before a bet.

use anyhow::Result;
use parlor::{Client, Ink, text::signed, tr};

use super::{input, prompts, table::ShoeGauge};
use crate::rules::{Blackjack, Table};

/// The count is asked after these rounds of every [`CYCLE`], so that the gaps are uneven.
const ASKED_AFTER: [u64; 5] = [2, 7, 10, 14, 16];
const CYCLE: u64 = 19;

/// Whether to ask after `round`. Before a shuffle the count is of no use.
pub fn is_due(round: u64, table: &Table) -> bool {
    ASKED_AFTER.contains(&(round % CYCLE)) && !table.shuffles_next()
}

/// The tray once the finished round's cards are in it.
pub fn tray(table: &Table) -> ShoeGauge {
    let size = table.rules.shoe_size();
    ShoeGauge { size, discards: size - table.unseen.size(), left: None }
}

pub fn ask(client: &mut Client<Blackjack>) -> Result<()> {
    let style = client.style();
    let count = client.sitting.options.system().running_count(&client.sitting.public().unseen);
    let question = prompts::count(style.pick("러닝 카운트는? : ", "Running count? : "), style);
    let is_right = client.ask(&question, input::read_count)? == count;
    let (mark, count) = (prompts::mark(is_right, style), style.paint(Ink::Bold, signed(count)));
    let verdict = tr!(style, "러닝 카운트는 {count}입니다.", "The running count is {count}.");
    client.console.note(format!("{mark} {verdict}"))
}
