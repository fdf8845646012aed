//! The words around the cards: the heading, the last turns, and a question's guide or the result.

use cards::hwatu::{Card, Color};
use parlor::{
    Ink, hwatu,
    text::{Align, pad, width, wrap},
    tr,
};

use super::{
    Layout, Moment,
    block::Block,
    plan::{Plan, Prose},
};
use crate::{
    rules::{Mission, Phase},
    ui::{
        names,
        narration::{Narrator, joining},
        receipt,
    },
};

impl Layout<'_> {
    pub fn facts(&self) -> Vec<String> {
        let (style, screen, pile) = (self.style, self.screen, self.table.pile);
        let mut facts = screen.heading.clone();
        let stakes = receipt::stakes(&self.table).map(|factor| receipt::factor(factor, style));
        facts.extend(stakes.map(|fact| style.paint(Ink::Bold, fact)));
        if !self.is_over() && !self.is_joining() {
            facts.push(tr!(style, "더미 {pile}장", "pile {pile}"));
            facts.extend(joining::sitting_out(&screen.public.seating, &screen.names, style));
        }
        facts
    }

    /// The mission, and how far each seat has got with it.
    pub fn mission(&self) -> Vec<String> {
        let (style, table) = (self.style, &self.table);
        let Some(mission) = table.mission else { return Vec::new() };
        let factor = |side| {
            format!("{} {}", self.name(side), names::times(table.mission_factor(side), style))
        };
        let card = |card: Card| {
            let owner = table.seats().find(|&side| table.sides[side].captured.contains(card));
            let owner = owner.map(|side| format!(" ({})", self.name(side)));
            names::card(card, style) + &owner.unwrap_or_default()
        };
        let two = names::times(2, style);
        let (title, progress): (_, Vec<_>) = match mission {
            Mission::Cards(cards) => (
                tr!(style, "대박 미션 (한 장마다 {two})", "Mission, {two} each:"),
                cards.map(card).into(),
            ),
            Mission::Streak => (
                tr!(style, "팡팡 미션 (두 패로 다 먹기)", "Mission, take with both cards:"),
                table.seats().filter(|_| !self.is_joining()).map(factor).collect(),
            ),
        };
        let title = if progress.is_empty() { title.trim_end_matches(':') } else { &title };
        [vec![style.paint(Ink::Cyan, title)], progress].concat()
    }

    /// How each seat stands while three are being found.
    pub fn standings(&self) -> Vec<String> {
        let (seating, names) = (&self.screen.public.seating, &self.screen.names);
        seating.in_order().map(|seat| joining::standing(seating, seat, names, self.style)).collect()
    }

    /// The facts go above all else, or in a tight plan at the end of the first line.
    pub fn add_heading(&self, blocks: &mut Vec<Block>, plan: Plan) {
        let (facts, mission) = (self.facts().join("  "), self.mission());
        if let Some(Block::Band(lines)) = blocks.first_mut().filter(|_| plan.is_tight())
            && let Some(spare) = self.columns.checked_sub(width(&lines[0]) + width(&facts) + 4)
        {
            lines[0] += &format!("{} | {facts}", " ".repeat(spare));
        } else if plan.prose != Prose::Bare {
            blocks.insert(0, Block::Prose(self.flow("", &self.facts(), "  ")));
        }
        if !mission.is_empty() && !self.is_over() {
            let at = blocks.iter().take_while(|block| matches!(block, Block::Prose(_))).count();
            blocks.insert(at, Block::Prose(self.flow("", &mission, "  ")));
        }
    }

    /// The lines under the cards. What is not needed is told only as far as there is `room`.
    pub fn prose(&self, plan: Plan, mut room: usize) -> Vec<String> {
        match &self.screen.moment {
            Moment::Step if self.viewer.is_none() && !self.is_joining() => {
                let mut lines = self.recaps(plan, &mut room);
                let skip = self.style.pick(
                    "이번 판은 구경합니다. 아무 키나 누르면 건너뜁니다.",
                    "You sit this round out. Any key skips ahead.",
                );
                lines
                    .extend(self.wrapped(&self.style.paint(Ink::Dim, skip)).into_iter().take(room));
                lines
            }
            Moment::Step | Moment::Waiting => self.recaps(plan, &mut room),
            Moment::Question(guide) if self.table.phase == Phase::Play => {
                let (mut lines, guide) = (self.recaps(plan, &mut room), self.wrapped(guide));
                if guide.len() <= room && plan.prose == Prose::Turns {
                    lines.extend(guide.iter().map(|line| self.style.paint(Ink::Dim, line)));
                }
                lines
            }
            Moment::Question(guide) | Moment::FollowUp(guide) => {
                let guide = self.wrapped(guide);
                [self.recaps(plan, &mut room.saturating_sub(guide.len())), guide].concat()
            }
            Moment::Ending(result, shown) => {
                [self.recaps(plan, &mut 0), self.result(result, *shown)].concat()
            }
        }
    }

    fn wrapped(&self, text: &str) -> Vec<String> {
        wrap(text, self.columns - 1).lines().map(String::from).collect()
    }

    /// The first lines of `result`. Those to come keep their rows, so that nothing moves.
    fn result(&self, result: &[String], shown: usize) -> Vec<String> {
        let mut lines = Vec::from_iter(result.iter().map(|line| self.wrapped(line)));
        lines[shown..].iter_mut().flatten().for_each(String::clear);
        let Some(headline) = lines.first_mut() else { return Vec::new() };
        // The headline has the total, so it waits until the lines have built up to that.
        if let Some(winner) = self.table.winner().filter(|_| shown < result.len()) {
            headline.iter_mut().for_each(String::clear);
            headline[0] = self.name(winner).into();
        }
        let is_won = self.viewer.is_some() && self.table.winner() == self.viewer;
        let ground = if is_won { Color::Yellow } else { Color::Charcoal };
        for line in headline.iter_mut().filter(|_| self.style.color) {
            *line = hwatu::on_color(ground, pad(line, self.columns, Align::Center), self.style);
        }
        lines.concat()
    }

    /// Each seat's last turn, or at the end the one that ended the round. `room` is made less by
    /// what is told.
    pub fn recaps(&self, plan: Plan, room: &mut usize) -> Vec<String> {
        let screen = self.screen;
        let needed = match self.is_over() {
            _ if plan.prose == Prose::Beside => return Vec::new(),
            _ if plan.prose != Prose::Turns => 0,
            true => 1,
            false => self.turns.len(),
        };
        let latest_first = self.turns.iter().rev();
        let printed: usize = latest_first.clone().take(needed).map(|t| t.frames.len()).sum();
        if screen.is_told && (printed <= *room || self.is_over()) {
            *room = room.saturating_sub(printed);
            return Vec::new();
        }
        // The sales stay for as long as there is room for them.
        let is_early = self.table.sides[self.bottom].turns == 0 && !self.is_joining();
        let sales =
            is_early.then(|| joining::sales(&screen.public.seating, &screen.names, self.style));
        let turns = latest_first.map(|turn| self.narrator().recap(turn));
        let mut lines = Vec::new();
        for (count, told) in turns.chain(sales.into_iter().flatten()).enumerate() {
            let recap = self.sentence(&told);
            if count >= needed && recap.len() > *room {
                break;
            }
            *room = room.saturating_sub(recap.len());
            lines.splice(..0, recap);
        }
        if let Some(remark) = screen.remark.as_ref().filter(|_| plan.prose == Prose::Turns) {
            let remark = self.wrapped(remark);
            *room = room.saturating_sub(remark.len());
            lines.extend(remark);
        }
        lines
    }

    pub fn narrator(&self) -> Narrator<'_> {
        Narrator { names: &self.names, style: self.style }
    }
}
