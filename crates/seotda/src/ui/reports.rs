//! What the subcommands print.

use cards::hwatu::Card;
use parlor::{
    Ink, Seat, Style,
    text::{Align, columns, grouped, wrap},
    tr,
};

use super::{art, hands, reasons, words};
use crate::{
    ai::{
        odds::Odds,
        solver::{Appraisal, HWATU, Solution},
    },
    rules::{Chips, Finding, Power, Ruling, Shown},
};

pub fn rules(ante: Chips, style: Style) -> String {
    let ante = grouped(ante);
    let bold = |korean, english| style.paint(Ink::Bold, style.pick(korean, english));
    let (title, ranks) = (bold("섯다", "Seotda"), bold("족보 (높은 순)", "Hands, from the top"));
    let powers = bold(
        "특수 패 (이 순서로 적용, 통하지 않으면 끗으로 계산)",
        "Powers, tried in this order (otherwise the hand counts its points)",
    );
    let [great, gusa, inspector, catcher] =
        [Power::GreatGusa, Power::Gusa, Power::Inspector, Power::PairCatcher]
            .map(|power| words::power(power, style));
    tr!(
        style,
        "{title}: 1월~10월 화투 두 장씩, 스무 장으로 합니다. 기본 판돈은 {ante}.\n\
         한 장 받고 베팅, 또 한 장 받고 베팅. 패가 높은 사람이 판돈을 가져갑니다.\n\
         최고 패가 같으면 그 사람들끼리 재경기를 합니다.\n\n\
         {ranks}\n  \
         광땡    38광땡(3광 8광) > 18광땡(1광 8광), 13광땡(1광 3광)\n  \
         땡      같은 달 두 장: 장땡(10월) > 9땡 > ... > 1땡\n  \
         중간    알리(1-2) > 독사(1-4) > 구삥(1-9) > 장삥(1-10)\n          \
         > 장사(4-10) > 세륙(4-6)\n  \
         끗      두 달을 더한 끝자리: 갑오(9) > 8끗 > ... > 1끗 > 망통(0)\n\
         {powers}\n  \
         멍구사    4열 9열      {great}\n  \
         구사      그 밖의 4-9  {gusa}\n  \
         암행어사  4열 7열      {inspector}\n  \
         땡잡이    3광 7열      {catcher}\n\n\
         다이는 포기, 체크는 그냥 넘기기, 콜은 앞사람만큼 맞추기입니다. 올리려면:\n  \
         삥(기본 판돈), 따당(두 배), 쿼터(판돈의 1/4), 하프(판돈의 절반),\n  \
         올인(남은 칩이 하프 이하일 때).\n\
         한 장에 세 번까지 올릴 수 있고, 체크나 콜을 한 사람은 올릴 수 없습니다.",
        "{title} has 20 cards, two of each month from 1 to 10. The ante is {ante}.\n\
         Take a card and bet; take another and bet. The best hand wins the pot, and\n\
         equal best hands play again. In 3b, 7a, 9r: b bright, a animal, r ribbon.\n\n\
         {ranks}\n  \
         gwangttaeng  two brights: 3b 8b, then 1b 8b or 1b 3b\n  \
         ttaeng       a pair, from 10s (jangttaeng) down to 1s\n  \
         specials     ali 1-2, doksa 1-4, gupping 1-9, jangpping 1-10,\n               \
         jangsa 4-10, seryuk 4-6\n  \
         kkeut        points: the sum's last digit, from 9 (gabo) to 0 (mangtong)\n\
         {powers}\n  \
         meonggusa    4a 9a      {great}\n  \
         gusa         other 4-9  {gusa}\n  \
         amhaengeosa  4a 7a      {inspector}\n  \
         ttaengjabi   3b 7a      {catcher}\n\n\
         die folds, check passes, and call matches the bet. The raises are:\n  \
         ping (one ante), double (twice the bet), quarter and half (of the pot),\n  \
         and allin, if you have no more than half would cost.\n\
         Each card allows three raises, and none by a seat that checked or called."
    )
}

