//! The game as its player meets it: show, ask, apply.

mod advice;
mod art;
mod hands;
mod host;
mod moves;
mod reasons;
pub mod reports;
mod table;
mod words;

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Ink, Level, Next, Player, Seat, Sitting, text::flow, tr};

use crate::{
    ai::equilibrium::Rung,
    rules::{Event, Move, Outcome, Seotda, Street},
};
use table::Table;

const THINKING_TIME: Duration = Duration::from_millis(450);
/// The wait before the second card and the showdown.
const BEAT: Duration = Duration::from_millis(700);
/// The columns that pictures need.
const PICTURE_WIDTH: usize = 80;

pub fn play(sitting: &mut Sitting<Seotda>) -> Result<()> {
    let table = Table::new(sitting.seats(), &sitting.names(), sitting.style());
    let humans = Vec::from_iter(sitting.seats().humans());
    Screen { sitting, table, humans, last_shown: Instant::now() }.run()
}

struct Screen<'a> {
    sitting: &'a mut Sitting<Seotda>,
    table: Table,
    humans: Vec<Seat>,
    /// When the player was last told or asked something.
    last_shown: Instant,
}

impl Screen<'_> {
    fn run(&mut self) -> Result<()> {
        self.welcome()?;
        loop {
            match self.sitting.advance()? {
                Next::Event(event) => self.tell(&event)?,
                Next::Ask(seat) => self.ask(seat)?,
                Next::Over(outcome) => {
                    self.show_record(&outcome)?;
                    if !self.go_on()? {
                        return Ok(());
                    }
                }
            }
            self.last_shown = Instant::now();
        }
    }

    fn welcome(&mut self) -> Result<()> {
        let style = self.table.style;
        let versus = self.sitting.seats().versus(style);
        let title = style.paint(Ink::Bold, style.pick("섯다", "Seotda"));
        self.sitting.say(format!("{title} ({versus})"))?;
        self.sitting.console().greet(style.pick(
            "족보는 '규칙', 조언은 '힌트'. 더 센 상대는 --level hard.",
            "New to it? Try rules and hint. For a fight, --level hard.",
        ))?;
        if self.sitting.story().is_empty() {
            return Ok(());
        }
        self.prepare_opponent();
        self.recap()?;
        if self.sitting.legal().is_empty() { Ok(()) } else { self.show_own_hand() }
    }

    fn tell(&mut self, event: &Event) -> Result<()> {
        match *event {
            Event::Ante { .. } => self.announce_round()?,
            Event::Deal { card: Street::First, .. } => self.prepare_opponent(),
            Event::Bet { seat, .. } if !self.humans.contains(&seat) => self.pause(THINKING_TIME),
            Event::Deal { .. } | Event::Showdown { .. } | Event::Replay { .. } => self.pause(BEAT),
            Event::Pot { number: 1.., .. } => self.pause(BEAT),
            _ => {}
        }
        match *event {
            Event::Showdown { ref hands } if self.has_pictures() => {
                self.sitting.say(self.table.draw(hands))
            }
            Event::Deal { card, seats } => {
                self.sitting.say(self.table.tell(event))?;
                match self.humans[..] {
                    [seat] if seats.contains(seat) => self.show_hand(seat, card),
                    _ => Ok(()),
                }
            }
            _ => self.sitting.console().explain(self.table.tell(event)),
        }
    }

    fn ask(&mut self, seat: Seat) -> Result<()> {
        let (style, view) = (self.table.style, self.sitting.view(seat));
        let is_shared = self.humans.len() > 1;
        if self.sitting.hand_over(seat, |_| Vec::new())? {
            self.recap()?;
        }
        if is_shared {
            self.show_hand(seat, view.street())?;
        }
        self.say_across(self.table.chips(&view), " | ")?;
        self.say_across(moves::menu(&view, style), "  ")?;
        let name = &self.sitting.names()[seat.index()];
        let question = moves::question(&view, is_shared.then_some(name), style);
        let mv = self.sitting.ask_move(&question, |answer| moves::read(answer, &view, style))?;
        if is_shared && mv == Move::Die {
            // A folded hand is never shown, so it must not stay on the screen.
            self.sitting.console().conceal()?;
        }
        self.sitting.play(mv)
    }

    fn show_record(&mut self, outcome: &Outcome) -> Result<()> {
        let tallies =
            Vec::from_iter(self.sitting.seats().all().map(|seat| self.sitting.tally(seat)));
        let record = self.table.record(outcome, &self.sitting.view(Seat(0)).chips, &tallies);
        self.sitting.say(format!("\n{record}"))
    }

    /// Starts another round, or another sitting, if that is wanted.
    fn go_on(&mut self) -> Result<bool> {
        let (style, is_unattended) = (self.table.style, self.humans.is_empty());
        if self.sitting.can_go_on() {
            return self.sitting.go_on(|sitting| Ok(is_unattended || sitting.ask_again()?));
        }
        let chips = self.sitting.view(Seat(0)).chips;
        let solvent = Vec::from_iter(Seat::all(chips.len()).filter(|seat| chips[seat.index()] > 0));
        let ending = match solvent[..] {
            [seat] if self.humans.len() != 1 || self.humans == [seat] => {
                let name = self.table.name(seat);
                tr!(
                    style,
                    "칩을 모두 땄습니다. 최종 승자: {name}",
                    "Every chip is won. Champion: {name}"
                )
            }
            _ => tr!(style, "칩이 다 떨어졌습니다.", "You are out of chips."),
        };
        self.sitting.say(style.paint(Ink::Bold, ending))?;
        let offer = style.pick("새 칩으로 다시 시작할까요?", "Start over with fresh chips?");
        let may_ask = self.sitting.console().is_terminal()
            && !self.sitting.has_round_limit()
            && !is_unattended;
        let again = may_ask && self.sitting.confirm(offer, Some(true))?;
        if again {
            self.sitting.start_over()?;
        }
        Ok(again)
    }

    fn announce_round(&mut self) -> Result<()> {
        let (style, number) = (self.table.style, self.sitting.round_number());
        let title = tr!(style, "{number}번째 판", "Round {number}");
        let rule = style.symbol("═", "=").repeat(12);
        self.sitting.say(format!("\n{}", style.paint(Ink::Bold, format!("{rule} {title} {rule}"))))
    }

    /// The round so far, for someone who has not seen it.
    fn recap(&mut self) -> Result<()> {
        self.announce_round()?;
        let lines = Vec::from_iter(self.sitting.story().iter().map(|event| self.table.tell(event)));
        self.sitting.console().explain(lines.join("\n"))
    }

    /// The hand of a person who has the screen alone, if they are still in.
    fn show_own_hand(&mut self) -> Result<()> {
        let [seat] = self.humans[..] else { return Ok(()) };
        let view = self.sitting.view(seat);
        if view.live.contains(seat) { self.show_hand(seat, view.street()) } else { Ok(()) }
    }

    /// `seat`'s cards up to `street`. With nobody to ask, the rules may have dealt further.
    fn show_hand(&mut self, seat: Seat, street: Street) -> Result<()> {
        let (style, mut cards) = (self.table.style, self.sitting.view(seat).hand);
        cards.truncate(street as usize);
        let show = if self.has_pictures() { hands::drawn } else { hands::written };
        let title = match self.humans.len() {
            1 => style.pick("내 패", "Your hand"),
            _ => self.table.name(seat),
        };
        self.sitting.say(show(title, &cards, style))
    }

    /// Prints items in as few lines as they fit, and breaks none of them.
    fn say_across(&mut self, items: Vec<String>, gap: &str) -> Result<()> {
        let columns = self.sitting.console().size().0.saturating_sub(1);
        self.sitting.say(flow(["", ""], &items, gap, columns).join("\n"))
    }

    /// Lets `hard` think while the player looks at the cards.
    fn prepare_opponent(&self) {
        let opening = self.sitting.view(Seat(0)).opening;
        let is_hard = |seat| self.sitting.seats().player(seat) == Player::Computer(Level::Hard);
        if let Some(rung) = Rung::of(&opening).filter(|_| opening.live().iter().any(is_hard)) {
            rung.prepare();
        }
    }

    /// What an opponent has spent on thinking counts towards the pause.
    fn pause(&mut self, time: Duration) {
        if !self.humans.is_empty() {
            self.sitting.console().pause(time.saturating_sub(self.last_shown.elapsed()));
        }
    }

    fn has_pictures(&mut self) -> bool {
        let console = self.sitting.console();
        console.is_terminal() && console.size().0 >= PICTURE_WIDTH
    }
}
