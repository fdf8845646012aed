//! How a round ended, and the payment item by item. A line fits the narrowest table.

use cards::hwatu::{Combo, Kind};
use parlor::{
    Ink, Seat, Style,
    text::{Align, grouped, pad},
    tr,
};

use super::names;
use crate::rules::{
    Bill, Claim, Doubling, Ending, Gukjin, Players, Points, Public, Table, carry_after_draw,
};

/// The columns of an item, before its figure.
const ITEM_COLUMNS: usize = 34;
const FIGURE_COLUMNS: usize = 5;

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
        Doubling::Push => style.pick("밀기", "push"),
        Doubling::Mission => style.pick("미션", "mission"),
    }
}

/// A reason with what it multiplies by, as in `피박 ×2`.
pub fn factor((reason, times): (Doubling, u64), style: Style) -> String {
    format!("{} {}", doubling(reason, style), names::times(times, style))
}

/// The same as a row of a bill, with why it applies.
fn factor_row((reason, times): (Doubling, u64), claim: &Claim, style: Style) -> String {
    let (pibak, shakes) = (claim.rules.pibak, claim.shakes);
    let why = match reason {
        Doubling::Goes => tr!(style, "3고부터는 한 번마다 2배", "each go from the third doubles"),
        Doubling::Shakes => tr!(style, "흔들기/폭탄 {shakes}번", "shakes and bombs: {shakes}"),
        Doubling::Pibak => {
            tr!(style, "피박 (진 쪽 피가 {pibak}장 이하)", "pibak: loser has {pibak} junk or less")
        }
        Doubling::Gwangbak => {
            tr!(style, "광박 (진 쪽에 광이 없음)", "gwangbak: loser has no bright")
        }
        Doubling::Meongtta => tr!(style, "멍따 (열끗 7장 이상)", "meongtta: 7 animals or more"),
        Doubling::Gobak => tr!(style, "고박 (진 쪽이 고를 불렀음)", "gobak: loser had called go"),
        Doubling::Carry => tr!(style, "앞 판이 나가리", "carry from a drawn round"),
        Doubling::Push => tr!(style, "앞에서 민 판", "an earlier win was pushed"),
        Doubling::Mission => doubling(reason, style).into(),
    };
    row(&why, names::times(times, style))
}

/// What draws and pushes multiply any win of this round by.
pub fn stakes(table: &Table) -> impl Iterator<Item = (Doubling, u64)> {
    let factors = [(Doubling::Carry, table.carry.into()), (Doubling::Push, 1 << table.pushes)];
    factors.into_iter().filter(|&(_, times)| times > 1)
}

/// Each thing that scores, with its points.
pub fn items(points: Points, style: Style) -> Vec<(String, u8)> {
    let count = |kind| names::count(kind, points.counts.of_kind(kind), style);
    let from = |kind, first: u8| {
        let count = count(kind);
        tr!(style, "{count} ({first}장에 1점, 이후 1점씩)", "{count} ({first} score 1, +1 each)")
    };
    let has_rain = points.counts.brights() == 3 && points.counts.has_rain();
    let rain = if has_rain { style.pick(" (비광 포함)", " (one is December's)") } else { "" };
    let [godori, ribbon_sets @ ..] =
        Combo::ALL.map(|combo| (names::set_explained(combo, style), points.combo(combo)));
    let first = [
        (count(Kind::Bright) + rain, points.brights()),
        (from(Kind::Animal, 5), points.animals()),
        godori,
        (from(Kind::Ribbon, 5), points.ribbons()),
    ];
    let items = first.into_iter().chain(ribbon_sets).chain([(from(Kind::Junk, 10), points.junk())]);
    items.filter(|&(_, points)| points > 0).collect()
}

fn row(item: &str, figure: impl ToString) -> String {
    let figure = pad(&figure.to_string(), FIGURE_COLUMNS, Align::Right);
    format!("  {} {figure}", pad(item, ITEM_COLUMNS, Align::Left))
}

