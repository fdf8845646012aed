//! The screen and the advice, over many random rounds.

use cards::hwatu::Card;
use parlor::{Game, Level, Manual, Opponents, Player, Purpose, Seat, Seats, Seed, Style, Window};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    advice, help, input, names,
    narration::{Narrator, latest_deal},
    prompts,
    table::{frame::Frame, layout, wrapped},
    talk::Moment::*,
};
use crate::{
    ai::{
        self,
        pricing::Assessment,
        reasons::{Cause, Contrast, Reason, Support, contested},
    },
    rules::{
        Bet, Chips, Event, Hand, Move, Options, Phase, Seotda, Street, Variant, View,
        tests::{next_turn, played, rng},
    },
};

const STYLES: [Style; 2] = [Style::KOREAN, Style::ENGLISH];

/// A table of any size and either variant. Two seats keep to a few stacks, each of which is solved.
fn any_table(seed: u64) -> Seotda {
    let mut rng = Seed(seed).rng(Purpose::Chance, 1, 0);
    let (seats, cards) = (rng.random_range(2..=5), rng.random_range(2..=3_usize));
    let stacks: &[Chips] =
        if seats == 2 { &[500, 10_000] } else { &[60, 300, 900, 10_000, 999_999_999] };
    let chips = Vec::from_iter((0..seats).map(|_| *stacks.choose(&mut rng).unwrap()));
    let options = Options::new(&chips, 100, cards.try_into().unwrap());
    Seotda::new(&Options { ttaeng: seed % 5 == 1, ..options }, seats).unwrap()
}

/// Plays a round, and shows `visit` the game and its story at each turn and at the end.
fn play_round(seed: u64, mut visit: impl FnMut(&Seotda, &[Event])) {
    let (mut game, mut story) = (any_table(seed), Vec::new());
    let mut rng = Seed(seed).rng(Purpose::Decision, 0, 0);
    while let Some(seat) = next_turn(&mut game, &mut rng, &mut story) {
        visit(&game, &story);
        let level = *[Level::Random, Level::Easy, Level::Normal].choose(&mut rng).unwrap();
        let mut mv = Seotda::choose(level, &game.view(seat), &mut rng);
        if mv == Bet::Die.into() && seed.is_multiple_of(2) {
            mv = game.betting().stay().into();
        }
        game.apply(mv, &mut story).unwrap();
    }
    visit(&game, &story);
}

/// The view at each turn of so many rounds.
fn turns(rounds: u64) -> Vec<View> {
    let mut views = Vec::new();
    for seed in 0..rounds {
        play_round(seed, |game, _| views.extend(game.step().turn().map(|seat| game.view(seat))));
    }
    views
}

/// The text of a canvas's lines, without colours or the places where they were broken.
fn squeezed(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let plain = parts.next().into_iter().chain(parts.map(|it| it.split_once('m').unwrap().1));
    String::from_iter(plain).replace(char::is_whitespace, "")
}

#[test]
fn the_table_fits_every_window_and_keeps_what_matters_in_sight() {
    /// Terminals of 80×24, 132×43 and 44×24, less the rows of the prompt.
    const WINDOWS: [(usize, usize); 3] = [(80, 22), (132, 41), (44, 22)];
    const NOTE: &str = "A hint of three lines.\nIt is about as long as this, which takes two lines of a narrow window.\nThe end.";
    // The choices of style, window, note and turn repeat every 120 seeds.
    for seed in 0..360 {
        let style = Style { color: seed % 10 != 0, ..STYLES[seed as usize / 2 % 2] };
        let mut turn = 0;
        play_round(seed, |game, story| {
            turn += 1;
            let (outcome, count) = (game.outcome(), game.public().chips().len());
            let seat = game.step().turn().unwrap_or(Seat(0));
            if outcome.is_none() && turn != 1 + seed % 24 {
                return;
            }
            let name = |number| format!("{}{number}", style.pick("컴퓨터", "Computer "));
            let names = Vec::from_iter((1..=count).map(name));
            let view = game.view(seat);
            let narrator = Narrator::new(&Seats::new(vec![Player::Human; count]), &names, style);
            let mut needed = [names, narrator.verdict(&view.public, false)].concat();
            let revealed = view.public.revealed.iter().flatten();
            needed.extend(revealed.map(|hand| names::hand(hand.strength(), style)));
            let viewer = Some((seat, view.hand.clone()));
            let mut frame = Frame::new(narrator, story, game.public(), viewer);
            let note = if seed % 3 == 0 && outcome.is_none() { NOTE } else { "" };
            if outcome.is_none() {
                frame.overlay.menu = prompts::menu(&view, false, style);
                needed.extend(view.hand.iter().map(|&card| names::card(card, style)));
            }
            let (columns, rows) = WINDOWS[seed as usize / 4 % WINDOWS.len()];
            if columns >= 80 && note.is_empty() && !view.public.folded.contains(seat) {
                let deal = latest_deal(story);
                let own = deal.iter().rposition(|it| it.bet().is_some_and(|(by, _)| by == seat));
                let since =
                    deal[own.unwrap_or(deal.len())..].iter().filter(|it| it.bet().is_some());
                needed.extend(frame.narrator.bets(&Vec::from_iter(since.cloned())));
            }
            frame.overlay.outcome = outcome;
            needed.extend(frame.overlay.menu.iter().cloned().chain([note.into()]));
            let window = Window { columns, rows, note: &wrapped(&[note.into()], columns - 1) };
            let lines = layout::draw(&frame, &window).to_lines().join("\n");
            assert!(lines.lines().count() <= rows, "seed {seed} at {columns}:\n{lines}");
            let screen = squeezed(&lines);
            let missing = needed.iter().find(|text| !screen.contains(&squeezed(text)));
            assert_eq!(missing, None, "seed {seed} at {columns}:\n{lines}");
        });
    }
}

