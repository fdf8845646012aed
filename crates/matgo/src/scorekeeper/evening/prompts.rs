//! What the scorekeeper asks about a round, and how the answers are read.

use parlor::{Answer, Question, Refusal, Style, tr};

use super::{
    call::{self, Call},
    checks::largest,
    draft::{Draft, Reply, Wanted},
    flaw::Flaw,
    help,
    party::Person,
    round::{Clause, Mark, Round},
    sheet::Sheet,
    words::{Token, tokens},
};
use crate::{
    rules::Players,
    ui::names::{self, listed, subject},
};

pub const NOBODY: &[&str] = &["0", "없음", "없어", "없다", "none", "nobody"];
const SOME: &[&str] = &["있음", "있어", "있다"];

/// A question about the round in hand.
pub struct Prompt<'a> {
    pub sheet: &'a Sheet,
    pub draft: &'a Draft,
    pub wanted: Wanted,
    pub style: Style,
}

impl Prompt<'_> {
    pub fn question(&self) -> Question {
        let (asked, style) = (self.asked(), self.style);
        let Some(accepts) = self.accepts() else {
            return Question::yes_or_no(&asked, Some(false), style);
        };
        let question = Question::new(asked + " : ", accepts).with_help(help::page(style));
        match self.draft.is_blank() {
            true => question,
            false => question.also_accepting(style.pick("그만두려면 '취소'.", "Or type cancel.")),
        }
    }

    fn asked(&self) -> String {
        let (menu, style) = (self.menu(), self.style);
        let who = |name| subject(name, style);
        let asked = match (&self.wanted, &self.choices()[..]) {
            (Wanted::Line, _) => return self.heading(),
            (Wanted::Win, _) => tr!(
                style,
                "뭘로 났나요? (7점, 또는 홍단 피 12)",
                "With what? (7 points, or godori, junk 12)"
            ),
            (Wanted::Players, choices) => {
                let mut others = self.last_players().unwrap_or_default();
                others.retain(|name| choices.contains(name));
                let usual = (!others.is_empty()).then(|| format!(" (Enter: {})", listed(others)));
                tr!(style, "누가 쳤나요? {menu}", "Who played? {menu}") + &usual.unwrap_or_default()
            }
            (Wanted::Leader, _) => tr!(style, "누가 선이었나요? {menu}", "Who led? {menu}"),
            (Wanted::Rain, _) => tr!(
                style,
                "비광이 들어 있나요?",
                "Is December's bright (the rain man) one of them?"
            ),
            (Wanted::Goes, _) => tr!(style, "몇 고? (Enter: 0)", "Goes (Enter: 0)"),
            (Wanted::Shakes, _) => {
                tr!(style, "흔들기와 폭탄은 몇 번? (Enter: 0)", "Shakes and bombs (Enter: 0)")
            }
            (Wanted::Junk(name), _) => tr!(style, "{} 먹은 피는 몇 장?", "Junk of {}", who(name)),
            (Wanted::Brights(name), _) => {
                tr!(style, "{} 먹은 광은 몇 장?", "Brights of {}", who(name))
            }
            (Wanted::Gobak, &[loser]) => {
                tr!(style, "{} 고를 불렀나요?", "Had {} called go?", who(loser))
            }
            (Wanted::Gobak, _) => tr!(
                style,
                "독박은? {menu} (Enter: 없음)",
                "A loser who called go {menu} (Enter: none)"
            ),
        };
        format!("  {asked}")
    }

    /// What an answer may be, unless that is yes or no.
    fn accepts(&self) -> Option<String> {
        let (most, style) = (self.most(), self.style);
        let example = help::example(&self.draft.people, style);
        Some(match self.wanted {
            Wanted::Line => tr!(
                style,
                "한 판을 부르는 대로 한 줄에 적으세요 (예: {example}).",
                "Type a round as it is called, as in: {example}"
            ),
            Wanted::Win => tr!(
                style,
                "점수나 먹은 패, '총통', '삼뻑'으로 답하세요.",
                "Type the score, the counts and sets that make it, chongtong or samppeok."
            ),
            Wanted::Players => tr!(
                style,
                "친 사람을 이름이나 번호로 쓰세요. 앞줄에 쓴 사람은 빼도 됩니다.",
                "Type the players' names or numbers. Those in the line can be left out."
            ),
            Wanted::Leader => tr!(
                style,
                "선은 광값을 내지 않습니다. 이름이나 번호로 답하세요.",
                "The leader pays nothing for a sale. Type a name or its number."
            ),
            Wanted::Gobak if self.choices().len() != 1 => tr!(
                style,
                "고를 부르고 진 사람입니다. 둘 다 불렀으면 나중에 부른 사람입니다.",
                "Pick the loser who called go. If both did, pick the last to call it."
            ),
            Wanted::Rain | Wanted::Gobak => return None,
            _ => tr!(style, "0에서 {most}까지의 수로 답하세요.", "Type a number from 0 to {most}."),
        })
    }

    /// The round's number, with what the table is apt to forget.
    fn heading(&self) -> String {
        let Self { sheet, draft, style, .. } = *self;
        let at = draft.edits.unwrap_or(sheet.rounds.len());
        let (number, carry, leader) = (at + 1, sheet.carry(at), &draft.usual_leader);
        let can_sell = draft.people.len() > Players::MAX && draft.people.contains(leader);
        let notes = [
            can_sell.then(|| tr!(style, "선 {leader}", "{leader} leads")),
            (carry > 1).then(|| tr!(style, "나가리 {}", "carry {}", names::times(carry, style))),
            draft.edits.map(|_| tr!(style, "Enter: 그대로", "Enter: keep it")),
        ];
        let notes = Some(listed(notes.into_iter().flatten())).filter(|notes| !notes.is_empty());
        let notes = notes.map(|notes| format!(" ({notes})")).unwrap_or_default();
        tr!(style, "{number}판{notes}", "Round {number}{notes}")
    }

    /// Whom an answer may name.
    fn choices(&self) -> Vec<&Person> {
        let Draft { people, round, .. } = self.draft;
        let fits = |name: &&Person| {
            let clause = round.0.iter().find(|clause| clause.name == **name);
            match self.wanted {
                Wanted::Players => clause.is_none(),
                Wanted::Gobak => clause.is_some_and(|it| it.plays() && it.win().is_none()),
                _ => clause.is_none_or(Clause::plays),
            }
        };
        people.iter().filter(fits).collect()
    }

    /// A person keeps one number through all questions.
    fn menu(&self) -> String {
        let choices = self.choices();
        let keyed = (1..).zip(&self.draft.people).filter(|(_, name)| choices.contains(name));
        Vec::from_iter(keyed.map(|(key, name)| format!("[{key}] {name}"))).join(" ")
    }

    fn keyed(&self, key: u8) -> Option<&Person> {
        self.draft.people.get(usize::from(key).checked_sub(1)?)
    }

    /// The players of the round before, if they can be those of this one.
    fn last_players(&self) -> Option<Vec<&Person>> {
        let Self { sheet, draft, .. } = *self;
        let last = &sheet.rounds[draft.edits.unwrap_or(sheet.rounds.len()).checked_sub(1)?];
        let names = Vec::from_iter(last.players().into_iter().map(|clause| &clause.name));
        let agrees = draft.round.0.iter().all(|it| it.plays() == names.contains(&&it.name));
        (agrees && names.iter().all(|name| draft.people.contains(name))).then_some(names)
    }

    fn most(&self) -> u8 {
        let mark = match self.wanted {
            Wanted::Junk(_) => Mark::Junk(0),
            Wanted::Brights(_) => Mark::Brights(0),
            _ => Mark::Goes(0),
        };
        largest(mark, self.draft.round.captures().unwrap_or_default().counts())
            .number()
            .unwrap_or(0)
    }

    /// The draft with this answer, which has yet to be checked.
    pub fn read(&self, answer: &Answer) -> Result<Draft, Refusal> {
        let reply = self.reply(answer).or_else(|refusal| {
            // English may have been typed with the Korean keyboard on.
            self.reply(&Answer::new(answer.latin())).map_err(|_| refusal)
        });
        self.draft.answer(self.wanted.clone(), reply?).ok_or(Refusal::Unknown)
    }

    /// Whether the answer is a whole new line, where all that is in hand is a name.
    pub fn starts_again(&self, answer: &Answer) -> bool {
        let words = tokens(answer.text(), &self.draft.people).unwrap_or_default();
        self.wanted == Wanted::Win
            && self.draft.round.marks().count() == 1
            && matches!(words[..], [Token::Name(_) | Token::Draw, ..])
    }

    fn reply(&self, answer: &Answer) -> Result<Reply, Refusal> {
        let is_no = answer.is(NOBODY) || answer.yes_or_no() == Some(false);
        let is_yes = answer.is(SOME) || answer.yes_or_no() == Some(true);
        let words = tokens(answer.text(), &self.draft.people).unwrap_or_default();
        let reply = match (&self.wanted, &words[..]) {
            (Wanted::Line | Wanted::Win | Wanted::Players, _) => {
                return self.said(answer, &words).map(Reply::Said);
            }
            (Wanted::Rain | Wanted::Gobak, _) if is_no || answer.is_empty() => Some(Reply::No),
            (Wanted::Rain, _) => is_yes.then_some(Reply::Yes),
            (Wanted::Leader | Wanted::Gobak, _) => {
                let named = match (&words[..], &self.choices()[..]) {
                    (
                        [Token::Name(name)]
                        | [Token::Name(name), Token::Mark(Mark::Leader | Mark::Gobak)],
                        _,
                    ) => Some(*name),
                    ([Token::Number(key)], _) => self.keyed(*key),
                    ([Token::Mark(Mark::Gobak | Mark::Goes(1..))], [only]) => Some(*only),
                    (_, [only]) => is_yes.then_some(*only),
                    _ => None,
                };
                named.filter(|name| self.choices().contains(name)).cloned().map(Reply::Named)
            }
            (Wanted::Goes | Wanted::Shakes, _) if answer.is_empty() => Some(Reply::Count(0)),
            _ if is_no => Some(Reply::Count(0)),
            (Wanted::Junk(_), [Token::Mark(Mark::Pibak)]) => Some(Reply::Yes),
            (Wanted::Brights(_), [Token::Mark(Mark::Gwangbak)]) => Some(Reply::Count(0)),
            (Wanted::Brights(_), _) if is_yes => Some(Reply::Count(1)),
            (Wanted::Shakes, [Token::Mark(Mark::Shake | Mark::Bomb)]) => Some(Reply::Count(1)),
            (Wanted::Goes, [Token::Mark(Mark::Goes(goes))] | [Token::Go, Token::Number(goes)]) => {
                Some(Reply::Count(*goes))
            }
            (_, [count]) if !matches!(count, Token::Mark(_)) => count.amount().map(Reply::Count),
            _ => None,
        };
        let is_in_range =
            |reply: &Reply| !matches!(reply, &Reply::Count(count) if count > self.most());
        reply.filter(is_in_range).ok_or(Refusal::Unknown)
    }

    /// A line, or what an answer adds to one.
    fn said(&self, answer: &Answer, words: &[Token]) -> Result<Round, Refusal> {
        let Self { sheet, draft, style, .. } = *self;
        let refuse = |flaw: Flaw| flaw.refusal(&draft.people, style);
        let subject =
            draft.round.winner().filter(|_| self.wanted == Wanted::Win).map(|it| &it.name);
        let by_keys = || {
            let keys = answer.text().chars().filter(|key| !" ,".contains(*key));
            let named = keys.map(|key| self.keyed(key.to_digit(10)? as u8));
            named.collect::<Option<Vec<_>>>().filter(|_| self.wanted != Wanted::Win)
        };
        let named = match self.wanted {
            Wanted::Line if answer.is(NOBODY) => return Ok(Round::default()),
            Wanted::Players if answer.is_empty() => {
                let is_offered = |names: &Vec<_>| names.len() > draft.round.players().len();
                Some(self.last_players().filter(is_offered).ok_or(Refusal::Unknown)?)
            }
            _ if answer.is_empty() => return Err(Refusal::Unknown),
            _ => by_keys(),
        };
        let Call { mut round, is_draw } = match named {
            Some(names) => {
                let mut round = Round::default();
                names.into_iter().for_each(|name| _ = round.clause(name));
                Call { round, is_draw: false }
            }
            None => {
                call::read(answer.text(), subject, &draft.people, &sheet.party).map_err(refuse)?
            }
        };
        if let (Wanted::Line, [alone], false) =
            (&self.wanted, &mut round.0[..], is_draw || words.len() > 1)
            && alone.marks.is_empty()
        {
            alone.marks.push(Mark::Won);
        }
        match self.wanted {
            Wanted::Line if round.winner().is_none() && !is_draw => Err(refuse(Flaw::NoResult)),
            Wanted::Line => Ok(round),
            _ if is_draw || round.0.is_empty() => Err(Refusal::Unknown),
            Wanted::Win if round.win() <= Some(Mark::Won) => Err(Refusal::Unknown),
            _ => Ok(round),
        }
    }
}
