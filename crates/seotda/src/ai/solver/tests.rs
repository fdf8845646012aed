//! The solver against two things that owe it nothing: Kuhn poker, and a plain best response.

use std::array;

use parlor::{Game, Seat};

use super::{lanes::Real, matchups::Matchups, response::evaluate, tree::*, *};
use crate::{
    ai::{
        equilibrium::{Abstraction, Spot, TARGET},
        equity::Class,
        odds::HANDS,
        pricing::draw,
    },
    rules::{
        Bet, BetRecord, Betting, Chips, DECK, DEFAULT_ANTE, DEFAULT_CHIPS, Hand, Street, Variant,
        View, bonus, place,
        tests::{hand, played, rng},
    },
};

/// Three cards and one each: the first three places of a range. Its second card changes nothing.
struct Kuhn;

impl Kuhn {
    fn against<T: Real, const N: usize>(range: &[T], result: fn(usize, usize) -> f32) -> [T; N] {
        let others = |own: usize| (0..3).filter(move |&other| own < 3 && other != own);
        array::from_fn(|own| {
            let values = others(own).map(|other| range[other] * T::from(result(own, other)));
            values.fold(T::default(), T::add)
        })
    }

    fn copy<T: Real, const N: usize>(from: &[T]) -> [T; N] {
        array::from_fn(|at| if at < 3 { from[at] } else { T::default() })
    }

    fn tree() -> Tree {
        let mut tree = Tree::default();
        let turn = |tree: &mut Tree, seat, choices: [(Bet, usize); 2]| {
            let edges = choices.map(|(bet, to)| Edge { bet, size: 0.0, to });
            tree.add_turn(Seat(seat), Street::Second, Edges::from_iter(edges))
        };
        let [checked, called] =
            [1.0, 2.0].map(|stake| tree.add(Node::Showdown { stake, bonuses: Default::default() }));
        let [first_answers, second_answers] = [0, 1].map(|seat| {
            let folded = tree.add(Node::Fold { loser: Seat(seat), stake: 1.0 });
            turn(&mut tree, seat, [(Bet::Die, folded), (Bet::Call, called)])
        });
        let second = turn(&mut tree, 1, [(Bet::Check, checked), (Bet::Ping, first_answers)]);
        let first = turn(&mut tree, 0, [(Bet::Check, second), (Bet::Ping, second_answers)]);
        tree.add(Node::SecondCard { then: first });
        tree
    }
}

impl Matchups for Kuhn {
    fn meet_first<T: Real>(&self, range: &[T; FACES]) -> [T; FACES] {
        Self::against(range, |_, _| 1.0)
    }

    fn meet<T: Real>(&self, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        Self::against(range, |_, _| 1.0)
    }

    fn showdown<T: Real>(&self, _: Seat, range: &[T; HOLDINGS]) -> [T; HOLDINGS] {
        Self::against(range, |own, other| if own > other { 1.0 } else { -1.0 })
    }

    fn spread<T: Real>(&self, range: &[T; FACES]) -> [T; HOLDINGS] {
        Self::copy(range)
    }

    fn gather<T: Real>(&self, values: &[T; HOLDINGS]) -> [T; FACES] {
        Self::copy(values)
    }

    fn mean(&self, values: &[f64; FACES]) -> f64 {
        values.iter().sum::<f64>() / 6.0
    }
}

#[test]
fn kuhn_poker_has_its_known_value() {
    let tree = Kuhn::tree();
    let mut solver = Solver::new(&tree, &Kuhn);
    let even = evaluate(&tree, &Kuhn, &Strategy::new(&vec![0.5; tree.cells]));
    assert!((even.exploitability - 11.0 / 24.0).abs() < 1e-4, "{even:?}");
    solver.run(3_000);
    let solved = evaluate(&tree, &Kuhn, &solver.strategy());
    assert!((solved.value + 1.0 / 18.0).abs() < 1e-4 && solved.exploitability < 2e-4, "{solved:?}");
}

