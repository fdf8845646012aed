//! The loop of a sitting.

use anyhow::Result;
use parlor::{Ink, Level, Next, Player, Seat, Sitting, tr};

use super::{
    input,
    narration::Narrator,
    presenter::{Presenter, sole_human},
    prompts,
    table::Table,
    transcript::Transcript,
};
use crate::{
    ai::equilibrium::Abstraction,
    rules::{Event, Seotda, Variant},
};

/// `has_odds` says whether a hand comes with its chance of winning.
pub fn play(sitting: &mut Sitting<Seotda>, has_odds: bool) -> Result<()> {
    let narrator = Narrator::new(sitting.seats(), &sitting.names(), sitting.style());
    let is_attended = sitting.seats().humans().next().is_some();
    let presenter: &mut dyn Presenter = match sitting.console().is_terminal() && is_attended {
        true => &mut Table::new(narrator, has_odds),
        false => &mut Transcript { narrator, has_odds },
    };
    presenter.open(sitting)?;
    if !sitting.is_career() {
        greet(sitting)?;
    }
    loop {
        match sitting.advance()? {
            Next::Event(event) => {
                if let Event::Ante { .. } | Event::Replay { .. } | Event::Show { .. } = event {
                    prepare_opponent(sitting);
                }
                presenter.tell(sitting, &event)?;
            }
            Next::Ask(seat) => ask(sitting, presenter, seat)?,
            Next::Over(outcome) => {
                presenter.close_round(sitting, &outcome)?;
                if !go_on(sitting, is_attended)? {
                    return Ok(());
                }
            }
        }
    }
}

fn greet(sitting: &mut Sitting<Seotda>) -> Result<()> {
    let style = sitting.style();
    let has_hard = sitting.seats().all().any(|seat| is_hard(sitting, seat));
    let extra = match sitting.options().variant {
        _ if !parlor::has_record::<Seotda>() => {
            style.pick("처음이라면 seotda learn으로 배워 보세요.", "New to it? Run seotda learn.")
        }
        _ if !has_hard => {
            style.pick("더 센 상대는 --level hard.", "For a fight, try --level hard.")
        }
        Variant::TwoCards => style.pick("3장 섯다는 --cards 3.", "For three cards, try --cards 3."),
        Variant::ThreeCards => {
            style.pick("도장 깨기는 seotda career.", "For a ladder, seotda career.")
        }
    };
    sitting.console().greet(extra)
}

fn ask(sitting: &mut Sitting<Seotda>, presenter: &mut dyn Presenter, seat: Seat) -> Result<()> {
    let (style, view) = (sitting.style(), sitting.own_view(seat)?);
    presenter.before_question(sitting, &view)?;
    let name = sitting.names().swap_remove(seat.index());
    let question = prompts::question(&view, sole_human(sitting).is_none().then_some(&name), style);
    let mv = sitting.ask_move(&question, |answer| input::read(answer, &view, style))?;
    presenter.after_answer(sitting, mv)?;
    sitting.play(mv)
}

/// Starts another round, or another sitting, if that is wanted.
fn go_on(sitting: &mut Sitting<Seotda>, is_attended: bool) -> Result<bool> {
    if sitting.can_go_on() || sitting.is_career() || sitting.is_exercise() {
        return sitting.go_on(|sitting| Ok(!is_attended || sitting.ask_again()?));
    }
    let (style, chips) = (sitting.style(), sitting.public().chips());
    let solvent = Vec::from_iter(sitting.seats().all().filter(|seat| chips[*seat] > 0));
    let ending = match solvent[..] {
        [seat] if sole_human(sitting).is_none_or(|human| human == seat) => {
            let name = &sitting.names()[seat.index()];
            tr!(
                style,
                "칩을 모두 땄습니다. 최종 승자: {name}",
                "Every chip is won. Champion: {name}"
            )
        }
        _ => tr!(style, "칩이 다 떨어졌습니다.", "You are out of chips."),
    };
    sitting.console().note(style.paint(Ink::Bold, ending))?;
    let offer = style.pick("새 칩으로 다시 시작할까요?", "Start over with fresh chips?");
    let may_ask = sitting.console().is_terminal() && !sitting.has_round_limit() && is_attended;
    let again = may_ask && sitting.confirm(offer, Some(true))?;
    if again {
        sitting.start_over()?;
    }
    Ok(again)
}

/// Lets `hard` think while the player looks at the cards.
fn prepare_opponent(sitting: &Sitting<Seotda>) {
    let public = sitting.public();
    let has_hard = public.live().iter().any(|seat| is_hard(sitting, seat));
    if let Some(abstraction) = Abstraction::of(&public).filter(|_| has_hard) {
        abstraction.prepare();
    }
}

fn is_hard(sitting: &Sitting<Seotda>, seat: Seat) -> bool {
    sitting.seats().player(seat) == Player::Computer(Level::Hard)
}
