//! The words around the cards: the heading, the last turns, and a question's guide or the result.

use cards::hwatu::Color;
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
    rules::Phase,
    ui::{names, narration::Narrator},
};

impl<'a> Layout<'a> {
    pub fn facts(&self) -> Vec<String> {
        let (style, pile, carry) = (self.style, self.table.pile, self.table.carry);
        let mut facts = self.screen.heading.clone();
        if carry > 1 {
            let carry = names::times(carry, style);
            facts.push(style.paint(Ink::Bold, tr!(style, "나가리 {carry}", "carry {carry}")));
        }
        facts.extend((!self.is_over()).then(|| tr!(style, "더미 {pile}장", "pile {pile}")));
        facts
    }

    /// The facts go above all else, or in a tight plan at the end of the first line.
    pub fn add_heading(&self, blocks: &mut Vec<Block>, plan: Plan) {
        let facts = self.facts().join("  ");
        if let Some(Block::Band(lines)) = blocks.first_mut().filter(|_| plan.is_tight())
            && let Some(spare) = self.columns.checked_sub(width(&lines[0]) + width(&facts) + 4)
        {
            lines[0] += &format!("{} | {facts}", " ".repeat(spare));
        } else if plan.prose != Prose::Bare {
            blocks.insert(0, Block::Prose(self.flow("", &self.facts(), "  ")));
        }
    }

    /// The lines under the cards. What is not needed is told only as far as there is `room`.
    pub fn prose(&self, plan: Plan, mut room: usize) -> Vec<String> {
        match &self.screen.moment {
            Moment::Step | Moment::HandOver => self.recaps(plan, &mut room),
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
            Moment::Ending(result, shown) => self.result(result, *shown),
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
        let is_won = self.table.winner() == Some(self.screen.viewer);
        let ground = if is_won { Color::Yellow } else { Color::Charcoal };
        for line in headline.iter_mut().filter(|_| self.style.color) {
            *line = hwatu::on_color(ground, pad(line, self.columns, Align::Center), self.style);
        }
        lines.concat()
    }

    /// The last turns. Those that the viewer has watched to their end are told only if there is
    /// `room`, which is made less by what is told.
    fn recaps(&self, plan: Plan, room: &mut usize) -> Vec<String> {
        let screen = self.screen;
        let others = self.turns.iter().rev().take_while(|turn| turn.seat != screen.viewer);
        let is_own = self.turns.last().is_some_and(|turn| turn.seat == screen.viewer);
        let needed = match screen.moment {
            _ if plan.prose != Prose::Turns => 0,
            Moment::Question(_) | Moment::FollowUp(_) if !is_own => others.count(),
            _ => 1,
        };
        let latest_first = self.turns.iter().rev();
        let printed: usize = latest_first.clone().take(needed).map(|t| t.frames.len()).sum();
        if screen.is_told && printed <= *room {
            *room -= printed;
            return Vec::new();
        }
        let mut lines = Vec::new();
        for (count, turn) in latest_first.enumerate() {
            let recap = self.sentence(&self.narrator().recap(turn));
            if count >= needed && recap.len() > *room {
                break;
            }
            *room = room.saturating_sub(recap.len());
            lines.splice(..0, recap);
        }
        lines
    }

    pub fn narrator(&self) -> Narrator<'a> {
        Narrator { names: &self.screen.names, style: self.style }
    }
}
