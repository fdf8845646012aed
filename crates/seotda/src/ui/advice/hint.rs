//! The answer to `hint`, and the reasons of a review, in words.

use parlor::{
    Hint, Rng, Style,
    text::{Particle, grouped, percent, signed},
    tr,
};
use serde_json::{Map, Value};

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
const RARE: f64 = 0.005;

pub fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Move> {
    let assessment = Assessment::advised_first(view, rng);
    let best = assessment.prices[0];
    let other = reasons::runner_up(view, &assessment, best.mv).unwrap_or(best.mv);
    let mut lines = vec![format!(
        "{}. {}",
        names::a_move(best.mv, style),
        why(view, &assessment, best.mv, other, style)
    )];
    lines.push(values(view, &assessment, style));
    lines.extend(mix(&assessment, style));
    let by_move = |(mv, number): (String, f64)| (mv, Value::from(number));
    let values = assessment.prices.iter().map(|it| (it.mv.to_string(), it.value));
    let Chances { win, again, .. } =
        assessment.prices.iter().find(|it| !is_raise(it.mv)).unwrap_or(&best).chances;
    let hint = Hint::new(best.mv, lines.join("\n"))
        .with("win", win)
        .with("again", again)
        .with("price", view.public.betting.pot_odds(view.seat))
        .with("values", Map::from_iter(values.map(by_move)));
    let Some(mix) = assessment.mix else { return hint };
    hint.with(
        "mix",
        Map::from_iter(mix.iter().map(|&(bet, often)| (bet.to_string(), often)).map(by_move)),
    )
}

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
    let mut case = case_for(view, reason, &best, style);
    if is_raise(advised) && view.rivals_with_chips() != view.rivals() {
        case = tr!(
            style,
            "올인한 사람을 뺀 사이드 팟에서: {case}",
            "For the side pot, leaving out who is all in: {case}"
        );
    }
    let is_said = matches!(reason, Reason::HideTheOther | Reason::Mislead)
        || reason == Reason::BeyondPotOdds(Cause::Borderline) && !is_raise(other.mv);
    match case_against(view, &best, &other, style).filter(|_| other.mv != best.mv && !is_said) {
        Some(contrast) => format!("{case} {contrast}"),
        None => case,
    }
}

