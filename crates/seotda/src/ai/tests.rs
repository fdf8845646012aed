//! The levels at the table, against one another and against other styles of play.

use cards::hwatu::Card;
use parlor::{Game, Level, Opponents, Purpose, Samples, Seat, Seed};
use rand::RngExt;

use super::{
    equity::percentile,
    odds::Odds,
    pricing::{Assessment, deal_value},
    rivals::Strategy::{self, Bluffer, CallingStation, Chaser, Maniac, Rock, Trapper},
};
use crate::rules::{
    Bet, Chips, DEFAULT_ANTE, DEFAULT_CHIPS, Hand, Options, Seotda, Strength, Variant,
    tests::{hand, next_turn, played, rng, table},
};

const HARD: Strategy = Strategy::Level(Level::Hard);
const NORMAL: Strategy = Strategy::Level(Level::Normal);
const EASY: Strategy = Strategy::Level(Level::Easy);
const RANDOM: Strategy = Strategy::Level(Level::Random);
const STYLES: [Strategy; 7] = [CallingStation, Maniac, Rock, Bluffer, RANDOM, EASY, NORMAL];
const VARIANTS: [Variant; 2] = [Variant::TwoCards, Variant::ThreeCards];

/// Plays a round in which `hard` sits among seats of one `style`, and gives what it won.
fn play_round(game: &mut Seotda, hard: Seat, style: Strategy, seed: Seed, round: u64) -> f64 {
    let mut shuffles = seed.rng(Purpose::Chance, round, 0);
    let mut decisions = seed.rng(Purpose::Decision, round, 0);
    while let Some(seat) = next_turn(game, &mut shuffles, &mut ()) {
        let player = if seat == hard { HARD } else { style };
        game.apply(player.choose(&game.view(seat), &mut decisions), &mut ()).unwrap();
    }
    game.outcome().unwrap().net[hard] as f64
}

/// Plays until `hard` has all the chips or none, and says which.
fn wins_sitting(options: &Options, style: Strategy, seed: Seed) -> bool {
    let seats = options.chips.len();
    let mut game = Seotda::new(options, seats).unwrap();
    let hard = Seat((seed.0 % seats as u64) as u8);
    for round in 0.. {
        play_round(&mut game, hard, style, seed, round);
        let left = Seat::all(seats).filter(|&seat| game.can_play_on(seat)).count();
        if left == 1 || !game.can_play_on(hard) {
            break;
        }
        game.next_round();
    }
    game.can_play_on(hard)
}

/// Checks that `hard` wins beyond doubt. It plays each deal from every seat.
fn assert_beats(style: Strategy, chips: &[Chips], variant: Variant, deals: u64) {
    let (start, mut won) = (table(chips, variant, &[]), Samples::default());
    for deal in 0..deals {
        let play = |hard| play_round(&mut start.clone(), hard, style, Seed(7), deal);
        won.push(Seat::all(chips.len()).map(play).sum());
    }
    assert!(won.mean() > won.ci95(), "{style:?}, {variant:?}, {chips:?}: {won:?}");
}

#[test]
fn hard_beats_every_style_with_two_seats_and_random_play_at_the_other_tables() {
    for style in STYLES {
        assert_beats(style, &[DEFAULT_CHIPS; 2], Variant::TwoCards, 12_000);
    }
    // Each two face-up cards are a game to solve, which is quick with short stacks.
    assert_beats(RANDOM, &[500; 2], Variant::ThreeCards, 200);
    assert_beats(RANDOM, &[DEFAULT_CHIPS; 3], Variant::ThreeCards, 150);
}

/// Luck averages 0 only if what is expected before a deal is the mean of the prices that follow.
#[test]
fn the_mean_price_of_the_first_move_is_the_value_of_the_deal() {
    let (mut prices, mut expected) = (Samples::default(), 0.0);
    for card in Card::seotda() {
        let view = played(&[DEFAULT_CHIPS; 2], &[&card.to_string()], "").view(Seat(0));
        prices.push(Assessment::of(&view).prices[0].value - DEFAULT_ANTE as f64);
        expected = deal_value(&view.public, Seat(0));
    }
    assert!((prices.mean() - expected).abs() < 0.2 && expected < -14.0, "{prices:?} {expected}");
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
        let sittings = STYLES.iter().cycle().zip(0..8);
        let won = sittings.filter(|&(&style, seed)| {
            wins_sitting(&Options::new(chips, ante, VARIANTS[seed as usize % 2]), style, Seed(seed))
        });
        assert!(won.count() > 0, "{chips:?}");
    }
}

