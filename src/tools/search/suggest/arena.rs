//! Where edits are played. Its matches, called bouts, are numbered, so that a job can name them.

use std::sync::Arc;

use super::SuggestRequest;
use crate::base::{Problems, Seed, Side};
use crate::files::rivals::Half;
use crate::files::{Settings, Strategy};
use crate::language::Block;
use crate::language::catalogue::Choice;
use crate::play::{AnySetup, Compiled, Player, Standstill};
use crate::tools::evaluation::Panel;
use crate::tools::search::FIRST_SEARCH_SEED;

/// The requests of neighbouring seeds play on seeds that lie so far apart.
const SEEDS_A_REQUEST: u64 = 1_000_000;

/// Up to so many opponents keep their minds from bout to bout.
const MOST_MINDS: usize = 16;

/// The opponents under each reading that counts.
pub(super) struct Arena {
    pub readings: Vec<Reading>,
    first_seed: u64,
    takes_turns: bool,
}

pub(super) struct Reading {
    /// Which one it is, if there are several.
    pub choice: Option<&'static Choice>,
    own_setup: Arc<dyn AnySetup>,
    /// Those that choose the edits, and those that confirm them.
    panels: [Panel; 2],
}

/// One match.
#[derive(Clone, Copy)]
pub(super) struct Bout {
    pub half: Half,
    pub reading: usize,
    pub opponent: usize,
    pub seed: Seed,
    pub side: Side,
}

/// Some blocks in the arena, with a mind for each reading and side.
pub(super) struct Entrant<'a> {
    arena: &'a Arena,
    compiled: Vec<Box<dyn Compiled>>,
    players: Vec<[Option<Box<dyn Player>>; 2]>,
}

/// The minds of few opponents, by reading, opponent and side. They serve one entrant after another.
pub(super) type Minds = Vec<Option<Box<dyn Player>>>;

impl Arena {
    pub fn new(request: &SuggestRequest) -> Result<Self, Problems> {
        let SuggestRequest { subject, opponents, rivals, seed, .. } = request;
        let game = subject.game();
        let reading = |(choice, settings): (_, Settings)| {
            let panel = |half| {
                let theirs = rivals.as_ref().map(|rivals| rivals.strategies(half, &settings));
                let all = match theirs {
                    Some(theirs) if opponents.is_empty() => theirs,
                    _ => opponents
                        .iter()
                        .chain(theirs.iter().flat_map(|it| it.iter()))
                        .cloned()
                        .collect(),
                };
                Panel::new(all, settings.clone())
            };
            let (own_setup, panels) =
                (settings.own_setup(game, Side::Red, subject)?, Half::BOTH.map(panel));
            Ok(Reading { choice, own_setup, panels })
        };
        Ok(Self {
            readings: request
                .readings()
                .into_iter()
                .map(reading)
                .collect::<Result<_, Problems>>()?,
            first_seed: seed.get() % (FIRST_SEARCH_SEED / SEEDS_A_REQUEST / 2) * SEEDS_A_REQUEST,
            takes_turns: game.catalogue().takes_turns,
        })
    }

    /// How many opponents `half` has.
    pub fn count(&self, half: Half) -> usize {
        self.readings[0].panels[half as usize].opponents().len()
    }

    /// The bouts go round the readings, and then round the opponents.
    pub fn bout(&self, half: Half, number: usize) -> Bout {
        let (reading, turn) = (number % self.readings.len(), number / self.readings.len());
        let first = self.first_seed + if half == Half::Seen { FIRST_SEARCH_SEED } else { 0 };
        let seed = Seed::try_from(first + turn as u64).expect("far below the largest");
        let (opponent, lap) = (turn % self.count(half), turn / self.count(half));
        let side = Side::BOTH[usize::from(self.takes_turns && (opponent + lap) % 2 == 1)];
        Bout { half, reading, opponent, seed, side }
    }

    pub fn opponent(&self, bout: Bout) -> &Strategy {
        &self.panel(bout).opponents()[bout.opponent]
    }

    fn panel(&self, bout: Bout) -> &Panel {
        &self.readings[bout.reading].panels[bout.half as usize]
    }

    pub fn enter(&self, blocks: &[Block]) -> Entrant<'_> {
        let compiled: Vec<_> =
            self.readings.iter().map(|it| it.own_setup.compile(blocks)).collect();
        Entrant { arena: self, players: compiled.iter().map(|_| [None, None]).collect(), compiled }
    }
}

impl Entrant<'_> {
    /// Its points. The `minds` are all of one half.
    pub fn play(&mut self, bout: Bout, minds: &mut Minds) -> Result<u8, Problems> {
        let (compiled, count) =
            (self.arena.panel(bout).compiled(bout.opponent)?, self.arena.count(bout.half));
        let mut passing = None;
        let theirs = if count <= MOST_MINDS {
            minds.resize_with(2 * count * self.compiled.len(), || None);
            &mut minds[2 * (bout.reading * count + bout.opponent) + bout.side as usize]
        } else {
            &mut passing
        };
        let theirs = &mut **theirs.get_or_insert_with(|| compiled.player());
        let own = &mut self.players[bout.reading][bout.side];
        let own = &mut **own.get_or_insert_with(|| self.compiled[bout.reading].player());
        let outcome = match bout.side {
            Side::Red => own.play(theirs, bout.seed),
            Side::Blue => theirs.play(own, bout.seed),
        };
        Ok(outcome.points(bout.side))
    }

    /// Its points in each of some bouts.
    pub fn play_all(
        &mut self,
        half: Half,
        numbers: impl IntoIterator<Item = usize>,
        minds: &mut Minds,
    ) -> Result<Vec<u8>, Problems> {
        numbers.into_iter().map(|number| self.play(self.arena.bout(half, number), minds)).collect()
    }

    /// Its first long standstill in a bout of a game with robots, where it is red.
    pub fn standstill(&self, bout: Bout) -> Result<Option<Standstill>, Problems> {
        let theirs = self.arena.panel(bout).compiled(bout.opponent)?;
        Ok(self.compiled[bout.reading].against(theirs).standstill(bout.seed, Side::Red))
    }
}
