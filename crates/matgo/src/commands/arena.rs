//! `matgo arena`.

use anyhow::Result;
use parlor::{App, Arena, Unit, usage};

use super::RulesFlags;
use crate::rules::{Matgo, SEAT_COUNTS};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    arena: Arena,
    #[command(flatten)]
    rules: RulesFlags,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let options = flags.rules.options(flags.arena.seat_count())?;
    if options.push {
        return Err(usage!(
            "--push: arena는 한 판씩 따로 치므로 밀어 줄 다음 판이 없습니다",
            "--push: the arena plays single rounds, so there is no next round to push to"
        )
        .into());
    }
    let unit = Unit { name: console.style().pick("점수", "points"), worth: 1.0 };
    flags.arena.run::<Matgo>(&mut console, SEAT_COUNTS, &options, unit)
}
