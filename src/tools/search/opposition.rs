//! Where candidates meet the opponents, each compiled once, on a budget of matches.

use std::sync::Arc;

use super::brief::Brief;
use crate::base::{Problems, Seed, Side};
use crate::files::same_game;
use crate::language::Block;
use crate::play::{AnySetup, Compiled, Player};

/// Up to so many opponents keep their minds from match to match. More would each be met too seldom
/// to gain by what they remember, and would fill the memory.
const MOST_MINDS: usize = 64;

/// The opponents of a brief, ready to play. Every match of a search is played and counted here.
pub(super) struct Opposition<'a> {
    pub brief: &'a Brief,
    own_setup: Arc<dyn AnySetup>,
    /// Each is compiled when it is first met.
    opponents: Vec<Option<Contender>>,
    left: u64,
}

/// Compiled blocks, with a mind for each side that they have played on.
pub(super) struct Contender {
    compiled: Box<dyn Compiled>,
    players: [Option<Box<dyn Player>>; 2],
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
        let (game, settings) = (brief.frame.game(), &brief.settings);
        for opponent in brief.opponents.iter() {
            same_game(game, opponent.game(), &opponent.title())?;
            opponent.check_models_by_name()?;
        }
        // Whatever else can be wrong with one of them is in the settings, which all share.
        brief.opponents.first().map(|it| settings.admit([&brief.frame, it])).transpose()?;
        let own_setup = settings.own_setup(game, Side::Red, &brief.frame)?;
        Ok(Self {
            brief,
            own_setup,
            opponents: brief.opponents.iter().map(|_| None).collect(),
            left: matches,
        })
    }

    /// How many matches it may still play.
    pub fn left(&self) -> u64 {
        self.left
    }

    /// Does `work` without letting it spend the last `matches`.
    pub(crate) fn holding_back(&mut self, matches: u64, work: impl FnOnce(&mut Self)) {
        self.left -= matches;
        work(self);
        self.left += matches;
    }

    pub fn enter(&self, blocks: &[Block]) -> Contender {
        Contender { compiled: self.own_setup.compile(blocks), players: [None, None] }
    }

    /// Plays one match, seated as an evaluation seats it; none if the budget is spent.
    pub fn play(&mut self, entrant: &mut Contender, opponent: usize, seed: Seed) -> Option<Bout> {
        self.left = self.left.checked_sub(1)?;
        let is_second = self.brief.frame.game().catalogue().takes_turns && seed.get() % 2 == 1;
        let side = if is_second { Side::Blue } else { Side::Red };
        let Brief { frame, opponents, settings, .. } = self.brief;
        let foe = self.opponents[opponent].get_or_insert_with(|| {
            let compiled = settings.compile(frame.game(), Side::Blue, &opponents[opponent]);
            Contender { compiled: compiled.expect("it was admitted"), players: [None, None] }
        });
        let (own, theirs) = (entrant.player(side), foe.player(side.foe()));
        let outcome = if is_second { theirs.play(own, seed) } else { own.play(theirs, seed) };
        if opponents.len() > MOST_MINDS {
            foe.players = [None, None];
        }
        Some(Bout {
            points: outcome.points(side),
            score: [outcome.score[side], outcome.score[side.foe()]],
        })
    }
}

impl Contender {
    fn player(&mut self, side: Side) -> &mut dyn Player {
        &mut **self.players[side].get_or_insert_with(|| self.compiled.player())
    }
}
