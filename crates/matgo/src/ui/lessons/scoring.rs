//! The lessons on what scores, and on what is paid.

use super::{Script, Task};

pub const KINDS: Script = Script {
    title: ["네 가지 종류", "The four kinds"],
    deal: [
        "1j 2j 5j 6j 8j 9j 11j 4j 7j B2",
        "12a 3b 12b 1r 2r 4r 5r 7r 9r 10a",
        "8b 5a 6r 1j 11d 9j 3j 12r",
        "10j 3r 10r 12d 4a 7a 2a",
    ],
    setup: "",
    rival: "play 12a, play 3b, play 12b",
    tasks: &[
        Task {
            instruction: [
                "먹은 카드는 광, 열끗, 띠, 피 네 종류로 따로 셉니다. 가장 귀한 광은 다섯 장뿐이고 \
                 3장이면 3점, 4장이면 4점, 5장이면 15점입니다. 바닥의 광을 먹어 보세요.",
                "Captures score by kind: brights, animals, ribbons and junk. There are only five \
                 brights: three score 3, four 4, and all five 15. Take the bright.",
            ],
            right: "play 8j",
            why_not: [
                "바닥의 광은 8월의 보름달입니다.",
                "The bright on the floor is August's moon.",
            ],
        },
        Task {
            instruction: [
                "열끗과 띠는 각각 5장이면 1점이고, 한 장 늘 때마다 1점씩 오릅니다. 바닥의 \
                 열끗이나 띠를 먹어 보세요.",
                "Five animals score 1, and each one more adds 1. Ribbons score in the same way. \
                 Take an animal or a ribbon from the floor.",
            ],
            right: "play 5j, play 6j",
            why_not: [
                "열끗은 5월의 다리, 띠는 6월의 파란 청단입니다.",
                "May's bridge counts as an animal, and June has the ribbon.",
            ],
        },
        Task {
            instruction: [
                "나머지는 피입니다. 10장이면 1점, 한 장 늘 때마다 1점입니다. 쌍피는 한 장을 \
                 2장으로 셉니다. 바닥에서 피를 가장 많이 가져오는 카드를 내 보세요.",
                "The rest is junk: ten score 1, and each one more adds 1. A double counts as two. \
                 Play the card that takes the most junk from the floor.",
            ],
            right: "play 11j",
            why_not: [
                "11월의 쌍피를 먹으면 한 번에 3장입니다.",
                "November's double and your own card make three at once.",
            ],
        },
        Task {
            instruction: [
                "보너스는 달이 없는 공짜 피입니다. 내면 바로 먹고, 한 장을 새로 받아 차례를 \
                 이어 갑니다. 보너스를 내 보세요.",
                "A bonus card is free junk with no month. You bank it, draw a new card, and still \
                 have your turn. Play yours.",
            ],
            right: "play B2",
            why_not: ["보너스는 맨 끝의 카드입니다.", "The bonus is the last card of your hand."],
        },
    ],
    conclusion: [
        "점수는 네 종류의 합입니다. 예외는 둘입니다. 12비광이 낀 광 3장은 2점이고, 9국진은 \
         열끗과 쌍피 중 유리한 쪽으로 셉니다.",
        "Your score is the sum of the four kinds. Two cards are odd: three brights with Dec \
         bright score only 2, and Sep cup is an animal or a double, whichever is better.",
    ],
};

pub const SETS: Script = Script {
    title: ["홍단, 초단, 청단, 고도리", "Sets of three"],
    deal: [
        "1j 2j 3j 10j 4j 4r 5j 7j 8j 11j",
        "6j 9j 12a 7a 7r 8a 4a 11d 5r 1b",
        "1r 2r 3r 6r 9r 10r 5a 12r",
        "11j 8j 7j 4j 6j 9j 2j 3j",
    ],
    setup: "play 1j, play 6j, play 2j, play 9j",
    rival: "play 12a, play 7a",
    tasks: &[
        Task {
            instruction: [
                "정해진 석 장을 모으면 점수가 따로 붙습니다. 홍단(1, 2, 3월 띠), 초단(4, 5, 7월 \
                 띠), 청단(6, 9, 10월 띠)은 3점씩입니다. 홍단을 두 장 모았으니 완성해 보세요.",
                "Three sets of ribbons score 3 each: hongdan (with writing: months 1, 2, 3), \
                 chodan (plain red: 4, 5, 7) and cheongdan (blue: 6, 9, 10). You have two of \
                 hongdan. Finish it.",
            ],
            right: "play 3j",
            why_not: [
                "1월과 2월은 먹었고, 3홍단이 바닥에 있습니다.",
                "You have January's and February's, and the Mar ribbon is on the floor.",
            ],
        },
        Task {
            instruction: [
                "3점이 났습니다. 한 장만 남은 묶음은 이름 옆에 !로 알려 줍니다. 컴퓨터에게 필요한 \
                 한 장을 먼저 먹어서 막아 보세요.",
                "That is 3 points. A ! by a name warns of a set that is one card short. Block the \
                 computer: take the card that it needs.",
            ],
            right: "play 10j",
            why_not: [
                "컴퓨터는 10청단만 먹으면 3점입니다.",
                "The computer needs only the blue Oct ribbon for 3 points.",
            ],
        },
    ],
    conclusion: [
        "한 장만 끊으면 그 묶음은 끝입니다. 가장 큰 묶음은 2, 4, 8월의 새 석 장인 고도리로, \
         5점입니다.",
        "One card is enough to break a set. The richest set is godori, the three birds of months \
         2, 4 and 8, which scores 5.",
    ],
};

