//! Practice of the Hi-Lo running count.

use parlor::{Answer, Ink, Question, Refusal, Rng, Style, text::signed, tr};
use serde_json::json;

use super::{Drill, Shown, Verdict, again};
use crate::{
    ai::{
        drill::{CountDrill, Run},
        hilo,
    },
    rules::Casino,
    ui::{felt::Pile, words},
};

/// By the usual rule of thumb, the percentage of edge that one true count is worth.
const EDGE_PER_COUNT: f64 = 0.5;

pub struct Counting {
    drill: CountDrill,
    /// How many answers were too high, and how many too low.
    slips: [u64; 2],
}

impl Counting {
    pub fn new(casino: &Casino) -> Self {
        Self { drill: CountDrill::new(&casino.rules, casino.cut), slips: [0; 2] }
    }
}

impl Drill for Counting {
    type Task = Run;
    type Reply = i32;

    fn introduction(&self, style: Style) -> String {
        tr!(
            style,
            "카운팅 연습: 2~6은 +1, 7~9는 0, 10과 J, Q, K, A는 -1로 셉니다 (Hi-Lo).\n\
             카드를 섞은 뒤 나온 모든 카드의 합, 곧 러닝 카운트를 답하세요.",
            "Counting drill: 2 to 6 count +1, 7 to 9 count 0, and 10, J, Q, K and A -1.\n\
             Give the running count: the sum of all cards since the shuffle."
        )
    }

    fn rules(&self, style: Style) -> String {
        tr!(
            style,
            "{}\n\n\
             카운트가 높으면 슈에 10과 A가 많이 남은 것이라 플레이어가 유리합니다.\n\
             러닝 카운트를 남은 덱 수로 나눈 것이 트루 카운트이고,\n\
             트루 카운트 1은 베팅의 약 {EDGE_PER_COUNT}%에 해당합니다.",
            "{}\n\n\
             This is the Hi-Lo system. A high count means that the shoe is rich in tens and\n\
             aces, which favours you. The true count is the running count for each deck that\n\
             is left, and each point of it is worth about {EDGE_PER_COUNT}% of your bet.",
            self.introduction(style)
        )
    }

    fn next_task(&mut self, rng: &mut Rng) -> Run {
        self.drill.next_run(rng)
    }

    fn show(run: &Run, style: Style) -> Shown {
        let fresh = style.pick(
            "카드를 새로 섞었습니다. 카운트는 0부터입니다.",
            "A fresh shoe: the count starts at 0.",
        );
        let fresh = if run.is_fresh { style.paint(Ink::Cyan, fresh) + "\n" } else { String::new() };
        Shown {
            preface: fresh + &again(run.is_review, style),
            text: words::cards(&run.cards, style),
            piles: vec![Pile::face_up(
                tr!(style, "카운트에 더하세요", "Add these to the count"),
                &run.cards,
            )],
            fields: json!({ "view": { "cards": run.cards, "shuffled": run.is_fresh } }),
        }
    }

    fn question(_: &Run, style: Style) -> Question {
        Question::new(
            style.pick("러닝 카운트 : ", "Running count : "),
            style.pick(
                "3, 0, -2처럼 정수로 입력하세요.",
                "Type a whole number, such as 3, 0 or -2.",
            ),
        )
    }

    fn read(_: &Run, answer: &Answer, _: Style) -> Result<i32, Refusal> {
        answer.text().replace('−', "-").parse::<i16>().map(i32::from).map_err(|_| Refusal::Unknown)
    }

    fn solution(run: &Run) -> String {
        run.count.to_string()
    }

    /// The sum, card by card.
    fn hint(run: &Run, style: Style) -> String {
        let tags = run
            .cards
            .iter()
            .map(|&card| format!("{}({})", card.rank, signed(hilo::tag(card.into()))));
        let (before, tags) = (signed(run.count_before), Vec::from_iter(tags).join(" "));
        tr!(style, "직전 카운트 {before}, 이어서 {tags}", "It was {before}, and then came {tags}")
    }

    fn judge(&mut self, run: Run, count: i32, hinted: bool, style: Style) -> Verdict {
        let (right, is_right) = (run.count, count == run.count);
        let off = f64::from(count.abs_diff(right)) * 52.0 / run.cards_left as f64;
        let (steps, edge) = (Self::hint(&run, style), off * EDGE_PER_COUNT);
        self.drill.record(run, is_right && !hinted);
        let mut comment = String::new();
        if !is_right {
            self.slips[usize::from(count < right)] += 1;
            comment = tr!(
                style,
                "카운트는 {}입니다. {steps}.\n이만큼 틀리면 유불리를 베팅의 약 {edge:.2}%만큼 잘못 보게 됩니다.",
                "The count is {}. {steps}.\nWith that slip you would misjudge your edge by about {edge:.2}% of the bet.",
                signed(right)
            );
        }
        Verdict { is_right, comment, details: json!({ "count": right }) }
    }

    fn weak_spots(&self, style: Style) -> Option<String> {
        let [high, low] = self.slips;
        (high + low > 0).then(|| {
            tr!(
                style,
                "높게 센 것이 {high}번, 낮게 센 것이 {low}번입니다.",
                "Counts too high: {high}. Too low: {low}."
            )
        })
    }
}
