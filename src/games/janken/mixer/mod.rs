//! The mixer: it follows whichever of many predictors and their second guesses is doing best.
//!
//! Predictors name hands, their records of misses turn those into forecasts, several judges join
//! the forecasts, and the judges vote by how much they have won. It knows no particular opponent,
//! and is a function of the rounds alone. Hands are numbered so that each beats the one before.

mod judges;
mod predictors;

use judges::{Judge, Method, Misses};
use predictors::{Guess, Predictors};

/// One round: the player's own hand, and the opponent's.
pub type Pair = [u8; 2];
/// A number for each hand.
type Shares = [f32; 3];

/// Slow judges suit a steady opponent, and quick ones an opponent that adapts.
const JUDGES: [Method; 7] = [
    Method::Likelihood(0.001),
    Method::Likelihood(0.03),
    Method::Winnings(1.0),
    Method::Winnings(0.98),
    Method::Winnings(0.9),
    Method::Regression(0.02),
    Method::Regression(0.1),
];
/// What is left of a judge's winnings after a round.
const VOTE_MEMORY: f32 = 0.99;
/// How steeply a judge's vote grows with its winnings.
const VOTE_STEEPNESS: f32 = 0.25;
/// The winnings by which a judge starts ahead of its own second guesses.
const HEAD_START: f32 = 8.0;
/// What is left of the mixer's own winnings after a round.
const FORM_MEMORY: f32 = 0.98;
/// Winnings below this mean that it is being read. Luck alone spreads them by about 4.
const LOSING: f32 = -7.0;

/// All that the mixer has learned in a match.
pub struct Mixer {
    predictors: Predictors,
    guesses: Vec<Guess>,
    misses: Vec<Misses>,
    forecasts: Vec<Shares>,
    answers: Vec<u8>,
    /// Each judge, with the winnings of its answer and of the two hands after that.
    judges: [(Judge, Shares); JUDGES.len()],
    choice: u8,
    /// What its choices have lately won, whether or not they were thrown.
    form: f32,
    learned: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        let mut mixer = Self {
            predictors: Predictors::new(),
            guesses: Vec::new(),
            misses: Vec::new(),
            forecasts: Vec::new(),
            answers: Vec::new(),
            judges: JUDGES.map(|method| (Judge::new(method), [0.0; 3])),
            choice: 0,
            form: 0.0,
            learned: 0,
        };
        mixer.choose(&[]);
        mixer
    }
}

impl Mixer {
    /// The hand to throw after `rounds`, which begin with those it was last given. None if it has
    /// nothing to go by or is losing, when a random hand is safest.
    pub fn advice(&mut self, rounds: &[Pair]) -> Option<u8> {
        while self.learned < rounds.len() {
            self.learned += 1;
            self.learn(&rounds[..self.learned]);
            self.choose(&rounds[..self.learned]);
        }
        (!rounds.is_empty() && self.form >= LOSING).then_some(self.choice)
    }

    fn learn(&mut self, rounds: &[Pair]) {
        let [_, foe] = rounds[rounds.len() - 1];
        let won = |hand: u8| [0.0, 1.0, -1.0][usize::from(hand + 3 - foe) % 3];
        self.form = self.form * FORM_MEMORY + won(self.choice);
        for (judge, winnings) in &mut self.judges {
            let answer = best_answer(judge.verdict).hand;
            for (steps, winnings) in (0..).zip(winnings) {
                *winnings = *winnings * VOTE_MEMORY + won(answer + steps);
            }
            judge.learn(&self.forecasts, &self.answers, foe);
        }
        for (misses, &guess) in self.misses.iter_mut().zip(&self.guesses) {
            misses.learn(guess, foe);
        }
        self.predictors.learn(rounds);
    }

    fn choose(&mut self, rounds: &[Pair]) {
        self.predictors.guess(rounds, &mut self.guesses);
        self.misses.resize_with(self.guesses.len(), Misses::default);
        self.forecasts.clear();
        for (misses, &guess) in self.misses.iter().zip(&self.guesses) {
            self.forecasts.extend(misses.forecasts(guess));
        }
        self.forecasts.extend(self.predictors.forecasts());
        self.answers.clear();
        self.answers.extend(self.forecasts.iter().map(|&forecast| best_answer(forecast).hand));

        let mut votes = [0.0; 3];
        for (judge, winnings) in &mut self.judges {
            judge.weigh(&self.forecasts);
            let answer = usize::from(best_answer(judge.verdict).hand);
            for (steps, head_start) in [HEAD_START, 0.0, 0.0].into_iter().enumerate() {
                votes[(answer + steps) % 3] +=
                    libm::expf(VOTE_STEEPNESS * (winnings[steps] + head_start));
            }
        }
        self.choice = largest(votes).hand;
    }
}

/// `counts` as chances, with `imagined` added to each.
fn chances([rock, paper, scissors]: Shares, imagined: f32) -> Shares {
    let scale = 1.0 / (rock + paper + scissors + 3.0 * imagined);
    [(rock + imagined) * scale, (paper + imagined) * scale, (scissors + imagined) * scale]
}

/// What each hand wins, less what it loses, against these shares of hands.
fn payoffs([rock, paper, scissors]: Shares) -> Shares {
    [scissors - paper, rock - scissors, paper - rock]
}

fn best_answer(shares: Shares) -> Guess {
    largest(payoffs(shares))
}

/// The first of the hands with the largest number.
fn largest([rock, paper, scissors]: Shares) -> Guess {
    if rock >= paper && rock >= scissors {
        Guess { hand: 0, clear: rock > paper && rock > scissors }
    } else if paper >= scissors {
        Guess { hand: 1, clear: paper > scissors }
    } else {
        Guess { hand: 2, clear: true }
    }
}
