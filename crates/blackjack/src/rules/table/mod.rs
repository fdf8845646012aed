//! The state of the table, and the ways in which moves and chance change it.

mod dealing;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use arrayvec::ArrayVec;
use cards::{Deck, french::Card};
use parlor::{Game, Illegal, Rng, Score, Seat, Secrecy, Sink, Spectate, Step};
use serde::{Deserialize, Serialize};

use super::{
    Asking, Cards, Choices, Deal, Event, Holding, MOST_HANDS, Money, Move, Options, Outcome, Pool,
    Rules, TABLE_LIMIT, View,
    shoe::{CardCounts, Shoe},
};

/// The bets that are listed. Any other that the player can pay is taken too.
const USUAL_BETS: [u64; 6] = [1, 5, 10, 25, 50, 100];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Chance {
    /// The order of all cards that are not on the table.
    Shuffle(Deck<Card>),
    /// The shoe's next cards start a round whose bet is not asked.
    Deal,
}

#[derive(Clone, Debug)]
pub struct Blackjack {
    options: Arc<Options>,
    rules: Rules,
    shoe: Shoe,
    /// How many shuffles and refills there have been.
    shuffles: usize,
    /// What the player has, stakes included.
    chips: Money,
    /// The latest bet, or 0 before the first.
    bet: u64,
    phase: Phase,
    round: Round,
}

/// What is on the table.
#[derive(Clone, Debug, Default)]
struct Round {
    hands: ArrayVec<Hand, MOST_HANDS>,
    /// The place of the hand in play.
    active: usize,
    /// The up card, the hole card, and then those drawn.
    dealer: Cards,
    revealed: bool,
    insured: bool,
    surrendered: bool,
}

#[derive(Clone, Debug)]
struct Hand {
    cards: Cards,
    stake: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Shuffle,
    Deal,
    Ask(Asking),
    /// A card is due. The table rests here only while the shoe is empty.
    Card(Purpose),
    Over {
        net: Money,
    },
}

/// What a card is due for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Opening,
    Hand,
    Double,
    Dealer,
}

impl Blackjack {
    /// Whether the player was dealt a natural.
    pub fn has_natural(&self) -> bool {
        self.round
            .hands
            .first()
            .is_some_and(|hand| hand.cards.len() == 2 && self.holding(0).is_natural())
    }

    /// The most cards in a hand of the player's that is not bust.
    pub fn longest_hand(&self) -> Option<usize> {
        let standing = self.round.hands.iter().filter(|hand| !hand.cards.total().is_bust());
        standing.map(|hand| hand.cards.len()).max()
    }

    fn is_casino(&self) -> bool {
        self.options.casino.is_some()
    }

    /// The bet that is made without asking.
    pub fn fixed_bet(&self) -> Option<u64> {
        self.options.casino.map_or(Some(1), |casino| casino.bet)
    }

    /// The phase in which a round starts once the shoe is ready.
    fn opening(&self) -> Phase {
        if self.fixed_bet().is_some() { Phase::Deal } else { Phase::Ask(Asking::Bet) }
    }

    fn is_past_the_cut(&self) -> bool {
        let full = self.rules.shoe_size();
        self.options.casino.is_some_and(|casino| !self.shoe.is_short_of(casino.cut, full))
    }

    /// The chips that are not at stake.
    fn free_chips(&self) -> Money {
        if let Phase::Over { .. } = self.phase {
            return self.chips;
        }
        let stakes = self.round.hands.iter().map(|hand| Money::from_chips(hand.stake)).sum();
        let premium = self.round.insured && !self.rules.is_even_money(self.holding(0));
        self.chips - stakes - if premium { self.premium() } else { Money::ZERO }
    }

    fn premium(&self) -> Money {
        Money::from_chips(self.bet).half()
    }

    fn can_bet(&self, bet: u64) -> bool {
        (1..=TABLE_LIMIT).contains(&bet) && Money::from_chips(bet) <= self.free_chips()
    }

    fn holding(&self, index: usize) -> Holding {
        Holding::of(&self.round.hands[index].cards, self.round.hands.len() > 1)
    }

    fn choices(&self) -> Choices {
        let Round { hands, active, .. } = &self.round;
        self.rules.choices(self.holding(*active), hands.len(), self.can_bet(self.bet))
    }

    fn cards_on_table(&self) -> impl Iterator<Item = Card> {
        let Round { hands, dealer, .. } = &self.round;
        hands.iter().flat_map(|hand| hand.cards.iter()).chain(dealer.iter()).copied()
    }

    fn deal_in_view(&self) -> Option<Deal> {
        let Round { hands, active, dealer, insured, .. } = &self.round;
        let (&[up, _, ..], Some(Hand { cards, .. })) = (&dealer[..], hands.get(*active)) else {
            return None;
        };
        Some(Deal {
            hand: cards.clone(),
            total: cards.total().points,
            soft: cards.total().soft,
            up,
            hands: hands.iter().map(|hand| hand.cards.clone()).collect(),
            index: *active,
            stakes: hands.iter().map(|hand| hand.stake).filter(|_| self.is_casino()).collect(),
            insured: *insured,
        })
    }
}

