//! Moments of a plan's matches at which the choice matters, with what each order is worth there.

use serde::Serialize;

use super::Briefing;
use crate::base::{Dice, Millis, Problems, Seed, Side, Text};
use crate::files::rivals::Half;
use crate::files::{Strategy, prepare_match};
use crate::language::actions;
use crate::play::{Forks, Line, Offer};

/// So many moments of a match are looked at, with so many playouts for each order.
const GLANCE: (usize, u32) = (8, 12);

/// The playouts behind the figures of the moment that is chosen.
const PLAYOUTS: u32 = 200;

/// It gives up after so many matches for each situation that is asked for.
const PATIENCE: usize = 5;

/// A choice matters if another order costs this much.
const LEAST_COST: f64 = 0.05;

/// Two situations with one answer are the same if they are this close in time.
const SAME_MS: u32 = 1000;

/// A moment to choose at.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Situation {
    /// The match's blue side.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub rival: Strategy,
    /// Its seed.
    pub seed: Seed,
    /// The moment.
    pub ms: Millis,
    /// The drill's orders that are doable there.
    pub options: Vec<DrillOption>,
}

/// An order, and how the match goes on after it by the plan.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DrillOption {
    /// The key that gives it.
    pub key: char,
    /// Its words.
    pub label: Text,
    /// Whether it is what the plan does.
    pub is_plan: bool,
    /// The win rate.
    pub rate: f64,
}

/// Up to `count` situations, each from a match of its own, which `seed` draws.
pub fn situations(
    briefing: &Briefing,
    seed: Seed,
    count: usize,
) -> Result<Vec<Situation>, Problems> {
    let Briefing { strategy, settings, rivals } = briefing;
    let (rivals, mut dice) = (rivals.strategies(Half::Unseen, settings), Dice::new(seed.get(), 0));
    let (actions, mut found) = (actions(strategy.blocks()), Vec::<Situation>::new());
    for _ in 0..PATIENCE * count {
        let (rival, seed) = (dice.pick(&rivals).clone(), Seed::from(dice.below(1_000_000)));
        let mut contest = prepare_match([strategy, &rival], settings)?;
        let (record, choices) = (contest.record(seed), contest.account(seed, Side::Red).choices);
        let Some(forks) = contest.forks(&record, Side::Red, usize::MAX)? else { continue };
        let moments = forks.moments();
        let options = |at: usize, playouts| {
            let (_, block) = choices.iter().rfind(|it| it.0 <= moments[at].0)?;
            let name = &actions.get(*block as usize)?.1.call()?.name;
            Some(options(&*forks, at, name, playouts)).filter(|all| all.iter().any(|it| it.is_plan))
        };
        let glances = (0..GLANCE.0).map(|_| dice.below(moments.len() as u32) as usize);
        // Or else one dear choice, such as the first refill, would be asked again and again.
        let interest = |at: usize, options: &[DrillOption]| {
            let alike = found.iter().filter(|it| answer(&it.options) == answer(options));
            let is_asked = alike.clone().any(|it| it.ms.0.abs_diff(moments[at].0.0) < SAME_MS);
            (!is_asked).then(|| cost(options) / (1 + alike.count()).pow(2) as f64)
        };
        let costs = glances.filter_map(|at| Some((at, interest(at, &options(at, GLANCE.1)?)?)));
        let chosen = costs
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .and_then(|(at, _)| Some((at, options(at, PLAYOUTS)?)));
        if let Some((at, options)) = chosen.filter(|it| cost(&it.1) >= LEAST_COST) {
            found.push(Situation { rival, seed, ms: moments[at].0, options });
        }
        if found.len() == count {
            break;
        }
    }
    Ok(found)
}

/// The drill's orders at moment `at`, where the plan chose a block called `name`.
fn options(forks: &dyn Forks, at: usize, name: &str, playouts: u32) -> Vec<DrillOption> {
    let option = |(Offer { call, label, key, .. }, begins_alike): (Offer, bool)| {
        let (key, is_plan) = (key?, begins_alike && call.name == name);
        let outcomes =
            forks.play(at, if is_plan { Line::Own } else { Line::Order(&call) }, 0..playouts);
        let points: u32 = outcomes.iter().map(|it| u32::from(it.points(Side::Red))).sum();
        Some(DrillOption { key, label, is_plan, rate: f64::from(points) / f64::from(2 * playouts) })
    };
    forks.offers(at).into_iter().filter_map(option).collect()
}

fn answer(options: &[DrillOption]) -> Option<char> {
    options.iter().find(|it| it.is_plan).map(|it| it.key)
}

/// What an order other than the plan's costs on average.
fn cost(options: &[DrillOption]) -> f64 {
    let plan = options.iter().find(|it| it.is_plan).map_or(0.0, |it| it.rate);
    let others: Vec<_> = options.iter().filter(|it| !it.is_plan).map(|it| plan - it.rate).collect();
    others.iter().sum::<f64>() / others.len().max(1) as f64
}
