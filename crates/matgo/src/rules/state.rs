//! A sitting: rounds, with the leader, the carry and the pushes that pass from one to the next.

use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step, Verdict};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    AllSeats, Deal, Ending, Event, Events, Frame, Joining, Mission, Move, Options, Order, PastMove,
    PerSeat, Phase, Public, Round, Seating, Table, View, carry_after_draw, view::History,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub winner: Option<Seat>,
    pub net: AllSeats<i64>,
    pub captured: AllSeats<CardSet>,
    /// With four seats or more, the three that played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub playing: Option<PerSeat<Seat>>,
}

#[derive(Clone, Debug)]
pub struct Matgo {
    pub(super) seating: Seating,
    /// The first deal of a table of four or more.
    pub(super) joining: Option<Joining>,
    /// Until those who play have been dealt their hands and a pile, a round with none.
    pub(super) round: Round,
    /// The round as it was dealt.
    dealt: Option<Round>,
    draws_missions: bool,
    needs_lot: bool,
    /// The arranged shuffles to come, the next one last.
    decks: Vec<Deck<Card>>,
    history: History,
}

impl Matgo {
    /// The round with its hidden cards, as a replay shows it. Levels choose from a [`View`].
    pub fn laid_open(&self) -> &Round {
        &self.round
    }

    /// Who leads the round, unless that is still to be drawn by lot.
    pub fn leader(&self) -> Option<Seat> {
        (!self.needs_lot).then_some(self.seating.leader)
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The hand of each seat, which is that of the first deal until the round is under way.
    pub fn hands(&self) -> AllSeats<CardSet> {
        match self.joining {
            Some(joining) if self.dealt.is_none() => joining.hands,
            _ => self.seating.by_seat(|side| self.round.hands[side]),
        }
    }

    /// Takes the round's first shuffle, with its lots.
    fn deal(&mut self, deal: &Deal, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let (mut table, seats) = (self.round.table, self.seating.roles.len());
        let is_possible = deal.lot.is_some() == self.needs_lot
            && deal.lot.is_none_or(|leader| leader.index() < seats)
            && deal.mission.is_some() == self.draws_missions
            && deal.mission.is_none_or(Mission::is_possible)
            && deal.deck.is_of(table.rules.deck());
        if !is_possible {
            return Err(Illegal);
        }
        if let Some(leader) = deal.lot {
            (self.seating, self.needs_lot) = (Seating::new(seats, leader), false);
        }
        table.mission = deal.mission.or(table.mission);
        table.mission.into_iter().for_each(|mission| events.emit(Event::Mission { mission }));
        let (leader, deck) = (self.seating.leader, &deal.deck.0);
        if !self.seating.is_large() {
            self.open(Round::deal(Table { leader, to_move: leader, ..table }, &deal.deck), events);
            return Ok(());
        }
        let joining = Joining::deal(&table.rules, &self.seating, deck);
        let rest = &deck[seats * usize::from(table.rules.turns())..];
        let (card, pile) = (rest[0], rest.len() as u8 - table.rules.floor_cards());
        self.round.table = Table { floor: card.into(), pile, phase: Phase::Join, ..table };
        events.emit(Event::FaceUp { leader, card });
        self.joining.insert(joining).pass_unasked(&mut self.seating, events);
        Ok(())
    }

    #[inline]
    fn open(&mut self, round: Round, events: &mut impl Sink<Event>) {
        (self.round, self.dealt) = (round, Some(round));
        self.round.open(&mut Events(events, &self.seating));
        close_if_over(&mut self.round, &mut Events(events, &self.seating));
    }
}

/// If the round has just ended, lays the hands open and says how.
#[inline(always)]
fn close_if_over<S: Sink<Frame>>(round: &mut Round, events: &mut S) {
    let Round { table, hands, .. } = round;
    let Some(ending) = table.ending() else { return };
    table.seats().for_each(|seat| table.sides[seat].shown = hands[seat]);
    let bill = match ending {
        Ending::Stop(seat) if S::LISTENS => Some(table.bill(seat).into()),
        _ => None,
    };
    round.tell(Event::End { ending, bill }, events);
}

fn undealt(table: Table) -> Round {
    Round::new(table, PerSeat::new(table.sides.len()), &[])
}

impl Game for Matgo {
    const NAME: &str = "matgo";
    const SECRECY: Secrecy = Secrecy::Round;

    type Options = Options;
    type Move = Move;
    type Chance = Deal;
    type Event = Event;
    type Public = Public;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        if seats != options.seats() || !options.are_possible() {
            return Err(Illegal);
        }
        let table = Table::empty(options.house_rules());
        Ok(Self {
            seating: Seating::new(seats, Seat(0)),
            joining: None,
            round: undealt(Table { mission: options.mission, ..table }),
            dealt: None,
            draws_missions: options.missions,
            needs_lot: options.lot,
            decks: options.decks.iter().rev().cloned().collect(),
            history: History::default(),
        })
    }

