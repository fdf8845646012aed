//! A view as the line protocol writes it.

use serde_json::{Value, json};

use super::view::{BetRecord, View};

pub fn view(view @ View { seat, hand, public }: &View) -> Value {
    let bet = |it: &BetRecord| {
        let card = it.street.cards(public.variant);
        json!({ "card": card, "seat": it.seat, "move": it.bet })
    };
    json!({
        "seat": seat,
        "hand": hand,
        "to_call": view.to_call(),
        "pot": public.pot(),
        "chips": public.chips(),
        "ante": public.betting.ante(),
        "leader": public.leader(),
        "live": public.live(),
        "shown": public.shown,
        "history": Vec::from_iter(public.history.iter().map(bet)),
        "cards": public.variant,
        "ttaeng": public.ttaeng,
    })
}
