//! Checking a finished round against what the guest was promised, was shown and answered.

use std::fmt::Display;

use serde_json::{Value, json};

use super::{Guest, round::Witness};
use crate::{
    failure,
    game::{Action, Game, Seat},
    play::{Playable, QuestionNumber},
    text::{Problem, excerpt},
    together::{Deal, DealKey, FORMAT, Replica, Shown, Store, Transcript},
};

/// What an honest host never does, in words. Steps count from 1.
type Foul = Problem;

/// Whether `transcript` is of the deal that `witness` knows, or else that was void. The bits of
/// `single_use` seats are never in two deals. Another guest's may be, if it missed the first.
pub(super) fn check_commitments<G: Game>(
    witness: &Witness<G>,
    transcript: &Transcript<G::Move>,
    single_use: [Seat; 2],
) -> Result<bool, Foul> {
    let (real, promised) = (Deal::of(transcript.round, &transcript.bits), &witness.deal);
    let is_kept =
        |seat: &Seat| real.commitments[seat.index()] == promised.commitments[seat.index()];
    let is_altered = real != *promised && witness.bits.is_some() && single_use.iter().any(is_kept);
    if is_altered {
        return Err(failure!(
            "패를 돌린 난수가 미리 약속한 것과 다릅니다",
            "the deal's bits are not those that were committed to"
        ));
    }
    Ok(real == *promised)
}

/// Plays the round again, and returns what `seat` should have been shown.
///
/// A program that did not see the deal may lack an answer that was given, after a power cut or on
/// another machine. It announces such a move as the stand-in's, as the host itself could have.
pub(super) fn check_play<G: Playable>(
    replica: &mut Replica<G>,
    seat: Seat,
    transcript: &Transcript<G::Move>,
    witness: Option<&Witness<G>>,
) -> Result<Vec<Shown<G>>, Foul> {
    let has_all_answers = witness.is_some_and(|it| it.bits.is_some() && !it.is_restored);
    let (mut steps, mut first_foul) = (Vec::new(), None);
    let seen = witness.map_or(&[][..], |witness| &witness.shown);
    let compare = |replica: &Replica<G>, first_event, stand_in| {
        let (mut real, nth) = (replica.shown(seat, first_event, stand_in), steps.len());
        let step = nth + 1;
        let mut foul = seen.get(nth).and_then(|it| difference(&json!(it), &json!(real), step, ""));
        let answered = witness.and_then(|witness| witness.answers.get(&QuestionNumber(nth)));
        if let Some(Action::Move(by, mv)) = replica.record().round.actions().next_back()
            && (*by == seat && !real.is_stand_in && answered != Some(mv))
        {
            match answered.is_some() || has_all_answers {
                true => foul = Some(other_move(step, answered, mv)),
                false => real.is_stand_in = true,
            }
        }
        first_foul = first_foul.take().or(foul);
        steps.push(real);
    };
    let played = replica.replay(&DealKey::of(&transcript.bits), &transcript.moves, true, compare);
    match first_foul {
        Some(foul) => Err(foul),
        None if played.is_err() || seen.len() > steps.len() => Err(failure!(
            "기록된 수는 이 패로 둘 수 없습니다",
            "the recorded moves cannot have been played on this deal"
        )),
        None => Ok(steps),
    }
}

fn other_move<M: Display>(step: usize, answered: Option<&M>, recorded: &M) -> Foul {
    match answered {
        Some(answered) => failure!(
            "{step}번째에 낸 수는 '{answered}'인데 기록은 '{recorded}'입니다",
            "at step {step} you answered '{answered}', but the host has '{recorded}'"
        ),
        None => failure!(
            "{step}번째에는 답한 적이 없는데 기록은 '{recorded}'입니다",
            "at step {step} you gave no answer, but the host has '{recorded}' as yours"
        ),
    }
}

/// The first place at which two values differ.
fn difference(shown: &Value, real: &Value, step: usize, field: &str) -> Option<Foul> {
    let inner =
        |name: &dyn Display, shown, real| difference(shown, real, step, &format!("{field}/{name}"));
    let within = match (shown, real) {
        _ if shown == real => return None,
        (Value::Object(fields), _) => {
            fields.iter().find_map(|(name, it)| inner(name, it, &real[name]))
        }
        (Value::Array(items), _) => {
            items.iter().enumerate().find_map(|(at, it)| inner(&at, it, &real[at]))
        }
        _ => None,
    };
    within.or_else(|| {
        let [field, shown, real] = [field, &shown.to_string(), &real.to_string()].map(excerpt);
        Some(failure!(
            "{step}번째에 본 {field} 값은 {shown}인데 실제로는 {real}입니다",
            "at step {step} you were shown {shown} as {field}, but the deal gives {real}"
        ))
    })
}

impl<G: Playable> Guest<G> {
    /// Keeps the evidence, leaves the table for good, and names the difference.
    pub(super) fn accuse(
        &mut self,
        round: u64,
        foul: &Foul,
        transcript: Option<&Transcript<G::Move>>,
    ) -> Problem {
        let problem =
            failure!("{round}판째 검증에 실패했습니다", "round {round} failed verification")
                .followed_by(foul);
        let path = self.store.path.with_extension(format!("round-{round}.evidence"));
        let Some(Ok((mut evidence, _))) = self.store.is_saving().then(|| Store::open(path)) else {
            return problem;
        };
        let terms = self.replica.as_ref().map(Replica::terms);
        evidence.append(&json!({ "version": FORMAT, "game": G::NAME, "terms": terms }));
        if let Some(Witness { deal, bits, shown, answers, .. }) = &self.witness {
            evidence.append(&json!({ "deal": deal, "bits": bits }));
            shown.iter().for_each(|shown| evidence.append(&json!({ "shown": shown })));
            answers.iter().for_each(|answer| evidence.append(&json!({ "answer": answer })));
        }
        for part in transcript.iter().flat_map(|it| it.parts()) {
            evidence.append(&json!({ "transcript": part }));
        }
        evidence.sync();
        self.forget();
        let path = evidence.path.display();
        problem.followed_by(&failure!("증거는 {path}에 남겼습니다", "The evidence is in {path}"))
    }
}
