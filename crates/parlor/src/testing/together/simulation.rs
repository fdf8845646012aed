//! A host and its guests in memory, with a clock and a network that a seed decides.

use std::{collections::BTreeMap, fs, path::Path, time::Duration};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    game::{Rng, Seat},
    journal::{Folder, Header, load},
    play::{BotFlags, News, Playable, Request, Update},
    together::{
        Connection, Entropy, Input, Invitation, Order, Output, Party, Route, Secret, TICK,
        guest::{Guest, stored::Destination},
        host::{
            self, Host,
            stored::{KeyPair, Settings},
        },
        store,
    },
};

pub(super) const HOST: usize = 0;
const LATENCY: Duration = Duration::from_millis(10);
/// No table of a test takes this long, unless it has stalled.
const MAX_TIME: Duration = Duration::from_secs(4 * 3600);

/// Sees each message on its way from one machine to another, and may change it.
pub(super) type Tamper = Box<dyn FnMut(usize, usize, &mut Value)>;

pub(super) struct Simulation<G: Playable> {
    pub host: Option<Host<G>>,
    /// The host's is the first.
    pub machines: Vec<Machine<G>>,
    pub invitation: Invitation,
    pub now: Duration,
    pub rng: Rng,
    /// The chance of each frame to be dropped, and to be doubled, and to be delayed.
    pub mishap_chance: f64,
    pub tamper: Tamper,
    due: BTreeMap<Moment, (Endpoint, Input<G::Move>)>,
    serial: u64,
    /// Where each end of a connection leads.
    wires: BTreeMap<(Endpoint, Connection), (Endpoint, Connection)>,
}

/// A time, and a number that keeps the order of what happens at once.
type Moment = (Duration, u64);
/// A machine, and which run of its program.
type Endpoint = (usize, u32);

pub(super) struct Machine<G: Playable> {
    pub home: TempDir,
    pub guest: Option<Box<dyn Party<G>>>,
    /// How its last run ended, if by itself.
    pub ending: Option<Result<(), String>>,
    /// All that its player was told, and each move that they made.
    pub told: Vec<Update<G>>,
    pub answers: Vec<String>,
    /// Whether its player answers.
    pub is_attended: bool,
    run: u32,
    started: Duration,
}

impl<G: Playable> Simulation<G> {
    /// Opens a table, at which nobody has arrived. It will `wait` so many seconds for a guest.
    pub fn new(options: &G::Options, seats: &str, rounds: u64, wait: u64, seed: u64) -> Self {
        let (mut rng, machine) = (Rng::seed_from_u64(seed), Machine::new());
        let header = Header::new::<G>(options.clone(), seats.parse().expect("seats"), None);
        let settings = Settings {
            version: store::FORMAT,
            key: KeyPair { secret: Secret(rng.random()), public: Secret(rng.random()) },
            route: Route::Addresses(vec![([127, 0, 0, 1], 9).into()]),
            sockets: Vec::new(),
            wait_seconds: wait,
            has_hints: false,
            journal: Header { rounds: Some(rounds), ..header },
        };
        let host = Host::open(settings, Some(machine.folder()), Entropy::from_rng(&mut rng))
            .expect("it opens");
        let mut simulation = Self {
            invitation: host.invitation(),
            host: None,
            machines: vec![machine],
            now: Duration::ZERO,
            rng,
            mishap_chance: 0.0,
            tamper: Box::new(|_, _, _| {}),
            due: BTreeMap::new(),
            serial: 0,
            wires: BTreeMap::new(),
        };
        simulation.begin(host);
        simulation
    }

    /// The same, with a guest for each seat that wants one.
    pub fn filled(options: &G::Options, seats: &str, rounds: u64, wait: u64, seed: u64) -> Self {
        let mut simulation = Self::new(options, seats, rounds, wait, seed);
        for _ in seats.matches("guest") {
            simulation.add_guest();
        }
        simulation
    }

    pub fn add_guest(&mut self) -> usize {
        self.add(Machine::new())
    }

    /// Has `machine` run `join`, and returns its number.
    pub fn add(&mut self, machine: Machine<G>) -> usize {
        self.machines.push(machine);
        self.start(self.machines.len() - 1);
        self.machines.len() - 1
    }

    /// Runs `join`, or `host --resume`.
    pub fn start(&mut self, machine: usize) {
        self.kill(machine);
        let (folder, entropy) = (self.machines[machine].folder(), Entropy::from_rng(&mut self.rng));
        if machine == HOST {
            let (path, _) = store::latest(&folder, host::stored::ROLE).next().expect("a table");
            return self.begin(Host::resume(path, folder, entropy).expect("it resumes"));
        }
        let invited = Destination::Invited(self.invitation.clone());
        let guest = Guest::<G>::new(invited, Some("Sam".into()), Some(folder), entropy);
        self.machines[machine].guest = Some(Box::new(guest.expect("it starts")));
        self.post(machine, Duration::ZERO, Input::Tick);
    }

