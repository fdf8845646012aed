//! One property test for the rules of every game.

use std::{env, sync::LazyLock};

use rand::seq::IndexedRandom;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::game::{Action, Data, Game, Purpose, Rng, Seat, Seed, Step};

/// No round of random play takes more steps than this.
const MAX_STEPS: usize = 100_000;

/// What a game's tests tell [`play_at_random`] about it.
pub trait Audit: Game {
    /// Panics if a card, a chip or the like has been made or lost since `start`.
    fn check_conservation(&self, start: &Self);

    /// Moves of every kind, legal or not. Those that are not offered must be refused.
    fn candidate_moves(&self) -> Vec<Self::Move>;

    /// The same game, with all that `seat` cannot see dealt anew. A game with secrets must say how.
    fn rearrange_hidden(&self, _seat: Seat, _rng: &mut Rng) -> Self {
        unimplemented!("this game hides nothing")
    }

    /// Whether the rules have this event show a hidden card that no view then keeps.
    fn shows_hidden(_event: &Self::Event) -> bool {
        false
    }
}

/// Plays up to `rounds` rounds at random. At every step it checks that nothing is made or lost,
/// that just the legal moves are accepted, and that all that is stored or sent reads back whole.
pub fn play_at_random<G: Audit>(options: &G::Options, seats: usize, seed: u64, rounds: usize) {
    let mut rng = Seed(seed).rng(Purpose::Decision, 0, 0);
    let start = G::new(options, seats).expect("the options are possible");
    let mut game = start.clone();
    for _ in 0..rounds {
        for step in 0.. {
            assert!(step < MAX_STEPS, "the round does not end");
            game.check_conservation(&start);
            round_trip((game.public(), game.view(Seat((step % seats) as u8)), game.outcome()));
            assert_eq!(game.outcome().is_some(), game.step() == Step::Over);
            let action = match random_action(&game, &mut rng) {
                Some(Action::Chance(chance)) => Action::Chance(round_trip(chance)),
                Some(Action::Move(seat, mv)) => {
                    check_offer(&game, seats);
                    Action::Move(seat, round_trip(mv))
                }
                None => break,
            };
            let mut events = Vec::new();
            action.perform(&mut game, &mut events).expect("the rules take their own action");
            assert!(round_trip(events).iter().all(|event| json!(event)["event"].is_string()));
        }
        if Seat::all(seats).filter(|&seat| game.can_play_on(seat)).count() < seats.min(2) {
            break;
        }
        game.next_round();
    }
}

/// Plays up to `rounds` rounds at random. At every step it deals anew all that a seat cannot see,
/// and checks that the seat's whole view and the public view stay as they were, and that the
/// events of the next step tell the seat no more than its next view does.
pub fn check_secrecy<G: Audit>(options: &G::Options, seats: usize, seed: u64, rounds: usize) {
    let mut rng = Seed(seed).rng(Purpose::Decision, 0, 0);
    let mut game = G::new(options, seats).expect("the options are possible");
    let sight = |game: &G, seat| format!("{:?} {:?}", game.view(seat), game.public());
    for _ in 0..rounds {
        while let Some(action) = random_action(&game, &mut rng) {
            let after = |mut game: G| {
                let mut events = Vec::new();
                action.perform(&mut game, &mut events).ok().map(|()| (game, events))
            };
            let (next, events) = after(game.clone()).expect("the rules take their own action");
            for seat in Seat::all(seats) {
                let rearranged = game.rearrange_hidden(seat, &mut rng);
                assert_eq!(sight(&game, seat), sight(&rearranged, seat), "a view leaks");
                // Two games that a seat cannot tell apart afterwards must have told it the same.
                if let Some((twin, told)) = after(rearranged)
                    && sight(&twin, seat) == sight(&next, seat)
                    && next.step() != Step::Over
                {
                    let shown = |events: &[G::Event]| {
                        let hidden = events.iter().take_while(|event| !G::shows_hidden(event));
                        format!("{:?}", Vec::from_iter(hidden))
                    };
                    assert_eq!(shown(&events), shown(&told), "an event leaks");
                }
            }
            game = next;
        }
        if Seat::all(seats).filter(|&seat| game.can_play_on(seat)).count() < seats.min(2) {
            break;
        }
        game.next_round();
    }
}

/// What chance or any legal move might do next, unless the round is over.
pub(super) fn random_action<G: Game>(game: &G, rng: &mut Rng) -> Option<Action<G>> {
    match game.step() {
        Step::Over => None,
        Step::Chance => Some(Action::Chance(game.draw(rng))),
        Step::Turn(seat) => Some(Action::Move(seat, *game.legal().choose(rng).expect("a move"))),
    }
}

