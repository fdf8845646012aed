//! What each level does, and that none can see more than its seat.

use std::collections::BTreeSet;

use parlor::{Game, Level, Opponents, Samples, Seat, Step, testing::Audit};

use super::{
    belief::Belief,
    endgame,
    network::{Network, greedy},
    pricing,
    rollout::rollout,
    search::{self, Estimate},
};
use crate::rules::{
    Matgo, Mission, Move, Options, PastMove, Phase, Preset, View,
    groups::BONUS,
    tests::{
        any_family_table, any_table, dealt, each_decision, position, rng, set, with_twins_swapped,
    },
};

fn choice(level: Level, view: &View) -> String {
    Matgo::choose(level, view, &mut rng(0)).to_string()
}

/// The choices of `easy`, `normal` and `hard`.
fn choices(view: &View) -> [String; 3] {
    [Level::Easy, Level::Normal, Level::Hard].map(|level| choice(level, view))
}

#[test]
fn each_choice_is_legal_and_blind_to_hidden_cards_and_to_which_twin_is_which() {
    let check = |seeds: &[u64], choose: &dyn Fn(&View) -> Move| {
        each_decision(any_family_table, seeds.to_vec(), |game, seat, view| {
            assert_eq!(game.rearrange_hidden(seat, &mut rng(1)).view(seat), *view);
            let mv = choose(view);
            assert!(game.legal().contains(&mv), "{mv}");
            assert_eq!(mv, choose(&with_twins_swapped(view)));
        });
    };
    for level in [Level::Random, Level::Easy, Level::Normal] {
        check(&Vec::from_iter(0..200), &|view| Matgo::choose(level, view, &mut rng(0)));
    }
    // The search of `hard` on a smaller budget, at tables of two, three and five.
    check(&[0, 3, 6], &|view| search::choose(view, &search::QUICK, &mut rng(0)));
}

#[test]
fn a_good_hand_is_played_and_a_poor_one_dropped() {
    for (hand, answer) in
        [("1광 3광 8광 11쌍 B2 2열 4열", "join"), ("1피 2피 3피 4피 6피 7피 12띠", "drop")]
    {
        let top = format!("5열 5띠 5피 9피 9피 10피 10피 {hand}").parse().unwrap();
        let game = dealt(&Options { decks: vec![top], ..Options::for_seats(6) }, &mut rng(1)).0;
        assert_eq!(choices(&game.view(Seat(1))), ["join", answer, answer]);
    }
}

#[test]
fn a_mission_changes_what_is_taken() {
    let hand = "3피 7피 5피 6피 10피 11피 2피 4피 8피";
    let mut view = position(hand, "3광 7열 9피", "1피 1피 B2 B3", "12열 12띠 12쌍 12광");
    assert_eq!(choices(&view), ["play 3피"; 3]);
    view.table.mission = Mission::of_cards(&Vec::from_iter(set("7열 12열 12띠")));
    assert_eq!(choices(&view)[..2], ["play 7피"; 2]);
}

#[test]
fn a_card_that_was_sold_is_in_no_hand_unless_a_bonus_card_drew_it() {
    let (six, mut checked, mut rng) = (|_| Options::for_seats(6), 0, rng(0));
    each_decision(six, 0..30, |_, _, view| {
        if view.table.phase == Phase::Play && !view.history.iter().any(|it| it.mv.plays_bonus()) {
            let sold = view.seating.sold() & view.unseen();
            let round = Belief::new(view, 5, &mut rng).determinize(&mut rng);
            assert!(round.hands.iter().all(|&hand| (hand & sold).is_empty()));
            checked += sold.len();
        }
    });
    assert!(checked > 50);
}

#[test]
fn random_makes_every_move() {
    let view = position("1광 1띠 1피 2열 2피 2피 B2", "2띠", "", "");
    let made = (0..200).map(|seed| Matgo::choose(Level::Random, &view, &mut rng(seed)).to_string());
    assert_eq!(BTreeSet::from_iter(made), view.legal().iter().map(Move::to_string).collect());
}

#[test]
fn random_makes_the_same_move_with_a_view_as_without() {
    each_decision(any_table, 0..20, |game, seat, view| {
        let by_view = Matgo::choose(Level::Random, view, &mut rng(1));
        assert_eq!(game.choose_at_random(seat, &mut rng(1)), by_view);
    });
}

#[test]
fn easy_takes_the_bright_where_normal_blocks_a_set() {
    let view = position("3피 11피 5피 7피", "3띠 11광 9피", "", "1띠 2띠 1피 2피");
    assert_eq!(choice(Level::Easy, &view), "play 11피");
    assert_eq!(choice(Level::Normal, &view), "play 3피");
}

#[test]
fn with_a_long_lead_only_easy_stops_until_a_cap_ends_the_goes() {
    let mine = "1광 3광 8광 1띠 2띠 3띠 1피 1피 2피 3피 3피 8피 8피 8열 4피 4피 B2 B3";
    let mut view =
        position("5열 6열 7열 9열 10열 11광", "5피 6피 7피 9피", mine, "12열 12쌍 4열 4띠");
    view.table.phase = Phase::GoOrStop;
    assert_eq!(choices(&view), ["stop", "go", "go"]);
    view.table.rules.cap = Some(10);
    assert_eq!(choices(&view), ["stop"; 3]);
}

