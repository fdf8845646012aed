//! Who is at a table across machines, in words. None of it depends on the game.

use std::time::Instant;

use crate::{
    game::{Seat, Seats},
    play::{Attendance, Company, Notice, Place, Waiting},
    text::{Answer, Ink, Style},
    tr,
};

/// What a client remembers of the people at its table.
#[derive(Default)]
pub(super) struct Gathering {
    pub company: Company,
    /// Only the host is told an invitation.
    pub is_host: bool,
    pub voids: usize,
    /// Whether the line protocol's `seated` has been told since the last round began.
    pub has_told_seat: bool,
    /// Whether the line protocol's open `ask` is to be repeated.
    pub repeats_ask: bool,
    pub last_answer: Option<Instant>,
    /// How the host left, if it has: whether it may resume.
    pub host_may_resume: Option<bool>,
}

impl Gathering {
    /// Whom the table waits for, in words.
    pub fn awaited(&self, own: Seat, turn: Option<Seat>, names: &[String], style: Style) -> String {
        let Company { places, waiting, .. } = &self.company;
        let is_away = |seat: Seat| {
            places.get(seat.index()).is_some_and(|it| it.attendance == Attendance::Away)
        };
        let name = |seat: Seat| match (&names[seat.index()], is_away(seat)) {
            (name, true) => tr!(style, "{name} (연결 끊김)", "{name} (cut off)"),
            (name, false) => name.clone(),
        };
        let list = |seats: &[Seat]| {
            let others =
                Vec::from_iter(seats.iter().copied().filter(|&seat| seat != own).map(name));
            match &others[..] {
                [] => tr!(style, "기다리는 중", "Waiting"),
                [one] => tr!(style, "{one} 기다리는 중", "Waiting for {one}"),
                [one, two] => tr!(style, "{one}, {two} 기다리는 중", "Waiting for {one} and {two}"),
                [one, rest @ ..] => {
                    let more = rest.len();
                    tr!(style, "{one} 외 {more}명 기다리는 중", "Waiting for {one} and {more} more")
                }
            }
        };
        match waiting {
            Waiting::Host => tr!(style, "방장에게 다시 연결하는 중", "Dialling the host again"),
            Waiting::Guests(count) if self.is_host => tr!(
                style,
                "{count}명을 더 기다리는 중 (바로 하려면 시작)",
                "Waiting for {count} more (type start to begin now)"
            ),
            Waiting::Guests(count) => {
                tr!(style, "{count}명을 더 기다리는 중", "Waiting for {count} more")
            }
            Waiting::Turn if places.get(own.index()).is_some_and(|it| it.has_stand_in) => tr!(
                style,
                "지금 하는 판이 끝나기를 기다리는 중",
                "Waiting for the round in play to end"
            ),
            Waiting::Turn => list(turn.as_slice()),
            Waiting::People(seats) => list(seats),
        }
    }

    /// The guest whom `kick` names.
    pub fn guest_named(
        &self,
        name: &str,
        seats: &Seats,
        names: &[String],
        style: Style,
    ) -> Result<Seat, String> {
        let is_taken =
            |seat: &Seat| self.company.places[seat.index()].attendance != Attendance::Nobody;
        let guests = || seats.guests().filter(is_taken);
        guests().find(|seat| Answer::new(&names[seat.index()]) == Answer::new(name)).ok_or_else(
            || match &*Vec::from_iter(guests().map(|seat| &*names[seat.index()])).join(", ") {
                "" => tr!(style, "내보낼 사람이 없습니다.", "There is no guest to kick."),
                all => tr!(style, "내보낼 사람의 이름을 적으세요 ({all}).", "Name one of: {all}"),
            },
        )
    }

