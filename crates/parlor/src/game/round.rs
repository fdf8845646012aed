//! One round as the list of all that was done in it, which is what undo and replay walk.

use crate::game::{Game, Illegal, Seat, Sink, Step};

/// How many actions an undo may have to play again.
const CHECKPOINT_SPACING: usize = 1024;

/// One thing done to a game.
#[derive(Clone)]
pub enum Action<G: Game> {
    /// Chance decided this.
    Chance(G::Chance),
    /// A seat made a move.
    Move(Seat, G::Move),
}

impl<G: Game> Action<G> {
    #[inline]
    pub(crate) fn perform(
        &self,
        game: &mut G,
        events: &mut impl Sink<G::Event>,
    ) -> Result<(), Illegal> {
        match (self, game.step()) {
            (Self::Chance(chance), Step::Chance) => game.resolve(chance, events),
            (Self::Move(seat, mv), Step::Turn(turn)) if *seat == turn => game.apply(*mv, events),
            _ => Err(Illegal),
        }
    }
}

/// A round so far.
pub(crate) struct Round<G: Game> {
    pub game: G,
    pub events: Vec<G::Event>,
    /// How many of the actions are chance.
    pub chances: u64,
    /// Whether its result is on record.
    pub settled: bool,
    pub hinted: bool,
    pub undos: u64,
    /// Each action, with the number of events before it.
    actions: Vec<(Action<G>, usize)>,
    /// The game at the start, and after every `CHECKPOINT_SPACING` actions.
    checkpoints: Vec<G>,
}

impl<G: Game> Round<G> {
    pub fn new(game: G) -> Self {
        Self {
            checkpoints: vec![game.clone()],
            game,
            events: Vec::new(),
            chances: 0,
            settled: false,
            hinted: false,
            undos: 0,
            actions: Vec::new(),
        }
    }

    /// The round after this one. It starts with room to grow, since `stats` makes very many.
    pub fn next(&self) -> Self {
        let mut game = self.game.clone();
        game.next_round();
        Self {
            events: Vec::with_capacity(2 * self.events.len()),
            actions: Vec::with_capacity(2 * self.actions.len()),
            ..Self::new(game)
        }
    }

    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    pub fn actions(&self) -> impl ExactSizeIterator<Item = &Action<G>> + DoubleEndedIterator {
        self.actions.iter().map(|(action, _)| action)
    }

    pub fn is_assisted(&self) -> bool {
        self.hinted || self.undos > 0
    }

    pub fn act(&mut self, action: Action<G>) -> Result<(), Illegal> {
        let events_before = self.events.len();
        action.perform(&mut self.game, &mut self.events)?;
        self.chances += u64::from(matches!(action, Action::Chance(_)));
        self.actions.push((action, events_before));
        if self.actions.len().is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(())
    }

    /// How many actions go back with `seat`'s last move, if that may be undone.
    pub fn undoable(&self, seat: Seat) -> Option<usize> {
        let is_own = |action: &Action<G>| matches!(action, Action::Move(by, _) if *by == seat);
        let count = self.actions().rev().position(is_own)? + 1;
        self.can_take_back(count).then_some(count)
    }

    /// Drops the last `count` actions, the first of which must be a move that may be undone.
    pub fn take_back(&mut self, count: usize) -> Result<(), Illegal> {
        if !self.can_take_back(count) {
            return Err(Illegal);
        }
        let kept = self.actions.len() - count;
        self.events.truncate(self.actions[kept].1);
        let dropped = self.actions.drain(kept..);
        self.chances -= dropped.filter(|(a, _)| matches!(a, Action::Chance(_))).count() as u64;
        let checkpoint = kept / CHECKPOINT_SPACING;
        self.checkpoints.truncate(checkpoint + 1);
        self.game = self.checkpoints[checkpoint].clone();
        for (action, _) in &self.actions[checkpoint * CHECKPOINT_SPACING..] {
            action.perform(&mut self.game, &mut ())?;
        }
        self.settled = false;
        self.undos += 1;
        Ok(())
    }

    fn can_take_back(&self, count: usize) -> bool {
        let first = self.actions.len().checked_sub(count).and_then(|at| self.actions.get(at));
        matches!(first, Some((Action::Move(_, mv), _)) if self.game.can_undo(*mv))
    }
}
