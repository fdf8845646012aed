//! The screen at every moment of random rounds, in windows of three sizes.

use std::collections::BTreeMap;

use parlor::{Game, Lang, Step, hwatu};
use rand::seq::IndexedRandom;

use super::*;
use crate::{
    rules::{
        Options,
        tests::{any_table, dealt, rng},
    },
    ui::{captures::Heap, help, prompts, receipt},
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
    let mut rng = rng(seed);
    let (mut game, mut events) = dealt(options, &mut rng);
    let names = style.pick(["나", "컴퓨터1", "컴퓨터2"], ["You", "Computer 1", "Computer 2"]);
    let mut told = 0;
    loop {
        let view = game.view(Seat(0));
        let screen = |public, moment| Screen {
            public,
            flips: view.mine().flips,
            viewer: view.seat,
            hand: Some(view.hand),
            names: names.map(String::from).into(),
            heading: help::heading(10, options, style),
            moment,
            is_told: false,
            style,
        };
        (told..events.len())
            .for_each(|at| check(&screen(game.public().after(at + 1), Moment::Step)));
        told = events.len();
        match game.step() {
            Step::Turn(Seat(0)) => check(&screen(
                game.public(),
                Moment::Question(prompts::prompt(&view, 100, style).guide),
            )),
            Step::Turn(_) => {}
            Step::Chance | Step::Over => {
                let mut result = receipt::ending(&view.table, &names.map(String::from), 100, style);
                result.push("So far: You +1,234 points (+123,400 KRW); 10 wins, 10 losses".into());
                return check(&screen(game.public(), Moment::Ending(result.clone(), result.len())));
            }
        }
        game.apply(*game.legal().choose(&mut rng).unwrap(), &mut events).unwrap();
    }
}

/// Text with no colour, brackets or white space, so that it does not matter where lines break.
fn squeezed(text: &str) -> String {
    let pieces = text.split('\x1b').enumerate();
    let plain = pieces.map(|(at, piece)| {
        piece.split_once('m').filter(|_| at > 0).map_or(piece, |(_, rest)| rest)
    });
    plain.flat_map(str::chars).filter(|&c| !c.is_whitespace() && !"[]:,".contains(c)).collect()
}

/// Checks that all is in sight, and gives the plan that was used.
fn check(screen: &Screen, columns: usize, rows: usize, note: &[String]) -> Plan {
    let layout = Layout::new(screen, columns);
    let (plan, blocks) = layout.best(rows, note.len());
    let drawn = || screen.draw(&Window { columns, rows, note }).to_lines().join("\n");
    assert!(block::height(&blocks) + note.len() <= rows, "too tall:\n{}", drawn());
    let (mut text, mut pictured) = (String::new(), CardSet::EMPTY);
    for block in &blocks {
        assert!(block.width() <= columns, "too wide:\n{}", drawn());
        match block {
            Block::Prose(lines) | Block::Lines(lines) | Block::Band(lines) => {
                text += &squeezed(&lines.concat())
            }
            Block::Strip(strip) => strip.pictures.iter().for_each(|&(_, side)| {
                if let hwatu::Side::Face(card) = side {
                    pictured |= card;
                }
            }),
        }
    }
    let (table, style) = (&layout.table, screen.style);
    for heap in table.seats().flat_map(|seat| Heap::all(table, seat, style)) {
        let mut rests = text
            .match_indices(&squeezed(&heap.title(style)))
            .map(|(at, title)| at + title.len())
            .collect::<Vec<_>>();
        for card in heap.cards {
            let month = card.month().map(|month| [month.to_string(), month.abbreviation().into()]);
            let names = [squeezed(&hwatu::name(card, style))]
                .into_iter()
                .chain(month.into_iter().flatten());
            let names = Vec::from_iter(names);
            let after = |&at: &usize| {
                names
                    .iter()
                    .filter(|name| text[at..].starts_with(*name))
                    .map(|name| at + name.len())
                    .collect::<Vec<_>>()
            };
            rests = rests.iter().flat_map(after).collect();
        }
        let is_seen = pictured.contains_all(heap.cards) || !rests.is_empty();
        assert!(is_seen || layout.is_over(), "{:?} is out of sight:\n{}", heap.cards, drawn());
    }
    if !layout.is_over() {
        let hand = screen.hand.filter(|_| screen.call().is_none()).unwrap_or_default();
        for card in (table.floor | hand) - pictured {
            assert!(text.contains(&squeezed(&hwatu::name(card, style))), "{card}:\n{}", drawn());
        }
    }
    plan
}

