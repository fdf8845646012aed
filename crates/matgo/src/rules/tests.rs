//! Tests of whole rounds, and the positions that other rooms' tests start from.

use cards::hwatu::{Card, CardSet, Month};
use parlor::{
    Game, Purpose, Rng, Seat, Seed, Step,
    testing::{Audit, check_journal, check_secrecy, play_at_random},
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
    let (mut game, mut story) = (Matgo::new(options, options.players.count()).unwrap(), Vec::new());
    game.resolve(&game.draw(rng), &mut story).unwrap();
    (game, story)
}

/// Two seats and three under each preset in turn, every third time with a mix of house rules.
pub fn any_table(seed: u64) -> Options {
    let mut rng = Seed(seed).rng(Purpose::Decision, 0, 0);
    let plain = Options {
        rules: [Preset::Classic, Preset::Online][seed as usize % 2],
        players: [Players::Two, Players::Three][seed as usize / 2 % 2],
        ..Options::default()
    };
    if seed % 3 == 2 { plain.with_any_house_rules(&mut rng) } else { plain }
}

/// What seat 0 of two sees when it is to play from `hand`, with one turn for each card.
pub fn position(hand: &str, floor: &str, mine: &str, theirs: &str) -> View {
    let mut left = CardSet::ALL;
    let [hand, floor, mine, theirs] = [hand, floor, mine, theirs].map(|text| {
        let cards = CardSet::from_iter(
            cards::pick(left, &cards::parse_list::<Card>(text).unwrap()).unwrap(),
        );
        left -= cards;
        cards
    });
    let rules = Options::default().house_rules();
    let turns = rules.turns() - hand.len() as u8;
    let side =
        |seat: Seat| Side { captured: [mine, theirs][seat.index()], turns, ..Side::default() };
    let (sides, pile) = (PerSeat::from_fn(2, side), (left.len() - hand.len()) as u8);
    let table = Table { floor, sides, pile, ..Table::empty(rules, Seat(0), 1) };
    View { seat: Seat(0), table, hand, history: Default::default() }
}

impl Audit for Matgo {
    fn check_conservation(&self, _: &Self) {
        let Round { table, hands, pile } = &self.round;
        if self.step() == Step::Chance {
            return;
        }
        let mut places = vec![table.floor, CardSet::of(&pile[..table.pile.into()])];
        places.extend(table.sides.iter().map(|side| side.captured).chain(hands.iter().copied()));
        let deck = table.rules.deck();
        assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), deck.len());
        assert_eq!(places.iter().fold(CardSet::EMPTY, |all, &place| all | place), deck);
        for seat in table.seats() {
            assert_eq!(hands[seat].len(), table.hand_size(seat));
            assert!(hands[seat].contains_all(table.sides[seat].shown));
        }
        assert!(self.outcome().is_none_or(|outcome| outcome.net.iter().sum::<i64>() == 0));
    }

    fn candidate_moves(&self) -> Vec<Move> {
        let named = groups::faces(CardSet::ALL).iter();
        let named = named.flat_map(|card| [Move::Play(card), Move::Shake(card), Move::Take(card)]);
        named
            .chain(Month::all().map(Move::Bomb))
            .chain(Gukjin::BOTH.map(Move::Gukjin))
            .chain([Move::Flip, Move::Go, Move::Stop])
            .collect()
    }

    fn rearrange_hidden(&self, seat: Seat, rng: &mut Rng) -> Self {
        let mut game = self.clone();
        let Round { table, hands, pile } = &mut game.round;
        let pile = &mut pile[..table.pile.into()];
        let concealed =
            PerSeat::from_fn(table.rules.players.count(), |at| hands[at] - table.sides[at].shown);
        let others = table.others(seat).flat_map(|other| concealed[other]);
        let mut hidden = Vec::from_iter(others.chain(pile.iter().copied()));
        hidden.shuffle(rng);
        for other in table.others(seat) {
            let cards = CardSet::from_iter(hidden.drain(..concealed[other].len()));
            hands[other] = table.sides[other].shown | cards;
        }
        pile.copy_from_slice(&hidden);
        game
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(64))]
    #[test]
    fn random_play_keeps_the_rules(seed: u64, lot: bool, four_of_a_month: bool) {
        let mut options = Options { lot, ..any_table(seed) };
        options.decks.extend(four_of_a_month.then(|| "5열 5띠 5피 5피".parse().unwrap()));
        play_at_random::<Matgo>(&options, options.players.count(), seed, 2);
        check_secrecy::<Matgo>(&options, options.players.count(), seed, 1);
    }
}

/// The same view with each 피 in its twin's place, which nobody could tell apart.
pub fn with_twins_swapped(view: &View) -> View {
    let swap = |card: Card| card.twin().unwrap_or(card);
    let swapped = |cards: CardSet| cards.iter().map(swap).collect();
    let mut view = View { hand: swapped(view.hand), ..view.clone() };
    view.table.floor = swapped(view.table.floor);
    for seat in view.table.seats() {
        let Side { captured, shown, stacked, passed, .. } = &mut view.table.sides[seat];
        [captured, shown, stacked, passed].into_iter().for_each(|cards| *cards = swapped(*cards));
    }
    if let Phase::Take { card, waiting } = view.table.phase {
        view.table.phase = Phase::Take { card: swap(card), waiting: waiting.map(swap) };
    }
    for past in &mut view.history {
        (past.floor, past.captured) = (swapped(past.floor), swapped(past.captured));
    }
    view
}

/// Calls `check` at each decision of some rounds of random play at [`any_table`], and at the end
/// of each.
pub fn each_position(
    seeds: impl IntoIterator<Item = u64>,
    mut check: impl FnMut(&Matgo, Seat, &[Event]),
) {
    for seed in seeds {
        let mut rng = rng(seed);
        let (mut game, mut story) = dealt(&any_table(seed), &mut rng);
        while let Step::Turn(seat) = game.step() {
            check(&game, seat, &story);
            game.apply(*game.legal().choose(&mut rng).unwrap(), &mut story).unwrap();
        }
        check(&game, Seat(0), &story);
    }
}

#[test]
fn a_deck_must_hold_each_card_once() {
    let whole = Order::shuffled(CardSet::ALL, &[], &mut rng(1)).to_string();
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
        assert_eq!(game.resolve(&deal::Deal { lot, ..deal.clone() }, &mut ()).is_ok(), taken);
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

#[test]
fn the_frames_are_the_last_events_and_each_accounts_for_every_card() {
    each_position(0..100, |game, _, events| {
        let Public { table, turns, .. } = game.public();
        assert!(events.ends_with(&Vec::from_iter(turns.iter().flat_map(Turn::events))));
        for Turn { seat, played, frames, .. } in &turns[..turns.len() - 1] {
            let first = frames.iter().find(|frame| frame.table.floor.contains_all(*played));
            assert_eq!(first.unwrap().table.hand_size(*seat), table.hand_size(*seat));
        }
    });
}

#[test]
fn json_tells_twins_apart_in_a_view() {
    each_position(0..12, |game, seat, _| {
        let sent = serde_json::to_string(&game.view(seat)).unwrap();
        assert_eq!(serde_json::from_str::<View>(&sent).unwrap(), game.view(seat));
    });
}