/// There is one seat, and it has no secrets.
impl Spectate for Blackjack {
    type Public = View;

    fn public(&self) -> View {
        self.view(Seat(0))
    }
}

impl Game for Blackjack {
    const NAME: &str = "blackjack";
    const SECRECY: Secrecy = Secrecy::Sitting;

    type Options = Options;
    type Move = Move;
    type Chance = Chance;
    type Event = Event;
    type View = View;
    type Outcome = Outcome;

    fn new(options: &Options, seats: usize) -> Result<Self, Illegal> {
        if seats != 1 || !options.are_possible() {
            return Err(Illegal);
        }
        Ok(Self {
            options: Arc::new(options.clone()),
            rules: options.rules(),
            shoe: Shoe::default(),
            shuffles: 0,
            chips: Money::from_chips(options.casino.map_or(0, |casino| casino.chips)),
            bet: 0,
            phase: Phase::Shuffle,
            round: Round::default(),
        })
    }

    fn step(&self) -> Step {
        match self.phase {
            Phase::Shuffle | Phase::Deal | Phase::Card(_) => Step::Chance,
            Phase::Ask(_) => Step::Turn(Seat(0)),
            Phase::Over { .. } => Step::Over,
        }
    }

    fn legal(&self) -> Vec<Move> {
        match self.phase {
            Phase::Ask(Asking::Bet) => {
                let mut bets = USUAL_BETS.to_vec();
                if let Err(place) = bets.binary_search(&self.bet) {
                    bets.insert(place, self.bet);
                }
                bets.into_iter().filter(|&bet| self.can_bet(bet)).map(Move::Bet).collect()
            }
            Phase::Ask(Asking::Insurance) => vec![Move::Insure, Move::Decline],
            Phase::Ask(Asking::Action(choices)) => choices.iter().map(Move::Play).collect(),
            _ => Vec::new(),
        }
    }

    fn apply(&mut self, mv: Move, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        let Phase::Ask(asking) = self.phase else { return Err(Illegal) };
        self.phase = match (asking, mv) {
            (Asking::Bet, Move::Bet(bet)) if self.can_bet(bet) => self.start(bet, events),
            (Asking::Insurance, Move::Insure) => self.insure(events),
            (Asking::Insurance, Move::Decline) => {
                events.emit(Event::Decline);
                self.peek(events)
            }
            (Asking::Action(choices), Move::Play(action)) if choices.has(action) => {
                self.play(action, events)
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
        let cards = CardCounts::of(self.cards_on_table()).missing(self.rules.decks);
        let top = self.options.decks.get(self.shuffles).map_or(&[][..], |top| top);
        Chance::Shuffle(Deck::stacked(cards, top, rng))
    }

    fn resolve(&mut self, chance: &Chance, events: &mut impl Sink<Event>) -> Result<(), Illegal> {
        match (self.phase, chance) {
            (Phase::Deal, Chance::Deal) => {
                self.phase = self.start(self.fixed_bet().ok_or(Illegal)?, events);
            }
            (Phase::Shuffle | Phase::Card(_), Chance::Shuffle(deck)) => {
                let counts = CardCounts::of(deck.iter().copied().chain(self.cards_on_table()));
                if !counts.is_of_decks(self.rules.decks) {
                    return Err(Illegal);
                }
                (self.shoe, self.shuffles) = (Shoe::new(deck), self.shuffles + 1);
                if self.phase == Phase::Shuffle {
                    events.emit(Event::Shuffle { cards: deck.len() });
                    self.phase = self.opening();
                } else {
                    events.emit(Event::Refill { cards: deck.len() });
                }
            }
            _ => return Err(Illegal),
        }
        self.deal_what_is_due(events);
        Ok(())
    }

    fn view(&self, _: Seat) -> View {
        let hole = self.round.dealer.get(1).filter(|_| !self.round.revealed);
        let in_shoe = Pool::from_iter(self.shoe.left().iter().copied());
        View {
            asking: if let Phase::Ask(asking) = self.phase { Some(asking) } else { None },
            deal: self.deal_in_view(),
            bet: Some(self.bet).filter(|&bet| bet > 0 && self.is_casino()),
            chips: self.is_casino().then(|| self.free_chips()),
            unseen: in_shoe + Pool::from_iter(hole.copied()),
            discards: Pool::of_decks(self.rules.decks) - in_shoe - self.cards_on_table().collect(),
            rules: self.rules,
            shuffles_next: self.is_past_the_cut(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over { net } = self.phase else { return None };
        Some(Outcome { net, chips: self.is_casino().then_some(self.chips) })
    }

    fn score(outcome: &Outcome, _: Seat) -> Score {
        Score::net(outcome.net.as_f64())
    }

    fn next_round(&mut self) {
        self.round = Round::default();
        self.phase = if self.is_past_the_cut() { Phase::Shuffle } else { self.opening() };
    }

    fn is_arranged(options: &Options) -> bool {
        !options.decks.is_empty()
    }

    fn can_play_on(&self, _: Seat) -> bool {
        !self.is_casino() || self.can_bet(self.fixed_bet().unwrap_or(1))
    }
}
