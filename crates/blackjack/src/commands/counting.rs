//! The flags for counting.

use parlor::{Answer, Problem, usage, within};

use crate::{
    ai::counting::ramp::{Ramp, Spread, UNITS, reach},
    rules::System,
};

#[derive(clap::Args)]
pub struct CountFlag {
    /// The counting system: hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, or ten tags for A to T
    ///
    /// 카운팅 방식: hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, 또는 A부터 10까지의 값 열 개
    #[arg(long, value_name = "SYSTEM", num_args = 0..=1, default_missing_value = "hi-lo")]
    pub count: Option<System>,
}

#[derive(clap::Args)]
pub struct RampFlags {
    /// Units (0 to 1,000) at a true count of 0 or less, 1, 2 and so on, such as 1,2,4,8,12
    ///
    /// 트루 카운트가 0 이하, 1, 2, ...일 때 거는 단위(0~1,000). 예: 1,2,4,8,12
    #[arg(long, value_name = "UNITS", num_args = 1.., action = clap::ArgAction::Set)]
    ramp: Vec<String>,
    /// The count of the ramp's first step, -500 to 500 (default: 0)
    ///
    /// --ramp의 첫 단계에 해당하는 카운트, -500~500 (기본: 0)
    #[arg(long, value_name = "N", requires = "ramp", allow_negative_numbers = true, value_parser = first_count)]
    ramp_from: Option<i32>,
}

impl RampFlags {
    pub fn ramp(&self, system: System, decks: u8) -> Result<Option<Ramp>, Problem> {
        if self.ramp.is_empty() {
            return Ok(None);
        }
        let (units, from) = (units(&self.ramp.join(" "))?, self.ramp_from.unwrap_or(0));
        let (last, reach) = (from + units.len() as i32 - 1, reach(system, decks));
        if from < -reach || last > reach {
            return Err(usage!(
                "--ramp: 단계가 카운트 {from}~{last}에 걸쳐 있습니다. -{reach}~{reach} 안에 들도록 단계(각각 0~1,000)를 줄이거나 --ramp-from을 바꾸세요",
                "--ramp has steps for the counts {from} to {last}, which must lie within -{reach} to {reach}: give fewer steps (each 0 to 1,000), or another --ramp-from"
            ));
        }
        Ok(Some(Ramp::new(from, units)))
    }
}

fn first_count(text: &str) -> Result<i32, Problem> {
    let count = Answer::new(text).text().replace(['−', '–'], "-").parse().ok();
    count.filter(|count: &i32| (-500..=500).contains(count)).ok_or_else(|| {
        usage!("-500~500 사이의 정수여야 합니다", "it must be a whole number from -500 to 500")
    })
}

pub fn spread(text: &str) -> Result<Spread, Problem> {
    let text = Answer::new(text).text().replace("to", "-");
    let units = |text| within(UNITS)(text).ok();
    match text.split_once(['-', '–', '~', ':']).map(|(least, most)| (units(least), units(most))) {
        Some((Some(least), Some(most @ 1..))) if least <= most => Ok(Spread { least, most }),
        _ => Err(usage!(
            "0~1,000 사이의 두 수를 작은 것부터 적어야 합니다 (예: 1-12)",
            "it must be two numbers from 0 to 1,000, the smaller first, such as 1-12"
        )),
    }
}

fn units(text: &str) -> Result<Vec<u16>, Problem> {
    let answer = Answer::new(text);
    let text = answer.text().trim_end_matches(',').replace("1,000", "1000");
    // An empty step would move all later ones to another count, and `050` is part of an amount.
    let parts = text.split([',', '/']).flat_map(|part| part.trim().split(' '));
    let step =
        |word: &str| within(UNITS)(word).ok().filter(|_| word == "0" || !word.starts_with('0'));
    let units: Option<Vec<u16>> = parts.map(step).collect();
    match units {
        Some(units) if units.iter().any(|&bet| bet > 0) => Ok(units),
        Some(_) => Err(usage!(
            "--ramp: 모두 0이면 한 판도 걸지 않습니다. 적어도 한 단계는 1~1,000이어야 합니다",
            "--ramp is all 0, and so never bets: at least one step must be from 1 to 1,000"
        )),
        None => Err(usage!(
            "--ramp: 0~1,000 사이의 정수를 쉼표로 나열하세요 (예: 1,2,4,8,12)",
            "--ramp must be whole numbers from 0 to 1,000, such as 1,2,4,8,12"
        )),
    }
}
