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
        measure: |game, seat| Some(won(game, seat)?.payments().iter().sum()),
        best: Some(names::points),
    },
    Feat {
        ko: "최고 점수 (배수 제외)",
        en: "Best score before doubling",
        measure: |game, seat| Some(stopped(game, seat)?.score(seat).into()),
        best: Some(names::points),
    },
    Feat {
        ko: "고를 가장 많이 부르고 이긴 판",
        en: "Most goes in a win",
        measure: |game, seat| Some(stopped(game, seat)?.sides[seat].goes.into()).filter(|&n| n > 0),
        best: Some(|goes, style| tr!(style, "{goes}고", "{goes}")),
    },
    Feat {
        ko: "오광",
        en: "Five brights",
        measure: |game, seat| (game.laid_open().table.counts(seat).brights() == 5).then_some(1),
        best: None,
    },
];

fn won(game: &Matgo, seat: Seat) -> Option<&Table> {
    Some(&game.laid_open().table).filter(|table| table.winner() == Some(seat))
}

fn stopped(game: &Matgo, seat: Seat) -> Option<&Table> {
    won(game, seat).filter(|table| table.ending() == Some(Ending::Stop(seat)))
}
