//! A counting system: what each card adds to the count.

use std::{fmt, str::FromStr};

use parlor::{Answer, Problem, usage};
use serde::{Serialize, Serializer};

use super::{DECK_SIZE, Pool, Value};

/// A system's name as a flag, as it is printed, its other spellings, and its tags in halves.
type Named = (&'static str, &'static str, &'static [&'static str], [i16; 10]);

const NAMED: [Named; 7] = [
    ("hi-lo", "Hi-Lo", &["highlow", "하이로", "하이로우"], [-2, 2, 2, 2, 2, 2, 0, 0, 0, -2]),
    ("ko", "KO", &["knockout", "케이오"], [-2, 2, 2, 2, 2, 2, 2, 0, 0, -2]),
    ("hi-opt-1", "Hi-Opt I", &["하이옵트1"], [0, 0, 2, 2, 2, 2, 0, 0, 0, -2]),
    ("hi-opt-2", "Hi-Opt II", &["하이옵트2"], [0, 2, 2, 4, 4, 2, 2, 0, 0, -4]),
    ("omega-2", "Omega II", &["오메가2"], [0, 2, 2, 4, 4, 4, 2, 0, -2, -4]),
    ("zen", "Zen", &["젠"], [-2, 2, 2, 4, 4, 4, 2, 0, 0, -4]),
    ("halves", "Halves", &["wonghalves", "하브스"], [-2, 1, 2, 2, 3, 2, 1, 0, -1, -2]),
];
const MAX_TAG: Count = Count(2000);

/// A tag or a running count, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub i32);

impl Count {
    pub const ONE: Self = Self(100);

    pub fn whole(number: i32) -> Self {
        Self(number * Self::ONE.0)
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % Self::ONE.0 {
            0 => serializer.serialize_i32(self.0 / Self::ONE.0),
            _ => serializer.serialize_f64(self.as_f64()),
        }
    }
}

/// As `3`, `+3`, `−1.5`, `1½` or `1/2`.
impl FromStr for Count {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.replace(['−', '–'], "-").replace("1/2", "½").replace(' ', "");
        let hundredths = 100.0 * text.replace('½', ".5").parse::<f64>().map_err(drop)?;
        let is_exact = (hundredths - hundredths.round()).abs() < 1e-6 && hundredths.abs() < 1e7;
        is_exact.then_some(Self(hundredths.round() as i32)).ok_or(())
    }
}

/// The tags, in the order of [`Value::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct System([i16; 10]);

impl System {
    pub const HI_LO: Self = Self::of_halves(NAMED[0].3);

    const fn of_halves(mut tags: [i16; 10]) -> Self {
        let mut card = 0;
        while card < tags.len() {
            (tags[card], card) = (tags[card] * (Count::ONE.0 / 2) as i16, card + 1);
        }
        Self(tags)
    }

    pub fn all_named() -> [Self; NAMED.len()] {
        NAMED.map(|(.., tags)| Self::of_halves(tags))
    }

    fn names(&self) -> Option<Named> {
        NAMED.into_iter().find(|&(.., tags)| Self::of_halves(tags) == *self)
    }

    /// Its name in print, unless it is a player's own.
    pub fn title(&self) -> Option<&'static str> {
        self.names().map(|(_, title, ..)| title)
    }

    /// What a card adds to the running count.
    pub fn tag(&self, card: Value) -> Count {
        Count(self.0[card.index()].into())
    }

    fn sum(&self, cards: &Pool) -> i32 {
        cards.values().map(|card| self.tag(card).0 * i32::from(cards.count(card))).sum()
    }

    /// The sum over one deck, which is also the running count once every card is seen.
    pub fn pivot(&self) -> Count {
        Count(self.sum(&Pool::of_decks(1)))
    }

    /// If it is not, its running count stands in for the true count.
    pub fn is_balanced(&self) -> bool {
        self.pivot() == Count(0)
    }

    /// The running count of a player who has seen all but `unseen`.
    pub fn running_count(&self, unseen: &Pool) -> Count {
        Count(self.pivot().0 - self.sum(unseen))
    }

    /// The running count for each deck that is `unseen`, before it is rounded.
    pub fn exact_true_count(&self, unseen: &Pool) -> f64 {
        // With one division of whole numbers, a whole quotient is not rounded to just below itself.
        let cards = if self.is_balanced() { unseen.size().max(1) } else { DECK_SIZE };
        f64::from(self.running_count(unseen).0) * f64::from(DECK_SIZE)
            / (f64::from(cards) * f64::from(Count::ONE.0))
    }

    pub fn true_count(&self, unseen: &Pool) -> i32 {
        self.exact_true_count(unseen).floor() as i32
    }

    /// How large its counts are beside those of Hi-Lo.
    pub fn scale(&self) -> f64 {
        let squares = |system: &Self| {
            Pool::of_decks(1).cards().map(|card| system.tag(card).as_f64().powi(2)).sum::<f64>()
        };
        (squares(self) / squares(&Self::HI_LO)).sqrt()
    }
}

