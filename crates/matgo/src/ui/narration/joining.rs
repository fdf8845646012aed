//! What comes before the first turn: the mission, and who plays.

use parlor::{Seat, Style, tr};

use crate::{
    rules::{Event, Mission, Role, Seating, sale_points},
    ui::names,
};

/// A preliminary event on a line of its own.
pub fn line(event: &Event, seats: &[String], style: Style) -> Option<String> {
    let (seat, deed) = match *event {
        Event::Mission { mission } => return Some(explained(mission, style)),
        Event::FaceUp { leader, card } => {
            let card = names::card(card, style);
            (leader, tr!(style, "선, 바닥에 보이는 패는 {card}", "leads, with {card} face up"))
        }
        Event::Join { seat, asked: true } => (seat, tr!(style, "친다", "joins")),
        Event::Join { seat, asked: false } => {
            (seat, tr!(style, "죽을 수 없어 친다", "has to join"))
        }
        Event::Drop { seat } => (seat, tr!(style, "죽는다", "drops")),
        Event::Sell { seat, cards, .. } => (seat, role(Role::Sold(cards), style)),
        _ => return None,
    };
    Some(super::speaker(seats.get(seat.index())?, style) + " " + &deed)
}

fn explained(mission: Mission, style: Style) -> String {
    let cards = names::cards(mission.cards(), style);
    match mission {
        Mission::Cards(_) => tr!(
            style,
            "대박 미션! {cards}, 한 장 먹을 때마다 2배",
            "Mission: {cards}. Each that you take doubles your win."
        ),
        Mission::Streak => tr!(
            style,
            "팡팡 미션! 낸 패와 뒤집은 패로 모두 먹을 때마다 배수가 하나씩 오름",
            "Mission: each turn in which both cards take adds 1 to your win's multiplier."
        ),
    }
}

/// How a seat stands while three are being found.
pub fn standing(seating: &Seating, seat: Seat, seats: &[String], style: Style) -> String {
    let standing = match seating.roles[seat] {
        _ if seat == seating.leader => tr!(style, "선", "leads"),
        _ if seating.asked() == Some(seat) => tr!(style, "정할 차례", "to answer"),
        other => role(other, style),
    };
    super::speaker(&seats[seat.index()], style) + " " + &standing
}

/// The sales that were worth something.
pub fn sales(seating: &Seating, seats: &[String], style: Style) -> Vec<String> {
    let sellers = seating.in_order().filter(|&seat| !seating.roles[seat].shown().is_empty());
    sellers.map(|seat| standing(seating, seat, seats, style)).collect()
}

fn role(role: Role, style: Style) -> String {
    match role {
        Role::Undecided => tr!(style, "기다림", "waiting"),
        Role::Bound => tr!(style, "연사 금지", "cannot drop"),
        Role::Playing => tr!(style, "친다", "joined"),
        Role::Dropped => tr!(style, "죽음", "dropped"),
        Role::Sold(cards) if cards.is_empty() => tr!(style, "팔 광이 없음", "nothing to sell"),
        Role::Sold(cards) => {
            let (points, cards) = (sale_points(cards), names::cards(cards, style));
            tr!(style, "광팔기 {cards} ({points}점씩)", "sold {cards} ({points} from each joiner)")
        }
    }
}

/// The seats that sit the round out, with what their sales brought them.
pub fn sitting_out(seating: &Seating, seats: &[String], style: Style) -> Option<String> {
    let out = |seat: Seat| match (&seats[seat.index()], seating.net_of_sales(seat)) {
        _ if seating.roles[seat] == Role::Playing => None,
        (name, 0) => Some(name.clone()),
        (name, points) => Some(tr!(style, "{name}(광값 +{points})", "{name} (sold +{points})")),
    };
    let out = names::listed(seating.in_order().filter_map(out));
    (!out.is_empty()).then(|| tr!(style, "구경 {out}", "out: {out}"))
}
