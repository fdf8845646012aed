//! What the two drills of hands share.

use parlor::{Ink, Style, text::signed, tr};
use serde_json::{Value as Json, json};

use super::{exercise::Reply, spots::DealtHand};
use crate::{
    rules::{Action, Move},
    ui::{
        names,
        output::Output,
        table::{Felt, Pile},
    },
};

pub fn action_of(reply: Reply) -> Action {
    let Reply::Move(Move::Play(action)) = reply else {
        unreachable!("the prompt reads only actions")
    };
    action
}

pub fn price(chosen: &str, cost: f64, style: Style) -> String {
    let share = 100.0 * cost;
    tr!(
        style,
        "{chosen} 선택은 베팅의 {share:.2}%만큼 손해입니다.",
        "{chosen} costs {share:.2}% of the bet."
    )
}

/// A hand on the felt, as text and in JSON.
pub fn shown(dealt: &DealtHand, true_count: Option<i32>, output: Output) -> (Felt, String, Json) {
    let (style, total) = (output.style, dealt.position.hand.total);
    let (cards, up, sum) = (
        names::cards(&dealt.cards, output),
        names::card(dealt.up, output),
        names::total(total, style),
    );
    let message = true_count
        .map(|count| tr!(style, "트루 카운트 {}", "True count {}", signed(count)))
        .unwrap_or_default();
    let text = tr!(
        style,
        "딜러 : {up}   나 : {cards} ({sum})   {message}",
        "Dealer : {up}   You : {cards} ({sum})   {message}"
    );
    let mut view = json!({ "hand": dealt.cards, "total": total.points, "up": dealt.up });
    if let Some(count) = true_count {
        view["true_count"] = count.into();
    }
    let hands = vec![Pile::face_up(tr!(style, "나: {sum}", "You: {sum}"), &dealt.cards)];
    let felt = Felt {
        dealer: Pile::dealer_showing(dealt.up, style),
        hands,
        message: style.paint(Ink::Bold, message),
        ..Felt::default()
    };
    (felt, text.trim_end().to_owned(), view)
}
