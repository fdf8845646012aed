//! The rounds played from start to quit: each move is applied, recorded and told.

mod asking;
pub(crate) mod opening;

use anyhow::{Context, Result};

use crate::{
    console::Console,
    game::{Game, Player, Purpose, Rng, Seat, Seats, Step, Tally},
    journal::{format::Entry, record::Record, writer::Writer},
    play::host::{Hint, Host},
    text::Style,
};

/// What a game's screen has to deal with next.
pub enum Next<G: Game> {
    /// Tell this.
    Event(G::Event),
    /// Ask the person in this seat for a move.
    Ask(Seat),
    /// The round is over.
    Over(G::Outcome),
}

/// A game in progress, with its players, its journal and its console.
///
/// A screen loops on [`advance`](Self::advance). It asks by the state of the game and not by
/// where it is in its own code, which is why a resumed sitting needs no code of its own.
pub struct Sitting<G: Host> {
    console: Console,
    record: Record<G>,
    journal: Writer,
    /// How many of the round's events the screen has been given.
    told: usize,
    resumed: bool,
    saving: bool,
    /// Who has the shared keyboard.
    at_keyboard: Option<Seat>,
}

impl<G: Host> Sitting<G> {
    /// Plays chance and the computers until there is something to tell or to ask.
    ///
    /// All events of one move are handed out before the next move is made.
    pub fn advance(&mut self) -> Result<Next<G>> {
        loop {
            let round = &self.record.round;
            if let Some(event) = round.events.get(self.told) {
                self.told += 1;
                return Ok(Next::Event(event.clone()));
            }
            match round.game.step() {
                Step::Over => {
                    return round.game.outcome().map(Next::Over).context("a round has no outcome");
                }
                Step::Chance => {
                    let chance = round.game.draw(&mut self.rng(Purpose::Chance, round.chances));
                    self.enter(Entry::Chance(chance))?;
                }
                Step::Turn(seat) => match (self.seats().player(seat), G::OPPONENT) {
                    (Player::Computer(level), Some(opponent)) => {
                        self.play(opponent(level, &self.view(seat), &mut self.decision_rng()))?;
                    }
                    _ => return Ok(Next::Ask(seat)),
                },
            }
        }
    }

    /// Makes and records a move of the seat whose turn it is.
    pub fn play(&mut self, mv: G::Move) -> Result<()> {
        let seat = self.turn().with_context(|| format!("'{mv}' was played out of turn"))?;
        self.enter(Entry::Move(seat, mv.to_string().into()))
    }

    /// Takes back `seat`'s last move and all that followed it, if the game allows.
    pub fn undo(&mut self, seat: Seat) -> Result<bool> {
        let Some(count) = self.record.round.undoable(seat) else { return Ok(false) };
        self.enter(Entry::Undo(count))?;
        self.told = self.record.round.events.len();
        Ok(true)
    }

    /// After a round, starts another and says so: as `--rounds` has it, or else if `wanted` agrees.
    /// [`ask_again`](Self::ask_again) is the usual way to find out.
    pub fn go_on(&mut self, wanted: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        let again = self.can_go_on()
            && match self.record.limit {
                Some(limit) => self.record.finished_rounds() < limit,
                None => wanted(self)?,
            };
        if again {
            self.enter(Entry::Round(self.round_number() + 1))?;
            (self.told, self.at_keyboard) = (0, None);
        }
        Ok(again)
    }

    /// Whether enough seats, and a person among them, are able to play another round.
    pub fn can_go_on(&self) -> bool {
        self.record.can_go_on()
    }

    /// Whether `--rounds` decides when the sitting ends, so that nothing is to be asked about it.
    pub fn has_round_limit(&self) -> bool {
        self.record.limit.is_some()
    }

    /// How many more rounds `--rounds` asks for, if it was given.
    pub fn rounds_left(&self) -> Option<u64> {
        self.record.limit.map(|limit| limit.saturating_sub(self.record.finished_rounds()))
    }

    /// The console.
    pub fn console(&mut self) -> &mut Console {
        &mut self.console
    }

    /// How text is to be written.
    pub fn style(&self) -> Style {
        self.console.style()
    }

    /// Prints `text` and ends its line.
    pub fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.console.say(text)
    }

    /// The sitting's options. Those of a resumed sitting come from its journal.
    pub fn options(&self) -> &G::Options {
        &self.record.header.options
    }

    /// Who sits where.
    pub fn seats(&self) -> &Seats {
        &self.record.header.seats
    }

    /// What to call each seat: its nickname, or else a name in the player's language.
    pub fn names(&self) -> Vec<String> {
        self.record.names(self.style())
    }

    /// What `seat` knows, after the latest move.
    pub fn view(&self, seat: Seat) -> G::View {
        self.record.round.game.view(seat)
    }

    /// The moves offered to the seat whose turn it is.
    pub fn legal(&self) -> Vec<G::Move> {
        self.record.round.game.legal()
    }

    /// The events of this round up to the one last handed out. In a resumed round these include
    /// all that happened before it was left, and [`advance`](Self::advance) does not repeat them.
    pub fn story(&self) -> &[G::Event] {
        &self.record.round.events[..self.told]
    }

    /// Whether the sitting was opened with `--resume`.
    pub fn is_resumed(&self) -> bool {
        self.resumed
    }

    /// The number of this round, from 1.
    pub fn round_number(&self) -> u64 {
        self.record.earlier_rounds + 1
    }

    /// `seat`'s record in this sitting.
    pub fn tally(&self, seat: Seat) -> Tally {
        self.record.tally(seat)
    }

    /// Whether this round counts as practice.
    pub fn is_practice(&self) -> bool {
        self.record.header.practice || self.record.round.is_assisted()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record.round.settled
    }

    /// Advice from `seat`'s view. It makes the round practice.
    pub(crate) fn hint(&mut self, seat: Seat, style: Style) -> Result<Hint<G::Move>> {
        if !self.record.round.hinted {
            self.enter(Entry::Hint(seat))?;
        }
        Ok(G::hint(&self.view(seat), style, &mut self.decision_rng()))
    }

    fn turn(&self) -> Option<Seat> {
        match self.record.round.game.step() {
            Step::Turn(seat) => Some(seat),
            Step::Chance | Step::Over => None,
        }
    }

    fn rng(&self, purpose: Purpose, nth: u64) -> Rng {
        self.record.header.seed.rng(purpose, self.record.earlier_rounds, nth)
    }

    fn decision_rng(&self) -> Rng {
        self.rng(Purpose::Decision, self.record.round.actions().len() as u64)
    }

    /// The one way in which a sitting changes: the rules take the entry, and then the journal.
    fn enter(&mut self, entry: Entry<'_, G::Chance>) -> Result<()> {
        let line = serde_json::to_string(&entry)? + "\n";
        self.record.enter(entry)?;
        self.journal.append(line.as_bytes(), &mut self.console);
        self.settle()
    }

    fn settle(&mut self) -> Result<()> {
        let round = &self.record.round;
        if let Some(outcome) = round.game.outcome().filter(|_| !round.settled) {
            self.enter(Entry::Result(serde_json::value::to_raw_value(&outcome)?))?;
            self.journal.sync(&mut self.console);
        }
        Ok(())
    }
}
