//! What a player looks up: the rules, the ranking of hands, the terms, and the deck.

use std::sync::LazyLock;

use anyhow::Result;
use cards::hwatu::Card;
use parlor::{
    Console, Ink, Style, Term,
    hwatu::{Group, Wording, show_chart},
    text::grouped,
    tr,
};

use super::names;
use crate::rules::{Bet, Chips, Hand, Power, Rank, Strength, Tier, Variant};

/// The rules in one screen. They are lists and sentences, which a screen reader can say.
pub fn rules(ante: Chips, variant: Variant, style: Style) -> String {
    let (title, ante) = (style.paint(Ink::Bold, names::game(variant, style)), grouped(ante));
    let deal = match variant {
        Variant::TwoCards => style.pick(
            "한 장 받고 베팅, 또 한 장 받고 베팅합니다. (--cards 3은 3장 섯다)",
            "Take a card and bet; take another and bet. (--cards 3 deals three.)",
        ),
        Variant::ThreeCards => style.pick(
            "두 장 중 한 장을 공개하고 베팅, 셋째 장을 받고 베팅한 뒤 두 장을 고릅니다.",
            "Show one of two cards and bet; take a third and bet; then play any two.",
        ),
    };
    let ranking = ranking(style);
    tr!(
        style,
        "{title}: 1월~10월 화투 스무 장으로 합니다. 기본 판돈은 {ante}입니다.\n{deal}\n\
         족보가 높은 사람이 판돈을 가져가고 다음 판의 선이 됩니다. 비기면 재경기입니다.\n\
         {ranking}\n\
         베팅: 다이는 포기, 체크는 그냥 넘기기, 콜은 앞사람만큼 맞추기입니다. 올리려면\n\
         삥(기본 판돈), 따당(두 배), 쿼터(판돈의 1/4), 하프(판돈의 절반)가 있고, 남은\n\
         칩이 하프 이하면 올인도 됩니다. 한 바퀴에 세 번까지 올리고, 체크나 콜을 한\n\
         사람은 못 올립니다. 올인한 사람은 메인 팟만, 나머지는 사이드 팟도 겨룹니다.\n\
         힌트의 블러핑, 본전, 기대 칩, 균형 전략은 '? 블러핑'처럼 물어보세요.",
        "{title}: 20 cards, two of each month from 1 to 10. The ante is {ante}.\n{deal}\n\
         The best hand wins the pot and acts first next round. A tie is redealt.\n\
         {ranking}\n\
         Bets: die folds, check passes, and call matches. To raise: ping (one ante),\n\
         double (twice the bet), quarter or half (of the pot), or allin (if half\n\
         would take it all). A card allows three raises, and none after your own check\n\
         or call. Chips beyond an all-in seat's leave the main pot for a side pot.\n\
         For bluff, pot odds, expected chips or equilibrium, ask as in '? bluff'."
    )
}

/// The hands from the top, and the four powers.
pub fn ranking(style: Style) -> String {
    let bold = |korean, english| style.paint(Ink::Bold, style.pick(korean, english));
    let ranks = bold("족보 (높은 순)", "Hands, from the top");
    let powers = bold(
        "특수 패 (이 순서로 따지고, 통하지 않으면 끗으로 셉니다)",
        "Powers, tried in this order (otherwise the hand counts its points)",
    );
    let [great, gusa, inspector, catcher] =
        [Power::GreatGusa, Power::Gusa, Power::Inspector, Power::PairCatcher]
            .map(|power| names::power(power, style));
    tr!(
        style,
        "{ranks}\n  \
         광땡: 38광땡(3광 8광), 그다음 18광땡(1광 8광)과 13광땡(1광 3광)\n  \
         땡: 같은 달 두 장. 장땡(10월), 9땡부터 1땡까지\n  \
         중간 족보: 알리 1·2, 독사 1·4, 구삥 1·9, 장삥 1·10, 장사 4·10, 세륙 4·6\n  \
         끗: 두 달을 더한 끝자리. 갑오(9), 8끗부터 1끗까지, 망통(0)\n\
         {powers}\n  \
         멍구사(4열 9열): {great}\n  \
         구사(그 밖의 4월과 9월): {gusa}\n  \
         암행어사(4열 7열): {inspector}\n  \
         땡잡이(3광 7열): {catcher}",
        "{ranks}\n  \
         gwangttaeng: two brights. 3 and 8, then 1 and 8 or 1 and 3\n  \
         ttaeng: a pair, from 10s (jangttaeng) down to 1s\n  \
         specials: ali 1-2, doksa 1-4, gupping 1-9, jangpping 1-10, jangsa 4-10,\n    seryuk 4-6\n  \
         kkeut: points, the sum's last digit, from 9 (gabo) to 0 (mangtong)\n\
         {powers}\n  \
         meonggusa (4 and 9 animals) {great}\n  \
         gusa (any other 4 and 9) {gusa}\n  \
         amhaengeosa (4 and 7 animals) {inspector}\n  \
         ttaengjabi (3 bright, 7 animal) {catcher}"
    )
}