#[test]
fn every_name_that_is_printed_reads_back() {
    for style in STYLES {
        for card in Card::seotda() {
            assert_eq!(input::card_or_hand(&[names::card(card, style)]).unwrap(), [card]);
        }
        for hand in Hand::all() {
            assert_eq!(input::table(&[names::cards(&hand.0, style)]).unwrap(), [hand]);
        }
        for hand in help::examples().into_iter().map(Hand::strength) {
            assert_eq!(input::table(&[names::hand(hand, style)]).unwrap()[0].strength(), hand);
        }
        for view in &turns(20) {
            for (mv, item) in view.legal().into_iter().zip(prompts::menu(view, false, style)) {
                let (keys, text) = item.split_once(' ').unwrap();
                let keys = keys.trim_end_matches(')').split('/');
                for answer in keys.chain([text, &mv.to_string(), &names::a_move(mv, style)]) {
                    let read = input::read(&parlor::Answer::new(answer), view, style);
                    assert_eq!(read, Ok(mv), "{answer}");
                }
            }
        }
    }
}

#[test]
fn the_glossary_has_every_hand_and_every_bet() {
    for style in STYLES {
        let hands = help::examples().into_iter().map(|hand| names::hand(hand.strength(), style));
        for name in hands.chain(Bet::ALL.map(|bet| names::bet(bet, style).into())) {
            assert!(Seotda::GLOSSARY.contains(&format!("\"{name}\"")), "{name}");
        }
    }
}

#[test]
fn every_manner_has_lines_for_every_moment() {
    let moments = [Raise, Call, Fold, AllIn, Steal, Bluff, RareHand, BigWin, BigLoss, Redeal];
    parlor::testing::check_talk::<Seotda>(&moments);
}

#[test]
fn hands_are_read_as_people_write_them() {
    let read = |typed: &str| {
        let table = input::table(&Vec::from_iter(typed.split('|').map(String::from)));
        table.map(|it| Vec::from_iter(it.iter().map(|hand| hand.strength().to_string())).join(" "))
    };
    for (typed, meant) in [
        ("삼팔광땡|구땡|삥땡?", None),
        ("삼팔광땡|구땡|일곱끗", Some("38광땡 9땡 7끗")),
        ("알리, 독사 vs 10땡", Some("알리 독사 장땡")),
        ("1|2|5|5|3광|7열", Some("알리 5땡 땡잡이")),
        ("1-2|4/6|25", Some("알리 세륙 7끗")),
        ("9|ttaeng|38 Gwangttaeng|Ali", Some("9땡 38광땡 알리")),
        ("솔 매조|jan oct|４열 국진", Some("알리 장삥 멍구사")),
        ("3·8광땡|3 8", Some("38광땡 1끗")),
        ("3띠 8광|1띠 8", Some("1끗 갑오")),
        ("1b 2a 3b|4a", None),
        ("13광땡|18광땡", None),
        ("11 12", None),
    ] {
        assert_eq!(read(typed).ok().as_deref(), meant, "{typed}");
    }
    for (typed, choices) in [
        ("3 8", ["38 gwangttaeng", "1 kkeut"]),
        ("4월 9월", ["meonggusa", "(gusa)"]),
        ("3 8광", ["38 gwangttaeng", "1 kkeut"]),
    ] {
        let error = read(typed).unwrap_err().to_string();
        assert!(choices.iter().all(|choice| error.contains(choice)), "{error}");
    }
}

