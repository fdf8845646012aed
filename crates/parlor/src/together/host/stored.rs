//! What a host stores, and opening a table from it.

use std::{collections::BTreeMap, net::SocketAddr, path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{
    Host, Phase,
    dealing::Dealt,
    seating::{Member, Presence},
};
use crate::{
    game::Seat,
    journal::{Folder, Header},
    play::{Company, Lineup, News, Playable, Update},
    together::{
        Admission, Bits, Commitment, Deal, Entropy, Part, Replica, Route, Secret, Store, TalkLimit,
        is_name, store,
    },
};

/// The start of the name of a host's file.
pub(crate) const ROLE: &str = "host-";

const LAST_CALL: Duration = Duration::from_secs(20);

/// The first line.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Settings<Options> {
    pub version: u64,
    pub key: KeyPair,
    pub route: Route,
    /// The sockets for direct traffic, which a resumed table opens again.
    pub sockets: Vec<SocketAddr>,
    pub wait_seconds: u64,
    pub has_hints: bool,
    /// The first line of the host's journal.
    pub journal: Header<Options>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct KeyPair {
    pub secret: Secret,
    pub public: Secret,
}

/// Any later line. Until a round is over, none has a guest's bits or a move in the clear.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line<Move> {
    Admission(Admission),
    /// The seat is that of whoever has the secret of this commitment.
    Seated(Seat, Commitment),
    Name(Seat, String),
    Freed(Seat),
    /// With the host's own bits.
    Deal(Deal, Bits),
    Sealed(String),
    Help,
    Transcript(Part<Move>),
}

impl<G: Playable> Host<G> {
    /// Opens a new table. Without a `folder` nothing is saved.
    pub fn open(
        settings: Settings<G::Options>,
        folder: Option<Folder>,
        entropy: Entropy,
    ) -> Result<Self> {
        let name = format!("{ROLE}{:.16}.jsonl", settings.key.public.to_string());
        let store = folder.as_ref().map(|folder| Store::open(store::path(folder, &name)));
        let mut host = Self::new(settings, folder, entropy)?;
        host.store = store.transpose()?.unwrap_or_default().0;
        host.store.append(&host.settings);
        host.record(Line::Admission(host.admission));
        Ok(host)
    }

    /// Opens the table that is stored at `path`.
    pub fn resume(path: PathBuf, folder: Folder, entropy: Entropy) -> Result<Self> {
        let (mut store, lines) = Store::open(path)?;
        let (mut entropy, mut moves) = (Some(entropy), Vec::new());
        let begin = |settings| {
            Self::new(settings, Some(folder.clone()), entropy.take().expect("one first line"))
        };
        let mut host = store.load(&lines, begin, |host: &mut Self, line| match line {
            Line::Transcript(part) => part.join(&mut moves)?.map_or(Ok(()), |transcript| {
                host.replica.restore(&transcript, host.is_practice)?;
                host.transcripts.push(transcript);
                host.gather();
                Ok(())
            }),
            line => host.check(&line).map(|()| host.apply(line)),
        })?;
        host.store = store;
        Ok(host)
    }

    pub fn settings(&self) -> &Settings<G::Options> {
        &self.settings
    }

    /// Seats the computers and bots, and has the host's player told of the table.
    pub fn begin(&mut self, lineup: Lineup<G>, name: Option<&str>) -> Result<()> {
        self.replica.authority.lineup = lineup;
        name.into_iter().for_each(|name| self.rename(self.seat(), name));
        self.replica.save(&mut self.outputs)?;
        self.tell(Update::Open(self.replica.authority.sitting()));
        self.tell_news(News::Invitation(self.invitation().to_string()));
        self.tell_news(News::EarlierVoids(self.voids));
        if self.replica.is_played_out() {
            // Guests who lack the end get the time to dial, however short `--wait` is.
            self.start_waiting(self.wait().max(LAST_CALL));
            self.leave();
        }
        Ok(())
    }

    /// Stores `line` for good, and then acts on it.
    pub(super) fn record(&mut self, line: Line<G::Move>) {
        self.store.append(&line);
        self.store.sync();
        self.apply(line);
    }

    pub(super) fn wait(&self) -> Duration {
        Duration::from_secs(self.settings.wait_seconds)
    }

    fn new(
        settings: Settings<G::Options>,
        folder: Option<Folder>,
        mut entropy: Entropy,
    ) -> Result<Self> {
        Ok(Self {
            replica: Replica::new(settings.journal.clone(), settings.has_hints, folder)?,
            settings,
            store: Store::default(),
            transcripts: Vec::new(),
            voids: 0,
            phase: Phase::Lobby,
            admission: Admission::draw(&mut entropy),
            members: BTreeMap::new(),
            strangers: BTreeMap::new(),
            name: None,
            is_ready: true,
            is_practice: false,
            is_automated: false,
            talk: TalkLimit::default(),
            complaints: TalkLimit::default(),
            company: Company::default(),
            entropy,
            now: Duration::ZERO,
            outputs: Vec::new(),
        })
    }

    /// Refuses a line that this table cannot have written.
    fn check(&self, line: &Line<G::Move>) -> Result<()> {
        let seats = self.replica.seats();
        ensure!(match line {
            Line::Seated(seat, _) => seats.guests().any(|guest| guest == *seat),
            Line::Name(_, name) => is_name(name),
            Line::Deal(Deal { round, commitments }, _) => {
                *round == self.replica.next_round() && commitments.len() == seats.count()
            }
            _ => true,
        });
        Ok(())
    }

    fn apply(&mut self, line: Line<G::Move>) {
        match line {
            Line::Admission(admission) => self.admission = admission,
            Line::Seated(seat, secret) => {
                let sits_out = matches!(self.phase, Phase::Dealt(_));
                let (presence, talk) = (Presence::Away(None), TalkLimit::default());
                self.members.insert(seat, Member { secret, name: None, presence, sits_out, talk });
            }
            Line::Name(seat, name) => match self.members.get_mut(&seat) {
                Some(member) => member.name = Some(name),
                None => self.name = Some(name),
            },
            Line::Freed(seat) => drop(self.members.remove(&seat)),
            Line::Deal(deal, bits) => {
                // Only as the file is read does one deal follow another at once.
                self.voids += usize::from(matches!(self.phase, Phase::Dealt(_)));
                for (seat, member) in &mut self.members {
                    member.sits_out = deal.commitments[seat.index()].is_none();
                }
                self.phase = Phase::Dealt(Dealt::new(deal, self.seat(), bits));
                self.is_practice = false;
            }
            Line::Sealed(mv) => {
                if let Phase::Dealt(dealt) = &mut self.phase {
                    dealt.sealed.push(mv);
                }
            }
            Line::Help => self.is_practice = true,
            Line::Transcript(_) => {}
        }
    }
}
