use proptest::prelude::*;

use super::{MazeError::*, *};
use crate::rules::{BUILT_IN, Maze};

const OPEN: &str = "#..#..\n......\n...>..\n.#...#\n#.....\n";
const WALLED: &str = "#######\n#.....#\n#...>.#\n#.##..#\n#######\n";

fn rows(text: &str) -> Result<String, MazeError> {
    Maze::parse("test", text).map(|maze| maze.rows().join("\n") + "\n")
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn spaced(text: &str, gap: &str) -> String {
    each_line(text, |line| Vec::from_iter(line.chars().map(String::from)).join(gap))
}

#[track_caller]
fn assert_read_as(clean: &str, forms: impl IntoIterator<Item = String>) {
    for form in forms {
        assert_eq!(rows(&form).as_deref(), Ok(clean), "{form:?}");
    }
}

#[test]
fn a_drawing_reads_the_same_however_it_was_saved() {
    for clean in [OPEN, WALLED] {
        let forms = [
            clean.to_owned(),
            clean.trim_end().to_owned(),
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            format!("\n{clean}\n  \n\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('.', " "),
            clean.replace('.', "\u{a0}") + "\n\n",
            each_line(clean, |line| line.replace('.', " ").trim_end().to_owned()),
            each_line(clean, |line| line.trim_end_matches('.').to_owned()),
            each_line(clean, |line| format!("  {line}  \t")),
            spaced(clean, ",").replace('.', ""),
        ];
        assert_read_as(clean, forms);
    }
}

#[test]
fn spaces_between_cells_and_empty_lines_between_rows_make_no_holes() {
    let built_in = BUILT_IN.iter().map(|entry| entry.maze().rows().join("\n") + "\n");
    let with_doors = "###.###\n#.....#\n....>..\n#.##..#\n#######\n";
    let without_dots = [WALLED, with_doors].map(|clean| (clean.to_owned(), " "));
    for (clean, free) in built_in.map(|clean| (clean, ".")).chain(without_dots) {
        for gap in ["", " ", "  ", "\t", ", ", ";"] {
            let drawn = spaced(&clean.replace('.', free), gap);
            assert_read_as(&clean, ["\n", "\n\n", "\r\n \r\n"].map(|end| drawn.replace('\n', end)));
        }
    }
}

#[test]
fn a_title_a_header_and_a_legend_are_passed_over() {
    let captions = [
        "My maze",
        "Garden\n======\n",
        "# Level 1",
        "### Level 1 ###",
        "######## Cave ########\n\n",
        "# Cave\n#\n# drawn by me@home, v2.\n#",
        "7 5",
        "0123456",
        "width: 7\nheight: 5\n---",
        "나의 미로",
        "```",
        "# = wall, > = head",
    ];
    for (clean, caption) in [OPEN, WALLED].into_iter().flat_map(|m| captions.map(|c| (m, c))) {
        for drawn in [clean.to_owned(), clean.replace('.', " "), spaced(clean, " ")] {
            assert_read_as(clean, [format!("{caption}\n{drawn}"), format!("{drawn}\n{caption}")]);
        }
    }
}

#[test]
fn a_first_or_last_row_with_a_slip_in_it_is_no_caption() {
    for row in ["###3###", "XXXXXXX", "# S E #", "####### top wall of it", "#     # the door"] {
        for end in ["\n", "\n\n"] {
            let (top, bottom) = (format!("{row}\n{WALLED}"), format!("{WALLED}{row}"));
            for (text, nth) in [(top, 0), (bottom, 5)] {
                let Err(BadCharacter { line, .. }) = rows(&text.replace('\n', end)) else {
                    panic!("{text:?}")
                };
                assert_eq!(line, 1 + nth * end.len());
            }
        }
    }
}

#[test]
fn blanks_are_cells_on_an_open_side_and_stray_outside_a_wall() {
    assert_eq!(rows("     \n #   \n   V \n     \n").unwrap(), ".....\n.#...\n...v.\n.....\n");
    assert_read_as(WALLED, [WALLED.replace('.', " ").replace('\n', "   \n") + "   \n"]);
    let pillars = "#########\n#...>...#\n#.#.#.#.#\n#.......#\n#########\n";
    assert_read_as(pillars, [pillars.replace('.', " ")]);
}

#[test]
fn an_error_has_its_line_and_cause() {
    let (wide, blank) = (spaced(WALLED, " "), WALLED.replace('.', " "));
    let cases = [
        (String::new(), NoHead { last_line: 1 }),
        (OPEN.replace('>', "."), NoHead { last_line: 5 }),
        (format!("Title\n{OPEN}..@"), SecondHead { line: 7, first_line: 4 }),
        (OPEN.replace(".#.", ".\t."), BadCharacter { line: 1, column: 4, found: '\t' }),
        (WALLED.replace("\n#.#", "\nnote\n#.#"), BadCharacter { line: 4, column: 1, found: 'n' }),
        (
            format!("Title\n{}", WALLED.replace('\n', "|\n")),
            BadCharacter { line: 2, column: 8, found: '|' },
        ),
        (format!("{OPEN}{}", "#".repeat(101)), BadWidth { line: 6, width: 101 }),
        (format!("\n{OPEN}{}", ".\n".repeat(200)), BadHeight { line: 102, height: 205 }),
        ("....\n...>\n".to_owned(), BadHeight { line: 2, height: 2 }),
        (wide.replace("> .", ">."), Misaligned { line: 3, spaced_line: 1 }),
        (spaced(&blank, " ").replace("> ", " >"), Misaligned { line: 3, spaced_line: 1 }),
        (wide.replace("# # # # # # #", "#############"), Misaligned { line: 1, spaced_line: 2 }),
        ("  # # # #\n\n    >\n    ".to_owned(), AmbiguousSpaces { line: 1 }),
        ("    >\n\n  # #   # #\n    ".to_owned(), AmbiguousSpaces { line: 3 }),
        (OPEN.replace(">..\n", ">..\n\n"), AmbiguousEmptyLine { line: 4 }),
        (blank.replace("> #\n", "> #\n\n"), AmbiguousEmptyLine { line: 4 }),
        (" #  #\n\n   >\n\n #  #\n\n #  #".to_owned(), AmbiguousEmptyLine { line: 2 }),
    ];
    for (text, error) in cases {
        assert_eq!(rows(&text), Err(error), "{text:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_reads_is_stored_and_read_back_the_same(text in "[#. \n,a]{0,9}[#. \n]{0,30}[<>^v@][#. \n]{0,30}") {
        if let Ok(maze) = Maze::parse("test", &text) {
            prop_assert_eq!(serde_json::from_value::<Maze>(serde_json::json!(maze)).unwrap(), maze);
        }
    }

    #[test]
    fn any_maze_reads_the_same_plain_and_spaced_out(clean in "([#.]{6}\n){2,4}[#.]{2}>\\.[#.]{2}\n([#.]{6}\n){1,3}") {
        let airy = format!("A title\n{}", spaced(&clean, " ").replace('\n', "\n\n"));
        assert_read_as(&clean, [clean.clone(), airy]);
    }
}
