//! What an authority and its clients have in common: a game's traits, and their messages.

mod agent;
mod analysis;
mod bot;
mod company;
mod messages;
mod protocol;
mod review;
mod sitting;
mod traits;

pub(crate) use self::{
    agent::{Agent, Clock, Due, Lineup, Turn},
    analysis::{Appraisal, Judgement},
    bot::BotFlags,
    company::{Attendance, Company, MAX_SAID_COLUMNS, News, Place, Waiting, is_sayable},
    messages::{Ask, Link, QuestionNumber, Request, Update},
    protocol::{EarlyEnd, Message, Notice, move_list, move_named},
    review::{Decision, Findings, Reporter, amount},
    sitting::Position,
};
pub use self::{
    analysis::{Analyst, Grade, Price, Thresholds},
    sitting::{Kind, Sitting},
    traits::{Advice, Feat, Hint, History, Keyword, Manual, Opponents, Playable, Scene},
};
