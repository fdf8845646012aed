//! Each reason is checked against the hidden cards, and by making the move under the rules.

use std::{collections::HashSet, mem::discriminant};

use cards::hwatu::Kind;
use parlor::Seat;

use super::*;
use crate::rules::{
    Event, Frame, Round, Special,
    tests::{any_family_table, any_table, each_decision, with_twins_swapped},
};

/// One way in which a move went: the cards that it took of its own month, and its events.
#[derive(Clone)]
struct Trial<'a> {
    round: &'a Round,
    mv: Move,
    taken: CardSet,
    events: Vec<Event>,
}

/// The events of a move, with each choice of a card that follows from it.
fn stories(mut round: Round, mv: Move, mut frames: Vec<Frame>) -> Vec<Vec<Event>> {
    round.apply(mv, &mut frames).unwrap();
    if matches!(round.table.phase, Phase::Take { .. }) {
        return round.legal().iter().flat_map(|&mv| stories(round, mv, frames.clone())).collect();
    }
    vec![frames.iter().map(|frame| frame.event).collect()]
}

impl<'a> Trial<'a> {
    fn new(round: &'a Round, mv: Move, events: Vec<Event>) -> Self {
        let taken = events.iter().find_map(|event| match *event {
            Event::Capture { cards, .. } if !(cards & mv.month()).is_empty() => Some(cards),
            _ => None,
        });
        Self { round, mv, taken: taken.unwrap_or_default(), events }
    }

    /// The turned card may change what a played card takes, but no reason promises otherwise.
    fn upholds(&self, Reasons { merits, drawbacks, .. }: &Reasons) -> bool {
        let month = self.mv.month();
        let was_upset =
            self.saw(|it| matches!(*it, Event::Turned { card, .. } if month.contains(card)));
        let mut promised = merits.iter().filter(|&&merit| !was_upset || merit >= Merit::NoPpeok);
        promised.all(|&merit| self.upholds_merit(merit))
            && drawbacks.iter().all(|&drawback| self.upholds_drawback(drawback))
    }

    fn held(&self, seat: Seat, group: CardSet) -> usize {
        (self.round.table.sides[seat].captured & group).len()
    }

    fn rivals_hold(&self, group: CardSet) -> Vec<usize> {
        let table = &self.round.table;
        table.others(table.to_move).map(|seat| self.held(seat, group)).collect()
    }

    /// The cards of the move's month in the other hands and the pile.
    fn hidden(&self) -> CardSet {
        let Round { table, hands, pile } = self.round;
        let others = table.others(table.to_move).flat_map(|seat| hands[seat]);
        (CardSet::from_iter(others) | CardSet::of(&pile[..table.pile.into()])) & self.mv.month()
    }

    fn is_discard(&self) -> bool {
        (self.round.table.floor & self.mv.month()).is_empty()
    }

    fn may_lose(&self, card: Card) -> bool {
        let is_played = matches!(self.mv, Move::Play(face) | Move::Shake(face) if face == card);
        self.is_discard()
            && !self.hidden().is_empty()
            && (is_played || self.hidden().contains(card))
    }

    fn needs(&self, seat: Seat, card: Card) -> bool {
        let group = Combo::of(card).map_or(BRIGHTS, Combo::cards);
        group.contains(card) && self.held(seat, group) >= 2
    }

