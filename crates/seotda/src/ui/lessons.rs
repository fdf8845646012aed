//! `learn`: ten arranged deals, each with one idea.

use anyhow::{Context, Result};
use parlor::{Exercise, Lesson, Level, Player, Seats, Style};

use crate::rules::{DEFAULT_ANTE, DEFAULT_CHIPS, Move, Options, Seotda, Variant};

/// A text in Korean and in English.
type Text = (&'static str, &'static str);

/// Moves are in the line protocol's words, with commas between them.
struct Script {
    title: Text,
    variant: Variant,
    /// The learner's cards and the rival's, in turn.
    deck: &'static str,
    setup: &'static str,
    rival: &'static str,
    steps: &'static [Step],
    conclusion: Text,
}

struct Step {
    instruction: Text,
    right: &'static str,
    /// Why the other moves are not it.
    correction: Text,
}

/// Both have checked the first card, and the rival has bet on the second.
const FACING_A_BET: &str = "check,check,check,half";
const ANY_RAISE: &str = "ping,quarter,half";

static SCRIPTS: [Script; 10] = [
    Script {
        title: ("목표와 끗", "The goal, and points"),
        variant: Variant::TwoCards,
        deck: "5a 2a 3r 4r",
        setup: "",
        rival: "check,check",
        steps: &[
            Step {
                instruction: (
                    "두 장을 받아 더 높은 패를 만든 사람이 가운데 판돈을 가져갑니다. 패마다 1월부터 10월까지 달이 있고, 그림 밑의 숫자가 그 달입니다. 칩을 걸지 않고 다음 장을 받으려면 '체크'(c)를 입력하세요.",
                    "You each get two cards, and the better hand takes the pot. Every card belongs to a month from 1 to 10: the number under it. To take your next card without betting, type check (c).",
                ),
                right: "check",
                correction: (
                    "아직은 걸지도 죽지도 말고, 공짜로 둘째 장을 봅시다.",
                    "There is no need to bet or give up yet: the second card is free.",
                ),
            },
            Step {
                instruction: (
                    "두 달을 더한 끝자리가 '끗'입니다. 5+3이니 8끗이고, 끗은 9가 가장 높습니다. 한 번 더 체크해서 패를 까 봅시다.",
                    "Add the two months: the last digit is your points (kkeut). 5+3 makes 8, and 9 is the most. Check again to compare hands.",
                ),
                right: "check",
                correction: (
                    "베팅은 조금 뒤에 배웁니다. 8끗은 버리기 아까운 패입니다.",
                    "Betting comes later, and 8 points are too good to give up.",
                ),
            },
        ],
        conclusion: (
            "8끗이 6끗을 이겼습니다. 9끗은 갑오, 0끗은 망통이라고 부릅니다.",
            "8 points beat 6. A 9 is called gabo, and a 0 mangtong.",
        ),
    },
    Script {
        title: ("끝자리만 셉니다", "Only the last digit counts"),
        variant: Variant::TwoCards,
        deck: "6a 2r 5r 7r",
        setup: FACING_A_BET,
        rival: "",
        steps: &[Step {
            instruction: (
                "내 패는 6월과 5월이고, 상대가 100을 걸었습니다. 같은 만큼 내고 겨루려면 '콜'(c), 포기하려면 '다이'(f)입니다. 어느 쪽이 좋을까요?",
                "You hold months 6 and 5, and your rival has bet 100. To stay in you must pay the same, which is a call (c). To give up, die (f). Which is better?",
            ),
            right: "die",
            correction: (
                "6+5는 11이지만 끝자리만 세니 겨우 1끗입니다. 거의 못 이깁니다.",
                "6+5 is 11, but only the last digit counts: 1 point, which hardly ever wins.",
            ),
        }],
        conclusion: (
            "다이하면 이미 낸 칩만 잃습니다. 나쁜 패에서 덜 잃는 것도 실력입니다.",
            "Folding loses only what you had put in. Losing little with bad cards is half the game.",
        ),
    },
    Script {
        title: ("땡", "Pairs: ttaeng"),
        variant: Variant::TwoCards,
        deck: "2a 4r 2r 5a",
        setup: FACING_A_BET,
        rival: "",
        steps: &[Step {
            instruction: (
                "달마다 패는 두 장뿐인데, 그 두 장을 다 쥐면 '땡'입니다. 땡은 어떤 끗보다도 높습니다. 상대가 또 걸었습니다. 콜일까요, 다이일까요?",
                "Each month has just two cards. Holding both is a pair (ttaeng), which beats any points. Your rival has bet again. Call or die?",
            ),
            right: "call",
            correction: (
                "2월 두 장은 4끗이 아니라 2땡입니다. 열에 아홉은 이깁니다.",
                "Two 2s are not 4 points but a pair, which wins nine times in ten.",
            ),
        }],
        conclusion: (
            "2땡이 갑오를 이겼습니다. 땡끼리는 높은 달이 이기고, 10월 두 장은 장땡입니다.",
            "The pair beat the best points. Between pairs the higher month wins, up to the 10s (jangttaeng).",
        ),
    },
    Script {
        title: ("광땡", "Two brights: gwangttaeng"),
        variant: Variant::TwoCards,
        deck: "3b 10a 8b 10r",
        setup: FACING_A_BET,
        rival: "",
        steps: &[Step {
            instruction: (
                "1월, 3월, 8월에는 '광'이 한 장씩 있습니다. 광 두 장은 땡보다도 높은 '광땡'입니다. 상대의 베팅에 어떻게 할까요?",
                "Months 1, 3 and 8 each have a bright, with a gold label. Two brights (gwangttaeng) beat even pairs. What do you say to this bet?",
            ),
            right: "call",
            correction: (
                "3+8은 1끗이지만 둘 다 광이면 38광땡, 가장 높은 패입니다.",
                "3+8 would be 1 point, but as two brights it is the best hand of all.",
            ),
        }],
        conclusion: (
            "38광땡은 장땡도 이기고, 아무것에도 지지 않습니다. 그다음이 18광땡과 13광땡입니다.",
            "Brights 3 and 8 lose to nothing. Next come brights 1 and 8, or 1 and 3.",
        ),
    },
    Script {
        title: ("중간 족보", "The named hands"),
        variant: Variant::TwoCards,
        deck: "1r 3r 2a 6a",
        setup: FACING_A_BET,
        rival: "",
        steps: &[Step {
            instruction: (
                "끗과 땡 사이에 이름 있는 패가 여섯 있습니다. 높은 순으로 알리(1·2), 독사(1·4), 구삥(1·9), 장삥(1·10), 장사(4·10), 세륙(4·6)입니다. 내 패로는 콜일까요, 다이일까요?",
                "Six named hands stand between points and pairs. From the top: ali 1-2, doksa 1-4, gupping 1-9, jangpping 1-10, jangsa 4-10, seryuk 4-6. With your hand, call or die?",
            ),
            right: "call",
            correction: (
                "1월과 2월은 3끗이 아니라 알리입니다. 모든 끗을 이깁니다.",
                "1 and 2 are not 3 points but ali, which beats all points.",
            ),
        }],
        conclusion: (
            "여섯 가지 모두 1월이나 4월이 들어갑니다. 잊으면 언제든 '족보'를 입력하세요.",
            "All six have a 1 or a 4 in them. If you forget, type ranks at any prompt.",
        ),
    },
    Script {
        title: ("베팅", "Betting"),
        variant: Variant::TwoCards,
        deck: "1b 7a 4r 2a",
        setup: "",
        rival: "call,double",
        steps: &[
            Step {
                instruction: (
                    "1월은 가장 좋은 첫 장입니다. 패가 좋으면 판돈을 키우세요. '삥'(p)은 기본 판돈만큼, '하프'(h)는 판돈의 절반을 겁니다.",
                    "A 1 is the best first card, and good cards want a big pot. A ping (p) bets one ante, and a half (h) bets half the pot. Make either.",
                ),
                right: ANY_RAISE,
                correction: (
                    "체크만 해서는 이겨도 조금밖에 못 땁니다. 걸어 보세요.",
                    "If you never bet, your good hands win little. Bet this one.",
                ),
            },
            Step {
                instruction: (
                    "상대가 콜했고, 내 패는 독사가 됐습니다. '쿼터'(r)는 판돈의 1/4입니다. 이번에는 가장 크게 걸어 보세요.",
                    "Your rival called, and you have made doksa. A quarter (r) bets a quarter of the pot. This time, make the biggest bet.",
                ),
                right: "half",
                correction: (
                    "메뉴에 금액이 있습니다. 가장 큰 것은 하프입니다.",
                    "The menu gives each cost, and the biggest is half.",
                ),
            },
            Step {
                instruction: (
                    "상대가 '따당'으로 내 베팅의 두 배를 걸었습니다. 판돈 1,000을 놓고 200칩만 더 내면 됩니다. 더 올리지는 말고 맞춰만 주세요.",
                    "Your rival has doubled your bet. It costs only 200 more to play for a pot of 1,000. Match it, without raising again.",
                ),
                right: "call",
                correction: (
                    "여섯 번에 한 번만 이겨도 본전이니 죽기는 아깝고, 더 올리면 땡에게 크게 잃습니다.",
                    "The call pays if you win one time in six, and another raise would lose much to a pair.",
                ),
            },
        ],
        conclusion: (
            "한 바퀴에 세 번까지 올릴 수 있고, 체크나 콜을 한 뒤에는 못 올립니다. 약한 패로 걸어 상대를 죽게 하는 것이 블러핑입니다.",
            "Each card allows three raises, and none after your own check or call. Betting a weak hand to make a better one fold is a bluff.",
        ),
    },
    Script {
        title: ("특수 패: 땡잡이", "Powers: the pair catcher"),
        variant: Variant::TwoCards,
        deck: "3b 9a 7a 9r",
        setup: FACING_A_BET,
        rival: "",
        steps: &[Step {
            instruction: (
                "특별한 힘이 있는 패가 넷 있습니다. 3광과 7열은 '땡잡이'로, 평소에는 망통이지만 1땡부터 9땡까지를 잡습니다. 귀띔하자면 상대는 9땡입니다. 어떻게 할까요?",
                "Four hands have a power. The 3 bright with the 7 animal (ttaengjabi) is worth 0, but it catches a pair of 1s to 9s. Just this once you may know: your rival has the 9s. Your move?",
            ),
            right: "call",
            correction: (
                "끗으로는 망통이어도 상대가 9땡이면 땡잡이가 이깁니다.",
                "It has no points, but against that pair it wins.",
            ),
        }],
        conclusion: (
            "땡잡이가 9땡을 잡았습니다. 장땡과 광땡은 못 잡고, 땡이 없으면 그냥 망통입니다.",
            "It cannot catch the 10s or two brights, and with no pair to catch it is the lowest hand.",
        ),
    },
    Script {
        title: ("특수 패: 암행어사", "Powers: the bright catcher"),
        variant: Variant::TwoCards,
        deck: "4a 1r 7a 9r",
        setup: FACING_A_BET,
        rival: "",
        steps: &[Step {
            instruction: (
                "4열과 7열은 '암행어사'로, 13광땡과 18광땡을 잡습니다. 그 밖에는 1끗입니다. 이번에는 상대의 패를 모릅니다. 어떻게 할까요?",
                "The 4 and 7 animals (amhaengeosa) catch brights 1-3 and 1-8, and are otherwise 1 point. This time you do not know your rival's hand. Your move?",
            ),
            right: "die",
            correction: (
                "잡을 수 있는 패는 153가지 중 둘뿐입니다. 1끗으로 보고 치세요.",
                "It catches just 2 of the 153 hands that your rival could hold. Play it as 1 point.",
            ),
        }],
        conclusion: (
            "잡는 패는 멋있지만 좀처럼 통하지 않습니다. 승률 막대가 그것을 알려 줍니다.",
            "The catchers are glorious and rare. The strength bar tells you what they are really worth.",
        ),
    },
    Script {
        title: ("특수 패: 구사와 멍구사", "Powers: the two redeals"),
        variant: Variant::TwoCards,
        deck: "4r 1b 9r 2a",
        setup: FACING_A_BET,
        rival: "",
        steps: &[Step {
            instruction: (
                "4월과 9월은 '구사'입니다. 가장 높은 패가 알리 이하면 판돈을 그대로 두고 패를 새로 돌립니다. 100을 내고 다시 겨뤄 볼까요?",
                "A 4 with a 9 is gusa. If the best hand is ali or lower, nobody wins: the pot stays, and new cards are dealt. Is that worth a call of 100?",
            ),
            right: "call",
            correction: (
                "구사는 열에 아홉은 재경기가 됩니다. 100으로 판돈 400의 절반을 노릴 수 있습니다.",
                "A gusa gets its redeal nine times in ten, so 100 buys an even chance at 400.",
            ),
        }],
        conclusion: (
            "상대는 알리였지만 구사가 판을 엎어 재경기입니다. 비겨도 이렇게 합니다. 열끗 둘로 된 '멍구사'(4열 9열)는 9땡까지 엎습니다.",
            "Your rival had ali, but the gusa forced this redeal, as a tie would. The 4 and 9 animals (meonggusa) do it even to a pair of 9s.",
        ),
    },
    Script {
        title: ("3장 섯다", "Three cards"),
        variant: Variant::ThreeCards,
        deck: "10a 5a 4r 3r 10r 6a",
        setup: "",
        rival: "show 5a,check,check,keep 3r 6a",
        steps: &[
            Step {
                instruction: (
                    "--cards 3으로 하는 3장 섯다는 두 장을 먼저 받고, 그중 한 장을 모두에게 보여 줍니다. 아무거나 번호로 고르세요.",
                    "With --cards 3 you get two cards at once, and lay one of them face up. Pick either, by its number.",
                ),
                right: "",
                correction: ("", ""),
            },
            Step {
                instruction: (
                    "베팅은 똑같습니다. 체크해서 셋째 장을 받으세요.",
                    "The betting is the same. Check, to get your third card.",
                ),
                right: "check",
                correction: (
                    "이번에는 셋째 장부터 봅시다.",
                    "This time, see the third card first.",
                ),
            },
            Step {
                instruction: (
                    "베팅을 한 번 더 합니다. 체크하세요.",
                    "There is one more betting round. Check again.",
                ),
                right: "check",
                correction: (
                    "지금은 고르는 법을 배울 차례입니다.",
                    "What matters here is the pick that comes next.",
                ),
            },
            Step {
                instruction: (
                    "세 장 중 승부할 두 장을 고릅니다. 어느 것이 가장 높을까요?",
                    "Now pick the two that you play. Which are best?",
                ),
                right: "keep 10a 10r",
                correction: (
                    "장사도 좋지만, 같은 달 두 장은 더 높습니다.",
                    "Jangsa is good, but two cards of one month are better.",
                ),
            },
        ],
        conclusion: (
            "공개한 패를 꼭 쓸 필요는 없습니다. 실전에서 막히면 '힌트'를 입력하세요.",
            "You need not play your face-up card. In a real game, type hint whenever you are unsure.",
        ),
    },
];

pub fn all(style: Style) -> Result<Vec<Lesson<Seotda>>> {
    let say = move |(korean, english): Text| style.pick(korean, english).to_owned();
    let exercise = |step: &'static Step| {
        let correction = move |_| say(step.correction);
        let (instruction, correction) = (say(step.instruction), Box::new(correction));
        anyhow::Ok(Exercise { instruction, right: moves(step.right)?, correction })
    };
    let lesson = |script: &'static Script| {
        let table = Options::new(&[DEFAULT_CHIPS; 2], DEFAULT_ANTE, script.variant);
        Ok(Lesson {
            title: say(script.title),
            options: Options { decks: vec![script.deck.parse()?], ..table },
            seats: Seats::new([Player::Human, Player::Computer(Level::Easy)]),
            setup: moves(script.setup)?,
            rival: moves(script.rival)?,
            exercises: script.steps.iter().map(exercise).collect::<Result<_>>()?,
            conclusion: say(script.conclusion),
        })
    };
    SCRIPTS.iter().map(lesson).collect()
}

fn moves(words: &str) -> Result<Vec<Move>> {
    words.split_terminator(',').map(|word| word.parse().context("a lesson's move")).collect()
}
