//! `host` and `join`: a table across machines. Every build has their flags.
#![cfg_attr(not(feature = "net"), allow(dead_code, reason = "only the network reads them"))]

#[cfg_attr(feature = "net", path = "online.rs")]
#[cfg_attr(not(feature = "net"), path = "offline.rs")]
mod network;

use std::net::SocketAddr;

use anyhow::Result;
pub(super) use network::host;

use super::{app::App, seats::read_name};
use crate::{client::NewPresenter, play::Playable, text::within};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct Host<Play: clap::Args> {
    #[command(flatten)]
    play: Play,
    #[command(flatten)]
    table: HostFlags,
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct HostFlags {
    /// What introduces the players; none for one network (default: PARLOR_RELAY, or a public relay)
    ///
    /// 서로를 이어 줄 릴레이. 같은 네트워크면 none (기본: PARLOR_RELAY, 없으면 공개 릴레이)
    #[arg(long, value_name = "URL|none")]
    relay: Option<String>,
    #[command(flatten)]
    listen: ListenFlag,
    /// How long play waits for a guest who is cut off, 0 to 86,400
    ///
    /// 연결이 끊긴 사람을 기다리는 시간(초), 0~86,400
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = within(0..=86_400_u64))]
    wait: u64,
    /// Allow hints to everyone
    ///
    /// 모두에게 힌트를 허용합니다
    #[arg(long)]
    hints: bool,
}

#[derive(Clone, Debug, clap::Args)]
struct ListenFlag {
    /// The only address for direct traffic; port 0 picks one
    ///
    /// 직접 연결에 쓸 하나뿐인 주소. 포트가 0이면 알아서 고릅니다
    #[arg(long = "listen", value_name = "ADDRESS:PORT")]
    socket: Option<SocketAddr>,
}

impl<Play: clap::Args> Host<Play> {
    /// Calls the game's own command of `play`, whose sitting is then a table for guests.
    pub fn run(&self, mut app: App, play: impl FnOnce(&Play, App) -> Result<()>) -> Result<()> {
        app.table = Some(self.table.clone());
        play(&self.play, app)
    }
}

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct Join {
    /// What the host sent you (default: back to your last table)
    ///
    /// 방장이 보낸 초대장 (없으면 마지막 자리로 돌아갑니다)
    invitation: Vec<String>,
    /// Your name
    ///
    /// 내 이름
    #[arg(long = "names", value_name = "NAME", value_parser = read_name)]
    name: Option<String>,
    #[command(flatten)]
    listen: ListenFlag,
}

impl Join {
    /// Plays at another's table.
    pub fn run<G: Playable>(&self, app: App, presenter: NewPresenter<G>) -> Result<()> {
        network::join(self, app, presenter)
    }
}
