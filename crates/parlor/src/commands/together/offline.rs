//! `host` and `join` in a build without the network.

use anyhow::{Result, bail};

use super::{HostFlags, Join};
use crate::{App, NewPresenter, PlayFlags, Playable, Setup, usage};

pub(crate) fn host<G: Playable>(
    _: &PlayFlags,
    _: &HostFlags,
    _: App,
    _: Setup<G>,
    _: NewPresenter<G>,
) -> Result<()> {
    refuse(G::NAME, "host")
}

pub(super) fn join<G: Playable>(_: &Join, _: App, _: NewPresenter<G>) -> Result<()> {
    refuse(G::NAME, "join")
}

fn refuse(game: &str, command: &str) -> Result<()> {
    let how = format!("cargo run -p {game} --features net -- {command}");
    bail!(usage!(
        "네트워크 없이 빌드된 프로그램입니다. 이렇게 빌드해서 실행하세요:\n  {how}",
        "this program was built without the network. To build and run it with that:\n  {how}"
    ))
}
