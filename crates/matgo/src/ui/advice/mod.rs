//! `hint`, and what `review` needs. Both are made from the same prices and reasons.

mod hint;
mod joining;
mod reasons;
#[cfg(test)]
mod tests;

use cards::hwatu::CardSet;
use parlor::{
    Action, Advice, Hint, Price, Rng, Seat, Style, Thresholds, hwatu,
    text::{percent, width},
    tr,
};

use crate::{
    ai::{
        pricing::{are_as_good, leader_edge, price, thresholds},
        reasons::Reasons,
        search::analyse,
    },
    rules::{Event, Gukjin, Matgo, Move, Options, Phase, Players, View},
    ui::names,
};

const POSITION_COLUMNS: usize = 76;

impl Advice for Matgo {
    const ANALYST: Option<&dyn parlor::Analyst<Self>> = Some(&Analyst);

    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
        hint::advice(view, &analyse(view, rng), style)
    }
}

struct Analyst;

impl parlor::Analyst<Matgo> for Analyst {
    fn price(&self, view: &View, rng: &mut Rng) -> Vec<Price<Move>> {
        analyse(view, rng).iter().map(|estimate| price(view, estimate)).collect()
    }

    fn why(&self, view: &View, prices: &[Price<Move>], other: Move, style: Style) -> String {
        let (best, second) =
            (&prices[0], prices.iter().find(|price| price.mv == other).unwrap_or(&prices[0]));
        let [best_name, other_name] = [best.mv, other].map(|mv| name(mv, style));
        let [best_wins, other_wins] = [best, second].map(|price| chance(price.win.unwrap_or(0.0)));
        if let Some(why) = joining::why(view, best.mv, style) {
            return why;
        }
        let mut sentences = Vec::new();
        if are_as_good(view, best, second) {
            sentences.push(tr!(style, "두 수는 거의 같습니다.", "The two are as good as equal."));
        }
        if let Some(pays) = view.table.stop_pays() {
            let pays = names::points(pays, style);
            sentences.push(match best.mv {
                Move::Go => tr!(
                    style,
                    "스톱은 {pays}에 그치지만, 고하면 {best_wins} 확률로 이기고 더 받습니다.",
                    "Stopping pays only {pays}. A go wins {best_wins} of the time, and pays more."
                ),
                _ => tr!(
                    style,
                    "스톱하면 확실히 {pays}을 받지만, 고하면 이길 확률이 {other_wins}입니다.",
                    "Stopping pays a sure {pays}. A go wins only {other_wins} of the time."
                ),
            });
            sentences.extend(distance_to_stop(view, style));
            return sentences.join(" ");
        }
        let sentence = |name: &str, reason: String| {
            style.pick(format!("{name}: {reason}."), format!("{} {reason}.", capitalised(name)))
        };
        let [ours, theirs] = [best.mv, other].map(|mv| Reasons::of(view, mv));
        let for_best = ours.merit_over(&theirs).map(|merit| reasons::merit(merit, best.mv, style));
        let against_other = theirs.drawback_beside(&ours).map(|it| reasons::drawback(it, style));
        sentences.extend(for_best.map(|reason| sentence(&best_name, reason)));
        sentences.extend(against_other.map(|reason| sentence(&other_name, reason)));
        if sentences.is_empty() {
            sentences.push(tr!(
                style,
                "당장의 이득보다 뒤의 흐름에서 갈립니다. 승률은 {best_name} {best_wins}, {other_name} {other_wins}.",
                "The difference comes in later turns: {best_name} wins {best_wins}, and {other_name} {other_wins}."
            ));
        }
        sentences.join(" ")
    }

    fn name(&self, mv: Move, _: &View, style: Style) -> String {
        name(mv, style)
    }

