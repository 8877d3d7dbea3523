//! Hides which game is being played, so that callers of a match need not know.

use std::sync::Arc;

use super::compiled::{Compiled, CompiledOf};
use super::forks::forks;
use super::record::Scribe;
use super::replay::{Film, film};
use super::session::PausedMatch;
use super::strategies::Strategies;
use super::{
    Account, Forks, Game, Narrated, Outcome, Program, Record, Recorder, Report, Reporter,
    Standstill, Takeover, Trace, Transcript, run,
};
use crate::base::{Millis, Problems, Seed, Side, Text};
use crate::language::{Block, Call};

/// A game with its rules and robots, at which any two strategies can be seated.
pub trait AnySetup: Send + Sync {
    /// Compiles red's and blue's blocks, which were checked against the game's catalogue.
    fn seat(&self, blocks: [&[Block]; 2]) -> Box<dyn Pairing>;

    /// Compiles checked blocks once, to meet any opponent. They bring their side's robot from here.
    fn compile(&self, blocks: &[Block]) -> Box<dyn Compiled>;

    /// Why `side` can never do `call` here, if it cannot.
    fn never_doable(&self, side: Side, call: &Call) -> Option<Text>;
}

/// Two compiled strategies at a setup. See [`super::Match`] for what each method does.
#[allow(missing_docs)]
pub trait Pairing: Send {
    fn play(&mut self, seed: Seed) -> Outcome;
    fn play_counting(&mut self, seed: Seed, side: Side, counts: &mut Vec<u64>) -> Outcome;
    fn report(&mut self, seed: Seed) -> Report;
    fn record(&mut self, seed: Seed) -> Record;
    fn take_over(&mut self, seed: Seed, takeover: &Takeover) -> Result<Record, Problems>;
    fn follow(&self, seed: Seed, transcript: &Transcript) -> Result<Record, Problems>;
    fn film(&self, record: &Record) -> Result<Box<dyn Film>, Problems>;
    fn account(&mut self, seed: Seed, side: Side) -> Account;
    /// The first long standstill of `side` that some block would have ended.
    fn standstill(&mut self, seed: Seed, side: Side) -> Option<Standstill>;
    fn forks(
        &self,
        blocks: [&[Block]; 2],
        record: &Record,
        side: Side,
        most: usize,
    ) -> Result<Option<Box<dyn Forks>>, Problems>;
}

/// The setup of game `G` with `setup`.
pub fn any_setup<G: Narrated>(setup: G::Setup) -> Arc<dyn AnySetup> {
    Arc::new(SetupOf::<G>(Arc::new(setup)))
}

/// What can be said of a block without the code that plays: how long it [thinks](Game::thinking_time)
/// in a match, or why it is [never doable](AnySetup::never_doable).
pub(crate) type Outlook = Box<dyn Fn(Side, &Call) -> Result<Millis, Text>>;

/// The outlook in game `G` with `setup`.
pub(crate) fn outlook<G: Narrated>(setup: G::Setup) -> Outlook {
    Box::new(move |side, call| match G::never_doable(&setup, side, call) {
        Some(refusal) => Err(G::refusal_text(refusal)),
        None => Ok(G::thinking_time(&setup, call)),
    })
}

struct SetupOf<G: Game>(Arc<G::Setup>);

struct PairingOf<G: Narrated> {
    setup: Arc<G::Setup>,
    strategies: Strategies<G>,
    /// The match that waits for a person.
    waiting: Option<PausedMatch<G>>,
}

impl<G: Narrated> AnySetup for SetupOf<G> {
    fn seat(&self, blocks: [&[Block]; 2]) -> Box<dyn Pairing> {
        pairing::<G>(Arc::clone(&self.0), blocks.map(Program::compile))
    }

    fn compile(&self, blocks: &[Block]) -> Box<dyn Compiled> {
        Box::new(CompiledOf::<G> { setup: Arc::clone(&self.0), program: Program::compile(blocks) })
    }

    fn never_doable(&self, side: Side, call: &Call) -> Option<Text> {
        G::never_doable(&self.0, side, call).map(G::refusal_text)
    }
}

pub(super) fn pairing<G: Narrated>(
    setup: Arc<G::Setup>,
    programs: [Program<G>; 2],
) -> Box<dyn Pairing> {
    Box::new(PairingOf::<G> {
        strategies: Strategies::new(&*setup, programs),
        setup,
        waiting: None,
    })
}

impl<G: Narrated> PairingOf<G> {
    fn run(&mut self, seed: Seed, recorder: &mut impl Recorder<G>) -> Outcome {
        self.strategies.begin(seed);
        run(&*self.setup, seed, &mut self.strategies, recorder).expect("a program always decides")
    }
}

impl<G: Narrated> Pairing for PairingOf<G> {
    fn play(&mut self, seed: Seed) -> Outcome {
        self.run(seed, &mut ())
    }

    fn play_counting(&mut self, seed: Seed, side: Side, counts: &mut Vec<u64>) -> Outcome {
        counts.resize(self.strategies.programs[side].action_count() + 1, 0);
        self.run(seed, &mut Counter { side, counts })
    }

    fn report(&mut self, seed: Seed) -> Report {
        let mut reporter = Reporter::default();
        let outcome = self.run(seed, &mut reporter);
        reporter.finish(seed, outcome)
    }

    fn record(&mut self, seed: Seed) -> Record {
        let mut scribe = Scribe::new(seed);
        self.run(seed, &mut scribe);
        scribe.finish()
    }

    fn take_over(&mut self, seed: Seed, takeover: &Takeover) -> Result<Record, Problems> {
        PausedMatch::play(&mut self.waiting, &self.setup, &self.strategies.programs, seed, takeover)
    }

    fn follow(&self, seed: Seed, transcript: &Transcript) -> Result<Record, Problems> {
        transcript.record::<G>(&self.setup, seed)
    }

    fn film(&self, record: &Record) -> Result<Box<dyn Film>, Problems> {
        film::<G>(Arc::clone(&self.setup), record)
    }

    fn account(&mut self, seed: Seed, side: Side) -> Account {
        let mut trace = Trace::default();
        let outcome = self.run(seed, &mut trace);
        trace.account(side, outcome)
    }

    fn standstill(&mut self, seed: Seed, side: Side) -> Option<Standstill> {
        let mut trace = Trace::default();
        self.run(seed, &mut trace);
        G::standstill(&self.setup, &trace, side)
    }

    fn forks(
        &self,
        blocks: [&[Block]; 2],
        record: &Record,
        side: Side,
        most: usize,
    ) -> Result<Option<Box<dyn Forks>>, Problems> {
        forks::<G>(Arc::clone(&self.setup), blocks, record, side, most)
    }
}

/// Counts how often each block of one side is chosen.
struct Counter<'a> {
    side: Side,
    counts: &'a mut [u64],
}

impl<G: Game> Recorder<G> for Counter<'_> {
    fn chose(&mut self, side: Side, block: u32) {
        if side == self.side {
            self.counts[block as usize] += 1;
        }
    }
}
