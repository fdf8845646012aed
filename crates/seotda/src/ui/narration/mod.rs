//! Events in words, with the players' names.

pub mod showdown;

use cards::hwatu::Card;
use parlor::{
    Client, Ink, Remark, Seat, Seats, Style,
    text::{grouped, signed},
    tr,
};

use super::{appraisal, names};
use crate::rules::{
    Bet, Chips, Event, Finding, JudgedPot, Outcome, Public, Revealed, SeatSet, Seotda, Street,
};

#[derive(Clone)]
pub struct Narrator {
    names: Vec<(String, Ink)>,
    pub style: Style,
}

impl Narrator {
    pub fn new(seats: &Seats, names: &[String], style: Style) -> Self {
        let ink = |seat| if seats.is_human(seat) { Ink::Cyan } else { Ink::Magenta };
        Self { names: names.iter().cloned().zip(seats.all().map(ink)).collect(), style }
    }

    pub fn of(client: &Client<Seotda>) -> Self {
        Self::new(&client.sitting.seats, &client.names(), client.style())
    }

    pub fn plain_name(&self, seat: Seat) -> &str {
        &self.names[seat.index()].0
    }

    pub fn name(&self, seat: Seat) -> String {
        self.style.paint(self.names[seat.index()].1, self.plain_name(seat))
    }

    /// `text` after the name of the seat that it is about.
    pub fn about(&self, seat: Seat, text: impl AsRef<str>) -> String {
        format!("{}: {}", self.name(seat), text.as_ref())
    }

    /// A seat's cards, and what they make.
    pub fn cards(&self, seat: Seat, cards: &[Card]) -> String {
        self.about(seat, appraisal::described(cards, self.style))
    }

    /// An event in words alone. A secret pick has none.
    pub fn tell(&self, event: &Event) -> Option<String> {
        let style = self.style;
        Some(match *event {
            Event::Ante { leader, ref paid, .. } => self.antes(leader, paid),
            Event::Deal { card, street, .. } => {
                style.paint(Ink::Dim, names::deal(card, street, style))
            }
            Event::Pick { .. } => return None,
            Event::Show { ref cards } => {
                let shown = |seat| Some(self.about(seat, names::card(cards[seat]?, style)));
                let shown = names::list(Seat::all(cards.len()).filter_map(shown));
                tr!(style, "공개한 패 - {shown}", "Face up - {shown}")
            }
            Event::Bet { seat, bet, cost, all_in, pot } => self.bet(seat, bet, cost, all_in, pot),
            Event::Uncontested { seat, chips } => self.uncontested(seat, chips, true).join("\n"),
            Event::Showdown { ref hands } => {
                let row = |it: &Revealed| format!("\n{}", self.cards(it.seat, &it.hand.0));
                style.paint(Ink::Dim, style.pick("패를 깝니다.", "Showdown."))
                    + &String::from_iter(hands.iter().map(row))
            }
            Event::Pot(ref pot) => {
                let reasons = showdown::reasons(&pot.hands, pot.ruling, style);
                [reasons, vec![self.award(pot, pot.pots)]].concat().join("\n")
            }
            Event::Ttaeng { seat, ref paid } => self.bonus(seat, paid),
            Event::Redeal { seats, chips, betting } => {
                let (who, chips) = (self.names_of(seats), grouped(chips));
                let cards_only = style.pick(", 베팅 없이 패로만", ", cards only");
                let how = if betting { "" } else { cards_only };
                let stake = tr!(style, "판돈 {chips}{how}", "for {chips}{how}");
                let line = tr!(style, "재경기: {who} ({stake})", "Redeal: {who} ({stake})");
                style.paint(Ink::Bold, line)
            }
        })
    }

    pub fn remark(&self, remark: &Remark) -> String {
        remark.quoted(&self.name(remark.seat), self.style)
    }

    /// `story` with a line for each event, less what the table itself shows.
    pub fn log(&self, story: &[Event]) -> Vec<String> {
        let is_news = |event: &&Event| match event {
            Event::Deal { street, .. } => *street == Street::Second,
            _ => matches!(event, Event::Ante { .. } | Event::Redeal { .. } | Event::Bet { .. }),
        };
        story.iter().filter(is_news).filter_map(|event| self.tell(event)).collect()
    }

    /// The bets of `story` in few words, and the card that came between them.
    pub fn bets(&self, story: &[Event]) -> Vec<String> {
        let style = self.style;
        let dim = |korean, english| Some(style.paint(Ink::Dim, style.pick(korean, english)));
        let item = |event: &Event| match *event {
            Event::Bet { seat, bet, cost, .. } => {
                Some(self.about(seat, names::priced(names::glossed_bet(bet, style), cost)))
            }
            Event::Deal { card: 2, street: Street::Second, .. } => {
                dim("[둘째 장]", "[second card]")
            }
            Event::Deal { card: 3, .. } => dim("[셋째 장]", "[third card]"),
            _ => None,
        };
        story.iter().filter_map(item).collect()
    }

