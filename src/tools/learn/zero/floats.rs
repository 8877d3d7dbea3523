//! Floats that begin on a cache line, so that no vector's load straddles two.

use std::ops::{Deref, DerefMut};

use super::kernels::LINE;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
struct Line([f32; LINE]);

/// A slice of a whole number of lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Floats(Vec<Line>);

impl Floats {
    /// `count` zeros, which is a multiple of [`LINE`].
    pub fn zeros(count: usize) -> Self {
        Self(vec![Line([0.0; LINE]); count / LINE])
    }
}

impl Deref for Floats {
    type Target = [f32];

    #[inline]
    fn deref(&self) -> &[f32] {
        // SAFETY: a line is `LINE` floats without padding.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), self.0.len() * LINE) }
    }
}

impl DerefMut for Floats {
    #[inline]
    fn deref_mut(&mut self) -> &mut [f32] {
        // SAFETY: as in `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), self.0.len() * LINE) }
    }
}
