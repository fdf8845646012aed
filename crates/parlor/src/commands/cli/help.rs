//! `--help` in the player's language, from doc comments that hold both.

use clap::{Arg, ArgAction, Command, builder::StyledStr};

use crate::text::{Align, Lang, Style, columns, width};

/// A line of the examples that `--help` ends with.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    command: &'static str,
    ko: &'static str,
    en: &'static str,
}

impl Example {
    /// A `command` with the program's name, and what it does in each language.
    pub const fn new(command: &'static str, ko: &'static str, en: &'static str) -> Self {
        Self { command, ko, en }
    }
}

/// Where shared flags go in a list, after the game's own.
const LAST: usize = 500;

/// The headings of `--help`. A game may give a flag one of its own, as `"English / 한국어"`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Arguments,
    Options,
    Own,
    Display,
    Programs,
}

impl Group {
    fn of(arg: &Arg) -> Self {
        match arg.get_long() {
            None => Self::Arguments,
            Some("json" | "bot" | "bot-timeout" | "generate" | "version") => Self::Programs,
            Some("lang" | "no-save" | "no-config" | "help") => Self::Options,
            Some(_) if arg.is_global_set() => Self::Display,
            Some(_) if arg.get_help_heading().is_some() => Self::Own,
            Some(_) => Self::Options,
        }
    }

    fn heading(self, style: Style) -> &'static str {
        match self {
            Self::Arguments => style.pick("인자", "Arguments"),
            Self::Options | Self::Own => style.pick("옵션", "Options"),
            Self::Display => style.pick("화면과 입력", "Screen and keys"),
            Self::Programs => style.pick("봇과 스크립트", "Bots and scripts"),
        }
    }
}

pub(super) fn localise(command: Command, examples: &[Example], lang: Lang) -> Command {
    let style = Style { lang, ..Style::ENGLISH };
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .max_term_width(100)
        .arg(help.long_help("Show this help\n\n이 도움말을 봅니다"))
        .arg(version.long_help("Show the version\n\n버전을 봅니다"));
    translate(command, style).after_help(list(examples, style))
}

fn translate(command: Command, style: Style) -> Command {
    let about = paragraph(command.get_long_about().or(command.get_about()), style);
    let usage = style.pick("사용법:", "Usage:");
    let heading = clap::builder::Styles::default().get_usage().to_owned();
    // Headings come in the order of their first flags, and a flag that is changed goes last.
    let mut flags =
        Vec::from_iter(command.get_arguments().map(|arg| (Group::of(arg), arg.get_id().clone())));
    flags.sort_by_key(|&(group, _)| group);
    let command = flags
        .iter()
        .fold(command, |command, (_, id)| command.mut_arg(id, |arg| translate_arg(arg, style)));
    command
        .about(about)
        .long_about(None)
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(style.pick("명령", "Commands"))
        .mut_subcommands(|subcommand| translate(subcommand, style))
}

fn translate_arg(mut arg: Arg, style: Style) -> Arg {
    let mut help = paragraph(arg.get_long_help().or(arg.get_help()), style);
    if arg.get_action().takes_values() {
        let choices = arg.get_possible_values();
        let choices =
            Vec::from_iter(choices.iter().filter(|c| !c.is_hide_set()).map(|c| c.get_name()));
        if !choices.is_empty() {
            help += &format!(" ({})", choices.join(", "));
        }
        if let [default] = arg.get_default_values() {
            help += &format!(" [{}: {}]", style.pick("기본", "default"), default.to_string_lossy());
        }
        // A negative number is then refused as a value, and not as an unknown flag.
        arg = arg.hide_possible_values(true).hide_default_value(true).allow_negative_numbers(true);
        arg = arg.ignore_case(true);
    }
    let group = Group::of(&arg);
    let order = arg.get_display_order().min(LAST - 1) + if arg.is_global_set() { LAST } else { 0 };
    let heading = match arg.get_help_heading().and_then(|both| both.split_once(" / ")) {
        Some((english, korean)) => style.pick(korean, english).to_owned(),
        None => group.heading(style).to_owned(),
    };
    arg = arg.display_order(order);
    arg.help(help).long_help(None).help_heading(heading)
}

/// The English first paragraph of a doc comment, or its Korean second one.
fn paragraph(both: Option<&StyledStr>, style: Style) -> String {
    let both = both.map(ToString::to_string).unwrap_or_default();
    let (english, korean) = both.split_once("\n\n").unwrap_or((&both, &both));
    style.pick(korean, english).to_owned()
}

fn list(examples: &[Example], style: Style) -> String {
    let rows = Vec::from_iter(examples.iter().map(|Example { command, ko, en }| {
        [format!("  {command}"), format!("# {}", style.pick(ko, en))]
    }));
    let mut lines = columns(&rows, &[Align::Left]);
    if lines.lines().any(|line| width(line) > 80) {
        lines = Vec::from_iter(rows.iter().map(|[command, what]| format!("  {what}\n{command}")))
            .join("\n");
    }
    format!("{}\n{lines}", style.pick("예시:", "Examples:"))
}
