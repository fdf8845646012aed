//! The reasons for and against a move, in words. In English each follows the move's name, and in
//! Korean each is a sentence.

use cards::hwatu::{Card, Combo};
use parlor::{Style, text::Particle, tr};

use crate::{
    ai::reasons::{Drawback, Merit},
    rules::{Move, View},
    ui::names,
};

/// A name as the object of a verb.
pub fn object(name: impl ToString, style: Style) -> String {
    style.pick(Particle::Object.after(name.to_string()), name.to_string())
}

fn card(card: Card, style: Style) -> String {
    object(names::card(card, style), style)
}

/// Whether `mv` plays or takes `card` by name, so that a reason need not name it again.
fn is_named(card: Card, mv: Move) -> bool {
    matches!(mv, Move::Play(own) | Move::Shake(own) | Move::Take(own) if own == card)
}

/// `merit`, as said of `mv`.
pub fn merit(merit: Merit, mv: Move, view: &View, style: Style) -> String {
    use Merit::*;
    let (set, card) = (|combo| names::set(combo, style), |it| card(it, style));
    let the_set = |combo| object(set(combo), style);
    match merit {
        Completes(combo) => tr!(style, "{} 완성합니다", "completes {}", the_set(combo)),
        ScoresBrights => tr!(style, "광으로 점수가 납니다", "scores with brights"),
        ReachesStop => tr!(style, "스톱할 점수가 됩니다", "scores enough to stop"),
        Mission(_) => {
            tr!(style, "미션 패를 먹어 2배가 됩니다", "takes a mission card, to double a win")
        }
        Blocks(combo) => tr!(
            style,
            "한 장 남은 상대 {} 끊습니다",
            "blocks their {}, one card short",
            the_set(combo)
        ),
        Gathers(combo) => tr!(
            style,
            "내게 없는 {} 한 장을 먹습니다",
            "takes the one {} card you lack",
            set(combo)
        ),
        BlocksBrights => tr!(style, "상대가 노리는 광을 먹습니다", "takes a bright that they need"),
        Denies(it) => {
            let it = names::card(it, style);
            tr!(style, "상대가 노리는 {it}의 짝을 치웁니다", "cuts them off from {it}")
        }
        MayWinByPpeok => tr!(style, "삼뻑으로 이길 수도 있습니다", "may win by a third ppeok"),
        Doubles => tr!(style, "이기면 2배를 받습니다", "doubles a win"),
        FreeCard => {
            tr!(style, "공짜로 피와 새 패를 얻습니다", "gains junk and a new card for free")
        }
        EscapesPibak => tr!(style, "피박을 면합니다", "gets you out of pibak"),
        EscapesGwangbak => tr!(style, "광박을 면합니다", "gets you out of gwangbak"),
        Steals(owed) => tr!(style, "피 {owed}장을 뺏어 옵니다", "steals {owed} junk"),
        Nears(combo) => {
            tr!(style, "{}까지 한 장 남습니다", "brings {} within one card", set(combo))
        }
        Scores(points) => {
            tr!(style, "바로 {}이 오릅니다", "adds {} at once", names::points(points, style))
        }
        Secures(prize) if mv == Move::Take(prize) => {
            tr!(style, "상대보다 먼저 챙깁니다", "banks it before they can")
        }
        Secures(prize) if is_named(prize, mv) => {
            tr!(style, "짝이 있을 때 챙겨 둡니다", "is banked while it has a match")
        }
        Secures(prize) => tr!(style, "{} 먼저 챙깁니다", "banks {} before they can", card(prize)),
        Spoils(combo) => {
            tr!(style, "상대가 시작한 {} 끊습니다", "spoils the {} that they began", the_set(combo))
        }
        Starts(combo) => tr!(style, "{} 첫 장을 챙깁니다", "starts {}", set(combo)),
        Streak => tr!(style, "팡팡을 노릴 수 있습니다", "may raise your streak"),
        Junk(worth) => {
            let total = view.table.counts(view.seat).junk() + worth;
            tr!(
                style,
                "피가 {worth}장 늘어 {total}장이 됩니다",
                "adds {worth} junk, making {total}"
            )
        }
        Animals(count) => tr!(style, "열끗이 {count}장이 됩니다", "brings your animals to {count}"),
        Ribbons(count) => tr!(style, "띠가 {count}장이 됩니다", "brings your ribbons to {count}"),
        NoPpeok => tr!(style, "뻑이 날 수 없습니다", "cannot end in a ppeok"),
        SafeDiscard => tr!(style, "남이 먹어 갈 수 없습니다", "is a discard that nobody can take"),
        KeepsHand => tr!(style, "손패를 한 장도 안 내줍니다", "keeps every card in your hand"),
        CanRetake => {
            tr!(style, "남은 손패로 되먹을 수 있습니다", "can be won back with your other card")
        }
        LittleAtStake => {
            tr!(style, "먹혀도 큰 패는 안 내줍니다", "risks no bright, double or open set")
        }
        OneUnseen => tr!(style, "먹어 갈 패가 한 장뿐입니다", "can be taken by one card only"),
        KeepsSecret => tr!(style, "손패를 안 보여 줍니다", "keeps your hand secret"),
        CannotBeStolen => tr!(style, "뺏길 일이 없습니다", "cannot be stolen"),
    }
}