/// A best response to `hard` as it plays at a real table. It tries every legal move, tells all
/// 380 orders of two cards apart, and compares each hand with each.
struct Attacker {
    seat: Seat,
    ttaeng: bool,
    hands: Vec<Hand>,
    /// For each hand, the places of those that it can meet, and its result against them.
    duels: Vec<Vec<(usize, f64)>>,
}

impl Attacker {
    /// The mean of what it wins from each seat, in antes.
    fn exploitability(chips: [Chips; 2], ttaeng: bool) -> f64 {
        let duels = |own: Hand| {
            let others = Hand::all().filter(|other| !other.overlaps(own));
            others.map(|other| (other.index(), Class::of(own).margin(Class::of(other)))).collect()
        };
        let winnings = Seat::all(2).map(|seat| {
            let hands = Hand::all().flat_map(|Hand([a, b])| [Hand([a, b]), Hand([b, a])]).collect();
            let attacker = Self { seat, ttaeng, hands, duels: Hand::all().map(duels).collect() };
            let mut view = played(&chips, &[], "").view(seat.next(2));
            view.public.ttaeng = ttaeng;
            attacker.values(&view, Street::First, &[1.0; 2 * HANDS]).iter().sum::<f64>()
        });
        winnings.sum::<f64>() / (2 * 20 * 19 * 18 * 17 * DEFAULT_ANTE) as f64
    }

    /// What each of its hands wins. `view` is the other seat's, but for the cards.
    fn values(&self, view: &View, street: Street, range: &[f64]) -> Vec<f64> {
        let (betting, mut view) = (view.public.betting, view.clone());
        let Some(seat) = betting.turn() else {
            if street == Street::Second || betting.live().count() == 1 {
                return self.settle(&betting, range);
            }
            view.public.betting = betting.opened();
            return self.values(&view, Street::Second, range);
        };
        let below = |bet: Bet, range: &[f64]| {
            let mut view = view.clone();
            view.public.betting = betting.after(bet);
            view.public.history.push(BetRecord { street, seat, bet });
            self.values(&view, street, range)
        };
        if seat == self.seat {
            let moves = Vec::from_iter(betting.offers().map(|(bet, _)| below(bet, range)));
            return self.best(street, &moves);
        }
        let solution = Abstraction::of(&view.public).unwrap().solution();
        let spot = Spot::of(&solution, &view.public);
        // Past the solution's end it is taken to call, which is easier to exploit than what it does.
        let mixes = Vec::from_iter(self.hands.iter().map(|hand| {
            let hand = hand.0.into_iter().take(street.cards(Variant::TwoCards)).collect();
            let mix = spot.and_then(|spot| spot.mix(&View { hand, ..view.clone() }));
            mix.map_or(vec![(betting.stay(), 1.0)], |mix| mix.to_vec())
        }));
        let mut sums = vec![0.0; range.len()];
        for (bet, _) in betting.offers() {
            let chances = mixes.iter().map(|mix| mix.iter().find(|entry| entry.0 == bet));
            let chances = chances.map(|entry| entry.map_or(0.0, |entry| entry.1));
            let part = Vec::from_iter(chances.zip(range).map(|(chance, reach)| chance * reach));
            if part.iter().any(|&reach| reach > 0.0) {
                sums.iter_mut().zip(below(bet, &part)).for_each(|(sum, value)| *sum += value);
            }
        }
        sums
    }

    /// Each hand's value under the best move for what it has seen of itself.
    fn best(&self, street: Street, moves: &[Vec<f64>]) -> Vec<f64> {
        let knows = |at: usize| {
            if street == Street::First { place(self.hands[at].0[0]) } else { DECK + at }
        };
        let mut worth = vec![vec![0.0; DECK + self.hands.len()]; moves.len()];
        for (worth, values) in worth.iter_mut().zip(moves) {
            values.iter().enumerate().for_each(|(at, value)| worth[knows(at)] += value);
        }
        let best = |known: usize| {
            (0..moves.len()).max_by(|&a, &b| f64::total_cmp(&worth[a][known], &worth[b][known]))
        };
        (0..self.hands.len()).map(|at| moves[best(knows(at)).unwrap()][at]).collect()
    }

