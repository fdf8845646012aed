//! Reading a round as it is called across the blanket: `엄마 7점 2고, 아빠 피박, 민수 광값 2`.

use cards::hwatu::{Kind, Name, Phrase};

use super::{
    checks::MAX_PPEOKS,
    flaw::Flaw,
    party::{Party, Person},
    round::{Mark, Round},
    words::{Token, tokens},
};
use crate::{
    rules::{Claim, Players, score},
    scorekeeper::{declared::Declared, written::Written},
};

/// What a line says, which may not be all of a round.
pub struct Call {
    pub round: Round,
    pub is_draw: bool,
}

/// All that a line has after a name, wherever the name comes.
type Clauses<'a> = Vec<(&'a Person, Vec<Token<'a>>)>;

/// Reads a line in lower case. Words before any name are about `subject`.
pub fn read(
    line: &str,
    subject: Option<&Person>,
    people: &[Person],
    party: &Party,
) -> Result<Call, Flaw> {
    let mut tokens = tokens(line, people)?;
    let is_draw = tokens.contains(&Token::Draw);
    tokens.retain(|&token| token != Token::Draw);
    if let Some(subject) = subject {
        tokens.insert(0, Token::Name(subject));
    }
    let claim = party.claim(people.len().try_into().unwrap_or(Players::Three));
    let (mut round, mut lists) = (Round::default(), Vec::new());
    for (name, words) in clauses(&tokens, people)? {
        round.clause(name);
        let (marks, cards) = marks(&words)?;
        marks.into_iter().for_each(|mark| round.mark(name, mark));
        lists.extend((!cards.is_empty()).then_some((name, cards)));
    }
    let has_rival = lists.len() > 1;
    for (name, cards) in lists {
        let is_other_winner = round.winner().is_some_and(|winner| winner.name != *name);
        let marks = match losers_counts(&cards, &claim) {
            Some(counts) if has_rival || is_other_winner => counts,
            _ => captures(&cards, round.clause(name).number(Mark::Points), &claim)?,
        };
        marks.into_iter().for_each(|mark| round.mark(name, mark));
    }
    match round.winner() {
        Some(winner) if is_draw => Err(Flaw::DrawWon(winner.name.clone())),
        _ => Ok(Call { round, is_draw }),
    }
}

/// Parts the tokens by name. What is said of `Bo and Cy` is said of each.
fn clauses<'a>(tokens: &[Token<'a>], people: &'a [Person]) -> Result<Clauses<'a>, Flaw> {
    let (mut clauses, mut subjects): (Clauses, Vec<&Person>) = Default::default();
    let is_name = |token: &Token| matches!(token, Token::Name(_));
    for (at, &token) in tokens.iter().enumerate() {
        match (&tokens[..at], token) {
            ([.., Token::Name(_), Token::And], Token::Name(name)) => subjects.push(name),
            (_, Token::Name(name)) => subjects = vec![name],
            (
                [.., Token::Name(first), Token::Name(second)]
                | [.., Token::Name(first), Token::And | Token::Comma, Token::Name(second)],
                Token::Both,
            ) => subjects = vec![first, second],
            // With no pair before it, "both" is the two who lost.
            (before, Token::Both) if people.len() == Players::MAX && subjects.len() == 1 => {
                let is_first = before.iter().copied().filter(is_name).count() == 1;
                let others = people.iter().filter(|&other| other != subjects[0]);
                subjects = is_first.then(|| others.collect()).ok_or(Flaw::BothOfWhom)?;
            }
            (_, Token::Both) => return Err(Flaw::BothOfWhom),
            (_, Token::And | Token::Comma | Token::Counter) => continue,
            _ if subjects.is_empty() => return Err(Flaw::Nameless),
            _ => {}
        }
        for &subject in &subjects {
            if clauses.iter().all(|&(name, _)| name != subject) {
                clauses.push((subject, Vec::new()));
            }
        }
        if !is_name(&token) && token != Token::Both {
            let own = clauses.iter_mut().filter(|(name, _)| subjects.contains(name));
            own.for_each(|(_, words)| words.push(token));
        }
    }
    Ok(clauses)
}

type Cards<'a> = Vec<(Phrase, &'a str)>;