/// `drawback`, as said of `mv`.
pub fn drawback(drawback: Drawback, mv: Move, style: Style) -> String {
    use Drawback::*;
    let card = |it| card(it, style);
    match drawback {
        ForgoesDoubling => tr!(style, "2배의 기회를 버립니다", "passes up a doubling"),
        NothingToSteal => tr!(style, "아직 뺏을 피가 없습니다", "has no junk to steal yet"),
        CanBeStolen => tr!(style, "나중에 뺏길 수 있습니다", "can be stolen once it is played"),
        RisksTheirNeed(it) if is_named(it, mv) => {
            tr!(style, "상대가 노리는 패를 깔아 줍니다", "lays out a card that they need")
        }
        RisksTheirNeed(it) => {
            let it = names::card(it, style);
            tr!(style, "상대가 노리는 {it}의 짝이 됩니다", "is a match for {it}, which they need")
        }
        RisksMission(_) => tr!(style, "미션 패를 내줄 수 있습니다", "may give them a mission card"),
        RisksOwnNeed(it) => {
            tr!(style, "내가 노리는 {} 잃을 수 있습니다", "risks {}, which you need", card(it))
        }
        RisksPrize(it) if is_named(it, mv) => {
            tr!(style, "큰 패를 바닥에 깔아 줍니다", "lays a rich card out to be taken")
        }
        RisksPrize(it) => tr!(style, "{} 내줄 수 있습니다", "may give them {}", card(it)),
        RisksSetCard(it) => {
            let set = Combo::of(it).map_or("", |combo| names::set(combo, style));
            tr!(style, "{set} 한 장을 내줄 수 있습니다", "may give them a {set} card")
        }
        CanWait => {
            tr!(style, "남이 못 먹는 패를 미리 씁니다", "can wait, as nobody else can take it")
        }
        ShowsCards => tr!(style, "손패 석 장이 드러납니다", "shows them part of your hand"),
        Discards(1) => {
            tr!(style, "안 나온 한 장에 먹힐 수 있습니다", "is a discard, open to one unseen card")
        }
        Discards(unseen) => tr!(
            style,
            "안 나온 {unseen}장에 먹힐 수 있습니다",
            "is a discard, open to {unseen} unseen cards"
        ),
        RisksPpeok(_) => tr!(style, "뻑이 날 수 있습니다", "risks a ppeok"),
    }
}

/// Of a move that passes up a contested card on the floor.
pub fn leaves(prize: Card, style: Style) -> String {
    tr!(style, "{} 바닥에 남깁니다", "leaves {} on the floor", card(prize, style))
}

/// Of a move that lacks the advised one's merit, where that can be said briefly.
pub fn missed(merit: Merit, style: Style) -> Option<String> {
    use Merit::*;
    Some(match merit {
        Completes(combo) | Nears(combo) | Gathers(combo) => {
            let set = names::subject(names::set(combo, style), style);
            tr!(style, "{set} 늦어집니다", "puts off {set}")
        }
        ReachesStop => tr!(style, "스톱할 점수에 못 미칩니다", "falls short of a stop"),
        ScoresBrights | Scores(_) => tr!(style, "점수가 덜 오릅니다", "scores less at once"),
        EscapesPibak => tr!(style, "피박이 남습니다", "leaves you in pibak"),
        EscapesGwangbak => tr!(style, "광박이 남습니다", "leaves you in gwangbak"),
        Steals(_) => tr!(style, "피를 덜 뺏습니다", "steals less"),
        Junk(_) => tr!(style, "피가 덜 늡니다", "adds less junk"),
        _ => return None,
    })
}

/// What a move gains by not having the drawback of the one whose key is `other`.
pub fn avoided(drawback: Drawback, other: &str, style: Style) -> String {
    use Drawback::*;
    match drawback {
        RisksTheirNeed(it) | RisksMission(it) | RisksOwnNeed(it) | RisksPrize(it)
        | RisksSetCard(it) => {
            tr!(style, "{} 내줄 일이 없습니다", "does not put {} at risk", card(it, style))
        }
        CanWait => tr!(
            style,
            "남이 못 먹는 {other}번은 아껴 둡니다",
            "saves {other}, a sure capture, for later"
        ),
        Discards(_) => tr!(
            style,
            "{other}번보다 먹힐 위험이 적습니다",
            "is less likely than {other} to be taken"
        ),
        RisksPpeok(_) => {
            tr!(style, "{other}번보다 뻑 위험이 적습니다", "is less likely than {other} to ppeok")
        }
        NothingToSteal | CanBeStolen => {
            tr!(style, "보너스 {other}번은 아껴 둡니다", "saves the bonus card {other} for later")
        }
        ShowsCards => tr!(style, "손패를 안 보여 줍니다", "keeps your hand secret"),
        ForgoesDoubling => tr!(style, "2배의 기회를 남겨 둡니다", "keeps the chance of a doubling"),
    }
}
