use cards::french::{Rank, Suit};
use parlor::{
    Purpose, Rng, Seed,
    testing::{Audit, check_journal, check_secrecy, play_at_random},
};
use proptest::{prelude::*, sample::select};
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::{
    cases::seeded,
    rules::{
        Action, Bankroll, Casino, Doubling, Money, Payout, Pool, Rules, Value, event::Amounts,
    },
};

impl Blackjack {
    /// A table whose first round has begun with an empty shoe, for [`Self::feed`].
    pub fn unstocked(options: &Options) -> Self {
        let mut table = Self::new(options, 1).unwrap();
        table.table.unseen = Pool::of_decks(8);
        table.phase = table.take_bets(0, &mut ());
        table
    }

    /// Deals just the card that is due.
    pub fn feed(&mut self, value: Value) {
        self.shoe = Shoe::new(&[Card { rank: Rank::ALL[value.index()], suit: Suit::Spades }]);
        self.deal_what_is_due(&mut ());
    }

    /// The hole card, while it is face down.
    pub fn hole(&self) -> Option<Value> {
        self.face_down.first().filter(|_| self.table.hides_the_hole()).map(|&card| card.into())
    }

    /// The cards of the hand in play, and whether it comes from a split.
    pub fn hand_in_play(&self) -> (&[Card], bool) {
        let spot = &self.table.spots[0];
        (&spot.hands[spot.active].cards, spot.hands.len() > 1)
    }
}

impl Audit for Blackjack {
    fn check_conservation(&self, _: &Self) {
        let present = self.shoe.left().iter().copied().chain(self.cards_on_table());
        // This underflows if any card is there more often than the decks hold it.
        let discards = CardCounts::of(present).missing(self.table.rules.decks);
        assert!(self.shuffles == 0 || Pool::from_iter(discards) == self.table.discards);
        let hidden = self.shoe.left().iter().chain(&self.face_down).copied();
        assert!(self.shuffles == 0 || Pool::from_iter(hidden) == self.table.unseen);
        let is_in_debt = self.table.spots.iter().any(|spot| spot.chips < Money::ZERO);
        assert!(self.table.casino.is_none() || !is_in_debt);
    }

    fn candidate_moves(&self) -> Vec<Move> {
        let too_much = self.table[self.step().turn().unwrap_or_default()].chips.whole_chips() + 1;
        let bets = [0, 1, too_much, u64::MAX].map(Move::Bet);
        [&[Move::Insure, Move::Decline][..], &bets, &Action::ALL.map(Move::Play)].concat()
    }

    fn rearrange_hidden(&self, _: Seat, rng: &mut Rng) -> Self {
        let mut other = self.clone();
        let mut hidden = [self.shoe.left(), &self.face_down].concat();
        hidden.shuffle(rng);
        other.face_down = hidden.split_off(self.shoe.left().len());
        other.shoe = self.shoe.with_left(&hidden);
        other
    }
}

prop_compose! {
    pub fn any_rules()(
        decks in 1..=8_u8,
        max_hands in 1..=4_u8,
        double in select(&Doubling::AT_CASINOS[..]),
        payout in select(&Payout::AT_CASINOS[..]),
        [h17, das, resplit_aces, surrender, peek]: [bool; 5],
    ) -> Rules {
        Rules { decks, h17, double, das, max_hands, resplit_aces, surrender, payout, peek }
    }
}

fn casino(rules: Rules, cut: u16, chips: u64, bet: Option<u64>) -> Options {
    Options { casino: Some(Casino::new(rules, cut, chips, bet)), ..Options::default() }
}

