//! How soon the head could be at each cell, if it could wait anywhere for the tail to pass.

use super::{
    body::{Body, Time},
    grid::{Map, Ways},
};

const UNREACHED: Time = Time::MAX;
/// A cell of the body that the flood is waiting at.
const AWAITED: Time = Time::MAX - 1;

pub struct Flood {
    /// No route is quicker. The head's own cell has the time of a return to it.
    pub arrival: Map<Time>,
    /// The mean arrival at the free cells, which is what the next food is expected to cost.
    pub mean: f32,
}

impl Flood {
    pub fn from_head(body: &Body, ways: Ways) -> Self {
        let grid = body.grid;
        let mut arrival = grid.map(UNREACHED);
        let mut queue = Vec::with_capacity(grid.area() + 1);
        queue.push(body.head());
        let (mut expanded, mut time, mut total) = (0, 0, 0_u32);
        while expanded < queue.len() || usize::from(time) < body.len() {
            time += 1;
            let front = expanded..queue.len();
            expanded = front.end;
            for place in front {
                for link in grid.exits(queue[place], ways) {
                    if arrival[link.to] != UNREACHED {
                        continue;
                    }
                    let opens = body.opens[link.to];
                    if opens > time {
                        arrival[link.to] = AWAITED;
                    } else {
                        arrival[link.to] = time;
                        queue.push(link.to);
                        total += u32::from(opens == 0) * u32::from(time);
                    }
                }
            }
            if let Some(&vacated) = body.spots.get(usize::from(time) - 1)
                && arrival[vacated] == AWAITED
            {
                arrival[vacated] = time;
                queue.push(vacated);
            }
        }
        Self { arrival, mean: total as f32 / (grid.area() - body.len()).max(1) as f32 }
    }
}
