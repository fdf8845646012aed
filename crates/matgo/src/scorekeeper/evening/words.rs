//! The words of a call, found in a line that may have no spaces at all.

use cards::hwatu::{Name, Phrase, spelled_number};

use super::{checks::MAX_PPEOKS, flaw::Flaw, party::Person, round::Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Name(&'a Person),
    Mark(Mark),
    /// A card, a set or a count, and how it was written.
    Cards(Phrase, &'a str),
    Number(u8),
    /// `두 번`, `twice`
    Repeats(u8),
    /// 양박: 피박 and 광박.
    BothPenalties,
    Draw,
    // These four need a number.
    Point,
    Go,
    Times,
    Sold,
    /// 장, which adds nothing to its number.
    Counter,
    And,
    Both,
    Comma,
    Filler,
}

// `|` parts the spellings. A space may also be typed as a hyphen, or left out.
pub const WORDS: &[(Token, &str)] = &[
    (
        Token::Mark(Mark::Won),
        "승|승리|이김|이겼다|이겼음|났다|났음|났어|스톱|won|wins|win|stop|stops",
    ),
    (Token::Mark(Mark::Chongtong), "총통|chongtong"),
    (Token::Mark(Mark::Samppeok), "삼 뻑|3 뻑|쓰리 뻑|삼 뻭|sam ppeok|three ppeok|3 ppeok"),
    (Token::Mark(Mark::Goes(0)), "노 고|no go"),
    (Token::Mark(Mark::Goes(1)), "원 고|못 먹어도 고"),
    (Token::Mark(Mark::Goes(2)), "투 고"),
    (Token::Mark(Mark::Goes(3)), "쓰리 고|스리 고"),
    (Token::Mark(Mark::Goes(4)), "포 고"),
    (Token::Mark(Mark::Goes(5)), "파이브 고"),
    (Token::Mark(Mark::Shake), "흔들|흔들기|흔듦|흔듬|흔들고|흔들었음|흔들었다|shake|shakes|shook"),
    (Token::Mark(Mark::Bomb), "폭탄|bomb|bombs|bombed"),
    (Token::Mark(Mark::Meongtta), "멍따|멍박|멍텅구리|meongtta|meongbak"),
    (Token::Mark(Mark::Pibak), "피 박|pi bak"),
    (Token::Mark(Mark::Gwangbak), "광 박|gwang bak|kwang bak"),
    (Token::Mark(Mark::Gobak), "고박|독박|go bak|dok bak"),
    (Token::Mark(Mark::Ppeoks(1)), "첫 뻑|first ppeok|1st ppeok"),
    (Token::Mark(Mark::Ppeoks(2)), "연 뻑|2연 뻑|이연 뻑|second ppeok|2nd ppeok"),
    (Token::Mark(Mark::Ppeoks(MAX_PPEOKS)), "삼연 뻑|3연 뻑|third ppeok|3rd ppeok"),
    (Token::Mark(Mark::FirstTtadak), "첫 따닥|first ttadak|1st ttadak"),
    (
        Token::Mark(Mark::Out),
        "죽음|죽었음|죽었다|죽었어|죽고|죽|빠짐|쉼|out|sat out|sits out|dropped",
    ),
    (Token::Mark(Mark::Leader), "선|leads|led|leader"),
    (Token::BothPenalties, "양박"),
    (Token::Draw, "나가리|무승부|draw|nagari"),
    (Token::Point, "점|points|point|pts|pt"),
    (Token::Go, "고|go|goes|gos"),
    (Token::Times, "번|회|times|time"),
    (Token::Repeats(1), "once"),
    (Token::Repeats(2), "twice"),
    (
        Token::Sold,
        "광 값|광 팔기|광 팜|광 팔고|광 팔았음|팜|팔고|팔았음|팔았다|팔았어|광 팔아서|sold|sells",
    ),
    (Token::Counter, "장|개|cards|card"),
    (Token::And, "이랑|랑|하고|와|과|그리고|and|&"),
    (Token::Both, "둘 다|모두|both"),
    (Token::Filler, "으로|로|에|이다|입니다|쳤음|with|is|are|has|had|for|called|played"),
];

/// What may follow a name, the longest first.
const PARTICLES: [&str; 11] =
    ["께서는", "께서", "이가", "이는", "이도", "이", "가", "은", "는", "도", "'s"];

/// A token, and the text after it.
type Found<'a> = (Token<'a>, &'a str);

/// Splits a line in lower case. The longest reading wins at each place, and a name wins a tie.
pub fn tokens<'a>(line: &'a str, people: &'a [Person]) -> Result<Vec<Token<'a>>, Flaw> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    loop {
        let start = match name(rest.trim_start(), people) {
            Some(_) => rest.trim_start(),
            None => rest.trim_start_matches(is_gap),
        };
        let gap = &rest[..rest.len() - start.len()];
        tokens.extend(gap.contains([',', ';', '/']).then_some(Token::Comma));
        if start.is_empty() {
            return Ok(tokens);
        }
        let in_words = match tokens.last() {
            Some(Token::Sold | Token::Go) => Spelled::Any,
            // `7점이고` is no second go.
            Some(_) if gap.is_empty() && start.starts_with("이고") => Spelled::None,
            _ => Spelled::WithUnit,
        };
        let found = [number(start, people, in_words), plain(start, people)];
        let Some((token, after)) = longest(found.into_iter().rev().flatten()) else {
            let from = line[..line.len() - start.len()].trim_end_matches(|it| !is_gap(it)).len();
            return Err(Flaw::Unread(line[from..].split(is_gap).next().unwrap_or(start).into()));
        };
        tokens.extend((token != Token::Filler).then_some(token));
        rest = after;
    }
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;/.:!~+()·、".contains(letter)
}

/// The first of those that leave the least text.
fn longest<'a>(found: impl Iterator<Item = Found<'a>>) -> Option<Found<'a>> {
    found.min_by_key(|(_, rest)| rest.len())
}

