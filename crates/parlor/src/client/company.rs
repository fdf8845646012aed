//! A client among people at other machines: waiting for them, and the words `say`, `start`, `kick`
//! and `name`.

use std::time::Duration;

use anyhow::Result;

use super::{
    Client, Withdrawn,
    asking::{nickname, nickname_limits},
    presenter::Presenter,
    words::Offer,
};
use crate::{
    console::{Question, Refusal},
    play::{MAX_SAID_COLUMNS, Playable, Request, Update, is_sayable},
    text::{Answer, Ink, Quit, Style, Word, printable},
    tr,
};

/// A wait that is shorter than this, as for a computer's move, is not spoken of.
const SHORT_WAIT: Duration = Duration::from_millis(150);
/// A turn that comes after this long rings the bell.
const LONG_WAIT: Duration = Duration::from_secs(10);

const SAY: [&str; 2] = ["say", "말"];
const NAME: [&str; 2] = ["name", "이름"];
const KICK: [&str; 2] = ["kick", "내보내기"];
const START: [&str; 2] = ["start", "시작"];

/// A word of the table, with the text after it.
pub(super) enum TableWord {
    Say(String),
    Name(String),
    Kick(String),
    Start,
}

impl TableWord {
    pub fn of(answer: &Answer) -> Option<Self> {
        let (word, rest) = answer.cased().split_once(' ').unwrap_or((answer.cased(), ""));
        let (word, rest) = (Answer::new(word), printable(rest));
        Some(match () {
            () if word.is(&SAY) => Self::Say(rest),
            () if word.is(&NAME) => Self::Name(rest),
            () if word.is(&KICK) => Self::Kick(rest),
            () if answer.is(&START) => Self::Start,
            () => return None,
        })
    }

    /// The rows that `?` lists.
    pub fn help(is_host: bool, style: Style) -> Vec<[String; 2]> {
        let rows = [
            (["말 …, say …", "모두에게 말하기"], ["say TEXT", "talk to everyone"]),
            (["이름 …, name …", "내 이름 정하기"], ["name NAME", "give your name"]),
            (
                ["시작, start", "없는 사람을 기다리지 않기"],
                ["start", "wait for nobody who is not here"],
            ),
            (["내보내기 …, kick …", "그 사람의 자리 비우기"], ["kick NAME", "free that seat"]),
        ];
        let rows = rows.into_iter().take(if is_host { 4 } else { 2 });
        rows.map(|(korean, english)| style.pick(korean, english).map(String::from)).collect()
    }
}

