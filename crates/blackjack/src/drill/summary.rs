//! How a drill has gone.

use parlor::{Style, tr};

use super::exercise::{Feedback, Reply};

/// The most weak spots that are listed.
const LISTED: usize = 5;

#[derive(Default)]
pub struct Summary {
    pub asked: u64,
    pub right: u64,
    pub streak: u64,
    /// What to remember, and what missing it has cost in all.
    mistakes: Vec<(String, f64)>,
    too_high: u64,
    too_low: u64,
}

impl Summary {
    pub fn record(&mut self, reply: Reply, solution: Reply, feedback: &Feedback) {
        self.asked += 1;
        self.right += u64::from(feedback.is_right);
        self.streak = if feedback.is_right { self.streak + 1 } else { 0 };
        if let (Reply::Count(given), Reply::Count(right)) = (reply, solution) {
            self.too_high += u64::from(given > right);
            self.too_low += u64::from(given < right);
        }
        if let Some((rule, cost)) = &feedback.mistake {
            match self.mistakes.iter_mut().find(|(known, _)| known == rule) {
                Some((_, sum)) => *sum += cost,
                None => self.mistakes.push((rule.clone(), *cost)),
            }
        }
    }

    /// For the table's rail.
    pub fn figures(&self, style: Style) -> Vec<String> {
        let Self { asked, right, streak, .. } = self;
        vec![
            tr!(style, "정답 {right}/{asked}", "Right {right}/{asked}"),
            tr!(style, "연속 {streak}", "In a row {streak}"),
        ]
    }

    pub fn tell(mut self, style: Style) -> String {
        let Self { asked, right, too_high, too_low, .. } = self;
        let mut lines = vec![tr!(
            style,
            "{asked}문제 중 {right}문제를 맞혔습니다.",
            "You got {right} of {asked} right."
        )];
        if too_high + too_low > 0 {
            lines.push(tr!(
                style,
                "높게 센 것이 {too_high}번, 낮게 센 것이 {too_low}번입니다.",
                "Counts too high: {too_high}. Too low: {too_low}."
            ));
        }
        if !self.mistakes.is_empty() {
            let sum: f64 = self.mistakes.iter().map(|(_, cost)| cost).sum();
            lines.push(tr!(
                style,
                "실수로 본 손해는 모두 베팅의 {sum:.2}배입니다. 약한 곳은 다음과 같습니다.",
                "Your mistakes cost {sum:.2} bets in all. Your weak spots:"
            ));
        }
        self.mistakes.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        for (rule, cost) in self.mistakes.iter().take(LISTED) {
            let (rule, share) = (rule.trim_end_matches('.'), 100.0 * cost);
            lines.push(tr!(
                style,
                "  {rule} (베팅의 {share:.1}% 손해)",
                "  {rule} (cost: {share:.1}% of a bet)"
            ));
        }
        lines.join("\n")
    }
}