/// Plays one round at random, and returns its events.
fn play_round(table: &mut Blackjack, rng: &mut Rng) -> Vec<Event> {
    let mut events = Vec::new();
    loop {
        match table.step() {
            Step::Over => return events,
            Step::Chance => table.resolve(&table.draw(rng), &mut events),
            Step::Turn(_) => table.apply(*table.legal().choose(rng).unwrap(), &mut events),
        }
        .unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn random_play_keeps_the_rules_of_the_original(seed: u64) {
        play_at_random::<Blackjack>(&Options::default(), 1, seed, 25);
        check_secrecy::<Blackjack>(&Options::default(), 1, seed, 12);
    }

    #[test]
    fn random_play_keeps_the_rules_of_any_casino(
        seed: u64, rules in any_rules(), cut in 0..=60_u16, chips in 7..300_u64, is_fixed: bool,
    ) {
        let options = casino(rules, cut.min(rules.shoe_size()), chips, is_fixed.then_some(7));
        play_at_random::<Blackjack>(&options, 1, seed, 25);
        check_secrecy::<Blackjack>(&options, 1, seed, 12);
    }

    #[test]
    fn random_play_keeps_the_rules_of_a_full_table(
        seed: u64, rules in any_rules(), cut in 0..=52_u16, is_fixed: bool,
        bankrolls in proptest::collection::vec((1..200_u64, any::<bool>()), 2..=7),
    ) {
        // One deck is where hands could outrun the cards.
        let rules = Rules { decks: 1 + rules.decks / 8, ..rules };
        let bankrolls = Vec::from_iter(bankrolls.into_iter().map(|(chips, is_computer)| Bankroll { chips, is_computer }));
        let options = Options { bankrolls, ..casino(rules, cut, 200, is_fixed.then_some(7)) };
        play_at_random::<Blackjack>(&options, options.bankrolls.len(), seed, 3);
        check_secrecy::<Blackjack>(&options, options.bankrolls.len(), seed, 1);
    }

    #[test]
    fn chips_change_by_what_each_hand_and_the_insurance_are_paid(seed: u64, rules in any_rules()) {
        let mut table = Blackjack::new(&casino(rules, 40, 10_000, None), 1).unwrap();
        let (mut chips, mut rng) = (table.table.spots[0].chips, Seed(seed).rng(Purpose::Chance, 0, 0));
        for _ in 0..10 {
            let paid = play_round(&mut table, &mut rng).into_iter().map(|event| match event {
                Event::Settle { net, .. } | Event::SettleInsurance { net, .. } => net,
                _ => Money::ZERO,
            });
            let net = paid.fold(Money::ZERO, |sum, net| sum + net);
            chips = chips + net;
            assert_eq!(table.outcome(), Some(Outcome { net: Amounts::One(net), chips: Some(Amounts::One(chips)) }));
            table.next_round();
        }
    }
}

#[test]
fn a_rank_comes_as_often_as_it_is_left() {
    // With three aces gone, the next card is an ace one time in 49, and not one in 13.
    let options = Options { decks: vec!["A A A".parse().unwrap()], ..Options::default() };
    let table = Blackjack::new(&options, 1).unwrap();
    let mut counts = [0.0_f64; 13];
    for seed in 0..9_800 {
        let Chance::Shuffle(deck) = table.draw(&mut Seed(seed).rng(Purpose::Chance, 0, 0)) else {
            panic!("a sitting starts with a shuffle");
        };
        counts[usize::from(deck[3].rank.number()) - 1] += 1.0;
    }
    let expected = [200.0].into_iter().chain([800.0; 12]);
    let chi_squared: f64 = expected.zip(counts).map(|(due, seen)| (seen - due).powi(2) / due).sum();
    assert!(chi_squared < 32.9, "beyond the 99.9th percentile: {counts:?}");
}

#[test]
fn a_refill_leaves_the_table_alone_and_at_the_casino_lasts_one_round() {
    let one_deck = Rules { decks: 1, ..Rules::CASINO };
    for options in [Options::default(), casino(one_deck, 52, 100_000, Some(1))] {
        let (mut table, mut rng) =
            (Blackjack::new(&options, 1).unwrap(), Seed(4).rng(Purpose::Chance, 0, 0));
        let mut refills = 0;
        for _ in 0..300 {
            let events = play_round(&mut table, &mut rng);
            let is_refilled = events.iter().any(|event| matches!(event, Event::Refill { .. }));
            if is_refilled {
                let present = table.shoe.left().iter().copied().chain(table.cards_on_table());
                assert!(CardCounts::of(present).is_of_decks(1));
                refills += 1;
            }
            let is_due = options.casino.is_some() && (is_refilled || table.shoe.left().is_empty());
            table.next_round();
            assert_eq!(table.phase == Phase::Shuffle, is_due);
        }
        assert!(refills > 15);
    }
}

#[test]
fn the_shuffle_comes_once_the_share_is_dealt() {
    let five_decks = Rules { decks: 5, ..Rules::CASINO };
    let cuts = [0.0, 0.55, 0.8, 0.801, 1.0].map(|share| Casino::cut_at(&five_decks, share));
    assert_eq!(cuts, [0, 143, 208, 209, 260]);
    for (cut, is_due) in [(0, true), (4, true), (5, false)] {
        let decks = vec!["A 9 K 7".parse().unwrap()];
        let options = Options { decks, ..casino(Rules::CASINO, cut, 100, Some(1)) };
        let mut table = Blackjack::new(&options, 1).unwrap();
        play_round(&mut table, &mut Seed(0).rng(Purpose::Chance, 0, 0));
        table.next_round();
        assert_eq!(table.phase == Phase::Shuffle, is_due);
    }
}

#[test]
fn a_shuffle_must_be_of_just_the_cards_off_the_table() {
    let mut table = Blackjack::new(&Options::default(), 1).unwrap();
    let first = Card::all().take(1);
    let decks = [
        Card::all().skip(1).collect(),
        Card::all().skip(1).chain(Card::all().last()).collect(),
        Card::all().chain(first).collect(),
    ];
    for chance in decks.map(Chance::Shuffle).into_iter().chain([Chance::Deal]) {
        assert_eq!(table.resolve(&chance, &mut ()), Err(Illegal));
    }
}

#[test]
fn the_first_journal_format_still_reads() {
    check_journal::<Blackjack>(include_str!("../../../tests/journals/v1.jsonl"));
    check_journal::<Blackjack>(include_str!("../../../tests/journals/v1-casino.jsonl"));
    check_journal::<Blackjack>(include_str!("../../../tests/journals/v1-three-seats.jsonl"));
}
