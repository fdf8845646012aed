//! A sitting, in turns or in real time.

mod captions;
mod duel;
mod high_score;
mod live;
mod steering;
mod turns;

use parlor::{Client, Presenter};

use crate::rules::{BuiltIn, Snake};

pub fn new(client: &Client<Snake>) -> Box<dyn Presenter<Snake>> {
    let options = &client.sitting.options;
    // A career is played in real time wherever that can be done.
    let is_live_stage = client.sitting.is_career() && client.console.is_terminal();
    let stage = options.maze.as_ref().filter(|_| is_live_stage).and_then(BuiltIn::of);
    match options.live.or(stage.map(|stage| stage.speed)) {
        Some(speed) => Box::new(live::Live::new(client, speed)),
        None if options.duel => Box::new(duel::Duel::default()),
        None => Box::new(turns::Turns::new(client)),
    }
}
