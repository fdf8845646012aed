//! A review as a player reads it.

use super::{
    Decision, Findings, Rating,
    account::{Account, places, rounded},
};
use crate::{
    game::{Game, Scale},
    play::{Analyst, Appraisal, Grade, Judgement},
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

impl<G: Game> Reporter<'_, G> {
    /// The summary, and as many of the costliest decisions as fit a screen. If there are any,
    /// `footer` follows them.
    pub fn first_screen(&self, title: &str, findings: &Findings<G>, footer: &str) -> String {
        let footer =
            if findings.mistakes().is_empty() { String::new() } else { self.key() + footer };
        let (mut text, footer) = (self.summary(title, findings), wrap(&footer, COLUMNS));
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
        let key = if findings.decisions.is_empty() { String::new() } else { self.key() };
        self.summary(title, findings) + &String::from_iter(decisions) + &wrap(&key, COLUMNS)
    }

    /// A further line, if positions have a key.
    fn key(&self) -> String {
        self.analyst.key(self.style).map_or(String::new(), |key| format!("\n{key}"))
    }

    /// What a move cost, and which was better.
    pub fn verdict(&self, position: &Appraisal<G>, judged: Judgement<G::Move>) -> String {
        let style = self.style;
        let name = |mv| style.paint(Ink::Bold, self.analyst.name(mv, &position.view, style));
        let (played, best, grade) =
            (name(judged.mv), name(position.best()), judged.grade.word(style));
        let (better, cost) =
            (tr!(style, "더 좋은 수: {best}.", "Better: {best}."), self.cost(judged));
        match (judged.grade, judged.loss) {
            (Grade::Best, _) => format!("{played} ({grade})."),
            (_, 0.0) => format!("{played} ({grade}). {better}"),
            _ => tr!(
                style,
                "{played} ({grade}, {cost} 손해). {better}",
                "{played} ({grade}) cost {cost}. {better}"
            ),
        }
    }

    pub fn cost(&self, Judgement { loss, error, .. }: Judgement<G::Move>) -> String {
        let [loss, error] = [loss, error].map(|figure| rounded(figure, places(loss.max(error))));
        let error = (error > 0.0).then(|| format!(" ± {}", grouped(error)));
        self.in_units(grouped(loss) + &error.unwrap_or_default())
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

    /// The parts of the result, and then the result.
    fn account(&self, findings: &Findings<G>) -> String {
        let Account { result, mistakes, close_calls, rival, chance } = Account::of(findings);
        let (style, unless_nil) = (self.style, |figure: f64| Some(figure).filter(|&it| it != 0.0));
        let parts = [
            ("최선의 기댓값", "best play expected", chance.map(|[expected, _]| expected)),
            ("내 실수", "your mistakes", Some(mistakes)),
            ("사소한 차이", "close calls", unless_nil(close_calls)),
            ("상대 실수", "the rival's mistakes", unless_nil(rival)),
            ("운", "luck", chance.map(|[_, luck]| luck)),
        ];
        let parts = parts.into_iter().filter_map(|(korean, english, figure)| {
            Some(format!("{} {}", style.pick(korean, english), signed(figure?)))
        });
        let (parts, net) = (Vec::from_iter(parts).join(", "), self.in_units(signed(result)));
        let result = match G::SCALE {
            Scale::Wins => tr!(style, "결과 {result}승", "Result {result} won"),
            Scale::Net | Scale::HighScore => tr!(style, "결과 {net}", "Result {net}"),
        };
        match chance {
            Some(_) => format!("{result}: {parts}."),
            None => tr!(style, "{result}. 그 가운데 {parts}.", "{result}, of which {parts}."),
        }
    }

    fn summary(&self, title: &str, findings: &Findings<G>) -> String {
        let (style, account) = (self.style, self.account(findings));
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
        let details = lines.iter().flat_map(|it| it.lines()).map(|line| format!("\n  {line}"));
        let heading = tr!(style, "{number}판째: {verdict}", "Round {number}: {verdict}");
        wrap(&(heading + &String::from_iter(details)), COLUMNS)
    }
}
