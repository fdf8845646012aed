//! An evening in words: a round's payments, the totals, the sheet and the settlement.

use cards::hwatu::Kind;
use parlor::{
    Ink, Style,
    text::{Align, columns, grouped, signed},
    tr,
};

use super::{
    debts::{Debt, debts},
    party::Person,
    payments::{Payment, Reason},
    round::{Clause, Mark, Round},
    sheet::Sheet,
};
use crate::{
    rules::{Doubling, Players, score},
    scorekeeper::readings,
    ui::{
        names::{self, listed, subject},
        receipt,
    },
};

/// A mark as it is called.
pub fn mark(mark: Mark, style: Style) -> String {
    let (korean, english) = match mark {
        Mark::Points(points) => return names::points(points, style),
        Mark::Captures(captures) => return readings::brief(captures.counts(), style),
        Mark::Goes(goes) => return tr!(style, "{goes}고", "{goes} go"),
        Mark::Junk(junk) => return names::count(Kind::Junk, junk, style),
        Mark::Brights(brights) => return names::count(Kind::Bright, brights, style),
        Mark::Sold(worth) => return tr!(style, "광값 {worth}", "sold {worth}"),
        Mark::Won => ("승", "won"),
        Mark::Chongtong => ("총통", "chongtong"),
        Mark::Samppeok => ("삼뻑", "samppeok"),
        Mark::Shake => ("흔들", "shake"),
        Mark::Bomb => ("폭탄", "bomb"),
        Mark::Meongtta => ("멍따", "meongtta"),
        Mark::Pibak => ("피박", "pibak"),
        Mark::Gwangbak => ("광박", "gwangbak"),
        Mark::Gobak => ("고박", "gobak"),
        Mark::Ppeoks(..=1) => ("첫뻑", "first ppeok"),
        Mark::Ppeoks(2) => ("연뻑", "second ppeok"),
        Mark::Ppeoks(_) => ("삼연뻑", "third ppeok"),
        Mark::FirstTtadak => ("첫따닥", "first ttadak"),
        Mark::Out => ("죽음", "out"),
        Mark::Leader => ("선", "leads"),
    };
    style.pick(korean, english).into()
}

/// A round as one line, from its winner on. Those who only sat out are not named beside three.
pub fn line(round: &Round, style: Style) -> String {
    let is_of_three = round.size() == Some(Players::Three);
    let said = |clause: &Clause| {
        let words = clause.marks.iter().map(|&held| match held {
            Mark::Leader => format!(" ({})", mark(held, style)),
            Mark::Gobak if is_of_three => style.pick(" 독박", " gobak").into(),
            _ => format!(" {}", mark(held, style)),
        });
        format!("{}{}", clause.name, String::from_iter(words))
    };
    let mut clauses =
        Vec::from_iter(round.0.iter().filter(|it| !is_of_three || !it.has(Mark::Out)));
    clauses.sort_by_key(|clause| (clause.win().is_none(), !clause.plays()));
    let draw = round.winner().is_none().then(|| style.pick("나가리", "draw").to_owned());
    listed(draw.into_iter().chain(clauses.into_iter().map(said)))
}

/// A round as it was read, and each payment with its working.
pub fn itemised(sheet: &Sheet, at: usize, style: Style) -> String {
    let (round, number, payments) = (&sheet.rounds[at], at + 1, sheet.payments(at));
    let title = style.paint(Ink::Bold, tr!(style, "{number}판", "Round {number}"));
    let scored = payments.first().and_then(|first| match first.reason {
        Reason::Bill(bill, _) if bill.called.is_none() => Some(receipt::items(bill.points, style)),
        _ => None,
    });
    let item = |(item, points)| format!("  {item} = {}", names::points(points, style));
    let row = |paid: &Payment| {
        let (payer, payee) = (subject(paid.payer, style), paid.payee);
        [
            tr!(style, "  {payer} {payee}에게", "  {payer} pays {payee}"),
            tr!(style, "{}점", "{}", grouped(paid.points)),
            working(paid, round, sheet.carry(at), style),
        ]
    };
    let rows = Vec::from_iter(payments.iter().map(row));
    let rows = columns(&rows, &[Align::Left, Align::Right, Align::Left]);
    let lines = [format!("{title}  {}", line(round, style))].into_iter();
    let lines = lines.chain(scored.into_iter().flatten().map(item));
    Vec::from_iter(lines.chain(rows.lines().map(String::from))).join("\n")
}

/// Where a payment's points come from.
fn working(paid: &Payment, round: &Round, carry: u8, style: Style) -> String {
    let factor = |factor| receipt::factor(factor, style);
    let (mut steps, uncapped) = match paid.reason {
        Reason::Side(Mark::Sold(_)) => return tr!(style, "광값", "sale"),
        Reason::Side(Mark::Ppeoks(turns)) => {
            return listed((1..=turns).map(|turn| mark(Mark::Ppeoks(turn), style)));
        }
        Reason::Side(side) => return mark(side, style),
        Reason::Fixed(win, points) => {
            let carried = (carry > 1).then(|| factor((Doubling::Carry, carry.into())));
            let steps = [format!("{} {points}", mark(win, style))].into_iter().chain(carried);
            (Vec::from_iter(steps), u64::from(points * carry))
        }
        Reason::Bill(bill, loser) => {
            let score = bill.base() - u64::from(bill.claim.goes);
            let base = match bill.claim.goes {
                0 => score.to_string(),
                goes => format!("{score} + {}", mark(Mark::Goes(goes), style)),
            };
            let owner = &round.players()[loser.index()].name;
            let taken_over =
                (owner != paid.payer).then(|| tr!(style, "{owner} 몫 독박", "gobak for {owner}"));
            let steps = [base].into_iter().chain(bill.factors(loser).iter().map(factor));
            (steps.chain(taken_over).collect(), bill.uncapped(loser))
        }
    };
    let cap = grouped(paid.points);
    steps.extend((paid.points < uncapped).then(|| tr!(style, "상한 {cap}", "cap {cap}")));
    // A bare score is its own working.
    if steps == [paid.points.to_string()] { String::new() } else { listed(steps) }
}

