//! `matgo` with no subcommand.

use std::time::Duration;

use anyhow::Result;
use cards::{Deck, hwatu::Card};
use parlor::{App, Level, PlayFlags, Problem, SeatFlags, Setup, cards_from, within};

use super::RulesFlags;
use crate::{
    rules::{Matgo, Options, Players, SEAT_COUNTS, STAKES},
    ui,
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    seats: SeatFlags,
    #[command(flatten)]
    rules: RulesFlags,
    /// Play money for a point, 1 to 1,000,000
    ///
    /// 점당 게임 머니, 1~1,000,000
    #[arg(long, value_name = "N", default_value_t = Options::default().stake, value_parser = within(STAKES))]
    stake: u32,
    /// Milliseconds between the steps of a turn on a terminal, 0 to 10,000
    ///
    /// 터미널에서 한 동작마다 쉬는 시간(밀리초), 0~10,000
    // Like the other flags of display it is global, so that a resumed sitting may change it.
    #[arg(long, value_name = "MS", global = true, default_value_t = 300, value_parser = within(0..=10_000_u64))]
    delay: u64,
    /// Cards that lie on top of the deck, in order; repeat it for later shuffles
    ///
    /// 덱 맨 위에 차례로 놓을 패. 되풀이하면 다음에 섞을 때 쓰입니다
    #[arg(long, value_name = "CARDS", value_parser = |text: &str| cards_from(Card::all(), text))]
    deck: Vec<Deck<Card>>,
    #[command(flatten)]
    play: PlayFlags,
}

impl Flags {
    pub fn delay(&self) -> Duration {
        Duration::from_millis(self.delay)
    }
}

pub fn run(flags: &Flags, app: App) -> Result<()> {
    let players = flags.rules.players.unwrap_or(Players::Two.count());
    let seats = flags.seats.seats(players, Level::Normal, SEAT_COUNTS)?;
    let options = Options {
        stake: flags.stake,
        lot: flags.seats.seats.is_none() && flags.deck.is_empty(),
        decks: flags.deck.clone(),
        ..flags.rules.options(seats.count())?
    };
    for top in &options.decks {
        cards::pick(options.house_rules().deck(), top)
            .map_err(|error| Problem::from(error).about("--deck, --no-bonus"))?;
    }
    let is_newcomer = parlor::is_newcomer::<Matgo>();
    let setup = Setup { options, seats, players: &flags.seats };
    flags.play.run(app, setup, &|client| ui::presenter::new(client, flags.delay(), is_newcomer))
}
