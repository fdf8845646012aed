//! The result of `plan`.

use std::time::Duration;

use parlor::{
    Ink, Seed, Style,
    text::{Align, columns, grouped, percent, signed, width},
    tr,
};
use serde_json::{Value, json};

use crate::{
    ai::{
        counting::{
            performance::Performance,
            plan::{PRECISION, Plan, Verdict},
            ramp::{Ramp, Spread},
        },
        simulator::Results,
    },
    rules::{Casino, System},
    ui::{
        names,
        output::{Output, join, only_if},
    },
};

/// The most rows of the table, for a ramp that has fewer steps. Counts with one bet share a row.
const MAX_ROWS: usize = 11;
/// The columns of the longest bar in each of the two charts.
const SHARE_BAR: usize = 14;
const EDGE_BAR: usize = 16;

pub fn json(plan: &Plan, seed: Seed, time: Duration) -> Value {
    let (units, unit) = (plan.performance, plan.unit as f64);
    let per_hour = f64::from(plan.goal.rounds_per_hour);
    let counts = plan.counts.iter().map(|(count, results)| {
        let edge = Performance::of(results);
        json!({
            "true_count": count,
            "share": share(plan, results),
            "edge_percent": 100.0 * edge.mean,
            "ci95": 100.0 * edge.ci95,
            "standard_deviation": edge.deviation,
        })
    });
    let if_playable = |figure: f64| (plan.unit > 0).then_some(figure);
    let is_ahead = units.is_clearly_ahead();
    let risk = |units: Performance| units.risk_of_ruin(plan.goal.chips as f64 / unit);
    let [worse, better] = units.bounds();
    json!({
        "verdict": plan.verdict,
        "counts": Vec::from_iter(counts),
        "ramp": plan.ramp.units,
        "ramp_from": plan.ramp.from,
        "unit": plan.unit,
        "chips_needed": is_ahead.then(|| plan.chips_needed() as u64),
        "gain_percent": 100.0 * units.mean / plan.results.mean_bet().max(f64::MIN_POSITIVE),
        "mean_gain": if_playable(unit * units.mean),
        "mean_gain_ci95": if_playable(unit * units.ci95),
        "standard_deviation": if_playable(unit * units.deviation),
        "hourly_gain": if_playable(per_hour * unit * units.mean),
        "hourly_deviation": if_playable(per_hour.sqrt() * unit * units.deviation),
        "risk_of_ruin": if_playable(risk(units)),
        "risk_of_ruin_interval": if_playable(risk(better)).map(|low| [low, risk(worse)]),
        "n0": is_ahead.then(|| units.n0()),
        "n0_interval": is_ahead.then(|| [better.n0(), worse.n0()]),
        "score": is_ahead.then(|| units.score()),
        "score_interval": is_ahead.then(|| [worse.score(), better.score()]),
        "trip_risk": plan.trip().map(|[risk, _]| risk),
        "trip_ahead": plan.trip().map(|[_, ahead]| ahead),
        "rounds": plan.results.rounds,
        "seed": seed,
        "seconds": time.as_secs_f64(),
    })
}

pub fn tell(plan: &Plan, casino: &Casino, Seed(seed): Seed, output: Output) -> String {
    let (style, rounds) = (output.style, grouped(plan.results.rounds));
    let Spread { least, most } = plan.goal.ramp.as_ref().map_or(plan.goal.spread, Ramp::spread);
    let name = names::system(casino.system(), style);
    let (table, shuffle) = (names::table(&casino.rules, style), names::shuffle(casino, style));
    let method = tr!(
        style,
        "{name} 카운팅, 베팅 {least}~{most}단위, {shuffle}",
        "Counting with {name}, bets of {least} to {most} units, {shuffle}"
    );
    let source = tr!(
        style,
        "{rounds}판을 돌린 결과입니다(시드 {seed}). 범위는 95% 신뢰구간입니다.",
        "From {rounds} rounds, seed {seed}. Ranges are 95% intervals."
    );
    let parts = [
        output.heading(&table),
        output.prose(&method),
        counts(plan, casino.system(), output),
        conclusion(plan, output),
        style.paint(Ink::Dim, output.prose(&source)),
    ];
    let Performance { mean, ci95, .. } = plan.performance;
    let doubt = style.pick(
        "\n판 수가 적어 베팅이 거칠고 수익이 부풀려졌을 수 있습니다. --rounds를 늘려 보세요.",
        "\nThe ramp is rough, and its gain may be overstated: try more --rounds.",
    );
    let is_rough = plan.goal.ramp.is_none()
        && plan.verdict != Verdict::Unbeatable
        && ci95 > 2.0 * PRECISION * mean;
    let out = style.pick(
        "\n판을 쉬려면 다른 사람이 있어야 합니다(casino --players 2). 혼자 앉으면 매 판 걸어야 합니다.",
        "\nSitting out takes others at the table (casino --players 2). Alone, you must bet in every round.",
    );
    let sits_out = plan.ramp.spread().least == 0 && plan.unit > 0;
    parts.join("\n") + &output.prose(&[only_if(is_rough, doubt), only_if(sits_out, out)].concat())
}

