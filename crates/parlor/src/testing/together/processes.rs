//! Real programs with separate data folders, on loopback alone.

use std::{
    thread,
    time::{Duration, Instant},
};

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use serde_json::Value;
use tokio::runtime::Runtime;

use crate::testing::{Bot, Program};

/// No test lets a program listen anywhere else.
pub const LISTEN: &str = "--listen 127.0.0.1:0";

/// A relay on loopback, for as long as this lives.
struct Relay {
    url: String,
    _server: (Server, Runtime),
}

impl Relay {
    /// Starts one on a free port, if `path` needs it.
    fn on(path: Path) -> Option<Self> {
        (path == Path::Relayed).then(|| {
            let (runtime, mut config) =
                (Runtime::new().expect("a runtime"), ServerConfig::default());
            config.relay = Some(RelayConfig::new(([127, 0, 0, 1], 0)));
            let server = runtime.block_on(Server::spawn(config)).expect("it starts");
            let url = format!("http://{}", server.http_addr().expect("an address"));
            Self { url, _server: (server, runtime) }
        })
    }

    /// What makes a program use it, and no other path.
    fn variables(&self) -> [(&str, &str); 2] {
        [("PARLOR_RELAY", &self.url), ("PARLOR_RELAY_ONLY", "1")]
    }
}

/// How the players reach each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Path {
    /// With no relay.
    Direct,
    /// Through the relay alone.
    Relayed,
}

/// The invitation that a host on the line protocol opens with.
pub fn invitation(host: &mut Bot) -> String {
    host.next_event("invitation")["invitation"].as_str().expect("a word").to_owned()
}

/// Any legal move but the first, which may be to fold.
pub fn some_move(ask: &Value) -> String {
    let legal = ask["legal"].as_array().expect("a list");
    legal.get(1).unwrap_or(&legal[0]).as_str().expect("a word").to_owned()
}

/// Checks that the programs' journals have the same `rounds`, as `replay` and `stats` read them.
#[track_caller]
pub fn assert_agreed(programs: &[&Program], rounds: usize) {
    let replay = |program: &Program| program.run("replay --json", "").json()["rounds"].clone();
    for program in programs {
        assert_eq!(replay(program), replay(programs[0]));
        assert_eq!(program.run("stats --json", "").json()["rounds"], rounds);
    }
}

/// Plays two rounds on the line protocol, with a host of these `flags` and so many `guests`.
pub fn check_json_sitting(binary: &str, flags: &str, guests: usize, path: Path) {
    let relay = Relay::on(path);
    let programs = Vec::from_iter((0..=guests).map(|_| Program::new(binary)));
    let start = |program: &Program, arguments: &str| {
        let mut command = program.command(&format!("{arguments} {LISTEN} --json"));
        Bot::of(command.envs(relay.iter().flat_map(Relay::variables)))
    };
    let mut players = vec![start(&programs[0], &format!("host --rounds 2 {flags}"))];
    let join = format!("join {}", invitation(&mut players[0]));
    players.extend(programs[1..].iter().map(|program| start(program, &join)));
    thread::scope(|scope| {
        players.iter_mut().for_each(|it| drop(scope.spawn(|| it.play_out(some_move))))
    });
    for guest in &players[1..] {
        let kinds = guest.lines.iter().map(|line| line.get("event").unwrap_or(&line["type"]));
        let kinds = kinds
            .filter(|kind| ["seated", "result", "verified", "error"].iter().any(|it| kind == it));
        assert_eq!(Vec::from_iter(kinds), ["seated", "result", "verified"].repeat(2));
        assert_eq!(guest.lines_of("result"), players[0].lines_of("result"));
    }
    assert_agreed(&Vec::from_iter(&programs), 2);
    assert!(programs.iter().all(|it| it.run("stats --json", "").json()["practice_rounds"] == 2));
    programs[1].run("review --json", "").json();
}

/// Plays a round on two terminals, in two languages, while the guest is in the middle of a remark.
/// `answers` are tried in turn at each question.
#[cfg(unix)]
pub fn check_terminal_sitting(binary: &str, flags: &str, answers: &[&str], path: Path) {
    let (relay, programs) = (Relay::on(path), [(); 2].map(|()| Program::new(binary)));
    let variables = Vec::from_iter(relay.iter().flat_map(Relay::variables));
    let start = |nth: usize, arguments: String| {
        programs[nth].terminal_with(&format!("{arguments} {LISTEN}"), &variables)
    };
    let mut host = start(0, format!("host --lang en --names Ann {flags}"));
    host.expect_prompt("Waiting for 1 more");
    let screen = host.screen();
    let word =
        screen.split_whitespace().find(|word| word.starts_with("parlor1")).expect("an invitation");
    let mut guest = start(1, format!("join {word} --lang ko --names 민수"));
    guest.expect("Ann");
    guest.press("말 안녕");
    guest.expect_prompt("말 안녕");
    host.press("say hello there\r");
    guest.expect("Ann: hello there");
    guest.press("하세요\r");
    host.expect("민수: 안녕하세요");
    let (mut answers, deadline) =
        (answers.iter().cycle(), Instant::now() + Duration::from_secs(300));
    // A screen may lag, and an answer that is typed too late would start another round.
    let is_in_play = || programs[0].journals().is_empty();
    while is_in_play() {
        assert!(Instant::now() < deadline, "stuck at:\n{}\n{}", host.screen(), guest.screen());
        let answer = answers.next().expect("an answer");
        for pty in [&mut host, &mut guest].into_iter().filter(|_| is_in_play()) {
            pty.press(&format!("{answer}\r"));
            pty.watch(|_, silence| silence > Duration::from_millis(20));
        }
    }
    guest.wait_until("a verified round", |_| !programs[1].journals().is_empty());
    host.press("q\r");
    assert_eq!([host.finish(), guest.finish()], [0, 0]);
    assert!(host.screen().contains("Totals") && guest.screen().contains("합계"));
    assert_agreed(&[&programs[0], &programs[1]], 1);
}
