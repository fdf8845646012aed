//! Finding the maze that `--maze` names, and saying what is wrong with it.

use std::{
    cmp::Reverse,
    fs::File,
    io::{ErrorKind, Read},
    path::Path,
};

use parlor::{Answer, Problem, failure, usage};

use crate::rules::{
    BUILT_IN, Board, Direction, Drawing, Maze, MazeError, NoRoom, Options, SIDES, Snake,
};

/// Far more than the largest maze takes.
const MAX_FILE_BYTES: u64 = 1 << 20;
/// The headings that `@` may take, the preferred first.
const HEADINGS: [Direction; 4] =
    [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
/// More free cells than this ahead of the head make a start no better.
const ENOUGH_ROOM_AHEAD: usize = 3;

pub struct MazeSource {
    /// The name or path as it was given, for messages.
    subject: String,
    name: String,
    drawing: Drawing,
}

impl MazeSource {
    /// A built-in maze's name comes first. A file of that name is `./NAME`.
    pub fn find(value: &Path) -> Result<Self, Problem> {
        let typed = Answer::new(&value.to_string_lossy());
        let (name, text) = match BUILT_IN.iter().find(|m| typed.is(&[&m.name.en, &m.name.ko])) {
            Some(built_in) => (built_in.name.en.as_str().into(), Ok(built_in.drawing.clone())),
            None => (value.file_name().unwrap_or_default().to_string_lossy(), read(value)),
        };
        let subject = value.display().to_string();
        let drawing = text.and_then(|text| Drawing::read(&text).map_err(explain));
        let drawing = drawing.map_err(|problem| problem.about(&subject))?;
        Ok(Self { subject, name: name.into_owned(), drawing })
    }

    pub fn board(&self) -> Board {
        self.drawing.board
    }

    /// The best start of those that the drawing and `length` leave open: one that does not face a
    /// wall, then the longest, then the one with most room ahead.
    pub fn start(&self, wrap: bool, length: Option<u8>) -> Result<Snake, Problem> {
        let lengths = length.map_or(1..=self.board().usual_length(), |length| length..=length);
        let is_allowed = |way: &Direction| self.drawing.heading.is_none_or(|drawn| drawn == *way);
        let starts = HEADINGS.into_iter().filter(is_allowed).flat_map(|heading| {
            let usual = Options::in_maze(Maze::new(&self.name, &self.drawing, heading), wrap);
            lengths.clone().map(move |length| Snake::start(&Options { length, ..usual.clone() }))
        });
        let merit = |start: &Result<Snake, NoRoom>| match start {
            Ok(game) => {
                let ahead = game.room_ahead().min(ENOUGH_ROOM_AHEAD);
                (Some((ahead > 0, game.options().length, ahead)), 0)
            }
            Err(NoRoom::Behind { fits }) => (None, *fits),
            Err(NoRoom::Ahead) => (None, usize::MAX),
        };
        let best = starts.min_by_key(|start| Reverse(merit(start))).unwrap_or(Err(NoRoom::Ahead));
        let (line, length) = (self.drawing.head_line, *lengths.end());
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
        best.map_err(|no_room| problem(no_room).about(&self.subject))
    }
}

fn read(path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    let reading =
        File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    reading.map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            let names =
                Vec::from_iter(BUILT_IN.iter().map(|maze| maze.name.en.as_str())).join(", ");
            usage!(
                "그런 미로나 파일이 없습니다. 기본 미로는 {names}입니다",
                "there is no such maze or file; the built-in mazes are {names}"
            )
        }
        _ => failure!("읽을 수 없습니다 ({error})", "cannot read it: {error}"),
    })?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(usage!("미로 파일은 1 MiB 이하여야 합니다", "a maze file is at most 1 MiB"));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn explain(error: MazeError) -> Problem {
    let (least, most) = SIDES.into_inner();
    match error {
        MazeError::BadCharacter { line, found: char::REPLACEMENT_CHARACTER | '\0', .. } => usage!(
            "{line}째 줄: UTF-8 텍스트가 아닙니다. UTF-8로 다시 저장하세요",
            "line {line}: this is not UTF-8 text; save the file as UTF-8"
        ),
        MazeError::BadCharacter { line, column, found } => usage!(
            "{line}째 줄 {column}째 칸: {found:?} 문자는 쓸 수 없습니다. 벽은 #, 빈칸은 마침표나 공백, 머리는 > < ^ v @ 중 하나입니다. 제목은 그림 위에 빈 줄을 두고 쓰세요",
            "line {line}, column {column}: {found:?} is not allowed; a wall is #, a free cell is a dot or a space, and the head is one of > < ^ v @. Keep a title apart from the drawing, with empty lines"
        ),
        MazeError::NoHead { last_line } => usage!(
            "마지막인 {last_line}째 줄까지 머리가 없습니다. 출발할 칸에 > < ^ v @ 중 하나를 쓰세요",
            "there is no head up to line {last_line}, the last; mark the start with one of > < ^ v @"
        ),
        MazeError::SecondHead { line, first_line } => usage!(
            "{line}째 줄: 머리가 또 있습니다 (첫 머리는 {first_line}째 줄). 머리는 하나여야 합니다",
            "line {line}: a second head, after the one on line {first_line}; a maze has only one"
        ),
        MazeError::Misaligned { line, spaced_line } => usage!(
            "{line}째 줄: 칸 사이를 띄어 쓴 {spaced_line}째 줄과 칸이 맞지 않습니다. 모든 줄을 똑같이 띄우거나, 공백 없이 빈칸을 마침표로 쓰세요",
            "line {line}: its cells do not line up with line {spaced_line}, which has spaces between them; space every row alike, or use dots and no spaces"
        ),
        MazeError::AmbiguousSpaces { line } => usage!(
            "{line}째 줄: 공백이 빈칸인지 칸 사이를 띄운 것인지 알 수 없습니다. 빈칸을 모두 마침표로 쓰세요",
            "line {line}: its spaces may be free cells, or only part the cells; write every free cell as a dot"
        ),
        MazeError::AmbiguousEmptyLine { line } => usage!(
            "{line}째 줄: 이 빈 줄이 빈칸 한 줄인지 줄 사이를 띄운 것인지 알 수 없습니다. 지우거나 마침표로 채우세요",
            "line {line}: this empty line may be a row of free cells, or only part the rows; remove it, or fill it with dots"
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
