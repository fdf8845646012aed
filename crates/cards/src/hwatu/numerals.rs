//! Numbers in words, as they are said at a table.

const SINO_DIGITS: [&str; 9] = ["일", "이", "삼", "사", "오", "육", "칠", "팔", "구"];
const SINO_UNITS: [(char, u32); 4] = [('만', 10_000), ('천', 1_000), ('백', 100), ('십', 10)];
// In these tables `|` parts the spellings.
const NATIVE_ONES: [&str; 9] =
    ["하나|한", "둘|두", "셋|세|석", "넷|네|넉", "다섯", "여섯", "일곱", "여덟", "아홉"];
const NATIVE_TENS: [&str; 3] = ["열", "스물|스무", "서른"];
const ENGLISH: &str = "zero one two three four five six seven eight nine ten eleven twelve \
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// The number in words that `text` starts with, and the text after it. Most of these words have
/// other meanings too, so the caller looks at what follows.
///
/// ```
/// use cards::hwatu::spelled_number;
///
/// assert_eq!(spelled_number("오백원"), Some((500, "원")));
/// assert_eq!(spelled_number("열두 장"), Some((12, " 장")));
/// assert_eq!(spelled_number("seventeen points"), Some((17, " points")));
/// ```
pub fn spelled_number(text: &str) -> Option<(u32, &str)> {
    native(text).or_else(|| sino(text)).or_else(|| english(text))
}

/// 삼, 십육, 오백: the numbers of months, points and money.
pub(super) fn sino(text: &str) -> Option<(u32, &str)> {
    let (mut total, mut rest) = (0, text);
    for (unit, worth) in SINO_UNITS {
        let (times, after) = among(&SINO_DIGITS, rest).unwrap_or((1, rest));
        if let Some(after) = after.strip_prefix(unit) {
            (total, rest) = (total + times * worth, after);
        }
    }
    let (ones, rest) = among(&SINO_DIGITS, rest).unwrap_or((0, rest));
    (rest.len() < text.len()).then_some((total + ones, rest))
}

/// 석, 열두: the numbers that cards are counted in.
pub(super) fn native(text: &str) -> Option<(u32, &str)> {
    let Some((tens, rest)) = among(&NATIVE_TENS, text) else { return among(&NATIVE_ONES, text) };
    let (ones, rest) = among(&NATIVE_ONES, rest.trim_start()).unwrap_or((0, rest));
    Some((10 * tens + ones, rest))
}

pub(super) fn english(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let word = &text[..text.len() - rest.len()];
    let mut numbers = (0..).zip(ENGLISH.split(' '));
    numbers.find(|(_, name)| name.eq_ignore_ascii_case(word)).map(|(value, _)| (value, rest))
}

/// The row of `table` that `text` starts with, counted from 1, and the text after it.
fn among<'a>(table: &[&str], text: &'a str) -> Option<(u32, &'a str)> {
    let after = |row: &str| row.split('|').find_map(|spelling| text.strip_prefix(spelling));
    (1..).zip(table).find_map(|(value, row)| Some((value, after(row)?)))
}
