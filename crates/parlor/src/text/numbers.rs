//! Amounts as people read them.

use std::fmt::Display;

use super::style::{Ink, Style};

/// A number with thousands separators, as in `12,345.5`.
pub fn grouped(number: impl Display) -> String {
    separate_thousands(number.to_string())
}

fn separate_thousands(mut text: String) -> String {
    let first = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
    let digits = text[first..].bytes().take_while(u8::is_ascii_digit).count();
    for place in (3..digits).step_by(3) {
        text.insert(first + digits - place, ',');
    }
    text
}

/// A gain or a loss, as in `+1,200`, `-7.5` or `0`.
pub fn signed(number: impl Display) -> String {
    add_sign(grouped(number))
}

fn add_sign(text: String) -> String {
    if !text.contains(|digit| ('1'..='9').contains(&digit)) {
        text.trim_start_matches('-').to_owned()
    } else if text.starts_with('-') {
        text
    } else {
        format!("+{text}")
    }
}

/// A chance as a percentage, which is 0 or 100 only if it is certain.
pub fn percent(chance: f64, decimals: u8) -> String {
    const NOISE: f64 = 1e-9;
    let (share, places) = (100.0 * chance, usize::from(decimals));
    let least = 1.0 / 10_f64.powi(decimals.into());
    match share {
        _ if (NOISE..least / 2.0).contains(&share) => format!("<{least:.places$}%"),
        _ if (NOISE..=least / 2.0).contains(&(100.0 - share)) => {
            format!(">{:.places$}%", 100.0 - least)
        }
        _ => format!("{share:.places$}%"),
    }
}

/// A bar of `cells`, of which the first `filled` are in `ink`.
pub fn bar(filled: usize, cells: usize, ink: Ink, style: Style) -> String {
    let full = style.paint(ink, style.symbol("█", "#").repeat(filled.min(cells)));
    full + &style.paint(Ink::Dim, style.symbol("░", ".").repeat(cells.saturating_sub(filled)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let shown = [0.0, 0.004, 0.5, 0.996, 1.0].map(|chance| percent(chance, 0));
        assert_eq!(shown, ["0%", "<1%", "50%", ">99%", "100%"]);
        assert_eq!([0.004, 0.9999].map(|chance| percent(chance, 1)), ["0.4%", ">99.9%"]);
    }

    #[test]
    fn thousands_are_separated_and_zero_has_no_sign() {
        let shown = [1_234_567.125, -123_456.0, 999.0, -0.0].map(signed);
        assert_eq!(shown, ["+1,234,567.125", "-123,456", "+999", "0"]);
    }
}
