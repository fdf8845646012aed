//! The table as a player sees it, laid out for any window.
//!
//! A [`Screen`] is all that is to be shown. It tries its plans, from the richest to the tightest,
//! and draws the first whose blocks fit.

mod block;
mod floor;
mod hand;
mod plan;
mod prose;
mod seats;
mod speech;
mod strip;
#[cfg(test)]
mod tests;

use cards::hwatu::CardSet;
use parlor::{
    Canvas, Seat, Style, Window, richest_fitting,
    text::{flow, width, wrap},
};

use self::{
    block::Block,
    plan::{Cards, PLANS, Plan, Prose},
};
use super::narration::Call;
use crate::rules::{Phase, Public, Table, Turn};

/// A narrower window cuts the table off.
const MIN_COLUMNS: usize = 20;
/// No table is wider than this, which holds ten large cards with room between them.
const MAX_COLUMNS: usize = 142;

/// The point of a round that a screen shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Moment {
    /// The latest event, in the middle of a move.
    Step,
    /// A question, with a line that goes above its prompt.
    Question(String),
    /// A second question about the same move, with its line.
    FollowUp(String),
    /// Another person is to move, at this keyboard or at their own.
    Waiting,
    /// The end of the round, with the lines of its result, of which so many are shown yet.
    Ending(Vec<String>, usize),
}

impl Moment {
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Question(_) | Self::FollowUp(_))
    }
}

#[derive(Clone, Debug)]
pub struct Screen {
    pub public: Public,
    /// The seat at the keyboard. It is at the bottom if it plays.
    pub viewer: Seat,
    /// Its hand, if that may be shown.
    pub hand: Option<CardSet>,
    /// Those of all seats.
    pub names: Vec<String>,
    /// The round's number, and the rules in force.
    pub heading: Vec<String>,
    pub moment: Moment,
    /// What a computer has just said.
    pub remark: Option<String>,
    /// Whether the last turns have just been printed, a line to an event.
    pub is_told: bool,
    pub style: Style,
}

impl Screen {
    pub fn draw(&self, window: &Window) -> Canvas {
        let columns = window.columns.clamp(MIN_COLUMNS, MAX_COLUMNS);
        let (_, mut blocks) = Layout::new(self, columns).best(window.rows, window.note.len());
        blocks.push(Block::Prose(window.note.into()));
        let mut canvas = Canvas::new(window.columns, self.style);
        blocks.iter().for_each(|block| block.draw(&mut canvas, columns, self.style));
        canvas
    }

    /// The screen as sentences, for a screen reader.
    pub fn speak(&self) -> Vec<String> {
        Layout::new(self, MAX_COLUMNS).sentences()
    }

    /// The call that the latest event earns, while that is what the screen shows.
    pub fn call(&self) -> Option<Call> {
        let turn = self.public.turns.last().filter(|_| self.moment == Moment::Step)?;
        Call::of(turn, self.public.frame()?, self.style)
    }
}

/// A screen in a width, with what all of its plans need.
struct Layout<'a> {
    screen: &'a Screen,
    table: Table,
    turns: &'a [Turn],
    /// The viewer's side, unless it sits the round out.
    viewer: Option<Seat>,
    /// The side that is drawn under the floor.
    bottom: Seat,
    /// Those of the sides.
    names: Vec<String>,
    columns: usize,
    style: Style,
}

impl<'a> Layout<'a> {
    fn new(screen: &'a Screen, columns: usize) -> Self {
        let Public { table, ref turns, seating, .. } = screen.public;
        let (viewer, names) = (seating.side_of(screen.viewer), seating.by_side(&screen.names));
        let bottom = viewer.unwrap_or(table.leader);
        Self { screen, table, turns, viewer, bottom, names, columns, style: screen.style }
    }

    /// The first plan that fits in `rows` with a note, or else the last, with its blocks.
    fn best(&self, rows: usize, note_rows: usize) -> (Plan, Vec<Block>) {
        let rows = rows.saturating_sub(note_rows);
        // The last turns give way to pictures only while there is a note to read.
        let plans = PLANS
            .iter()
            .filter(|plan| plan.tells_turns() || plan.cards == Cards::List || note_rows > 1);
        let possible = plans.filter_map(|&plan| Some((plan, self.blocks(plan, rows)?)));
        richest_fitting(possible, rows, |(_, blocks)| block::height(blocks))
            .expect("lists suit any window")
    }

    /// The blocks from the top down, unless the plan cannot be had in this width.
    fn blocks(&self, plan: Plan, rows: usize) -> Option<Vec<Block>> {
        if !plan.suits(self.columns, self.style) || (plan.prose == Prose::Beside && self.is_over())
        {
            return None;
        }
        let mut blocks = Vec::new();
        if self.is_joining() {
            blocks.push(Block::Band(self.flow("", &self.standings(), "   ")));
        }
        for side in self.table.others(self.bottom).filter(|_| !self.is_joining()) {
            blocks.extend(self.seat(side, plan)?);
        }
        self.add_heading(&mut blocks, plan);
        if !self.is_over() {
            blocks.push(self.floor(plan)?);
        }
        if !self.is_joining() {
            blocks.extend(self.seat(self.bottom, plan)?);
        }
        blocks.extend(self.hands(plan)?);
        blocks.extend(self.winning_cards(plan));
        let room = rows.saturating_sub(block::height(&blocks));
        blocks.push(Block::Prose(self.prose(plan, room)));
        Some(blocks)
    }

    fn is_over(&self) -> bool {
        matches!(self.screen.moment, Moment::Ending(..))
    }

    fn is_joining(&self) -> bool {
        self.table.phase == Phase::Join
    }

    /// What the viewer is being asked, if it is.
    fn asked(&self) -> Option<Phase> {
        self.screen.moment.is_question().then_some(self.table.phase)
    }

    fn name(&self, side: Seat) -> &str {
        &self.names[side.index()]
    }

    /// `text` in lines that break only between phrases, and so not within a card's name.
    fn sentence(&self, text: &str) -> Vec<String> {
        let pieces = text.split_inclusive(", ").flat_map(|piece| piece.split_inclusive("; "));
        let pieces = pieces.flat_map(|piece| piece.split_inclusive(" / "));
        self.flow("", &Vec::from_iter(pieces.map(|piece| piece.trim_end().to_owned())), " ")
    }

    /// `pieces` in as few lines as hold them. Only a piece that no line holds is broken.
    fn flow(&self, lead: &str, pieces: &[String], gap: &str) -> Vec<String> {
        const INDENT: &str = "  ";
        let columns = self.columns - 1;
        let room = columns.saturating_sub(width(lead).max(INDENT.len()));
        let pieces = Vec::from_iter(pieces.iter().map(|piece| wrap(piece, room)));
        let pieces =
            Vec::from_iter(pieces.iter().flat_map(|piece| piece.lines()).map(String::from));
        flow([lead, INDENT], &pieces, gap, columns)
    }
}
