//! What a player looks up: the rules, the ranking of hands, the terms, and the deck.

use anyhow::Result;
use cards::hwatu::Card;
use parlor::{
    Console, Ink, Keyword, Manual, Style,
    hwatu::{Group, Wording, show_chart},
    text::grouped,
    tr,
};

use super::names;
use crate::rules::{DEFAULT_ANTE, Hand, Options, Power, Rank, Seotda, Strength, Tier, Variant};

impl Manual for Seotda {
    const GLOSSARY: &str = include_str!("../../content/glossary.toml");
    const KEYWORDS: &[Keyword<Self>] = &[
        Keyword {
            spellings: &["ranks", "족보", "jokbo", "hands", "ranking"],
            ko: "족보를 높은 순으로",
            en: "the hands, from the top",
            is_help: false,
            run: |_, _, console| console.note(ranking(console.style())),
        },
        Keyword {
            spellings: &["cards", "패", "카드"],
            ko: "스무 장의 그림과 이름",
            en: "the twenty cards",
            is_help: false,
            run: |_, _, console| show_cards(console),
        },
    ];

    /// The rules in one screen. They are lists and sentences, which a screen reader can say.
    fn rules(options: Option<&Options>, style: Style) -> String {
        let (ante, variant) =
            options.map_or((DEFAULT_ANTE, Variant::TwoCards), |it| (it.ante, it.variant));
        let ttaeng = options.is_some_and(|it| it.ttaeng);
        let (title, ante) =
            (style.paint(Ink::Bold, names::game(variant, ttaeng, style)), grouped(ante));
        let deal = match variant {
            Variant::TwoCards => style.pick(
                "한 장 받고 베팅, 또 한 장 받고 베팅합니다. (3장 섯다는 --cards 3)",
                "Take a card and bet; take another and bet. (--cards 3 deals three.)",
            ),
            Variant::ThreeCards => style.pick(
                "두 장 중 한 장을 공개하고 베팅, 셋째 장을 받고 베팅한 뒤 두 장을 고릅니다.",
                "Show one of two cards and bet; take a third and bet; then play any two.",
            ),
        };
        let (ranking, flag) =
            (ranking(style), if ttaeng { "" } else { style.pick("(--ttaeng)", " (--ttaeng)") });
        tr!(
            style,
            "{title}는 1월~10월 화투 스무 장으로 합니다. 기본 판돈은 {ante}입니다.\n{deal}\n\
         족보가 높은 사람이 판돈을 가져가고 다음 판의 선이 됩니다. 비기면 재경기입니다.\n\
         {ranking}\n\
         베팅에서 다이는 포기, 체크는 그냥 넘기기, 콜은 맞추기입니다. 올리려면\n\
         삥(기본 판돈), 따당(두 배), 쿼터(판돈의 1/4), 하프(판돈의 절반)가 있고, 남은\n\
         칩이 하프 이하면 올인도 됩니다. 한 바퀴에 세 번까지 올리고, 체크나 콜을 한\n\
         사람은 못 올립니다. 올인한 사람은 메인 팟만, 나머지는 사이드 팟도 겨룹니다.\n\
         땡값{flag}은 땡이나 광땡으로 이기면 패를 깐 사람마다 메인 팟의\n\
         1/10(1~9땡), 1/5(장땡), 3/10(13·18광땡), 절반(38광땡)을 더 받는 규칙입니다.\n\
         힌트의 블러핑, 본전, 기대 칩, 균형 전략은 '? 블러핑'처럼 물어보세요.",
            "{title}: 20 cards, two of each month from 1 to 10. The ante is {ante}.\n{deal}\n\
         The best hand wins the pot and acts first (D) next round. A tie is redealt.\n\
         {ranking}\n\
         Bets: die folds, check passes, and call matches. To raise: ping (one ante),\n\
         double (twice the bet), quarter or half (of the pot), or allin (if half\n\
         would take it all). A card allows three raises, and none after your own check\n\
         or call. Chips beyond an all-in seat's leave the main pot for a side pot.\n\
         Pair bonus{flag}: each loser at a showdown also pays 1/10 of the main\n\
         pot to a pair, 1/5 to the 10s, 3/10 to two brights, and half to brights 3-8.\n\
         For bluff, pot odds, expected chips or equilibrium, ask as in '? bluff'."
        )
    }
}

/// The hands from the top, and the four powers.
fn ranking(style: Style) -> String {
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

/// A hand of each name, from the lowest.
pub fn examples() -> Vec<Hand> {
    let mut hands = Vec::from_iter(Hand::all());
    hands.sort_by_key(|hand| hand.strength());
    hands.dedup_by_key(|hand| hand.strength());
    hands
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
