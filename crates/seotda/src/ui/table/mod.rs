//! The game on a terminal: one table that is redrawn, and its pauses and small films.

pub mod frame;
pub mod layout;

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Seat, Sitting, hwatu, tr};

use self::frame::Frame;
use super::{
    names,
    narration::Narrator,
    presenter::{Presenter, as_told, own_cards, sole_human},
    prompts,
};
use crate::rules::{
    Event, Hand, JudgedPot, Move, Outcome, Rank, Revealed, SeatSet, Seotda, Street, Tier, View,
    deciders,
};

const THINKING_TIME: Duration = Duration::from_millis(550);
/// The wait before the last card and the showdown.
const BEAT: Duration = Duration::from_millis(600);
/// The wait in which to read why a hand is dealt again.
const READING_TIME: Duration = Duration::from_millis(2_600);
const FILM_STEP: Duration = Duration::from_millis(130);
/// How far a squeezed card is open at each step: it is slow while there is still doubt.
const OWN_SQUEEZE: [f64; 9] = [0.0, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.55, 0.8];
const RIVAL_SQUEEZE: [f64; 4] = [0.0, 0.2, 0.4, 0.7];
const GLITTER_STEPS: usize = 9;

pub struct Table {
    narrator: Narrator,
    has_odds: bool,
    /// At a shared keyboard, whose cards are in sight.
    viewer: Option<Seat>,
    /// Who has already squeezed the last card of this deal.
    has_squeezed: SeatSet,
    last_drawn: Instant,
}

impl Presenter for Table {
    fn open(&mut self, sitting: &mut Sitting<Seotda>) -> Result<()> {
        if sitting.public().street == Street::Second {
            self.has_squeezed = sitting.seats().all().collect();
        }
        self.show(sitting, self.frame(sitting)?)
    }

    fn tell(&mut self, sitting: &mut Sitting<Seotda>, event: &Event) -> Result<()> {
        let wait = match *event {
            Event::Bet { seat, .. } if !sitting.seats().is_human(seat) => THINKING_TIME,
            Event::Deal { street: Street::Second, .. } | Event::Showdown { .. } => BEAT,
            Event::Show { .. } | Event::Pot(JudgedPot { number: 1.., .. }) => BEAT,
            Event::Replay { .. } => READING_TIME,
            _ => Duration::ZERO,
        };
        // What an opponent has spent on thinking counts towards the pause.
        sitting.console().pause(wait.saturating_sub(self.last_drawn.elapsed()));
        let frame = self.frame(sitting)?;
        match *event {
            Event::Deal { street: Street::First, .. } => self.has_squeezed = Default::default(),
            Event::Deal { .. } => self.squeeze_own(sitting, &frame)?,
            Event::Showdown { ref hands } => self.reveal(sitting, &frame, hands)?,
            Event::Pot(JudgedPot { number: 0, ref hands, .. }) if hands.len() > 1 => {
                let (best, power) = deciders(hands.iter().map(|it| it.hand.strength()));
                let decides = |hand: &Hand| match power {
                    Some(_) => hand.strength().power == power,
                    None => hand.strength().rank == best && is_rare(best),
                };
                if let Some(hand) = hands.iter().map(|it| it.hand).find(decides) {
                    self.celebrate(sitting, &frame, hand)?;
                }
            }
            _ => {}
        }
        self.show(sitting, frame)
    }

    fn before_question(&mut self, sitting: &mut Sitting<Seotda>, view: &View) -> Result<()> {
        let open_to_all = layout::draw_alone(&self.frame(sitting)?, sitting.console().size());
        sitting.hand_over(view.seat, |_| open_to_all)?;
        self.viewer = Some(view.seat);
        let frame = self.frame(sitting)?;
        self.squeeze_own(sitting, &frame)?;
        let menu = prompts::menu(view, false, self.narrator.style);
        self.show(sitting, frame.with(|it| (it.menu, it.turn) = (menu, Some(view.seat))))
    }

    fn after_answer(&mut self, _: &mut Sitting<Seotda>, _: Move) -> Result<()> {
        self.viewer = None;
        Ok(())
    }

    fn close_round(&mut self, sitting: &mut Sitting<Seotda>, outcome: &Outcome) -> Result<()> {
        self.show(sitting, self.frame(sitting)?.with(|it| it.outcome = Some(outcome.clone())))
    }
}

