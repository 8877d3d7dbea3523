//! Where candidates meet the opponents, each compiled once, on a budget of matches.

use std::sync::Arc;

use super::brief::Brief;
use crate::base::{Problems, Seed, Side};
use crate::language::Block;
use crate::play::{AnySetup, Player};

/// The opponents of a brief, ready to play. Every match of a search is played and counted here.
pub(super) struct Opposition<'a> {
    pub brief: &'a Brief,
    /// One for each robot that the opponents drive.
    setups: Vec<Arc<dyn AnySetup>>,
    /// By opponent: its setup, and itself as red and as blue.
    corners: Vec<(usize, [Option<Player>; 2])>,
    left: u64,
}

/// A candidate's blocks, compiled for each setup and side as that is first needed.
pub(super) struct Contender {
    blocks: Vec<Block>,
    players: Vec<[Option<Player>; 2]>,
}

/// How a match went for the candidate.
#[derive(Clone, Copy)]
pub(super) struct Bout {
    /// 2 for a win, 1 for a draw.
    pub points: u8,
    /// Its score and its opponent's.
    pub score: [i32; 2],
}

impl<'a> Opposition<'a> {
    /// An opposition that plays at most `matches`.
    pub fn new(brief: &'a Brief, matches: u64) -> Result<Self, Problems> {
        let (mut setups, mut made_for, mut corners) = (Vec::new(), Vec::new(), Vec::new());
        for opponent in &brief.opponents {
            opponent.check_models_by_name()?;
            let needs = (opponent.game(), &opponent.file().robot);
            let known = made_for.iter().position(|other| *other == needs);
            corners.push((known.unwrap_or(setups.len()), [None, None]));
            if known.is_none() {
                setups.push(brief.settings.setup([&brief.frame, opponent])?);
                made_for.push(needs);
            }
        }
        Ok(Self { brief, setups, corners, left: matches })
    }

    /// How many matches it may still play.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// Does `work` without letting it spend the last `matches`.
    pub fn holding_back(&mut self, matches: u64, work: impl FnOnce(&mut Self)) {
        self.left -= matches;
        work(self);
        self.left += matches;
    }

    pub fn enter(&self, blocks: Vec<Block>) -> Contender {
        Contender { blocks, players: self.setups.iter().map(|_| [None, None]).collect() }
    }

    /// Plays one match, seated as an evaluation seats it; none if the budget is spent.
    pub fn play(&mut self, entrant: &mut Contender, opponent: usize, seed: Seed) -> Option<Bout> {
        self.left = self.left.checked_sub(1)?;
        let is_second = self.brief.frame.game().catalogue().takes_turns && seed.get() % 2 == 1;
        let side = if is_second { Side::Blue } else { Side::Red };
        let (place, players) = &mut self.corners[opponent];
        let setup = &self.setups[*place];
        let own =
            entrant.players[*place][side].get_or_insert_with(|| setup.player(&entrant.blocks));
        let foe = players[side.foe()]
            .get_or_insert_with(|| setup.player(self.brief.opponents[opponent].blocks()));
        let outcome = setup.play(if is_second { [foe, own] } else { [own, foe] }, seed);
        Some(Bout {
            points: outcome.winner.map_or(1, |winner| 2 * u8::from(winner == side)),
            score: [outcome.score[side], outcome.score[side.foe()]],
        })
    }
}
