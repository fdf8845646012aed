//! Which reasons tell two moves apart: the largest that one has and the other lacks.

use parlor::Style;

use super::reasons;
use crate::{
    ai::reasons::{Drawback, Merit, Reasons},
    rules::{Move, View},
};

/// The advised move beside another.
pub struct Contrast<'a> {
    view: &'a View,
    style: Style,
    best: (Move, Reasons),
    other: (Move, Reasons),
}

/// What is said of a move.
pub struct Case {
    /// The largest thing that it does, where that is not the `point`.
    pub feat: Option<String>,
    /// What sets it apart from the other move.
    pub point: Option<String>,
}

impl<'a> Contrast<'a> {
    pub fn new(view: &'a View, best: Move, other: Move, style: Style) -> Self {
        let [best, other] = [best, other].map(|mv| (mv, Reasons::of(view, mv)));
        Self { view, style, best, other }
    }

    /// The advised move's merit and the other's drawback. Small ones cannot be what decides
    /// against a large gain that only the other move makes, and that cannot be had later.
    fn differences(&self) -> (Option<Merit>, Option<Drawback>) {
        let (best, other) = (&self.best.1, &self.other.1);
        let is_urgent = other.merit_over(best).is_some_and(|merit| match merit {
            Merit::FreeCard => false,
            Merit::Secures(_) | Merit::Starts(_) => other.contested.is_some(),
            _ => merit.is_large(),
        });
        (
            best.merit_over(other).filter(|it| it.is_large() || !is_urgent),
            other.drawback_beside(best).filter(|it| it.is_large() || !is_urgent),
        )
    }

    fn worded(&self, merit: Option<Merit>, mv: Move) -> Option<String> {
        merit.map(|merit| reasons::merit(merit, mv, self.view, self.style))
    }

    /// The case for the advised move. Given the other's `key`, it may be a drawback avoided.
    pub fn for_best(&self, key: Option<&str>) -> Case {
        let ((mv, own), (merit, drawback)) = (&self.best, self.differences());
        let feat = own.merits.first().copied().filter(|&it| it.is_large() && Some(it) != merit);
        let avoided = || Some(reasons::avoided(drawback?, key?, self.style));
        let point =
            match drawback.is_some_and(Drawback::is_large) && !merit.is_some_and(Merit::is_large) {
                true => avoided().or(self.worded(merit, *mv)),
                false => self.worded(merit, *mv).or_else(avoided),
            };
        Case { feat: self.worded(feat, *mv), point }
    }

    /// What the other move has to offer, and why that is not enough.
    pub fn against_other(&self) -> Case {
        let ((mv, own), best, (merit, drawback)) = (&self.other, &self.best.1, self.differences());
        // After a bonus card the turn goes on, and nothing is passed up yet.
        let is_passed_up = merit.is_some_and(Merit::is_large)
            && best.contested != own.contested
            && !own.merits.contains(&Merit::FreeCard);
        let is_risky = drawback.is_some_and(Drawback::is_large);
        let point = match (best.contested, drawback, merit) {
            (Some(prize), ..) if is_passed_up && !is_risky => {
                Some(reasons::leaves(prize, self.style))
            }
            (_, Some(drawback), _) => Some(reasons::drawback(drawback, *mv, self.style)),
            (_, None, merit) => merit.and_then(|merit| reasons::missed(merit, self.style)),
        };
        let feat = own.merit_over(best).filter(|it| it.is_large());
        Case { feat: self.worded(feat, *mv), point }
    }
}

impl Case {
    /// Both parts as one. `is_against` if the point tells against the feat.
    pub fn whole(&self, is_against: bool, style: Style) -> Option<String> {
        let link = style.pick([". ", "만 "], [", and ", ", but "])[usize::from(is_against)];
        let parts = Vec::from_iter(self.feat.iter().chain(&self.point).cloned());
        (!parts.is_empty()).then(|| parts.join(link))
    }
}
