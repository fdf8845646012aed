//! The command line that all games share, and the way each program starts and ends.

mod config;
mod display;
mod generate;
mod help;
mod launch;
mod mistakes;

use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Args, Command, Parser};

use display::DisplayFlags;
pub use help::Example;
use launch::{Launch, Main};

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

/// Runs a program: reads the command line, calls `main`, and turns the ending into an exit code.
///
/// `C` gets the display flags, `--generate` and `config` added. Each of its doc comments is an English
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
    let main = |matches: &ArgMatches, app| main(C::from_arg_matches(matches)?, app);
    run_command(C::command(), home, examples, Box::new(main))
}

fn run_command(program: Command, home: Lang, examples: &[Example], main: Main) -> ExitCode {
    let _guard = Guard::install();
    let arguments = Vec::from_iter(std::env::args_os());
    let program = config::command::offer(DisplayFlags::augment_args(program));
    let has = |flag: &str| arguments.iter().any(|argument| argument == flag);
    let is_ignored = has("--no-config") || has("--json");
    let file = (!is_ignored || has(config::command::NAME)).then(|| config::read(&program));
    let flags = file.iter().flatten().flat_map(|file| &file.flags).filter(|_| !is_ignored);
    let words = Vec::from_iter(flags.map(|flag| flag.0.clone().into()).chain(arguments.clone()));
    let mut console = DisplayFlags::foreseen(&words).console(home);
    let program = help::localise(program, examples, console.style().lang);
    let launch = Launch { program, home, is_ignored };
    let ended = launch.run(arguments, file, &mut console, main);
    let ended = ended.or_else(|error| launch.answer(error.downcast()?, &mut console));
    let code = ended.map_or_else(|error| report(&error, &mut console), |()| 0);
    ExitCode::from(pending_signal().map_or(code, |signal| 128 + signal))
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
