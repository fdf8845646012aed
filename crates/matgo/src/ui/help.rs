//! What a player can look up: the rules in one screen, the glossary and the charts.

use parlor::{
    Ink, Keyword, Manual, Style,
    text::{grouped, wrap},
    tr,
};

use super::{
    names::COLUMNS,
    reports::{chart, scores},
};
use crate::rules::{ChongtongRule, GukjinRule, HouseRules, Matgo, Options, Players, Preset};

impl Manual for Matgo {
    const GLOSSARY: &str = include_str!("../../content/glossary.toml");
    const KEYWORDS: &[Keyword<Self>] = &[
        Keyword {
            spellings: &["cards", "패", "화투"],
            ko: "화투를 달별, 점수별로 보기",
            en: "the deck, by month and by what scores",
            is_help: false,
            run: |sitting, _, console| chart::deck(sitting.public().table.rules.deck(), console),
        },
        Keyword {
            spellings: &["captures", "먹은패", "먹은 패", "먹은카드", "먹은 카드"],
            ko: "먹은 패 모두 보기",
            en: "every captured card",
            is_help: false,
            run: |sitting, _, console| chart::captures(sitting, console),
        },
        Keyword {
            spellings: &["score", "점수", "scores", "몇 점", "몇점"],
            ko: "모두의 점수 내역과, 스톱하면 받을 돈",
            en: "every seat's score by item, and what a stop would pay",
            is_help: false,
            run: |sitting, _, console| console.note(scores::itemised(sitting, console.style())),
        },
    ];

    fn rules(options: Option<&Options>, style: Style) -> String {
        rules(options, style)
    }
}

/// What the table's first line says: the round, and the house rules.
pub fn heading(round: u64, options: &Options, style: Style) -> Vec<String> {
    [vec![tr!(style, "{round}판째", "round {round}")], house_rules(options, style)].concat()
}

/// What is in force apart from the usual rules, a few words for each.
pub fn house_rules(options: &Options, style: Style) -> Vec<String> {
    let rules @ HouseRules { stop_at, pibak, players, .. } = options.house_rules();
    let (usual_stop_at, usual_pibak) = HouseRules::usual_limits(players);
    let pibak_limit = match pibak {
        0 => tr!(style, "피박 없음", "no pibak"),
        _ => tr!(style, "피박 {pibak}장까지", "pibak up to {pibak}"),
    };
    let cap = grouped(rules.cap.unwrap_or_default());
    let changes = [
        (rules.preset == Preset::Online, tr!(style, "온라인 규칙", "online rules")),
        (stop_at != usual_stop_at, tr!(style, "{stop_at}점 나기", "stop at {stop_at}")),
        (pibak != usual_pibak, pibak_limit),
        (!rules.bonus_cards, tr!(style, "보너스 없음", "no bonus")),
        (rules.gukjin == GukjinRule::Ask, tr!(style, "국진 선택", "gukjin: ask")),
        (rules.chongtong == ChongtongRule::Ask, tr!(style, "총통 선택", "chongtong: ask")),
        (rules.cap.is_some(), tr!(style, "상한 {cap}점", "cap {cap}")),
        (rules.push, tr!(style, "밀기 있음", "push allowed")),
    ];
    changes.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect()
}

