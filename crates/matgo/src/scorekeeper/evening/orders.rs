//! The words that work on the sheet itself.

use parlor::{Answer, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Show,
    /// The round's number if one is given, and what follows it.
    Edit(Option<usize>, String),
    Delete(Option<usize>),
    Undo,
    /// Drops the round in hand.
    Cancel,
    Add(String),
    Remove(String),
    End,
}

impl Order {
    pub fn read(answer: &Answer) -> Option<Self> {
        let text = answer.cased().trim_end_matches(['.', '!']);
        let whole = Answer::new(text);
        let verb_end = text.find(|it: char| it == ' ' || it.is_ascii_digit()).unwrap_or(text.len());
        let (verb, object) = text.split_at(verb_end);
        // In Korean the verb may come last, as in `3판 고치기`.
        let verb_last = || text.split_once(' ').and_then(|(object, verb)| Self::of(verb, object));
        match () {
            () if whole.word() == Some(Word::Undo) => Some(Self::Undo),
            () if whole.is(&["sheet", "장부", "점수판"]) => Some(Self::Show),
            () if whole.is(&["cancel", "취소"]) => Some(Self::Cancel),
            () if whole.is(&["end", "done", "끝", "그만", "정산"]) => Some(Self::End),
            () => {
                Self::of(verb, object.trim()).or_else(|| verb_last().filter(|_| !text.is_ascii()))
            }
        }
    }

    fn of(verb: &str, object: &str) -> Option<Self> {
        let (verb, (number, rest)) = (Answer::new(verb), numbered(object));
        Some(match () {
            () if verb.is(&["edit", "고치기", "수정"]) => Self::Edit(number, rest.into()),
            () if verb.is(&["delete", "지우기", "삭제"]) => {
                Self::Delete(number.filter(|_| rest.is_empty()))
            }
            () if verb.is(&["add", "추가"]) => Self::Add(object.into()),
            () if verb.is(&["remove", "빼기"]) => Self::Remove(object.into()),
            () => return None,
        })
    }
}

/// The number in `3`, `3판` or `round 3`, and the text after it.
fn numbered(text: &str) -> (Option<usize>, &str) {
    let text = ["round ", "#"].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok();
    let units = ["번째 판", "판째", "번째", "판", "번"];
    let rest = units.iter().find_map(|unit| rest.strip_prefix(unit)).unwrap_or(rest);
    (number, rest.trim_start_matches([' ', ':', ',']))
}
