//! What the review, the coach and the quiz are told about blackjack.

use parlor::{
    Action as Step, Game, Grade, Price, Rng, Seat, Style, Thresholds,
    text::{grouped, percent},
    tr,
};
use serde_json::{Map, Value, json};

use super::reasons;
use crate::{
    ai::{
        counting::{indices, ramp::Ramp},
        exact::Precision,
        pricing::{Valuation, round_expectation},
    },
    rules::{Asking, Blackjack, Event, Move, Options, System, View},
    ui::{names, output::join},
};

/// The shares of the bet at which a loss is doubtful, a mistake and a blunder.
const THRESHOLDS: [f64; 3] = [0.01, 0.04, 0.15];
/// The same for how many times too large or too small a bet is.
const BET_THRESHOLDS: [f64; 3] = [1.5, 2.5, 4.0];

pub enum Analyst {
    /// In play, it goes by the sitting's own system.
    AtTheTable,
    /// `precision` is that of what a round is expected to gain. Plays are always priced exactly.
    Chosen { system: Option<System>, bets: Option<Bets>, precision: Precision },
}

/// What bets are graded against.
pub struct Bets {
    pub ramp: Ramp,
    pub unit: u64,
}

impl Analyst {
    fn system(&self, view: &View) -> Option<System> {
        if let Self::Chosen { system, .. } = self { *system } else { view.count }
    }

    /// The ramp's bet, as far as the table allows it, and the ramp's unit.
    fn due_bet(&self, view: &View) -> Option<[u64; 2]> {
        let Self::Chosen { bets: Some(Bets { ramp, unit }), .. } = self else { return None };
        let bet = unit * u64::from(ramp.bet(self.system(view)?.true_count(&view.unseen)));
        let is_asked = view.asking == Some(Asking::Bet);
        is_asked.then(|| [bet.min(view.largest_bet()).max(view.least_bet()), *unit])
    }

    /// What a round is expected to gain for each chip of `bet`.
    fn edge(&self, view: &View, bet: u64) -> f64 {
        let precision =
            if let Self::Chosen { precision, .. } = self { *precision } else { Precision::Exact };
        round_expectation(view, bet.max(1), precision)
    }

    fn price_bet(&self, view: &View, bet: u64) -> Price<Move> {
        let value = if bet == 0 { 0.0 } else { bet as f64 * self.edge(view, bet) };
        Price { mv: Move::Bet(bet), value, error: 0.0, win: None }
    }

    /// The name of a chart that makes this play, if one does.
    fn chart_with(&self, view: &View, mv: Move, style: Style) -> Option<&'static str> {
        let by_index =
            || self.system(view).is_some_and(|system| indices::play(view, Some(system)) == mv);
        match indices::play(view, None) == mv {
            true => Some(style.pick("기본 전략", "the basic chart's")),
            false => by_index().then(|| style.pick("인덱스", "the index")),
        }
    }

    fn why_bet(&self, view: &View, due: u64, made: u64, style: Style) -> String {
        let (edge, amount) = (self.edge(view, due), grouped(due));
        let size = percent(edge.abs(), 2);
        let ramp = match due {
            0 => tr!(
                style,
                "정해 둔 베팅대로라면 이 카운트에서는 쉽니다.",
                "Your ramp sits out at this count."
            ),
            _ => tr!(
                style,
                "정해 둔 베팅은 이 카운트에서 칩 {amount}개입니다.",
                "Your ramp bets {amount} at this count."
            ),
        };
        let who = if edge > 0.0 {
            style.pick("플레이어", "You")
        } else {
            style.pick("하우스", "The house")
        };
        let shoe =
            tr!(style, "이번 판은 {who}가 {size} 유리했습니다.", "{who} had an edge of {size}.");
        let aside = match (made > due, edge > 0.0) {
            _ if made == due => "",
            (true, true) => style.pick(
                " 더 걸면 더 따지만 파산 확률도 커집니다.",
                " A larger bet gains more, at a greater risk of ruin.",
            ),
            (false, false) => style.pick(
                " 덜 건 것은 손해가 아니었지만 계획과 다릅니다.",
                " A smaller bet cost nothing here, but is not the plan.",
            ),
            _ => "",
        };
        format!("{ramp} {shoe}{aside}")
    }
}

/// The plain game counts in bets.
fn stake(view: &View) -> f64 {
    view.bet.unwrap_or(1) as f64
}

impl parlor::Analyst<Blackjack> for Analyst {
    fn price(&self, view: &View, _: &mut Rng) -> Vec<Price<Move>> {
        if view.asking == Some(Asking::Bet) {
            let Some([due, _]) = self.due_bet(view) else { return Vec::new() };
            // One price alone would mean no choice. Other bets are priced when they are made.
            return vec![self.price_bet(view, due); 2];
        }
        let price =
            |(mv, ev): (Move, f64)| Price { mv, value: stake(view) * ev, error: 0.0, win: None };
        Valuation::new(view).ranked().into_iter().map(price).collect()
    }

