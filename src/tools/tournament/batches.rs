//! A tournament as long work: its games go out in batches that suit their speed.

use serde::{Deserialize, Serialize};

use super::{Fixture, FixturePlayer, Played, Tournament};
use crate::base::Problems;
use crate::text;
use crate::tools::work::{Progress, Runner, Slice, Work};

const LARGEST_BATCH: usize = 2000;

#[derive(Default)]
pub(super) struct Batches {
    /// Those that came back unplayed, the earliest last.
    returned: Vec<Fixture>,
    /// How many games a slice of time is likely to hold.
    size: usize,
}

/// What came of a batch of games.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlayedBatch {
    /// The results.
    #[cfg_attr(feature = "typescript", tsify(type = "TournamentPlayed[]"))]
    played: Vec<Played>,
    /// The games that there was no time for.
    #[cfg_attr(feature = "typescript", tsify(type = "TournamentFixture[]"))]
    left: Vec<Fixture>,
    /// Whether there was time to spare.
    was_quick: bool,
}

impl PlayedBatch {
    /// Has `play` play as many of `fixtures` as `slice` holds, but at least one.
    pub fn of<E>(
        mut fixtures: Vec<Fixture>,
        slice: Slice,
        play: impl Fn(&Fixture) -> Result<Played, E>,
    ) -> Result<Self, E> {
        let (mut played, mut was_quick) = (Vec::new(), true);
        while was_quick && let Some(fixture) = fixtures.get(played.len()) {
            played.push(play(fixture)?);
            was_quick = !(slice.is_over)();
        }
        Ok(Self { left: fixtures.split_off(played.len()), played, was_quick })
    }
}

impl Work for Tournament {
    type Job = Vec<Fixture>;
    type Done = PlayedBatch;

    fn runner(&self) -> Result<Runner<Self>, Problems> {
        let fixture_player = FixturePlayer::new(self.plan())?;
        let outside = || {
            let message = text!(
                "外部エンジンの試合は、コマンドラインでだけ行えます",
                "only the command line can play an outside engine"
            );
            Problems::from(message)
        };
        Ok(Box::new(move |fixtures, slice| {
            PlayedBatch::of(fixtures, slice, |fixture| {
                fixture_player.play(fixture).ok_or_else(outside)
            })
        }))
    }

    fn take(&mut self) -> Option<Vec<Fixture>> {
        let Batches { returned, size } = &mut self.batches;
        let size = (*size).max(1);
        let mut batch: Vec<_> =
            returned.drain(returned.len().saturating_sub(size)..).rev().collect();
        batch.extend(self.next_fixtures(size - batch.len()));
        Some(batch).filter(|batch| !batch.is_empty() && !self.is_over())
    }

    fn hand_in(
        &mut self,
        PlayedBatch { played, left, was_quick }: PlayedBatch,
    ) -> Result<(), Problems> {
        let Batches { returned, size } = &mut self.batches;
        *size =
            if was_quick { (2 * played.len()).clamp(*size, LARGEST_BATCH) } else { played.len() };
        returned.extend(left);
        returned.sort_by_key(|fixture| std::cmp::Reverse(fixture.number));
        played.into_iter().for_each(|played| self.enter_result(played));
        Ok(())
    }

    fn progress(&self) -> Progress {
        let (done, finished) = (self.played().len() as u64, self.is_over());
        Progress {
            done,
            planned: if finished { done } else { self.planned().max(done + 1) },
            finished,
        }
    }
}
