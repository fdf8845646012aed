use parlor::{Game, Purpose, Seed, Step, Style, Tally, Window};
use rand::seq::IndexedRandom;

use super::*;
use crate::rules::{Action, Blackjack, Casino, Move, Options, Rules};

const WINDOWS: [(usize, usize); 3] = [(80, 22), (132, 41), (44, 22)];

fn assert_all_is_in_sight(felt: &Felt, (columns, rows): (usize, usize), style: Style) {
    let canvas = felt.draw(&Window { columns, rows, note: &["a note".into()] }, style);
    let text = canvas.to_lines().join("\n");
    assert!(canvas.height() <= rows && text.contains("a note"), "{text}");
    let cards = Vec::from_iter(
        felt.hands.iter().chain([&felt.dealer]).flat_map(|pile| pile.cards.iter().flatten()),
    );
    assert_eq!(text.matches(['♠', '♥', '♦', '♣']).count(), cards.len(), "{text}");
}

#[test]
fn every_card_is_in_sight_in_any_window() {
    let (rules, mut rng) =
        (Rules { surrender: true, ..Rules::CASINO }, Seed(12).rng(Purpose::Chance, 0, 0));
    let casino = Casino { rules, cut: 234, chips: 1_000_000, bet: Some(125), quiz: true };
    let mut game = Blackjack::new(&Options { casino: Some(casino), decks: Vec::new() }, 1).unwrap();
    for round in 0..1000 {
        let style = Style { color: round % 5 > 0, ..[Style::KOREAN, Style::ENGLISH][round % 2] };
        let (mut felt, mut story) = (Felt::default(), Vec::new());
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
        casino::lay_out(&mut felt, &game.public(), &story, 1, Tally::default(), style);
        assert_all_is_in_sight(&felt, WINDOWS[round % WINDOWS.len()], style);
        game.next_round();
    }
}
