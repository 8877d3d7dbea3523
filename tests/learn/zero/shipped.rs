//! The networks of `models/`.

use std::fs;

use sakusen::files::library;
use sakusen::games::board::{Rules, State, Thinker};
use sakusen::games::tic_tac_toe::Position;
use sakusen::play::players::{Basis, Budget};
use sakusen::tools::learn::{Model, shipped};

use super::trials::{best, lost_games};

const NAME: &str = "models/tic-tac-toe-alphazero";

#[test]
fn the_command_in_the_index_trains_the_shipped_tic_tac_toe_bytes() {
    let (row, folder) = (shipped::named(NAME).unwrap(), tempfile::tempdir().unwrap());
    let models = folder.path().join("models");
    fs::create_dir(&models).unwrap();
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_sakusen"));
    command.args(row.command.split(' ').skip(1)).current_dir(&folder).assert().success();
    assert!(fs::read(models.join(&row.file)).unwrap() == row.bytes());
}

#[test]
fn the_built_in_strategy_cannot_lose() {
    let mut strategy = library::strategy("tic-tac-toe/alphazero").unwrap();
    shipped::supply(&mut strategy, &mut Default::default());
    let mut thinker = Thinker::new(strategy.blocks());
    let model = Model::parse(shipped::named(NAME).unwrap().bytes()).unwrap();
    let rules = Rules::standard::<Position>();
    let choose = |at: &Position| {
        let action = thinker.decide(&rules, &State::new(&rules, *at), Budget::default()).unwrap();
        let equals = best(&model, at, 50);
        assert!(equals.contains(action.choice.unwrap()) && action.basis == Basis::Simulations(50));
        equals
    };
    assert_eq!(lost_games(choose), [0, 0]);
}
