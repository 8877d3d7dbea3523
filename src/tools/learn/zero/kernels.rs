//! The two loops that all of the network's time goes into, plain and in vector instructions.
//!
//! A lane never meets another lane: each output is its own sum, taken in the order of the terms,
//! with a rounding after every product and every addition. So the bits are the same at any width.

/// Every row is a multiple of this many floats: a cache line.
pub(super) const LINE: usize = 16;

/// What is left of Adam's mean gradient after an update.
const MEAN_KEPT: f32 = 0.9;
/// What is left of its mean square.
const SQUARE_KEPT: f32 = 0.99;
/// Added to both means, which would else decay into subnormal numbers, where processors crawl.
const FLOOR: f32 = 1e-20;
/// Keeps a step small where there has been next to no gradient.
const DAMPING: f32 = 1e-6;

/// A row of a matrix, and how much of it goes into a sum.
#[derive(Clone, Copy, Default)]
pub(super) struct Term {
    pub row: u32,
    pub scale: f32,
}

/// What one update of Adam reads and changes. The slices are of one length.
pub(super) struct Update<'a> {
    pub weights: &'a mut [f32],
    pub means: &'a mut [f32],
    pub squares: &'a mut [f32],
    pub gradient: &'a [f32],
    pub rate: f32,
    /// What weight decay leaves of a weight.
    pub kept: f32,
}

/// A way to do the network's arithmetic that this processor has. All give the same bits.
#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    name: &'static str,
    weigh: unsafe fn(&[f32], &[Term], &mut [f32]),
    update: unsafe fn(Update),
}

impl Instructions {
    /// Plain loops, left to the compiler.
    pub const PLAIN: Self = Self { name: "plain", weigh, update };

    /// All that this processor has, from the slowest.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Self::PLAIN),
            #[cfg(target_arch = "x86_64")]
            Some(sse2::INSTRUCTIONS),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(avx2::INSTRUCTIONS),
            #[cfg(target_arch = "wasm32")]
            Some(simd128::INSTRUCTIONS),
        ]
        .into_iter()
        .flatten()
    }

    /// The fastest that this processor has.
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self::PLAIN)
    }

    /// `plain`, or the name of the instruction set.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Makes `sums` the sum of the `terms` of `matrix`, whose rows are as long as `sums`.
    pub(super) fn weigh(self, matrix: &[f32], terms: &[Term], sums: &mut [f32]) {
        // SAFETY: `available` hands out only what the processor has.
        unsafe { (self.weigh)(matrix, terms, sums) }
    }

    pub(super) fn update(self, update: Update) {
        // SAFETY: as in `weigh`.
        unsafe { (self.update)(update) }
    }
}

fn weigh(matrix: &[f32], terms: &[Term], sums: &mut [f32]) {
    sums.fill(0.0);
    for term in terms {
        let row = &matrix[term.row as usize * sums.len()..][..sums.len()];
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += term.scale * weight;
        }
    }
}

fn update(Update { weights, means, squares, gradient, rate, kept }: Update) {
    for (((weight, mean), square), &slope) in
        weights.iter_mut().zip(means).zip(squares).zip(gradient)
    {
        *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * slope + FLOOR;
        *square = SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * (slope * slope) + FLOOR;
        *weight = kept * *weight + -rate * *mean / (square.sqrt() + DAMPING);
    }
}

/// The loops above for one instruction set, whose intrinsics are in scope under these names:
/// `Vector`, `splat`, `add`, `mul`, `div` and `sqrt`.
#[cfg(any(target_arch = "x86_64", target_arch = "wasm32"))]
macro_rules! vector_loops {
    ($feature:literal) => {
        use std::mem::transmute;

        use super::*;

        pub const INSTRUCTIONS: Instructions = Instructions { name: $feature, weigh, update };
        const LANES: usize = size_of::<Vector>() / size_of::<f32>();
        /// So many sums stay in registers while the terms go by.
        const REGISTERS: usize = 8;

        #[inline(always)]
        fn load(floats: &[f32; LANES]) -> Vector {
            // SAFETY: both are the same floats side by side, and any bits are valid for either.
            unsafe { transmute(*floats) }
        }

        #[inline(always)]
        fn floats(vector: Vector) -> [f32; LANES] {
            // SAFETY: as in `load`.
            unsafe { transmute(vector) }
        }

        #[target_feature(enable = $feature)]
        fn weigh(matrix: &[f32], terms: &[Term], sums: &mut [f32]) {
            let width = sums.len();
            let (wide, rest) = sums.as_chunks_mut::<LANES>().0.as_chunks_mut::<REGISTERS>();
            let mut columns = matrix;
            for strip in wide {
                weigh_strip(columns, width, terms, strip);
                columns = &columns[REGISTERS * LANES..];
            }
            for strip in rest.as_chunks_mut::<{ LINE / LANES }>().0 {
                weigh_strip(columns, width, terms, strip);
                columns = &columns[LINE..];
            }
        }

        #[inline]
        #[target_feature(enable = $feature)]
        fn weigh_strip<const N: usize>(
            columns: &[f32],
            width: usize,
            terms: &[Term],
            strip: &mut [[f32; LANES]; N],
        ) {
            let mut sums = [splat(0.0); N];
            for term in terms {
                let row = columns[term.row as usize * width..][..N * LANES].as_chunks().0;
                let scale = splat(term.scale);
                for index in 0..N {
                    sums[index] = add(sums[index], mul(scale, load(&row[index])));
                }
            }
            for index in 0..N {
                strip[index] = floats(sums[index]);
            }
        }

        #[target_feature(enable = $feature)]
        fn update(Update { weights, means, squares, gradient, rate, kept }: Update) {
            let blend = |kept: f32, old, new| {
                add(add(mul(splat(kept), old), mul(splat(1.0 - kept), new)), splat(FLOOR))
            };
            let [weights, means, squares] =
                [weights, means, squares].map(|floats| floats.as_chunks_mut().0.iter_mut());
            for (((weight, mean), square), slope) in
                weights.zip(means).zip(squares).zip(gradient.as_chunks().0)
            {
                let slope = load(slope);
                *mean = floats(blend(MEAN_KEPT, load(mean), slope));
                *square = floats(blend(SQUARE_KEPT, load(square), mul(slope, slope)));
                let spread = add(sqrt(load(square)), splat(DAMPING));
                let step = div(mul(splat(-rate), load(mean)), spread);
                *weight = floats(add(mul(splat(kept), load(weight)), step));
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod sse2 {
    use std::arch::x86_64::{
        __m128 as Vector, _mm_add_ps as add, _mm_div_ps as div, _mm_mul_ps as mul,
        _mm_set1_ps as splat, _mm_sqrt_ps as sqrt,
    };
    vector_loops!("sse2");
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256 as Vector, _mm256_add_ps as add, _mm256_div_ps as div, _mm256_mul_ps as mul,
        _mm256_set1_ps as splat, _mm256_sqrt_ps as sqrt,
    };
    vector_loops!("avx2");
}

#[cfg(target_arch = "wasm32")]
mod simd128 {
    use std::arch::wasm32::{
        f32x4_add as add, f32x4_div as div, f32x4_mul as mul, f32x4_splat as splat,
        f32x4_sqrt as sqrt, v128 as Vector,
    };
    vector_loops!("simd128");
}
