//! The casino on the felt: each hand under its total, and over its stake or its result.

use parlor::{
    Ink, Seat, Seats, Style, Tally,
    text::{grouped, signed, width},
    tr,
};

use super::{
    Frame, Pile, ShoeGauge,
    pile::{GOLD, MINT, ROSE},
};
use crate::{
    rules::{Cards, Ending, Event, Hand, Money, Rules, Spot, Table, Value},
    ui::{names, narration::seats::deed, output::only_if},
};

/// The room for a name above a hand.
const MAX_NAME_COLUMNS: usize = 10;

/// A round in which `story` has been told.
pub struct RoundSoFar<'a> {
    pub table: &'a Table,
    pub story: &'a [Event],
    /// The seat that is waited for.
    pub turn: Option<Seat>,
    pub seats: &'a Seats,
    pub names: &'a [String],
    pub round: u64,
    pub tally: Tally,
    pub style: Style,
}

impl RoundSoFar<'_> {
    /// At a table of one, the last round's cards stay until the deal.
    pub fn lay_out(&self, frame: &mut Frame) {
        let &Self { table, round, style, .. } = self;
        (frame.sign, frame.print) = (names::sign(&table.rules, style), print(&table.rules, style));
        let (size, discards) = (table.rules.shoe_size(), table.discards.size());
        let left = (!table.has_quiz()).then(|| table.cards_in_shoe());
        frame.shoe = Some(ShoeGauge { size, discards, left });
        (frame.corner, frame.is_shared) =
            (tr!(style, "{round}판째", "Round {round}"), table.is_shared());
        if !table.dealer.is_empty() || table.is_shared() {
            frame.dealer = self.dealer();
            frame.hands = table.seats().flat_map(|seat| self.hands(seat)).collect();
        }
        (frame.message, frame.figures) = (self.message(), self.figures());
    }

    fn message(&self) -> String {
        let &Self { table, style, .. } = self;
        let done = |event: &Event| {
            Some(format!("{} : {}", self.names[event.seat()?.index()], deed(event, style)?))
        };
        let news = |event| {
            done(event).filter(|_| table.is_shared()).or(news(event, style).map(String::from))
        };
        // Bets show under the seats, and would only push a shuffle out of sight.
        let is_bet = |event: &Event| matches!(event, Event::Start { .. } | Event::SitOut { .. });
        let news = self.story.iter().rev().filter(|event| !is_bet(event)).find_map(news);
        let news = news.unwrap_or_default();
        let awaits_a_bet = self.turn.is_some_and(|seat| table[seat].hands.is_empty());
        let own = Some(&table[self.seats.owner()]).filter(|spot| self.is_alone() && !spot.sits_out);
        let ending = match (table.dealer.total().points, own) {
            _ if table.spots.iter().all(|spot| spot.sits_out) => {
                return tr!(style, "아무도 걸지 않았습니다.", "Nobody bets.");
            }
            _ if table.dealer.is_empty() && awaits_a_bet => {
                let request = style.pick("베팅하세요.", "Place your bet.");
                return format!("{news} {request}").trim().into();
            }
            _ if !table.spots.iter().any(Spot::is_settled) => return news,
            (_, Some(spot)) => verdict(spot.net, style),
            (22.., None) => tr!(style, "딜러가 버스트했습니다.", "The dealer busts."),
            (points, None) => tr!(style, "딜러의 합은 {points}입니다.", "The dealer has {points}."),
        };
        let is_at_the_cut = table.shuffles_next() && table.casino.is_some_and(|it| it.cut > 0);
        ending
            + only_if(
                is_at_the_cut,
                style.pick(" 다음 판 전에 섞습니다.", " A shuffle comes next."),
            )
    }

    /// Whether just one person sits at the keyboard.
    fn is_alone(&self) -> bool {
        self.seats.humans().count() == 1
    }

    fn figures(&self) -> Vec<String> {
        let &Self { table, tally, style, .. } = self;
        let chips = |seat| style.paint(Ink::Bold, grouped(table[seat].chips));
        if !self.is_alone() {
            let has_people = self.seats.humans().next().is_some();
            let shown = table.seats().filter(|&seat| !has_people || self.seats.is_human(seat));
            return shown.map(|seat| format!("{} {}", self.name(seat), chips(seat))).collect();
        }
        let record = format!("{} ({})", tally.summary(style), signed(tally.total));
        let own = tr!(style, "내 칩 {}", "Your chips {}", chips(self.seats.owner()));
        [own].into_iter().chain((tally.rounds > 0).then_some(record)).collect()
    }

    fn name(&self, seat: Seat) -> String {
        cut_to_fit(self.names[seat.index()].clone())
    }

    /// The dealer's hand, over the insurance of the one person at the table.
    fn dealer(&self) -> Pile {
        let &Self { table, style, .. } = self;
        let name = style.pick("딜러", "Dealer");
        let pile = match table.dealer[..] {
            [] => Pile::face_up(name.into(), &[]),
            [up] => Pile::dealer_showing(up, style),
            _ => {
                Pile::face_up(format!("{name}: {}", sum(&table.dealer, true, style)), &table.dealer)
            }
        };
        let name = style.pick("인슈어런스", "Insurance");
        let mut shown = Vec::new();
        for seat in table.seats().filter(|&seat| self.seats.is_human(seat) || !table.is_shared()) {
            let Some(premium) = table[seat].premium.filter(|&it| it > Money::ZERO) else {
                continue;
            };
            let name =
                name.to_owned() + &only_if(!self.is_alone(), format!(" ({})", self.name(seat)));
            shown.push(match table.insurance_result(&table[seat]) {
                Some(net) => result(&name, net, style),
                None => format!("{name} {}", grouped(premium)),
            });
        }
        // Several stakes have no room, and show in the chips.
        Pile { below: if shown.len() > 2 { name.into() } else { shown.join("  ") }, ..pile }
    }

    /// A seat's hands, or its place with no cards.
    fn hands(&self, seat: Seat) -> Vec<Pile> {
        let (spot, style) = (&self.table[seat], self.style);
        if !spot.hands.is_empty() {
            return (0..spot.hands.len()).map(|index| self.hand(seat, index)).collect();
        }
        let below = match spot.sits_out {
            true => tr!(style, "쉬는 중", "Sitting out"),
            false => tr!(style, "칩 {}", "Chips {}", grouped(spot.chips)),
        };
        let above = self.label(seat, self.name(seat), self.turn == Some(seat));
        vec![Pile { above, cards: Vec::new(), below }]
    }

    fn label(&self, seat: Seat, text: String, is_active: bool) -> String {
        let style = self.style;
        match is_active {
            true => style.paint(Ink::Bold, style.paint(GOLD, format!("> {text}"))),
            false if self.table.is_shared() && self.seats.is_human(seat) => {
                style.paint(Ink::Bold, text)
            }
            false => text,
        }
    }

    fn hand(&self, seat: Seat, index: usize) -> Pile {
        let (table, spot, style) = (self.table, &self.table[seat], self.style);
        let Hand { cards, stake, result: settled } = &spot.hands[index];
        let name = match (table.is_shared(), index) {
            (false, _) if spot.hands.len() > 1 => tr!(style, "핸드 {}", "Hand {}", index + 1),
            (_, 0) => self.name(seat),
            // It is no wider than a name, or a crowded table would have no room for pictures.
            _ => cut_to_fit(format!("+{}", self.name(seat).replace(' ', ""))),
        };
        let is_waited_for =
            if table.is_shared() { self.turn == Some(seat) } else { table.hides_the_hole() };
        let (total, is_active) = (cards.total(), is_waited_for && spot.active == index);
        let is_only_hand = spot.hands.len() == 1 && !table.is_shared();
        let label = match total.points {
            0 => name,
            points @ ..21 if is_active && total.soft && table.is_shared() => {
                format!("{name}: {}/{points}", total.hard())
            }
            points @ ..21 if is_active && total.soft => {
                tr!(style, "{name}: {} 또는 {points}", "{name}: {} or {points}", total.hard())
            }
            _ => format!("{name}: {}", sum(cards, is_only_hand, style)),
        };
        let below = match *settled {
            Some(_) if spot.premium == Some(Money::ZERO) => {
                result(style.pick("이븐 머니", "Even money"), Money::from_chips(*stake), style)
            }
            Some((Ending::Win | Ending::DealerBust, net)) => {
                emphasised(tr!(style, "승리 +{}", "Won {}", grouped(net)), net, style)
            }
            Some((Ending::Lose | Ending::DealerNatural, net)) => {
                emphasised(tr!(style, "패배 -{}", "Lost {}", grouped(stake)), net, style)
            }
            Some((ending, net)) => result(names::ending(ending, style), net, style),
            None if table.is_shared() && total.is_bust() => {
                emphasised(names::ending(Ending::Bust, style).into(), Money::from_tenths(-1), style)
            }
            None if table.is_shared() && cards.len() == 2 && spot.holding(index).is_natural() => {
                emphasised(names::ending(Ending::Natural, style).into(), Money::ZERO, style)
            }
            None if table.is_shared() && spot.has_surrendered => {
                names::ending(Ending::Surrender, style).into()
            }
            None => tr!(style, "베팅 {}", "Bet {}", grouped(stake)),
        };
        Pile { below, ..Pile::face_up(self.label(seat, label, is_active), cards) }
    }
}

