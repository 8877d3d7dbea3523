//! The threads that long work runs on.

use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rayon::iter::{IntoParallelIterator, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};
use sakusen::text;
use sakusen::tools::evaluation::{Schedule, Tally, Work};
use sakusen::tools::learn::Crew;

use crate::console::Console;
use crate::failure::Failure;
use crate::match_args::between;
use crate::progress::Progress;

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
    /// Starts the threads.
    pub fn pool(&self) -> Result<ThreadPool, Failure> {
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
    pub fn play(&self, schedule: &Schedule, console: &Console) -> Result<Tally, Failure> {
        Ok(play(&self.pool()?, schedule, &Progress::of_matches(schedule.matches(), console)))
    }
}

/// Plays all of `schedule` on `pool`, from a thread outside it, and adds each match to `progress`.
pub fn play(pool: &ThreadPool, schedule: &Schedule, progress: &Progress) -> Tally {
    let mut work = Work::new(schedule);
    let (sender, receiver) = mpsc::channel();
    // Some chunks wait their turn, so that no thread has to wait for this one.
    let most_out = 4 * pool.current_num_threads();
    pool.in_place_scope(|scope| {
        let mut out = 0;
        loop {
            while out < most_out
                && let Some(chunk) = work.take()
            {
                out += 1;
                let sender = sender.clone();
                scope.spawn(move |_| {
                    let end = Instant::now() + SLICE;
                    let play = || schedule.play(chunk, || Instant::now() >= end);
                    // A panic is sent too, since it would otherwise be waited for without end.
                    let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(play)));
                });
            }
            if out == 0 {
                break;
            }
            out -= 1;
            let played = receiver.recv().expect("a sender is held here");
            let played = played.unwrap_or_else(|cause| panic::resume_unwind(cause));
            progress.advance(played.points.len() as u64);
            work.hand_in(schedule, played);
        }
    });
    work.into_tally()
}

/// The threads of the pool that it is used in.
pub struct Pooled;

impl Crew for Pooled {
    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).into_par_iter().for_each(work);
    }
}
