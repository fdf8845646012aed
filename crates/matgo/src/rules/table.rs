//! All of a round that lies open to every seat.

use cards::hwatu::{Card, CardSet, exact};
use parlor::Seat;
use serde::{Deserialize, Serialize};

use super::{
    Bill, Claim, Counts, Gukjin, HouseRules, Loser, MAX_FACTOR, Mission, PerSeat, Points,
    groups::{JUNK, month_of},
    score,
};

/// 피 worth this much are one good turn from scoring.
const NEARLY_SCORING_JUNK: u8 = 8;

/// What is known of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    #[serde(with = "exact")]
    pub captured: CardSet,
    /// Cards that it has shown and still holds. Once the round is over, that is its whole hand.
    #[serde(with = "exact")]
    pub shown: CardSet,
    /// The cards of each 뻑 that it has made.
    #[serde(with = "exact")]
    pub stacked: CardSet,
    /// What lay on the floor whenever it played a card that matched nothing. It is unlikely to
    /// hold those months.
    #[serde(with = "exact")]
    pub passed: CardSet,
    /// Turns that it has finished.
    pub turns: u8,
    pub goes: u8,
    pub score_at_go: u8,
    /// The goes of all seats so far, when it last called one.
    pub go_order: u8,
    /// Shakes and three-card bombs.
    pub shakes: u8,
    pub flips: u8,
    pub ppeoks: u8,
    /// The side payments that it has earned from each other seat.
    pub earned: u8,
}

/// What the seat to move has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Whether to play this round, at a table of four or more. Only the floor's one card is laid out.
    Join,
    /// Whether to win by 총통 (`stop`), or show it and play (`go`).
    Chongtong,
    Play,
    /// Which of two cards `card` takes. A turned card may be `waiting` to meet its own month.
    Take {
        #[serde(with = "exact")]
        card: Card,
        #[serde(with = "exact")]
        waiting: Option<Card>,
    },
    /// What 국진 counts as.
    Gukjin,
    GoOrStop,
    /// Whether to collect a win or push it.
    Push,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "by", content = "winner", rename_all = "snake_case")]
pub enum Ending {
    Stop(Seat),
    /// 밀기: a win by score that is not paid.
    Push(Seat),
    /// 총통: four of a month in one dealt hand.
    Chongtong(Seat),
    /// 삼뻑
    ThreePpeok(Seat),
    /// 나가리: nobody stopped.
    Nagari,
    FourOnFloor,
    /// Four of a month in more than one dealt hand.
    #[serde(rename = "four_in_each_hand")]
    FourInSeveralHands,
}

impl Ending {
    pub fn winner(mut self) -> Option<Seat> {
        self.winner_mut().copied()
    }

