//! The one word that lets a friend find a table and sit down at it.

use std::{fmt, net::SocketAddr};

use data_encoding::BASE32_DNSSEC as BASE32;
use serde::{Deserialize, Serialize};

use super::deal::{Secret, short_hash};
use crate::{
    text::{Problem, excerpt, tidy},
    usage,
};

/// Its first letters, by which it is found among others, and the number of its format.
const MARK: &str = "parlor";
const FORMAT: char = '1';
/// Base 32 makes eight letters of five bytes.
const BLOCK_BYTES: usize = 5;
const BLOCK_LETTERS: usize = 8;
const CHECKSUM_BYTES: usize = 4;
/// The longest address of a relay, in bytes.
pub(crate) const MAX_RELAY: usize = 512;

/// What admits a newcomer.
pub(crate) type Admission = Secret<16>;

/// After the mark come, in base 32: the number of blocks, the host's key, the admission, the game
/// and the route as text, and a checksum.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Invitation {
    pub game: String,
    /// The host's public key.
    pub host: Secret,
    pub route: Route,
    pub admission: Admission,
}

/// How the host is reached.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Route {
    Relay(String),
    Addresses(Vec<SocketAddr>),
}

/// Why some text holds no invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Flaw {
    Missing,
    Newer,
    Damaged,
    /// More text may complete it.
    CutShort,
}

impl Invitation {
    /// The invitation in whatever was pasted: in any case, broken anywhere, among other words.
    pub fn find(pasted: &str) -> Result<Self, Flaw> {
        let mut letters = tidy(pasted).to_ascii_lowercase();
        letters.retain(|letter| letter.is_ascii_alphanumeric());
        let starts = letters.match_indices(MARK).map(|(at, _)| &letters[at + MARK.len()..]);
        let found = Vec::from_iter(starts.map(Self::read));
        // After `kick` a chat may hold two, of which the later counts.
        let flaw = found.iter().filter_map(|found| found.as_ref().err()).max().copied();
        found.into_iter().flatten().last().ok_or(flaw.unwrap_or(Flaw::Missing))
    }

