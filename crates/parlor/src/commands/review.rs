//! `review`: what each mistake of a sitting cost, and the quiz that sets them again.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::{
    authority::Authority,
    client::{Exercise, NewPresenter, Tutor},
    commands::{app::App, learn::exercise},
    console::{Console, Threads},
    failure,
    game::{Game, Round, Seat},
    journal::{Folder, Record, Writer, load, store_review},
    play::{Analyst, Decision, Findings, Kind, Playable, Reporter},
    text::{Ink, Problem, Style, within},
    tr, usage,
};

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Debug, clap::Args)]
pub struct Review {
    /// A journal (default: the latest)
    ///
    /// 기록 파일 (기본: 마지막 게임)
    file: Option<PathBuf>,
    /// Set your mistakes again, the costliest first
    ///
    /// 실수한 장면을 손해가 큰 순서로 다시 풉니다
    #[arg(long, conflicts_with = "all")]
    quiz: bool,
    /// List every decision
    ///
    /// 모든 수를 보여 줍니다
    #[arg(long)]
    all: bool,
    /// Only this round, 1 to 1,000,000,000
    ///
    /// 이 판만 봅니다, 1~1,000,000,000
    #[arg(long, value_name = "N", value_parser = within(1..=1_000_000_000_u64))]
    round: Option<u64>,
    /// The seat, 0 to 7 (default: the first person's)
    ///
    /// 복기할 자리, 0~7 (기본: 첫 번째 사람)
    #[arg(long, value_name = "N", value_parser = within(0..=7_u8))]
    seat: Option<u8>,
    #[command(flatten)]
    threads: Threads,
}

/// Makes the analyst for so many rounds of a sitting with these options.
pub type NewAnalyst<'a, G> =
    &'a dyn Fn(&<G as Game>::Options, u64) -> Result<Box<dyn Analyst<G>>, Problem>;

impl Review {
    /// Reviews a sitting. The quiz is played through the game's ordinary presenter.
    pub fn run<G: Playable>(&self, app: App, presenter: NewPresenter<G>) -> Result<()> {
        self.run_with(app, presenter, None)
    }

    /// The same, and with an analyst of the game's own making if it has flags for one.
    pub fn run_with<G: Playable>(
        &self,
        app: App,
        presenter: NewPresenter<G>,
        analyst: Option<NewAnalyst<G>>,
    ) -> Result<()> {
        let (App { mut console, saving, .. }, folder) = (app, Folder::of(G::NAME));
        let path = folder.find::<G>(self.file.as_deref(), |_| true)?;
        let mut earlier = Vec::new();
        let record = load::<G>(&path, |entered| earlier.extend(entered.finished))?;
        let last = Some(&record.round).filter(|round| round.game.outcome().is_some());
        let rounds = Vec::from_iter(earlier.iter().chain(last));
        let header = &record.header;
        let seat = self.seat.map_or(header.seats.owner(), Seat);
        self.check(rounds.len(), header.seats.count(), &console)
            .map_err(|it| it.about(path.display()))?;

        let (first, total) = self.round.map_or((0, rounds.len() as u64), |round| (round - 1, 1));
        let own = analyst.map(|new| new(&header.options, total)).transpose()?;
        let analyst = own.as_deref().or(G::ANALYST).context("this game has no review")?;
        let reviewed = self.threads.map_chunks(&console, total, 1, |chunk| {
            let index = first + chunk.start;
            Findings::of(analyst, header, rounds[index as usize], index, seat)
        })?;
        let findings =
            reviewed.into_iter().flatten().fold(Findings::of_no_round(), Findings::followed_by);
        let is_whole = self.round.is_none() && seat == header.seats.owner();
        if saving && is_whole && !findings.decisions.is_empty() {
            let mean_loss = findings.loss() / findings.decisions.len() as f64;
            // It only feeds a chart in `stats`, which is no reason to fail a review.
            if let Err(error) = store_review(&folder, header.id(), G::REVIEW_SCALE, mean_loss) {
                let problem = failure!(
                    "이 복기를 stats에 남길 수 없습니다: {error}",
                    "this review cannot be kept for stats: {error}"
                );
                console.warn_of(&problem.about(folder.path().display()));
            }
        }
        if console.is_json() {
            return console.json(&as_json(analyst, seat, &findings));
        }
        let (style, game) = (console.style(), G::NAME);
        let names = record.names(style);
        let reporter = Reporter { analyst, options: &header.options, names: &names, style };
        if self.quiz {
            return quiz(console, &reporter, &findings, &record, &rounds, seat, presenter);
        }
        let table = G::table_name(&header.options, &header.seats, style);
        let (name, number) = (&names[seat.index()], self.round.unwrap_or(total));
        let subject = match self.round.is_some() || total == 1 {
            true => tr!(style, "{number}판째 복기", "Review of round {number}"),
            false => tr!(style, "{total}판 복기", "Review of {total} rounds"),
        };
        let title = format!("{subject} ({name}; {table})");
        let footer = tr!(
            style,
            "\n다시 풀기: {game} review --quiz   모든 수: --all",
            "\nTry them again: {game} review --quiz   Every decision: --all"
        );
        console.explain(match self.all {
            true => reporter.whole(&title, &findings),
            false => reporter.first_screen(&title, &findings, &footer),
        })
    }

