//! How long a block's search really takes, estimated from its budget without running it.

use super::learned::nodes_per_value;
use super::rules::MOST_NODES;
use super::{Board, Rules};
use crate::base::Millis;
use crate::language::Call;
use crate::play::players::NODES_PER_MS;

/// The ns that a node takes in the browser, in round figures: in alpha-beta or a playout, where a
/// model judges the positions, and in the solver.
const PLAIN_NS: u64 = 100;
const LEARNED_NS: u64 = 300;
const SOLVER_NS: u64 = 400;

/// See [`crate::play::Game::thinking_time`].
pub(super) fn thinking_time<B: Board>(rules: &Rules, call: &Call) -> Millis {
    let params = B::catalogue().block(&call.name).map_or(&[][..], |spec| &spec.args);
    let number = |name: &str| {
        let param = params.iter().find(|param| param.name == name);
        param.and_then(|param| param.value_in(&call.args).as_u64()).unwrap_or(0)
    };
    let nodes_per_position = nodes_per_value(call.model.card());
    let ns = if call.model.card().is_some() { LEARNED_NS } else { PLAIN_NS };
    let moves = u64::from(rules.move_limit.min(B::LONGEST).div_ceil(2));
    let nodes_in = |time: Millis| u64::from(time.0) * NODES_PER_MS;
    let (nodes_per_move, moves_searched, ns) = match call.name.as_str() {
        "alpha_beta" => (tree_size(number("depth")) * nodes_per_position, moves, ns),
        // A simulation runs to the end of the game, which is half of the board away on average.
        "mcts" => (number("simulations") * u64::from(B::LONGEST / 2), moves, ns),
        "learned_mcts" => (number("positions") * nodes_per_position, moves, ns),
        "alpha_beta_timed" | "mcts_timed" if rules.clock.is_some() => (MOST_NODES, moves, ns),
        "alpha_beta_timed" | "mcts_timed" => (nodes_in(rules.move_time), moves, ns),
        // After the first third of a game the solver needs next to nothing.
        "perfect" => {
            (number("thousand_nodes") * 1000, moves.min(u64::from(B::LONGEST / 6)), SOLVER_NS)
        }
        _ => return Millis::ZERO,
    };
    let on_the_clock =
        rules.clock.map_or(u64::MAX, |clock| nodes_in(clock.main) + nodes_in(clock.extra) * moves);
    let nodes = (nodes_per_move.min(MOST_NODES) * moves_searched).min(on_the_clock);
    Millis((nodes * ns / 1_000_000) as u32)
}

/// The nodes of alpha-beta to `depth`, as measured over whole games of Connect Four.
fn tree_size(depth: u64) -> u64 {
    (0..depth).fold(20, |nodes, _| nodes * 9 / 4)
}