/// The rules of a table, or with no `options` those of the usual one and how others differ.
fn rules(options: Option<&Options>, style: Style) -> String {
    let usual = Options::default();
    let table = options.unwrap_or(&usual);
    let (rules, changes) = (table.house_rules(), house_rules(table, style));
    let title = match rules.players {
        Players::Two => style.pick("맞고", "Matgo (Go-Stop for two)"),
        Players::Three => style.pick("고스톱", "Go-Stop"),
    };
    let changes = String::from_iter(changes.iter().map(|change| format!(", {change}")));
    let mut lines =
        vec![style.paint(Ink::Bold, format!("{title}{changes}")), basics(&rules, style)];
    let mut add = |applies: bool, korean: &str, english: &str| {
        lines.extend(applies.then(|| style.pick(korean, english).into()));
    };
    add(
        rules.gukjin == GukjinRule::Ask,
        "국진 선택: 먹은 사람이 열끗인지 쌍피인지 정하고, 그 판에는 바꾸지 못함",
        "Gukjin: whoever takes it says what it is, for the rest of the round.",
    );
    add(
        rules.chongtong == ChongtongRule::Ask,
        "총통 선택: 바로 이기는 대신 넉 장을 보여 주고 계속 칠 수 있음 (이기면 4배)",
        "Chongtong: you may show the four and play on, and a win then pays 4 times.",
    );
    let [side, second, third] = [1, 2, 3].map(|times| times * rules.side_payment());
    add(
        rules.preset == Preset::Online || options.is_none(),
        &format!(
            "--rules online: 보너스도 피 1장을 뺏고, 뻑에는 함께 묻힘. 두 장 폭탄(2배 없음).\n  \
             첫뻑 {side}점, 연뻑 {second}점, 삼연뻑 {third}점, 첫따닥 {side}점은 승패와 따로 받음"
        ),
        &format!(
            "--rules online: a bonus steals a junk, unless a ppeok buries it. Two cards can\n  \
             bomb (no doubling). Side payments: a first-turn ppeok or ttadak earns {side}, and\n  \
             ppeoks on the next two turns running earn {second} and {third}."
        ),
    );
    add(
        table.sitting_out > 0,
        "선 다음부터 친다, 죽는다를 정해 셋이 침. 두 판 연달아 죽을 수 없음 (연사 금지)\n\
         광팔기: 밀려난 사람은 광, 쌍피, 보너스마다 1점(한 달 석 장이면 2배)을\n  \
         선이 아닌 두 사람에게 각각 받음",
        "Three play: the leader, and the first two to join. Nobody drops twice running.\n\
         Later seats sell: 1 for each bright, double and bonus card (twice that with\n  \
         three of a month), from each of the two who joined.",
    );
    add(
        table.missions || table.mission.is_some(),
        "미션: 대박은 정해진 석 장을 한 장 먹을 때마다 2배. 팡팡은 낸 패와 뒤집은 패로\n  \
         모두 먹은 차례마다 배수가 하나씩 오름 (최대 8배). 점수로 이긴 판에만 적용",
        "A mission multiplies a win by score: by 2 for each of three cards taken, or by\n  \
         1 more for each turn in which both the played and the turned card take (to 8).",
    );
    add(
        rules.push,
        "밀기: 이긴 돈을 받지 않고 다음에 이기는 판을 2배로 만듦 (두 번까지)",
        "Push: a winner may give up the bill, to double the next win (twice at most).",
    );
    add(
        rules.cap.is_some(),
        "상한: 배수를 모두 곱한 뒤에도 한 사람 몫은 상한을 넘지 않음",
        "Cap: after all doubling, no loser's bill is more than the cap.",
    );
    add(
        options.is_none(),
        "--players 3~6: 셋이 치고 3점부터 스톱. ? 독박, 죽는다, 광팔기, 미션, 밀기",
        "--players 3 to 6: three play, and stop at 3. See ? drop, sell, mission, push.",
    );
    wrap(&lines.join("\n"), COLUMNS)
}

