//! What `? TERM` explains.

use parlor::{Style, Term};

/// Each term's Korean and English names, parted by `|`, and its meaning in both languages.
const TERMS: [[&str; 4]; 35] = [
    [
        "바닥",
        "floor",
        "가운데 펼쳐 놓은 카드. 같은 달 카드를 내면 함께 먹습니다.",
        "The open cards in the middle. A card of the same month takes one.",
    ],
    [
        "더미",
        "pile",
        "엎어 놓은 카드. 한 장 낼 때마다 맨 위 한 장을 뒤집습니다.",
        "The face-down cards. After each play, the top one is turned onto the floor.",
    ],
    [
        "선",
        "leader|first to play",
        "먼저 치는 사람. 앞 판을 이긴 사람이 합니다.",
        "The seat that plays first: the winner of the round before.",
    ],
    [
        "달|월",
        "month",
        "화투는 열두 달에 넉 장씩입니다. 같은 달끼리만 짝이 됩니다.",
        "Hwatu has twelve months of four cards. Only cards of one month match.",
    ],
    [
        "광|삼광|사광|오광",
        "bright|brights|gwang",
        "1, 3, 8, 11, 12월의 으뜸 카드. 3장 3점, 4장 4점, 5장 15점입니다.",
        "The best cards of months 1, 3, 8, 11 and 12. Three score 3, four 4, and five 15.",
    ],
    [
        "비광|비삼광",
        "rain",
        "12월 광. 이것이 낀 광 3장은 3점이 아니라 2점입니다.",
        "December's bright. Three brights that include it score 2, not 3.",
    ],
    [
        "열끗|열",
        "animal|animals",
        "주로 동물이 그려진 아홉 장. 5장이면 1점, 한 장 늘 때마다 1점입니다.",
        "Nine cards, most with a creature. Five score 1, and each one more adds 1.",
    ],
    [
        "띠",
        "ribbon|ribbons",
        "띠가 그려진 열 장. 5장이면 1점, 한 장 늘 때마다 1점입니다.",
        "Ten cards with a ribbon. Five score 1, and each one more adds 1.",
    ],
    [
        "피",
        "junk|pi",
        "풀이나 꽃만 그려진 카드. 10장이면 1점, 한 장 늘 때마다 1점입니다.",
        "The cards with only their plant. Ten score 1, and each one more adds 1.",
    ],
    [
        "쌍피|쌍",
        "double|doubles",
        "피 2장으로 세는 카드. 11월과 12월에 한 장씩 있습니다.",
        "A card that counts as 2 junk. November and December each have one.",
    ],
    [
        "보너스|보너스2|보너스3",
        "bonus|b2|b3",
        "달이 없는 피 2장짜리와 3장짜리. 내면 바로 먹고 한 장을 새로 받아 계속 칩니다.",
        "Two cards of no month, worth 2 and 3 junk. Play one to bank it, draw a card and play on.",
    ],
    [
        "국진",
        "gukjin|cup|sep cup",
        "9월 열끗. 열끗이나 쌍피 중 유리한 쪽으로 셉니다. --gukjin ask에서는 직접 고릅니다.",
        "September's cup. It counts as an animal or as 2 junk, whichever is better. Under --gukjin ask, you choose.",
    ],
    [
        "고도리",
        "godori|birds",
        "2, 4, 8월의 새 열끗 석 장. 5점입니다.",
        "The three birds, which are the animals of months 2, 4 and 8. They score 5.",
    ],
    [
        "홍단",
        "hongdan|red ribbons",
        "1, 2, 3월의 글씨 있는 붉은 띠 석 장. 3점입니다.",
        "The red ribbons with writing, of months 1, 2 and 3. They score 3.",
    ],
    [
        "초단",
        "chodan|grass ribbons",
        "4, 5, 7월의 글씨 없는 붉은 띠 석 장. 3점입니다.",
        "The plain red ribbons of months 4, 5 and 7. They score 3.",
    ],
    [
        "청단",
        "cheongdan|blue ribbons",
        "6, 9, 10월의 파란 띠 석 장. 3점입니다.",
        "The blue ribbons, of months 6, 9 and 10. They score 3.",
    ],
    [
        "뻑|뻑 먹기",
        "ppeok|stack",
        "짝을 맞췄는데 같은 달을 또 뒤집는 것. 석 장이 바닥에 남고, 남은 한 장으로 먹는 사람이 피 1장을 뺏습니다.",
        "You match a card and then turn the same month. All three stay on the floor, and whoever takes them with the fourth steals a junk.",
    ],
    [
        "첫뻑|연뻑|삼연뻑|첫따닥",
        "first-turn ppeok|side payment|side payments|on the side",
        "첫 차례의 뻑. 온라인 규칙에서는 7점(셋이면 3점씩)을 따로 받고, 이어지는 연뻑은 그 2배, 삼연뻑은 3배입니다. 첫따닥은 첫뻑과 같습니다.",
        "Under the online rules, a ppeok or ttadak on a first turn earns 7 (3 from each of two), whoever wins. Ppeoks on the next two turns running earn twice and three times that.",
    ],
    [
        "자뻑",
        "jappeok|own stack",
        "자기가 싼 뻑을 자기가 먹는 것. 피 2장을 뺏습니다.",
        "Taking a ppeok that you made yourself. It steals 2 junk.",
    ],
    [
        "삼뻑",
        "samppeok",
        "한 판에 세 번째 뻑. 바로 7점(셋이면 3점씩)으로 이깁니다.",
        "A third ppeok in one round. It wins 7 at once (3 from each of two).",
    ],
    [
        "쪽",
        "jjok|kiss",
        "짝 없이 낸 카드와 같은 달을 뒤집는 것. 두 장을 먹고 피 1장을 뺏습니다.",
        "Your card had no match, and you turn its month. You take both, and steal a junk.",
    ],
    [
        "따닥",
        "ttadak|two pairs",
        "바닥의 같은 달 두 장을 낸 카드와 뒤집은 카드로 모두 먹는 것. 피 1장을 뺏습니다.",
        "Your card and the turned one take two of their month from the floor. You steal a junk.",
    ],
    [
        "싹쓸이|쓸",
        "sseul|sweep",
        "바닥을 모두 비우는 것. 피 1장을 뺏습니다.",
        "Leaving the floor empty. You steal a junk.",
    ],
    [
        "피 뺏기|뺏기",
        "steal",
        "다른 사람마다 먹어 둔 피에서 가장 싼 것을 받습니다. 마지막 차례의 쪽, 따닥, 싹쓸이는 뺏지 못합니다.",
        "Each other seat hands over its cheapest junk. On a last turn, jjok, ttadak and sseul steal nothing.",
    ],
    [
        "흔들기",
        "shake|shakes|heundeulgi",
        "바닥에 없는 달 석 장을 보여 주고 그중 한 장을 내는 것. 이기면 2배입니다.",
        "Showing three of a month that is not on the floor, and playing one. A win pays double.",
    ],
    [
        "폭탄",
        "bomb|poktan",
        "같은 달 석 장으로 바닥의 한 장을 먹는 것. 피 1장을 뺏고, 뒤집기 두 번을 얻고, 이기면 2배입니다.",
        "Playing three of a month on the fourth. It steals a junk and earns two flips, and a win pays double.",
    ],
    [
        "뒤집기",
        "flip|flips",
        "카드를 내지 않고 더미만 뒤집는 차례. 폭탄을 하면 생기고, f로 씁니다.",
        "A turn in which you only turn the pile. A bomb earns them, and f uses one.",
    ],
    [
        "총통",
        "chongtong",
        "같은 달 넉 장을 받는 것. 바로 10점(셋이면 5점씩)으로 이깁니다.",
        "Four of a month in a dealt hand. It wins 10 at once (5 from each of two).",
    ],
    [
        "고",
        "go|goes",
        "났는데도 계속 치는 것. 한 번에 1점을 더하고 3고부터는 2배씩입니다. 다시 스톱하려면 점수가 더 올라야 합니다.",
        "Playing on when you could stop. Each go adds 1, and each after the second also doubles. You need a higher score to stop again.",
    ],
    [
        "스톱",
        "stop",
        "판을 끝내고 점수를 받는 것. 보통 7점(셋이면 3점)부터 할 수 있습니다.",
        "Ending the round to be paid. It usually takes 7 points (3 at a table of three).",
    ],
    [
        "피박",
        "pibak",
        "이긴 쪽이 피로 점수를 냈는데 내 피가 1~7장(셋이면 1~5장)이면 2배를 냅니다.",
        "The winner scored with junk, and yours is worth 1 to 7 (1 to 5 at a table of three). You pay double.",
    ],
    [
        "광박",
        "gwangbak",
        "이긴 쪽이 광으로 점수를 냈는데 내게 광이 없으면 2배를 냅니다.",
        "The winner scored with brights, and you have none. You pay double.",
    ],
    [
        "멍따",
        "meongtta",
        "이긴 쪽의 열끗이 7장 이상이면 2배입니다.",
        "The winner has seven animals or more, and is paid double.",
    ],
    [
        "고박|독박",
        "gobak",
        "고를 부르고 지면 2배를 냅니다. 셋이면 2배 대신 두 사람 몫을 혼자 냅니다.",
        "You called go and lost, and pay double. At a table of three you pay both bills instead.",
    ],
    [
        "나가리",
        "nagari|carry|draw",
        "아무도 이기지 못한 판. 다음 승리가 2배가 되고, 최대 8배까지 쌓입니다.",
        "A round that nobody wins. Each doubles the next win, up to 8 times: that is the carry.",
    ],
];

pub fn terms(style: Style) -> Vec<Term> {
    let term = |[korean, english, in_korean, in_english]: [&'static str; 4]| Term {
        names: style
            .pick([korean, english], [english, korean])
            .iter()
            .flat_map(|names| names.split('|'))
            .collect(),
        meaning: style.pick(in_korean, in_english).into(),
    };
    TERMS.map(term).into()
}