pub fn judgement(table: &[Shown], ruling: Ruling, style: Style) -> String {
    let label = |seat: Seat| tr!(style, "{}번 패", "hand {}", seat.index() + 1);
    let row = |shown: &Shown| {
        format!("{}. {}", shown.seat.index() + 1, hands::described(&shown.hand.0, style))
    };
    let who = Vec::from_iter(ruling.seats.iter().map(label)).join(", ");
    let verdict = match ruling.finding {
        Finding::Win => tr!(style, "승자: {who}", "Winner: {who}"),
        Finding::Tie => tr!(style, "무승부, 재경기: {who}", "Tie, to be replayed: {who}"),
        Finding::Replay => tr!(style, "재경기: {who}", "Replay: {who}"),
    };
    let lines = table.iter().map(row).chain(reasons::of(table, ruling, style));
    wrap(&Vec::from_iter(lines.chain([style.paint(Ink::Bold, verdict)])).join("\n"), 79)
}

pub fn odds(cards: &[Card], players: usize, odds: Odds, style: Style) -> String {
    let (hand, others) = (hands::described(cards, style), players - 1);
    let plural = if others > 1 { "s" } else { "" };
    let title = style.pick(
        format!("{hand}, 상대 {others}명"),
        format!("{hand}, against {others} unknown hand{plural}"),
    );
    let names = style
        .pick(["승리", "무승부", "구사 재경기", "패배"], ["win", "tie", "gusa replay", "lose"]);
    let chances = [odds.win, odds.tie, odds.replay, odds.lose];
    let row = |(name, chance): (&str, f64)| {
        [
            name.to_owned(),
            format!("{:.2}%", 100.0 * chance),
            art::gauge(chance, Style { color: false, ..style }),
        ]
    };
    let rows = Vec::from_iter(names.into_iter().zip(chances).map(row));
    format!("{}\n{}", style.paint(Ink::Bold, title), columns(&rows, &[Align::Left, Align::Right]))
}

/// The leader's first move, and the answer to it, for each first card.
pub fn solution(solution: &Solution, appraisal: Appraisal, seconds: f64, style: Style) -> String {
    let tree = &solution.tree;
    let opening = tree.turn(tree.root());
    let answers = opening.iter().flat_map(|turn| &turn.edges).filter_map(|edge| {
        let first = words::a_move(edge.mv, style);
        Some((tr!(style, "{first} 다음", "after {first}"), tree.turn(edge.to)?))
    });
    let turns = opening.map(|turn| (tr!(style, "선", "leader"), turn)).into_iter().chain(answers);

    let faces = HWATU.card_of_each_face();
    let notations = faces.iter().map(|&card| {
        let alike = Card::seotda().filter(|&other| HWATU.face(other) == HWATU.face(card));
        words::cards(&Vec::from_iter(alike), style)
    });
    let firsts = [String::new(), tr!(style, "첫 패", "card")].into_iter().chain(notations);
    let mut blocks = vec![Vec::from_iter(firsts)];
    for (title, turn) in turns {
        let mut rows =
            vec![Vec::from_iter(turn.edges.iter().map(|edge| words::move_name(edge.mv, style)))];
        rows.extend(faces.iter().map(|&card| {
            let cell = |edge| match 100.0 * solution.chance(turn, edge, &[card]) {
                ..0.5 => "-".to_owned(),
                share => format!("{share:.0}%"),
            };
            (0..turn.edges.len()).map(cell).collect()
        }));
        let body = columns(&rows, &[Align::Right]);
        blocks.push(
            [style.paint(Ink::Bold, title)]
                .into_iter()
                .chain(body.lines().map(String::from))
                .collect(),
        );
    }
    let row = |at: usize| Vec::from_iter(blocks.iter().map(|block| block[at].clone() + "  "));
    let table = columns(&Vec::from_iter((0..blocks[0].len()).map(row)), &[Align::Left]);

    let (Appraisal { value, exploitability }, iterations) =
        (appraisal, grouped(solution.iterations));
    tr!(
        style,
        "{table}\n\n여기서 삥은 하프와, 따당은 쿼터와 금액이 같습니다.\n\
         선의 기대 이익: 판당 기본 판돈의 {value:+.4}배.\n\
         착취 가능성: {exploitability:.6}배 ({iterations}회 반복, {seconds:.2}초).",
        "{table}\n\nHere ping costs the same as half, and double the same as quarter.\n\
         The leader's value is {value:+.4} antes a deal.\n\
         Exploitability: {exploitability:.6} antes ({iterations} iterations, {seconds:.2} s)."
    )
}
