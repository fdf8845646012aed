//! The lessons on a turn: a card is played, and a card is turned.

use super::{Script, Task};

pub const MONTHS: Script = Script {
    title: ["열두 달과 짝 맞추기", "Twelve months, and matching"],
    deal: [
        "1r 2j 3j 4j 4r 5j 7j 7r 9j 10j",
        "1j 2a 2r 5a 5r 9a 9r 10a 10r 12a",
        "3b 6j 6r 8j 8a 11j 11d 12r",
        "1b 4a 2j 5j",
    ],
    setup: "",
    rival: "play 12a, play 2a",
    tasks: &[
        Task {
            instruction: [
                "화투는 열두 달에 넉 장씩이고, 같은 달에는 같은 꽃이나 나무가 그려져 있습니다. \
                 위쪽 줄이 바닥, 아래쪽 줄이 내 카드입니다. 바닥에 같은 달이 있는 카드를 찾아 \
                 [ ] 안의 번호를 입력하세요. 두 장을 함께 먹습니다.",
                "Hwatu has twelve months of four cards, and each month has its own plant. The \
                 upper row is the floor, and the lower your hand. Find your card whose month is \
                 on the floor, and type the key in [ ] above it: you take both.",
            ],
            right: "play 3j",
            why_not: [
                "바닥에 그 달이 없습니다. 3월 벚꽃을 찾아보세요.",
                "Its month is not on the floor. Look for March's pink cherry.",
            ],
        },
        Task {
            instruction: [
                "먹은 카드는 이름 옆에 월로 표시됩니다. 컴퓨터도 한 번 쳤고, 바닥에 새 카드가 \
                 깔렸습니다. 짝이 있는 카드에는 *가 붙습니다. 한 번 더 먹어 보세요.",
                "What you take is listed by your name, each card by its month's name or number. The \
                 computer has had its turn, and new cards lie on the floor. A key with * has a \
                 match. Take another pair.",
            ],
            right: "play 1r, play 4j, play 4r",
            why_not: [
                "짝이 없어서 바닥에 남게 됩니다.",
                "It has no match, and would just stay on the floor.",
            ],
        },
    ],
    conclusion: [
        "그림이 달라도 달만 같으면 짝입니다. 내 차례에 '패'를 입력하면 48장을 모두 볼 수 있습니다.",
        "Only the month decides a match, whatever else is in the picture. Type cards on your turn \
         to see the whole deck.",
    ],
};

pub const TURNED_CARD: Script = Script {
    title: ["더미에서 뒤집기", "The turned card"],
    deal: [
        "1r 1j 2j 2r 4j 4r 5j 7j 7r 10j",
        "6a 6r 9r 10a 10r 5a 5r 12a 12d 2a",
        "3j 6j 8b 8j 9j 11j 11d 12r",
        "3b 9a 8a 3r",
    ],
    setup: "",
    rival: "play 6a, play 12a",
    tasks: &[
        Task {
            instruction: [
                "짝이 없어도 한 장은 내야 하고, 그 카드는 바닥에 남습니다. 낸 다음에는 언제나 \
                 더미에서 한 장을 뒤집는데, 그 카드도 같은 달을 먹습니다. 아무 카드나 내 보세요.",
                "With no match you must still play a card, and it stays on the floor. After every \
                 play you turn the top of the pile, and that card takes its month too. Play any \
                 card, and watch.",
            ],
            right: "",
            why_not: ["", ""],
        },
        Task {
            instruction: [
                "뒤집은 3광이 바닥의 3피를 먹었습니다. 한 차례에 두 번 먹을 수 있는 셈입니다. \
                 한 장 더 내 보세요.",
                "The turned Mar bright took the Mar junk for you. So a turn has two chances to \
                 take cards. Play another.",
            ],
            right: "",
            why_not: ["", ""],
        },
        Task {
            instruction: [
                "같은 달이 바닥에 두 장이면 하나를 고릅니다. 그림이 화려한 쪽이 값집니다.",
                "When two cards match, you choose one. The richer picture is worth more.",
            ],
            right: "take 8b",
            why_not: [
                "빈 산보다 보름달이 뜬 광이 훨씬 값집니다.",
                "The full moon is a bright, worth far more than the bare hill.",
            ],
        },
    ],
    conclusion: [
        "한 장 내고 한 장 뒤집으면 한 차례이고, 한 판은 열 차례씩입니다. 이름 옆의 ! 경고는 \
         뒤에서 배웁니다.",
        "Play one, turn one: that is a turn, and each player has ten of them in a round. Later \
         lessons explain the warnings that start with !.",
    ],
};
