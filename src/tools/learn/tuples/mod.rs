//! The n-tuple network: a weight for each state of each of many patches of eight cells.

mod patch;

use super::Weights;
use super::bytes::{Reader, Writer};
use super::features::{Features, Grid};
use super::values::{Sums, Valuer};
use patch::Patch;

/// How many patches there are.
const PATCHES: usize = 128;
/// Each patch reads the board and its mirror image.
const LANES: usize = 2 * PATCHES;

/// A sum over patches, each looked up on the board and on its mirror image.
#[derive(Clone)]
pub struct TupleNetwork {
    patches: Vec<Patch>,
    sums: Sums<LANES>,
}

impl TupleNetwork {
    pub(super) fn untrained(grid: Grid) -> Self {
        Self::over(grid, Patch::scattered(grid, PATCHES))
    }

    pub(super) fn save(&self, out: &mut Writer) {
        self.patches.iter().for_each(|patch| out.u64(patch.bits()));
        out.small_numbers(&self.sums.weights);
    }

    pub(super) fn load(grid: Grid, from: &mut Reader) -> Option<Self> {
        let patches = (0..PATCHES).map(|_| Patch::from_bits(grid, from.u64()?));
        let mut network = Self::over(grid, patches.collect::<Option<_>>()?);
        network.sums.weights = from.small_numbers(network.sums.weights.len())?;
        Some(network)
    }

    fn over(grid: Grid, patches: Vec<Patch>) -> Self {
        let (sizes, parts): (Vec<_>, Vec<_>) = patches.iter().map(|it| it.numbering(grid)).unzip();
        let features = Features::new(grid, &sizes, |lane, column| {
            let column = if lane % 2 == 0 { column } else { grid.columns - 1 - column };
            parts[lane / 2][usize::from(column)].clone()
        });
        Self { patches, sums: Sums::zeros(features) }
    }
}

impl Valuer<LANES> for TupleNetwork {
    const UNIT: f32 = 2048.0;
    const LARGEST: i16 = i16::MAX;
    const FIRST_STEP: f32 = 0.02;
    const QUIET: bool = true;

    fn sums(&self) -> &Sums<LANES> {
        &self.sums
    }

    fn sums_mut(&mut self) -> &mut Sums<LANES> {
        &mut self.sums
    }

    fn into_weights(self) -> Weights {
        Weights::Tuples(self)
    }
}
