//! A file for each subcommand, and what they share.

pub mod arena;
pub mod cards;
pub mod play;
pub mod train;

use parlor::{Problem, usage, within};

use crate::rules::{
    ChongtongRule, GukjinRule, Options, PIBAK_LIMITS, Players, Preset, STOP_SCORES,
};

/// The house rules that change what captures are paid.
#[derive(clap::Args)]
#[group(skip)]
pub struct ScoringFlags {
    /// The score at which a seat may stop, 1 to 15 (default: 7, or 3 with three seats)
    ///
    /// 스톱할 수 있는 점수, 1~15 (기본: 7점, 셋이 치면 3점)
    #[arg(long, value_name = "N", help_heading = HOUSE_RULES, value_parser = within(STOP_SCORES))]
    pub stop_at: Option<u8>,
    /// Pibak falls on 1 to N junk, 0 (never) to 9 (default: 7, or 5 with three seats)
    ///
    /// 피가 1~N장이면 피박, 0(피박 없음)~9 (기본: 7장, 셋이 치면 5장)
    #[arg(long, value_name = "N", help_heading = HOUSE_RULES, value_parser = within(PIBAK_LIMITS))]
    pub pibak: Option<u8>,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct RulesFlags {
    /// The rules: online adds what Korean online rooms play
    ///
    /// 규칙: online은 온라인 맞고의 규칙을 더합니다
    #[arg(long, value_name = "RULES", default_value = "classic")]
    rules: Preset,
    /// Seats at the table: 2, or 3 for Go-Stop
    ///
    /// 치는 사람 수: 2(맞고) 또는 3(고스톱)
    #[arg(long, value_name = "N", value_parser = within(Players::COUNTS))]
    players: Option<usize>,
    #[command(flatten)]
    scoring: ScoringFlags,
    /// Play without the two bonus cards
    ///
    /// 보너스 카드 없이 칩니다
    #[arg(long, help_heading = HOUSE_RULES)]
    no_bonus: bool,
    /// Whether the September cup counts as what is best, or as its taker says
    ///
    /// 국진을 유리한 쪽으로 셀지(auto), 먹은 사람이 정할지(ask)
    #[arg(long, value_name = "HOW", help_heading = HOUSE_RULES, default_value = "auto")]
    gukjin: GukjinRule,
    /// Whether four of a month in a dealt hand win at once, or may be played on
    ///
    /// 총통이면 바로 이길지(stop), 계속 칠지 물어볼지(ask)
    #[arg(long, value_name = "HOW", help_heading = HOUSE_RULES, default_value = "stop")]
    chongtong: ChongtongRule,
}

const HOUSE_RULES: &str = "House rules / 하우스 룰";

impl RulesFlags {
    /// The options for a table of this many seats, which `--players` must agree with.
    fn options(&self, seats: usize) -> Result<Options, Problem> {
        let players = Players::try_from(seats).map_err(|_| {
            usage!(
                "--seats: 자리는 2~3개여야 합니다 (지금 {seats}개)",
                "--seats takes 2 to 3 seats, not {seats}"
            )
        })?;
        if let Some(wanted) = self.players.filter(|&wanted| wanted != seats) {
            return Err(usage!(
                "--players는 {wanted}인데 --seats의 자리는 {seats}개입니다",
                "--players is {wanted}, but --seats lists {seats} seats"
            ));
        }
        Ok(Options {
            rules: self.rules,
            players,
            stop_at: self.scoring.stop_at,
            pibak: self.scoring.pibak,
            no_bonus: self.no_bonus,
            gukjin: self.gukjin,
            chongtong: self.chongtong,
            ..Options::default()
        })
    }
}
