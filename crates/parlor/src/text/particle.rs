//! Korean particles, whose form follows the word before them.

use std::fmt::Display;

use super::hangul::Syllable;

/// A particle with two forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Particle {
    /// 이/가
    Subject,
    /// 을/를
    Object,
    /// 은/는
    Topic,
}

impl Particle {
    /// `word` with the form that fits it, or with both if it ends in neither Hangul nor a digit.
    pub fn after(self, word: impl Display) -> String {
        let word = word.to_string();
        let plain = ::console::strip_ansi_codes(&word);
        let ends_in_consonant = plain.chars().next_back().and_then(|last| match last {
            // Only 이, 사, 오 and 구 end in a vowel; 십, 백, 천, 만 and 억 do not.
            '0'..='9' => Some(!"2459".contains(last)),
            _ => Syllable::of(last).map(Syllable::ends_in_consonant),
        });
        // Three pronouns change before 가.
        let word = match (self, &*plain) {
            (Self::Subject, "나") => word.replace('나', "내"),
            (Self::Subject, "너") => word.replace('너', "네"),
            (Self::Subject, "저") => word.replace('저', "제"),
            _ => word.clone(),
        };
        let (closed, open) = match self {
            Self::Subject => ("이", "가"),
            Self::Object => ("을", "를"),
            Self::Topic => ("은", "는"),
        };
        match ends_in_consonant {
            Some(true) => format!("{word}{closed}"),
            Some(false) => format!("{word}{open}"),
            None => format!("{word}({closed}){open}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_particle_fits_the_word() {
        let subjects =
            ["민수", "지민", "Sam", "\x1b[1m민수\x1b[0m"].map(|w| Particle::Subject.after(w));
        assert_eq!(subjects, ["민수가", "지민이", "Sam(이)가", "\x1b[1m민수\x1b[0m가"]);
        assert_eq!(
            ["나", "누나", "보너스2"].map(|w| Particle::Subject.after(w)),
            ["내가", "누나가", "보너스2가"]
        );
        assert_eq!([31, 22, 100].map(|n| Particle::Object.after(n)), ["31을", "22를", "100을"]);
    }
}
