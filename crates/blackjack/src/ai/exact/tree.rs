//! Every hand that some first cards can grow into, and what each is worth against one up card.

use super::{
    card_set::{CardMap, CardSet},
    dealer::Dealer,
    stock::{MAX_POINTS, Stock, Supply},
};
use crate::rules::{Action, Choices, Ending, Holding, Total, Value};

/// Figures that are closer than this differ by rounding errors alone.
pub const NOISE: f64 = 1e-12;

/// Against a rough dealer, hands that are less likely than this are valued as one of their size
/// and total.
const NEGLIGIBLE: f64 = 1e-4;

/// A hand's place in its [`Tree`]. A hand comes before all that it can grow into.
pub type Id = usize;

/// The hand that all others grow from.
pub const ROOT: Id = 0;

/// A hand, in whichever order its cards came.
#[derive(Clone, Copy)]
pub struct Node {
    pub total: Total,
    pub stock: Stock,
    /// The hand after each card, or 0 if that card busts it or cannot come.
    next: [u16; 10],
}

impl Node {
    pub fn after(&self, card: Value) -> Option<Id> {
        Some(self.next[card.index()] as Id).filter(|&id| id != 0)
    }

    /// Each card that it can draw without a bust, and the hand that it then becomes.
    pub fn draws(&self) -> impl Iterator<Item = (Value, Id)> {
        Value::ALL.into_iter().filter_map(|card| Some((card, self.after(card)?)))
    }

    /// The means, over the next card, of figures of the hand that it becomes. A bust counts 0.
    fn means_after<const N: usize>(&self, figures: impl Fn(Id) -> [f64; N]) -> [f64; N] {
        let (source, mut sums) = (self.stock.source(), [0.0; N]);
        for (card, next) in self.draws() {
            let (copies, figures) = (f64::from(source.count(card)), figures(next));
            sums = std::array::from_fn(|nth| sums[nth] + copies * figures[nth]);
        }
        sums.map(|sum| sum / f64::from(source.size().max(1)))
    }
}

/// The expected value of each way to play a hand, per chip of its first stake. As with the
/// [`Dealer`]'s figures, a natural that the peek finds counts 0.
#[derive(Clone, Copy, Default)]
pub struct Ev {
    pub stay: f64,
    /// With the best hit or stay afterwards.
    pub hit: f64,
    pub double: f64,
}

impl Ev {
    pub fn of(&self, action: Action) -> f64 {
        match action {
            Action::Hit => self.hit,
            Action::Double => self.double,
            _ => self.stay,
        }
    }

    /// The best of staying, and of hitting and doubling as far as `choices` has them. Of equal
    /// ones it is the first: a split's value depends on that, so rounding errors must not decide.
    pub fn best(&self, choices: Choices) -> Action {
        let others = [Action::Hit, Action::Double].into_iter().filter(|&other| choices.has(other));
        let better =
            |best, other| if self.of(other) > self.of(best) + NOISE { other } else { best };
        others.fold(Action::Stay, better)
    }
}

/// The chances that decide a hand. Under a peek, the dealer has no natural.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub hit_busts: f64,
    /// That after one more card, it is best to take another.
    pub hits_again: f64,
    /// This and the next two are for a hand that stays.
    pub dealer_busts: f64,
    pub stay_wins: f64,
    pub stay_loses: f64,
}

pub struct Tree<'a> {
    pub dealer: &'a Dealer,
    pub nodes: Vec<Node>,
    pub evs: Vec<Ev>,
}

impl<'a> Tree<'a> {
    /// Grows from a hand of `total`. `stock` lacks that hand and the up card.
    pub fn new(dealer: &'a Dealer, total: Total, stock: Stock) -> Self {
        let nodes = grow(total, stock, if dealer.is_rough() { NEGLIGIBLE } else { 0.0 });
        let hands = Vec::from_iter(nodes.iter().map(|node| (node.total.points, node.stock)));
        // Payoffs average more simply than gains do, since a bust has none.
        let staying = dealer.payoffs(&hands);
        let mut at_best = staying.clone();
        let mut evs = vec![Ev::default(); nodes.len()];
        for (id, node) in nodes.iter().enumerate().rev() {
            let [hitting, one_card] = node.means_after(|next| [at_best[next], staying[next]]);
            at_best[id] = staying[id].max(hitting);
            let stake = dealer.counted(&node.stock.shoe);
            let [stay, hit, one_card] = [staying[id], hitting, one_card].map(|back| back - stake);
            evs[id] = Ev { stay, hit, double: 2.0 * one_card };
        }
        Self { dealer, nodes, evs }
    }

