//! The casino on the felt: each hand under its total, and over its stake or its result.

#[cfg(test)]
mod tests;

use parlor::{
    Ink, Style, Tally,
    text::{grouped, signed},
    tr,
};

use super::{
    felt::{Felt, GOLD, MINT, Pile, ROSE, ShoeGauge},
    words,
};
use crate::rules::{Action, Cards, Casino, Ending, Event, Money, Value, View};

/// What a terminal shows of a sitting. The view is ahead of the events that are being told, so the
/// chips and the tally are kept here, and change only when a round's result is shown.
pub struct CasinoFelt {
    casino: Casino,
    /// What the player had before this round's bet.
    chips: Money,
    tally: Tally,
    pub felt: Felt,
}

/// A round, as far as its events have been told.
#[derive(Default)]
struct RoundSoFar {
    dealer: Pile,
    hands: Vec<Hand>,
    active: Option<usize>,
    premium: Money,
    is_even_money: bool,
    /// What the hands and the insurance came to, once they are settled.
    net: Option<Money>,
    message: String,
}

struct Hand {
    cards: Cards,
    stake: u64,
    result: Option<(Ending, Money)>,
}

impl CasinoFelt {
    /// For a sitting that has just been opened, in whose round `story` has happened.
    pub fn new(casino: Casino, view: &View, story: &[Event], tally: Tally, style: Style) -> Self {
        let (payout, dealer) = (
            casino.rules.payout.name(),
            if casino.rules.h17 { "HITS SOFT 17" } else { "STAYS ON 17" },
        );
        let print = vec![
            tr!(style, "블랙잭 배당 {payout}", "BLACKJACK PAYS {payout}"),
            tr!(style, "인슈어런스 배당 2:1", "INSURANCE PAYS 2:1"),
            tr!(
                style,
                "딜러는 {}",
                "DEALER {}",
                style.pick(
                    if casino.rules.h17 {
                        "소프트 17에서 히트"
                    } else {
                        "17에서 스테이"
                    },
                    dealer
                )
            ),
        ];
        let felt = Felt { sign: words::sign(&casino.rules, style), print, ..Felt::default() };
        let chips = view.chips.unwrap_or_default() + RoundSoFar::of(story, style).at_stake();
        Self { casino, chips, tally, felt }
    }

    /// Takes in a round's result.
    pub fn settle(&mut self, chips: Money, tally: Tally) {
        (self.chips, self.tally) = (chips, tally);
    }

    /// Lays out the round in which `story` has been told. Until its deal, the last one's cards stay.
    pub fn update(&mut self, view: &View, story: &[Event], round: u64, style: Style) {
        let (told, felt) = (RoundSoFar::of(story, style), &mut self.felt);
        let (size, discards) = (view.rules.shoe_size(), view.discards.size());
        let on_table =
            told.dealer.cards.len() + told.hands.iter().map(|hand| hand.cards.len()).sum::<usize>();
        let left = (!self.casino.quiz).then(|| (size - discards).saturating_sub(on_table as u16));
        felt.shoe = Some(ShoeGauge { size, discards, left });
        felt.corner = tr!(style, "{round}판째", "Round {round}");
        if !told.hands.is_empty() {
            felt.dealer = told.dealer.clone();
            felt.hands = (0..told.hands.len()).map(|index| told.pile(index, style)).collect();
        }
        felt.message = match told.net {
            Some(net) if view.shuffles_next && self.casino.cut > 0 => {
                verdict(net, style)
                    + style.pick(" 다음 판 전에 섞습니다.", " A shuffle comes next.")
            }
            Some(net) => verdict(net, style),
            None if told.hands.is_empty() => {
                format!("{} {}", told.message, style.pick("베팅하세요.", "Place your bet."))
                    .trim()
                    .into()
            }
            None => told.message.clone(),
        };
        let chips = style.paint(Ink::Bold, grouped(self.chips - told.at_stake()));
        felt.figures = vec![tr!(style, "내 칩 {chips}", "Your chips {chips}")];
        if self.tally.rounds > 0 {
            felt.figures.push(format!(
                "{} ({})",
                self.tally.summary(style),
                signed(self.tally.total)
            ));
        }
    }
}

impl RoundSoFar {
    fn of(story: &[Event], style: Style) -> Self {
        let mut told = Self::default();
        story.iter().for_each(|event| told.enter(event, style));
        told
    }

