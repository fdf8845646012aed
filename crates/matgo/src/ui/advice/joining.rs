//! Advice on the two questions that are not about a card or a go: join or drop, collect or push.

use parlor::{Style, tr};

use super::{chance, name};
use crate::{
    ai::{joining::Assets, search::Estimate},
    rules::{Move, Phase, View},
    ui::names,
};

/// The hint, if it is one of these questions.
pub fn advice(view: &View, estimates: &[Estimate], style: Style) -> Option<String> {
    let (best, why) = (estimates[0].mv, why(view, estimates[0].mv, style)?);
    let figures = estimates.iter().find(|it| it.mv == Move::Join).map(|join| {
        let (points, win) = (join.expected.points, chance(join.expected.win.into()));
        let next = match best == Move::Join && points < 0.0 {
            true => style.pick(
                " 그래도 죽으면 다음 판에 못 죽습니다.",
                " But a drop binds you to play next time.",
            ),
            false => "",
        };
        tr!(
            style,
            "\n  치면 광값까지 평균 {points:+.1}점, 승률 {win}입니다.{next}",
            "\n  Joining makes {points:+.1} on average, sales included, and wins {win}.{next}"
        )
    });
    Some(format!("{}. {why}{}", name(best, style), figures.unwrap_or_default()))
}

/// What speaks for `best`, if it is one of these questions.
pub fn why(view: &View, best: Move, style: Style) -> Option<String> {
    match view.table.phase {
        Phase::Join => Some(hand(view, best, style)),
        Phase::Push => {
            let pays = names::points(view.table.bill(view.seat).payment(), style);
            Some(tr!(
                style,
                "{pays}은 확실하고, 밀어서 커진 다음 판은 상대가 가져갈 수도 있습니다.",
                "The {pays} are sure, and the doubled round is as likely to be your rival's."
            ))
        }
        _ => None,
    }
}

fn hand(view: &View, best: Move, style: Style) -> String {
    let Assets { brights, doubles, sets, triples, mission } = Assets::of(view.hand, &view.table);
    let good = brights | doubles | sets | triples | mission;
    let cards = names::cards(good, style);
    match best {
        Move::Join if good.is_empty() => {
            tr!(
                style,
                "큰 패는 없지만 죽을 만큼 나쁘지 않습니다.",
                "The hand is plain, but not bad enough to drop."
            )
        }
        Move::Join => {
            tr!(style, "{cards} 덕에 칠 만합니다.", "The hand is worth playing for {cards}.")
        }
        _ if good.is_empty() => {
            tr!(
                style,
                "광도 쌍피도 족보가 될 패도 없습니다.",
                "It has no bright, no double and no start on a set."
            )
        }
        _ => tr!(style, "{cards}만으로는 모자랍니다.", "It has too little besides {cards}."),
    }
}
