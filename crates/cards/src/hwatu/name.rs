//! Reading what people call cards: whole names, parts of names, and counts.

use std::str::FromStr;

use super::{
    Card, CardSet, Combo, Kind, Month, numerals,
    words::{self, Word},
};
use crate::{CardError, notation::is_separator};

/// One thing that a person named, in Korean or English.
///
/// ```
/// use cards::hwatu::{Card, Combo, Kind, Name};
///
/// assert_eq!(
///     Name::list("비광, 홍단 피 12장")?,
///     [Name::Card(Card::RAIN), Name::Combo(Combo::Hongdan), Name::Count(Kind::Junk, 12)]
/// );
/// # Ok::<(), cards::CardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// `3광`, `3b`, `삼광`, `6청단`, `똥피`, `oct junk`
    Card(Card),
    /// `3월`, `벚꽃`, `March`
    Month(Month),
    /// A number alone, which may be meant as a month.
    Number(u32),
    /// `광`, `ribbon`
    Kind(Kind),
    /// `고도리`, `blue ribbons`
    Combo(Combo),
    /// `피 12장`, `띠 5`, `3장 광`, `광 세 장`, `광 없음`, `junk 12`, `5 ribbons`
    Count(Kind, u32),
}

/// A name, or words that only a list of captures can have.
///
/// ```
/// use cards::hwatu::{Kind, Name, Phrase};
///
/// assert_eq!(
///     Phrase::list("삼광, 피 9")?,
///     [Phrase::NumberFirst(3, Kind::Bright), Phrase::Name(Name::Count(Kind::Junk, 9))]
/// );
/// # Ok::<(), cards::CardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// Words with one meaning.
    Name(Name),
    /// `3광`, `삼광`, `16피`, `9 junk`: the number may be a month or a count.
    NumberFirst(u32, Kind),
    /// `비삼광`: three brights, of which one is 비광.
    ThreeBrightsWithRain,
}

impl Phrase {
    /// Reads a list as [`Name::list`] does.
    pub fn list(text: &str) -> Result<Vec<Self>, CardError> {
        list(text, Some)
    }

    /// The phrase that `text` starts with, and the text after it.
    pub fn first(text: &str) -> Option<(Self, &str)> {
        let mut reader = Reader(text);
        reader.phrase().map(|phrase| (phrase, reader.0))
    }

    /// What it means where a number before a kind is a month.
    pub fn name(self) -> Option<Name> {
        match self {
            Self::Name(name) => Some(name),
            Self::NumberFirst(number, kind) => {
                Card::new(Name::Number(number).month()?, kind).map(Name::Card)
            }
            Self::ThreeBrightsWithRain => None,
        }
    }
}

fn list<T>(text: &str, meaning: fn(Phrase) -> Option<T>) -> Result<Vec<T>, CardError> {
    let mut reader = Reader(text);
    let mut items = Vec::new();
    loop {
        let start = reader.0.trim_start_matches(is_gap);
        if start.is_empty() {
            return Ok(items);
        }
        reader.0 = start;
        let Some(item) = reader.phrase().and_then(meaning) else {
            // The refusal names whole words: `marble`, and not its `le`.
            let in_word = |letter| !is_separator(letter);
            let from = text[..text.len() - start.len()].trim_end_matches(in_word).len();
            let to = text.len() - reader.0.trim_start_matches(in_word).len();
            return Err(CardError::NotHwatu(text[from..to].into()));
        };
        items.push(item);
    }
}

impl Name {
    /// Reads names with spaces, commas, `/`, `;`, `+` or nothing between them.
    pub fn list(text: &str) -> Result<Vec<Self>, CardError> {
        list(text, Phrase::name)
    }

    /// The month that is meant, by a month's name or by a number alone.
    pub fn month(self) -> Option<Month> {
        match self {
            Self::Month(month) => Some(month),
            Self::Number(number) => Month::new(number.try_into().ok()?),
            _ => None,
        }
    }

