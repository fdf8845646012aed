//! The board in every position, and what the coach says.

use cards::hwatu::CardSet;
use parlor::{Game, Lang, Seat, Style, text::width};

use super::{
    board::{Board, ROWS},
    captures::{self, Detail},
    coach, guide,
    names::COLUMNS,
    questions,
    reasons::reason,
    receipt,
    story::{self, Picture},
};
use crate::rules::{
    Event, Preset, View,
    tests::{each_position, position, rng, set, with_twins_swapped},
};

const STYLES: [Style; 4] = [
    Style::KOREAN,
    Style::ENGLISH,
    Style { lang: Lang::Ko, ascii: true, color: true },
    Style { lang: Lang::En, ascii: true, color: false },
];

fn names(style: Style) -> [String; 2] {
    [style.pick("플레이어1", "Player 1"), style.pick("컴퓨터", "Computer")].map(String::from)
}

fn screen(view: &View, story: &[Event], style: Style) -> Vec<String> {
    let names = names(style);
    let board = Board { view, story, names: &names, round_number: 1_000, style };
    let rows = match view.table.ending() {
        Some(_) => [board.both_captures(), receipt::ending(&view.table, &names, 1_000_000, style)],
        None => [board.cards(true), vec![questions::prompt(view, 1_000_000, style).guide]],
    };
    let rows = board.under_the_log(rows.concat());
    let text = rows.join("\n");
    assert!(rows.len() <= ROWS && rows.iter().all(|row| width(row) <= COLUMNS), "\n{text}");
    assert!(text.is_ascii() || style != STYLES[3], "\n{text}");
    rows
}

#[test]
fn every_question_fits_with_the_whole_of_the_other_seats_last_turn() {
    let mut styles = STYLES.into_iter().cycle();
    each_position((0..1200).filter(|seed| seed % 12 < 2), |game, seat, story| {
        let (view, style) = (game.view(seat), styles.next().unwrap());
        let rows = screen(&view, story, style);
        let last = story::turns(story).into_iter().rfind(|&(by, _)| by != seat);
        if let Some((by, turn)) = last.filter(|_| game.outcome().is_none()) {
            let lines = story::paragraph(&names(style)[by.index()], turn, style);
            assert!(lines.iter().all(|line| rows.contains(line)), "\n{}", rows.join("\n"));
        }
    });
}

#[test]
fn all_twelve_months_and_the_longest_captures_fit() {
    let every_month = "1띠 2띠 3띠 4띠 5띠 6띠 7띠 8광 9띠 10띠 11광 12광";
    let wide_hand = "3광 3피 4열 4피 4피 7열 11쌍 11피 11피 B2";
    let most = CardSet::ALL - set("1피 2피");
    for (hand, floor, captured) in [(wide_hand, every_month, CardSet::EMPTY), ("1피", "2피", most)]
    {
        let mut view = position(hand, floor, "", "");
        (view.table.sides[Seat(1)].captured, view.table.pile) = (captured, 0);
        let captures =
            captured.iter().map(|card| Event::Capture { seat: Seat(1), cards: card.into() });
        let deal = Event::Deal { leader: Seat(1), carry: 8, floor: view.table.floor };
        let story = Vec::from_iter([deal].into_iter().chain(captures));
        for style in STYLES {
            screen(&view, &story, style);
        }
    }
}

#[test]
fn the_events_add_up_to_the_table() {
    each_position(0..300, |game, seat, story| {
        let table = game.view(seat).table;
        let Picture { floor, captured } = Picture::after(story);
        assert_eq!(floor, table.floor);
        assert!(table.seats().all(|seat| captured[seat] == table.sides[seat].captured));
    });
}

#[test]
fn the_rules_fit_a_screen() {
    for style in STYLES {
        let rules = guide::rules(Some(Preset::Online), style);
        assert!(rules.lines().count() <= ROWS && rules.lines().all(|line| width(line) <= COLUMNS));
    }
}

#[test]
fn threats_and_sets_one_card_short_are_pointed_out() {
    let notes = |mine, theirs| {
        captures::notes(set(mine), set(theirs), CardSet::EMPTY, Detail::Full, Style::KOREAN)
            .concat()
    };
    assert_eq!(notes("1띠 2띠", ""), " ! 홍단까지 3띠");
    assert_eq!(notes("1띠 2띠", "3띠"), "");
    let brief = captures::notes(set("2열 4열"), set(""), set(""), Detail::Brief, Style::ENGLISH);
    assert_eq!(brief, [" ! birds need Aug"]);
    assert!(notes("1피", "B2 B3 11쌍 12쌍").contains("피박 위험"));
    assert!(notes("1피", "1광 3광").contains("광박 위험"));
}

#[test]
fn the_coach_speaks_a_players_terms() {
    let view = position(
        "3피 8피 5열 5띠 6피 7피 10열",
        "3띠 8열 6열 7띠",
        "1띠 2띠 5피 5피",
        "2열 4열 6띠 6피",
    );
    for (mv, why) in [
        ("play 3피", "takes the third hongdan"),
        ("play 8피", "blocks their godori"),
        ("play 5열", "its month's other two are gone: safe"),
        ("play 6피", "takes Jun animal+junk (yours any time)"),
        ("play 7피", "builds toward chodan"),
        ("play 10열", "nothing urgent is in its month"),
    ] {
        assert_eq!(reason(&view, mv.parse().unwrap(), Style::ENGLISH), why);
    }
}

#[test]
fn the_coach_promises_no_steal_from_a_seat_without_junk_and_warns_of_what_a_discard_risks() {
    let why = |mv: &str, theirs| {
        let view = position("5피 3피 9피", "5열 5띠 5피", "6띠 10띠", theirs);
        reason(&view, mv.parse().unwrap(), Style::ENGLISH)
    };
    assert!(
        why("play 5피", "1피").contains("steals") && !why("play 5피", "1광").contains("steals")
    );
    assert_eq!(why("play 3피", "1띠 2띠"), "risks Mar ribbon, which they need");
    assert_eq!(why("play 3피", ""), "may give them Mar bright");
    assert_eq!(why("play 9피", ""), "risks Sep ribbon, which you need");
}

#[test]
fn a_hint_fits_the_screen() {
    let mut styles = STYLES.into_iter().cycle();
    each_position(1..2, |game, seat, _| {
        if game.outcome().is_none() {
            let hint = coach::hint(&game.view(seat), styles.next().unwrap(), &mut rng(0)).reason;
            let labelled = format!("Hint: {hint}");
            assert!(labelled.lines().all(|line| width(line) <= COLUMNS), "\n{hint}");
        }
    });
}

#[test]
fn no_reason_depends_on_which_twin_is_which() {
    each_position(0..60, |game, seat, _| {
        let view = game.view(seat);
        for mv in view.legal() {
            let [one, other] =
                [view, with_twins_swapped(&view)].map(|view| reason(&view, mv, Style::ENGLISH));
            assert_eq!(one, other);
        }
    });
}
