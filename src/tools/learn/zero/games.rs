//! The games that training plays: against itself to learn from, and against the best to be judged.

use super::network::Network;
use super::recipe::Recipe;
use super::replay::Lesson;
use super::search::Puct;
use crate::base::{Dice, Side};
use crate::games::board::Board;
use crate::play::players::{Budget, MOST_MOVES, Mcts, Move, Thought, Verdict};

/// Plays one game of `network` against itself, and gives a lesson for each move.
pub(super) fn self_play<B: Board>(network: &Network, dice: &mut Dice) -> Vec<Lesson> {
    let recipe = Recipe::of::<B>();
    let simulations = u32::from(recipe.simulations);
    let (mut guide, mut mcts) = (Puct::new(network, simulations * 8), Mcts::default());
    let (mut position, mut lessons, mut meant) = (B::default(), Vec::new(), Vec::new());
    while position.verdict().is_none() {
        guide.stir(&position, dice);
        let opinion = mcts.search(&position, simulations, &mut guide, dice, &mut Budget::default());
        let visits = mcts.visits();
        let best = opinion.best.pick(dice).expect("an unfinished position has a move");
        let choice = if dice.chance(recipe.straying) {
            position.legal().pick(dice).unwrap_or(best)
        } else if position.ply() < recipe.warm_plies {
            draw_by(visits, dice).unwrap_or(best)
        } else {
            best
        };
        let value = worth(opinion.thoughts[usize::from(best)]);
        lessons.push(Lesson { choice, visits: visits.map(|visits| visits as u8), value });
        meant.push(opinion.best.contains(choice));
        position = position.after(choice);
    }

    // The outcome runs back through the game as in TD(λ), but not past a move made to explore:
    // what follows that says nothing of the position before it.
    let mut next = if position.is_lost() { -1.0 } else { 0.0 };
    for (lesson, meant) in lessons.iter_mut().zip(meant).rev() {
        if meant {
            let blend = lesson.value + recipe.hindsight * (-next - lesson.value);
            lesson.value = blend.clamp(-1.0, 1.0);
        }
        next = lesson.value;
    }
    lessons.shrink_to_fit();
    lessons
}

/// Plays a random opening out twice, with `latest` on each side, and gives its two results.
///
/// From the start alone, two good players of a drawn game would draw every time. An opening may be
/// won or lost already, and then it takes the better player to win it, or to save it.
pub(super) fn duel<B: Board>(latest: &Network, best: &Network, dice: &mut Dice) -> [Verdict; 2] {
    let recipe = Recipe::of::<B>();
    let mut opening = B::default();
    for _ in 0..=dice.below(recipe.opening_plies) {
        opening = opening.legal().pick(dice).map_or(opening, |choice| opening.after(choice));
    }
    let (simulations, mut mcts) = (recipe.match_simulations, Mcts::default());
    let mut guides = [latest, best].map(|network| Puct::new(network, simulations * 8));
    Side::BOTH.map(|side| {
        let (mut position, mut dice) = (opening, dice.clone());
        loop {
            let is_latest = position.mover() == side;
            if let Some(verdict) = position.verdict() {
                return if is_latest { verdict } else { verdict.reversed() };
            }
            let (guide, budget) = (&mut guides[usize::from(!is_latest)], &mut Budget::default());
            let moves = mcts.search(&position, simulations, guide, &mut dice, budget).best;
            position = position.after(moves.pick(&mut dice).expect("the game is not over"));
        }
    })
}

fn draw_by(visits: [u32; MOST_MOVES], dice: &mut Dice) -> Option<Move> {
    let (drawn, mut passed) = (dice.below(visits.iter().sum()), 0);
    let found = visits.iter().position(|visits| {
        passed += visits;
        drawn < passed
    });
    found.map(|choice| choice as Move)
}

/// What the search thought of a move, from -1 to 1.
fn worth(thought: Option<Thought>) -> f32 {
    match thought {
        Some(Thought::Chance(percent)) => f32::from(percent) / 50.0 - 1.0,
        Some(Thought::Wins(_)) => 1.0,
        Some(Thought::Loses(_)) => -1.0,
        _ => 0.0,
    }
}