    fn saw(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_it)
    }

    fn upholds_merit(&self, merit: Merit) -> bool {
        let (table, seat, taken) = (&self.round.table, self.round.table.to_move, self.taken);
        let (mut before, mut after) = (*table, *table);
        after.sides[seat].captured |= taken;
        if let Move::Gukjin(place) = self.mv {
            before.sides[seat].captured -= Card::GUKJIN;
            after.gukjin = Some(place);
        }
        let takes = |group: CardSet| !(taken & group).is_empty();
        let holds = |group: CardSet| (after.sides[seat].captured & group).len();
        let rivals = |group| self.rivals_hold(group).iter().sum::<usize>();
        let in_hand = self.round.hands[seat] & self.mv.month();
        let mut played = *self.round;
        played.apply(self.mv, &mut ()).unwrap();
        match merit {
            Merit::ReachesStop => before.score(seat) < table.goal(seat) && after.score(seat) >= table.goal(seat),
            Merit::Completes(combo) => takes(combo.cards()) && holds(combo.cards()) == 3,
            Merit::ScoresBrights => after.points(seat).brights() > before.points(seat).brights(),
            Merit::Blocks(combo) => takes(combo.cards()) && self.rivals_hold(combo.cards()).contains(&2),
            Merit::Mission(card) => takes(card.into()) && after.mission_factor(seat) > before.mission_factor(seat),
            Merit::Gathers(combo) => takes(combo.cards() & table.floor) && (after.sides[seat].captured | self.round.hands[seat]).contains_all(combo.cards()),
            Merit::Denies(card) => self.hidden().contains(card) && taken.contains_all(table.floor & self.mv.month()) && table.others(seat).any(|rival| self.needs(rival, card)),
            Merit::MayWinByPpeok => table.sides[seat].ppeoks == 2 && (table.floor & self.mv.month()).len() == 1 && !self.hidden().is_empty(),
            Merit::Streak => table.mission == Some(Mission::Streak) && !taken.is_empty(),
            Merit::BlocksBrights => takes(BRIGHTS) && self.rivals_hold(BRIGHTS).iter().any(|&n| n >= 2),
            Merit::Doubles => played.table.sides[seat].shakes > table.sides[seat].shakes,
            Merit::FreeCard => played.table.to_move == seat && played.hands[seat].len() == self.round.hands[seat].len(),
            Merit::EscapesPibak => before.as_loser(seat).is_short_of_junk && !after.as_loser(seat).is_short_of_junk,
            Merit::EscapesGwangbak => before.as_loser(seat).has_no_bright && takes(BRIGHTS),
            Merit::Steals(least) => self.saw(|event| matches!(event, Event::Steal { owed, cards, .. } if *owed >= least && !cards.is_empty())),
            Merit::Nears(combo) => takes(combo.cards()) && holds(combo.cards()) == 2 && rivals(combo.cards()) == 0,
            Merit::Scores(points) => after.score(seat) == before.score(seat) + points,
            Merit::Secures(card) => taken.contains(card) && !self.hidden().is_empty(),
            Merit::Spoils(combo) => takes(combo.cards()) && holds(combo.cards()) == 1 && rivals(combo.cards()) == 1,
            Merit::Starts(combo) => takes(combo.cards()) && holds(combo.cards()) == 1 && rivals(combo.cards()) == 0,
            Merit::Junk(worth) => after.counts(seat).junk() == before.counts(seat).junk() + worth,
            Merit::Animals(count) => after.counts(seat).animals() == count && before.counts(seat).animals() < count,
            Merit::Ribbons(count) => takes(CardSet::kind(Kind::Ribbon)) && after.counts(seat).ribbons() == count,
            Merit::NoPpeok => !self.saw(|event| matches!(event, Event::Special { name: Special::Ppeok, .. })),
            Merit::SafeDiscard => self.is_discard() && self.hidden().is_empty(),
            Merit::KeepsHand => played.hands[seat] == self.round.hands[seat],
            Merit::CanRetake => self.is_discard() && in_hand.len() > 1,
            Merit::LittleAtStake => !PRIZES.iter().any(|card| self.may_lose(card)),
            Merit::OneUnseen => self.hidden().len() == 1,
            Merit::KeepsSecret => in_hand.len() >= 3 && !self.saw(|event| matches!(event, Event::Shake { .. })),
            Merit::CannotBeStolen => !played.table.junk_cards().contains(Card::GUKJIN),
        }
    }

    fn upholds_drawback(&self, drawback: Drawback) -> bool {
        let (table, seat) = (&self.round.table, self.round.table.to_move);
        let month = self.mv.month();
        match drawback {
            Drawback::ForgoesDoubling => self.round.legal().into_iter().any(|mv| {
                mv.month() == month && Self { mv, ..self.clone() }.upholds_merit(Merit::Doubles)
            }),
            Drawback::NothingToSteal => {
                let is_steal = |event: &Event| matches!(event, Event::Steal { .. });
                let pays = |event: &Event| matches!(event, Event::Steal { cards, .. } if !cards.is_empty());
                self.saw(is_steal) && !self.saw(pays)
            }
            Drawback::CanBeStolen => {
                self.saw(|event| matches!(event, Event::Bonus { card, .. } if table.junk_cards().contains(*card)))
            }
            Drawback::RisksTheirNeed(card) => {
                self.may_lose(card) && table.others(seat).any(|rival| self.needs(rival, card))
            }
            Drawback::RisksMission(card) => self.may_lose(card) && wanted(table).contains(card),
            Drawback::RisksOwnNeed(card) => self.may_lose(card) && self.needs(seat, card),
            Drawback::RisksPrize(card) => self.may_lose(card) && PRIZES.contains(card),
            Drawback::RisksSetCard(card) => self.may_lose(card) && Combo::of(card).is_some(),
            Drawback::CanWait => {
                !self.is_discard() && self.hidden().is_empty() && table.turns_left(seat) > 1
            }
            Drawback::ShowsCards => self.saw(|event| matches!(event, Event::Shake { .. })),
            Drawback::Discards(unseen) => {
                self.is_discard() && self.hidden().len() == usize::from(unseen)
            }
            Drawback::RisksPpeok(unseen) => {
                (table.floor & month).len() == 1 && self.hidden().len() == usize::from(unseen)
            }
        }
    }
}

#[test]
fn every_reason_is_true_of_its_position() {
    let (mut merits, mut drawbacks) = (HashSet::new(), HashSet::new());
    let table = |seed| if seed % 2 == 0 { any_table(seed / 2) } else { any_family_table(seed / 2) };
    each_decision(table, 0..600, |game, _, view| {
        let round = game.laid_open();
        for mv in view.legal().into_iter().filter(|_| view.table.phase != Phase::Join) {
            let reasons = Reasons::of(view, mv);
            assert_eq!(reasons, Reasons::of(&with_twins_swapped(view), mv));
            let is_true = |events| Trial::new(round, mv, events).upholds(&reasons);
            let stories = stories(*round, mv, Vec::new());
            assert!(stories.into_iter().any(is_true), "{mv}: {reasons:?} in {round:?}");
            merits.extend(reasons.merits.iter().map(discriminant));
            drawbacks.extend(reasons.drawbacks.iter().map(discriminant));
        }
    });
    assert_eq!((merits.len(), drawbacks.len()), (31, 12), "every kind of reason came up");
}
