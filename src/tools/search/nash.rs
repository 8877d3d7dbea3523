//! The best mix of strategies that beat each other in circles.

/// Anything smaller is rounding.
const TINY: f64 = 1e-9;

/// Each row's bound is so much looser than the last. Ties, on which the method can cycle, then vanish.
const NUDGE: f64 = 1e-8;

/// It takes about two pivots a row. This only bounds what rounding could do.
const MOST_PIVOTS: usize = 10_000;

/// The mix of rows that does best against its worst column: a Nash equilibrium of the game in
/// which row `i` wins `rates[i][j]`, from 0 to 1, against column `j`.
///
/// ```
/// let janken = [vec![0.5, 1.0, 0.0], vec![0.0, 0.5, 1.0], vec![1.0, 0.0, 0.5]];
/// assert!(sakusen::tools::search::best_mix(&janken).iter().all(|share| (share - 1.0 / 3.0).abs() < 1e-9));
/// ```
pub fn best_mix(rates: &[Vec<f64>]) -> Vec<f64> {
    // The simplex method on the column player's problem, max Σy with (rates + 1)·y ≤ 1, whose
    // dual prices are the rows' shares.
    let (rows, columns) = (rates.len(), rates.first().map_or(0, Vec::len));
    let constraint = |(row, rates): (usize, &Vec<f64>)| {
        let slack = (0..rows).map(|other| f64::from(u8::from(other == row)));
        rates.iter().map(|rate| rate + 1.0).chain(slack).chain([1.0 + NUDGE * row as f64]).collect()
    };
    let mut tableau: Vec<Vec<f64>> = rates.iter().enumerate().map(constraint).collect();
    let mut prices = [vec![-1.0; columns], vec![0.0; rows + 1]].concat();
    let last = columns + rows;

    for _ in 0..MOST_PIVOTS {
        let gaining = (0..last).filter(|&column| prices[column] < -TINY);
        let Some(entering) = gaining.min_by(|&a, &b| prices[a].total_cmp(&prices[b])) else {
            break;
        };
        let ratio = |row: usize| tableau[row][last] / tableau[row][entering];
        let bounding = (0..rows).filter(|&row| tableau[row][entering] > TINY);
        let Some(leaving) = bounding.min_by(|&a, &b| ratio(a).total_cmp(&ratio(b))) else { break };
        let pivot: Vec<_> =
            tableau[leaving].iter().map(|cell| cell / tableau[leaving][entering]).collect();
        for row in tableau.iter_mut().chain([&mut prices]) {
            let factor = row[entering];
            row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= factor * pivot);
        }
        tableau[leaving] = pivot;
    }
    let shares =
        || prices[columns..last].iter().map(|&price| if price > TINY { price } else { 0.0 });
    let total: f64 = shares().sum();
    shares().map(|share| share / total).collect()
}
