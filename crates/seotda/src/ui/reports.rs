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
    let who = Vec::from_iter(ruling.seats.iter().map(label)).join(", ");
    let verdict = match ruling.finding {
        Finding::Win => tr!(style, "승자: {who}", "Winner: {who}"),
        Finding::Tie => tr!(style, "무승부, 재경기: {who}", "Tie, to be redealt: {who}"),
        Finding::Replay => tr!(style, "재경기: {who}", "Redeal: {who}"),
    };
    let lines = table.iter().map(row).chain(showdown::reasons(table, ruling, style));
    wrap(&Vec::from_iter(lines.chain([style.paint(Ink::Bold, verdict)])).join("\n"), 79)
}

pub fn odds(cards: &[Card], players: usize, odds: Odds, is_speech: bool, style: Style) -> String {
    let (hand, others) = (appraisal::described(cards, style), players - 1);
    let plural = if others > 1 { "s" } else { "" };
    let title = style.pick(
        format!("{hand}, 상대 {others}명"),
        format!("{hand}, against {others} unknown hand{plural}"),
    );
    let names = style
        .pick(["승리", "무승부", "구사 재경기", "패배"], ["win", "tie", "gusa redeal", "lose"]);
    let chances = [odds.win, odds.tie, odds.replay, odds.lose];
    if is_speech {
        let say = |(name, chance): (&str, f64)| format!("{name} {:.2}%", 100.0 * chance);
        return format!(
            "{title}: {}.",
            Vec::from_iter(names.into_iter().zip(chances).map(say)).join(", ")
        );
    }
    let row = |(name, chance): (&str, f64)| {
        [
            name.to_owned(),
            format!("{:.2}%", 100.0 * chance),
            bar((chance * BAR_CELLS as f64).round() as usize, BAR_CELLS, Ink::Cyan, style),
        ]
    };
    let rows = Vec::from_iter(names.into_iter().zip(chances).map(row));
    format!("{}\n{}", style.paint(Ink::Bold, title), columns(&rows, &[Align::Left, Align::Right]))
}

/// The leader's first move, and the answer to it, for each first card.
pub fn solution(solution: &Solution, seconds: f64, is_speech: bool, style: Style) -> String {
    let tree = &solution.tree;
    let opening = tree.turn(tree.root());
    let answers = opening.iter().flat_map(|turn| &turn.edges).filter_map(|edge| {
        let first = names::bet(edge.bet, style);
        Some((tr!(style, "{first} 다음", "after {first}"), tree.turn(edge.to)?))
    });
    let turns = Vec::from_iter(
        opening.map(|turn| (tr!(style, "선", "leader"), turn)).into_iter().chain(answers),
    );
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
fn shares(solution: &Solution, turn: &Turn, face: usize) -> Vec<Option<String>> {
    let share = |edge| (100.0 * solution.chance(turn, edge, face)).round();
    (0..turn.edges.len()).map(share).map(|it| (it > 0.0).then(|| format!("{it}%"))).collect()
}

fn tabled(solution: &Solution, turns: &[(String, &Turn)], style: Style) -> String {
    let firsts = [String::new(), tr!(style, "첫 장", "card")];
    let mut blocks =
        vec![Vec::from_iter(firsts.into_iter().chain((0..FACES).map(|it| face_name(it, style))))];
    for (title, turn) in turns {
        let mut rows = vec![Vec::from_iter(
            turn.edges.iter().map(|edge| names::bet(edge.bet, style).to_owned()),
        )];
        let cells =
            |face| shares(solution, turn, face).into_iter().map(|it| it.unwrap_or("-".into()));
        rows.extend((0..FACES).map(|face| cells(face).collect()));
        let body = columns(&rows, &[Align::Right]);
        blocks.push(
            [style.paint(Ink::Bold, title)]
                .into_iter()
                .chain(body.lines().map(String::from))
                .collect(),
        );
    }
    let row = |at: usize| Vec::from_iter(blocks.iter().map(|block| block[at].clone() + "  "));
    columns(&Vec::from_iter((0..blocks[0].len()).map(row)), &[Align::Left])
}

fn spoken(solution: &Solution, turns: &[(String, &Turn)], style: Style) -> String {
    let sentence = |face: usize| {
        let say = |(title, turn): &(String, &Turn)| {
            let bets = turn.edges.iter().zip(shares(solution, turn, face));
            let bets = bets.filter_map(|(edge, share)| {
                Some(format!("{} {}", names::bet(edge.bet, style), share?))
            });
            format!("{}: {}.", names::capital(title), Vec::from_iter(bets).join(", "))
        };
        format!("{}. {}", face_name(face, style), Vec::from_iter(turns.iter().map(say)).join(" "))
    };
    Vec::from_iter((0..FACES).map(sentence)).join("\n")
}
