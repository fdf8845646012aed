use parlor::{Game, Player, Purpose, Seats, Seed, Step, Style, Tally, Window};
use rand::seq::IndexedRandom;

use super::*;
use crate::rules::{Action, Bankroll, Blackjack, Casino, Move, Options, Rules};

const WINDOWS: [(usize, usize); 3] = [(80, 22), (132, 41), (44, 22)];

fn assert_all_is_in_sight(frame: &Frame, (columns, rows): (usize, usize), style: Style) {
    let canvas = frame.draw(&Window { columns, rows, note: &["a note".into()] }, style);
    let text = canvas.to_lines().join("\n");
    assert!(canvas.height() <= rows && text.contains("a note"), "{text}");
    let piles = frame.hands.iter().chain([&frame.dealer]);
    let face_up = piles.flat_map(|pile| pile.cards.iter().flatten()).count();
    assert_eq!(text.matches(['♠', '♥', '♦', '♣']).count(), face_up, "{text}");
}

fn check_rounds(seats: usize, rounds: usize, windows: &[(usize, usize)]) {
    let (rules, mut rng) =
        (Rules { surrender: true, ..Rules::CASINO }, Seed(12).rng(Purpose::Chance, 0, 0));
    let casino = Casino { quiz: true, ..Casino::new(rules, 234, 1_000_000, Some(125)) };
    let bankrolls = vec![Bankroll { chips: casino.chips, is_computer: false }; seats];
    let options = Options { casino: Some(casino), bankrolls, ..Options::default() };
    let mut game = Blackjack::new(&options, seats).unwrap();
    let seats = &Seats::new(vec![Player::Human; seats]);
    for round in 0..rounds {
        let style = Style { color: round % 5 > 0, ..[Style::KOREAN, Style::ENGLISH][round % 2] };
        let (mut frame, mut story) = (Frame::default(), Vec::new());
        while game.step() != Step::Over {
            let (legal, split) = (game.legal(), Move::Play(Action::Split));
            match legal.choose(&mut rng) {
                Some(&any) => {
                    game.apply(if legal.contains(&split) { split } else { any }, &mut story)
                }
                None => game.resolve(&game.draw(&mut rng), &mut story),
            }
            .unwrap();
        }
        let names = &Vec::from_iter(seats.all().map(|seat| seats.name(seat, style)));
        let (table, tally) = (&game.public(), Tally::default());
        casino::RoundSoFar {
            table,
            story: &story,
            turn: None,
            seats,
            names,
            round: 1,
            tally,
            style,
        }
        .lay_out(&mut frame);
        assert_all_is_in_sight(&frame, windows[round % windows.len()], style);
        game.next_round();
    }
}

#[test]
fn every_card_is_in_sight_in_any_window() {
    check_rounds(1, 1000, &WINDOWS);
}

#[test]
fn every_card_of_a_full_table_is_in_sight() {
    (2..=7).for_each(|seats| check_rounds(seats, 20 * seats, &WINDOWS[..2]));
}
