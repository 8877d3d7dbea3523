//! GIF's LZW compression, for frames that are nearly all transparent.
//!
//! The `gif` crate's encoder, `weezl`, walks through every transparent run, and takes 16 times as
//! many instructions on a match's frames. This one jumps over them. It also knows that an unchanged
//! pixel may be sent as transparent or as its own colour, and takes whichever continues a string
//! that the decoder has.

use super::palette::TRANSPARENT;

const INDEX_BITS: u8 = 8;
const CLEAR: u16 = 1 << INDEX_BITS;
const END: u16 = CLEAR + 1;
const MOST_CODES: usize = 4096;

/// The table of strings, kept between frames only to reuse its memory.
pub(super) struct Lzw {
    /// At `code << 8 | index`, the code of that string one index longer, or 0.
    longer: Vec<u16>,
    /// The places in `longer` that are in use, in the order of their codes.
    used: Vec<usize>,
    /// The codes of one, two, three... transparent pixels.
    runs: Vec<u16>,
}

impl Lzw {
    pub fn new() -> Self {
        Self { longer: vec![0; MOST_CODES << INDEX_BITS], used: Vec::new(), runs: Vec::new() }
    }

    /// The image data of a frame. `changes` has [`TRANSPARENT`] where a pixel is unchanged, and
    /// `colours` has every pixel's index.
    pub(crate) fn compress(&mut self, changes: &[u8], colours: &[u8]) -> Vec<u8> {
        let mut out = Bits { bytes: vec![INDEX_BITS], waiting: 0, count: 0 };
        self.clear();
        out.push(CLEAR, self.code_bits());
        let mut at = 0;
        while at < changes.len() {
            let (code, length) = self.longest_known(&changes[at..], &colours[at..]);
            out.push(code, self.code_bits());
            at += length;
            if self.next_code() == MOST_CODES {
                out.push(CLEAR, self.code_bits());
                self.clear();
            } else {
                // The decoder learns a string after the last code too, and may widen its codes.
                self.learn(code, changes.get(at).copied().unwrap_or(0));
            }
        }
        out.push(END, self.code_bits());
        out.finish()
    }

    fn clear(&mut self) {
        self.used.drain(..).for_each(|place| self.longer[place] = 0);
        self.runs.clear();
        self.runs.push(TRANSPARENT.into());
    }

    fn next_code(&self) -> usize {
        usize::from(END) + 1 + self.used.len()
    }

    /// Enough for the highest code so far.
    fn code_bits(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }

    fn learn(&mut self, code: u16, index: u8) {
        let (place, learnt) = (place(code, index), self.next_code() as u16);
        self.longer[place] = learnt;
        self.used.push(place);
        if index == TRANSPARENT && self.runs.last() == Some(&code) {
            self.runs.push(learnt);
        }
    }

    /// The code and length of a known string that draws as many of these pixels as can be found.
    fn longest_known(&self, changes: &[u8], colours: &[u8]) -> (u16, usize) {
        let (mut code, mut length) =
            match transparent_run(&changes[..changes.len().min(self.runs.len())]) {
                0 => (changes[0].into(), 1),
                run => (self.runs[run - 1], run),
            };
        for (&change, &colour) in changes[length..].iter().zip(&colours[length..]) {
            match (self.longer[place(code, change)], self.longer[place(code, colour)]) {
                (0, 0) => break,
                (0, longer) | (longer, _) => code = longer,
            }
            length += 1;
        }
        (code, length)
    }
}

fn place(code: u16, index: u8) -> usize {
    usize::from(code) << INDEX_BITS | usize::from(index)
}

/// How many pixels at the start are transparent.
fn transparent_run(pixels: &[u8]) -> usize {
    const BLOCK: [u8; 16] = [TRANSPARENT; 16];
    let blocks = pixels.as_chunks().0.iter().take_while(|block| **block == BLOCK).count();
    let rest = pixels[blocks * BLOCK.len()..].iter().take_while(|pixel| **pixel == TRANSPARENT);
    blocks * BLOCK.len() + rest.count()
}

/// Codes packed into bytes, lowest bit first.
struct Bits {
    bytes: Vec<u8>,
    waiting: u32,
    count: u32,
}

impl Bits {
    fn push(&mut self, code: u16, bits: u32) {
        self.waiting |= u32::from(code) << self.count;
        self.count += bits;
        while self.count >= 8 {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= 8;
            self.count -= 8;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.push(0, 7);
        self.bytes
    }
}
