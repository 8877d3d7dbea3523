//! Moves and positions as people and engines write them. Red is X, and blue is O.

use super::{Board, Cell, Cells};
use crate::base::encoding::half_width;
use crate::base::{Side, Text};
use crate::play::players::Move;
use crate::text;

/// The letter of a side's pieces.
pub fn letter(side: Side) -> char {
    ['X', 'O'][side]
}

/// The legal move that `typed` names: a cell such as `c1`, or where discs fall also `c`, `C` or `3`.
pub fn parse_move<B: Board>(position: &B, typed: &str) -> Result<Move, Text> {
    if position.verdict().is_some() {
        return Err(text!("対局はもう終わっています", "the game is over"));
    }
    let name = plain(typed.trim());
    let bare_column = B::FALLS && name.len() == 1;
    let cell = match name.as_bytes() {
        [digit @ b'1'..=b'9'] if bare_column => Some(Cell { column: digit - b'1', row: 0 }),
        _ => Cell::named(&name).filter(|_| bare_column || name.len() == 2),
    };
    let cell = cell.filter(|&cell| Cells::<B>::bit(cell) != 0).ok_or_else(|| {
        let last = Cell { column: B::COLUMNS - 1, row: B::ROWS - 1 };
        let (first, last) = match B::FALLS {
            true => ("a", last.letter().to_string()),
            false => ("a1", last.to_string()),
        };
        text!(
            "「{typed}」という手はありません。{first}〜{last} のどれかにしてください",
            "\"{typed}\" is no move; write one of {first} to {last}"
        )
    })?;
    let column = cell.letter();
    match position.move_at(cell).map(|choice| (choice, position.cell_of(choice))) {
        Some((choice, taken)) if bare_column || taken == cell => Ok(choice),
        Some((_, taken)) => Err(text!(
            "{column} 列に落とすと、{cell} ではなく {taken} に入ります",
            "a disc in column {column} lands on {taken}, not {cell}"
        )),
        None if B::FALLS => Err(text!("{column} 列はいっぱいです", "column {column} is full")),
        None => Err(text!("{cell} はもう埋まっています", "{cell} is taken")),
    }
}

/// A position in the colours in which it was written.
///
/// In a [`Board`] red always moves first, so one in which O did is held with its colours exchanged.
#[derive(Clone, Copy, Debug, Default)]
pub struct Written<B> {
    /// The position as the game plays it.
    pub position: B,
    /// Whether O moved first, and is thus the position's red.
    pub is_exchanged: bool,
}

impl<B: Board> Written<B> {
    /// Reads an xfen in either case, or a FEN with `r` for X and `y` for O. The side to move may be
    /// left out, and what follows it is passed over.
    pub fn parse(typed: &str) -> Result<Self, Text> {
        let typed = plain(typed).replace('r', "x").replace('y', "o");
        let mut words = typed.split_whitespace();
        let [x, o] = read_rows::<B>(words.next().unwrap_or_default())?;
        let named = match words.next() {
            None => None,
            Some("x") => Some(Side::Red),
            Some("o") => Some(Side::Blue),
            Some(_) => {
                return Err(text!(
                    "盤面のあとには、手番を X か O で書いてください",
                    "after the rows, write whose turn it is as X or O"
                ));
            }
        };
        let (xs, os) = (x.0.count_ones(), o.0.count_ones());
        if xs.abs_diff(os) > 1 {
            return Err(text!(
                "X が {xs} 個、O が {os} 個あります。数の差は 1 個までのはずです",
                "there are {xs} X and {os} O; neither can have more than one over the other"
            ));
        }
        let taken = Cells::<B>::new(x.0 | o.0);
        let floats =
            |cell: &Cell| cell.row > 0 && !taken.contains(Cell { row: cell.row - 1, ..*cell });
        if let Some(cell) = taken.iter().find(floats).filter(|_| B::FALLS) {
            return Err(text!("{cell} の下が空いています", "{cell} has nothing under it"));
        }
        let is_exchanged = os > xs || os == xs && named == Some(Side::Blue);
        let position = B::with_pieces(if is_exchanged { [o, x] } else { [x, o] });
        let written = Self { position, is_exchanged };
        let mover = letter(written.mover());
        if named.is_some_and(|side| side != written.mover()) {
            return Err(text!(
                "この局面は {mover} の番です",
                "in this position it is {mover}'s turn"
            ));
        }
        if !position.pieces(position.mover()).lines().is_empty() {
            return Err(text!(
                "{mover} が勝ったあとに手が進んでいます",
                "a move was made after {mover} had won"
            ));
        }
        Ok(written)
    }

