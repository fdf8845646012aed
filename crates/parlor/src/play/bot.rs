//! Someone else's program in a seat, on the line protocol.

use std::{
    io::{self, BufReader, Read, Write},
    mem,
    process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio},
    str::FromStr,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::{
    console::terminal::ChildGroup,
    failure,
    game::{Game, Player, Rng, Seats},
    play::{Agent, Lineup, Message, Opponents, Turn, move_list, move_named},
    text::{Answer, Line, MAX_ANSWER, Problem, decimal_within, excerpt, printable, read_bounded},
    usage,
};

/// How much of a bot's standard error is passed on. The rest is a flood.
const MAX_ERROR_LINES: usize = 1000;
/// How long a bot may take to leave by itself once its input has ended.
const GRACE: Duration = Duration::from_millis(500);

/// How long an answer is awaited at a time.
const MOMENT: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct BotFlags {
    /// The program in a bot seat; repeat it for each such seat
    ///
    /// bot 자리에 앉힐 프로그램 (자리마다 하나씩)
    #[arg(long = "bot", value_name = "COMMAND")]
    commands: Vec<BotCommand>,
    /// Seconds that a bot may take for a move, 0.01 to 86,400
    ///
    /// 봇이 한 수에 쓸 수 있는 시간(초), 0.01~86,400
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, value_parser = decimal_within(0.01..=86_400.0))]
    bot_timeout: f64,
}

/// A program and its arguments.
#[derive(Clone, Debug)]
struct BotCommand(Vec<String>);

impl FromStr for BotCommand {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        #[cfg(windows)]
        let words = Ok::<_, shell_words::ParseError>(winsplit::split(text));
        #[cfg(not(windows))]
        let words = shell_words::split(text);
        match words {
            Ok(words) if !words.is_empty() => Ok(Self(words)),
            Ok(_) => Err(usage!("명령이 비어 있습니다", "the command is empty")),
            Err(_) => Err(usage!("따옴표가 닫히지 않았습니다", "a quotation mark is not closed")),
        }
    }
}

impl BotFlags {
    /// Refuses any but one command for each bot seat.
    pub fn check(&self, seats: &Seats) -> Result<(), Problem> {
        let (wanted, given) = (seats.bots().count(), self.commands.len());
        (wanted == given).then_some(()).ok_or_else(|| {
            usage!(
                "--seats의 bot 자리마다 --bot \"명령\"이 하나씩 필요합니다 (bot 자리 {wanted}개, --bot {given}개)",
                "each bot in --seats needs one --bot \"COMMAND\" (bot seats: {wanted}, --bot: {given})"
            )
        })
    }

    /// Seats the levels, and starts the bots.
    pub fn lineup<G: Opponents>(&self, seats: &Seats) -> Result<Lineup<G>, Problem> {
        self.check(seats)?;
        let mut agents = Vec::from_iter(seats.all().map(|seat| match seats.player(seat) {
            Player::Computer(level) => Some(Box::new(level) as Box<dyn Agent<G>>),
            Player::Human | Player::Guest | Player::Bot => None,
        }));
        for (seat, command) in seats.bots().zip(&self.commands) {
            let timeout = Duration::from_secs_f64(self.bot_timeout);
            agents[seat.index()] = Some(Box::new(Bot::start(command, timeout)?));
        }
        Ok(agents.into_iter().collect())
    }
}

/// Lines for the bot, and whether they end in a question.
struct Request {
    lines: Vec<u8>,
    asks: bool,
}

/// How the bot's next line ended, and its bytes.
type Response = (Line, Vec<u8>);

struct Bot {
    name: String,
    process: ChildGroup,
    timeout: Duration,
    /// Lines wait for the next question, so that a turn takes one write.
    unsent: Vec<u8>,
    /// When the open question must be answered. Its answer then takes the place of that.
    deadline: Option<Instant>,
    answer: Option<String>,
    requests: Option<Sender<Request>>,
    responses: Receiver<Response>,
    errors: JoinHandle<()>,
}

impl Bot {
    fn start(BotCommand(words): &BotCommand, timeout: Duration) -> Result<Self, Problem> {
        let name = excerpt(&words.join(" "));
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = ChildGroup::spawn(&mut command).map_err(|error| {
            failure!(
                "봇 '{name}': 실행할 수 없습니다 ({error})",
                "the bot '{name}' cannot be started: {error}"
            )
        })?;
        let child = &mut process.0;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.expect("all three are pipes");
        let ((requests, inbox), (outbox, responses)) = (mpsc::channel(), mpsc::channel());
        // Writing can block as well as reading, so both are done where a timeout can leave them.
        thread::spawn(move || converse(input, output, &inbox, &outbox));
        let errors = thread::spawn(move || pass_on(errors));
        let (unsent, requests) = (Vec::new(), Some(requests));
        let (deadline, answer) = (None, None);
        Ok(Self { name, process, timeout, unsent, deadline, answer, requests, responses, errors })
    }

    fn send(&mut self, asks: bool) {
        let request = Request { lines: mem::take(&mut self.unsent), asks };
        // If the bot is gone, the wait for its response says so.
        let _ = self.requests.as_ref().map(|requests| requests.send(request));
    }

