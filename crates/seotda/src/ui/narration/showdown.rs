//! Why a showdown ended as it did.

use parlor::{Style, text::Particle, tr};

use crate::{
    rules::{Finding, Power, Rank, Revealed, Ruling, Strength, Tier, deciders},
    ui::names,
};

/// A sentence to a line: what decided `ruling`, and then why each other power did nothing.
pub fn reasons(table: &[Revealed], ruling: Ruling, style: Style) -> Vec<String> {
    let hands = || table.iter().map(|it| it.hand.strength());
    let (top, power) = deciders(hands());
    let decider = hands().find(|hand| hand.power.is_some() && hand.power == power);
    let runner_up = hands().map(|hand| hand.rank).filter(|&rank| rank < top).max();
    let best = names::rank(top, style);
    let main = match (decider, runner_up) {
        (Some(hand), _) => power_works(hand, top, style),
        _ if ruling.finding == Finding::Tie => {
            tr!(style, "최고 패가 똑같이 {best}입니다.", "The best hands are equal, at {best}.")
        }
        (None, Some(next)) => outranks(top, next, style),
        (None, None) => return Vec::new(),
    };
    let mut idle = Vec::from_iter(hands().filter(|it| it.power.is_some() && Some(*it) != decider));
    idle.sort();
    idle.dedup();
    let excuses = idle.into_iter().map(|hand| power_fails(hand, decider, top, style));
    [main].into_iter().chain(excuses).collect()
}

fn outranks(best: Rank, next: Rank, style: Style) -> String {
    let [high, low] = [best, next].map(|rank| names::tier(rank.tier(), style));
    let rule = match (best, next) {
        _ if best.tier() != next.tier() => tr!(style, "{high} > {low}", "{high} beat {low}"),
        (Rank::Points(high), Rank::Points(low)) => {
            tr!(style, "끝자리 {high} > {low}", "last digits: {high} beats {low}")
        }
        _ if best.tier() == Tier::Special => "1-2 > 1-4 > 1-9 > 1-10 > 4-10 > 4-6".to_owned(),
        // There are only three brights, so two hands of them never meet.
        _ => tr!(style, "땡끼리는 높은 달이 위", "the higher month wins"),
    };
    let [best, next] = [best, next].map(|rank| names::rank(rank, style));
    let best = style.pick(Particle::Subject.after(&best), names::capital(&best));
    tr!(style, "{best} {next}보다 높습니다 ({rule}).", "{best} outranks {next} ({rule}).")
}

fn power_works(hand: Strength, top: Rank, style: Style) -> String {
    let (name, best) = (names::hand(hand, style), names::rank(top, style));
    let when = hand.power.map_or("", |power| names::power(power, style));
    if hand.power.is_some_and(Power::forces_redeal) {
        return style.pick(
            format!("{} {when}인데, 지금 최고 패가 {best}입니다.", Particle::Topic.after(&name)),
            format!("The {name} {when}: here it is {best}."),
        );
    }
    let (subject, object) = (Particle::Subject.after(&name), Particle::Object.after(&best));
    tr!(style, "{subject} {object} 잡았습니다! ({when})", "The {name} catches {best}! It {when}.")
}

fn power_fails(hand: Strength, decider: Option<Strength>, best: Rank, style: Style) -> String {
    let name = names::hand(hand, style);
    if let Some(first) = decider.filter(|_| hand.power.is_some_and(|it| it.works_against(best))) {
        let first = names::hand(first, style);
        let first = style.pick(Particle::Subject.after(&first), first);
        return tr!(
            style,
            "{name}보다 {first} 먼저입니다.",
            "The {first} comes before the {name}."
        );
    }
    let [best, rank] = [best, hand.rank].map(|rank| names::rank(rank, style));
    style.pick(
        format!("{} {best}에는 통하지 않아 {rank}입니다.", Particle::Topic.after(&name)),
        format!("The {name} has no power over {best}, so it is {rank}."),
    )
}
