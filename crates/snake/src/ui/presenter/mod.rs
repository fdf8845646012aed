//! A sitting, in turns or in real time.

mod captions;
mod high_score;
mod live;
mod steering;
mod turns;

use parlor::{Client, Presenter, Seat};

use crate::rules::{BuiltIn, Event, Snake};

pub fn new(client: &Client<Snake>) -> Box<dyn Presenter<Snake>> {
    let options = &client.sitting.options;
    // A career is played in real time wherever that can be done.
    let is_live_stage = client.sitting.is_career() && client.console.is_terminal();
    let stage = options.maze.as_ref().filter(|_| is_live_stage).and_then(BuiltIn::of);
    match options.live.or(stage.map(|stage| stage.speed)) {
        Some(speed) => Box::new(live::Live::new(client, speed)),
        None => Box::new(turns::Turns::new(client)),
    }
}

/// Whether a turn follows `event` in which no person is asked, so that nothing else would show it.
fn starts_watched_turn(Client { sitting, .. }: &Client<Snake>, event: &Event) -> bool {
    let is_last = matches!(event, Event::Food { .. } | Event::Move { seat: Seat(1), .. });
    is_last && sitting.turn().is_some() && sitting.seats.humans().next().is_none()
}
