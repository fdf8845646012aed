//! A sitting from start to quit. The casino on a terminal is a felt, and all else a transcript.

use std::time::Duration;

use anyhow::Result;
use parlor::{Ink, Next, Seat, Sitting, text::grouped, tr};

use super::{casino::CasinoFelt, narration, output::Output, questions, quiz, words};
use crate::rules::{Asking, Blackjack, Casino, Move, Outcome, View};

const PLAYER: Seat = Seat(0);
/// The time to take in one of the dealer's cards, and a result that no question follows.
const BEAT: Duration = Duration::from_millis(550);
const RESULT_TIME: Duration = Duration::from_millis(1500);

pub fn play(sitting: &mut Sitting<Blackjack>) -> Result<()> {
    Flow { sitting, table: None, next_bet: None }.run()
}

struct Flow<'a> {
    sitting: &'a mut Sitting<Blackjack>,
    table: Option<CasinoFelt>,
    /// The bet that was typed in answer to the question between rounds.
    next_bet: Option<u64>,
}

impl Flow<'_> {
    fn run(&mut self) -> Result<()> {
        self.open()?;
        loop {
            match self.sitting.advance()? {
                Next::Event(event) => {
                    if narration::is_awaited(&event) {
                        self.draw_before_last_event()?;
                        self.sitting.console().pause(BEAT);
                    }
                    self.tell(self.sitting.story().len())?;
                }
                Next::Ask(_) => {
                    let mv = match self.next_bet.take() {
                        Some(bet) => Move::Bet(bet),
                        None => self.ask()?,
                    };
                    self.sitting.play(mv)?;
                }
                Next::Over(outcome) => {
                    self.conclude(outcome)?;
                    if !self.go_on()? {
                        return Ok(());
                    }
                }
            }
        }
    }

    fn casino(&self) -> Option<Casino> {
        self.sitting.options().casino
    }

    fn view(&self) -> Result<View> {
        self.sitting.own_view(PLAYER)
    }

    fn open(&mut self) -> Result<()> {
        let style = self.sitting.style();
        match self.casino() {
            Some(casino) if self.sitting.console().is_terminal() => {
                let (story, tally) = (self.sitting.story(), self.sitting.tally(PLAYER));
                self.table = Some(CasinoFelt::new(casino, &self.view()?, story, tally, style));
                self.draw(self.sitting.story().len())?;
                return self.sitting.console().greet(style.pick(
                    "처음이라면 '규칙', 고민될 때는 '힌트'.",
                    "rules explains the game, and hint gives the best move.",
                ));
            }
            Some(casino) => {
                self.sitting.say(style.paint(Ink::Bold, words::table(&casino.rules, style)))?
            }
            None => self.sitting.console().greet(
                style.pick("칩을 걸려면 blackjack casino.", "To play for chips: blackjack casino."),
            )?,
        }
        // A resumed round is told again from its start.
        (1..=self.sitting.story().len()).try_for_each(|told| self.tell(told))
    }

    /// In a transcript, tells the last of the round's first `told` events.
    fn tell(&mut self, told: usize) -> Result<()> {
        let output = Output::of(self.sitting.console());
        let lines = narration::tell(&self.sitting.story()[..told], self.sitting.options(), output);
        lines.filter(|_| self.table.is_none()).map_or(Ok(()), |lines| self.sitting.say(lines))
    }

    /// On the felt, shows the round after its first `told` events.
    fn draw(&mut self, told: usize) -> Result<()> {
        let (view, style) = (self.view()?, self.sitting.style());
        let Some(table) = &mut self.table else { return Ok(()) };
        table.update(&view, &self.sitting.story()[..told], self.sitting.round_number(), style);
        let felt = table.felt.clone();
        self.sitting.console().show(move |window| felt.draw(window, style))
    }

    fn draw_before_last_event(&mut self) -> Result<()> {
        self.draw(self.sitting.story().len() - 1)
    }

    fn ask(&mut self) -> Result<Move> {
        self.draw(self.sitting.story().len())?;
        let view = self.view()?;
        match view.asking {
            Some(Asking::Action(choices)) => questions::play(self.sitting, &view, choices),
            Some(Asking::Insurance) => questions::insurance(self.sitting, &view),
            Some(Asking::Bet) | None => questions::bet(self.sitting, &view),
        }
    }

    fn conclude(&mut self, outcome: Outcome) -> Result<()> {
        let (style, tally) = (self.sitting.style(), self.sitting.tally(PLAYER));
        if let Some(table) = &mut self.table {
            table.settle(outcome.chips.unwrap_or_default(), tally);
            return self.draw(self.sitting.story().len());
        }
        if let Some(line) = narration::chips_after(outcome, style) {
            self.sitting.say(line)?;
        }
        if self.casino().is_some_and(|casino| casino.quiz) {
            let tray = quiz::tray(&self.view()?).tray(Output::of(self.sitting.console()));
            self.sitting.say(tray)?;
        }
        if self.sitting.console().is_terminal() {
            let record = tally.summary(style);
            self.sitting
                .say(style.paint(Ink::Dim, tr!(style, "지금까지 {record}", "So far: {record}")))?;
        }
        Ok(())
    }

    /// Starts another round if there is to be one, and says whether there is.
    fn go_on(&mut self) -> Result<bool> {
        let Some(casino) = self.casino() else {
            let again = self.sitting.go_on(questions::go_on)?;
            if again && self.sitting.console().is_terminal() {
                self.sitting.say("")?;
            }
            return Ok(again);
        };
        if !self.sitting.can_go_on() {
            return self.offer_new_chips(casino);
        }
        let (view, is_last) = (self.view()?, self.sitting.rounds_left() == Some(0));
        if casino.quiz && !is_last && quiz::is_due(self.sitting.round_number(), &view) {
            quiz::ask(self.sitting, &view)?;
        }
        if self.sitting.has_round_limit() && casino.bet.is_some() && !is_last {
            self.sitting.console().pause(RESULT_TIME);
        }
        if self.table.is_none() || casino.bet.is_some() {
            return self.sitting.go_on(Sitting::ask_again);
        }
        self.sitting.go_on(|sitting| {
            let is_wanted;
            (is_wanted, self.next_bet) = questions::next_round(sitting, &view)?;
            Ok(is_wanted)
        })
    }

    /// A broke player's sitting is over. New chips start another, at the same table.
    fn offer_new_chips(&mut self, casino: Casino) -> Result<bool> {
        let (style, least, chips) =
            (self.sitting.style(), grouped(casino.bet.unwrap_or(1)), grouped(casino.chips));
        let over = tr!(
            style,
            "칩 {least}개를 걸 수 없어 게임을 마칩니다.",
            "You cannot pay a bet of {least}, so the game is over."
        );
        if self.sitting.has_round_limit() || self.sitting.is_exercise() {
            return self.sitting.console().explain(over).map(|()| false);
        }
        self.sitting.console().note(over)?;
        let offer = tr!(style, "새 칩 {chips}개로 다시 할까요?", "Start anew with {chips} chips?");
        let again = self.sitting.confirm(&offer, None)?;
        if again {
            self.sitting.start_over()?;
            self.open()?;
        }
        Ok(again)
    }
}
