//! The game as its player meets it: show, ask, apply.

mod board;
mod captures;
mod coach;
mod guide;
mod names;
mod questions;
mod reasons;
pub mod receipt;
mod screen;
mod story;
#[cfg(test)]
mod tests;
mod tiles;

use std::time::Duration;

use anyhow::Result;
use cards::hwatu::Card;
use parlor::{
    Action, Console, Hint, Host, Next, Opponent, Refusal, Rng, Scene, Seat, Seats, Sitting, Style,
    text::signed, tr,
};

use crate::{
    ai,
    rules::{Event, Matgo, Move, Options, Preset, Round, View},
};
use questions::{Pick, Prompt};
use screen::Screen;

pub fn play(sitting: &mut Sitting<Matgo>, delay: Duration) -> Result<()> {
    let extra = sitting.style().pick(
        "처음이라면 '규칙', 막히면 '힌트'.",
        "New to Hwatu? Type rules, or hint for a coach.",
    );
    sitting.console().greet(extra)?;
    let mut screen = Screen::new(sitting.seats().owner(), delay);
    loop {
        match sitting.advance()? {
            Next::Event(_) => screen.step(sitting)?,
            Next::Ask(seat) => ask(sitting, &mut screen, seat)?,
            Next::Over(_) => {
                let result = result(sitting);
                screen.ending(sitting, result)?;
                if !sitting.go_on(Sitting::ask_again)? {
                    return Ok(());
                }
                screen.answered();
            }
        }
    }
}

fn ask(sitting: &mut Sitting<Matgo>, screen: &mut Screen, seat: Seat) -> Result<()> {
    let (view, style) = (sitting.view(seat), sitting.style());
    let Prompt { guide, question } = questions::prompt(&view, sitting.options().stake, style);
    screen.question(sitting, seat, guide)?;
    let pick = sitting.ask_move(&question, |answer| questions::read(answer, &view, style))?;
    screen.answered();
    let mv = match pick {
        Pick::Board => None,
        Pick::Move(mv) => Some(mv),
        Pick::Card(card) => ask_how_to_play(sitting, screen, &view, card)?,
    };
    mv.map_or(Ok(()), |mv| sitting.play(mv))
}

/// There is no move if the player goes back to pick another card.
fn ask_how_to_play(
    sitting: &mut Sitting<Matgo>,
    screen: &mut Screen,
    view: &View,
    card: Card,
) -> Result<Option<Move>> {
    let Some((special, Prompt { guide, question })) = questions::offer(view, card, sitting.style())
    else {
        return Ok(Some(Move::Play(card)));
    };
    screen.follow_up(sitting, guide)?;
    sitting.ask_move(&question, |answer| match answer.yes_or_no() {
        Some(true) => Ok(Some(special)),
        Some(false) => Ok(Some(Move::Play(card))),
        None if answer.is(&["back", "취소"]) => Ok(None),
        None => Err(Refusal::Unknown),
    })
}

/// The payment, and the sitting's running total.
fn result(sitting: &Sitting<Matgo>) -> Vec<String> {
    let (style, stake, names) = (sitting.style(), sitting.options().stake, sitting.names());
    let owner = sitting.seats().owner();
    let (name, tally) = (&names[owner.index()], sitting.tally(owner));
    let points = names::points(signed(tally.total), style);
    let money = names::money(signed(tally.total * f64::from(stake)), style);
    let record = tally.summary(style);
    let mut lines = receipt::ending(&sitting.view(owner).table, &names, stake, style);
    lines.push(tr!(
        style,
        "누적: {name} {points} ({money}), {record}",
        "So far: {name} {points} ({money}); {record}"
    ));
    lines
}

/// Both hands, and the pile from its top.
fn hidden_cards(
    Round { table, hands, pile }: &Round,
    names: &[String],
    style: Style,
) -> Vec<String> {
    let list = |title: &str, cards: Vec<Card>| {
        let cards = Vec::from_iter(cards.into_iter().map(|card| names::notation(card, style)));
        names::lines(&format!("{title}: "), &cards, " ")
    };
    let hands = Vec::from_iter(table.seats().map(|seat| {
        let name = &names[seat.index()];
        list(&tr!(style, "손패 ({name})", "Hand ({name})"), hands[seat].iter().collect())
    }));
    let pile = pile[..table.pile.into()].iter().rev().copied().collect();
    [hands.concat(), list(style.pick("더미", "Pile"), pile)].concat()
}

impl Host for Matgo {
    const OPPONENT: Option<Opponent<Self>> = Some(ai::choose);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        coach::hint(view, style, rng)
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        guide::rules(options.map(|options| options.rules), style)
    }

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let online = (options.rules == Preset::Online).then(|| "--rules online".to_owned());
        let words = [seats.versus(style)].into_iter().chain(online).chain(options.house_flags());
        Vec::from_iter(words).join(" ")
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let (style, round) = (console.style(), scene.game.map(Matgo::laid_open));
        let mut lines = Vec::new();
        if let (Some(Action::Chance(_)), Some(round)) = (scene.action, round) {
            lines.extend(hidden_cards(round, scene.names, style));
        }
        if let Some(Event::Deal { floor, .. }) = scene.events.first() {
            let floor = Vec::from_iter(floor.iter().map(|card| names::notation(card, style)));
            lines.push(tr!(style, "바닥: {}", "Floor: {}", floor.join(" ")));
        }
        let told = scene.story.len() - scene.events.len();
        lines.extend(
            (told..scene.story.len())
                .filter_map(|at| story::last_line(&scene.story[..=at], scene.names, style)),
        );
        if let Some(round) = round {
            lines.extend(receipt::ending(&round.table, scene.names, scene.options.stake, style));
        }
        lines.iter().try_for_each(|line| console.say(line))
    }
}
