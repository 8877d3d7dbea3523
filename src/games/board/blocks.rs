//! What each block of a board game does.

use crate::language::models::ModelCard;
use serde::{Deserialize, Deserializer};

use super::learned::{Learned, Scoring};
use super::{Board, BoardGame, Cell, Searches, tactics};
use crate::play::players::{Allocation, Basis, Moves, Opinion, Playouts, Thought};
use crate::play::{Mind, View};

/// An action block. A game's catalogue says which of them it has.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Block {
    Win,
    #[serde(rename = "block")]
    Defend,
    DoubleThreat,
    PreventDoubleThreat,
    BuildThreat,
    Play {
        #[serde(alias = "column", deserialize_with = "cell")]
        cell: Cell,
        among: Among,
    },
    Follow {
        among: Among,
    },
    Centre {
        among: Among,
    },
    Random {
        among: Among,
    },
    AlphaBeta {
        depth: u32,
        evaluator: Scoring,
    },
    AlphaBetaTimed {
        evaluator: Scoring,
        #[serde(deserialize_with = "own_allocation")]
        allocation: Option<Allocation>,
    },
    Mcts {
        simulations: u32,
    },
    MctsTimed {
        #[serde(deserialize_with = "own_allocation")]
        allocation: Option<Allocation>,
    },
    Perfect {
        thousand_nodes: Option<u64>,
    },
    PolicyTable {
        model: Learned,
    },
    LearnedMcts {
        model: Learned,
        positions: u32,
    },
}

/// The moves that a block may choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Among {
    All,
    Safe,
}

/// A built-in evaluator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Heuristic {
    /// Threats, and pieces that can be part of many lines.
    Threats,
    /// Only pieces that can be part of many lines.
    Centre,
    /// Every unfinished position is level.
    None,
}

/// Why a block is not doable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    /// No move wins at once.
    NoWin,
    /// The opponent could not win with its next move.
    NothingToBlock,
    /// No move makes a double threat.
    NoDoubleThreat,
    /// No move prevents a double threat that another allows.
    NothingToPrevent,
    /// No safe move adds a lasting threat.
    NoThreatToBuild,
    /// The column is full, or the cell taken.
    Taken,
    /// The opponent has not moved yet.
    NothingToFollow,
    /// The move would hand the opponent a win.
    Unsafe,
    /// Every move would.
    NoSafeMove,
    /// Neither the book nor the budget settled the position.
    Unsolved,
    /// The block's model is missing, or of the wrong kind.
    NoModel,
}

impl Block {
    /// Hands it the model that it names.
    pub(crate) fn give_model(&mut self, card: &ModelCard) {
        if let Self::AlphaBeta { evaluator: Scoring::Learned(model), .. }
        | Self::AlphaBetaTimed { evaluator: Scoring::Learned(model), .. }
        | Self::PolicyTable { model }
        | Self::LearnedMcts { model, .. } = self
        {
            model.0 = Some(card.clone());
        }
    }