fn case_for(view: &View, reason: Reason, best: &Priced, style: Style) -> String {
    let (odds, folds) = (odds(view, best.chances, style), percent(best.fold_chance, 0));
    let is_call = best.value > 0.0;
    match reason {
        Reason::ValueBet if view.rivals_with_chips().count() > 1 => {
            let players = view.rivals_with_chips().count() + 1;
            tr!(
                style,
                "{odds}로, {players}명 중에서는 좋은 편이니 판을 키웁니다.",
                "{odds}, more than an even share among {players} players, so build the pot."
            )
        }
        Reason::ValueBet => tr!(
            style,
            "{odds}로 앞서 있으니 판을 키웁니다.",
            "{odds}: you are ahead, so build the pot."
        ),
        Reason::Bluff { needs, support } => {
            let (needs, who) = (percent(needs, 0), rivals(view, style));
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
        Reason::FreeShowdown => {
            tr!(style, "칩을 더 내지 않고 남습니다({odds}).", "It costs nothing. {odds}.")
        }
        Reason::PotOdds { needs } => {
            let (cost, needs, share) =
                (grouped(view.to_call()), percent(needs, 0), percent(best.chances.share, 0));
            match best.chances.again >= RARE {
                true => tr!(
                    style,
                    "{odds}이니 내 몫은 판돈의 {share}입니다. 콜 {cost}의 본전은 {needs}입니다.",
                    "{odds}, which is worth {share} of the pot. A call of {cost} needs {needs}."
                ),
                false => tr!(
                    style,
                    "{odds}이고, 콜 {cost}의 본전은 {needs}입니다.",
                    "{odds}, and a call of {cost} needs {needs}."
                ),
            }
        }
        Reason::BeyondPotOdds(cause) => {
            format!("{odds}. {}", beyond_pot_odds(cause, is_call, style))
        }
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

fn beyond_pot_odds(cause: Cause, is_call: bool, style: Style) -> &'static str {
    let (korean, english) = match (cause, is_call) {
        (Cause::Borderline, _) => (
            "콜과 다이가 거의 차이 없는 자리입니다.",
            "Calling and folding are as good as equal here.",
        ),
        (Cause::LaterBets, true) => (
            "마지막 장이 잘 뜨면 다음 베팅에서 더 딸 수 있어 콜이 남습니다.",
            "A good last card wins more in the next betting, and that pays for the call.",
        ),
        (Cause::LaterBets, false) => (
            "끝까지 가려면 뒤의 베팅에도 칩을 내야 해서 콜은 손해입니다.",
            "A call loses, since you would face more bets before the showdown.",
        ),
        (Cause::PlayersBehind, true) => (
            "아직 차례가 남은 사람이 칩을 보태거나 죽을 것까지 치면 콜이 남습니다.",
            "A call pays once those still to act have added chips or folded.",
        ),
        (Cause::PlayersBehind, false) => (
            "아직 차례가 남은 사람이 어떻게 나올지까지 치면 콜은 손해입니다.",
            "A call loses once you count what those still to act may do.",
        ),
        (Cause::SidePot, true) => (
            "사이드 팟은 상대가 더 적어서 콜이 남습니다.",
            "A call pays, since the side pot has fewer rivals.",
        ),
        (Cause::SidePot, false) => (
            "사이드 팟까지 따져 보면 콜은 손해입니다.",
            "A call loses over the main pot and the side pot together.",
        ),
    };
    style.pick(korean, english)
}

fn case_against(view: &View, best: &Priced, other: &Priced, style: Style) -> Option<String> {
    let name = names::short_move(other.mv, style);
    let (topic, capital) = (Particle::Topic.after(&name), names::capital(&name));
    let (folds, gap) = (percent(other.fold_chance, 0), chips(view, best.value - other.value));
    Some(match Contrast::of(view, best, other) {
        Contrast::AsGood => tr!(style, "{name}도 거의 같습니다.", "{capital} is as good."),
        Contrast::FailedBluff { needs } => {
            let (needs, who) = (percent(needs, 0), rivals(view, style));
            style.pick(
                format!(
                    "{topic} 블러핑인데, {who} 죽을 확률이 {folds}라 본전({needs})에 못 미칩니다."
                ),
                format!("{capital} would be a bluff that needs {needs} folds and gets {folds}."),
            )
        }
        Contrast::Dearer => style.pick(
            format!("{topic} 칩을 더 걸고도 평균 {gap}칩 덜 남습니다."),
            format!("{capital} risks more chips, and is worth {gap} less."),
        ),
        Contrast::LeavesValue => style.pick(
            format!("{topic} 평균 {gap}칩 덜 땁니다."),
            format!("{capital} wins {gap} less on average."),
        ),
        Contrast::FewerFolds if other.fold_chance == 0.0 => style.pick(
            format!("{topic} 상대를 죽게 하지 못합니다."),
            format!("{capital} makes nobody fold."),
        ),
        Contrast::FewerFolds => {
            tr!(style, "{name}에는 {folds}만 죽습니다.", "{capital} gets only {folds} folds.")
        }
        Contrast::NeedlessFold => {
            tr!(style, "체크가 공짜인데 죽을 이유가 없습니다.", "Never fold when a check is free.")
        }
        Contrast::WorseChances => {
            let (share, best) = (percent(other.chances.share, 0), percent(best.chances.share, 0));
            match share == best {
                true => style.pick(
                    format!("{topic} 평균 {gap}칩 덜 땁니다."),
                    format!("{capital} wins {gap} less on average."),
                ),
                false => style.pick(
                    format!("{topic} 판돈의 {share} 몫이라 {best}에 못 미칩니다."),
                    format!("{capital} is worth {share} of the pot, against {best}."),
                ),
            }
        }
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
    match (is_read, percent(win, 0)) {
        (true, win) => tr!(
            style,
            "상대의 베팅으로 본 승률 {win}{redeal}",
            "By their bets, you win {win}{redeal}"
        ),
        (false, win) => tr!(style, "승률 {win}{redeal}", "You win {win}{redeal}"),
    }
}

fn rivals(view: &View, style: Style) -> &'static str {
    if view.rivals_with_chips().count() > 1 {
        style.pick("상대가 모두", "all your rivals")
    } else {
        style.pick("상대가", "your rival")
    }
}

/// Every move by what it is worth, from the best.
fn values(view: &View, assessment: &Assessment, style: Style) -> String {
    let value = |price: &Priced| {
        format!(
            "{} {}",
            names::short_move(price.mv, style),
            signed(chips(view, price.value).replace(',', ""))
        )
    };
    let values = Vec::from_iter(assessment.prices.iter().map(value)).join(", ");
    tr!(style, "기대 칩: {values}", "Expected chips: {values}")
}

/// The equilibrium's mix, if it has more than one bet.
fn mix(assessment: &Assessment, style: Style) -> Option<String> {
    let usual = assessment
        .mix
        .iter()
        .flatten()
        .filter(|&&(bet, often)| often >= RARE || assessment.prices[0].mv == bet.into());
    let usual = Vec::from_iter(
        usual.map(|&(bet, often)| format!("{} {}", names::bet(bet, style), percent(often, 0))),
    );
    let mix = Some(usual.join(", ")).filter(|_| usual.len() > 1)?;
    Some(tr!(
        style,
        "균형 전략은 읽히지 않도록 섞습니다: {mix}",
        "To stay unread, the equilibrium mixes {mix}."
    ))
}

/// An amount of chips, with decimals only where the pot is small.
fn chips(view: &View, amount: f64) -> String {
    let decimals = 2_usize.saturating_sub(view.public.pot().max(1).ilog10() as usize);
    grouped(format!("{amount:.decimals$}"))
}

fn is_raise(mv: Move) -> bool {
    matches!(mv, Move::Bet(bet) if bet.is_raise())
}
