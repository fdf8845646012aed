//! `career`: a ladder of stages that lasts from day to day. It stores nothing but journals.

pub(crate) mod ladder;
mod saved;
mod simulation;
mod words;

use anyhow::{Result, bail};
use ladder::{Ladder, Place, Stage, lineup, rivals_in};
use saved::Saved;
use serde_json::json;

use crate::{
    authority::{Authority, LocalLink},
    client::{Client, NewPresenter},
    commands::app::App,
    console::{Console, Question, yes_or},
    failure,
    game::{Level, Seed},
    journal::{Folder, Header, Lock, OnDamage, Record, State, Writer, read, unsaved_career},
    play::{EarlyEnd, Kind, Message, Notice},
    text::{Quit, within},
    usage,
};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct Career {
    /// Only show where you stand
    ///
    /// 어디까지 왔는지만 봅니다
    #[arg(long, conflicts_with_all = ["restart", "rounds"])]
    status: bool,
    /// Begin again at the first stage; nothing is deleted
    ///
    /// 첫 단계부터 다시 시작합니다 (기록은 지우지 않습니다)
    #[arg(long)]
    restart: bool,
    /// Restart without being asked
    ///
    /// 묻지 않고 다시 시작합니다
    #[arg(long, requires = "restart")]
    yes: bool,
    /// Play N rounds and exit (1 to 1,000,000,000)
    ///
    /// N판만 하고 끝냅니다 (1~1,000,000,000)
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000_u64))]
    rounds: Option<u64>,
    /// Count the rounds that a level needs for the ladder
    ///
    /// 그 난이도가 정상까지 몇 판 걸리는지 잽니다
    #[arg(long, value_name = "LEVEL", conflicts_with_all = ["status", "restart", "rounds"])]
    simulate: Option<Level>,
    /// Careers to simulate, 1 to 100,000 (default: 100)
    ///
    /// 시뮬레이션할 커리어 수, 1~100,000 (기본: 100)
    #[arg(long, value_name = "N", requires = "simulate", value_parser = within(1..=100_000_u64))]
    games: Option<u64>,
    /// The simulation's seed (0 to 2^64-1)
    ///
    /// 시뮬레이션의 시드 (0~2^64-1)
    #[arg(long, value_name = "N", requires = "simulate")]
    seed: Option<Seed>,
}

impl Career {
    /// Shows the ladder, and plays its stages through the game's ordinary presenter.
    pub fn run<G: Ladder>(&self, app: App, presenter: NewPresenter<G>) -> Result<()> {
        let (App { mut console, saving, remembered, .. }, stages) = (app, G::stages());
        if let Some(level) = self.simulate {
            let seed = self.seed.unwrap_or_else(Seed::fresh);
            return simulation::run(&mut console, &stages, level, self.games.unwrap_or(100), seed);
        }
        let (folder, style) = (Folder::of(G::NAME), console.style());
        if !saving && !self.status {
            bail!(usage!(
                "커리어는 언제나 저장됩니다. --no-save를 빼세요",
                "a career is always saved: leave out --no-save"
            ));
        }
        let _lock = (!self.status).then(|| lock(&folder)).transpose()?;
        let mut saved = Saved::read(&folder, &stages, &mut console)?;
        if self.status || self.restart || saved.open.is_none() {
            saved.damage.iter().for_each(|problem| console.warn_of(problem));
        }
        if self.restart {
            if !self.yes && !confirm_restart::<G>(&mut console)? {
                return Ok(());
            }
            (saved.place, saved.open) = (Place::entering(&stages, 0), None);
        }
        let Place { stage, purse } = saved.place;
        let finished = stage >= stages.len();
        if self.status || !console.is_json() {
            let status = json!({ "stage": stages.len().min(stage + 1), "stages": stages.len(), "purse": purse, "finished": finished });
            let is_speech = console.is_speech();
            console
                .report(&status, |style| words::ladder(&stages, saved.place, is_speech, style))?;
        }
        let mut rounds = self.rounds.or(console.is_json().then_some(1));
        while saved.place.stage < stages.len() && !self.status && rounds != Some(0) {
            let mut authority = saved.open(&folder, &stages, rounds, &mut console)?;
            authority.name_newcomers(&remembered.names)?;
            Client::connect(&mut console, &mut LocalLink::new(&mut authority)?)?.run(presenter)?;
            let (record, progress) = (&authority.record, authority.record.progress());
            let next = record.header.career.as_ref().map_or(0, |start| start.sitting + 1);
            rounds = record.rounds_left();
            let Some(progress) = progress.filter(|progress| progress.state != State::Playing)
            else {
                return console.flush_notes();
            };
            (saved.place, saved.next) = (Place::after(&progress, &stages), saved.next.max(next));
            if !console.is_json() {
                console.flush_notes()?;
                console.explain(words::result(&stages, &progress, style))?;
                let is_asked = rounds.is_none() && saved.place.stage < stages.len();
                if is_asked
                    && !confirm::<G>(&mut console, style.pick("계속할까요?", "Go on?"), true)?
                {
                    break;
                }
            }
        }
        if console.is_json() && !self.status && rounds != Some(0) {
            console
                .json(&Message::<G>::Notice(Notice::SittingEnd { reason: EarlyEnd::Finished }))?;
        }
        Ok(())
    }
}