    fn price_unlisted(&self, view: &View, mv: Move) -> Option<Price<Move>> {
        if let Move::Bet(bet) = mv { Some(self.price_bet(view, bet)) } else { None }
    }

    fn grade(&self, view: &View, mv: Move, by_loss: Grade) -> Grade {
        let (Move::Bet(bet), Some([due, unit])) = (mv, self.due_bet(view)) else {
            let is_excused =
                by_loss > Grade::Fine && self.chart_with(view, mv, Style::ENGLISH).is_some();
            return if is_excused { Grade::Fine } else { by_loss };
        };
        // Sitting out is taken for half a unit.
        let [less, more] = [bet.min(due), bet.max(due)]
            .map(|bet| if bet == 0 { unit as f64 / 2.0 } else { bet as f64 });
        let passed = BET_THRESHOLDS.iter().filter(|&&times| more >= times * less).count();
        let grades = [Grade::Fine, Grade::Doubtful, Grade::Mistake, Grade::Blunder];
        if bet == due { Grade::Best } else { grades[passed] }
    }

    fn why(&self, view: &View, prices: &[Price<Move>], made: Move, style: Style) -> String {
        let best = prices[0].mv;
        if let (Move::Bet(due), Move::Bet(made)) = (best, made) {
            return self.why_bet(view, due, made, style);
        }
        let why = match (best, made, Valuation::new(view)) {
            (Move::Play(best), Move::Play(other), Valuation::Play(hand, values)) => {
                reasons::play(&values, hand, [best, other], style)
            }
            _ => reasons::insurance(&view.unseen, best == Move::Insure, style),
        };
        let name = self.name(made, view, style);
        let Some(chart) = self.chart_with(view, made, style) else { return why };
        tr!(
            style,
            "{why} {chart}의 답은 {name}이므로 그 수도 실수는 아닙니다.",
            "{why} {name} is {chart} play, and so no mistake."
        )
    }

    fn name(&self, mv: Move, view: &View, style: Style) -> String {
        match mv {
            Move::Insure if view.is_even_money() => tr!(style, "이븐 머니", "Even money"),
            _ => names::answer(mv, style),
        }
    }

    fn position(&self, view: &View, _: &[Event], _: &[String], style: Style) -> Vec<String> {
        let count = self.system(view).map(|system| super::count(system, &view.unseen, style));
        let Some(deal) = &view.deal else { return Vec::from_iter(count) };
        // Ranks alone say all that matters, and read aloud as they are.
        let cards = join(deal.hand.iter().map(|card| card.rank.to_string()), ", ");
        let up = deal.up.rank;
        let total = names::total(deal.hand.total(), style);
        let mut line =
            tr!(style, "{cards} ({total}) 대 딜러 {up}", "{cards} ({total}) against {up}");
        if deal.hands.len() > 1 {
            line += &tr!(style, ", 스플릿한 핸드 {}", ", split hand {}", deal.index + 1);
        }
        line.extend(view.bet.map(|bet| tr!(style, ", 베팅 {}", ", bet {}", grouped(bet))));
        [line].into_iter().chain(count).collect()
    }

    fn details(&self, view: &View) -> Map<String, Value> {
        let mut details = Map::new();
        if let Some(system) = self.system(view) {
            details.insert("true_count".into(), json!(system.true_count(&view.unseen)));
            details.insert("running_count".into(), json!(system.running_count(&view.unseen)));
        }
        details
    }

    fn unit(&self, options: &Options, style: Style) -> &'static str {
        if options.casino.is_some() {
            style.pick("칩", "chips")
        } else {
            style.pick("베팅", "bets")
        }
    }

    fn thresholds(&self, view: &View) -> Thresholds {
        let stake = self.due_bet(view).map_or(stake(view), |[_, unit]| unit as f64);
        let [doubtful, mistake, blunder] = THRESHOLDS.map(|share| share * stake);
        Thresholds { doubtful, mistake, blunder }
    }

    fn has_rivals(&self) -> bool {
        false
    }

    /// That of the bet that was made, or of the ramp's if that expects more.
    fn expectation(
        &self,
        start: &Blackjack,
        actions: &[Step<Blackjack>],
        seat: Seat,
    ) -> Option<f64> {
        let typed = actions.iter().find_map(|action| match *action {
            Step::Move(by, Move::Bet(bet)) if by == seat => Some(bet),
            _ => None,
        });
        let view = start.view(seat).before_next_bet();
        let due = typed.and(self.due_bet(&view)).map(|[due, _]| due);
        let bets = typed.or(start.public().unasked_bet(seat)).into_iter().chain(due);
        bets.map(|bet| self.price_bet(&view, bet).value).reduce(f64::max)
    }
}