    fn position(&self, view: &View, _: &[Event], seats: &[String], style: Style) -> Vec<String> {
        let (table, seats) = (&view.table, view.seating.by_side(seats));
        let standing = |seat: Seat| {
            let (counts, goes) = (table.points(seat).counts, table.sides[seat].goes);
            let (name, score) = (&seats[seat.index()], names::points(table.score(seat), style));
            let goes =
                if goes > 0 { tr!(style, " {goes}고", ", go {goes}") } else { String::new() };
            let (brights, junk) = (counts.brights(), counts.junk());
            tr!(
                style,
                "{name} {score}{goes} (광 {brights}, 피 {junk})",
                "{name} {score}{goes} ({junk} junk)"
            )
        };
        let sides = [view.seat].into_iter().chain(view.others());
        let standings = Vec::from_iter(sides.filter(|_| table.phase != Phase::Join).map(standing));
        let mut lines = vec![
            card_line(style.pick("내 카드", "Hand"), view.hand, style),
            card_line(style.pick("바닥", "Floor"), table.floor, style),
        ];
        lines.extend(
            parlor::text::flow(["", ""], &standings, "; ", POSITION_COLUMNS).into_iter().take(2),
        );
        lines
    }

    fn key(&self, style: Style) -> Option<String> {
        let key = "Codes are month and kind: b bright, a animal, r ribbon, j junk, d double junk.";
        style.pick(None, Some(key.to_owned()))
    }

    fn unit(&self, _: &Options, style: Style) -> &'static str {
        style.pick("점", "points")
    }

    fn thresholds(&self, view: &View) -> Thresholds {
        thresholds(view)
    }

    fn expectation(&self, start: &Matgo, _: &[Action<Matgo>], seat: Seat) -> Option<f64> {
        let table = start.laid_open().table;
        let side = start.leader().map_or(0.0, |leader| if leader == seat { 1.0 } else { -1.0 });
        let edge = side * leader_edge(table.rules.preset) * f64::from(table.carry);
        (table.rules.players == Players::Two).then_some(edge)
    }
}

/// At go or stop: how near a rival is to a stop, and the turns that are left.
pub fn distance_to_stop(view: &View, style: Style) -> Option<String> {
    let table = Some(&view.table).filter(|table| table.phase == Phase::GoOrStop)?;
    let short =
        view.others().map(|seat| table.goal(seat).saturating_sub(table.score(seat))).min()?;
    let (short, turns) = (names::points(short, style), table.turns_left(view.seat));
    let plural = if turns == 1 { "" } else { "s" };
    Some(tr!(
        style,
        "상대는 나기까지 {short}, 내 차례는 {turns}번 남았습니다.",
        "A rival is {short} from a stop, and you have {turns} turn{plural} to score again."
    ))
}

/// A sum of many single-precision terms as a percentage, with its rounding errors taken off.
pub fn chance(chance: f64) -> String {
    percent((chance.clamp(0.0, 1.0) * 1e4).round() / 1e4, 0)
}

pub fn name(mv: Move, style: Style) -> String {
    let card = |card| names::card(card, style);
    match mv {
        Move::Play(it) => card(it),
        Move::Take(it) => tr!(style, "{} 먹기", "taking {}", card(it)),
        Move::Shake(it) => tr!(style, "{} 흔들기", "shaking {}", card(it)),
        Move::Bomb(month) => tr!(style, "{} 폭탄", "bombing {}", names::month(month, style)),
        Move::Flip => tr!(style, "뒤집기", "a flip"),
        Move::Gukjin(Gukjin::Animal) => tr!(style, "국진을 열끗으로", "cup as animal"),
        Move::Gukjin(Gukjin::Junk) => tr!(style, "국진을 쌍피로", "cup as junk"),
        Move::Go => tr!(style, "고", "go"),
        Move::Stop => tr!(style, "스톱", "stop"),
        Move::Join => tr!(style, "친다", "join"),
        Move::Drop => tr!(style, "죽는다", "drop"),
        Move::Collect => tr!(style, "받기", "collect"),
        Move::Push => tr!(style, "밀기", "push"),
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// Cards by name, or in notation where their names would not fit a line.
fn card_line(title: &str, cards: CardSet, style: Style) -> String {
    if cards.is_empty() {
        return tr!(style, "{title}: 없음", "{title}: none");
    }
    let notation = |card: cards::hwatu::Card| {
        hwatu::tinted(card, style.pick(card.to_string(), card.ascii()), style)
    };
    let by_name = format!("{title}: {}", names::cards(cards, style));
    match width(&by_name) <= POSITION_COLUMNS {
        true => by_name,
        false => format!("{title}: {}", Vec::from_iter(cards.iter().map(notation)).join(" ")),
    }
}
