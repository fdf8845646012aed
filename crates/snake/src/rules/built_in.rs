//! The mazes that come with the game, which are also the stages of its career, easiest first.

use super::{
    maze::{Maze, Parsed},
    options::Options,
};

pub struct BuiltIn {
    pub name: &'static str,
    pub korean_name: &'static str,
    pub description: &'static str,
    pub korean_description: &'static str,
    drawing: &'static str,
    /// Whether the career plays it with the edges joined.
    pub wrap: bool,
    /// The length that clears its stage. The autopilot's record shows that each is fair.
    pub goal: usize,
    /// The stage's starting speed in real time.
    pub speed: u8,
}

pub static BUILT_IN: [BuiltIn; 10] = [
    BuiltIn {
        name: "garden",
        korean_name: "정원",
        description: "Four stones on an open lawn.",
        korean_description: "너른 잔디밭에 돌이 넷 있습니다.",
        drawing: include_str!("../../mazes/garden.txt"),
        wrap: false,
        goal: 12,
        speed: 5,
    },
    BuiltIn {
        name: "cross",
        korean_name: "십자",
        description: "Four yards, joined around the outside.",
        korean_description: "마당 넷이 바깥쪽으로 이어져 있습니다.",
        drawing: include_str!("../../mazes/cross.txt"),
        wrap: false,
        goal: 16,
        speed: 5,
    },
    BuiltIn {
        name: "frame",
        korean_name: "액자",
        description: "A court with a gate on each side.",
        korean_description: "사방에 문이 난 안뜰입니다.",
        drawing: include_str!("../../mazes/frame.txt"),
        wrap: false,
        goal: 20,
        speed: 5,
    },
    BuiltIn {
        name: "portals",
        korean_name: "차원문",
        description: "Leave by one gate, and come in at the opposite one.",
        korean_description: "한쪽 문으로 나가면 맞은편 문으로 들어옵니다.",
        drawing: include_str!("../../mazes/portals.txt"),
        wrap: true,
        goal: 24,
        speed: 6,
    },
    BuiltIn {
        name: "pillars",
        korean_name: "기둥",
        description: "Narrow aisles between fifteen pillars.",
        korean_description: "기둥 열다섯 개 사이로 좁은 길이 나 있습니다.",
        drawing: include_str!("../../mazes/pillars.txt"),
        wrap: false,
        goal: 28,
        speed: 6,
    },
    BuiltIn {
        name: "diamond",
        korean_name: "마름모",
        description: "Slanting walls, and edges that join.",
        korean_description: "벽은 비스듬하고, 가장자리는 이어져 있습니다.",
        drawing: include_str!("../../mazes/diamond.txt"),
        wrap: true,
        goal: 32,
        speed: 6,
    },
    BuiltIn {
        name: "rooms",
        korean_name: "방",
        description: "Six rooms. Mind your tail in the doorways.",
        korean_description: "방이 여섯입니다. 문간에서 꼬리를 조심하세요.",
        drawing: include_str!("../../mazes/rooms.txt"),
        wrap: false,
        goal: 36,
        speed: 6,
    },
    BuiltIn {
        name: "slalom",
        korean_name: "굽잇길",
        description: "One winding road. Leave a lane for the way back.",
        korean_description: "굽이도는 외길입니다. 돌아올 길을 남겨 두세요.",
        drawing: include_str!("../../mazes/slalom.txt"),
        wrap: false,
        goal: 40,
        speed: 7,
    },
    BuiltIn {
        name: "spiral",
        korean_name: "소용돌이",
        description: "Two arms that wind in to the middle.",
        korean_description: "두 갈래 길이 가운데로 감겨 들어갑니다.",
        drawing: include_str!("../../mazes/spiral.txt"),
        wrap: false,
        goal: 45,
        speed: 7,
    },
    BuiltIn {
        name: "castle",
        korean_name: "성채",
        description: "Two rings of walls around a keep.",
        korean_description: "성벽 두 겹이 본채를 둘러싸고 있습니다.",
        drawing: include_str!("../../mazes/castle.txt"),
        wrap: false,
        goal: 50,
        speed: 7,
    },
];

impl BuiltIn {
    /// The entry that `maze` came from, if any.
    pub fn of(maze: &Maze) -> Option<&'static Self> {
        BUILT_IN.iter().find(|entry| entry.name == maze.name && entry.parse().maze == *maze)
    }

    pub fn parse(&self) -> Parsed {
        Maze::parse(self.name, self.drawing).expect("a test reads each built-in maze")
    }

    /// Its stage of the career, played in turns.
    pub fn stage(&self) -> Options {
        Options { goal: Some(self.goal), ..Options::in_maze(self.parse().maze, self.wrap) }
    }
}
