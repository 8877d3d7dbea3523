//! Plays a tournament's games on threads.

use std::collections::HashSet;
use std::mem::discriminant;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use rayon::ThreadPool;
use sakusen::play::Fault;
use sakusen::text;
use sakusen::tools::tournament::{Fixture, Grounds, Played, Tournament};

use super::engines::Engines;
use super::tables;
use crate::console::Console;
use crate::failure::Failure;
use crate::progress::Progress;

/// A batch that took less than this makes the next ones larger, and any other makes them smaller.
const QUICK: Duration = Duration::from_millis(10);
const LARGEST_BATCH: usize = 256;

/// Whatever plays a fixture.
pub struct Players {
    pub grounds: Grounds,
    pub engines: Option<Engines>,
}

impl Players {
    /// Plays `tournament` to its end, and gives `keep` the results as they are counted.
    pub fn finish(
        &self,
        tournament: &mut Tournament,
        pool: &ThreadPool,
        console: &Console,
        mut keep: impl FnMut(&[Played]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (sender, receiver) = mpsc::channel();
        let (mut news, ended) = (News::new(tournament, console), &AtomicBool::new(false));
        pool.in_place_scope_fifo(|scope| {
            let (mut out, mut batch) = (0, 1);
            let mut go_on = || {
                while !tournament.is_over() {
                    while out < 2 * pool.current_num_threads()
                        && let fixtures = tournament.take(batch)
                        && !fixtures.is_empty()
                    {
                        out += 1;
                        let sender = sender.clone();
                        scope.spawn_fifo(move |_| {
                            let play = AssertUnwindSafe(|| self.play(&fixtures, ended));
                            // A panic is sent too, since it would otherwise be waited for without end.
                            let _ = sender.send(panic::catch_unwind(play));
                        });
                    }
                    let answer = receiver.recv().expect("a sender is held here");
                    let (results, took) = answer.unwrap_or_else(|it| panic::resume_unwind(it))?;
                    out -= 1;
                    let is_quick = took < QUICK && self.engines.is_none();
                    batch = (if is_quick { batch + 1 } else { batch / 2 }).clamp(1, LARGEST_BATCH);
                    let before = tournament.played().len();
                    results.into_iter().for_each(|played| tournament.hand_in(played));
                    keep(&tournament.played()[before..])?;
                    news.tell(tournament, before, console);
                }
                Ok(())
            };
            let done = go_on();
            ended.store(true, Ordering::Relaxed);
            done
        })
    }

    fn play(
        &self,
        fixtures: &[Fixture],
        ended: &AtomicBool,
    ) -> Result<(Vec<Played>, Duration), Failure> {
        let start = Instant::now();
        let play = |fixture| match self.grounds.play(fixture) {
            Some(played) => Ok(played),
            None => self.engines.as_ref().expect("an engine is in it").play(fixture),
        };
        let wanted = fixtures.iter().take_while(|_| !ended.load(Ordering::Relaxed));
        Ok((wanted.map(play).collect::<Result<_, _>>()?, start.elapsed()))
    }
}

/// What is said on standard error while games are played.
struct News {
    progress: Progress,
    /// Each entrant's first fault of a kind is told at once, and the rest only in the end.
    told: HashSet<(usize, std::mem::Discriminant<Fault>)>,
}

impl News {
    fn new(tournament: &Tournament, console: &Console) -> Self {
        let left = tournament.planned().saturating_sub(tournament.played().len() as u64);
        let progress = match tournament.test() {
            Some(_) => Progress::open_ended(),
            None => Progress::of_matches(left, console),
        };
        let mut news = Self { progress, told: HashSet::new() };
        // An engine's first game may take minutes, and the terminal would be blank until then.
        news.tell(tournament, tournament.played().len(), console);
        news
    }

    /// Tells of the games from the number `first` on.
    fn tell(&mut self, tournament: &Tournament, first: usize, console: &Console) {
        let games = tournament.played().len();
        self.progress.advance((games - first) as u64);
        if let Some(test) = tournament.test() {
            self.progress.show(console.words(&tables::test_so_far(test)));
        }
        let faults = (first..games).flat_map(|number| tables::faults(tournament, number));
        for (number, player, fault) in faults {
            if self.told.insert((player, discriminant(fault))) {
                let (name, game) = (&tournament.ladder().player(player).name, number + 1);
                let what = fault.text();
                let warning = text!(
                    "注意: 第 {game} 試合: {name} が{what}",
                    "warning: game {game}: {name} {what}",
                    what
                );
                self.progress.aside(|| console.remark(&console.words(&warning)));
            }
        }
    }
}
