//! What a learner has learned, as a value and as a file.

use super::bytes::{Reader, Writer};
use super::features::Grid;
use super::file::{Sealed, digest};
use super::values::Valuer;
use super::zero::Network;
use super::{Learner, LineValues, ModelId, PolicyTable, Training, TupleNetwork, lines, lookahead};
use crate::base::encoding::{folded, skimmed};
use crate::base::{Dice, Problems, Text};
use crate::files::GameId;
use crate::games::board::Board;
use crate::play::players::{Budget, MOST_MOVES, Mcts, Opinion};
use crate::text;

/// Enough of a CSV file to hold its titles.
const HEAD_BYTES: usize = 1024;

/// A learned player's numbers, named by their content.
pub struct Model {
    id: ModelId,
    game: GameId,
    weights: Weights,
}

/// The numbers of each kind of model.
#[allow(missing_docs, reason = "each is the model of the learner of its name")]
pub enum Weights {
    Lines(LineValues),
    Policy(PolicyTable),
    Tuples(TupleNetwork),
    Network(Network),
}

impl Model {
    /// No model's file is larger.
    pub const MOST_BYTES: usize = 16 << 20;

    /// Names `weights`, which are for `game`.
    pub fn new(game: GameId, weights: Weights) -> Self {
        let mut content = Writer::default();
        content.name(game.name());
        content.name(weights.learner().name());
        weights.save(&mut content);
        Self { id: digest(&content.0).into(), game, weights }
    }

    /// Reads a model's file, packed or CSV.
    pub fn parse(bytes: &[u8]) -> Result<Self, Problems> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(Sealed::Model.too_large().into());
        } else if Training::is_checkpoint(bytes) {
            return Err(text!(
                "これはモデルではなく、学習の途中経過です。学習を再開して、モデルを保存してください",
                "this is a training's checkpoint, not a model; resume it and save its model"
            )
            .into());
        } else if !Sealed::Model.begins(bytes) {
            return lines::sheet::read(bytes);
        }
        let (game, learner, mut from) = Sealed::Model.open(bytes)?;
        let weights = Weights::load(game, learner, &mut from)?;
        from.end().ok_or_else(|| Sealed::Model.damaged())?;
        Ok(Self::new(game, weights))
    }

    /// Whether a file that begins with `head` is meant as a model or its checkpoint, sound or not.
    pub fn is_meant(head: &[u8]) -> bool {
        let head = &head[..head.len().min(HEAD_BYTES)];
        let words = folded(&skimmed(head));
        let is_sheet = ["sakusen_model", "to_move"].iter().any(|word| words.contains(word));
        Sealed::Model.begins(head)
            || Training::is_checkpoint(head)
            || is_sheet && !words.contains('{')
    }

    /// Its usual file: CSV for a line evaluator or a policy table, and else packed.
    pub fn write(&self) -> Vec<u8> {
        match &self.weights {
            Weights::Lines(values) => values.to_csv(self.game).into_bytes(),
            Weights::Policy(table) => table.to_csv(self.game).into_bytes(),
            _ => self.packed(),
        }
    }

    /// Its file in the small binary form, which any model can take.
    pub fn packed(&self) -> Vec<u8> {
        Sealed::Model.seal(self.game, self.learner(), |out| self.weights.save(out))
    }

    /// Its name by content, which no way of saving it changes.
    pub fn id(&self) -> ModelId {
        self.id
    }

    /// The game that it plays.
    pub fn game(&self) -> GameId {
        self.game
    }

    /// What made it.
    pub fn learner(&self) -> Learner {
        self.weights.learner()
    }

    /// Its numbers.
    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    /// A position of its game for the side to move, from -1 to 1. A policy table values none.
    pub fn value<B: Board>(&self, position: &B) -> Option<f32> {
        match &self.weights {
            Weights::Lines(values) => Some(values.value(position)),
            Weights::Tuples(network) => Some(network.value(position)),
            Weights::Network(network) => Some(network.value(position)),
            Weights::Policy(_) => None,
        }
    }

    /// Each move's chance of being chosen without search. An evaluator has none.
    pub fn leanings<B: Board>(&self, position: &B) -> Option<[f32; MOST_MOVES]> {
        match &self.weights {
            Weights::Policy(table) => Some(table.chances(position)),
            Weights::Network(network) => Some(network.judge(position).priors),
            Weights::Lines(_) | Weights::Tuples(_) => None,
        }
    }

    /// What it plays in an unfinished position of its game. A policy table spins its roulette, and
    /// the others guide MCTS, evaluating at most `positions`, or one for each move if that is more.
    /// A policy-value network makes that many simulations, each of which judges one position.
    pub fn opinion<B: Board>(
        &self,
        position: &B,
        positions: u32,
        mcts: &mut Mcts,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Opinion {
        match &self.weights {
            Weights::Lines(values) => {
                lookahead::search(values, position, positions, mcts, dice, budget)
            }
            Weights::Tuples(network) => {
                lookahead::search(network, position, positions, mcts, dice, budget)
            }
            Weights::Policy(table) => table.opinion(position, dice),
            Weights::Network(network) => network.opinion(position, positions, mcts, dice, budget),
        }
    }
}

impl Weights {
    fn learner(&self) -> Learner {
        match self {
            Self::Lines(_) => Learner::Lines,
            Self::Policy(_) => Learner::Policy,
            Self::Tuples(_) => Learner::NTuple,
            Self::Network(_) => Learner::AlphaZero,
        }
    }

    fn save(&self, out: &mut Writer) {
        match self {
            Self::Lines(values) => values.save(out),
            Self::Policy(table) => table.save(out),
            Self::Tuples(network) => network.save(out),
            Self::Network(network) => network.save(out),
        }
    }

    fn load(game: GameId, learner: Learner, from: &mut Reader) -> Result<Self, Text> {
        let grid = Grid::of(game).ok_or_else(|| Sealed::Model.damaged())?;
        let weights = match learner {
            Learner::Lines => LineValues::load(grid, from).map(Self::Lines),
            Learner::Policy => PolicyTable::load(grid, from).map(Self::Policy),
            Learner::NTuple => TupleNetwork::load(grid, from).map(Self::Tuples),
            Learner::AlphaZero => Some(Self::Network(Network::load(game, from)?)),
        };
        weights.ok_or_else(|| Sealed::Model.damaged())
    }
}
