//! The reasons of a hint or a review, in words.

use parlor::{
    Style,
    text::{Particle, grouped, percent, signed},
    tr,
};

use crate::{
    ai::{
        Chances, equity,
        pricing::{Assessment, Priced},
        reasons::{self, Cause, Contrast, Reason, Support},
    },
    rules::{Move, View},
    ui::names,
};

/// A chance under this is not worth a mention.
pub const RARE: f64 = 0.005;
/// A raise that gets fewer folds than this is not made for them.
const FEW_FOLDS: f64 = 0.05;

/// The case for `advised`, and what tells it from `other`.
pub fn why(
    view: &View,
    assessment: &Assessment,
    advised: Move,
    other: Move,
    style: Style,
) -> String {
    let (best, other) = (assessment.price(advised), assessment.price(other));
    let reason = Reason::of(view, assessment, advised);
    let is_said = matches!(reason, Reason::HideTheOther | Reason::Mislead)
        || reason == Reason::Borderline && !is_raise(other.mv);
    let mut sentences = vec![case_for(view, reason, &best, style)];
    if is_raise(advised) && view.rivals_with_chips() != view.rivals() {
        let caveat =
            style.pick("올인한 사람은 빼고 따진 것입니다.", "That leaves out who is all in.");
        sentences.push(caveat.into());
    }
    if other.mv != best.mv && !is_said {
        sentences.extend(case_against(view, &best, &other, style));
    }
    sentences.join(" ")
}

