//! A turn as people type it: a count, or the numbers themselves.

use parlor::{Answer, Refusal, Style, text::Particle, tr};

use crate::rules::{Count, Move, View};

pub fn read_order(answer: &Answer) -> Result<Move, Refusal> {
    match () {
        () if answer.is(&["1", "선공"]) => Ok(Move::GoFirst),
        () if answer.is(&["2", "후공"]) => Ok(Move::GoSecond),
        () => Err(Refusal::Unknown),
    }
}

pub fn read_count(answer: &Answer, view: &View, style: Style) -> Result<Move, Refusal> {
    let max = view.variant.max;
    let as_count =
        |number: u64| u8::try_from(number).ok().map(Count).filter(|c| (Count(1)..=max).contains(c));
    let plain = answer.number().and_then(as_count);
    let spoken = || numbers_said(answer, u64::from(view.total) + 1).and_then(as_count);
    let count = plain.or_else(spoken).ok_or(Refusal::Unknown)?;
    // Whoever spells out the losing number means to end the game, by whichever count is allowed.
    let ends = plain.is_none() && count.numbers() >= view.left();
    let allowed = view.counts().find(|&other| other == count || ends && other > count);
    allowed.map(Move::Say).ok_or_else(|| {
        let barred = style.pick(Particle::Topic.after(count.0), count.to_string());
        Refusal::Because(tr!(
            style,
            "{barred} 앞사람이 방금 부른 개수입니다. 1-{max} 중 다른 개수를 부르세요.",
            "{barred} is the count just used. Choose another from 1-{max}."
        ))
    })
}

/// How many numbers the answer says, if it counts on from `next`.
fn numbers_said(answer: &Answer, next: u64) -> Option<u64> {
    let number = |text: &str| Answer::new(text).number();
    if let Some((first, last)) = answer.text().split_once(['-', '~']) {
        return (number(first)? == next).then_some(number(last)?.checked_sub(next - 1)?);
    }
    // A comma may stand between numbers or between thousands.
    [[' ', ' '], [' ', ',']].into_iter().find_map(|separators| {
        let words = answer.text().split(separators).filter(|word| !word.is_empty());
        let mut said = words.map(|word| number(word.trim_end_matches(','))).zip(next..);
        said.try_fold(0, |count, (word, due)| (word == Some(due)).then_some(count + 1))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    fn read(text: &str, total: u32, barred: Option<u8>) -> Result<String, Refusal> {
        let target = if total > 31 { 5_000 } else { 31 };
        let variant = Variant { target, no_repeat: barred.is_some(), ..Variant::default() };
        let view = View { total, last: barred.map(Count), ..View::opening(variant, 2) };
        read_count(&Answer::new(text), &view, Style::ENGLISH).map(|mv| mv.to_string())
    }

    #[test]
    fn the_numbers_themselves_are_an_answer() {
        for text in ["3", "4 5 6", "4,5,6", "4, 5, 6", "4-6", "4 ~ 6", "４ ５ ６"] {
            assert_eq!(read(text, 3, None), Ok("3".into()), "{text}");
        }
        assert_eq!(read("17", 16, None), Ok("1".into()));
        assert_eq!(read("100,101", 99, None), Ok("2".into()));
        assert_eq!(read("1,000 1,001", 999, None), Ok("2".into()));
    }

    #[test]
    fn a_lone_small_number_is_always_a_count() {
        assert_eq!(read("3", 2, None), Ok("3".into()));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["0", "-1", "7", "x", "", "5 6", "4 6", "4-3", "4-7", "4 5 6 7", "1 2 3", "4-"]
        {
            assert_eq!(read(text, 3, None), Err(Refusal::Unknown), "{text}");
        }
    }

    #[test]
    fn the_last_number_can_be_said_when_a_count_of_one_is_barred() {
        assert_eq!(read("31", 30, Some(1)), Ok("2".into()));
        assert!(matches!(read("1", 30, Some(1)), Err(Refusal::Because(_))));
        assert!(matches!(read("17", 16, Some(1)), Err(Refusal::Because(_))));
    }
}
