//! Whether a hand is worth playing at a table of four or more, and whether to push a win.

use cards::hwatu::{Card, CardSet, Combo};
use parlor::{Purpose, Rng, Seat, Seed};
use rand::{RngExt, seq::SliceRandom};

use super::{
    heuristics::wanted,
    network::greedy,
    search::{Estimate, on_idle_cores},
    utility::{Expectation, scale},
};
use crate::rules::{
    AllSeats, Ending, Joining, MonthCounts, Move, Phase, Role, Seating, Table, View,
    groups::{BONUS, BRIGHTS, DOUBLES, month_of},
};

/// The rounds that are played out for a hand, in batches for the threads.
const BATCHES: usize = 32;
const BATCH: usize = 100;
/// A seat that drops must play the next round whatever it is dealt, and cannot win the lead. That
/// is taken to cost it this many points, before any multiplier.
const COST_OF_DROPPING: f32 = 1.5;
/// How likely a seat is to answer against the rule of thumb, beside answering by it.
const SURPRISE: f64 = 0.4;
/// The [`strength`] of a middling hand.
const WORTH_PLAYING: usize = 6;

/// The cards that make a hand good, by what they are.
pub struct Assets {
    pub brights: CardSet,
    /// Doubles, bonus cards and 국진.
    pub doubles: CardSet,
    /// The cards of sets of which it has two or three.
    pub sets: CardSet,
    /// The months of which it has three or four.
    pub triples: CardSet,
    pub mission: CardSet,
}

impl Assets {
    pub fn of(hand: CardSet, table: &Table) -> Self {
        let sets = Combo::ALL.map(|combo| hand & combo.cards()).into_iter();
        Self {
            brights: hand & BRIGHTS,
            doubles: hand & (DOUBLES | BONUS | Card::GUKJIN),
            sets: sets.filter(|held| held.len() > 1).flatten().collect(),
            triples: hand & MonthCounts::of(hand).at_least(3),
            mission: hand & wanted(table),
        }
    }
}

/// A club player's count of a hand.
fn strength(hand: CardSet, table: &Table) -> usize {
    let Assets { brights, doubles, sets, triples, mission } = Assets::of(hand, table);
    let matches = table.floor.iter().filter(|&card| !(hand & month_of(card)).is_empty()).count();
    let has_four = !MonthCounts::of(hand).at_least(4).is_empty();
    let doubled = (brights | doubles).len() + (hand & BONUS).len() + mission.len();
    2 * doubled + sets.len() + triples.len() / 2 + matches + WORTH_PLAYING * usize::from(has_four)
}

/// Each seat that may be left to sell makes a join dearer.
pub fn by_rule_of_thumb(hand: CardSet, table: &Table, seating: &Seating) -> Move {
    let sellers = seating.undecided().count().saturating_sub(seating.vacancies());
    if strength(hand, table) + 1 >= WORTH_PLAYING + sellers { Move::Join } else { Move::Drop }
}

/// Joining is played out, with the later seats' answers and sales. No win bonus counts here: a
/// seat that stays out has not lost.
pub fn estimate_join(view: &View, rng: &mut Rng) -> Vec<Estimate> {
    let seed = Seed(rng.random());
    let batches = on_idle_cores(0..BATCHES, |batch| {
        let mut rng = seed.rng(Purpose::Decision, batch as u64, 0);
        [(); BATCH].map(|()| play_out(view, &mut rng))
    });
    let expected = Expectation::mean(batches.into_iter().flatten());
    let dropped = Expectation { utility: -COST_OF_DROPPING, ..Expectation::default() };
    vec![Estimate { mv: Move::Join, expected }, Estimate { mv: Move::Drop, expected: dropped }]
}

/// A push gives up a sure bill to double a round that either seat is as likely to win.
pub fn estimate_push(view: &View) -> Vec<Estimate> {
    let collected = Table { phase: Phase::Over(Ending::Stop(view.seat)), ..view.table };
    let pushed = Table { phase: Phase::Over(Ending::Push(view.seat)), ..view.table };
    let estimate = |(mv, table)| Estimate { mv, expected: Expectation::of(&table, view.seat) };
    [(Move::Collect, collected), (Move::Push, pushed)].map(estimate).into()
}

/// One way in which the round may go for the seat that is asked, if it joins.
pub fn play_out(view: &View, rng: &mut Rng) -> Expectation {
    let (table, mut seating) = (view.table, view.seating);
    let me = seating.asked().expect("a seat is asked");
    let (joining, mut mv) = (deal(view, me, rng), Move::Join);
    while joining.answer(&mut seating, mv, &mut ()).is_ok() {
        let Some(next) = seating.asked() else { break };
        mv = by_rule_of_thumb(joining.hands[next], &table, &seating);
    }
    let pile = shuffled(joining.leftovers(&table.rules, &seating), rng);
    let mut round = joining.into_round(table, &seating, &pile);
    round.open(&mut ());
    let last = round.play_out(|round| greedy(&round.table, round.hand()));
    let end = Expectation::of(&last, seating.side_of(me).expect("it joined"));
    let sales = seating.net_of_sales(me) as f32;
    let utility = end.utility - end.bonus(table.rules.players) + sales / scale(&table);
    Expectation { utility, points: end.points + sales, ..end }
}

/// Hands and a floor that agree with the view. Those that explain the answers so far are likelier.
fn deal(view: &View, me: Seat, rng: &mut Rng) -> Joining {
    let (table, seating, size) = (&view.table, &view.seating, view.hand.len());
    loop {
        let mut unseen = shuffled(view.unseen(), rng).into_iter();
        let hand = |seat| if seat == me { view.hand } else { unseen.by_ref().take(size).collect() };
        let hands = AllSeats::from_fn(seating.roles.len(), hand);
        let is_likely = |seat: Seat| {
            let is_strong = strength(hands[seat], table) >= WORTH_PLAYING;
            is_strong == (seating.roles[seat] == Role::Playing) || rng.random_bool(SURPRISE)
        };
        if seating.in_order().skip(1).take_while(|&seat| seat != me).all(is_likely) {
            let face_down = unseen.take(usize::from(table.rules.floor_cards()) - 1);
            return Joining { hands, floor: face_down.chain(table.floor).collect() };
        }
    }
}

fn shuffled(cards: CardSet, rng: &mut Rng) -> Vec<Card> {
    let mut cards = Vec::from_iter(cards);
    cards.shuffle(rng);
    cards
}
