//! `--generate`: a man page and shell completions, made from the command line itself.

use anyhow::Result;
use clap::{Command, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Generate {
    Man,
    CompleteBash,
    CompleteZsh,
    CompleteFish,
    CompletePowershell,
}

impl Generate {
    pub fn render(self, mut command: Command) -> Result<String> {
        let mut text = Vec::new();
        let shell = match self {
            Self::Man => return man_page(command),
            Self::CompleteBash => Shell::Bash,
            Self::CompleteZsh => Shell::Zsh,
            Self::CompleteFish => Shell::Fish,
            Self::CompletePowershell => Shell::PowerShell,
        };
        let name = command.get_name().to_owned();
        clap_complete::generate(shell, &mut command, name, &mut text);
        Ok(String::from_utf8(text)?)
    }
}

/// One page for the whole program: each subcommand's own flags get a section of it.
fn man_page(command: Command) -> Result<String> {
    let man = Man::new(command.clone().disable_help_subcommand(true));
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8(page)? + ".SH COMMANDS\n";
    for subcommand in command.get_subcommands() {
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        page += &format!(".SS {}\n{}\n", subcommand.get_name(), roff(&about));
        for arg in subcommand.get_arguments() {
            let flag = arg.get_long().map(|long| format!("--{long} ")).unwrap_or_default();
            let value = arg.get_value_names().filter(|_| arg.get_action().takes_values());
            let value = value.map(|names| names.join(" ")).unwrap_or_default();
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            page += &format!(".TP\n\\fB{}\\fI{}\\fR\n{}\n", roff(&flag), roff(&value), roff(&help));
        }
    }
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = String::from_iter(examples.lines().skip(1).map(|line| roff(line.trim()) + "\n"));
    Ok(page + ".SH EXAMPLES\n.nf\n" + &examples + ".fi\n")
}

fn roff(text: &str) -> String {
    format!("\\&{}", text.replace('\\', "\\e").replace('-', "\\-"))
}
