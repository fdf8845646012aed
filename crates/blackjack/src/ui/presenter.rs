//! A sitting from start to quit. The casino on a terminal is drawn, and all else is a transcript.

use std::time::Duration;

use anyhow::Result;
use parlor::{Ink, Seat, text::grouped, tr};

use super::{
    names, narration,
    output::Output,
    prompts, quiz,
    table::{Frame, casino::RoundSoFar},
};
use crate::rules::{Asking, Blackjack, Event, Move, Outcome, Table, View};

type Client<'a> = parlor::Client<'a, Blackjack>;

/// The time to take in one card, unless `--delay` sets another.
pub const BEAT: Duration = Duration::from_millis(550);
/// The beats for a result that no question follows.
const RESULT_BEATS: u32 = 3;

pub fn new(client: &Client, beat: Duration) -> Box<dyn parlor::Presenter<Blackjack>> {
    let table = client.sitting.public().clone();
    let frame = table.casino.filter(|_| client.console.is_terminal()).map(|_| Frame::default());
    Box::new(Presenter { table, frame, beat, next_bet: None })
}

struct Presenter {
    /// The table as far as its events have been told.
    table: Table,
    /// The last picture of it, unless this is a transcript.
    frame: Option<Frame>,
    beat: Duration,
    /// The bet that was typed in answer to the question between rounds.
    next_bet: Option<u64>,
}

impl parlor::Presenter<Blackjack> for Presenter {
    fn open(&mut self, client: &mut Client) -> Result<()> {
        let style = client.style();
        if self.frame.is_some() {
            self.frame = Some(Frame::default());
            self.draw(client, 0)?;
            return client.console.greet(style.pick(
                "처음이라면 '규칙', 고민될 때는 '힌트'.",
                "rules explains the game, and hint gives the best move.",
            ));
        }
        match self.table.casino {
            Some(casino) => {
                client.say(style.paint(Ink::Bold, names::table(&casino.rules, style)))?
            }
            None => client.console.greet(
                style.pick("칩을 걸려면 blackjack casino.", "To play for chips: blackjack casino."),
            )?,
        }
        // A resumed round is told again from its start.
        (1..=client.sitting.story.len()).try_for_each(|told| narrate(client, told))
    }

    fn open_round(&mut self, client: &mut Client) -> Result<()> {
        self.table = client.sitting.public().clone();
        match self.table.casino {
            _ if client.sitting.round == 1 => self.open(client),
            None if client.console.is_terminal() => client.say(""),
            Some(_) if self.frame.is_none() && self.table.is_shared() => client.say(""),
            _ => Ok(()),
        }
    }

    fn tell(&mut self, client: &mut Client, event: &Event) -> Result<()> {
        if let Some(time) = self.wait_for(client, event).filter(|time| !time.is_zero()) {
            self.draw(client, 1)?;
            client.console.pause(time);
        }
        self.table.apply(event);
        if self.frame.is_some() { Ok(()) } else { narrate(client, client.sitting.story.len()) }
    }

    fn ask(&mut self, client: &mut Client, seat: Seat, view: &View) -> Result<Move> {
        if let Some(bet) = self.next_bet.take() {
            return Ok(Move::Bet(bet));
        }
        self.draw(client, 0)?;
        let is_fresh = matches!(client.sitting.story.last(), Some(&Event::Draw { seat: to, .. }) if to == seat);
        if self.frame.is_none() && self.table.is_shared() && !is_fresh {
            let name = &client.names()[seat.index()];
            let turn = narration::seats::turn(view, name, Output::of(client.console));
            turn.map_or(Ok(()), |line| client.say(line))?;
        }
        match view.asking {
            Some(Asking::Action(choices)) => prompts::play(client, view, choices),
            Some(Asking::Insurance) => prompts::insurance(client, view),
            Some(Asking::Bet) | None => prompts::bet(client, view),
        }
    }

