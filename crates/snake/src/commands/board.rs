//! The flags that set up a board.

use anyhow::Result;
use parlor::{Answer, Problem, text::grouped, usage, within};

use super::maze_file::MazeSource;
use crate::rules::{Board, Options, SIDES, Snake};

#[derive(clap::Args)]
pub struct BoardFlags {
    /// The board: N or WxH, each side 4 to 100, or fit for the largest that the window holds
    /// (default: 10, or 20x14 live and in a duel)
    ///
    /// 판의 크기, N 또는 WxH (한 변 4~100). fit은 창에 들어가는 가장 큰 판 (기본: 10, 실시간과
    /// 대결은 20x14)
    #[arg(long, value_name = "N|WxH|fit", value_parser = read_size)]
    size: Option<Size>,
    /// Play in a maze: one that `snake mazes` shows, or a text file
    ///
    /// 미로에서 합니다: `snake mazes`에 나오는 이름이나 텍스트 파일
    #[arg(long, value_name = "NAME|FILE", conflicts_with = "size")]
    maze: Option<std::path::PathBuf>,
    /// Join the edges: leave by one, and come in at the other
    ///
    /// 가장자리를 잇습니다. 한쪽으로 나가면 반대쪽으로 들어옵니다
    #[arg(long)]
    wrap: bool,
    /// The starting length, 1 (in a duel 2) to the width less 1 (default: 4, or as much as fits)
    ///
    /// 처음 길이, 1~(너비-1), 대결은 2부터 (기본: 4, 자리가 모자라면 들어가는 만큼)
    #[arg(long, value_name = "N", value_parser = read_length)]
    length: Option<u64>,
    /// Win at this length, from the starting length plus 1 to the number of cells open to food
    /// (default in a duel: the starting length plus 21)
    ///
    /// 이 길이가 되면 이깁니다, (처음 길이+1)~(먹이가 생길 수 있는 칸 수). 대결의 기본은
    /// 처음 길이+21
    #[arg(long, value_name = "N", value_parser = within(2..=10_000_usize))]
    goal: Option<usize>,
}

#[derive(Clone, Copy)]
enum Size {
    Cells([u8; 2]),
    Fit,
}

impl BoardFlags {
    /// The options for one snake. `usual` is the board if none is named, and `room` the cells,
    /// across and down, that the window holds.
    pub fn options(&self, usual: Board, room: (usize, usize)) -> Result<Options, Problem> {
        let game = match &self.maze {
            Some(name) => {
                let source = MazeSource::find(name)?;
                source.start(self.wrap, self.length(&Options::on(source.board()))?)?
            }
            None => {
                let usual = Options::on(self.board(usual, room));
                let length = self.length(&usual)?.unwrap_or(usual.length);
                Snake::start(&Options { length, ..usual }).expect("an open board has room")
            }
        };
        self.with_goal(&game)
    }

    pub fn duel(&self, room: (usize, usize)) -> Result<Options, Problem> {
        if self.maze.is_some() {
            return Err(usage!(
                "--maze: 대결은 미로에서 할 수 없습니다",
                "--maze: a duel has no mazes"
            ));
        }
        let board = self.board(Board::ROOMY, room);
        let usual = Options::duel(board, board.usual_length());
        let options = self.length(&usual)?.map_or(usual, |length| Options::duel(board, length));
        self.with_goal(&Snake::start(&options).expect("an open board has room"))
    }

    /// The game's options, with the goal that was asked for if it can be reached.
    fn with_goal(&self, game: &Snake) -> Result<Options, Problem> {
        let Some(goal) = self.goal else { return Ok(game.options().clone()) };
        let (goals, longest) = (game.options().goals(), game.longest_goal());
        let [least, most] = [*goals.start(), longest].map(grouped);
        if goal > longest && longest < *goals.end() {
            Err(usage!(
                "--goal {goal}: 이 미로에서는 길이 {most}에서 먹이가 생길 칸이 없어질 수 있으므로, 목표는 {most} 이하여야 합니다",
                "--goal {goal}: in this maze the cells for food can run out at length {most}, so it must be at most {most}"
            ))
        } else if !goals.contains(&goal) {
            Err(usage!(
                "--goal {goal}: 이 판에서는 {least}~{most} 사이여야 합니다",
                "--goal {goal}: on this board it must be from {least} to {most}"
            ))
        } else {
            Ok(Options { goal: Some(goal), ..game.options().clone() })
        }
    }

    fn board(&self, usual: Board, (across, down): (usize, usize)) -> Board {
        let side = |room: usize| room.clamp((*SIDES.start()).into(), (*SIDES.end()).into()) as u8;
        let [width, height] = match self.size {
            None => [usual.width, usual.height],
            Some(Size::Cells(sides)) => sides,
            Some(Size::Fit) => [across, down].map(side),
        };
        Board { width, height, wrap: self.wrap }
    }

    /// The length that was asked for, if a game like this one may have it.
    fn length(&self, like: &Options) -> Result<Option<u8>, Problem> {
        let Some(asked) = self.length else { return Ok(None) };
        let length = u8::try_from(asked).ok().filter(|length| like.lengths().contains(length));
        let (width, (shortest, longest)) = (like.board.width, like.lengths().into_inner());
        length.map(Some).ok_or_else(|| {
            usage!(
                "--length {asked}: 너비가 {width}인 판에서는 {shortest}~{longest} 사이여야 합니다",
                "--length {asked}: on a board {width} wide it must be from {shortest} to {longest}"
            )
        })
    }
}

fn read_size(text: &str) -> Result<Size, Problem> {
    let answer = Answer::new(text);
    if answer.is(&["fit", "맞춤"]) {
        return Ok(Size::Fit);
    }
    let text = answer.latin();
    let (width, height) = text.split_once(['x', '×', '*']).unwrap_or((text, text));
    let (least, most) = SIDES.into_inner();
    match [width, height].map(within(SIDES)) {
        [Ok(width), Ok(height)] => Ok(Size::Cells([width, height])),
        _ => Err(usage!(
            "N, WxH, fit 중 하나여야 하고, 한 변은 {least}~{most}입니다 (예: 12, 20x15)",
            "it must be fit, N or WxH, with each side from {least} to {most} (as in 12 or 20x15)"
        )),
    }
}

/// The range depends on the board, and is checked once that is known.
fn read_length(text: &str) -> Result<u64, Problem> {
    Answer::new(text).number().ok_or_else(|| {
        usage!(
            "1부터 판의 너비-1까지의 정수여야 합니다",
            "it must be a whole number from 1 to the board's width less 1"
        )
    })
}