    pub(super) fn winner_mut(&mut self) -> Option<&mut Seat> {
        match self {
            Self::Stop(seat)
            | Self::Push(seat)
            | Self::Chongtong(seat)
            | Self::ThreePpeok(seat) => Some(seat),
            Self::Nagari | Self::FourOnFloor | Self::FourInSeveralHands => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// Buried bonus cards are here too, and so are the cards that a `take` is about.
    #[serde(with = "exact")]
    pub floor: CardSet,
    pub sides: PerSeat<Side>,
    /// For each bonus card that is buried in a 뻑, the face of a card of that 뻑.
    pub buried_with: [Option<Card>; 2],
    pub rules: HouseRules,
    /// What 국진 counts as for the rest of the round, once a seat has been asked.
    pub gukjin: Option<Gukjin>,
    pub carry: u8,
    /// The pushes that stand.
    pub pushes: u8,
    pub mission: Option<Mission>,
    /// Under that mission, each seat's turns in which both cards captured.
    pub streaks: PerSeat<u8>,
    /// Under it too, how many of this turn's two cards have captured so far.
    pub catches: u8,
    /// How many cards the pile has.
    pub pile: u8,
    pub leader: Seat,
    pub to_move: Seat,
    pub phase: Phase,
    /// The 피 that this turn has earned so far, from each other seat.
    pub owed: u8,
}

impl Table {
    pub fn empty(rules: HouseRules) -> Self {
        Self {
            floor: CardSet::EMPTY,
            sides: PerSeat::new(rules.players.count()),
            buried_with: [None; 2],
            rules,
            gukjin: None,
            carry: 1,
            pushes: 0,
            mission: None,
            streaks: PerSeat::new(rules.players.count()),
            catches: 0,
            pile: 0,
            leader: Seat(0),
            to_move: Seat(0),
            phase: Phase::Play,
            owed: 0,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.rules.players.seats()
    }

    /// Every seat but `seat`, in order of play from it.
    pub fn others(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.rules.players.others(seat)
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.phase { Some(ending) } else { None }
    }

    pub fn winner(&self) -> Option<Seat> {
        self.ending()?.winner()
    }

    /// What the carry and the pushes multiply any win by.
    pub fn stakes(&self) -> u8 {
        self.carry << self.pushes
    }

    /// What the mission multiplies a win of `seat` by, so far.
    pub fn mission_factor(&self, seat: Seat) -> u8 {
        match self.mission {
            None => 1,
            Some(Mission::Streak) => MAX_FACTOR.min(1 + self.streaks[seat]),
            Some(mission) => 1 << (mission.cards() & self.sides[seat].captured).len(),
        }
    }

    /// The turns that `seat` still has, one in progress included.
    #[inline]
    pub fn turns_left(&self, seat: Seat) -> u8 {
        self.rules.turns() - self.sides[seat].turns
    }

    pub fn hand_size(&self, seat: Seat) -> usize {
        let between_turns = |seat| usize::from(self.turns_left(seat) - self.sides[seat].flips);
        match self.phase {
            Phase::Over(_) => self.sides[seat].shown.len(),
            _ if seat != self.to_move => between_turns(seat),
            // It may be in the middle of its turn, and holds the cards that are nowhere else.
            _ => {
                let hidden = (self.rules.deck() - self.floor - self.captured()).len();
                hidden
                    - usize::from(self.pile)
                    - self.others(seat).map(between_turns).sum::<usize>()
            }
        }
    }

    /// The captures of all seats together.
    #[inline]
    pub fn captured(&self) -> CardSet {
        self.sides.padded().iter().fold(CardSet::EMPTY, |all, side| all | side.captured)
    }

    /// The counts of `cards`, with 국진 as it has been chosen.
    #[inline(always)]
    pub fn counts_of(&self, cards: CardSet) -> Counts {
        Counts::of(cards).with_gukjin(self.gukjin)
    }

    #[inline]
    pub fn counts(&self, seat: Seat) -> Counts {
        self.counts_of(self.sides[seat].captured)
    }

    /// The score of `seat`, kind by kind.
    pub fn points(&self, seat: Seat) -> Points {
        Points::best(self.counts(seat))
    }

    #[inline]
    pub fn score(&self, seat: Seat) -> u8 {
        score(self.counts(seat))
    }

    /// The score at which `seat` may next stop.
    pub fn goal(&self, seat: Seat) -> u8 {
        self.rules.stop_at.max(self.sides[seat].score_at_go + 1)
    }

    /// The cards that can be taken for a debt.
    pub fn junk_cards(&self) -> CardSet {
        if self.gukjin == Some(Gukjin::Junk) { JUNK | Card::GUKJIN } else { JUNK }
    }

    /// The other cards of `card`'s month on the floor. Give the very card: its face may be one of them.
    pub fn matches(&self, card: Card) -> CardSet {
        card.month().map_or(CardSet::EMPTY, |_| (self.floor & month_of(card)) - card)
    }

    /// The bonus cards that are buried under the stack of `card`'s month.
    pub fn buried_under(&self, card: Card) -> CardSet {
        let places = [Card::BONUS_2, Card::BONUS_3].into_iter().zip(self.buried_with);
        let here =
            places.filter(|(_, with)| with.is_some_and(|with| month_of(card).contains(with)));
        self.floor & CardSet::from_iter(here.map(|(bonus, _)| bonus))
    }

    /// What `seat` is short of, if it loses now.
    pub fn as_loser(&self, seat: Seat) -> Loser {
        Loser::new(self.counts(seat), &self.rules)
    }

    /// Whether another seat scores with 피, or nearly does, so that 피박 is a threat to `seat`.
    pub fn rival_nears_junk_score(&self, seat: Seat) -> bool {
        self.others(seat).any(|rival| self.counts(rival).junk() >= NEARLY_SCORING_JUNK)
    }

    /// The seat that pays 고박 if `winner` stops: the last of the others to have called go.
    pub fn last_to_go(&self, winner: Seat) -> Option<Seat> {
        let callers = self.others(winner).filter(|&other| self.sides[other].goes > 0);
        callers.max_by_key(|&other| self.sides[other].go_order)
    }

    /// What `seat` is paid if it stops now.
    pub fn bill(&self, seat: Seat) -> Bill {
        self.claim(seat).bill()
    }

    pub fn claim(&self, seat: Seat) -> Claim {
        let mut losers = PerSeat::new(self.rules.players.count());
        self.others(seat).for_each(|other| losers[other] = self.as_loser(other));
        Claim {
            rules: self.rules,
            winner: seat,
            captured: self.counts(seat),
            losers,
            goes: self.sides[seat].goes,
            shakes: self.sides[seat].shakes,
            gobak: self.last_to_go(seat),
            carry: self.carry,
            pushes: self.pushes,
            mission: self.mission_factor(seat),
        }
    }

    /// Whether the cap holds down all that `seat` would get by stopping, so that a go gains nothing.
    pub fn is_at_cap(&self, seat: Seat) -> bool {
        let losers = self.rules.players.count() as u64 - 1;
        self.rules.cap.is_some_and(|cap| self.bill(seat).payment() == losers * u64::from(cap))
    }

    /// What `stop` would win from all losers together, if the seat to move may say it.
    pub fn stop_pays(&self) -> Option<u64> {
        let ending = match self.phase {
            Phase::GoOrStop => Ending::Stop(self.to_move),
            Phase::Chongtong => Ending::Chongtong(self.to_move),
            _ => return None,
        };
        Some(Self { phase: Phase::Over(ending), ..*self }.payments().iter().sum())
    }

    /// What each loser of a finished round pays its winner, side payments apart.
    pub fn payments(&self) -> PerSeat<u64> {
        let mut payments = PerSeat::new(self.rules.players.count());
        let Some(winner) = self.winner() else { return payments };
        let bill = self.bill(winner);
        for loser in bill.losers() {
            payments[loser] = match self.ending() {
                Some(Ending::Stop(_)) => bill.paid_by(loser),
                Some(Ending::Chongtong(_)) => bill.claim.fixed(self.rules.chongtong_points()),
                Some(Ending::ThreePpeok(_)) => bill.claim.fixed(self.rules.three_ppeok_points()),
                _ => 0,
            };
        }
        payments
    }

    /// The points that each seat gains in a finished round.
    pub fn net(&self) -> PerSeat<i64> {
        let (payments, players) = (self.payments(), self.rules.players);
        let prize: u64 = payments.iter().sum();
        let all_earned: i64 = self.sides.iter().map(|side| i64::from(side.earned)).sum();
        PerSeat::from_fn(players.count(), |seat| {
            let won = if self.winner() == Some(seat) { prize } else { 0 };
            let on_the_side = players.count() as i64 * i64::from(self.sides[seat].earned);
            won as i64 - payments[seat] as i64 + on_the_side - all_earned
        })
    }
}
