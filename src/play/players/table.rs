//! What one alpha-beta search remembers of the positions that it has seen.

use super::Move;

/// What is known of one position.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    /// The least that its value can be at `depth`.
    pub low: i16,
    /// The most.
    pub high: i16,
    /// The search that wrote it, from 1.
    stamp: u16,
    pub depth: u8,
    /// The move to try first.
    pub best: Move,
}

/// A transposition table that is emptied in no time.
#[derive(Default)]
pub struct TranspositionTable {
    entries: Vec<Entry>,
    bits: u32,
    stamp: u16,
}

impl TranspositionTable {
    /// Makes it an empty table of 2^`bits` entries.
    pub fn clear(&mut self, bits: u32) {
        if self.stamp == u16::MAX {
            *self = Self::default();
        }
        if self.entries.len() < 1 << bits {
            self.entries.resize(1 << bits, Entry::default());
        }
        (self.bits, self.stamp) = (bits, self.stamp + 1);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let entry = self.entries[self.slot(key)];
        (entry.key == key && entry.stamp == self.stamp).then_some(entry)
    }

    #[inline]
    pub fn put(&mut self, key: u64, depth: u32, [low, high]: [i32; 2], best: Move) {
        let (slot, stamp) = (self.slot(key), self.stamp);
        self.entries[slot] =
            Entry { key, low: low as i16, high: high as i16, stamp, depth: depth as u8, best };
    }

    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.bits)) as usize
    }
}
