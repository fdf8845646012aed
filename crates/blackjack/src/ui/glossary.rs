//! The terms that `? TERM` explains.

use parlor::{Style, Term};

/// Each term's Korean and English names, and then its meaning in each.
const TERMS: [[&str; 4]; 11] = [
    [
        "소프트",
        "soft",
        "A를 11로 센 합입니다. 한 장 더 받아도 버스트하지 않습니다.",
        "a total in which an ace counts 11, so one more card cannot bust it",
    ],
    ["하드", "hard", "A가 없거나, A를 1로만 센 합입니다.", "a total in which no ace counts 11"],
    [
        "버스트",
        "bust",
        "합이 21을 넘는 것입니다. 그 자리에서 집니다.",
        "a total over 21, which loses at once",
    ],
    [
        "무승부",
        "push",
        "딜러와 합이 같아 베팅을 그대로 돌려받는 것입니다.",
        "a tie with the dealer: the bet comes back",
    ],
    [
        "더블",
        "double",
        "처음 두 장에서 베팅을 두 배로 올리고 딱 한 장만 받습니다.",
        "twice the bet on your first two cards, for just one more card",
    ],
    [
        "스플릿",
        "split",
        "값이 같은 두 장을 두 핸드로 나누고 베팅을 하나 더 겁니다.",
        "two hands from two cards of equal value, with a bet on each",
    ],
    [
        "서렌더",
        "surrender",
        "첫 수로 베팅의 절반을 내고 포기합니다.",
        "giving up as your first move, for half the bet",
    ],
    [
        "인슈어런스",
        "insurance",
        "딜러가 블랙잭이라는 데 거는 별도의 베팅입니다. 베팅의 절반을 걸고, 배당은 2:1입니다.",
        "a side bet of half your bet that the dealer has blackjack; it pays 2:1",
    ],
    ["슈", "shoe", "아직 나오지 않은 카드 더미입니다.", "the cards that are still to be dealt"],
    [
        "러닝 카운트",
        "running count",
        "셔플 뒤에 나온 2~6의 장수에서 10점 카드와 A의 장수를 뺀 값입니다.",
        "the 2s to 6s seen since the shuffle, less the tens and aces",
    ],
    [
        "트루 카운트",
        "true count",
        "러닝 카운트를 남은 덱 수로 나누어 내림한 값입니다. 높을수록 유리합니다.",
        "the running count for each deck left, rounded down; the higher, the better for you",
    ],
];

pub fn terms(style: Style) -> Vec<Term> {
    let term = |[korean, english, in_korean, in_english]: [&'static str; 4]| Term {
        names: style.pick(vec![korean, english], vec![english, korean]),
        meaning: style.pick(in_korean, in_english).to_owned(),
    };
    TERMS.map(term).into()
}