/// A bill from its first point to what each loser pays. `names` are those of the seats.
pub fn itemised(bill: &Bill, names: &[String], style: Style) -> Vec<String> {
    let mut lines =
        Vec::from_iter(items(bill.points, style).iter().map(|(item, points)| row(item, points)));
    lines.extend(bill.points.counts.gukjin().map(|place| {
        let note = match place {
            Gukjin::Animal => style.pick("국진은 열끗으로 셈", "the Sep cup counts as an animal"),
            Gukjin::Junk => style.pick("국진은 쌍피로 셈", "the Sep cup counts as 2 junk"),
        };
        style.paint(Ink::Dim, format!("  ({note})"))
    }));
    let goes = bill.claim.goes;
    if goes > 0 {
        lines.push(row(&tr!(style, "{goes}고", "go {goes} (1 for each)"), format!("+{goes}")));
    }
    let shared = Vec::from_iter(bill.shared_factors().iter());
    lines.extend(shared.iter().map(|&factor| factor_row(factor, &bill.claim, style)));
    let sum = |title: &str, loser: Seat| {
        let amount = grouped(bill.amount(loser));
        let times = |(_, times)| format!(" {}", names::times(times, style));
        let mut working = String::from_iter(bill.factors(loser).iter().map(times));
        if bill.amount(loser) < bill.uncapped(loser) {
            working += &tr!(style, ", 상한 {amount}", ", cap {amount}");
        }
        let working = (!working.is_empty()).then(|| format!(" ({}{working})", bill.base()));
        row(&(title.to_owned() + &working.unwrap_or_default()), amount)
    };
    let total = style.pick("합계", "Total");
    if let [only] = Vec::from_iter(bill.losers())[..] {
        lines.push(style.paint(Ink::Bold, sum(total, only)));
        return lines;
    }
    for loser in bill.losers() {
        let name = &names[loser.index()];
        for (reason, times) in bill.factors(loser).iter().filter(|own| !shared.contains(own)) {
            let item = format!("{name}: {}", doubling(reason, style));
            lines.push(row(&item, names::times(times, style)));
        }
        lines.push(sum(&tr!(style, "{name}: 낼 점수", "{name}: bill"), loser));
    }
    lines.extend(bill.sole_payer().map(|payer| {
        let name = &names[payer.index()];
        tr!(style, "  {name}: 독박 (두 몫을 혼자 냄)", "  {name}: gobak (pays both bills)")
    }));
    lines.push(style.paint(Ink::Bold, row(total, grouped(bill.payment()))));
    lines
}

/// How a bill comes about, in a few words that follow its amount.
pub fn working(bill: &Bill, style: Style) -> String {
    let (score, goes) = (bill.points.total(), bill.claim.goes);
    let mut terms = vec![match goes {
        0 => score.to_string(),
        _ => tr!(style, "{score} + {goes}고", "{score} + {goes} for go"),
    }];
    terms.extend(bill.shared_factors().iter().map(|it| factor(it, style)));
    if bill.losers().any(|loser| bill.amount(loser) < bill.uncapped(loser)) {
        terms.push(tr!(style, "상한", "capped"));
    }
    match Vec::from_iter(bill.losers().map(|loser| bill.amount(loser).to_string()))[..] {
        [ref first, ref second] => format!(" = {first} + {second}"),
        _ if goes > 0 || terms.len() > 1 => format!(" = {}", terms.join(", ")),
        _ => String::new(),
    }
}

/// Points, with their worth in money.
pub fn amount(points: u64, stake: u32, style: Style) -> String {
    let money = names::money(u128::from(points) * u128::from(stake), style);
    format!("{} ({money})", names::points(points, style))
}

