//! `matgo score --winner`: one bill, from written lists of captures.

use anyhow::Result;
use parlor::{Answer, Console, Seat, Style, tr};
use serde_json::json;

use super::{
    readings,
    written::{Reading, Written},
};
use crate::{
    rules::{Bill, Claim, Counts, Players},
    ui::receipt,
};

/// Prints the bill. The `winner`'s lists add up, and each of `losers` is one seat's.
pub fn report(
    claim: Claim,
    winner: &[String],
    losers: &[String],
    stake: Option<u32>,
    console: &mut Console,
) -> Result<()> {
    let subject = if losers.is_empty() { "--winner" } else { "--winner, --loser" };
    let tidy = |list: &String| Answer::new(list).text().to_owned();
    let seats = [winner].into_iter().chain(losers.chunks(1));
    let lists = Result::from_iter(seats.map(|lists| Written::new(lists.iter().map(tidy))));
    let refusal =
        |error| readings::problem(|style| readings::message(&error, style)).about(subject);
    let (bill, read) = lists.and_then(|lists: Vec<_>| claim.bill_for(&lists)).map_err(refusal)?;
    console.report(&fields(&bill, &read, stake), |style| sheet(&bill, &read, stake, style))?;
    let stop_at = claim.rules.stop_at;
    if bill.points.total() < stop_at {
        console.warn(&readings::too_little(bill.claim.captured, stop_at, console.style()));
    }
    Ok(())
}

fn fields(bill: &Bill, readings: &[Reading], stake: Option<u32>) -> serde_json::Value {
    let read = |counts: Counts| json!({ "brights": counts.brights(), "animals": counts.animals(), "ribbons": counts.ribbons(), "junk": counts.junk() });
    let mut fields = json!(bill);
    fields["read"] = readings.iter().map(|reading| read(reading.captures.counts())).collect();
    if let Some(stake) = stake.map(u64::from) {
        fields["money"] = bill.losers().map(|loser| bill.paid_by(loser) * stake).collect();
    }
    fields
}

/// What was read, the bill, and what each loser hands over.
fn sheet(bill: &Bill, readings: &[Reading], stake: Option<u32>, style: Style) -> String {
    let is_of_three = bill.claim.rules.players == Players::Three;
    let names = Vec::from_iter(bill.claim.rules.players.seats().map(|Seat(number)| match number {
        0 => tr!(style, "승자", "Winner"),
        _ if is_of_three => tr!(style, "패자{number}", "Loser {number}"),
        _ => tr!(style, "패자", "Loser"),
    }));
    let losers = readings[1..].iter().map(|reading| readings::loser(reading, style));
    let read = [readings::reading(bill.claim.captured, style)].into_iter().chain(losers);
    let read = names.iter().zip(read).map(|(name, read)| format!("{name}: {read}"));
    let pays = |loser: Seat| {
        let (name, points) = (&names[loser.index()], bill.paid_by(loser));
        let amount = match stake {
            Some(stake) => receipt::amount(points, stake, style),
            None => crate::ui::names::points(points, style),
        };
        tr!(style, "{name}: {amount} 냄", "{name} pays {amount}")
    };
    let lines = read.chain(receipt::itemised(bill, &names, style));
    Vec::from_iter(lines.chain(bill.losers().map(pays))).join("\n")
}
