//! Advice on the questions that are not about a card: go or stop, join or drop, collect or push.
//! Their figures are most of their reasons.

use parlor::{Price, Style, tr};

use super::{chance, figure};
use crate::{
    ai::joining::Assets,
    rules::{Move, Phase, Players, View},
    ui::names,
};

/// What decides, a sentence to a line, if it is one of these questions.
pub fn why(view: &View, prices: &[Price<Move>], style: Style) -> Option<Vec<String>> {
    let price = |mv| prices.iter().find(|price| price.mv == mv);
    Some(match view.table.phase {
        Phase::GoOrStop | Phase::Chongtong => {
            go_or_stop(view, prices[0].mv, price(Move::Go)?, style)
        }
        Phase::Join => join_or_drop(view, prices[0].mv, price(Move::Join)?, style),
        Phase::Push => {
            let pays = names::points(view.table.bill(view.seat).payment(), style);
            vec![tr!(
                style,
                "{pays}은 확실하고, 밀어서 커진 다음 판은 상대가 가져갈 수도 있습니다.",
                "The {pays} are sure, and your rival may well win the doubled round."
            )]
        }
        _ => return None,
    })
}

fn go_or_stop(view: &View, best: Move, go: &Price<Move>, style: Style) -> Vec<String> {
    let table = &view.table;
    let pays = names::points(table.stop_pays().unwrap_or_default(), style);
    let (mean, win) = (figure(go.value), chance(go.win.unwrap_or_default()));
    let figures = tr!(
        style,
        "스톱하면 확실한 {pays}, 고하면 평균 {mean}점에 승률 {win}입니다.",
        "Stopping pays a sure {pays}. A go averages {mean}, and wins {win}."
    );
    let with_turns = view.others().filter(|&seat| table.turns_left(seat) > 0);
    let short = with_turns.map(|seat| table.goal(seat).saturating_sub(table.score(seat))).min();
    let (short, turns) =
        (names::points(short.unwrap_or(0).max(1), style), table.turns_left(view.seat));
    let plural = if turns == 1 { "" } else { "s" };
    let cause = match table.phase {
        Phase::Chongtong => tr!(
            style,
            "계속 치면 흔들기 두 번으로 쳐서, 이기면 4배입니다.",
            "Playing on counts as two shakes, so a win pays four times."
        ),
        _ if table.is_at_cap(view.seat) => tr!(
            style,
            "벌써 상한이라 고를 해도 더 받지 못합니다.",
            "The bill is at the cap already, so a go can add nothing to it."
        ),
        _ => tr!(
            style,
            "상대는 나기까지 {short}, 내 차례는 {turns}번 남았습니다.",
            "A rival is {short} from a stop, and you have {turns} turn{plural} to score again."
        ),
    };
    let stake = match (best, table.rules.players) {
        _ if table.phase == Phase::Chongtong => return vec![figures, cause],
        (Move::Go, _) => tr!(
            style,
            "고마다 1점이 붙고, 3고부터는 2배씩 됩니다.",
            "Each go adds a point, and from the third on doubles the bill."
        ),
        (_, Players::Two) => tr!(
            style,
            "고를 부르고 지면 고박으로 2배를 냅니다.",
            "Lose after a go, and you pay double (gobak)."
        ),
        (_, Players::Three) => tr!(
            style,
            "고를 부르고 지면 독박으로 두 사람 몫을 냅니다.",
            "Lose after a go, and you pay both bills (gobak)."
        ),
    };
    vec![figures, cause, stake]
}

fn join_or_drop(view: &View, best: Move, join: &Price<Move>, style: Style) -> Vec<String> {
    let Assets { brights, doubles, sets, triples, mission } = Assets::of(view.hand, &view.table);
    let assets = [
        (mission, "미션 패", ["mission card", "mission cards"]),
        (triples, "같은 달", ["of a month"; 2]),
        (brights, "광", ["bright", "brights"]),
        (doubles, "쌍피나 보너스", ["double or bonus", "doubles or bonuses"]),
        (sets, "족보 패", ["toward sets"; 2]),
    ];
    let counted = assets.into_iter().filter(|(cards, ..)| !cards.is_empty());
    let counted = counted.map(|(cards, korean, english)| {
        let (count, english) = (cards.len(), english[usize::from(cards.len() > 1)]);
        tr!(style, "{korean} {count}장", "{count} {english}")
    });
    let held = names::listed(counted.take(3));
    let hand = match (best, held.is_empty()) {
        (Move::Join, true) => tr!(
            style,
            "큰 패는 없지만 죽을 만큼 나쁘지 않습니다.",
            "The hand is plain, but not bad enough to drop."
        ),
        (Move::Join, false) => {
            tr!(style, "{held}이면 칠 만합니다.", "It is worth playing: {held}.")
        }
        (_, true) => tr!(
            style,
            "광도 쌍피도 없고, 족보도 멉니다.",
            "It has no bright, no double and no two cards of a set."
        ),
        (_, false) => tr!(style, "{held}으로는 모자랍니다.", "It has too little: {held}."),
    };
    let (mean, win) = (figure(join.value), chance(join.win.unwrap_or_default()));
    let figures = tr!(
        style,
        "치면 광값까지 평균 {mean}점에 승률 {win}이고, 죽으면 0점입니다.",
        "Joining averages {mean}, sales included, and wins {win}. A drop pays 0."
    );
    let binding = (best == Move::Drop).then(|| {
        tr!(
            style,
            "다만 다음 판에는 죽을 수 없습니다.",
            "But you cannot drop again in the next round."
        )
    });
    [hand, figures].into_iter().chain(binding).collect()
}
