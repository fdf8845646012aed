//! `hint`.

use parlor::{Advice, Hint, Rng, Style, tr};

use super::{input::digit, names::way};
use crate::{
    ai::autopilot::{Autopilot, Intent, Plan},
    rules::{Direction, Snake, View},
};

/// The longest route that a hint spells out.
const MAX_SPELLED: usize = 40;

impl Advice for Snake {
    fn hint(view: &View, style: Style, _: &mut Rng) -> Hint<Direction> {
        let plan = Autopilot::new(view).advise(view);
        Hint::new(plan.moves[0], reason(&plan, style)).with("plan", &plan.moves)
    }
}

fn reason(Plan { moves, intent }: &Plan, style: Style) -> String {
    let count = moves.len();
    let keys = String::from_iter(moves.iter().take(MAX_SPELLED).map(|&way| digit(way)));
    let keys = if count > MAX_SPELLED { keys + "..." } else { keys };
    let why = match (intent, count) {
        (Intent::Eat, 1) => tr!(style, "바로 먹이를 먹습니다.", "This eats the food."),
        (Intent::Eat, _) => tr!(
            style,
            "{count}칸 가서 먹이를 먹고도 빠져나갈 길이 남습니다: {keys}",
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
            "오래 돌아도 안전한 길이 나지 않습니다. 갇힐 위험을 무릅쓰고 먹이로 가세요: {keys}",
            "No safe way to the food has turned up, so risk being trapped there: {keys}"
        ),
        (Intent::Lost, _) => {
            tr!(
                style,
                "어디로 가도 부딪힙니다. undo를 입력하면 무를 수 있습니다.",
                "Every move is fatal. Try undo."
            )
        }
    };
    format!("{} ({}). {why}", way(moves[0], style), digit(moves[0]))
}
