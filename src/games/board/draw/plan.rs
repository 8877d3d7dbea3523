//! Where things lie in the scene.

use crate::games::board::{Board, Cell};
use crate::play::scene::{Label, Look, Point, Rect, Scene};

pub(crate) const WIDTH: f32 = 570.0;
pub(crate) const HEIGHT: f32 = 640.0;
/// The clocks end here.
pub(crate) const CLOCKS_BOTTOM: f32 = 62.0;
/// The middle of the line that says what the numbers on the board are.
pub(crate) const CAPTION: Point = Point::new(WIDTH / 2.0, 622.0);
const BOARD_BOTTOM: f32 = 570.0;

/// The side of a cell.
pub(crate) fn pitch<B: Board>() -> f32 {
    // Falling discs need a row above the board to wait in.
    let rows = f32::from(B::ROWS) + if B::FALLS { 1.05 } else { 0.15 };
    ((BOARD_BOTTOM - CLOCKS_BOTTOM) / rows).floor()
}

/// All of the cells together.
pub fn board<B: Board>() -> Rect {
    let [width, height] = [B::COLUMNS, B::ROWS].map(|cells| f32::from(cells) * pitch::<B>());
    Rect::new((WIDTH - width) / 2.0, BOARD_BOTTOM - height, width, height)
}

/// The middle of a cell, which may lie above the board.
pub fn centre<B: Board>(cell: Cell) -> Point {
    let [right, up] = [cell.column, cell.row].map(|index| (f32::from(index) + 0.5) * pitch::<B>());
    Point::new(board::<B>().left + right, BOARD_BOTTOM - up)
}

/// What is clicked to play `cell`: where discs fall, its whole column.
pub fn spot<B: Board>(cell: Cell) -> Rect {
    let square = Rect::centred(centre::<B>(cell), pitch::<B>(), pitch::<B>());
    if B::FALLS {
        Rect { top: CLOCKS_BOTTOM + 4.0, bottom: BOARD_BOTTOM, ..square }
    } else {
        square
    }
}

/// The columns' letters and the rows' numbers.
pub(crate) fn label_edges<B: Board>(scene: &mut Scene, look: Look) {
    let label = |text: String, at| Label::new(text, at, 19.0, look.inks().quiet);
    for column in 0..B::COLUMNS {
        let cell = Cell { column, row: 0 };
        let at = Point::new(centre::<B>(cell).x, BOARD_BOTTOM + 23.0);
        scene.write(label(cell.letter().to_string(), at));
    }
    for row in 0..B::ROWS {
        let at = Point::new(board::<B>().left - 21.0, centre::<B>(Cell { column: 0, row }).y);
        scene.write(label((row + 1).to_string(), at));
    }
}
