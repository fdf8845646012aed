//! A seat's cards against the ranges of all its rivals.
//!
//! Each rival is taken alone: that two of them cannot hold the same hole card is left out.

use std::{array, sync::LazyLock};

use arrayvec::ArrayVec;
use cards::hwatu::Card;
use parlor::Seat;

use super::{
    equity::{CLASSES, Class},
    model::Perspective,
    odds::Odds,
    range::Range,
};
use crate::rules::{
    Betting, Chips, DECK, Hand, MAX_SEATS, PerSeat, Phase, Power, Rank, SeatSet, Street, Variant,
    View, bonus,
};

/// A seat's chances at a showdown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    pub win: f64,
    /// Of a tie or a 구사, after which the seat plays again.
    pub again: f64,
    /// The share of the pot that the two are worth.
    pub share: f64,
}

impl Chances {
    fn mean(weighted: &[(f64, Self)]) -> Self {
        let mean =
            |part: fn(&Self) -> f64| weighted_mean(weighted.iter().map(|(w, it)| (*w, part(it))));
        Self { win: mean(|it| it.win), again: mean(|it| it.again), share: mean(|it| it.share) }
    }
}

/// How a rival's hand stands to ours, from the best for us. It takes five steps to judge a whole
/// table from its pairs, since a catcher wins only if one hand is its prey and none is higher.
#[derive(Clone, Copy)]
enum Standing {
    Beaten,
    Drawn,
    /// It outranks our catcher, but not the catcher's prey.
    BelowPrey,
    Prey,
    Ahead,
}

const STANDINGS: usize = Standing::Ahead as usize + 1;

impl Standing {
    fn of(own: Class, other: Class) -> Self {
        let (duel, rank) = (own.against(other), other.strength().rank);
        let catcher = own.strength().power.filter(|power| !power.forces_redeal());
        let least_prey =
            |power| if power == Power::Inspector { Rank::Brights13 } else { Rank::Pair(1) };
        match catcher {
            Some(power) if power.works_against(rank) => Self::Prey,
            _ if duel.win > 0.0 => Self::Beaten,
            _ if duel.lose == 0.0 => Self::Drawn,
            Some(power) if rank < least_prey(power) => Self::BelowPrey,
            _ => Self::Ahead,
        }
    }
}

/// For each [`Standing`], the weight of a rival's hands that stand so or better for us.
type Cumulative = [f32; STANDINGS];
/// One for each hand that we may end with.
type ByHand = ArrayVec<Cumulative, DECK>;

/// A rival's hole cards that bet alike: one first card, or on the second street, one class.
struct Bucket {
    percentile: f64,
    standings: ByHand,
    /// Under 땡값, for each of our hands, the sum of the tenths that it would pay to these.
    tenths: Vec<f32>,
}

/// A rival's buckets, and the weight of each.
type Buckets = (Vec<Bucket>, Vec<f64>);

/// What is believed of a rival at some point of the betting.
#[derive(Clone, Default)]
pub struct Belief {
    /// The chance of each bucket.
    weights: ArrayVec<f32, CLASSES>,
    standings: ByHand,
}

pub struct Field {
    seat: Seat,
    street: Street,
    ttaeng: bool,
    /// On the first street, what each last card would make. On the second, what may be kept.
    hands: ArrayVec<Class, DECK>,
    buckets: PerSeat<Vec<Bucket>>,
    pub beliefs: PerSeat<Belief>,
}

impl Field {
    pub fn new(view: &View, range: impl Fn(Seat) -> Range) -> Self {
        let (street, unseen) = (view.public.street, Vec::from_iter(view.unseen()));
        let with_last = |&last: &Card| match *view.hand {
            [a, b] => Class::kept([a, b, last]),
            _ => Class::of(Hand([view.hand[0], last])),
        };
        let hands = match street {
            Street::First => unseen.iter().map(with_last).collect(),
            Street::Second => Hand::among(&view.hand).map(Class::of).collect(),
        };
        let (seat, ttaeng, seats) = (view.seat, view.public.ttaeng, view.public.betting.seats());
        let (buckets, beliefs) = (PerSeat::new(seats), PerSeat::new(seats));
        let mut field = Self { seat, street, ttaeng, hands, buckets, beliefs };
        for rival in view.rivals().iter() {
            let (range, perspective) = (range(rival), Perspective::of(&view.public, rival));
            let (buckets, weights) = match street {
                Street::First => field.by_first_card(&unseen, &range, &perspective),
                Street::Second => field.by_class(&unseen, &range, &perspective),
            };
            field.buckets[rival] = buckets;
            field.beliefs[rival] = field.belief(rival, weights.into_iter()).1;
        }
        field
    }

