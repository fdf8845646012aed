//! What an evening starts with: the names and the stake.

use anyhow::Result;
use cards::hwatu::spelled_number;
use parlor::{Answer, Console, Problem, Question, Refusal, text::grouped, tr, usage};

use super::{
    flaw::Flaw,
    help,
    orders::Order,
    party::{PRESENT, Person},
    prompts::NOBODY,
    words::{Token, tokens},
};
use crate::{
    rules::{Options, STAKES},
    scorekeeper::readings,
    ui::names::listed,
};

/// An empty line takes the `remembered` names, if they can be those of an evening.
pub fn ask_names(remembered: &[String], console: &mut Console) -> Result<Vec<Person>> {
    let (style, usual) = (console.style(), people(&(remembered.join(",") + ",")).ok());
    let offer = match &usual {
        Some(names) => format!("Enter: {}", listed(names)),
        None => tr!(style, "둘에서 여섯 명", "two to six"),
    };
    let question = Question::new(
        tr!(style, "이름 ({offer}) : ", "Names ({offer}) : "),
        style.pick(
            "서로 다른 이름을 둘에서 여섯까지 한 줄에 쓰세요 (예: 엄마 아빠 민수).",
            "Type two to six different names in one line, as in: Ann Ben Cho",
        ),
    );
    console.ask(&question, &help::page(style), |answer| match people(answer.cased()) {
        Err(Flaw::Headcount) => usual.clone().filter(|_| answer.is_empty()).ok_or(Refusal::Unknown),
        people => people.map_err(|flaw| flaw.refusal(&[], style)),
    })
}

/// The people of `--names`, if it is given.
pub fn named(words: &[String]) -> Result<Option<Vec<Person>>, Problem> {
    let people = (!words.is_empty()).then(|| people(Answer::new(&words.join(" ")).cased()));
    let problem = |flaw: Flaw| readings::problem(|style| flaw.clone().message(&[], style));
    people.transpose().map_err(|flaw| problem(flaw).about("--names"))
}

/// Commas part the names if there are any, and otherwise spaces.
fn people(list: &str) -> Result<Vec<Person>, Flaw> {
    let separator = if list.contains(',') { ',' } else { ' ' };
    let mut people = Vec::new();
    for name in list.split(separator).map(str::trim).filter(|name| !name.is_empty()) {
        if people.len() == *PRESENT.end() {
            return Err(Flaw::Headcount);
        }
        people.push(newcomer(name, &people)?);
    }
    PRESENT.contains(&people.len()).then_some(people).ok_or(Flaw::Headcount)
}

/// Someone who joins `others`, unless a line could then be read in two ways.
pub fn newcomer(name: &str, others: &[Person]) -> Result<Person, Flaw> {
    let person = Person::try_from(name.to_owned()).ok().filter(|_| !name.contains(','));
    let person = person.ok_or(Flaw::NoName)?;
    if let Some(same) = others.iter().find(|other| other.is(name)) {
        return Err(Flaw::Here(same.clone()));
    }
    let answer = Answer::new(name);
    let is_word = answer.word().is_some() || answer.is(NOBODY) || Order::read(&answer).is_some();
    let spoils = |other| is_call(other, std::slice::from_ref(&person)) && !is_call(other, &[]);
    let is_mistaken = is_call(&person, others) || others.iter().any(spoils);
    if is_word || is_mistaken { Err(Flaw::Reserved(name.into())) } else { Ok(person) }
}

/// Whether a name also reads as part of a line about `others`, as `피박` and `Bo out` do.
fn is_call(person: &Person, others: &[Person]) -> bool {
    let name = person.lowercase();
    tokens(&name, others).is_ok_and(|tokens| match tokens[..] {
        // A second 민수 may be 민수2.
        [Token::Name(_), Token::Number(_)] => name.contains(' '),
        [_] | [Token::Name(_), ..] => tokens.into_iter().any(Token::is_reserved),
        // 단비 is two words for cards, but nobody would write them so.
        _ => tokens.into_iter().any(|it| it.is_reserved() && !matches!(it, Token::Cards(..))),
    })
}

pub fn ask_stake(console: &mut Console) -> Result<u32> {
    let (style, usual, most) = (console.style(), Options::default().stake, grouped(STAKES.end()));
    let question = Question::new(
        tr!(style, "점당 얼마? (Enter: {usual}원) : ", "Stake for a point (Enter: {usual} KRW) : "),
        tr!(
            style,
            "1원에서 {most}원까지입니다 (예: 100, 점백).",
            "Type an amount from 1 to {most}."
        ),
    );
    console.ask(&question, &help::page(style), |answer| match answer.is_empty() {
        true => Ok(usual),
        false => stake(answer.text()).map_err(|_| Refusal::Unknown),
    })
}

/// Money for a point: `100`, `1,000원`, `점백`, `점당 오백 원`, `5백` or `100 a point`.
pub fn stake(text: &str) -> Result<u32, Problem> {
    const UNITS: [&str; 11] =
        ["1점에", "1점당", "점당", "점", "원", "짜리", "₩", "won", "krw", "a point", "per point"];
    let text = Answer::new(text).text().to_owned();
    let text = UNITS.iter().fold(text, |text, unit| text.replace(unit, " "));
    let has_two_numbers = text.split(' ').filter(|it| it.starts_with(char::is_numeric)).count() > 1;
    let text = text.replace(' ', "");
    let words = text.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ',');
    let figure = Answer::new(&text[..text.len() - words.len()]).number();
    let amount = match (figure, spelled_number(words)) {
        _ if has_two_numbers => None,
        (figure, None) if words.is_empty() => figure,
        (None, Some((amount, ""))) if words == text => Some(amount.into()),
        (Some(times), Some((unit @ (100 | 1_000 | 10_000), ""))) => times.checked_mul(unit.into()),
        _ => None,
    };
    let stake = amount.and_then(|amount| amount.try_into().ok()).filter(|it| STAKES.contains(it));
    let most = grouped(STAKES.end());
    stake.ok_or_else(|| {
        usage!("1에서 {most} 사이의 금액이어야 합니다", "it must be an amount from 1 to {most}")
    })
}

#[test]
fn a_stake_is_read_as_it_is_said() {
    for (said, won) in [
        ("점백", 100),
        ("점 오백", 500),
        ("점당 1,000원", 1000),
        ("점천", 1000),
        ("점오십", 50),
        ("5백원", 500),
        ("1점에 200원", 200),
        ("100 won a point", 100),
    ] {
        assert_eq!(stake(said), Ok(won), "{said}");
    }
    for wrong in ["0", "점", "1,00", "100 200", "-5", "1.5", "1000001", "3점 100", "점백원씩 5"]
    {
        assert!(stake(wrong).is_err(), "{wrong}");
    }
}
