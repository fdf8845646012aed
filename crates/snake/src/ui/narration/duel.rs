//! A duel in words.

use parlor::{Ink, Seat, Sitting, Style, text::Particle, tr};

use crate::{
    rules::{Body, Crash, Ending, Event, Snake, View},
    ui::{names::way, table::picture::Zoom},
};

/// Each snake's look, length and name. A screen reader, which has no `zoom`, gets no look.
pub fn status(view: &View, names: &[String], zoom: Option<Zoom>, style: Style) -> String {
    let goal = view.goal.unwrap_or_default();
    let each = Seat::all(2).zip(&view.snakes).zip(names).map(|((seat, body), name)| {
        let length = style.paint(Ink::Bold, body.cells.len());
        match zoom {
            Some(zoom) => format!("{} {length}/{goal} {name}", zoom.sample(seat, style)),
            None => tr!(style, "{name} 길이 {length}.", "{name}: length {length}."),
        }
    });
    Vec::from_iter(each).join("    ")
}

/// A warning, once a duel's no-meal limit is near.
pub fn countdown(view: &View, style: Style) -> Option<String> {
    let left = (view.board.area() as u64).saturating_sub(view.hunger);
    let is_near = view.is_duel() && 4 * left <= view.board.area() as u64 && view.ending.is_none();
    is_near.then(|| {
        tr!(
            style,
            "{left}턴 안에 아무도 먹지 않으면 긴 쪽이 이깁니다.",
            "The longer snake wins unless one eats. Turns left: {left}"
        )
    })
}

/// A move, once both are known.
pub fn tell(event: Event, names: &[String], style: Style) -> Option<String> {
    let (Event::Move { seat, direction, .. } | Event::Crash { seat, direction, .. }) = event else {
        return None;
    };
    let (name, way) = (&names[seat.index()], way(direction, style));
    let subject = Particle::Subject.after(name);
    Some(match event {
        Event::Move { ate: true, .. } => {
            tr!(style, "{subject} {way}으로 가서 먹이를 먹었습니다.", "{name} went {way} and ate.")
        }
        _ => tr!(style, "{subject} {way}으로 갔습니다.", "{name} went {way}."),
    })
}

/// Who has won, and why.
pub(super) fn headline(view: &View, names: &[String], style: Style) -> String {
    let verdict = match view.winner().map(|seat| &names[seat.index()]) {
        Some(name) => tr!(style, "{name} 승리!", "{name} won!"),
        None => tr!(style, "무승부!", "A draw!"),
    };
    let cause = match (view.ending, view.winner()) {
        (Some(Ending::Goal), _) => tr!(style, "목표 길이를 먼저 채웠습니다.", "First to the goal."),
        (Some(Ending::Full), _) => {
            tr!(style, "먹이가 생길 칸이 없습니다.", "No cell is left for food.")
        }
        (Some(Ending::Hunger), _) => {
            tr!(style, "너무 오래 아무도 먹지 않았습니다.", "Neither has eaten for too long.")
        }
        (_, Some(winner)) => crash(view, winner.next(2), names, style),
        (_, None) => both_crashed(view, style).to_owned(),
    };
    format!("{} {cause}", style.paint(Ink::Bold, verdict))
}

/// The rounds that each has won.
pub fn tally(sitting: &Sitting<Snake>, style: Style) -> String {
    let (first, second) = (sitting.tally(Seat(0)), sitting.tally(Seat(1)));
    let names = sitting.names(style);
    let score = format!("{} [{} - {}] {}", names[0], first.wins, second.wins, names[1]);
    match first.draws {
        0 => score,
        draws => tr!(style, "{score} (무승부 {draws})", "{score} ({draws} drawn)"),
    }
}

fn both_crashed(view: &View, style: Style) -> &'static str {
    let [first, second] = [&view.snakes[0], &view.snakes[1]];
    let faces = |own: &Body, other: &Body| {
        view.board.next(own.cells[0], own.heading) == Some(other.cells[0])
    };
    if [first.crash, second.crash] == [Some(Crash::Head); 2] {
        style.pick("길이가 같은 두 뱀이 정면으로 부딪혔습니다.", "Equal snakes met head on.")
    } else if faces(first, second) && faces(second, first) {
        style.pick(
            "머리끼리 자리를 맞바꾸면 길이와 상관없이 둘 다 죽습니다.",
            "Heads that swap places both die, whatever their lengths.",
        )
    } else {
        style.pick("둘 다 부딪혔습니다.", "Both crashed.")
    }
}

fn crash(view: &View, seat: Seat, names: &[String], style: Style) -> String {
    let (name, Body { cells, heading, crash }) = (&names[seat.index()], &view.snakes[seat.index()]);
    let is_own = view.board.next(cells[0], *heading).is_some_and(|cell| cells.contains(&cell));
    let (korean, english) = match crash {
        Some(Crash::Wall) => ("벽에", "ran into a wall"),
        Some(Crash::Head) => ("더 긴 뱀과 정면으로", "met a longer snake head on"),
        _ if is_own => ("자기 몸에", "got tangled up"),
        _ => ("상대의 몸에", "ran into the other snake"),
    };
    let subject = Particle::Subject.after(name);
    tr!(style, "{subject} {korean} 부딪혔습니다.", "{name} {english}.")
}
