//! The rules, held to published counts and to their plainest reading.

use sakusen::base::Dice;
use sakusen::games::board::{Board, Cells};
use sakusen::games::{connect_four, tic_tac_toe};
use sakusen::play::players::{TurnGame, perft};

use crate::boards::random_positions;

const SEQUENCES: [u64; 11] =
    [1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572, 268031646];
const POSITIONS: [usize; 11] = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623];

fn plies<G: TurnGame>() -> impl Iterator<Item = Vec<G>> {
    std::iter::successors(Some(vec![G::default()]), |positions| Some(perft::successors(positions)))
}

fn check_connect_four(deepest: usize) {
    for (depth, positions) in plies::<connect_four::Position>().take(deepest + 1).enumerate() {
        assert_eq!(positions.len(), POSITIONS[depth]);
        assert_eq!(
            perft::sequences(&connect_four::Position::default(), depth as u32),
            SEQUENCES[depth]
        );
    }
}

#[test]
fn connect_four_has_the_known_counts_to_depth_8() {
    check_connect_four(8);
}

#[test]
#[ignore = "takes several seconds"]
fn connect_four_has_the_known_counts_to_depth_10() {
    check_connect_four(10);
}

/// The chances, or with no `weight` the counts, of X's wins, O's wins and draws.
fn endings(at: tic_tac_toe::Position, weight: Option<f64>, sums: &mut [f64; 3]) {
    if at.verdict().is_some() {
        sums[ending(&at)] += weight.unwrap_or(1.0);
        return;
    }
    for choice in at.legal() {
        endings(at.after(choice), weight.map(|weight| weight / f64::from(at.legal().len())), sums);
    }
}

fn ending(end: &impl TurnGame) -> usize {
    if end.is_lost() { end.mover().foe() as usize } else { 2 }
}

#[test]
fn tic_tac_toe_has_the_known_positions_and_games() {
    assert_eq!(plies::<tic_tac_toe::Position>().take(10).map(|ply| ply.len()).sum::<usize>(), 5478);
    let mut games = [0.0; 3];
    endings(Default::default(), None, &mut games);
    assert_eq!(games, [131_184.0, 77_904.0, 46_080.0]);
}

fn shares(games: u32, mut play: impl FnMut(&mut Dice) -> usize) -> [f64; 3] {
    let (mut shares, mut dice) = ([0.0; 3], Dice::new(1, 0));
    (0..games).for_each(|_| shares[play(&mut dice)] += 1.0 / f64::from(games));
    shares
}

#[test]
fn playouts_end_as_uniformly_random_games_do() {
    let close = |a: [f64; 3], b: [f64; 3]| (0..3).all(|index| (a[index] - b[index]).abs() < 0.01);
    let mut exact = [0.0; 3];
    endings(Default::default(), Some(1.0), &mut exact);
    assert!(close(
        exact,
        shares(50_000, |dice| ending(&tic_tac_toe::Position::default().played_out(dice)))
    ));

    // With columns already full, a bias from drawing again would show.
    let start: connect_four::Position = crate::boards::position("d d d d d d c c c c c c");
    let plainly = shares(50_000, |dice| {
        let mut at = start;
        while at.verdict().is_none() {
            at = at.after(at.legal().pick(dice).unwrap());
        }
        ending(&at)
    });
    assert!(close(plainly, shares(50_000, |dice| ending(&start.played_out(dice)))));
}

fn check_shortcuts<B: Board>() {
    let winning =
        |at: &B| at.legal().those(|choice| !at.after(choice).pieces(at.mover()).lines().is_empty());
    for at in random_positions::<B>(60) {
        assert_eq!(at.winning(), winning(&at));
        assert_eq!(at.winning(), at.legal().those(|choice| at.after(choice).is_lost()));
        if at.winning().is_empty() {
            assert_eq!(at.safe(), at.legal().those(|choice| winning(&at.after(choice)).is_empty()));
        }
        for side in sakusen::base::Side::BOTH {
            let completes = |&cell: &_| {
                let with = Cells::<B>::new(at.pieces(side).0 | Cells::<B>::bit(cell));
                at.owner(cell).is_none() && !with.lines().is_empty()
            };
            assert!(at.threats(side).iter().eq(Cells::<B>::all().filter(completes)));
        }
    }
}

#[test]
fn bit_tricks_agree_with_walking_along_the_lines() {
    check_shortcuts::<connect_four::Position>();
    check_shortcuts::<tic_tac_toe::Position>();
}