    /// Ends a program without a word to anyone.
    pub fn kill(&mut self, machine: usize) {
        self.host.take_if(|_| machine == HOST);
        let Machine { guest, ending, run, started, .. } = &mut self.machines[machine];
        (*guest, *ending, *run, *started) = (None, None, *run + 1, self.now);
    }

    /// Puts another machine in the place of one, and starts it.
    pub fn replace(&mut self, machine: usize, new: Machine<G>) {
        self.machines[machine] = Machine { run: self.machines[machine].run, ..new };
        self.start(machine);
    }

    pub fn is_running(&self, machine: usize) -> bool {
        self.machines[machine].guest.is_some() || machine == HOST && self.host.is_some()
    }

    pub fn request(&mut self, machine: usize, request: Request<G::Move>) {
        self.post(machine, Duration::ZERO, Input::Request(request));
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.step();
        }
    }

    pub fn run_for(&mut self, seconds: u64) {
        let until = self.now + Duration::from_secs(seconds);
        self.run_until(|it| it.due.keys().next().is_none_or(|&(time, _)| time > until));
        self.now = until;
    }

    /// Plays until every program has ended.
    #[track_caller]
    pub fn finish(&mut self) {
        self.run_until(|it| !(0..it.machines.len()).any(|machine| it.is_running(machine)));
    }

    /// Lets the next thing happen.
    #[track_caller]
    pub fn step(&mut self) {
        let ((time, _), ((machine, run), input)) = self.due.pop_first().expect("something runs");
        self.now = time;
        assert!(time < MAX_TIME, "the table has stalled");
        if run != self.machines[machine].run || !self.is_running(machine) {
            return;
        }
        if matches!(input, Input::Tick) {
            self.due
                .retain(|_, (to, input)| *to != (machine, run) || !matches!(input, Input::Tick));
            self.post(machine, TICK, Input::Tick);
        }
        let Machine { guest, started, answers, .. } = &mut self.machines[machine];
        if let Input::Request(Request::Move(_, mv)) = &input {
            answers.push(mv.to_string());
        }
        let party = guest.as_deref_mut().unwrap_or_else(|| self.host.as_mut().expect("it runs"));
        match party.handle(input, time - *started) {
            Ok(outputs) => outputs.into_iter().for_each(|output| self.follow(machine, output)),
            Err(error) => self.end(machine, Err(error.to_string())),
        }
    }

    /// Checks that every machine's journal has the same rounds, and returns their lines.
    #[track_caller]
    pub fn agreed_journal(&self, machines: impl IntoIterator<Item = usize>) -> Vec<Value> {
        let play = |machine: usize| {
            let mut lines = self.machines[machine].journal();
            let keys = ["chance", "move", "result"];
            lines.retain(|line| keys.iter().any(|key| line.get(key).is_some()));
            lines
        };
        for machine in machines {
            assert_eq!(play(machine), play(HOST), "machine {machine}");
        }
        play(HOST)
    }

    fn begin(&mut self, mut host: Host<G>) {
        let lineup = BotFlags::default().lineup(host.replica.seats()).expect("no bots");
        host.begin(lineup, Some("Ann")).expect("it begins");
        self.host = Some(host);
        self.post(HOST, Duration::ZERO, Input::Tick);
    }

    fn end(&mut self, machine: usize, ending: Result<(), String>) {
        self.kill(machine);
        self.machines[machine].ending = Some(ending);
    }

    fn post(&mut self, machine: usize, after: Duration, input: Input<G::Move>) {
        self.deliver((machine, self.machines[machine].run), after, input);
    }

    fn deliver(&mut self, to: Endpoint, after: Duration, input: Input<G::Move>) {
        self.serial += 1;
        self.due.insert((self.now + after, self.serial), (to, input));
    }

    fn follow(&mut self, machine: usize, output: Output<G>) {
        match output {
            Output::Wire(order) => self.carry((machine, self.machines[machine].run), order),
            Output::Tell(update) => self.react(machine, update),
            Output::Again => self.post(machine, Duration::ZERO, Input::Tick),
        }
    }

    fn carry(&mut self, from: Endpoint, order: Order) {
        let (Order::Dial(connection) | Order::Send(connection, _) | Order::Close(connection)) =
            order;
        match (order, self.wires.get(&(from, connection)).copied()) {
            (Order::Dial(_), _) => {
                let (host, theirs) = ((HOST, self.machines[HOST].run), Connection(self.serial));
                self.wires.insert((from, connection), (host, theirs));
                self.wires.insert((host, theirs), (from, connection));
                self.deliver(host, LATENCY, Input::Accepted(theirs));
            }
            (Order::Send(_, mut frame), Some((to, theirs))) => {
                if let Ok(mut parsed) = serde_json::from_slice::<Value>(&frame) {
                    (self.tamper)(from.0, to.0, &mut parsed["message"]);
                    frame = parsed.to_string().into();
                }
                let [is_dropped, is_doubled] =
                    [(); 2].map(|()| self.rng.random_bool(self.mishap_chance));
                for _ in 0..usize::from(!is_dropped) + usize::from(is_doubled) {
                    let is_delayed = self.rng.random_bool(self.mishap_chance);
                    let delay = if is_delayed { self.rng.random_range(2..900) } else { 1 };
                    self.deliver(to, LATENCY * delay, Input::Frame(theirs, frame.clone()));
                }
            }
            (Order::Close(_), Some((to, theirs))) if !self.rng.random_bool(self.mishap_chance) => {
                self.deliver(to, LATENCY, Input::Closed(theirs));
            }
            _ => {}
        }
    }

    /// Plays as a client would: any legal move, after a moment, and round after round.
    fn react(&mut self, machine: usize, update: Update<G>) {
        let request = match &update {
            Update::Ask(ask) => {
                Some(Request::Move(ask.number, *ask.legal.choose(&mut self.rng).expect("a move")))
            }
            Update::Over(sitting, _) if sitting.can_go_on && sitting.rounds_left != Some(0) => {
                Some(Request::NextRound)
            }
            Update::Over(..) => Some(Request::Leave(None)),
            Update::Closed(_) => return self.end(machine, Ok(())),
            _ => None,
        };
        let thinking = LATENCY * self.rng.random_range(0..50);
        if let Some(request) = request.filter(|_| self.machines[machine].is_attended) {
            self.post(machine, thinking, Input::Request(request));
        }
        self.machines[machine].told.push(update);
    }
}

