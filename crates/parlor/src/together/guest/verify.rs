//! Checking a finished round against what the guest was promised, was shown and answered.

use serde_json::{Value, json};

use super::{Guest, round::Witness};
use crate::{
    failure,
    game::{Action, Game, Seat},
    play::{Playable, QuestionNumber},
    text::{Problem, excerpt},
    together::{
        deal::{Deal, DealKey},
        replica::Replica,
        store::{FORMAT, Store},
        wire::{Shown, Transcript},
    },
};

/// What an honest host never does. Steps count from 1.
pub(super) enum Foul {
    /// Some of the bits are not those that were committed to.
    OtherBits,
    /// A round was given up after its end had been shown.
    DealtAgain,
    /// The moves make no whole round on this deal.
    Impossible,
    OtherMove {
        step: usize,
        answered: Option<String>,
        recorded: String,
    },
    OtherSight {
        step: usize,
        field: String,
        shown: Value,
        real: Value,
    },
}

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
    if is_altered { Err(Foul::OtherBits) } else { Ok(real == *promised) }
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
        let mut foul =
            seen.get(nth).and_then(|it| difference(&json!(it), &json!(real), nth + 1, ""));
        let answered = witness.and_then(|witness| witness.answers.get(&QuestionNumber(nth)));
        if let Some(Action::Move(by, mv)) = replica.record().round.actions().next_back()
            && (*by == seat && !real.is_stand_in && answered != Some(mv))
        {
            let (answered, recorded) = (answered.map(ToString::to_string), mv.to_string());
            match answered.is_some() || has_all_answers {
                true => foul = Some(Foul::OtherMove { step: nth + 1, answered, recorded }),
                false => real.is_stand_in = true,
            }
        }
        first_foul = first_foul.take().or(foul);
        steps.push(real);
    };
    let played = replica.replay(&DealKey::of(&transcript.bits), &transcript.moves, true, compare);
    match first_foul {
        Some(foul) => Err(foul),
        None if played.is_err() || seen.len() > steps.len() => Err(Foul::Impossible),
        None => Ok(steps),
    }
}

/// The first place at which two values differ.
fn difference(shown: &Value, real: &Value, step: usize, field: &str) -> Option<Foul> {
    let inner = |name: &dyn std::fmt::Display, shown, real| {
        difference(shown, real, step, &format!("{field}/{name}"))
    };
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
        Some(Foul::OtherSight {
            step,
            field: field.to_owned(),
            shown: shown.clone(),
            real: real.clone(),
        })
    })
}

impl Foul {
    fn describe(&self) -> Problem {
        match self {
            Self::OtherBits => failure!(
                "패를 돌린 난수가 미리 약속한 것과 다릅니다",
                "the deal's bits are not those that were committed to"
            ),
            Self::DealtAgain => failure!(
                "끝난 판을 방장이 무효로 했습니다",
                "the host gave up a round that was over"
            ),
            Self::Impossible => failure!(
                "기록된 수는 이 패로 둘 수 없습니다",
                "the recorded moves cannot have been played on this deal"
            ),
            Self::OtherMove { step, answered: Some(answered), recorded } => failure!(
                "{step}번째에 낸 수는 '{answered}'인데 기록은 '{recorded}'입니다",
                "at step {step} you answered '{answered}', but the host has '{recorded}'"
            ),
            Self::OtherMove { step, answered: None, recorded } => failure!(
                "{step}번째에는 답한 적이 없는데 기록은 '{recorded}'입니다",
                "at step {step} you gave no answer, but the host has '{recorded}' as yours"
            ),
            Self::OtherSight { step, field, shown, real } => {
                let [field, shown, real] =
                    [field, &shown.to_string(), &real.to_string()].map(|it| excerpt(it));
                failure!(
                    "{step}번째에 본 {field} 값은 {shown}인데 실제로는 {real}입니다",
                    "at step {step} you were shown {shown} as {field}, but the deal gives {real}"
                )
            }
        }
    }
}

impl<G: Playable> Guest<G> {
    /// Keeps the evidence, leaves the table for good, and names the difference.
    pub(super) fn accuse(
        &mut self,
        foul: &Foul,
        transcript: Option<&Transcript<G::Move>>,
    ) -> anyhow::Error {
        let round = transcript
            .map(|it| it.round)
            .or(self.witness.as_ref().map(|it| it.deal.round))
            .unwrap_or(0);
        let problem =
            failure!("{round}판째 검증에 실패했습니다", "round {round} failed verification")
                .followed_by(&foul.describe());
        let path = self.store.path.with_extension(format!("round-{round}.evidence"));
        let Some(Ok((mut evidence, _))) = self.store.is_saving().then(|| Store::open(path)) else {
            return problem.into();
        };
        let terms = self.replica.as_ref().map(Replica::terms);
        evidence.append(&json!({ "version": FORMAT, "game": G::NAME, "terms": terms }));
        if let Some(Witness { deal, bits, shown, answers, .. }) = &self.witness {
            evidence.append(&json!({ "deal": deal, "bits": bits }));
            shown.iter().for_each(|shown| evidence.append(&json!({ "shown": shown })));
            answers.iter().for_each(|answer| evidence.append(&json!({ "answer": answer })));
        }
        transcript
            .iter()
            .flat_map(|it| it.parts())
            .for_each(|part| evidence.append(&json!({ "transcript": part })));
        evidence.sync();
        self.forget();
        let path = evidence.path.display();
        problem
            .followed_by(&failure!("증거는 {path}에 남겼습니다", "The evidence is in {path}"))
            .into()
    }
}
