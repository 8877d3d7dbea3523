//! The transposition table. It starts small and doubles as it fills, so a short search stays in the
//! processor's cache and emptying it costs next to nothing.

use super::bounds::Bounds;
use super::cells;

/// A position without the colours of the stones that can be in no four any more.
///
/// Such stones only block, so all positions with one key have one score. Keys are stored whole.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// The mover's live stones, and a bit above each column's top stone.
    mover: u64,
    opponent: u64,
}

impl Key {
    #[inline(always)]
    pub fn new(taken: u64, live_mover: u64, live_opponent: u64) -> Self {
        Self { mover: taken + cells::BOTTOM + live_mover, opponent: live_opponent }
    }

    /// The same key for a position and its mirror image.
    pub(crate) fn either_way_round(self) -> Self {
        let (mover, opponent) = (cells::mirrored(self.mover), cells::mirrored(self.opponent));
        self.min(Self { mover, opponent })
    }
}

/// A key, with the work in the low byte of its first word and the bounds in those of its second.
#[derive(Clone, Copy, Default)]
struct Entry(u64, u64);

impl Entry {
    #[inline(always)]
    fn new(key: Key, bounds: Bounds, work: u8) -> Self {
        let bounds = u16::from_le_bytes([bounds.lower as u8, bounds.upper as u8]);
        Self(key.mover << 8 | u64::from(work), key.opponent << 16 | u64::from(bounds))
    }

    #[inline(always)]
    fn key(self) -> Key {
        Key { mover: self.0 >> 8, opponent: self.1 >> 16 }
    }

    #[inline(always)]
    fn holds(self, key: Key) -> bool {
        (self.0 >> 8 ^ key.mover) | (self.1 >> 16 ^ key.opponent) == 0
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        Bounds { lower: self.1 as i8, upper: (self.1 >> 8) as i8 }
    }

    /// The logarithm of the nodes that it took; 0 only in an empty entry.
    #[inline(always)]
    fn work(self) -> u8 {
        self.0 as u8
    }
}

/// The entry that took the most work, and the latest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

/// Bounds on the scores of positions.
#[derive(Clone)]
pub struct TranspositionTable {
    /// Empty, or a power of two of them.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// How far a hash is shifted down to make an index.
    shift: u32,
    stores: u64,
}

impl TranspositionTable {
    const FIRST_BUCKETS: usize = 256;
    /// Beyond this, all the memory is reserved at once, so that growing never holds two copies.
    const SMALL_BUCKETS: usize = 1 << 15;

    /// A table that will grow to at most `bytes`, or 8 kB if that is more.
    pub fn new(bytes: usize) -> Self {
        let most_buckets = 1 << (bytes / size_of::<Bucket>()).max(Self::FIRST_BUCKETS).ilog2();
        Self { buckets: Vec::new(), most_buckets, shift: 0, stores: 0 }
    }

    /// Forgets everything, and keeps the memory.
    pub fn clear(&mut self) {
        self.buckets.clear();
        self.stores = 0;
    }

    /// Must be called between `new` or `clear` and any other use.
    pub fn open(&mut self) {
        if self.buckets.is_empty() {
            self.resize(Self::FIRST_BUCKETS);
        }
    }

    #[inline(always)]
    fn index(&self, key: Key) -> usize {
        let mover = key.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mover.wrapping_add(key.opponent.wrapping_mul(0xbf58_476d_1ce4_e5b9)) >> self.shift)
            as usize
    }

    /// Starts to fetch what `get` will read.
    #[inline(always)]
    pub(crate) fn prefetch(&self, key: Key) {
        let _bucket = self.buckets.as_ptr().wrapping_add(self.index(key));
        // SAFETY: every x86-64 processor has the instruction, and no address makes it fault.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    /// What is known of `key`. It has no branch, so that several reads wait for memory together.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Bounds {
        use std::hint::select_unpredictable as select;
        let [first, second] = self.buckets[self.index(key)].0;
        let nothing = Entry::new(key, Bounds::ANY, 0).1;
        Entry(0, select(first.holds(key), first.1, select(second.holds(key), second.1, nothing)))
            .bounds()
    }

    /// Adds `bounds`, which took `nodes` to find, to what is known of `key`.
    #[inline(always)]
    pub fn put(&mut self, key: Key, bounds: Bounds, nodes: u64) {
        let work = (nodes | 1).ilog2() as u8 + 1;
        let entry = Entry::new(key, bounds.and(self.get(key)), work);
        self.insert(entry);
        self.stores += 1;
        if self.stores == self.buckets.len() as u64 * 2 && self.buckets.len() < self.most_buckets {
            self.double();
        }
    }

    #[inline(always)]
    fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.key());
        let [first, second] = &mut self.buckets[index].0;
        if first.holds(entry.key()) {
            *first = Entry(first.0.max(entry.0), entry.1);
        } else if entry.work() >= first.work() {
            *second = std::mem::replace(first, entry);
        } else {
            *second = entry;
        }
    }

    #[cold]
    fn double(&mut self) {
        let count = self.buckets.len();
        self.resize(count * 2);
        // Bucket `i` splits into `2i` and `2i + 1`, so going down overwrites nothing unread.
        for index in (0..count).rev() {
            for entry in std::mem::take(&mut self.buckets[index]).0 {
                if entry.work() > 0 {
                    self.insert(entry);
                }
            }
        }
    }

    fn resize(&mut self, count: usize) {
        if count > Self::SMALL_BUCKETS && self.buckets.capacity() < self.most_buckets {
            let mut reserved = Vec::with_capacity(self.most_buckets);
            ask_for_huge_pages(&mut reserved);
            reserved.extend_from_slice(&self.buckets);
            self.buckets = reserved;
        }
        self.buckets.resize(count, Bucket::default());
        self.shift = 64 - count.ilog2();
    }
}

/// With small pages, nearly every read of a large table also misses the cache of addresses.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(buckets: &mut Vec<Bucket>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = buckets.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(bytes) = (buckets.capacity() * size_of::<Bucket>()).checked_sub(skipped) {
        let pages = bytes - bytes % HUGE_PAGE;
        // SAFETY: the range lies within the vector's allocation, and this advice changes no byte.
        unsafe { libc::madvise(start.add(skipped).cast(), pages, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: &mut Vec<Bucket>) {}
