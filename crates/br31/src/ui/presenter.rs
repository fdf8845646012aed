//! A sitting as lines that follow one another.

use std::time::Duration;

use anyhow::Result;
use parlor::{Console, Level, Player, Presenter, Seat, tr};

use super::{advice::reasons, input, narration::Narrator, prompts, table};
use crate::rules::{Br31, Event, Move, Outcome, View};

type Client<'a> = parlor::Client<'a, Br31>;

const THINKING_TIME: Duration = Duration::from_millis(400);

pub struct Transcript {
    /// Whether flags chose the opponents. The original's own game ends after one round.
    pub is_chosen: bool,
}

impl Presenter<Br31> for Transcript {
    fn open(&mut self, client: &mut Client) -> Result<()> {
        if client.sitting.is_together() {
            rule(client)?;
        } else if !client.sitting.is_exercise() {
            welcome(client)?;
        }
        let last = client.sitting.story.last().map(|&event| narrator(client).tell(event));
        last.map_or(Ok(()), |line| client.say(line))
    }

    fn open_round(&mut self, client: &mut Client) -> Result<()> {
        rule(client)
    }

    fn tell(&mut self, client: &mut Client, &event: &Event) -> Result<()> {
        let (Event::Count { seat, from, .. }, narrator) = (event, narrator(client)) else {
            return Ok(());
        };
        if !client.sitting.seats.is_person(seat) {
            if from == 1 {
                client.say(narrator.computer_leads(seat))?;
            }
            if client.sitting.seats.humans().next().is_some() {
                client.console.pause(THINKING_TIME);
            }
        }
        client.say(narrator.tell(event))
    }

    fn ask(&mut self, client: &mut Client, seat: Seat, view: &View) -> Result<Move> {
        let style = client.style();
        if view.choosing_order {
            return client.ask_move(&prompts::order(style), input::read_order);
        }
        if client.console.is_terminal() {
            client.say(table::track(view, style))?;
        }
        if client.sitting.seats.humans().count() > 1 && view.total > 0 {
            client.say(narrator(client).whose_turn(seat))?;
        }
        let question = prompts::count(&client.names()[seat.index()], view, style);
        client.ask_move(&question, |answer| input::read_count(answer, view, style))
    }

    fn undone(&mut self, client: &mut Client) -> Result<()> {
        let total = client.sitting.public().total;
        client.say(tr!(
            client.style(),
            "물렀습니다. 지금 {total}까지 불렀습니다.",
            "Taken back. The count is at {total}."
        ))
    }

    fn close_round(&mut self, client: &mut Client, &Outcome { loser }: &Outcome) -> Result<()> {
        let (narrator, Client { console, sitting, .. }) = (narrator(client), client);
        announce(console, &narrator, loser)?;
        if sitting.view(loser).is_some()
            && let Some(line) = reasons::where_it_went_wrong(sitting, loser, console.style())
        {
            console.explain(line)?;
        }
        if !sitting.options.choose_order && !sitting.is_exercise() {
            let losses = sitting.seats.all().map(|seat| sitting.tally(seat).losses);
            console.explain(narrator.caught(loser, losses))?;
        } else if sitting.round > 1 {
            let record = |seat| narrator.record(seat, &sitting.tally(seat));
            console.explain(Vec::from_iter(sitting.seats.all().map(record)).join(" / "))?;
        }
        Ok(())
    }

    fn ask_again(&mut self, client: &mut Client) -> Result<bool> {
        // A resumed sitting has no flags, but its seats show whether it is the original's game.
        let (options, seats) = (client.sitting.options, &client.sitting.seats);
        let is_original = !self.is_chosen
            && options.choose_order
            && seats.player(Seat(1)) == Player::Computer(Level::Easy);
        let is_attended = client.console.is_terminal() && seats.humans().next().is_some();
        Ok(!is_original && is_attended && client.ask_again()?)
    }
}

fn narrator(client: &Client) -> Narrator {
    let sitting = &client.sitting;
    Narrator::new(sitting.options.variant, &sitting.seats, &client.names(), client.style())
}

fn welcome(client: &mut Client) -> Result<()> {
    let (style, is_speech) = (client.style(), client.console.is_speech());
    if !client.sitting.is_resumed {
        client.say(if is_speech { table::title(style).into() } else { table::banner(style) })?;
        client.console.greet(match client.sitting.options.variant.no_repeat {
            true => style.pick(
                "필승법은 br31 solve --no-repeat.",
                "br31 solve --no-repeat says how to win.",
            ),
            false => style.pick("숨은 규칙은 --no-repeat.", "Try --no-repeat for the hidden rule."),
        })?;
        client.say(
            style.pick("게임을 시작하려면 아무키나 누르세요.", "Press any key to start the game."),
        )?;
        client.console.any_key()?;
    }
    let humans = Vec::from_iter(client.sitting.seats.humans());
    if !is_speech {
        client.say(table::heading(&client.sitting.seats))?;
    }
    for &seat in &humans {
        if !client.sitting.has_nickname(seat) && client.sitting.story.is_empty() {
            let which =
                if humans.len() > 1 { format!("({}) ", seat.index() + 1) } else { String::new() };
            let prompt = tr!(
                style,
                "▶{which}휴먼의 닉네임을 입력하시오. : ",
                "▶{which}Human, enter your nickname. : "
            );
            client.ask_nickname(seat, &prompt)?;
        }
    }
    rule(client)
}

fn rule(client: &mut Client) -> Result<()> {
    if client.console.is_speech() { Ok(()) } else { client.say(table::RULE) }
}

pub fn announce(console: &mut Console, narrator: &Narrator, loser: Seat) -> Result<()> {
    let ending = narrator.ending(loser);
    console.say(if console.is_speech() { ending.trim_matches(['*', '▶']) } else { &ending })
}