    fn enter(&mut self, event: &Event, style: Style) {
        let insurance = style.pick("인슈어런스", "Insurance");
        match *event {
            Event::Shuffle { .. } => {
                self.message = tr!(style, "카드를 새로 섞었습니다.", "A fresh shoe.")
            }
            Event::Refill { .. } => {
                self.message = tr!(
                    style,
                    "슈가 바닥나서 버린 카드를 섞었습니다.",
                    "The discards refill the empty shoe."
                )
            }
            Event::Start { bet } => {
                self.hands =
                    vec![Hand { cards: Cards::default(), stake: bet.unwrap_or(0), result: None }]
            }
            Event::Deal { ref hand, up, .. } => {
                (self.hands[0].cards, self.active) = (hand.clone(), Some(0));
                self.dealer = Pile::dealer_showing(up, style);
                if Value::from(up) == Value::Ace {
                    self.message =
                        tr!(style, "딜러의 오픈 카드는 A입니다.", "The dealer shows an ace.");
                }
            }
            Event::Insure { cost } => {
                (self.premium, self.dealer.below) =
                    (cost, format!("{insurance} {}", grouped(cost)));
            }
            Event::EvenMoney => self.is_even_money = true,
            Event::Peek { natural: true } => {
                self.message = tr!(style, "딜러는 블랙잭입니다!", "The dealer has blackjack!")
            }
            Event::Peek { natural: false } => {
                self.message =
                    tr!(style, "딜러는 블랙잭이 아닙니다.", "The dealer has no blackjack.");
                if self.premium > Money::ZERO {
                    self.dealer.below = result(insurance, Money::ZERO - self.premium, style);
                }
            }
            Event::Play { action, stake, .. } => {
                let index = self.active.unwrap_or(0);
                self.message.clear();
                self.hands[index].stake = stake;
                if action == Action::Split {
                    let halves = [0, 1].map(|nth| Hand {
                        cards: [self.hands[index].cards[nth]].into_iter().collect(),
                        stake,
                        result: None,
                    });
                    self.hands.splice(index..=index, halves);
                }
            }
            Event::NextHand { index, .. } => self.active = Some(index),
            Event::Draw { ref hand, .. } => {
                self.hands[self.active.unwrap_or(0)].cards = hand.clone()
            }
            Event::Reveal { ref dealer, .. } | Event::DealerDraw { ref dealer, .. } => {
                let above =
                    format!("{}: {}", style.pick("딜러", "Dealer"), sum(dealer, true, style));
                self.dealer =
                    Pile { below: self.dealer.below.clone(), ..Pile::face_up(above, dealer) };
                self.active = None;
            }
            Event::Settle { index, ending, net, .. } => {
                self.hands[index].result = Some((ending, net));
                self.net = Some(self.net.unwrap_or_default() + net);
            }
            Event::SettleInsurance { net } => {
                self.net = Some(self.net.unwrap_or_default() + net);
                if !self.is_even_money {
                    self.dealer.below = result(insurance, net, style);
                }
            }
            Event::Decline | Event::DealerHit | Event::DealerStay { .. } => {}
        }
    }

    /// The chips that are on the table.
    fn at_stake(&self) -> Money {
        let stakes = self.hands.iter().map(|hand| Money::from_chips(hand.stake));
        if self.net.is_some() { Money::ZERO } else { self.premium + stakes.sum() }
    }

    fn pile(&self, index: usize, style: Style) -> Pile {
        let Hand { cards, stake, result: settled } = &self.hands[index];
        let name = match self.hands.len() {
            1 => tr!(style, "나", "You"),
            _ => tr!(style, "핸드 {}", "Hand {}", index + 1),
        };
        let total = cards.total();
        let sum = match self.active == Some(index) && total.soft && total.points < 21 {
            true => tr!(style, "{} 또는 {}", "{} or {}", total.hard(), total.points),
            false => sum(cards, self.hands.len() == 1, style),
        };
        let above = match self.active == Some(index) {
            true => style.paint(Ink::Bold, style.paint(GOLD, format!("> {name}: {sum}"))),
            false => format!("{name}: {sum}"),
        };
        let below = match *settled {
            Some(_) if self.is_even_money => {
                result(style.pick("이븐 머니", "Even money"), Money::from_chips(*stake), style)
            }
            Some((Ending::Win | Ending::DealerBust, net)) => {
                emphasised(tr!(style, "승리 +{}", "Won {}", grouped(net)), net, style)
            }
            Some((Ending::Lose | Ending::DealerNatural, net)) => {
                emphasised(tr!(style, "패배 -{}", "Lost {}", grouped(stake)), net, style)
            }
            Some((ending, net)) => result(words::ending(ending, style), net, style),
            None => tr!(style, "베팅 {}", "Bet {}", grouped(stake)),
        };
        Pile { below, ..Pile::face_up(above, cards) }
    }
}

/// A hand's points, or what is special about them.
fn sum(cards: &Cards, is_unsplit: bool, style: Style) -> String {
    match cards.total().points {
        21 if is_unsplit && cards.len() == 2 => tr!(style, "블랙잭", "blackjack"),
        points @ 22.. if is_unsplit => tr!(style, "{points}, 버스트", "{points}, bust"),
        points => points.to_string(),
    }
}

fn result(name: &str, net: Money, style: Style) -> String {
    let text = if net == Money::ZERO { name.to_owned() } else { format!("{name} {}", signed(net)) };
    emphasised(text, net, style)
}

fn verdict(net: Money, style: Style) -> String {
    let text = match net.tenths() {
        0 => tr!(style, "본전입니다.", "You break even."),
        1.. => tr!(style, "칩 {}개를 땄습니다!", "You win {}!", grouped(net)),
        _ => tr!(style, "칩 {}개를 잃었습니다.", "You lose {}.", grouped(Money::ZERO - net)),
    };
    emphasised(text, net, style)
}

fn emphasised(text: String, net: Money, style: Style) -> String {
    let ink = match net.tenths() {
        0 => GOLD,
        1.. => MINT,
        _ => ROSE,
    };
    style.paint(Ink::Bold, style.paint(ink, text))
}
