//! `snake mazes`.

use anyhow::Result;
use parlor::{
    App, Console, Game, Ink,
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
            let description = entry.about.get(style);
            console.say(format!("{name}: {description}. {facts}."))?;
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
    let columns = if console.is_terminal() { console.size().0 } else { 0 };
    console.say(gallery(&blocks, columns).join("\n"))?;
    console.explain(tr!(
        style,
        "snake --maze 이름으로 하나를 고르거나, snake career로 차례차례 깨 보세요.",
        "Play one with snake --maze NAME, or reach each goal in turn with snake career."
    ))
}

/// Blocks of lines side by side, as many to a row as fit in `columns`, with an empty line below.
fn gallery(blocks: &[Vec<String>], columns: usize) -> Vec<String> {
    let (mut lines, mut top, mut left) = (Vec::<String>::new(), 0, 0);
    for block in blocks {
        let width = block.iter().map(|line| text::width(line)).max().unwrap_or_default();
        if left + width > columns {
            (top, left) = (lines.len(), 0);
        }
        lines.resize(lines.len().max(top + block.len() + 1), String::new());
        for (line, more) in lines[top..].iter_mut().zip(block) {
            *line = text::pad(line, left, Align::Left) + more;
        }
        left += width + GAP;
    }
    lines
}
