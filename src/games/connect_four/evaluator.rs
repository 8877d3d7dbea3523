//! The built-in evaluators of Connect Four.

use super::position::{BOTTOM, Position, STRIDE};

/// How many of the 69 lines of four run through each cell, by column and row.
const LINES_THROUGH: [[u8; 6]; 7] = {
    let [a, b, c] = [[3, 4, 5, 5, 4, 3], [4, 6, 8, 8, 6, 4], [5, 8, 11, 11, 8, 5]];
    [a, b, c, [7, 10, 13, 13, 10, 7], c, b, a]
};

/// For each binary digit, the cells whose count of lines has it, so that four bit counts sum them.
const DIGITS: [u64; 4] = {
    let (mut digits, mut index) = ([0; 4], 0);
    while index < 4 * 42 {
        let (digit, column, row) = (index % 4, index / 4 % 7, index / 28);
        let bit = (LINES_THROUGH[column][row] >> digit & 1) as u64;
        digits[digit] |= bit << (column * STRIDE as usize + row);
        index += 1;
    }
    digits
};

/// Rows 1, 3 and 5. When the board fills up these fall to red, and the others to blue.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// A threat in a row that falls to the opponent.
const THREAT_WORTH: i32 = 12;
/// What a threat gains in a row that falls to its maker.
const OWN_ROW_WORTH: i32 = 24;

/// The lines through the mover's discs, less those through the opponent's.
#[inline]
pub fn centre(position: &Position) -> i32 {
    let lead = |cells: u64| count(position.own & cells) - count(position.other() & cells);
    (0..).zip(DIGITS).map(|(digit, cells)| lead(cells) << digit).sum()
}

/// The worth of the mover's threats, less that of the opponent's.
#[inline]
pub fn threats(position: &Position) -> i32 {
    let own_rows = if position.ply.is_multiple_of(2) { ODD_ROWS } else { !ODD_ROWS };
    let [own, other] = [position.own, position.other()].map(|discs| position.completing(discs));
    // The mover fills a playable threat of the opponent at once, and one just above an opposing
    // threat is never reached.
    let (own, other) = (own & !(other << 1), other & !(own << 1) & !position.playable());
    let worth =
        |threats, rows: u64| THREAT_WORTH * count(threats) + OWN_ROW_WORTH * count(threats & rows);
    worth(own, own_rows) - worth(other, !own_rows)
}

fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}