fn basics(rules: &HouseRules, style: Style) -> String {
    let (stop_at, chongtong, samppeok) =
        (rules.stop_at, rules.chongtong_points(), rules.three_ppeok_points());
    let bonus = match rules.bonus_cards {
        true => style.pick(", 보너스는 2장이나 3장", ", a bonus 2 or 3"),
        false => "",
    };
    let pibak = match rules.pibak {
        0 => tr!(style, "피박은 없음", "there is no pibak"),
        most => tr!(
            style,
            "피박(피로 났는데 진 쪽 피가 1~{most}장)",
            "pibak (with junk over 1 to {most} junk)"
        ),
    };
    let gobak = match rules.players {
        Players::Two => style.pick("2배를 냄", "pays double"),
        Players::Three => style.pick("혼자 두 사람 몫을 냄 (독박)", "pays for both losers"),
    };
    tr!(
        style,
        "선부터 한 장 내고 더미에서 한 장 뒤집어, 바닥의 같은 달 패와 함께 먹습니다.\n\
         {stop_at}점이 나면 스톱해서 받거나, 고를 불러 더 큰 점수에 도전합니다.\n\
         광: 3장 3점 (비광이 끼면 비삼광 2점), 사광 4점, 오광 15점\n\
         열끗: 5장 1점, 한 장마다 1점 더. 족보 고도리(2, 4, 8월) 5점. 국진은 쌍피도 됨\n\
         띠: 5장 1점, 한 장마다 1점 더. 홍단(1, 2, 3), 초단(4, 5, 7), 청단(6, 9, 10) 3점\n\
         피: 10장 1점, 한 장마다 1점 더. 쌍피는 2장{bonus}으로 셈\n\
         뻑: 먹으려던 달을 또 뒤집으면 석 장 모두 바닥에 남음. 첫 차례에 하면 첫뻑\n\
         피 뺏기: 쪽(낸 패의 짝을 뒤집음), 따닥(한 달 넉 장), 싹쓸이(바닥을 비움),\n  \
         폭탄, 뻑 먹기는 1장. 자뻑(자기 뻑 먹기)은 2장\n\
         흔들기: 같은 달 석 장을 보여 주고 한 장을 냄\n\
         폭탄: 석 장으로 바닥의 한 장을 먹음. 그 뒤 두 번은 내지 않고 뒤집기만 해도 됨\n\
         바로 이기기: 총통(같은 달 넉 장을 받음) {chongtong}점, 삼뻑(세 번째 뻑) {samppeok}점\n\
         이기면 (점수 + 고 횟수)를 받고, 다음 하나마다 2배가 됩니다.\n  \
         3고부터의 고, 흔들기, 폭탄, 멍따(열끗 7장), 나가리(비긴 앞 판, 최대 8배),\n  \
         광박(광으로 났는데 진 쪽에 광이 없음), {pibak}\n\
         고박: 고를 부르고 지면 {gobak}",
        "Play a card and turn one from the pile: each takes its month from the floor.\n\
         At {stop_at} points, stop and be paid, or go for more. The winner is the next leader.\n\
         Brights: three score 3 (2 with Dec, the rain), four 4, five 15.\n\
         Animals: five score 1, each more adds 1. The set godori (birds: 2, 4, 8) is 5.\n\
         Ribbons: five score 1, each more adds 1. Hongdan (red: 1, 2, 3), chodan\n  \
         (grass: 4, 5, 7) and cheongdan (blue: 6, 9, 10) are 3 each.\n\
         Junk: ten score 1, each more adds 1. A double counts 2{bonus}.\n  \
         Gukjin (Sep cup) is an animal or a double.\n\
         Ppeok (stack): you match a card and turn the same month. All three stay.\n\
         Steal a junk: jjok (kiss: you turn your discard's match), ttadak (two pairs),\n  \
         sseul (sweep), a bomb, or taking a stack. Jappeok (your own stack) steals 2.\n\
         Heundeulgi (shake): show three of a month. Poktan (bomb): with them, take the\n  \
         fourth from the floor, and earn two flips (turns with no card played).\n\
         Chongtong (four of a month dealt) wins {chongtong}, and samppeok (a third ppeok) {samppeok}.\n\
         A win pays score + goes, doubled for each: go after the second, shake, bomb,\n  \
         meongtta (7 animals), nagari (a draw just before: the carry, up to 8 times),\n  \
         gwangbak (a win with brights over none), {pibak}.\n\
         Gobak: a loser who had called go {gobak}."
    )
}
