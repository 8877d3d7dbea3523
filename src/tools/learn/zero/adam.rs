//! The optimiser: Adam, with weight decay apart from the gradient.

use super::floats::Floats;
use super::kernels::{Instructions, Update};
use super::network::Network;

/// The step grows to its size over so many updates, which stands in for Adam's correction of bias.
const WARMING: u64 = 50;

/// What Adam remembers of each weight's gradient.
pub struct Adam {
    instructions: Instructions,
    pub(super) means: Floats,
    pub(super) squares: Floats,
    pub(super) updates: u64,
}

impl Adam {
    /// For networks shaped like `network`.
    pub fn new(network: &Network, instructions: Instructions) -> Self {
        let zeros = Floats::zeros(network.weights.len());
        Self { instructions, means: zeros.clone(), squares: zeros, updates: 0 }
    }

    /// Moves each weight against its gradient by about `rate`, and shrinks it by `rate * decay`.
    pub fn update(&mut self, network: &mut Network, gradient: &[f32], rate: f32, decay: f32) {
        self.updates += 1;
        let rate = rate * self.updates.min(WARMING) as f32 / WARMING as f32;
        self.instructions.update(Update {
            weights: &mut network.weights,
            means: &mut self.means,
            squares: &mut self.squares,
            gradient,
            rate,
            kept: 1.0 - rate * decay,
        });
    }
}
