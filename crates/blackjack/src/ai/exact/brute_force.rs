//! The calculator against a search that shares none of its ideas. The search deals every possible
//! card, the hole card in its turn, to the real table, and lets the table offer moves and pay.

use parlor::{Game, Seat, Step};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{TestRunner, contextualize_config},
};

use super::*;
use crate::{
    ai::pricing::Valuation,
    cases::{self, seeded},
    rules::{
        Action, Blackjack, Casino, Holding, Move, Options, Pool, Rules, Value, View, any_rules,
    },
};

/// More chips than a round of one chip can take.
const PLENTY: u64 = 100;

/// One way that things may stand, for all that the player knows.
#[derive(Clone)]
struct World {
    table: Blackjack,
    shoe: Pool,
    discards: Pool,
    chance: f64,
}

impl World {
    fn after_card(&self, card: Value) -> Option<Self> {
        let refilled = self.shoe.size() == 0;
        let (shoe, discards) =
            if refilled { (self.discards, self.shoe) } else { (self.shoe, self.discards) };
        assert!(shoe.size() > 0, "there are no cards left");
        let (left, mut table) = (shoe.less(1, card)?, self.table.clone());
        table.feed(card);
        Some(Self { table, shoe: left, discards, chance: self.chance * shoe.chance(card) })
    }
}

fn after_move(worlds: &[World], mv: Move) -> Vec<World> {
    let mut worlds = worlds.to_vec();
    worlds.iter_mut().for_each(|world| world.table.apply(mv, &mut ()).unwrap());
    worlds
}

/// Narrows the moves that the search may choose from.
type Policy<'a> = &'a dyn Fn(&Blackjack) -> Vec<Move>;

/// The gain, weighed by chance, of a player who cannot tell `worlds` apart.
fn search(worlds: Vec<World>, policy: Policy) -> f64 {
    let (over, open): (Vec<_>, Vec<_>) =
        worlds.into_iter().partition(|world| world.table.step() == Step::Over);
    let net = |world: &World| world.table.outcome().unwrap().net.of(Seat(0)).as_f64();
    let settled: f64 = over.iter().map(|world| world.chance * net(world)).sum();
    let Some(first) = open.first() else { return settled };
    if first.table.step() == Step::Chance {
        let after = |card| open.iter().filter_map(|world| world.after_card(card)).collect();
        return settled + Value::ALL.map(|card| search(after(card), policy)).iter().sum::<f64>();
    }
    let gains = policy(&first.table).into_iter().map(|mv| search(after_move(&open, mv), policy));
    settled + gains.fold(f64::MIN, f64::max)
}

/// A world for each hole card, with insurance declined.
fn deal(rules: &Rules, [first, up, second]: [Value; 3], stock: Stock, chips: u64) -> Vec<World> {
    let casino = Casino::new(*rules, 0, chips, Some(1));
    let casino = Some(casino).filter(|_| *rules != Rules::ORIGINAL);
    let mut table = Blackjack::unstocked(&Options { casino, ..Options::default() });
    [first, up, second].into_iter().for_each(|card| table.feed(card));
    let world = World { table, shoe: stock.shoe, discards: stock.discards, chance: 1.0 };
    let worlds = Vec::from_iter(Value::ALL.into_iter().filter_map(|hole| world.after_card(hole)));
    let is_offered = worlds.iter().any(|world| world.table.legal().contains(&Move::Decline));
    if is_offered { after_move(&worlds, Move::Decline) } else { worlds }
}

/// Any move, except that split hands split whenever they may, and otherwise play as if unsplit.
/// `unseen` lacks only the up card.
fn convention(rules: Rules, up: Value, unseen: Pool) -> impl Fn(&Blackjack) -> Vec<Move> {
    let known = std::cell::RefCell::new(std::collections::HashMap::new());
    move |table| {
        let (legal, (cards, is_split)) = (table.legal(), table.hand_in_play());
        if !is_split {
            return legal;
        }
        if legal.contains(&Move::Play(Action::Split)) {
            return vec![Move::Play(Action::Split)];
        }
        let (hand, held) = (Holding::of(cards, false), Pool::from_iter(cards.iter().copied()));
        let rules = Rules { max_hands: 1, ..rules };
        let position = Position::unsplit(&rules, hand, up, Stock::new(unseen - held));
        let mut known = known.borrow_mut();
        let ranked = known.entry(held).or_insert_with(|| position.values().ranked());
        let mut moves = ranked.iter().map(|&(action, _)| Move::Play(action));
        Vec::from_iter(moves.find(|mv| legal.contains(mv)))
    }
}

fn check_position(rules: &Rules, cards @ [first, up, second]: [Value; 3], stock: Stock) {
    let mut worlds = deal(rules, cards, stock, PLENTY);
    worlds.retain(|world| world.table.step() != Step::Over);
    let Some(legal) = worlds.first().map(|world| world.table.legal()) else { return };
    let values = Position::unsplit(rules, Holding::of(&[first, second], false), up, stock).values();
    let valued = values.by_action.iter().map(|&(action, _)| Move::Play(action));
    assert_eq!(Vec::from_iter(valued), legal);
    assert!(values.is_exact);
    let policy = convention(*rules, up, stock.shoe.with(first).with(second));
    let past_the_peek: f64 = worlds.iter().map(|world| world.chance).sum();
    for (action, value) in values.by_action {
        let searched = search(after_move(&worlds, Move::Play(action)), &policy) / past_the_peek;
        assert!((value - searched).abs() < 1e-10, "{action:?}: {value}, not {searched}");
    }
}

