//! Lines as people call them.

use parlor::{Answer, Refusal, Style};
use proptest::prelude::*;

use super::{
    draft::Wanted,
    flaw::Flaw,
    opening::{named, newcomer},
    party::{Party, Terms},
    prompts::Prompt,
    report,
    sheet::{Change, Sheet},
    words::WORDS,
};

fn sheet(names: &str) -> Sheet {
    let names = named(&[names.into()]).unwrap().unwrap();
    Sheet::new(Party { names, terms: Terms { stake: 1, stop_at: None, pibak: None }, cap: None })
}

/// The change that a line makes, or why it is refused.
fn enter(sheet: &Sheet, line: &str, style: Style) -> Result<Change, String> {
    let prompt = Prompt { sheet, draft: &sheet.draft(None), wanted: Wanted::Line, style };
    let draft = prompt.read(&Answer::new(line)).map_err(|refusal| match refusal {
        Refusal::Because(reason) => reason,
        _ => String::new(),
    })?;
    draft.check(&sheet.party).map_err(|flaw| flaw.message(&draft.people, style))?;
    Ok(sheet.change_for(draft))
}

#[test]
fn a_line_is_read_as_it_is_meant_or_refused_with_the_cause() {
    for row in include_str!("../../../tests/cases/calls.tsv").lines().skip(1) {
        let [names, line, expected] = Vec::from_iter(row.split('\t'))[..] else { panic!("{row}") };
        let (sheet, style) = (sheet(names), Style::ENGLISH);
        let found = match enter(&sheet, line, style) {
            Ok(Change::Round(round)) => report::line(&round, style),
            Ok(Change::Draft(draft)) => format!("asks {:?}", draft.wanted(&sheet.party).unwrap()),
            other => format!("refused: {}", other.unwrap_err()),
        };
        match expected.strip_prefix("refused: ") {
            Some(cause) => {
                assert!(found.starts_with("refused") && found.contains(cause), "{line}: {found}")
            }
            None => assert_eq!(found, expected, "{line}"),
        }
    }
}

#[test]
fn only_a_name_that_could_be_mistaken_is_refused() {
    let others = sheet("민수 Bo").people;
    let calls = ["피박", "나가리", "2고", "7점", "홍단", "원고", "광값", "Out", "draw", "go", "3"];
    let other_lines = ["끝", "add Di", "q", "Bo out", "bo 2"];
    for name in calls.into_iter().chain(other_lines) {
        assert_eq!(newcomer(name, &others), Err(Flaw::Reserved(name.into())));
    }
    assert_eq!(newcomer("BO", &others), Err(Flaw::Here(others[1].clone())));
    assert!(["a\x1b[0m", ""].iter().all(|name| newcomer(name, &others) == Err(Flaw::NoName)));
    let near_calls = ["고모", "광수", "단비", "삼촌", "나", "선", "May", "Mum", "A", "Goh"];
    let near_names = ["민수2", "작은 아빠", "Bob", "Player 1"];
    for name in near_calls.into_iter().chain(near_names) {
        assert!(newcomer(name, &others).is_ok(), "{name}");
    }
}

/// A spelling of each word of a call, and what else a line may have.
fn pieces() -> Vec<&'static str> {
    let names = ["엄마", "아빠", "고모", "Bo", "가", "Bo 죽음", "Bo 광값 2"];
    let others = [",", "2", "999", "8점", "3고", "두 번", "홍단", "피 12", "é"];
    let words = WORDS.iter().flat_map(|(_, spellings)| spellings.split('|').next());
    words.chain(names).chain(others).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1_000))]

    #[test]
    fn whatever_is_taken_sums_to_nothing_and_reads_back(
        first in prop::sample::select(&["", "엄마 ", "엄마 7점 ", "엄마 7점 아빠 "][..]),
        words in prop::collection::vec(prop::sample::select(pieces()), 0..5),
        gap in prop::sample::select(&["", " "][..]),
        last in prop::sample::select(&["", " Bo 죽음", " Bo 광값 1"][..]),
    ) {
        let mut sheet = sheet("엄마 아빠 고모 Bo");
        let typed = format!("{first}{}{last}", words.join(gap));
        if let Ok(change @ Change::Round(_)) = enter(&sheet, &typed, Style::KOREAN) {
            let blank = sheet.clone();
            sheet.apply(&change).unwrap();
            prop_assert_eq!(sheet.totals().iter().sum::<i64>(), 0);
            let stored = serde_json::to_string(&change).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Change>(&stored).unwrap(), &change);
            for style in [Style::KOREAN, Style::ENGLISH] {
                let line = report::line(&sheet.rounds[0], style);
                prop_assert_eq!(enter(&blank, &line, style), Ok(change.clone()), "{}", line);
            }
        }
    }
}
