use cards::{Deck, french::Card};
use parlor::{Game, Purpose, Rng, Seat, Seed};
use proptest::prelude::*;

use super::{
    machine::Machine,
    shoe::Shoe,
    step::{Cell, Fork, Step},
    trace::Trace,
    *,
};
use crate::{
    ai::{
        counting::{
            indices::Strategy,
            performance::Performance,
            ramp::{Ramp, Spread},
        },
        exact::house_edge,
    },
    cases::{rules, seeded},
    rules::{
        Asking, Blackjack, Casino, Chance, Move, Options, Pool, Rules, System, Value, any_rules,
    },
};

fn rng(seed: u64) -> Rng {
    Seed(seed).rng(Purpose::Chance, 0, 0)
}

/// Real cards for `values`, taken from `cards`.
fn with_suits(values: &[Value], cards: impl IntoIterator<Item = Card>) -> Deck<Card> {
    let mut cards = Vec::from_iter(cards);
    let take = |&value: &Value| {
        cards.swap_remove(cards.iter().position(|&card| Value::from(card) == value).unwrap())
    };
    values.iter().map(take).collect()
}

/// What the strategy makes of the same shoe at the real table, knowing only what the view shows.
fn at_the_table(rules: Rules, cut: u16, strategy: &Strategy, shoe: &Shoe) -> Vec<(i32, i32)> {
    let (order, refill) = shoe.order();
    let casino = Casino::new(rules, cut, 1_000_000, None);
    let mut table =
        Blackjack::new(&Options { casino: Some(casino), ..Options::default() }, 1).unwrap();
    let deck = with_suits(order, rules.cards());
    table.resolve(&Chance::Shuffle(deck.clone()), &mut ()).unwrap();
    let (mut results, mut at_the_bet) = (Vec::new(), 0);
    while table.step() != parlor::Step::Chance {
        while table.outcome().is_none() {
            let view = table.view(Seat(0));
            let count = strategy.system.map_or(0, |system| system.true_count(&view.unseen));
            let mv = match (view.asking, &view.deal) {
                (Some(Asking::Bet), _) => {
                    at_the_bet = count;
                    Move::Bet(1)
                }
                (Some(Asking::Insurance), _) if strategy.insures(count) => Move::Insure,
                (Some(Asking::Insurance), _) => Move::Decline,
                (Some(Asking::Action(choices)), Some(deal)) => {
                    Move::Play(strategy.chart(count).play(deal.holding(), deal.up.into(), choices))
                }
                _ => {
                    let discards = with_suits(refill, deck[..refill.len()].to_vec());
                    table.resolve(&Chance::Shuffle(discards), &mut ()).unwrap();
                    continue;
                }
            };
            table.apply(mv, &mut ()).unwrap();
        }
        results.push((at_the_bet, table.outcome().unwrap().net.of(Seat(0)).tenths() as i32));
        table.next_round();
    }
    results
}

/// Plays a shoe in each lane, and gives `each` its rounds: the true count before, and the gain.
fn play_shoes<C: Cell>(
    machine: &Machine<C>,
    rng: &mut Rng,
    mut each: impl FnMut(&Shoe, Vec<(i32, i32)>),
) {
    let (mut shoes, mut trace) = (machine.shoes(), Trace::default());
    machine.play_shoes(&mut shoes, &mut trace, rng);
    let (mut sum, mut rounds) = (Results::default(), shoes.each_ref().map(|_| Vec::new()));
    machine.for_each_round(&trace, |lane, count, end| {
        sum += Results::of(1, end.gain().into());
        rounds[lane].push((count, end.gain().into()));
    });
    shoes.iter().zip(rounds).for_each(|(shoe, rounds)| each(shoe, rounds));
    assert_eq!(sum, trace.results());
}

fn check_against_the_table<C: Cell>(rules: Rules, cut: u16, system: Option<System>, seed: u64) {
    let (strategy, mut rng) = (Strategy::new(&rules, system), rng(seed));
    let machine = Machine::<C>::new(&rules, cut, &strategy);
    play_shoes(&machine, &mut rng, |shoe, rounds| {
        assert_eq!(rounds, at_the_table(rules, cut, &strategy, shoe));
    });
}

proptest! {
    #![proptest_config(seeded(7))]

    #[test]
    fn the_simulator_and_the_table_win_the_same_from_the_same_shoes(
        seed: u64, rules in any_rules(), penetration in prop_oneof![Just(1.0), Just(0.0), 0.5..1.0],
    ) {
        let cut = Casino::cut_at(&rules, penetration);
        check_against_the_table::<Step>(rules, cut, None, seed);
        check_against_the_table::<Fork>(rules, cut, Some(System::HI_LO), seed);
    }
}

#[test]
fn they_agree_for_every_kind_of_system() {
    let systems = ["ko", "zen", "halves", "-0.61,0.38,0.44,0.55,0.69,0.46,0.28,0,-0.15,-0.51"];
    for (system, seed) in systems.into_iter().zip(1..) {
        let rules = Rules { decks: 2, surrender: true, ..Rules::CASINO };
        check_against_the_table::<Fork>(rules, 104, Some(system.parse().unwrap()), seed);
    }
}

