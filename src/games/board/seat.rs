//! A board game through the engine protocol.

use std::sync::{Arc, Mutex, PoisonError};

use super::notation::{self, Written};
use super::{Board, Rules, State, Thinker};
use crate::base::{Millis, Seed, Side, Text};
use crate::language::Block;
use crate::language::catalogue::{Values, in_full};
use crate::play::Outcome;
use crate::play::players::{Budget, Clock, Interim, Limits, Move};
use crate::play::seat::{Answer, Seat, Terms};
use crate::text;

struct BoardSeat<B: Board> {
    rules: Rules,
    /// The position that was set. Whoever sits opposite knows the sides by its colours.
    start: Written<B>,
    /// The state at the start, and after each move since.
    states: Vec<State<B>>,
    /// The number and the seed of the game at hand.
    game: (u64, Seed),
    brain: Arc<Mutex<Brain<B>>>,
}

/// The strategy, which a search takes with it to another thread.
struct Brain<B: Board> {
    thinker: Thinker<B>,
    /// The number of the game that it was last readied for.
    game: u64,
}

impl<B: Board> Brain<B> {
    fn ready_for(&mut self, (game, seed): (u64, Seed)) -> &mut Thinker<B> {
        if std::mem::replace(&mut self.game, game) != game {
            self.thinker.begin(seed);
        }
        &mut self.thinker
    }
}

/// Seats a strategy of the game on `B` as an engine.
pub fn seat<B: Board>(blocks: &[Block]) -> Box<dyn Seat> {
    let (rules, mut thinker) = (Rules::standard::<B>(), Thinker::<B>::new(blocks));
    let start = State::new(&rules, B::default());
    // A first search sets up its tables, which is better done before any clock runs.
    thinker.decide(
        &rules,
        &start,
        Budget::simulated(Limits { nodes: Some(1), ..Limits::default() }),
    );
    let brain = Arc::new(Mutex::new(Brain { thinker, game: 0 }));
    let (states, game) = (vec![start], (0, Seed::from(0)));
    Box::new(BoardSeat { rules, start: Written::default(), states, game, brain })
}

impl<B: Board> BoardSeat<B> {
    fn state(&self) -> State<B> {
        self.states[self.states.len() - 1]
    }

    fn written(&self) -> Written<B> {
        self.start.with(self.state().position)
    }

    /// A pair in the order of the position's sides, from that of the written ones, or back.
    fn reordered<T: Copy>(&self, pair: [T; 2]) -> [T; 2] {
        Side::BOTH.map(|side| pair[self.start.side(side)])
    }

    /// The states that follow `state` by these moves.
    fn after(&self, mut state: State<B>, moves: &[String]) -> Result<Vec<State<B>>, Text> {
        let step = |word: &String| {
            let choice = match state.outcome(&self.rules) {
                Some(_) => Err(text!("対局はもう終わっています", "the game is over")),
                None => notation::parse_move(&state.position, word),
            };
            state.play(choice.map_err(|reason| {
                text!("不正な手 {word}: {reason}", "illegal move {word}: {reason}", reason)
            })?);
            Ok(state)
        };
        moves.iter().map(step).collect()
    }
}

impl<B: Board> Seat for BoardSeat<B> {
    fn options(&self) -> &'static [&'static str] {
        &["allocation", "move_limit"]
    }

    fn set_rules(&mut self, chosen: &Values) {
        self.rules = Rules::from_values(in_full(&B::catalogue().rules, chosen));
    }

    fn begin(&mut self, seed: Seed) {
        self.start = Written::default();
        self.states = vec![State::new(&self.rules, B::default())];
        self.game = (self.game.0 + 1, seed);
        // Off the clock if it can be. If an abandoned search is still ending, the next one does it.
        if let Ok(mut brain) = self.brain.try_lock() {
            brain.ready_for(self.game);
        }
    }

    fn set_position(&mut self, xfen: Option<&str>, moves: &[String]) -> Result<(), Text> {
        let written = xfen.map_or(Ok(Written::default()), Written::parse)?;
        let start = State::new(&self.rules, written.position);
        self.states = [vec![start], self.after(start, moves)?].concat();
        self.start = written;
        Ok(())
    }

    fn play(&mut self, moves: &[String]) -> Result<(), Text> {
        let states = self.after(self.state(), moves)?;
        self.states.extend(states);
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.states.len() > 1 && self.states.pop().is_some()
    }

    fn diagram(&self) -> Vec<String> {
        self.written().diagram()
    }

    fn xfen(&self) -> Result<String, Text> {
        Ok(self.written().xfen())
    }

    fn mover(&self) -> Side {
        self.written().mover()
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.state().outcome(&self.rules)?;
        let winner = outcome.winner.map(|side| self.start.side(side));
        Some(Outcome { winner, score: self.reordered(outcome.score), ..outcome })
    }

    fn go(&mut self, terms: &Terms) -> Answer {
        let (rules, game, brain) = (self.rules, self.game, Arc::clone(&self.brain));
        let (mut state, mover) = (self.state(), self.mover());
        let clocks = self.reordered(terms.clocks);
        state.clocks = terms.clocks[mover].map(|own| clocks.map(|clock| clock.unwrap_or(own)));
        let limits = terms.limits(mover, state.moves_left(&rules), rules.move_time);
        Answer::Later(Box::new(move |watch| {
            let mut brain = brain.lock().unwrap_or_else(PoisonError::into_inner);
            let thinker = brain.ready_for(game);
            let action = thinker.decide(&rules, &state, Budget::watched(limits, watch));
            let (action, best) = action
                .and_then(|action| Some((action, action.choice?)))
                .expect("an unfinished game");
            let (basis, thought) = (action.basis, action.thoughts[usize::from(best)]);
            Interim { basis, best, thought, nodes: thinker.nodes(), elapsed: action.spent }
        }))
    }

    fn decide(&mut self, clocks: Option<[Clock; 2]>) -> (Move, Millis) {
        let state = State { clocks: clocks.map(|pair| self.reordered(pair)), ..self.state() };
        let budget = self.rules.budget(state.clock(state.position.mover()));
        let mut brain = self.brain.lock().unwrap_or_else(PoisonError::into_inner);
        let action = brain.ready_for(self.game).decide(&self.rules, &state, budget);
        action.and_then(|action| Some((action.choice?, action.spent))).expect("an unfinished game")
    }

    fn read_move(&self, word: &str) -> Option<Move> {
        notation::parse_move(&self.state().position, word).ok()
    }

    fn move_name(&self, choice: Move) -> String {
        let cell = B::default().cell_of(choice);
        if B::FALLS { cell.letter().to_string() } else { cell.to_string() }
    }
}
