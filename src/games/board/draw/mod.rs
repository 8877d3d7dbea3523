//! A board game as a scene: both clocks, the board, and what the mover thinks of each move.

mod clocks;
mod legend;
mod pieces;
mod plan;
mod rack;
mod sheet;
mod thoughts;

pub(crate) use plan::spot;

use super::state::MOVE_LASTS;
use super::{Action, Board, BoardGame, Cell, Cells, State};
use crate::base::Side;
use crate::play::scene::{LegendEntry, Look, Scene};
use crate::play::{Drawn, Reel};

/// The share of a move's time in the replay that shows the thinking. The rest shows the move.
const THINKING: f32 = 0.6;

/// What one picture shows.
struct Shot<'a, B> {
    state: &'a State<B>,
    is_over: bool,
    /// The decision in hand.
    action: Option<&'a Action>,
    /// How much of its thinking is done, from 0 to 1.
    thought: f32,
    /// The cell that it is about to take, and how far the piece has come, from 0 to 1.
    coming: Option<(Cell, f32)>,
    /// The winning lines.
    lines: Vec<Vec<Cell>>,
}

impl<B: Board> Shot<'_, B> {
    /// Whether the piece in `cell` steps back behind a winning line.
    fn is_dimmed(&self, cell: Cell) -> bool {
        !self.lines.is_empty() && !self.lines.iter().any(|line| line.contains(&cell))
    }
}

impl<B: Board> Drawn for BoardGame<B> {
    fn scene(reel: &Reel<Self>, look: Look) -> Scene {
        let state = reel.state();
        let (position, action) = (&state.position, state.pending.as_ref());
        let share = (reel.ms - state.now).0 as f32 / MOVE_LASTS.0 as f32;
        let choice = action.and_then(|action| state.accepted(action).ok());
        let moved = ((share - THINKING) / (1.0 - THINKING)).clamp(0.0, 1.0);
        let shot = Shot {
            state,
            is_over: state.outcome(reel.setup).is_some(),
            action,
            thought: (share / THINKING).min(1.0),
            coming: choice.map(|choice| (position.cell_of(choice), moved)),
            lines: position.pieces(position.mover().foe()).lines(),
        };

        let mut scene = Scene::new(plan::WIDTH, plan::HEIGHT, look.inks().paper);
        for side in Side::BOTH {
            clocks::draw(&mut scene, &shot, side, look);
        }
        if B::FALLS {
            rack::draw(&mut scene, &shot, look);
        } else {
            sheet::draw(&mut scene, &shot, look);
        }
        plan::label_edges::<B>(&mut scene, look);
        if !shot.is_over {
            let vacant = |&cell: &Cell| {
                shot.coming.is_none_or(|(taken, moved)| taken != cell || moved == 0.0)
            };
            for cell in Cells::<B>::all().filter(vacant) {
                thoughts::draw(&mut scene, &shot, cell, look);
            }
        }
        thoughts::caption(&mut scene, &shot, look);
        scene
    }

    fn legend(look: Look) -> Vec<LegendEntry> {
        legend::entries::<B>(look)
    }
}
