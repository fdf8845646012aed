//! The rounds played from start to quit: each move is applied, recorded and told.

pub(crate) mod asking;
mod goals;
pub(crate) mod opening;
mod serving;
mod words;

use anyhow::{Context, Result};

use crate::{
    console::Console,
    game::{Game, Purpose, Rng, Seat, Seats, Spectate, Step, Tally},
    journal::{format::Entry, record::Record, writer::Writer},
    play::{
        agent::{Due, Lineup},
        host::{Hint, Host},
        protocol::{Message, Notice},
        tutor::Tutor,
    },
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
///
/// ```
/// use parlor::{Host, Next, Question, Refusal, Sitting};
///
/// fn screen<G: Host<Event: std::fmt::Debug>>(sitting: &mut Sitting<G>) -> anyhow::Result<()> {
///     loop {
///         match sitting.advance()? {
///             Next::Event(event) => sitting.say(format!("{event:?}"))?,
///             Next::Ask(_) => {
///                 let question = Question::new("Your move : ", "Type a move.");
///                 let mv = sitting.ask_move(&question, |_| Err(Refusal::Unknown))?;
///                 sitting.play(mv)?;
///             }
///             Next::Over(_) if sitting.go_on(Sitting::ask_again)? => {}
///             Next::Over(_) => return Ok(()),
///         }
///     }
/// }
/// ```
pub struct Sitting<G: Host> {
    console: Console,
    record: Record<G>,
    journal: Writer,
    lineup: Lineup<G>,
    /// How many of the round's events the screen has been given.
    told: usize,
    resumed: bool,
    /// Who has the shared keyboard.
    at_keyboard: Option<Seat>,
    pub(crate) is_coached: bool,
    /// In a lesson or a quiz, the moves to find, and what was wrong with the last try.
    tutor: Option<Tutor<G::Move>>,
    correction: Option<String>,
    standings: Option<goals::Standings>,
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
            if !round.settled && (self.is_coached || self.console.is_json()) {
                self.mark_practice()?;
            }
            let (round, mut decisions) = (&self.record.round, self.decision_rng());
            match self.lineup.due(&round.game, &mut decisions)? {
                Due::Chance => {
                    let Record { header, earlier_rounds, .. } = &self.record;
                    let mut rng = header.seed.rng(Purpose::Chance, *earlier_rounds, round.chances);
                    self.enter(Entry::Chance(round.game.draw(&mut rng)))?;
                }
                Due::Move(seat, mv) => self.enter(Entry::Move(seat, mv.to_string().into()))?,
                Due::Person(seat) => {
                    if let Some(tutor) = &self.tutor {
                        tutor.instruct(self.correction.take(), &mut self.console)?;
                    }
                    return Ok(Next::Ask(seat));
                }
                Due::Nothing => {
                    return round.game.outcome().map(Next::Over).context("a round has no outcome");
                }
            }
        }
    }

    /// Makes and records a move of the seat whose turn it is. In a lesson a wrong move is not
    /// made, and the seat is asked again.
    pub fn play(&mut self, mv: G::Move) -> Result<()> {
        let seat = self.turn().with_context(|| format!("'{mv}' was played out of turn"))?;
        if let Some(tutor) = &mut self.tutor {
            self.console.pin(None);
            self.correction = tutor.check(mv)?;
            if self.correction.is_some() {
                return Ok(());
            }
        }
        self.coach(seat, mv)?;
        self.enter(Entry::Move(seat, mv.to_string().into()))
    }

    /// Takes back `seat`'s last move and all that followed it, if the game allows.
    pub fn undo(&mut self, seat: Seat) -> Result<bool> {
        let is_allowed = !self.is_career() && self.tutor.is_none();
        let Some(count) = self.record.round.undoable(seat).filter(|_| is_allowed) else {
            return Ok(false);
        };
        self.enter(Entry::Undo(count))?;
        self.lineup.tell(&Message::Notice(Notice::Undo { seat }));
        self.told = self.record.round.events.len();
        Ok(true)
    }

    /// After a round, starts another and says so: as `--rounds` has it, or else if `wanted` agrees.
    /// [`ask_again`](Self::ask_again) is the usual way to find out.
    pub fn go_on(&mut self, wanted: impl FnOnce(&mut Self) -> Result<bool>) -> Result<bool> {
        let again = self.tutor.is_none()
            && self.tell_standings()?
            && self.can_go_on()
            && match self.record.limit {
                Some(limit) => self.record.finished_rounds() < limit,
                None => wanted(self)?,
            };
        if again {
            self.enter(Entry::Round(self.round_number() + 1))?;
            (self.told, self.at_keyboard) = (0, None);
            self.lineup.seat_all();
            self.shorten_journal(0)?;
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
    #[deprecated = "a screen should see only its own seats: use `own_view` or `public`"]
    pub fn view(&self, seat: Seat) -> G::View {
        self.record.round.game.view(seat)
    }

    /// What `seat` knows, after the latest move. It fails unless the seat is at this keyboard.
    pub fn own_view(&self, seat: Seat) -> Result<G::View> {
        anyhow::ensure!(self.seats().is_human(seat), "a screen asked for another seat's view");
        Ok(self.record.round.game.view(seat))
    }

    /// What anyone knows, after the latest move.
    pub fn public(&self) -> G::Public
    where
        G: Spectate,
    {
        self.record.round.game.public()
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

    /// Whether the sitting was taken up in the middle, as by `--resume` or a quiz.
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
        self.record.header.is_practice() || self.record.round.is_assisted()
    }

    /// Makes this round count as practice or, once it is over, the next.
    pub fn mark_practice(&mut self) -> Result<()> {
        let seat = self.turn().unwrap_or(self.seats().owner());
        let round = &self.record.round;
        let is_marked = if round.settled { self.record.next_is_hinted } else { round.hinted };
        if is_marked || self.record.header.is_practice() {
            Ok(())
        } else {
            self.enter(Entry::Hint(seat))
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record.round.settled
    }

    /// Advice from `seat`'s view. It makes the round practice.
    pub(crate) fn hint(&mut self, seat: Seat, style: Style) -> Result<Hint<G::Move>> {
        if !self.record.round.hinted {
            self.enter(Entry::Hint(seat))?;
        }
        Ok(G::hint(&self.record.round.game.view(seat), style, &mut self.decision_rng()))
    }

    fn turn(&self) -> Option<Seat> {
        match self.record.round.game.step() {
            Step::Turn(seat) => Some(seat),
            Step::Chance | Step::Over => None,
        }
    }

    fn decision_rng(&self) -> Rng {
        let Record { header, round, earlier_rounds, .. } = &self.record;
        header.seed.rng(Purpose::Decision, *earlier_rounds, round.actions().len() as u64)
    }

    /// The one way in which a sitting changes: the rules take the entry, and then the journal.
    fn enter(&mut self, entry: Entry<'_, G::Chance>) -> Result<()> {
        let line = serde_json::to_string(&entry)? + "\n";
        let before = self.record.round.events.len();
        self.record.enter(entry)?;
        for event in self.record.round.events.iter().skip(before) {
            self.lineup.tell(&Message::Event(event));
        }
        self.journal.write(line.as_bytes())?;
        self.pass_on_warnings();
        self.settle()
    }

    fn pass_on_warnings(&mut self) {
        self.journal.warnings().iter().for_each(|problem| self.console.warn_of(problem));
    }

    fn settle(&mut self) -> Result<()> {
        let round = &self.record.round;
        if let Some(outcome) = round.game.outcome().filter(|_| !round.settled) {
            self.enter(Entry::Result(serde_json::value::to_raw_value(&outcome)?))?;
            self.journal.sync()?;
            self.pass_on_warnings();
            self.lineup.tell(&Message::Result(&outcome));
        }
        Ok(())
    }
}
