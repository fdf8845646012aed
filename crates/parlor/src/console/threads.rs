//! Long work on every core, with the same result on any number of them.

use std::{
    io::{self, IsTerminal},
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use crate::{console::Console, text::within};

/// Work that ends sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);

#[allow(missing_docs, reason = "clap would take the text for the command's own")]
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Threads {
    /// Threads to use, 1 to 1,024 (default: every core)
    ///
    /// 쓸 스레드 수, 1~1,024 (기본: 모든 코어)
    #[arg(long, value_name = "N", value_parser = within(1..=1024_usize))]
    threads: Option<usize>,
}

impl Threads {
    /// Does `work` on each `chunk` items of `0..total`, and returns the results in order.
    ///
    /// Seed the work from its range, and choose `chunk` without regard to the threads: then
    /// their number cannot change the result.
    pub fn map_chunks<T: Send>(
        self,
        console: &Console,
        total: u64,
        chunk: u64,
        work: impl Fn(Range<u64>) -> T + Sync,
    ) -> Result<Vec<T>> {
        let results = Vec::from_iter((0..total.div_ceil(chunk)).map(|_| Mutex::new(None)));
        self.for_each_chunk(console, total, chunk, &|index, items| {
            let result = work(items);
            *results[index].lock().expect("one thread has it") = Some(result);
        })?;
        Ok(results.into_iter().filter_map(|result| result.into_inner().ok()?).collect())
    }

    /// Not generic, so that the thread pool's code is compiled once and not into every game.
    fn for_each_chunk(
        self,
        console: &Console,
        total: u64,
        chunk: u64,
        work: &(dyn Fn(usize, Range<u64>) + Sync),
    ) -> Result<()> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build()?;
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::stderr())
            .with_style(
                ProgressStyle::with_template("[{bar:40}] {percent}% {eta}")?.progress_chars("=> "),
            );
        let shown = console.may_animate() && io::stderr().is_terminal();
        let (start, done) = (Instant::now(), AtomicU64::new(0));
        let work_on = |index: usize| {
            let first = index as u64 * chunk;
            let size = chunk.min(total - first);
            work(index, first..first + size);
            let done = done.fetch_add(size, Relaxed) + size;
            if shown && start.elapsed() > PATIENCE {
                bar.set_position(done);
            }
        };
        let chunks = (0..usize::try_from(total.div_ceil(chunk))?).into_par_iter();
        pool.install(|| chunks.with_max_len(1).for_each(work_on));
        if start.elapsed() > PATIENCE && shown {
            bar.finish_and_clear();
        } else {
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        Ok(())
    }
}
