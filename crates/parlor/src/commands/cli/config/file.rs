//! The file of remembered flags: one to a line, under a comment that gives its version.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::PathBuf,
};

use tempfile::NamedTempFile;

use crate::{failure, journal::data_folder, text::Problem};

const HEADING: &str = "# Parlor config, version ";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 16;

/// A flag as one argument: `--name` or `--name=value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag(pub String);

impl Flag {
    pub fn name(&self) -> &str {
        self.0.trim_start_matches('-').split('=').next().unwrap_or_default()
    }

    pub fn value(&self) -> Option<&str> {
        self.0.split_once('=').map(|(_, value)| value)
    }
}

#[derive(Default)]
pub struct ConfigFile {
    pub path: PathBuf,
    pub flags: Vec<Flag>,
    /// Whether it has text and no heading, so that the game did not make it.
    is_foreign: bool,
}

impl ConfigFile {
    /// A file that is not there has no flags.
    pub fn read(game: &str, takes_value: impl Fn(&str) -> bool) -> Result<Self, Problem> {
        let Some(path) = data_folder(game).map(|folder| folder.join("config")) else {
            return Ok(Self::default());
        };
        let mut bytes = Vec::new();
        match File::open(&path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
            Err(error)
                if ![ErrorKind::NotFound, ErrorKind::NotADirectory].contains(&error.kind()) =>
            {
                Err(failure!("읽을 수 없습니다 ({error})", "cannot read it ({error})")
                    .about(path.display()))
            }
            _ => Self::parse(
                path,
                String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'),
                takes_value,
            ),
        }
    }

    fn parse(
        path: PathBuf,
        text: &str,
        takes_value: impl Fn(&str) -> bool,
    ) -> Result<Self, Problem> {
        let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
        let version = lines().find_map(|line| line.strip_prefix(HEADING));
        if version.and_then(|number| number.parse::<u32>().ok()).is_some_and(|it| it > VERSION) {
            let problem = failure!(
                "더 새로운 버전이 만든 파일입니다. 게임을 업데이트하거나 --no-config를 붙이세요",
                "a newer version made this file; update the game, or add --no-config"
            );
            return Err(problem.about(path.display()));
        }
        let mut flags: Vec<Flag> = Vec::new();
        for line in lines().filter(|line| !line.starts_with('#')) {
            // A person may part a value from its flag by a space or, as ripgrep does, by a line.
            let spaced =
                line.split_once(char::is_whitespace).filter(|(flag, _)| !flag.contains('='));
            match (flags.last_mut(), spaced) {
                (Some(flag), _)
                    if !line.starts_with('-')
                        && flag.value().is_none()
                        && takes_value(flag.name()) =>
                {
                    flag.0 = format!("{}={line}", flag.0);
                }
                (_, Some((flag, value))) => {
                    flags.push(Flag(format!("{flag}={}", value.trim().trim_matches('"'))))
                }
                (_, None) => flags.push(Flag(line.to_owned())),
            }
        }
        Ok(Self { path, flags, is_foreign: version.is_none() && lines().next().is_some() })
    }

    /// Replaces the file whole, or removes it if there are no flags.
    pub fn write(&self) -> Result<(), Problem> {
        let problem = match self.is_foreign {
            true => failure!(
                "게임이 만든 파일이 아니어서 그대로 둡니다. 직접 고치거나 지우세요",
                "the game did not make this file, and leaves it alone; edit or remove it yourself"
            ),
            false => match self.replace() {
                Ok(()) => return Ok(()),
                Err(error) => failure!("쓸 수 없습니다 ({error})", "cannot write it ({error})"),
            },
        };
        Err(problem.about(self.path.display()))
    }

    fn replace(&self) -> io::Result<()> {
        if self.flags.is_empty() {
            return if self.path.exists() { fs::remove_file(&self.path) } else { Ok(()) };
        }
        let folder = self.path.parent().ok_or(ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        writeln!(file, "{HEADING}{VERSION}")?;
        self.flags.iter().try_for_each(|flag| writeln!(file, "{}", flag.0))?;
        file.as_file().sync_all()?;
        file.persist(&self.path).map(drop).map_err(|error| error.error)
    }
}