#[test]
fn the_odds_are_those_of_dealing_out_every_table() {
    /// A hand's cards as bits, and what they make.
    type Known = (u32, Strength);
    fn deal_out(table: &mut Vec<Strength>, used: u32, rest: &[Known], missing: usize) -> Odds {
        if missing == 0 {
            return Odds::at(table);
        }
        let free = rest.iter().enumerate().filter(|(_, (bits, _))| bits & used == 0);
        let with = |(at, &(bits, hand)): (usize, &Known)| {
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
        let hand = hand(text);
        let counted = deal_out(&mut vec![hand.strength()], hand.bits(), &all, players - 1);
        assert_eq!(Odds::of(&hand.0, players), counted.normalised(), "{text}");
    }
}

#[test]
fn easy_never_bluffs_and_normal_sometimes_does() {
    let view = played(&[DEFAULT_CHIPS; 2], &["2a 5a 8a 6a"], "check check").view(Seat(0));
    let mv = |level, nth| Seotda::choose(level, &view, &mut rng(nth));
    let bluffs = |level| (0..200).filter(|&nth| mv(level, nth) != Bet::Check.into()).count();
    assert_eq!(bluffs(Level::Easy), 0);
    assert!((8..50).contains(&bluffs(Level::Normal)));
}

/// How often `style` folds to a bet, and how often it raises when it may: with a hand in the lower
/// third and in the upper third, on each street.
fn tendencies(style: Strategy) -> [[[f64; 2]; 2]; 2] {
    let (mut counts, mut rng) = ([[[Samples::default(); 2]; 2]; 2], rng(3));
    for _ in 0..3_000 {
        let mut game = table(&[DEFAULT_CHIPS; 2], Variant::TwoCards, &[]);
        game.resolve(&game.draw(&mut rng), &mut ()).unwrap();
        while let Some(seat) = game.step().turn() {
            let view = game.view(seat);
            let (mv, third) = (style.choose(&view, &mut rng), (3.0 * percentile(&view)) as usize);
            if third != 1 {
                let [folds, raises] = &mut counts[view.public.street as usize][third.min(1)];
                match view.to_call() {
                    0 => raises.push(f64::from(mv != Bet::Check.into())),
                    _ => folds.push(f64::from(mv == Bet::Die.into())),
                }
            }
            let raises = view.to_call() == 0 && rng.random();
            let bet = if raises { Bet::Half } else { view.public.betting.stay() };
            game.apply(bet.into(), &mut ()).unwrap();
        }
    }
    counts.map(|street| street.map(|third| third.map(|samples| samples.mean())))
}

#[test]
fn each_style_can_be_measured() {
    const NEVER: [f64; 2] = [0.0, 0.0];
    const ALWAYS_RAISES: [f64; 2] = [0.0, 1.0];
    const ALWAYS_FOLDS: [f64; 2] = [1.0, 0.0];
    assert_eq!(tendencies(CallingStation), [[NEVER; 2]; 2]);
    assert_eq!(tendencies(Maniac), [[ALWAYS_RAISES; 2]; 2]);
    assert!(tendencies(Rock).iter().all(|[weak, strong]| *weak == ALWAYS_FOLDS && strong[1] > 0.6));
    let [early, [weak, _]] = tendencies(Chaser);
    assert_eq!((early, weak), ([ALWAYS_RAISES; 2], ALWAYS_FOLDS));
    assert!(tendencies(Trapper).iter().all(|[weak, strong]| weak[1] > 0.7 && *strong == NEVER));
    let bluffs = |style| tendencies(style)[1][0][1];
    assert!(bluffs(Bluffer) > 0.55 && bluffs(NORMAL) < 0.2);
}
