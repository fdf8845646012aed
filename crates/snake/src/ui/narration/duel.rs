//! A duel in words.

use parlor::{Ink, Seat, Sitting, Style, text::Particle, tr};

use crate::{
    rules::{Body, Crash, Ending, Event, Snake, View},
    ui::{names, table::picture::Zoom},
};

/// The lines that name the players.
pub struct Narrator {
    pub names: Vec<String>,
    pub style: Style,
}

impl Narrator {
    pub fn of(sitting: &Sitting<Snake>, style: Style) -> Self {
        Self { names: sitting.names(style), style }
    }

    /// Each snake's look, length and name. A screen reader, which has no `zoom`, gets no look.
    pub fn status(&self, view: &View, zoom: Option<Zoom>) -> String {
        let (style, goal) = (self.style, view.goal.unwrap_or_default());
        let each = Seat::all(2).zip(&view.snakes).zip(&self.names).map(|((seat, body), name)| {
            let length = style.paint(Ink::Bold, body.cells.len());
            match zoom {
                Some(zoom) => format!("{} {length}/{goal} {name}", zoom.sample(seat, style)),
                None => tr!(style, "{name} 길이 {length}.", "{name}: length {length}."),
            }
        });
        Vec::from_iter(each).join("    ")
    }

    /// A warning, once the no-meal limit is near.
    pub fn countdown(&self, view: &View) -> Option<String> {
        let left = (view.board.area() as u64).saturating_sub(view.hunger);
        let is_near = 4 * left <= view.board.area() as u64 && view.ending.is_none();
        is_near.then(|| {
            tr!(
                self.style,
                "{left}턴 안에 아무도 먹지 않으면 긴 쪽이 이깁니다.",
                "The longer snake wins unless one eats. Turns left: {left}"
            )
        })
    }

    /// A move, once both are known.
    pub fn tell(&self, event: Event) -> Option<String> {
        let (seat, direction, ate) = match event {
            Event::Food { .. } => return None,
            Event::Move { seat, direction, ate, .. } => (seat, direction, ate),
            Event::Crash { seat, direction, .. } => (seat, direction, false),
        };
        let (name, way) = (&self.names[seat.index()], names::way(direction, self.style));
        let subject = Particle::Subject.after(name);
        Some(match ate {
            true => tr!(
                self.style,
                "{subject} {way}으로 가서 먹이를 먹었습니다.",
                "{name} went {way} and ate."
            ),
            false => tr!(self.style, "{subject} {way}으로 갔습니다.", "{name} went {way}."),
        })
    }

    /// Who has won, and why.
    pub fn headline(&self, view: &View) -> String {
        let (style, winner) = (self.style, view.winner());
        let verdict = match winner.map(|seat| &self.names[seat.index()]) {
            Some(name) => tr!(style, "{name} 승리!", "{name} won!"),
            None => tr!(style, "무승부!", "A draw!"),
        };
        let cause = match (view.ending, winner) {
            (Some(Ending::Goal), _) => {
                tr!(style, "목표 길이를 먼저 채웠습니다.", "First to the goal.")
            }
            (Some(Ending::Full), _) => {
                tr!(style, "먹이가 생길 칸이 없습니다.", "No cell is left for food.")
            }
            (Some(Ending::Hunger), _) => {
                tr!(style, "너무 오래 아무도 먹지 않았습니다.", "Neither has eaten for too long.")
            }
            (_, Some(winner)) => self.crash(view, winner.next(2)),
            (_, None) => tr!(style, "둘 다 부딪혔습니다.", "Both crashed."),
        };
        format!("{} {cause}", style.paint(Ink::Bold, verdict))
    }

    /// The headline, and the lengths and turns that go with it.
    pub fn ending(&self, view: &View) -> String {
        let [first, second] = [0, 1].map(|seat| view.snakes[seat].cells.len());
        let (headline, turns) = (self.headline(view), view.moves);
        tr!(
            self.style,
            "{headline}\n길이 {first} 대 {second}, {turns}턴",
            "{headline}\nLengths: {first} and {second}, turns: {turns}"
        )
    }

    /// The rounds that each has won.
    pub fn tally(&self, sitting: &Sitting<Snake>) -> String {
        let ([first, second], names) =
            ([Seat(0), Seat(1)].map(|it| sitting.tally(it)), &self.names);
        let score = format!("{} {} - {} {}", names[0], first.wins, second.wins, names[1]);
        match first.draws {
            0 => score,
            draws => tr!(self.style, "{score} (무승부 {draws})", "{score} ({draws} drawn)"),
        }
    }

    fn crash(&self, view: &View, seat: Seat) -> String {
        let (name, Body { cells, heading, crash }) =
            (&self.names[seat.index()], &view.snakes[seat.index()]);
        let is_own = view.board.next(cells[0], *heading).is_some_and(|cell| cells.contains(&cell));
        let (korean, english) = match crash {
            Some(Crash::Wall) => ("벽에", "ran into a wall"),
            Some(Crash::Head) => ("더 긴 뱀과 정면으로", "met a longer snake head on"),
            _ if is_own => ("자기 몸에", "got tangled up"),
            _ => ("상대의 몸에", "ran into the other snake"),
        };
        let subject = Particle::Subject.after(name);
        tr!(self.style, "{subject} {korean} 부딪혔습니다.", "{name} {english}.")
    }
}
