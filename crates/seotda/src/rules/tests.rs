use cards::{
    Deck,
    hwatu::{Card, CardSet},
};
use parlor::{
    Game, Illegal, Purpose, Rng, Seat, Seed, Sink, Step,
    testing::{Audit, check_journal, check_secrecy, play_at_random},
};
use proptest::{collection::vec, prop_oneof, proptest};
use rand::seq::SliceRandom;

use super::*;

impl Audit for Seotda {
    fn check_conservation(&self, start: &Self) {
        let total = |Public { betting, .. }| {
            betting.pot() + Seat::all(betting.seats()).map(|it| betting.chips(it)).sum::<Chips>()
        };
        assert_eq!(total(self.public()), total(start.public()));
        if let Some(outcome) = self.outcome() {
            assert_eq!(self.public().chips().iter().sum::<Chips>(), total(start.public()));
            assert_eq!(outcome.net.iter().sum::<i64>(), 0);
        }
        let cards = self.dealt().iter().flatten().copied();
        assert_eq!(CardSet::from_iter(cards.clone()).len(), cards.count(), "a card is dealt twice");
    }

    fn candidate_moves(&self) -> Vec<Move> {
        let dealt = Vec::from_iter(self.dealt().iter().flatten().copied());
        let doubled = dealt.iter().map(|&card| Hand([card; 2]));
        let keeps = Hand::among(&dealt).chain(doubled).map(Move::Keep);
        keeps.chain(Card::all().map(Move::Show)).chain(Bet::ALL.map(Move::Bet)).collect()
    }

    fn shows_hidden(event: &Event) -> bool {
        matches!(event, Event::Showdown { .. })
    }

    fn rearrange_hidden(&self, seat: Seat, rng: &mut Rng) -> Self {
        let (view, mut game) = (self.view(seat), self.clone());
        let mut unseen = Vec::from_iter(view.unseen());
        unseen.shuffle(rng);
        let hidden = game.deal.cards.iter_mut().flatten();
        let hidden = hidden.filter(|card| view.unseen().any(|unseen| unseen == **card));
        hidden.zip(unseen).for_each(|(held, other)| *held = other);
        game
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(64))]
    #[test]
    fn random_play_keeps_the_rules(
        seed: u64,
        chips in vec(prop_oneof![1..30_u64, 1..3_000_u64, AMOUNTS], SEATS),
        ante in prop_oneof![1..4_u64, 1..200_u64, AMOUNTS],
        cards in 2..=3_usize,
        ttaeng: bool,
    ) {
        let (seats, variant) = (chips.len(), cards.try_into().unwrap());
        let options = Options { ttaeng, ..Options::new(&chips, ante, variant) };
        play_at_random::<Seotda>(&options, seats, seed, 2);
        check_secrecy::<Seotda>(&options, seats, seed, 1);
    }
}

pub fn hand(text: &str) -> Hand {
    Hand(cards::parse_list(text).unwrap().try_into().unwrap())
}

/// A table at the default ante, with `decks` on top.
pub fn table(chips: &[Chips], variant: Variant, decks: &[&str]) -> Seotda {
    let decks = decks.iter().map(|deck| deck.parse().unwrap()).collect();
    let options = Options { decks, ..Options::new(chips, DEFAULT_ANTE, variant) };
    Seotda::new(&options, chips.len()).unwrap()
}

/// Plays `moves` with `decks` on top, up to the next question or the end of the round.
pub fn played(chips: &[Chips], decks: &[&str], moves: &str) -> Seotda {
    let mut game = table(chips, Variant::TwoCards, decks);
    play_on(&mut game, moves);
    game
}

fn play_on(game: &mut Seotda, moves: &str) {
    let mut rng = rng(1);
    next_turn(game, &mut rng, &mut ());
    for mv in moves.split_whitespace() {
        game.apply(mv.parse().unwrap(), &mut ()).unwrap();
        next_turn(game, &mut rng, &mut ());
    }
}

/// Shuffles as often as the round asks, and says whose turn it then is.
pub fn next_turn(game: &mut Seotda, rng: &mut Rng, events: &mut impl Sink<Event>) -> Option<Seat> {
    while game.step() == Step::Chance {
        game.resolve(&game.draw(rng), events).unwrap();
    }
    game.step().turn()
}

pub fn rng(seed: u64) -> Rng {
    Seed(seed).rng(Purpose::Chance, 0, 0)
}

#[test]
fn the_hands_rank_in_order_under_their_names() {
    let ladder = "3b 8b,1b 8b,1b 3b,10a 10r,9a 9r,1b 1r,1b 2a,1r 4a,1b 9r,10a 1r,4a 10r,6a 4r,\
                  1b 8a,3r 5a,5a 6a,2a 8b";
    let hands = Vec::from_iter(ladder.split(',').map(|text| hand(text).strength()));
    assert!(hands.is_sorted_by(|a, b| a.rank > b.rank));
    assert_eq!(
        Vec::from_iter(hands.iter().map(ToString::to_string)).join(" "),
        "38광땡 18광땡 13광땡 장땡 9땡 1땡 알리 독사 구삥 장삥 장사 세륙 갑오 8끗 1끗 망통"
    );
    let powers = ["4a 9a", "9a 4r", "4a 7a", "7a 3b", "4r 7a", "3r 7a"];
    let names = powers.map(|text| hand(text).strength().to_string());
    assert_eq!(names, ["멍구사", "구사", "암행어사", "땡잡이", "1끗", "망통"]);
}

