//! Every word that people use for Hwatu cards.

use std::sync::LazyLock;

use super::{Card, Combo, Kind, Month};

/// What one word stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Month(Month),
    Kind(Kind),
    /// A kind in ASCII notation, which means nothing without a month.
    Letter(Kind),
    /// A kind in the plural, which makes the number before it a count.
    Plural(Kind),
    Combo(Combo),
    /// A card's own name.
    Card(Card),
    /// 비삼광.
    ThreeBrightsWithRain,
    /// 월, which makes the number before it a month.
    MonthSuffix,
    /// 장, which makes the number before it a count.
    CountSuffix,
    /// 없음 after a kind.
    NoneOfIt,
    /// `no` before a kind.
    No,
}

// In these tables `|` parts the spellings. A space may also be typed as a hyphen, or left out.
const MONTHS: [&str; 12] = [
    "솔|송학|소나무|일월|정월|pine|jan|january",
    "매조|매화|이월|plum|plum blossom|feb|february",
    "벚꽃|벗꽃|사쿠라|사꾸라|삼월|cherry|cherry blossom|sakura|mar|march",
    "흑싸리|등나무|사월|wisteria|apr|april",
    "난초|난|창포|오월|iris|orchid|may",
    "모란|목단|유월|육월|peony|jun|june",
    "홍싸리|칠월|clover|bush clover|jul|july",
    "공산|공산명월|억새|팔월|pampas|pampas grass|aug|august",
    "국화|구월|chrysanthemum|mum|sep|sept|september",
    "단풍|풍|시월|십월|maple|oct|october",
    "똥|오동|십일월|paulownia|nov|november",
    "비|십이월|rain|willow|dec|december",
];

const KINDS: [(Kind, &str, &str); 6] = [
    (Kind::Bright, "광|bright|gwang|kwang", "brights"),
    (Kind::Animal, "열|열끗|열끝|십끗|십끝|멍|멍텅구리|animal|yeol|yeolkkeut", "animals"),
    (Kind::Ribbon, "띠|단|오끗|ribbon|tti|ddi", "ribbons"),
    (Kind::Double, "쌍|쌍피|double|double junk|ssang|ssangpi", "doubles"),
    (Kind::Junk, "피|껍데기|junk|pi", "junk cards"),
    (Kind::Bonus, "보너스|보너스패|조커|bonus|joker", "bonuses"),
];

const COMBOS: [&str; 4] = [
    "고도리|godori|bird|birds",
    "홍단|홍단띠|hongdan|red|red ribbon|red ribbons|poetry ribbon|poetry ribbons",
    "초단|초단띠|chodan|grass|grass ribbon|grass ribbons",
    "청단|청단띠|cheongdan|blue|blue ribbon|blue ribbons",
];

/// The names that are not just a month and a kind, as 똥광, 팔광 and 비쌍피 are.
const CARDS: [(Card, &str); 14] = [
    (Card::of(1, Kind::Bright), "삥광|crane"),
    (Card::of(3, Kind::Bright), "curtain"),
    (Card::of(5, Kind::Animal), "bridge"),
    (Card::of(6, Kind::Animal), "나비|butterfly|butterflies"),
    (Card::of(7, Kind::Animal), "멧돼지|boar"),
    (Card::of(8, Kind::Bright), "moon|full moon"),
    (Card::of(8, Kind::Animal), "기러기|geese"),
    (Card::GUKJIN, "국진|국준|cup|sake cup|gukjin"),
    (Card::of(10, Kind::Animal), "사슴|deer"),
    (Card::of(11, Kind::Bright), "봉황|phoenix"),
    (Card::RAIN, "비광|rain man"),
    (Card::of(12, Kind::Animal), "제비|swallow"),
    (Card::BONUS_2, "b2|보너스 2|투피|bonus 2"),
    (Card::BONUS_3, "b3|보너스 3|쓰리피|bonus 3"),
];

const OTHERS: [(Word, &str); 10] = [
    (Word::Letter(Kind::Bright), "b"),
    (Word::Letter(Kind::Animal), "a"),
    (Word::Letter(Kind::Ribbon), "r"),
    (Word::Letter(Kind::Double), "d"),
    (Word::Letter(Kind::Junk), "j"),
    (Word::ThreeBrightsWithRain, "비 삼광|비 3광"),
    (Word::MonthSuffix, "월"),
    (Word::CountSuffix, "장|개|card|cards"),
    (Word::NoneOfIt, "없음|없다|없어|없어요|없고|없이|none"),
    (Word::No, "no"),
];

/// In alphabetical order.
static SPELLINGS: LazyLock<Vec<(&str, Word)>> = LazyLock::new(|| {
    let mut rows = Vec::from(OTHERS);
    rows.extend(Month::all().map(Word::Month).zip(MONTHS));
    rows.extend(Combo::ALL.map(Word::Combo).into_iter().zip(COMBOS));
    rows.extend(CARDS.map(|(card, spellings)| (Word::Card(card), spellings)));
    for (kind, singular, plural) in KINDS {
        rows.extend([(Word::Kind(kind), singular), (Word::Plural(kind), plural)]);
    }
    let each = |(word, all): (Word, &'static str)| all.split('|').map(move |one| (one, word));
    let mut spellings = Vec::from_iter(rows.into_iter().flat_map(each));
    spellings.sort_by_key(|&(spelling, _)| spelling);
    spellings
});

/// The longest `wanted` word that `text` starts with, and the text after it.
pub(super) fn first(text: &str, wanted: impl Fn(Word) -> bool) -> Option<(Word, &str)> {
    let initial = text.chars().next()?.to_ascii_lowercase();
    let start = SPELLINGS.partition_point(|(spelling, _)| spelling.chars().next() < Some(initial));
    let alike = SPELLINGS[start..].iter().take_while(|(spelling, _)| spelling.starts_with(initial));
    let found = alike.filter_map(|&(spelling, word)| Some((word, after(spelling, text)?)));
    found.filter(|&(word, _)| wanted(word)).min_by_key(|(_, rest)| rest.len())
}

fn after<'a>(spelling: &str, mut text: &'a str) -> Option<&'a str> {
    for letter in spelling.chars() {
        text = match letter {
            ' ' => text.trim_start_matches([' ', '-']),
            _ => text.strip_prefix([letter, letter.to_ascii_uppercase()])?,
        };
    }
    Some(text)
}
