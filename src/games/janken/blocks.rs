//! What each block means.

use serde::{Deserialize, Serialize};

use super::history::Whose;
use super::{Hand, Janken, Verdict};
use crate::base::Dice;
use crate::play::{Mind, View};

/// A block with its arguments.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[allow(missing_docs, reason = "blocks/janken.json describes each")]
pub enum Block {
    Throw { hand: Hand },
    Random,
    Weighted { rock: u32, scissors: u32, paper: u32 },
    Repeat,
    Cycle { order: Order },
    BeatLast { aim: Verdict },
    BeatFrequent { rounds: u16, aim: Verdict },
    BeatHistory { whose: Whose, length: u8, aim: Verdict },
    Mix,
}

/// The way round of a cycle.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// Rock, scissors, paper.
    Forward,
    /// Rock, paper, scissors.
    Backward,
}

/// A hand, and how it was come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw(pub Hand, pub Ground);

/// How a hand was come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    /// The block names it.
    Named,
    /// The dice chose it.
    Drawn,
    /// It answers this hand of the opponent's.
    Answers(Hand),
    /// It beats the hand that the mixer expects.
    Foreseen,
    /// The mixer is losing, or has nothing to go by.
    Unforeseen,
    /// No block was doable.
    Fallback,
}

/// Why a block is not doable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    /// No round has been thrown.
    FirstRound,
    /// All three weights are zero.
    NoWeight,
    /// The latest rounds have not come up before.
    NewPattern,
}

impl Block {
    pub(super) fn attempt(
        self,
        View { state, side, .. }: View<Janken>,
        Mind { dice, memory, .. }: &mut Mind<Janken>,
    ) -> Result<Throw, Refusal> {
        let last = state.last.ok_or(Refusal::FirstRound);
        let answer = |foe: Hand, aim| Throw(foe.answer(aim), Ground::Answers(foe));
        Ok(match self {
            Self::Throw { hand } => Throw(hand, Ground::Named),
            Self::Random => Throw(Hand::random(dice), Ground::Drawn),
            Self::Weighted { rock, scissors, paper } => {
                Throw(drawn([rock, paper, scissors], dice).ok_or(Refusal::NoWeight)?, Ground::Drawn)
            }
            Self::Repeat => Throw(last?[side], Ground::Named),
            Self::Cycle { order } => {
                let step = match order {
                    Order::Forward => Verdict::Loss,
                    Order::Backward => Verdict::Win,
                };
                Throw(last.map_or(Hand::Rock, |hands| hands[side].answer(step)), Ground::Named)
            }
            Self::BeatLast { aim } => answer(last?[side.foe()], aim),
            Self::BeatFrequent { rounds, aim } => {
                let counts = memory.recent(rounds.into());
                answer(commonest(counts, dice).ok_or(Refusal::FirstRound)?, aim)
            }
            Self::BeatHistory { whose, length, aim } => {
                let counts = memory.followers(whose, length);
                answer(commonest(counts, dice).ok_or(Refusal::NewPattern)?, aim)
            }
            Self::Mix => match memory.mixed() {
                Some(hand) => Throw(hand, Ground::Foreseen),
                None => Throw(Hand::random(dice), Ground::Unforeseen),
            },
        })
    }
}

/// A hand drawn by its weight; none if all are zero.
fn drawn([rock, paper, scissors]: [u32; 3], dice: &mut Dice) -> Option<Hand> {
    let total = rock + paper + scissors;
    (total > 0).then(|| {
        let draw = dice.below(total);
        Hand::nth(u8::from(draw >= rock) + u8::from(draw >= rock + paper))
    })
}

/// The hand with the highest count, the dice choosing among equals; none if all are zero.
fn commonest(counts: [u16; 3], dice: &mut Dice) -> Option<Hand> {
    let most = counts.into_iter().fold(1, u16::max);
    drawn(counts.map(|count| u32::from(count == most)), dice)
}