    fn close_round(&mut self, client: &mut Client, outcome: &Outcome) -> Result<()> {
        let (style, has_quiz) = (client.style(), self.table.has_quiz());
        if self.frame.is_none() {
            let tray = has_quiz.then(|| quiz::tray(&self.table).tray(Output::of(client.console)));
            let record = client.sitting.tally(client.sitting.seats.owner()).summary(style);
            let record = tr!(style, "지금까지 {record}", "So far: {record}");
            let record = client.console.is_terminal().then(|| style.paint(Ink::Dim, record));
            let lines = [narration::chips_after(outcome, &client.names(), style), tray, record];
            lines.iter().flatten().try_for_each(|line| client.say(line))?;
        }
        self.draw(client, 0)?;
        let (round, left) = (client.sitting.round, client.sitting.rounds_left);
        let goes_on = client.sitting.can_go_on && left != Some(0);
        let has_people = client.sitting.seats.humans().next().is_some();
        if goes_on && has_quiz && has_people && quiz::is_due(round, &self.table) {
            quiz::ask(client)?;
        }
        let is_fixed = self.table.casino.is_some_and(|casino| casino.bet.is_some());
        if goes_on && left.is_some() && (is_fixed || self.table.is_shared()) {
            client.console.pause(RESULT_BEATS * self.beat);
        }
        Ok(())
    }

    fn ask_again(&mut self, client: &mut Client) -> Result<bool> {
        let people = Vec::from_iter(client.sitting.seats.humans());
        let alone = people.first().filter(|&&seat| people.len() == 1 && self.table.can_play(seat));
        match (self.table.casino, alone.and_then(|&seat| client.sitting.view(seat)).cloned()) {
            (None, _) => prompts::go_on(client),
            (Some(casino), Some(view)) if self.frame.is_some() && casino.bet.is_none() => {
                let is_wanted;
                (is_wanted, self.next_bet) = prompts::next_round(client, &view)?;
                Ok(is_wanted)
            }
            _ => client.ask_again(),
        }
    }

    fn ask_start_over(&mut self, client: &mut Client) -> Result<bool> {
        let (style, Some(casino)) = (client.style(), self.table.casino) else { return Ok(false) };
        let least = grouped(casino.bet.unwrap_or(1));
        let chips = grouped(self.table[client.sitting.seats.owner()].bankroll.chips);
        let over = match client.sitting.seats.humans().count() {
            1 => tr!(
                style,
                "칩 {least}개를 걸 수 없어 게임을 마칩니다.",
                "You cannot pay a bet of {least}, so the game is over."
            ),
            _ => tr!(
                style,
                "칩 {least}개를 걸 수 있는 사람이 없어 게임을 마칩니다.",
                "No player can pay a bet of {least}, so the game is over."
            ),
        };
        if client.sitting.rounds_left.is_some() {
            return client.console.explain(over).map(|()| false);
        }
        client.console.note(over)?;
        let offer = tr!(style, "새 칩 {chips}개로 다시 할까요?", "Start anew with {chips} chips?");
        client.confirm(&offer, None)
    }
}

impl Presenter {
    /// How long the table stays in sight before `event` changes it.
    fn wait_for(&self, client: &Client, event: &Event) -> Option<Duration> {
        let is_other = event.seat().is_some_and(|seat| !client.sitting.seats.is_human(seat));
        match event {
            Event::Peek { .. }
            | Event::Reveal { .. }
            | Event::DealerHit
            | Event::DealerStay { .. }
            | Event::NextHand { index: 1.., .. } => Some(self.beat),
            Event::Play { .. } => is_other.then_some(self.beat),
            Event::Deal { .. }
            | Event::Insure { .. }
            | Event::EvenMoney { .. }
            | Event::Decline { .. } => self.table.is_shared().then_some(self.beat / 3),
            _ => None,
        }
    }

    /// Shows the table, if it is drawn, as it is before the story's last `untold` events.
    fn draw(&mut self, client: &mut Client, untold: usize) -> Result<()> {
        let (style, Some(frame)) = (client.style(), &mut self.frame) else { return Ok(()) };
        let (sitting, names) = (&client.sitting, &client.names());
        let (story, untold) = sitting.story.split_at(sitting.story.len() - untold);
        let turn = untold.first().map_or(sitting.turn(), Event::seat);
        let (table, seats, round) = (&self.table, &sitting.seats, sitting.round);
        let tally = sitting.tally(seats.owner());
        RoundSoFar { table, story, turn, seats, names, round, tally, style }.lay_out(frame);
        frame.show(client.console)
    }
}

/// Tells the last of the round's first `told` events.
fn narrate(client: &mut Client, told: usize) -> Result<()> {
    let (sitting, output) = (&client.sitting, Output::of(client.console));
    let lines = narration::tell(&sitting.story[..told], &sitting.options, &client.names(), output);
    lines.map_or(Ok(()), |lines| client.say(lines))
}
