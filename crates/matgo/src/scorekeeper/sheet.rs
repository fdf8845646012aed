//! `matgo score` with no winner: the score sheet of an evening with real cards.

use anyhow::Result;
use cards::hwatu::Card;
use parlor::{Answer, Console, Ink, Question, Quit, Refusal, Seat, Style, Word, text::signed, tr};

use super::{
    book::Book,
    declared::Declared,
    evening::{Entry, Evening, Party, Settled, Wanted},
    prompts, readings,
};
use crate::{
    rules::{Options, Players},
    ui::{names, receipt},
};

/// Asks for the names, and for the stake unless it is given.
pub fn ask_party(
    console: &mut Console,
    table: Options,
    stake: Option<u32>,
    cap: Option<u32>,
) -> Result<Party> {
    let help = help(console.style());
    console.explain(&help)?;
    let names = prompts::ask_names(console, &help)?;
    let stake = stake.map_or_else(|| prompts::ask_stake(console, table.stake, &help), Ok)?;
    Ok(Party {
        table: Options { players: Players::try_from(names.len())?, stake, ..table },
        names,
        cap,
    })
}

/// Keeps the score until the evening ends or is left, and then says who pays whom.
pub fn keep_score(book: &mut Book, is_resumed: bool, console: &mut Console) -> Result<()> {
    let (party, style) = (book.party.clone(), console.style());
    let rules = party.table.house_rules();
    let (stop_at, pibak, stake) =
        (rules.stop_at, rules.pibak, names::money(party.table.stake, style));
    let pibak = match pibak {
        0 => tr!(style, "피박 없음", "no pibak"),
        _ => tr!(style, "피 {pibak}장까지 피박", "pibak at up to {pibak} junk"),
    };
    let cap = party.cap.map(|cap| tr!(style, ", 상한 {cap}점", ", cap {cap}")).unwrap_or_default();
    console.say(tr!(
        style,
        "{stop_at}점 나기, {pibak}, 점당 {stake}{cap}",
        "Stop at {stop_at}, {pibak}, {stake} a point{cap}"
    ))?;
    if is_resumed {
        if book.evening.is_over {
            book.undo(console)?;
        }
        let evening = book.evening;
        console.say(standing(&evening, &party, style))?;
        if evening.wanted != Wanted::Winner {
            let (round, name) =
                (evening.finished_rounds + 1, &party.names[evening.claim.winner.index()]);
            console.say(tr!(style, "{round}판째 승자: {name}", "Round {round} winner: {name}"))?;
        }
    }
    let ended = take_entries(book, console);
    if ended.as_ref().err().is_none_or(|error| error.is::<Quit>()) {
        console.say(settlement(&book.evening, &party, style).join("\n"))?;
        if !book.evening.is_over && book.log.is_saving() && console.is_terminal() {
            let how = "matgo score --resume";
            console.say(tr!(
                style,
                "저장했습니다. 이어 하려면: {how}",
                "Saved. To go on: {how}"
            ))?;
        }
    }
    ended
}

fn take_entries(book: &mut Book, console: &mut Console) -> Result<()> {
    let (party, style) = (&book.party.clone(), console.style());
    while !book.evening.is_over {
        let evening = book.evening;
        let question = prompts::question(&evening, &party.names, style);
        let read = |answer: &_| prompts::read(answer, &evening, &party.names, style);
        match ask_or_undo(console, question, read)? {
            Some(Entry::Captures(captures)) => enter_captures(book, captures, console)?,
            Some(entry) => {
                if let Some(settled) = book.enter(entry, console)? {
                    let mut lines = bill(settled, &book.evening, party, style);
                    lines.push(standing(&book.evening, party, style));
                    console.say(lines.join("\n") + "\n")?;
                }
            }
            None if !book.undo(console)? => {
                console.note(style.pick("무를 수가 없습니다.", "There is nothing to undo."))?
            }
            None if evening.wanted == Wanted::Winner => strike_out_round(book, console)?,
            None => {}
        }
    }
    Ok(())
}

