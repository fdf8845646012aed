//! What the subcommands print.

use cards::hwatu::Card;
use parlor::{
    Ink, Seat, Style,
    text::{Align, bar, columns, grouped, wrap},
    tr,
};

use super::{appraisal, names, narration::showdown};
use crate::{
    ai::{
        odds::Odds,
        solver::{Evaluation, FACES, ISOMORPHISM, Solution, Turn},
    },
    rules::{Finding, Revealed, Ruling, month},
};

const BAR_CELLS: usize = 16;

pub fn judgement(table: &[Revealed], ruling: Ruling, style: Style) -> String {
    let label = |seat: Seat| tr!(style, "{}번 패", "hand {}", seat.index() + 1);
    let row = |shown: &Revealed| {
        format!("{}. {}", shown.seat.index() + 1, appraisal::described(&shown.hand.0, style))
    };
    let who = names::list(ruling.seats.iter().map(label));
    let verdict = match ruling.finding {
        Finding::Win => tr!(style, "승자: {who}", "Winner: {who}"),
        Finding::Tie => tr!(style, "무승부, 재경기: {who}", "Tie, to be redealt: {who}"),
        Finding::Redeal => tr!(style, "재경기: {who}", "Redeal: {who}"),
    };
    let lines = table.iter().map(row).chain(showdown::reasons(table, ruling, style));
    wrap(&Vec::from_iter(lines.chain([style.paint(Ink::Bold, verdict)])).join("\n"), 79)
}

pub fn odds(cards: &[Card], players: usize, odds: Odds, is_speech: bool, style: Style) -> String {
    let (hand, others) = (appraisal::described(cards, style), players - 1);
    let plural = if others > 1 { "s" } else { "" };
    let against = tr!(style, "상대 {others}명", "against {others} unknown hand{plural}");
    let title = format!("{hand}, {against}");
    let row = |korean, english, chance: f64| {
        let bar = bar((chance * BAR_CELLS as f64).round() as usize, BAR_CELLS, Ink::Cyan, style);
        [String::from(style.pick(korean, english)), format!("{:.2}%", 100.0 * chance), bar]
    };
    let rows = [
        row("승리", "win", odds.win),
        row("무승부", "tie", odds.tie),
        row("구사 재경기", "gusa redeal", odds.redeal),
        row("패배", "lose", odds.lose),
    ];
    if is_speech {
        return format!("{title}: {}.", names::list(rows.map(|row| row[..2].join(" "))));
    }
    format!("{}\n{}", style.paint(Ink::Bold, title), columns(&rows, &[Align::Left, Align::Right]))
}

/// The leader's first move, and the answer to it, for each first card.
pub fn solution(solution: &Solution, seconds: f64, is_speech: bool, style: Style) -> String {
    let tree = &solution.tree;
    let opening = tree.turn(tree.root()).expect("the leader has a choice");
    let mut turns = vec![(tr!(style, "선", "leader"), opening)];
    for edge in &opening.edges {
        let title = tr!(style, "{} 다음", "after {}", names::bet(edge.bet, style));
        turns.extend(tree.turn(edge.to).map(|turn| (title, turn)));
    }
    let table =
        if is_speech { spoken(solution, &turns, style) } else { tabled(solution, &turns, style) };
    let (Evaluation { value, exploitability }, iterations) =
        (solution.evaluation, grouped(solution.iterations));
    tr!(
        style,
        "{table}\n\n여기서 삥은 하프와, 따당은 쿼터와 금액이 같습니다.\n\
         선의 기대 이익은 판당 기본 판돈의 {value:+.4}배입니다.\n\
         착취 가능성은 {exploitability:.6}배입니다 ({iterations}회 반복, {seconds:.2}초).",
        "{table}\n\nHere ping costs the same as half, and double the same as quarter.\n\
         The leader's value is {value:+.4} antes a deal.\n\
         Exploitability: {exploitability:.6} antes ({iterations} iterations, {seconds:.2} s)."
    )
}

/// A first card's name: its month alone where both cards of the month play alike.
fn face_name(face: usize, style: Style) -> String {
    let card = ISOMORPHISM.cards[face];
    match Card::seotda().filter(|&other| ISOMORPHISM.face(other) == face).count() {
        1 => names::card(card, style),
        _ => tr!(style, "{}월", "{}", month(card)),
    }
}

/// How often a first card takes each edge, if that rounds to 1% or more.
fn shares(solution: &Solution, turn: &Turn, face: usize) -> impl Iterator<Item = Option<String>> {
    let share = move |edge| (100.0 * solution.chance(turn, edge, face)).round();
    (0..turn.edges.len()).map(share).map(|it| (it > 0.0).then(|| format!("{it}%")))
}

fn tabled(solution: &Solution, turns: &[(String, &Turn)], style: Style) -> String {
    let faces = (0..FACES).map(|face| face_name(face, style));
    let labels = [String::new(), tr!(style, "첫 장", "card")].into_iter().chain(faces);
    let mut lines = Vec::from_iter(labels.map(|label| vec![label + "  "]));
    for (title, turn) in turns {
        let bets = Vec::from_iter(turn.edges.iter().map(|it| names::bet(it.bet, style).to_owned()));
        let cells =
            |face| shares(solution, turn, face).map(|it| it.unwrap_or("-".into())).collect();
        let rows = Vec::from_iter([bets].into_iter().chain((0..FACES).map(cells)));
        let block = style.paint(Ink::Bold, title) + "\n" + &columns(&rows, &[Align::Right]);
        lines.iter_mut().zip(block.lines()).for_each(|(line, part)| line.push(format!("{part}  ")));
    }
    columns(&lines, &[Align::Left])
}

fn spoken(solution: &Solution, turns: &[(String, &Turn)], style: Style) -> String {
    let sentence = |face: usize| {
        let say = |(title, turn): &(String, &Turn)| {
            let names = turn.edges.iter().map(|edge| names::bet(edge.bet, style));
            let bets = names.zip(shares(solution, turn, face));
            let bets = bets.filter_map(|(name, share)| Some(format!("{name} {}", share?)));
            format!("{}: {}.", names::capital(title), names::list(bets))
        };
        format!("{}. {}", face_name(face, style), Vec::from_iter(turns.iter().map(say)).join(" "))
    };
    Vec::from_iter((0..FACES).map(sentence)).join("\n")
}
