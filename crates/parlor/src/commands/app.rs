//! What every command is given.

use crate::{
    commands::together::HostFlags,
    console::Console,
    text::{Lang, Problem, printable},
    usage,
};

/// A program that has read its command line.
pub struct App {
    /// Its input and output.
    pub console: Console,
    /// The flags that set up a sitting, each as `--name` or `--name=value`.
    pub flags: Vec<String>,
    /// The language, if `--lang` named it.
    pub lang: Option<Lang>,
    /// Whether anything may be stored, as it may unless `--no-save` was given.
    pub saving: bool,
    /// The flags of `host`, if the sitting is to be a table for guests.
    pub(crate) table: Option<HostFlags>,
    /// What `config` has added to the command line.
    pub remembered: Remembered,
    /// Whether `config` only wants to know if the flags set up a sitting.
    pub(crate) is_check: bool,
}

/// The remembered flags that apply to one run.
#[derive(Default)]
pub struct Remembered {
    /// The people's names, unless `--names` was typed. They are taken as far as there are people.
    pub names: Vec<String>,
    /// Those of rules, which the opening line names.
    pub(crate) rules: Vec<String>,
    pub(crate) all: Vec<String>,
}

/// Flags as a person would type them.
pub(crate) fn spelled(flags: &[String]) -> String {
    let each = flags.iter().map(|flag| match flag.split_once('=') {
        Some((name, value)) if value.contains(' ') => format!("{name} \"{value}\""),
        _ => flag.replacen('=', " ", 1),
    });
    printable(&Vec::from_iter(each).join(" "))
}

impl App {
    /// Whether the sitting is to be a table for guests.
    pub fn is_host(&self) -> bool {
        self.table.is_some()
    }

    /// Takes up what was started with `flags` and in `lang`. Other flags are refused, since it
    /// keeps its own.
    pub fn resume_with(&mut self, flags: &[String], lang: Option<Lang>) -> Result<(), Problem> {
        if let Some(lang) = self.lang.or(lang) {
            self.console.speak(lang);
        }
        let is_repeat = |flag: &str| flags.iter().any(|old| old.eq_ignore_ascii_case(flag));
        match self.flags.iter().find(|flag| !flag.starts_with("--rounds=") && !is_repeat(flag)) {
            None => Ok(()),
            Some(flag) => Err(usage!(
                "이어 하는 게임은 처음의 설정을 그대로 씁니다. --resume에서는 {flag} 옵션을 빼세요",
                "a resumed sitting keeps its own options: leave {flag} out of --resume"
            )),
        }
    }
}
