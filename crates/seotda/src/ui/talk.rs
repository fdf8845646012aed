//! The moments at which a computer speaks. The lines are in `content/talk.toml`.

use parlor::{Cue, Seat, Talkative};
use serde::Deserialize;

use super::narration::latest_deal;
use crate::rules::{Bet, Chips, Event, Finding, JudgedPot, Rank, Seotda, Tier, deciders};

/// A pot of this many antes for each seat is a big one.
const BIG_POT: Chips = 4;
/// A raise on the last card with no more than this was a bluff.
const BLUFF: Rank = Rank::Points(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Raise,
    Call,
    Fold,
    /// It has put its last chip in.
    AllIn,
    /// All the others have folded.
    Steal,
    /// Its bluff was called, and has lost.
    Bluff,
    /// It has won with a 땡, a 광땡 or a catcher.
    RareHand,
    BigWin,
    BigLoss,
    Redeal,
}

impl Talkative for Seotda {
    const TALK: &str = include_str!("../../content/talk.toml");

    type Moment = Moment;

    fn cues(story: &[Event]) -> Vec<Cue<Moment>> {
        let cue = |seat, moment, chance| vec![Cue { seat, moment, chance }];
        match story.last() {
            Some(&Event::Bet { seat, bet, all_in, .. }) => match bet {
                _ if all_in => cue(seat, Moment::AllIn, 0.9),
                Bet::Check => Vec::new(),
                Bet::Die => cue(seat, Moment::Fold, 0.2),
                Bet::Call => cue(seat, Moment::Call, 0.15),
                _ => cue(seat, Moment::Raise, 0.3),
            },
            Some(&Event::Uncontested { seat, .. }) => cue(seat, Moment::Steal, 0.35),
            Some(Event::Pot(pot)) if pot.number == 0 && pot.hands.len() > 1 => showdown(story, pot),
            _ => Vec::new(),
        }
    }
}

fn showdown(story: &[Event], pot: &JudgedPot) -> Vec<Cue<Moment>> {
    let antes = |event: &Event| match event {
        Event::Ante { paid, .. } => paid.iter().copied().fold(0, Chips::saturating_add),
        _ => 0,
    };
    let is_big = pot.chips / BIG_POT >= story.first().map_or(0, antes);
    let last_street = || latest_deal(story).iter().skip_while(|event| !event.is_last_card());
    let has_raised = |by: Seat| {
        last_street().filter_map(Event::bet).any(|(seat, bet)| seat == by && bet.is_raise())
    };
    let (best, power) = deciders(pot.hands.iter().map(|it| it.hand.strength()));
    let is_rare = power.is_some() || best.tier() >= Tier::Pair;
    let cues = pot.hands.iter().filter_map(|shown| {
        let (seat, hand) = (shown.seat, shown.hand.strength());
        let (moment, chance) = match (pot.ruling.seats.contains(seat), pot.ruling.finding) {
            (true, Finding::Win) if is_rare => (Moment::RareHand, 0.9),
            (true, Finding::Win) if is_big => (Moment::BigWin, 0.8),
            (true, Finding::Tie | Finding::Redeal) => (Moment::Redeal, 0.6),
            (false, _) if hand.rank <= BLUFF && has_raised(seat) => (Moment::Bluff, 0.9),
            (false, _) if is_big => (Moment::BigLoss, 0.7),
            _ => return None,
        };
        Some(Cue { seat, moment, chance })
    });
    let mut cues = Vec::from_iter(cues);
    cues.sort_by_key(|cue| cue.moment);
    cues
}
