//! What the scorekeeper asks, and how its answers are read.

use parlor::{
    Answer, Console, Question, Refusal, Seat, Style, is_nickname,
    text::{Particle, grouped},
    tr,
};

use super::{
    declared::Declared,
    evening::{Entry, Evening, Wanted},
    readings,
    written::Written,
};
use crate::rules::{Players, STAKES, score};

const NOBODY: &[&str] = &["0", "없음", "없어", "없다", "none", "nobody"];
const SOME: &[&str] = &["있음", "있어", "있다"];
const NAGARI: &[&str] = &["나가리", "무승부", "nagari", "draw"];
const END: &[&str] = &["끝", "그만", "정산", "end", "done"];

pub fn ask_names(console: &mut Console, help: &str) -> anyhow::Result<Vec<String>> {
    let style = console.style();
    let question = Question::new(
        style.pick("치는 사람 이름 (두세 명) : ", "Who plays (two or three names) : "),
        style.pick(
            "서로 다른 이름 두세 개를 한 줄에 쓰세요 (예: 엄마 아빠 민수). 한 이름은 32칸까지입니다.",
            "Type two or three different names of up to 32 columns, as in: Ann Ben Cho",
        ),
    );
    console.ask(&question, help, |answer| {
        let text = answer.cased();
        let separator = if text.contains(',') { ',' } else { ' ' };
        let names = text.split(separator).map(str::trim).filter(|name| !name.is_empty());
        let names = Vec::from_iter(names.map(String::from));
        let is_repeat = |at: usize| {
            names[..at].iter().any(|name| name.to_lowercase() == names[at].to_lowercase())
        };
        if !Players::COUNTS.contains(&names.len())
            || !names.iter().all(|name| is_nickname(name))
            || (0..names.len()).any(is_repeat)
        {
            return Err(Refusal::Unknown);
        }
        let is_taken = |name: &&String| {
            let name = Answer::new(name);
            name.word().is_some()
                || name.number().is_some()
                || [NOBODY, NAGARI, END].iter().any(|words| name.is(words))
        };
        match names.iter().find(is_taken) {
            None => Ok(names),
            Some(name) => Err(Refusal::Because(tr!(
                style,
                "'{name}'에는 다른 뜻이 있어 이름으로 쓸 수 없습니다.",
                "'{name}' means something else here, so it cannot be a name."
            ))),
        }
    })
}

pub fn ask_stake(console: &mut Console, usual: u32, help: &str) -> anyhow::Result<u32> {
    let (style, most) = (console.style(), grouped(STAKES.end()));
    let question = Question::new(
        tr!(style, "점당 얼마? (Enter: {usual}원) : ", "Stake for a point (Enter: {usual} KRW) : "),
        tr!(style, "1~{most} 사이의 금액을 입력하세요.", "Type an amount from 1 to {most}."),
    );
    console.ask(&question, help, |answer| {
        let stake =
            number(answer, &["점당", "원", "won", "krw"]).and_then(|stake| stake.try_into().ok());
        let stake = stake.filter(|stake| STAKES.contains(stake));
        stake.or(answer.is_empty().then_some(usual)).ok_or(Refusal::Unknown)
    })
}

/// A number, which may come with some of `units`.
fn number(answer: &Answer, units: &[&str]) -> Option<u64> {
    Answer::new(&units.iter().fold(answer.text().to_owned(), |text, unit| text.replace(unit, "")))
        .number()
}

pub fn question(evening: &Evening, names: &[String], style: Style) -> Question {
    let (name, most) = (|seat: Seat| &names[seat.index()], evening.most());
    let (winner, players) = (evening.claim.winner, evening.claim.rules.players);
    let menu = |seats: &mut dyn Iterator<Item = Seat>| {
        Vec::from_iter(seats.map(|seat| format!("[{}] {}", seat.0 + 1, name(seat)))).join(" ")
    };
    let count = tr!(style, "0~{most} 사이의 수를 입력하세요.", "Type a number from 0 to {most}.");
    let (prompt, accepts) = match evening.wanted {
        Wanted::Winner => {
            let (round, menu) = (evening.finished_rounds + 1, menu(&mut players.seats()));
            (
                tr!(
                    style,
                    "{round}판째 승자 {menu} [0] 나가리 : ",
                    "Round {round} winner {menu} [0] draw : "
                ),
                tr!(
                    style,
                    "이름이나 번호, '나가리'를 입력하세요. 정산하려면 '끝'.",
                    "Type a name, its number, or draw. To settle up, type end."
                ),
            )
        }
        Wanted::Captures => (
            tr!(
                style,
                "  무엇으로 났나요? (예: 피 12 홍단 광 3) : ",
                "  With what? (as in junk 12, godori, bright 3) : "
            ),
            tr!(
                style,
                "점수가 되는 장수와 족보를 쓰세요 (예: 피 12 띠 5 홍단). '총통'과 '삼뻑'도 됩니다.",
                "Type the counts and sets that score (junk 12, godori), chongtong or samppeok."
            ),
        ),
        Wanted::Goes => (tr!(style, "  고는 몇 번? (Enter: 0) : ", "  Goes (Enter: 0) : "), count),
        Wanted::Shakes => (
            tr!(
                style,
                "  흔들기와 폭탄은 몇 번? (Enter: 0) : ",
                "  Shakes and bombs (Enter: 0) : "
            ),
            count,
        ),
        Wanted::Junk(seat) => {
            (tr!(style, "  {}의 피는 몇 장? : ", "  Junk of {} : ", name(seat)), count)
        }
        Wanted::Brights(seat) => {
            (tr!(style, "  {}의 광은 몇 장? : ", "  Brights of {} : ", name(seat)), count)
        }
        Wanted::Gobak if players == Players::Two => {
            let loser = name(players.after(winner));
            let asked = style.pick(
                format!("  {} 고를 불렀나요?", Particle::Subject.after(loser)),
                format!("  Had {loser} called go?"),
            );
            return Question::yes_or_no(&asked, Some(false), style);
        }
        Wanted::Gobak => {
            let menu = menu(&mut players.seats().filter(|&seat| seat != winner));
            (
                tr!(
                    style,
                    "  고박은? {menu} (Enter: 없음) : ",
                    "  A loser who called go {menu} (Enter: none) : "
                ),
                tr!(
                    style,
                    "고를 부르고 진 사람을 고르세요. 둘 다 불렀으면 나중에 부른 사람입니다.",
                    "Pick the loser who called go. If both did, pick the one who called it last."
                ),
            )
        }
    };
    Question::new(prompt, accepts)
}

