//! When and how the table is put before the player.
//!
//! A terminal shows one screen that changes in place. Anywhere else each step is a line, and the
//! table follows at each question.

use std::{mem::take, time::Duration};

use anyhow::Result;
use parlor::{Question, Seat, Sitting, Style, Talk, Window, text::signed, tr};

use super::{
    help,
    input::{self, Pick},
    names,
    narration::last_line,
    prompts::{self, Prompt},
    receipt,
    table::{Moment, Screen},
};
use crate::rules::{Event, Matgo, Move, Outcome, View};

type Client<'a> = parlor::Client<'a, Matgo>;

/// A call stays on the screen for this many steps' time.
const CALL_BEATS: u32 = 4;

struct Presenter {
    delay: Duration,
    /// Whether the opening line tells of the lessons.
    is_newcomer: bool,
    /// A game among computers is a transcript, even on a terminal.
    is_in_place: bool,
    /// The seat at the bottom of the table.
    viewer: Seat,
    /// The first question comes without any pause.
    has_asked: bool,
    /// How long what is shown has to stay before anything else is.
    owed: Duration,
    talk: Talk<Matgo>,
    /// The latest thing that a computer said, which stays until the player moves.
    remark: Option<String>,
}

pub fn new(
    client: &Client,
    delay: Duration,
    is_newcomer: bool,
) -> Box<dyn parlor::Presenter<Matgo>> {
    let seats = &client.sitting.seats;

    Box::new(Presenter {
        delay,
        is_newcomer,
        is_in_place: client.console.is_terminal() && seats.humans().next().is_some(),
        viewer: seats.owner(),
        has_asked: false,
        owed: Duration::ZERO,
        talk: Talk::new(client),
        remark: None,
    })
}

impl parlor::Presenter<Matgo> for Presenter {
    fn open(&mut self, client: &mut Client) -> Result<()> {
        let [korean, english] = match self.is_newcomer {
            _ if client.sitting.kind != parlor::Kind::Ordinary => return Ok(()),
            true => [
                "화투가 처음이라면 matgo learn으로 배울 수 있습니다.",
                "New to Hwatu? matgo learn teaches it in ten minutes.",
            ],
            false => [
                "화투 그림은 '패', 막히면 '힌트'.",
                "Type cards to see the deck, or hint if stuck.",
            ],
        };
        client.console.greet(client.style().pick(korean, english))
    }

    fn open_round(&mut self, _: &mut Client) -> Result<()> {
        self.remark = None;
        Ok(())
    }

    fn tell(&mut self, client: &mut Client, event: &Event) -> Result<()> {
        let (sitting, style) = (&client.sitting, client.style());
        let names = sitting.names(style);
        let remark =
            self.talk.remark(sitting, style).map(|it| it.quoted(&names[it.seat.index()], style));
        let line = last_line(sitting.public(), &sitting.story, &names, style);
        if !self.is_in_place {
            return line.into_iter().chain(remark).try_for_each(|line| {
                client.console.pause(std::mem::replace(&mut self.owed, self.delay));
                client.say(line)
            });
        }
        let has_spoken = remark.is_some();
        if has_spoken || matches!(event, Event::Deal { .. } | Event::End { .. }) {
            self.remark = remark;
        }
        if line.is_none() {
            return Ok(());
        }
        let mut screen = self.screen(sitting, style, Moment::Step);
        screen.public = screen.public.after(&sitting.story);
        // A seat that has to sell is never asked, and watches from here.
        self.has_asked |= matches!(event, Event::Sell { seat, .. } if *seat == self.viewer);
        if self.has_asked && !matches!(event, Event::Mission { .. }) {
            client.console.pause(self.owed);
            let is_call =
                screen.call().is_some() || matches!(event, Event::Stop { .. } | Event::Sell { .. });
            self.owed = self.delay * if is_call || has_spoken { CALL_BEATS } else { 1 };
            self.show(client, screen)?;
        }
        Ok(())
    }

    fn ask(&mut self, client: &mut Client, seat: Seat, view: &View) -> Result<Move> {
        let (style, mut pick) = (client.style(), Pick::Back);
        loop {
            pick = match pick {
                Pick::Move(mv) => {
                    self.remark = None;
                    return Ok(mv);
                }
                Pick::Back => self.ask_first(client, seat, view)?,
                Pick::Several(cards) => {
                    let question = self.follow_up(client, prompts::which_of(view, cards, style))?;
                    client.ask_move(&question, |it| input::read_which(it, view, cards, style))?
                }
                Pick::Card(card) => match prompts::offer(view, card, style) {
                    Some((special, prompt)) => {
                        let question = self.follow_up(client, prompt)?;
                        client.ask_move(&question, |it| input::read_offer(it, card, special))?
                    }
                    None => Move::Play(card).into(),
                },
            };
        }
    }

