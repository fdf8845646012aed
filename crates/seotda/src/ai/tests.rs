//! The levels at the table, against one another and against other styles of play.

use cards::hwatu::Card;
use parlor::{Game, Level, Purpose, Rng, Samples, Seat, Seed, Step};
use rand::RngExt;

use super::{
    choose,
    odds::{Odds, standing},
};
use crate::rules::{Chips, Hand, Move, Options, Seotda, Strength, USUAL_ANTE, USUAL_CHIPS, View};

type Player = fn(&View, &mut Rng) -> Move;

const HARD: Player = |view, rng| choose(Level::Hard, view, rng);
const STYLES: [(&str, Player); 7] = [
    ("always calls", |view, _| view.betting.stay()),
    ("always raises", |view, _| biggest(view)),
    ("very tight", |view, _| match standing(&view.hand) {
        0.8.. => biggest(view),
        _ if view.to_call == 0 => Move::Check,
        _ => Move::Die,
    }),
    ("bluffs often", |view, rng| match choose(Level::Normal, view, rng) {
        Move::Check if rng.random_bool(0.4) => biggest(view),
        Move::Die if view.betting.raises() < 2 && rng.random_bool(0.12) => biggest(view),
        mv => mv,
    }),
    ("random", |view, rng| choose(Level::Random, view, rng)),
    ("easy", |view, rng| choose(Level::Easy, view, rng)),
    ("normal", |view, rng| choose(Level::Normal, view, rng)),
];

fn biggest(view: &View) -> Move {
    view.betting.offers().max_by_key(|&(_, cost)| cost).unwrap().0
}

fn table(chips: &[Chips], ante: Chips) -> Seotda {
    Seotda::new(&Options { chips: chips.to_vec(), ante, decks: Vec::new() }, chips.len()).unwrap()
}

/// Plays a round in which `hard` sits among seats of one `style`, and gives what it won.
fn play_round(game: &mut Seotda, hard: Seat, style: Player, seed: Seed, round: u64) -> f64 {
    let mut shuffles = seed.rng(Purpose::Chance, round, 0);
    let mut decisions = seed.rng(Purpose::Decision, round, 0);
    loop {
        match game.step() {
            Step::Over => return game.outcome().unwrap().net[hard.index()] as f64,
            Step::Chance => game.resolve(&game.draw(&mut shuffles), &mut ()).unwrap(),
            Step::Turn(seat) => {
                let player = if seat == hard { HARD } else { style };
                game.apply(player(&game.view(seat), &mut decisions), &mut ()).unwrap();
            }
        }
    }
}

/// What `hard` wins in antes a round. It plays each deal from every seat.
fn single_rounds(style: Player, seats: usize, deals: u64, seed: Seed) -> Samples {
    let (start, mut results) = (table(&vec![USUAL_CHIPS; seats], USUAL_ANTE), Samples::default());
    for deal in 0..deals {
        let won =
            Seat::all(seats).map(|hard| play_round(&mut start.clone(), hard, style, seed, deal));
        results.push(won.sum::<f64>() / (seats as u64 * USUAL_ANTE) as f64);
    }
    results
}

/// Plays until `hard` has all the chips or none, and says which.
fn wins_sitting(mut game: Seotda, seats: usize, style: Player, seed: Seed) -> bool {
    let hard = Seat((seed.0 % seats as u64) as u8);
    for round in 0.. {
        play_round(&mut game, hard, style, seed, round);
        if !game.can_play_on(hard) || Seat::all(seats).filter(|&s| game.can_play_on(s)).count() == 1
        {
            break;
        }
        game.next_round();
    }
    game.can_play_on(hard)
}

#[test]
fn hard_beats_every_style_with_two_seats_and_with_four() {
    for (name, style) in STYLES {
        for (seats, deals) in [(2, 20_000), (4, 4_000)] {
            let won = single_rounds(style, seats, deals, Seed(7));
            assert!(won.mean() > won.ci95(), "{name}, {seats} seats: {won:?}");
        }
    }
}

#[test]
fn hard_stays_legal_at_any_stakes() {
    let tables: [(&[Chips], Chips); 5] = [
        (&[7, 12], 1),
        (&[950, 330], 100),
        (&[20, 3, 11, 1, 40], 3),
        (&[1_000_000_000, 999_999_999], 200_000_001),
        (&[1_000_000_000; 3], 1_000_000_000),
    ];
    for (chips, ante) in tables {
        let sittings = STYLES.iter().cycle().zip(0..24);
        let won = sittings.filter(|&(&(_, style), seed)| {
            wins_sitting(table(chips, ante), chips.len(), style, Seed(seed))
        });
        assert!(won.count() > 0, "{chips:?}");
    }
}

#[test]
fn the_odds_are_those_of_dealing_out_every_table() {
    fn deal_out(
        table: &mut Vec<Strength>,
        used: u32,
        rest: &[(u32, Strength)],
        missing: usize,
    ) -> Odds {
        if missing == 0 {
            return Odds::at(table);
        }
        let free = rest.iter().enumerate().filter(|(_, (bits, _))| bits & used == 0);
        let with = |(at, &(bits, hand)): (usize, &(u32, Strength))| {
            table.push(hand);
            let odds = deal_out(table, used | bits, &rest[at + 1..], missing - 1);
            table.pop();
            odds
        };
        free.map(with).sum()
    }
    let all = Vec::from_iter(Hand::all().map(|hand| (hand.bits(), hand.strength())));
    for (text, players) in
        [("3b 7a", 2), ("4a 7a", 3), ("4r 9a", 3), ("1b 2a", 4), ("5a 5r", 4), ("2a 7r", 5)]
    {
        let cards: Vec<Card> = cards::parse_list(text).unwrap();
        let hand = Hand([cards[0], cards[1]]);
        let counted = deal_out(&mut vec![hand.strength()], hand.bits(), &all, players - 1);
        assert_eq!(Odds::of(&cards, players), counted.normalised(), "{text}");
    }
}

#[test]
fn easy_never_bluffs_and_normal_sometimes_does() {
    let mut game = table(&[USUAL_CHIPS; 2], USUAL_ANTE);
    let rng = |nth| Seed(1).rng(Purpose::Decision, 0, nth);
    let top: Vec<Card> = cards::parse_list("2a 5a 8a 6a").unwrap();
    game.resolve(&cards::Deck::stacked(Card::seotda(), &top, &mut rng(0)), &mut ()).unwrap();
    [Move::Check; 2].into_iter().for_each(|mv| game.apply(mv, &mut ()).unwrap());
    let bluffs = |level| {
        (0..200).filter(|&nth| choose(level, &game.view(Seat(0)), &mut rng(nth)).is_raise()).count()
    };
    assert_eq!(bluffs(Level::Easy), 0);
    assert!((10..50).contains(&bluffs(Level::Normal)));
}