fn case_for(view: &View, reason: Reason, best: &Priced, style: Style) -> String {
    let (odds, folds) = (odds(view, best.chances, style), percent(best.fold_chance, 0));
    let share = percent(best.chances.share, 0);
    let (players, who) = (view.rivals_with_chips().count() + 1, rivals(view, style));
    match reason {
        Reason::ValueBet if players > 2 => tr!(
            style,
            "{odds}이니 내 몫은 판돈의 {share}입니다. {players}명 중에서는 좋은 편이라 판을 키웁니다.",
            "{odds}. Your share of {share} is above an even one among {players}, so build the pot."
        ),
        Reason::ValueBet => tr!(
            style,
            "{odds}로 앞서 있으니 판을 키웁니다.",
            "{odds}: you are ahead, so build the pot."
        ),
        Reason::BlockingBet => tr!(
            style,
            "{odds}입니다. 작게 먼저 걸어 값을 내가 정합니다. 체크하면 상대가 더 크게 걸 수 있습니다.",
            "{odds}. A small bet sets the price of staying in, where a check invites a bigger one."
        ),
        Reason::SemiBluff if best.fold_chance < FEW_FOLDS => tr!(
            style,
            "{odds}로 크게 밀리지 않습니다. 이득은 상대를 죽이는 데가 아니라 뒤따르는 베팅에서 납니다.",
            "{odds}, which is not far behind. The gain is in the betting that follows, and not in folds."
        ),
        Reason::SemiBluff => tr!(
            style,
            "{odds}로 앞서지는 않지만, {who} 죽어서 바로 먹을 확률도 {folds}입니다.",
            "{odds}. You are not ahead, but can also expect {who} to fold {folds} of the time."
        ),
        Reason::Bluff { needs, support } => {
            let needs = percent(needs, 0);
            let rest = match support {
                None => "",
                Some(Support::Showdown) => style.pick(
                    " 모자란 만큼은 패로 이길 확률이 메웁니다.",
                    " Your chance with the cards makes up the rest.",
                ),
                Some(Support::Balance) => style.pick(
                    " 가끔 이렇게 해야 좋은 패일 때 콜을 받습니다.",
                    " Such bluffs get your good hands called.",
                ),
            };
            tr!(
                style,
                "블러핑입니다({odds}). {who} {needs} 이상 죽어야 그것만으로 본전인데, 예상은 {folds}입니다.{rest}",
                "A bluff. {odds}. To pay by itself, it needs {who} to fold {needs} of the time; expect {folds}.{rest}"
            )
        }
        Reason::SlowPlay => tr!(
            style,
            "{odds}로 앞서 있지만, 체크하면 더 약한 패가 먼저 걸어 올 수 있습니다.",
            "{odds}. You are ahead, but a check lets worse hands bet into you."
        ),
        Reason::Check if view.public.ttaeng => {
            tr!(style, "더 걸지 않고 남습니다({odds}).", "It keeps you in without a bet. {odds}.")
        }
        Reason::Check => {
            tr!(style, "칩을 더 내지 않고 남습니다({odds}).", "It costs nothing. {odds}.")
        }
        Reason::AvoidBonus => tr!(
            style,
            "{odds}뿐이고, 패를 까면 땡값을 물 수 있습니다. 죽으면 내지 않습니다.",
            "{odds}, and a showdown may cost you the pair bonus, which a fold never pays."
        ),
        Reason::PotOdds { needs, worth, at_showdown, causes } => {
            let (cost, needs) = (grouped(view.to_call()), percent(needs, 0));
            let share = match best.chances.again >= RARE {
                true => tr!(
                    style,
                    "{odds}이니 내 몫은 판돈의 {share}입니다.",
                    "{odds}, which is worth {share} of the pot."
                ),
                false => tr!(style, "{odds}입니다.", "{odds}."),
            };
            let [now, worth] = [at_showdown, worth].map(|it| gain(view, it));
            let others = listed(&causes, style);
            match causes[..] {
                [] => tr!(
                    style,
                    "{share} 콜 {cost}의 본전은 {needs}라서 콜은 평균 {worth}칩입니다.",
                    "{share} A call of {cost} needs {needs}, so it is worth {worth}."
                ),
                _ => tr!(
                    style,
                    "{share} 그것만 보면 콜은 {now}칩이지만, {others}까지 치면 {worth}칩입니다.",
                    "{share} That alone makes a call worth {now}, but with {others} it is {worth}."
                ),
            }
        }
        Reason::Borderline => tr!(
            style,
            "{odds}입니다. 콜과 다이가 거의 차이 없는 자리입니다.",
            "{odds}. Calling and folding are as good as equal here."
        ),
        Reason::HideTheOther => tr!(
            style,
            "어느 쪽을 보여도 비슷합니다. 늘 높은 쪽이나 낮은 쪽만 보이면 감춘 패가 읽히니, 반반씩 섞으세요.",
            "Either card is about as good. Always showing the better or the worse would give the other away, so pick at random."
        ),
        Reason::Mislead => {
            let [own, first, second] =
                [&view.hand[..], &view.hand[..1], &view.hand[1..]].map(|it| percent(equity(it), 0));
            let [one, other] = [0, 1].map(|at| names::card(view.hand[at], style));
            tr!(
                style,
                "내 두 장은 일대일로 {own}짜리인데, {one}만 보면 {first}, {other}만 보면 {second}짜리로 보입니다. 더 많이 속는 쪽을 보여 주세요.",
                "Your cards are worth {own} one on one. Face up, the {one} suggests {first} and the {other} {second}: show the one that misleads more."
            )
        }
        Reason::BestChances => match best.mv {
            Move::Keep(kept) if reasons::outranked(view, kept).is_some() => {
                let when = kept.strength().power.map(|power| names::power(power, style));
                let when = when.map(|it| tr!(style, " ({it})", " It {it}.")).unwrap_or_default();
                tr!(
                    style,
                    "족보는 낮아도 상대의 패를 보면 이쪽이 낫습니다{when}. {odds}.",
                    "It is not your best rank, but does best against these rivals.{when} {odds}."
                )
            }
            _ => tr!(style, "가장 높은 족보입니다({odds}).", "It is your best rank. {odds}."),
        },
    }
}

fn listed(causes: &[Cause], style: Style) -> String {
    let name = |cause: &Cause| match cause {
        Cause::PlayersBehind => style.pick("차례가 남은 사람", "those still to act"),
        Cause::LaterBets => style.pick("마지막 장의 베팅", "the last card's betting"),
        Cause::SidePot => style.pick("사이드 팟", "the side pot"),
        Cause::Bonus => style.pick("땡값", "the pair bonus"),
    };
    match &Vec::from_iter(causes.iter().map(name))[..] {
        [most @ .., last] if !most.is_empty() => most.join(", ") + style.pick(", ", " and ") + last,
        names => names.concat(),
    }
}

