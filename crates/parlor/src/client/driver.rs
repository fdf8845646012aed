//! The one loop of a sitting, for every game: updates come in, and the presenter shows them.

use std::{
    mem,
    ops::ControlFlow::{self, Break, Continue},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::{
    Client, Withdrawn,
    presenter::{NewPresenter, Presenter},
    protocol::LineProtocol,
    tutor::Check,
};
use crate::{
    journal::State,
    play::{Ask, EarlyEnd, Kind, Notice, Playable, Request, Update},
    text::{Ink, Quit, grouped},
    tr,
};

/// A table that takes longer than this to close says whom it waits for.
const LINGERING: Duration = Duration::from_secs(1);

impl<G: Playable> Client<'_, G> {
    /// Plays to the end, through the game's presenter or on the line protocol.
    pub(crate) fn run(mut self, new_presenter: NewPresenter<G>) -> Result<()> {
        let presenter = &mut *match self.console.is_json() {
            true => Box::new(LineProtocol::default()),
            false => new_presenter(&self),
        };
        let ended = self.drive(presenter);
        let has_quit = ended.as_ref().is_err_and(|error| error.is::<Quit>());
        if ended.is_err() && !has_quit {
            // The first failure is the one to report.
            let _ = self.leave(self.is_early().then_some(EarlyEnd::Error));
            return ended;
        }
        let closed = if self.is_open { presenter.close(&mut self) } else { Ok(()) };
        let reason = match self.sitting.is_over() && !has_quit {
            true if self.sitting.is_career() => None,
            true if !self.sitting.can_go_on => Some(EarlyEnd::Broke),
            _ => Some(EarlyEnd::Quit),
        };
        let resume = self.leave(reason.filter(|_| self.is_early()))?;
        let (style, is_together) = (self.style(), self.sitting.is_together());
        if is_together && !self.console.is_json() {
            self.tell_totals()?;
        }
        if let Some(how) = resume.filter(|_| self.console.is_terminal() || is_together) {
            let line = tr!(style, "저장했습니다. 이어 하려면: {how}", "Saved. To go on: {how}");
            if self.console.is_json() { self.console.warn(&line) } else { self.say(line)? }
        }
        ended.and(closed)
    }

    fn drive(&mut self, presenter: &mut dyn Presenter<G>) -> Result<()> {
        self.tell_resumed()?;
        self.tell_purses()?;
        // People at other machines have yet to gather.
        if !self.sitting.is_together() {
            self.begin_round(presenter)?;
        }
        loop {
            match self.next_update(presenter).and_then(|update| self.follow(update, presenter)) {
                Ok(Break(())) => return Ok(()),
                Err(error) if !error.is::<Withdrawn>() => return Err(error),
                Ok(Continue(())) | Err(_) => self.asked = None,
            }
        }
    }

    fn follow(
        &mut self,
        update: Update<G>,
        presenter: &mut dyn Presenter<G>,
    ) -> Result<ControlFlow<()>> {
        match update {
            Update::Open(sitting) => self.sitting = sitting,
            Update::Round(sitting) => {
                self.sitting = sitting;
                self.begin_round(presenter)?;
            }
            Update::Undone(sitting) => {
                self.sitting = sitting;
                presenter.undone(self)?;
            }
            Update::Step(events, position) => {
                self.sitting.position = position;
                for event in events {
                    self.sitting.story.push(event.clone());
                    presenter.tell(self, &event)?;
                }
            }
            Update::Ask(ask) => return self.answer(ask, presenter),
            Update::Over(sitting, outcome) => {
                self.sitting = sitting;
                presenter.close_round(self, &outcome)?;
                let Some(request) = self.sequel(presenter)? else { return Ok(Break(())) };
                self.link.send(request)?;
                self.gathering.last_answer = Some(Instant::now());
            }
            closed @ Update::Closed(_) => {
                self.deferred = Some(closed);
                return Ok(Break(()));
            }
            Update::Review(_) | Update::Warning(_) | Update::News(_) => {}
        }
        Ok(Continue(()))
    }

    /// Gets a move and sends it. In a lesson a wrong move is not sent, and is asked for again.
    fn answer(
        &mut self,
        ask: Ask<G::Move>,
        presenter: &mut dyn Presenter<G>,
    ) -> Result<ControlFlow<()>> {
        let Ask { seat, number, .. } = ask;
        let view = self.sitting.view(seat).context("another keyboard's seat was asked")?.clone();
        self.asked = Some(ask);
        self.begin_turn()?;
        loop {
            if self.tutor.as_mut().is_some_and(|tutor| !tutor.instruct(self.console)) {
                return Ok(Break(()));
            }
            let mv = presenter.ask(self, seat, &view)?;
            match self.tutor.as_mut().map(|tutor| tutor.check(mv, self.console)) {
                Some(Check::Wrong) => {}
                Some(Check::Done) => return Ok(Break(())),
                Some(Check::Right) | None => {
                    self.coach(mv)?;
                    self.gathering.last_answer = Some(Instant::now());
                    return self.link.send(Request::Move(number, mv)).map(Continue);
                }
            }
        }
    }

    /// What follows a round, if anything.
    fn sequel(&mut self, presenter: &mut dyn Presenter<G>) -> Result<Option<Request<G::Move>>> {
        self.tell_purses()?;
        let sitting = &self.sitting;
        let is_decided = sitting.progress.as_ref().is_some_and(|it| it.state != State::Playing);
        Ok(match (sitting.kind, sitting.rounds_left) {
            (Kind::Ordinary, _) if !sitting.can_go_on => {
                presenter.ask_start_over(self)?.then_some(Request::StartOver)
            }
            _ if sitting.is_exercise() || is_decided || !sitting.can_go_on => None,
            (_, Some(left)) => (left > 0).then_some(Request::NextRound),
            (Kind::Together { .. }, None) if self.console.is_json() => Some(Request::NextRound),
            (Kind::Together { .. }, None) => {
                self.begin_turn()?;
                self.ask_again()?.then_some(Request::NextRound)
            }
            (_, None) => presenter.ask_again(self)?.then_some(Request::NextRound),
        })
    }

    fn begin_round(&mut self, presenter: &mut dyn Presenter<G>) -> Result<()> {
        self.at_keyboard = None;
        self.gathering.last_answer.get_or_insert_with(Instant::now);
        self.tell_seat()?;
        let is_first = !mem::replace(&mut self.is_open, true);
        if is_first {
            presenter.open(self)?;
        }
        // A table across machines does not wait for its client, so it marks such rounds itself.
        let is_assisted = self.is_coached || self.console.is_json();
        if is_assisted && !self.sitting.is_together() && !self.sitting.is_over() {
            self.mark_practice()?;
        }
        if is_first { Ok(()) } else { presenter.open_round(self) }
    }

    fn is_early(&self) -> bool {
        !self.sitting.is_over() || self.sitting.rounds_left.is_some_and(|left| left > 0)
    }

    /// Has everything saved, and returns the command that resumes an unfinished round.
    fn leave(&mut self, early: Option<EarlyEnd>) -> Result<Option<String>> {
        self.link.send(Request::Leave(early))?;
        if self.sitting.is_together() {
            // No table is drawn again, so the last news is printed.
            self.console.write("")?;
        }
        let mut is_told = false;
        loop {
            let update = self.update_within(LINGERING)?;
            if update.is_none() && !mem::replace(&mut is_told, true) && !self.console.is_json() {
                self.say(self.awaited())?;
            }
            let Some(Update::Closed(resume)) = update else { continue };
            early.map_or(Ok(()), |reason| self.tell_program(Notice::SittingEnd { reason }))?;
            return Ok(resume);
        }
    }

    fn tell_resumed(&mut self) -> Result<()> {
        let (style, number) = (self.style(), self.sitting.round);
        if !self.sitting.is_resumed || self.sitting.kind != Kind::Ordinary || self.console.is_json()
        {
            return Ok(());
        }
        let notice = match self.sitting.is_over() {
            true => tr!(
                style,
                "이어 하기: {number}판을 마친 뒤입니다.",
                "Resuming at the end of round {number}."
            ),
            false => tr!(style, "이어 하기: {number}판째입니다.", "Resuming round {number}."),
        };
        self.console.note(style.paint(Ink::Dim, notice))
    }

    /// In a career with stakes, says how everyone's money stands.
    fn tell_purses(&mut self) -> Result<()> {
        let purses = self.sitting.progress.iter().flat_map(|progress| &progress.purses);
        let each = self.names().into_iter().zip(purses);
        let all = Vec::from_iter(each.map(|(name, purse)| format!("{name} {}", grouped(purse))));
        if all.is_empty() || self.console.is_json() {
            return Ok(());
        }
        let (style, purses) = (self.style(), all.join(", "));
        self.console.note(tr!(style, "가진 돈: {purses}", "Purses: {purses}"))
    }
}
