//! Amounts as people read them.

use std::fmt::Display;

/// A number with thousands separators, as in `12,345.5`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
    let digits = text[first..].bytes().take_while(u8::is_ascii_digit).count();
    for place in (3..digits).step_by(3) {
        text.insert(first + digits - place, ',');
    }
    text
}

/// A gain or a loss, as in `+1,200`, `-7.5` or `0`.
pub fn signed(number: impl Display) -> String {
    let text = grouped(number);
    if !text.contains(|digit| ('1'..='9').contains(&digit)) {
        text.trim_start_matches('-').to_owned()
    } else if text.starts_with('-') {
        text
    } else {
        format!("+{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_separated_and_zero_has_no_sign() {
        let shown = [1_234_567.125, -123_456.0, 999.0, -0.0].map(signed);
        assert_eq!(shown, ["+1,234,567.125", "-123,456", "+999", "0"]);
    }
}
