//! `GAME config`.

use std::ffi::OsString;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Command};
use serde_json::json;

use super::{ConfigFile, Flag, NEVER, command_line, compatible, find, is_display, play_commands};
use crate::{
    commands::{app::spelled, cli::launch::typed_flags},
    console::Console,
    text::printable,
    tr, usage,
};

pub const NAME: &str = "config";

/// Gives `program` the subcommand. It takes every flag of play as text, to be checked later.
pub fn offer(program: Command) -> Command {
    let reset = Arg::new("reset").long("reset").action(ArgAction::SetTrue);
    let mut config = Command::new(NAME)
        .long_about("Remember flags for every later game, or show those remembered\n\n늘 쓰는 옵션을 기억해 두거나, 기억한 옵션을 봅니다")
        .arg(reset.long_help("Forget them all\n\n기억한 옵션을 모두 지웁니다"));
    for arg in
        play_commands(&program).flat_map(Command::get_arguments).filter(|it| !it.is_global_set())
    {
        let Some(long) = arg.get_long().filter(|&long| find(&config, long).is_none()) else {
            continue;
        };
        let mut copy = Arg::new(long.to_owned()).long(long.to_owned());
        if arg.get_action().takes_values() {
            copy = copy.value_names(arg.get_value_names().unwrap_or_default().to_vec());
            copy = copy
                .default_missing_value("")
                .action(ArgAction::Set)
                .num_args(arg.get_num_args().unwrap_or(1.into()));
        } else {
            copy = copy.action(ArgAction::SetTrue);
        }
        let help = arg.get_long_help().or(arg.get_help()).cloned().unwrap_or_default();
        config = config.arg(copy.long_help(help).hide(arg.is_hide_set() || NEVER.contains(&long)));
    }
    program.subcommand(config)
}

/// Adds the typed flags to the file, if `check` passes the command line that would play with them
/// all, and shows what it then holds.
pub fn run(
    mut file: ConfigFile,
    program: &Command,
    matches: &ArgMatches,
    console: &mut Console,
    check: impl FnOnce(Vec<OsString>) -> Result<()>,
) -> Result<()> {
    let own = program.find_subcommand(NAME).zip(matches.subcommand_matches(NAME));
    let typed = own
        .into_iter()
        .chain([(program, matches)])
        .flat_map(|(it, its)| typed_flags(it, its, |_| true));
    let mut typed =
        Vec::from_iter(typed.map(Flag).filter(|it| !["json", "no-config"].contains(&it.name())));
    let is_reset = typed.extract_if(.., |flag| flag.name() == "reset").count() > 0;
    if let Some(flag) =
        typed.iter().find(|it| NEVER.contains(&it.name()) || printable(&it.0) != it.0)
    {
        let name = flag.name();
        return Err(usage!(
            "--{name} 옵션은 기억해 둘 수 없습니다. 필요할 때마다 붙이세요",
            "--{name} cannot be remembered: add it to the command when you want it"
        )
        .into());
    }
    if is_reset {
        file.flags.clear();
    }
    let is_changed = is_reset || !typed.is_empty();
    if !typed.is_empty() {
        let takes = |command: &Command, flag: &Flag| {
            is_display(program, flag) || find(command, flag.name()).is_some()
        };
        let takes_all = |it: &&Command| typed.iter().chain(&file.flags).all(|flag| takes(it, flag));
        let mut arguments =
            command_line(program, play_commands(program).find(takes_all).unwrap_or(program));
        arguments.extend(typed.iter().map(|flag| flag.0.clone().into()));
        file.flags = compatible(file.flags.iter(), program, &arguments);
        arguments.extend(file.flags.iter().map(|flag| flag.0.clone().into()));
        check(arguments)?;
        file.flags.extend(typed);
    }
    if is_changed {
        file.write()?;
    }
    let (game, path) = (program.get_name(), printable(&file.path.to_string_lossy()));
    let flags = Vec::from_iter(file.flags.into_iter().map(|flag| flag.0));
    let list = String::from_iter(flags.chunks(1).map(|flag| format!("\n  {}", spelled(flag))));
    console.report(&json!({ "flags": flags, "file": file.path.to_string_lossy() }), |style| match flags.is_empty() {
        true => tr!(
            style,
            "기억해 둔 옵션이 없습니다. {game} config 뒤에 옵션을 적으면 기억합니다.",
            "No flags are remembered. To keep some: {game} config FLAGS"
        ),
        false => tr!(
            style,
            "기억해 둔 옵션 ({path}){list}\n한 번만 빼려면 --no-config, 모두 지우려면 {game} config --reset",
            "Remembered in {path}:{list}\nAdd --no-config to leave them out once. To forget them: {game} config --reset"
        ),
    })
}
