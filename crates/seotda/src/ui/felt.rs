//! The game on a terminal: one table that is redrawn, and its pauses and small films.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Seat, Sitting, hwatu, tr};

use super::{
    board::Board,
    layout,
    narrator::Narrator,
    panels::Frame,
    presenter::{Presenter, own_cards, sole_human},
    questions, words,
};
use crate::rules::{
    Event, Hand, MOST_SEATS, Move, Outcome, Rank, Revealed, Seotda, Street, Tier, View,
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

pub struct Felt {
    narrator: Narrator,
    has_odds: bool,
    /// At a shared keyboard, whose cards are in sight.
    viewer: Option<Seat>,
    /// Who has already squeezed the last card of this deal.
    has_squeezed: [bool; MOST_SEATS],
    last_drawn: Instant,
}

impl Presenter for Felt {
    fn open(&mut self, sitting: &mut Sitting<Seotda>) -> Result<()> {
        self.has_squeezed = [sitting.public().street == Street::Second; MOST_SEATS];
        self.show(sitting, self.frame(sitting)?)
    }

    fn tell(&mut self, sitting: &mut Sitting<Seotda>, event: &Event) -> Result<()> {
        let wait = match *event {
            Event::Bet { seat, .. } if !sitting.seats().is_human(seat) => THINKING_TIME,
            Event::Deal { street: Street::Second, .. } | Event::Showdown { .. } => BEAT,
            Event::Show { .. } | Event::Pot { number: 1.., .. } => BEAT,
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
            Event::Pot { number: 0, ref hands, ruling, .. } if hands.len() > 1 => {
                let decides = |hand: &Hand| match ruling.power {
                    Some(_) => hand.strength().power == ruling.power,
                    None => hand.strength().rank == ruling.best && is_rare(ruling.best),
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
        let menu = questions::menu(view, false, self.narrator.style);
        self.show(sitting, Frame { menu, turn: Some(view.seat), ..frame })
    }

    fn after_answer(&mut self, _: &mut Sitting<Seotda>, _: Move) -> Result<()> {
        self.viewer = None;
        Ok(())
    }

    fn close_round(&mut self, sitting: &mut Sitting<Seotda>, outcome: &Outcome) -> Result<()> {
        self.show(sitting, Frame { outcome: Some(outcome.clone()), ..self.frame(sitting)? })
    }
}

impl Felt {
    pub fn new(narrator: Narrator, has_odds: bool) -> Self {
        let (has_squeezed, last_drawn) = (Default::default(), Instant::now());
        Self { narrator, has_odds, viewer: None, has_squeezed, last_drawn }
    }

    fn frame(&self, sitting: &Sitting<Seotda>) -> Result<Frame> {
        let (style, board) = (self.narrator.style, Board::of(sitting.story()));
        let viewer = sole_human(sitting).or(self.viewer).filter(|_| !board.places.is_empty());
        let viewer = viewer.map(|seat| anyhow::Ok((seat, own_cards(sitting, &board, seat)?)));
        let record = |seat| match sole_human(sitting) {
            Some(_) => tr!(style, "전적 {}", "{}", sitting.tally(seat).summary(style)),
            None => format!("{}: {}", self.narrator.name(seat), sitting.tally(seat).summary(style)),
        };
        let mut frame = Frame::new(self.narrator.clone(), sitting.story(), viewer.transpose()?);
        frame.odds = frame.odds.filter(|_| self.has_odds);
        let mut title = vec![words::game(sitting.options().variant, style).to_owned()];
        title.extend((!sitting.is_exercise()).then(|| words::round(sitting.round_number(), style)));
        let has_levels =
            !sitting.is_exercise() && !sitting.is_career() && sole_human(sitting).is_some();
        title.extend(has_levels.then(|| sitting.seats().versus(style)));
        frame.title = title.join(" · ");
        // The tally is ahead of the story once the rules have ended the round.
        if !sitting.is_exercise() && (!sitting.legal().is_empty() || board.is_settled()) {
            frame.records = sitting.seats().humans().map(record).collect();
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
        let is_complete = cards.len() == frame.board.variant.cards();
        if !is_complete || std::mem::replace(&mut self.has_squeezed[seat.index()], true) {
            return Ok(());
        }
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
        rivals.iter().for_each(|it| frame.board.places[it.seat.index()].revealed = None);
        for rival in rivals {
            frame.board.places[rival.seat.index()].revealed = Some(rival.hand);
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
        self.film(
            sitting,
            steps.map(|&open| Frame { squeeze: Some((seat, open)), ..frame.clone() }),
        )
    }

    fn celebrate(
        &mut self,
        sitting: &mut Sitting<Seotda>,
        frame: &Frame,
        hand: Hand,
    ) -> Result<()> {
        let step = |step| Frame { occasion: Some((hand, step)), ..frame.clone() };
        self.film(sitting, (0..GLITTER_STEPS).map(step))
    }
}

fn is_rare(rank: Rank) -> bool {
    matches!(rank.tier(), Tier::Pair | Tier::Brights)
}
