//! A position that somebody sets up, by typing or pasting moves or an xfen.

use serde::Serialize;

use super::notation::{Written, parse_move};
use super::{Board, Cell, Cells};
use crate::base::encoding::half_width;
use crate::base::{Side, Text};
use crate::text;

/// Several times what the longest game takes, however it is written.
const MOST_BYTES: usize = 2000;

/// What the engine protocol says around a position.
const FILLER: [&str; 5] = ["position", "startpos", "xfen", "fen", "moves"];

/// A start, and some moves from there.
pub struct Setup<B> {
    /// The empty board, or that of an xfen.
    pub start: Written<B>,
    /// The cells that were then played.
    pub moves: Vec<Cell>,
    /// Where they lead.
    pub position: B,
}

/// A setup, for a screen to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Diagram {
    /// Whether a move is a column.
    pub falls: bool,
    /// The cells, by rows from the top.
    pub rows: Vec<Vec<Square>>,
    /// The xfen of its start; empty for the empty board with red to move.
    pub start: String,
    /// The cells that were then played.
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub moves: Vec<Cell>,
    /// The xfen of the position.
    pub xfen: String,
    /// The side to move; none once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mover: Option<Side>,
    /// The side that has a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Side>,
    /// Its lines.
    #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
    pub lines: Vec<Vec<Cell>>,
}

/// One cell of a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square {
    /// Its name.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub cell: Cell,
    /// Whose piece is in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Side>,
    /// Whether a move can take it now.
    pub playable: bool,
}

impl<B: Board> Setup<B> {
    /// Reads an xfen, moves, or one and then the other. Moves may stand apart or run together, as
    /// in `d1 d2 c`, `ddc` or `443`. A whole `position` command or a line of `solve` does too.
    pub fn parse(typed: &str) -> Result<Self, Text> {
        if typed.len() > MOST_BYTES {
            return Err(text!(
                "長すぎます。局面は 1 つだけ入れてください",
                "this is too long; give just one position"
            ));
        }
        let typed: String = typed.chars().map(|it| half_width(it).to_ascii_lowercase()).collect();
        let words = typed.split(|it: char| it.is_whitespace() || ",、;\u{feff}".contains(it));
        let mut words: Vec<_> = words.filter(|it| !it.is_empty()).collect();
        // A FEN in `r` and `y` ends with the number of the move, which is no column.
        let counter = words.windows(3).position(|three| {
            three[0].contains('/')
                && ["r", "y"].contains(&three[1])
                && three[2].parse::<u32>().is_ok()
        });
        if let Some(at) = counter {
            words.remove(at + 2);
        }
        words.retain(|it| !FILLER.contains(it));
        let is_run = |word: &str| word.len() > 2 && word.bytes().all(|it| it.is_ascii_digit());
        let is_score = |word: &str| word.len() <= 3 && word.parse::<i8>().is_ok() && !is_run(word);
        let (start, words) = match &words[..] {
            [rows, mover @ ("x" | "o" | "r" | "y"), rest @ ..] if rows.contains('/') => {
                (Written::parse(&format!("{rows} {mover}"))?, rest)
            }
            [rows, rest @ ..] if rows.contains('/') => (Written::parse(rows)?, rest),
            [moves, score] if is_run(moves) && is_score(score) => (Written::default(), &words[..1]),
            all => (Written::default(), all),
        };
        let mut setup = Self { start, moves: Vec::new(), position: start.position };
        for (number, name) in (1..).zip(words.iter().flat_map(|word| names(word))) {
            let choice = parse_move(&setup.position, &name)
                .map_err(|why| text!("{number} 手目: {why}", "move {number}: {why}", why))?;
            setup.moves.push(setup.position.cell_of(choice));
            setup.position = setup.position.after(choice);
        }
        Ok(setup)
    }

    /// How it looks.
    pub fn diagram(&self) -> Diagram {
        let (position, written) = (&self.position, self.start.with(self.position));
        let mover = position.verdict().is_none().then(|| written.mover());
        let is_open = |cell| position.move_at(cell).is_some_and(|it| position.cell_of(it) == cell);
        let square = |cell| Square {
            cell,
            owner: written.owner(cell),
            playable: mover.is_some() && is_open(cell),
        };
        let row = |row| Cells::<B>::all().filter(|cell| cell.row == row).map(square).collect();
        let last_mover = position.mover().foe();
        let is_usual_start = self.start.position.ply() == 0 && !self.start.is_exchanged;
        Diagram {
            falls: B::FALLS,
            rows: (0..B::ROWS).rev().map(row).collect(),
            start: if is_usual_start { String::new() } else { self.start.xfen() },
            moves: self.moves.clone(),
            xfen: written.xfen(),
            mover,
            winner: position.is_lost().then_some(written.side(last_mover)),
            lines: position.pieces(last_mover).lines(),
        }
    }
}

/// The moves that run together in `word`. A digit after a letter is its row.
fn names(word: &str) -> impl Iterator<Item = String> {
    let mut marks = word.chars().peekable();
    std::iter::from_fn(move || {
        let first = marks.next()?;
        let row = marks.next_if(|next| first.is_ascii_alphabetic() && next.is_ascii_digit());
        Some([first].into_iter().chain(row).collect())
    })
}
