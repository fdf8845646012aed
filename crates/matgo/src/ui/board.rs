//! The screen: the last turns, the other seat, the floor, this seat and its hand, in 80×24.

use parlor::{Ink, Seat, Style, text::width, tr};

use super::{
    captures::{self, Detail},
    names::{self, COLUMNS},
    story::{self, Picture},
    tiles,
};
use crate::rules::{Event, View, score};

/// The rows above the prompt.
pub const ROWS: usize = 23;
/// The rows that are kept for the last turns, so that the cards stay where they are.
const LOG_ROWS: usize = 4;

pub struct Board<'a> {
    pub view: &'a View,
    pub story: &'a [Event],
    pub names: &'a [String],
    pub round_number: u64,
    pub style: Style,
}

impl Board<'_> {
    /// The cards on the table. Blank rows hold the place of what may come.
    pub fn cards(&self, with_hand: bool) -> Vec<String> {
        let full = self.cards_with(Detail::Full, with_hand);
        let fits = LOG_ROWS + filled(&full) < ROWS;
        if fits { full } else { self.cards_with(Detail::Brief, with_hand) }
    }

    fn cards_with(&self, detail: Detail, with_hand: bool) -> Vec<String> {
        let (view, style, picture) = (self.view, self.style, Picture::after(self.story));
        let seat = |seat| {
            let shown = view.table.sides[seat].shown;
            let shown = if seat == view.seat { Default::default() } else { shown };
            let mut notes = captures::notes(
                picture.captured[seat],
                picture.captured[view.table.rules.players.after(seat)],
                shown,
                detail,
                style,
            );
            notes.resize(notes.len().max(1), String::new());
            [self.captures(seat, &picture), notes].concat()
        };
        let (round, pile, carry) =
            (self.round_number, view.table.pile, names::times(view.table.carry, style));
        let facts = tr!(
            style,
            "{round}번째 판  더미 {pile}장  나가리 배수 {carry}",
            "round {round}  pile {pile}  carry {carry}"
        );
        let floor_rule = rule(style.pick("바닥", "Floor"), &facts, style);
        let floor = tiles::floor(picture.floor, view, style);
        let hand = if with_hand { tiles::hand(view, picture.floor, style) } else { Vec::new() };
        [
            seat(view.table.rules.players.after(view.seat)),
            vec![floor_rule],
            floor,
            seat(view.seat),
            hand,
        ]
        .concat()
    }

    /// Both seats' captures, for the end of a round.
    pub fn both_captures(&self) -> Vec<String> {
        let picture = Picture::after(self.story);
        [self.view.table.rules.players.after(self.view.seat), self.view.seat]
            .map(|seat| self.captures(seat, &picture))
            .concat()
    }

    /// `rows` under the last two turns, in no more than [`ROWS`]. Blank rows give way first,
    /// and then this seat's own turn, which it has just watched.
    pub fn under_the_log(&self, mut rows: Vec<String>) -> Vec<String> {
        let turns = story::turns(self.story);
        let told = |&(seat, turn): &(Seat, &[Event])| {
            (seat, story::paragraph(&self.names[seat.index()], turn, self.style))
        };
        let mut turns = Vec::from_iter(turns[turns.len().saturating_sub(2)..].iter().map(told));
        if filled(&rows) + turns.iter().map(|(_, lines)| lines.len()).sum::<usize>() > ROWS
            && turns.len() > 1
        {
            turns.retain(|&(seat, _)| seat != self.view.seat);
        }
        let mut screen = Vec::from_iter(turns.into_iter().flat_map(|(_, lines)| lines));
        screen.resize(screen.len().max(LOG_ROWS), String::new());
        screen.append(&mut rows);
        while screen.len() > ROWS {
            screen.remove(screen.iter().rposition(String::is_empty).unwrap_or(0));
        }
        screen
    }

    fn captures(&self, seat: Seat, picture: &Picture) -> Vec<String> {
        let (style, side) = (self.style, &self.view.table.sides[seat]);
        let title = format!(
            "{}: {}",
            self.names[seat.index()],
            names::points(score(self.view.table.counts_of(picture.captured[seat])), style)
        );
        let (goes, shakes, ppeoks, hand) =
            (side.goes, side.shakes, side.ppeoks, self.view.table.hand_size(seat));
        let mut facts = tr!(
            style,
            "고 {goes}  흔들기 {shakes}  뻑 {ppeoks}  손패 {hand}장",
            "go {goes}  shakes {shakes}  ppeok {ppeoks}  hand {hand}"
        );
        if side.flips > 0 {
            facts += &tr!(style, "  뒤집기 {}", "  flips {}", side.flips);
        }
        [vec![rule(&title, &facts, style)], captures::rows(picture.captured[seat], style).into()]
            .concat()
    }
}

/// How many of the rows are not blank.
pub fn filled(rows: &[String]) -> usize {
    rows.iter().filter(|row| !row.is_empty()).count()
}

/// A line across the screen, with a title at its left and facts at its right.
fn rule(title: &str, facts: &str, style: Style) -> String {
    let dashes = |count: usize| style.paint(Ink::Dim, "-".repeat(count));
    let between = COLUMNS.saturating_sub(width(title) + width(facts) + 8);
    format!(
        "{} {} {} {facts} {}",
        dashes(2),
        style.paint(Ink::Bold, title),
        dashes(between),
        dashes(2)
    )
}
