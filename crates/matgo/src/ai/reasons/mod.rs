//! What a player would say for and against a move. Each reason is a fact of the position, and a
//! capture's are those of the played card alone, since the turned card is not known yet.

#[cfg(test)]
mod tests;

use cards::hwatu::{Card, CardSet, Combo};

use crate::rules::{
    Counts, Gukjin, Loser, Move, Phase, View,
    groups::{BONUS, BRIGHTS, DOUBLES, month_of},
    score,
};

/// A point in a move's favour, from the most telling down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    ReachesStop,
    Completes(Combo),
    ScoresBrights,
    /// A rival has the other two.
    Blocks(Combo),
    /// A rival has two or more.
    BlocksBrights,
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
    /// The same, for a card that this seat needs.
    RisksOwnNeed(Card),
    /// The same, for a bright or a double.
    RisksPrize(Card),
    /// 굳은자: a capture that nobody else can make.
    CanWait,
    /// A discard that may let a rival take a card of a set that can still be made.
    RisksSetCard(Card),
    ShowsCards,
    /// A discard with this many of its month unseen.
    Discards(u8),
    /// A capture that this many unseen cards would turn into a 뻑.
    RisksPpeok(u8),
    /// A bonus card, which is safe for as long as it stays in the hand.
    CanBeStolen,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reasons {
    pub merits: Vec<Merit>,
    pub drawbacks: Vec<Drawback>,
}

impl Reasons {
    /// Go and stop have none: their figures are their reasons.
    pub fn of(view: &View, mv: Move) -> Self {
        let mut reasons = match (mv, view.table.phase) {
            (Move::Play(card), _) if BONUS.contains(card) => {
                let owed = view.table.rules.bonus_steals.into();
                let reasons = Self::default().merit(true, Merit::FreeCard).stealing(view, owed);
                let steals_nothing = owed > 0 && !reasons.merits.contains(&Merit::Steals(owed));
                reasons
                    .drawback(steals_nothing, Drawback::NothingToSteal)
                    .drawback(view.table.turns_left(view.seat) > 1, Drawback::CanBeStolen)
            }
            (Move::Play(face), _) => {
                let (choices, card) = (view.choices(), view.hand.find(face).unwrap_or(face));
                let could_shake = choices.shakes.contains(face);
                let could_double = could_shake || (choices.bombs & month_of(card)).len() == 3;
                Self::play(view, card)
                    .merit(could_shake, Merit::KeepsSecret)
                    .drawback(could_double, Drawback::ForgoesDoubling)
            }
            (Move::Shake(face), _) => Self::play(view, view.hand.find(face).unwrap_or(face))
                .merit(true, Merit::Doubles)
                .drawback(true, Drawback::ShowsCards),
            (Move::Bomb(month), _) => {
                let cards = CardSet::month(month);
                let doubles = (view.hand & cards).len() == 3;
                Self::capture(view, cards).merit(doubles, Merit::Doubles).stealing(view, 1)
            }
            (Move::Flip, _) => Self::default().merit(!view.hand.is_empty(), Merit::KeepsHand),
            (Move::Take(face), Phase::Take { card, .. }) => {
                Self::capture(view, CardSet::from_iter(view.table.matches(card).find(face)) | card)
            }
            (Move::Gukjin(place), _) => {
                let counts = Counts::of(view.mine().captured);
                let without = Counts::of(view.mine().captured - Card::GUKJIN);
                Self::gain(view, without, counts.with_gukjin(Some(place)))
                    .merit(place == Gukjin::Animal, Merit::CannotBeStolen)
            }
            _ => Self::default(),
        };
        reasons.merits.sort_unstable();
        reasons.drawbacks.sort_unstable();
        reasons
    }

    /// The most telling merit that `other` does not match.
    pub fn merit_over(&self, other: &Self) -> Option<Merit> {
        let matches = |own, others| match (own, others) {
            (Merit::Steals(own), Merit::Steals(others))
            | (Merit::Scores(own), Merit::Scores(others))
            | (Merit::Junk(own), Merit::Junk(others)) => others >= own,
            (Merit::CanRetake | Merit::OneUnseen | Merit::LittleAtStake, Merit::SafeDiscard) => {
                true
            }
            _ => own == others,
        };
        self.merits.iter().copied().find(|&own| !other.merits.iter().any(|&it| matches(own, it)))
    }

    /// The most telling drawback that `other` does not share.
    pub fn drawback_beside(&self, other: &Self) -> Option<Drawback> {
        let shares = |own, others| match (own, others) {
            (Drawback::Discards(own), Drawback::Discards(others))
            | (Drawback::RisksPpeok(own), Drawback::RisksPpeok(others)) => others >= own,
            _ => own == others,
        };
        let is_shared = |own| other.drawbacks.iter().any(|&it| shares(own, it));
        self.drawbacks.iter().copied().find(|&own| !is_shared(own))
    }

    fn merit(mut self, holds: bool, merit: Merit) -> Self {
        self.merits.extend(holds.then_some(merit));
        self
    }

    fn drawback(mut self, holds: bool, drawback: Drawback) -> Self {
        self.drawbacks.extend(holds.then_some(drawback));
        self
    }

    fn stealing(self, view: &View, owed: u8) -> Self {
        let can_pay = !(rivals_cards(view) & view.table.junk_cards()).is_empty();
        self.merit(owed > 0 && can_pay, Merit::Steals(owed))
    }

