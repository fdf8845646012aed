//! The rules in one screen.

use parlor::{Ink, Keyword, Manual, Style, text::signed, tr};

use super::{advice, names, output::only_if};
use crate::rules::{Blackjack, Casino, Doubling, Options, Pool, Rules, System};

impl Manual for Blackjack {
    const GLOSSARY: &str = include_str!("../../content/glossary.toml");
    const KEYWORDS: &[Keyword<Self>] = &[Keyword {
        spellings: &["count", "카운트"],
        ko: "러닝 카운트, 남은 덱, 트루 카운트",
        en: "the running count, the decks left and the true count",
        is_help: true,
        run: |sitting, _, console| {
            let (system, unseen) = (sitting.options.system(), sitting.public().unseen);
            console.note(advice::count(system, &unseen, console.style()))
        },
    }];

    fn rules(options: Option<&Options>, style: Style) -> String {
        let Some(Options { casino: Some(table), bankrolls, .. }) = options else {
            return original(style);
        };
        let sitting_out = style.pick(
            "\n0을 걸면 그 판은 쉽니다. 모두 딜러하고만 겨룹니다.",
            "\nA bet of 0 sits the round out. Each seat plays against the dealer alone.",
        );
        casino(table, style) + only_if(bankrolls.len() > 1, sitting_out)
    }
}

fn basics(title: &str, style: Style) -> String {
    let title = style.paint(Ink::Bold, title);
    tr!(
        style,
        "{title}\n\n\
         21을 넘지 않으면서 딜러보다 높은 합을 만들면 이깁니다. 넘으면 버스트입니다.\n  \
           2~10: 숫자대로    J, Q, K: 10    A: 11, 넘치면 1 (11로 센 합이 소프트)\n\
         처음 두 장이 21이면 블랙잭이고, 다른 어떤 21보다 높습니다.\n\n  \
           1, h  히트     카드를 한 장 더 받습니다\n  \
           0, s  스테이   멈추고 딜러에게 차례를 넘깁니다",
        "{title}\n\n\
         Get a higher sum than the dealer without going over 21, which is a bust.\n  \
           2-10: as shown    J, Q, K: 10    A: 11 while that fits (\"soft\"), else 1\n\
         21 in the first two cards is a blackjack, and beats any other 21.\n\n  \
           1, h  Hit        take another card\n  \
           0, s  Stay       stop, and let the dealer play"
    )
}

fn original(style: Style) -> String {
    let basics = basics(style.pick("블랙잭", "Blackjack"), style);
    tr!(
        style,
        "{basics}\n\n\
         딜러는 16까지 카드를 받고 17부터 멈춥니다. 합이 같으면 비깁니다.\n\
         플레이어의 블랙잭은 딜러도 블랙잭일 때조차 이깁니다.\n\
         한 덱을 다 쓸 때까지 섞지 않으니, 나온 카드를 기억하면 유리합니다.\n\n\
         칩을 걸고 더블과 스플릿까지 하려면 blackjack casino",
        "{basics}\n\n\
         The dealer draws to 16 and stays on 17. Equal sums tie.\n\
         Your blackjack always wins, even against the dealer's.\n\
         One deck is dealt to its end, so it pays to remember what has gone.\n\n\
         For chips, doubles and splits: blackjack casino"
    )
}

/// By the usual rule of thumb, what one true count adds to the player's edge.
pub fn edge_percent_per_count(system: System) -> f64 {
    0.5 / system.scale()
}

pub fn counting(system: System, decks: u8, style: Style) -> String {
    let (name, tags, flag) =
        (names::system(system, style), names::tags(system, style), format!("--count={system}"));
    let (first, edge) =
        (signed(system.running_count(&Pool::of_decks(decks))), edge_percent_per_count(system));
    let conversion = match system.is_balanced() {
        true => tr!(
            style,
            "이것을 남은 덱 수로 나누어 내림한 것이 트루 카운트이고, 트루 카운트가 1 오를 때마다 베팅의 약 {edge:.2}%만큼 유리해집니다.",
            "The true count is that divided by the decks left, rounded down, and each is worth about {edge:.2}% of your bet."
        ),
        false => tr!(
            style,
            "이 테이블에서는 {first}에서 시작하고, 남은 덱 수로 나누지 않습니다.",
            "At this table it starts at {first}, and it is never divided."
        ),
    };
    tr!(
        style,
        "{name}에서 {tags}입니다. 카드를 섞은 뒤 나온 모든 카드의 합이 러닝 카운트입니다. {conversion}\n\
         카운트가 높으면 슈에 큰 카드가 많이 남아 플레이어가 유리합니다. \
         인덱스는 최선의 수가 바뀌는 카운트입니다(blackjack chart {flag}).",
        "In {name}, {tags}. The running count is the sum of all cards since the shuffle. {conversion}\n\
         A high count means that the shoe is rich in high cards, which favours you. \
         An index is the count at which the best move changes (blackjack chart {flag})."
    )
}

