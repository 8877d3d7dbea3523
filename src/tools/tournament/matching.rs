//! The pairs of one round.

use crate::base::Dice;

/// Ratings this far apart make a game that tells little.
const FAR: f64 = 400.0;

/// So many exchanges of opponents for each pair leave no trace of the order of ratings.
const EXCHANGES: usize = 20;

/// Puts `items` in an order by lot.
pub(crate) fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    for last in (1..items.len()).rev() {
        items.swap(last, dice.below(last as u32 + 1) as usize);
    }
}

/// Every pair of `players` in both colours. All play in turn, so that none is rated ahead.
pub(crate) fn all_against_all(players: &[usize]) -> Vec<[usize; 2]> {
    let mut seats: Vec<_> = players.iter().copied().map(Some).collect();
    seats.resize(players.len().next_multiple_of(2), None);
    let mut pairs = Vec::new();
    for turn in 1..seats.len() {
        let across = seats.iter().zip(seats.iter().rev()).take(seats.len() / 2);
        let seated = across.filter_map(|(&one, &other)| Some([one?, other?]));
        pairs.extend(
            seated.map(|[one, other]| if turn % 2 == 1 { [one, other] } else { [other, one] }),
        );
        seats[1..].rotate_right(1);
    }
    let returns: Vec<_> = pairs.iter().map(|&[red, blue]| [blue, red]).collect();
    [pairs, returns].concat()
}

/// Pairs by lot, with as few [`FAR`] apart as there can be.
///
/// Of an odd number, one of those with the fewest `byes` sits out, which is counted there.
pub(crate) fn by_lot(ratings: &[f64], byes: &mut [u32], dice: &mut Dice) -> Vec<[usize; 2]> {
    let mut players: Vec<_> = (0..ratings.len()).collect();
    shuffle(&mut players, dice);
    let by_chance = players.clone();
    players.sort_by(|&a, &b| ratings[a].total_cmp(&ratings[b]));
    let far = |pairs: &[[usize; 2]]| pairs.iter().filter(|&&pair| is_far(ratings, pair)).count();
    if players.len() % 2 == 1 {
        let without = |out| players.iter().copied().filter(|&it| it != out).collect::<Vec<_>>();
        let fewest = byes.iter().copied().min();
        let due = by_chance.into_iter().filter(|&player| Some(byes[player]) == fewest);
        let out = due.min_by_key(|&out| far(&neighbours(&without(out), ratings)));
        let out = out.expect("somebody has the fewest byes");
        byes[out] += 1;
        players = without(out);
    }
    let mut pairs = neighbours(&players, ratings);
    for _ in 0..EXCHANGES * pairs.len() {
        let [one, other] = [(); 2].map(|()| dice.below(pairs.len() as u32) as usize);
        pairs[one].rotate_left(dice.below(2) as usize);
        let ([a, b], [c, d]) = (pairs[one], pairs[other]);
        if one != other && far(&[[a, d], [c, b]]) <= far(&[[a, b], [c, d]]) {
            (pairs[one], pairs[other]) = ([a, d], [c, b]);
        }
    }
    pairs.iter_mut().for_each(|pair| shuffle(pair, dice));
    shuffle(&mut pairs, dice);
    pairs
}

fn is_far(ratings: &[f64], [one, other]: [usize; 2]) -> bool {
    (ratings[one] - ratings[other]).abs() >= FAR
}

/// Pairs each of `sorted` with the next if that is near, which on a line is the best there is.
fn neighbours(mut sorted: &[usize], ratings: &[f64]) -> Vec<[usize; 2]> {
    let (mut pairs, mut alone) = (Vec::new(), None);
    while let [first, rest @ ..] = sorted {
        sorted = rest;
        if let [second, rest @ ..] = rest
            && !is_far(ratings, [*first, *second])
        {
            pairs.push([*first, *second]);
            sorted = rest;
        } else if let Some(other) = alone.take() {
            pairs.push([other, *first]);
        } else {
            alone = Some(*first);
        }
    }
    pairs
}
