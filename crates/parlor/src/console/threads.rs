//! Long work on every core, with the same result on any number of them.

use std::{
    cell::Cell,
    io::{self, IsTerminal},
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::{console::Console, text::within};

/// Work that ends sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);

thread_local! {
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
}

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
        let style = ProgressStyle::with_template("[{bar:40}] {percent}% {eta}")?;
        let bar = ProgressBar::new(total).with_style(style.progress_chars("=> "));
        let shown = !console.still && io::stderr().is_terminal();
        let (start, done) = (Instant::now(), AtomicU64::new(0));
        let results = self.map(total.div_ceil(chunk).try_into()?, |index| {
            let first = index as u64 * chunk;
            let size = chunk.min(total - first);
            let result = work(first..first + size);
            let done = done.fetch_add(size, Relaxed) + size;
            if shown && start.elapsed() > PATIENCE {
                bar.set_position(done);
            }
            result
        });
        if start.elapsed() > PATIENCE && shown {
            bar.finish_and_clear();
        } else {
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        Ok(results)
    }

    /// Whether this thread is one of those that share some work, and so should start no more.
    pub fn is_worker() -> bool {
        IS_WORKER.get()
    }

    /// What `work` gives for each of `0..count`, in order.
    pub(crate) fn map<T: Send>(self, count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let results = Vec::from_iter((0..count).map(|_| Mutex::new(None)));
        self.for_each(count, &|index| {
            *results[index].lock().expect("one thread has it") = Some(work(index));
        });
        results.into_iter().filter_map(|result| result.into_inner().ok()?).collect()
    }

    /// Not generic, so that it is compiled once and not into every game.
    fn for_each(self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            for _ in 0..self.threads.unwrap_or_else(cores).min(count) {
                scope.spawn(|| {
                    IS_WORKER.set(true);
                    let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    indices.take_while(|&index| index < count).for_each(work);
                });
            }
        });
    }
}