/// Any token but a number.
fn plain<'a>(text: &'a str, people: &'a [Person]) -> Option<Found<'a>> {
    let name = name(text, people);
    // A name that stands apart is never the start of something else, as May is of `May junk`.
    name.filter(|(_, rest)| rest.starts_with(is_gap))
        .or_else(|| longest([name, word(text), cards(text, people)].into_iter().flatten()))
}

/// Whether `text` can be cut before `rest`: `Bo` is not in `bomb`, but 엄마 is in `엄마7점`.
fn ends_before(text: &str, rest: &str) -> bool {
    let taken = &text[..text.len() - rest.len()];
    let is_latin = |letter: char| letter.is_alphabetic() && letter < '\u{1100}';
    let is_inside =
        |class: &dyn Fn(char) -> bool| taken.ends_with(class) && rest.starts_with(class);
    !is_inside(&is_latin) && !is_inside(&|letter| letter.is_ascii_digit())
}

fn word(text: &str) -> Option<Found<'_>> {
    let after = |spelling: &str| {
        let mut parts = spelling.split(' ');
        let rest = text.strip_prefix(parts.next()?)?;
        parts.try_fold(rest, |rest, part| rest.trim_start_matches([' ', '-']).strip_prefix(part))
    };
    let spellings =
        WORDS.iter().flat_map(|&(token, all)| all.split('|').map(move |one| (token, one)));
    let found = spellings.filter_map(|(token, spelling)| Some((token, after(spelling)?)));
    longest(found.filter(|(_, rest)| ends_before(text, rest)))
}

