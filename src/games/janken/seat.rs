//! Janken through the engine protocol. The engine is red, and a move is a round: `rp`, own hand first.

use super::{Hand, Janken, Rules, State};
use crate::base::{Millis, Seed, Side, Text};
use crate::language::Block;
use crate::language::catalogue::Values;
use crate::play::players::{Clock, Move};
use crate::play::seat::{Answer, Seat, Terms};
use crate::play::{Game, Memory, Mind, Outcome, Program, View};
use crate::text;

/// The hands' letters, in the order of [`Hand::nth`].
const LETTERS: &str = "rps";
/// Unless it is told the number of throws, an engine plays on for as long as any match lasts.
const OPEN_ENDED: Rules = Rules { throws: 10_000 };
/// How many of the latest rounds `pos` shows.
const SHOWN: usize = 20;

struct JankenSeat {
    program: Program<Janken>,
    mind: Mind<Janken>,
    rules: Rules,
    /// The start, and the state after each round.
    states: Vec<State>,
}

/// Seats a strategy of janken as an engine.
pub fn seat(blocks: &[Block]) -> Box<dyn Seat> {
    let (program, mind) = (Program::compile(blocks), Mind::default());
    Box::new(JankenSeat { program, mind, rules: OPEN_ENDED, states: vec![State::default()] })
}

impl JankenSeat {
    fn state(&self) -> &State {
        &self.states[self.states.len() - 1]
    }

    /// The states that follow `from` by these rounds.
    fn after(&self, from: &State, rounds: &[String]) -> Result<Vec<State>, Text> {
        let mut state = from.clone();
        let step =
            |word: &String| {
                let hands = round(word).ok_or_else(|| text!(
                "不正な手 {word}: r、p、s を、rp のように自分、相手の順に 2 文字書いてください",
                "illegal move {word}: write two of r, p and s, own hand first, such as rp"
            ))?;
                if state.played >= self.rules.throws {
                    return Err(text!(
                        "不正な手 {word}: 対局はもう終わっています",
                        "illegal move {word}: the game is over"
                    ));
                }
                state.throw(hands);
                Ok(state.clone())
            };
        rounds.iter().map(step).collect()
    }
}

pub(super) fn round(word: &str) -> Option<[Hand; 2]> {
    let hand = |letter| LETTERS.find(letter).map(|steps| Hand::nth(steps as u8));
    word.chars().map(hand).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn no_xfen() -> Text {
    text!(
        "じゃんけんの局面は、position startpos moves rp ss のように、これまでの手で書きます",
        "a position of janken is its rounds so far, as in position startpos moves rp ss"
    )
}

impl Seat for JankenSeat {
    fn options(&self) -> &'static [&'static str] {
        &["throws"]
    }

    fn set_rules(&mut self, chosen: &Values) {
        self.rules = serde_json::from_value(chosen.clone().into()).unwrap_or(OPEN_ENDED);
    }

    fn begin(&mut self, seed: Seed) {
        self.states.truncate(1);
        self.mind.begin(seed, Side::Red);
    }

    fn set_position(&mut self, xfen: Option<&str>, moves: &[String]) -> Result<(), Text> {
        if xfen.is_some() {
            return Err(no_xfen());
        }
        let states = [vec![State::default()], self.after(&State::default(), moves)?].concat();
        // A runner sends the whole match before every round, and learning it again would be slow.
        if !states.starts_with(&self.states) {
            self.mind.memory.forget();
        }
        self.states = states;
        Ok(())
    }

    fn play(&mut self, moves: &[String]) -> Result<(), Text> {
        let states = self.after(self.state(), moves)?;
        self.states.extend(states);
        Ok(())
    }

    fn undo(&mut self) -> bool {
        self.mind.memory.forget();
        self.states.len() > 1 && self.states.pop().is_some()
    }

    fn diagram(&self) -> Vec<String> {
        let (state, latest) =
            (self.state(), &self.states[self.states.len().saturating_sub(SHOWN)..]);
        let ([won, lost], played, tied) = (state.wins, state.played, state.ties());
        let row = |name, side: Side| {
            let hands = latest.iter().filter_map(|state| Some(state.last?[side] as Move));
            hands.fold(format!("{name} |"), |row, hand| row + " " + &self.move_name(hand))
        };
        let head = format!("[ {played} round(s) | won {won}, lost {lost}, tied {tied} ]");
        vec![head, row("own", Side::Red), row("foe", Side::Blue)]
    }

    fn xfen(&self) -> Result<String, Text> {
        Err(no_xfen())
    }

    fn mover(&self) -> Side {
        Side::Red
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state().played >= self.rules.throws).then(|| self.state().outcome())
    }

    fn go(&mut self, _terms: &Terms) -> Answer {
        Answer::Now(self.decide(None).0)
    }

    fn decide(&mut self, _clocks: Option<[Clock; 2]>) -> (Move, Millis) {
        let view = |state| View::<Janken> { setup: &self.rules, state, side: Side::Red };
        for state in &self.states[self.mind.memory.len()..] {
            Janken::observe(view(state), &mut self.mind.memory);
        }
        let now = view(&self.states[self.states.len() - 1]);
        (self.program.decide(now, &mut self.mind, &mut ()).0 as Move, Millis::ZERO)
    }

    fn read_move(&self, word: &str) -> Option<Move> {
        (0..LETTERS.len() as Move).find(|&hand| self.move_name(hand).eq_ignore_ascii_case(word))
    }

    fn move_name(&self, choice: Move) -> String {
        LETTERS.chars().skip(choice.into()).take(1).collect()
    }
}
