//! `hint`.

use parlor::{Advice, Hint, Rng, Style, tr};

use super::{input::digit, names::way};
use crate::{
    ai::{
        autopilot::{Autopilot, Intent, Plan},
        search::{self, Choice},
        territory::Territory,
    },
    rules::{Cell, Direction, Snake, View},
};

/// The longest route that a hint spells out.
const MAX_SPELLED: usize = 40;

impl Advice for Snake {
    fn hint(view: &View, style: Style, rng: &mut Rng) -> Hint<Direction> {
        let hint = |direction, why: String| {
            let key = digit(direction);
            Hint::new(direction, format!("{} ({key}). {why}", way(direction, style)))
        };
        if view.is_duel() {
            let choice = search::best(view, rng);
            return hint(choice.direction, duel_reason(view, &choice, style));
        }
        let plan = Autopilot::new(view).advise(view);
        hint(plan.moves[0], reason(&plan, style)).with("plan", &plan.moves)
    }
}

fn reason(Plan { moves, intent }: &Plan, style: Style) -> String {
    let count = moves.len();
    let keys = String::from_iter(moves.iter().take(MAX_SPELLED).map(|&way| digit(way)));
    let keys = if count > MAX_SPELLED { keys + "..." } else { keys };
    match (intent, count) {
        (Intent::Eat, 1) => tr!(style, "바로 먹이를 먹습니다.", "This eats the food."),
        (Intent::Eat, _) => tr!(
            style,
            "{count}칸 가서 먹이를 먹고도 빠져나갈 길이 남습니다. 경로는 {keys}",
            "This reaches the food in {count} moves and leaves a way out: {keys}"
        ),
        (Intent::Wait, _) => tr!(
            style,
            "먹이로 가는 안전한 길이 아직 없습니다. 꼬리가 지나갈 때까지 넓은 쪽으로 도세요.",
            "No safe way to the food is open yet, and this keeps the most room until the tail has passed."
        ),
        (Intent::Recover, _) => tr!(
            style,
            "지금 먹이로 가면 갇힐 수 있으니 엉킨 몸부터 푸세요.",
            "Going for the food now could trap you, so untangle first."
        ),
        (Intent::ChaseTail, _) => tr!(
            style,
            "먹이로 가는 안전한 길이 아직 없습니다. 길이 날 때까지 꼬리를 따라가세요.",
            "No safe way to the food is open yet. Follow your tail until one is."
        ),
        (Intent::Escape, _) => tr!(
            style,
            "꼬리로 가는 길이 막혔습니다. 빈칸을 아껴 쓰며 길이 열리기를 기다리세요.",
            "You are cut off from your tail. Use your room sparingly until a way opens."
        ),
        (Intent::Risk, _) => tr!(
            style,
            "오래 돌아도 안전한 길이 나지 않습니다. 갇힐 위험을 무릅쓰고 먹이로 가세요. 경로는 {keys}",
            "No safe way to the food has turned up, so risk being trapped there: {keys}"
        ),
        (Intent::Lost, _) => tr!(
            style,
            "어디로 가도 부딪힙니다. undo를 입력하면 무를 수 있습니다.",
            "Every move is fatal. Try undo."
        ),
    }
}

fn duel_reason(view: &View, choice: &Choice, style: Style) -> String {
    let Territory { own, rival, .. } = Territory::of(view);
    let next = view.board.next(view.head(), choice.direction);
    let distance = |cell: Option<Cell>| Some(view.board.distance(cell?, view.food?));
    let is_nearer = distance(next) < distance(Some(view.head()));
    let (korean, english) = match (own.food, rival.food) {
        _ if choice.wins() => (
            "상대가 어디로 가든 몇 수 안에 이기는 길입니다.",
            "This leads to a win in a few moves, whichever way the other snake goes.",
        ),
        _ if choice.loses() => (
            "상대가 실수하지 않으면 지는 자리입니다. 이쪽이 가장 오래 버팁니다.",
            "The other snake can force a win. This holds out longest.",
        ),
        (Some(1), _) if next == view.food => ("바로 먹이를 먹습니다.", "This eats the food."),
        (Some(moves), _) if is_nearer => {
            return tr!(
                style,
                "먹이까지 {moves}칸이고, 상대에게 뺏기지 않고 닿을 수 있습니다.",
                "The food is {moves} moves away, and you can be there first."
            );
        }
        (_, Some(_)) => (
            "이 먹이는 상대가 먼저 닿습니다. 다음 먹이를 노릴 자리를 잡으세요.",
            "The other snake can be at this food first, so get in place for the next.",
        ),
        (None, None) if is_nearer => (
            "먹이는 아직 누구 것도 아닙니다. 머리끼리 부딪히지 않게 다가가세요.",
            "Neither is ahead for the food. Close in, and mind the other head.",
        ),
        _ => (
            "먹이로 곧장 가는 것보다 이쪽이 안전하고 넓습니다.",
            "This keeps you more room than going straight for the food.",
        ),
    };
    style.pick(korean, english).to_owned()
}
