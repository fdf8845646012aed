//! `--generate`: a man page and shell completions, made from the command line itself.

use anyhow::Result;
use clap::{Command, ValueEnum, builder::StyledStr};
use clap_complete::Shell;
use roff::{Roff, bold, italic, roman};

use crate::text::wrap;

/// The man page's date, which is fixed so that a build can be repeated.
const MAN_DATE: &str = "2026-12-25";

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
            Self::Man => return Ok(man_page(&command)),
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
fn man_page(command: &Command) -> String {
    let title = [command.get_name().to_uppercase(), "1".into(), MAN_DATE.into(), "Parlor".into()];
    let mut page = Roff::new();
    page.control("TH", title.each_ref().map(String::as_str));
    page.control("SH", ["NAME"]).text([roman(format!("{} -", command.get_name()))]);
    paragraph(&mut page, command.get_about());
    page.control("SH", ["SYNOPSIS"])
        .text([bold(command.get_name()), roman(" [COMMAND] [OPTIONS]")]);
    page.control("SH", ["OPTIONS"]);
    list_flags(&mut page, command);
    page.control("SH", ["COMMANDS"]);
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        page.control("SS", [subcommand.get_name()]);
        paragraph(&mut page, subcommand.get_about());
        list_flags(&mut page, subcommand);
    }
    page.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in command.get_after_help().unwrap_or_default().to_string().lines().skip(1) {
        page.text([roman(line.trim())]);
    }
    page.control("fi", []);
    page.to_roff()
}

fn list_flags(page: &mut Roff, command: &Command) {
    for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
        let flag = arg.get_long().map(|long| bold(format!("--{long}")));
        let value = arg.get_value_names().filter(|_| arg.get_action().takes_values());
        let value = value.map(|names| italic(format!(" {}", names.join(" "))));
        page.control("TP", []).text(Vec::from_iter(flag.into_iter().chain(value)));
        paragraph(page, arg.get_help());
    }
}

fn paragraph(page: &mut Roff, text: Option<&StyledStr>) {
    let text = text.map(ToString::to_string).unwrap_or_default();
    // A line of the source should take at most 80 bytes, and roff takes eight for a syllable.
    for line in wrap(&text, if text.is_ascii() { 60 } else { 18 }).lines() {
        page.text([roman(line)]);
    }
}