/// Whether the figures and the rules bear out `reason` as the case for the advised move.
fn is_true(reason: &Reason, view: &View, assessment: &Assessment) -> bool {
    let (best, public, betting) = (assessment.prices[0], &view.public, view.public.betting);
    let (share, players) = (best.chances.share, view.rivals_with_chips().count() as f64 + 1.0);
    let (call, called) = (assessment.price(Bet::Call.into()).value, betting.after(Bet::Call));
    match (reason, best.mv) {
        (Reason::ValueBet, Move::Bet(bet)) => bet.is_raise() && share > 1.0 / players,
        (&Reason::Bluff { needs, support }, Move::Bet(bet)) => {
            let cost = view.cost(bet) as f64;
            let is_plain = view.rivals().iter().all(|rival| betting.chips(rival) as f64 >= cost);
            (bet.is_raise() && share < 0.6 / players)
                && (!is_plain || needs == cost / (cost + public.pot() as f64))
                && (support.is_none() || best.fold_chance < needs)
                && (support != Some(Support::Showdown) || share > 0.0)
        }
        (Reason::BlockingBet, Move::Bet(bet)) => {
            bet.is_raise() && 3 * view.cost(bet) <= betting.pot() && view.to_call() == 0
        }
        (Reason::SemiBluff, Move::Bet(bet)) => {
            bet.is_raise() && (0.6..=1.0).contains(&(share * players))
        }
        (Reason::Check | Reason::SlowPlay, mv) => mv == Bet::Check.into(),
        (Reason::AvoidBonus, _) => {
            public.ttaeng && assessment.price(Bet::Check.into()).value <= 0.0
        }
        (Reason::PotOdds { needs, at_showdown, causes, .. }, mv) if causes.is_empty() => {
            (share > *needs) == (mv == Bet::Call.into())
                && (call - at_showdown).abs() <= 0.05 * called.pot() as f64
        }
        (Reason::PotOdds { causes, .. }, _) => causes.iter().all(|cause| match cause {
            Cause::LaterBets => public.street == Street::First && called.chips(view.seat) > 0,
            Cause::PlayersBehind => called.turn().is_some(),
            Cause::SidePot => called.pots().len() > 1,
            Cause::Bonus => public.ttaeng,
        }),
        (Reason::Borderline, _) => {
            let is_last = called.turn().is_none() && public.street == Street::Second;
            let is_plain = is_last && called.pots().len() == 1 && !public.ttaeng;
            let margin = share - betting.pot_odds(view.seat);
            call.abs() <= 0.03 * called.pot() as f64 && (!is_plain || margin.abs() < 0.06)
        }
        (Reason::HideTheOther, Move::Show(_)) => best.value == assessment.prices[1].value,
        (Reason::Mislead, Move::Show(shown)) => {
            let misleads = |card| (ai::equity(&view.hand) - ai::equity(&[card])).abs();
            view.hand.iter().all(|&card| misleads(card) <= misleads(shown))
        }
        (Reason::BestChances, Move::Keep(_)) => public.variant == Variant::ThreeCards,
        _ => false,
    }
}

#[test]
fn a_small_bet_with_gabo_is_no_bluff() {
    let view = played(&[10_000; 2], &["2a 1b 7r 5a"], "half half half call").view(Seat(0));
    let (assessment, ping) = (Assessment::of(&view), Bet::Ping.into());
    assert_eq!(Reason::of(&view, &assessment, ping), Reason::BlockingBet, "{assessment:?}");
}

#[test]
fn each_reason_is_true_and_the_advised_move_is_never_beaten() {
    let (views, mut rng) = (turns(300), rng(1));
    assert!(views.len() > 2_000, "{}", views.len());
    for (view, &style) in views.iter().zip(STYLES.iter().cycle()) {
        let assessment = Assessment::advised_first(view, &mut rng);
        let (best, legal, pot) = (assessment.prices[0], view.legal(), view.public.pot() as f64);
        assert_eq!(assessment.prices.len(), legal.len());
        assert!(legal.iter().all(|&mv| assessment.price(mv).mv == mv));
        assert!(assessment.prices.is_sorted_by(|a, b| a.value >= b.value), "{assessment:?}");
        let reason = Reason::of(view, &assessment, best.mv);
        assert!(is_true(&reason, view, &assessment), "{reason:?} {view:?} {assessment:?}");
        for other in &assessment.prices[1..] {
            let (gap, is_keep) = (best.value - other.value, view.public.phase == Phase::Keep);
            match Contrast::of(view, &best, other) {
                Contrast::AsGood => assert!(gap <= 0.005 * pot),
                Contrast::FailedBluff { needs } => assert!(other.fold_chance < needs && gap > 0.0),
                Contrast::NeedlessFold => assert!(legal.contains(&Bet::Check.into()) && gap > 0.0),
                Contrast::FewerFolds => assert!(other.fold_chance < best.fold_chance),
                Contrast::WorseChances(causes) if causes.is_empty() && is_keep => {
                    let shares = best.chances.share - other.chances.share;
                    let rest = gap - shares * contested(view) as f64;
                    assert!(gap > 0.0 && rest.abs() <= 0.02 * pot);
                }
                _ => assert!(gap > 0.0),
            }
            let why = advice::why(view, &assessment, best.mv, other.mv, style);
            assert!(!why.contains("NaN") && !why.is_empty(), "{why}");
        }
    }
}
