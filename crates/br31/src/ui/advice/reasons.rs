//! The reason for a hint, and the line after a loss.

use parlor::{Seat, Sitting, Style, tr};

use crate::{
    ai::{
        duel::{self, Prospect, Solution},
        party,
    },
    rules::{Br31, Count, Event, Move, View},
    ui::reports,
};

/// A hint: the move as it is typed, and why.
pub fn reason(view: &View, best: Move, style: Style) -> String {
    let why = why(view, best, style);
    match best {
        Move::GoFirst => tr!(style, "1 (선공). {why}", "1 (go first). {why}"),
        Move::GoSecond => tr!(style, "2 (후공). {why}", "2 (go second). {why}"),
        Move::Say(count) => {
            let end = view.after(count).total;
            tr!(style, "{count}개 ({end}까지). {why}", "{count} (up to {end}). {why}")
        }
    }
}

/// How `count` loses: by saying the last number or, with two seats, to the opponent's reply.
pub fn refutation(view: &View, count: Count, style: Style) -> String {
    let after @ View { total, .. } = view.after(count);
    if after.left() == 0 {
        return tr!(
            style,
            " {count}개는 {total}까지 부르게 됩니다.",
            " Calling {count} says {total}."
        );
    }
    let reply = (view.seats == 2).then(|| duel::winning_counts(&after).pop()).flatten();
    let Some(end) = reply.map(|reply| after.after(reply).total) else { return String::new() };
    tr!(
        style,
        " {count}개를 부르면 상대가 {end}까지 불러서 이깁니다.",
        " After {count}, your opponent gets to {end} and wins."
    )
}

pub fn why(view: &View, best: Move, style: Style) -> String {
    match best {
        Move::GoFirst | Move::GoSecond => {
            let first = style.pick("먼저", "first");
            let who = if best == Move::GoFirst { first } else { style.pick("나중에", "second") };
            tr!(
                style,
                "실수만 없으면 {who} 부르는 쪽이 이깁니다.",
                "With no mistakes, the {who} player wins."
            )
        }
        Move::Say(count) if view.after(count).left() == 0 => {
            tr!(style, "이제는 피할 길이 없습니다.", "There is no way out now.")
        }
        Move::Say(count) if view.after(count).safe_counts().next().is_none() => tr!(
            style,
            "다음 사람은 마지막 숫자를 피할 수 없습니다.",
            "The next player cannot avoid the last number."
        ),
        Move::Say(count) if view.seats == 2 => in_a_duel(&view.after(count), count, style),
        Move::Say(_) => in_a_party(view, style),
    }
}

fn in_a_duel(after: &View, count: Count, style: Style) -> String {
    match Solution::of(after.variant).prospect(after.left()) {
        Prospect::Lost => {
            let totals = reports::key_totals(after.variant, after.total);
            tr!(
                style,
                "{totals}에서 차례를 끝내는 쪽이 이깁니다.",
                "Whoever ends a turn on {totals} wins."
            )
        }
        Prospect::Only(needed) if needed == count => tr!(
            style,
            "상대가 이기려면 {count}개를 불러야 하는데, 방금 부른 개수라 부를 수 없습니다.",
            "Your opponent's only winning count is then {count}, which may not be repeated."
        ),
        Prospect::Only(_) | Prospect::Won => {
            let all = after.counts().count();
            let wrong = all - duel::winning_counts(after).len();
            tr!(
                style,
                "상대가 완벽하면 지는 자리입니다. 그래도 상대의 {all}가지 수 중 {wrong}가지는 실수입니다.",
                "This is lost against perfect play, but {wrong} of the {all} replies would hand it back."
            )
        }
    }
}

fn in_a_party(view: &View, style: Style) -> String {
    let Some(mut risks) = party::risks(view) else {
        return tr!(
            style,
            "끝이 멀어서 아직은 무엇을 불러도 비슷합니다.",
            "The end is too far off for the count to matter yet."
        );
    };
    risks.sort_by(|a, b| a.1.total_cmp(&b.1));
    let say = |(count, risk): &(Count, f64)| {
        tr!(style, "{count}개 {:.0}%", "{:.0}% after {count}", 100.0 * risk)
    };
    let risks = Vec::from_iter(risks.iter().take(3).map(say)).join(", ");
    tr!(
        style,
        "다른 사람들이 가끔 실수한다면 질 확률은 {risks}입니다.",
        "If the others err at times, your chance of losing is {risks}."
    )
}

/// The loser's last turn that had a better end in reach. In a party only the last count is judged.
pub fn where_it_went_wrong(sitting: &Sitting<Br31>, loser: Seat, style: Style) -> Option<String> {
    let mut view = View::opening(sitting.options.variant, sitting.seats.count());
    let mut line = None;
    for &event in &sitting.story {
        match event {
            Event::Order { leader }
                if loser == Seat(0) && duel::is_lost(&view) == (leader == loser) =>
            {
                let (first, second) = style.pick(("선공", "후공"), ("first", "second"));
                let better = if leader == loser { second } else { first };
                line = Some(tr!(
                    style,
                    "승부처는 순서였습니다. {better}을 골랐다면 이길 수 있었습니다.",
                    "It was lost at the choice of order: going {better} wins."
                ));
            }
            Event::Order { .. } => {}
            Event::Count { seat, count, to, .. } => {
                let good = match view.seats {
                    2 => duel::winning_counts(&view),
                    _ if to == view.variant.target => view.safe_counts().collect(),
                    _ => Vec::new(),
                };
                if seat == loser && !good.contains(&count) {
                    line = good.last().map(|&better| missed(&view, count, better, style)).or(line);
                }
                view = view.after(count);
            }
        }
    }
    line
}

fn missed(view: &View, said: Count, better: Count, style: Style) -> String {
    let (total, end) = (view.total, view.after(better).total);
    let at = if total == 0 { "첫 차례에".to_owned() } else { format!("{total} 다음에") };
    let result = match view.seats {
        2 => style.pick("이겼습니다", "would have won"),
        _ => style.pick("살았습니다", "was safe"),
    };
    tr!(
        style,
        "{at} 승부가 갈렸습니다. {said}개 대신 {better}개({end}까지)를 불렀다면 {result}.",
        "At {total}, calling {better} (up to {end}) instead of {said} {result}."
    )
}