/// Terms other than the names of bets and hands: their spellings, and what they mean.
const TERMS: &[(&str, &str, &str)] = &[
    (
        "끗,kkeut,points,point",
        "두 장의 달을 더한 끝자리입니다. 9(갑오)가 가장 높고 0(망통)이 가장 낮습니다.",
        "The last digit of the two months' sum, from 9 (gabo) down to 0 (mangtong).",
    ),
    (
        "땡,ttaeng,pair,pairs",
        "같은 달 두 장입니다. 끗과 중간 족보를 모두 이기고, 땡끼리는 높은 달이 이깁니다.",
        "Both cards of one month. It beats all points and specials, and the higher month wins.",
    ),
    (
        "광땡,gwangttaeng,brights,two brights",
        "광 두 장입니다. 38광땡이 가장 높고, 18광땡과 13광땡이 그다음입니다.",
        "Two brights, the top of the ranking: 3 and 8, then 1 and 8 or 1 and 3.",
    ),
    (
        "중간 족보,specials,special",
        "끗보다 높고 땡보다 낮은 여섯 가지: 알리, 독사, 구삥, 장삥, 장사, 세륙.",
        "Six named hands between points and pairs: ali, doksa, gupping, jangpping, jangsa, seryuk.",
    ),
    (
        "특수 패,power,powers",
        "정해진 패를 만나면 재경기를 만들거나 이기는 네 가지: 멍구사, 구사, 암행어사, 땡잡이.",
        "Four hands that force a redeal or catch certain hands: meonggusa, gusa, amhaengeosa, ttaengjabi.",
    ),
    (
        "족보,rank,hand",
        "두 장이 이루는 패의 이름과 순위입니다. '족보'를 입력하면 모두 나옵니다.",
        "What two cards make, and how high it stands. Type ranks for the list.",
    ),
    (
        "광,bright",
        "1월, 3월, 8월에 한 장씩 있는 패입니다. 둘이 만나면 광땡입니다.",
        "The grand card of month 1, 3 or 8. Two of them make the best hands.",
    ),
    (
        "열,열끗,animal",
        "동물이나 물건이 그려진 패입니다. 멍구사, 암행어사, 땡잡이에만 영향을 줍니다.",
        "A card with an animal or an object. The kind matters only to the powers.",
    ),
    (
        "띠,ribbon",
        "띠가 그려진 패입니다. 섯다에서는 달만 셉니다.",
        "A card with a ribbon. Only its month counts.",
    ),
    (
        "판돈,팟,pot",
        "이번 판에 모두가 낸 칩입니다. 이긴 사람이 가져갑니다.",
        "All the chips put in this round. The winner takes them.",
    ),
    (
        "기본 판돈,학교,ante",
        "패를 받기 전에 모두가 내는 칩입니다.",
        "What every seat pays before the deal.",
    ),
    (
        "메인 팟,사이드 팟,main pot,side pot",
        "올인한 사람은 자기가 낸 만큼씩만 모인 메인 팟을 겨루고, 그보다 더 건 칩은 사이드 팟이 됩니다.",
        "An all-in seat plays for the main pot, up to what it paid. Chips beyond that make a side pot for the others.",
    ),
    (
        "선,leader,1st,first to act",
        "먼저 패를 받고 먼저 베팅하는 사람입니다. 앞 판을 이긴 사람이 맡습니다.",
        "The seat that is dealt to first and acts first: the last round's winner.",
    ),
    (
        "재경기,무승부,redeal,tie",
        "비기거나 구사가 나오면 판돈을 그대로 두고 두 장씩 새로 돌립니다.",
        "After a tie or a gusa, the pot stays and two new cards each are dealt.",
    ),
    (
        "쇼다운,패 까기,showdown",
        "베팅이 끝나고 남은 사람들이 패를 까서 겨루는 것입니다.",
        "After the betting, those still in turn their hands over.",
    ),
    (
        "쪼기,쪼는 중,squeeze,jjogi",
        "마지막 장을 조금씩 밀어서 보는 것입니다. 아무 키나 누르면 건너뜁니다.",
        "Sliding the last card open little by little. Any key skips it.",
    ),
    (
        "공개,show,face up",
        "3장 섯다에서 처음 두 장 중 한 장을 모두에게 보이는 것입니다. 그 패로 승부하지 않아도 됩니다.",
        "With three cards, one of the first two lies face up. You need not play it.",
    ),
    (
        "버림,keep,unused",
        "3장 섯다에서는 끝에 두 장을 골라 승부하고, 남는 한 장은 쓰지 않습니다.",
        "With three cards, you keep two for the showdown, and the third is unused.",
    ),
    (
        "베팅,레이즈,bet,raise",
        "칩을 더 거는 것입니다: 삥, 따당, 쿼터, 하프, 올인.",
        "To put in more than a call: ping, double, quarter, half or allin.",
    ),
    (
        "블러핑,뻥카,bluff",
        "약한 패로 걸어서 상대를 죽게 하는 것입니다.",
        "A bet with a weak hand, made so that better hands fold.",
    ),
    (
        "본전,몫,pot odds,needs",
        "콜 값을 콜한 뒤의 판돈으로 나눈 비율이 본전입니다. 내 몫(승률에 재경기의 절반쯤을 더한 것)이 그보다 커야 남습니다.",
        "A call's cost over the pot after it. It pays if your share, your wins and about half of your redeals, is more.",
    ),
    (
        "기대 칩,expected chips,value",
        "그 수를 두면 앞으로 평균 얼마를 따는지입니다. 이미 낸 칩은 치지 않으니 다이는 늘 0입니다.",
        "What a move wins from here on, on average. Chips already in the pot are spent, so folding is always 0.",
    ),
    (
        "균형 전략,equilibrium",
        "상대가 어떻게 하든 길게 보면 지지 않는 전략입니다. 같은 패로도 여러 수를 섞습니다.",
        "A way to play that no rival can beat in the long run. It mixes its moves with the same hand.",
    ),
    (
        "일대일 승률,승률,one on one",
        "모르는 패 하나와 끝까지 갔을 때 이길 확률입니다.",
        "The chance of beating one unknown hand at a showdown.",
    ),
];

