//! A round in play: the one copy of the rules of a turn, which the search runs on too.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use cards::hwatu::{Card, CardSet, Month};
use parlor::{Illegal, Sink};

use super::{
    Choices, Ending, Event, Frame, GukjinRule, MAX_MOVES, Mission, MonthCounts, Move, PerSeat,
    Phase, Side, Source, Special, Table, debt,
    groups::{BONUS, PLAIN, lowest, month_of},
    moves,
};

/// The cards that are not dealt. The top one is at `table.pile - 1`.
pub type Pile = [Card; 23];

/// With this many pushes standing, a win is collected without a question.
const MAX_PUSHES: u8 = 2;
/// The shakes that playing on with 총통 counts as.
const CHONGTONG_SHAKES: u8 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub table: Table,
    pub hands: PerSeat<CardSet>,
    pub pile: Pile,
}

impl Round {
    /// The first of `cards` is the top of the pile.
    #[inline(always)]
    pub fn new(table: Table, hands: PerSeat<CardSet>, cards: &[Card]) -> Self {
        let mut pile: Pile = [Card::BONUS_2; _];
        let unused = pile.len() - cards.len();
        pile[unused..].copy_from_slice(cards);
        pile.reverse();
        Self { table: Table { pile: cards.len() as u8, ..table }, hands, pile }
    }

    /// That of the seat to move.
    #[inline]
    pub fn hand(&self) -> CardSet {
        self.hands[self.table.to_move]
    }

    pub fn choices(&self) -> Choices {
        Choices::new(&self.table, self.table.to_move, self.hand())
    }

    pub fn legal(&self) -> ArrayVec<Move, MAX_MOVES> {
        moves::legal(&self.table, self.table.to_move, self.hand())
    }

    /// Makes a move for the seat whose turn it is. A refused move changes nothing.
    pub fn apply(&mut self, mv: Move, events: &mut impl Sink<Frame>) -> Result<(), Illegal> {
        let seat = self.table.to_move;
        match (self.table.phase, mv) {
            (Phase::Play, Move::Play(card)) => self.play(self.held(card)?, events),
            (Phase::Play, Move::Shake(card)) if self.choices().shakes.contains(card) => {
                let cards = self.hands[seat] & month_of(card);
                self.side().shown |= cards;
                self.side().shakes += 1;
                self.tell(Event::Shake { seat, cards }, events);
                self.play(self.held(card)?, events);
            }
            (Phase::Play, Move::Bomb(month)) => self.bomb(month, events)?,
            (Phase::Play, Move::Flip) if self.side().flips > 0 => {
                self.side().flips -= 1;
                self.tell(Event::Flip { seat }, events);
                self.turn_pile(None, events);
            }
            (Phase::Take { card, waiting }, Move::Take(wanted)) => {
                let taken = self.table.matches(card).find(wanted).ok_or(Illegal)?;
                self.capture(CardSet::of(&[card, taken]), events);
                if waiting.is_none_or(|turned| self.meet(turned, None, events)) {
                    self.end_turn(events);
                }
            }
            (Phase::Gukjin, Move::Gukjin(counts_as)) => {
                self.table.gukjin = Some(counts_as);
                self.tell(Event::Gukjin { seat, counts_as }, events);
                self.offer_stop(events);
            }
            (Phase::GoOrStop, Move::Go) => self.go(events),
            (Phase::GoOrStop, Move::Stop) => self.stop(events),
            (Phase::Chongtong, Move::Go) => {
                let cards = month_of(self.fours().first().ok_or(Illegal)?);
                self.side().shown |= cards;
                self.side().shakes += CHONGTONG_SHAKES;
                self.tell(Event::ChongtongGo { seat, cards }, events);
                (self.table.to_move, self.table.phase) = (self.table.leader, Phase::Play);
            }
            (Phase::Chongtong, Move::Stop) => {
                self.tell(Event::Chongtong { seat, cards: self.fours() }, events);
                self.table.phase = Phase::Over(Ending::Chongtong(seat));
            }
            (Phase::Push, Move::Collect) => self.table.phase = Phase::Over(Ending::Stop(seat)),
            (Phase::Push, Move::Push) => {
                self.tell(Event::Push { seat }, events);
                self.table.phase = Phase::Over(Ending::Push(seat));
            }
            _ => return Err(Illegal),
        }
        Ok(())
    }

    /// The table at the end, with each move as `choose` says.
    pub fn play_out(mut self, mut choose: impl FnMut(&Self) -> Move) -> Table {
        while self.table.ending().is_none() {
            self.apply(choose(&self), &mut ()).expect("only legal moves are chosen");
        }
        self.table
    }

    /// Tells an event, once the table shows it.
    #[inline(always)]
    pub(super) fn tell(&self, event: Event, events: &mut impl Sink<Frame>) {
        events.emit(Frame { event, table: self.table });
    }

