//! Tests of whole rounds, and the positions that other rooms' tests start from.

use cards::hwatu::{Card, CardSet, Month};
use parlor::{
    Game, Purpose, Rng, Seat, Seed, Step,
    testing::{Audit, check_journal, check_secrecy, play_at_random},
};
use proptest::proptest;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{twins::Twins, *};

pub fn set(text: &str) -> CardSet {
    picked(text, CardSet::ALL)
}

fn picked(text: &str, from: CardSet) -> CardSet {
    CardSet::from_iter(cards::pick(from, &cards::parse_list::<Card>(text).unwrap()).unwrap())
}

pub fn rng(seed: u64) -> Rng {
    Seed(seed).rng(Purpose::Chance, 0, 0)
}

/// A game just dealt, and its events.
pub fn dealt(options: &Options, rng: &mut Rng) -> (Matgo, Vec<Event>) {
    let (mut game, mut story) = (Matgo::new(options, options.seats()).unwrap(), Vec::new());
    game.resolve(&game.draw(rng), &mut story).unwrap();
    (game, story)
}

/// Two to six seats in turn, with a mix of missions, a cap and pushes.
pub fn any_family_table(seed: u64) -> Options {
    let Options { players, sitting_out, .. } = Options::for_seats(2 + seed as usize % 5);
    let (mix, push) = (seed / 5, players == Players::Two);
    let (missions, cap) = (mix % 2 == 0, (mix % 3 == 2).then_some(20));
    Options { players, sitting_out, missions, push, cap, ..any_table(mix) }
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
        let cards = picked(text, left);
        left -= cards;
        cards
    });
    let mut view = Matgo::new(&Options::default(), 2).unwrap().view(Seat(0));
    let turns = view.table.rules.turns() - hand.len() as u8;
    let side = |captured| Side { captured, turns, ..Side::default() };
    view.table.sides = [mine, theirs].into_iter().map(side).collect();
    (view.hand, view.table.floor, view.table.pile) = (hand, floor, (left.len() - hand.len()) as u8);
    view
}

impl Move {
    /// The four cards of the month that it is about, if there is one.
    pub fn month(self) -> CardSet {
        match self {
            Self::Play(card) | Self::Shake(card) | Self::Take(card) => groups::month_of(card),
            Self::Bomb(month) => CardSet::month(month),
            _ => CardSet::EMPTY,
        }
    }
}

impl Audit for Matgo {
    fn check_conservation(&self, _: &Self) {
        let Round { table, hands, pile } = &self.round;
        if self.step() == Step::Chance || table.phase == Phase::Join {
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
        named.chain(Month::all().map(Move::Bomb)).chain(Move::FIXED).collect()
    }

    fn rearrange_hidden(&self, seat: Seat, rng: &mut Rng) -> Self {
        let mut game = self.clone();
        let Round { table, hands, pile } = &mut game.round;
        if let (Phase::Join, Some(joining)) = (table.phase, &mut game.joining) {
            let is_hidden =
                |&at: &Seat| at != seat && !matches!(self.seating.roles[at], Role::Sold(_));
            let others = self.seating.in_order().filter(is_hidden);
            let dealt =
                others.clone().fold(joining.floor - table.floor, |all, at| all | joining.hands[at]);
            let mut hidden = Vec::from_iter(dealt);
            hidden.shuffle(rng);
            others.for_each(|other| joining.hands[other] = hidden.drain(..7).collect());
            joining.floor = table.floor | CardSet::of(&hidden);
            return game;
        }
        let pile = &mut pile[..table.pile.into()];
        let concealed = PerSeat::from_fn(hands.len(), |at| hands[at] - table.sides[at].shown);
        let others = table.seats().filter(|&side| Some(side) != self.seating.side_of(seat));
        let in_hands = others.clone().flat_map(|other| concealed[other]);
        let mut hidden = Vec::from_iter(in_hands.chain(pile.iter().copied()));
        hidden.shuffle(rng);
        for other in others {
            let cards = CardSet::from_iter(hidden.drain(..concealed[other].len()));
            hands[other] = table.sides[other].shown | cards;
        }
        pile.copy_from_slice(&hidden);
        game
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(30))]
    #[test]
    fn random_play_keeps_the_rules(seed: u64, lot: bool, four_of_a_month: bool) {
        let mut options = Options { lot, ..any_family_table(seed) };
        options.decks.extend(four_of_a_month.then(|| "5열 5띠 5피 5피".parse().unwrap()));
        play_at_random::<Matgo>(&options, options.seats(), seed, 2);
        check_secrecy::<Matgo>(&options, options.seats(), seed, 1);
    }
}

/// The same view with each 피 in its twin's place, which nobody could tell apart.
pub fn with_twins_swapped(view: &View) -> View {
    view.clone().with_swapped(groups::faces(groups::PLAIN).bits())
}

