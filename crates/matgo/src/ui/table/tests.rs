//! The screen at every moment of random rounds, in windows of three sizes.

use parlor::{Game, Lang, Step, hwatu, tr};

use super::*;
use crate::{
    rules::{
        Options,
        tests::{any_family_table, any_table, each_position},
    },
    ui::{
        captures::{Heap, Set},
        help, prompts, receipt,
    },
};

const WINDOWS: [(usize, usize); 3] = [(80, 24), (132, 43), (44, 24)];
/// The rows that the console keeps for the prompt.
const PROMPT_ROWS: usize = 2;
const STYLES: [Style; 3] = [
    Style { color: true, ..Style::KOREAN },
    Style { color: true, ..Style::ENGLISH },
    Style { lang: Lang::En, ascii: true, color: false },
];

/// Calls `check` with each screen that seat 0 is shown in a round of random moves.
fn each_screen(options: &Options, seed: u64, style: Style, mut check: impl FnMut(&Screen)) {
    let mut names = vec![tr!(style, "나", "You")];
    names.extend((2..=options.seats()).map(|n| tr!(style, "컴퓨터{n}", "Computer {n}")));
    let (table, mut told) = (|_| options.clone(), 0);
    each_position(table, [seed], |game, events| {
        let view = game.view(Seat(0));
        let screen = |public, moment| Screen {
            public,
            viewer: Seat(0),
            hand: Some(view.hand),
            names: names.clone(),
            heading: help::heading(10, options, style),
            moment,
            remark: (seed % 2 == 1).then(|| "Computer 2: \"Onward, and hang the cost!\"".into()),
            is_told: false,
            style,
        };
        (told..events.len())
            .for_each(|at| check(&screen(game.public().after(&events[..=at]), Moment::Step)));
        told = events.len();
        if game.step() == Step::Turn(Seat(0)) {
            check(&screen(
                game.public(),
                Moment::Question(prompts::prompt(&view, 100, style).guide),
            ));
        } else if game.step() == Step::Over {
            let mut result = receipt::ending(&game.public(), &names, 100, style);
            result.push("So far: You +1,234 points (+123,400 KRW); 10 wins, 10 losses".into());
            check(&screen(game.public(), Moment::Ending(result.clone(), result.len())));
        }
    });
}

/// Text with no colour, brackets or white space, so that it does not matter where lines break.
fn squeezed(text: &str) -> String {
    let pieces = text.split('\x1b').enumerate();
    let plain = pieces.map(|(at, piece)| {
        piece.split_once('m').filter(|_| at > 0).map_or(piece, |(_, rest)| rest)
    });
    plain.flat_map(str::chars).filter(|&c| !c.is_whitespace() && !"[]:,".contains(c)).collect()
}

/// Checks that all is in sight.
fn check(screen: &Screen, columns: usize, rows: usize, note: &[String]) {
    let layout = Layout::new(screen, columns);
    let (plan, blocks) = layout.best(rows, note.len());
    let drawn = || screen.draw(&Window { columns, rows, note }).to_lines().join("\n");
    assert!(block::height(&blocks) + note.len() <= rows, "too tall:\n{}", drawn());
    // A narrow window may give up a long turn, which the player has just watched.
    let may_skip_turns = columns < 80 || !note.is_empty();
    assert!(plan.tells_turns() || may_skip_turns, "no room for the last turns:\n{}", drawn());
    let (mut text, mut pictured) = (String::new(), CardSet::EMPTY);
    for block in &blocks {
        let (texts, pictures) = match block {
            Block::Prose(lines) | Block::Lines(lines) | Block::Band(lines) => {
                (Vec::from_iter(lines.iter().map(|line| (0, 0, line.clone()))), &[][..])
            }
            Block::Strip(strip) => (strip.texts.clone(), &strip.pictures[..]),
        };
        for (x, _, words) in texts {
            assert!(x + width(&words) <= columns, "too wide:\n{}", drawn());
            text += &squeezed(&words);
        }
        for &(_, side) in pictures {
            pictured |= if let hwatu::Side::Face(card) = side { Some(card) } else { None };
        }
    }
    let (table, style) = (&layout.table, screen.style);
    let mut due = layout.mission();
    for side in table.seats().filter(|_| !layout.is_joining()) {
        let heaps =
            Heap::all(table, side).into_iter().filter(|heap| !pictured.contains_all(heap.cards));
        let near = Set::all(table, side).into_iter().filter(|set| set.missing.len() < 2);
        due.extend(heaps.map(|heap| heap.progress(style)));
        due.extend(near.map(|set| set.progress(style)));
    }
    let mut turns = Vec::from_iter(layout.turns.iter().map(|turn| layout.narrator().recap(turn)));
    if layout.is_over() {
        (due, turns) = (Vec::new(), turns.pop().into_iter().collect());
    }
    due.extend(turns.into_iter().filter(|_| plan.tells_turns() && screen.call().is_none()));
    for words in due {
        assert!(text.contains(&squeezed(&words)), "{words} is out of sight:\n{}", drawn());
    }
    for turn in layout.turns.iter().filter(|turn| !turn.turned.is_empty()) {
        let recap = squeezed(&layout.narrator().recap(turn));
        assert!(text.matches(&recap).count() < 2, "a turn is told twice:\n{}", drawn());
    }
    if !layout.is_over() {
        let hand = screen.hand.filter(|_| screen.call().is_none()).unwrap_or_default();
        for card in (table.floor | hand) - pictured {
            assert!(text.contains(&squeezed(&hwatu::name(card, style))), "{card}:\n{}", drawn());
        }
    }
}

/// `MATGO_ROUNDS=1000` makes it the long check.
#[test]
fn everything_stays_in_sight() {
    let rounds = std::env::var("MATGO_ROUNDS").map_or(5, |count| count.parse().unwrap());
    let hint = vec!["a hint".to_owned(); 6];

    let runs = (1..=rounds).flat_map(|seed| STYLES.map(|style| (seed, style)));
    // Text without colour has fewer layouts, and needs fewer rounds.
    for (seed, style) in runs.filter(|(seed, style)| style.color || seed % 9 == 1) {
        let options = any_family_table(seed);
        each_screen(&options, seed, style, |screen| {
            for (columns, rows) in WINDOWS {
                check(screen, columns, rows - PROMPT_ROWS, &[]);
                if matches!(screen.moment, Moment::Question(_)) {
                    // The console turns a long note into pages, down to a line for each.
                    let lines = if columns < 80 { 1 } else { hint.len() };
                    check(screen, columns, rows - PROMPT_ROWS, &hint[..lines]);
                }
            }
        });
    }
}

#[test]
fn a_colour_terminal_gets_pictures_of_a_size_that_suits_it() {
    use cards::hwatu::Size::{Large, Small};
    for seed in 0..4 {
        each_screen(&any_table(seed), seed, STYLES[0], |screen| {
            if matches!(screen.moment, Moment::Question(_)) && screen.public.table.pile > 19 {
                let plan =
                    |(columns, rows)| Layout::new(screen, columns).best(rows - PROMPT_ROWS, 0).0;
                let size = |window| match plan(window).cards {
                    Cards::Pictures(size, _) => Some(size),
                    Cards::Labels | Cards::List => None,
                };
                assert_eq!(WINDOWS.map(size), [Some(Small), Some(Large), None]);
            }
        });
    }
}