/// An answer, or `None` for `undo`.
fn ask_or_undo<T>(
    console: &mut Console,
    question: Question,
    read: impl Fn(&Answer) -> Result<T, Refusal>,
) -> Result<Option<T>> {
    console.ask(&question.with_undo(), &help(console.style()), |answer| match answer.word() {
        Some(Word::Undo) => Ok(None),
        _ => read(answer).map(Some),
    })
}

/// Enters the winner's captures, once it is known whether three brights include 비광.
fn enter_captures(book: &mut Book, mut captures: Declared, console: &mut Console) -> Result<()> {
    let style = console.style();
    if captures.may_have_unnamed_rain() {
        match ask_or_undo(console, prompts::rain(style), prompts::read_rain)? {
            Some(true) => captures.named |= Card::RAIN,
            Some(false) => {}
            None => return book.undo(console).map(drop),
        }
    }
    if let Some(refusal) = prompts::too_little(captures, &book.evening, style) {
        return console.say(refusal);
    }
    book.enter(Entry::Captures(captures), console)?;
    let read = readings::reading(captures.counts(), style);
    console.say(style.paint(Ink::Dim, format!("  = {read}")))
}

/// Between rounds, `undo` takes back the whole of the last one, and not only its last answer.
fn strike_out_round(book: &mut Book, console: &mut Console) -> Result<()> {
    while book.evening.wanted != Wanted::Winner && book.undo(console)? {}
    let (evening, party, style) = (book.evening, &book.party, console.style());
    let (round, standing) = (evening.finished_rounds + 1, standing(&evening, party, style));
    console.say(tr!(
        style,
        "{round}판째를 지웠습니다.\n{standing}",
        "Round {round} is struck out.\n{standing}"
    ))
}

fn bill(settled: Settled, evening: &Evening, party: &Party, style: Style) -> Vec<String> {
    let headline = |winner: Seat, prize| {
        receipt::headline(&party.names[winner.index()], prize, party.table.stake, style)
    };
    match settled {
        Settled::Nagari => vec![receipt::nagari(evening.claim.carry, style)],
        Settled::AtOnce { winner, points } => {
            vec![headline(winner, points * (party.names.len() as u64 - 1))]
        }
        Settled::Stop { bill } => [
            vec![headline(bill.claim.winner, bill.payment())],
            receipt::itemised(&bill, &party.names, style),
        ]
        .concat(),
    }
}

/// The running totals in money, and the carry.
fn standing(evening: &Evening, party: &Party, style: Style) -> String {
    let total = |(name, &points): (&String, &i64)| {
        let money = names::money(signed(i128::from(points) * i128::from(party.table.stake)), style);
        format!("{name} {} ({money})", names::points(signed(points), style))
    };
    let mut parts = Vec::from_iter(party.names.iter().zip(evening.totals.iter()).map(total));
    let carry = names::times(evening.claim.carry, style);
    parts.extend(
        (evening.claim.carry > 1).then(|| tr!(style, "다음 판 {carry}", "next win {carry}")),
    );
    names::lines(style.pick("누적: ", "So far: "), &parts, ", ").join("\n")
}

fn settlement(evening: &Evening, party: &Party, style: Style) -> Vec<String> {
    let rounds = evening.finished_rounds;
    let plural = if rounds == 1 { "" } else { "s" };
    let title =
        style.paint(Ink::Bold, tr!(style, "정산 ({rounds}판)", "After {rounds} round{plural}"));
    let debt = |(payer, payee, points): (Seat, Seat, u64)| {
        let [payer, payee] = [payer, payee].map(|seat| &party.names[seat.index()]);
        let amount = receipt::amount(points, party.table.stake, style);
        let subject = parlor::text::Particle::Subject.after(payer);
        tr!(style, "  {subject} {payee}에게 {amount}", "  {payer} pays {payee} {amount}")
    };
    let debts = Vec::from_iter(evening.debts().into_iter().map(debt));
    let square = debts
        .is_empty()
        .then(|| tr!(style, "  주고받을 돈이 없습니다.", "  Nobody owes anything."));
    [title].into_iter().chain(debts).chain(square).collect()
}

fn help(style: Style) -> String {
    tr!(
        style,
        "고스톱 점수판입니다. 잘못 적었으면 '무르기', 다 치고 정산하려면 '끝'.",
        "A score sheet for real cards. Type undo to take an entry back, end to settle up."
    )
}
