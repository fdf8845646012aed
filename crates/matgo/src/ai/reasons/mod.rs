//! What a player would say for and against a move. Each reason is a fact of the position, and a
//! capture's are those of the played card alone, since the turned card is not known yet.

mod kinds;
#[cfg(test)]
mod tests;

use cards::hwatu::{Card, CardSet, Combo};
pub use kinds::{Drawback, Merit};
use parlor::Seat;

use super::heuristics::wanted;
use crate::rules::{
    Counts, Gukjin, Loser, MAX_FACTOR, Mission, Move, Phase, View,
    groups::{BONUS, BRIGHTS, DOUBLES, PLAIN, month_of},
    score,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reasons {
    pub merits: Vec<Merit>,
    pub drawbacks: Vec<Drawback>,
    /// The best card that it takes from the floor, if a rival could take that instead.
    pub contested: Option<Card>,
}

impl Reasons {
    /// Go and stop have none: their figures are their reasons.
    pub fn of(view: &View, mv: Move) -> Self {
        let mut reasons = match (mv, view.table.phase) {
            _ if mv.plays_bonus() => {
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
                    .drawback(could_double && can_multiply(view), Drawback::ForgoesDoubling)
            }
            (Move::Shake(face), _) => Self::play(view, view.hand.find(face).unwrap_or(face))
                .merit(can_multiply(view), Merit::Doubles)
                .drawback(true, Drawback::ShowsCards),
            (Move::Bomb(month), _) => {
                let cards = CardSet::month(month);
                let doubles = (view.hand & cards).len() == 3;
                let bomb = Self::capture(view, cards).stealing(view, 1);
                bomb.merit(doubles && can_multiply(view), Merit::Doubles)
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
        let theirs = view.table.captured() - view.mine().captured;
        let can_pay = !(theirs & view.table.junk_cards()).is_empty();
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
        let (mine, is_last) = (view.mine(), view.table.turns_left(view.seat) == 1);
        let may_ppeok = matches.len() == 1 && unseen > 0;
        let would_win = mine.ppeoks == 2 && !is_last;
        // A 뻑 is no misfortune if it is paid for, or if this seat holds the card that takes it.
        let is_welcome = would_win
            || view.table.rules.side_payments && mine.ppeoks == mine.turns
            || !is_last && (view.hand & month_of(card)).len() > 1;
        let has_streak = view.table.mission == Some(Mission::Streak) && can_multiply(view);
        taken
            .merit(has_streak && view.table.mission_factor(view.seat) < MAX_FACTOR, Merit::Streak)
            .merit(may_ppeok && would_win, Merit::MayWinByPpeok)
            .merit(!may_ppeok && !would_win, Merit::NoPpeok)
            .drawback(may_ppeok && !is_welcome, Drawback::RisksPpeok(unseen))
            .drawback(unseen == 0 && !is_last, Drawback::CanWait)
    }

    /// `cards` are of one month, but for a buried bonus card.
    fn capture(view: &View, cards: CardSet) -> Self {
        let (table, mine) = (&view.table, view.mine().captured | cards);
        let (before, after) = (table.counts(view.seat), table.counts_of(mine));
        let month = (cards - BONUS).first().map_or(CardSet::EMPTY, month_of);
        let threats = threats(view, month);
        let (is_contested, plays_again) = (!threats.is_empty(), table.turns_left(view.seat) > 1);
        let mut reasons = Self::gain(view, before, after);
        for (card, combo) in cards.iter().filter_map(|card| Some((card, Combo::of(card)?))) {
            let held = |seat| table.counts(seat).in_combo(combo);
            let (theirs, all): (u8, u8) =
                (view.others().map(held).max().unwrap_or(0), view.others().map(held).sum());
            let has_the_rest = (mine | view.hand).contains_all(combo.cards());
            reasons.merits.extend(match (after.in_combo(combo), theirs, all) {
                (3, ..) => Some(Merit::Completes(combo)),
                (_, 2, _) if is_contested => Some(Merit::Blocks(combo)),
                (1, 1, 1) if is_contested => Some(Merit::Spoils(combo)),
                _ if !plays_again => None,
                _ if has_the_rest && table.floor.contains(card) => Some(Merit::Gathers(combo)),
                (2, 0, _) => Some(Merit::Nears(combo)),
                (1, 0, _) => Some(Merit::Starts(combo)),
                _ => None,
            });
        }
        reasons.merits.extend((cards & mission_cards(view)).iter().map(Merit::Mission));
        if is_contested {
            let is_cleared = ((table.floor & month) - cards).is_empty();
            let denied = threats.iter().filter(|&card| is_cleared && rival_needs(view, card));
            reasons.merits.extend(denied.map(Merit::Denies));
            reasons.merits.extend((cards & PRIZES).iter().map(Merit::Secures));
            let from_floor = (cards & table.floor & month).iter();
            reasons.contested = from_floor.map(Card::face).find(|&card| !PLAIN.contains(card));
        }
        let has_bright = after.brights() > before.brights();
        let rival_wants_one = has_bright && view.others().any(|it| table.counts(it).brights() >= 2);
        reasons
            .merit(has_bright && after.brights() >= 3, Merit::ScoresBrights)
            .merit(rival_wants_one && is_contested, Merit::BlocksBrights)
            .merit(rival_wants_one && before.brights() == 0, Merit::EscapesGwangbak)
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
        let (table, unseen) = (&view.table, threats(view, month_of(card)));
        if unseen.is_empty() {
            let is_alone = (view.unseen() & month_of(card)).is_empty();
            return Self::default().merit(is_alone, Merit::SafeDiscard);
        }
        let is_live = |combo: Combo| {
            table.seats().filter(|&seat| table.counts(seat).in_combo(combo) > 0).count() <= 1
        };
        let risk = |card: Card| match () {
            () if rival_needs(view, card) => Some(Drawback::RisksTheirNeed(card)),
            () if mission_cards(view).contains(card) => Some(Drawback::RisksMission(card)),
            () if needs(view, view.seat, card) => Some(Drawback::RisksOwnNeed(card)),
            () if PRIZES.contains(card) => Some(Drawback::RisksPrize(card)),
            () => Combo::of(card).is_some_and(is_live).then_some(Drawback::RisksSetCard(card)),
        };
        let drawbacks = Vec::from_iter((unseen | card).iter().filter_map(risk));
        let has_another = (view.hand & month_of(card)).len() > 1;
        let risks_little = drawbacks.is_empty();
        Self { drawbacks, ..Self::default() }
            .merit(risks_little, Merit::LittleAtStake)
            .merit(has_another && table.turns_left(view.seat) > 1, Merit::CanRetake)
            .merit(unseen.len() == 1, Merit::OneUnseen)
            .drawback(true, Drawback::Discards(unseen.len() as u8))
    }
}

/// The cards that are worth a fight by themselves.
const PRIZES: CardSet =
    CardSet::from_bits(BRIGHTS.bits() | DOUBLES.bits() | CardSet::of(&[Card::GUKJIN]).bits());

/// The unseen cards of a month, if a rival still has a turn in which to play or turn one.
fn threats(view: &View, month: CardSet) -> CardSet {
    let has_turn = view.others().any(|seat| view.table.turns_left(seat) > 0);
    if has_turn { view.unseen() & month } else { CardSet::EMPTY }
}

/// Whether `card` would finish a set of `seat`'s, or score with its brights.
fn needs(view: &View, seat: Seat, card: Card) -> bool {
    let counts = view.table.counts(seat);
    Combo::of(card).is_some_and(|combo| counts.in_combo(combo) == 2)
        || (BRIGHTS.contains(card) && counts.brights() >= 2)
}

fn rival_needs(view: &View, card: Card) -> bool {
    view.others().any(|seat| needs(view, seat, card))
}

/// Whether the cap leaves room for a multiplier to add anything to the least win.
fn can_multiply(view: &View) -> bool {
    let rules = &view.table.rules;
    let least = (u32::from(rules.stop_at) * u32::from(view.table.stakes())) << view.mine().shakes;
    rules.cap.is_none_or(|cap| least < cap)
}

fn mission_cards(view: &View) -> CardSet {
    if can_multiply(view) { wanted(&view.table) } else { CardSet::EMPTY }
}