pub fn glossary(style: Style) -> Vec<Term> {
    static HANDS: LazyLock<Vec<(Hand, [String; 2])>> = LazyLock::new(|| {
        let names =
            |hand: Hand| [Style::KOREAN, Style::ENGLISH].map(|it| names::hand(hand.strength(), it));
        examples().into_iter().rev().map(|hand| (hand, names(hand))).collect()
    });
    let term = |mut names: Vec<&'static str>, meaning: String| {
        // The names in the player's language come first.
        names.sort_by_key(|name| name.is_ascii() == style.pick(true, false));
        Term { names, meaning }
    };
    let terms = TERMS.iter().map(|&(names, korean, english)| {
        term(names.split(',').collect(), style.pick(korean, english).into())
    });
    let bets = Bet::ALL.map(|bet| {
        term(names::spellings(bet).into(), names::capital(names::meaning(bet, style)) + ".")
    });
    let hands = HANDS
        .iter()
        .map(|(hand, [korean, english])| term(vec![korean, english], meaning(*hand, style)));
    terms.chain(bets).chain(hands).collect()
}

/// A hand of each name, from the lowest.
pub fn examples() -> Vec<Hand> {
    let mut hands = Vec::from_iter(Hand::all());
    hands.sort_by_key(|hand| hand.strength());
    hands.dedup_by_key(|hand| hand.strength());
    hands
}

fn meaning(hand: Hand, style: Style) -> String {
    let (Strength { rank, power }, cards) = (hand.strength(), names::cards(&hand.0, style));
    let (tier, gloss) =
        (names::tier(rank.tier(), style), names::capital(&names::gloss(hand, style)));
    match (power.map(|power| names::power(power, style)), rank) {
        (Some(when), _) => {
            tr!(style, "{gloss}({cards}). {when}입니다.", "{gloss} ({cards}). It {when}.")
        }
        (_, Rank::Points(digit)) => tr!(
            style,
            "두 달을 더한 끝자리가 {digit}인 패입니다. 예: {cards}",
            "The months' sum ends in {digit}, as with {cards}."
        ),
        _ => tr!(
            style,
            "{gloss}. {tier}에 듭니다. 예: {cards}",
            "{gloss}: one of the {tier}, as with {cards}."
        ),
    }
}

/// The twenty cards by month, and then the hands that have names of their own.
pub fn show_cards(console: &mut Console) -> Result<()> {
    let style = console.style();
    let mut hands = examples();
    hands.retain(|hand| match hand.strength() {
        Strength { rank: Rank::Pair(month), .. } => month == 10,
        Strength { rank, power } => rank.tier() != Tier::Points || power.is_some(),
    });
    let group =
        |hand: &Hand| Group { title: names::hand(hand.strength(), style), cards: hand.0.into() };
    let (powers, ranks) =
        hands.iter().rev().partition::<Vec<_>, _>(|hand| hand.strength().power.is_some());
    let named = ranks.into_iter().chain(powers).map(group).collect();
    let kind = |card: Card, style: Style| style.pick(card.kind().korean(), card.kind().english());
    let sections = vec![Group::by_month(Card::seotda(), style), named];
    show_chart(console, sections, Wording { name: names::card, kind })
}
