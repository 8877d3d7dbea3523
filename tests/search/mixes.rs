//! The best mix, and the coevolution that it comes from.

use sakusen::base::Dice;
use sakusen::tools::evaluation::League;
use sakusen::tools::search::{SearchFindings, SearchKind, SearchRequest, best_mix};

use serde_json::json;

use crate::search::{explored, request, run};

/// The win rate of `mix` against the column that is hardest for it.
fn guarantee(table: &[Vec<f64>], mix: &[f64]) -> f64 {
    let against =
        |column: usize| table.iter().zip(mix).map(|(row, share)| row[column] * share).sum();
    (0..table.len()).map(against).fold(1.0, f64::min)
}

#[test]
fn in_a_circle_each_is_played_as_often_as_the_other_two_differ() {
    // The first beats the second by 0.1, that the third by 0.2, and that the first by 0.3.
    let table = [vec![0.5, 0.6, 0.2], vec![0.4, 0.5, 0.7], vec![0.8, 0.3, 0.5]];
    for (share, sixths) in best_mix(&table).iter().zip([2.0, 3.0, 1.0]) {
        assert!((share - sixths / 6.0).abs() < 1e-9);
    }
}

#[test]
fn nothing_in_any_table_beats_its_best_mix() {
    let mut dice = Dice::new(1, 0);
    for round in 0..300 {
        // Coarse rates make many ties, on which a careless simplex method cycles.
        let (size, steps) = (1 + round % 99, *dice.pick(&[1, 2, 800]));
        let mut table = vec![vec![0.5; size]; size];
        for (own, other) in (0..size).flat_map(|own| (0..own).map(move |other| (own, other))) {
            table[own][other] = f64::from(dice.below(steps + 1)) / f64::from(steps);
            table[other][own] = 1.0 - table[own][other];
        }
        let mix = best_mix(&table);
        assert!(mix.iter().all(|&it| it >= 0.0) && (mix.iter().sum::<f64>() - 1.0).abs() < 1e-9);
        assert!(guarantee(&table, &mix) > 0.5 - 1e-7, "{table:?}");
    }
}

#[test]
fn a_coevolution_reports_its_champions_league_and_its_exploiters_true_rate() {
    let request = SearchRequest { generations: 4, ..request(SearchKind::Coevolve, &[], 16_000) };
    let SearchFindings::Coevolve(found) = run(request.clone()) else { panic!("not a coevolution") };
    assert!(found.account.matches <= 16_000 && guarantee(&found.cross_table, &found.mix) > 0.4999);

    let (settings, seeds) = (&request.settings, request.report_seeds);
    let league = League::new(found.champions.clone(), settings, seeds).unwrap();
    let table = league.table(&league.schedule().play_all());
    for (own, rates) in table.ranking.iter().zip(&table.cross_table) {
        for (other, rate) in table.ranking.iter().zip(rates) {
            assert!((found.cross_table[own.index][other.index] - rate.unwrap_or(0.5)).abs() < 1e-9);
        }
    }
    let against =
        |champion| explored(&found.exploiter, std::slice::from_ref(champion), settings, seeds);
    let rates = found.champions.iter().map(|champion| against(champion).mean.unwrap());
    let rate: f64 = rates.zip(&found.mix).map(|(rate, share)| rate * share).sum();
    assert!((rate - 0.5 - found.exploitability).abs() < 0.003);
}

#[test]
fn left_to_itself_a_coevolution_ends_with_the_first_season_whose_mix_holds() {
    // Perfect play draws, so no attack on a good mix wins much. The first season is 320,000 matches.
    let asked = json!({ "search": "coevolve", "game": "tic-tac-toe", "matches": 640_000, "max_blocks": 4, "report_seeds": { "start": 0, "end": 20 } });
    let SearchFindings::Coevolve(found) = run(SearchRequest::check(&asked).unwrap()) else {
        panic!()
    };
    assert!(found.worth_playing && found.account.matches <= 320_000);
}

#[test]
fn a_coevolution_keeps_within_a_tiny_budget() {
    for matches in [1, 50, 700] {
        let SearchFindings::Coevolve(found) = run(SearchRequest {
            report_seeds: "0..2".parse().unwrap(),
            ..request(SearchKind::Coevolve, &[], matches)
        }) else {
            panic!()
        };
        assert!(found.account.matches <= matches);
    }
}
