//! The policy-value network: fully connected layers with ReLU between them.

use super::floats::Floats;
use super::inputs::Inputs;
use super::kernels::{Instructions, LINE, Term};
use crate::base::Dice;
use crate::games::board::Board;
use crate::play::players::{MOST_MOVES, Moves};

/// The last layer gives a logit for each move and then the value; the rest of its line is unused.
pub(super) const OUTPUTS: usize = LINE;
pub(super) const VALUE: usize = MOST_MOVES;
/// No hidden layer is wider, and no position has more true inputs.
pub(super) const WIDEST: usize = 256;
/// About how many inputs are true at a time, which sets the first layer's starting weights.
const TRUE_INPUTS: usize = 48;
/// The last layer starts this much smaller, so that an untrained network has next to no opinion.
const FIRST_OPINION: f32 = 0.1;

/// A network that values a position and says how promising each move is.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// How many inputs there are, and then each layer's outputs.
    pub(super) sizes: Vec<usize>,
    pub(super) weights: Floats,
}

/// What a network thinks of an unfinished position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Judgement {
    /// For the side to move, from -1 to 1.
    pub value: f32,
    /// A chance for each legal move, and 0 for the others.
    pub priors: [f32; MOST_MOVES],
}

/// Where a layer's matrix lies among the weights: a row for each input, and last the biases.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub start: usize,
    pub inputs: usize,
    pub outputs: usize,
}

impl Layer {
    /// The layers between `sizes`.
    pub fn all(sizes: &[usize]) -> impl Iterator<Item = Self> {
        sizes.windows(2).scan(0, |start, pair| {
            let layer = Self { start: *start, inputs: pair[0], outputs: pair[1] };
            *start = layer.span().end;
            Some(layer)
        })
    }

    /// How many weights those have.
    pub(crate) fn weights_of(sizes: &[usize]) -> usize {
        Self::all(sizes).map(|layer| layer.span().len()).sum()
    }

    pub fn span(self) -> std::ops::Range<usize> {
        self.start..self.start + (self.inputs + 1) * self.outputs
    }
}

impl Network {
    /// An untrained network for `B`. Each `hidden` width is a multiple of 16, and at most 256.
    pub fn random<B: Board>(hidden: &[usize], dice: &mut Dice) -> Self {
        assert!(hidden.iter().all(|&width| Self::is_width(width)));
        let sizes = [&[Inputs::<B>::COUNT], hidden, &[OUTPUTS]].concat();
        let mut weights = Floats::zeros(Layer::weights_of(&sizes));
        for (index, layer) in Layer::all(&sizes).enumerate() {
            // He's scale, which keeps the sums as large from layer to layer.
            let fan_in = if index == 0 { 2 * TRUE_INPUTS } else { layer.inputs };
            let damping = if index == hidden.len() { FIRST_OPINION } else { 1.0 };
            let bound = (6.0 / fan_in as f32).sqrt() * damping;
            for weight in &mut weights[layer.start..][..layer.inputs * layer.outputs] {
                *weight = (2.0 * dice.fraction() - 1.0) as f32 * bound;
            }
        }
        Self { sizes, weights }
    }

    pub(super) fn is_width(width: usize) -> bool {
        (LINE..=WIDEST).contains(&width) && width.is_multiple_of(LINE)
    }

    /// How many inputs it has, and then each layer's outputs. The last layer's are a logit for each
    /// of nine moves, the value before its tanh, and six that are unused.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// Layer by layer: each input's weights for every output, and then the biases.
    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    /// Any position of its game for the side to move, from -1 to 1.
    pub fn value<B: Board>(&self, position: &B) -> f32 {
        position.verdict().map_or_else(|| self.judge(position).value, |end| f32::from(end as i8))
    }

    /// What it thinks of an unfinished position of the game that it was made for.
    pub fn judge<B: Board>(&self, position: &B) -> Judgement {
        self.judge_with(Instructions::fastest(), position)
    }

    /// The same, by these instructions.
    pub fn judge_with<B: Board>(&self, instructions: Instructions, position: &B) -> Judgement {
        self.forward(instructions, position, |_, _| ())
    }

    /// Judges `position`, and tells `fed` each layer's number and its inputs that are not zero,
    /// the last of which is the bias.
    pub(super) fn forward<B: Board>(
        &self,
        instructions: Instructions,
        position: &B,
        mut fed: impl FnMut(usize, &[Term]),
    ) -> Judgement {
        let (mut terms, mut count) = ([Term::default(); WIDEST + 1], 0);
        Inputs::each(position, |row| {
            terms[count] = Term { row, scale: 1.0 };
            count += 1;
        });
        let mut sums = [0.0; WIDEST];
        for (index, layer) in Layer::all(&self.sizes).enumerate() {
            if index > 0 {
                count = gather(&sums[..layer.inputs], &mut terms, |sum| sum > 0.0);
            }
            terms[count] = Term { row: layer.inputs as u32, scale: 1.0 };
            let terms = &terms[..=count];
            fed(index, terms);
            instructions.weigh(&self.weights[layer.span()], terms, &mut sums[..layer.outputs]);
        }
        Judgement { value: libm::tanhf(sums[VALUE]), priors: softmax(&sums, position.legal()) }
    }
}

/// Makes a term of each of `values` that `counts`, and says how many those are.
#[inline]
pub(super) fn gather(values: &[f32], terms: &mut [Term], counts: impl Fn(f32) -> bool) -> usize {
    let mut count = 0;
    for (row, &scale) in values.iter().enumerate() {
        // Written either way, as a branch here could not be predicted.
        terms[count] = Term { row: row as u32, scale };
        count += usize::from(counts(scale));
    }
    count
}

fn softmax(logits: &[f32], legal: Moves) -> [f32; MOST_MOVES] {
    let moves = || legal.into_iter().map(usize::from);
    let highest = moves().map(|choice| logits[choice]).fold(f32::MIN, f32::max);
    let (mut shares, mut total) = ([0.0; MOST_MOVES], 0.0);
    for choice in moves() {
        shares[choice] = libm::expf(logits[choice] - highest);
        total += shares[choice];
    }
    moves().for_each(|choice| shares[choice] /= total);
    shares
}
