//! One palette for a whole GIF, chosen from the colours of a few of its frames.
//!
//! With one palette an unchanged pixel keeps its index, so later frames can leave it out.

use std::collections::BTreeMap;

use super::Raster;

/// A GIF has 256 indices, and the last is kept for "unchanged".
pub(super) const TRANSPARENT: u8 = u8::MAX;
/// log2 of the number of answers that a palette remembers.
const MEMORY_BITS: u32 = 16;

type Rgb = [u8; 3];

/// How many pixels of each colour were drawn.
#[derive(Default)]
pub(super) struct Census(BTreeMap<Rgb, u32>);

impl Census {
    /// Counts the pixels that `raster` has just redrawn.
    pub fn count(&mut self, raster: &Raster) {
        for patch in raster.redrawn() {
            for row in patch.rows.clone() {
                for run in raster.pixels()[raster.span(row, &patch.columns)].chunk_by(|a, b| a == b)
                {
                    *self.0.entry(run[0]).or_default() += run.len() as u32;
                }
            }
        }
    }

    /// Takes, again and again, the colour that is worst served by those taken so far. Flat areas
    /// so get their exact colour, and anti-aliased edges get steps between.
    pub fn palette(&self) -> Palette {
        // A coarse cube, for colours that show only between the surveyed frames.
        let levels = [0, 128, 255];
        let cube = levels.map(|r| levels.map(|g| levels.map(|b| [r, g, b])));
        let mut colours = cube.as_flattened().as_flattened().to_vec();
        let mut candidates: Vec<(Rgb, u64, u32)> = (self.0.iter())
            .map(|(&rgb, &pixels)| {
                (rgb, pixels.into(), distance(rgb, colours[nearest(&colours, rgb)]))
            })
            .collect();
        while colours.len() < usize::from(TRANSPARENT) {
            let worst =
                candidates.iter().max_by_key(|(_, pixels, error)| pixels * u64::from(*error));
            let Some(&(chosen, _, 1..)) = worst else { break };
            colours.push(chosen);
            for (rgb, _, error) in &mut candidates {
                *error = distance(*rgb, chosen).min(*error);
            }
        }
        Palette::new(colours)
    }
}

/// Up to 255 colours, and the nearest of them to any other.
pub struct Palette {
    colours: Vec<Rgb>,
    /// Earlier answers, each in the slot that its colour hashes to.
    memory: Vec<(Rgb, u8)>,
}

impl Palette {
    /// A palette of the first 255 of `colours`, or of black if there are none.
    pub fn new(mut colours: Vec<Rgb>) -> Self {
        colours.resize(colours.len().clamp(1, TRANSPARENT.into()), [0; 3]);
        Self { memory: vec![(colours[0], 0); 1 << MEMORY_BITS], colours }
    }

    /// Its colours, by index.
    pub fn colours(&self) -> &[Rgb] {
        &self.colours
    }

    /// The index of the colour nearest to `rgb`; the lowest, if several are as near.
    pub fn index_of(&mut self, rgb: Rgb) -> u8 {
        const GOLDEN_RATIO: u32 = 0x9e37_79b9;
        let hash = u32::from_le_bytes([rgb[0], rgb[1], rgb[2], 0]).wrapping_mul(GOLDEN_RATIO);
        let slot = &mut self.memory[(hash >> (32 - MEMORY_BITS)) as usize];
        if slot.0 != rgb {
            *slot = (rgb, nearest(&self.colours, rgb) as u8);
        }
        slot.1
    }
}

fn nearest(colours: &[Rgb], rgb: Rgb) -> usize {
    (0..colours.len()).min_by_key(|&index| distance(colours[index], rgb)).unwrap_or(0)
}

/// Squared distance, weighted for an eye that sees green best and blue worst.
fn distance(a: Rgb, b: Rgb) -> u32 {
    let square = |i: usize| u32::from(a[i].abs_diff(b[i])).pow(2);
    3 * square(0) + 4 * square(1) + 2 * square(2)
}