pub const GO_OR_STOP: Script = Script {
    title: ["고냐 스톱이냐", "Go or stop"],
    deal: [
        "1j 3j 8a 11j 2r 4r 5a 7a 1r 3r",
        "12b 6r 9r 10r 5r 7r 6a 9a 10a 12a",
        "1b 3b 8b 2a 4a 11b 12r 6j",
        "2j 5j 4j 10j 9j 7j 6j",
    ],
    setup: "play 1j, play 12b, play 3j, play 6r",
    rival: "play 9r",
    tasks: &[
        Task {
            instruction: [
                "7점을 먼저 내는 사람이 판을 끝낼 수 있습니다. 광 두 장과 고도리 두 장을 \
                 모았습니다. 한 번에 둘 다 완성하는 카드를 내 보세요.",
                "The first to reach 7 points may end the round. You have two brights and two of \
                 the birds. Play the card that gives you the third of both.",
            ],
            right: "play 8a",
            why_not: [
                "8고도리로 8광을 먹으면 광 3점에 고도리 5점입니다.",
                "August's geese take August's moon: 3 for brights, and 5 for godori.",
            ],
        },
        Task {
            instruction: [
                "8점입니다. 스톱하면 지금 받고, 고를 하면 계속 쳐서 1점을 더 받습니다. 컴퓨터는 \
                 0점이고 바닥에 광이 또 있으니, 고를 불러 보세요.",
                "You have 8. Stop, and you are paid now. Go, and you play on for more, with a \
                 point added. The computer has 0 and another bright lies waiting, so call go.",
            ],
            right: "go",
            why_not: [
                "스톱해도 이기지만, 지금은 위험 없이 더 벌 수 있습니다.",
                "Stopping wins, but here you can win more at little risk.",
            ],
        },
        Task {
            instruction: [
                "고를 한 뒤에는 점수가 더 올라야 다시 스톱할 수 있습니다. 점수를 올려 보세요.",
                "After a go, you may stop again only once your score has risen. Raise it.",
            ],
            right: "play 11j",
            why_not: [
                "그것으로는 점수가 오르지 않습니다. 네 번째 광이 1점을 더합니다.",
                "That adds no point. A fourth bright adds one.",
            ],
        },
        Task {
            instruction: [
                "고를 불렀다가 상대가 먼저 스톱하면, 받기는커녕 2배(고박)를 냅니다. 컴퓨터의 \
                 청단이 한 장 남았으니 이번에는 스톱하세요.",
                "If you call go and the other player stops first, you get nothing and pay double: \
                 gobak. The computer is close to a set, so stop this time.",
            ],
            right: "stop",
            why_not: [
                "또 고를 해도 되지만, 이번에는 스톱하고 계산서를 봅시다.",
                "You could go again, but stop here and see the bill.",
            ],
        },
    ],
    conclusion: [
        "진 사람은 이긴 사람의 점수에 고 횟수를 더한 만큼 냅니다. 진 사람의 점수는 빼 주지 \
         않습니다. 3고부터는 한 번마다 2배도 됩니다.",
        "The loser pays the winner's score plus 1 for each go. The loser's own score counts for \
         nothing. Each go after the second also doubles the bill.",
    ],
};

pub const DOUBLINGS: Script = Script {
    title: ["2배가 되는 경우", "What doubles a bill"],
    deal: [
        "5j 6j 7j 10j 12a 4a 5a 6r 7r 9a",
        "B2 B3 1r 3r 8j 11j 4r 5r 10r 12d",
        "1b 3b 8b 2r 5j 6j 7j 9j",
        "10j 6a 7a 2j 4j 9j 12r 2a 11j 1j",
    ],
    setup: "play 5j, play B2, play B3, play 1r, play 6j, play 3r, play 7j, play 8j",
    rival: "play 11j, stop",
    tasks: &[Task {
        instruction: [
            "컴퓨터가 곧 납니다. 이긴 쪽이 피로 점수를 냈는데 내 피가 1~7장이면 2배(피박), \
             광으로 점수를 냈는데 내게 광이 없으면 또 2배(광박)를 냅니다. 광박은 피할 수 \
             없습니다. 피박이라도 면해 보세요.",
            "The computer is about to win. If it scores with junk and you hold 1 to 7 junk, you pay \
             double: pibak. If it scores with brights and you have none, double again: gwangbak. \
             No bright is in reach, but you can escape pibak.",
        ],
        right: "play 10j",
        why_not: [
            "내 피는 6장이라 2장이 더 있어야 합니다. 피로 피를 먹으세요.",
            "You have 6 junk and need 8, so take a junk with a junk.",
        ],
    }],
    conclusion: [
        "8점에 광박 2배로 16점을 냈습니다. 피박까지 썼다면 32점이었습니다. 흔들기, 폭탄, 고박, \
         멍따(열끗 7장), 앞 판의 나가리(무승부)도 하나마다 2배입니다. 1점은 가짜 돈 100원입니다.",
        "You paid 8, doubled for gwangbak: 16. Pibak would have made it 32. A bill also doubles \
         for each shake and bomb, for gobak, for meongtta (the winner has seven animals), and \
         after a round that nobody won. A point is 100 won in play money.",
    ],
};
