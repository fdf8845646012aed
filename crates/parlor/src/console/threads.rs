//! Long work on every core, with the same result on any number of them.

use std::{
    cell::Cell,
    ops::Range,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use anyhow::Result;

use super::{Console, progress::Progress};
use crate::text::within;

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
        let progress = Progress::new(console, total);
        Ok(self.map(total.div_ceil(chunk).try_into()?, |index| {
            let first = index as u64 * chunk;
            let size = chunk.min(total - first);
            let result = work(first..first + size);
            progress.add(size);
            result
        }))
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
