//! The mazes that come with the game, which are also the stages of its career, easiest first.

use super::{maze::Maze, options::Options};

pub struct BuiltIn {
    pub name: &'static str,
    pub korean_name: &'static str,
    pub description: &'static str,
    pub korean_description: &'static str,
    pub drawing: &'static str,
    /// Whether the career plays it with the edges joined.
    pub wrap: bool,
    /// The length that clears its stage.
    pub goal: usize,
    /// The stage's starting speed in real time.
    pub speed: u8,
}

pub static BUILT_IN: [BuiltIn; 10] = [
    BuiltIn {
        name: "garden",
        korean_name: "정원",
        description: "four stones on an open lawn",
        korean_description: "돌 넷이 놓인 잔디밭",
        drawing: include_str!("../../mazes/garden.txt"),
        wrap: false,
        goal: 12,
        speed: 5,
    },
    BuiltIn {
        name: "cross",
        korean_name: "십자",
        description: "four yards, joined around the outside",
        korean_description: "바깥으로 이어진 마당 넷",
        drawing: include_str!("../../mazes/cross.txt"),
        wrap: false,
        goal: 16,
        speed: 5,
    },
    BuiltIn {
        name: "frame",
        korean_name: "액자",
        description: "a court with a gate on each side",
        korean_description: "사방에 문이 난 안뜰",
        drawing: include_str!("../../mazes/frame.txt"),
        wrap: false,
        goal: 20,
        speed: 5,
    },
    BuiltIn {
        name: "portals",
        korean_name: "차원문",
        description: "each gate leads to the opposite one",
        korean_description: "나가면 맞은편으로 들어오는 문",
        drawing: include_str!("../../mazes/portals.txt"),
        wrap: true,
        goal: 24,
        speed: 6,
    },
    BuiltIn {
        name: "pillars",
        korean_name: "기둥",
        description: "narrow aisles between fifteen pillars",
        korean_description: "기둥 사이의 좁은 길",
        drawing: include_str!("../../mazes/pillars.txt"),
        wrap: false,
        goal: 28,
        speed: 6,
    },
    BuiltIn {
        name: "diamond",
        korean_name: "마름모",
        description: "slanting walls, and edges that join",
        korean_description: "비스듬한 벽과 이어진 가장자리",
        drawing: include_str!("../../mazes/diamond.txt"),
        wrap: true,
        goal: 32,
        speed: 6,
    },
    BuiltIn {
        name: "rooms",
        korean_name: "방",
        description: "six rooms with narrow doors",
        korean_description: "좁은 문으로 이어진 방 여섯",
        drawing: include_str!("../../mazes/rooms.txt"),
        wrap: false,
        goal: 36,
        speed: 6,
    },
    BuiltIn {
        name: "slalom",
        korean_name: "굽잇길",
        description: "one winding road, there and back",
        korean_description: "굽이굽이 오가는 외길",
        drawing: include_str!("../../mazes/slalom.txt"),
        wrap: false,
        goal: 40,
        speed: 7,
    },
    BuiltIn {
        name: "spiral",
        korean_name: "소용돌이",
        description: "two arms that wind in to the middle",
        korean_description: "가운데로 감겨 드는 두 갈래 길",
        drawing: include_str!("../../mazes/spiral.txt"),
        wrap: false,
        goal: 45,
        speed: 7,
    },
    BuiltIn {
        name: "castle",
        korean_name: "성채",
        description: "two rings of walls around a keep",
        korean_description: "본채를 둘러싼 두 겹 성벽",
        drawing: include_str!("../../mazes/castle.txt"),
        wrap: false,
        goal: 50,
        speed: 7,
    },
];

impl BuiltIn {
    /// The entry that `maze` came from, if any.
    pub fn of(maze: &Maze) -> Option<&'static Self> {
        BUILT_IN.iter().find(|entry| entry.name == maze.name && entry.maze() == *maze)
    }

    pub fn maze(&self) -> Maze {
        Maze::parse(self.name, self.drawing).expect("a test reads each built-in maze")
    }

    /// Its stage of the career. That names no speed, so it can go on with a terminal or without.
    pub fn stage(&self) -> Options {
        Options { goal: Some(self.goal), ..Options::in_maze(self.maze(), self.wrap) }
    }
}
