//! What the deciding block thought of each move, shown in the cell that the move would take.

use super::{Shot, pieces, plan};
use crate::base::{Side, Text};
use crate::games::board::narration::basis_text;
use crate::games::board::{Board, Cell};
use crate::play::players::{Basis, Thought};
use crate::play::scene::{Colour, Label, Look, Outline, Pen, Point, Scene};
use crate::text;

/// Fills an empty cell with the thought about it, and with a sign for each side that it would win for.
pub fn draw<B: Board>(scene: &mut Scene, shot: &Shot<B>, cell: Cell, look: Look) {
    let (position, centre, pitch) =
        (&shot.state.position, plan::centre::<B>(cell), plan::pitch::<B>());
    let choice = position.move_at(cell).filter(|&choice| position.cell_of(choice) == cell);
    let thought =
        shot.action.zip(choice).and_then(|(action, choice)| action.thoughts[usize::from(choice)]);
    let size = if B::FALLS { 21.0 } else { 36.0 };
    if shot.coming.is_some_and(|(chosen, _)| chosen == cell) {
        chosen(scene, position.mover(), centre, pitch * 0.35, look);
    }
    if let Some(thought) = thought {
        write(scene, thought, centre, size, look);
    }
    if thought.is_some() && B::FALLS {
        return;
    }
    let sides: Vec<_> =
        Side::BOTH.into_iter().filter(|&side| position.threats(side).contains(cell)).collect();
    let (width, spacing) = (size * 0.55, size * 0.85);
    for (index, &side) in sides.iter().enumerate() {
        let at = match B::FALLS {
            true => centre.moved((index as f32 - (sides.len() - 1) as f32 / 2.0) * spacing, 0.0),
            false => centre.moved([-0.34, 0.34][side] * pitch, -0.34 * pitch),
        };
        pieces::threat::<B>(scene, side, at, width, look);
    }
}

/// The ring in the cell of the move that was chosen.
pub fn chosen(scene: &mut Scene, side: Side, centre: Point, radius: f32, look: Look) {
    let inks = look.inks();
    scene.fill(Outline::Circle(centre, radius), inks.solid(side).faded(look.by_theme(0.13, 0.3)));
    let dash = radius * std::f32::consts::TAU / 12.0;
    let pen = Pen::dashed(inks.line(side), (radius * 0.07).max(2.0), dash * 0.55, dash * 0.45);
    scene.stroke(Outline::Circle(centre, radius), pen);
}

/// One thought, in letters of `size`.
pub fn write(scene: &mut Scene, thought: Thought, centre: Point, size: f32, look: Look) {
    let inks = look.inks();
    let (good, bad) = (look.colour(0x14753a, 0x74e09c), look.colour(0x8a3fc0, 0xd9adff));
    let counted = |word: &str, moves: Option<u8>| {
        moves.map_or(word.to_owned(), |moves| format!("{word}{moves}"))
    };
    let (words, colour) = match thought {
        Thought::Fits => return tick(scene, centre, size, good),
        Thought::Unsafe => ("!".to_owned(), bad),
        Thought::Wins(moves) => (counted(look.say("勝", "W"), moves), good),
        Thought::Draws => (look.say("分", "D").to_owned(), inks.quiet),
        Thought::Loses(moves) => (counted(look.say("負", "L"), moves), bad),
        Thought::Score(0) => ("0".to_owned(), inks.text),
        Thought::Score(score) => (format!("{score:+}").replace('-', "−"), inks.text),
        Thought::Chance(percent) => (format!("{percent}%"), inks.text),
    };
    scene.write(Label::new(words, centre, size, colour).bold().within(size * 2.4));
}

/// The line under the board that says what its numbers are.
pub fn caption<B: Board>(scene: &mut Scene, shot: &Shot<B>, look: Look) {
    let Some(action) = shot.action else { return };
    let Some(basis) = basis_text(action.basis) else { return };
    let shows = |test: fn(&Thought) -> bool| action.thoughts.iter().flatten().any(test);
    let words: Text = match action.basis {
        Basis::Depth(_) if shows(|thought| matches!(thought, Thought::Score(_))) => {
            text!(
                "{basis}評価値（大きいほど有利）",
                "Each move's value at {basis}: higher is better",
                basis
            )
        }
        Basis::Simulations(_) if shows(|thought| matches!(thought, Thought::Chance(_))) => {
            text!("{basis}勝率", "Each move's wins in {basis}", basis)
        }
        Basis::Roulette => text!(
            "学習中の勝率（高いほど当たりやすい）",
            "Each move's wins in training, which weight the roulette"
        ),
        Basis::Depth(1) if shows(|thought| matches!(thought, Thought::Chance(_))) => {
            text!("モデルが見積もった勝率", "The model's guess at each move's wins")
        }
        _ => Text { en: basis.en[..1].to_uppercase() + &basis.en[1..], ..basis },
    };
    let label = Label::new(words.get(look.lang), plan::CAPTION, 19.0, look.inks().text);
    scene.write(label.within(plan::WIDTH - 20.0));
}

fn tick(scene: &mut Scene, centre: Point, size: f32, colour: Colour) {
    let points =
        [(-0.42, 0.02), (-0.12, 0.32), (0.44, -0.3)].map(|(x, y)| centre.moved(x * size, y * size));
    scene.stroke(Outline::Polyline(points.to_vec()), Pen::solid(colour, size * 0.17));
}
