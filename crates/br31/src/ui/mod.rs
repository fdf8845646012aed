//! The game as its player meets it: show, ask, apply.

mod advice;
mod analyst;
mod answers;
mod screen;
pub mod strategy;

use std::time::Duration;

use anyhow::Result;
use parlor::{
    Analyst, Console, Hint, Host, Next, Opponent, Question, Refusal, Rng, Scale, Scene, Seat,
    Seats, Sitting, Style, tr,
};

use crate::{
    ai,
    rules::{Br31, Event, Move, Options, Outcome, Variant, View},
};
use screen::Narrator;

const THINKING_TIME: Duration = Duration::from_millis(400);

/// Plays a sitting. The original ends after one game; with `offers_more`, a terminal is asked.
pub fn play(sitting: &mut Sitting<Br31>, offers_more: bool) -> Result<()> {
    welcome(sitting)?;
    let (names, seats) = (sitting.names(), sitting.seats().clone());
    let narrator = Narrator::new(sitting.options().variant, &seats, &names, sitting.style());
    if let Some(&event) = sitting.story().last() {
        sitting.say(narrator.tell(event))?;
    }
    loop {
        match sitting.advance()? {
            Next::Event(event) => tell(sitting, &narrator, event)?,
            Next::Ask(seat) if sitting.own_view(seat)?.choosing_order => ask_order(sitting)?,
            Next::Ask(seat) => ask_count(sitting, &narrator, seat)?,
            Next::Over(outcome) => {
                conclude(sitting, &narrator, outcome)?;
                let is_asked = offers_more
                    && sitting.console().is_terminal()
                    && sitting.seats().humans().next().is_some();
                if !sitting.go_on(|sitting| Ok(is_asked && sitting.ask_again()?))? {
                    return Ok(());
                }
                rule(sitting)?;
            }
        }
    }
}

fn welcome(sitting: &mut Sitting<Br31>) -> Result<()> {
    let style = sitting.style();
    if sitting.is_exercise() {
        return Ok(());
    }
    let is_speech = sitting.console().is_speech();
    if !sitting.is_resumed() {
        sitting.say(if is_speech {
            screen::title(style).to_owned()
        } else {
            screen::banner(style)
        })?;
        let extra = match sitting.options().variant.no_repeat {
            true => style.pick(
                "필승법은 br31 solve --no-repeat.",
                "br31 solve --no-repeat says how to win.",
            ),
            false => style.pick("숨은 규칙은 --no-repeat.", "Try --no-repeat for the hidden rule."),
        };
        sitting.console().greet(extra)?;
        sitting.say(
            style.pick("게임을 시작하려면 아무키나 누르세요.", "Press any key to start the game."),
        )?;
        sitting.console().any_key()?;
    }
    let humans = Vec::from_iter(sitting.seats().humans());
    if !is_speech {
        sitting.say(screen::heading(sitting.seats()))?;
    }
    for &seat in &humans {
        if !sitting.has_nickname(seat) && sitting.story().is_empty() {
            let which =
                if humans.len() > 1 { format!("({}) ", seat.index() + 1) } else { String::new() };
            let prompt = tr!(
                style,
                "▶{which}휴먼의 닉네임을 입력하시오. : ",
                "▶{which}Human, enter your nickname. : "
            );
            sitting.ask_nickname(seat, &prompt)?;
        }
    }
    rule(sitting)
}

fn rule(sitting: &mut Sitting<Br31>) -> Result<()> {
    if sitting.console().is_speech() { Ok(()) } else { sitting.say(screen::RULE) }
}

fn tell(sitting: &mut Sitting<Br31>, narrator: &Narrator, event: Event) -> Result<()> {
    let is_watched = sitting.seats().humans().next().is_some();
    match event {
        Event::Order { .. } => return Ok(()),
        Event::Count { seat, from, .. } if !sitting.seats().is_human(seat) => {
            if from == 1 {
                sitting.say(narrator.computer_leads(seat))?;
            }
            if is_watched {
                sitting.console().pause(THINKING_TIME);
            }
        }
        Event::Count { .. } => {}
    }
    sitting.say(narrator.tell(event))
}