    /// The moves that the block would make now, or why there are none.
    pub fn opinion<B: Board>(
        &self,
        view: View<BoardGame<B>>,
        mind: &mut Mind<BoardGame<B>>,
    ) -> Result<Opinion, Refusal> {
        let position = &view.state.position;
        let (usual, moves_left) = (view.setup.allocation, view.state.moves_left(view.setup));
        let Searches { budget, alpha_beta, mcts, solver } = &mut mind.memory;
        let mut simulate =
            |count, budget| mcts.search(position, count, &mut Playouts, &mut mind.dice, budget);
        let given = |cell, among| {
            let choice = position.move_at(cell).ok_or(Refusal::Taken)?;
            choose(position, among, |moves| moves & Moves::only(choice)).ok_or(Refusal::Unsafe)
        };
        let tactic = |moves, thought, refusal| {
            let opinion = Opinion::new(moves, Basis::Tactic, moves, |_| Some(thought));
            if moves.is_empty() { Err(refusal) } else { Ok(opinion) }
        };
        match *self {
            Self::Win => tactic(position.winning(), Thought::Wins(Some(1)), Refusal::NoWin),
            Self::Defend => {
                tactic(tactics::blocking(position), Thought::Fits, Refusal::NothingToBlock)
            }
            Self::DoubleThreat => {
                tactic(tactics::forking(position), Thought::Wins(Some(2)), Refusal::NoDoubleThreat)
            }
            Self::PreventDoubleThreat => {
                let moves = tactics::preventing_forks(position);
                let opinion = tactic(moves, Thought::Fits, Refusal::NothingToPrevent)?;
                Ok(Opinion { best: moves.best_by(B::centrality), ..opinion })
            }
            Self::BuildThreat => {
                tactic(tactics::building(position), Thought::Fits, Refusal::NoThreatToBuild)
            }
            Self::Play { cell, among } => given(cell, among),
            Self::Follow { among } => {
                given(view.state.last.ok_or(Refusal::NothingToFollow)?, among)
            }
            Self::Centre { among } => choose(position, among, |moves| moves.best_by(B::centrality))
                .ok_or(Refusal::NoSafeMove),
            Self::Random { among } => {
                choose(position, among, |moves| moves).ok_or(Refusal::NoSafeMove)
            }
            Self::AlphaBeta { depth, ref evaluator } => {
                budget.begin_sized(usual, moves_left);
                evaluator.deepen(alpha_beta, position, depth, budget)
            }
            Self::AlphaBetaTimed { ref evaluator, allocation } => {
                budget.begin_paced(allocation.unwrap_or(usual), moves_left);
                evaluator.deepen(alpha_beta, position, B::LONGEST, budget)
            }
            Self::Mcts { simulations } => {
                budget.begin_sized(usual, moves_left);
                Ok(simulate(simulations, budget))
            }
            Self::MctsTimed { allocation } => {
                budget.begin_paced(allocation.unwrap_or(usual), moves_left);
                Ok(simulate(u32::MAX, budget))
            }
            Self::Perfect { thousand_nodes } => {
                budget.begin_cautious(usual, moves_left);
                let nodes = thousand_nodes.map_or(u64::MAX, |thousands| thousands * 1000);
                position.solve(solver, nodes, budget).ok_or(Refusal::Unsolved)
            }
            Self::PolicyTable { ref model } => {
                budget.begin_sized(usual, moves_left);
                Ok(model.model::<B>(true)?.opinion(position, 1, mcts, &mut mind.dice, budget))
            }
            Self::LearnedMcts { ref model, positions } => {
                budget.begin_sized(usual, moves_left);
                Ok(model.model::<B>(false)?.opinion(
                    position,
                    positions,
                    mcts,
                    &mut mind.dice,
                    budget,
                ))
            }
        }
    }
}

/// What `narrow` keeps of the moves allowed by `among`, if it keeps any.
fn choose<B: Board>(
    position: &B,
    among: Among,
    narrow: impl Fn(Moves) -> Moves,
) -> Option<Opinion> {
    let legal = position.legal();
    let allowed = if among == Among::Safe { tactics::harmless(position) } else { legal };
    let best = narrow(allowed);
    let think = |choice| match best.contains(choice) {
        true => Some(Thought::Fits),
        false => (!allowed.contains(choice)).then_some(Thought::Unsafe),
    };
    (!best.is_empty()).then(|| Opinion::new(best, Basis::Tactic, legal, think))
}

fn cell<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
    Cell::named(&String::deserialize(deserializer)?)
        .ok_or_else(|| serde::de::Error::custom("no cell"))
}

/// An allocation, or none for the one option that leaves it to the rules.
fn own_allocation<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Allocation>, D::Error> {
    Ok(Allocation::deserialize(serde_json::Value::deserialize(deserializer)?).ok())
}