    /// The answer that is due by `deadline`, if it comes in a moment.
    fn listen(&mut self, deadline: Instant) -> Result<Option<String>, Problem> {
        // A child of the bot may keep its output open after it has exited.
        let has_exited = matches!(self.process.0.try_wait(), Ok(Some(_)));
        let left = deadline.saturating_duration_since(Instant::now());
        let (name, seconds) = (self.name.clone(), self.timeout.as_secs_f64());
        match self.responses.recv_timeout(left.min(if has_exited { GRACE } else { MOMENT })) {
            Ok((Line::Whole | Line::Unterminated, line)) => {
                Ok(Some(String::from_utf8_lossy(&line).into()))
            }
            Ok((Line::TooLong, _)) => Err(failure!(
                "봇 '{name}': 4,096바이트가 넘는 줄을 보냈습니다",
                "the bot '{name}' sent a line of over 4,096 bytes"
            )),
            Err(RecvTimeoutError::Timeout) if !has_exited && left > MOMENT => Ok(None),
            Err(RecvTimeoutError::Timeout) if !has_exited => Err(failure!(
                "봇 '{name}': {seconds}초 동안 답이 없습니다 (--bot-timeout). ask를 읽을 때마다 답하고 출력을 flush해야 합니다",
                "the bot '{name}' was silent for {seconds} s (--bot-timeout): it must read each ask, answer, and flush its output"
            )),
            Ok((Line::Missing, _)) | Err(_) => {
                let status =
                    self.wait_for_exit().map(|status| format!(" ({status})")).unwrap_or_default();
                Err(failure!(
                    "봇 '{name}': 답하지 않고 종료했습니다{status}",
                    "the bot '{name}' exited without answering{status}"
                ))
            }
        }
    }

    fn wait_for_exit(&mut self) -> Option<std::process::ExitStatus> {
        let deadline = Instant::now() + GRACE;
        loop {
            let status = self.process.0.try_wait().ok().flatten();
            if status.is_some() && self.errors.is_finished() || Instant::now() > deadline {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

impl<G: Game> Agent<G> for Bot {
    fn choose(&mut self, turn: &Turn<G>, _: &mut Rng) -> Result<G::Move> {
        while self.is_thinking(turn)? {}
        let (legal, view) = (turn.legal(), turn.view());
        let line = self.answer.take().unwrap_or_default();
        // Asking again would not help: after a stray line, every answer is one question late.
        move_named::<G>(&Answer::new(&line), &legal, &view).ok_or_else(|| {
            let (name, line, legal) = (&self.name, excerpt(&line), move_list(&legal));
            failure!(
                "봇 '{name}': 둘 수 없는 답을 보냈습니다: '{line}' (둘 수 있는 수: {legal}). 답이 아닌 말은 표준 오류로 출력해야 합니다",
                "the bot '{name}' printed '{line}', which is not a legal answer ({legal}); all else belongs on its standard error"
            )
            .into()
        })
    }

    fn is_thinking(&mut self, turn: &Turn<G>) -> Result<bool> {
        if self.answer.is_none() && self.deadline.is_none() {
            self.hear(&Message::<G>::ask(turn.seat, &turn.legal(), &turn.view())?);
            self.send(true);
            self.deadline = Some(Instant::now() + self.timeout);
        }
        if let Some(deadline) = self.deadline {
            self.answer = self.listen(deadline)?;
            self.deadline.take_if(|_| self.answer.is_some());
        }
        Ok(self.answer.is_none())
    }

    fn listens(&self) -> bool {
        true
    }

    fn hear(&mut self, message: &Message<G>) {
        if serde_json::to_writer(&mut self.unsent, message).is_ok() {
            self.unsent.push(b'\n');
        }
        if matches!(message, Message::Result(_)) {
            self.send(false);
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.send(false);
        self.requests = None;
        self.wait_for_exit();
    }
}

fn converse(
    mut input: ChildStdin,
    output: ChildStdout,
    requests: &Receiver<Request>,
    responses: &Sender<Response>,
) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    for request in requests {
        // A bot that has stopped reading may have answered first.
        let _ = input.write_all(&request.lines);
        if request.asks {
            let ending = read_bounded(&mut output, MAX_ANSWER + "\r\n".len(), &mut line);
            let _ = responses.send((ending.unwrap_or(Line::Missing), mem::take(&mut line)));
        }
    }
    // Its last words must not meet a closed pipe.
    drop(input);
    let _ = io::copy(&mut output.take(1 << 20), &mut io::sink());
}

/// Copies a bot's standard error to ours, as text alone.
fn pass_on(errors: ChildStderr) {
    let (mut errors, mut line) = (BufReader::new(errors), Vec::new());
    for _ in 0..MAX_ERROR_LINES {
        if let Ok(Line::Missing) | Err(_) = read_bounded(&mut errors, MAX_ANSWER, &mut line) {
            return;
        }
        let _ = writeln!(io::stderr(), "bot: {}", printable(&String::from_utf8_lossy(&line)));
    }
    let _ = io::copy(&mut errors, &mut io::sink());
}
