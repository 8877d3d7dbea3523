//! Long work, as a value that hands out jobs and takes their results.
//!
//! The library starts no thread and reads no clock. The command line's threads and the app's
//! workers each have one driver, which serves every kind of [`Work`].

mod stage;
mod threads;

use serde::Serialize;
use serde::de::DeserializeOwned;
pub(crate) use stage::Stage;
pub use stage::Ticketed;
pub use threads::{Alone, Threads};

use crate::base::Problems;

/// Work whose end does not depend on who runs its jobs, or in what order they come back.
pub trait Work {
    /// A piece of it.
    type Job: Send + Serialize + DeserializeOwned;
    /// What comes of a job.
    type Done: Send + Serialize + DeserializeOwned;

    /// What runs its jobs.
    fn runner(&self) -> Result<Runner<Self>, Problems>;

    /// The next job. If there is none while some are out, ask again when one has been handed in.
    fn take(&mut self) -> Option<Self::Job>;

    /// Takes what came of a job. What that had no time for is handed out again.
    fn hand_in(&mut self, done: Self::Done) -> Result<(), Problems>;

    /// How far it has come.
    fn progress(&self) -> Progress;

    /// Does all that is left on this thread.
    fn finish(&mut self) -> Result<(), Problems> {
        let run = self.runner()?;
        while let Some(job) = self.take() {
            self.hand_in(run(job, Slice::ENDLESS)?)?;
        }
        Ok(())
    }
}

/// Work that can go on in another run.
pub trait Resumable: Work {
    /// All that has been handed in.
    fn checkpoint(&self) -> Vec<u8>;
}

/// Runs the jobs of `W`, on any number of threads at once.
pub type Runner<W> =
    Box<dyn Fn(<W as Work>::Job, Slice) -> Result<<W as Work>::Done, Problems> + Send + Sync>;

/// The time and the threads that a driver gives one job.
#[derive(Clone, Copy)]
pub struct Slice<'a> {
    /// Whether a job that can stop early should do so now.
    pub is_over: &'a dyn Fn() -> bool,
    /// For a job that can be shared out.
    pub threads: &'a dyn Threads,
}

impl Slice<'_> {
    /// All the time that it takes, on the calling thread.
    pub const ENDLESS: Slice<'static> = Slice { is_over: &|| false, threads: &Alone };
}

/// How far some work has come, in matches or games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Progress {
    /// How many have been played.
    pub done: u64,
    /// How many are expected in all. It may end sooner.
    pub planned: u64,
    /// Whether it has ended, even if jobs are still out.
    pub finished: bool,
}