pub fn read(
    answer: &Answer,
    evening: &Evening,
    names: &[String],
    style: Style,
) -> Result<Entry, Refusal> {
    let (winner, players) = (evening.claim.winner, evening.claim.rules.players);
    let is_named = |seat: &Seat| {
        answer.number() == Some(u64::from(seat.0) + 1)
            || answer.is(&[&names[seat.index()].to_lowercase()])
    };
    let named = players.seats().find(is_named);
    let is_none = answer.is(NOBODY) || answer.yes_or_no() == Some(false);
    let entry = match evening.wanted {
        Wanted::Winner if answer.is(END) => Some(Entry::End),
        Wanted::Winner => named
            .map(Entry::Seat)
            .or((answer.is(NAGARI) || answer.is(NOBODY)).then_some(Entry::Nobody)),
        Wanted::Captures => return read_captures(answer, evening, style),
        Wanted::Gobak if named.is_some_and(|seat| seat != winner) => named.map(Entry::Seat),
        Wanted::Gobak if is_none || answer.is_empty() => Some(Entry::Nobody),
        Wanted::Gobak => (players == Players::Two && answer.yes_or_no() == Some(true))
            .then_some(Entry::Seat(players.after(winner))),
        Wanted::Goes | Wanted::Shakes if answer.is_empty() => Some(Entry::Count(0)),
        _ if is_none => Some(Entry::Count(0)),
        Wanted::Brights(_) if answer.yes_or_no() == Some(true) || answer.is(SOME) => {
            Some(Entry::Count(1))
        }
        wanted => {
            let (units, words): (&[&str], &[&str]) = match wanted {
                Wanted::Goes => (&["고", "번", "goes", "go"], &["원고", "투고", "쓰리고", "포고"]),
                Wanted::Shakes => (&["번"], &["한 번", "두 번", "세 번"]),
                Wanted::Junk(_) => (&["피", "장", "junk"], &[]),
                _ => (&["광", "장", "brights", "bright"], &[]),
            };
            let spelled =
                words.iter().zip(1..).find(|(word, _)| answer.is(&[word])).map(|(_, count)| count);
            let count =
                spelled.or(number(answer, units)).and_then(|count| u8::try_from(count).ok());
            count.filter(|&count| count <= evening.most()).map(Entry::Count)
        }
    };
    entry.ok_or(Refusal::Unknown)
}

fn read_captures(answer: &Answer, evening: &Evening, style: Style) -> Result<Entry, Refusal> {
    if answer.is(&["총통", "chongtong"]) {
        return Ok(Entry::Chongtong);
    } else if answer.is(&["삼뻑", "3뻑", "쓰리뻑", "samppeok"]) {
        return Ok(Entry::ThreePpeok);
    } else if answer.is_empty() || number(answer, &["점", "points"]).is_some() {
        return Err(Refusal::Unknown);
    }
    let refusal = |error| Refusal::Because(readings::problem(error).message(style.lang).to_owned());
    let captures = Written::new([answer.text()])
        .and_then(|list| evening.claim.captures_in(list))
        .map_err(refusal)?;
    too_little(captures, evening, style)
        .map_or(Ok(Entry::Captures(captures)), |why| Err(Refusal::Because(why)))
}

/// Why these captures cannot win, if they score too little.
pub fn too_little(captures: Declared, evening: &Evening, style: Style) -> Option<String> {
    let (counts, stop_at) = (captures.counts(), evening.claim.rules.stop_at);
    (score(counts) < stop_at).then(|| readings::too_little(counts, score(counts), stop_at, style))
}

pub fn rain(style: Style) -> Question {
    let asked =
        style.pick("  비광이 들어 있나요?", "  Is December's bright (the rain man) one of them?");
    Question::yes_or_no(asked, Some(false), style)
}

pub fn read_rain(answer: &Answer) -> Result<bool, Refusal> {
    let is_none = answer.is_empty() || answer.is(NOBODY);
    let said = answer.is(SOME).then_some(true).or(is_none.then_some(false));
    said.or(answer.yes_or_no()).ok_or(Refusal::Unknown)
}
