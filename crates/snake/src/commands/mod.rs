//! A file for each subcommand, and the flags that they share.

pub mod auto;
pub mod play;

use parlor::{Answer, Problem, usage, within};

use crate::rules::{Board, Options, SIDES};

#[derive(clap::Args)]
pub struct BoardFlags {
    /// The board, as N or WxH; each side 4 to 100
    ///
    /// 판의 크기, N 또는 WxH. 한 변은 4~100
    #[arg(long, value_name = "N|WxH", default_value = "10", value_parser = read_size)]
    size: Board,
    /// The starting length, 1 to the width less 1 (default: 4, if it fits)
    ///
    /// 처음 길이, 1~(너비-1) (기본: 4, 좁은 판에서는 너비-1)
    #[arg(long, value_name = "N", value_parser = read_length)]
    length: Option<u64>,
    /// Join the edges: leave by one, and come in at the other
    ///
    /// 가장자리를 잇습니다. 한쪽으로 나가면 반대쪽으로 들어옵니다
    #[arg(long)]
    wrap: bool,
}

impl BoardFlags {
    fn options(&self) -> Result<Options, Problem> {
        let board = Board { wrap: self.wrap, ..self.size };
        let asked = self.length.unwrap_or(board.usual_length().into());
        let length = u8::try_from(asked).ok().filter(|length| board.lengths().contains(length));
        let (width, longest) = (board.width, *board.lengths().end());
        let length = length.ok_or_else(|| {
            usage!(
                "--length {asked}: 너비가 {width}인 판에서는 1~{longest} 사이여야 합니다",
                "--length {asked}: on a board {width} wide it must be from 1 to {longest}"
            )
        })?;
        Ok(Options { board, length, live: None })
    }
}

fn read_size(text: &str) -> Result<Board, Problem> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match [width, height].map(within(SIDES)) {
        [Ok(width), Ok(height)] => Ok(Board { width, height, wrap: false }),
        _ => {
            let (least, most) = SIDES.into_inner();
            Err(usage!(
                "N 또는 WxH 꼴이어야 하고, 한 변은 {least}~{most}입니다 (예: 12, 20x15)",
                "it must be N or WxH, with each side from {least} to {most} (as in 12 or 20x15)"
            ))
        }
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