impl Saved {
    /// The sitting of the stage in hand: the one that was left, or else a new one.
    fn open<G: Ladder>(
        &mut self,
        folder: &Folder,
        stages: &[Stage<G>],
        rounds: Option<u64>,
        console: &mut Console,
    ) -> Result<Authority<G>> {
        let (style, Place { stage: index, purse }) = (console.style(), self.place);
        let (left, stage) = (self.open.take(), &stages[index]);
        let (journal, record) = match &left {
            Some((path, number)) => {
                Writer::resume(folder.clone(), path, Some(*number), |file, kept| {
                    read(file, OnDamage::Truncate, kept, |_| {})
                })?
            }
            None => {
                let mut header =
                    Header::new::<G>(G::options(stage, purse.unwrap_or(0)), stage.seats(), None);
                header.career = Some(stage.start(self.place, self.next));
                // Or a test would play the same cards at every sitting.
                if let Some(Seed(seed)) = Seed::of_test() {
                    header.seed = Seed(seed.wrapping_add(self.next));
                }
                (Writer::create(folder.clone(), &header, Some(self.next))?, Record::new(header)?)
            }
        };
        let (rules, rivals) =
            (G::rules(Some(&record.header.options), style), rivals_in(&record, stage, stages));
        let introduction = words::introduction(stage, &record, &rivals, style);
        let seats = record.header.seats.clone();
        let lineup = lineup(None, &seats, rivals.iter().copied());
        let mut authority = Authority::new(Kind::Career, record, journal, lineup);
        for (seat, rival) in seats.all().skip(1).zip(rivals) {
            rival.map_or(Ok(()), |rival| authority.rename(seat, rival.title.get(style)))?;
        }
        authority.journal.warnings().iter().for_each(|problem| console.warn_of(problem));
        if console.is_json() {
            console.json(&Message::<G>::Notice(Notice::Stage { stage: index + 1, purse }))?;
        } else {
            console.explain(format!("\n{introduction}"))?;
        }
        if console.is_terminal() {
            console.wait_for_enter(style.pick("시작하려면 Enter ", "Enter to play "), &rules)?;
        }
        authority.enter_stage(left.is_some(), rounds, self.next).map(|()| authority)
    }
}

fn lock(folder: &Folder) -> Result<Lock> {
    let path = folder.prepare("career").map_err(|error| unsaved_career(folder.path(), &error))?;
    Ok(Lock::take(&path).ok_or_else(|| {
        failure!(
            "다른 창에서 이 커리어를 진행 중입니다",
            "this career is in use: another copy of the game is playing it"
        )
    })?)
}

/// Asks, if there is anyone to ask.
fn confirm_restart<G: Ladder>(console: &mut Console) -> Result<bool> {
    let prompt =
        console.style().pick("첫 단계부터 다시 시작할까요?", "Begin again at the first stage?");
    let answer =
        if console.is_json() { Err(Quit.into()) } else { confirm::<G>(console, prompt, false) };
    match answer {
        Err(error) if error.is::<Quit>() && !console.is_terminal() => bail!(usage!(
            "--restart를 물어볼 사람이 없습니다. 정말 처음부터 하려면 --yes를 붙이세요",
            "--restart: there is no one to ask; to begin again at the first stage, add --yes"
        )),
        answer => answer,
    }
}

fn confirm<G: Ladder>(console: &mut Console, prompt: &str, usual: bool) -> Result<bool> {
    let style = console.style();
    let question = Question::yes_or_no(prompt, Some(usual), style);
    console.ask(&question, &G::rules(None, style), yes_or(Some(usual)))
}
