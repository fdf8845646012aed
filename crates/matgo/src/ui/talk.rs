//! The moments at which a computer speaks. The lines are in `content/talk.toml`.

use parlor::{Cue, Seat, Talkative};
use serde::Deserialize;

use crate::rules::{Ending, Event, Matgo, SEAT_COUNTS, Special};

/// A loser who pays this many points has lost heavily.
const BIG_PAYMENT: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Ppeok,
    RivalPpeok,
    Steal,
    Robbed,
    /// It has shaken or bombed.
    Doubling,
    Go,
    RivalGo,
    Win,
    BigWin,
    BigLoss,
    Nagari,
    Drop,
    Sell,
}

impl Talkative for Matgo {
    const TALK: &str = include_str!("../../content/talk.toml");

    type Moment = Moment;

    fn cues(story: &[Event]) -> Vec<Cue<Moment>> {
        let cue = |seat, moment, chance| vec![Cue { seat, moment, chance }];
        let all_but = |doer: Option<Seat>, moment, chance| {
            let others = players(story).filter(|&seat| Some(seat) != doer);
            Vec::from_iter(others.map(|seat| Cue { seat, moment, chance }))
        };
        let Some(&event) = story.last() else { return Vec::new() };
        match event {
            Event::Special { seat, name: Special::Ppeok } => {
                [cue(seat, Moment::Ppeok, 0.6), all_but(Some(seat), Moment::RivalPpeok, 0.4)]
                    .concat()
            }
            Event::Steal { seat, from, cards, .. } if !cards.is_empty() => {
                [cue(seat, Moment::Steal, 0.25), cue(from, Moment::Robbed, 0.25)].concat()
            }
            Event::Shake { seat, .. } | Event::Bomb { seat, .. } => {
                cue(seat, Moment::Doubling, 0.6)
            }
            Event::Go { seat, .. } => {
                [cue(seat, Moment::Go, 0.8), all_but(Some(seat), Moment::RivalGo, 0.6)].concat()
            }
            Event::Drop { seat } => cue(seat, Moment::Drop, 0.3),
            Event::Sell { seat, points: 1.., .. } => cue(seat, Moment::Sell, 0.5),
            Event::End { ending: Ending::Nagari, .. } => all_but(None, Moment::Nagari, 0.5),
            Event::End { ending: Ending::Stop(winner), bill: Some(bill) } => {
                let heavy = bill.payments().filter(|&(_, paid)| paid >= BIG_PAYMENT);
                let losses = heavy.flat_map(|(loser, _)| cue(loser, Moment::BigLoss, 0.9));
                match Vec::from_iter(losses) {
                    losses if losses.is_empty() => cue(winner, Moment::Win, 0.5),
                    losses => [cue(winner, Moment::BigWin, 0.8), losses].concat(),
                }
            }
            _ => Vec::new(),
        }
    }
}

/// The seats that have had a turn.
fn players(story: &[Event]) -> impl Iterator<Item = Seat> {
    let has_turned =
        |by| story.iter().any(|it| matches!(*it, Event::Turned { seat, .. } if seat == by));
    Seat::all(*SEAT_COUNTS.end()).filter(move |&seat| has_turned(seat))
}

#[test]
fn every_manner_has_lines_for_every_moment() {
    use Moment::*;
    let moments = [
        Ppeok, RivalPpeok, Steal, Robbed, Doubling, Go, RivalGo, Win, BigWin, BigLoss, Nagari,
        Drop, Sell,
    ];
    parlor::testing::check_talk::<Matgo>(&moments);
}