    #[inline(always)]
    fn step(&self) -> Step {
        match self.round.table.phase {
            Phase::Join => self.seating.asked().map_or(Step::Chance, Step::Turn),
            _ if self.dealt.is_none() => Step::Chance,
            Phase::Over(_) => Step::Over,
            _ => Step::Turn(self.seating.seat_of(self.round.table.to_move)),
        }
    }

    fn legal(&self) -> Vec<Move> {
        self.round.legal().to_vec()
    }

    #[inline(always)]
    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let table @ &Table { to_move: seat, floor, phase, .. } = &self.round.table;
        if phase == Phase::Join {
            return self.joining.as_ref().ok_or(Illegal)?.answer(&mut self.seating, mv, events);
        }
        let past = PastMove { seat, mv, floor, captured: table.captured() };
        self.round.apply(mv, &mut Events(events, &self.seating))?;
        self.history.push(past);
        close_if_over(&mut self.round, &mut Events(events, &self.seating));
        Ok(())
    }

    fn draw(&self, rng: &mut Rng) -> Deal {
        let (rules, seats) = (&self.round.table.rules, self.seating.roles.len() as u8);
        let cards =
            self.joining.as_ref().map_or(rules.deck(), |it| it.leftovers(rules, &self.seating));
        Deal {
            deck: Order::shuffled(cards, self.decks.last().map_or(&[], |top| top), rng),
            lot: self.needs_lot.then(|| Seat(rng.random_range(0..seats))),
            mission: (self.draws_missions && self.joining.is_none()).then(|| Mission::draw(rng)),
        }
    }

    fn resolve(&mut self, deal: &Deal, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match &self.joining {
            _ if self.step() != Step::Chance => return Err(Illegal),
            None => self.deal(deal, events)?,
            Some(_) if deal.lot.is_some() || deal.mission.is_some() => return Err(Illegal),
            &Some(joining) => {
                let cards = joining.leftovers(&self.round.table.rules, &self.seating);
                let Order(pile) = deal.deck.of(cards).ok_or(Illegal)?;
                self.open(joining.into_round(self.round.table, &self.seating, &pile), events);
            }
        }
        self.decks.pop();
        Ok(())
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        let (Round { table, hands, .. }, seating) = (&self.round, self.seating);
        let side = seating.side_of(seat).filter(|_| self.dealt.is_some());
        let hand = match side {
            Some(side) => hands[side],
            None if seating.roles[seat].is_out() => CardSet::EMPTY,
            None => self.hands()[seat],
        };
        let (seat, history) = (side.unwrap_or_default(), self.history.clone());
        View { seating, seat, table: *table, hand, history }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let (table, seating) = (&self.round.table, &self.seating);
        let winner = table.ending()?.winner().map(|side| seating.seat_of(side));
        let captured = seating.by_seat(|side| table.sides[side].captured);
        let playing = seating.is_large().then(|| seating.playing().collect());
        Some(Outcome { winner, net: seating.net(table), captured, playing })
    }

    /// Sales and side payments count toward the points, but do not decide who won. A seat that sat
    /// out has neither won nor lost.
    fn score(outcome: &Outcome, seat: Seat) -> Score {
        let verdict = match outcome.winner {
            Some(winner) if winner == seat => Verdict::Win,
            Some(_) if outcome.playing.is_none_or(|seats| seats.contains(&seat)) => Verdict::Loss,
            _ => Verdict::Draw,
        };
        Score { verdict, value: outcome.net[seat] as f64 }
    }

    fn next_round(&mut self) {
        let table = &self.round.table;
        let (leader, carry, pushes) = match (table.winner(), table.ending()) {
            (Some(winner), Some(Ending::Push(_))) => (winner, 1, table.pushes + 1),
            (Some(winner), _) => (winner, 1, 0),
            (None, _) => (table.leader, carry_after_draw(table.carry), table.pushes),
        };
        let mission = table.mission.filter(|_| !self.draws_missions);
        self.seating = self.seating.next(self.seating.seat_of(leader));
        self.round = undealt(Table { carry, pushes, mission, ..Table::empty(table.rules) });
        (self.joining, self.dealt) = (None, None);
        self.history.clear();
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }

    fn protocol_view(view: &View) -> impl Serialize {
        view.for_protocol()
    }

    /// It plays the round again, so that a game which nobody watches keeps no frames.
    fn public(&self) -> Public {
        let (seating, table) = (self.seating, self.round.table);
        let mut public = Public { seating, table, turns: Vec::new(), frames: 0 };
        if let Some(mut round) = self.dealt {
            round.open(&mut public);
            for past in &self.history {
                round.apply(past.mv, &mut public).expect("the move was made before");
            }
            close_if_over(&mut round, &mut public);
        }
        public
    }
}