    fn play(view: &View, card: Card) -> Self {
        let matches = view.table.matches(card);
        let unseen = (view.unseen() & month_of(card)).len() as u8;
        let taken = match matches.len() {
            0 => return Self::discard(view, card),
            3 => {
                let owed = if view.mine().stacked.contains_all(matches) { 2 } else { 1 };
                let stack = month_of(card) | view.table.buried_under(card);
                Self::capture(view, stack).stealing(view, owed)
            }
            _ => {
                let each =
                    matches.iter().map(|other| Self::capture(view, CardSet::of(&[card, other])));
                each.min_by_key(|reasons| reasons.merits.iter().copied().min()).unwrap_or_default()
            }
        };
        let may_ppeok = matches.len() == 1 && unseen > 0;
        taken
            .merit(!may_ppeok, Merit::NoPpeok)
            .drawback(may_ppeok, Drawback::RisksPpeok(unseen))
            .drawback(unseen == 0 && view.table.turns_left(view.seat) > 1, Drawback::CanWait)
    }

    fn capture(view: &View, cards: CardSet) -> Self {
        let table = &view.table;
        let (before, after) =
            (table.counts(view.seat), table.counts_of(view.mine().captured | cards));
        let mut reasons = Self::gain(view, before, after);
        for combo in cards.iter().filter_map(Combo::of) {
            let held = |seat| table.counts(seat).in_combo(combo);
            let (theirs, all): (u8, u8) =
                (view.others().map(held).max().unwrap_or(0), view.others().map(held).sum());
            reasons.merits.extend(match (after.in_combo(combo), theirs, all) {
                (3, ..) => Some(Merit::Completes(combo)),
                (_, 2, _) => Some(Merit::Blocks(combo)),
                (2, 0, _) => Some(Merit::Nears(combo)),
                (1, 1, 1) => Some(Merit::Spoils(combo)),
                (1, 0, _) => Some(Merit::Starts(combo)),
                _ => None,
            });
        }
        let is_contested = |card| !(view.unseen() & month_of(card)).is_empty();
        let contested = (cards & (PRIZES - BONUS)).iter().filter(|&card| is_contested(card));
        reasons.merits.extend(contested.map(Merit::Secures));
        let has_bright = after.brights() > before.brights();
        let rival_wants_one = view.others().any(|seat| table.counts(seat).brights() >= 2);
        reasons
            .merit(has_bright && after.brights() >= 3, Merit::ScoresBrights)
            .merit(has_bright && rival_wants_one && before.brights() > 0, Merit::BlocksBrights)
            .merit(has_bright && rival_wants_one && before.brights() == 0, Merit::EscapesGwangbak)
    }

    /// What it does for this seat that its captures go from `before` to `after`.
    fn gain(view: &View, before: Counts, after: Counts) -> Self {
        let (table, goal) = (&view.table, view.table.goal(view.seat));
        let is_threatened = table.rival_nears_junk_score(view.seat);
        let is_short = |counts| Loser::new(counts, &table.rules).is_short_of_junk;
        let (points, junk) = (score(after) - score(before), after.junk() - before.junk());
        Self::default()
            .merit(score(before) < goal && score(after) >= goal, Merit::ReachesStop)
            .merit(is_threatened && is_short(before) && !is_short(after), Merit::EscapesPibak)
            .merit(points > 0, Merit::Scores(points))
            .merit(junk > 0, Merit::Junk(junk))
            .merit(after.animals() > before.animals(), Merit::Animals(after.animals()))
            .merit(after.ribbons() > before.ribbons(), Merit::Ribbons(after.ribbons()))
    }

    fn discard(view: &View, card: Card) -> Self {
        let (table, unseen) = (&view.table, view.unseen() & month_of(card));
        if unseen.is_empty() {
            return Self::default().merit(true, Merit::SafeDiscard);
        }
        let is_needed = |card: Card, seat| {
            let counts = table.counts(seat);
            Combo::of(card).is_some_and(|combo| counts.in_combo(combo) == 2)
                || (BRIGHTS.contains(card) && counts.brights() >= 2)
        };
        let is_live = |combo: Combo| {
            table.seats().filter(|&seat| table.counts(seat).in_combo(combo) > 0).count() <= 1
        };
        let risk = |card: Card| match () {
            () if view.others().any(|seat| is_needed(card, seat)) => {
                Some(Drawback::RisksTheirNeed(card))
            }
            () if is_needed(card, view.seat) => Some(Drawback::RisksOwnNeed(card)),
            () if PRIZES.contains(card) => Some(Drawback::RisksPrize(card)),
            () => Combo::of(card).is_some_and(is_live).then_some(Drawback::RisksSetCard(card)),
        };
        let drawbacks = Vec::from_iter((unseen | card).iter().filter_map(risk));
        let has_another = (view.hand & month_of(card)).len() > 1;
        Self {
            merits: Vec::from_iter(drawbacks.is_empty().then_some(Merit::LittleAtStake)),
            drawbacks,
        }
        .merit(has_another && table.turns_left(view.seat) > 1, Merit::CanRetake)
        .merit(unseen.len() == 1, Merit::OneUnseen)
        .drawback(true, Drawback::Discards(unseen.len() as u8))
    }
}

/// The cards that are worth a fight by themselves.
const PRIZES: CardSet =
    CardSet::from_bits(BRIGHTS.bits() | DOUBLES.bits() | CardSet::of(&[Card::GUKJIN]).bits());

fn rivals_cards(view: &View) -> CardSet {
    view.table.captured() - view.mine().captured
}
