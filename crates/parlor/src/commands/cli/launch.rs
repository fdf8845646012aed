//! Reading the command line, with the remembered flags.

use std::ffi::OsString;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, FromArgMatches, error::ErrorKind, parser::ValueSource};

use super::{
    config::{self, ConfigFile},
    display::DisplayFlags,
    mistakes,
};
use crate::{
    commands::app::{App, Remembered, spelled},
    console::Console,
    text::{Lang, Problem},
    usage,
};

/// Flags that say nothing of what is played. A journal does not keep them, so it holds no command.
const NO_SETUP: [&str; 8] =
    ["resume", "help", "version", "coach", "delay", "names", "bot", "bot-timeout"];

/// A game's `main`. It is no type parameter, so that all of this is compiled once.
pub(super) type Main<'a> = Box<dyn FnOnce(&ArgMatches, App) -> Result<()> + 'a>;

/// The way from a command line to a game's `main`.
pub(super) struct Launch {
    pub program: Command,
    pub home: Lang,
    /// Whether remembered flags are left out.
    pub is_ignored: bool,
}

impl Launch {
    pub fn run(
        &self,
        arguments: Vec<OsString>,
        file: Option<Result<ConfigFile, Problem>>,
        console: &mut Console,
        main: Main,
    ) -> Result<()> {
        let Self { program, is_ignored, .. } = self;
        let (mut arguments, subcommand) =
            subcommand_first(program, join_values(program, arguments))?;
        let is_config = subcommand.as_deref() == Some(config::command::NAME);
        let mut file = file.filter(|_| is_config || !is_ignored).transpose()?.unwrap_or_default();
        let damage = config::weed(&mut file, program);
        if is_config {
            damage.iter().for_each(|problem| console.warn_of(problem));
            let matches = self.parse(&arguments)?;
            return config::command::run(file, program, &matches, console, |arguments| {
                let matches = self.parse(&arguments)?;
                main(&matches, App { is_check: true, ..self.app(&matches)? })
            });
        }
        let has_lang = arguments.iter().any(|word| word.as_encoded_bytes().starts_with(b"--lang"));
        let remembered = config::apply(&file.flags, program, subcommand.as_deref(), &mut arguments);
        let matches = self.parse(&arguments)?;
        if let Some(what) = DisplayFlags::from_arg_matches(&matches)?.generate {
            return console.write(&what.render(program.clone())?);
        }
        let mut app = self.app(&matches)?;
        damage.iter().for_each(|problem| app.console.warn_of(problem));
        // A sitting keeps only a language that was typed, so that a later `config` reaches it.
        let (added, lang) = (spelled(&remembered.all), app.lang.filter(|_| has_lang));
        main(&matches, App { remembered, lang, ..app }).map_err(|error| {
            match error.downcast::<Problem>() {
                Ok(problem) if problem.exit_code() == 2 && !added.is_empty() => problem
                    .followed_by(&usage!(
                        "기억해 둔 옵션({added})도 함께 쓰였습니다. 빼려면 --no-config를 붙이세요",
                        "The remembered {added} applied too; --no-config leaves that out"
                    ))
                    .into(),
                Ok(problem) => problem.into(),
                Err(error) => error,
            }
        })
    }

    /// Explains a bad command line, or prints the help that clap reports as an error.
    pub fn answer(&self, error: clap::Error, console: &mut Console) -> Result<()> {
        match error {
            error if error.use_stderr() => Err(mistakes::explain(&error, &self.program).into()),
            help if console.style().color => console.write(&help.render().ansi().to_string()),
            help => console.write(&help.render().to_string()),
        }
    }

    fn parse(&self, arguments: &[OsString]) -> Result<ArgMatches, clap::Error> {
        self.program.clone().try_get_matches_from(arguments)
    }

    fn app(&self, matches: &ArgMatches) -> Result<App, clap::Error> {
        let inner = matches
            .subcommand()
            .and_then(|(name, its)| Some((self.program.find_subcommand(name)?, its)));
        let (innermost, its_matches) = inner.unwrap_or((&self.program, matches));
        let is_setup = |arg: &Arg| {
            !arg.is_global_set() && arg.get_long().is_some_and(|it| !NO_SETUP.contains(&it))
        };
        let display = DisplayFlags::from_arg_matches(matches)?;
        Ok(App {
            console: display.console(self.home),
            flags: typed_flags(innermost, its_matches, is_setup),
            lang: display.lang,
            saving: !display.no_save,
            remembered: Remembered::default(),
            table: None,
            is_check: false,
        })
    }
}

/// Finds any subcommand, and puts it before the flags. They are then its flags: it takes them or
/// refuses them, but never ignores them.
fn subcommand_first(
    program: &Command,
    mut arguments: Vec<OsString>,
) -> Result<(Vec<OsString>, Option<String>), clap::Error> {
    let mut named = arguments.iter().skip(1).map(|word| program.find_subcommand(word));
    let first = named.next().flatten().map(|command| command.get_name().to_owned());
    if first.is_some() || named.all(|command| command.is_none()) {
        return Ok((arguments, first));
    }
    // The word may be a flag's value. What is missing may yet come from the remembered flags.
    let matches =
        program.clone().try_get_matches_from(&arguments).or_else(|error| match error.kind() {
            ErrorKind::MissingRequiredArgument => {
                program.clone().ignore_errors(true).try_get_matches_from(&arguments)
            }
            _ => Err(error),
        })?;
    let name = matches.subcommand_name();
    if let Some(place) =
        arguments.iter().skip(1).position(|word| name.is_some_and(|name| word == name))
    {
        arguments[1..=place + 1].rotate_right(1);
    }
    Ok((arguments, name.map(String::from)))
}

/// Makes one value of the cards after each `--deck`, so that they need no quotes. clap would not
/// tell one `--deck`'s words from the next one's.
fn join_values(command: &Command, arguments: Vec<OsString>) -> Vec<OsString> {
    let mut joined: Vec<OsString> = Vec::new();
    for word in arguments {
        let is_card =
            !word.as_encoded_bytes().starts_with(b"-") && command.find_subcommand(&word).is_none();
        match &mut joined[..] {
            [.., flag, cards] if flag == "--deck" && is_card => cards.extend([" ".into(), word]),
            // What starts with a negative number is a value, though it looks like a flag.
            [.., flag]
                if matches!(flag.as_encoded_bytes(), [b'-', b'-', rest @ ..] if !rest.contains(&b'='))
                    && matches!(word.as_encoded_bytes(), [b'-', b'0'..=b'9' | b'.', ..]) =>
            {
                flag.extend(["=".into(), word])
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// The flags on the command line that are `wanted`, each as `--name` or `--name=value`.
pub(super) fn typed_flags(
    command: &Command,
    matches: &ArgMatches,
    wanted: impl Fn(&Arg) -> bool,
) -> Vec<String> {
    let mut flags = Vec::new();
    for arg in command.get_arguments().filter(|arg| wanted(arg)) {
        let (id, Some(long)) = (arg.get_id().as_str(), arg.get_long()) else { continue };
        if matches.value_source(id) != Some(ValueSource::CommandLine) {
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
