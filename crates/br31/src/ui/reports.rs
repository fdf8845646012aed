//! The solution as a rule that a person can remember.

use parlor::{Ink, Style, tr};

use crate::{
    ai::duel::{Prospect, Solution},
    rules::{Count, Variant},
};

/// More exceptions than this are no longer a rule to remember.
const MAX_EXCEPTIONS: usize = 4;

pub fn explain(variant: Variant, openings: &[Count], style: Style) -> String {
    let list = list(openings);
    let verdict = match openings {
        [] => tr!(style, "후공이 이깁니다.", "The second player wins."),
        _ => tr!(
            style,
            "선공이 이깁니다. 처음에 {list}개를 부르면 됩니다.",
            "The first player wins. Winning first counts: {list}."
        ),
    };
    let totals = key_totals(variant, 1);
    let mut lines = vec![
        style.paint(Ink::Bold, verdict),
        tr!(style, "{totals}에서 차례를 끝내세요.", "End your turns on {totals}."),
    ];
    let sum = variant.max.numbers() + 1;
    if variant.no_repeat {
        lines.extend(without_repeats(variant, style));
    } else {
        lines.push(tr!(
            style,
            "한번 자리를 잡으면, 상대가 부른 개수와 합이 {sum}개가 되게 부르면 됩니다.",
            "Once there, make your count and your opponent's add up to {sum}."
        ));
    }
    lines.join("\n")
}

/// The totals from `first` on that lose for the player to move, whatever the last count was.
pub fn key_totals(variant: Variant, first: u32) -> String {
    abridged(&totals_with(Prospect::Lost, variant, first))
}

fn totals_with(prospect: Prospect, variant: Variant, first: u32) -> Vec<u32> {
    let solution = Solution::of(variant);
    let has_it = |total: &u32| solution.prospect(variant.target - total) == prospect;
    (first..variant.target).filter(has_it).collect()
}

fn without_repeats(variant: Variant, style: Style) -> Vec<String> {
    let keys = totals_with(Prospect::Lost, variant, 0);
    let gaps = Vec::from_iter(keys.windows(2).rev().map(|pair| pair[1] - pair[0]));
    let cycle =
        (1..=gaps.len() / 2).take(16).find(|&length| gaps[length..] == gaps[..gaps.len() - length]);
    let mut lines = Vec::from_iter(cycle.map(|length| {
        let (steps, last) = (list(&gaps[..length]), variant.target - 1);
        tr!(
            style,
            "{last}부터 거꾸로 {steps}씩 되풀이해 뺀 수들입니다.",
            "To find them, go back from {last} by {steps}, over and over."
        )
    }));
    let exception = |count| (count, totals_with(Prospect::Only(count), variant, 1));
    let exceptions = (1..=variant.max.0).map(Count).map(exception).filter(|it| !it.1.is_empty());
    let exceptions = Vec::from_iter(exceptions.take(MAX_EXCEPTIONS + 1));
    if exceptions.len() > MAX_EXCEPTIONS {
        lines.push(tr!(
            style,
            "닿지 못하면, 상대에게 꼭 필요한 그 개수를 내가 불러서 막으세요 (hint 참고).",
            "If none is in reach, use the very count that your opponent needs next (ask hint)."
        ));
        return lines;
    }
    lines.extend(exceptions.iter().map(|(count, totals)| {
        let totals = abridged(totals);
        tr!(
            style,
            "{count}개를 불러서 끝낼 때는 {totals}도 좋습니다.",
            "With a count of {count}, ending on {totals} wins too."
        )
    }));
    lines
}

fn abridged(totals: &[u32]) -> String {
    match totals {
        [first @ .., last] if first.len() > 7 => format!("{} … {last}", list(&first[..4])),
        _ => list(totals),
    }
}

fn list(numbers: &[impl ToString]) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(", ")
}