    /// The chance that `rival` does what each percentile does with `likelihood`, and what is to be
    /// believed if they do.
    pub fn given(&self, rival: Seat, likelihood: impl Fn(f64) -> f64) -> (f64, Belief) {
        let buckets = self.buckets[rival].iter().zip(&self.beliefs[rival].weights);
        let weights = buckets.map(|(it, &weight)| f64::from(weight) * likelihood(it.percentile));
        self.belief(rival, weights)
    }

    /// For each hand that we may end with, its weight and its chances against `rivals`.
    pub fn by_hand(&self, rivals: SeatSet) -> impl Iterator<Item = (f64, Chances)> {
        let mut products = ByHand::from_iter(self.hands.iter().map(|_| [1.0; STANDINGS]));
        for rival in rivals.iter() {
            for (product, own) in products.iter_mut().zip(&self.beliefs[rival].standings) {
                *product = array::from_fn(|at| product[at] * own[at]);
            }
        }
        self.hands.iter().zip(products).map(move |(hand, product)| {
            let all = f64::from(product[Standing::Ahead as usize]).max(f64::MIN_POSITIVE);
            let [beaten, drawn, below_prey, prey, _] = product.map(|part| f64::from(part) / all);
            let (win, again) = (beaten + prey - below_prey, drawn - beaten);
            let players_again = if hand.is_gusa() { rivals.count() + 1 } else { 2 };
            (all, Chances { win, again, share: win + again / players_again as f64 })
        })
    }

    /// The 땡값 that our `hand`th hand can expect at a showdown that it wins with the chance `win`,
    /// less what it can expect to pay. Two rivals with a 땡 each are both counted.
    pub fn bonus(&self, betting: &Betting, main_pot: Chips, hand: usize, win: f64) -> f64 {
        let balance = |rival: Seat| {
            let Belief { weights, standings } = &self.beliefs[rival];
            let buckets = self.buckets[rival].iter().zip(weights);
            let tenths: f32 = buckets.map(|(bucket, weight)| weight * bucket.tenths[hand]).sum();
            let all = standings.get(hand).map_or(0.0, |it| it[Standing::Ahead as usize]);
            let taken = bonus(self.hands[hand].tenths(), main_pot, betting.chips(rival));
            let tenth = bonus(1, main_pot, betting.chips(self.seat));
            win * taken as f64 - f64::from(tenths / all.max(f32::MIN_POSITIVE)) * tenth as f64
        };
        if self.ttaeng { betting.live().without(self.seat).iter().map(balance).sum() } else { 0.0 }
    }

    /// The chances against `rivals`: over all last cards, or of the best two that may be kept.
    pub fn chances(&self, rivals: SeatSet) -> Chances {
        let hands = ArrayVec::<_, DECK>::from_iter(self.by_hand(rivals));
        if self.street == Street::Second {
            let best = hands.iter().max_by(|a, b| a.1.share.total_cmp(&b.1.share));
            return best.map_or_else(Chances::default, |hand| hand.1);
        }
        Chances::mean(&hands)
    }

    /// The sum of `weights`, and the belief that is in proportion to them.
    fn belief(&self, rival: Seat, weights: impl Iterator<Item = f64>) -> (f64, Belief) {
        let weights = ArrayVec::<f64, CLASSES>::from_iter(weights);
        let total: f64 = weights.iter().sum();
        if total == 0.0 {
            return (total, Belief::default());
        }
        let weights = ArrayVec::from_iter(weights.iter().map(|weight| (weight / total) as f32));
        let mut standings = ByHand::from_iter(self.hands.iter().map(|_| [0.0; STANDINGS]));
        for (bucket, weight) in self.buckets[rival].iter().zip(&weights) {
            let parts =
                standings.as_flattened_mut().iter_mut().zip(bucket.standings.as_flattened());
            parts.for_each(|(sum, part)| *sum += weight * part);
        }
        (total, Belief { weights, standings })
    }