    fn check(&self, rounds: usize, seats: usize, console: &Console) -> Result<(), Problem> {
        let last = seats - 1;
        Err(match () {
            () if self.quiz && console.is_json() => {
                usage!("--quiz에는 --json을 쓸 수 없습니다", "--quiz has no --json")
            }
            () if self.seat.is_some_and(|seat| usize::from(seat) > last) => usage!(
                "--seat: 이 게임의 자리는 0~{last}입니다",
                "--seat: this sitting has seats 0 to {last}"
            ),
            () if rounds == 0 => failure!(
                "끝난 판이 없어 복기할 것이 없습니다",
                "no round is finished, so there is nothing to review"
            ),
            () if self.round.is_some_and(|round| round > rounds as u64) => usage!(
                "--round: 끝난 판은 1~{rounds}판입니다",
                "--round: the finished rounds are 1 to {rounds}"
            ),
            () => return Ok(()),
        })
    }
}

fn as_json<G: Playable>(analyst: &dyn Analyst<G>, seat: Seat, findings: &Findings<G>) -> Value {
    let decision = |Decision { round, position, judged, .. }: &Decision<G>| {
        let mut fields = json!({
            "round": round + 1,
            "move": judged.mv.to_string(),
            "best": position.best().to_string(),
            "loss": judged.loss,
            "error": judged.error,
            "grade": judged.grade,
            "why": position.why(analyst, judged.mv, Style::ENGLISH),
        });
        analyst.details(&position.view).into_iter().for_each(|(name, it)| fields[name] = it);
        fields
    };
    json!({
        "seat": seat,
        "rounds": findings.rounds,
        "net": findings.net,
        "loss": findings.loss(),
        "expected": findings.expected,
        "rival_loss": findings.expected.map(|_| findings.rivals_loss),
        "luck": findings.luck(),
        "rating": findings.rating(),
        "decisions": Vec::from_iter(findings.decisions.iter().map(decision)),
    })
}

fn quiz<G: Playable>(
    mut console: Console,
    reporter: &Reporter<G>,
    findings: &Findings<G>,
    record: &Record<G>,
    rounds: &[&Round<G>],
    seat: Seat,
    presenter: NewPresenter<G>,
) -> Result<()> {
    let (style, mistakes) = (reporter.style, findings.mistakes());
    let (count, rules) = (mistakes.len(), G::rules(Some(reporter.options), style));
    for (decision, number) in mistakes.into_iter().zip(1..) {
        let Decision { position, judged, round, action, .. } = decision;
        let costly = position.judgements().filter(|judged| judged.loss > 0.0);
        let costs = Vec::from_iter(costly.map(|judged| (judged.mv, reporter.cost(judged))));
        let correction = move |mv| {
            let verdict = match costs.iter().find(|(priced, _)| *priced == mv) {
                Some((_, cost)) => tr!(style, "그 수는 {cost} 손해입니다.", "That costs {cost}."),
                None => tr!(style, "그 수가 아닙니다.", "That is not it."),
            };
            verdict + style.pick(" 다시 골라 보세요.", " Try again.")
        };
        let nth = round + 1;
        let heading = tr!(
            style,
            "문제 {number}/{count} ({nth}판째):",
            "Question {number} of {count} (round {nth}):"
        );
        let task = style.pick("가장 좋은 수를 찾아보세요.", "find the best move.");
        let task = Exercise {
            instruction: format!("{} {task}", style.paint(Ink::Bold, heading)),
            right: position.judgements().filter(|j| !j.grade.is_bad()).map(|j| j.mv).collect(),
            correction: Box::new(correction),
        };
        let rewound = record.rewound(rounds[*round as usize], *round, *action, seat)?;
        let nobody = rewound.header.seats.all().map(|_| None).collect();
        let mut authority = Authority::new(Kind::Exercise, rewound, Writer::default(), nobody);
        authority.is_resumed = true;
        exercise(&mut authority, Tutor::new([task], false), &mut console, presenter)?;
        let right = style.paint(Ink::Green, style.pick("정답입니다.", "Right."));
        let (verdict, why) =
            (reporter.verdict(position, *judged), position.why(reporter.analyst, judged.mv, style));
        console.note(tr!(
            style,
            "{right} 그때 둔 수: {verdict} {why}",
            "{right} In the game, {verdict} {why}"
        ))?;
        if number < count {
            let prompt = style.pick("다음 문제는 Enter ", "Enter for the next question ");
            console.wait_for_enter(prompt, &rules)?;
        }
    }
    console.flush_notes()?;
    console.say(match count {
        0 => style.pick("다시 풀어 볼 실수가 없습니다.", "There is no mistake to try again."),
        _ => style.pick("모두 풀었습니다.", "That was the last one."),
    })
}
