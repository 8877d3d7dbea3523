//! Many simple readings of the rounds so far, each of which names a hand.
//!
//! Half of them read the opponent. The other half read the player itself, as the opponent might.

use super::{Pair, Shares, best_answer, largest};

/// What a predictor says now.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guess {
    /// The hand that it names.
    pub hand: u8,
    /// Whether its evidence singles that hand out.
    pub clear: bool,
}

/// The part of a round that a pattern is made of.
#[derive(Clone, Copy, Debug)]
enum Thread {
    Own,
    Foe,
    Both,
    /// Who won, and how the opponent changed hands: patterns that hold whatever the hands are.
    Turns,
    /// The round's place in a cycle of this length.
    Beat(usize),
}

/// Each thread, with the longest pattern of it that is counted. Longer ones would seldom recur.
const COUNTED: [(Thread, u32); 9] = [
    (Thread::Own, 5),
    (Thread::Foe, 5),
    (Thread::Both, 3),
    (Thread::Turns, 2),
    (Thread::Beat(2), 1),
    (Thread::Beat(3), 1),
    (Thread::Beat(4), 1),
    (Thread::Beat(5), 1),
    (Thread::Beat(6), 1),
];
/// What is left of a pattern's counts each time it recurs: a full memory, and a short one.
const PATTERN_MEMORIES: [f32; 2] = [1.0, 0.7];
/// The same for the plain counts of hands, which are renewed every round.
const PLAIN_MEMORIES: [f32; 5] = [1.0, 0.99, 0.95, 0.9, 0.8];
/// How many rounds back a hand may be echoed.
const LAGS: usize = 5;
/// How many rounds back the longest match is looked for, so that a round's cost is bounded.
const REACH: usize = 1000;
/// The lengths beyond which the later of two matches is preferred to the longer.
const MATCH_CAPS: [u8; 4] = [2, 4, 8, u8::MAX];
/// Each hand is imagined to have been seen this often, so that one sighting proves little.
const IMAGINED: f32 = 0.6;

impl Thread {
    fn symbols(self) -> usize {
        match self {
            Self::Own | Self::Foe => 3,
            Self::Both | Self::Turns => 9,
            Self::Beat(length) => length,
        }
    }

    fn symbol(self, rounds: &[Pair], at: usize) -> usize {
        let [own, foe] = rounds[at].map(usize::from);
        match self {
            Self::Own => own,
            Self::Foe => foe,
            Self::Both => own * 3 + foe,
            Self::Turns => {
                let before = usize::from(rounds[at.saturating_sub(1)][1]);
                (own + 3 - foe) % 3 * 3 + (foe + 3 - before) % 3
            }
            Self::Beat(length) => at % length,
        }
    }
}

/// How often each side's hands followed each pattern of one length.
struct Frequencies {
    thread: Thread,
    memory: f32,
    counts: Vec<[Shares; 2]>,
    /// The pattern that the latest rounds make.
    pattern: usize,
    /// The hands from which the next are counted: the latest, if only changes matter.
    origin: Pair,
}

impl Frequencies {
    fn new(thread: Thread, length: u32, memory: f32) -> Self {
        let counts = vec![Default::default(); thread.symbols().pow(length)];
        Self { thread, memory, counts, pattern: 0, origin: [0; 2] }
    }

    fn learn(&mut self, rounds: &[Pair]) {
        let at = rounds.len() - 1;
        for (side, counts) in self.counts[self.pattern].iter_mut().enumerate() {
            *counts = counts.map(|count| count * self.memory);
            counts[usize::from(rounds[at][side] + 3 - self.origin[side]) % 3] += 1.0;
        }
        let longer = self.pattern * self.thread.symbols() + self.thread.symbol(rounds, at);
        self.pattern = longer % self.counts.len();
        if matches!(self.thread, Thread::Turns | Thread::Beat(_)) {
            self.origin = rounds[at];
        }
    }

    fn followers(&self, side: usize) -> Shares {
        let mut counts = self.counts[self.pattern][side];
        counts.rotate_right(self.origin[side].into());
        counts
    }
}

/// For each earlier round, how many rounds up to it equal the latest ones.
struct Matches {
    thread: Thread,
    symbols: Vec<u8>,
    /// By distance from the latest round, the farthest first.
    lengths: Vec<u8>,
}

impl Matches {
    fn learn(&mut self, rounds: &[Pair]) {
        let symbol = self.thread.symbol(rounds, rounds.len() - 1) as u8;
        for (length, &earlier) in self.lengths.iter_mut().rev().zip(self.symbols.iter().rev()) {
            *length = if earlier == symbol { length.saturating_add(1) } else { 0 };
        }
        self.symbols.push(symbol);
    }

    /// What followed the latest of the longest matches, for each of the caps.
    fn guess(&self, rounds: &[Pair], guesses: &mut Vec<Guess>) {
        let longest = self.lengths.iter().copied().max().unwrap_or(0);
        let mut distance = 0;
        for cap in MATCH_CAPS {
            let further = self.lengths[..REACH - distance].iter().rev();
            distance += further.take_while(|&&length| length < longest.min(cap)).count();
            let followed = rounds.iter().rev().nth(distance).copied().unwrap_or_default();
            let clear = longest >= cap.min(2 * MATCH_CAPS[2]);
            guesses.extend(followed.map(|hand| Guess { hand, clear }));
        }
    }
}

/// All the predictors.
pub struct Predictors {
    tables: Vec<Frequencies>,
    matches: [Matches; 3],
}

impl Predictors {
    pub fn new() -> Self {
        let mut tables: Vec<_> =
            PLAIN_MEMORIES.map(|memory| Frequencies::new(Thread::Foe, 0, memory)).into();
        for (thread, longest) in COUNTED {
            for length in 1..=longest {
                tables.extend(
                    PATTERN_MEMORIES.map(|memory| Frequencies::new(thread, length, memory)),
                );
            }
        }
        let matches = [Thread::Own, Thread::Foe, Thread::Both].map(|thread| Matches {
            thread,
            symbols: Vec::new(),
            lengths: vec![0; REACH],
        });
        Self { tables, matches }
    }

    /// Takes in the last of `rounds`.
    pub fn learn(&mut self, rounds: &[Pair]) {
        self.tables.iter_mut().for_each(|table| table.learn(rounds));
        self.matches.iter_mut().for_each(|matches| matches.learn(rounds));
    }

    /// Lists every predictor's guess, always in the same order.
    pub fn guess(&self, rounds: &[Pair], guesses: &mut Vec<Guess>) {
        guesses.clear();
        guesses.push(Guess { hand: 0, clear: true });
        for lag in 0..LAGS {
            let echoed = rounds.iter().rev().nth(lag).copied().unwrap_or_default();
            guesses.extend(echoed.map(|hand| Guess { hand, clear: true }));
        }
        for table in &self.tables {
            let [own, foe] = [0, 1].map(|side| table.followers(side));
            let rarest = |counts: Shares| largest(counts.map(|count| -count));
            guesses.extend([largest(own), best_answer(own), largest(foe), rarest(foe)]);
        }
        self.matches.iter().for_each(|matches| matches.guess(rounds, guesses));
    }

    /// The chances of the opponent's next hand, by each table's counts alone.
    pub fn forecasts(&self) -> impl Iterator<Item = Shares> {
        self.tables.iter().map(|table| super::chances(table.followers(1), IMAGINED))
    }
}
