//! What the network is told of a position: facts of the rules, each true or false, and no verdicts.
//!
//! | Inputs | True where |
//! |---|---|
//! | one | blue is to move |
//! | a cell each | a move would take it |
//! | a cell each, for the mover and then the other | it has that side's piece |
//! | the same | it would complete that side's line |
//! | a line each, for each side and count | it has just so many of that side's pieces, and no others |

use std::marker::PhantomData;

use crate::base::Side;
use crate::games::board::{Board, Cells};

/// The inputs of the networks for `B`.
pub struct Inputs<B>(PhantomData<B>);

/// Some bits of a bitboard, numbered from the lowest.
#[derive(Clone, Copy)]
struct Plane {
    bits: u64,
    count: u32,
    numbers: [u8; 64],
}

impl Plane {
    const fn new(bits: u64) -> Self {
        let (mut numbers, mut bit) = ([0; 64], 0);
        while bit < 64 {
            numbers[bit] = (bits & ((1 << bit) - 1)).count_ones() as u8;
            bit += 1;
        }
        Self { bits, count: bits.count_ones(), numbers }
    }
}

impl<B: Board> Inputs<B> {
    /// How many there are.
    pub const COUNT: usize = {
        let [a, b, c, d] = Self::LINES;
        let lines = (a.1.count + b.1.count + c.1.count + d.1.count) as usize;
        1 + 5 * Self::CELLS.count as usize + 2 * (B::IN_A_ROW - 1) * lines
    };

    const STRIDE: usize = B::ROWS as usize + 1;

    const CELLS: &Plane = &{
        let (mut bits, mut column) = (0, 0);
        while column < B::COLUMNS as usize {
            bits |= ((1 << B::ROWS) - 1) << (column * Self::STRIDE);
            column += 1;
        }
        Plane::new(bits)
    };

    /// For each direction, the bits from one cell to the next, and the cells where a line begins.
    const LINES: &[(usize, Plane); 4] = &[
        Self::lines(1),
        Self::lines(Self::STRIDE),
        Self::lines(Self::STRIDE + 1),
        Self::lines(Self::STRIDE - 1),
    ];

    const fn lines(step: usize) -> (usize, Plane) {
        let (mut starts, mut along) = (Self::CELLS.bits, 1);
        while along < B::IN_A_ROW {
            starts &= Self::CELLS.bits >> (along * step);
            along += 1;
        }
        (step, Plane::new(starts))
    }

    /// Tells `found` the number of each input that is true of `position`, from the lowest.
    #[inline]
    pub fn each(position: &B, mut found: impl FnMut(u32)) {
        let mover = position.mover();
        if mover == Side::Blue {
            found(0);
        }
        let mut first = 1;
        let mut tell = |plane: &Plane, bits: u64| {
            let mut bits = bits & plane.bits;
            while bits != 0 {
                found(first + u32::from(plane.numbers[bits.trailing_zeros() as usize]));
                bits &= bits - 1;
            }
            first += plane.count;
        };

        let playable = position.legal().into_iter().map(|choice| position.cell_of(choice));
        tell(Self::CELLS, playable.map(Cells::<B>::bit).sum());
        let sides = [mover, mover.foe()];
        let [own, other] = sides.map(|side| position.pieces(side).0);
        tell(Self::CELLS, own);
        tell(Self::CELLS, other);
        for side in sides {
            tell(Self::CELLS, position.threats(side).0);
        }
        for (pieces, blockers) in [(own, other), (other, own)] {
            for (step, starts) in Self::LINES {
                // Counts the pieces of every line at once, in binary.
                let (mut blocked, mut ones, mut twos, mut fours) = (0, 0, 0, 0);
                for along in 0..B::IN_A_ROW {
                    let piece = pieces >> (along * step);
                    blocked |= blockers >> (along * step);
                    fours ^= twos & ones & piece;
                    twos ^= ones & piece;
                    ones ^= piece;
                }
                for count in 1..B::IN_A_ROW {
                    let digit = |bits: u64, worth| if count & worth == 0 { !bits } else { bits };
                    tell(starts, !blocked & digit(ones, 1) & digit(twos, 2) & digit(fours, 4));
                }
            }
        }
    }
}