    /// Who has taken each pot so far, and if `has_reasons`, why.
    pub fn verdict(&self, public: &Public, has_reasons: bool) -> Vec<String> {
        if let Some(seat) = public.uncontested() {
            return self.uncontested(seat, public.pot(), has_reasons);
        }
        let contested = public.pots.iter().filter(|pot| pot.hands.len() > 1).count();
        let main = public.pots.first().filter(|_| has_reasons);
        let mut lines =
            main.map_or(Vec::new(), |it| showdown::reasons(&it.hands, it.ruling, self.style));
        lines.extend(public.pots.iter().map(|pot| self.award(pot, contested)));
        let paid = public.main_winner().filter(|_| public.bonuses.iter().any(|&chips| chips > 0));
        lines.extend(paid.map(|winner| self.bonus(winner.seat, &public.bonuses)));
        lines
    }

    /// What each seat won or lost.
    pub fn nets(&self, Outcome { net }: &Outcome) -> String {
        names::list(Seat::all(net.len()).map(|seat| self.about(seat, signed(net[seat]))))
    }

    fn bet(&self, seat: Seat, bet: Bet, cost: Chips, all_in: bool, pot: Chips) -> String {
        let style = self.style;
        let mut line = self.about(seat, style.paint(Ink::Bold, names::glossed_bet(bet, style)));
        let last =
            if all_in && bet != Bet::AllIn { style.pick("올인, ", "all in, ") } else { "" };
        if cost > 0 {
            let pot = names::priced(style.pick("판돈", "pot"), pot);
            line += &format!(" {} ({last}{})", grouped(cost), pot);
        }
        line
    }

    fn bonus(&self, winner: Seat, paid: &[Chips]) -> String {
        let payers = Seat::all(paid.len()).zip(paid).filter(|(_, chips)| **chips > 0);
        let most = paid.iter().copied().max().unwrap_or(0);
        let (name, total) = (self.name(winner), signed(paid.iter().sum::<Chips>()));
        let (count, each) = (payers.clone().count(), grouped(most));
        let payment = |(seat, chips)| format!("{} -{}", self.name(seat), grouped(chips));
        let from = match count > 1 && payers.clone().all(|(_, &chips)| chips == most) {
            true => tr!(self.style, "{count}명이 {each}씩", "{each} each from {count} seats"),
            false => names::list(payers.map(payment)),
        };
        tr!(self.style, "땡값: {name} {total} ({from})", "Pair bonus: {name} {total} ({from})")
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
        for (seat, &paid) in Seat::all(paid.len()).zip(paid).filter(|(_, paid)| **paid < ante) {
            let state = match paid {
                0 => tr!(style, "칩이 없어 쉽니다", "no chips, sitting out"),
                _ => tr!(style, "남은 칩 {}개로 올인", "all in for {}", grouped(paid)),
            };
            text += &format!("\n{}", self.about(seat, state));
        }
        text
    }

    fn uncontested(&self, seat: Seat, chips: Chips, has_reason: bool) -> Vec<String> {
        let style = self.style;
        let why = tr!(
            style,
            "남은 상대가 없어 패는 까지 않습니다.",
            "Nobody else is left, so no cards are shown."
        );
        let pot = names::priced(style.pick("판돈", "pot"), chips);
        has_reason.then_some(why).into_iter().chain([self.winner(seat, &pot)]).collect()
    }

    /// What became of one of so many `pots`.
    fn award(&self, pot: &JudgedPot, pots: usize) -> String {
        let JudgedPot { number, chips, hands, ruling, .. } = pot;
        let (style, who) = (self.style, self.names_of(ruling.seats));
        let name = match number {
            0 if pots == 1 => tr!(style, "판돈", "pot"),
            0 => tr!(style, "메인 팟", "main pot"),
            _ => tr!(style, "사이드 팟", "side pot"),
        };
        let (pot, chips) = (names::priced(name, *chips), grouped(chips));
        match (ruling.finding, ruling.seats.alone()) {
            _ if hands.len() == 1 => tr!(
                style,
                "{who}: 겨룰 상대가 없는 칩 {chips}개 회수",
                "{who}: {chips} back, unmatched"
            ),
            (_, Some(seat)) => self.winner(seat, &pot),
            (Finding::Tie, _) => tr!(style, "무승부: {who} ({pot})", "Tie: {who} ({pot})"),
            _ => tr!(style, "승자 없음 ({pot})", "No winner ({pot})"),
        }
    }

    fn winner(&self, seat: Seat, pot: &str) -> String {
        let (style, name) = (self.style, self.name(seat));
        style.paint(Ink::Bold, tr!(style, "승자: {name} ({pot})", "Winner: {name} ({pot})"))
    }

    fn names_of(&self, seats: SeatSet) -> String {
        names::list(seats.iter().map(|seat| self.name(seat)))
    }
}

/// The events of the story's latest deal.
pub fn latest_deal(story: &[Event]) -> &[Event] {
    &story[story.iter().rposition(|event| matches!(event, Event::Redeal { .. })).unwrap_or(0)..]
}
