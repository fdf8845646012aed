//! The game on a terminal: one table that is redrawn, and its pauses and small films.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlor::{Presenter, Remark, Seat, Talk, hwatu, tr};

use crate::rules::{
    Event, Hand, JudgedPot, Move, Outcome, Revealed, SeatSet, Seotda, Street, Tier, View, deciders,
};
use crate::ui::{
    names,
    narration::Narrator,
    presenter::{self, Client, Preferences, as_told, own_cards, sole_human},
    prompts,
    table::{frame::Frame, layout},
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

pub struct Screen {
    preferences: Preferences,
    talk: Talk<Seotda>,
    /// What was last said in this round.
    remark: Option<Remark>,
    /// At a shared keyboard, whose cards are in sight.
    viewer: Option<Seat>,
    /// Who has already squeezed the last card of this deal.
    has_squeezed: SeatSet,
    last_drawn: Instant,
}

impl Presenter<Seotda> for Screen {
    fn open(&mut self, client: &mut Client) -> Result<()> {
        if client.sitting.public().street == Street::Second {
            self.has_squeezed = client.sitting.seats.all().collect();
        }
        self.show(client, self.frame(client))?;
        presenter::greet(client, self.preferences.is_newcomer)
    }

    fn tell(&mut self, client: &mut Client, event: &Event) -> Result<()> {
        presenter::prepare_opponent(&client.sitting, event);
        let wait = match *event {
            Event::Bet { seat, .. } if !client.sitting.seats.is_person(seat) => THINKING_TIME,
            Event::Deal { street: Street::Second, .. } | Event::Showdown { .. } => BEAT,
            Event::Show { .. } | Event::Pot(JudgedPot { number: 1.., .. }) => BEAT,
            Event::Ttaeng { .. } => BEAT,
            Event::Redeal { .. } => READING_TIME,
            _ => Duration::ZERO,
        };
        // What an opponent has spent on thinking counts towards the pause.
        client.console.pause(wait.saturating_sub(self.last_drawn.elapsed()));
        let frame = self.frame(client);
        match *event {
            Event::Deal { street: Street::First, .. } => self.has_squeezed = Default::default(),
            Event::Deal { .. } => self.squeeze_own(client, &frame)?,
            Event::Showdown { ref hands } => self.reveal(client, &frame, hands)?,
            Event::Pot(JudgedPot { number: 0, ref hands, .. }) if hands.len() > 1 => {
                let (best, power) = deciders(hands.iter().map(|it| it.hand.strength()));
                let decides = |hand: &Hand| match power {
                    Some(_) => hand.strength().power == power,
                    None => hand.strength().rank == best && best.tier() >= Tier::Pair,
                };
                self.film(client, glitter(&frame, hands.iter().map(|it| it.hand).find(decides)))?;
            }
            _ => {}
        }
        // A line stays until the player moves, the cards are shown or another is said.
        if let Event::Ante { .. } | Event::Redeal { .. } | Event::Showdown { .. } = event {
            self.remark = None;
        }
        self.remark = self.talk.remark(&client.sitting, client.style()).or(self.remark.take());
        self.show(client, frame.with(|it| it.remark = self.remark.clone()))
    }

    fn ask(&mut self, client: &mut Client, seat: Seat, view: &View) -> Result<Move> {
        let open_to_all = layout::draw_alone(&self.frame(client), client.console.size());
        client.hand_over(seat, |_| open_to_all)?;
        self.viewer = Some(seat);
        let frame = self.frame(client);
        self.squeeze_own(client, &frame)?;
        let menu = prompts::menu(view, false, client.style());
        self.show(client, frame.with(|it| (it.menu, it.turn) = (menu, Some(seat))))?;
        presenter::ask_move(client, view).inspect(|_| (self.viewer, self.remark) = (None, None))
    }

    fn close_round(&mut self, client: &mut Client, outcome: &Outcome) -> Result<()> {
        self.show(client, self.frame(client).with(|it| it.outcome = Some(outcome.clone())))
    }

    fn ask_start_over(&mut self, client: &mut Client) -> Result<bool> {
        presenter::announce_end(client)?;
        let offer =
            client.style().pick("새 칩으로 다시 시작할까요?", "Start over with fresh chips?");
        Ok(client.sitting.rounds_left.is_none() && client.confirm(offer, Some(true))?)
    }
}

impl Screen {
    pub fn new(preferences: Preferences, talk: Talk<Seotda>) -> Self {
        let (has_squeezed, last_drawn) = (Default::default(), Instant::now());
        Self { preferences, talk, remark: None, viewer: None, has_squeezed, last_drawn }
    }

    fn frame(&self, client: &Client) -> Frame {
        let (style, sitting, narrator) = (client.style(), &client.sitting, Narrator::of(client));
        let (public, alone) = (as_told(sitting), sole_human(sitting));
        let viewer = alone.or(self.viewer).map(|seat| (seat, own_cards(sitting, &public, seat)));
        let record = |seat| match (alone, sitting.tally(seat).summary(style)) {
            (Some(_), record) => tr!(style, "전적 {record}", "{record}"),
            (None, record) => narrator.about(seat, record),
        };
        let mut frame = Frame::new(narrator.clone(), &sitting.story, public, viewer);
        frame.odds = frame.odds.filter(|_| self.preferences.has_odds);
        let mut title = vec![names::game(sitting.options.variant, sitting.options.ttaeng, style)];
        if !sitting.is_exercise() {
            title.push(names::round(sitting.round, style));
            if alone.is_some() && !sitting.is_career() {
                title.push(sitting.seats.versus(style));
            }
            frame.overlay.records = sitting.seats.humans().map(record).collect();
        }
        frame.overlay.remark = self.remark.clone();
        frame.overlay.title = title.join(" · ");
        frame
    }

    fn show(&mut self, client: &mut Client, frame: Frame) -> Result<()> {
        self.last_drawn = Instant::now();
        client.console.show(move |window| layout::draw(&frame, window))
    }

    fn film(&mut self, client: &mut Client, frames: Vec<Frame>) -> Result<()> {
        for frame in frames {
            self.show(client, frame)?;
            client.console.pause(FILM_STEP);
        }
        Ok(())
    }

    /// 쪼기: the viewer's last card slides out from under a cover, once.
    fn squeeze_own(&mut self, client: &mut Client, frame: &Frame) -> Result<()> {
        let Some((seat, cards)) = &frame.viewer else { return Ok(()) };
        let is_complete = cards.len() == frame.public.variant.cards();
        if !is_complete || self.has_squeezed.contains(*seat) {
            return Ok(());
        }
        self.has_squeezed = self.has_squeezed.with(*seat);
        let rare = Hand::best_by_rank(cards).filter(|it| it.strength().rank.tier() >= Tier::Pair);
        self.film(client, [squeeze(frame, *seat, &OWN_SQUEEZE), glitter(frame, rare)].concat())
    }

    /// Turns the rivals' hands over, one after another.
    fn reveal(&mut self, client: &mut Client, frame: &Frame, hands: &[Revealed]) -> Result<()> {
        let rivals = Vec::from_iter(hands.iter().filter(|it| Some(it.seat) != frame.own_seat()));
        let mut frame = frame.clone();
        rivals.iter().for_each(|it| frame.public.revealed[it.seat] = None);
        for rival in rivals {
            frame.public.revealed[rival.seat] = Some(rival.hand);
            self.film(client, squeeze(&frame, rival.seat, &RIVAL_SQUEEZE))?;
        }
        Ok(())
    }
}

/// The frames in which `seat`'s last card is squeezed open. Without pictures there are none.
fn squeeze(frame: &Frame, seat: Seat, steps: &[f64]) -> Vec<Frame> {
    let steps = steps.iter().filter(|_| hwatu::has_pictures(frame.style()));
    steps.map(|&open| frame.with(|it| it.squeeze = Some((seat, open)))).collect()
}

/// The frames that celebrate a rare hand, if there is one.
fn glitter(frame: &Frame, hand: Option<Hand>) -> Vec<Frame> {
    let steps = (0..GLITTER_STEPS).filter_map(|step| hand.zip(Some(step)));
    steps.map(|occasion| frame.with(|it| it.occasion = Some(occasion))).collect()
}
