//! What `stats` keeps for a player to boast of.

use parlor::{Feat, Seat, Style, tr};

use crate::{
    rules::{Ending, Matgo, Table},
    ui::names,
};

pub fn all() -> Vec<Feat<Matgo>> {
    fn stopped(game: &Matgo, seat: Seat) -> Option<Table> {
        Some(game.laid_open().table).filter(|table| table.ending() == Some(Ending::Stop(seat)))
    }
    let points: fn(u64, Style) -> String = names::points;
    vec![
        Feat {
            ko: "가장 크게 딴 판",
            en: "Biggest win",
            measure: |game, seat| {
                (game.laid_open().table.winner() == Some(seat))
                    .then(|| game.laid_open().table.payments().iter().sum())
            },
            best: Some(points),
        },
        Feat {
            ko: "최고 점수 (배수 제외)",
            en: "Best score before doubling",
            measure: |game, seat| Some(stopped(game, seat)?.score(seat).into()),
            best: Some(points),
        },
        Feat {
            ko: "고를 가장 많이 부르고 이긴 판",
            en: "Most goes in a win",
            measure: |game, seat| {
                Some(stopped(game, seat)?.sides[seat].goes.into()).filter(|&goes| goes > 0)
            },
            best: Some(|goes, style| tr!(style, "{goes}고", "{goes}")),
        },
        Feat {
            ko: "오광",
            en: "Five brights",
            measure: |game, seat| (game.laid_open().table.counts(seat).brights() == 5).then_some(1),
            best: None,
        },
    ]
}
