//! The rules on a grid of cells, and scores by trying every move.

use std::collections::HashMap;

use sakusen::base::Dice;
use sakusen::games::connect_four::solver::Position;

/// A game that nobody has won. A cell holds 0, or 1 for red, or 2 for blue.
#[derive(Clone, Default)]
pub struct Grid {
    cells: [[u8; 6]; 7],
    pub moves: Vec<u8>,
}

impl Grid {
    /// A game of `stones` moves, played by chance without making four or leaving a win at once.
    pub fn by_chance(stones: usize, dice: &mut Dice) -> Self {
        let mut grid = Self::default();
        while grid.moves.len() < stones {
            let quiet = |next: &Self| next.open().all(|column| next.after(column).is_some());
            let next: Vec<_> =
                grid.open().filter_map(|column| grid.after(column)).filter(quiet).collect();
            grid = if next.is_empty() { Self::default() } else { dice.pick(&next).clone() };
        }
        grid
    }

    pub fn position(&self) -> Position {
        Position::from_columns(self.moves.iter().copied()).unwrap()
    }

    pub fn digits(&self) -> String {
        self.moves.iter().map(|column| char::from(b'1' + column)).collect()
    }

    /// The stones of the side to move and of the other, with bit `column * 7 + row`.
    pub fn masks(&self) -> [u64; 2] {
        [self.colour(), 3 - self.colour()].map(|colour| {
            let cells = (0..7).flat_map(|column| (0..6).map(move |row| (column, row)));
            cells.filter(|&(x, y)| self.cells[x][y] == colour).map(|(x, y)| 1 << (x * 7 + y)).sum()
        })
    }

    pub fn open(&self) -> impl Iterator<Item = u8> {
        (0..7).filter(|&column| self.cells[usize::from(column)][5] == 0)
    }

    fn colour(&self) -> u8 {
        1 + self.moves.len() as u8 % 2
    }

    /// The game after a move in an open column, or `None` if that wins.
    pub fn after(&self, column: u8) -> Option<Self> {
        let (x, colour) = (usize::from(column), self.colour());
        let y = self.cells[x].iter().position(|&cell| cell == 0).unwrap();
        let run = |dx: isize, dy: isize| {
            let at = |n| {
                self.cells.get(x.wrapping_add_signed(n * dx))?.get(y.wrapping_add_signed(n * dy))
            };
            (1..).take_while(|&n| at(n) == Some(&colour)).count()
        };
        let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
        directions.iter().all(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) < 3).then(|| {
            let mut next = self.clone();
            next.cells[x][y] = colour;
            next.moves.push(column);
            next
        })
    }
}

/// Minimax without pruning, which remembers each grid's score.
#[derive(Default)]
pub struct Minimax(HashMap<[[u8; 6]; 7], i8>);

impl Minimax {
    pub fn score(&mut self, grid: &Grid) -> i8 {
        if let Some(&score) = self.0.get(&grid.cells) {
            return score;
        }
        let score = match grid.open().find(|&column| grid.after(column).is_none()) {
            Some(winning) => self.score_of_move(grid, winning),
            None => grid.open().map(|column| self.score_of_move(grid, column)).max().unwrap_or(0),
        };
        self.0.insert(grid.cells, score);
        score
    }

    pub fn score_of_move(&mut self, grid: &Grid, column: u8) -> i8 {
        let winners_stones = grid.moves.len() as i8 / 2 + 1;
        grid.after(column).map_or(22 - winners_stones, |next| -self.score(&next))
    }
}
