//! The game as its player meets it: show, ask, apply.

pub mod advice;
pub mod chart;
pub mod drill;
mod felt;
mod manual;
mod narration;
mod picture;
mod questions;
pub mod reports;
mod words;

use std::time::Duration;

use anyhow::Result;
use parlor::{
    Console, Hint, Host, Ink, Next, Rng, Scene, Seat, Seats, Sitting, Style,
    text::{grouped, signed},
    tr,
};

use crate::rules::{Asking, Blackjack, Move, Options, Outcome, View};

const PLAYER: Seat = Seat(0);
/// The time to take in one of the dealer's cards.
const BEAT: Duration = Duration::from_millis(550);

pub fn play(sitting: &mut Sitting<Blackjack>) -> Result<()> {
    welcome(sitting)?;
    loop {
        match sitting.advance()? {
            Next::Event(event) => {
                if narration::is_awaited(&event) {
                    sitting.console().pause(BEAT);
                }
                tell(sitting, sitting.story().len())?;
            }
            Next::Ask(seat) => {
                let mv = ask(sitting, &sitting.view(seat))?;
                sitting.play(mv)?;
            }
            Next::Over(outcome) => {
                conclude(sitting, outcome)?;
                let is_casino = sitting.options().casino.is_some();
                if !sitting.go_on(if is_casino { Sitting::ask_again } else { questions::go_on })? {
                    return Ok(());
                }
                if sitting.console().is_terminal() {
                    sitting.say("")?;
                }
            }
        }
    }
}

fn welcome(sitting: &mut Sitting<Blackjack>) -> Result<()> {
    let style = sitting.style();
    match sitting.options().casino {
        Some(casino) => {
            sitting
                .console()
                .explain(style.paint(Ink::Bold, words::table(&casino.rules, style)))?;
            sitting.console().greet(style.pick(
                "처음이라면 '규칙', 고민될 때는 '힌트'.",
                "rules explains the game, and hint gives the best move.",
            ))?;
        }
        None => sitting.console().greet(
            style.pick("칩을 걸려면 blackjack casino.", "To play for chips: blackjack casino."),
        )?,
    }
    // A resumed round is told again from its start.
    (1..=sitting.story().len()).try_for_each(|told| tell(sitting, told))
}

/// Tells the last of the round's first `told` events.
fn tell(sitting: &mut Sitting<Blackjack>, told: usize) -> Result<()> {
    let lines = narration::tell(&sitting.story()[..told], sitting.options(), sitting.style());
    lines.map_or(Ok(()), |lines| sitting.say(lines))
}

fn ask(sitting: &mut Sitting<Blackjack>, view: &View) -> Result<Move> {
    show_felt(sitting)?;
    match view.asking {
        Some(Asking::Action(choices)) => {
            let style = sitting.style();
            let question = questions::action(choices, style);
            let with_chips = view
                .deal
                .as_ref()
                .map_or(choices, |deal| view.rules.choices(deal.holding(), deal.hands.len(), true));
            sitting.ask_move(&question, |answer| {
                questions::read_action(answer, choices, with_chips, style).map(Move::Play)
            })
        }
        Some(Asking::Insurance) => questions::insurance(sitting, view),
        Some(Asking::Bet) | None => questions::bet(sitting, view),
    }
}

/// At the casino, and on a terminal with colours, the table is drawn as well as told.
fn show_felt(sitting: &mut Sitting<Blackjack>) -> Result<()> {
    let (view, story) = (sitting.view(PLAYER), sitting.story().to_vec());
    picture::table(&view, &story, sitting.console()).map_or(Ok(()), |picture| sitting.say(picture))
}

fn conclude(sitting: &mut Sitting<Blackjack>, outcome: Outcome) -> Result<()> {
    let style = sitting.style();
    show_felt(sitting)?;
    if let Some(line) = narration::chips_after(outcome, style) {
        sitting.say(line)?;
    }
    if sitting.console().is_terminal() {
        let tally = sitting.tally(PLAYER);
        let net = outcome.chips.map(|_| format!(" ({})", signed(tally.total)));
        let (record, net) = (tally.summary(style), net.unwrap_or_default());
        sitting.say(
            style.paint(Ink::Dim, tr!(style, "지금까지 {record}{net}", "So far: {record}{net}")),
        )?;
    }
    if sitting.can_go_on() {
        return Ok(());
    }
    let least = grouped(sitting.options().casino.and_then(|casino| casino.bet).unwrap_or(1));
    sitting.say(tr!(
        style,
        "칩 {least}개를 걸 수 없어 게임을 마칩니다.",
        "You cannot pay a bet of {least}, so the game is over."
    ))
}

impl Host for Blackjack {
    fn hint(view: &View, style: Style, _: &mut Rng) -> Hint<Move> {
        advice::hint(view, style)
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        match options.and_then(|options| options.casino) {
            Some(casino) => manual::casino(&casino, style),
            None => manual::original(style),
        }
    }

    fn table_name(options: &Options, _: &Seats, style: Style) -> String {
        match options.casino {
            Some(casino) => format!("casino{}", words::flags(&casino.rules)),
            None => style.pick("기본 게임", "the plain game").to_owned(),
        }
    }

    /// A finished round turns every card over by itself, so what the player saw is all there is.
    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let style = console.style();
        let told = scene.story.len() - scene.events.len() + 1..=scene.story.len();
        let lines = told.map(|told| narration::tell(&scene.story[..told], scene.options, style));
        let chips = scene.outcome.and_then(|outcome| narration::chips_after(outcome, style));
        lines.flatten().chain(chips).try_for_each(|lines| console.say(lines))
    }
}