#[test]
fn from_fresh_shoes_the_edge_is_the_exact_one() {
    let rules = Rules { h17: true, surrender: true, ..Rules::CASINO };
    let simulator = simulator(&rules, 0, &Strategy::new(&rules, None));
    let gains = simulator.play(2_000_000, &mut rng(1)).all().gains();
    let exact = house_edge(&rules, Pool::of_decks(rules.decks)).unwrap().share;
    assert!((gains.mean() + exact).abs() < 1.5 * gains.ci95(), "{gains:?} against {exact}");
}

#[test]
fn just_the_rounds_asked_for_are_played() {
    for system in [None, Some(System::HI_LO)] {
        let simulator = simulator(&Rules::CASINO, 234, &Strategy::new(&Rules::CASINO, system));
        for rounds in [1, 43, 235, 236, 237, 10_001] {
            assert_eq!(simulator.play(rounds, &mut rng(rounds)).all().rounds, rounds);
        }
    }
}

#[test]
fn the_risk_of_ruin_is_that_of_bankrolls_played_out() {
    const BANKROLLS: u32 = 1000;
    const UNITS: f64 = 150.0;
    let (rules, cut, ramp) = (rules("--decks 1"), 39, Ramp::even(Spread::USUAL, System::HI_LO, 1));
    let strategy = Strategy::new(&rules, Some(System::HI_LO));
    let (machine, mut rng) = (Machine::<Fork>::new(&rules, cut, &strategy), rng(7));
    let by_count = machine.play(3_000_000, &mut rng);
    let promised = Performance::of(&by_count.with_ramp(&ramp)).risk_of_ruin(UNITS);
    let is_ruined = |_: &u32| {
        let (mut units, mut rounds) = (UNITS, Vec::new());
        // From five times the start, ruin is too rare to matter.
        while 0.0 < units && units < 5.0 * UNITS {
            if rounds.is_empty() {
                play_shoes(&machine, &mut rng, |_, more| rounds.extend(more.into_iter().rev()));
            }
            let (count, gain) = rounds.pop().unwrap();
            units += f64::from(ramp.bet(count)) * f64::from(gain) / 10.0;
        }
        units <= 0.0
    };
    let ruined = (0..BANKROLLS).filter(is_ruined).count() as f64 / f64::from(BANKROLLS);
    assert!(
        (0.15..0.5).contains(&promised) && (ruined - promised).abs() < 0.04,
        "{ruined} {promised}"
    );
}

#[test]
fn the_shuffle_favours_no_value_at_any_place() {
    const SHUFFLES: usize = 13_000;
    let (mut counts, mut rng) = ([[0.0_f64; 10]; 52], rng(3));
    for _ in 0..SHUFFLES {
        // Always from the same order, or one shuffle would make up for the bias of another.
        let mut shoes = [Shoe::new(Pool::of_decks(1))];
        Shoe::shuffle_all(&mut shoes, 30, &mut rng);
        (0..52)
            .for_each(|place| counts[place][shoes[0].card(place, || 0, &mut rng).index()] += 1.0);
    }
    let due = Value::ALL.map(|value| SHUFFLES as f64 * Pool::of_decks(1).chance(value));
    let cells = counts.iter().flat_map(|counts| counts.iter().zip(due));
    let chi_squared: f64 = cells.map(|(seen, due)| (seen - due).powi(2) / due).sum();
    // The mean is 52 * 9 = 468, and the standard deviation about 31.
    assert!((370.0..570.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn every_order_is_as_likely_as_any_other_in_each_of_the_shoes_shuffled_together() {
    // Eight cards take one batch of offsets and two single ones.
    const ORDERS: usize = 40_320;
    const SHOES: usize = 2;
    const EACH: usize = 8;
    let (pool, mut rng) = (Pool::from_iter(Value::ALL.into_iter().take(8)), rng(5));
    let (mut counts, mut tops) = (vec![[0.0_f64; SHOES]; ORDERS], [0.0_f64; 64]);
    for _ in 0..ORDERS * EACH {
        let mut shoes = [(); SHOES].map(|()| Shoe::new(pool));
        Shoe::shuffle_all(&mut shoes, 8, &mut rng);
        for (lane, (order, _)) in shoes.iter().map(Shoe::order).enumerate() {
            let lower =
                |place: usize| order[..place].iter().filter(move |&&card| card < order[place]);
            counts[(0..8).fold(0, |number, place| number * (place + 1) + lower(place).count())]
                [lane] += 1.0;
        }
        tops[8 * shoes[0].settled_card(0).index() + shoes[1].settled_card(0).index()] += 1.0;
    }
    for counts in [counts.as_flattened(), &tops] {
        let (cells, all) = (counts.len() as f64, counts.iter().sum::<f64>());
        let chi_squared: f64 =
            counts.iter().map(|seen| (seen - all / cells).powi(2)).sum::<f64>() * cells / all;
        assert!(
            (chi_squared - cells).abs() < 3.5 * (2.0 * cells).sqrt(),
            "{chi_squared} of {cells}"
        );
    }
}
