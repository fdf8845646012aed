//! The reasons for and against a move, in words.

use parlor::{Style, tr};

use crate::{
    ai::reasons::{Drawback, Merit},
    rules::Move,
    ui::names,
};

/// `merit`, as said of `mv`.
pub fn merit(merit: Merit, mv: Move, style: Style) -> String {
    let (set, card) = (|combo| names::set(combo, style), |card| names::card(card, style));
    match merit {
        Merit::ReachesStop => tr!(style, "스톱할 수 있는 점수가 됨", "scores enough to stop"),
        Merit::Completes(combo) => tr!(style, "{} 완성", "completes {}", set(combo)),
        Merit::ScoresBrights => tr!(style, "광으로 점수가 남", "scores with brights"),
        Merit::Blocks(combo) => {
            tr!(style, "한 장 남은 상대의 {} 저지", "blocks their {}, one card short", set(combo))
        }
        Merit::BlocksBrights => {
            tr!(style, "상대에게 필요한 광을 먹음", "takes a bright that they need")
        }
        Merit::Doubles => tr!(style, "이기면 2배", "doubles a win"),
        Merit::FreeCard => {
            tr!(style, "차례를 쓰지 않고 피와 새 카드를 얻음", "gains junk and a new card for free")
        }
        Merit::EscapesPibak => tr!(style, "피박을 면함", "gets you out of pibak"),
        Merit::EscapesGwangbak => tr!(
            style,
            "상대에게 필요한 광을 먹고 광박도 면함",
            "denies them a bright; avoids gwangbak"
        ),
        Merit::Steals(owed) => tr!(style, "상대의 피 {owed}장을 뺏음", "steals {owed} junk"),
        Merit::Nears(combo) => {
            tr!(style, "{}까지 한 장 남음", "brings {} within one card", set(combo))
        }
        Merit::Scores(points) => {
            tr!(style, "바로 {}이 오름", "adds {} at once", names::points(points, style))
        }
        Merit::Secures(prize) if matches!(mv, Move::Play(own) | Move::Shake(own) if own == prize) =>
        {
            tr!(style, "짝이 있을 때 챙겨 둠", "is banked while it still has a match")
        }
        Merit::Secures(prize) if mv == Move::Take(prize) => {
            tr!(style, "상대보다 먼저 확보", "banks it before they can")
        }
        Merit::Secures(prize) => {
            tr!(style, "상대보다 먼저 {} 확보", "banks {} before they can", card(prize))
        }
        Merit::Spoils(combo) => {
            tr!(style, "상대가 시작한 {} 견제", "spoils the {} that they began", set(combo))
        }
        Merit::Starts(combo) => {
            tr!(style, "아직 아무도 없는 {} 선점", "starts {}, so they cannot", set(combo))
        }
        Merit::Junk(worth) => tr!(style, "피 {worth}장을 보탬", "adds {worth} junk"),
        Merit::Animals(count) => {
            tr!(style, "열끗 {count}장째 (5장부터 점수)", "adds an animal, making {count}")
        }
        Merit::Ribbons(count) => {
            tr!(style, "띠 {count}장째 (5장부터 점수)", "adds a ribbon, making {count}")
        }
        Merit::NoPpeok => tr!(style, "뻑이 날 수 없음", "cannot end in a ppeok"),
        Merit::SafeDiscard => {
            tr!(style, "버려도 아무도 먹을 수 없음", "is a discard that nobody can take")
        }
        Merit::KeepsHand => {
            tr!(style, "내 카드를 한 장도 내주지 않음", "keeps every card in your hand")
        }
        Merit::CanRetake => tr!(
            style,
            "같은 달이 손에 더 있어 되먹을 수 있음",
            "can be won back with your other card"
        ),
        Merit::LittleAtStake => {
            tr!(style, "먹혀도 광, 쌍피, 족보를 내주지 않음", "risks no bright, double or open set")
        }
        Merit::OneUnseen => {
            tr!(style, "이것을 먹을 카드가 한 장뿐", "can be taken by one card only")
        }
        Merit::KeepsSecret => tr!(style, "내 카드를 보여 주지 않음", "keeps your hand secret"),
        Merit::CannotBeStolen => tr!(style, "열끗이면 뺏기지 않음", "cannot be stolen"),
    }
}

pub fn drawback(drawback: Drawback, style: Style) -> String {
    let card = |card| names::card(card, style);
    match drawback {
        Drawback::ForgoesDoubling => tr!(style, "2배의 기회를 버림", "passes up a doubling"),
        Drawback::NothingToSteal => tr!(style, "아직 뺏을 피가 없음", "has no junk to steal yet"),
        Drawback::CanBeStolen => tr!(style, "손에 두면 뺏기지 않음", "is safer kept in your hand"),
        Drawback::RisksTheirNeed(it) => {
            tr!(style, "상대에게 필요한 {} 내줄 위험", "risks {}, which they need", card(it))
        }
        Drawback::RisksOwnNeed(it) => {
            tr!(style, "내게 필요한 {} 잃을 위험", "risks {}, which you need", card(it))
        }
        Drawback::RisksPrize(it) | Drawback::RisksSetCard(it) => {
            tr!(style, "{} 내줄 위험", "may give them {}", card(it))
        }
        Drawback::CanWait => {
            tr!(style, "남이 못 먹으니 나중에 먹어도 됨", "can wait: nobody else can take it")
        }
        Drawback::ShowsCards => {
            tr!(style, "상대에게 내 카드가 드러남", "shows them part of your hand")
        }
        Drawback::Discards(unseen) => tr!(
            style,
            "짝이 없고, 안 나온 {unseen}장에 먹힐 수 있음",
            "takes nothing; {unseen} of its month unseen"
        ),
        Drawback::RisksPpeok(unseen) => tr!(
            style,
            "같은 달 {unseen}장이 안 나와 뻑 위험",
            "risks a ppeok; {unseen} of its month unseen"
        ),
    }
}

/// What a move gains by not having the drawback of the one called `other`.
pub fn avoided(drawback: Drawback, other: &str, style: Style) -> String {
    match drawback {
        Drawback::RisksTheirNeed(card)
        | Drawback::RisksOwnNeed(card)
        | Drawback::RisksPrize(card)
        | Drawback::RisksSetCard(card) => {
            tr!(style, "{} 내줄 위험을 피함", "does not put {} at risk", names::card(card, style))
        }
        Drawback::CanWait => tr!(
            style,
            "남이 못 먹는 {other}번은 아껴 둠",
            "saves {other}, a sure capture, for later"
        ),
        Drawback::Discards(_) => {
            tr!(style, "{other}번보다 먹힐 위험이 적음", "is less likely than {other} to be taken")
        }
        Drawback::RisksPpeok(_) => {
            tr!(style, "{other}번보다 뻑 위험이 적음", "is less likely than {other} to ppeok")
        }
        Drawback::NothingToSteal | Drawback::CanBeStolen => {
            tr!(style, "보너스 {other}번은 아껴 둠", "saves the bonus card {other} for later")
        }
        Drawback::ShowsCards => tr!(style, "내 카드를 보여 주지 않음", "keeps your hand secret"),
        Drawback::ForgoesDoubling => {
            tr!(style, "2배의 기회를 남겨 둠", "keeps the chance of a doubling")
        }
    }
}
