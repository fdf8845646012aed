//! The table with its hidden cards, and the ways in which moves and chance change it.

mod dealing;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use cards::{Deck, french::Card};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Step};
use serde::{Deserialize, Serialize};

use super::{
    Asking, Event, Move, Options, Outcome, Table, View,
    shoe::{CardCounts, Shoe},
};

/// The bets that are listed. Any other that the player can pay is taken too.
const USUAL_BETS: [u64; 7] = [0, 1, 5, 10, 25, 50, 100];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chance {
    /// The order of all cards that are not on the table.
    Shuffle(Deck<Card>),
    /// The shoe's next cards start a round whose first bet is not asked.
    Deal,
}

#[derive(Clone, Debug)]
pub struct Blackjack {
    options: Arc<Options>,
    table: Table,
    shoe: Shoe,
    /// The cards of the deal until it is complete, and then the hole card until it is turned.
    face_down: Vec<Card>,
    /// How many shuffles and refills there have been.
    shuffles: usize,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Shuffle,
    Deal,
    Ask(Seat, Asking),
    /// A card is due. The table rests here only while the shoe is empty.
    Card(Due),
    Over,
}

/// What a card is due for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Due {
    Opening,
    Hand(Seat),
    Double(Seat),
    Dealer,
}

impl Blackjack {
    /// The phase in which a round starts once the shoe is ready.
    fn opening(&self) -> Phase {
        self.table.unasked_bet(Seat(0)).map_or(Phase::Ask(Seat(0), Asking::Bet), |_| Phase::Deal)
    }

    fn cards_on_table(&self) -> impl Iterator<Item = Card> {
        let hands =
            self.table.spots.iter().flat_map(|spot| &spot.hands).flat_map(|hand| hand.cards.iter());
        hands.chain(self.table.dealer.iter()).chain(&self.face_down).copied()
    }
}

impl Game for Blackjack {
    const NAME: &str = "blackjack";
    const SECRECY: Secrecy = Secrecy::Sitting;

    type Options = Options;
    type Move = Move;
    type Chance = Chance;
    type Event = Event;
    type Public = Table;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        if !options.are_possible(seats) {
            return Err(Illegal);
        }
        Ok(Self {
            options: Arc::new(options.clone()),
            table: Table::new(options),
            shoe: Shoe::default(),
            face_down: Vec::new(),
            shuffles: 0,
            phase: Phase::Shuffle,
        })
    }

    fn step(&self) -> Step {
        match self.phase {
            Phase::Shuffle | Phase::Deal | Phase::Card(_) => Step::Chance,
            Phase::Ask(seat, _) => Step::Turn(seat),
            Phase::Over => Step::Over,
        }
    }

    fn legal(&self) -> Vec<Move> {
        match self.phase {
            Phase::Ask(seat, Asking::Bet) => {
                let (view, last) = (self.view(seat), self.table[seat].bet);
                let mut bets = USUAL_BETS.to_vec();
                if let Err(place) = bets.binary_search(&last) {
                    bets.insert(place, last);
                }
                bets.into_iter().filter(|&bet| view.can_bet(bet)).map(Move::Bet).collect()
            }
            Phase::Ask(_, Asking::Insurance) => vec![Move::Insure, Move::Decline],
            Phase::Ask(_, Asking::Action(choices)) => choices.iter().map(Move::Play).collect(),
            _ => Vec::new(),
        }
    }

    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let Phase::Ask(seat, asking) = self.phase else { return Err(Illegal) };
        self.phase = match (asking, mv) {
            (Asking::Bet, Move::Bet(bet)) if self.view(seat).can_bet(bet) => {
                self.bet(seat, bet, events)
            }
            (Asking::Insurance, Move::Insure | Move::Decline) => self.insure(seat, mv, events),
            (Asking::Action(choices), Move::Play(action)) if choices.has(action) => {
                self.play(seat, action, events)
            }
            _ => return Err(Illegal),
        };
        self.deal_what_is_due(events);
        Ok(())
    }

    fn draw(&self, rng: &mut Rng) -> Chance {
        if self.phase == Phase::Deal {
            return Chance::Deal;
        }
        let cards = CardCounts::of(self.cards_on_table()).missing(self.table.rules.decks);
        let top = self.options.decks.get(self.shuffles).map_or(&[][..], |top| top);
        Chance::Shuffle(Deck::stacked(cards, top, rng))
    }

    fn resolve(&mut self, chance: &Chance, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match (self.phase, chance) {
            (Phase::Deal, Chance::Deal) => self.phase = self.take_bets(0, events),
            (Phase::Shuffle | Phase::Card(_), Chance::Shuffle(deck)) => {
                let counts = CardCounts::of(deck.iter().copied().chain(self.cards_on_table()));
                if !counts.is_of_decks(self.table.rules.decks) {
                    return Err(Illegal);
                }
                (self.shoe, self.shuffles) = (Shoe::new(deck), self.shuffles + 1);
                if self.phase == Phase::Shuffle {
                    self.tell(Event::Shuffle { cards: deck.len() }, events);
                    self.phase = self.opening();
                } else {
                    self.tell(Event::Refill { cards: deck.len() }, events);
                }
            }
            _ => return Err(Illegal),
        }
        self.deal_what_is_due(events);
        Ok(())
    }

    fn public(&self) -> Table {
        self.table.clone()
    }

    fn view(&self, seat: Seat) -> View {
        let asking = match self.phase {
            Phase::Ask(asked, asking) if asked == seat => Some(asking),
            _ => None,
        };
        self.table.view(seat, asking)
    }

    fn outcome(&self) -> Option<Outcome> {
        let Table { spots, casino, .. } = &self.table;
        (self.phase == Phase::Over).then(|| Outcome {
            net: spots.iter().map(|spot| spot.net).collect(),
            chips: casino.map(|_| spots.iter().map(|spot| spot.chips).collect()),
        })
    }

    fn score(outcome: &Outcome, seat: Seat) -> Score {
        Score::net(outcome.net.of(seat).as_f64())
    }

    fn next_round(&mut self) {
        self.table.clear();
        self.phase = if self.table.shuffles_next() { Phase::Shuffle } else { self.opening() };
    }

    fn protocol_view(view: &View) -> impl Serialize {
        View { asking: None, ..view.clone() }
    }

    fn allows_unlisted(view: &View, mv: Move) -> bool {
        view.asking == Some(Asking::Bet) && matches!(mv, Move::Bet(bet) if view.can_bet(bet))
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }

    fn can_play_on(&self, seat: Seat) -> bool {
        self.table.can_play(seat)
    }

    /// It ends when the last person or bot is out of chips.
    fn can_go_on(&self) -> Option<bool> {
        let players = self.table.seats().filter(|&seat| !self.table[seat].bankroll.is_computer);
        Some(players.map(|seat| self.table.can_play(seat)).max().unwrap_or(true))
    }
}
