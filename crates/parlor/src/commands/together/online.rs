//! Opening a table, and sitting down at one.

use std::{env, path::Path, time::Instant};

use anyhow::{Result, bail};
use rand::{SeedableRng, rngs::SysRng};

use super::{HostFlags, Join};
use crate::{
    App, PlayFlags, Setup,
    client::{Client, NewPresenter},
    console::Console,
    failure,
    game::{Player, Seats},
    journal::{Folder, Header},
    net::{Relay, RemoteLink, Station, address_of, blame_the_host_for_panics},
    play::Playable,
    text::{Answer, Ink, MAX_ANSWER, Problem, Quit, Word},
    together::{
        Entropy, Secret,
        guest::{self, Guest, stored::Destination},
        host::{
            self, Host,
            stored::{KeyPair, Settings},
        },
        invitation::{Flaw, Invitation},
        store,
    },
    usage,
};

pub(crate) fn host<G: Playable>(
    flags: &PlayFlags,
    table: &HostFlags,
    mut app: App,
    setup: Setup<G>,
    presenter: NewPresenter<G>,
) -> Result<()> {
    let (start, players) = (Instant::now(), setup.players);
    if flags.seed.is_some() || G::is_arranged(&setup.options) {
        bail!(usage!(
            "host에는 --seed와 --deck을 쓸 수 없습니다. 아무도 패를 고를 수 없어야 합니다",
            "host takes no --seed or --deck: nobody may choose the deal"
        ));
    }
    if flags.coach {
        bail!(usage!("host에는 --coach를 쓸 수 없습니다", "host takes no --coach"));
    }
    let (mut host, station) = match &flags.resume {
        Some(file) => reopen(file.as_deref(), &mut app)?,
        None => open(flags, table, &app, setup)?,
    };
    let lineup = players.bots.lineup(&host.settings().journal.seats)?;
    host.is_automated = app.console.is_json();
    host.begin(lineup, players.names.first().map(String::as_str))?;
    play(&mut app.console, RemoteLink::start(host, station, None, start)?, presenter)
}

pub(super) fn join<G: Playable>(
    flags: &Join,
    mut app: App,
    presenter: NewPresenter<G>,
) -> Result<()> {
    let folder = app.saving.then(|| Folder::of(G::NAME));
    let last = folder.iter().flat_map(|folder| store::latest(folder, guest::stored::ROLE)).next();
    let invited = |invitation: Invitation| {
        address_of(&invitation).and(invitation.for_game(G::NAME)).map(Destination::Invited)
    };
    let destination = match (&flags.invitation[..], last) {
        ([], Some((path, true))) => Destination::Stored(path),
        ([], _) => invited(ask_for_invitation(&mut app.console)?)?,
        (words, _) => invited(Invitation::find(&words.join(" ")).map_err(Problem::from)?)?,
    };
    let (start, mut entropy) = (Instant::now(), Entropy::try_from_rng(&mut SysRng)?);
    let key = Secret::draw(&mut entropy);
    let mut guest = Guest::<G>::new(destination, flags.name.clone(), folder, entropy)?;
    guest.is_automated = app.console.is_json();
    let (host, relay) = (address_of(guest.invitation())?, Relay::of(&guest.invitation().route)?);
    if app.console.is_terminal() {
        let style = app.console.style();
        let line = style.pick("방장에게 연결하는 중...", "Dialling the host...");
        app.console.say(style.paint(Ink::Dim, line))?;
    }
    let station = Station::open(key, &relay, flags.listen.socket.as_slice())?;
    let link = RemoteLink::start(guest, station, Some(host), start)?;
    blame_the_host_for_panics(app.console.style());
    play(&mut app.console, link, presenter)
}

fn play<G: Playable>(
    console: &mut Console,
    mut link: RemoteLink<G>,
    presenter: NewPresenter<G>,
) -> Result<()> {
    console.listen(link.alarm.clone());
    Client::connect(console, &mut link)?.run(presenter)
}

