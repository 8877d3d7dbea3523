//! Judges each robot with a strategy that suits it.

use std::sync::Arc;

use super::Sensitivity;
use crate::base::Problems;
use crate::files::{Settings, Strategy};
use crate::text;
use crate::tools::evaluation::Seeds;
use crate::tools::search::{FIRST_SEARCH_SEED, SearchKind, SearchRequest};

/// The budget of each robot's tuning, unless another is asked for.
pub const TUNING_MATCHES: u64 = 20_000;

/// A tuning is kept only if it gains on so many seeds. They lie just below the searches' own, far
/// from those on which the robots are then compared.
const CHECKING_SEEDS: u64 = 200;

impl Sensitivity {
    /// For each robot, the unchanged one first, the search that tunes the subject's numbers for it.
    pub fn tunings(&self, matches: u64) -> Vec<SearchRequest> {
        let fixtures = self.schedule.fixtures.chunks(self.opponents.len());
        let report_seeds = Seeds::new(FIRST_SEARCH_SEED - CHECKING_SEEDS, FIRST_SEARCH_SEED)
            .expect("a range of seeds");
        let requests = fixtures.zip(&self.settings).map(|(fixtures, settings)| SearchRequest {
            subject: Some(Strategy::clone(&fixtures[0].subject)),
            opponents: fixtures.iter().map(|it| Strategy::clone(&it.opponent)).collect(),
            settings: Settings::clone(settings),
            matches,
            report_seeds,
            ..SearchRequest::new(SearchKind::Tune, fixtures[0].subject.game())
        });
        requests.collect()
    }

    /// The same study, where each robot drives its own strategy, in the order of [`Self::tunings`].
    pub fn with_strategies(mut self, strategies: Vec<Strategy>) -> Result<Self, Problems> {
        let (robots, game) = (self.settings.len(), self.schedule.fixtures[0].subject.game());
        if strategies.len() != robots || strategies.iter().any(|it| it.game() != game) {
            return Err(text!(
                "{robots} 台の機体に、同じゲームの作戦が 1 つずつ必要です",
                "each of the {robots} robots needs one strategy of the same game"
            )
            .into());
        }
        let fixtures = Arc::make_mut(&mut self.schedule).fixtures.chunks_mut(self.opponents.len());
        for (fixtures, strategy) in fixtures.zip(strategies.into_iter().map(Arc::new)) {
            for fixture in fixtures {
                fixture.subject = Arc::clone(&strategy);
            }
        }
        Ok(Self { suited: true, ..self })
    }
}