/// As much of a name as has room above a hand.
fn cut_to_fit(mut name: String) -> String {
    while width(&name) > MAX_NAME_COLUMNS {
        name.pop();
    }
    name
}

fn print(rules: &Rules, style: Style) -> Vec<String> {
    let payout = rules.payout.name();
    vec![
        tr!(style, "블랙잭 배당 {payout}", "BLACKJACK PAYS {payout}"),
        tr!(style, "인슈어런스 배당 2:1", "INSURANCE PAYS 2:1"),
        match rules.h17 {
            true => tr!(style, "딜러는 소프트 17에서 히트", "DEALER HITS SOFT 17"),
            false => tr!(style, "딜러는 17에서 스테이", "DEALER STAYS ON 17"),
        },
    ]
}

/// What the felt says after `event`, if that changes it.
fn news(event: &Event, style: Style) -> Option<&'static str> {
    let (korean, english) = match *event {
        Event::Shuffle { .. } => ("카드를 새로 섞었습니다.", "A fresh shoe."),
        Event::Refill { .. } => {
            ("슈가 바닥나서 버린 카드를 섞었습니다.", "The discards refill the empty shoe.")
        }
        Event::Deal { up, .. } if Value::from(up) == Value::Ace => {
            ("딜러의 오픈 카드는 A입니다.", "The dealer shows an ace.")
        }
        Event::Peek { natural: true } => ("딜러는 블랙잭입니다!", "The dealer has blackjack!"),
        Event::Peek { .. } => ("딜러는 블랙잭이 아닙니다.", "The dealer has no blackjack."),
        Event::Play { .. } => ("", ""),
        _ => return None,
    };
    Some(style.pick(korean, english))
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
