//! Reasons in words.

use cards::french::Rank;
use parlor::{
    Style,
    text::{percent, signed},
    tr,
};

use crate::{
    ai::{
        exact::{NOISE, Odds, Values},
        reasons::Reason,
    },
    rules::{Action, Holding, Pool, Value},
    ui::names,
};

/// What tells `best` from `other`.
pub fn play(values: &Values, hand: Holding, [best, other]: [Action; 2], style: Style) -> String {
    let (total, points) = (names::total(hand.total, style), hand.total.points);
    let card = Rank::ALL[hand.pair.map_or(0, Value::index)];
    let Odds { hit_busts, hits_again, dealer_busts, stay_wins, stay_loses } = values.odds;
    let [busts, often, dealer, wins, loses] =
        [hit_busts, hits_again, dealer_busts, stay_wins, stay_loses].map(|odds| percent(odds, 0));
    // Three places tell apart all values that are not as good as equal.
    let [better, worse, one_card] = [values[best], values[other], values[other] / 2.0]
        .map(|ev| signed(format_args!("{ev:.3}")));
    let risk = match hit_busts > NOISE {
        true => tr!(
            style,
            "버스트 확률이 {busts}여도 받는 편이 낫습니다",
            "a card is the better chance, though it busts you {busts} of the time"
        ),
        false => tr!(style, "한 장 더 받아도 버스트하지 않습니다", "one more card cannot bust you"),
    };
    match Reason::new(values, hand.total, best, other) {
        Reason::Equal => {
            let [best, other] = [best, other].map(|action| names::action(action, style));
            tr!(
                style,
                "{best}, {other} 어느 쪽이든 거의 같습니다.",
                "{best} and {other} are as good as equal here."
            )
        }
        Reason::SurrenderLosesLess => {
            let [played, given_up] = [other, best].map(|action| percent(-values[action], 1));
            tr!(
                style,
                "계속하면 평균적으로 베팅의 {played}를 잃지만, 서렌더하면 {given_up}만 잃습니다.",
                "Played on, this hand loses {played} of the bet on average. Giving it up loses only {given_up}."
            )
        }
        Reason::PlayingLosesLess => tr!(
            style,
            "포기할 만큼 나쁜 패가 아닙니다. 계속하면 기댓값이 {better}, 서렌더하면 {worse}입니다.",
            "The hand is not bad enough to give up: played on it is worth {better} of the bet, and surrendered {worse}."
        ),
        Reason::SplitIsBetter => {
            let outcome = match values[best] > 0.0 {
                true => style.pick("더 땁니다", "gain more"),
                false => style.pick("덜 잃습니다", "lose less"),
            };
            tr!(
                style,
                "{card}에서 새로 시작하는 두 핸드({better})가 {total} 하나({worse})보다 {outcome}.",
                "Two hands that each start from one {card} {outcome} between them ({better}) than a single {total} ({worse})."
            )
        }
        Reason::SplitLoses => tr!(
            style,
            "스플릿하면 불리한 핸드에 베팅을 하나 더 거는 셈입니다({worse}). {total} 그대로가 낫습니다({better}).",
            "Splitting puts a second bet on hands that lose on average ({worse}). One {total} does better ({better})."
        ),
        Reason::WholeIsBetter => tr!(
            style,
            "나누기 아까운 패입니다. {total} 그대로는 {better}, 두 핸드로 나누면 합쳐도 {worse}입니다.",
            "A {total} ({better}) is too good to break up: two hands gain only {worse} between them."
        ),
        Reason::AheadAfterOneCard => tr!(
            style,
            "한 장만 더 받아도 유리한 패라서, 두 배로 거는 편({better})이 그대로 두는 것({worse})보다 낫습니다.",
            "After just one more card you are the favourite, so two bets on the hand ({better}) beat one ({worse})."
        ),
        Reason::BehindAfterOneCard => tr!(
            style,
            "한 장만 받고 멈추면 불리한데(칩 1개당 {one_card}), 더블은 그 손해를 두 배로 키웁니다.",
            "Just one more card leaves you behind ({one_card} a chip), and doubling makes that loss twice as large."
        ),
        Reason::NeedsMoreCards => tr!(
            style,
            "더블하면 한 장밖에 못 받는데, {often} 확률로 카드가 더 필요합니다.",
            "Doubling stops you at one card, and {often} of the time you will want another."
        ),
        Reason::SpoiledByOneCard => tr!(
            style,
            "{points}에서 멈춰도 {wins} 확률로 이깁니다({better}). 한 장 더 받으면 패가 나빠지기 쉬워, 두 배로 걸어도 {worse}에 그칩니다.",
            "As it is, {points} wins {wins} ({better}). A card spoils it so often that even two bets gain less ({worse})."
        ),
        Reason::RiskOfBust if points < 17 => tr!(
            style,
            "한 장 더 받으면 {busts} 확률로 먼저 버스트합니다. 멈추고 딜러의 버스트({dealer})를 기다리세요.",
            "One more card busts you {busts} of the time, before the dealer draws. Leave the risk to the dealer, who busts {dealer}."
        ),
        Reason::RiskOfBust => tr!(
            style,
            "한 장 더 받으면 {busts} 확률로 버스트합니다. {points}에서 멈추면 {wins} 확률로 이깁니다.",
            "One more card busts you {busts} of the time. As it is, {points} wins {wins}."
        ),
        Reason::StrongEnough => tr!(
            style,
            "{points}에서 멈추면 이길 확률은 {wins}, 질 확률은 {loses}입니다. 카드를 더 받으면 득보다 실이 큽니다.",
            "As it is, {points} wins {wins} and loses {loses}. A card would do it more harm than good."
        ),
        Reason::OnlyDealerBustWins => tr!(
            style,
            "{points}에서 멈추면 딜러가 버스트할 때({dealer})만 이깁니다. {risk}.",
            "On {points} you win only if the dealer busts ({dealer}), and {risk}."
        ),
        Reason::CanImprove => tr!(
            style,
            "{points}에서 멈추면 이길 확률은 {wins}뿐이고 질 확률은 {loses}입니다. {risk}.",
            "As it is, {points} wins only {wins} and loses {loses}, and {risk}."
        ),
    }
}

/// Insurance is a bet on the tens among the `unseen` cards.
pub fn insurance(unseen: &Pool, is_advised: bool, style: Style) -> String {
    let (tens, cards) = (unseen.count(Value::Ten), unseen.size());
    let share = percent(unseen.chance(Value::Ten), 1);
    let facts = tr!(
        style,
        "인슈어런스는 보지 못한 카드 중 10점 카드가 3분의 1을 넘어야 이득인데, 지금은 {cards}장 중 {tens}장({share})입니다.",
        "Insurance gains only if over a third of the unseen cards are tens, and {tens} of {cards} are ({share})."
    );
    let but = style.pick(
        " 하지만 그 칩은 더블이나 스플릿에 쓰는 편이 낫습니다.",
        " But its chips are worth more for a double or a split.",
    );
    facts + if is_advised || 3 * u16::from(tens) <= cards { "" } else { but }
}
