//! A round in play: the one copy of the rules of a turn, which the search runs on too.

use std::hint::select_unpredictable;

use cards::hwatu::{Card, CardSet, Month};
use parlor::{Illegal, Sink};

use super::{
    Choices, Ending, Event, Move, Pair, Phase, Rules, Side, Source, Special, Table, debt,
    groups::{BONUS, PLAIN, family},
    other, score,
};

/// The cards that are not dealt. The top one is at `table.pile - 1`.
pub type Pile = [Card; 22];

/// What a 뻑 or a 따닥 on a first turn earns under the online rules.
const SIDE_PAYMENT: u8 = 7;

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub table: Table,
    pub hands: Pair<CardSet>,
    pub pile: Pile,
}

impl Round {
    pub fn choices(&self) -> Choices {
        let Table { floor, turn, rules, sides, .. } = &self.table;
        Choices::new(self.hands[*turn], *floor, sides[*turn].flips, *rules)
    }

    /// Makes a move for the seat whose turn it is. A refused move changes nothing.
    pub fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let seat = self.table.turn;
        match (self.table.phase, mv) {
            (Phase::Play, Move::Play(card)) => self.play(self.held(card)?, events),
            (Phase::Play, Move::Shake(card)) if self.choices().shakes.contains(card) => {
                let cards = self.hands[seat] & family(card);
                self.side().shown |= cards;
                self.side().shakes += 1;
                events.emit(Event::Shake { seat, cards });
                self.play(self.held(card)?, events);
            }
            (Phase::Play, Move::Bomb(month)) => self.bomb(month, events)?,
            (Phase::Play, Move::Flip) if self.side().flips > 0 => {
                self.side().flips -= 1;
                events.emit(Event::Flip { seat });
                self.turn_pile(None, events);
            }
            (Phase::Take { card, waiting }, Move::Take(wanted)) => {
                let taken = self.table.matches(card).find(wanted).ok_or(Illegal)?;
                self.capture(CardSet::of(&[card, taken]), events);
                if waiting.is_none_or(|turned| self.meet(turned, None, events)) {
                    self.end_turn(events);
                }
            }
            (Phase::GoOrStop, Move::Go) => {
                let side = self.side();
                (side.goes, side.score_at_go) = (side.goes + 1, score(side.captured));
                events.emit(Event::Go { seat, count: side.goes });
                self.pass_turn();
            }
            (Phase::GoOrStop, Move::Stop) => self.stop(events),
            _ => return Err(Illegal),
        }
        Ok(())
    }

    /// The top card of the pile. Twenty turns and two bonus cards cannot ask for more than it has.
    pub(super) fn draw(&mut self) -> Card {
        self.table.pile -= 1;
        self.pile[usize::from(self.table.pile)]
    }

    pub(super) fn bank(&mut self, card: Card, from: Source, events: &mut impl Sink<Event>) {
        self.side().captured |= card;
        events.emit(Event::Bonus { seat: self.table.turn, card, from });
    }

    fn side(&mut self) -> &mut Side {
        &mut self.table.sides[self.table.turn]
    }

    fn is_online(&self) -> bool {
        self.table.rules == Rules::Online
    }

    fn is_last_turn(&self) -> bool {
        self.table.sides[self.table.turn].turns_left() == 1
    }

    /// The card in hand with this face. A twin that was shown goes first, so that what stays
    /// on show says nothing of the other.
    fn held(&self, face: Card) -> Result<Card, Illegal> {
        let seat = self.table.turn;
        let alike = select_unpredictable(PLAIN.contains(face), PLAIN & family(face), face.into());
        let shown = self.table.sides[seat].shown & alike;
        shown.first().or((self.hands[seat] & alike).first()).ok_or(Illegal)
    }

    fn release(&mut self, cards: CardSet) {
        self.hands[self.table.turn] -= cards;
        self.side().shown -= cards;
    }

    fn play(&mut self, card: Card, events: &mut impl Sink<Event>) {
        let seat = self.table.turn;
        self.release(card.into());
        if BONUS.contains(card) {
            self.bank(card, Source::Hand, events);
            let replacement = self.draw();
            self.hands[seat] |= replacement;
            self.collect(self.is_online().into(), events);
        } else {
            self.table.floor |= card;
            events.emit(Event::Play { seat, card });
            self.turn_pile(Some(card), events);
        }
    }

    fn bomb(&mut self, month: Month, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let cards = self.choices().bombs & CardSet::month(month);
        let flips = (cards.len() as u8).checked_sub(1).ok_or(Illegal)?;
        self.release(cards);
        self.side().flips += flips;
        self.side().shakes += u8::from(cards.len() == 3);
        self.table.owed += 1;
        events.emit(Event::Bomb { seat: self.table.turn, cards });
        self.capture(CardSet::month(month), events);
        self.turn_pile(None, events);
        Ok(())
    }

    fn turn_pile(&mut self, played: Option<Card>, events: &mut impl Sink<Event>) {
        let (mut turned, mut bonus) = (self.draw(), CardSet::EMPTY);
        while BONUS.contains(turned) {
            self.bank(turned, Source::Pile, events);
            self.table.owed += u8::from(self.is_online());
            bonus |= turned;
            turned = self.draw();
        }
        self.table.floor |= turned;
        events.emit(Event::Turn { seat: self.table.turn, card: turned });
        let settled = match played {
            Some(played) if family(played).contains(turned) => {
                return self.same_month(played, bonus, events);
            }
            Some(played) => self.meet(played, Some(turned), events),
            None => true,
        };
        if settled && self.meet(turned, None, events) {
            self.end_turn(events);
        }
    }

    /// The turned card has the month of the played one.
    fn same_month(&mut self, played: Card, bonus: CardSet, events: &mut impl Sink<Event>) {
        let cards = self.table.floor & family(played);
        if cards.len() == 3 {
            return self.ppeok(played, bonus, events);
        }
        let name = if cards.len() == 2 { Special::Jjok } else { Special::Ttadak };
        self.call(name, (!self.is_last_turn()).into(), events);
        self.capture(cards, events);
        if name == Special::Ttadak && self.side().turns == 0 {
            self.earn(SIDE_PAYMENT, events);
        }
        self.end_turn(events);
    }

    fn ppeok(&mut self, played: Card, bonus: CardSet, events: &mut impl Sink<Event>) {
        let seat = self.table.turn;
        self.call(Special::Ppeok, 0, events);
        if self.is_online() && !bonus.is_empty() {
            self.side().captured -= bonus;
            self.table.floor |= bonus;
            self.table.owed = 0;
            for card in bonus {
                self.table.buried_with[usize::from(card == Card::BONUS_3)] = Some(played);
            }
            events.emit(Event::Bury { seat, cards: bonus });
        }
        let (cards, counts) = (self.table.floor & family(played), !self.is_last_turn());
        self.side().stacked |= cards;
        self.side().ppeoks += u8::from(counts);
        let Side { ppeoks, turns, .. } = *self.side();
        if ppeoks == turns + 1 {
            self.earn(SIDE_PAYMENT * ppeoks, events);
        }
        match ppeoks {
            3 => self.table.phase = Phase::Over(Ending::ThreePpeok(seat)),
            _ => self.end_turn(events),
        }
    }

    /// `card`, which is on the floor, meets its month. It returns false if the seat must choose.
    fn meet(&mut self, card: Card, waiting: Option<Card>, events: &mut impl Sink<Event>) -> bool {
        let month = self.table.floor & family(card);
        let matches = month - card;
        let first = CardSet::from_bits(matches.bits() & matches.bits().wrapping_neg());
        if matches == first || matches == PLAIN & family(card) {
            let taken = select_unpredictable(matches.is_empty(), CardSet::EMPTY, first | card);
            self.capture(taken, events);
        } else if month == family(card) {
            match self.side().stacked.contains_all(first) {
                true => self.call(Special::OwnStack, 2, events),
                false => self.call(Special::Stack, 1, events),
            }
            self.capture(family(card) | self.table.buried_under(card), events);
        } else {
            self.table.phase = Phase::Take { card, waiting };
            return false;
        }
        true
    }

    fn capture(&mut self, cards: CardSet, events: &mut impl Sink<Event>) {
        self.table.floor -= cards;
        self.side().captured |= cards;
        if !cards.is_empty() {
            events.emit(Event::Capture { seat: self.table.turn, cards });
        }
    }

    fn call(&mut self, name: Special, owed: u8, events: &mut impl Sink<Event>) {
        self.table.owed += owed;
        events.emit(Event::Special { seat: self.table.turn, name });
    }

    fn earn(&mut self, points: u8, events: &mut impl Sink<Event>) {
        if self.is_online() {
            self.side().earned += points;
            events.emit(Event::SidePayment { seat: self.table.turn, points });
        }
    }

    fn collect(&mut self, owed: u8, events: &mut impl Sink<Event>) {
        if owed > 0 {
            let seat = self.table.turn;
            let payer = &mut self.table.sides[other(seat)].captured;
            let cards = debt::settle(*payer, owed);
            *payer -= cards;
            self.side().captured |= cards;
            events.emit(Event::Steal { seat, owed, cards });
        }
    }

    fn end_turn(&mut self, events: &mut impl Sink<Event>) {
        let was_last = self.is_last_turn();
        if self.table.floor.is_empty() {
            self.call(Special::Sweep, (!was_last).into(), events);
        }
        let owed = std::mem::take(&mut self.table.owed);
        self.collect(owed, events);
        let side = self.side();
        side.turns += 1;
        let may_stop = score(side.captured) >= side.goal();
        match (may_stop, was_last) {
            (true, true) => self.stop(events),
            (true, false) => self.table.phase = Phase::GoOrStop,
            (false, _) => self.pass_turn(),
        }
    }

    fn stop(&mut self, events: &mut impl Sink<Event>) {
        let seat = self.table.turn;
        events.emit(Event::Stop { seat });
        self.table.phase = Phase::Over(Ending::Stop(seat));
    }

    fn pass_turn(&mut self) {
        self.table.turn = other(self.table.turn);
        let is_done = self.side().turns_left() == 0;
        self.table.phase = if is_done { Phase::Over(Ending::Nagari) } else { Phase::Play };
    }
}
