//! The game as its player meets it: show, ask, apply.

mod advice;
mod answers;
mod board;
mod calls;
mod captures;
pub mod career;
pub mod chart;
mod glossary;
mod guide;
mod history;
pub mod lessons;
pub mod names;
mod questions;
pub mod receipt;
mod replay;
mod screen;
mod story;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::Result;
use parlor::{
    Console, Hint, Host, Keyword, Next, Opponent, RandomMove, Rng, Scene, Seat, Seats, Sitting,
    Style, Term, text::signed, tr,
};

use crate::{
    ai,
    rules::{Matgo, Move, Options, Preset, View},
};
use answers::Pick;
use questions::Prompt;
use screen::Screen;

/// The opening line, which tells a newcomer of the lessons.
pub fn greet(console: &mut Console, is_newcomer: bool) -> Result<()> {
    let style = console.style();
    console.greet(match is_newcomer {
        true => style.pick(
            "화투가 처음이라면 matgo learn으로 배울 수 있습니다.",
            "New to Hwatu? matgo learn teaches it in ten minutes.",
        ),
        false => style.pick(
            "화투 그림은 '패', 막히면 '힌트'.",
            "Type cards to see the deck, or hint if stuck.",
        ),
    })
}

pub fn play(sitting: &mut Sitting<Matgo>, delay: Duration) -> Result<()> {
    let mut screen = Screen::new(sitting.seats().owner(), delay);
    loop {
        match sitting.advance()? {
            Next::Event(_) => screen.step(sitting)?,
            Next::Ask(seat) => ask(sitting, &mut screen, seat)?,
            Next::Over(_) => {
                let result = result(sitting);
                screen.ending(sitting, result)?;
                let ask_again =
                    |sitting: &mut _| Sitting::ask_again(sitting).inspect(|_| screen.answered());
                if !sitting.go_on(ask_again)? {
                    return Ok(());
                }
            }
        }
    }
}

fn ask(sitting: &mut Sitting<Matgo>, screen: &mut Screen, seat: Seat) -> Result<()> {
    let (view, style) = (sitting.own_view(seat)?, sitting.style());
    let Prompt { guide, mut question } = questions::prompt(&view, sitting.options().stake, style);
    if !sitting.console().is_speech() {
        question = question.with_help(questions::legend(style));
    }
    screen.question(sitting, seat, guide)?;
    let mut pick = sitting.ask_move(&question, |answer| answers::read(answer, &view, style))?;
    screen.answered();
    loop {
        pick = match pick {
            Pick::Back => return Ok(()),
            Pick::Move(mv) => return sitting.play(mv),
            Pick::Several(cards) => {
                let Prompt { guide, question } = questions::which_of(&view, cards, style);
                screen.follow_up(sitting, guide)?;
                sitting
                    .ask_move(&question, |text| answers::read_which(text, &view, cards, style))?
            }
            Pick::Card(card) => match questions::offer(&view, card, style) {
                Some((special, Prompt { guide, question })) => {
                    screen.follow_up(sitting, guide)?;
                    sitting.ask_move(&question, |text| answers::read_offer(text, card, special))?
                }
                None => Move::Play(card).into(),
            },
        };
    }
}

/// The payment, and the sitting's running total.
fn result(sitting: &Sitting<Matgo>) -> Vec<String> {
    let (style, stake, names) = (sitting.style(), sitting.options().stake, sitting.names());
    let owner = sitting.seats().owner();
    let (name, tally) = (&names[owner.index()], sitting.tally(owner));
    let points = names::points(signed(tally.total), style);
    let money = names::money(signed(tally.total * f64::from(stake)), style);
    let record = tally.summary(style);
    let mut lines = receipt::ending(&sitting.public(), &names, stake, style);
    lines.push(tr!(
        style,
        "누적: {name} {points} ({money}), {record}",
        "So far: {name} {points} ({money}); {record}"
    ));
    lines
}

impl Host for Matgo {
    const OPPONENT: Option<Opponent<Self>> = Some(ai::choose);
    const RANDOM: Option<RandomMove<Self>> = Some(ai::random::choose_in);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        advice::hint::hint(view, style, rng)
    }

    fn analyst() -> Option<Box<dyn parlor::Analyst<Self>>> {
        Some(Box::new(advice::analyst::Coach))
    }

    fn feats() -> Vec<parlor::Feat<Self>> {
        career::feats()
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        guide::rules(options, style)
    }

    fn table_name(options: &Options, seats: &Seats, style: Style) -> String {
        let online = (options.rules == Preset::Online).then(|| "--rules online".to_owned());
        let words = [seats.versus(style)].into_iter().chain(online).chain(options.house_flags());
        Vec::from_iter(words).join(" ")
    }

    fn keywords() -> Vec<Keyword<Self>> {
        vec![
            Keyword {
                spellings: &["cards", "패", "화투"],
                ko: "화투를 달별, 점수별로 보기",
                en: "the deck, by month and by what scores",
                is_help: false,
                run: |view, _, console| chart::deck(view.table.rules.deck(), console),
            },
            Keyword {
                spellings: &["captures", "먹은카드", "먹은 카드", "먹은패", "먹은 패"],
                ko: "먹은 카드 모두 보기",
                en: "every captured card",
                is_help: false,
                run: |view, _, console| chart::captures(view, console),
            },
        ]
    }

    fn glossary(style: Style) -> Vec<Term> {
        glossary::terms(style)
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        replay::scene(scene, console)
    }
}
