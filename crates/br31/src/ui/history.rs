//! Past sittings, for `replay` and `stats`.

use anyhow::Result;
use parlor::{Console, History, Scene, Seats, Style, tr};

use super::{narration::Narrator, presenter::announce};
use crate::rules::{Br31, Options, Variant};

impl History for Br31 {
    fn table_name(&Options { variant, .. }: &Options, seats: &Seats, style: Style) -> String {
        let usual = Variant::default();
        let flags = [
            (variant.target != usual.target).then(|| format!(" --target {}", variant.target)),
            (variant.max != usual.max).then(|| format!(" --max {}", variant.max)),
            variant.no_repeat.then(|| " --no-repeat".to_owned()),
        ];
        seats.versus(style) + &String::from_iter(flags.into_iter().flatten())
    }

    fn terms(&Options { variant, .. }: &Options, _: &Seats, style: Style) -> String {
        let Variant { target, max, no_repeat } = variant;
        let repeat = style.pick(", 앞사람과 같은 개수 금지", ", never the count just used");
        let repeat = if no_repeat { repeat } else { "" };
        tr!(
            style,
            "한 번에 {max}개까지, 걸리는 수는 {target}{repeat}",
            "up to {max} at a time, {target} loses{repeat}"
        )
    }

    fn replay(scene: &Scene<'_, Self>, console: &mut Console) -> Result<()> {
        let narrator =
            Narrator::new(scene.options.variant, scene.seats, scene.names, console.style());
        scene.events.iter().try_for_each(|&event| console.say(narrator.tell(event)))?;
        scene.outcome.map_or(Ok(()), |outcome| announce(console, &narrator, outcome.loser))
    }
}