impl Table {
    pub fn new(narrator: Narrator, has_odds: bool) -> Self {
        let (has_squeezed, last_drawn) = (Default::default(), Instant::now());
        Self { narrator, has_odds, viewer: None, has_squeezed, last_drawn }
    }

    fn frame(&self, sitting: &Sitting<Seotda>) -> Result<Frame> {
        let (style, public) = (self.narrator.style, as_told(sitting.public(), sitting.story()));
        let viewer = sole_human(sitting).or(self.viewer);
        let viewer = viewer.map(|seat| anyhow::Ok((seat, own_cards(sitting, &public, seat)?)));
        let record = |seat| match sole_human(sitting) {
            Some(_) => tr!(style, "전적 {}", "{}", sitting.tally(seat).summary(style)),
            None => format!("{}: {}", self.narrator.name(seat), sitting.tally(seat).summary(style)),
        };
        let mut frame =
            Frame::new(self.narrator.clone(), sitting.story(), public, viewer.transpose()?);
        frame.odds = frame.odds.filter(|_| self.has_odds);
        let mut title = vec![names::game(sitting.options().variant, style).to_owned()];
        title.extend((!sitting.is_exercise()).then(|| names::round(sitting.round_number(), style)));
        let has_levels =
            !sitting.is_exercise() && !sitting.is_career() && sole_human(sitting).is_some();
        title.extend(has_levels.then(|| sitting.seats().versus(style)));
        frame.moment.title = title.join(" · ");
        // The tally is ahead of the story once the rules have ended the round.
        if !sitting.is_exercise() && (!sitting.legal().is_empty() || frame.public.at_stake() == 0) {
            frame.moment.records = sitting.seats().humans().map(record).collect();
        }
        Ok(frame)
    }

    fn show(&mut self, sitting: &mut Sitting<Seotda>, frame: Frame) -> Result<()> {
        self.last_drawn = Instant::now();
        sitting.console().show(move |window| layout::draw(&frame, window))
    }

    fn film(
        &mut self,
        sitting: &mut Sitting<Seotda>,
        frames: impl Iterator<Item = Frame>,
    ) -> Result<()> {
        for frame in frames {
            self.show(sitting, frame)?;
            sitting.console().pause(FILM_STEP);
        }
        Ok(())
    }

    /// 쪼기: the viewer's last card slides out from under a cover, once.
    fn squeeze_own(&mut self, sitting: &mut Sitting<Seotda>, frame: &Frame) -> Result<()> {
        let Some((seat, cards)) = &frame.viewer else { return Ok(()) };
        let is_complete = cards.len() == frame.public.variant.cards();
        if !is_complete || self.has_squeezed.contains(*seat) {
            return Ok(());
        }
        self.has_squeezed = self.has_squeezed.with(*seat);
        self.squeeze(sitting, frame, *seat, &OWN_SQUEEZE)?;
        match Hand::best_by_rank(cards).filter(|hand| is_rare(hand.strength().rank)) {
            Some(hand) => self.celebrate(sitting, frame, hand),
            None => Ok(()),
        }
    }

    /// Turns the rivals' hands over, one after another.
    fn reveal(
        &mut self,
        sitting: &mut Sitting<Seotda>,
        frame: &Frame,
        hands: &[Revealed],
    ) -> Result<()> {
        let rivals = Vec::from_iter(hands.iter().filter(|it| Some(it.seat) != frame.own_seat()));
        let mut frame = frame.clone();
        rivals.iter().for_each(|it| frame.public.revealed[it.seat] = None);
        for rival in rivals {
            frame.public.revealed[rival.seat] = Some(rival.hand);
            self.squeeze(sitting, &frame, rival.seat, &RIVAL_SQUEEZE)?;
        }
        Ok(())
    }

    fn squeeze(
        &mut self,
        sitting: &mut Sitting<Seotda>,
        frame: &Frame,
        seat: Seat,
        steps: &[f64],
    ) -> Result<()> {
        let steps = steps.iter().filter(|_| hwatu::has_pictures(frame.style()));
        self.film(sitting, steps.map(|&open| frame.with(|it| it.squeeze = Some((seat, open)))))
    }

    fn celebrate(
        &mut self,
        sitting: &mut Sitting<Seotda>,
        frame: &Frame,
        hand: Hand,
    ) -> Result<()> {
        let step = |step| frame.with(|it| it.occasion = Some((hand, step)));
        self.film(sitting, (0..GLITTER_STEPS).map(step))
    }
}

fn is_rare(rank: Rank) -> bool {
    matches!(rank.tier(), Tier::Pair | Tier::Brights)
}
