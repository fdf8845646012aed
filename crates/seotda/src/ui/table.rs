//! The lines that name the players.

use parlor::{
    Ink, Player, Seat, Seats, Style, Tally,
    text::{Align, beside, columns, grouped, pad, signed},
    tr,
};

use super::{art, hands, reasons, words};
use crate::rules::{
    Chips, Event, Finding, MOST_SEATS, Outcome, Ruling, SeatSet, Shown, Street, View,
};

/// As many hands as fit across 80 columns with their cards side by side.
const HANDS_ACROSS: usize = 3;

pub struct Table {
    names: Vec<String>,
    pub style: Style,
}

impl Table {
    pub fn new(seats: &Seats, names: &[String], style: Style) -> Self {
        let painted = |(seat, name): (Seat, &String)| match seats.player(seat) {
            Player::Human => style.paint(Ink::Cyan, name),
            Player::Computer(_) => style.paint(Ink::Magenta, name),
        };
        Self { names: seats.all().zip(names).map(painted).collect(), style }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    /// An event in words alone.
    pub fn tell(&self, event: &Event) -> String {
        let style = self.style;
        match *event {
            Event::Ante { leader, ref paid } => self.antes(leader, paid),
            Event::Deal { card: Street::First, .. } => self.stage("첫 번째 패", "First card"),
            Event::Deal { card: Street::Second, .. } => self.stage("두 번째 패", "Second card"),
            Event::Bet { seat, mv, cost, all_in, pot } => {
                let mut line = format!(
                    "{}: {}",
                    self.name(seat),
                    style.paint(Ink::Bold, words::a_move(mv, style))
                );
                if cost > 0 {
                    let (cost, pot) = (grouped(cost), grouped(pot));
                    let last = if all_in {
                        style.pick("남은 칩 전부, ", "no chips left, ")
                    } else {
                        ""
                    };
                    line += &tr!(style, " {cost} ({last}판돈 {pot})", " {cost} ({last}pot {pot})");
                }
                line
            }
            Event::Uncontested { seat, chips } => {
                let why = style.pick(
                    "남은 상대가 없어 패는 보여 주지 않습니다.",
                    "Nobody else is left, so no cards are shown.",
                );
                format!("{why}\n{}", self.winner(seat, chips))
            }
            Event::Showdown { ref hands } => {
                format!("{}\n{}", self.showdown_stage(), self.list(hands))
            }
            Event::Pot { number, pots, chips, ref hands, ruling } => {
                let verdict = self.pot(chips, hands, ruling);
                if pots == 1 || hands.len() == 1 {
                    return verdict;
                }
                let name = match number {
                    0 => tr!(style, "메인 팟", "Main pot"),
                    _ => tr!(style, "{number}번 사이드 팟", "Side pot {number}"),
                };
                let who = self.names_of(hands.iter().map(|shown| shown.seat).collect());
                let title = tr!(style, "{name} (참가: {who})", "{name}, paid in full by {who}:");
                format!("{title}\n  {}", verdict.replace('\n', "\n  "))
            }
            Event::Replay { seats, chips, betting } => {
                let (who, chips) = (self.names_of(seats), grouped(chips));
                let how = if betting {
                    ""
                } else {
                    style.pick(", 베팅 없이 패로만", ", cards only")
                };
                let line = tr!(
                    style,
                    "재경기: {who} (판돈 {chips}{how})",
                    "Replay: {who} (for {chips}{how})"
                );
                format!("\n{}", style.paint(Ink::Bold, line))
            }
        }
    }

    /// A showdown in pictures, in one row.
    pub fn draw(&self, hands: &[Shown]) -> String {
        let (style, is_crowded, ruling) =
            (self.style, hands.len() > HANDS_ACROSS, Shown::judge(hands));
        let columns = if is_crowded { art::FAN_WIDTH } else { art::HAND_WIDTH };
        let block = |&Shown { seat, hand }: &Shown| {
            let name = style.paint(Ink::Bold, words::name(hand.strength(), style));
            let name = match ruling.seats.alone() == Some(seat) {
                true => style.paint(Ink::Reverse, style.paint(Ink::Yellow, name)),
                false => name,
            };
            let centred = |text: &str| pad(text, columns, Align::Center);
            let mut lines = vec![centred(self.name(seat))];
            lines.extend(if is_crowded {
                art::fan(hand.0, style)
            } else {
                art::hand(&hand.0, style)
            });
            lines.push(centred(&name));
            lines.push(centred(&style.paint(Ink::Dim, words::gloss(hand, style))));
            lines
        };
        let gap = if hands.len() == MOST_SEATS { 1 } else { 4 };
        let rows = beside(&Vec::from_iter(hands.iter().map(block)), columns, gap);
        format!("{}\n{}", self.showdown_stage(), rows.join("\n"))
    }

    /// Hands with their names, one to a line.
    pub fn list(&self, hands: &[Shown]) -> String {
        let row = |shown: &Shown| {
            [format!("{}:", self.name(shown.seat)), hands::described(&shown.hand.0, self.style)]
        };
        columns(&Vec::from_iter(hands.iter().map(row)), &[Align::Left])
    }

    /// The pot, and then what each seat has left.
    pub fn chips(&self, view: &View) -> Vec<String> {
        let (style, pot) = (self.style, grouped(view.pot));
        let stack = |(seat, &chips): (Seat, &Chips)| {
            let state = match (view.live.contains(seat), chips) {
                (true, 0) => style.pick(" (올인)", " (all in)"),
                (true, _) => "",
                (false, _) => style.pick(" (빠짐)", " (out)"),
            };
            format!("{}: {}{state}", self.name(seat), grouped(chips))
        };
        let pot = style.paint(Ink::Yellow, tr!(style, "판돈 {pot}", "Pot {pot}"));
        [pot].into_iter().chain(Seat::all(view.chips.len()).zip(&view.chips).map(stack)).collect()
    }

    /// What the round changed, and the sitting's record.
    pub fn record(&self, outcome: &Outcome, chips: &[Chips], tallies: &[Tally]) -> String {
        let style = self.style;
        let titles = style.pick(["", "이번 판", "칩", "전적"], ["", "round", "chips", "record"]);
        let mut rows = vec![titles.map(|title| style.paint(Ink::Dim, title))];
        for (at, &net) in outcome.net.iter().enumerate() {
            let ink = [Ink::Red, Ink::Dim, Ink::Green][(net.signum() + 1) as usize];
            let (name, net) = (self.names[at].clone(), style.paint(ink, signed(net)));
            rows.push([name, net, grouped(chips[at]), tallies[at].summary(style)]);
        }
        columns(&rows, &[Align::Left, Align::Right, Align::Right, Align::Left])
    }

    fn antes(&self, leader: Seat, paid: &[Chips]) -> String {
        let (style, leader) = (self.style, self.name(leader));
        let ante = paid.iter().copied().max().unwrap_or(0);
        let (each, pot) = (grouped(ante), grouped(paid.iter().sum::<Chips>()));
        let mut text = tr!(
            style,
            "기본 판돈으로 {each}씩 냅니다 (판돈 {pot}). 선: {leader}",
            "The ante is {each} each (pot {pot}). First to act: {leader}"
        );
        for (name, &paid) in self.names.iter().zip(paid).filter(|(_, paid)| **paid < ante) {
            text += &match (paid, grouped(paid)) {
                (0, _) => {
                    tr!(style, "\n{name}: 칩이 없어 쉽니다", "\n{name}: no chips, sitting out")
                }
                (_, paid) => {
                    tr!(style, "\n{name}: {paid}만 내고 올인", "\n{name}: all in for {paid}")
                }
            };
        }
        text
    }

    fn pot(&self, chips: Chips, hands: &[Shown], ruling: Ruling) -> String {
        let (style, who, amount) = (self.style, self.names_of(ruling.seats), grouped(chips));
        let verdict = match (ruling.finding, ruling.seats.alone()) {
            (_, Some(_)) if hands.len() == 1 => tr!(
                style,
                "{who}: 겨룰 상대가 없는 칩 {amount}개를 가져갑니다.",
                "{who}: {amount} back, which nobody still in could match."
            ),
            (_, Some(seat)) => self.winner(seat, chips),
            (Finding::Tie, _) => {
                tr!(style, "무승부: {who} (판돈 {amount})", "Tie: {who} (pot {amount})")
            }
            _ => tr!(style, "승자 없음 (판돈 {amount})", "No winner (pot {amount})"),
        };
        let mut lines = reasons::of(hands, ruling, style);
        lines.push(verdict);
        lines.join("\n")
    }

    fn winner(&self, seat: Seat, chips: Chips) -> String {
        let (style, name, chips) = (self.style, self.name(seat), grouped(chips));
        let line = tr!(style, "승자: {name} (판돈 {chips})", "Winner: {name} (pot {chips})");
        style.paint(
            Ink::Bold,
            format!("{} {line}", style.paint(Ink::Yellow, style.symbol("★", "*"))),
        )
    }

    fn names_of(&self, seats: SeatSet) -> String {
        Vec::from_iter(seats.iter().map(|seat| self.name(seat))).join(", ")
    }

    fn showdown_stage(&self) -> String {
        self.stage("패 공개", "Showdown")
    }

    fn stage(&self, korean: &str, english: &str) -> String {
        self.style.paint(Ink::Dim, format!("-- {} --", self.style.pick(korean, english)))
    }
}
