//! Makes the README's picture: it plays a few turns on a pseudo-terminal, and prints the screen as SVG.
//!
//! ```sh
//! cargo build -p matgo
//! cargo run -p matgo --example picture target/debug/matgo > crates/matgo/table.svg
//! ```

use std::{collections::BTreeMap, env, fmt::Write, fs, io, path::Path};

use anyhow::{Result, bail};
use vt100::{Color, Screen};

const COLUMNS: u16 = 120;
const ROWS: u16 = 43;
/// A pixel's side in the picture. A cell is one pixel across and two down.
const PIXEL: u16 = 8;
const GROUND: Color = Color::Idx(234);
const LETTERS: Color = Color::Idx(252);

fn main() -> Result<()> {
    let [binary] = &Vec::from_iter(env::args().skip(1))[..] else {
        bail!("give the matgo binary, and nothing else");
    };
    let mut terminal = vt100::Parser::new(ROWS.try_into()?, COLUMNS.try_into()?, 0);
    terminal.process(&play(&fs::canonicalize(binary)?)?);
    Ok(io::Write::write_all(&mut io::stdout(), svg(terminal.screen())?.as_bytes())?)
}

/// All that the program writes up to its third question.
#[cfg(unix)]
fn play(binary: &Path) -> Result<Vec<u8>> {
    const DECK: &str = "1j 2j 3b 4a 6a 7a 9a 10r 12b 5j  8j 11j 6j 4j 5r 7r 9j 10j 12r 1j  \
                        1b 2r 8b 11d 3r 6r 10a 5a  2a 9r 8a 4r";
    let arguments =
        format!("--lang en --no-save --level easy --seed 1 --delay 0 --deck \"{DECK}\"");
    let colors = [("TERM", "xterm-256color")];
    let mut pty =
        parlor::testing::Pty::start(binary, &format!("{arguments} --color always"), &colors);
    pty.expect_prompt("Your card (1-9, 0)");
    pty.resize(COLUMNS, ROWS);
    for (key, prompt) in [("1\r", "Your card (1-9) :"), ("3\r", "Your card (1-8) :")] {
        pty.press(key);
        pty.expect_prompt(prompt);
    }
    Ok(pty.bytes().into())
}

#[cfg(not(unix))]
fn play(_: &Path) -> Result<Vec<u8>> {
    bail!("it takes a Unix pseudo-terminal")
}

fn hex(color: Color, default: Color) -> String {
    let Color::Idx(index) = color else { return hex(default, default) };
    let rgb = anstyle_lossy::xterm_to_rgb(index.into(), Default::default());
    format!("#{:02x}{:02x}{:02x}", rgb.r(), rgb.g(), rgb.b())
}

fn svg(screen: &Screen) -> Result<String> {
    let rows = screen.cursor_position().0 + 1;
    let (mut paths, mut words) = (BTreeMap::<_, String>::new(), String::new());
    for row in 0..rows {
        let cells = Vec::from_iter((0..COLUMNS).filter_map(|column| screen.cell(row, column)));
        for half in [0, 1] {
            let pixels = Vec::from_iter(cells.iter().map(|cell| match (cell.contents(), half) {
                ("▀", 0) => hex(cell.fgcolor(), LETTERS),
                _ => hex(cell.bgcolor(), GROUND),
            }));
            let (mut x, y) = (0, 2 * row + half);
            for run in pixels.chunk_by(String::eq) {
                let length = run.len();
                write!(paths.entry(run[0].clone()).or_default(), "M{x} {y}.5h{length}")?;
                x += length;
            }
        }
        let look = |cell: &&vt100::Cell| {
            (!["", " ", "▀"].contains(&cell.contents())).then(|| (cell.fgcolor(), cell.bold()))
        };
        let mut x = 0;
        for word in cells.chunk_by(|one, other| look(one) == look(other)) {
            if let Some((color, is_bold)) = look(&word[0]) {
                let text = String::from_iter(word.iter().map(|cell| cell.contents()));
                let (y, length, fill) = (2 * row + 1, word.len(), hex(color, LETTERS));
                let weight = if is_bold { r#" font-weight="bold""# } else { "" };
                let place = format!(r#"x="{x}" y="{y}.5" textLength="{length}""#);
                writeln!(words, r#"<text {place} fill="{fill}"{weight}>{text}</text>"#)?;
            }
            x += word.len();
        }
    }
    let path = |(color, runs)| format!("<path stroke=\"{color}\" d=\"{runs}\"/>\n");
    let (paths, height) = (String::from_iter(paths.into_iter().map(path)), 2 * rows);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {COLUMNS} {height}">
<g shape-rendering="crispEdges">
{paths}</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="1.66">
{words}</g>
</svg>
"#,
        COLUMNS * PIXEL,
        height * PIXEL
    ))
}
