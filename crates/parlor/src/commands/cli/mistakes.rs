//! A bad command line, explained in both languages.

use std::error::Error;

use clap::{
    Command,
    error::{ContextKind, ErrorKind},
};

use super::config;
use crate::{
    text::{Lang, Problem},
    usage,
};

pub(super) fn explain(error: &clap::Error, program: &Command) -> Problem {
    if let Some(problem) = misplaced_flag(error, program) {
        return problem;
    }
    let rendered = error.render().to_string();
    let english = rendered.trim_start_matches("error: ").trim_end().to_owned();
    let korean = in_korean(error).unwrap_or_else(|| english.clone());
    Problem::usage(korean, english)
}

/// A flag that belongs elsewhere is no typing mistake, so it gets no guess at its spelling.
fn misplaced_flag(error: &clap::Error, program: &Command) -> Option<Problem> {
    let is_unknown = error.kind() == ErrorKind::UnknownArgument;
    let flag = error.get(ContextKind::InvalidArg).filter(|_| is_unknown)?.to_string();
    let long = flag.strip_prefix("--")?;
    let takes_it =
        |command: &&Command| command.get_arguments().any(|arg| arg.get_long() == Some(long));
    let game = program.get_name();
    let plain_game = Some(program).filter(takes_it).map(|_| format!("\n  {game} {flag}"));
    let subcommands = program
        .get_subcommands()
        .filter(takes_it)
        .filter(|it| it.get_name() != config::command::NAME);
    let subcommands =
        subcommands.map(|command| format!("\n  {game} {} {flag}", command.get_name()));
    let namesake = program.find_subcommand(long).map(|_| format!("\n  {game} {long}"));
    let places = String::from_iter(plain_game.into_iter().chain(subcommands).chain(namesake));
    (!places.is_empty()).then(|| {
        usage!(
            "'{flag}' 옵션은 여기에 쓸 수 없습니다. 이렇게 써 보세요:{places}",
            "'{flag}' does not belong here. Try:{places}"
        )
    })
}

fn in_korean(error: &clap::Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let (flag, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mut message = match (error.kind(), value) {
        (ErrorKind::InvalidValue, None) => format!("'{}'에 값이 필요합니다", flag?),
        (
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues,
            value,
        ) => {
            format!("'{}'에 '{}' 값은 쓸 수 없습니다", flag?, value.unwrap_or_default())
        }
        (ErrorKind::UnknownArgument, _) => format!("'{}' 인자는 여기에 쓸 수 없습니다", flag?),
        (ErrorKind::InvalidSubcommand, _) => {
            format!("'{}' 명령은 없습니다", context(ContextKind::InvalidSubcommand)?)
        }
        (ErrorKind::MissingRequiredArgument, _) => format!("{} 인자가 꼭 필요합니다", flag?),
        (ErrorKind::ArgumentConflict, _) => {
            format!("'{}', '{}' 옵션은 함께 쓸 수 없습니다", flag?, context(ContextKind::PriorArg)?)
        }
        (ErrorKind::InvalidUtf8, _) => "UTF-8이 아닌 인자가 있습니다".to_owned(),
        _ => return None,
    };
    if let Some(cause) = error.source() {
        let problem = cause.downcast_ref::<Problem>().map(|problem| problem.message(Lang::Ko));
        message += &format!("\n  {}", problem.map_or_else(|| cause.to_string(), String::from));
    }
    let details = [
        ("쓸 수 있는 값", ContextKind::ValidValue),
        ("비슷한 옵션", ContextKind::SuggestedArg),
        ("비슷한 명령", ContextKind::SuggestedSubcommand),
    ];
    for (label, detail) in details {
        message.extend(context(detail).map(|detail| format!("\n  {label}: {detail}")));
    }
    Some(message + "\n\n자세한 사용법은 --help로 볼 수 있습니다.")
}
