//! How a round ended, and the payment item by item.

use cards::hwatu::Combo;
use parlor::{
    Ink, Style,
    text::{Align, columns},
    tr,
};

use super::names;
use crate::rules::{Bill, Doubling, Ending, Gukjin, Points, Table};

/// The name of a reason to double, as players say it.
pub fn doubling(reason: Doubling, style: Style) -> &'static str {
    match reason {
        Doubling::Goes => style.pick("고", "goes"),
        Doubling::Shakes => style.pick("흔들기/폭탄", "shakes"),
        Doubling::Pibak => style.pick("피박", "pibak"),
        Doubling::Gwangbak => style.pick("광박", "gwangbak"),
        Doubling::Meongtta => style.pick("멍따", "meongtta"),
        Doubling::Gobak => style.pick("고박", "gobak"),
        Doubling::Carry => style.pick("나가리", "carry"),
    }
}

fn why(reason: Doubling, style: Style) -> &'static str {
    match reason {
        Doubling::Goes => style.pick("3고부터 한 번마다 2배", "each from the third on doubles"),
        Doubling::Shakes => style.pick("한 번마다 2배", "each shake or bomb doubles"),
        Doubling::Pibak => {
            style.pick("피로 났는데 진 쪽 피가 1~7장", "junk scored, and the loser has 1 to 7")
        }
        Doubling::Gwangbak => {
            style.pick("광으로 났는데 진 쪽에 광이 없음", "brights scored, and the loser has none")
        }
        Doubling::Meongtta => style.pick("열끗이 7장 이상", "seven animals or more"),
        Doubling::Gobak => style.pick("진 쪽이 고를 불렀음", "the loser had called go"),
        Doubling::Carry => style.pick("앞 판이 비겨서 넘어옴", "drawn rounds came before"),
    }
}

/// Each thing that scores, with its points.
fn items(points: &Points, style: Style) -> Vec<(String, u8)> {
    let counts = points.counts;
    let (brights, animals, ribbons, junk) =
        (counts.brights(), counts.animals(), counts.ribbons(), counts.junk());
    let has_rain = brights == 3 && counts.has_rain();
    let rain =
        if has_rain { style.pick(" (비광 포함)", " (one is Dec, the rain)") } else { "" };
    let kinds = [
        (tr!(style, "광 {brights}장{rain}", "{brights} brights{rain}"), points.brights()),
        (
            tr!(
                style,
                "열끗 {animals}장 (5장부터 1점씩)",
                "{animals} animals (1 each from the fifth)"
            ),
            points.animals(),
        ),
        (
            tr!(
                style,
                "띠 {ribbons}장 (5장부터 1점씩)",
                "{ribbons} ribbons (1 each from the fifth)"
            ),
            points.ribbons(),
        ),
        (
            tr!(style, "피 {junk}장 (10장부터 1점씩)", "{junk} junk (1 each from the tenth)"),
            points.junk(),
        ),
    ];
    let [brights, animals, ribbons, junk] = kinds;
    let [godori, dans @ ..] =
        Combo::ALL.map(|set| (names::set_explained(set, style), points.combo(set)));
    let items = [brights, animals, godori, ribbons].into_iter().chain(dans).chain([junk]);
    items.filter(|&(_, points)| points > 0).collect()
}