fn name<'a>(text: &'a str, people: &'a [Person]) -> Option<Found<'a>> {
    let bare = |text: &'a str| {
        let found = people.iter().filter_map(|person| {
            let name = person.lowercase();
            let as_subject = || text.strip_prefix("내가").filter(|_| name == "나");
            Some((Token::Name(person), text.strip_prefix(&name).or_else(as_subject)?))
        });
        longest(found.filter(|(_, rest)| ends_before(text, rest)))
    };
    let (token, rest) = bare(text)?;
    // The 이 of 이모 or 이랑 is no particle.
    let next = longest([bare(rest), word(rest)].into_iter().flatten());
    let is_particle = |after: &&str| next.is_none_or(|(_, rest)| after.len() < rest.len());
    let after = PARTICLES.iter().find_map(|particle| rest.strip_prefix(particle));
    Some((token, after.filter(is_particle).unwrap_or(rest)))
}

fn cards<'a>(text: &'a str, people: &'a [Person]) -> Option<Found<'a>> {
    // A name of cards stops short of what follows: `7 pibak` does not start with seven 피.
    let interrupts = |at: &usize| {
        let next = &text[at + 1..];
        let score = next.trim_start_matches(|letter: char| letter.is_ascii_digit());
        name(next, people).is_some()
            || matches!(word(next), Some((Token::Mark(_) | Token::Sold | Token::Draw, _)))
            || matches!(word(score.trim_start()), Some((Token::Point, _)))
    };
    let end = text.match_indices(' ').map(|(at, _)| at).take(4).find(interrupts);
    let own = &text[..end.unwrap_or(text.len())];
    let (phrase, after) = Phrase::first(own)?;
    let (written, rest) = text.split_at(own.len() - after.len());
    let is_cards = !matches!(phrase, Phrase::Name(Name::Number(_))) && ends_before(text, rest);
    is_cards.then_some((Token::Cards(phrase, written), rest))
}

/// Which numbers in words are taken. Alone, most of them are other words too.
#[derive(Clone, Copy, PartialEq)]
enum Spelled {
    None,
    WithUnit,
    Any,
}

/// A number, with the unit that follows it. One that is too large for a round becomes 255.
fn number<'a>(text: &'a str, people: &'a [Person], in_words: Spelled) -> Option<Found<'a>> {
    let after_digits = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - after_digits.len()];
    let (number, rest) = match digits {
        "" if in_words == Spelled::None => return None,
        "" => spelled_number(text).map(|(number, rest)| (number.try_into().ok(), rest))?,
        _ => (digits.parse().ok(), after_digits),
    };
    let number = number.unwrap_or(u8::MAX);
    Some(match plain(rest.trim_start_matches([' ', '-']), people) {
        Some((Token::Point, rest)) => (Token::Mark(Mark::Points(number)), rest),
        Some((Token::Go, rest)) => (Token::Mark(Mark::Goes(number)), rest),
        Some((Token::Times, rest)) => (Token::Repeats(number), rest),
        Some((Token::Counter, rest)) => {
            let phrase = Phrase::Name(Name::Number(number.into()));
            (Token::Cards(phrase, &text[..text.len() - rest.len()]), rest)
        }
        _ if in_words == Spelled::Any || text.starts_with(|it: char| it.is_ascii()) => {
            (Token::Number(number), rest)
        }
        _ => return None,
    })
}

impl Token<'_> {
    /// The number in `2`, `두 장`, `2번` or `광 2`, where only a number is wanted.
    pub fn amount(self) -> Option<u8> {
        match self {
            Self::Number(number) | Self::Repeats(number) => Some(number),
            Self::Mark(Mark::Points(number)) => Some(number),
            Self::Cards(
                Phrase::NumberFirst(number, _)
                | Phrase::Name(Name::Number(number) | Name::Count(_, number)),
                _,
            ) => Some(number.try_into().unwrap_or(u8::MAX)),
            _ => None,
        }
    }

    /// Whether a person of this name would be mistaken for it.
    pub fn is_reserved(self) -> bool {
        match self {
            Self::Mark(mark) => !matches!(mark, Mark::Won | Mark::Leader),
            Self::Cards(phrase, _) => !matches!(phrase, Phrase::Name(Name::Month(_))),
            Self::Number(_) | Self::Draw | Self::Point | Self::Go | Self::Sold => true,
            Self::BothPenalties => true,
            _ => false,
        }
    }
}
