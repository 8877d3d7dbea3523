//! One bitboard or several side by side, so that each formula is written once for both.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// Bitboards on which every operation acts separately. Sums and differences wrap.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// How many bitboards there are.
    const COUNT: usize;
    /// The same bitboard in every lane.
    fn all(cells: u64) -> Self;
    /// The first `COUNT` of `from`.
    fn load(from: &[u64]) -> Self;
    /// Overwrites the first `COUNT` of `to`.
    fn store(self, to: &mut [u64]);
    /// Shifted towards the higher bits.
    fn up(self, bits: u32) -> Self;
    /// Shifted towards the lower bits.
    fn down(self, bits: u32) -> Self;
    /// All ones in each lane that is zero, and zero in the others.
    fn where_zero(self) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;
}

/// A single bitboard.
pub type One = std::num::Wrapping<u64>;

impl Lanes for One {
    const COUNT: usize = 1;

    #[inline(always)]
    fn all(cells: u64) -> Self {
        Self(cells)
    }
    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        Self(from[0])
    }
    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        to[0] = self.0;
    }
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }
    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(u64::from(self.0 == 0).wrapping_neg())
    }
    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        u32::from(self.0 == 0)
    }
}

/// Four bitboards in an AVX2 register.
#[cfg(target_arch = "x86_64")]
pub mod avx2 {
    // SAFETY, for every block here: only `Search::wide` names `Four`, and it runs only on a
    // processor that has AVX2. Loads and stores go through slices of checked length.

    use std::arch::x86_64::*;
    use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

    use super::Lanes;

    /// Four bitboards.
    #[derive(Clone, Copy)]
    pub struct Four(__m256i);

    macro_rules! operator {
        ($trait:ident, $method:ident, $instruction:ident) => {
            impl $trait for Four {
                type Output = Self;
                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    Self(unsafe { $instruction(self.0, other.0) })
                }
            }
        };
    }
    operator!(BitAnd, bitand, _mm256_and_si256);
    operator!(BitOr, bitor, _mm256_or_si256);
    operator!(BitXor, bitxor, _mm256_xor_si256);
    operator!(Add, add, _mm256_add_epi64);
    operator!(Sub, sub, _mm256_sub_epi64);

    impl Not for Four {
        type Output = Self;
        #[inline(always)]
        fn not(self) -> Self {
            self ^ Self::all(u64::MAX)
        }
    }

    impl Lanes for Four {
        const COUNT: usize = 4;

        #[inline(always)]
        fn all(cells: u64) -> Self {
            Self(unsafe { _mm256_set1_epi64x(cells as i64) })
        }
        #[inline(always)]
        fn load(from: &[u64]) -> Self {
            Self(unsafe { _mm256_loadu_si256(from[..4].as_ptr().cast()) })
        }
        #[inline(always)]
        fn store(self, to: &mut [u64]) {
            unsafe { _mm256_storeu_si256(to[..4].as_mut_ptr().cast(), self.0) }
        }
        #[inline(always)]
        fn up(self, bits: u32) -> Self {
            Self(unsafe { _mm256_sllv_epi64(self.0, Self::all(bits.into()).0) })
        }
        #[inline(always)]
        fn down(self, bits: u32) -> Self {
            Self(unsafe { _mm256_srlv_epi64(self.0, Self::all(bits.into()).0) })
        }
        #[inline(always)]
        fn where_zero(self) -> Self {
            Self(unsafe { _mm256_cmpeq_epi64(self.0, Self::all(0).0) })
        }
        #[inline(always)]
        fn zero_lanes(self) -> u32 {
            unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.where_zero().0)) as u32 }
        }
    }
}