    /// For one hand, played in any way.
    pub(super) fn supply(&self) -> Supply {
        let runs_out = |Node { total, stock, .. }: &Node| {
            (total.points < 21 && stock.is_down_to_the_hole())
                || self.dealer.chance_to_run_out(&stock.shoe) > 0.0
        };
        let is_ample =
            Supply::for_taking(MAX_POINTS, &self.nodes[ROOT].stock.shoe) == Supply::Ample;
        if !is_ample && self.nodes.iter().any(runs_out) { Supply::Short } else { Supply::Ample }
    }

    /// The chances that decide the root hand.
    pub fn odds(&self) -> Odds {
        let (root, dealer) = (&self.nodes[ROOT], self.dealer);
        let counted = |id: Id| dealer.counted(&self.nodes[id].stock.shoe);
        let hits = |id: Id| self.evs[id].hit > self.evs[id].stay + NOISE;
        let totals = (16..=root.total.points.max(16)).map(|points| (points, root.stock));
        let payoffs = dealer.payoffs(&Vec::from_iter(totals));
        // Only the dealer's bust pays a 16. A payoff is twice the wins plus the pushes, and a total
        // wins whenever the one below it does not lose.
        let busts = payoffs[0] / 2.0;
        let (mut wins, mut survives) = (busts, busts);
        for payoff in &payoffs[1..] {
            (wins, survives) = (survives, payoff - survives);
        }
        let share = |chance: f64| (chance / counted(ROOT)).clamp(0.0, 1.0).abs();
        let [lasts, hits_again] =
            root.means_after(|next| [counted(next), if hits(next) { counted(next) } else { 0.0 }]);
        Odds {
            hit_busts: share(counted(ROOT) - lasts),
            hits_again: share(hits_again),
            dealer_busts: share(busts),
            stay_wins: share(wins),
            stay_loses: share(counted(ROOT) - survives),
        }
    }

    /// The value of giving a hand up. Without a peek, a natural takes the whole bet.
    pub fn surrender(&self, id: Id) -> f64 {
        let shoe = &self.nodes[id].stock.shoe;
        0.5 * (1.0 - shoe.natural_chance(self.dealer.up)) - self.dealer.counted(shoe)
    }

    /// The value of a hand that is a natural.
    pub fn natural(&self, id: Id) -> f64 {
        let (rules, natural) = (self.dealer.rules, Holding::of(&[Value::Ace, Value::Ten], false));
        let [paid, tied] = [Ending::Natural, rules.ending(natural, false, natural)]
            .map(|ending| rules.pays(ending).as_f64());
        let tie_chance = self.nodes[id].stock.shoe.natural_chance(self.dealer.up);
        paid * (1.0 - tie_chance) + tied * tie_chance
    }
}

/// Lists the hands by their number of cards.
fn grow(total: Total, stock: Stock, negligible: f64) -> Vec<Node> {
    let mut nodes = vec![Node { total, stock, next: [0; 10] }];
    // Each hand's cards, their number, and the chance of drawing just those.
    let mut drawn = vec![(CardSet::default(), 0, 1.0)];
    // From no cards come a thousand hands or more.
    let hands = if total.points == 0 { 1024 } else { 64 };
    let (mut ids, mut id) = (CardMap::with_capacity_and_hasher(hands, Default::default()), 0);
    nodes.reserve(hands);
    drawn.reserve(hands);
    while let Some(&Node { total, stock, .. }) = nodes.get(id) {
        let room = if total.points == 21 { 0 } else { 21 - total.hard() };
        // After a refill the cards drawn do not tell which one stayed behind as the hole card.
        let hole = stock.is_down_to_the_hole().then(|| stock.shoe.values().next()).flatten();
        let ((cards, size, chance), source) = (drawn[id], stock.source());
        let per_copy = chance * f64::from(size + 1) / f64::from(source.size());
        for &card in Value::ALL.iter().take(room.into()).filter(|&&card| source.count(card) > 0) {
            let (cards, size, total) = (cards.with(card), size + 1, total.plus(card));
            let (share, copies) =
                (per_copy * f64::from(source.count(card)), f64::from(cards.count(card)));
            // The first three cards decide doubles and splits, so they are always kept apart.
            let key = match size > 3 && share < negligible * copies {
                true => CardSet::default().tagged([size, total.points + 32 * u8::from(total.soft)]),
                false => cards.tagged([0, hole.map_or(0, Value::points)]),
            };
            nodes[id].next[card.index()] = *ids.entry(key).or_insert_with(|| {
                drawn.push((cards, size, share / copies));
                nodes.push(Node { total, stock: stock.after(card), next: [0; 10] });
                u16::try_from(nodes.len() - 1).expect("there are only so many hands")
            });
        }
        id += 1;
    }
    nodes
}
