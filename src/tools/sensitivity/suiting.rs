//! Judges each robot with a strategy that suits it.

use std::sync::Arc;

use super::Sensitivity;
use crate::base::{Problems, Side};
use crate::files::rivals::{Half, Rivals};
use crate::files::{Settings, Strategy};
use crate::text;
use crate::tools::evaluation::{Seated, Seeds};
use crate::tools::search::{
    Adapted, FIRST_SEARCH_SEED, PLAN_BLOCKS, SearchKind, SearchLuck, SearchRequest,
};

/// The budget of each robot's tuning, unless another is asked for.
pub const TUNING_MATCHES: u64 = 20_000;

/// That of adapting a plan to each.
pub const ADAPTING_MATCHES: u64 = 100_000;

/// How each robot came by its strategy.
#[derive(Clone, Copy)]
pub(super) enum Suiting {
    Tuned,
    Adapted(SearchLuck),
}

/// A tuning is kept only if it gains on so many seeds. They lie just below the searches' own, far
/// from those on which the robots are then compared.
const CHECKING_SEEDS: u64 = 200;

impl Sensitivity {
    /// For each robot, the unchanged one first, the search that tunes the subject's numbers for it.
    pub fn tunings(&self, matches: u64, rivals: Option<Rivals>) -> Vec<SearchRequest> {
        let count = CHECKING_SEEDS / if rivals.is_some() { 10 } else { 1 };
        let report_seeds =
            Seeds::new(FIRST_SEARCH_SEED - count, FIRST_SEARCH_SEED).expect("a range of seeds");
        let shared = self.request(SearchKind::Tune, rivals);
        let tuning = |settings: &Settings| SearchRequest {
            subject: Some(self.schedule.fixtures[0].subject.strategy.clone()),
            settings: settings.clone(),
            matches,
            report_seeds,
            appraises: false,
            ..shared.clone()
        };
        self.settings.iter().map(tuning).collect()
    }

    /// The search that adapts a plan to each robot, with `matches` for each.
    pub fn adapting(&self, matches: u64, rivals: Option<Rivals>) -> SearchRequest {
        SearchRequest {
            robots: self.settings.iter().filter_map(|it| it.red_robot.clone()).collect(),
            starts: vec![self.schedule.fixtures[0].subject.strategy.clone()],
            settings: Settings { red_robot: None, ..self.settings[0].clone() },
            matches: matches.saturating_mul(self.settings.len() as u64),
            max_blocks: PLAN_BLOCKS,
            ..self.request(SearchKind::Adapt, rivals)
        }
    }

    /// If the last opponents are the unseen half of `rivals`, the search meets the other half.
    fn request(&self, search: SearchKind, rivals: Option<Rivals>) -> SearchRequest {
        let unseen =
            rivals.as_ref().map_or(0, |it| it.strategies(Half::Unseen, &self.settings[0]).len());
        let named = &self.schedule.fixtures[..self.opponents.len().saturating_sub(unseen)];
        let opponents = named.iter().map(|it| it.opponent.strategy.clone()).collect();
        SearchRequest { opponents, rivals, ..SearchRequest::new(search, self.robot.game()) }
    }

    /// The same study, where each robot drives the plan that the search of [`Self::adapting`] found.
    pub fn adapted(self, Adapted { strategies, luck }: Adapted) -> Result<Self, Problems> {
        Ok(Self { suiting: Some(Suiting::Adapted(luck)), ..self.with_strategies(strategies)? })
    }

    /// The same study, where each robot drives its own strategy, in the order of [`Self::tunings`].
    pub fn with_strategies(mut self, strategies: Vec<Strategy>) -> Result<Self, Problems> {
        let (robots, game) =
            (self.settings.len(), self.schedule.fixtures[0].subject.strategy.game());
        if strategies.len() != robots || strategies.iter().any(|it| it.game() != game) {
            return Err(text!(
                "{robots} 台の機体に、同じゲームの作戦が 1 つずつ必要です",
                "each of the {robots} robots needs one strategy of the same game"
            )
            .into());
        }
        let fixtures = Arc::make_mut(&mut self.schedule).fixtures.chunks_mut(self.opponents.len());
        for ((fixtures, strategy), settings) in fixtures.zip(strategies).zip(&self.settings) {
            let strategy = Seated::new(strategy, settings, game, Side::Red)?;
            for fixture in fixtures {
                fixture.subject = Arc::clone(&strategy);
            }
        }
        Ok(Self { suiting: Some(Suiting::Tuned), ..self })
    }
}
