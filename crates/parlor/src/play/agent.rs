//! Whoever fills a seat that no person is in, and the one way in which they and chance take turns.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::{
    game::{Game, Level, Purpose, Rng, Seat, Seed, Sink, Step},
    play::{Message, Notice, Opponents},
};

/// A level, a career's rival, a lesson's script or a bot.
pub(crate) trait Agent<G: Game>: Send {
    fn choose(&mut self, turn: &Turn<G>, rng: &mut Rng) -> Result<G::Move>;

    /// Whether `choose` would still have to wait, after a moment more of thought.
    fn is_thinking(&mut self, _: &Turn<G>) -> Result<bool> {
        Ok(false)
    }

    /// Whether its moves take long enough to be timed.
    fn is_timed(&self) -> bool {
        self.listens()
    }

    /// Whether it wants to be told what happens. Most go by the view alone.
    fn listens(&self) -> bool {
        false
    }

    fn hear(&mut self, _: &Message<G>) {}
}

/// All that the seat to move may know.
pub(crate) struct Turn<'a, G> {
    game: &'a G,
    pub seat: Seat,
}

impl<G: Game> Turn<'_, G> {
    #[inline]
    pub fn view(&self) -> G::View {
        self.game.view(self.seat)
    }

    pub fn legal(&self) -> Vec<G::Move> {
        self.game.legal()
    }
}

impl<G: Opponents> Agent<G> for Level {
    fn choose(&mut self, turn: &Turn<G>, rng: &mut Rng) -> Result<G::Move> {
        Ok(match *self {
            Self::Random => turn.game.choose_at_random(turn.seat, rng),
            level => G::choose(level, &turn.view(), rng),
        })
    }

    fn is_timed(&self) -> bool {
        *self == Self::Hard
    }
}

/// The time that an agent took for its moves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clock {
    pub moves: u64,
    pub total: Duration,
    pub slowest: Duration,
}

impl Clock {
    pub fn absorb(&mut self, other: Self) {
        self.moves += other.moves;
        self.total += other.total;
        self.slowest = self.slowest.max(other.slowest);
    }
}

/// What a round needs next.
pub(crate) enum Due<M> {
    Chance,
    Move(Seat, M),
    Person(Seat),
    Nothing,
}

/// The agent in a seat, or `None` where a person sits.
type Seated<G> = Option<Box<dyn Agent<G>>>;

/// Who fills each seat.
pub(crate) struct Lineup<G: Game>(Vec<(Seated<G>, Option<Clock>)>);

impl<G: Game> FromIterator<Seated<G>> for Lineup<G> {
    fn from_iter<I: IntoIterator<Item = Seated<G>>>(agents: I) -> Self {
        let seat = |agent: Seated<G>| {
            let clock = agent.as_ref().filter(|agent| agent.is_timed()).map(|_| Clock::default());
            (agent, clock)
        };
        Self(agents.into_iter().map(seat).collect())
    }
}

impl<G: Game> Lineup<G> {
    /// Moves everyone to the seat before theirs.
    pub fn rotate(&mut self) {
        self.0.rotate_left(1);
    }

    pub fn clocks(&self) -> impl Iterator<Item = Clock> {
        self.0.iter().map(|&(_, clock)| clock.unwrap_or_default())
    }

    /// Whether the move is that of a bot which has yet to answer.
    #[cfg(feature = "together")]
    pub fn is_thinking(&mut self, game: &G) -> Result<bool> {
        let Step::Turn(seat) = game.step() else { return Ok(false) };
        self.0[seat.index()].0.as_mut().map_or(Ok(false), |it| it.is_thinking(&Turn { game, seat }))
    }

    /// What is to be done next. An agent whose turn it is chooses its move here.
    #[inline(always)]
    pub fn due(&mut self, game: &G, decisions: &mut Rng) -> Result<Due<G::Move>> {
        let seat = match game.step() {
            Step::Over => return Ok(Due::Nothing),
            Step::Chance => return Ok(Due::Chance),
            Step::Turn(seat) => seat,
        };
        let (Some(agent), clock) = &mut self.0[seat.index()] else { return Ok(Due::Person(seat)) };
        let start = clock.is_some().then(Instant::now);
        let mv = agent.choose(&Turn { game, seat }, decisions)?;
        if let (Some(time), Some(clock)) = (start.map(|start| start.elapsed()), clock) {
            clock.absorb(Clock { moves: 1, total: time, slowest: time });
        }
        Ok(Due::Move(seat, mv))
    }

    /// Plays a round among agents alone, on the cards of `deal`. `variation` varies their choices.
    pub fn play_round(
        &mut self,
        game: &mut G,
        seed: Seed,
        deal: u64,
        variation: u64,
    ) -> Result<G::Outcome> {
        let is_heard = self.0.iter().flat_map(|(agent, _)| agent).any(|agent| agent.listens());
        let (mut decisions, mut chances) = (seed.rng(Purpose::Decision, deal, variation), 0);
        self.seat_all();
        loop {
            let done = match self.due(game, &mut decisions)? {
                Due::Move(_, mv) if is_heard => game.apply(mv, self),
                Due::Move(_, mv) => game.apply(mv, &mut ()),
                Due::Chance => {
                    let chance = game.draw(&mut seed.rng(Purpose::Chance, deal, chances));
                    chances += 1;
                    game.resolve(&chance, self)
                }
                Due::Person(_) | Due::Nothing => break,
            };
            done.context("an opponent made an illegal move")?;
        }
        let outcome = game.outcome().context("a seat is empty")?;
        self.tell(&Message::Result(&outcome));
        Ok(outcome)
    }

    /// Opens a round by telling each agent its seat.
    pub fn seat_all(&mut self) {
        for (seat, (agent, _)) in Seat::all(self.0.len()).zip(&mut self.0) {
            agent.iter_mut().for_each(|it| it.hear(&Message::Notice(Notice::Seated { seat })));
        }
    }

    pub fn tell(&mut self, message: &Message<G>) {
        self.0.iter_mut().flat_map(|(agent, _)| agent).for_each(|agent| agent.hear(message));
    }
}

impl<G: Game> Sink<G::Event> for Lineup<G> {
    fn emit(&mut self, event: G::Event) {
        self.tell(&Message::Event(&event));
    }
}
