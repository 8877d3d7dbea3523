//! The moves that the rules of thumb look for.

use super::Board;
use crate::play::players::Moves;

/// The moves after which the opponent cannot win at once.
pub fn harmless<B: Board>(position: &B) -> Moves {
    position.legal().those(|choice| {
        let next = position.after(choice);
        next.is_lost() || next.winning().is_empty()
    })
}

/// The moves that take a cell in which the opponent would win.
pub(crate) fn blocking<B: Board>(position: &B) -> Moves {
    let threats = position.threats(position.mover().foe());
    position.legal().those(|choice| threats.contains(position.cell_of(choice)))
}

/// The moves that do not win yet, but leave a win after every reply.
pub(crate) fn forking<B: Board>(position: &B) -> Moves {
    position.legal().those(|choice| {
        let next = position.after(choice);
        next.verdict().is_none() && next.winning().is_empty() && next.safe().is_empty()
    })
}

/// The harmless moves that leave the opponent no double threat, if another would leave it one.
pub(crate) fn preventing_forks<B: Board>(position: &B) -> Moves {
    let harmless = harmless(position);
    let preventing = harmless.those(|choice| {
        let next = position.after(choice);
        next.is_lost() || forking(&next).is_empty()
    });
    if preventing == harmless { Moves::NONE } else { preventing }
}

/// The harmless moves that add the most threats which the opponent cannot fill at once.
pub(crate) fn building<B: Board>(position: &B) -> Moves {
    let side = position.mover();
    let lasting =
        |position: &B| position.threats(side).0.count_ones() - position.open_threats(side);
    let after = |choice| lasting(&position.after(choice));
    harmless(position).those(|choice| after(choice) > lasting(position)).best_by(after)
}
