//! The bets so far, in the rows under the blanket.

use parlor::text::{flow, wrap};

use super::frame::Frame;
use crate::{
    rules::{Event, Street},
    ui::narration::latest_deal,
};

/// The events that are to stay in sight: from the viewer's last bet on, and at the end of a deal,
/// its last betting round too.
fn essential(frame: &Frame) -> &[Event] {
    let (deal, public) = (latest_deal(&frame.story), &frame.public);
    let is_bet = |event: &Event| matches!(event, Event::Bet { .. });
    let Some(last) = deal.iter().rposition(is_bet) else { return &[] };
    let is_card = |event: &Event| matches!(event, Event::Deal { street: Street::Second, .. });
    let street = deal[..last].iter().rposition(is_card).unwrap_or(0);
    // A viewer who has folded reads that at their seat.
    let own = frame.own_seat().filter(|&seat| !public.folded.contains(seat));
    let own =
        deal.iter().rposition(|it| matches!(it, Event::Bet { seat, .. } if Some(*seat) == own));
    let is_judged = !public.pots.is_empty() || public.uncontested().is_some();
    &deal[own.filter(|&own| !is_judged || own < street).unwrap_or(street)..]
}

fn packed(frame: &Frame, events: &[Event], columns: usize) -> Vec<String> {
    let bets = frame.narrator.bets(events);
    if bets.is_empty() { bets } else { flow(["", ""], &bets, " · ", columns) }
}

/// The fewest rows in which nothing essential is lost.
pub fn min_rows(frame: &Frame, columns: usize) -> usize {
    packed(frame, essential(frame), columns).len()
}

/// The fullest telling that fits `rows`: an event to a line, or else the bets run together.
pub fn lines(frame: &Frame, columns: usize, rows: usize) -> Vec<String> {
    let (deal, essential) = (latest_deal(&frame.story), essential(frame));
    let log = |events| {
        let text = wrap(&frame.narrator.log(events).join("\n"), columns);
        Vec::from_iter(text.lines().map(String::from))
    };
    let (whole, all_bets) = (log(deal), packed(frame, deal, columns));
    let mut lines = match () {
        () if whole.len() <= rows || essential.is_empty() => whole,
        () if all_bets.len() <= rows => all_bets,
        () => packed(frame, essential, columns),
    };
    lines.drain(..lines.len().saturating_sub(rows));
    lines
}
