//! `matgo train`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use parlor::{App, Purpose, Samples, Seed, Threads, decimal_within, tr, usage, within};
use serde_json::json;

use crate::{
    ai::{
        network::{Network, greedy, weights},
        training::{BATCH, Gradient, Trainer, deal},
    },
    rules::{Options, Players},
};

/// The parts of a batch, which is the most threads that can share it.
const PARTS: u64 = 2;
/// No file of weights has this many bytes.
const MAX_BYTES: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Flags {
    /// The file to write the weights to: a new one, or one that train wrote
    ///
    /// 가중치를 쓸 파일: 새 파일이나 train이 만든 파일
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Seats at the table: 2 or 3
    ///
    /// 치는 사람 수: 2 또는 3
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = within(Players::COUNTS))]
    players: usize,
    /// Steps of 200 rounds each, 1 to 1,000,000
    ///
    /// 학습 횟수(한 번에 200판), 1~1,000,000
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = within(1..=1_000_000_u64))]
    steps: u64,
    /// The first learning rate, which falls to nothing: 0 to 0.1
    ///
    /// 처음 학습률(끝에는 0이 됩니다), 0~0.1
    #[arg(long, value_name = "RATE", default_value_t = 0.005, value_parser = decimal_within(0.0..=0.1))]
    rate: f64,
    /// Start from random weights, and not from the built-in ones
    ///
    /// 내장 가중치 대신 무작위 가중치에서 시작합니다
    #[arg(long)]
    from_scratch: bool,
    /// The same seed gives the same weights (0 to 2^64-1)
    ///
    /// 시드가 같으면 가중치도 같습니다 (0~2^64-1)
    #[arg(long, value_name = "N", default_value = "1")]
    seed: Seed,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(flags: &Flags, App { mut console, .. }: App) -> Result<()> {
    let &Flags { steps, seed, .. } = flags;
    let players = Players::try_from(flags.players)?;
    // A bad path must cost no training.
    open_weights(&flags.file)?;
    let mut trainer = match flags.from_scratch {
        true => Trainer::from_scratch(&mut seed.rng(Purpose::Decision, 0, 0)),
        false => Trainer::from_network(Network::trained(players)),
    };
    for step in 0..steps {
        let (network, first) = (Network::new(trainer.quantised()), step * BATCH);
        let parts = flags.threads.map_chunks(&console, BATCH, BATCH / PARTS, |part| {
            Gradient::of_self_play(&network, players, seed, first + part.start..first + part.end)
        })?;
        trainer.step(parts, flags.rate as f32 * (1.0 - step as f32 / steps as f32));
        if (step + 1).is_multiple_of(steps.div_ceil(10)) && !console.is_json() {
            let (done, style) = (step + 1, console.style());
            console.say(tr!(style, "{steps}번 중 {done}번 학습", "Step {done} of {steps}"))?;
        }
    }
    let mut file = open_weights(&flags.file)?;
    file.set_len(0)
        .and_then(|()| file.write_all(weights::write(&trainer.quantised()).as_bytes()))
        .context(flags.file.display().to_string())?;

    let (points, wins) = contest(&Network::new(trainer.quantised()), players, 50 * steps, seed);
    let (mean, ci95, share) = (points.mean(), points.ci95(), 100.0 * wins.mean());
    console.report(&json!({ "mean": mean, "ci95": ci95, "share": wins.mean() }), |style| {
        tr!(
            style,
            "탐색 없이 내장 신경망과 겨뤄 판당 {mean:+.2} ± {ci95:.2}점, 승률 {share:.2}%",
            "Against the built-in network, with no search: {mean:+.2} ± {ci95:.2} points a round, {share:.2}% of wins"
        )
    })
}

/// Opens or creates a file, unless it holds anything but weights.
fn open_weights(path: &Path) -> Result<File> {
    let name = path.display().to_string();
    let file = File::options().read(true).append(true).create(true).open(path);
    let file = file.context(name.clone())?;
    let holds_weights = file.metadata()?.is_file()
        && io::read_to_string((&file).take(MAX_BYTES))
            .is_ok_and(|text| weights::read(&text).is_some());
    let refusal = usage!(
        "train이 만든 파일이 아니어서 덮어쓰지 않습니다. 다른 이름을 쓰세요",
        "train did not make this file, and will not overwrite it: give another name"
    );
    if holds_weights { Ok(file) } else { Err(refusal.about(name).into()) }
}

/// The points and wins of `network` in each seat of some deals, among copies of the built-in one.
fn contest(network: &Network, players: Players, deals: u64, seed: Seed) -> (Samples, Samples) {
    let (mut points, mut wins) = (Samples::default(), Samples::default());
    for number in 0..deals {
        let options = Options { players, ..Options::default() };
        let dealt = deal(&options, &mut seed.rng(Purpose::Chance, number, 1));
        let mut total = 0;
        for seat in players.seats() {
            let table = dealt.play_out(|round| match round.table.to_move == seat {
                true => network.choose(&round.table, round.hand()).0,
                false => greedy(&round.table, round.hand()),
            });
            total += table.net()[seat];
            if let Some(winner) = table.winner() {
                wins.push(f64::from(winner == seat));
            }
        }
        points.push(total as f64 / players.count() as f64);
    }
    (points, wins)
}
