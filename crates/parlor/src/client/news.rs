//! What happens among the people of a table, in words or as events of the line protocol.

use std::mem;

use anyhow::Result;

use super::Client;
use crate::{
    game::{Scale, Seat},
    play::{Company, Message, News, Notice, Playable},
    text::{Ink, signed},
    tr,
};

impl<G: Playable> Client<'_, G> {
    pub(super) fn tell_news(&mut self, news: News<G>) -> Result<()> {
        let (style, seat) = (self.style(), self.sitting.seats.owner());
        self.gathering.has_told_seat &= !matches!(news, News::Verified(_) | News::Missed(..));
        match news {
            News::Invitation(invitation) => self.tell_invitation(invitation)?,
            News::Seated => {
                self.gathering.has_told_seat = true;
                self.tell_program(Notice::Seated { seat })?;
            }
            News::Company(company) => self.tell_company(company)?,
            News::Said(seat, text) if self.console.is_json() => {
                self.tell_program(Notice::Say { seat, text })?
            }
            News::Said(seat, text) => {
                let name = style.paint(Ink::Cyan, format!("{}:", self.names()[seat.index()]));
                self.console.announce(format!("{name} {}", style.paint(Ink::Bold, text)))?;
            }
            News::Unsent { is_too_soon: true } => self.refuse(tr!(
                self.wording(),
                "10초에 다섯 줄까지만 보낼 수 있습니다.",
                "That was not sent: at most 5 lines in 10 seconds."
            ))?,
            News::Unsent { is_too_soon: false } => self.refuse(tr!(
                self.wording(),
                "방장과 연결이 끊겨 보내지 못했습니다.",
                "That was not sent: the host is cut off."
            ))?,
            News::StoodIn => self.tell_either(
                Notice::StandIn { seat },
                tr!(style, "없는 동안 컴퓨터가 대신 쳤습니다.", "The stand-in moved for you."),
            )?,
            News::Verified(round) => {
                let words = tr!(
                    style,
                    "{round}판째 검증 완료. 아무도 패를 고르거나 바꾸지 않았습니다.",
                    "Round {round} is verified: nobody chose or changed the deal."
                );
                self.tell_either(Notice::Verified { round }, words)?;
            }
            News::Missed(sitting, outcome) => {
                let round = sitting.round;
                self.sitting = sitting;
                if self.console.is_json() {
                    self.console.json(&Message::<G>::Result(&outcome))?;
                }
                let words = tr!(
                    style,
                    "{round}판째는 없는 사이에 패를 돌려 컴퓨터가 대신 쳤습니다.",
                    "Round {round} was dealt without you, and the stand-in played it."
                );
                self.tell_either(Notice::Verified { round }, words)?;
            }
            News::Void(round) => {
                self.gathering.voids += 1;
                let words = tr!(
                    style,
                    "{round}판째는 무효입니다. 빠진 사람이 있어 패를 새로 돌립니다.",
                    "Round {round} is void: someone is missing, so it is dealt anew."
                );
                self.tell_either(Notice::Void { round }, words)?;
            }
            News::StillAsked => self.gathering.repeats_ask = true,
            News::EarlierVoids(count) => self.gathering.voids = count,
            News::HostLeft { may_resume } => self.gathering.host_may_resume = Some(may_resume),
        }
        Ok(())
    }

    /// Before a round, tells a guest on the line protocol its seat.
    pub(super) fn tell_seat(&mut self) -> Result<()> {
        let is_guest = self.sitting.is_together() && !self.gathering.is_host;
        match is_guest && !mem::take(&mut self.gathering.has_told_seat) {
            true => self.tell_program(Notice::Seated { seat: self.sitting.seats.owner() }),
            false => Ok(()),
        }
    }

    /// Says how the table ended, with everyone's totals.
    pub(super) fn tell_totals(&mut self) -> Result<()> {
        let (style, sitting, names) = (self.style(), &self.sitting, self.names());
        let (game, rounds, voids) = (G::NAME, sitting.tally(Seat(0)).rounds, self.gathering.voids);
        let mut lines = Vec::from_iter(match self.gathering.host_may_resume {
            _ if sitting.is_over() && !sitting.can_go_on => {
                Some(tr!(style, "더 칠 돈이 없습니다.", "There are no chips for another round."))
            }
            Some(true) => Some(tr!(
                style,
                "방장이 판을 멈췄습니다. 방장이 {game} host --resume으로 다시 열 수 있습니다.",
                "The host has paused the table, and can reopen it with: {game} host --resume"
            )),
            Some(false) => {
                Some(tr!(style, "방장이 자리를 접었습니다.", "The host has closed the table."))
            }
            None => None,
        });
        lines.push(match (rounds, voids) {
            (0, 0) => return lines.into_iter().try_for_each(|line| self.console.explain(line)),
            (_, 0) => tr!(style, "합계 ({rounds}판)", "Totals (rounds: {rounds})"),
            _ => tr!(
                style,
                "합계 ({rounds}판, 무효 {voids}판)",
                "Totals (rounds: {rounds}, void: {voids})"
            ),
        });
        for (seat, name) in sitting.seats.all().zip(names) {
            let tally = sitting.tally(seat);
            let (total, record) = (signed(tally.total), tally.summary(style));
            lines.push(match G::SCALE {
                Scale::Net => format!("  {name}  {total} ({record})"),
                _ => format!("  {name}  {record}"),
            });
        }
        self.console.explain(lines.join("\n"))
    }

    fn tell_invitation(&mut self, invitation: String) -> Result<()> {
        let (style, game) = (self.style(), G::NAME);
        let is_first = !mem::replace(&mut self.gathering.is_host, true);
        if self.console.is_json() {
            return self.tell_program(Notice::Invitation { invitation });
        }
        let lead = match (is_first, self.sitting.seats.guests().count()) {
            (false, _) => {
                tr!(style, "새로 올 사람에게 보낼 초대장입니다.", "Newcomers now need this:")
            }
            (_, 1) => {
                tr!(style, "함께할 사람에게 보내세요.", "Send this to the one who will join you:")
            }
            (_, count) => tr!(
                style,
                "함께할 {count}명에게 보내세요.",
                "Send this to the {count} who will join you:"
            ),
        };
        // It is printed unbroken, to be copied, and scrolls up when a table is drawn.
        let command = style.paint(Ink::Bold, format!("{game} join {invitation}"));
        self.say(format!("{lead}\n{command}\n"))?;
        let is_seen = is_first || !self.console.is_terminal() || !self.is_open;
        let prompt = style.pick("복사했으면 Enter", "Press Enter once you have copied it");
        if is_seen { Ok(()) } else { self.console.hold_screen(prompt) }
    }

    /// Tells how `company` differs from what was known.
    fn tell_company(&mut self, company: Company) -> Result<()> {
        let (style, old_names) = (self.style(), self.names());
        let old = mem::replace(&mut self.gathering.company, company);
        self.sitting.nicknames = self.gathering.nicknames();
        let sitting = &self.sitting;
        if old.places.is_empty() && !self.console.is_json() {
            let hints = match sitting.has_hints() {
                true => style.pick("힌트 있음", "hints allowed"),
                false => style.pick("힌트 없음", "no hints"),
            };
            let rules = format!("{}, {hints}", G::terms(&sitting.options, &sitting.seats, style));
            self.console.has_greeted = true;
            self.console.explain(self.gathering.introduction(&rules, &sitting.seats, style))?;
        }
        for (notice, words) in self.gathering.changes(&old, &old_names, &sitting.seats, style) {
            match words {
                Some(words) => self.tell_either(notice, words)?,
                None => self.tell_program(notice)?,
            }
        }
        Ok(())
    }

    fn tell_either(&mut self, notice: Notice, words: String) -> Result<()> {
        match self.console.is_json() {
            true => self.tell_program(notice),
            false => self.console.announce(self.style().paint(Ink::Dim, words)),
        }
    }
}
