//! The rooms of the career.

use parlor::{Level, Rival, Stage, Stakes, Style, tr};

use super::names;
use crate::{
    ai::rivals,
    rules::{Matgo, Options, Players, Preset},
};

/// What the player starts with.
const FIRST_PURSE: u64 = 10_000;

pub fn stages(style: Style) -> Vec<Stage<Matgo>> {
    let text = |[korean, english]: [&str; 2]| style.pick(korean, english).to_owned();
    let rival = |title, manner, purse, level, choose| Rival {
        title: text(title),
        style: text(manner),
        purse,
        level,
        choose,
    };
    let rooms = [
        (
            ["명절 담요", "The family blanket"],
            100,
            Preset::Classic,
            vec![rival(
                ["꼬마 조카", "Little nephew"],
                [
                    "두 번에 한 번은 아무거나 내고, 바로 스톱합니다.",
                    "plays half its cards at random.",
                ],
                2_000,
                Level::Easy,
                rivals::careless as fn(&_, &mut _) -> _,
            )],
        ),
        (
            ["경로당", "The seniors' hall"],
            200,
            Preset::Classic,
            vec![rival(
                ["광 할머니", "Granny Bright"],
                [
                    "바닥에 광이 보이면 무조건 먹고, 고는 부르지 않습니다.",
                    "takes any bright, and never calls go.",
                ],
                10_000,
                Level::Easy,
                rivals::loves_brights,
            )],
        ),
        (
            ["복덕방", "The estate office"],
            300,
            Preset::Classic,
            vec![rival(
                ["복덕방 사장", "Estate agent"],
                ["못 먹어도 고. 스톱하는 법이 없습니다.", "always calls go, whatever the risk."],
                23_000,
                Level::Normal,
                rivals::always_goes,
            )],
        ),
        (
            ["PC방", "The internet cafe"],
            500,
            Preset::Online,
            vec![rival(
                ["PC방 단골", "Cafe regular"],
                [
                    "쌍피와 국진이라면 족보도 제쳐 둡니다.",
                    "drops any set to take a double or the cup.",
                ],
                40_000,
                Level::Normal,
                rivals::loves_doubles,
            )],
        ),
        (
            ["동창회", "The class reunion"],
            1_000,
            Preset::Classic,
            vec![
                rival(
                    ["동창회장", "Class president"],
                    ["띠부터 먹고 봅니다.", "takes a ribbon before anything else."],
                    15_000,
                    Level::Normal,
                    rivals::loves_ribbons,
                ),
                rival(
                    ["총무", "Treasurer"],
                    ["3점만 나면 바로 스톱합니다.", "stops at the first chance."],
                    15_000,
                    Level::Normal,
                    rivals::always_stops,
                ),
            ],
        ),
        (
            ["기원", "The baduk club"],
            2_000,
            Preset::Classic,
            vec![rival(
                ["기원 원장", "Club master"],
                [
                    "수읽기가 깊지만, 흔들기와 폭탄은 하지 않습니다.",
                    "plays well, but never shakes or bombs.",
                ],
                85_000,
                Level::Hard,
                rivals::never_doubles,
            )],
        ),
        (
            ["하우스", "The gambling house"],
            3_000,
            Preset::Online,
            vec![
                rival(
                    ["하우스장", "House boss"],
                    ["잘 치고, 나면 바로 챙깁니다.", "plays well, and never calls go."],
                    50_000,
                    Level::Hard,
                    rivals::takes_the_money,
                ),
                rival(
                    ["큰손", "High roller"],
                    ["잘 치지만, 투고까지는 꼭 갑니다.", "plays well, but always goes twice."],
                    50_000,
                    Level::Hard,
                    rivals::goes_twice,
                ),
            ],
        ),
        (
            ["타짜의 뒷방", "The tazza's back room"],
            5_000,
            Preset::Online,
            vec![rival(
                ["타짜", "Tazza"],
                [
                    "빈틈이 없지만, 체면 때문에 첫 고는 꼭 부릅니다.",
                    "a card sharp, too proud to stop without a go.",
                ],
                300_000,
                Level::Hard,
                rivals::proud,
            )],
        ),
    ];
    // A room's entry money is all that was won in those below it.
    let mut entry = FIRST_PURSE;
    let stage = |(title, stake, rules, rivals): (_, u32, _, Vec<Rival<Matgo>>)| {
        let players = if rivals.len() == 1 { Players::Two } else { Players::Three };
        let options = Options { rules, players, stake, lot: true, ..Options::default() };
        let stakes = Stakes { per_point: stake.into(), entry };
        entry += rivals.iter().map(|rival| rival.purse).sum::<u64>();
        Stage {
            title: text(title),
            description: description(&options, style),
            options: Box::new(move |_| options.clone()),
            stakes: Some(stakes),
            rivals,
        }
    };
    rooms.map(stage).into()
}

fn description(options: &Options, style: Style) -> String {
    let stake = names::money(options.stake, style);
    let three = if options.players == Players::Three {
        style.pick(", 셋이서", ", three seats")
    } else {
        ""
    };
    let online = if options.rules == Preset::Online {
        style.pick(", 온라인 규칙", ", online rules")
    } else {
        ""
    };
    tr!(style, "점당 {stake}{three}{online}", "{stake} a point{three}{online}")
}