    /// The cards of `held` that the name fits. 피 fits a 쌍피 where there is no plain one.
    ///
    /// ```
    /// use cards::hwatu::{Card, CardSet, Kind, Name};
    ///
    /// let hand = CardSet::of(&[Card::of(3, Kind::Ribbon), Card::RAIN]);
    /// assert_eq!("광".parse::<Name>()?.among(hand), Card::RAIN.into());
    /// # Ok::<(), cards::CardError>(())
    /// ```
    pub fn among(self, held: CardSet) -> CardSet {
        held & match self {
            Self::Card(card) => CardSet::from(card) | card.twin().unwrap_or(card),
            Self::Month(_) | Self::Number(_) => self.month().map_or(CardSet::EMPTY, CardSet::month),
            Self::Kind(Kind::Junk) if (held & CardSet::kind(Kind::Junk)).is_empty() => {
                CardSet::kind(Kind::Double)
            }
            Self::Kind(kind) => CardSet::kind(kind),
            Self::Combo(combo) => combo.cards(),
            Self::Count(..) => CardSet::EMPTY,
        }
    }
}

impl FromStr for Name {
    type Err = CardError;

    /// Reads exactly one name.
    fn from_str(text: &str) -> Result<Self, CardError> {
        let mut reader = Reader(text.trim());
        let name = reader.phrase().and_then(Phrase::name).filter(|_| reader.0.is_empty());
        name.ok_or_else(|| CardError::NotHwatu(text.into()))
    }
}

/// What may stand between the words of one name, as in `피: 12` or `oct-junk`.
fn is_inner_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ':' | '=' | '-' | '_')
}

fn is_gap(letter: char) -> bool {
    is_separator(letter) || letter == ':'
}

/// The text that is still to be read. Each method takes what it recognises off the front.
struct Reader<'a>(&'a str);

