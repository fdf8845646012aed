//! Finding the maze that `--maze` names, and saying what is wrong with it.

use std::{
    fs::File,
    io::{ErrorKind, Read},
    path::Path,
};

use parlor::{Answer, Problem, failure, usage};

use crate::rules::{BUILT_IN, Maze, MazeError, NoRoom, Options, Parsed, SIDES, Snake};

/// No more of a file is read. It is far more than the largest maze takes.
const LONGEST_FILE: u64 = 1 << 20;

pub struct MazeSource {
    /// The name or path as it was given, for messages.
    subject: String,
    parsed: Parsed,
}

impl MazeSource {
    /// A built-in maze's name comes first. A file of that name is `./NAME`.
    pub fn find(value: &Path) -> Result<Self, Problem> {
        let typed = Answer::new(&value.to_string_lossy());
        let parsed = match BUILT_IN.iter().find(|maze| typed.is(&[maze.name, maze.korean_name])) {
            Some(built_in) => Ok(built_in.parse()),
            None => read(value),
        };
        let subject = value.display().to_string();
        Ok(Self { parsed: parsed.map_err(|problem| problem.about(&subject))?, subject })
    }

    pub fn maze(&self) -> &Maze {
        &self.parsed.maze
    }

    /// Refuses options with which the snake could not start in this maze.
    pub fn check_room(&self, options: &Options) -> Result<(), Problem> {
        let (line, length) = (self.parsed.head_line, options.length);
        let problem = |no_room| match no_room {
            NoRoom::Behind { fits } => usage!(
                "{line}째 줄: 머리 뒤에 길이 {length}인 뱀이 누울 자리가 없습니다. 머리를 옮기거나 --length {fits} 옵션을 쓰세요",
                "line {line}: there is no room behind the head for a snake of length {length}; move the head, or use --length {fits}"
            ),
            NoRoom::Ahead => usage!(
                "{line}째 줄: 머리 앞에 뱀이 먹이를 먹고 돌아 나올 자리가 없습니다",
                "line {line}: there is no room ahead of the head for the snake to eat and get out again"
            ),
        };
        Snake::start(options).map(drop).map_err(|no_room| problem(no_room).about(&self.subject))
    }
}

fn read(path: &Path) -> Result<Parsed, Problem> {
    let mut bytes = Vec::new();
    let reading = File::open(path).and_then(|file| file.take(LONGEST_FILE).read_to_end(&mut bytes));
    reading.map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            let names = Vec::from_iter(BUILT_IN.iter().map(|maze| maze.name)).join(", ");
            usage!(
                "그런 미로나 파일이 없습니다. 기본 미로: {names}",
                "there is no such maze or file; the built-in mazes are {names}"
            )
        }
        _ => failure!("읽을 수 없습니다: {error}", "cannot read it: {error}"),
    })?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Maze::parse(&name, &String::from_utf8_lossy(&bytes)).map_err(explain)
}

fn explain(error: MazeError) -> Problem {
    let (least, most) = SIDES.into_inner();
    match error {
        MazeError::BadCharacter { line, found: char::REPLACEMENT_CHARACTER | '\0', .. } => usage!(
            "{line}째 줄: UTF-8 텍스트가 아닙니다. UTF-8로 다시 저장하세요",
            "line {line}: this is not UTF-8 text; save the file as UTF-8"
        ),
        MazeError::BadCharacter { line, column, found } => usage!(
            "{line}째 줄 {column}째 칸: {found:?} 문자는 쓸 수 없습니다. 벽은 #, 빈칸은 마침표나 공백, 머리는 > < ^ v 중 하나입니다",
            "line {line}, column {column}: {found:?} is not allowed; a wall is #, a free cell is a dot or a space, and the head is one of > < ^ v"
        ),
        MazeError::NoHead { last_line } => usage!(
            "마지막인 {last_line}째 줄까지 머리가 없습니다. 출발할 칸에 > < ^ v 중 하나를 쓰세요",
            "there is no head up to line {last_line}, the last; mark the start with one of > < ^ v"
        ),
        MazeError::SecondHead { line, first_line } => usage!(
            "{line}째 줄: 머리가 또 있습니다 (첫 머리는 {first_line}째 줄). 머리는 하나여야 합니다",
            "line {line}: a second head, after the one on line {first_line}; a maze has only one"
        ),
        MazeError::BadWidth { line, width } => usage!(
            "{line}째 줄: 미로의 너비가 {width}칸입니다. 한 변은 {least}~{most}칸이어야 합니다",
            "line {line}: the maze is {width} wide, and a side must be from {least} to {most}"
        ),
        MazeError::BadHeight { line, height } => usage!(
            "{line}째 줄: 미로의 높이가 {height}칸입니다. 한 변은 {least}~{most}칸이어야 합니다",
            "line {line}: the maze is {height} high, and a side must be from {least} to {most}"
        ),
    }
}
