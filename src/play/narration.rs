//! What a game must say to be watched.

use serde::Serialize;

use super::{Deed, Drawn, Fault, Offer, Outcome, Solved, Standstill, Trace, View};
use crate::base::{Millis, Side, Text};
use crate::text;

/// A game in words and numbers, for the replay.
pub trait Narrated: Drawn {
    /// The moment of `state` on the replay's time line.
    fn now(state: &Self::State) -> Millis;

    /// What the clock shows at `ms`, which is at or after the moment of `state`.
    fn clock(setup: &Self::Setup, state: &Self::State, ms: Millis) -> String;

    /// The moment of a decision, in a sentence.
    fn when(ms: Millis) -> Text {
        let seconds = ms.seconds();
        text!("{seconds:.1} 秒", "{seconds:.1} s")
    }

    /// Red's and blue's scores.
    fn score(setup: &Self::Setup, state: &Self::State) -> [i32; 2];

    /// What the scores are made of.
    fn breakdown(_setup: &Self::Setup, _state: &Self::State) -> Vec<ScorePart> {
        Vec::new()
    }

    /// The name of the catalogue's activity that `side` is busy with, if any.
    fn activity(state: &Self::State, side: Side) -> Option<&'static str>;

    /// An action that the side of `view` has decided on.
    fn action_text(view: View<Self>, action: &Self::Action) -> Text;

    /// Why a block was passed over.
    fn refusal_text(refusal: Self::Refusal) -> Text;

    /// What the log says of an event; nothing if it is too small to mention.
    fn mention(event: &Self::Event) -> Option<Mention>;

    /// The step that decided the match.
    fn ruling(outcome: &Outcome) -> Text;

    /// What a person who has taken over the side of `view` can choose from: by default, every block.
    fn offers(_view: View<Self>) -> Vec<Offer> {
        let catalogue = Self::catalogue();
        let offers =
            catalogue.blocks.iter().map(|spec| Offer::new(&spec.name, ().into(), Text::default()));
        offers.map(|offer| Offer { label: offer.call.in_words(catalogue), ..offer }).collect()
    }

    /// The actions of the sides that decide now, by a move of the engine protocol that took `spent`.
    fn read_move(
        _setup: &Self::Setup,
        _state: &Self::State,
        _word: &str,
        _spent: Millis,
    ) -> Result<[Option<Self::Action>; 2], Text> {
        Err(text!("このゲームには棋譜がありません", "this game has no written moves"))
    }

    /// Lets the last picture show that `side` alone has lost by `fault`, if it has a way to.
    fn show_fault(_state: &mut Self::State, _side: Side, _fault: &Fault) {}

    /// Whether the action is only a leg of a longer one, so that the log does not count its repeats.
    fn is_leg(_action: &Self::Action) -> bool {
        false
    }

    /// Whether a person's order still stands after this action, as after a step on the way.
    fn carries_on(_action: &Self::Action) -> bool {
        false
    }

    /// Whether `action` is no new choice after `previous`, but goes on with the same errand.
    fn goes_on(_previous: &Self::Action, _action: &Self::Action) -> bool {
        false
    }

    /// Standing still for `length`, in a game with robots.
    fn pause(_length: Millis) -> Option<Self::Action> {
        None
    }

    /// Whether the action is a way of standing still.
    fn waits(_action: &Self::Action) -> bool {
        false
    }

    /// What `side` did, as a person would tell it of their own side or of the other.
    fn deeds(_trace: &Trace<Self>, _side: Side, _is_own: bool) -> Vec<Deed> {
        Vec::new()
    }

    /// The first time that `side` stood still for long, where some block would have got it going.
    fn standstill(_setup: &Self::Setup, _trace: &Trace<Self>, _side: Side) -> Option<Standstill> {
        None
    }

    /// In a game that can be solved, what best play makes of each of a match's positions, in order.
    fn solve(_setup: &Self::Setup, _positions: &[&Self::State]) -> Vec<Option<Solved>> {
        Vec::new()
    }
}

/// An event in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// What happened.
    pub text: Text,
    /// Whether the scrubber marks it.
    pub key: bool,
}

impl Mention {
    /// An ordinary event.
    pub fn plain(text: Text) -> Option<Self> {
        Some(Self { text, key: false })
    }

    /// An event that turns the match.
    pub fn key(text: Text) -> Option<Self> {
        Some(Self { text, key: true })
    }
}

/// One line of the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScorePart {
    /// Its letter in the rules.
    pub mark: &'static str,
    /// What it is for.
    pub label: Text,
    /// Red's and blue's points.
    pub points: [i32; 2],
}