    fn wait(&mut self, client: &mut Client) -> Result<()> {
        client.console.pause(take(&mut self.owed).saturating_sub(self.delay));
        self.has_asked = true;
        let screen = self.screen(&client.sitting, client.style(), Moment::Waiting);
        if self.is_in_place { self.show(client, screen) } else { Ok(()) }
    }

    /// Shows all captures and hands, and builds the result up line by line.
    fn close_round(&mut self, client: &mut Client, _: &Outcome) -> Result<()> {
        let (style, result) = (client.style(), result(&client.sitting, client.style()));
        let first = if self.is_in_place && self.has_asked { 1 } else { result.len() };
        for shown in first..=result.len() {
            client.console.pause(std::mem::replace(&mut self.owed, self.delay));
            let screen = self.screen(&client.sitting, style, Moment::Ending(result.clone(), shown));
            self.show(client, Screen { is_told: !self.is_in_place, ..screen })?;
        }
        // With `--rounds`, no question holds the result on the screen.
        if client.sitting.rounds_left.is_some_and(|left| left > 0) {
            (self.has_asked, self.owed) = (true, self.delay * 3 * CALL_BEATS);
        }
        Ok(())
    }

    fn ask_again(&mut self, client: &mut Client) -> Result<bool> {
        (self.has_asked, self.owed) = (true, Duration::ZERO);
        client.ask_again()
    }
}

impl Presenter {
    /// Shows `seat` the table, and asks what the round waits for.
    fn ask_first(&mut self, client: &mut Client, seat: Seat, view: &View) -> Result<Pick> {
        let style = client.style();
        let Prompt { guide, mut question } =
            prompts::prompt(view, client.sitting.options.stake, style);
        if !client.console.is_speech() {
            question = question.with_help(prompts::legend(style));
        }
        // Where people share the screen, the one who has just played still sees what came of it.
        let window = (self.is_in_place && !self.owed.is_zero()).then(|| client.console.size());
        // Only a call is gone from the screen at a question.
        client.console.pause(take(&mut self.owed).saturating_sub(self.delay));
        let was_hidden = client.hand_over(seat, |sitting| {
            window.map_or(Vec::new(), |(columns, rows)| {
                let window = Window { columns, rows: rows.saturating_sub(2), note: &[] };
                self.screen(sitting, style, Moment::Waiting).draw(&window).to_lines()
            })
        })?;
        let is_untold = was_hidden || (client.sitting.is_resumed && !self.has_asked);
        (self.viewer, self.has_asked) = (seat, true);
        let screen = self.screen(&client.sitting, style, Moment::Question(guide));
        self.show(client, Screen { is_told: !self.is_in_place && !is_untold, ..screen })?;
        client.ask_move(&question, |answer| input::read(answer, view, style))
    }

    /// Shows the guide to a second question about the same move.
    fn follow_up(
        &self,
        client: &mut Client,
        Prompt { guide, question }: Prompt,
    ) -> Result<Question> {
        if !self.is_in_place {
            return client.say(guide).map(|()| question);
        }
        let screen = self.screen(&client.sitting, client.style(), Moment::FollowUp(guide));
        self.show(client, screen).map(|()| question)
    }

    fn screen(&self, sitting: &Sitting<Matgo>, style: Style, moment: Moment) -> Screen {
        // Where people share the screen, a hand shows only while its owner is asked.
        let is_out = sitting.public().seating.roles[self.viewer].is_out();
        let is_open = (moment.is_question() || sitting.seats.humans().count() == 1) && !is_out;
        Screen {
            public: sitting.public().clone(),
            viewer: self.viewer,
            hand: sitting.view(self.viewer).filter(|_| is_open).map(|view| view.hand),
            names: sitting.names(style),
            heading: help::heading(sitting.round, &sitting.options, style),
            moment,
            remark: self.remark.clone(),
            is_told: false,
            style,
        }
    }

    fn show(&self, Client { console, .. }: &mut Client, screen: Screen) -> Result<()> {
        if console.is_speech() {
            return console.say(screen.speak().join("\n"));
        }
        if !self.is_in_place && console.is_terminal() {
            let (columns, rows) = console.size();
            let lines = screen.draw(&Window { columns, rows, note: &[] }).to_lines();
            return console.say(lines.join("\n"));
        }
        console.show(move |window| screen.draw(window))
    }
}

/// The payment, and the sitting's running total.
fn result(sitting: &Sitting<Matgo>, style: Style) -> Vec<String> {
    let (stake, names, owner) =
        (sitting.options.stake, sitting.names(style), sitting.seats.owner());
    let (name, tally) = (&names[owner.index()], sitting.tally(owner));
    let points = names::points(signed(tally.total), style);
    let money = names::money(signed(tally.total * f64::from(stake)), style);
    let record = tally.summary(style);
    let mut lines = receipt::ending(sitting.public(), &names, stake, style);
    let total = format!("{name} {points} ({money})");
    lines.push(tr!(style, "누적 {total}, {record}", "So far: {total}; {record}"));
    lines
}