    /// `beside` gives the rival's hands that are possible beside each of ours, by its place.
    fn bucket<I: Iterator<Item = Class>>(
        &self,
        percentile: f64,
        beside: impl Fn(usize) -> I,
    ) -> Bucket {
        let hands = self.hands.iter().enumerate();
        let tenths = hands.clone().filter(|_| self.ttaeng).map(|(at, own)| {
            beside(at).map(|other| own.against(other).lose as f32 * other.tenths() as f32).sum()
        });
        Bucket {
            percentile,
            tenths: tenths.collect(),
            standings: hands.map(|(at, &own)| cumulative(own, beside(at))).collect(),
        }
    }

    fn by_first_card(&self, unseen: &[Card], range: &Range, rival: &Perspective) -> Buckets {
        let bucket = |&first: &Card| {
            let seconds = unseen.iter().filter(|&&second| second != first);
            let classes = seconds.map(|&second| (second, rival.class(Hand([first, second]))));
            let classes = ArrayVec::<_, DECK>::from_iter(classes);
            let beside = |hand: usize| {
                let last = unseen[hand];
                let possible = classes.iter().filter(move |it| last != first && last != it.0);
                possible.map(|&(_, class)| class)
            };
            (self.bucket(rival.of_first(first), beside), range.of_first(first))
        };
        unseen.iter().map(bucket).unzip()
    }

    fn by_class(&self, unseen: &[Card], range: &Range, rival: &Perspective) -> Buckets {
        let mut weights = [0.0; CLASSES];
        Hand::among(unseen)
            .for_each(|hole| weights[rival.class(hole).index()] += range.of_both(hole));
        let bucket =
            |(class, weight)| (self.bucket(rival.of_class(class), |_| [class].into_iter()), weight);
        Class::all().zip(weights).filter(|&(_, weight)| weight > 0.0).map(bucket).unzip()
    }
}

/// A seat's chances against all who are still in, by the cards in sight and not by the bets.
pub fn unread_chances(view: &View) -> Chances {
    let (rivals, players) = (view.rivals(), view.rivals().count() + 1);
    if view.public.variant == Variant::TwoCards {
        let odds = Odds::of(&view.hand, players);
        let again = odds.tie + odds.redeal;
        return Chances { win: odds.win, again, share: odds.share(players) };
    }
    let of = |view: &View| Field::new(view, |_| Range::any()).chances(rivals);
    if view.public.phase != Phase::Show {
        return of(view);
    }
    // No card is face up yet, so each rival is given every unseen card in turn.
    let (unseen, mut guess) = (Vec::from_iter(view.unseen()), view.clone());
    let each = (0..unseen.len()).map(|first| {
        let cards = unseen.iter().cycle().skip(first).step_by(MAX_SEATS);
        rivals.iter().zip(cards).for_each(|(rival, &card)| guess.public.shown[rival] = Some(card));
        (1.0, of(&guess))
    });
    Chances::mean(&Vec::from_iter(each))
}

pub fn weighted_mean(parts: impl Iterator<Item = (f64, f64)>) -> f64 {
    let add = |(total, sum), (weight, value)| (total + weight, sum + weight * value);
    let (total, sum) = parts.fold((0.0, 0.0), add);
    sum / total
}

fn cumulative(own: Class, others: impl Iterator<Item = Class>) -> Cumulative {
    /// For each two classes a byte for each standing, which is 1 from theirs on. One sum of these
    /// counts all five at once.
    static FLAGS: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
        let flags = |standing| u64::from_le_bytes([1; 8]) << (8 * standing as usize);
        let row = |own| Class::all().map(|other| flags(Standing::of(own, other))).collect();
        Class::all().map(row).collect()
    });
    let row = &FLAGS[own.index()];
    let counts = others.map(|other| row[other.index()]).sum::<u64>().to_le_bytes();
    let [beaten, drawn, below_prey, prey, ahead, ..] = counts;
    [beaten.into(), drawn.into(), below_prey.into(), prey.into(), ahead.into()]
}
