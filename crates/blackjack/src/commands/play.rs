//! `blackjack` with no subcommand, and `blackjack casino`.

use std::time::Duration;

use anyhow::Result;
use cards::{Deck, french::Wanted};
use parlor::{App, Level, PlayFlags, Player, Problem, SeatFlags, Seats, Setup, card_list, within};

use super::{counting::CountFlag, table::TableFlags};
use crate::{
    rules::{Bankroll, Blackjack, Casino, Options, SEATS},
    ui::presenter::{self, BEAT},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Cards on top, such as "T 9 As 7"; repeat it for later shuffles
    ///
    /// 맨 위에 놓을 카드 (예: "T 9 As 7"). 반복하면 다음 셔플에 적용됩니다
    #[arg(long, value_name = "CARDS", value_parser = card_list::<Wanted>)]
    deck: Vec<Deck<Wanted>>,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(clap::Args)]
pub struct CasinoFlags {
    #[command(flatten)]
    table: TableFlags,
    /// Seats at the table, 1 to 7: you are last, behind computers
    ///
    /// 테이블의 자리 수, 1~7. 컴퓨터들이 앞에 앉고 나는 맨 끝에 앉습니다
    #[arg(long, value_name = "N", conflicts_with = "seats", default_value_t = 1, value_parser = within(SEATS))]
    players: usize,
    #[command(flatten)]
    seats: SeatFlags,
    /// The pause before each card of the dealer's or a computer's, 0 to 10,000 milliseconds
    ///
    /// 딜러와 컴퓨터가 카드를 받기 전에 쉬는 시간, 0~10,000밀리초
    #[arg(long, value_name = "MS", default_value_t = BEAT.as_millis() as u64, value_parser = within(0..=10_000_u64))]
    delay: u64,
    #[command(flatten)]
    count: CountFlag,
    /// Now and then, ask for the running count before a bet
    ///
    /// 가끔 베팅 전에 러닝 카운트를 묻습니다
    #[arg(long)]
    quiz: bool,
    #[command(flatten)]
    play: Flags,
}

pub fn original(flags: &Flags, app: App) -> Result<()> {
    let setup =
        Setup { options: Options::default(), seats: Seats::solo(), players: &SeatFlags::default() };
    flags.run(app, setup, BEAT)
}

pub fn casino(flags: &CasinoFlags, app: App) -> Result<()> {
    let players = &flags.seats;
    let mut seats = players.seats(flags.players, Level::Normal, SEATS)?;
    if players.seats.is_none() {
        let last_first = Vec::from_iter(seats.all()).into_iter().rev();
        seats = Seats::new(last_first.map(|seat| seats.player(seat)));
    }
    let bankroll = |(seat, chips)| Bankroll {
        chips,
        is_computer: matches!(seats.player(seat), Player::Computer(_)),
    };
    let mut bankrolls =
        Vec::from_iter(seats.all().zip(flags.table.chips(seats.count())?).map(bankroll));
    let richest =
        bankrolls.iter().max_by_key(|it| (!it.is_computer, it.chips)).map_or(0, |it| it.chips);
    let casino =
        Casino { quiz: flags.quiz, count: flags.count.count, ..flags.table.casino_with(richest)? };
    if let [Bankroll { is_computer: false, .. }] = bankrolls[..] {
        bankrolls.clear();
    }
    let options = Options { casino: Some(casino), bankrolls, ..Options::default() };
    flags.play.run(app, Setup { options, seats, players }, Duration::from_millis(flags.delay))
}

impl Flags {
    fn run(&self, app: App, mut setup: Setup<Blackjack>, beat: Duration) -> Result<()> {
        setup.options.decks.clone_from(&self.deck);
        setup.options.check_decks().map_err(|error| Problem::from(error).about("--deck"))?;
        self.play.run(app, setup, &|client| presenter::new(client, beat))
    }
}