/// Who won and how much, or else what the next win is multiplied by.
fn headline(table: &Table, names: &[String], stake: u32, style: Style) -> String {
    let Some(winner) = table.winner().map(|side| &names[side.index()]) else {
        let next = names::times(carry_after_draw(table.carry) << table.pushes, style);
        return tr!(style, "나가리! 다음 판은 {next}", "Nagari (a draw)! The next win pays {next}");
    };
    let next = names::times(2 << table.pushes, style);
    let prize = match table.ending() {
        Some(Ending::Push(_)) => {
            tr!(style, "받지 않고 밀어서 다음 판은 {next}", "who pushes. The next win pays {next}")
        }
        _ => amount(table.payments().iter().sum(), stake, style),
    };
    tr!(style, "승자 {winner}, {prize}", "Winner: {winner}, {prize}")
}

/// The bill for a win of fixed `points`.
fn fixed(title: &str, points: u8, table: &Table, style: Style) -> Vec<String> {
    let mut lines = vec![row(title, points)];
    lines.extend(stakes(table).map(|it| factor_row(it, &Claim::blank(table.rules), style)));
    let cap = table.rules.cap.filter(|&cap| cap < u32::from(points) * u32::from(table.stakes()));
    lines.extend(cap.map(|cap| row(style.pick("상한", "cap"), cap)));
    let twice = row(style.pick("두 사람에게서", "from each of two losers"), names::times(2, style));
    lines.extend((table.rules.players == Players::Three).then_some(twice));
    lines
}

/// The end of a round: who won, why, and what is paid.
pub fn ending(public: &Public, seats: &[String], stake: u32, style: Style) -> Vec<String> {
    let Public { table, seating, .. } = public;
    let Some(ending) = table.ending() else { return Vec::new() };
    let names = &seating.by_side(seats);
    let mut lines = vec![style.paint(Ink::Bold, headline(table, names, stake, style))];
    let note = |korean, english| vec![format!("  {}", style.pick(korean, english))];
    lines.extend(match ending {
        Ending::Stop(winner) | Ending::Push(winner) => itemised(&table.bill(winner), names, style),
        Ending::Chongtong(_) => {
            let title =
                style.pick("총통 (같은 달 넉 장을 받음)", "chongtong: dealt four of a month");
            fixed(title, table.rules.chongtong_points(), table, style)
        }
        Ending::ThreePpeok(_) => {
            let title = style.pick("삼뻑 (한 판에 뻑 세 번)", "samppeok: a third ppeok (stack)");
            fixed(title, table.rules.three_ppeok_points(), table, style)
        }
        Ending::Nagari => note("끝까지 아무도 나지 못했습니다.", "The cards ran out with no stop."),
        Ending::FourOnFloor => {
            note("바닥에 같은 달 넉 장이 깔렸습니다.", "Four of a month were dealt to the floor.")
        }
        Ending::FourInSeveralHands => {
            note("총통이 둘 이상 나왔습니다.", "More than one hand had four of a month.")
        }
    });
    if matches!(ending, Ending::Stop(winner) if table.turns_left(winner) == 0) {
        lines.extend(note(
            "마지막 차례에는 저절로 스톱합니다.",
            "A last turn stops without asking.",
        ));
    }
    for seat in table.seats().filter(|&seat| table.sides[seat].earned > 0) {
        let earned = u64::from(table.sides[seat].earned) * table.others(seat).count() as u64;
        let (name, earned) = (&names[seat.index()], amount(earned, stake, style));
        lines.push(tr!(style, "{name} {earned} 따로 받음", "On the side: {name}, {earned}"));
    }
    let sale = |seat: Seat| {
        let points = Some(seating.net_of_sales(seat)).filter(|&points| points != 0)?;
        Some(format!("{} {points:+}", seats[seat.index()]))
    };
    let sales = names::listed(seating.in_order().filter_map(sale));
    lines.extend((!sales.is_empty()).then(|| tr!(style, "광값 {sales}", "Sales: {sales}")));
    lines
}
