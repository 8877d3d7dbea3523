//! The replay buffer: recent self-play games, from which examples are drawn.

use std::collections::VecDeque;
use std::marker::PhantomData;

use super::backprop::Example;
use super::network::Judgement;
use crate::base::Dice;
use crate::games::board::{Board, Cell};
use crate::play::players::{MOST_MOVES, Move};

/// A move of a self-play game, and what there is to learn of the position before it.
#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub choice: Move,
    /// How many simulations began with each move.
    pub visits: [u8; MOST_MOVES],
    /// For the side to move.
    pub value: f32,
}

/// Games as their moves, at 16 bytes a move.
pub(super) struct LessonBuffer<B> {
    /// From the oldest. None is empty.
    pub games: VecDeque<Vec<Lesson>>,
    /// What each move becomes, in each way of turning or flipping the board that keeps the rules.
    symmetries: Vec<[Move; MOST_MOVES]>,
    board: PhantomData<B>,
}

impl<B: Board> LessonBuffer<B> {
    pub fn new() -> Self {
        let count = match (B::FALLS, B::COLUMNS == B::ROWS) {
            (true, _) => 2,
            (false, false) => 4,
            (false, true) => 8,
        };
        let symmetries = (0..count).map(symmetry::<B>).collect();
        Self { games: VecDeque::new(), symmetries, board: PhantomData }
    }

    /// Adds `games`, and forgets all but the latest `kept`.
    pub fn add(&mut self, games: Vec<Vec<Lesson>>, kept: usize) {
        self.games.extend(games);
        self.games.drain(..self.games.len().saturating_sub(kept));
    }

    /// Any position of any game, each as likely, in any symmetry. There must be a game.
    pub fn draw(&self, dice: &mut Dice) -> Example<B> {
        let (before, lesson) = loop {
            let game = &self.games[dice.below(self.games.len() as u32) as usize];
            let ply = dice.below(B::LONGEST) as usize;
            if let Some(lesson) = game.get(ply) {
                break (&game[..ply], lesson);
            }
        };
        let turned = dice.pick(&self.symmetries);
        let moves = before.iter().map(|lesson| turned[usize::from(lesson.choice)]);
        let position = moves.fold(B::default(), |position, choice| position.after(choice));
        let total: f32 = lesson.visits.iter().copied().map(f32::from).sum();
        let mut priors = [0.0; MOST_MOVES];
        for (&choice, &visits) in turned.iter().zip(&lesson.visits) {
            priors[usize::from(choice)] = f32::from(visits) / total;
        }
        Example { position, target: Judgement { value: lesson.value, priors } }
    }
}

/// The bits of `number` say whether to mirror the board, turn it upside down, and transpose it.
fn symmetry<B: Board>(number: u8) -> [Move; MOST_MOVES] {
    let start = B::default();
    let mut turned = std::array::from_fn(|choice| choice as Move);
    for choice in start.legal() {
        let Cell { column, row } = start.cell_of(choice);
        let column = if number & 1 == 0 { column } else { B::COLUMNS - 1 - column };
        let row = if number & 2 == 0 { row } else { B::ROWS - 1 - row };
        let (column, row) = if number & 4 == 0 { (column, row) } else { (row, column) };
        turned[usize::from(choice)] = start.move_at(Cell { column, row }).unwrap_or(choice);
    }
    turned
}