fn money(points: i64, sheet: &Sheet) -> String {
    signed(i128::from(points) * i128::from(sheet.party.terms.stake))
}

/// The running totals.
pub fn standing(sheet: &Sheet, style: Style) -> String {
    let total = |(name, points): (&Person, i64)| {
        format!("{name} {} ({})", signed(points), names::money(money(points, sheet), style))
    };
    let totals = Vec::from_iter(sheet.people.iter().zip(sheet.totals()).map(total));
    names::lines(style.pick("누적  ", "So far: "), &totals, ", ").join("\n")
}

/// Who pays whom.
pub fn settlement(sheet: &Sheet, style: Style) -> String {
    let rounds = sheet.rounds.len();
    let plural = if rounds == 1 { "" } else { "s" };
    let title = tr!(style, "정산 ({rounds}판)", "After {rounds} round{plural}");
    let debt = |Debt { from, to, points }| {
        let (payer, payee) = (subject(&sheet.people[from], style), &sheet.people[to]);
        let amount = receipt::amount(points, sheet.party.terms.stake, style);
        tr!(style, "\n  {payer} {payee}에게 {amount}", "\n  {payer} pays {payee} {amount}")
    };
    let debts = Some(String::from_iter(debts(&sheet.totals()).into_iter().map(debt)));
    let square = tr!(style, "\n  주고받을 돈이 없습니다.", "\n  Nobody owes anything.");
    style.paint(Ink::Bold, title) + &debts.filter(|debts| !debts.is_empty()).unwrap_or(square)
}

/// Every round, with a column for each person. Those who do not fit `width` go in a further table.
pub fn table(sheet: &Sheet, width: usize, style: Style) -> String {
    let (nets, totals) =
        (Vec::from_iter((0..sheet.rounds.len()).map(|at| sheet.net(at))), sheet.totals());
    let column = |title: String, cell: &dyn Fn(usize) -> String, foot: [String; 2]| {
        let [title, total] = [&title, &foot[0]].map(|text| style.paint(Ink::Bold, text));
        let cells = (0..nets.len()).map(cell).chain([total, foot[1].clone()]);
        Vec::from_iter([title].into_iter().chain(cells))
    };
    let foot = style.pick(["합계", "원"], ["Total", "KRW"]).map(String::from);
    let numbers = column(tr!(style, "판", "Round"), &|at| (at + 1).to_string(), foot);
    let calls = column(String::new(), &|at| result(sheet, at, style), Default::default());
    let of_person = |(place, name): (usize, &Person)| {
        let cell = |at: usize| match nets[at][place] {
            0 if sheet.rounds[at].seat(|clause| clause.name == *name).is_none() => String::new(),
            net => signed(net),
        };
        column(name.to_string(), &cell, [signed(totals[place]), money(totals[place], sheet)])
    };
    let people = Vec::from_iter(sheet.people.iter().enumerate().map(of_person));
    let drawn = |group: &[Vec<String>], calls: Option<&Vec<String>>| {
        let all = [&numbers].into_iter().chain(group).chain(calls);
        let rows =
            (0..numbers.len()).map(|row| Vec::from_iter(all.clone().map(|it| it[row].clone())));
        let aligns = [vec![Align::Right; group.len() + 1], vec![Align::Left]].concat();
        columns(&Vec::from_iter(rows), &aligns)
    };
    let in_groups_of =
        |size| Vec::from_iter(people.chunks(size).map(|group| drawn(group, None))).join("\n\n");
    let mut layouts = [drawn(&people, Some(&calls))]
        .into_iter()
        .chain((1..=people.len()).rev().map(in_groups_of));
    let fits = |text: &String| text.lines().all(|line| parlor::text::width(line) < width);
    layouts.find(fits).unwrap_or_else(|| in_groups_of(1))
}

/// The winner's score and goes, or that it was a draw.
fn result(sheet: &Sheet, at: usize, style: Style) -> String {
    let Some(winner) = sheet.rounds[at].winner() else { return tr!(style, "나가리", "draw") };
    let word = |&held: &Mark| match held {
        Mark::Captures(captures) => Some(names::points(score(captures.counts()), style)),
        _ => (held.is_win() || matches!(held, Mark::Goes(1..))).then(|| mark(held, style)),
    };
    let carry = Some(sheet.carry(at)).filter(|&carry| carry > 1).map(|it| names::times(it, style));
    Vec::from_iter(winner.marks.iter().filter_map(word).chain(carry)).join(" ")
}

/// The sheet for a screen reader.
pub fn spoken_table(sheet: &Sheet, style: Style) -> String {
    let round = |at: usize| {
        let gains = sheet.people.iter().zip(sheet.net(at)).filter(|&(_, net)| net != 0);
        let gains = gains.map(|(name, net)| format!(" {name} {}.", signed(net)));
        let (number, line, gains) =
            (at + 1, line(&sheet.rounds[at], style), String::from_iter(gains));
        tr!(style, "{number}판, {line}.{gains}\n", "Round {number}, {line}.{gains}\n")
    };
    String::from_iter((0..sheet.rounds.len()).map(round)) + &standing(sheet, style)
}