    /// Another position of the same game, in these colours.
    pub fn with(&self, position: B) -> Self {
        Self { position, ..*self }
    }

    /// How a side of the position is written, and the other way round.
    pub fn side(&self, side: Side) -> Side {
        if self.is_exchanged { side.foe() } else { side }
    }

    /// The side to move.
    pub fn mover(&self) -> Side {
        self.side(self.position.mover())
    }

    /// Whose piece is in `cell`.
    pub fn owner(&self, cell: Cell) -> Option<Side> {
        self.position.owner(cell).map(|side| self.side(side))
    }

    /// Its rows from the top, such as `7/7/7/7/7/2X4 O`, with the side to move.
    pub fn xfen(&self) -> String {
        let row = |row| {
            let cells: Vec<_> =
                (0..B::COLUMNS).map(|column| self.owner(Cell { column, row })).collect();
            let runs = cells.chunk_by(|a, b| a.is_none() && b.is_none());
            runs.map(|run| run[0].map_or(char::from(b'0' + run.len() as u8), letter))
                .collect::<String>()
        };
        let rows: Vec<_> = (0..B::ROWS).rev().map(row).collect();
        format!("{} {}", rows.join("/"), letter(self.mover()))
    }

    /// It drawn in lines of text.
    pub fn diagram(&self) -> Vec<String> {
        let columns = || 0..B::COLUMNS;
        let rule = format!("  +{}", "---+".repeat(B::COLUMNS.into()));
        // The move that is to come is counted too.
        let (number, mover) = (self.position.ply() + 1, letter(self.mover()));
        let mut lines = vec![format!("[ {number} move(s) | Go {mover} ]"), rule.clone()];
        for row in (0..B::ROWS).rev() {
            let cell =
                |column| [' ', self.owner(Cell { column, row }).map_or(' ', letter), ' ', '|'];
            lines.push(format!("{} |{}", row + 1, columns().flat_map(cell).collect::<String>()));
            lines.push(rule.clone());
        }
        let letters =
            columns().flat_map(|column| [' ', ' ', ' ', Cell { column, row: 0 }.letter()]);
        lines.push(format!(" {}", letters.collect::<String>()));
        lines
    }
}

impl<B> From<B> for Written<B> {
    fn from(position: B) -> Self {
        Self { position, is_exchanged: false }
    }
}

/// The position that an xfen [stands for](Written::parse), in which red is whoever moved first.
pub fn from_xfen<B: Board>(typed: &str) -> Result<B, Text> {
    Written::parse(typed).map(|written| written.position)
}

fn read_rows<B: Board>(rows: &str) -> Result<[Cells<B>; 2], Text> {
    let (width, height) = (usize::from(B::COLUMNS), usize::from(B::ROWS));
    let misshapen = || {
        let example = Written::<B>::default().xfen();
        text!(
            "局面は、X と O と空きマスの数で {width} マスずつ {height} 段書いてください（例: {example}）",
            "write a position as {height} rows of {width} cells, with X, O and counts of empty cells, such as {example}"
        )
    };
    if rows.split('/').count() != height {
        return Err(misshapen());
    }
    let mut pieces = [0; 2];
    for (row, line) in (0..).zip(rows.rsplit('/')) {
        let mut column = 0;
        for mark in line.chars() {
            match mark {
                _ if column >= B::COLUMNS => return Err(misshapen()),
                '1'..='9' => column += mark as u8 - b'1',
                'x' | 'o' => {
                    pieces[usize::from(mark == 'o')] |= Cells::<B>::bit(Cell { column, row })
                }
                _ => return Err(misshapen()),
            }
            column += 1;
        }
        if column != B::COLUMNS {
            return Err(misshapen());
        }
    }
    Ok(pieces.map(Cells::new))
}

fn plain(typed: &str) -> String {
    typed.chars().map(|mark| half_width(mark).to_ascii_lowercase()).collect()
}