    /// The top card of the pile. It has one for each turn and each bonus card.
    pub(super) fn take_from_pile(&mut self) -> Card {
        self.table.pile -= 1;
        self.pile[usize::from(self.table.pile)]
    }

    pub(super) fn bank(&mut self, card: Card, from: Source, events: &mut impl Sink<Frame>) {
        self.side().captured |= card;
        self.tell(Event::Bonus { seat: self.table.to_move, card, from }, events);
    }

    fn side(&mut self) -> &mut Side {
        &mut self.table.sides[self.table.to_move]
    }

    /// The months of which the seat to move holds all four.
    fn fours(&self) -> CardSet {
        MonthCounts::of(self.hand()).at_least(4)
    }

    fn is_last_turn(&self) -> bool {
        self.table.turns_left(self.table.to_move) == 1
    }

    /// The card in hand with this face. A twin that was shown goes first, so that what stays
    /// on show says nothing of the other.
    fn held(&self, face: Card) -> Result<Card, Illegal> {
        let seat = self.table.to_move;
        let alike = select_unpredictable(PLAIN.contains(face), PLAIN & month_of(face), face.into());
        let shown = self.table.sides[seat].shown & alike;
        shown.first().or((self.hands[seat] & alike).first()).ok_or(Illegal)
    }

    fn release(&mut self, cards: CardSet) {
        self.hands[self.table.to_move] -= cards;
        self.side().shown -= cards;
    }

    #[inline(always)]
    fn play(&mut self, card: Card, events: &mut impl Sink<Frame>) {
        let seat = self.table.to_move;
        self.release(card.into());
        if BONUS.contains(card) {
            let replacement = self.take_from_pile();
            self.hands[seat] |= replacement;
            self.bank(card, Source::Hand, events);
            self.collect(self.table.rules.bonus_steals.into(), events);
        } else {
            let floor = self.table.floor;
            let is_discard = (floor & month_of(card)).is_empty();
            self.side().passed |= select_unpredictable(is_discard, floor, CardSet::EMPTY);
            self.table.floor |= card;
            self.tell(Event::Play { seat, card }, events);
            self.turn_pile(Some(card), events);
        }
    }

    fn bomb(&mut self, month: Month, events: &mut impl Sink<Frame>) -> Result<(), Illegal> {
        let cards = self.choices().bombs & CardSet::month(month);
        let flips = (cards.len() as u8).checked_sub(1).ok_or(Illegal)?;
        self.release(cards);
        self.table.floor |= cards;
        self.side().flips += flips;
        self.side().shakes += u8::from(cards.len() == 3);
        self.table.owed += 1;
        self.tell(Event::Bomb { seat: self.table.to_move, cards }, events);
        self.capture(CardSet::month(month), events);
        self.turn_pile(None, events);
        Ok(())
    }

