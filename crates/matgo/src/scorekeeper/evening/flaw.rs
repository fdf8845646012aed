//! Why a line is refused, and how that is said.

use parlor::{
    Refusal, Style,
    text::{Particle, excerpt},
    tr,
};

use super::{party::Person, report, round::Mark, sheet::MAX_PEOPLE};
use crate::{
    rules::{HouseRules, MAX_CALLS},
    scorekeeper::{declared::Misdeclared, readings},
    ui::names::{listed, subject},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// This word is no name and no call.
    Unread(String),
    /// Something is said before any name.
    Nameless,
    /// Nobody won, and it is not called a draw.
    NoResult,
    BothOfWhom,
    LoneNumber(u8),
    /// A word lacks its number, as in this example.
    NoNumber(Mark),
    Captures(Misdeclared),
    DrawWon(Person),
    InDraw(Mark),
    /// Two people have what only one can.
    Shared(Mark, Person, Person),
    Clash(Person, Mark, Mark),
    /// It is said of a loser, and this is the winner.
    OnlyWinner(Mark, Person),
    OnlyLoser(Mark),
    /// The first is a win that the second cannot go with.
    Fixed(Mark, Mark),
    CountBesidePoints,
    TooFewAnimals,
    NoPibak,
    TooLow(Mark, HouseRules),
    /// This is the largest that a round gives, or there are too many of it.
    TooMuch(Mark),
    TooFewPlayers,
    TooManyPlayers,
    /// The sheet has only this many rounds.
    NoRound(usize),
    NothingToCancel,
    /// A round is in hand.
    Unfinished,
    NoName,
    Reserved(String),
    Here(Person),
    Absent(String),
    Headcount,
    SheetFull,
}

impl Flaw {
    /// One line that says what is wrong. `people` are those whom the line could name.
    pub fn refusal(self, people: &[Person], style: Style) -> Refusal {
        Refusal::Because(self.message(people, style))
    }

