//! The game as its player meets it: show, ask, apply.

mod advice;
mod answers;
mod screen;
pub mod strategy;

use std::time::Duration;

use anyhow::Result;
use parlor::{
    Console, Hint, Host, Next, Opponent, Player, Question, Refusal, Rng, Scale, Scene, Seat, Seats,
    Sitting, Style, tr,
};

use crate::{
    ai,
    rules::{Br31, Event, Move, Options, Outcome, Variant, View},
};
use screen::Table;

const THINKING_TIME: Duration = Duration::from_millis(400);

pub fn play(sitting: &mut Sitting<Br31>) -> Result<()> {
    welcome(sitting)?;
    let (names, seats) = (sitting.names(), sitting.seats().clone());
    let table = Table::new(sitting.options().variant, &seats, &names, sitting.style());
    if let Some(&event) = sitting.story().last() {
        sitting.say(table.tell(event))?;
    }
    loop {
        match sitting.advance()? {
            Next::Event(event) => tell(sitting, &table, event)?,
            Next::Ask(seat) if sitting.view(seat).choosing_order => ask_order(sitting)?,
            Next::Ask(seat) => ask_count(sitting, &table, seat)?,
            Next::Over(outcome) => {
                conclude(sitting, &table, outcome)?;
                if !sitting.go_on(|_| Ok(false))? {
                    return Ok(());
                }
                sitting.say(screen::RULE)?;
            }
        }
    }
}

fn welcome(sitting: &mut Sitting<Br31>) -> Result<()> {
    let style = sitting.style();
    if !sitting.is_resumed() {
        sitting.say(screen::banner(style))?;
        sitting.console().greet(
            style.pick("숨은 규칙은 --no-repeat.", "Try --no-repeat for the hidden rule."),
        )?;
        sitting.say(
            style.pick("게임을 시작하려면 아무키나 누르세요.", "Press any key to start the game."),
        )?;
        sitting.console().any_key()?;
    }
    let humans = Vec::from_iter(sitting.seats().humans());
    sitting.say(screen::heading(sitting.seats()))?;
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
    sitting.say(screen::RULE)
}

fn tell(sitting: &mut Sitting<Br31>, table: &Table, event: Event) -> Result<()> {
    let is_watched = sitting.seats().humans().next().is_some();
    match event {
        Event::Order { .. } => return Ok(()),
        Event::Count { seat, from, .. } if sitting.seats().player(seat) != Player::Human => {
            if from == 1 {
                sitting.say(table.computer_leads(seat))?;
            }
            if is_watched {
                sitting.console().pause(THINKING_TIME);
            }
        }
        Event::Count { .. } => {}
    }
    sitting.say(table.tell(event))
}

fn ask_order(sitting: &mut Sitting<Br31>) -> Result<()> {
    let style = sitting.style();
    let question = Question::new(
        style.pick("▶1. 선공   ▶2. 후공 : ", "▶1. Go first   ▶2. Go second : "),
        style.pick("1 or 2 중에 고르세요 휴먼^^", "Choose 1 or 2, human^^"),
    );
    let order = sitting.ask_move(&question, |answer| match () {
        () if answer.is(&["1", "선공"]) => Ok(Move::GoFirst),
        () if answer.is(&["2", "후공"]) => Ok(Move::GoSecond),
        () => Err(Refusal::Unknown),
    })?;
    sitting.play(order)
}

fn ask_count(sitting: &mut Sitting<Br31>, table: &Table, seat: Seat) -> Result<()> {
    let (style, view) = (sitting.style(), sitting.view(seat));
    if sitting.console().is_terminal() {
        sitting.say(screen::track(&view, style))?;
    }
    if sitting.seats().humans().count() > 1 && view.total > 0 {
        sitting.say(table.whose_turn(seat))?;
    }
    let question = table.question(seat, &view);
    match sitting.ask_move_or_undo(&question, |answer| answers::read_count(answer, &view, style))? {
        Some(mv) => sitting.play(mv),
        None => {
            let total = sitting.view(seat).total;
            sitting.say(tr!(
                style,
                "물렀습니다. 지금 {total}까지 불렀습니다.",
                "Taken back. The count is at {total}."
            ))
        }
    }
}

fn conclude(sitting: &mut Sitting<Br31>, table: &Table, Outcome { loser }: Outcome) -> Result<()> {
    let style = sitting.style();
    sitting.say(table.ending(loser))?;
    if sitting.seats().player(loser) == Player::Human
        && let Some(line) =
            advice::where_it_went_wrong(sitting.story(), loser, &sitting.view(loser), style)
    {
        sitting.console().explain(line)?;
    }
    if sitting.round_number() > 1 {
        let records = sitting.seats().all().map(|seat| table.record(seat, &sitting.tally(seat)));
        let records = Vec::from_iter(records).join(" / ");
        sitting.console().explain(records)?;
    }
    Ok(())
}

impl Host for Br31 {
    const OPPONENT: Option<Opponent<Self>> = Some(ai::choose);
    const SCALE: Scale = Scale::Wins;

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        let best = ai::choose(parlor::Level::Hard, view, rng);
        Hint::new(best, advice::reason(view, best, style))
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
        let table = Table::new(scene.options.variant, scene.seats, scene.names, console.style());
        scene.events.iter().try_for_each(|&event| console.say(table.tell(event)))?;
        scene.outcome.map_or(Ok(()), |outcome| console.say(table.ending(outcome.loser)))
    }
}