    /// Refuses one that is for another game.
    pub fn for_game(self, game: &str) -> Result<Self, Problem> {
        let other = excerpt(&self.game);
        (self.game == game).then_some(self).ok_or_else(|| {
            usage!(
                "{game} 초대장이 아니라 {other} 초대장입니다. 이렇게 들어가세요: {other} join 초대장",
                "this invitation is for {other}, not {game}: run {other} join with it"
            )
        })
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let text = match text.strip_prefix(FORMAT) {
            Some(text) => text.as_bytes(),
            None if text.starts_with(|it: char| it.is_ascii_digit()) => return Err(Flaw::Newer),
            None => return Err(Flaw::Missing),
        };
        let blocks = |count: u8| {
            let letters = text.get(..usize::from(count) * BLOCK_LETTERS).ok_or(Flaw::CutShort)?;
            BASE32.decode(letters).map_err(|_| Flaw::Damaged)
        };
        Self::parse(&blocks(blocks(1)?[0])?).ok_or(Flaw::Damaged)
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let (body, sum) = bytes.split_last_chunk()?;
        let (host, rest) = body.get(1..).filter(|_| *sum == checksum(body))?.split_first_chunk()?;
        let (admission, text) = rest.split_first_chunk()?;
        let (game, route) = str::from_utf8(text).ok()?.trim_end().split_once(' ')?;
        let addresses: Result<_, _> = route.split(' ').map(str::parse).collect();
        let route = addresses.map_or_else(|_| Route::Relay(route.to_owned()), Route::Addresses);
        let (host, admission) = (Secret(*host), Secret(*admission));
        Some(Self { game: game.to_owned(), host, route, admission })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = match &self.route {
            Route::Relay(url) => url.clone(),
            Route::Addresses(all) => Vec::from_iter(all.iter().map(ToString::to_string)).join(" "),
        };
        let text = format!("{} {route}", self.game);
        let mut bytes = [&[0], &self.host.0[..], &self.admission.0, text.as_bytes()].concat();
        let blocks = (bytes.len() + CHECKSUM_BYTES).div_ceil(BLOCK_BYTES);
        bytes[0] = blocks as u8;
        bytes.resize(blocks * BLOCK_BYTES - CHECKSUM_BYTES, b' ');
        bytes.extend(checksum(&bytes));
        write!(f, "{MARK}{FORMAT}{}", BASE32.encode(&bytes))
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    short_hash("invitation", [bytes])
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Missing => usage!(
                "초대장을 찾지 못했습니다. {MARK}{FORMAT}로 시작하는 긴 글자를 통째로 붙여 넣으세요",
                "there is no invitation in that: paste all of the long word that starts with {MARK}{FORMAT}"
            ),
            Flaw::Newer => usage!(
                "초대장이 손상됐거나 더 새로운 버전의 것입니다. 다시 복사하거나 게임을 업데이트하세요",
                "the invitation is damaged, or from a newer release: copy it again, or upgrade"
            ),
            Flaw::Damaged => usage!(
                "초대장이 손상됐습니다. 통째로 다시 복사하세요",
                "the invitation is damaged: copy all of it again"
            ),
            Flaw::CutShort => usage!(
                "초대장이 중간에 끊겨 손상됐습니다. 통째로 다시 복사하세요",
                "the invitation is damaged, as its end is missing: copy all of it again"
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn invitation(route: Route) -> Invitation {
        let (host, admission) = (Secret([7; 32]), Secret([9; 16]));
        Invitation { game: "matgo".into(), host, route, admission }
    }

    fn relayed() -> Invitation {
        invitation(Route::Relay("https://relay.example/".into()))
    }

    #[test]
    fn it_is_one_word_that_reads_back() {
        let addresses = ["127.0.0.1:9", "[::1]:65535"].map(|address| address.parse().unwrap());
        let longest = Route::Relay("x".repeat(MAX_RELAY));
        for sent in [relayed(), invitation(Route::Addresses(addresses.into())), invitation(longest)]
        {
            let word = sent.to_string();
            assert!(word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
            assert!(Invitation::find(&word) == Ok(sent));
        }
    }

    #[test]
    fn no_wrong_or_missing_letter_goes_unnoticed() {
        let word = relayed().to_string();
        for at in 0..word.len() {
            let (before, after) = (&word[..at], &word[at + 1..]);
            let other = if word.as_bytes()[at] == b'a' { 'b' } else { 'a' };
            for text in
                [format!("{before}{other}{after}"), format!("{before}{after}"), before.into()]
            {
                assert!(Invitation::find(&text).is_err(), "{text}");
            }
        }
        assert_eq!(Invitation::find(&word[..60]).err(), Some(Flaw::CutShort));
        assert_eq!(Invitation::find("come to the parlor tonight").err(), Some(Flaw::Missing));
        assert_eq!(relayed().for_game("br31").err().map(|it| it.exit_code()), Some(2));
    }

    proptest! {
        #[test]
        fn it_is_found_however_it_is_pasted(
            before in "[a-z 가-힣:!]{0,30}(parlor1?)?",
            after in "[a-z 가-힣.)]{0,30}",
            gap in "(\r?\n|\n> | |-\n|\u{200b})",
            width in 1_usize..90,
            is_upper: bool,
        ) {
            let word = relayed().to_string();
            let word = if is_upper { word.to_uppercase() } else { word };
            let pieces = word.as_bytes().chunks(width).map(|piece| str::from_utf8(piece).unwrap());
            let pasted = format!("{before} {} {after}", Vec::from_iter(pieces).join(&gap));
            prop_assert!(Invitation::find(&pasted) == Ok(relayed()));
        }
    }
}
