//! The kinds of reason, in the order of what they put at stake.

use cards::hwatu::{Card, Combo};

/// A point in a move's favour, from the most telling down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    Completes(Combo),
    ScoresBrights,
    ReachesStop,
    /// It takes a card of the mission.
    Mission(Card),
    /// A rival has the other two, and could take this one.
    Blocks(Combo),
    /// It takes from the floor the one card of the set that this seat neither has nor holds.
    Gathers(Combo),
    /// A rival has two or more.
    BlocksBrights,
    /// It leaves no match on the floor for an unseen card that a rival needs.
    Denies(Card),
    /// It may end in a third 뻑.
    MayWinByPpeok,
    Doubles,
    FreeCard,
    EscapesPibak,
    EscapesGwangbak,
    /// It is owed this many 피.
    Steals(u8),
    /// It makes two of three, and no rival has the third.
    Nears(Combo),
    Scores(u8),
    /// A bright or a double, whose month a rival may hold.
    Secures(Card),
    /// One rival has one of the three, and nobody else has any.
    Spoils(Combo),
    /// The first of the three that anyone takes.
    Starts(Combo),
    /// It captures, as a turn must that raises the mission's streak.
    Streak,
    /// It gains 피 of this worth.
    Junk(u8),
    /// It makes this many animals.
    Animals(u8),
    Ribbons(u8),
    NoPpeok,
    /// A discard whose month is nowhere but in this hand and the captures.
    SafeDiscard,
    KeepsHand,
    /// A discard with another of its month in hand.
    CanRetake,
    /// A discard with no bright, double or card of a live set in its month.
    LittleAtStake,
    /// A discard with only one of its month unseen.
    OneUnseen,
    KeepsSecret,
    CannotBeStolen,
}

/// A point against a move, from the most telling down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Drawback {
    ForgoesDoubling,
    /// A bonus card that is owed a 피 while no rival has one.
    NothingToSteal,
    /// A discard that may let a rival take the card that completes its set or its brights.
    RisksTheirNeed(Card),
    /// The same, for a card of the mission.
    RisksMission(Card),
    /// The same, for a card that this seat needs.
    RisksOwnNeed(Card),
    /// The same, for a bright or a double.
    RisksPrize(Card),
    /// A discard that may let a rival take a card of a set that can still be made.
    RisksSetCard(Card),
    /// 굳은자: a capture that nobody else can make.
    CanWait,
    ShowsCards,
    /// A discard with this many of its month unseen.
    Discards(u8),
    /// A capture that this many unseen cards would turn into a 뻑.
    RisksPpeok(u8),
    /// A bonus card, which is safe for as long as it stays in the hand.
    CanBeStolen,
}

impl Merit {
    /// Whether it is about a set, a prize or a doubling, and not just a plain card or two.
    pub fn is_large(self) -> bool {
        self < Self::Streak
    }
}

impl Drawback {
    pub fn is_large(self) -> bool {
        self <= Self::CanWait
    }
}