/// One person's marks, and the cards that are named among them.
fn marks<'a>(all: &[Token<'a>]) -> Result<(Vec<Mark>, Cards<'a>), Flaw> {
    use Token::{Go, Number, Repeats, Sold};
    let (mut marks, mut cards, mut words) = (Vec::new(), Vec::new(), all);
    let is_cards = |token: &Token| matches!(token, Token::Cards(..));
    let is_points = |token: &Token| matches!(token, Token::Mark(Mark::Points(_)));
    // A number alone is a score if it comes first, and a count only once the score is known.
    let has_score = all.iter().any(|token| is_cards(token) || is_points(token));
    loop {
        let is_first = words.len() == all.len();
        let (mark, times, taken) = match *words {
            [] => return Ok((marks, cards)),
            [Go, Number(goes) | Repeats(goes), ..] => (Mark::Goes(goes), 1, 2),
            [Sold, worth, ..] | [worth, Sold, ..] if worth.amount().is_some() => {
                (Mark::Sold(worth.amount().unwrap_or(0)), 1, 2)
            }
            [Number(points), ..] if is_first && !has_score => (Mark::Points(points), 1, 1),
            [Token::Mark(mark @ (Mark::Shake | Mark::Bomb)), Repeats(times), ..]
            | [Repeats(times), Token::Mark(mark @ (Mark::Shake | Mark::Bomb)), ..] => {
                (mark, times, 2)
            }
            [Token::Mark(mark @ (Mark::Shake | Mark::Bomb)), Number(times), ..]
            | [Number(times), Token::Mark(mark @ (Mark::Shake | Mark::Bomb)), ..]
                if all.iter().any(is_points) =>
            {
                (mark, times, 2)
            }
            [Token::Mark(mark), ..] => (mark, 1, 1),
            [Token::BothPenalties, ..] => {
                marks.push(Mark::Pibak);
                (Mark::Gwangbak, 1, 1)
            }
            [Token::Cards(phrase, written), ..] => {
                cards.push((phrase, written));
                (Mark::Won, 0, 1)
            }
            [Number(number) | Repeats(number), ..] => return Err(Flaw::LoneNumber(number)),
            [Sold, ..] => return Err(Flaw::NoNumber(Mark::Sold(2))),
            [Go, ..] => return Err(Flaw::NoNumber(Mark::Goes(2))),
            _ => return Err(Flaw::NoNumber(Mark::Points(7))),
        };
        marks.extend(std::iter::repeat_n(mark, times.into()));
        marks.extend((mark == Mark::Ppeoks(MAX_PPEOKS)).then_some(Mark::Samppeok));
        words = &words[taken..];
    }
}

/// `피 5 광 0`, if that is all the list has and it could not win.
fn losers_counts(cards: &Cards, claim: &Claim) -> Option<Vec<Mark>> {
    let mark = |&(phrase, _): &(Phrase, _)| match phrase {
        Phrase::NumberFirst(count, kind) | Phrase::Name(Name::Count(kind, count)) => match kind {
            Kind::Junk => count.try_into().ok().map(Mark::Junk),
            Kind::Bright => count.try_into().ok().map(Mark::Brights),
            _ => None,
        },
        _ => None,
    };
    let cannot_win =
        declared(cards, claim).is_ok_and(|it| score(it.counts()) < claim.rules.stop_at);
    cards.iter().map(mark).collect::<Option<_>>().filter(|_| cannot_win)
}

/// The win that `cards` make. Beside a score, as in `홍단 3점`, they only say where it came from.
fn captures(cards: &Cards, points: Option<u8>, claim: &Claim) -> Result<Vec<Mark>, Flaw> {
    if points.is_some() && matches!(cards[..], [(Phrase::Name(Name::Kind(_)), _)]) {
        return Ok(Vec::new());
    }
    let captures = declared(cards, claim)?;
    let explains = |points| (1..=points).contains(&score(captures.counts()));
    Ok(Vec::from_iter((!points.is_some_and(explains)).then_some(Mark::Captures(captures))))
}

fn declared(cards: &Cards, claim: &Claim) -> Result<Declared, Flaw> {
    let list = Vec::from_iter(cards.iter().map(|&(_, written)| written)).join(", ");
    Written::new([list]).and_then(|list| claim.captures_in(list)).map_err(Flaw::Captures)
}