/// `MATGO_ROUNDS=1000` makes it the long check, and `--nocapture` shows which plans were used.
#[test]
fn everything_stays_in_sight() {
    let rounds = std::env::var("MATGO_ROUNDS").map_or(2, |count| count.parse().unwrap());
    let hint = vec!["a hint".to_owned(); 6];
    let mut used = BTreeMap::new();
    let runs = (1..=rounds).flat_map(|seed| STYLES.map(|style| (seed, style)));
    // Text without colour has fewer layouts, and needs fewer rounds.
    for (seed, style) in runs.filter(|(seed, style)| style.color || seed % 9 == 1) {
        let options = any_table(seed);
        each_screen(&options, seed, style, |screen| {
            for (columns, rows) in WINDOWS {
                let plan = check(screen, columns, rows - PROMPT_ROWS, &[]);
                let is_question = matches!(screen.moment, Moment::Question(_));
                let is_over = matches!(screen.moment, Moment::Ending(..));
                // A narrow window may give up a long turn, which the player has just watched.
                assert!(
                    plan.prose == Prose::Turns || is_over || columns < 80,
                    "no room for the last turns:\n{}",
                    screen.draw(&Window { columns, rows: 99, note: &[] }).to_lines().join("\n")
                );
                if is_question {
                    // The console turns a long note into pages, down to a line for each.
                    let lines = if columns < 80 { 1 } else { hint.len() };
                    check(screen, columns, rows - PROMPT_ROWS, &hint[..lines]);
                }
                if style.color && (is_question || is_over) {
                    let key = (columns, options.players.count(), is_over, format!("{plan:?}"));
                    *used.entry(key).or_insert(0) += 1;
                }
            }
        });
    }
    eprintln!("{}", Vec::from_iter(used.iter().map(|row| format!("{row:?}"))).join("\n"));
}

#[test]
fn a_colour_terminal_gets_pictures_of_a_size_that_suits_it() {
    use cards::hwatu::Size::{Large, Small};
    for seed in 0..4 {
        each_screen(&any_table(seed), seed, STYLES[0], |screen| {
            if matches!(screen.moment, Moment::Question(_)) && screen.public.table.pile > 19 {
                let size = |(columns, rows)| match Layout::new(screen, columns)
                    .best(rows - PROMPT_ROWS, 0)
                    .0
                    .cards
                {
                    Cards::Pictures(size, _) => Some(size),
                    Cards::Labels | Cards::List => None,
                };
                assert_eq!(WINDOWS.map(size), [Some(Small), Some(Large), None]);
            }
        });
    }
}

#[test]
fn most_questions_at_80_by_24_still_tell_the_players_own_last_turn() {
    let (mut told, mut asked) = (0, 0);
    for seed in 0..6 {
        each_screen(&Options::default(), seed, STYLES[1], |screen| {
            let layout = Layout::new(screen, 80);
            if layout.asked() == Some(Phase::Play) && screen.public.table.pile < 19 {
                let drawn = screen.draw(&Window { columns: 80, rows: 24 - PROMPT_ROWS, note: &[] });
                told += u32::from(squeezed(&drawn.to_lines().concat()).contains("Youplayed"));
                asked += 1;
            }
        });
    }
    assert!(2 * told > asked, "{told} of {asked}");
}
