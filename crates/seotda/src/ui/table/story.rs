//! The bets so far, in the rows under the blanket.

use parlor::text::flow;

use super::{frame::Frame, wrapped};
use crate::{rules::Event, ui::narration::latest_deal};

/// The events that are to stay in sight: from the viewer's last bet on, and at the end of a deal,
/// its last betting round too.
fn essential(frame: &Frame) -> &[Event] {
    let (deal, public) = (latest_deal(&frame.story), &frame.public);
    let Some(last) = deal.iter().rposition(|it| it.bet().is_some()) else { return &[] };
    let street = deal[..last].iter().rposition(Event::is_last_card).unwrap_or(0);
    // A viewer who has folded reads that at their seat.
    let own = frame.own_seat().filter(|&seat| !public.folded.contains(seat));
    let own = deal.iter().rposition(|it| it.bet().is_some_and(|(seat, _)| Some(seat) == own));
    let is_judged = !public.pots.is_empty() || public.uncontested().is_some();
    &deal[own.filter(|&own| !is_judged || own < street).unwrap_or(street)..]
}

fn packed(frame: &Frame, events: &[Event], columns: usize) -> Vec<String> {
    flow(["", ""], &frame.narrator.bets(events), " · ", columns)
}

/// The fewest rows in which nothing essential is lost.
pub fn min_rows(frame: &Frame, columns: usize) -> usize {
    packed(frame, essential(frame), columns).len()
}

/// The fullest telling that fits `rows`: an event to a line, or else the bets run together.
pub fn lines(frame: &Frame, columns: usize, rows: usize) -> Vec<String> {
    let (deal, essential) = (latest_deal(&frame.story), essential(frame));
    let whole = wrapped(&frame.narrator.log(deal), columns);
    let all_bets = packed(frame, deal, columns);
    let mut lines = match () {
        () if whole.len() <= rows || essential.is_empty() => whole,
        () if all_bets.len() <= rows => all_bets,
        () => packed(frame, essential, columns),
    };
    lines.drain(..lines.len().saturating_sub(rows));
    lines
}