/// Calls `check` with the mover's view at each decision of some rounds of random play.
pub fn each_decision(
    table: impl Fn(u64) -> Options,
    seeds: impl IntoIterator<Item = u64>,
    mut check: impl FnMut(&Matgo, Seat, &View),
) {
    each_position(table, seeds, |game, _| {
        if let Step::Turn(seat) = game.step() {
            check(game, seat, &game.view(seat));
        }
    });
}

/// Calls `check` with the events so far, at each step of those rounds.
pub fn each_position(
    table: impl Fn(u64) -> Options,
    seeds: impl IntoIterator<Item = u64>,
    mut check: impl FnMut(&Matgo, &[Event]),
) {
    for seed in seeds {
        let mut rng = rng(seed);
        let (mut game, mut story) = dealt(&table(seed), &mut rng);
        loop {
            check(&game, &story);
            match game.step() {
                Step::Turn(_) => {
                    game.apply(*game.legal().choose(&mut rng).unwrap(), &mut story).unwrap()
                }
                Step::Chance => game.resolve(&game.draw(&mut rng), &mut story).unwrap(),
                Step::Over => break,
            }
        }
    }
}

#[test]
fn a_deck_must_hold_each_card_once() {
    let whole = Order::shuffled(CardSet::ALL, &[], &mut rng(1)).to_string();
    assert_eq!(whole.parse::<Order>().unwrap().to_string(), whole);
    for broken in [whole.replace("1광", "3광"), whole.replace("1광", "1피"), whole + " 1광"] {
        assert!(broken.parse::<Order>().is_err(), "{broken}");
    }
    assert!(!"1광 2열".parse::<Order>().unwrap().is_of(CardSet::ALL));
}

#[test]
fn a_lot_is_taken_only_when_one_is_due() {
    let mut game = Matgo::new(&Options { lot: true, ..Options::default() }, 2).unwrap();
    let deal = game.draw(&mut rng(1));
    for (lot, taken) in [(None, false), (Some(Seat(2)), false), (Some(Seat(1)), true)] {
        assert_eq!(game.resolve(&Deal { lot, ..deal.clone() }, &mut ()).is_ok(), taken);
    }
    assert_eq!(game.step(), Step::Turn(Seat(1)));
}

#[test]
fn a_seed_keeps_its_deal() {
    let hand = |seed| dealt(&Options::default(), &mut rng(seed)).0.view(Seat(0)).hand;
    assert_eq!(groups::faces(hand(1)), set("2열 2띠 2피 3띠 3피 5띠 5피 8피 10피 11피"));
    assert_eq!(groups::faces(hand(2)), set("1광 4열 4띠 5띠 6열 7띠 9피 10피 11광 12쌍"));
}

#[test]
fn the_first_journal_format_still_reads() {
    check_journal::<Matgo>(include_str!("../../tests/journals/v1.jsonl"));
    check_journal::<Matgo>(include_str!("../../tests/journals/v1-five-seats.jsonl"));
}

#[test]
fn the_frames_are_the_last_events_and_each_accounts_for_every_card() {
    each_position(any_table, 0..100, |game, events| {
        let Public { table, turns, .. } = game.public();
        assert!(events.ends_with(&Vec::from_iter(turns.iter().flat_map(Turn::events))));
        for Turn { seat, played, frames, .. } in &turns[..turns.len() - 1] {
            let first = frames.iter().find(|frame| frame.table.floor.contains_all(*played));
            assert_eq!(first.unwrap().table.hand_size(*seat), table.hand_size(*seat));
        }
    });
}

#[test]
fn json_tells_twins_apart_but_not_which_came_first_in_the_deck() {
    each_position(any_family_table, 0..12, |game, _| {
        let seat = if let Step::Turn(seat) = game.step() { seat } else { Seat(0) };
        let (view, public) = (game.view(seat), game.public());
        let sent = serde_json::to_string(&(&view, &public)).unwrap();
        assert_eq!(serde_json::from_str::<(View, Public)>(&sent).unwrap().0, view.renumbered());
        let public = public.with_swapped(groups::faces(groups::PLAIN).bits());
        assert_eq!(serde_json::to_string(&(with_twins_swapped(&view), public)).unwrap(), sent);
    });
}

#[test]
fn a_new_pile_must_be_just_the_cards_that_are_left() {
    let (mut game, mut rng) = (dealt(&Options::for_seats(5), &mut rng(1)).0, rng(2));
    [Move::Join; 2].into_iter().for_each(|mv| game.apply(mv, &mut ()).unwrap());
    let deal = game.draw(&mut rng);
    let (mut short, mut with_a_held_card) = (deal.clone(), deal.clone());
    short.deck.0.pop();
    with_a_held_card.deck.0[0] = (game.view(Seat(0)).hand - groups::PLAIN).first().unwrap();
    let with_a_mission = Deal { mission: Some(Mission::Streak), ..deal.clone() };
    for wrong in [short, with_a_held_card, with_a_mission] {
        assert!(game.resolve(&wrong, &mut ()).is_err());
    }
    assert!(game.resolve(&deal, &mut ()).is_ok());
}