/// Splits, plays on by `path`, and checks the hint at each question on the way against the search.
/// A hint leaves the other hands out, so only the differences between its values are compared.
/// Returns how many hints claimed to be exact.
fn check_hints(mut worlds: Vec<World>, mut path: impl Iterator<Item = Index>) -> usize {
    let mut checked = 0;
    loop {
        worlds.retain(|world| world.table.step() != Step::Over);
        let (Some(first), Some(turn)) = (worlds.first(), path.next()) else { return checked };
        let Some(hole) = first.table.hole().filter(|_| first.shoe.size() > 0) else {
            return checked;
        };
        let (unseen, legal) = (first.shoe.with(hole), first.table.legal());
        if legal.is_empty() {
            let card = *turn.get(&Vec::from_iter(unseen.values()));
            worlds = worlds.iter().filter_map(|world| world.after_card(card)).collect();
            continue;
        }
        let view = View { unseen, discards: first.discards, ..first.table.view(Seat(0)) };
        let (Valuation::Play(_, values), Some(deal)) = (Valuation::new(&view), &view.deal) else {
            panic!("insurance is declined");
        };
        let after = |mv| after_move(&worlds, mv);
        if values.is_exact && !values.runs_out {
            let held = Pool::from_iter(deal.hand.iter().copied());
            let policy = convention(view.rules, deal.up.into(), unseen + held);
            let all: f64 = worlds.iter().map(|world| world.chance).sum();
            let gap = |&(action, value)| search(after(Move::Play(action)), &policy) / all - value;
            let gaps: Vec<f64> = values.by_action.iter().map(gap).collect();
            assert!(gaps.iter().all(|gap| (gap - gaps[0]).abs() < 1e-10), "{gaps:?} {view:?}");
            checked += 1;
        }
        let split = Move::Play(Action::Split);
        let is_first_split = deal.hands.len() == 1 && legal.contains(&split);
        worlds = after(if is_first_split { split } else { *turn.get(&legal) });
    }
}

fn any_card() -> impl Strategy<Value = Value> {
    select(&Value::ALL[..])
}

fn high_card() -> impl Strategy<Value = Value> {
    select(&Value::ALL[5..])
}

fn pool(
    card: impl Strategy<Value = Value>,
    size: std::ops::Range<usize>,
) -> impl Strategy<Value = Pool> {
    vec(card, size).prop_map(Pool::from_iter)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn unsplit_hands_agree_even_across_a_refill(
        rules in prop_oneof![Just(Rules::ORIGINAL), any_rules().prop_map(|rules| Rules { max_hands: 1, ..rules })],
        cards in [any_card(), any_card(), any_card()],
        shoe in pool(any_card(), 1..10),
        discards in (pool(any_card(), 0..3), pool(high_card(), 7..9)),
    ) {
        check_position(&rules, cards, Stock { shoe, discards: discards.0 + discards.1 });
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn splits_and_resplits_agree(
        rules in any_rules(),
        [pair, up, other] in [any_card(), any_card(), any_card()],
        copies in 0..6_usize,
        tens in 13..18_usize,
    ) {
        let shoe = [vec![pair; copies], vec![other; 2], vec![Value::Ten; tens], vec![Value::Ace]];
        check_position(&rules, [pair, up, pair], Stock::new(shoe.concat().into_iter().collect()));
    }
}

#[test]
fn a_split_hand_stays_where_hitting_is_just_as_good() {
    let rules = Rules { das: false, max_hands: 2, peek: false, ..Rules::CASINO };
    let shoe = Pool::from_iter(cases::cards(&format!("A 3 3 3 6 6 {}", "T ".repeat(17))));
    check_position(&rules, [Value::Three, Value::Seven, Value::Three], Stock::new(shoe));
}

#[test]
fn hints_between_split_hands_agree_whenever_they_claim_to_be_exact() {
    let shoes = (any_card(), 0..5_usize, pool(any_card(), 1..4), 5..18_usize);
    let chips = prop_oneof![Just(PLENTY), 2..9_u64];
    let cases = (any_rules(), any_card(), shoes, chips, vec(any::<Index>(), 9));
    let checked = std::cell::Cell::new(0);
    let mut runner = TestRunner::new(contextualize_config(seeded(60)));
    let result = runner.run(&cases, |(rules, up, (pair, copies, others, tens), chips, path)| {
        let shoe = Pool::from_iter([vec![pair; copies], vec![Value::Ten; tens]].concat()) + others;
        let stock = Stock { shoe, discards: Pool::from_iter([Value::Nine; 20]) };
        let worlds = deal(&Rules { decks: 8, ..rules }, [pair, up, pair], stock, chips);
        checked.set(checked.get() + check_hints(worlds, path.into_iter()));
        Ok(())
    });
    result.unwrap();
    assert!(checked.get() > 50, "only {checked:?} were compared");
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn edges_agree(rules in any_rules(), low in any_card(), high in high_card()) {
        let shoe = [vec![low; 3], vec![high; 4], vec![Value::Ten; 12], vec![Value::Ace; 2]];
        let shoe = Pool::from_iter(shoe.concat());
        let mut gain = 0.0;
        for up in shoe.values() {
            let unseen = shoe.without(up);
            let policy = convention(rules, up, unseen);
            for first in unseen.values() {
                let rest = unseen.without(first);
                for second in rest.values() {
                    let worlds = deal(&rules, [first, up, second], Stock::new(rest.without(second)), PLENTY);
                    gain += shoe.chance(up) * unseen.chance(first) * rest.chance(second) * search(worlds, &policy);
                }
            }
        }
        let edge = house_edge(&rules, shoe).unwrap().share;
        assert!((edge + gain).abs() < 1e-10, "{edge}, not {}", -gain);
    }
}