impl<G: Playable> Machine<G> {
    pub fn new() -> Self {
        // Every move is synced, which costs nothing where the files are in memory.
        let home = TempDir::new_in("/dev/shm").or_else(|_| TempDir::new()).expect("a folder");
        let (told, answers, started) = (Vec::new(), Vec::new(), Duration::ZERO);
        Self { home, guest: None, ending: None, told, answers, is_attended: true, run: 0, started }
    }

    pub fn folder(&self) -> Folder {
        Folder::under(self.home.path(), G::NAME)
    }

    /// The lines of its one journal.
    #[track_caller]
    pub fn journal(&self) -> Vec<Value> {
        let journals = self.folder().journals().expect("it lists");
        assert_eq!(journals.len(), 1, "{journals:?}");
        load::<G>(&journals[0], |_| {}).map(drop).expect("it reads");
        let text = fs::read_to_string(&journals[0]).expect("text");
        text.lines().map(|line| serde_json::from_str(line).expect("JSON")).collect()
    }

    /// The files that it has stored, by name.
    pub fn files(&self) -> BTreeMap<String, String> {
        let folders = [self.folder().path().to_owned(), store::path(&self.folder(), "")];
        folders.iter().flat_map(|folder| files_in(folder)).collect()
    }

    /// A new machine that has these `files` of tables.
    pub fn with_tables(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let machine = Self::new();
        fs::create_dir_all(store::path(&machine.folder(), "")).expect("a folder");
        for (name, text) in files {
            fs::write(store::path(&machine.folder(), &name), text).expect("it writes");
        }
        machine
    }

    /// How many lines of its journal have this key.
    pub fn entries(&self, key: &str) -> usize {
        self.journal().iter().filter(|line| line.get(key).is_some()).count()
    }

    /// How many such updates its player was told.
    pub fn updates(&self, is_such: impl Fn(&Update<G>) -> bool) -> usize {
        self.told.iter().filter(|update| is_such(update)).count()
    }

    pub fn news(&self, is_such: impl Fn(&News<G>) -> bool) -> usize {
        self.updates(|update| matches!(update, Update::News(news) if is_such(news)))
    }

    pub fn seat(&self) -> Option<Seat> {
        self.told.iter().find_map(|update| match update {
            Update::Open(sitting) => Some(sitting.seats.owner()),
            _ => None,
        })
    }

    /// How often its player has been asked for a move.
    pub fn asks(&self) -> usize {
        self.updates(|update| matches!(update, Update::Ask(_)))
    }

    /// Checks that its run has failed, with `words` in the message.
    #[track_caller]
    pub fn assert_failed(&self, words: &str) {
        let ending = &self.ending;
        assert!(matches!(ending, Some(Err(why)) if why.contains(words)), "{words:?} in {ending:?}");
    }
}

/// The name and text of each file.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = (String, String)> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|file| {
        Some((file.file_name().into_string().ok()?, fs::read_to_string(file.path()).ok()?))
    })
}
