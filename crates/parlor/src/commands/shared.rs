//! The subcommands that every game has.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use super::{replay, stats};
use crate::{commands::app::App, play::Playable, text::Style};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Subcommand)]
pub enum SharedCommand {
    /// Explain the game
    ///
    /// 규칙을 설명합니다
    Rules,
    /// Show a sitting again, with all that was hidden
    ///
    /// 지난 게임을 숨겨졌던 것까지 다시 봅니다
    Replay {
        /// A journal (default: the latest)
        ///
        /// 기록 파일 (기본: 마지막 게임)
        file: Option<PathBuf>,
    },
    /// Show your lifetime record
    ///
    /// 통산 전적을 봅니다
    Stats,
}

impl SharedCommand {
    /// Does it for the game `G`.
    pub fn run<G: Playable>(&self, App { mut console, .. }: App) -> Result<()> {
        match self {
            Self::Rules if console.is_json() => {
                console.json(&json!({ "rules": G::rules(None, Style::ENGLISH) }))
            }
            Self::Rules => console.explain(G::rules(None, console.style())),
            Self::Replay { file } => replay::run::<G>(&mut console, file.as_deref()),
            Self::Stats => stats::run(&stats::Source::of::<G>(), &mut console),
        }
    }
}
