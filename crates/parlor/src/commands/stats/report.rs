//! The lifetime record as a player reads it.

use super::{Lifetime, TableRecord};
use crate::{
    game::Scale,
    play::amount,
    text::{Ink, Style, grouped, signed},
    tr,
};

const CHART_COLUMNS: usize = 40;

/// What a table's chart shows, thinned out as it grows.
#[derive(Default)]
pub(super) struct Series {
    points: Vec<f64>,
    rounds: u64,
    /// Each point stands for 2 to this power of rounds, and is the last of them.
    halvings: u32,
}

impl Series {
    const MAX_POINTS: usize = 4096;

    pub fn push(&mut self, scale: Scale, score: f64, total: f64) {
        if !self.rounds.is_multiple_of(1 << self.halvings) {
            self.points.pop();
        } else if self.points.len() == Self::MAX_POINTS {
            self.points = self.points.iter().copied().skip(1).step_by(2).collect();
            self.halvings += 1;
        }
        self.points.push(if scale == Scale::HighScore { score } else { total });
        self.rounds += 1;
    }
}

pub(super) fn tell(lifetime: &Lifetime, game: &str, has_charts: bool, style: Style) -> String {
    if lifetime.rounds == 0 {
        return tr!(
            style,
            "아직 끝낸 판이 없습니다. {game} 명령으로 시작하세요.",
            "No finished round yet. To play one: {game}"
        );
    }
    let [rounds, practice] = [lifetime.rounds, lifetime.practice_rounds].map(grouped);
    let mut text = tr!(
        style,
        "{game} 통산 전적: {rounds}판 (연습 {practice}판 포함)",
        "Lifetime record at {game}. Rounds: {rounds}, of which practice: {practice}"
    );
    let heading = |title, is_practice| {
        let mark = if is_practice { style.pick(" (연습)", " (practice)") } else { "" };
        format!("\n\n{}{mark}", style.paint(Ink::Bold, title))
    };
    for table in &lifetime.tables {
        text += &heading(&*table.table, table.practice);
        text.extend(describe(table, has_charts, style).iter().map(|line| format!("\n  {line}")));
    }
    for feats in lifetime.feats.chunk_by(|a, b| a.practice == b.practice) {
        text += &heading(style.pick("자랑할 기록", "Feats"), feats[0].practice);
        text.extend(feats.iter().map(|feat| format!("\n  {}: {}", feat.feat, feat.text)));
    }
    if lifetime.practice_rounds > 0 {
        let note = style.pick(
            "연습: --seed, --deck, 힌트, 코치, 무르기를 썼거나 프로그램이 둔 판.",
            "Practice: rounds with --seed, --deck, help or an undo, or played by a program.",
        );
        text += &format!("\n\n{}", style.paint(Ink::Dim, note));
    }
    text
}

fn describe(table: &TableRecord, has_charts: bool, style: Style) -> Vec<String> {
    let TableRecord { tally, series, scale, reviewed, reviewed_earlier, .. } = table;
    let mut record = tally.summary(style);
    if let Some(share) = (100 * tally.wins).checked_div(tally.wins + tally.losses) {
        record += &tr!(style, " (승률 {share}%)", " ({share}% won)");
    }
    let (won, lost, now) = (tally.best_streak, tally.worst_streak, tally.streak);
    let streaks = [
        (won > 1).then(|| tr!(style, "최다 {won}연승", "at best {won} wins in a row")),
        (lost > 1).then(|| tr!(style, "최다 {lost}연패", "at worst {lost} losses in a row")),
        (now > 1).then(|| tr!(style, "지금 {now}연승 중", "now {now} wins in a row")),
        (now < -1).then(|| tr!(style, "지금 {}연패 중", "now {} losses in a row", -now)),
    ];
    let streaks = Vec::from_iter(streaks.into_iter().flatten()).join(", ");
    let [total, best, worst] = [tally.total, tally.best, tally.worst].map(signed);
    let (mut lines, label) = match scale {
        Scale::Wins => (vec![record, streaks], style.pick("승-패 누계", "wins less losses")),
        Scale::Net => {
            let net = tr!(
                style,
                "합계 {total}, 최고 {best}, 최저 {worst}",
                "total {total}, best {best}, worst {worst}"
            );
            (vec![record, streaks, net], style.pick("누계", "running total"))
        }
        Scale::HighScore => {
            let (best, mean) = (grouped(tally.best), tally.total / tally.rounds as f64);
            let marks =
                tr!(style, "최고 기록 {best}, 평균 {mean:.1}", "high score {best}, mean {mean:.1}");
            (vec![marks, record, streaks], style.pick("판별 기록", "scores"))
        }
    };
    lines.retain(|line| !line.is_empty());
    let chart = |series: &[f64]| {
        (has_charts && series.len() > 1)
            .then(|| format!("  {}", style.paint(Ink::Cyan, chart(series, style))))
    };
    lines.extend(chart(&series.points).map(|chart| format!("{label}{chart}")));
    let labels = [
        style.pick("복기한 게임에서 한 수당 손해", "cost of a decision, by review"),
        style.pick("예전 버전의 복기 (기준이 다름)", "by an earlier version, on another scale"),
    ];
    for (label, reviewed) in labels.into_iter().zip([reviewed, reviewed_earlier]) {
        let (Some(&first), Some(&last)) = (reviewed.first(), reviewed.last()) else { continue };
        let [first, last] = [first, last].map(|loss| grouped(amount(loss)));
        let costs = match reviewed.len() {
            1 => last,
            _ => tr!(style, "처음 {first}, 최근 {last}", "at first {first}, lately {last}"),
        };
        lines.push(format!("{label}: {costs}"));
        lines.extend(chart(reviewed));
    }
    lines
}

/// A series as one row of bars, from its lowest to its highest.
fn chart(series: &[f64], style: Style) -> String {
    let bars = Vec::from_iter(style.symbol("▁▂▃▄▅▆▇█", "_.-=+*#").chars());
    let columns = series.len().min(CHART_COLUMNS);
    let points = (1..=columns).map(|column| series[column * series.len() / columns - 1]);
    let low = points.clone().fold(f64::INFINITY, f64::min);
    let span = points.clone().fold(low, f64::max) - low;
    let height = |point: f64| if span > 0.0 { (point - low) / span } else { 0.5 };
    points.map(|point| bars[(height(point) * (bars.len() - 1) as f64).round() as usize]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_keeps_its_shape_in_bounded_memory() {
        let mut series = Series::default();
        (1..=100_000).for_each(|round| series.push(Scale::Net, 1.0, round.into()));
        assert!(series.points.len() <= Series::MAX_POINTS && series.points.is_sorted());
        assert_eq!((series.points[0], series.points.last()), (32.0, Some(&100_000.0)));
    }

    #[test]
    fn a_chart_spans_its_series_in_a_bounded_row() {
        assert_eq!(chart(&[-7.0, 0.0, 7.0, 1.0], Style::ENGLISH), "▁▅█▅");
        assert_eq!(chart(&[3.0; 1_000], Style::ENGLISH), "▅".repeat(CHART_COLUMNS));
    }
}
