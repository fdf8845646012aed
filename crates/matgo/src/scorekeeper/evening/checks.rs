//! What no round could give.

use cards::hwatu::{CardSet, Kind};

use super::{
    flaw::Flaw,
    party::{PRESENT, Party, are_different},
    round::{Clause, Mark, Role, Round},
};
use crate::{
    rules::{self, Claim, Counts, Doubling, MAX_CALLS, MEONGTTA_ANIMALS, Players, score},
    scorekeeper::declared::{Declared, Misdeclared},
};

/// Seven cards that all sell, doubled.
const MAX_SALE: u8 = 14;
/// The 뻑 that ends a round.
pub const MAX_PPEOKS: u8 = 3;

impl Round {
    /// Refuses what cannot have happened. While it is not known who played, that is what
    /// cannot have happened among three.
    pub fn check(&self, party: &Party, is_seated: bool) -> Result<(), Flaw> {
        let size = match self.size() {
            _ if self.players().len() > Players::MAX => return Err(Flaw::TooManyPlayers),
            _ if !is_seated => Players::Three,
            size => size.ok_or(Flaw::TooFewPlayers)?,
        };
        if self.0.len() > *PRESENT.end() || !are_different(&self.people()) {
            return Err(Flaw::Headcount);
        }
        for mark in [Mark::Won, Mark::Gobak, Mark::Leader] {
            let has_it = |clause: &&Clause| clause.marks.iter().any(|held| held.is_like(mark));
            if let [first, second, ..] = Vec::from_iter(self.0.iter().filter(has_it))[..] {
                return Err(Flaw::Shared(mark, first.name.clone(), second.name.clone()));
            }
        }
        let captured = self.captures().unwrap_or_default().counts();
        let (claim, win) = (Claim { captured, ..party.claim(size) }, self.win());
        for clause in &self.0 {
            for (at, &mark) in clause.marks.iter().enumerate() {
                if let Some(&other) = clause.marks[..at].iter().find(|&&other| clash(other, mark)) {
                    return Err(Flaw::Clash(clause.name.clone(), other, mark));
                }
                self.check_role(clause, mark)?;
                check_amount(mark, &claim)?;
                win.map_or(Ok(()), |win| check_with(win, mark, &claim))?;
            }
            if clause.shakes() > MAX_CALLS.into() {
                return Err(Flaw::TooMuch(Mark::Shake));
            }
        }
        Ok(())
    }

    fn check_role(&self, clause: &Clause, mark: Mark) -> Result<(), Flaw> {
        let is_winner = clause.win().is_some();
        match (mark.role(), self.winner()) {
            (Role::Winner | Role::Loser, None) => Err(Flaw::InDraw(mark)),
            (Role::Winner, Some(winner)) if !is_winner => {
                Err(Flaw::OnlyWinner(mark, winner.name.clone()))
            }
            (Role::Loser, _) if is_winner => Err(Flaw::OnlyLoser(mark)),
            _ if mark == Mark::Ppeoks(MAX_PPEOKS) && !clause.has(Mark::Samppeok) => {
                Err(Flaw::TooMuch(Mark::Ppeoks(MAX_PPEOKS - 1)))
            }
            _ => Ok(()),
        }
    }
}

/// Whether two marks cannot both be about one person. `first` is the one that sorts first.
fn clash(first: Mark, second: Mark) -> bool {
    use Mark::*;
    match (first, second) {
        (Shake, Shake) | (Bomb, Bomb) => false,
        (Junk(_), Pibak) | (Brights(1..), Gwangbak) | (Ppeoks(_), FirstTtadak) => true,
        _ => {
            first.is_like(second)
                || (first.role() == Role::Onlooker) != (second.role() == Role::Onlooker)
        }
    }
}

/// The mark with the largest number that it can have, beside these captures of the winner's.
pub fn largest(mark: Mark, captured: Counts) -> Mark {
    let left = |kind| Declared::most(kind).saturating_sub(captured.of_kind(kind));
    match mark {
        Mark::Points(_) => Mark::Points(score(Counts::of(CardSet::ALL))),
        Mark::Goes(_) => Mark::Goes(MAX_CALLS),
        Mark::Junk(_) => Mark::Junk(left(Kind::Junk)),
        Mark::Brights(_) => Mark::Brights(left(Kind::Bright)),
        Mark::Ppeoks(_) => Mark::Ppeoks(MAX_PPEOKS),
        Mark::Sold(_) => Mark::Sold(MAX_SALE),
        _ => mark,
    }
}

fn check_amount(mark: Mark, claim: &Claim) -> Result<(), Flaw> {
    let (rules, largest) = (claim.rules, largest(mark, claim.captured));
    match mark {
        Mark::Points(points) if points < rules.stop_at => Err(Flaw::TooLow(mark, rules)),
        Mark::Captures(_) if score(claim.captured) < rules.stop_at => {
            Err(Flaw::TooLow(mark, rules))
        }
        Mark::Pibak if rules.pibak == 0 => Err(Flaw::NoPibak),
        _ if mark > largest => Err(Flaw::TooMuch(largest)),
        _ => Ok(()),
    }
}

/// Whether a mark goes with the way in which the round was won.
fn check_with(win: Mark, mark: Mark, claim: &Claim) -> Result<(), Flaw> {
    use Mark::*;
    let needs = |kind: fn(rules::Points) -> u8, doubling| match claim.scores_with(kind) {
        true => Ok(()),
        false => Err(Flaw::Captures(Misdeclared::RuledOut(doubling))),
    };
    let changes_bill = matches!(mark.role(), Role::Winner | Role::Loser) && !mark.is_win();
    match (win, mark) {
        (Chongtong | Samppeok, _) if changes_bill => Err(Flaw::Fixed(win, mark)),
        (Chongtong, Ppeoks(_) | FirstTtadak) => Err(Flaw::Fixed(win, mark)),
        (Points(_), Junk(_) | Brights(_)) => Err(Flaw::CountBesidePoints),
        (Captures(_), Pibak) => needs(rules::Points::junk, Doubling::Pibak),
        (Captures(_), Gwangbak) => needs(rules::Points::brights, Doubling::Gwangbak),
        (Captures(_), Meongtta) if claim.captured.animals() < MEONGTTA_ANIMALS => {
            Err(Flaw::TooFewAnimals)
        }
        _ => Ok(()),
    }
}