/// The counts in rows: the first and the last count of each, and their results.
fn rows(plan: &Plan) -> Vec<(i32, i32, Results)> {
    let counts = plan.counts.iter().filter(|(_, results)| results.rounds > 0);
    let mut rows = Vec::from_iter(counts.map(|&(count, results)| (count, count, results)));
    while rows.len() > MAX_ROWS {
        let is_alike = |&at: &usize| plan.ramp.bet(rows[at].0) == plan.ramp.bet(rows[at + 1].1);
        let rounds = |&at: &usize| rows[at].2.rounds + rows[at + 1].2.rounds;
        let Some(at) = (0..rows.len() - 1).filter(is_alike).min_by_key(rounds) else { break };
        let (_, last, results) = rows.remove(at + 1);
        rows[at].1 = last;
        rows[at].2 += results;
    }
    rows
}

fn share(plan: &Plan, results: &Results) -> f64 {
    results.rounds as f64 / plan.results.rounds as f64
}

/// How often each true count comes, its edge and its bet, with bars for the first two.
fn counts(plan: &Plan, system: System, output: Output) -> String {
    let style = output.style;
    let (rows, kind) = (rows(plan), names::capital(names::count(system, style)));
    let figures = Vec::from_iter(
        rows.iter().map(|(.., results)| (share(plan, results), Performance::of(results).mean)),
    );
    let most_often = figures.iter().fold(0.0, |most, &(share, _)| share.max(most));
    let (worst, best) =
        figures.iter().fold((0.0, 0.0), |(low, high), &(_, edge)| (edge.min(low), edge.max(high)));
    let cells = |edge: f64| (edge.abs() / (best - worst) * EDGE_BAR as f64).round() as usize;
    let block = |ink, cells: usize| style.paint(ink, style.symbol("■", "#").repeat(cells));
    let header = style.pick(
        [&*kind, "빈도", "", "내 이득", "", "베팅 단위"],
        [&*kind, "Rounds", "", "Your edge", "", "Units"],
    );
    let mut lines = vec![header.map(|name| style.paint(Ink::Bold, name))];
    for (nth, (&(first, last, _), (share, edge))) in rows.iter().zip(figures).enumerate() {
        let name = match (nth == 0, nth + 1 == rows.len(), [first, last].map(signed)) {
            (true, false, [_, last]) => tr!(style, "{last} 이하", "{last} or less"),
            (false, true, [first, _]) => tr!(style, "{first} 이상", "{first} or more"),
            (.., [first, last]) if first != last => {
                tr!(style, "{first}~{last}", "{first} to {last}")
            }
            (.., [count, _]) => count,
        };
        let (loss, gain) = if edge < 0.0 { (cells(edge), 0) } else { (0, cells(edge)) };
        let indent = " ".repeat(cells(worst) - loss);
        lines.push([
            name,
            percent(share, 1),
            block(Ink::Blue, (share / most_often * SHARE_BAR as f64).round() as usize),
            signed(format_args!("{:.2}", 100.0 * edge)) + "%",
            format!("{indent}{}|{}", block(Ink::Red, loss), block(Ink::Green, gain)),
            plan.ramp.bet(last).to_string(),
        ]);
    }
    if output.is_speech {
        let sentence = |[count, share, _, edge, _, units]: &[String; 6]| {
            tr!(
                style,
                "{kind} {count}에서 빈도 {share}, 내 이득 {edge}, 베팅 {units}단위.",
                "{kind} {count}: {share} of rounds, your edge {edge}, units bet {units}."
            )
        };
        return join(lines[1..].iter().map(sentence), "\n");
    }
    let (left, right) = (Align::Left, Align::Right);
    let table = columns(&lines, &[right, right, left, right, left, right]);
    if table.lines().all(|line| width(line) <= output.width) {
        return table;
    }
    let without_bars =
        lines.into_iter().map(|[count, share, _, edge, _, units]| [count, share, edge, units]);
    columns(&Vec::from_iter(without_bars), &[Align::Right])
}

