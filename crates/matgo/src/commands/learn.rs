//! `matgo learn`.

use std::time::Duration;

use anyhow::Result;
use parlor::{App, Learn};

use crate::ui::{self, lessons};

pub fn run(flags: &Learn, delay: Duration, app: App) -> Result<()> {
    let lessons = lessons::all(app.console.style());
    flags.run(app, lessons, |sitting| ui::play(sitting, delay))
}
