//! The game as its player meets it: show, ask, apply.

mod advice;
mod captures;
pub mod career;
mod glossary;
mod help;
mod history;
mod input;
pub mod lessons;
pub mod names;
mod narration;
mod presenter;
mod prompts;
pub mod receipt;
pub mod reports;
mod table;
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
use input::Pick;
use presenter::Presenter;
use prompts::Prompt;
use reports::{chart, replay};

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
    let mut presenter = Presenter::new(sitting.seats().owner(), delay);
    loop {
        match sitting.advance()? {
            Next::Event(_) => presenter.step(sitting)?,
            Next::Ask(seat) => ask(sitting, &mut presenter, seat)?,
            Next::Over(_) => {
                let result = result(sitting);
                presenter.ending(sitting, result)?;
                let ask_again =
                    |sitting: &mut _| Sitting::ask_again(sitting).inspect(|_| presenter.answered());
                if !sitting.go_on(ask_again)? {
                    return Ok(());
                }
            }
        }
    }
}

fn ask(sitting: &mut Sitting<Matgo>, presenter: &mut Presenter, seat: Seat) -> Result<()> {
    let (view, style) = (sitting.own_view(seat)?, sitting.style());
    let Prompt { guide, mut question } = prompts::prompt(&view, sitting.options().stake, style);
    if !sitting.console().is_speech() {
        question = question.with_help(prompts::legend(style));
    }
    presenter.question(sitting, seat, guide)?;
    let mut pick = sitting.ask_move(&question, |answer| input::read(answer, &view, style))?;
    presenter.answered();
    loop {
        pick = match pick {
            Pick::Back => return Ok(()),
            Pick::Move(mv) => return sitting.play(mv),
            Pick::Several(cards) => {
                let Prompt { guide, question } = prompts::which_of(&view, cards, style);
                presenter.follow_up(sitting, guide)?;
                sitting.ask_move(&question, |text| input::read_which(text, &view, cards, style))?
            }
            Pick::Card(card) => match prompts::offer(&view, card, style) {
                Some((special, Prompt { guide, question })) => {
                    presenter.follow_up(sitting, guide)?;
                    sitting.ask_move(&question, |text| input::read_offer(text, card, special))?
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
    const OPPONENT: Option<Opponent<Self>> = Some(ai::levels::choose);
    const RANDOM: Option<RandomMove<Self>> = Some(ai::levels::random::choose_in);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        advice::hint::hint(view, style, rng)
    }

    fn analyst() -> Option<Box<dyn parlor::Analyst<Self>>> {
        Some(Box::new(advice::Analyst))
    }

    fn feats() -> Vec<parlor::Feat<Self>> {
        reports::feats::all()
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        help::rules(options, style)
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