fn open<G: Playable>(
    flags: &PlayFlags,
    table: &HostFlags,
    app: &App,
    setup: Setup<G>,
) -> Result<(Host<G>, Station)> {
    let seats = seats(&setup)?;
    setup.players.bots.check(&seats)?;
    let from_variable =
        || Some(("PARLOR_RELAY", env::var("PARLOR_RELAY").ok().filter(|it| !it.is_empty())?));
    let relay = match table.relay.clone().map(|relay| ("--relay", relay)).or_else(from_variable) {
        Some((source, relay)) => Relay::parse(&relay).map_err(|problem| problem.about(source))?,
        None => Relay::Public,
    };
    let mut entropy = Entropy::try_from_rng(&mut SysRng)?;
    let secret = Secret::draw(&mut entropy);
    let station = Station::open(secret, &relay, table.listen.socket.as_slice())?;
    let settings = Settings {
        version: store::FORMAT,
        key: KeyPair { secret, public: station.public_key() },
        route: station.route()?,
        sockets: station.sockets(),
        wait_seconds: table.wait,
        has_hints: table.hints,
        journal: Header {
            rounds: flags.rounds.or(app.console.is_json().then_some(1)),
            flags: app.flags.clone(),
            lang: app.lang,
            ..Header::new::<G>(setup.options, seats, None)
        },
    };
    Ok((Host::open(settings, app.saving.then(|| Folder::of(G::NAME)), entropy)?, station))
}

fn reopen<G: Playable>(file: Option<&Path>, app: &mut App) -> Result<(Host<G>, Station)> {
    let (folder, game) = (Folder::of(G::NAME), G::NAME);
    let mut tables = store::latest(&folder, host::stored::ROLE);
    let named = |path: &Path| file.is_none_or(|file| file.file_name() == path.file_name());
    let (path, _) =
        tables.find(|(path, is_unfinished)| *is_unfinished && named(path)).ok_or_else(|| {
            failure!("이어 할 {game} 자리가 없습니다", "no unfinished table of {game} is saved")
        })?;
    let host = Host::<G>::resume(path, folder, Entropy::try_from_rng(&mut SysRng)?)?;
    let Settings { key, route, sockets, journal, .. } = host.settings();
    app.resume_with(&journal.flags, journal.lang)?;
    if app.flags.iter().any(|flag| flag.starts_with("--rounds=") && !journal.flags.contains(flag)) {
        bail!(usage!(
            "이어 하는 자리는 처음의 --rounds를 그대로 씁니다",
            "a resumed table keeps its own --rounds"
        ));
    }
    let station = Station::open(key.secret, &Relay::of(route)?, sockets)?;
    Ok((host, station))
}

/// The list of `--seats`, or else the host and guests.
fn seats<G: Playable>(Setup { seats, players, .. }: &Setup<G>) -> Result<Seats, Problem> {
    let guests = (1..seats.count()).map(|_| Player::Guest);
    let usual = || Seats::new([Player::Human].into_iter().chain(guests));
    let seats = players.seats.clone().unwrap_or_else(usual);
    if seats.humans().count() != 1 || seats.guests().next().is_none() || players.level.is_some() {
        return Err(usage!(
            "host의 --seats에는 human 하나와 guest 하나 이상이 필요합니다. 컴퓨터도 --level 대신 여기에 적으세요 (예: human,guest,normal)",
            "host takes --seats with exactly one human and at least one guest, and no --level (as in human,guest,normal)"
        ));
    }
    if players.names.len() > 1 {
        return Err(usage!(
            "--names: 손님의 이름은 각자 정합니다. 내 이름만 적으세요",
            "--names takes only your own name: guests give theirs"
        ));
    }
    Ok(seats)
}

/// Reads lines until they hold an invitation, which a chat may have broken.
fn ask_for_invitation(console: &mut Console) -> Result<Invitation> {
    let (style, mut pasted) = (console.style(), String::new());
    loop {
        let flaw = match Invitation::find(&pasted) {
            Ok(invitation) => return Ok(invitation),
            Err(Flaw::Damaged) => return Err(Problem::from(Flaw::Damaged).into()),
            Err(flaw) => flaw,
        };
        let prompt = match flaw {
            _ if pasted.is_empty() => {
                style.pick("받은 초대장을 붙여 넣으세요 : ", "Paste the invitation : ")
            }
            Flaw::CutShort => style.pick("나머지도 붙여 넣으세요 : ", "Paste the rest of it : "),
            _ => style.pick(
                "parlor1로 시작하는 초대장 (그만두려면 q) : ",
                "The invitation starts with parlor1 (q to leave) : ",
            ),
        };
        let line = match console.read(prompt, &Default::default()) {
            Err(error) if error.is::<Quit>() && !pasted.trim().is_empty() => None,
            line => line?,
        };
        let is_more = |line: &String| !line.trim().is_empty() || !pasted.ends_with("\n\n");
        let line = line
            .filter(|line| is_more(line) && pasted.len() < MAX_ANSWER)
            .ok_or(Problem::from(flaw))?;
        if Answer::new(&line).word() == Some(Word::Quit) {
            return Err(Quit.into());
        }
        pasted += &(line + "\n");
    }
}
