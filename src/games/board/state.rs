//! A board game at one moment, and how it goes on.

use serde::Serialize;

use super::{Action, Board, BoardGame, Cell, Rules};
use crate::base::{Millis, Side};
use crate::play::players::{Clock, Move};
use crate::play::{Outcome, Recorder, Turn};

/// How long each move lasts in a replay, however long it took on the clock.
pub(super) const MOVE_LASTS: Millis = Millis(1000);

/// The position and the clocks.
#[derive(Clone, Copy, Debug)]
pub struct State<B> {
    /// The position.
    pub position: B,
    /// The cell of the last move, if that is known.
    pub last: Option<Cell>,
    /// Red's and blue's clocks, if the game is timed.
    pub clocks: Option<[Clock; 2]>,
    /// How long each side has thought.
    pub(super) used: [Millis; 2],
    /// The moment in the replay.
    pub(super) now: Millis,
    /// The move that has been decided on, and is made as the moment ends.
    pub(super) pending: Option<Action>,
    /// How the side to move lost without a move, if it did.
    pub(super) default: Option<&'static str>,
}

/// A change of state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A move was made.
    Move {
        /// Where.
        cell: Cell,
        /// The time that it took.
        spent_ms: Millis,
        /// The main time left afterwards, in a timed game.
        #[serde(skip_serializing_if = "Option::is_none")]
        left_ms: Option<Millis>,
    },
    /// That move made a line.
    Line {
        /// From one end to the other.
        cells: Vec<Cell>,
    },
    /// The side thought for longer than it had.
    OutOfTime,
    /// The side gave no legal move.
    Forfeit,
}

impl<B: Board> State<B> {
    /// `position` with full clocks.
    pub fn new(rules: &Rules, position: B) -> Self {
        Self {
            position,
            last: None,
            clocks: rules.clock.map(|clock| [clock; 2]),
            used: [Millis::ZERO; 2],
            now: Millis::ZERO,
            pending: None,
            default: None,
        }
    }

    /// Makes a legal move, and leaves the clocks as they are.
    pub fn play(&mut self, choice: Move) {
        self.last = Some(self.position.cell_of(choice));
        self.position = self.position.after(choice);
    }

    /// The clock of `side`, if the game is timed.
    pub fn clock(&self, side: Side) -> Option<Clock> {
        self.clocks.map(|clocks| clocks[side])
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self, rules: &Rules) -> Option<Outcome> {
        let (ply, other) = (self.position.ply(), Some(self.position.mover().foe()));
        let (winner, decided_by) = match self.default {
            Some(cause) => (other, cause),
            None if self.position.is_lost() => (other, "line"),
            None if ply == B::LONGEST => (None, "full_board"),
            None if ply >= rules.move_limit => (None, "move_limit"),
            None => return None,
        };
        let score = Side::BOTH.map(|side| i32::from(winner == Some(side)));
        Some(Outcome { winner, decided_by, end_ms: self.now, score })
    }

    /// The most moves that the side to move can still make.
    pub(super) fn moves_left(&self, rules: &Rules) -> u32 {
        rules.move_limit.min(B::LONGEST).saturating_sub(self.position.ply()).div_ceil(2)
    }

    /// The move that `action` will put on the board, unless it is late or illegal.
    pub(super) fn accepted(&self, action: &Action) -> Result<Move, Event> {
        let clock = self.clock(self.position.mover());
        if clock.is_some_and(|clock| clock.after(action.spent).is_none()) {
            return Err(Event::OutOfTime);
        }
        action.choice.filter(|&choice| self.position.legal().contains(choice)).ok_or(Event::Forfeit)
    }

    pub(super) fn advance(
        &mut self,
        rules: &Rules,
        recorder: &mut impl Recorder<BoardGame<B>>,
    ) -> Turn {
        if let Some(action) = self.pending.take() {
            self.now = self.now + MOVE_LASTS;
            self.settle(&action, recorder);
        }
        match self.outcome(rules) {
            Some(outcome) => Turn::Over(outcome),
            None => Turn::Decide(Side::BOTH.map(|side| side == self.position.mover())),
        }
    }

    fn settle(&mut self, action: &Action, recorder: &mut impl Recorder<BoardGame<B>>) {
        let (side, accepted) = (self.position.mover(), self.accepted(action));
        self.used[side] = Millis(self.used[side].0.saturating_add(action.spent.0));
        if let Some(clocks) = &mut self.clocks {
            let run_out = Clock { left: Millis::ZERO, extra: Millis::ZERO, ..clocks[side] };
            clocks[side] = clocks[side].after(action.spent).unwrap_or(run_out);
        }
        let choice = match accepted {
            Ok(choice) => choice,
            Err(event) => {
                self.default = Some(if event == Event::OutOfTime { "time" } else { "forfeit" });
                return recorder.event(self.now, side, event);
            }
        };
        let (cell, left_ms) =
            (self.position.cell_of(choice), self.clock(side).map(|clock| clock.left));
        self.play(choice);
        recorder.event(self.now, side, Event::Move { cell, spent_ms: action.spent, left_ms });
        if self.position.is_lost() {
            for cells in self.position.pieces(side).lines() {
                recorder.event(self.now, side, Event::Line { cells });
            }
        }
    }
}