fn conclusion(plan: &Plan, output: Output) -> String {
    let (style, units) = (output.style, plan.performance);
    let (chips, risk) = (grouped(plan.goal.chips), percent(plan.goal.risk, 2).replace(".00", ""));
    let (least, needed) = (grouped(plan.goal.min_bet), grouped(plan.chips_needed()));
    let gain = percent((units.mean / plan.results.mean_bet().max(f64::MIN_POSITIVE)).abs(), 2);
    let (stakes, quality) = (stakes(plan, output), quality(plan, style));
    let warning = match (plan.verdict, &plan.goal.ramp) {
        (Verdict::Playable, _) => return output.figures(&[stakes, quality].concat()),
        (Verdict::Unbeatable, Some(_)) => tr!(
            style,
            "이 베팅으로는 이길 수 없습니다. 건 칩의 {gain}를 잃습니다. --ramp를 빼면 가장 좋은 베팅을 찾아 줍니다.",
            "This ramp does not beat the table: it loses {gain} of the money bet. Without --ramp, plan finds the best one."
        ),
        (Verdict::TooCloseToTell, Some(_)) => tr!(
            style,
            "이 베팅으로는 이긴다고 하기 어렵습니다. 손익이 오차보다 작습니다.",
            "This ramp does not beat the table measurably: its gain or loss is less than its error."
        ),
        (Verdict::TooFewChips, _) => tr!(
            style,
            "칩 {chips}개는 너무 적습니다. 1단위가 칩 {least}개여도 파산 확률을 {risk} 이하로 두려면 {needed}개가 필요합니다(--chips).",
            "A bankroll of {chips} is too small for a unit of even {least}: at a risk of {risk}, that takes --chips {needed}."
        ),
        (Verdict::TooCloseToTell, None) => tr!(
            style,
            "이 테이블은 이 베팅 폭으로 이길 수 있다고 하기 어렵습니다. 최선의 베팅으로도 이득이 오차보다 작습니다.",
            "This table cannot be beaten measurably within that spread: the best ramp's gain is less than its error."
        ),
        (Verdict::Unbeatable, None) => tr!(
            style,
            "이 테이블은 이 베팅 폭으로는 이길 수 없습니다. 베팅 폭(--spread)이 더 넓거나, 규칙이 더 좋거나, 슈를 더 깊이 써야 합니다.",
            "This table cannot be beaten within that spread. It takes a wider --spread, better rules or a deeper cut."
        ),
    };
    let figures = match (plan.verdict, plan.unit) {
        (Verdict::TooFewChips, _) => quality,
        (_, 0) => return output.heading(&warning),
        _ => stakes,
    };
    format!("{}\n{}", output.figures(&figures), output.heading(&warning))
}

/// The figures that depend on the unit.
fn stakes(plan: &Plan, output: Output) -> Vec<(&'static str, String)> {
    let (style, units, unit) = (output.style, plan.performance, plan.unit as f64);
    let (rounds, chips) = (plan.goal.rounds_per_hour, grouped(plan.goal.chips));
    let amount = |units: f64| grouped(format_args!("{:.2}", unit * units));
    let gain = signed(format_args!("{:.2}", unit * f64::from(rounds) * units.mean));
    let gain = output.give_or_take(&gain, &amount(f64::from(rounds) * units.ci95));
    let deviation = amount(f64::from(rounds).sqrt() * units.deviation);
    let risk = |units: Performance| percent(units.risk_of_ruin(plan.goal.chips as f64 / unit), 1);
    let ([high, low], risk, unit) = (units.bounds().map(risk), risk(units), grouped(plan.unit));
    let (gain, unit) = (style.paint(Ink::Bold, gain), style.paint(Ink::Bold, unit));
    let noun = if plan.unit == 1 { "chip" } else { "chips" };
    let hourly = tr!(
        style,
        "{gain} ({rounds}판, 표준편차 {deviation})",
        "{gain} in {rounds} rounds, deviation {deviation}"
    );
    let ruin = tr!(
        style,
        "칩 {chips}개로 {risk} ({low}~{high})",
        "{risk} ({low} to {high}) with {chips} chips"
    );
    let mut rows = vec![
        (style.pick("베팅 1단위", "Unit"), tr!(style, "칩 {unit}개", "{unit} {noun}")),
        (style.pick("시간당 수익", "Gain an hour"), hourly),
        (style.pick("파산 확률", "Risk of ruin"), ruin),
    ];
    if let Some((chances, hours)) = plan.trip().zip(plan.goal.hours) {
        let [ruin, ahead] = chances.map(|chance| percent(chance, 1));
        let trip = tr!(
            style,
            "{hours}시간 동안 파산 {ruin}, 따고 끝날 확률 {ahead}",
            "in {hours} h, {ruin} to lose all and {ahead} to end ahead"
        );
        rows.push((style.pick("한 번 다녀오면", "One trip"), trip));
    }
    rows
}

/// The figures that compare one table and ramp with another.
fn quality(plan: &Plan, style: Style) -> Vec<(&'static str, String)> {
    let units = plan.performance;
    let ramp = join(plan.ramp.units.iter().map(u16::to_string), ",");
    let from = only_if(plan.ramp.from != 0, format!(" --ramp-from {}", plan.ramp.from));
    let label = match plan.goal.ramp {
        Some(_) => style.pick("내 베팅", "Your ramp"),
        None => style.pick("최선의 베팅", "Best ramp"),
    };
    let n0 = |units: Performance| grouped(units.n0().round());
    let ([most, fewest], n0) = (units.bounds().map(n0), n0(units));
    let ([low, high], score) = (units.bounds().map(Performance::score), units.score());
    vec![
        (label, format!("--ramp {ramp}{from}")),
        ("N0", tr!(style, "{n0}판 ({fewest}~{most})", "{n0} rounds ({fewest} to {most})")),
        ("SCORE", format!("{score:.1} ({low:.1}{}{high:.1})", style.pick("~", " to "))),
    ]
}
