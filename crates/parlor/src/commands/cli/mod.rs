//! The command line that all games share, and the way each program starts and ends.

mod display;
mod generate;
mod help;
mod mistakes;

use std::{ffi::OsString, process::ExitCode};

use anyhow::Result;
use clap::{ArgMatches, Args, Command, FromArgMatches, Parser, parser::ValueSource};

use display::DisplayFlags;
pub use help::Example;

use crate::{
    commands::app::App,
    console::{
        Console,
        terminal::{Guard, pending_signal},
    },
    text::{Interrupted, Lang, Problem, Quit},
    tr,
};

/// The exit code after Ctrl-C: 128 + SIGINT.
const INTERRUPTED: u8 = 130;

/// Flags that say nothing of what is played. A journal does not keep them, so it holds no command.
const NO_SETUP: [&str; 8] =
    ["resume", "help", "version", "coach", "delay", "names", "bot", "bot-timeout"];

/// Runs a program: reads the command line, calls `main`, and turns the ending into an exit code.
///
/// `C` gets the display flags and `--generate` added. Each of its doc comments is an English
/// paragraph and then a Korean one. `home` is the language where no locale names one.
///
/// ```no_run
/// /// Say hello
/// ///
/// /// 인사합니다
/// #[derive(clap::Parser)]
/// struct Cli {}
///
/// fn main() -> std::process::ExitCode {
///     parlor::run(parlor::Lang::En, &[], |_: Cli, mut app| {
///         let hello = app.console.style().pick("안녕하세요", "Hello");
///         app.console.say(hello)
///     })
/// }
/// ```
pub fn run<C: Parser>(
    home: Lang,
    examples: &[Example],
    main: impl FnOnce(C, App) -> Result<()>,
) -> ExitCode {
    let _guard = Guard::install();
    let arguments = Vec::from_iter(std::env::args_os());
    let mut console = DisplayFlags::foreseen(&arguments).console(home);
    let lang = console.style().lang;
    let command = help::localise(DisplayFlags::augment_args(C::command()), examples, lang);
    let ended = match parse::<C>(&command, arguments) {
        Ok((cli, display, flags)) => match display.generate {
            Some(what) => what.render(command).and_then(|text| console.write(&text)),
            None => {
                let (lang, saving) = (display.lang, !display.no_save);
                main(cli, App { console: display.console(home), flags, lang, saving, table: None })
            }
        },
        Err(error) if error.use_stderr() => Err(mistakes::explain(&error, &command).into()),
        Err(help) if console.style().color => console.write(&help.render().ansi().to_string()),
        Err(help) => console.write(&help.render().to_string()),
    };
    let code = ended.map_or_else(|error| report(&error, &mut console), |()| 0);
    ExitCode::from(pending_signal().map_or(code, |signal| 128 + signal))
}

fn parse<C: Parser>(
    command: &Command,
    arguments: Vec<OsString>,
) -> Result<(C, DisplayFlags, Vec<String>), clap::Error> {
    let mut arguments = join_decks(command, arguments);
    let mut matches = command.clone().try_get_matches_from(&arguments)?;
    // Flags before a subcommand are its flags: it takes them or refuses them, but never ignores them.
    if let Some(name) = matches.subcommand_name()
        && let Some(place) = arguments.iter().skip(1).position(|argument| argument == name)
        && place > 0
    {
        arguments[1..=place + 1].rotate_right(1);
        matches = command.clone().try_get_matches_from(&arguments)?;
    }
    let inner =
        matches.subcommand().and_then(|(name, m)| Some((command.find_subcommand(name)?, m)));
    let (innermost, its_matches) = inner.unwrap_or((command, &matches));
    let typed = setup_flags(innermost, its_matches);
    Ok((C::from_arg_matches(&matches)?, DisplayFlags::from_arg_matches(&matches)?, typed))
}

/// Makes one value of the cards after each `--deck`, so that they need no quotes. clap would not
/// tell one `--deck`'s words from the next one's.
fn join_decks(command: &Command, arguments: Vec<OsString>) -> Vec<OsString> {
    let mut joined: Vec<OsString> = Vec::new();
    for word in arguments {
        let is_card =
            !word.as_encoded_bytes().starts_with(b"-") && command.find_subcommand(&word).is_none();
        match &mut joined[..] {
            [.., flag, cards] if flag == "--deck" && is_card => cards.extend([" ".into(), word]),
            _ => joined.push(word),
        }
    }
    joined
}

/// The flags on the command line that say what is played, and not how it is shown.
fn setup_flags(command: &Command, matches: &ArgMatches) -> Vec<String> {
    let mut flags = Vec::new();
    for arg in command.get_arguments() {
        let (id, Some(long)) = (arg.get_id().as_str(), arg.get_long()) else { continue };
        let is_setup = !arg.is_global_set() && !NO_SETUP.contains(&long);
        if !is_setup || matches.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        flags.extend(matches.get_raw(id).into_iter().flatten().map(|value| {
            match arg.get_action().takes_values() {
                true => format!("--{long}={}", value.to_string_lossy()),
                false => format!("--{long}"),
            }
        }));
    }
    flags
}

fn report(error: &anyhow::Error, console: &mut Console) -> u8 {
    if error.is::<Quit>() {
        return 0;
    }
    if error.is::<Interrupted>() {
        // The shell's prompt should start on a line of its own.
        console.warn("\n");
        return INTERRUPTED;
    }
    let style = console.style();
    let (message, code) = match error.downcast_ref::<Problem>() {
        Some(problem) => (problem.message(style.lang).to_owned(), problem.exit_code()),
        None => (format!("{error:#}"), 1),
    };
    console.warn(&tr!(style, "오류: {message}", "error: {message}"));
    code
}
