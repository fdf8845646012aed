//! The game as lines that follow one another: in a pipe, under `--plain`, and for a screen reader.

use anyhow::Result;
use parlor::{
    Ink, Presenter, Seat, Talk,
    text::{Align, columns, flow, grouped, signed},
    tr,
};

use crate::rules::{Bet, Event, Move, Options, Outcome, Phase, Public, Seotda, Status, View};
use crate::ui::{
    appraisal::{self, Outlook},
    names,
    narration::Narrator,
    presenter::{self, Client, Preferences, as_told, own_cards, sole_human},
    prompts,
};

pub struct Transcript {
    pub preferences: Preferences,
    pub talk: Talk<Seotda>,
}

impl Presenter<Seotda> for Transcript {
    fn open(&mut self, client: &mut Client) -> Result<()> {
        let (style, Options { variant, ttaeng, .. }) = (client.style(), &client.sitting.options);
        let title = style.paint(Ink::Bold, names::game(*variant, *ttaeng, style));
        if !client.sitting.is_exercise() && !client.sitting.is_career() {
            client.say(format!("{title} ({})", client.sitting.seats.versus(style)))?;
        }
        if !client.sitting.story.is_empty() {
            self.recap(client)?;
            let live =
                client.sitting.turn().map(|_| client.sitting.public().live()).unwrap_or_default();
            if let Some(seat) = sole_human(&client.sitting).filter(|&seat| live.contains(seat)) {
                self.say_hand(client, seat)?;
            }
        }
        presenter::greet(client, self.preferences.is_newcomer)
    }

    fn tell(&mut self, client: &mut Client, event: &Event) -> Result<()> {
        presenter::prepare_opponent(&client.sitting, event);
        if let Event::Ante { .. } = event {
            self.announce_round(client)?;
        }
        Narrator::of(client).tell(event).map_or(Ok(()), |text| client.console.explain(text))?;
        if let Some(remark) = self.talk.remark(&client.sitting, client.style()) {
            client.console.explain(Narrator::of(client).remark(&remark))?;
        }
        match (event, sole_human(&client.sitting)) {
            (Event::Deal { seats, .. }, Some(seat)) if seats.contains(seat) => {
                self.say_hand(client, seat)
            }
            _ => Ok(()),
        }
    }

    fn ask(&mut self, client: &mut Client, seat: Seat, view: &View) -> Result<Move> {
        let style = client.style();
        if client.hand_over(seat, |_| Vec::new())? {
            self.recap(client)?;
        }
        if sole_human(&client.sitting).is_none() {
            self.say_hand(client, seat)?;
        }
        let is_speech = client.console.is_speech();
        let chips = self.chips(client, &view.public);
        for (items, gap) in [(chips, " | "), (prompts::menu(view, is_speech, style), "  ")] {
            let lines = match is_speech {
                true => items.iter().map(|item| format!("{item}.")).collect(),
                false => flow(["", ""], &items, gap, client.console.size().0 - 1),
            };
            lines.iter().try_for_each(|line| client.say(line))?;
        }
        let mv = presenter::ask_move(client, view)?;
        // A folded hand and a card that is left out are never shown, so they must not stay in sight.
        let is_secret = matches!(mv, Move::Bet(Bet::Die) | Move::Keep(_));
        if is_secret && sole_human(&client.sitting).is_none() {
            client.console.conceal()?;
        }
        Ok(mv)
    }

    fn close_round(&mut self, client: &mut Client, outcome: &Outcome) -> Result<()> {
        if client.sitting.is_exercise() {
            return Ok(());
        }
        let (style, chips) = (client.style(), client.sitting.public().chips());
        let mut rows = Vec::from_iter(client.sitting.seats.all().map(|seat| {
            let net = outcome.net[seat];
            let ink = if net < 0 { Ink::Red } else { Ink::Green };
            let (chips, record) = (grouped(chips[seat]), client.sitting.tally(seat).summary(style));
            [Narrator::of(client).name(seat), style.paint(ink, signed(net)), chips, record]
        }));
        if client.console.is_speech() {
            return rows.iter().try_for_each(|[name, net, chips, record]| {
                client.say(tr!(
                    style,
                    "{name}: 이번 판 {net}, 남은 칩 {chips}, 전적 {record}.",
                    "{name}: {net} this round, {chips} chips, {record}."
                ))
            });
        }
        let titles = style.pick(["", "이번 판", "칩", "전적"], ["", "round", "chips", "record"]);
        rows.insert(0, titles.map(|title| style.paint(Ink::Dim, title)));
        let aligns = [Align::Left, Align::Right, Align::Right, Align::Left];
        client.say(format!("\n{}", columns(&rows, &aligns)))
    }

    fn ask_again(&mut self, client: &mut Client) -> Result<bool> {
        Ok(!presenter::is_attended(&client.sitting) || client.ask_again()?)
    }

    fn ask_start_over(&mut self, client: &mut Client) -> Result<bool> {
        presenter::announce_end(client).map(|()| false)
    }
}

impl Transcript {
    fn announce_round(&self, client: &mut Client) -> Result<()> {
        let style = client.style();
        let title = names::round(client.sitting.round, style);
        let rule = style.symbol("═", "=").repeat(12);
        let heading = style.paint(Ink::Bold, format!("{rule} {title} {rule}"));
        match client.console.is_speech() {
            _ if client.sitting.is_exercise() => Ok(()),
            true => client.say(format!("{title}.")),
            false => client.say(format!("\n{heading}")),
        }
    }

    /// The round so far, for someone who has not seen it.
    fn recap(&self, client: &mut Client) -> Result<()> {
        self.announce_round(client)?;
        let narrator = Narrator::of(client);
        let lines = Vec::from_iter(client.sitting.story.iter().filter_map(|it| narrator.tell(it)));
        client.console.explain(lines.join("\n"))
    }

    fn say_hand(&self, client: &mut Client, seat: Seat) -> Result<()> {
        let (style, public) = (client.style(), as_told(&client.sitting));
        let title = match sole_human(&client.sitting) {
            Some(_) => tr!(style, "내 패", "Your hand"),
            None => Narrator::of(client).name(seat),
        };
        let view = View { seat, hand: own_cards(&client.sitting, &public, seat), public };
        let odds = Outlook::of(&view).filter(|_| self.preferences.has_odds);
        let hand = appraisal::written(&view.hand, odds, style);
        client.say(format!("{title}: {hand}"))
    }

    /// Before a bet, the pot, and then what each seat has left.
    fn chips(&self, client: &Client, public: &Public) -> Vec<String> {
        let (style, chips) = (client.style(), public.chips());
        let stack = |seat: Seat| {
            let state = match (public.status(seat), chips[seat]) {
                (Status::Folded, _) => style.pick(" (다이)", " (folded)"),
                (Status::SittingOut, _) => style.pick(" (쉬는 중)", " (sitting out)"),
                (_, 0) => style.pick(" (올인)", " (all in)"),
                _ => "",
            };
            Narrator::of(client).about(seat, grouped(chips[seat]) + state)
        };
        let pot = style.paint(Ink::Bold, names::priced(style.pick("판돈", "Pot"), public.pot()));
        let items = [pot].into_iter().chain(public.seats().map(stack));
        items.filter(|_| public.phase == Phase::Bet).collect()
    }
}
