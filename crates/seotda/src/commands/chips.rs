//! The value of `--chips`, in which a comma may part seats or thousands.

use parlor::{Answer, Problem, usage, within};

use crate::rules::{AMOUNTS, Chips, SEATS};

/// What each seat starts with.
pub fn stacks(text: &str, seats: usize, ante: Chips) -> Result<Vec<Chips>, Problem> {
    let answer = Answer::new(text);
    let text = answer.text();
    let separator = ["/", ", "].into_iter().find(|&separator| text.contains(separator));
    let parts = Vec::from_iter(text.split(separator.unwrap_or(",")));
    let each = |amount| vec![amount; seats];
    let has_thousands = separator.is_none() && parts.iter().any(|part| part.starts_with('0'));
    if parts.len() == 1 || has_thousands {
        return within(AMOUNTS)(text).map(each);
    }
    let list = parts.iter().copied().map(within(AMOUNTS)).collect::<Result<Vec<_>, _>>()?;
    let is_short = list.iter().any(|&stack| stack < ante);
    match within(AMOUNTS)(text).ok().filter(|_| is_short) {
        Some(whole) if list.len() == seats => {
            let list = parts.join("/");
            Err(usage!(
                "두 가지로 읽힙니다. 모두 같은 칩이면 {whole}, 자리마다 하나씩이면 {list}처럼 적으세요",
                "it can be read in two ways: write {whole} for every seat, or {list} for one number each"
            ))
        }
        Some(whole) => Ok(each(whole)),
        // A wrong number of seats is for `--seats` to report.
        None if list.len() == seats || !SEATS.contains(&seats) => Ok(list),
        None => Err(usage!(
            "쉼표 없는 숫자를 하나, 또는 자리마다 하나씩 {seats}개를 /로 나누어 적어야 합니다",
            "it takes one number without commas, or one for each of the {seats} seats with / between"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_part_seats_or_thousands() {
        let readings: [(&str, &[Chips]); 12] = [
            ("500,300", &[500, 300]),
            ("100,100", &[100, 100]),
            ("900,50", &[900, 50]),
            ("2/500", &[2, 500]),
            ("2, 500", &[2, 500]),
            ("2,500 / 10,000", &[2500, 10_000]),
            ("2,500, 10,000", &[2500, 10_000]),
            ("５００，３００", &[500, 300]),
            ("10,000", &[10_000; 2]),
            ("1,000,000", &[1_000_000; 3]),
            ("2,500", &[2500; 3]),
            ("1,250,500", &[1_250_500; 2]),
        ];
        for (text, expected) in readings {
            assert_eq!(stacks(text, expected.len(), 100).unwrap(), expected, "{text}");
        }
        assert_eq!(stacks("2,500", 2, 2).unwrap(), [2, 500]);
    }

    #[test]
    fn what_is_in_doubt_is_refused() {
        let two = ["2,500", "２，５００", "99,100", "0", "5,0", "5,05", "5,6,7", "100,200,300"];
        for text in two.into_iter().chain(["", "1000000001", "5,", "5/", "5/0", "2 500", "2.500"]) {
            assert!(stacks(text, 2, 100).is_err(), "{text}");
        }
        for text in ["1,250,500", "500,300", "1,050,20"] {
            assert!(stacks(text, 3, 100).is_err(), "{text}");
        }
    }
}