    fn settle(&self, betting: &Betting, range: &[f64]) -> Vec<f64> {
        let stake = betting.paid(Seat(0)).min(betting.paid(Seat(1)));
        let by_fold = betting.live().alone().map(|it| if it == self.seat { 1.0 } else { -1.0 });
        // What each hand takes from the loser if it wins.
        let [gains, losses] = [self.seat.next(2), self.seat].map(|loser| {
            let is_paid = self.ttaeng && by_fold.is_none();
            let tenths = Hand::all().map(|it| if is_paid { Class::of(it).tenths() } else { 0 });
            Vec::from_iter(tenths.map(|it| stake + bonus(it, 2 * stake, betting.chips(loser))))
        });
        let value = |(duels, gain): (&Vec<(usize, f64)>, Chips)| {
            let won = duels.iter().map(|&(other, duel)| {
                let result = by_fold.unwrap_or(duel);
                let chips = if result > 0.0 { gain } else { losses[other] };
                result * chips as f64 * (range[2 * other] + range[2 * other + 1])
            });
            [won.sum::<f64>(); 2]
        };
        self.duels.iter().zip(gains).flat_map(value).collect()
    }
}

#[test]
fn what_hard_plays_at_the_table_is_the_solved_strategy() {
    for ttaeng in [false, true] {
        let claimed = Abstraction::deep(ttaeng).solution().evaluation.exploitability;
        let found = Attacker::exploitability([DEFAULT_CHIPS; 2], ttaeng);
        assert!(claimed <= TARGET && (found - claimed).abs() < 1e-6, "{found} against {claimed}");
    }
}

#[test]
fn a_short_stack_between_two_depths_gives_little_away() {
    let found = Attacker::exploitability([750, 19_250], false);
    assert!((0.0..0.02).contains(&found), "{found}");
}

#[test]
fn with_cards_face_up_a_showdown_is_that_of_comparing_every_two_hands() {
    for text in ["1b 8b", "2a 2r", "4a 5r", "10a 3b"] {
        let Hand(face_up) = hand(text);
        let cards = Hwatu::new(Some(face_up.map(|card| ISOMORPHISM.face(card))), true);
        let range: [f64; HOLDINGS] = array::from_fn(|at| (at % 7) as f64);
        let holes = Vec::from_iter(Hand::all().filter(|hole| !hole.overlaps(Hand(face_up))));
        for (seat, &own) in Seat::all(2).flat_map(|seat| holes.iter().map(move |own| (seat, own))) {
            let class = |seat: Seat, hole| Class::played(Some(face_up[seat.index()]), hole);
            let (mine, held) = (class(seat, own), ISOMORPHISM.holding(own));
            let (mut margins, mut bonuses) = (0.0, 0.0);
            for &other in holes.iter().filter(|other| !other.overlaps(own)) {
                let theirs = class(seat.next(2), other);
                let margin = range[ISOMORPHISM.holding(other)] * mine.margin(theirs);
                margins += margin;
                bonuses += margin * if margin > 0.0 { mine } else { theirs }.tenths() as f64;
            }
            assert_eq!(cards.showdown(seat, &range)[held], margins, "{text} {own:?}");
            let rates = [array::from_fn(|tenths| tenths as f32)].into_iter();
            assert_eq!(cards.bonuses(seat, &[range], rates)[0][held], bonuses, "{text} {own:?}");
        }
    }
}

#[test]
fn hard_picks_each_move_as_often_as_its_mix_says() {
    let (mix, mut rng) = ([(Bet::Half, 0.7), (Bet::Check, 0.3)], rng(1));
    let halves = (0..10_000).filter(|_| draw(&mix, &mut rng) == Bet::Half).count();
    assert!((6_850..7_150).contains(&halves), "{halves}");
}