fn round_trip<T: Data>(value: T) -> T {
    let copy = through_json(&value);
    assert_eq!(format!("{copy:?}"), format!("{value:?}"), "JSON has lost something");
    copy
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).expect("it is written")).expect("it reads")
}

/// A message as it arrives. Under `PARLOR_THROUGH_JSON` it has been written and read again.
pub(crate) fn carried<T: Serialize + DeserializeOwned>(message: T) -> T {
    static IS_ON: LazyLock<bool> = LazyLock::new(|| env::var_os("PARLOR_THROUGH_JSON").is_some());
    if *IS_ON { through_json(&message) } else { message }
}

/// Checks that just the moves on offer are accepted.
fn check_offer<G: Audit>(game: &G, seats: usize) {
    let views = |game: &G| Value::from_iter(Seat::all(seats).map(|seat| json!(game.view(seat))));
    let (legal, before) = (game.legal(), views(game));
    for (place, mv) in legal.iter().enumerate() {
        assert_eq!(mv.to_string().parse().ok(), Some(*mv), "a move does not read back");
        assert!(!legal[..place].contains(mv), "{mv} is offered twice");
        assert_eq!(game.clone().apply(*mv, &mut ()), Ok(()), "{mv} is offered but refused");
    }
    let (mut refusing, mut events) = (game.clone(), Vec::new());
    for mv in game.candidate_moves().into_iter().filter(|mv| !legal.contains(mv)) {
        assert!(refusing.apply(mv, &mut events).is_err(), "{mv} is accepted but not offered");
    }
    assert!(events.is_empty() && views(&refusing) == before, "a refused move changed the game");
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::game::{Illegal, Score, Secrecy, Sink};

    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    enum Leak {
        None,
        View,
        Public,
        Event,
    }

    /// A number is drawn face down, and the player passes twice.
    #[derive(Clone)]
    struct Secret {
        leak: Leak,
        number: Option<u8>,
        passes: u8,
    }

    type Seen = Option<u8>;

    impl Secret {
        fn through(&self, leak: Leak) -> Seen {
            self.number.filter(|_| self.leak == leak)
        }
    }

    impl Game for Secret {
        const NAME: &str = "secret";
        const SECRECY: Secrecy = Secrecy::Round;
        type Options = Leak;
        type Move = u8;
        type Chance = u8;
        type Event = Seen;
        type Public = Seen;
        type View = Seen;
        type Outcome = ();

        fn new(&leak: &Leak, _: usize) -> Result<Self, Illegal> {
            Ok(Self { leak, number: None, passes: 0 })
        }

        fn step(&self) -> Step {
            match (self.number, self.passes) {
                (None, _) => Step::Chance,
                (_, 0 | 1) => Step::Turn(Seat(0)),
                _ => Step::Over,
            }
        }

        fn legal(&self) -> Vec<u8> {
            vec![0]
        }

        fn apply(&mut self, _: u8, events: &mut impl Sink<Seen>) -> Result<(), Illegal> {
            self.passes += 1;
            events.emit(self.through(Leak::Event));
            Ok(())
        }

        fn draw(&self, rng: &mut Rng) -> u8 {
            rng.random()
        }

        fn resolve(&mut self, &number: &u8, _: &mut impl Sink<Seen>) -> Result<(), Illegal> {
            self.number = Some(number);
            Ok(())
        }

        fn view(&self, _: Seat) -> Seen {
            self.through(Leak::View)
        }

        fn outcome(&self) -> Option<()> {
            (self.step() == Step::Over).then_some(())
        }

        fn score((): &(), _: Seat) -> Score {
            Score::net(0.0)
        }

        fn next_round(&mut self) {
            (self.number, self.passes) = (None, 0);
        }

        fn public(&self) -> Seen {
            self.through(Leak::Public)
        }
    }

    impl Audit for Secret {
        fn check_conservation(&self, _: &Self) {}

        fn candidate_moves(&self) -> Vec<u8> {
            self.legal()
        }

        fn rearrange_hidden(&self, _: Seat, rng: &mut Rng) -> Self {
            Self { number: self.number.map(|_| rng.random()), ..*self }
        }
    }

    #[test]
    fn a_planted_leak_is_found_wherever_it_is() {
        let is_found =
            |leak| std::panic::catch_unwind(|| check_secrecy::<Secret>(&leak, 1, 1, 3)).is_err();
        assert!(!is_found(Leak::None));
        assert_eq!([Leak::View, Leak::Public, Leak::Event].map(is_found), [true; 3]);
    }
}