/// A bill from its first point to its total.
pub fn itemised(bill: &Bill, style: Style) -> Vec<String> {
    let mut rows = Vec::from_iter(
        items(&bill.points, style).into_iter().map(|(item, points)| [item, points.to_string()]),
    );
    let goes = bill.claim.goes;
    if goes > 0 {
        rows.push([
            tr!(style, "{goes}고 (한 번에 1점)", "go {goes} (1 for each)"),
            format!("+{goes}"),
        ]);
    }
    let mut sum = String::new();
    for (reason, factor) in bill.shared_factors() {
        let factor = names::times(factor, style);
        sum += &format!(" {factor}");
        rows.push([format!("{} ({})", doubling(reason, style), why(reason, style)), factor]);
    }
    let sum = if sum.is_empty() { sum } else { format!(" ({}{sum})", bill.base()) };
    let total = [tr!(style, "합계{sum}", "Total{sum}"), names::points(bill.payment(), style)];
    rows.push(total.map(|cell| style.paint(Ink::Bold, cell)));
    let gukjin = bill.points.gukjin().map(|place| match place {
        Gukjin::Animal => style
            .pick("국진(9열)은 열끗으로 셉니다.", "Gukjin (the Sep animal) counts as an animal."),
        Gukjin::Junk => {
            style.pick("국진(9열)은 쌍피로 셉니다.", "Gukjin (the Sep animal) counts as 2 junk.")
        }
    });
    columns(&rows, &[Align::Left]).lines().chain(gukjin).map(|line| format!("   {line}")).collect()
}

/// The end of a round: who won, why, and what is paid.
pub fn ending(table: &Table, names: &[String], stake: u32, style: Style) -> Vec<String> {
    let Some(ending) = table.ending() else { return Vec::new() };
    let amount = |points: u64| {
        format!(
            "{} ({})",
            names::points(points, style),
            names::money(points * u64::from(stake), style)
        )
    };
    let headline = match ending.winner() {
        Some(winner) => {
            let (name, prize) = (&names[winner.index()], amount(table.payments().iter().sum()));
            tr!(style, "승자: {name}, {prize}", "Winner: {name}, {prize}")
        }
        None => {
            let carry = names::times(table.next_carry(), style);
            tr!(style, "나가리! 다음 승리는 {carry}", "Nagari (a draw)! The next win pays {carry}")
        }
    };
    let cause = |korean: &str, english: &str| {
        let carry = names::times(table.carry, style);
        let carried = (table.carry > 1 && ending.winner().is_some())
            .then(|| tr!(style, " 나가리 {carry}.", " Carry {carry}."));
        vec![format!("   {}{}", style.pick(korean, english), carried.unwrap_or_default())]
    };
    let mut lines = vec![style.paint(Ink::Bold, headline)];
    lines.extend(match ending {
        Ending::Stop(winner) => {
            let was_forced = table.turns_left(winner) == 0;
            let forced = style.pick(
                "   마지막 차례에는 묻지 않고 스톱합니다.",
                "   On a last turn there is no go, so the stop is automatic.",
            );
            [
                itemised(&table.bill(winner), style),
                Vec::from_iter(was_forced.then(|| forced.into())),
            ]
            .concat()
        }
        Ending::Chongtong(_) => cause(
            "총통: 같은 달 넉 장을 받으면 바로 10점입니다.",
            "Chongtong: four of a month in a dealt hand win 10 at once.",
        ),
        Ending::ThreePpeok(_) => cause(
            "삼뻑: 한 판에 뻑을 세 번 하면 바로 7점입니다.",
            "Samppeok: a third ppeok (stack) in a round wins 7 at once.",
        ),
        Ending::Nagari => cause(
            "패가 다할 때까지 아무도 스톱하지 못했습니다.",
            "The cards ran out before anyone could stop.",
        ),
        Ending::FourOnFloor => {
            cause("바닥에 같은 달 넉 장이 깔렸습니다.", "Four of a month were dealt to the floor.")
        }
        Ending::FourInSeveralHands => {
            cause("양쪽 모두 같은 달 넉 장을 받았습니다.", "Each hand was dealt four of a month.")
        }
    });
    for seat in table.seats().filter(|&seat| table.sides[seat].earned > 0) {
        let (name, earned) = (&names[seat.index()], amount(table.sides[seat].earned.into()));
        lines.push(tr!(
            style,
            "따로 받는 점수: {name}, {earned}",
            "Side payments: {name}, {earned}"
        ));
    }
    lines
}
