//! What the two ways of showing the game have in common.

mod screen;
mod transcript;

use anyhow::Result;
use parlor::{Ink, Level, Player, Presenter, Seat, Sitting, Talk, tr};

use self::{screen::Screen, transcript::Transcript};
use super::{input, narration::latest_deal, prompts};
use crate::{
    ai::equilibrium::Abstraction,
    rules::{Cards, Event, Move, PerSeat, Phase, Public, Seotda, Street, Variant, View},
};

type Client<'a> = parlor::Client<'a, Seotda>;

/// What a presenter is told besides the sitting.
#[derive(Clone, Copy)]
pub struct Preferences {
    /// Whether a hand comes with its chance of winning.
    pub has_odds: bool,
    /// Whether the lessons are to be offered.
    pub is_newcomer: bool,
}

pub fn new(client: &Client, preferences: Preferences) -> Box<dyn Presenter<Seotda>> {
    match client.console.is_terminal() && is_attended(&client.sitting) {
        true => Box::new(Screen::new(preferences, Talk::new(client))),
        false => Box::new(Transcript { preferences, talk: Talk::new(client) }),
    }
}

fn is_attended(sitting: &Sitting<Seotda>) -> bool {
    sitting.seats.humans().next().is_some()
}

/// The person who has the screen alone, and whose cards may therefore stay on it.
fn sole_human(sitting: &Sitting<Seotda>) -> Option<Seat> {
    sitting.seats.humans().next().filter(|_| sitting.seats.humans().count() == 1)
}

/// The public state, less what the story has yet to tell. One move can bring a card, a showdown and its pots.
fn as_told(sitting: &Sitting<Seotda>) -> Public {
    let (mut public, story) = (sitting.public().clone(), &sitting.story);
    let is_told = |kind: fn(&Event) -> bool| latest_deal(story).iter().any(kind);
    if is_told(|it| matches!(it, Event::Deal { .. })) && !is_told(Event::is_last_card) {
        public.street = Street::First;
    }
    if public.shown.iter().any(Option::is_some) && !is_told(|it| matches!(it, Event::Show { .. })) {
        (public.phase, public.shown) = (Phase::Show, PerSeat::new(public.shown.len()));
    }
    if !is_told(|it| matches!(it, Event::Showdown { .. })) {
        public.revealed.fill(None);
    }
    if !story.iter().any(|it| matches!(it, Event::Ttaeng { .. })) {
        public.bonuses.fill(0);
    }
    public.pots.retain(|pot| story.contains(&Event::Pot(pot.clone())));
    public
}

/// `seat`'s cards as far as `public` has come.
fn own_cards(sitting: &Sitting<Seotda>, public: &Public, seat: Seat) -> Cards {
    let hand = sitting.view(seat).into_iter().flat_map(|view| &view.hand);
    hand.copied().take(public.street.cards(public.variant)).collect()
}

fn greet(Client { console, sitting, .. }: &mut Client, is_newcomer: bool) -> Result<()> {
    let (korean, english) = match sitting.options.variant {
        _ if sitting.is_career() => return Ok(()),
        _ if is_newcomer => {
            ("처음이라면 seotda learn으로 배워 보세요.", "New to it? Run seotda learn.")
        }
        _ if !sitting.seats.all().any(|seat| is_hard(sitting, seat)) => {
            ("더 센 상대는 --level hard.", "For a fight, try --level hard.")
        }
        Variant::TwoCards => ("3장 섯다는 --cards 3.", "For three cards, try --cards 3."),
        Variant::ThreeCards => ("도장 깨기는 seotda career.", "For a ladder, seotda career."),
    };
    console.greet(console.style().pick(korean, english))
}

fn ask_move(client: &mut Client, view: &View) -> Result<Move> {
    let (style, name) = (client.style(), client.names().swap_remove(view.seat.index()));
    let who = sole_human(&client.sitting).is_none().then_some(&*name);
    client.ask_move(&prompts::question(view, who, style), |answer| input::read(answer, view, style))
}

/// Says how the chips ran out.
fn announce_end(client: &mut Client) -> Result<()> {
    let (style, sitting) = (client.style(), &client.sitting);
    let chips = sitting.public().chips();
    let ending = match Vec::from_iter(sitting.seats.all().filter(|seat| chips[*seat] > 0))[..] {
        [seat] if sole_human(sitting).is_none_or(|human| human == seat) => {
            let name = &client.names()[seat.index()];
            tr!(
                style,
                "{name}의 싹쓸이입니다. 칩을 모두 땄습니다.",
                "Every chip is won. Champion: {name}"
            )
        }
        _ => tr!(style, "칩이 다 떨어졌습니다.", "You are out of chips."),
    };
    client.console.note(style.paint(Ink::Bold, ending))
}

/// Lets `hard` think while the player looks at the cards that `event` brings.
fn prepare_opponent(sitting: &Sitting<Seotda>, event: &Event) {
    let is_new = matches!(event, Event::Ante { .. } | Event::Redeal { .. } | Event::Show { .. });
    if is_new && sitting.public().live().iter().any(|seat| is_hard(sitting, seat)) {
        Abstraction::of(sitting.public()).into_iter().for_each(Abstraction::prepare);
    }
}

fn is_hard(sitting: &Sitting<Seotda>, seat: Seat) -> bool {
    sitting.seats.player(seat) == Player::Computer(Level::Hard)
}