    pub fn message(self, people: &[Person], style: Style) -> String {
        let (people, word) = (listed(people), |mark| report::mark(mark, style));
        let topic = |word: String| style.pick(Particle::Topic.after(&word), word);
        match self {
            Self::Unread(text) => tr!(
                style,
                "'{}'? 모르는 말입니다. 이름({people})이나 ?에 나오는 말을 쓰세요.",
                "'{}' is not a name ({people}) or a call. Type ? for the calls.",
                excerpt(&text)
            ),
            Self::Nameless => tr!(
                style,
                "누구인지 이름부터 쓰세요 ({people}).",
                "Start with whose it is ({people})."
            ),
            Self::NoResult => tr!(
                style,
                "누가 몇 점으로 났는지 쓰세요. 아무도 못 났으면 '나가리'입니다.",
                "Say who won with how many points, or draw."
            ),
            Self::BothOfWhom => {
                tr!(style, "어느 둘인지 이름을 쓰세요.", "Name the two whom you mean.")
            }
            Self::LoneNumber(number) => tr!(
                style,
                "{} 무슨 수인지 모르겠습니다. '{number}점'이나 '{number}고'처럼 쓰세요.",
                "Say what the {} is, as in '{number} points' or '{number} go'.",
                subject(number, style)
            ),
            Self::NoNumber(mark) => tr!(
                style,
                "수가 빠졌습니다. '{}'처럼 쓰세요.",
                "A number is missing. Write it as in '{}'.",
                word(mark)
            ),
            Self::Captures(error) => readings::message(&error, style),
            Self::DrawWon(name) => tr!(
                style,
                "{} 났으면 나가리가 아닙니다.",
                "It is no draw if {} won.",
                subject(name, style)
            ),
            Self::InDraw(mark) => tr!(
                style,
                "{} 난 사람이 있어야 붙습니다. 누가 몇 점으로 났는지 쓰세요.",
                "'{}' needs a winner. Say who won with how many points.",
                topic(word(mark))
            ),
            Self::Shared(Mark::Won, first, second) => tr!(
                style,
                "한 판에 한 사람만 납니다. {first}, {second} 중 누구인가요?",
                "A round has one winner. Is it {first} or {second}?"
            ),
            Self::Shared(Mark::Gobak, first, second) => tr!(
                style,
                "독박은 나중에 고를 부른 한 사람만 씁니다. {first}, {second} 중 누구인가요?",
                "Only the last to call go pays gobak. Is it {first} or {second}?"
            ),
            Self::Shared(_, first, second) => tr!(
                style,
                "선은 한 사람입니다. {first}, {second} 중 누구인가요?",
                "A round has one leader. Is it {first} or {second}?"
            ),
            Self::Clash(name, first, second) => tr!(
                style,
                "{name}에게 '{}', '{}' 둘 다 붙을 수는 없습니다.",
                "{name} cannot have both '{}' and '{}'.",
                word(first),
                word(second)
            ),
            Self::OnlyWinner(mark, winner) => tr!(
                style,
                "{} 난 사람 것만 셉니다. {winner} 뒤에 쓰세요. 고를 부르고 졌으면 '고박'입니다.",
                "Only the winner's '{}' counts: put it after {winner}. A loser's go is 'gobak'.",
                topic(word(mark))
            ),
            Self::OnlyLoser(mark) => tr!(
                style,
                "{} 진 사람 이름 뒤에 쓰세요.",
                "Put '{}' after the name of the loser.",
                topic(word(mark))
            ),
            Self::Fixed(win, mark) => tr!(
                style,
                "{}에는 {} 붙지 않습니다.",
                "A {} has no '{}'.",
                word(win),
                subject(word(mark), style)
            ),
            Self::CountBesidePoints => tr!(
                style,
                "점수로 적을 때는 장수 대신 '피박'이나 '광박'이라고 쓰세요.",
                "With a score in points, write pibak or gwangbak, and not a loser's count."
            ),
            Self::TooFewAnimals => tr!(
                style,
                "멍따는 열끗이 7장 이상일 때입니다. '열끗 7'처럼 장수를 쓰세요.",
                "Meongtta takes seven animals or more. Give their count, as in 'animal 7'."
            ),
            Self::NoPibak => tr!(
                style,
                "이 판에는 피박이 없습니다 (--pibak 0).",
                "There is no pibak tonight (--pibak 0)."
            ),
            Self::TooLow(Mark::Captures(captures), rules) => {
                readings::too_little(captures.counts(), rules.stop_at, style)
            }
            Self::TooLow(_, HouseRules { stop_at, players, .. }) => tr!(
                style,
                "{} 치면 {stop_at}점부터 납니다. 고는 빼고 센 점수입니다.",
                "With {} playing, a stop needs {stop_at} points before goes.",
                style.pick(["둘이", "셋이"], ["two", "three"])[players.count() - 2]
            ),
            Self::TooMuch(mark) => {
                let shakes =
                    tr!(style, "흔들기와 폭탄 {MAX_CALLS}번", "{MAX_CALLS} shakes and bombs");
                let most = if mark == Mark::Shake { shakes } else { word(mark) };
                tr!(
                    style,
                    "수가 너무 큽니다. 많아야 {most}입니다.",
                    "No round gives that. The most is {most}."
                )
            }
            Self::TooFewPlayers => {
                tr!(style, "친 사람이 둘은 되어야 합니다.", "At least two play a round.")
            }
            Self::TooManyPlayers => tr!(
                style,
                "한 판은 셋까지 칩니다. 안 친 사람에게는 '죽음'이나 '광값 2'를 붙이세요.",
                "At most three play a round. Put 'out' or 'sold 2' after anyone who did not."
            ),
            Self::NoRound(0) => {
                tr!(style, "아직 적은 판이 없습니다.", "There is no round on the sheet yet.")
            }
            Self::NoRound(last) => tr!(
                style,
                "몇 판째인지 번호를 붙이세요. {last}판까지 적었습니다.",
                "Give the number of a round, from 1 to {last}."
            ),
            Self::NothingToCancel => tr!(
                style,
                "방금 적은 것을 되돌리려면 '무르기'라고 쓰세요.",
                "To take the last entry back, type undo."
            ),
            Self::Unfinished => tr!(
                style,
                "적던 판부터 마치세요. 그만두려면 '취소'라고 쓰세요.",
                "Finish this round first, or type cancel."
            ),
            Self::NoName => tr!(
                style,
                "이름을 하나 쓰세요. 쉼표 없이 32칸까지입니다.",
                "Give one name, of up to 32 columns and with no comma."
            ),
            Self::Reserved(name) => tr!(
                style,
                "'{name}'에는 다른 뜻이 있어 이름으로 쓸 수 없습니다.",
                "'{name}' means something else here, so it cannot be a name."
            ),
            Self::Here(name) => {
                tr!(style, "{} 이미 있습니다.", "{} is here already.", topic(name.to_string()))
            }
            Self::Absent(name) => tr!(
                style,
                "'{}'? 지금 있는 사람은 {people}입니다.",
                "'{}' is not one of {people}.",
                excerpt(&name)
            ),
            Self::Headcount => tr!(
                style,
                "둘에서 여섯 명까지 함께할 수 있습니다.",
                "Two to six people can be here at a time."
            ),
            Self::SheetFull => tr!(
                style,
                "한 장부에는 {MAX_PEOPLE}명까지 적습니다.",
                "A sheet holds at most {MAX_PEOPLE} people."
            ),
        }
    }
}
