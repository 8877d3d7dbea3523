//! Who meets whom, and the playing of one chunk of that.

use crate::tools::work::Work;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::details::Details;
use super::{Seeds, Tally, Tallying};
use crate::base::{Problems, Seed, Side};
use crate::files::{GameId, Settings, Strategy};
use crate::play::Compiled;

/// Blocks are counted on this many seeds at most, since counting slows a match several times.
const COUNTED_SEEDS: u64 = 1000;

/// Fixtures that are each played on the same seeds, and the series to be summed over them.
#[derive(Clone)]
pub struct Schedule {
    pub(crate) fixtures: Vec<Matchup>,
    /// Each lists the matches of a seed that make one sample together.
    pub(crate) series: Vec<Vec<Term>>,
    pub(crate) seeds: Seeds,
    /// Whether the subjects' losses and blocks are counted too.
    pub(crate) detailed: bool,
}

/// A subject against an opponent.
#[derive(Clone)]
pub(crate) struct Matchup {
    pub subject: Arc<Seated>,
    pub opponent: Arc<Seated>,
    /// Whether the subject is blue on odd seeds.
    pub alternates: bool,
}

/// A strategy with its robot, compiled once for all its opponents.
pub(crate) struct Seated {
    pub strategy: Strategy,
    compiled: Box<dyn Compiled>,
    /// The version of the simulation that it plays by.
    model: u32,
}

/// One side's points in a fixture.
#[derive(Clone, Copy)]
pub(crate) enum Term {
    Subject(usize),
    Opponent(usize),
}

/// Some seeds of one fixture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Chunk {
    /// The fixture's place in its schedule.
    pub fixture: usize,
    /// The seeds to play.
    pub seeds: Seeds,
}

/// What came of a chunk, or of as much of it as there was time for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlayedChunk {
    /// The chunk that was asked for.
    pub chunk: Chunk,
    /// The subject's points from the chunk's first seed on: 2 for a win, 1 for a draw.
    pub points: Vec<u8>,
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub(super) details: Details,
}

impl Schedule {
    /// How many matches it has.
    pub fn matches(&self) -> u64 {
        self.fixtures.len() as u64 * self.seeds.count()
    }

    /// The oldest version of the simulation that plays any of them.
    pub(crate) fn model(&self) -> u32 {
        self.fixtures.iter().map(|it| it.subject.model).min().unwrap_or(crate::MODEL_VERSION)
    }

    /// Plays `chunk` until it ends, or until `enough` says so after a match.
    ///
    /// # Panics
    /// If the chunk is of another schedule.
    pub fn play(&self, chunk: Chunk, mut enough: impl FnMut() -> bool) -> PlayedChunk {
        let fixture = &self.fixtures[chunk.fixture];
        let mut points = Vec::with_capacity(chunk.seeds.count() as usize);
        let mut details = Details::default();
        // Paired once a chunk and then dropped, so a thread holds one fixture's search tables.
        let mut pairings = [None, None];
        for seed in chunk.seeds.iter() {
            let side = fixture.side(seed);
            let pairing = pairings[side].get_or_insert_with(|| {
                let [red, blue] = fixture.seating(side);
                red.compiled.against(&*blue.compiled)
            });
            let outcome = if self.detailed && seed.get() - self.seeds.start() < COUNTED_SEEDS {
                details.counted += 1;
                pairing.play_counting(seed, side, &mut details.decisions)
            } else {
                pairing.play(seed)
            };
            if self.detailed {
                details.note(fixture.subject.strategy.game(), seed, side, &outcome);
            }
            points.push(outcome.points(side));
            if enough() {
                break;
            }
        }
        PlayedChunk { chunk, points, details }
    }

    /// Plays all of it on this thread.
    pub fn play_all(self: &Arc<Self>) -> Tally {
        let mut work = Tallying::new(self);
        work.finish().expect("a schedule was checked when it was made");
        work.into_tally()
    }
}

impl Matchup {
    /// The subject's side on `seed`.
    pub fn side(&self, seed: Seed) -> Side {
        if self.alternates && seed.get() % 2 == 1 { Side::Blue } else { Side::Red }
    }

    /// Red and blue, when the subject is `side`.
    pub fn seating(&self, side: Side) -> [&Seated; 2] {
        let (subject, opponent) = (&*self.subject, &*self.opponent);
        if side == Side::Red { [subject, opponent] } else { [opponent, subject] }
    }
}

impl Seated {
    /// `strategy` on the robot that `settings` give `side`. Refused if it is not of `game`.
    pub fn new(
        strategy: Strategy,
        settings: &Settings,
        game: GameId,
        side: Side,
    ) -> Result<Arc<Self>, Problems> {
        let compiled = settings.compile(game, side, &strategy)?;
        Ok(Arc::new(Self { compiled, strategy, model: settings.model() }))
    }
}
