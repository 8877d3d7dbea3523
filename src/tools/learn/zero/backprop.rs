//! The gradient of the loss, by backpropagation.
//!
//! An example's loss is the square of the value's error, plus the cross-entropy of the priors.

use super::floats::Floats;
use super::kernels::{Instructions, Term};
use super::network::{Judgement, Layer, Network, VALUE, WIDEST, gather};
use crate::games::board::Board;
use crate::play::players::MOST_MOVES;

/// A position, and what the network should think of it.
#[derive(Clone, Copy, Debug)]
pub struct Example<B> {
    /// An unfinished position.
    pub position: B,
    /// Its priors add up to 1.
    pub target: Judgement,
}

/// Works out gradients for networks of one shape, in memory that it reuses.
pub struct Backprop {
    instructions: Instructions,
    layers: Vec<Trace>,
    gradient: Floats,
}

/// What went through one layer.
struct Trace {
    layer: Layer,
    /// The matrix with a row for each output. The first layer, which passes nothing back, has none.
    transposed: Floats,
    /// The current example's inputs that are not zero.
    fed: Vec<Term>,
    /// For each input, the examples in which it is not zero, and what it is there.
    uses: Vec<Vec<Term>>,
    /// A row for each example: the loss's slope against each output.
    slopes: Floats,
}

impl Backprop {
    /// For networks shaped like `network`.
    pub fn new(network: &Network, instructions: Instructions) -> Self {
        let trace = |layer: Layer| Trace {
            layer,
            transposed: Floats::zeros(if layer.start > 0 {
                layer.inputs * layer.outputs
            } else {
                0
            }),
            fed: Vec::new(),
            uses: vec![Vec::new(); layer.inputs + 1],
            slopes: Floats::default(),
        };
        let layers = Layer::all(&network.sizes).map(trace).collect();
        Self { instructions, layers, gradient: Floats::zeros(network.weights.len()) }
    }

    /// The slope of the mean loss over `examples`, of which there is at least one, against each of
    /// [`Network::weights`].
    pub fn gradient<B: Board>(&mut self, network: &Network, examples: &[Example<B>]) -> &[f32] {
        for trace in &mut self.layers {
            trace.begin(network, examples.len());
        }
        for (number, example) in examples.iter().enumerate() {
            let thought = network.forward(self.instructions, &example.position, |index, terms| {
                self.layers[index].note(number, terms);
            });
            self.pass_back(number, thought, example.target, 1.0 / examples.len() as f32);
        }
        for Trace { layer, uses, slopes, .. } in &self.layers {
            let rows = self.gradient[layer.span()].chunks_exact_mut(layer.outputs);
            for (row, uses) in rows.zip(uses) {
                self.instructions.weigh(slopes, uses, row);
            }
        }
        &self.gradient
    }

    fn pass_back(&mut self, number: usize, thought: Judgement, target: Judgement, share: f32) {
        let Some(last) = self.layers.last_mut() else { return };
        let slopes = last.slopes_of(number);
        for (choice, slope) in slopes[..MOST_MOVES].iter_mut().enumerate() {
            *slope = (thought.priors[choice] - target.priors[choice]) * share;
        }
        let through_tanh = 1.0 - thought.value * thought.value;
        slopes[VALUE] = 2.0 * (thought.value - target.value) * through_tanh * share;

        let (mut terms, mut sums) = ([Term::default(); WIDEST], [0.0; WIDEST]);
        for index in (1..self.layers.len()).rev() {
            let [below, above] = &mut self.layers[index - 1..=index] else { unreachable!() };
            let count = gather(above.slopes_of(number), &mut terms, |slope| slope != 0.0);
            let sums = &mut sums[..above.layer.inputs];
            self.instructions.weigh(&above.transposed, &terms[..count], sums);
            // ReLU lets a slope back only where it let a sum through.
            let slopes = below.slopes_of(number);
            for term in &above.fed[..above.fed.len() - 1] {
                slopes[term.row as usize] = sums[term.row as usize];
            }
        }
    }
}

impl Trace {
    fn begin(&mut self, network: &Network, examples: usize) {
        let (Layer { inputs, outputs, .. }, matrix) =
            (self.layer, &network.weights[self.layer.span()]);
        for (output, row) in self.transposed.chunks_exact_mut(inputs).enumerate() {
            for (weight, from) in row.iter_mut().zip(matrix.chunks_exact(outputs)) {
                *weight = from[output];
            }
        }
        self.uses.iter_mut().for_each(Vec::clear);
        self.slopes = Floats::zeros(examples * outputs);
    }

    fn note(&mut self, number: usize, terms: &[Term]) {
        terms.clone_into(&mut self.fed);
        for term in terms {
            self.uses[term.row as usize].push(Term { row: number as u32, scale: term.scale });
        }
    }

    fn slopes_of(&mut self, number: usize) -> &mut [f32] {
        &mut self.slopes[number * self.layer.outputs..][..self.layer.outputs]
    }
}
