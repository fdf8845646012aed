//! A review as a player reads it.

use super::{Decision, Findings, Rating};
use crate::{
    game::Game,
    play::analysis::{Analyst, Appraisal, Grade, Judgement},
    text::{Ink, Lang, Style, grouped, signed, wrap},
    tr,
};

/// A review's first screen is a terminal of 80×24, less the shell's next prompt.
const ROWS: usize = 23;
const COLUMNS: usize = 79;

pub(crate) struct Reporter<'a, G: Game> {
    pub analyst: &'a dyn Analyst<G>,
    pub options: &'a G::Options,
    pub names: &'a [String],
    pub style: Style,
}

/// A value rounded to about three digits, but never to fewer than its whole ones.
pub(crate) fn amount(value: f64) -> f64 {
    let scale = match value.abs() {
        100.0.. => 1.0,
        10.0.. => 10.0,
        0.1.. => 100.0,
        _ => 1000.0,
    };
    (value * scale).round() / scale
}

impl<G: Game> Reporter<'_, G> {
    /// The summary, and as many of the costliest decisions as fit a screen with it and `footer`.
    pub fn first_screen(&self, title: &str, findings: &Findings<G>, footer: &str) -> String {
        let (mut text, footer) = (self.summary(title, findings), wrap(footer, COLUMNS));
        for (decision, place) in findings.mistakes().into_iter().zip(1..) {
            let more = format!("{text}\n\n{}", self.decision(decision));
            if place > 1 && more.lines().count() + footer.lines().count() > ROWS {
                break;
            }
            text = more;
        }
        format!("{text}\n{}", self.style.paint(Ink::Dim, footer)).trim_end().to_owned()
    }

    /// The summary, and every decision in order.
    pub fn whole(&self, title: &str, findings: &Findings<G>) -> String {
        let decisions = findings.decisions.iter().map(|d| format!("\n\n{}", self.decision(d)));
        self.summary(title, findings) + &String::from_iter(decisions)
    }

    /// What a move cost, and which was better.
    pub fn verdict(&self, position: &Appraisal<G>, judged: Judgement<G::Move>) -> String {
        let style = self.style;
        let name = |mv| style.paint(Ink::Bold, self.analyst.name(mv, &position.view, style));
        let (played, best, grade) =
            (name(judged.mv), name(position.best()), judged.grade.word(style));
        if judged.grade == Grade::Best {
            return format!("{played} ({grade}).");
        }
        let cost = self.cost(judged);
        tr!(
            style,
            "{played} ({grade}, {cost} 손해). 더 좋은 수: {best}.",
            "{played} ({grade}) cost {cost}. Better: {best}."
        )
    }

    pub fn cost(&self, judged: Judgement<G::Move>) -> String {
        let error = (judged.error > 0.0).then(|| format!(" ± {}", grouped(amount(judged.error))));
        self.in_units(grouped(amount(judged.loss)) + &error.unwrap_or_default())
    }

    fn in_units(&self, number: String) -> String {
        let unit = self.analyst.unit(self.options, self.style);
        match self.style.lang {
            Lang::Ko => format!("{number}{unit}"),
            Lang::En if number.trim_start_matches(['+', '-']) == "1" => {
                format!("{number} {}", unit.trim_end_matches('s'))
            }
            Lang::En => format!("{number} {unit}"),
        }
    }

    fn summary(&self, title: &str, findings: &Findings<G>) -> String {
        let style = self.style;
        let mistakes = findings.mistakes().iter().fold(0.0, |loss, bad| loss + bad.judged.loss);
        let [loss, slips] =
            [mistakes, findings.loss - mistakes].map(|loss| self.in_units(grouped(amount(loss))));
        let net = self.in_units(signed(amount(findings.net)));
        let mut account = match amount(findings.loss - mistakes) > 0.0 {
            true => tr!(
                style,
                "결과 {net}. 실수로 {loss}, 사소한 차이로 {slips} 손해.",
                "Result {net}. Mistakes cost {loss}, and close calls {slips}."
            ),
            false => {
                tr!(style, "결과 {net}. 실수로 {loss} 손해.", "Result {net}. Mistakes cost {loss}.")
            }
        };
        if let Some(luck) = findings.luck.map(|luck| self.in_units(signed(amount(luck)))) {
            account += &tr!(style, " 운 {luck}.", " Luck gave {luck}.");
        }
        let grades = [Grade::Best, Grade::Fine, Grade::Doubtful, Grade::Mistake, Grade::Blunder];
        let counts = grades.into_iter().filter_map(|grade| {
            let count = findings.decisions.iter().filter(|d| d.judged.grade == grade).count();
            (count > 0).then(|| format!("{} {}", grade.word(style), grouped(count)))
        });
        let counts = Vec::from_iter(counts).join(", ");
        let rating = match findings.rating() {
            Rating::Flawless => style.pick("완벽", "flawless"),
            Rating::Expert => style.pick("고수", "expert"),
            Rating::Advanced => style.pick("상급", "advanced"),
            Rating::Intermediate => style.pick("중급", "intermediate"),
            Rating::Beginner => style.pick("초보", "beginner"),
        };
        let rating = style.paint(Ink::Bold, rating);
        let skill = match findings.decisions.len() {
            0 => tr!(style, "고를 것이 없었습니다.", "There was no choice to make."),
            _ => tr!(style, "평가: {rating} ({counts})", "Rating: {rating} ({counts})"),
        };
        wrap(&format!("{}\n{account}\n{skill}", style.paint(Ink::Bold, title)), COLUMNS)
    }

    fn decision(&self, Decision { round, story, position, judged, .. }: &Decision<G>) -> String {
        let (style, number, verdict) = (self.style, round + 1, self.verdict(position, *judged));
        let mut lines = self.analyst.position(&position.view, story, self.names, style);
        lines.push(position.why(self.analyst, judged.mv, style));
        let details = String::from_iter(
            lines.iter().flat_map(|l| l.lines()).map(|line| format!("\n  {line}")),
        );
        wrap(
            &tr!(style, "{number}판째: {verdict}{details}", "Round {number}: {verdict}{details}"),
            COLUMNS,
        )
    }
}
