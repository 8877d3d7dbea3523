//! The threads that a job may share itself out among: the library starts no thread of its own.

use std::sync::Mutex;

/// Does pieces of work that do not depend on each other, in any order and on any threads.
pub trait Threads: Sync {
    /// Calls `work` once with each number below `count`, and returns when all are done.
    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync));
}

/// The calling thread by itself.
pub struct Alone;

impl Threads for Alone {
    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }
}

impl dyn Threads + '_ {
    /// What `work` makes of each number below `count`, in their order.
    pub fn map<T: Send>(&self, count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let mut results: Vec<_> = (0..count).map(|_| None).collect();
        self.each_of(results.iter_mut().enumerate(), |(index, slot)| *slot = Some(work(index)));
        results.into_iter().flatten().collect()
    }

    /// Hands each of `items` to `work`.
    pub(crate) fn each_of<T: Send>(&self, items: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
        let slots: Vec<_> = items.map(|item| Mutex::new(Some(item))).collect();
        self.each(slots.len(), &|index| {
            let item = slots[index].lock().ok().and_then(|mut slot| slot.take());
            work(item.expect("each number is taken once"));
        });
    }
}
