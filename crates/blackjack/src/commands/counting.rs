//! The values of the flags for counting.

use parlor::{Answer, Problem, usage, within};

use crate::ai::counting::{
    System,
    ramp::{MAX_COUNT, Ramp, Spread, UNITS},
};

pub fn system(text: &str) -> Result<System, Problem> {
    let is_known = Answer::new(text).is(&["hi-lo", "hilo", "high-low", "하이로"]);
    is_known.then_some(System::HI_LO).ok_or_else(|| usage!("hi-lo여야 합니다", "it must be hi-lo"))
}

pub fn spread(text: &str) -> Result<Spread, Problem> {
    let (text, units) =
        (Answer::new(text).text().replace("to", "-"), |text| within(UNITS)(text).ok());
    let ends = text
        .split_once(['-', '–', '~', ':'])
        .and_then(|(least, most)| units(least).zip(units(most)));
    ends.filter(|&(least, most)| least <= most && most > 0)
        .map(|(least, most)| Spread { least, most })
        .ok_or_else(|| {
            usage!(
                "0~1,000 사이의 두 수를 작은 것부터 적어야 합니다 (예: 1-12)",
                "it must be two numbers from 0 to 1,000, the smaller first, such as 1-12"
            )
        })
}

pub fn ramp(text: &str) -> Result<Ramp, Problem> {
    const LONGEST: usize = MAX_COUNT as usize + 1;
    let answer = Answer::new(text);
    let text = answer.text().trim_end_matches(',').replace("1,000", "1000");
    // An empty step would move all later ones to another count, and `050` is part of an amount.
    let parts = text.split([',', '/']).flat_map(|part| part.trim().split(' '));
    let step =
        |word: &str| within(UNITS)(word).ok().filter(|_| word == "0" || !word.starts_with('0'));
    let units: Option<Vec<u16>> = parts.map(step).collect();
    units.filter(|units| units.len() <= LONGEST && units.iter().any(|&bet| bet > 0)).map(Ramp::new).ok_or_else(|| {
        usage!(
            "0~1,000 사이의 수를 {LONGEST}개까지 쉼표로 나열하세요 (예: 1,2,4,8,12). 모두 0일 수는 없습니다",
            "it must be up to {LONGEST} numbers from 0 to 1,000, not all 0, such as 1,2,4,8,12"
        )
    })
}
