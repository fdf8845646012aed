//! Remembered flags. They join the command line before it is parsed, so a game needs no code for
//! them, and reads and checks them as it does typed ones.

pub(super) mod command;
mod file;

use std::{ffi::OsString, iter};

use clap::{Arg, Command, error::ErrorKind};
pub(super) use file::{ConfigFile, Flag};

use crate::{
    client::nickname,
    commands::app::Remembered,
    failure,
    text::{Problem, excerpt},
};

/// Flags that are about one run. A file never makes a command run, or a game go unsaved.
const NEVER: [&str; 11] = [
    "seed",
    "deck",
    "resume",
    "bot",
    "bot-timeout",
    "json",
    "no-save",
    "no-config",
    "generate",
    "help",
    "version",
];
/// Flags that say the same thing in two ways, so that typing either overrides both.
const ALTERNATIVES: [[&str; 2]; 1] = [["seats", "players"]];
/// The subcommands at which a person plays with others, under one name.
const TOGETHER: [&str; 2] = ["host", "join"];
/// Flags of play that are for one keyboard, and so are not for `host`.
const LOCAL: [&str; 3] = ["seats", "level", "coach"];

/// The program itself and those of its subcommands that start an ordinary sitting.
fn play_commands(program: &Command) -> impl Iterator<Item = &Command> {
    let commands = iter::once(program).chain(program.get_subcommands());
    commands.filter(|it| is_play(it) && !TOGETHER.contains(&it.get_name()))
}

/// Whether a command has the [flags of play](crate::PlayFlags).
fn is_play(command: &Command) -> bool {
    find(command, "coach").is_some()
}

fn find<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| arg.get_long() == Some(name))
}

/// Whether a flag is about display, and so belongs to every subcommand.
fn is_display(program: &Command, flag: &Flag) -> bool {
    find(program, flag.name()).is_some_and(Arg::is_global_set)
}

pub(super) fn read(program: &Command) -> Result<ConfigFile, Problem> {
    let arg = |name: &str| play_commands(program).find_map(|command| find(command, name));
    ConfigFile::read(program.get_name(), |name| {
        arg(name).is_some_and(|it| it.get_action().takes_values())
    })
}

/// Takes out the flags that `program` cannot use, and names each.
pub(super) fn weed(file: &mut ConfigFile, program: &Command) -> Vec<Problem> {
    let is_sound = |flag: &Flag| {
        let command = play_commands(program).find(|command| find(command, flag.name()).is_some());
        let alone = command.map(|command| fault(program, &command_line(program, command), [flag]));
        flag.0.starts_with("--")
            && !NEVER.contains(&flag.name())
            && matches!(alone, Some(None | Some(ErrorKind::MissingRequiredArgument)))
    };
    let damaged = Vec::from_iter(file.flags.extract_if(.., |flag| !is_sound(flag)));
    let name = |flag: Flag| {
        let line = excerpt(&flag.0);
        failure!("'{line}' 줄은 쓸 수 없어 건너뜁니다", "'{line}' cannot be used, and is left out")
            .about(file.path.display())
    };
    damaged.into_iter().map(name).collect()
}

/// Adds to `arguments` the flags that apply to them. They start with the program and `subcommand`.
pub(super) fn apply(
    flags: &[Flag],
    program: &Command,
    subcommand: Option<&str>,
    arguments: &mut Vec<OsString>,
) -> Remembered {
    let command = subcommand.and_then(|name| program.find_subcommand(name)).unwrap_or(program);
    let is_new = !is_typed(arguments, "resume");
    let is_together = TOGETHER.contains(&command.get_name());
    let has_rules = is_new && is_play(command);
    let names = flags.iter().rfind(|flag| flag.name() == "names" && !is_typed(arguments, "names"));
    let names = names.and_then(Flag::value).into_iter().flat_map(|list| list.split(','));
    let mut names = Vec::from_iter(names.filter_map(nickname));

    let is_rule = |flag: &Flag| !is_display(program, flag) && flag.name() != "names";
    let is_taken =
        |name: &str| find(command, name).is_some() && !(is_together && LOCAL.contains(&name));
    let applies = |flag: &&Flag| {
        is_display(program, flag) || has_rules && is_rule(flag) && is_taken(flag.name())
    };
    let mut added = compatible(flags.iter().filter(applies), program, arguments);
    let rules = added.iter().filter(|flag| is_rule(flag)).map(|flag| flag.0.clone()).collect();
    if is_together {
        added.extend(
            names.drain(..).next().filter(|_| is_new).map(|name| Flag(format!("--names={name}"))),
        );
    }
    let place = 1 + usize::from(subcommand.is_some());
    arguments.splice(place..place, added.iter().map(|flag| flag.0.clone().into()));
    Remembered { names, rules, all: added.into_iter().map(|flag| flag.0).collect() }
}

/// Those of `flags` that `arguments` do not override, by naming them or what they conflict with.
fn compatible<'a>(
    flags: impl Iterator<Item = &'a Flag>,
    program: &Command,
    arguments: &[OsString],
) -> Vec<Flag> {
    let is_overridden = |flag: &Flag| {
        let alike = ALTERNATIVES.iter().filter(|pair| pair.contains(&flag.name())).flatten();
        alike.copied().chain([flag.name()]).any(|name| is_typed(arguments, name))
    };
    let mut kept = Vec::from_iter(flags.filter(|flag| !is_overridden(flag)).cloned());
    if !kept.is_empty() && fault(program, arguments, &kept).is_some() {
        kept.retain(|flag| fault(program, arguments, [flag]) != Some(ErrorKind::ArgumentConflict));
    }
    kept
}

fn is_typed(arguments: &[OsString], name: &str) -> bool {
    let mut words = arguments.iter().filter_map(|word| word.to_str()?.strip_prefix("--"));
    words.any(|word| word.split('=').next() == Some(name))
}

/// The arguments that start `command` with no flags.
fn command_line(program: &Command, command: &Command) -> Vec<OsString> {
    let subcommand = Some(command.get_name()).filter(|&name| name != program.get_name());
    iter::once(program.get_name()).chain(subcommand).map(OsString::from).collect()
}

/// What is wrong with `arguments` and `flags` together, if anything.
fn fault<'a>(
    program: &Command,
    arguments: &[OsString],
    flags: impl IntoIterator<Item = &'a Flag>,
) -> Option<ErrorKind> {
    let all = arguments.iter().cloned().chain(flags.into_iter().map(|flag| flag.0.clone().into()));
    program.clone().try_get_matches_from(all).err().map(|error| error.kind())
}