fn case_against(view: &View, best: &Priced, other: &Priced, style: Style) -> Option<String> {
    let name = names::short_move(other.mv, style);
    let it = style.pick(Particle::Topic.after(&name), names::capital(&name));
    let (folds, gap) = (percent(other.fold_chance, 0), chips(view, best.value - other.value));
    let who = rivals(view, style);
    Some(match Contrast::of(view, best, other) {
        Contrast::AsGood => tr!(style, "{name}도 거의 같습니다.", "{it} is as good."),
        Contrast::FailedBluff { needs } => {
            let (needs, worth) = (percent(needs, 0), gain(view, other.value));
            style.pick(
                format!("{it} 블러핑인데, {who} 죽을 확률이 {folds}라 본전({needs})에 못 미쳐 평균 {worth}칩입니다."),
                format!("{it} would be a bluff that needs {needs} folds and gets {folds}, which makes it {worth}."),
            )
        }
        Contrast::Overplayed => style.pick(
            format!("{it} 앞서지 않은 패로 판만 키우고, {who} 죽을 확률은 {folds}라 {gap}칩 덜 남습니다."),
            format!("{it} builds the pot while you are behind and gets {folds} folds, so it is worth {gap} less."),
        ),
        Contrast::Dearer => tr!(style, "{it} 칩을 더 걸고도 평균 {gap}칩 덜 남습니다.", "{it} risks more chips, and is worth {gap} less."),
        Contrast::LeavesValue => tr!(style, "{it} 평균 {gap}칩 덜 땁니다.", "{it} wins {gap} less on average."),
        Contrast::FewerFolds if other.fold_chance == 0.0 => tr!(style, "{it} 아무도 죽이지 못해 {gap}칩 덜 남습니다.", "{it} makes nobody fold, and is worth {gap} less."),
        Contrast::FewerFolds => tr!(style, "{it} 상대가 {folds}만 죽어 {gap}칩 덜 남습니다.", "{it} gets only {folds} folds, and is worth {gap} less."),
        Contrast::NeedlessFold => tr!(style, "체크할 수 있는데 죽으면 {gap}칩을 버리는 셈입니다.", "Folding where you could check throws {gap} away."),
        Contrast::WorseChances(causes) => {
            let (share, best) = (percent(other.chances.share, 0), percent(best.chances.share, 0));
            let (pot, others) = (grouped(reasons::contested(view)), listed(&causes, style));
            match causes[..] {
                [] => tr!(style, "{it} 판돈 {pot} 중 내 몫이 {best}에서 {share}로 줄어 {gap}칩 덜 땁니다.", "{it} takes {share} of the pot of {pot}, against {best}, which is {gap} less."),
                _ => tr!(style, "{it} 메인 팟의 내 몫이 {best} 대신 {share}이고, {others}까지 치면 {gap}칩 덜 땁니다.", "{it} takes {share} of the main pot, against {best}, and with {others} it is {gap} less."),
            }
        }
        Contrast::WorthLess => tr!(style, "{it} 평균 {gap}칩 덜 남습니다.", "{it} is worth {gap} less."),
        Contrast::None => return None,
    })
}

/// The chances at a showdown, against the hands that the rivals' bets point to.
fn odds(view: &View, Chances { win, again, .. }: Chances, style: Style) -> String {
    let is_read = view.public.history.iter().any(|record| view.rivals().contains(record.seat));
    let redeal = match percent(again, 0) {
        text if again >= RARE => tr!(style, ", 재경기 {text}", " and redeal {text}"),
        _ => String::new(),
    };
    let lead = match is_read {
        true => style.pick("상대의 베팅으로 본 승률", "By their bets, you win"),
        false => style.pick("승률", "You win"),
    };
    format!("{lead} {}{redeal}", percent(win, 0))
}

fn rivals(view: &View, style: Style) -> &'static str {
    match view.rivals_with_chips().count() {
        2.. => style.pick("상대가 모두", "all your rivals"),
        _ => style.pick("상대가", "your rival"),
    }
}

/// An amount of chips, with decimals only where the pot is small.
fn chips(view: &View, amount: f64) -> String {
    let decimals = 2_usize.saturating_sub(view.public.pot().max(1).ilog10() as usize);
    grouped(format!("{amount:.decimals$}"))
}

pub fn gain(view: &View, amount: f64) -> String {
    signed(chips(view, amount).replace(',', ""))
}

pub fn is_raise(mv: Move) -> bool {
    matches!(mv, Move::Bet(bet) if bet.is_raise())
}