    /// The `rules` and who is there, for one who has just sat down.
    pub fn introduction(&self, rules: &str, seats: &Seats, style: Style) -> String {
        let Company { places, host, .. } = &self.company;
        let describe = |((seat, name), place): ((Seat, String), &Place)| match place.attendance {
            Attendance::Nobody if seats.is_person(seat) => tr!(style, "(빈자리)", "(free)"),
            _ if seat == *host => tr!(style, "{name} (방장)", "{name} (host)"),
            _ => name,
        };
        let people = seats.all().zip(seats.names(&self.nicknames(), style)).zip(places);
        let people = Vec::from_iter(people.map(describe)).join(", ");
        let words = match places[seats.owner().index()].name {
            Some(_) => style
                .pick("이야기는 '말 안녕', 도움말은 ?", "Type say hello to talk, or ? for help."),
            None => style.pick(
                "이름은 '이름 민수', 이야기는 '말 안녕', 도움말은 ?",
                "Type name Sam to give your name, say hello to talk, or ? for help.",
            ),
        };
        let words = style.paint(Ink::Dim, words);
        tr!(
            style,
            "규칙: {rules}\n자리: {people}\n{words}",
            "Rules: {rules}\nSeats: {people}\n{words}"
        )
    }

    pub fn nicknames(&self) -> Vec<Option<String>> {
        self.company.places.iter().map(|place| place.name.clone()).collect()
    }

    /// How the company differs from the `old` one: for a program, and in words if a person cares.
    pub fn changes(
        &self,
        old: &Company,
        old_names: &[String],
        seats: &Seats,
        style: Style,
    ) -> Vec<(Notice, Option<String>)> {
        let Company { places, host, waiting } = &self.company;
        let (names, mut changes) = (seats.names(&self.nicknames(), style), Vec::new());
        let joined = |seat: Seat| {
            let name = places[seat.index()].name.clone();
            Notice::Joined { seat, name: name.unwrap_or(format!("Player {}", seat.index() + 1)) }
        };
        match (old.waiting == Waiting::Host, *waiting == Waiting::Host) {
            (false, true) => {
                let words = tr!(style, "방장과 연결이 끊겼습니다.", "The host is cut off.");
                changes.push((Notice::Left { seat: *host }, Some(words)));
            }
            (true, false) => {
                let words = tr!(style, "방장과 다시 연결됐습니다.", "The host is back.");
                changes.push((joined(*host), Some(words)));
            }
            _ => {}
        }
        for (seat, new) in seats.all().zip(places) {
            use Attendance::{Away, Here, Nobody};
            let was = old.places.get(seat.index()).cloned().unwrap_or_default();
            let (old_name, name) = (&old_names[seat.index()], &names[seat.index()]);
            let is_own = seats.is_human(seat);
            let came = |words| Some((joined(seat), Some(words)));
            let went = |words| Some((Notice::Left { seat }, Some(words)));
            changes.extend(match (was.attendance, new.attendance) {
                (Here, Here) if was.name != new.name => came(tr!(
                    style,
                    "{old_name}의 이름은 이제 {name}입니다.",
                    "{old_name} will be called {name}."
                )),
                (before, now) if before == now => None,
                (_, Here) if is_own && self.is_host => None,
                (_, Here) if is_own || old.places.is_empty() => Some((joined(seat), None)),
                (Nobody, Here) => {
                    came(tr!(style, "{name}님이 들어왔습니다.", "{name} has joined."))
                }
                (_, Here) => came(tr!(style, "{name}님이 돌아왔습니다.", "{name} is back.")),
                (Here, Away) => went(tr!(
                    style,
                    "{name}님이 자리를 비웠습니다.",
                    "{name} is away. The seat is kept."
                )),
                (_, Away) => None,
                (_, Nobody) => {
                    went(tr!(style, "{old_name}님이 나갔습니다.", "{old_name} has left."))
                }
            });
            if new.has_stand_in && !was.has_stand_in && !is_own {
                let words = tr!(
                    style,
                    "{name} 자리는 컴퓨터가 대신 칩니다.",
                    "The computer stands in for {name}."
                );
                changes.push((Notice::StandIn { seat }, Some(words)));
            }
        }
        changes
    }
}