fn ask_order(sitting: &mut Sitting<Br31>) -> Result<()> {
    let style = sitting.style();
    let question = Question::new(
        style.pick("▶1. 선공   ▶2. 후공 : ", "▶1. Go first   ▶2. Go second : "),
        style.pick("1 or 2 중에 고르세요 휴먼^^", "Choose 1 or 2, human^^"),
    )
    .with_quick_digits("12");
    let order = sitting.ask_move(&question, |answer| match () {
        () if answer.is(&["1", "선공"]) => Ok(Move::GoFirst),
        () if answer.is(&["2", "후공"]) => Ok(Move::GoSecond),
        () => Err(Refusal::Unknown),
    })?;
    sitting.play(order)
}

fn ask_count(sitting: &mut Sitting<Br31>, narrator: &Narrator, seat: Seat) -> Result<()> {
    let (style, view) = (sitting.style(), sitting.own_view(seat)?);
    if sitting.console().is_terminal() {
        sitting.say(screen::track(&view, style))?;
    }
    if sitting.seats().humans().count() > 1 && view.total > 0 {
        sitting.say(narrator.whose_turn(seat))?;
    }
    let question = narrator.question(seat, &view);
    match sitting.ask_move_or_undo(&question, |answer| answers::read_count(answer, &view, style))? {
        Some(mv) => sitting.play(mv),
        None => {
            let total = sitting.own_view(seat)?.total;
            sitting.say(tr!(
                style,
                "물렀습니다. 지금 {total}까지 불렀습니다.",
                "Taken back. The count is at {total}."
            ))
        }
    }
}

fn conclude(
    sitting: &mut Sitting<Br31>,
    narrator: &Narrator,
    Outcome { loser }: Outcome,
) -> Result<()> {
    let style = sitting.style();
    announce(sitting.console(), narrator, loser)?;
    if sitting.seats().is_human(loser)
        && let Some(line) =
            advice::where_it_went_wrong(sitting.story(), loser, &sitting.own_view(loser)?, style)
    {
        sitting.console().explain(line)?;
    }
    if sitting.round_number() > 1 {
        let records = sitting.seats().all().map(|seat| narrator.record(seat, &sitting.tally(seat)));
        let records = Vec::from_iter(records).join(" / ");
        sitting.console().explain(records)?;
    }
    Ok(())
}

fn announce(console: &mut Console, narrator: &Narrator, loser: Seat) -> Result<()> {
    let ending = narrator.ending(loser);
    console.say(if console.is_speech() { ending.trim_matches(['*', '▶']) } else { &ending })
}

impl Host for Br31 {
    const OPPONENT: Option<Opponent<Self>> = Some(ai::choose);
    const SCALE: Scale = Scale::Wins;

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        let best = ai::choose(parlor::Level::Hard, view, rng);
        Hint::new(best, advice::reason(view, best, style))
    }

    fn analyst() -> Option<Box<dyn Analyst<Self>>> {
        Some(Box::new(analyst::Solver))
    }

    fn rules(options: Option<&Options>, style: Style) -> String {
        screen::rules(options.map(|options| options.variant).unwrap_or_default(), style)
    }

    fn table_name(&Options { variant, .. }: &Options, seats: &Seats, style: Style) -> String {
        let usual = Variant::default();
        let flags = [
            (variant.target != usual.target).then(|| format!(" --target {}", variant.target)),
            (variant.max != usual.max).then(|| format!(" --max {}", variant.max)),
            variant.no_repeat.then(|| " --no-repeat".to_owned()),
        ];
        seats.versus(style) + &String::from_iter(flags.into_iter().flatten())
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let narrator =
            Narrator::new(scene.options.variant, scene.seats, scene.names, console.style());
        scene.events.iter().try_for_each(|&event| console.say(narrator.tell(event)))?;
        scene.outcome.map_or(Ok(()), |outcome| announce(console, &narrator, outcome.loser))
    }
}