/// As `--count` takes it.
impl fmt::Display for System {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tags = || Value::ALL.map(|card| self.tag(card).to_string()).join(",");
        f.pad(&self.names().map_or_else(tags, |(name, ..)| name.to_owned()))
    }
}

impl FromStr for System {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let answer = Answer::new(text);
        if !answer.text().starts_with(char::is_alphabetic) {
            return own(answer.text());
        }
        let bare = |name: &str| {
            let name = name.to_lowercase().replace(['-', '_', ' ', '.'], "");
            name.replace("count", "").replace('ⅰ', "i").replace('ⅱ', "ii")
        };
        let is_named = |&(name, title, others, _): &Named| {
            [name, title].iter().chain(others).any(|name| bare(name) == bare(answer.text()))
        };
        NAMED.into_iter().find(is_named).map(|(.., tags)| Self::of_halves(tags)).ok_or_else(|| {
            let names = NAMED.map(|(name, ..)| name).join(", ");
            usage!(
                "그런 카운팅 방식은 없습니다. {names} 중에서 고르거나, A부터 10까지의 값 열 개를 적으세요",
                "there is no such system: it must be one of {names}, or ten tags from the ace to the ten"
            )
        })
    }
}

parlor::serde_as_text!(System);

/// A player's own tags.
fn own(text: &str) -> Result<System, Problem> {
    let words = text.trim_matches(['[', ']']).split([',', ' ']).filter(|word| !word.is_empty());
    let tag = |word: &str| {
        let tag = word.parse::<Count>().ok().filter(|tag| tag.0.abs() <= MAX_TAG.0);
        tag.map(|tag| tag.0 as i16).ok_or_else(|| {
            usage!(
                "'{word}': 카드의 값은 -{MAX_TAG}~{MAX_TAG} 사이의 수이고, 소수는 둘째 자리까지입니다",
                "'{word}' is no tag: a tag is a number from -{MAX_TAG} to {MAX_TAG}, with at most two decimals"
            )
        })
    };
    let tags = words.map(tag).collect::<Result<Vec<_>, _>>()?;
    let given = tags.len();
    let system = System(tags.try_into().map_err(|_| {
        usage!(
            "값은 A, 2~9, 10의 순서로 열 개여야 합니다 (지금 {given}개)",
            "it takes ten tags, for A, 2 to 9 and T in that order, not {given}"
        )
    })?);
    match system.pivot() {
        _ if system.0 == [0; 10] => {
            Err(usage!("값이 모두 0이면 셀 것이 없습니다", "tags that are all 0 count nothing"))
        }
        Count(0) => Ok(system),
        sum => Err(usage!(
            "한 덱의 합이 0이어야 하는데 {sum}입니다 (10점 카드는 열여섯 장입니다)",
            "the tags must balance, but a deck, with its sixteen tens, adds up to {sum}"
        )),
    }
}

/// So many cards, in decks.
pub fn decks(cards: u16) -> f64 {
    f64::from(cards) / f64::from(DECK_SIZE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn system(text: &str) -> System {
        text.parse().unwrap()
    }

    #[test]
    fn the_true_count_is_rounded_down() {
        let count = |seen| System::HI_LO.true_count(&Pool::of_decks(2).without(seen));
        assert_eq!([count(Value::Five), count(Value::Ten)], [0, -1]);
        assert_eq!(System::HI_LO.true_count(&Pool::default()), 0);
        let less_a_five = Pool::of_decks(2).without(Value::Five);
        assert_eq!(System::HI_LO.running_count(&less_a_five), Count::ONE);
    }

    #[test]
    fn ko_starts_below_zero_and_is_not_divided() {
        let shoes = [Pool::of_decks(6), Pool::of_decks(6).without(Value::Seven)];
        assert_eq!(shoes.map(|shoe| system("ko").true_count(&shoe)), [-20, -19]);
    }

    #[test]
    fn systems_are_read_as_people_write_them() {
        let cases = [
            ("hi-opt-2", &["Hi-Opt II", "hiopt2", "HI_OPT_2", "Hi-Opt Ⅱ"][..]),
            ("hi-opt-1", &["Hi-Opt I", "hi opt 1"]),
            ("hi-lo", &["hilo", "High-Low", "하이로", "-1, +1, 1, 1, 1, 1, 0, 0, 0, −1"]),
            ("ko", &["K-O", "Knock-Out"]),
            ("zen", &["Zen Count"]),
            (
                "halves",
                &["Wong Halves", "-1,.5,1,1,1.5,1,0.5,0,-0.5,-1", "-1 ½ 1 1 1½ 1 1/2 0 -½ -1"],
            ),
            ("-1,0,0,0,1,0,0,0,0,0", &["-1,0,0,0,1,0,0,0,0,0"]),
        ];
        for (name, spellings) in cases {
            spellings.iter().for_each(|text| assert_eq!(system(text).to_string(), name, "{text}"));
        }
    }
}