impl<G: Playable> Client<'_, G> {
    /// The next update of the game. Meanwhile the keyboard is heard.
    pub(super) fn next_update(&mut self, presenter: &mut dyn Presenter<G>) -> Result<Update<G>> {
        let patience = if self.console.is_json() { Duration::ZERO } else { SHORT_WAIT };
        if let Some(update) = self.update_within(patience)? {
            return Ok(update);
        }
        if self.is_open && self.sitting.turn().is_some() {
            presenter.wait(self)?;
        }
        loop {
            self.wait_for_others()?;
            if let Some(update) = self.update_within(Duration::ZERO)? {
                // "It is not your turn" must not stay into the turn.
                self.console.drop_notes();
                return Ok(update);
            }
        }
    }

    /// The next update that is not just told, unless none comes within `patience` of the last.
    pub(super) fn update_within(&mut self, patience: Duration) -> Result<Option<Update<G>>> {
        while self.deferred.is_none() {
            match self.link.receive(patience)? {
                Some(Update::Warning(problem)) => self.console.warn_of(&problem),
                Some(Update::News(news)) => self.tell_news(news)?,
                update => return Ok(update),
            }
        }
        Ok(self.deferred.take())
    }

    /// During a question, tells the news. If the game has gone on, the question is withdrawn.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        if self.sitting.is_together() {
            self.deferred = self.update_within(Duration::ZERO)?;
        }
        if self.deferred.is_some() { Err(Withdrawn.into()) } else { Ok(()) }
    }

    /// Sees that nothing typed before a question is taken for its answer.
    pub(super) fn begin_turn(&mut self) -> Result<()> {
        if !self.sitting.is_together() {
            return Ok(());
        }
        for line in self.console.typed_ahead()? {
            self.hear_out_of_turn(&Answer::new(&line))?;
        }
        let draft = Answer::new(self.console.draft());
        let is_begun = [SAY, NAME, KICK].concat().iter().any(|it| it.starts_with(draft.text()));
        if !is_begun && TableWord::of(&draft).is_none() {
            self.console.draft().clear();
        }
        self.gathering.repeats_ask = false;
        let has_waited = self.gathering.last_answer.is_some_and(|at| at.elapsed() >= LONG_WAIT);
        if has_waited { self.console.ring_bell() } else { Ok(()) }
    }

    /// Does what a word of the table asks.
    pub(super) fn obey_table_word(&mut self, word: TableWord) -> Result<()> {
        let style = self.wording();
        let request = match word {
            TableWord::Start | TableWord::Kick(_) if !self.gathering.is_host => {
                Err(tr!(style, "방장만 할 수 있습니다.", "Only the host can do that."))
            }
            TableWord::Start => Ok(Request::Start),
            TableWord::Kick(name) => {
                let (seats, names) = (&self.sitting.seats, self.sitting.names(style));
                self.gathering.guest_named(&name, seats, &names, style).map(Request::Kick)
            }
            TableWord::Say(text) if is_sayable(&text) => Ok(Request::Say(text)),
            TableWord::Say(_) => Err(tr!(
                style,
                "할 말은 1~{MAX_SAID_COLUMNS}칸으로 적으세요 (예: 말 안녕하세요).",
                "Say 1 to {MAX_SAID_COLUMNS} columns of text, as in: say hello"
            )),
            TableWord::Name(name) => nickname(&name)
                .map(|name| Request::Name(self.active_seat(), name))
                .ok_or_else(|| nickname_limits(style)),
        };
        match request {
            Ok(request) => self.link.send(request),
            Err(reason) => self.refuse(reason),
        }
    }

    /// Says whom the table waits for, until a line is typed or something happens.
    fn wait_for_others(&mut self) -> Result<()> {
        if self.console.is_json() {
            return self.json_line()?.map_or(Ok(()), |answer| self.hear_out_of_turn(&answer));
        }
        let style = self.style();
        let prompt = style.paint(Ink::Dim, format!("{} >", self.awaited())) + " ";
        let refusal = style.pick(
            "아직 차례가 아닙니다. 이야기하려면 '말 안녕'처럼 입력하세요.",
            "It is not your turn. To talk, type: say hello",
        );
        let question = Question::new(prompt, refusal);
        let mut refuse = |answer: &Answer| match answer.is_empty() {
            true => Err(Refusal::Silent),
            false => Err(Refusal::Unknown),
        };
        self.ask_once(&question, Offer::All, &mut refuse)
    }

    fn hear_out_of_turn(&mut self, answer: &Answer) -> Result<()> {
        match (TableWord::of(answer), answer.word()) {
            (Some(word), _) => self.obey_table_word(word),
            (_, Some(Word::Quit)) => Err(Quit.into()),
            _ if answer.is_empty() && !self.console.is_json() => Ok(()),
            _ if self.console.is_json() => {
                self.refuse("that was out of turn: wait for an ask".into())
            }
            _ => self.refuse(tr!(
                self.style(),
                "차례가 오기 전에 입력한 것은 받지 않았습니다.",
                "What you typed before your turn was not taken."
            )),
        }
    }

    /// Whom the table waits for, in words.
    pub(super) fn awaited(&self) -> String {
        let (sitting, style) = (&self.sitting, self.style());
        self.gathering.awaited(sitting.seats.owner(), sitting.turn(), &self.names(), style)
    }
}