#[test]
fn hard_stops_when_the_other_seat_is_about_to_score() {
    let mine = "1광 3광 8광 11광 1띠 2띠 3띠 12열";
    let theirs = "2열 4열 1피 1피 2피 2피 3피 3피 4피 4피 8피 11피 11피 11쌍 12쌍 12광";
    let mut view = position("5피 6피 7피 9피", "8열 10피", mine, theirs);
    view.table.phase = Phase::GoOrStop;
    assert_eq!(choice(Level::Hard, &view), "stop");
}

#[test]
fn a_bonus_card_waits_until_there_is_junk_for_it_to_steal() {
    let online = Options { rules: Preset::Online, ..Options::default() };
    let views = (0..200).map(|seed| dealt(&online, &mut rng(seed)).0.view(Seat(0)));
    let has_bonus =
        |view: &View| view.table.phase == Phase::Play && !(view.hand & BONUS).is_empty();
    let plays_it = |view: &View| greedy(&view.table, view.hand).plays_bonus();
    let openings = Vec::from_iter(views.filter(has_bonus));
    assert!(4 * openings.iter().filter(|view| plays_it(view)).count() < openings.len());
}

/// It would not, if the weights were out of step with the features that they were learned for.
#[test]
fn the_network_beats_normal_without_a_search() {
    for options in [0, 1, 3, 6].map(any_table) {
        let seats = options.players as u64;
        let (mut points, mut wins) = (Samples::default(), Samples::default());
        for seed in 0..9_000 {
            let (mut rng, me) = (rng(seed / seats), Seat((seed % seats) as u8));
            let mut game = dealt(&options, &mut rng).0;
            while let Step::Turn(seat) = game.step() {
                let view = game.view(seat);
                let mv = match seat == me {
                    true => greedy(&view.table, view.hand),
                    false => Matgo::choose(Level::Normal, &view, &mut rng),
                };
                game.apply(mv, &mut ()).unwrap();
            }
            let table = game.view(me).table;
            points.push(table.net()[me] as f64);
            if let Some(winner) = table.winner() {
                wins.push(f64::from(winner == me));
            }
        }
        assert!(points.mean() > points.ci95() && wins.mean() > 1.0 / seats as f64 + wins.ci95());
    }
}

#[test]
fn determinizations_keep_shown_cards_in_hand_and_doubt_a_capture_that_was_passed_up() {
    let mut view = position("2열 4열 6열 7열 9열 10열", "8광 12열", "1광 1띠", "1피 1피");
    view.table.pile = 22;
    view.table.sides[Seat(1)].captured |= set("2띠 2피 2피 4띠 4피 4피 6띠 6피 6피 7띠");
    view.table.sides[Seat(1)].shown = set("5띠 5열");
    let holds_a_match = |view: &View| {
        let mut rng = rng(0);
        let belief = Belief::new(view, 2_000, &mut rng);
        let hands = Vec::from_iter((0..1000).map(|_| belief.determinize(&mut rng).hands[Seat(1)]));
        assert!(hands.iter().all(|hand| hand.len() == 6 && hand.contains_all(set("5띠 5열"))));
        hands.iter().filter(|&&hand| !(hand & set("8열 8피 8피")).is_empty()).count()
    };
    let before = holds_a_match(&view);
    let (captured, mv) = (view.table.captured(), "play 12열".parse().unwrap());
    view.history.push(PastMove { seat: Seat(1), mv, floor: set("8광"), captured });
    assert!(3 * holds_a_match(&view) < 2 * before);
}

#[test]
fn the_solved_endgame_is_near_the_rollouts_and_never_worse() {
    let mut gains = Samples::default();
    each_decision(any_table, 0..16, |_, _, view| {
        let mut rng = rng(0);
        let solved =
            (view.legal().len() > 1).then(|| endgame::solve(view, &mut rng, |end| end.utility));
        let Some(solved) = solved.flatten() else { return };
        let network = Network::trained(view.table.rules.players);
        let belief = Belief::new(view, 2_000, &mut rng);
        for Estimate { mv, expected } in solved {
            let mut sampled = Samples::default();
            for _ in 0..1000 {
                let end = rollout(network, belief.determinize(&mut rng), mv, 1.0);
                sampled.push(end.utility.into());
            }
            let gain = f64::from(expected.utility) - sampled.mean();
            assert!(gain > -1.0 - 2.0 * sampled.ci95(), "{mv}: {gain}");
            gains.push(gain);
        }
    });
    assert!(gains.count() >= 16 && gains.mean() < 3.0);
}

#[test]
fn a_search_gives_the_same_figures_on_one_core_as_on_all() {
    let view = dealt(&Options::default(), &mut rng(1)).0.view(Seat(0));
    let figures = || format!("{:?}", pricing::analyse(&view, pricing::STAGE_TURNS, &mut rng(0)));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    assert_eq!(pool.install(figures), figures());
}
