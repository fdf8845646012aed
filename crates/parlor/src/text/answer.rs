//! A typed line, read as people type it.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::{hangul::keystrokes, style::Style};

/// One line of input: composed, in lower case, with single spaces and none around.
///
/// ```
/// use parlor::Answer;
///
/// assert_eq!(Answer::new(" １,０００ ").number(), Some(1_000));
/// assert!(Answer::new("ㅗㅑㅅ").is(&["h", "hit"])); // typed with the Korean keyboard on
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Answer {
    /// The line in the case in which it was typed.
    cased: String,
    text: String,
    latin: String,
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

/// A word that works at any prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the words")]
pub enum Word {
    Help,
    Rules,
    Hint,
    Undo,
    Review,
    Quit,
}

impl Word {
    /// Its spellings and its meaning, as `?` lists them.
    pub fn help(self, style: Style) -> [String; 2] {
        let (korean, english) = match self {
            Self::Hint => {
                (["힌트, hint", "추천하는 수와 그 이유"], ["hint", "the best move, and why"])
            }
            Self::Undo => {
                (["무르기, undo", "방금 둔 수 무르기"], ["undo", "take your last move back"])
            }
            Self::Review => (
                ["복기, review", "이번 판에서 실수한 곳"],
                ["review", "what this round's mistakes cost"],
            ),
            Self::Rules => (["규칙, rules", "게임 규칙"], ["rules", "how the game is played"]),
            Self::Help => (["도움말, ?", "이 목록"], ["help, ?", "this list"]),
            Self::Quit => (["종료, q", "끝내기"], ["quit, q", "leave"]),
        };
        style.pick(korean, english).map(String::from)
    }
}

impl Answer {
    /// Reads `line`.
    pub fn new(line: &str) -> Self {
        let cased = tidy(line);
        let text = cased.to_lowercase();
        Self { latin: keystrokes(&text), text, cased }
    }

    /// What was typed, with its capitals, as for a name.
    pub fn cased(&self) -> &str {
        &self.cased
    }

    /// The term that `? TERM` asks about.
    pub(crate) fn topic(&self) -> Option<&str> {
        let term = ["?", "help ", "도움말 "].iter().find_map(|start| self.text.strip_prefix(start));
        term.map(str::trim).filter(|term| !term.is_empty())
    }

    /// What was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the same keys give with the Korean keyboard off: `c` for `ㅊ`.
    pub fn latin(&self) -> &str {
        &self.latin
    }

    /// Whether the line is blank.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether it is one of `words`, on either keyboard.
    pub fn is(&self, words: &[&str]) -> bool {
        words.iter().any(|&word| word == self.text || word == self.latin)
    }

    /// The answer as a `T`, on either keyboard.
    pub fn parse<T: FromStr>(&self) -> Option<T> {
        self.text.parse().or_else(|_| self.latin.parse()).ok()
    }

    /// A whole number, with thousands separators or without.
    pub fn number(&self) -> Option<u64> {
        let mut groups = self.text.split(',');
        let first = groups.next()?;
        let separated = first.len() < self.text.len();
        let digits = self.text.replace(',', "");
        let well_formed = digits.bytes().all(|byte| byte.is_ascii_digit())
            && (!separated || (1..=3).contains(&first.len()))
            && groups.all(|group| group.len() == 3);
        digits.parse().ok().filter(|_| well_formed)
    }

    /// Yes or no.
    pub fn yes_or_no(&self) -> Option<bool> {
        if self.is(&["y", "yes", "예", "네", "응", "ㅇ", "ㅇㅇ", "\u{110b}"]) {
            return Some(true);
        }
        self.is(&["n", "no", "아니오", "아니요", "아니", "ㄴ", "ㄴㄴ", "\u{1102}"]).then_some(false)
    }

    /// Which of the words that work at any prompt it is, such as `quit`.
    pub fn word(&self) -> Option<Word> {
        let words: [(Word, &[&str]); 6] = [
            (Word::Help, &["?", "help", "도움말", "도움"]),
            (Word::Rules, &["rules", "규칙"]),
            (Word::Hint, &["hint", "힌트"]),
            (Word::Undo, &["undo", "무르기", "되돌리기"]),
            (Word::Review, &["review", "복기"]),
            (Word::Quit, &["q", "quit", "종료"]),
        ];
        words.into_iter().find(|(_, spellings)| self.is(spellings)).map(|(word, _)| word)
    }
}

/// `text` composed, without full-width forms or a byte-order mark, and with single spaces.
pub(crate) fn tidy(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from_u32(letter as u32 - FULL_WIDTH_OFFSET),
        '\u{feff}' | '\u{200b}' => None,
        _ => Some(letter),
    };
    let text: String = text.chars().filter_map(narrow).nfc().collect();
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn answers_are_read_as_people_type_them() {
        assert_eq!(Answer::new("\u{feff}  Play\u{3000} Ｂ２\r").text(), "play b2");
        assert_eq!(Answer::new(&String::from_iter("힌트".nfd())).word(), Some(Word::Hint));
        for quit in ["q", "Q", "ㅂ", "ㅃ", "QUIT", "종료", "벼ㅑㅅ"] {
            assert_eq!(Answer::new(quit).word(), Some(Word::Quit), "{quit}");
        }
    }

    #[test]
    fn no_word_is_guessed_from_its_first_letters() {
        for text in ["h", "r", "qu", "u", "hin", "규"] {
            assert_eq!(Answer::new(text).word(), None, "{text}");
        }
    }

    #[test]
    fn yes_and_no_come_in_both_languages_and_on_both_keyboards() {
        let read = |text| Answer::new(text).yes_or_no();
        assert_eq!(["Y", "ㅛ", "예", "네", "ㅇ"].map(read), [Some(true); 5]);
        assert_eq!(["no", "ㅜ", "아니오", "아니요", "ㄴ"].map(read), [Some(false); 5]);
        assert_eq!(["d", "s", "", "yeah"].map(read), [None; 4]);
    }

    #[test]
    fn separators_must_separate_thousands() {
        let read = |text| Answer::new(text).number();
        assert_eq!(["1,000", "１０００", " 1000 "].map(read), [Some(1_000); 3]);
        let refused = ["1,0", "4,5,6", ",100", "-1", "+1", "", "1.5", "99999999999999999999"];
        assert_eq!(refused.map(read), [None; 8]);
    }

    proptest! {
        #[test]
        fn any_number_reads_back(number: u64) {
            prop_assert_eq!(Answer::new(&crate::text::grouped(number)).number(), Some(number));
        }
    }
}
