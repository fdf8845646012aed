//! `matgo score` with no winner: the score sheet of an evening with real cards.

use anyhow::Result;
use cards::hwatu::Card;
use parlor::{
    Console, Hint, Host, Ink, Next, Quit, Rng, Scene, Seat, Seats, Sitting, Style, text::signed, tr,
};

use super::{
    declared::Declared,
    evening::{Entry, Evening, Party, Settled, Wanted},
    prompts, readings,
};
use crate::{
    rules::{Options, Players},
    ui::{names, receipt},
};

/// The one seat at the keyboard.
const KEEPER: Seat = Seat(0);

/// Asks for the names, and for the stake unless it is given.
pub fn ask_party(
    console: &mut Console,
    table: Options,
    stake: Option<u32>,
    cap: Option<u32>,
) -> Result<Party> {
    let help = Evening::rules(None, console.style());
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
pub fn keep_score(sitting: &mut Sitting<Evening>) -> Result<()> {
    let (party, style) = (sitting.options().clone(), sitting.style());
    let rules = party.table.house_rules();
    let (stop_at, pibak, stake) =
        (rules.stop_at, rules.pibak, names::money(party.table.stake, style));
    let pibak = match pibak {
        0 => tr!(style, "피박 없음", "no pibak"),
        _ => tr!(style, "피 {pibak}장까지 피박", "pibak at up to {pibak} junk"),
    };
    let cap = party.cap.map(|cap| tr!(style, ", 상한 {cap}점", ", cap {cap}")).unwrap_or_default();
    sitting.say(tr!(
        style,
        "{stop_at}점 나기, {pibak}, 점당 {stake}{cap}",
        "Stop at {stop_at}, {pibak}, {stake} a point{cap}"
    ))?;
    if sitting.is_resumed() {
        if matches!(sitting.advance()?, Next::Over(_)) {
            sitting.undo(KEEPER)?;
        }
        let evening = sitting.own_view(KEEPER)?;
        sitting.say(standing(&evening, &party, style))?;
        if evening.wanted != Wanted::Winner {
            let (round, name) =
                (evening.finished_rounds + 1, &party.names[evening.claim.winner.index()]);
            sitting.say(tr!(style, "{round}판째 승자: {name}", "Round {round} winner: {name}"))?;
        }
    }
    let ended = take_entries(sitting, &party);
    if ended.as_ref().err().is_none_or(|error| error.is::<Quit>()) {
        let lines = settlement(&sitting.own_view(KEEPER)?, &party, style);
        sitting.say(lines.join("\n"))?;
    }
    ended
}

fn take_entries(sitting: &mut Sitting<Evening>, party: &Party) -> Result<()> {
    let style = sitting.style();
    loop {
        let (next, evening) = (sitting.advance()?, sitting.own_view(KEEPER)?);
        match next {
            Next::Over(_) => return Ok(()),
            Next::Event(settled) => {
                let lines =
                    [bill(settled, &evening, party, style), vec![standing(&evening, party, style)]];
                sitting.say(lines.concat().join("\n") + "\n")?;
            }
            Next::Ask(_) => {
                let question = prompts::question(&evening, &party.names, style);
                let read = |answer: &_| prompts::read(answer, &evening, &party.names, style);
                match sitting.ask_or_undo(KEEPER, &question, read)? {
                    Some(Entry::Captures(captures)) => enter_captures(sitting, captures, &evening)?,
                    Some(entry) => sitting.play(entry)?,
                    None if evening.wanted == Wanted::Winner => strike_out_round(sitting, party)?,
                    None => {}
                }
            }
        }
    }
}

/// Enters the winner's captures, once it is known whether three brights include 비광.
fn enter_captures(
    sitting: &mut Sitting<Evening>,
    mut captures: Declared,
    evening: &Evening,
) -> Result<()> {
    let style = sitting.style();
    if captures.may_have_unnamed_rain() {
        match sitting.ask_or_undo(KEEPER, &prompts::rain(style), prompts::read_rain)? {
            Some(true) => captures.named |= Card::RAIN,
            Some(false) => {}
            None => return Ok(()),
        }
    }
    if let Some(refusal) = prompts::too_little(captures, evening, style) {
        return sitting.say(refusal);
    }
    sitting.play(Entry::Captures(captures))?;
    let read = readings::reading(captures.counts(), style);
    sitting.say(style.paint(Ink::Dim, format!("  = {read}")))
}

/// Between rounds, `undo` takes back the whole of the last one, and not only its last answer.
fn strike_out_round(sitting: &mut Sitting<Evening>, party: &Party) -> Result<()> {
    while sitting.own_view(KEEPER)?.wanted != Wanted::Winner && sitting.undo(KEEPER)? {}
    let (evening, style) = (sitting.own_view(KEEPER)?, sitting.style());
    let (round, standing) = (evening.finished_rounds + 1, standing(&evening, party, style));
    sitting.say(tr!(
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

impl Host for Evening {
    const NAMES_ROUNDS: bool = false;
    const OFFERS_HINTS: bool = false;

    fn hint(_: &Self, style: Style, _: &mut Rng) -> Hint<Entry> {
        Hint::new(Entry::End, Self::rules(None, style))
    }

    fn rules(_: Option<&Party>, style: Style) -> String {
        tr!(
            style,
            "고스톱 점수판입니다. 잘못 적었으면 '무르기', 다 치고 정산하려면 '끝'.",
            "A score sheet for real cards. Type undo to take an entry back, end to settle up."
        )
    }

    fn table_name(party: &Party, _: &Seats, _: Style) -> String {
        party.names.join(", ")
    }

    fn resume_command(_: &Party) -> Option<&'static str> {
        Some("matgo score --resume")
    }

    fn replay(_: &Scene<'_, Self>, _: &mut Console) -> Result<()> {
        Ok(())
    }
}
