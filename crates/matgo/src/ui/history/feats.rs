//! What `stats` keeps for a player to boast of.

use parlor::{Feat, Seat, tr};

use crate::{
    rules::{Ending, Matgo, Table},
    ui::names,
};

pub const ALL: &[Feat<Matgo>] = &[
    Feat {
        ko: "가장 크게 딴 판",
        en: "Biggest win",
        measure: |game, seat| {
            Some(won(game, seat)?.0.payments().iter().sum()).filter(|&paid| paid > 0)
        },
        best: Some(names::points),
    },
    Feat {
        ko: "최고 점수 (배수 제외)",
        en: "Best score before doubling",
        measure: |game, seat| stopped(game, seat).map(|(table, side)| table.score(side).into()),
        best: Some(names::points),
    },
    Feat {
        ko: "고를 가장 많이 부르고 이긴 판",
        en: "Most goes in a win",
        measure: |game, seat| {
            let (table, side) = stopped(game, seat)?;
            Some(table.sides[side].goes.into()).filter(|&goes| goes > 0)
        },
        best: Some(|goes, style| tr!(style, "{goes}고", "{goes}")),
    },
    Feat {
        ko: "오광",
        en: "Five brights",
        measure: |game, seat| {
            let counts = game.laid_open().table.counts(game.seating().side_of(seat)?);
            (counts.brights() == 5).then_some(1)
        },
        best: None,
    },
];

/// The table of a round that `seat` won, and its side of that.
fn won(game: &Matgo, seat: Seat) -> Option<(&Table, Seat)> {
    let (table, side) = (&game.laid_open().table, game.seating().side_of(seat)?);
    (table.winner() == Some(side)).then_some((table, side))
}

fn stopped(game: &Matgo, seat: Seat) -> Option<(&Table, Seat)> {
    won(game, seat)
        .filter(|(table, _)| matches!(table.ending(), Some(Ending::Stop(_) | Ending::Push(_))))
}
