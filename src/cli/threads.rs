//! The one driver of long work on threads.

use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};
use sakusen::text;
use sakusen::tools::evaluation::{Schedule, Tally, Tallying};
use sakusen::tools::work::{Slice, Threads, Work};

use crate::console::Console;
use crate::failure::Failure;
use crate::match_args::between;
use crate::progress::Bar;

/// How long a thread plays before it reports back, so that slow matches are shared out evenly.
const SLICE: Duration = Duration::from_millis(100);

/// `--threads`.
#[derive(clap::Args)]
pub struct ThreadArgs {
    /// How many threads to use, 1 to 1024; results do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = between(1, 1024))]
    threads: Option<u64>,
}

impl ThreadArgs {
    fn pool(&self) -> Result<ThreadPool, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let count = self.threads.map_or_else(cores, |count| count as usize);
        ThreadPoolBuilder::new().num_threads(count).build().map_err(|error| {
            let message = text!(
                "スレッドを {count} 本起動できません（{error}）。もっと少なくしてください",
                "{count} threads cannot be started ({error}); ask for fewer"
            );
            Failure::of("--threads", message)
        })
    }

    /// Plays all of `schedule`, with a progress bar.
    pub fn play(&self, schedule: &Arc<Schedule>, console: &Console) -> Result<Tally, Failure> {
        let mut work = Tallying::new(schedule);
        self.drive(&mut work, &Bar::of_matches(console), |_| Ok(()))?;
        Ok(work.into_tally())
    }

    /// Does `work` to its end, and shows it to `after` whenever a job has been handed in.
    pub fn drive<W: Work>(
        &self,
        work: &mut W,
        bar: &Bar,
        after: impl FnMut(&W) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let run = work.runner()?;
        self.drive_with(work, |job, slice| Ok(run(job, slice)?), bar, after)
    }

    /// The same, where `run` stands in for the work's own runner.
    pub fn drive_with<W: Work>(
        &self,
        work: &mut W,
        run: impl Fn(W::Job, Slice) -> Result<W::Done, Failure> + Sync,
        bar: &Bar,
        mut after: impl FnMut(&W) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (pool, ended, (sender, receiver)) =
            (self.pool()?, AtomicBool::new(false), mpsc::channel());
        let run_unless_ended = |job| {
            let (end, has_ended) = (Instant::now() + SLICE, || ended.load(Ordering::Relaxed));
            let slice =
                Slice { is_over: &|| Instant::now() >= end || has_ended(), threads: &Pooled };
            // A panic is sent too, since it would otherwise be waited for without end.
            if !has_ended() {
                _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| run(job, slice))));
            }
        };
        // Some jobs wait their turn, so that no thread has to wait for this one.
        let (most_out, mut out) = (2 * pool.current_num_threads(), 0);
        pool.in_place_scope_fifo(|scope| {
            let mut go_on = || {
                while !bar.follow(work.progress()).finished {
                    while out < most_out
                        && let Some(job) = work.take()
                    {
                        out += 1;
                        scope.spawn_fifo(|_| run_unless_ended(job));
                    }
                    let done = receiver.recv().expect("a sender is held here");
                    out -= 1;
                    work.hand_in(done.unwrap_or_else(|cause| panic::resume_unwind(cause))?)?;
                    after(work)?;
                }
                Ok(())
            };
            let driven = go_on();
            ended.store(true, Ordering::Relaxed);
            driven
        })
    }
}

/// The threads of the pool that it is used in.
struct Pooled;

impl Threads for Pooled {
    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).into_par_iter().for_each(work);
    }
}
