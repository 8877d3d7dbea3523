//! A game as its moves. One with an outside engine is kept so, since no seed can bring it back.

use serde::{Deserialize, Serialize};

use super::record::Scribe;
use super::{Deciders, Narrated, Record, Recorder, View, run};
use crate::base::{Millis, Path, Problem, Problems, Seed, Side, Text, excerpt};
use crate::text;

/// The moves of a game, and what ended it early.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Transcript {
    /// Its moves, as `position startpos moves` takes them.
    pub moves: String,
    /// What red and what blue lost by. If both did wrong at once, it is a draw.
    #[cfg_attr(feature = "typescript", tsify(type = "[Fault | null, Fault | null]"))]
    pub faults: [Option<Fault>; 2],
    /// In a game of turns, the time that each move took.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spent_ms: Vec<Millis>,
    /// How many of the first moves were made by lot.
    #[serde(default)]
    pub opening: u32,
}

/// Why a side lost a game that was not played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "fault", content = "move", rename_all = "snake_case")]
pub enum Fault {
    /// Its program ended, or closed its output.
    Crash,
    /// It did not answer the handshake or `isready`.
    Silence,
    /// It did not move in time.
    Time,
    /// It wrote more than any answer takes.
    Flood,
    /// It answered with this, which is no legal move.
    Illegal(String),
    /// It gave up.
    Resignation,
}

impl Fault {
    /// What the side did.
    pub fn text(&self) -> Text {
        match self {
            Self::Crash => text!("途中で終了しました", "crashed"),
            Self::Silence => text!("応答しませんでした", "did not answer"),
            Self::Time => text!("時間切れになりました", "ran out of time"),
            Self::Flood => text!("出力が多すぎました", "flooded its output"),
            Self::Illegal(word) => {
                let word = excerpt(word);
                text!("不正な手「{word}」を答えました", "played the illegal move \"{word}\"")
            }
            Self::Resignation => text!("投了しました", "resigned"),
        }
    }
}

impl Transcript {
    /// The sides that did wrong, and how.
    pub(crate) fn offenders(&self) -> impl Iterator<Item = (Side, &Fault)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.faults[side].as_ref()?)))
    }

    /// The winner and the score, if its faults decide it.
    pub(crate) fn forfeit(&self) -> (Option<Side>, [i32; 2]) {
        let blameless = Side::BOTH.into_iter().find(|&side| self.faults[side].is_none());
        (blameless, Side::BOTH.map(|side| i32::from(blameless == Some(side))))
    }

    /// Its record. Refused unless every move is legal, and either they or a fault end the game.
    pub(super) fn record<G: Narrated>(
        &self,
        setup: &G::Setup,
        seed: Seed,
    ) -> Result<Record, Problems> {
        let moves = self.moves.split_whitespace().collect();
        let mut reader =
            Reader::<G> { transcript: self, moves, made: 0, actions: [None, None], refusal: None };
        let mut scribe = Scribe::new(seed);
        let has_ended = run(setup, seed, &mut reader, &mut scribe).is_some();
        let (number, has_fault) = (reader.made + 1, self.offenders().next().is_some());
        let message = match reader.refusal {
            Some(reason) => text!("{number} 手目: {reason}", "move {number}: {reason}", reason),
            None if has_ended && (has_fault || reader.made < reader.moves.len()) => text!(
                "対局が終わったあとにも、手か反則が記録されています",
                "a move or a fault is recorded after the end of the game"
            ),
            None if !has_ended && !has_fault => {
                text!("棋譜が対局の途中で終わっています", "the moves stop before the game is over")
            }
            None => return Ok(scribe.of_transcript(self.clone())),
        };
        Err(Problem::error(Path::default().key("moves"), message).into())
    }
}

/// Players who make the moves of a transcript.
struct Reader<'a, G: Narrated> {
    transcript: &'a Transcript,
    moves: Vec<&'a str>,
    made: usize,
    /// Those of the move at hand.
    actions: [Option<G::Action>; 2],
    refusal: Option<Text>,
}

impl<G: Narrated> Deciders<G> for Reader<'_, G> {
    fn ready(&mut self, setup: &G::Setup, state: &mut G::State, deciding: [bool; 2]) -> bool {
        if deciding == [false; 2] {
            return true;
        }
        let Some(word) = self.moves.get(self.made) else { return false };
        let spent = self.transcript.spent_ms.get(self.made).copied().unwrap_or(Millis::ZERO);
        match G::read_move(setup, state, word, spent) {
            Ok(actions) => (self.actions, self.made) = (actions, self.made + 1),
            Err(reason) => self.refusal = Some(reason),
        }
        self.refusal.is_none()
    }

    fn decide(&mut self, view: View<G>, _recorder: &mut impl Recorder<G>) -> G::Action {
        self.actions[view.side].take().expect("a move has an action for each side that decides")
    }
}
