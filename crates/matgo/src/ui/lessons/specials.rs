//! The lessons on the plays that are called out.

use super::{Script, Task};

pub const STEALING: Script = Script {
    title: ["쪽, 뻑, 피 뺏기", "Jjok, ppeok and stealing"],
    deal: [
        "1j 3j 3j 4j 2j 8j 9j 10j 11j 5j",
        "6j 5a 12a 1b 2r 6a 7a 8b 9a 10a",
        "1r 3r 6j 7j 8a 9r 10r 12d",
        "12r 7j 4r 11d 3b 2a 6r 4a",
    ],
    setup: "play 1j, play 6j",
    rival: "play 5a, play 12a, play 1b",
    tasks: &[
        Task {
            instruction: [
                "낸 카드와 뒤집은 카드가 같은 달이면 특별한 일이 생깁니다. 바닥에 짝이 없는 \
                 4피를 내 보세요.",
                "Something special happens when the turned card has the month of the one that you \
                 played. Play the Apr junk, which has no match.",
            ],
            right: "play 4j",
            why_not: [
                "평소라면 괜찮지만, 이번에는 더미 맨 위가 4월입니다.",
                "It would do another time, but now the top of the pile is an April.",
            ],
        },
        Task {
            instruction: [
                "쪽! 버린 카드를 바로 되먹고, 컴퓨터의 피도 1장 뺏었습니다. 이번에는 3피로 \
                 바닥의 3홍단을 먹어 보세요.",
                "Jjok, a kiss! You took your own discard back, and stole a junk from the computer \
                 as well. Now play a Mar junk on the Mar ribbon.",
            ],
            right: "play 3j",
            why_not: [
                "이번에는 3월에 무슨 일이 생기는지 봅시다.",
                "See what happens to March this time.",
            ],
        },
        Task {
            instruction: [
                "뻑! 짝을 맞췄는데 같은 달을 또 뒤집으면 석 장 모두 바닥에 남습니다. 남은 한 \
                 장을 내는 사람이 넉 장을 다 먹고 피를 뺏습니다. 쌓인 카드를 먹어 보세요.",
                "Ppeok! You matched a pair and then turned the same month, so all three stay in a \
                 stack. Whoever plays the fourth takes them all, and steals. Take the stack.",
            ],
            right: "play 3j",
            why_not: [
                "쌓인 것은 3월이고, 마지막 3월은 내 손에 있습니다.",
                "The stack is March's, and you hold the last March.",
            ],
        },
    ],
    conclusion: [
        "남의 뻑을 먹으면 피 1장, 내 뻑(자뻑)은 2장을 뺏습니다. 바닥의 같은 달 두 장을 한 \
         차례에 다 먹는 따닥과, 바닥을 비우는 싹쓸이도 1장을 뺏습니다.",
        "A stack steals one junk, or two if it was your own. You also steal one for ttadak (the \
         played and the turned card take a month's other two) and for sseul (you \
         leave the floor empty).",
    ],
};

pub const SHAKES_AND_BOMBS: Script = Script {
    title: ["흔들기와 폭탄", "Shakes and bombs"],
    deal: [
        "1b 1r 1j 2a 2r 2j 5j 7j 9j 10j",
        "6j 3j 12a 4a 5r 7r 8a 9r 10r 11b",
        "2j 3r 4j 5a 6j 8j 11j 12r",
        "7a 4j 9a 8j 11d 10a",
    ],
    setup: "",
    rival: "play 6j, play 3j, play 12a",
    tasks: &[
        Task {
            instruction: [
                "같은 달 석 장을 들고 있으면 !가 붙습니다. 그 달이 바닥에 없으면 석 장을 보여 \
                 주고 낼 수 있는데, 이 흔들기를 하고 이기면 2배입니다. 1월 카드를 흔들어 보세요.",
                "Three of a month in your hand are marked with !. If none is on the floor you may \
                 shake: show all three as you play one, and a win pays double. Shake January.",
            ],
            right: "shake 1b, shake 1r, shake 1j",
            why_not: [
                "1월 카드를 고른 뒤, 흔들지 물으면 y로 답하세요.",
                "Pick a January card, and answer y when you are asked whether to shake.",
            ],
        },
        Task {
            instruction: [
                "2월도 석 장인데, 남은 한 장이 바닥에 있습니다. 이때는 폭탄입니다. 석 장을 한 \
                 번에 내서 넉 장을 먹고 피를 뺏으며, 이기면 또 2배입니다. 폭탄을 해 보세요.",
                "You hold three of February too, and the fourth is on the floor. That is a bomb: \
                 play all three to take the four and steal a junk, and a win doubles again.",
            ],
            right: "bomb 2",
            why_not: [
                "2월 카드를 고른 뒤, 폭탄으로 낼지 물으면 y로 답하세요.",
                "Pick a February card, and answer y when you are asked whether to bomb.",
            ],
        },
        Task {
            instruction: [
                "석 장을 한 번에 냈으니 카드가 두 장 모자랍니다. 그래서 두 번은 내지 않고 \
                 뒤집기만 해도 됩니다. f로 뒤집기를 써 보세요.",
                "The bomb left you two cards short, so you have two flips: turns in which you \
                 only turn the pile. Use one with f.",
            ],
            right: "flip",
            why_not: ["카드를 내지 말고 f를 입력하세요.", "Play no card: type f."],
        },
    ],
    conclusion: [
        "이 판을 이기면 흔들기 2배에 폭탄 2배, 모두 4배입니다. 처음부터 같은 달 넉 장을 받으면 \
         총통이라 하여 바로 10점으로 이깁니다.",
        "A win would pay double for the shake, and double again for the bomb. If you are ever \
         dealt all four of a month, that is chongtong, and you win 10 at once.",
    ],
};
