//! The flags that every subcommand takes, and the console that they and the environment ask for.

use std::{
    env,
    ffi::OsString,
    io::{self, IsTerminal},
};

use clap::ValueEnum;

use super::generate::Generate;
use crate::{
    console::{Console, Mode, terminal::is_capable},
    text::{Lang, Style, has_colors},
};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Default, clap::Args)]
pub(super) struct DisplayFlags {
    /// Language; the locale decides if it is not given
    ///
    /// 언어. 없으면 로캘을 따릅니다
    #[arg(long, global = true)]
    pub lang: Option<Lang>,
    /// Plain lines: no colour, cursor movement or pauses
    ///
    /// 색, 커서 이동, 기다림 없이 줄 단위로만
    #[arg(long, global = true)]
    plain: bool,
    /// Sentences for a screen reader, with no drawing
    ///
    /// 화면 낭독기를 위해 그림 없이 문장으로만
    #[arg(long, global = true)]
    speech: bool,
    /// A digit answers without Enter
    ///
    /// 숫자 하나로 답할 때는 Enter 없이
    #[arg(long, global = true)]
    quick: bool,
    /// The computers do not talk
    ///
    /// 컴퓨터가 말을 하지 않습니다
    #[arg(long, global = true)]
    quiet: bool,
    /// No symbols outside ASCII
    ///
    /// ASCII 밖의 기호를 쓰지 않습니다
    #[arg(long, global = true)]
    ascii: bool,
    /// When to use colour
    ///
    /// 색을 언제 쓸지
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: Color,
    /// JSON lines, for bots and scripts
    ///
    /// 봇과 스크립트를 위한 JSON 출력
    #[arg(long, global = true)]
    json: bool,
    /// Record nothing
    ///
    /// 기록을 남기지 않습니다
    #[arg(long, global = true)]
    pub no_save: bool,
    /// Leave out the flags that `config` remembers
    ///
    /// config로 기억해 둔 옵션을 쓰지 않습니다
    #[arg(long, global = true)]
    no_config: bool,
    /// Print a man page or shell completions
    ///
    /// man 페이지나 셸 자동 완성을 출력합니다
    #[arg(long, value_name = "WHAT")]
    pub generate: Option<Generate>,
}

impl DisplayFlags {
    /// The flags as far as they can be told before parsing, whose help and errors obey them too.
    pub fn foreseen(arguments: &[OsString]) -> Self {
        let words = arguments.iter().filter_map(|argument| argument.to_str());
        let words = Vec::from_iter(words.flat_map(|word| word.splitn(2, '=')));
        let value = |flag| words.windows(2).rfind(|pair| pair[0] == flag).map(|pair| pair[1]);
        Self {
            lang: value("--lang").and_then(|code| Lang::from_str(code, true).ok()),
            color: value("--color")
                .and_then(|when| Color::from_str(when, true).ok())
                .unwrap_or_default(),
            plain: words.contains(&"--plain") || words.contains(&"--speech"),
            json: words.contains(&"--json"),
            ascii: words.contains(&"--ascii"),
            ..Self::default()
        }
    }

    pub fn console(&self, home: Lang) -> Console {
        let still = self.plain
            || self.speech
            || !is_capable()
            || variable("TERM").is_some_and(|term| term == "dumb");
        let mode = match () {
            () if self.json => Mode::Json,
            () if self.speech => Mode::Speech,
            () if still || !io::stdin().is_terminal() || !io::stdout().is_terminal() => Mode::Plain,
            () => Mode::Terminal,
        };
        let color = match self.color {
            Color::Auto => mode == Mode::Terminal && variable("NO_COLOR").is_none() && has_colors(),
            Color::Always => mode != Mode::Json,
            Color::Never => false,
        };
        let lang = self.lang.or_else(|| language_of(&locale()?)).unwrap_or(home);
        let mut console =
            Console::new(Style { lang, ascii: self.ascii, color }, mode, still, self.quick);
        console.is_quiet = self.quiet;
        console
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn locale() -> Option<String> {
    let named = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    named.or_else(sys_locale::get_locale)
}

/// The language that a locale asks for, if it names one.
fn language_of(locale: &str) -> Option<Lang> {
    match locale.split(['_', '-', '.', '@']).next()?.to_lowercase().as_str() {
        "" | "c" | "posix" | "utf" => None,
        "ko" | "korean" => Some(Lang::Ko),
        _ => Some(Lang::En),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_named_locale_chooses_the_language() {
        assert_eq!(["ko_KR.UTF-8", "ko-KR", "ko"].map(language_of), [Some(Lang::Ko); 3]);
        assert_eq!(["en_US.UTF-8", "kok_IN", "de"].map(language_of), [Some(Lang::En); 3]);
        assert_eq!(["C", "C.UTF-8", "POSIX", "UTF-8"].map(language_of), [None; 4]);
    }
}
