//! A league's table is that of its matches, played one by one.

use sakusen::base::Side;
use sakusen::files::{GameId, Settings};
use sakusen::tools::evaluation::League;

use crate::arena::{assert_close, first_of, mean_and_error, preset, score, seeds};

#[test]
fn all_meet_all_in_both_colours_on_every_seed() {
    for game in GameId::all() {
        let (entrants, seeds) = (first_of(game, 4), seeds(5, 15));
        let league = League::new(entrants.clone(), &Settings::default(), seeds).unwrap();
        let table = league.table(&league.schedule().play_all());
        assert_eq!(table.matches, 4 * 3 * 10);
        assert!(table.ranking.is_sorted_by(|a, b| a.rate.rate >= b.rate.rate && a.rank <= b.rank));

        let both = |own: usize, other: usize, seed| {
            let (own, other) = (&entrants[own], &entrants[other]);
            (score([own, other], Side::Red, seed) + score([other, own], Side::Blue, seed)) / 2.0
        };
        for (place, row) in table.ranking.iter().zip(&table.cross_table) {
            let own = place.index;
            let others = || (0..4).filter(|&other| other != own);
            let mean = |seed| others().map(|other| both(own, other, seed)).sum::<f64>() / 3.0;
            let means: Vec<_> = seeds.iter().map(mean).collect();
            assert_close(
                (place.rate.rate, place.rate.standard_error),
                mean_and_error(&means),
                1e-12,
            );

            let cell = |other| seeds.iter().map(|seed| both(own, other, seed)).sum::<f64>() / 10.0;
            let columns = table.ranking.iter().map(|it| (it.index != own).then(|| cell(it.index)));
            assert_eq!(*row, columns.collect::<Vec<_>>());
            assert_eq!(place.minimum, others().map(cell).fold(1.0, f64::min));
        }
    }
}

#[test]
fn equal_rates_share_a_rank() {
    let league = League::new(vec![preset(1); 2], &Settings::default(), seeds(0, 10)).unwrap();
    let table = league.table(&league.schedule().play_all());
    assert!(table.ranking.iter().all(|place| place.rank == 1 && place.rate.rate == 0.5));
}