pub fn casino(casino: &Casino, style: Style) -> String {
    let Rules { max_hands, payout, double, .. } = casino.rules;
    let (rules, cut, size) = (&casino.rules, casino.cut, casino.rules.shoe_size());
    let (payout, totals) = (payout.name(), double.name());
    let mut text = basics(style.pick("카지노 블랙잭", "Casino blackjack"), style);
    let mut rule = |holds: bool, korean: &str, english: &str| {
        text += &only_if(holds, format!("\n{}", style.pick(korean, english)));
    };
    rule(
        true,
        "  2, d  더블     베팅을 두 배로 올리고 딱 한 장만 받습니다",
        "  2, d  Double     double the bet on two cards, and take just one more",
    );
    rule(
        max_hands > 1,
        &format!("  3, p  스플릿   값이 같은 두 장을 두 핸드로 나눕니다 ({max_hands}핸드까지)"),
        &format!("  3, p  Split      make two hands of two equal values (up to {max_hands} hands)"),
    );
    rule(
        rules.surrender,
        "  4, r  서렌더   첫 수로 베팅의 절반을 내고 포기합니다",
        "  4, r  Surrender  as your first move, give up for half the bet",
    );
    rule(
        true,
        &format!("\n이기면 1:1, 블랙잭은 {payout} 배당입니다. 같은 합과 블랙잭끼리는 비깁니다."),
        &format!(
            "\nA win pays 1:1 and a blackjack {payout}. Equal sums tie, as do two blackjacks."
        ),
    );
    rule(
        rules.h17,
        "딜러는 16까지 카드를 받고, 소프트 17에서도 받습니다.",
        "The dealer draws to 16, and on soft 17 too.",
    );
    rule(
        !rules.h17,
        "딜러는 16까지 카드를 받고 17부터 멈춥니다.",
        "The dealer draws to 16 and stays on every 17.",
    );
    rule(
        true,
        "딜러가 A이면 베팅의 절반으로 인슈어런스(블랙잭이면 2:1)를 걸 수 있습니다.",
        "Against an ace, insurance costs half the bet and pays 2:1 on a blackjack.",
    );
    rule(
        rules.peek,
        "딜러는 오픈 카드가 A나 10이면 블랙잭인지 먼저 확인합니다.",
        "Under an ace or a ten, the dealer checks for blackjack before you move.",
    );
    rule(
        !rules.peek,
        "딜러는 블랙잭을 미리 확인하지 않고, 블랙잭이면 건 칩을 모두 가져갑니다.",
        "The dealer does not check for blackjack, which then takes all that you stake.",
    );
    rule(
        double != Doubling::Any,
        &format!("더블은 하드 {totals}에서만 할 수 있습니다."),
        &format!("Only hard {totals} may be doubled."),
    );
    rule(
        max_hands > 1 && !rules.das,
        "스플릿한 핸드는 더블할 수 없습니다.",
        "A split hand may not be doubled.",
    );
    rule(
        max_hands > 1,
        "스플릿한 A는 한 장만 받고, 스플릿 뒤의 21은 블랙잭이 아닙니다.",
        "A split ace gets one card, and 21 after a split is no blackjack.",
    );
    rule(
        max_hands > 2 && rules.resplit_aces,
        "A가 또 나오면 다시 스플릿할 수 있습니다.",
        "Aces may be split again.",
    );
    rule(
        cut > 0,
        &format!("{size}장 중 {cut}장 이상을 쓰면 다음 판 전에 섞습니다."),
        &format!("The {size} cards are shuffled between rounds, once {cut} have been dealt."),
    );
    rule(
        cut == 0,
        &format!("{size}장을 매 판 새로 섞습니다."),
        &format!("The {size} cards are shuffled for every round."),
    );
    text
}
