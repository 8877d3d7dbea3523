//! The plans that we know for a robot, for whoever wants a better one at little cost.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::PLAN_BLOCKS;
use super::brief::Brief;
use super::climb::{Breed, Climb, Line};
use super::mutation::Trees;
use super::vocabulary::{Vocabulary, is_quick};
use crate::base::Problems;
use crate::files::rivals::{self, Build};
use crate::files::{Settings, Strategy, library};
use crate::language::Block;

/// How many built-in experts on like robots lend their plans to start from.
const LIKE_EXPERTS: usize = 20;

/// The built-in plans to try on a robot like `build`.
pub(super) fn shipped_plans(build: Build) -> impl Iterator<Item = &'static [Block]> {
    static STANDARD: LazyLock<Vec<Strategy>> =
        LazyLock::new(|| library::strategies(library::STANDARD, rivals::GAME));
    rivals::plans_for(build, LIKE_EXPERTS).into_iter().chain(STANDARD.iter().map(Strategy::blocks))
}

/// What a strategy's game and robot have to offer.
pub(crate) struct Ideas {
    brief: Arc<Brief>,
    /// Its donors are the built-in plans that are quick, fitted to the robot, each once.
    pub(super) trees: Trees,
}

impl Ideas {
    /// For `subject`, which has red's robot under `settings`, against `opponents`.
    pub fn new(
        subject: &Strategy,
        opponents: &[Strategy],
        settings: &Settings,
    ) -> Result<Self, Problems> {
        let brief = Arc::new(Brief::new(subject.clone(), opponents, settings.clone()));
        let vocabulary = Vocabulary::of(&brief)?;
        let mut donors: Vec<_> = match brief.build() {
            Some(build) => shipped_plans(build).filter_map(|it| vocabulary.rules(it)).collect(),
            None => {
                let standard = library::strategies(library::STANDARD, subject.game());
                let quick = standard.iter().filter(|it| is_quick(it));
                let alone = vocabulary.usable.iter().map(|&it| vocabulary.plain_block(it));
                let alone = alone.filter_map(|block| vocabulary.rules(&[block]));
                quick.filter_map(|it| vocabulary.rules(it.blocks())).chain(alone).collect()
            }
        };
        let mut keys = BTreeSet::new();
        donors.retain(|rules| keys.insert(rules.key()));
        Ok(Self { brief, trees: Trees { vocabulary, max_blocks: PLAN_BLOCKS as usize, donors } })
    }

    /// Whole plans to try, the shortest first.
    pub fn plans(&self) -> Vec<Vec<Block>> {
        let mut donors: Vec<_> = self.trees.donors.iter().collect();
        donors.sort_by_key(|rules| rules.size());
        donors.into_iter().map(|rules| self.trees.vocabulary.blocks(rules)).collect()
    }

    /// What a search of so many `matches` makes of the plan `start`.
    pub fn improved(&self, start: &[Block], matches: u64) -> Result<Vec<Block>, Problems> {
        let line = Line { strategy: Some(self.brief.strategy(start.to_vec())), ..Line::default() };
        let breed = Breed::Trees { max_blocks: 2 * PLAN_BLOCKS };
        let climb =
            Climb { shipped: Some([0, 4]), ..Climb::new(&self.brief, breed, line, matches, 0) };
        Ok(climb.run()?.0.strategy.expect("a climb ends with a plan").blocks().to_vec())
    }
}