#[test]
fn every_deal_of_two_and_of_three_seats_is_counted() {
    let hands = Vec::from_iter(Hand::all().map(|hand| (hand.bits(), hand.strength())));
    let (mut two, mut three) = ([0; 4], [0; 4]);
    for (i, &(a, first)) in hands.iter().enumerate() {
        for (j, &(b, second)) in hands.iter().enumerate().filter(|(_, (b, _))| a & b == 0) {
            let ruling = judge(Seat::all(2).zip([first, second]));
            two[match ruling.finding {
                Finding::Win => ruling.seats.alone().unwrap().index(),
                Finding::Tie => 2,
                Finding::Redeal => 3,
            }] += 1;
            for (_, third) in hands[..j].iter().filter(|(c, _)| j < i && (a | b) & c == 0) {
                let Ruling { finding, seats } = judge(Seat::all(3).zip([first, second, *third]));
                three[if finding == Finding::Redeal { 0 } else { seats.count() }] += 1;
            }
        }
    }
    assert_eq!(two, [13_001, 13_001, 1_922, 1_146]);
    assert_eq!(three, [32_203, 501_367, 44_444, 3_386]);
}

#[test]
fn the_default_deal_has_1292_turns_and_no_all_in() {
    fn turns(betting: Betting, street: Street) -> usize {
        assert!(betting.chips(Seat(0)) > 0 && betting.chips(Seat(1)) > 0);
        let below = |(bet, _)| turns(betting.after(bet), street);
        match betting.turn() {
            Some(_) => 1 + betting.offers().map(below).sum::<usize>(),
            None if street == Street::First => turns(betting.opened(), Street::Second),
            None => 0,
        }
    }
    let opening = Betting::after_antes(&[DEFAULT_CHIPS; 2], DEFAULT_ANTE, Seat(0)).opened();
    assert_eq!(turns(opening, Street::First), 1_292);
}

#[test]
fn the_main_pots_winner_leads_and_is_dealt_first_and_a_broke_seat_sits_out() {
    let decks = ["2a 9a 3b 5a 6a 9r 8b 5r", "1b 2a 4a 6a 7a 8a"];
    let mut game = played(&[100, 900, 100, 900], &decks, "half call check check");
    assert_eq!(*game.outcome().unwrap().net, [-100, 100, 300, -300]);
    game.next_round();
    play_on(&mut game, "");
    assert_eq!((game.step(), game.view(Seat(0)).hand.len()), (Step::Turn(Seat(2)), 0));
    let hands = Vec::from_iter(game.dealt().iter().flat_map(|cards| Hand::among(cards)));
    assert_eq!(hands, ["4a 8a", "1b 6a", "2a 7a"].map(hand));
}

#[test]
fn a_folded_seat_never_sees_its_second_card() {
    let game = played(&[900; 3], &["1b 2a 3b 4a 5a 6a"], "die check check");
    let seen = Seat::all(3).map(|seat| game.view(seat).hand.len());
    assert_eq!(Vec::from_iter(seen), [1, 2, 2]);
}

#[test]
fn impossible_options_and_decks_are_refused() {
    let new = |chips: &[Chips], ante, deck: &str| {
        let decks = vec![deck.parse().unwrap()];
        Seotda::new(&Options { decks, ..Options::new(chips, ante, Variant::TwoCards) }, 2)
    };
    assert!(new(&[5, 0], 1, "").is_err() && new(&[5, 5], Chips::MAX, "").is_err());
    assert!(new(&[5, 5, 5], 1, "").is_err() && new(&[5, 5], 1, "1b 1b").is_err());
    let mut game = new(&[5, 5], 1, "").unwrap();
    let whole = Deck::from_iter(Card::seotda()).to_string();
    for deck in [whole.replace("1광", "1띠"), whole.replace("1광", "11광"), whole + " 1광"] {
        assert_eq!(game.resolve(&deck.parse().unwrap(), &mut ()), Err(Illegal));
    }
}

#[test]
fn a_pick_is_secret_until_the_last_and_a_keep_takes_either_order() {
    let start = table(&[100; 2], Variant::ThreeCards, &["1b 2a 3b 4a 5a 6a"]);
    let after = |moves: &[&str]| {
        let (mut game, mut events) = (start.clone(), Vec::new());
        play_on(&mut game, "");
        moves.iter().for_each(|mv| game.apply(mv.parse().unwrap(), &mut events).unwrap());
        format!("{:?} {events:?}", game.view(Seat(1)))
    };
    assert_eq!(after(&["show 1b"]), after(&["show 3b"]));
    assert_ne!(after(&["show 1b", "show 2a"]), after(&["show 3b", "show 2a"]));
    let keep = |first, last: &[&str]| after(&[&["show 1b", "show 2a", first], last].concat());
    assert_eq!(keep("keep 1b 3b", &[]), keep("keep 3b 5a", &[]));
    assert_eq!(keep("keep 1b 3b", &["keep 2a 4a"]), keep("keep 3b 1b", &["keep 4a 2a"]));
}

#[test]
fn a_seed_keeps_its_deal() {
    let game = played(&[900; 2], &[], "");
    let top = |seed| Deck::from_iter(&game.draw(&mut rng(seed))[..4]).to_string();
    assert_eq!([1, 2, 3].map(top), ["4열 9띠 2열 7띠", "1광 4띠 3띠 2띠", "1띠 1광 10띠 6띠"]);
}

#[test]
fn the_first_journal_format_still_reads() {
    check_journal::<Seotda>(include_str!("../../tests/journals/v1.jsonl"));
    check_journal::<Seotda>(include_str!("../../tests/journals/v1-three-cards.jsonl"));
    check_journal::<Seotda>(include_str!("../../tests/journals/v1-pair-bonus.jsonl"));
}
