//! The ways to lay a screen out, from the richest to the tightest.

use cards::hwatu::Size;
use parlor::{Style, hwatu};

/// The columns for ten large cards that overlap a little.
const FOR_LARGE: usize = 110;
/// The columns for the seven small cards of a table of three.
const FOR_SMALL: usize = 57;

/// How the floor and the hand are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cards {
    /// Labels under pictures of this size, which lose this many rows from their foot.
    Pictures(Size, usize),
    /// The labels alone.
    Labels,
    /// Names, as in a sentence.
    List,
}

/// How a seat and its captures are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Captures {
    /// A line for the seat, and this many rows of small pictures.
    Pictures(usize),
    /// A line for the seat and its counts, and one for its sets and threats.
    Lines,
    /// The same, run together, with only the sets that are near.
    Packed,
    /// Not at all. It is for a finished round whose bill needs the room, and `captures` shows them.
    OnCall,
}

/// How much is told under the cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prose {
    /// Every seat's last turn, and more if there is room.
    Turns,
    /// The same, on the blanket beside a hand that has become short.
    Beside,
    /// Only what the question needs, which leaves room for a note.
    Least,
    /// The same, with no heading and no warnings.
    Bare,
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub cards: Cards,
    pub captures: Captures,
    pub prose: Prose,
}

pub const PLANS: [Plan; 22] = {
    use Size::{Large, Small};
    const fn plan(cards: Cards, captures: Captures, prose: Prose) -> Plan {
        Plan { cards, captures, prose }
    }
    [
        plan(Cards::Pictures(Large, 0), Captures::Pictures(5), Prose::Turns),
        plan(Cards::Pictures(Large, 0), Captures::Pictures(4), Prose::Turns),
        plan(Cards::Pictures(Large, 0), Captures::Pictures(3), Prose::Turns),
        plan(Cards::Pictures(Large, 0), Captures::Lines, Prose::Turns),
        plan(Cards::Pictures(Small, 0), Captures::Pictures(5), Prose::Turns),
        plan(Cards::Pictures(Small, 0), Captures::Lines, Prose::Turns),
        plan(Cards::Pictures(Small, 0), Captures::Packed, Prose::Turns),
        plan(Cards::Pictures(Small, 1), Captures::Lines, Prose::Turns),
        plan(Cards::Pictures(Small, 1), Captures::Packed, Prose::Turns),
        plan(Cards::Pictures(Small, 1), Captures::Packed, Prose::Beside),
        plan(Cards::Pictures(Small, 1), Captures::Packed, Prose::Least),
        plan(Cards::Pictures(Small, 2), Captures::Packed, Prose::Turns),
        plan(Cards::Pictures(Small, 2), Captures::Packed, Prose::Beside),
        plan(Cards::Pictures(Small, 2), Captures::Packed, Prose::Least),
        plan(Cards::Labels, Captures::Lines, Prose::Turns),
        plan(Cards::Labels, Captures::Packed, Prose::Turns),
        plan(Cards::List, Captures::Lines, Prose::Turns),
        plan(Cards::List, Captures::Packed, Prose::Turns),
        plan(Cards::List, Captures::OnCall, Prose::Turns),
        plan(Cards::List, Captures::Packed, Prose::Least),
        plan(Cards::List, Captures::Packed, Prose::Bare),
        plan(Cards::List, Captures::OnCall, Prose::Bare),
    ]
};

impl Plan {
    pub fn tells_turns(self) -> bool {
        matches!(self.prose, Prose::Turns | Prose::Beside)
    }

    /// Whether it is for a window in which every row counts.
    pub fn is_tight(self) -> bool {
        matches!((self.cards, self.captures), (Cards::Pictures(Size::Small, _), Captures::Lines))
            || matches!(self.captures, Captures::Packed | Captures::OnCall)
    }

    /// Whether the window is wide enough to try it, and has the colours.
    pub fn suits(self, columns: usize, style: Style) -> bool {
        match self.cards {
            Cards::Pictures(Size::Large, _) => hwatu::has_pictures(style) && columns >= FOR_LARGE,
            Cards::Pictures(Size::Small, _) => hwatu::has_pictures(style) && columns >= FOR_SMALL,
            Cards::Labels => columns >= FOR_SMALL,
            Cards::List => true,
        }
    }
}
