//! What a guest stores, and coming back to a table from it.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{Call, Guest, round::Witness};
use crate::{
    game::Game,
    journal::{Folder, Header},
    play::{Company, Playable, QuestionNumber},
    together::{
        Bits, Deal, DealId, Entropy, FORMAT, Invitation, Part, Replica, Secret, Shown, Store,
        TalkLimit, store,
    },
};

/// The start of the name of a guest's file.
pub(crate) const ROLE: &str = "guest-";

/// The first line. It is stored before the host is dialled.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Origin {
    version: u64,
    pub invitation: Invitation,
    /// What the seat belongs to.
    pub secret: Secret,
    /// For the first deal.
    bits: Bits,
}

/// Any later line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound = "")]
pub(super) enum Line<G: Game> {
    Seated {
        journal: Header<G::Options>,
        has_hints: bool,
        first_round: u64,
    },
    /// With this guest's bits if they are in it, and its bits for the next.
    Deal {
        deal: Deal,
        bits: Option<Bits>,
        next: Bits,
    },
    Help,
    Transcript(Part<G::Move>),
}

/// The first line of the notes, a second file that each deal starts afresh.
#[derive(Serialize, Deserialize)]
pub(super) struct Heading {
    pub version: u64,
    pub deal: DealId,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", bound = "")]
pub(super) enum Note<G: Game> {
    Shown(usize, Shown<G>),
    Answer(QuestionNumber, G::Move),
}

/// Which table to go to.
pub(crate) enum Destination {
    Invited(Invitation),
    Stored(PathBuf),
}

impl<G: Playable> Guest<G> {
    /// Takes up what is stored of the table, if anything. Without a `folder` nothing is saved.
    pub fn new(
        destination: Destination,
        name: Option<String>,
        folder: Option<Folder>,
        mut entropy: Entropy,
    ) -> Result<Self> {
        let (path, invitation) = match destination {
            Destination::Stored(path) => (Some(path), None),
            Destination::Invited(invitation) => {
                let file = format!("{ROLE}{:.16}.jsonl", invitation.host.to_string());
                (folder.as_ref().map(|folder| store::path(folder, &file)), Some(invitation))
            }
        };
        let open = |extension| {
            path.as_ref().map(|it| Store::open(it.with_extension(extension))).transpose()
        };
        let (mut store, lines) = open("jsonl")?.unwrap_or_default();
        let (mut notes, noted) = open("round")?.unwrap_or_default();
        let (secret, bits) = (Secret::draw(&mut entropy), Secret::draw(&mut entropy));
        let mut begin =
            |origin| Ok(Self::from_origin(origin, name.clone(), folder.clone(), entropy.fork()));
        let mut guest = match invitation.clone().filter(|_| lines.is_empty()) {
            Some(invitation) => {
                let origin = Origin { version: FORMAT, invitation, secret, bits };
                store.append(&origin);
                store.sync();
                begin(origin)?
            }
            None => store.load(&lines, begin, Self::restore)?,
        };
        guest.is_invited_anew =
            invitation.as_ref().is_some_and(|new| *new != guest.origin.invitation);
        if let Some(witness) = guest.witness.as_mut().filter(|witness| witness.bits.is_some()) {
            witness.restore(&mut notes, &noted);
        }
        guest.origin.invitation = invitation.unwrap_or(guest.origin.invitation);
        Ok(Self { store, notes, ..guest })
    }

    pub fn invitation(&self) -> &Invitation {
        &self.origin.invitation
    }

    /// Acts on `line`, and stores it for good.
    pub(super) fn record(&mut self, line: Line<G>) -> Result<()> {
        self.restore(line.clone())?;
        self.store.append(&line);
        self.store.sync();
        Ok(())
    }

    /// Gives up a seat that the host has freed, and asks for another as a newcomer.
    pub(super) fn start_afresh(&mut self) {
        self.forget();
        let (secret, bits) = (Secret::draw(&mut self.entropy), Secret::draw(&mut self.entropy));
        self.origin = Origin { secret, bits, ..self.origin.clone() };
        self.store.append(&self.origin);
        self.store.sync();
        (self.replica, self.witness, self.bits, self.voids) = (None, None, bits, 0);
    }

    /// Gives the table up, with its secrets. The journal stays.
    pub(super) fn forget(&mut self) {
        self.store.clear();
        self.notes.clear();
    }

    fn from_origin(
        origin: Origin,
        name: Option<String>,
        folder: Option<Folder>,
        mut entropy: Entropy,
    ) -> Self {
        Self {
            bits: origin.bits,
            origin,
            folder,
            store: Store::default(),
            notes: Store::default(),
            replica: None,
            first_round: 0,
            witness: None,
            voids: 0,
            moves: Vec::new(),
            run: Secret::draw(&mut entropy),
            name,
            call: Call::default(),
            company: Company::default(),
            is_deciding: false,
            is_invited_anew: false,
            is_automated: false,
            questions: 0,
            leaving: None,
            talk: TalkLimit::default(),
            entropy,
            now: Duration::ZERO,
            outputs: Vec::new(),
        }
    }

    fn restore(&mut self, line: Line<G>) -> Result<()> {
        match line {
            Line::Seated { journal, has_hints, first_round } => {
                self.replica = Some(Replica::new(journal, has_hints, self.folder.clone())?);
                self.first_round = first_round;
            }
            Line::Deal { deal, bits, next } => {
                ensure!(deal.round == self.replica()?.next_round());
                self.voids += usize::from(self.witness.is_some());
                (self.witness, self.bits) = (Some(Witness::new(deal, bits)), next);
            }
            Line::Help => self.witness.iter_mut().for_each(|witness| witness.has_help = true),
            Line::Transcript(part) => {
                let Some(transcript) = part.join(&mut self.moves)? else { return Ok(()) };
                let deal = Deal::of(transcript.round, &transcript.bits);
                let witness = self.witness.take();
                self.voids += usize::from(witness.as_ref().is_some_and(|it| it.deal != deal));
                let is_earnest = witness.is_some_and(|it| it.deal == deal && !it.has_help);
                self.replica.as_mut().context("no seat")?.restore(&transcript, !is_earnest)?;
            }
        }
        Ok(())
    }
}
