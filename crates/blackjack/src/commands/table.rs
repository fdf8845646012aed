//! The flags that describe a casino table. Every subcommand about one takes them all.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use parlor::{Problem, decimal_within, text::grouped, usage, within};

use crate::rules::{CHIPS, Casino, DECKS, Doubling, HAND_LIMITS, Payout, Rules};

const HOUSE_RULES: &str = "House rules / 테이블 규칙";

#[derive(clap::Args)]
pub struct TableFlags {
    /// The chips that you start with, 1 to 1,000,000,000 (at a full table, also by seat: 500/20)
    ///
    /// 처음 가진 칩, 1~1,000,000,000 (여럿이 할 때는 500/20처럼 자리마다 따로)
    #[arg(long, value_name = "N", default_value = "1000", value_parser = chips)]
    // A bare `Vec` would be one value for each time the flag is given.
    chips: std::vec::Vec<u64>,
    /// The bet of every round, 1 to 1,000,000,000 (for a counter: the unit)
    ///
    /// 매 판 거는 칩, 1~1,000,000,000 (카운팅할 때는 베팅 단위)
    #[arg(long, value_name = "N", value_parser = within(CHIPS))]
    bet: Option<u64>,
    /// Decks in the shoe, 1 to 8
    ///
    /// 슈에 넣는 덱 수, 1~8
    #[arg(help_heading = HOUSE_RULES, long, value_name = "N", default_value_t = Rules::CASINO.decks, value_parser = within(DECKS))]
    decks: u8,
    /// The dealer hits soft 17
    ///
    /// 딜러가 소프트 17에서 카드를 받습니다
    #[arg(help_heading = HOUSE_RULES, long)]
    h17: bool,
    /// The hard totals that may be doubled, or any two cards
    ///
    /// 더블할 수 있는 하드 합. any는 아무 두 장
    #[arg(help_heading = HOUSE_RULES, long, value_name = "HANDS", default_value = "any", value_parser = one_of(Doubling::AT_CASINOS, Doubling::name))]
    double: Doubling,
    /// No doubling after a split
    ///
    /// 스플릿한 뒤에는 더블할 수 없습니다
    #[arg(help_heading = HOUSE_RULES, long)]
    no_das: bool,
    /// The most hands to split into, 1 to 4
    ///
    /// 스플릿으로 만들 수 있는 핸드 수, 1~4
    #[arg(help_heading = HOUSE_RULES, long, value_name = "N", default_value_t = Rules::CASINO.max_hands, value_parser = within(HAND_LIMITS))]
    max_hands: u8,
    /// Aces may be split again
    ///
    /// 에이스를 다시 스플릿할 수 있습니다
    #[arg(help_heading = HOUSE_RULES, long)]
    resplit_aces: bool,
    /// Late surrender is allowed
    ///
    /// 레이트 서렌더를 허용합니다
    #[arg(help_heading = HOUSE_RULES, long)]
    surrender: bool,
    /// What a blackjack pays
    ///
    /// 블랙잭 배당
    #[arg(help_heading = HOUSE_RULES, long, value_name = "ODDS", default_value = "3:2", value_parser = one_of(Payout::AT_CASINOS, Payout::name))]
    payout: Payout,
    /// The dealer does not check for blackjack, which then takes every stake
    ///
    /// 딜러가 블랙잭을 미리 확인하지 않고, 블랙잭이면 건 칩을 모두 가져갑니다
    #[arg(help_heading = HOUSE_RULES, long)]
    no_peek: bool,
    /// The share of the shoe that is dealt before a shuffle, 0 to 1
    ///
    /// 다시 섞기 전까지 쓰는 슈의 비율, 0~1
    #[arg(help_heading = HOUSE_RULES, long, value_name = "P", default_value_t = 0.75, value_parser = decimal_within(0.0..=1.0))]
    penetration: f64,
}

impl TableFlags {
    pub fn rules(&self) -> Rules {
        Rules {
            decks: self.decks,
            h17: self.h17,
            double: self.double,
            das: !self.no_das,
            max_hands: self.max_hands,
            resplit_aces: self.resplit_aces,
            surrender: self.surrender,
            payout: self.payout,
            peek: !self.no_peek,
        }
    }

    /// The chips of each of `seats`.
    pub fn chips(&self, seats: usize) -> Result<Vec<u64>, Problem> {
        match self.chips.len() {
            1 => Ok(self.chips.repeat(seats)),
            given if given == seats => Ok(self.chips.clone()),
            given => Err(usage!(
                "--chips: 자리는 {seats}개인데 금액이 {given}개입니다. 하나만 적거나 자리마다 하나씩 적으세요",
                "--chips has {given} amounts, but it takes one, or one for each seat ({seats})"
            )),
        }
    }

    /// The table of one player.
    pub fn casino(&self) -> Result<Casino, Problem> {
        self.casino_with(self.chips(1)?[0])
    }

    /// The table at which the richest player has these `chips`.
    pub fn casino_with(&self, chips: u64) -> Result<Casino, Problem> {
        let rules = self.rules();
        if let Some(bet) = self.bet.filter(|&bet| bet > chips) {
            let [bet, chips] = [bet, chips].map(grouped);
            return Err(usage!(
                "--bet {bet}: 가진 칩(--chips)보다 많습니다. 1~{chips} 사이여야 합니다",
                "--bet {bet} is more than --chips: it must be from 1 to {chips}"
            ));
        }
        Ok(Casino::new(rules, Casino::cut_at(&rules, self.penetration), chips, self.bet))
    }
}

fn chips(text: &str) -> Result<Vec<u64>, Problem> {
    text.split(['/', '／']).map(within(CHIPS)).collect()
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(name)).map(move |typed| {
        let is_typed = |&choice: &T| name(choice).eq_ignore_ascii_case(&typed);
        choices.into_iter().find(is_typed).expect("only names get here")
    })
}
