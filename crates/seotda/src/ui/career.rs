//! The career: eight rooms, from the family blanket to the 타짜's back room.

use parlor::{Level, Rival, Rng, Stage, Stakes, Style, text::grouped, tr};

use super::names;
use crate::{
    ai::{choose, rivals},
    rules::{AMOUNTS, Chips, Move, Options, Seotda, Variant, View},
};

/// A text in Korean and in English.
type Text = (&'static str, &'static str);

/// A way to play, and the line that gives it away.
#[derive(Clone, Copy)]
struct Manner {
    choose: fn(&View, &mut Rng) -> Move,
    level: Level,
    description: Text,
}

const CALLING_STATION: Manner = Manner {
    choose: rivals::calling_station,
    level: Level::Easy,
    description: (
        "무슨 패든 끝까지 따라오고, 올리지는 않습니다.",
        "Calls anything, and never raises.",
    ),
};
const ROCK: Manner = Manner {
    choose: rivals::rock,
    level: Level::Easy,
    description: (
        "좋은 패로만 걸고, 아니면 한 푼도 내지 않습니다.",
        "Bets only a strong hand, and folds any other to a bet.",
    ),
};
const MANIAC: Manner = Manner {
    choose: rivals::maniac,
    level: Level::Easy,
    description: (
        "패를 보지도 않고 하프를 외칩니다.",
        "Raises at every chance, whatever the cards.",
    ),
};
const CHASER: Manner = Manner {
    choose: rivals::chaser,
    level: Level::Easy,
    description: (
        "첫 베팅은 늘 올리고, 마지막 장이 안 뜨면 바로 죽습니다.",
        "Always raises early, and gives up if the last card misses.",
    ),
};
const TRAPPER: Manner = Manner {
    choose: rivals::trapper,
    level: Level::Easy,
    description: (
        "약하면 걸고, 세면 조용히 따라옵니다.",
        "Bets a weak hand, and only calls with a good one.",
    ),
};
const BLUFFER: Manner = Manner {
    choose: rivals::bluffer,
    level: Level::Normal,
    description: (
        "계산은 밝지만 체크할 패로도 자주 겁니다.",
        "Knows the odds, but bets most hands that others would check.",
    ),
};
const ODDS_PLAYER: Manner = Manner {
    choose: |view, rng| choose(Level::Normal, view, rng),
    level: Level::Normal,
    description: (
        "확률대로 치고, 모두 체크하면 곧잘 겁니다.",
        "Plays the odds, and likes to bet when checked to.",
    ),
};
const EXPERT: Manner = Manner {
    choose: |view, rng| choose(Level::Hard, view, rng),
    level: Level::Hard,
    description: (
        "베팅으로 패를 읽고, 둘만 남으면 빈틈이 없습니다.",
        "Reads your bets, and one on one has no fault.",
    ),
};

struct Room {
    title: Text,
    variant: Variant,
    ante: Chips,
    /// What a player who drops here starts with, in antes.
    entry: Chips,
    /// Each with a purse in antes.
    rivals: &'static [(Text, Manner, Chips)],
}

const ROOMS: [Room; 8] = {
    use Variant::*;
    [
        Room {
            title: ("안방 담요", "The family blanket"),
            variant: TwoCards,
            ante: 100,
            entry: 20,
            rivals: &[(("막내 삼촌", "Youngest uncle"), CALLING_STATION, 3)],
        },
        Room {
            title: ("경로당", "The seniors' hall"),
            variant: TwoCards,
            ante: 150,
            entry: 14,
            rivals: &[(("노인회장", "Club president"), ROCK, 6)],
        },
        Room {
            title: ("복덕방", "The estate agent's"),
            variant: TwoCards,
            ante: 200,
            entry: 15,
            rivals: &[(("복덕방 주인", "Estate agent"), MANIAC, 8)],
        },
        Room {
            title: ("장터 국밥집", "The market diner"),
            variant: TwoCards,
            ante: 300,
            entry: 15,
            rivals: &[
                (("소 장수", "Cattle dealer"), CHASER, 5),
                (("약장수", "Tonic seller"), TRAPPER, 5),
            ],
        },
        Room {
            title: ("야간열차", "The night train"),
            variant: ThreeCards,
            ante: 500,
            entry: 15,
            rivals: &[(("외판원", "Salesman"), BLUFFER, 8)],
        },
        Room {
            title: ("항구 다방", "The harbour teahouse"),
            variant: ThreeCards,
            ante: 800,
            entry: 20,
            rivals: &[
                (("선장", "Captain"), ROCK, 6),
                (("다방 마담", "Proprietress"), ODDS_PLAYER, 9),
            ],
        },
        Room {
            title: ("비닐하우스", "The greenhouse den"),
            variant: TwoCards,
            ante: 1_200,
            entry: 28,
            rivals: &[
                (("전주", "Banker"), ODDS_PLAYER, 10),
                (("바람잡이", "Shill"), BLUFFER, 9),
                (("기술자", "Old hand"), EXPERT, 10),
            ],
        },
        Room {
            title: ("타짜의 뒷방", "The tazza's back room"),
            variant: TwoCards,
            ante: 2_500,
            entry: 24,
            rivals: &[(("타짜", "Tazza"), EXPERT, 12)],
        },
    ]
};

pub fn stages(style: Style) -> Vec<Stage<Seotda>> {
    let say = |(korean, english): Text| style.pick(korean, english).to_owned();
    let stage = |Room { title, variant, ante, entry, rivals }: Room| {
        let rival =
            |&(title, Manner { choose, level, description }, purse): &(Text, Manner, Chips)| {
                Rival {
                    title: say(title),
                    style: say(description),
                    purse: purse * ante,
                    level,
                    choose,
                }
            };
        let options = move |purse: Chips| {
            let own = purse.clamp(*AMOUNTS.start(), *AMOUNTS.end());
            let chips = [own].into_iter().chain(rivals.iter().map(|rival| rival.2 * ante));
            Options::new(&Vec::from_iter(chips), ante, variant)
        };
        let (game, seats, each) = (names::game(variant, style), rivals.len() + 1, grouped(ante));
        Stage {
            title: say(title),
            description: tr!(
                style,
                "{seats}인 {game}, 기본 판돈 {each}",
                "{game} for {seats}, ante {each}"
            ),
            options: Box::new(options),
            stakes: Some(Stakes { per_point: 1, entry: entry * ante }),
            rivals: rivals.iter().map(rival).collect(),
        }
    };
    ROOMS.into_iter().map(stage).collect()
}