impl Reader<'_> {
    fn phrase(&mut self) -> Option<Phrase> {
        if let Some(count) = self.spelled_count() {
            return Some(Phrase::Name(count));
        } else if let Some(number) = self.number().or_else(|| self.numeral()) {
            let kind = self.word(|word| match word {
                Word::Kind(kind) if kind != Kind::Bonus => Some(kind),
                _ => None,
            });
            let number_first = kind.map(|kind| Phrase::NumberFirst(number, kind));
            return number_first.or_else(|| self.after_number(number).map(Phrase::Name));
        }
        let (word, rest) = words::first(self.0, |word| !matches!(word, Word::Letter(_)))?;
        self.0 = rest;
        Some(Phrase::Name(match word {
            Word::Month(month) => self.after_month(Name::Month(month))?,
            Word::Kind(kind) | Word::Plural(kind) => self.after_kind(kind),
            Word::Combo(combo) => Name::Combo(combo),
            Word::Card(card) => Name::Card(card),
            Word::ThreeBrightsWithRain => return Some(Phrase::ThreeBrightsWithRain),
            Word::No => Name::Count(self.counted_kind()?, 0),
            Word::Letter(_) | Word::MonthSuffix | Word::CountSuffix | Word::NoneOfIt => {
                return None;
            }
        }))
    }

    fn after_number(&mut self, number: u32) -> Option<Name> {
        let is_count = self.take(Word::CountSuffix);
        let counted = self.word(|word| match word {
            Word::Plural(kind) => Some(kind),
            Word::Kind(kind) if is_count => Some(kind),
            _ => None,
        });
        if is_count || counted.is_some() {
            return Some(Name::Count(counted?, number));
        }
        let mut name = Name::Number(number);
        if self.take(Word::MonthSuffix) {
            name = Name::Month(name.month()?);
        }
        // A label may give the month twice, as in `12 비광` or `10 Oct ribbon`.
        if let Some(month) = name.month().filter(|&month| self.take(Word::Month(month))) {
            name = Name::Month(month);
        }
        self.after_month(name)
    }

    /// The card that the next word makes of a month, or else the month `alone`.
    fn after_month(&mut self, alone: Name) -> Option<Name> {
        let month = alone.month();
        let card = self.word(|word| match word {
            Word::Kind(Kind::Bonus) => None,
            Word::Kind(kind) | Word::Letter(kind) => Some(month.and_then(|m| Card::new(m, kind))),
            Word::Combo(combo) => Some(alone.among(combo.cards()).first()),
            Word::Card(card) if card.month() == month => Some(Some(card)),
            _ => None,
        });
        card.map_or(Some(alone), |card| card.map(Name::Card))
    }

    fn after_kind(&mut self, kind: Kind) -> Name {
        let mut ahead = Reader(self.0.trim_start_matches(|c| is_inner_gap(c) && c != '-'));
        ahead.0 = ahead.0.trim_start_matches(['x', '×']);
        let none = |ahead: &mut Reader| ahead.take(Word::NoneOfIt).then_some(0);
        let count = ahead.number().or_else(|| none(&mut ahead)).or_else(|| ahead.count_in_words());
        let Some(count) = count else { return Name::Kind(kind) };
        ahead.take(Word::CountSuffix);
        *self = ahead;
        Name::Count(kind, count)
    }

    /// `three brights`, or `세 장 광`. But `열 다섯 장` starts with a kind.
    fn spelled_count(&mut self) -> Option<Name> {
        let mut ahead = Reader(self.0);
        let count = ahead.count_in_words().filter(|_| !self.0.starts_with('열'))?;
        ahead.take(Word::CountSuffix);
        let kind = ahead.counted_kind()?;
        *self = ahead;
        Some(Name::Count(kind, count))
    }

    /// A count in words. 열 alone is a kind, so as ten it needs its 장.
    fn count_in_words(&mut self) -> Option<u32> {
        let spelled = numerals::native(self.0).or_else(|| numerals::english(self.0));
        let is_counted = |&(_, rest): &(u32, &str)| Reader(rest).take(Word::CountSuffix);
        let spelled = spelled
            .filter(|spelled| spelled.0 != 10 || !self.0.starts_with('열') || is_counted(spelled));
        let (count, rest) = spelled.or(numerals::sino(self.0).filter(is_counted))?;
        self.0 = rest;
        Some(count)
    }

    fn counted_kind(&mut self) -> Option<Kind> {
        self.word(|word| match word {
            Word::Kind(kind) | Word::Plural(kind) => Some(kind),
            _ => None,
        })
    }

    fn number(&mut self) -> Option<u32> {
        let rest = self.0.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number = self.0[..self.0.len() - rest.len()].parse().ok()?;
        self.0 = rest;
        Some(number)
    }

    /// A Korean numeral, if a kind or a set follows it: the 오 of 오광, but not that of 오동.
    fn numeral(&mut self) -> Option<u32> {
        let (number, rest) = numerals::sino(self.0)?;
        let mut ahead = Reader(rest);
        ahead.word(|word| matches!(word, Word::Kind(_) | Word::Combo(_)).then_some(()))?;
        self.0 = rest;
        Some(number)
    }

    fn take(&mut self, wanted: Word) -> bool {
        self.word(|word| (word == wanted).then_some(())).is_some()
    }

    /// Takes the next word of the same name, if `meaning` makes something of it.
    fn word<T>(&mut self, meaning: impl Fn(Word) -> Option<T>) -> Option<T> {
        // The `b3` in `1b3b` is no bonus card.
        let is_bonus = |word| matches!(word, Word::Card(card) if card.kind() == Kind::Bonus);
        let (word, rest) = words::first(self.0.trim_start_matches(is_inner_gap), |w| !is_bonus(w))?;
        meaning(word).inspect(|_| self.0 = rest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Deck, parse_list};

    fn read(text: &str) -> String {
        Name::list(text).map_or_else(|error| format!("{error:?}"), |names| format!("{names:?}"))
    }

    #[test]
    fn every_name_that_is_printed_reads_back() {
        for card in Card::all() {
            let mut names = vec![card.korean(), card.english(), card.ascii(), card.to_string()];
            if let Some(month) = card.month() {
                let months = [month.korean(), month.english(), month.abbreviation()];
                let kinds = [card.korean_kind(), card.english_kind(), card.kind().english()];
                for (name, kind) in months.iter().flat_map(|name| kinds.map(|kind| (name, kind))) {
                    names.extend([format!("{name}{kind}"), format!("{month} {name} {kind}")]);
                }
            }
            for name in names {
                assert_eq!(name.parse(), Ok(card.face()), "{name}");
            }
        }
        for combo in Combo::ALL {
            for name in [combo.korean(), combo.romanized(), combo.english()] {
                assert_eq!(name.parse(), Ok(Name::Combo(combo)));
            }
        }
    }

    #[test]
    fn the_whole_deck_reads_back_with_any_separator_or_none() {
        let faces = Vec::from_iter(Card::all().map(Card::face));
        for name in [Card::korean, Card::english, Card::ascii] {
            for separator in ["", " ", ",", ", ", "/", "; ", " + ", "\n"] {
                let text = Vec::from_iter(Card::all().map(name)).join(separator);
                assert_eq!(parse_list(&text).as_ref(), Ok(&faces), "{text}");
            }
        }
    }

    #[test]
    fn cards_are_read_as_people_write_them() {
        for (typed, meant) in [
            ("똥광 팔광 일광 국진 솔광 삼광", "11광 8광 1광 9열 1광 3광"),
            ("6청단띠 9청단 10 청단 2고도리 풍피 똥피", "6띠 9띠 10띠 2열 10피 11피"),
            ("육청단 십이열 구피 오동피 사슴", "6띠 12열 9피 11피 10열"),
            ("비광비쌍피똥쌍피멧돼지사슴", "12광 12쌍 11쌍 7열 10열"),
            ("1 광 3월 광 사쿠라 피 10단풍피", "1광 3광 3피 10피"),
            ("Jan bright OCT JUNK nov double junk June blue ribbon", "1광 10피 11쌍 6띠"),
            ("crane curtain moon boar cup deer rain man", "1광 3광 8광 7열 9열 10열 12광"),
            ("1b3b8b b2 B3 1b2a", "1광 3광 8광 B2 B3 1광 2열"),
            ("2피 3피 보너스2 보너스 3 쓰리피", "2피 3피 B2 B3 B3"),
            (" 3월 광,7열끗 , 11월 쌍피\t1j b2", "3광 7열 11쌍 1피 B2"),
        ] {
            assert_eq!(typed.parse::<Deck<Card>>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn counts_sets_and_parts_of_names_are_told_apart() {
        assert_eq!(
            read("피 12장, 홍단 띠 5 광3장 3광 junk 12"),
            "[Count(Junk, 12), Combo(Hongdan), Count(Ribbon, 5), Count(Bright, 3), Card(3광), Count(Junk, 12)]"
        );
        assert_eq!(
            read("5 ribbons 12장 피 열끗: 5"),
            "[Count(Ribbon, 5), Count(Junk, 12), Count(Animal, 5)]"
        );
        for (spelled, plain) in [
            ("광 세 장, 띠 다섯, 피 열두 장", "광 3, 띠 5, 피 12"),
            ("광석장 피 열 장 열 다섯 장", "광 3, 피 10, 열 5"),
            ("십끗 일곱 장, 피 십이 장, 6십끗", "열 7, 피 12, 6열"),
            ("광 없음, no junk, three brights, junk ten", "광 0, 피 0, 광 3, 피 10"),
        ] {
            assert_eq!(Name::list(spelled), Ok(Name::list(plain).unwrap()), "{spelled}");
        }
        assert_eq!(read("11쌍 피 10"), "[Card(11쌍), Count(Junk, 10)]");
        assert_eq!(
            read("1월 매조 5 5"),
            "[Month(Month(1)), Month(Month(2)), Number(5), Number(5)]"
        );
        assert_eq!(read("3, 광"), "[Number(3), Kind(Bright)]");
    }

    #[test]
    fn a_number_before_a_kind_is_left_open() {
        let open = |text| Phrase::list(text).unwrap();
        assert_eq!(open("오광 십육피 이십피 0광"), open("5광 16피 20 junk 0 광"));
        assert_eq!(open("16피"), [Phrase::NumberFirst(16, Kind::Junk)]);
        assert_eq!(open("비삼광 비3광"), [Phrase::ThreeBrightsWithRain; 2]);
        let cards = open("3월 광, 3b, 삼월광, 벚꽃 광, curtain, 3 Mar bright");
        assert_eq!(cards, [Phrase::Name(Name::Card(Card::of(3, Kind::Bright))); 6]);
    }

    #[test]
    fn what_is_no_card_is_named() {
        for wrong in
            ["2광", "2월 광", "13피", "1청단", "Feb bright", "13월", "12장", "marble", "호랑이"]
        {
            assert_eq!(Name::list(&format!("1광 {wrong}")), Err(CardError::NotHwatu(wrong.into())));
        }
    }
}
