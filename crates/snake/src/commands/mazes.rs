//! `snake mazes`.

use anyhow::Result;
use parlor::{
    App, Console, Game, Ink, Manual, Question,
    text::{self, Align},
    tr,
};
use serde_json::json;

use super::maze_file::MazeSource;
use crate::{
    rules::{BUILT_IN, BuiltIn, Snake},
    ui::{
        names,
        table::{picture, speech},
    },
};

/// The columns between two mazes that stand side by side.
const GAP: usize = 3;
/// The rows that a page leaves for the last line and the shell's prompt.
const ROWS_BELOW: usize = 2;

#[derive(clap::Args)]
pub struct Flags {
    /// Print only this maze, as a file to start your own from
    ///
    /// 이 미로만 파일 형식으로 출력합니다. 고쳐서 나만의 미로를 만들 수 있습니다
    #[arg(value_name = "NAME|FILE")]
    maze: Option<std::path::PathBuf>,
    /// Read the maze for a game in which the edges join
    ///
    /// 가장자리를 이은 게임에 쓸 미로로 읽습니다
    #[arg(long, requires = "maze")]
    wrap: bool,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let Some(name) = &flags.maze else { return show_all(&mut console) };
    let game = MazeSource::find(name)?.start(flags.wrap, None)?;
    let maze = game.options().maze.as_ref().expect("it started in a maze");
    let is_speech = console.is_speech();
    console.report(maze, |style| match is_speech {
        true => speech::maze(maze, style),
        false => maze.rows().join("\n"),
    })
}

fn show_all(console: &mut Console) -> Result<()> {
    if console.is_json() {
        let describe = |entry: &BuiltIn| {
            let BuiltIn { name, wrap, goal, speed, .. } = entry;
            let rows = entry.maze().rows();
            json!({ "name": name.en, "rows": rows, "wrap": wrap, "goal": goal, "speed": speed })
        };
        return console.json(&json!({ "mazes": Vec::from_iter(BUILT_IN.iter().map(describe)) }));
    }
    let (style, mut blocks) = (console.style(), Vec::new());
    for entry in BUILT_IN.iter() {
        let (options, name) = (entry.stage(), names::maze_title(entry, style));
        let (size, goal) = (names::size(options.board), entry.goal);
        let wrap = if entry.wrap { ", --wrap" } else { "" };
        let facts = tr!(style, "{size}, 목표 {goal}{wrap}", "{size}, goal {goal}{wrap}");
        if console.is_speech() {
            let about = entry.about.get(style);
            console.say(tr!(style, "{name}, {about}. {facts}.", "{name}: {about}. {facts}."))?;
            continue;
        }
        let mut block = vec![style.paint(Ink::Bold, name), facts];
        block.extend(match style.color && !style.ascii {
            true => picture::thumbnail(Snake::new(&options, 1)?.position(), style),
            false => entry.maze().rows(),
        });
        blocks.push(block);
    }
    // Off a terminal the drawings stand one under another, so that each can be copied into a file.
    let (columns, rows) = if console.is_terminal() { console.size() } else { (0, usize::MAX) };
    let mut rows_used = 0;
    for shelf in gallery(&blocks, columns) {
        if rows_used > 0 && rows_used + shelf.len() + ROWS_BELOW > rows {
            let accepts =
                style.pick("Enter는 다음 쪽, q는 종료입니다.", "Enter shows more, and q quits.");
            let question =
                Question::new(style.pick("더 보려면 Enter : ", "Enter for more : "), accepts);
            console.ask(&question, &Snake::rules(None, style), |_| Ok(()))?;
            rows_used = 0;
        }
        rows_used += shelf.len();
        console.say(shelf.join("\n"))?;
    }
    console.explain(tr!(
        style,
        "snake --maze 이름으로 하나를 고르거나, snake career로 차례차례 깨 보세요.",
        "Play one with snake --maze NAME, or reach each goal in turn with snake career."
    ))
}

/// Shelves of blocks that stand side by side, as many as fit in `columns`, over an empty line.
fn gallery(blocks: &[Vec<String>], columns: usize) -> Vec<Vec<String>> {
    let (mut shelves, mut left) = (Vec::<Vec<String>>::new(), columns);
    for block in blocks {
        let width = block.iter().map(|line| text::width(line)).max().unwrap_or_default();
        let fits = left + width <= columns;
        let mut lines = shelves.pop_if(|_| fits).unwrap_or_default();
        left = if fits { left } else { 0 };
        lines.resize(lines.len().max(block.len() + 1), String::new());
        for (line, more) in lines.iter_mut().zip(block) {
            *line = text::pad(line, left, Align::Left) + more;
        }
        shelves.push(lines);
        left += width + GAP;
    }
    shelves
}
