//! What a condition can read of a board game.

use super::{Board, BoardGame, Cell, Cells, tactics};
use crate::play::{Thousandths, View};

/// The time left in a game that is not timed: the most that the catalogues allow for.
const AMPLE_MS: u32 = 2_000_000;

/// A number that a condition can read. A game's catalogue says which of them it has.
#[derive(Clone, Copy, Debug)]
pub enum Quantity {
    MoveNumber,
    First,
    SafeMoves,
    LastColumn,
    LastRow,
    Height { column: u8 },
    Owner(Cell),
    Mine(Holding),
    Foes(Holding),
}

/// What each side has.
#[derive(Clone, Copy, Debug)]
pub enum Holding {
    Threats,
    OpenThreats,
    OddThreats,
    EvenThreats,
    Centre,
    Corners,
    TimeLeft,
}

impl Quantity {
    /// The quantity that a catalogue calls `name`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.split_once('.') {
            Some(("me", holding)) => Self::Mine(Holding::named(holding)?),
            Some(("foe", holding)) => Self::Foes(Holding::named(holding)?),
            Some(("height", column)) => Self::Height { column: Cell::named(column)?.column },
            Some(("cell", cell)) => Self::Owner(Cell::named(cell)?),
            _ => match name {
                "move_number" => Self::MoveNumber,
                "first" => Self::First,
                "safe_moves" => Self::SafeMoves,
                "last_column" => Self::LastColumn,
                "last_row" => Self::LastRow,
                _ => return None,
            },
        })
    }

    /// Its value for the side of `view`.
    pub fn measure<B: Board>(self, View { state, side, .. }: View<BoardGame<B>>) -> Thousandths {
        let position = &state.position;
        let count = |cells: Cells<B>, test: &dyn Fn(Cell) -> bool| {
            cells.iter().filter(|&cell| test(cell)).count() as i32
        };
        let of = |side, holding| {
            let (threats, pieces) = (position.threats(side), position.pieces(side));
            Thousandths::whole(match holding {
                Holding::Threats => count(threats, &|_| true),
                Holding::OpenThreats => position.open_threats(side) as i32,
                Holding::OddThreats => count(threats, &|cell| cell.row % 2 == 0),
                Holding::EvenThreats => count(threats, &|cell| cell.row % 2 == 1),
                Holding::Centre => count(pieces, &|cell| cell.column == B::COLUMNS / 2),
                Holding::Corners => count(pieces, &|cell| {
                    [0, B::COLUMNS - 1].contains(&cell.column)
                        && [0, B::ROWS - 1].contains(&cell.row)
                }),
                Holding::TimeLeft => {
                    let left = state.clock(side).map_or(AMPLE_MS, |clock| clock.left.0);
                    return Thousandths(left.min(AMPLE_MS) as i32);
                }
            })
        };
        Thousandths::whole(match self {
            Self::MoveNumber => position.ply() as i32 + 1,
            Self::First => i32::from(side == crate::base::Side::Red),
            Self::SafeMoves => tactics::harmless(position).len() as i32,
            Self::LastColumn => state.last.map_or(0, |cell| i32::from(cell.column) + 1),
            Self::LastRow => state.last.map_or(0, |cell| i32::from(cell.row) + 1),
            Self::Height { column } => {
                (0..B::ROWS).filter_map(|row| position.owner(Cell { column, row })).count() as i32
            }
            Self::Owner(cell) => {
                position.owner(cell).map_or(0, |owner| if owner == side { 1 } else { -1 })
            }
            Self::Mine(holding) => return of(side, holding),
            Self::Foes(holding) => return of(side.foe(), holding),
        })
    }
}

impl Holding {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "threats" => Self::Threats,
            "open_threats" => Self::OpenThreats,
            "odd_threats" => Self::OddThreats,
            "even_threats" => Self::EvenThreats,
            "centre" => Self::Centre,
            "corners" => Self::Corners,
            "time_left" => Self::TimeLeft,
            _ => return None,
        })
    }
}
