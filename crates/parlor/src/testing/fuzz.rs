//! Journals that are cut, saved again by an editor, or mangled at random.

use rand::{RngExt, seq::IndexedRandom};
use unicode_normalization::UnicodeNormalization;

use super::audit::random_action;
use crate::{
    game::{Purpose, Rng, Seed},
    journal::{self, OnDamage, Record},
    play::Playable,
    text::{Lang, Style, printable},
};

/// Checks a whole journal: that it reads, that cutting it at any byte loses only the cut line,
/// that it reads the same from a Windows editor and with its Hangul decomposed, and that no
/// mangling makes the reader panic.
///
/// `PARLOR_FUZZ` sets the number of mangled copies, for a longer run.
pub fn check_journal<G: Playable>(sample: &str) {
    let progress = |bytes: &[u8]| {
        let record = read::<G>(bytes)?;
        Ok::<_, crate::Problem>((record.finished_rounds(), record.round.actions().len()))
    };
    let whole = progress(sample.as_bytes()).expect("the sample reads");
    assert!(whole.0 > 0, "the sample has no finished round");
    let saved_again = format!("\u{feff}{}\r\n", sample.replace('\n', "\r\n\r\n"));
    assert_eq!(progress(saved_again.as_bytes()), Ok(whole));
    assert_eq!(progress(String::from_iter(sample.nfd()).as_bytes()), Ok(whole));

    let (mut start, mut before) = (0, None);
    for line in sample.lines() {
        let end = start + line.len();
        for cut in start..end {
            assert_eq!(progress(&sample.as_bytes()[..cut]).ok(), before, "cut at byte {cut}");
        }
        before = Some(progress(&sample.as_bytes()[..end]).expect("whole lines read"));
        start = end + 1;
    }

    let copies = std::env::var("PARLOR_FUZZ").map_or(2_000, |n| n.parse().expect("a number"));
    for copy in 0..copies {
        let mangled = mangle(sample, &mut Seed(copy).rng(Purpose::Chance, 0, 0));
        let survived = std::panic::catch_unwind(|| read_any_journal::<G>(&mangled));
        assert!(survived.is_ok(), "panicked on:\n{}", String::from_utf8_lossy(&mangled));
    }
}

fn read<G: Playable>(bytes: &[u8]) -> Result<Record<G>, crate::Problem> {
    Ok(journal::read(bytes, OnDamage::Refuse, &mut std::io::sink(), |_| {})?.0)
}

/// Reads any bytes as a journal. It must be refused in printable words, or be fit to play on.
fn read_any_journal<G: Playable>(bytes: &[u8]) {
    let record = match read::<G>(bytes) {
        Ok(record) => record,
        Err(problem) => {
            let messages = [Lang::Ko, Lang::En].map(|lang| problem.message(lang));
            assert!(messages.iter().all(|&message| message == printable(message)));
            assert!(messages[1].starts_with("line "), "{problem}");
            return;
        }
    };
    let header = &record.header;
    let words = G::table_name(&header.options, &header.seats, Style::ENGLISH)
        + &G::rules(Some(&header.options), Style::KOREAN).replace('\n', " ");
    assert_eq!(words, printable(&words));
    let mut game = record.round.game;
    for nth in 0..20 {
        header.seats.all().for_each(|seat| drop(game.view(seat)));
        let mut rng = header.seed.rng(Purpose::Chance, 0, nth);
        let Some(action) = random_action(&game, &mut rng) else { break };
        assert_eq!(action.perform(&mut game, &mut ()), Ok(()));
    }
}

fn mangle(sample: &str, rng: &mut Rng) -> Vec<u8> {
    const NUMBERS: &str = "0 1 2 3 9 100 101 255 256 65536 -1 0.5 1e300 1000000000 4294967295 \
        9223372036854775807 18446744073709551615";
    const SCRAPS: &[&str] = &["\\u001b[2J", "\x1b", "\"", "null", "[]", "true", "광", " ", ","];
    let mut lines = Vec::from_iter(sample.lines().map(|line| line.as_bytes().to_vec()));
    lines.truncate(rng.random_range(1..=lines.len()));
    for _ in 0..rng.random_range(1..=3) {
        // The last line is the likeliest, since the reader stops at the first fault.
        let other = rng.random_range(0..lines.len());
        let at = *[0, other, lines.len() - 1, lines.len() - 1].choose(rng).expect("a line");
        let (donor, line) = (lines[other].clone(), &mut lines[at]);
        let place = rng.random_range(0..=line.len());
        let end = line.len().min(place + rng.random_range(0..12));
        let digits = line[place..].iter().position(u8::is_ascii_digit).map(|skip| {
            let run = line[place + skip..].iter().take_while(|byte| byte.is_ascii_digit());
            place + skip..place + skip + run.count()
        });
        let mut any = |words: &[&'static str]| words.choose(rng).expect("a word").as_bytes();
        let (number, scrap) = (any(&Vec::from_iter(NUMBERS.split(' '))), any(SCRAPS));
        let (range, patch) = match (rng.random_range(0..8), digits) {
            (0..=2, Some(digits)) => (digits, number.to_vec()),
            (0..=3, _) => (place..place, scrap.to_vec()),
            (4, _) => (place..end, Vec::new()),
            (5, _) => (place..place, line[place..end].to_vec()),
            (6, _) => (place..end.min(place + 1), vec![rng.random()]),
            _ => (line.len()..line.len(), [b"\n".as_slice(), &donor].concat()),
        };
        line.splice(range, patch);
    }
    lines.join(&b'\n')
}
