//! Keeping the sheet: a line is read, entered and told back, until the evening ends.

use anyhow::Result;
use parlor::{Answer, Console, Ink, Quit, Refusal, Style, tr};

use super::{
    book::Book,
    draft::{Draft, Wanted},
    flaw::Flaw,
    help,
    opening::newcomer,
    orders::Order,
    party::Person,
    prompts::Prompt,
    report,
    round::Round,
    sheet::{Change, Sheet},
};
use crate::{
    rules::Players,
    ui::names::{self, listed, subject},
};

/// What an answer comes to.
enum Step {
    Enter(Change),
    Show,
    Undo,
    Cancel,
    /// The round in hand turns out to be impossible for this reason.
    Retract(String),
    End,
}

/// Keeps the score until the evening ends or is left, and then says who pays whom.
pub fn keep_score(book: &mut Book, console: &mut Console) -> Result<()> {
    let style = console.style();
    console.explain(terms(&book.sheet, style))?;
    if book.sheet.rounds.is_empty() {
        let example = help::example(&book.sheet.people, style);
        let advice = tr!(
            style,
            "한 판에 한 줄입니다 (예: {example}). 도움말은 ?, 정산은 '끝'.",
            "A round is one line, as in '{example}'. Type ? for help, end to settle up."
        );
        console.explain(style.paint(Ink::Dim, advice))?;
    } else {
        show(&book.sheet, console)?;
    }
    recall_draft(book, console)?;
    let ended = take_entries(book, console);
    if ended.as_ref().is_err_and(|error| !error.is::<Quit>()) {
        return ended;
    }
    if book.has_draft() {
        console.say(style.pick(
            "적다 만 것은 정산에 넣지 않았습니다.",
            "The unfinished entry is not counted.",
        ))?;
    }
    console.say(report::settlement(&book.sheet, style))?;
    if ended.is_err() && book.log.is_saving() && console.is_terminal() {
        let how = "matgo score --resume";
        console.say(tr!(style, "저장했습니다. 이어 적으려면 {how}", "Saved. To go on: {how}"))?;
    }
    ended
}

/// The stake, and the rules for as many as are here.
fn terms(sheet: &Sheet, style: Style) -> String {
    let (party, players) =
        (&sheet.party, sheet.present().len().try_into().unwrap_or(Players::Three));
    let rules = party.claim(players).rules;
    let (stake, stop_at) = (names::money(party.terms.stake, style), rules.stop_at);
    let pibak = match rules.pibak {
        0 => tr!(style, "피박 없음", "no pibak"),
        junk => tr!(style, "피 {junk}장까지 피박", "pibak at up to {junk} junk"),
    };
    let cap = party.cap.map(|cap| tr!(style, ", 상한 {cap}점", ", cap {cap}")).unwrap_or_default();
    tr!(
        style,
        "{stop_at}점 나기, {pibak}, 점당 {stake}{cap}",
        "Stop at {stop_at}, {pibak}, {stake} a point{cap}"
    )
}

fn take_entries(book: &mut Book, console: &mut Console) -> Result<()> {
    let style = console.style();
    loop {
        let draft = book.draft();
        let wanted = draft.wanted(&book.sheet.party).unwrap_or(Wanted::Line);
        let prompt = Prompt { sheet: &book.sheet, draft: &draft, wanted, style };
        let read = |answer: &Answer| step(answer, &prompt, book.has_draft());
        match console.ask(&prompt.question(), &help::page(style), read)? {
            Step::Enter(change) => {
                book.enter(change.clone(), console)?;
                tell(&change, &book.sheet, console)?;
            }
            Step::Show => show(&book.sheet, console)?,
            Step::Undo => undo(book, console)?,
            Step::Cancel => {
                while book.has_draft() {
                    book.undo(console)?;
                }
            }
            Step::Retract(reason) => {
                console.explain(style.paint(Ink::Yellow, reason))?;
                book.undo(console)?;
            }
            Step::End => return Ok(()),
        }
    }
}

