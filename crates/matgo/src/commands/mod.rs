//! A file for each subcommand, and what they share.

pub mod ablate;
pub mod arena;
pub mod cards;
mod career;
mod learn;
pub mod play;
pub mod score;
#[cfg(test)]
mod tests;
pub mod train;

use ::cards::hwatu::Card;
use parlor::{Answer, Problem, cards_from, usage, within};

use crate::rules::{
    CAPS, ChongtongRule, GukjinRule, Mission, Options, PIBAK_LIMITS, Preset, SEAT_COUNTS,
    STOP_SCORES,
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
    /// Seats at the table: 2, or 3 to 6 for Go-Stop, where three play each round
    ///
    /// 앉는 사람 수: 2(맞고) 또는 3~6(고스톱, 판마다 셋이 칩니다)
    #[arg(long, value_name = "N", value_parser = within(SEAT_COUNTS))]
    players: Option<usize>,
    #[command(flatten)]
    scoring: ScoringFlags,
    /// Play without the two bonus cards
    ///
    /// 보너스패 없이 칩니다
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
    /// The most points that one loser's bill can be, 1 to 1,000,000
    ///
    /// 한 사람이 낼 점수의 상한, 1~1,000,000
    #[arg(long, value_name = "N", help_heading = HOUSE_RULES, value_parser = within(CAPS))]
    cap: Option<u32>,
    /// Give each round a mission by lot, which multiplies a win by up to 8
    ///
    /// 판마다 미션을 뽑습니다. 이기면 최대 8배
    #[arg(long, help_heading = HOUSE_RULES)]
    missions: bool,
    /// Give every round this mission: streak, or three cards to capture
    ///
    /// 모든 판의 미션: streak(팡팡) 또는 먹어야 할 패 석 장(대박)
    #[arg(long, value_name = "streak|CARDS", help_heading = HOUSE_RULES, value_parser = mission)]
    mission: Option<Mission>,
    /// With two seats, a winner may give up the bill to double the next win
    ///
    /// 밀기: 맞고에서 이긴 쪽이 돈을 받지 않고 다음 판을 2배로 키울 수 있습니다
    #[arg(long, help_heading = HOUSE_RULES)]
    push: bool,
}

fn mission(text: &str) -> Result<Mission, Problem> {
    if Answer::new(text).is(&["streak", "팡팡"]) {
        return Ok(Mission::Streak);
    }
    let cards = cards_from(Card::all(), text).ok();
    cards.and_then(|cards| Mission::of_cards(&cards)).ok_or_else(|| {
        usage!(
            "streak이거나, 피와 보너스가 아닌 서로 다른 패 석 장이어야 합니다 (예: \"1광 2열 11쌍\")",
            "it must be streak, or three different cards that are not plain junk or a bonus, as in \"1b 2a 11d\""
        )
    })
}

const HOUSE_RULES: &str = "House rules / 하우스 룰";

impl RulesFlags {
    /// The options for a table of this many seats, which `--players` must agree with.
    fn options(&self, seats: usize) -> Result<Options, Problem> {
        if !SEAT_COUNTS.contains(&seats) {
            return Err(usage!(
                "--seats: 자리는 2~6개여야 합니다 (지금 {seats}개)",
                "--seats takes 2 to 6 seats, not {seats}"
            ));
        }
        if self.push && seats > 2 {
            return Err(usage!(
                "--push: 밀기는 둘이 치는 맞고에만 있습니다 (지금 {seats}명)",
                "--push is for two seats, and this table has {seats}"
            ));
        }
        if let Some(wanted) = self.players.filter(|&wanted| wanted != seats) {
            return Err(usage!(
                "--players는 {wanted}인데 --seats의 자리는 {seats}개입니다",
                "--players is {wanted}, but --seats lists {seats} seats"
            ));
        }
        Ok(Options {
            rules: self.rules,
            stop_at: self.scoring.stop_at,
            pibak: self.scoring.pibak,
            no_bonus: self.no_bonus,
            gukjin: self.gukjin,
            chongtong: self.chongtong,
            cap: self.cap,
            push: self.push,
            missions: self.missions && self.mission.is_none(),
            mission: self.mission,
            ..Options::for_seats(seats)
        })
    }
}
