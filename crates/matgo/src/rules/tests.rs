//! Tests of whole rounds, and the positions that other rooms' tests start from.

use cards::hwatu::{Card, CardSet, Month};
use parlor::{
    Game, Purpose, Rng, Seat, Seed, Step,
    testing::{Audit, check_journal, play_at_random},
};
use proptest::proptest;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{deal::Order, *};

pub fn set(text: &str) -> CardSet {
    let faces: Vec<Card> = cards::parse_list(text).unwrap();
    cards::pick(Card::all(), &faces).unwrap().into_iter().collect()
}

pub fn rng(seed: u64) -> Rng {
    Seed(seed).rng(Purpose::Chance, 0, 0)
}

/// A game just dealt, and its events.
pub fn dealt(options: &Options, rng: &mut Rng) -> (Matgo, Vec<Event>) {
    let (mut game, mut story) = (Matgo::new(options, 2).unwrap(), Vec::new());
    game.resolve(&game.draw(rng), &mut story).unwrap();
    (game, story)
}

/// What seat 0 sees when it is to play from `hand`, with one turn for each card.
pub fn position(hand: &str, floor: &str, mine: &str, theirs: &str) -> View {
    let mut left = CardSet::ALL;
    let [hand, floor, mine, theirs] = [hand, floor, mine, theirs].map(|text| {
        let cards = CardSet::from_iter(
            cards::pick(left, &cards::parse_list::<Card>(text).unwrap()).unwrap(),
        );
        left -= cards;
        cards
    });
    let turns = TURNS - hand.len() as u8;
    let sides = Pair([mine, theirs].map(|captured| Side { captured, turns, ..Side::default() }));
    let pile = (left.len() - hand.len()) as u8;
    let table = Table { floor, sides, pile, ..Table::empty(Rules::Classic, Seat(0), 1) };
    View { seat: Seat(0), table, hand, clues: view::Clues::NONE }
}

impl Audit for Matgo {
    fn check_conservation(&self, _: &Self) {
        let Round { table, hands, pile } = &self.round;
        if self.step() == Step::Chance {
            return;
        }
        let [first, second] = table.sides.0.map(|side| side.captured);
        let pile = CardSet::of(&pile[..table.pile.into()]);
        let places = [table.floor, pile, first, second, hands.0[0], hands.0[1]];
        assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), Card::COUNT);
        assert_eq!(places.iter().fold(CardSet::EMPTY, |all, &place| all | place), CardSet::ALL);
        for seat in BOTH.into_iter().filter(|_| table.phase == Phase::Play) {
            let side = &table.sides[seat];
            assert_eq!(hands[seat].len() as u8 + side.flips, side.turns_left());
            assert!(hands[seat].contains_all(side.shown));
        }
        assert!(self.outcome().is_none_or(|outcome| outcome.net.0.iter().sum::<i64>() == 0));
    }

    fn candidate_moves(&self) -> Vec<Move> {
        let named = groups::faces(CardSet::ALL).iter();
        let named = named.flat_map(|card| [Move::Play(card), Move::Shake(card), Move::Take(card)]);
        named
            .chain(Month::all().map(Move::Bomb))
            .chain([Move::Flip, Move::Go, Move::Stop])
            .collect()
    }

    fn rearrange_hidden(&self, seat: Seat, rng: &mut Rng) -> Self {
        let mut game = self.clone();
        let Round { table, hands, pile } = &mut game.round;
        let (shown, pile) = (table.sides[other(seat)].shown, &mut pile[..table.pile.into()]);
        let mut hidden = Vec::from_iter((hands[other(seat)] - shown) | CardSet::of(pile));
        hidden.shuffle(rng);
        pile.copy_from_slice(&hidden[..pile.len()]);
        hands[other(seat)] = shown | CardSet::of(&hidden[pile.len()..]);
        game
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(64))]
    #[test]
    fn random_play_keeps_the_rules(seed: u64, online: bool, lot: bool) {
        let rules = if online { Rules::Online } else { Rules::Classic };
        play_at_random::<Matgo>(&Options { rules, lot, ..Options::default() }, 2, seed, 3);
    }
}

/// The same view with each 피 in its twin's place, which nobody could tell apart.
pub fn with_twins_swapped(view: &View) -> View {
    let swap = |card: Card| card.twin().unwrap_or(card);
    let swapped = |cards: CardSet| cards.iter().map(swap).collect();
    let mut view = View { hand: swapped(view.hand), ..*view };
    view.table.floor = swapped(view.table.floor);
    for Side { captured, shown, stacked, .. } in &mut view.table.sides.0 {
        [captured, shown, stacked].into_iter().for_each(|cards| *cards = swapped(*cards));
    }
    if let Phase::Take { card, waiting } = view.table.phase {
        view.table.phase = Phase::Take { card: swap(card), waiting: waiting.map(swap) };
    }
    for clue in std::mem::replace(&mut view.clues, view::Clues::NONE).as_slice() {
        let captured = Pair(clue.captured.0.map(swapped));
        view.clues.note(Clue { floor: swapped(clue.floor), captured, ..*clue });
    }
    view
}

/// Calls `check` at each decision of some rounds of random play, and at the end of each.
pub fn each_position(seeds: std::ops::Range<u64>, mut check: impl FnMut(&Matgo, Seat, &[Event])) {
    for seed in seeds {
        let (rules, mut rng) = ([Rules::Classic, Rules::Online][seed as usize % 2], rng(seed));
        let (mut game, mut story) = dealt(&Options { rules, ..Options::default() }, &mut rng);
        while let Step::Turn(seat) = game.step() {
            check(&game, seat, &story);
            game.apply(*game.legal().choose(&mut rng).unwrap(), &mut story).unwrap();
        }
        check(&game, Seat(0), &story);
    }
}

#[test]
fn a_deck_must_hold_each_card_once() {
    let whole = Order::shuffled(&[], &mut rng(1)).to_string();
    assert_eq!(whole.parse::<Order>().unwrap().to_string(), whole);
    for broken in [whole.replace("1광", "3광"), whole.replace("1광", "1피"), whole + " 1광"] {
        assert!(broken.parse::<Order>().is_err(), "{broken}");
    }
    assert!("1광 2열".parse::<Order>().is_err());
}

#[test]
fn a_lot_is_taken_only_when_one_is_due() {
    let mut game = Matgo::new(&Options { lot: true, ..Options::default() }, 2).unwrap();
    let deal = game.draw(&mut rng(1));
    for (lot, taken) in [(None, false), (Some(Seat(2)), false), (Some(Seat(1)), true)] {
        assert_eq!(game.resolve(&deal::Deal { lot, ..deal }, &mut ()).is_ok(), taken);
    }
    assert_eq!(game.step(), Step::Turn(Seat(1)));
}

#[test]
fn a_seed_keeps_its_deal() {
    let hand =
        |seed| format!("{:?}", dealt(&Options::default(), &mut rng(seed)).0.view(Seat(0)).hand);
    assert_eq!(
        [hand(1), hand(2)],
        [
            "{2열, 2띠, 2피, 3띠, 3피, 5띠, 5피, 8피, 10피, 11피}",
            "{1광, 4열, 4띠, 5띠, 6열, 7띠, 9피, 10피, 11광, 12쌍}"
        ]
    );
}

#[test]
fn the_first_journal_format_still_reads() {
    check_journal::<Matgo>(include_str!("../../tests/journals/v1.jsonl"));
}