    fn turn_pile(&mut self, played: Option<Card>, events: &mut impl Sink<Frame>) {
        let (mut turned, mut bonus) = (self.take_from_pile(), CardSet::EMPTY);
        while BONUS.contains(turned) {
            self.bank(turned, Source::Pile, events);
            self.table.owed += u8::from(self.table.rules.bonus_steals);
            bonus |= turned;
            turned = self.take_from_pile();
        }
        self.table.floor |= turned;
        self.tell(Event::Turned { seat: self.table.to_move, card: turned }, events);
        let settled = match played {
            Some(played) if month_of(played).contains(turned) => {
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
    fn same_month(&mut self, played: Card, bonus: CardSet, events: &mut impl Sink<Frame>) {
        let cards = self.table.floor & month_of(played);
        if cards.len() == 3 {
            return self.ppeok(played, bonus, events);
        }
        let name = if cards.len() == 2 { Special::Jjok } else { Special::Ttadak };
        self.call(name, (!self.is_last_turn()).into(), events);
        self.capture(cards, events);
        self.count_catch(name == Special::Ttadak);
        if name == Special::Ttadak && self.side().turns == 0 {
            self.earn(1, events);
        }
        self.end_turn(events);
    }

    fn ppeok(&mut self, played: Card, bonus: CardSet, events: &mut impl Sink<Frame>) {
        let seat = self.table.to_move;
        let (cards, counts) = (self.table.floor & month_of(played), !self.is_last_turn());
        self.side().stacked |= cards;
        self.side().ppeoks += u8::from(counts);
        self.call(Special::Ppeok, 0, events);
        if self.table.rules.bonus_steals && !bonus.is_empty() {
            self.side().captured -= bonus;
            self.table.floor |= bonus;
            self.table.owed = 0;
            for card in bonus {
                self.table.buried_with[usize::from(card == Card::BONUS_3)] = Some(played.face());
            }
            self.tell(Event::Bury { seat, cards: bonus }, events);
        }
        let Side { ppeoks, turns, .. } = *self.side();
        let is_on_every_turn = ppeoks == turns + 1;
        if is_on_every_turn {
            self.earn(ppeoks, events);
        }
        match ppeoks {
            3 => self.table.phase = Phase::Over(Ending::ThreePpeok(seat)),
            _ => self.end_turn(events),
        }
    }

    /// `card`, which is on the floor, meets its month. It returns false if the seat must choose.
    #[inline(always)]
    fn meet(&mut self, card: Card, waiting: Option<Card>, events: &mut impl Sink<Frame>) -> bool {
        let month = self.table.floor & month_of(card);
        let matches = month - card;
        let first = lowest(matches);
        // No match, one, or two that are alike.
        if matches == first || matches == PLAIN & month_of(card) {
            let taken = select_unpredictable(matches.is_empty(), CardSet::EMPTY, first | card);
            self.capture(taken, events);
        } else if month == month_of(card) {
            match self.side().stacked.contains_all(first) {
                true => self.call(Special::OwnStack, 2, events),
                false => self.call(Special::Stack, 1, events),
            }
            self.capture(month_of(card) | self.table.buried_under(card), events);
        } else {
            self.table.phase = Phase::Take { card, waiting };
            return false;
        }
        true
    }

    fn capture(&mut self, cards: CardSet, events: &mut impl Sink<Frame>) {
        self.table.floor -= cards;
        self.side().captured |= cards;
        self.count_catch(!cards.is_empty());
        if !cards.is_empty() {
            self.tell(Event::Capture { seat: self.table.to_move, cards }, events);
        }
    }

    fn count_catch(&mut self, has_caught: bool) {
        if self.table.mission == Some(Mission::Streak) {
            self.table.catches += u8::from(has_caught);
        }
    }

    fn call(&mut self, name: Special, owed: u8, events: &mut impl Sink<Frame>) {
        self.table.owed += owed;
        self.tell(Event::Special { seat: self.table.to_move, name }, events);
    }

    /// Earns `times` the side payment, where there is one.
    fn earn(&mut self, times: u8, events: &mut impl Sink<Frame>) {
        if self.table.rules.side_payments {
            let points = times * self.table.rules.side_payment();
            self.side().earned += points;
            self.tell(Event::SidePayment { seat: self.table.to_move, points }, events);
        }
    }

    fn collect(&mut self, owed: u8, events: &mut impl Sink<Frame>) {
        if owed == 0 {
            return;
        }
        let (seat, junk) = (self.table.to_move, self.table.junk_cards());
        for from in self.table.others(seat) {
            let payer = &mut self.table.sides[from].captured;
            let cards = debt::settle(*payer & junk, owed);
            *payer -= cards;
            self.side().captured |= cards;
            self.tell(Event::Steal { seat, from, owed, cards }, events);
        }
    }

    fn end_turn(&mut self, events: &mut impl Sink<Frame>) {
        if self.table.floor.is_empty() {
            self.call(Special::Sweep, (!self.is_last_turn()).into(), events);
        }
        let owed = std::mem::take(&mut self.table.owed);
        self.collect(owed, events);
        self.side().turns += 1;
        if self.table.mission == Some(Mission::Streak) {
            let catches = std::mem::take(&mut self.table.catches);
            self.table.streaks[self.table.to_move] += u8::from(catches == 2);
        }
        let is_unasked = self.table.rules.gukjin == GukjinRule::Ask && self.table.gukjin.is_none();
        if is_unasked && self.side().captured.contains(Card::GUKJIN) {
            self.table.phase = Phase::Gukjin;
        } else {
            self.offer_stop(events);
        }
    }

    /// After its turn, a seat that has scored enough chooses go or stop.
    #[inline(always)]
    fn offer_stop(&mut self, events: &mut impl Sink<Frame>) {
        let seat = self.table.to_move;
        if self.table.score(seat) < self.table.goal(seat) {
            self.pass_turn();
        } else if self.table.turns_left(seat) == 0 {
            self.stop(events);
        } else {
            self.table.phase = Phase::GoOrStop;
        }
    }

    fn go(&mut self, events: &mut impl Sink<Frame>) {
        let seat = self.table.to_move;
        self.side().goes += 1;
        self.side().score_at_go = self.table.score(seat);
        self.side().go_order = self.table.sides.iter().map(|side| side.goes).sum();
        self.tell(Event::Go { seat, count: self.table.sides[seat].goes }, events);
        self.pass_turn();
    }

    fn stop(&mut self, events: &mut impl Sink<Frame>) {
        let seat = self.table.to_move;
        self.tell(Event::Stop { seat }, events);
        let may_push = self.table.rules.push && self.table.pushes < MAX_PUSHES;
        self.table.phase = if may_push { Phase::Push } else { Phase::Over(Ending::Stop(seat)) };
    }

    #[inline(always)]
    fn pass_turn(&mut self) {
        let next = self.table.to_move.next(self.table.rules.players.count());
        let is_done = self.table.turns_left(next) == 0;
        self.table.to_move = next;
        self.table.phase = if is_done { Phase::Over(Ending::Nagari) } else { Phase::Play };
    }
}