fn step(answer: &Answer, prompt: &Prompt, has_draft: bool) -> Result<Step, Refusal> {
    let Prompt { sheet, draft, style, .. } = *prompt;
    let refuse = |flaw: Flaw| flaw.refusal(&draft.people, style);
    let place = |number: Option<usize>| {
        let at = number.unwrap_or(0).wrapping_sub(1);
        sheet.round(at).map(|round| (at, round.clone())).map_err(refuse)
    };
    let known = |name: &str| sheet.people.iter().find(|person| person.is(name)).cloned();
    let first_line = |line: &Answer, edits| {
        answered(line, &Prompt { sheet, draft: &sheet.draft(edits), wanted: Wanted::Line, style })
    };
    let change = match Order::read(answer) {
        None if has_draft && prompt.wanted == Wanted::Line && answer.is_empty() => {
            return Ok(Step::Cancel);
        }
        None if prompt.starts_again(answer) => return first_line(answer, draft.edits),
        None => return answered(answer, prompt),
        Some(Order::Show) => return Ok(Step::Show),
        Some(Order::Undo) => return Ok(Step::Undo),
        Some(Order::End) => return Ok(Step::End),
        Some(Order::Cancel) if has_draft => return Ok(Step::Cancel),
        Some(Order::Cancel) => return Err(refuse(Flaw::NothingToCancel)),
        Some(_) if has_draft => return Err(refuse(Flaw::Unfinished)),
        Some(Order::Edit(number, line)) => {
            let edits = Some(place(number)?.0);
            if !line.is_empty() {
                return first_line(&Answer::new(&line), edits);
            }
            Change::Draft(sheet.draft(edits))
        }
        Some(Order::Delete(number)) => {
            place(number).map(|(at, old)| Change::Replace { at, old, new: None })?
        }
        Some(Order::Add(name)) => Change::Add(
            known(&name).map_or_else(|| newcomer(&name, &sheet.people), Ok).map_err(refuse)?,
        ),
        Some(Order::Remove(name)) => {
            Change::Remove(known(&name).ok_or(refuse(Flaw::Absent(name)))?)
        }
    };
    sheet.clone().apply(&change).map_err(refuse)?;
    Ok(Step::Enter(change))
}

fn answered(answer: &Answer, prompt: &Prompt) -> Result<Step, Refusal> {
    let (draft, style) = (prompt.read(answer)?, prompt.style);
    match draft.check(&prompt.sheet.party) {
        Ok(()) => Ok(Step::Enter(prompt.sheet.change_for(draft))),
        // 비광 took a point away, and it is the captures that are wrong.
        Err(flaw) if prompt.wanted == Wanted::Rain => {
            Ok(Step::Retract(flaw.message(&draft.people, style)))
        }
        Err(flaw) => Err(flaw.refusal(&draft.people, style)),
    }
}

/// Says what a change did.
fn tell(change: &Change, sheet: &Sheet, console: &mut Console) -> Result<()> {
    let style = console.style();
    let here = |name: &Person, korean: &str, english: &str| {
        let (name, present) = (subject(name, style), listed(sheet.present()));
        tr!(style, "{name} {korean}. 지금 {present}", "{name} {english}. Here now: {present}")
    };
    let told = match change {
        Change::Round(_) => report::itemised(sheet, sheet.rounds.len() - 1, style),
        Change::Replace { at, new: Some(_), .. } => report::itemised(sheet, *at, style),
        Change::Replace { at, old, new: None } => struck_out(*at, old, style),
        Change::Add(name) => return console.explain(here(name, "왔습니다", "is in")),
        Change::Remove(name) => return console.explain(here(name, "갔습니다", "has gone")),
        Change::Draft(draft) => return recall_edit(draft, sheet, console),
    };
    console.explain(format!("{told}\n{}\n", report::standing(sheet, style)))
}

fn struck_out(at: usize, round: &Round, style: Style) -> String {
    let (number, line) = (at + 1, report::line(round, style));
    tr!(style, "{number}판째를 지웠습니다 ({line}).", "Round {number} is struck out ({line}).")
}

fn undo(book: &mut Book, console: &mut Console) -> Result<()> {
    let (undone, style) = (book.undo(console)?, console.style());
    let sheet = &book.sheet;
    let told = match undone {
        None => {
            return console.note(style.pick("무를 것이 없습니다.", "There is nothing to undo."));
        }
        Some(Change::Draft(_)) => return Ok(()),
        Some(Change::Add(name)) => return tell(&Change::Remove(name), sheet, console),
        Some(Change::Remove(name)) => return tell(&Change::Add(name), sheet, console),
        Some(Change::Round(round)) => struck_out(sheet.rounds.len(), &round, style),
        Some(Change::Replace { at, old, .. }) => {
            let (number, line) = (at + 1, report::line(&old, style));
            tr!(
                style,
                "{number}판째를 되돌렸습니다 ({line}).",
                "Round {number} is as it was ({line})."
            )
        }
    };
    console.explain(format!("{told}\n{}\n", report::standing(sheet, style)))
}

fn show(sheet: &Sheet, console: &mut Console) -> Result<()> {
    console.say(match console.is_speech() {
        true => report::spoken_table(sheet, console.style()),
        false => report::table(sheet, console.size().0, console.style()),
    })
}

/// Before a round's new line is typed, shows the old one.
fn recall_edit(draft: &Draft, sheet: &Sheet, console: &mut Console) -> Result<()> {
    let Some(at) = draft.edits.filter(|_| draft.is_blank()) else { return Ok(()) };
    console.explain(report::itemised(sheet, at, console.style()))
}

/// Shows what was entered of a round that was left unfinished.
fn recall_draft(book: &Book, console: &mut Console) -> Result<()> {
    let (draft, style) = (book.draft(), console.style());
    if draft.is_blank() {
        return recall_edit(&draft, &book.sheet, console);
    }
    let number = draft.edits.unwrap_or(book.sheet.rounds.len()) + 1;
    let line = report::line(&draft.round, style);
    console.explain(tr!(
        style,
        "{number}판째를 적던 중입니다 ({line}).",
        "Round {number} is unfinished ({line})."
    ))
}
