//! `evaluate-player`: one strategy of a board game against the three standard opponents.

use sakusen::base::json::to_json;
use sakusen::text;
use sakusen::tools::evaluation::Seeds;
use sakusen::tools::learn::gauge;

use crate::console::Console;
use crate::explore;
use crate::failure::Failure;
use crate::match_args::between;
use crate::roster::subjects;
use crate::threads::ThreadArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The player: a strategy's file, or a built-in name such as tic-tac-toe/alphazero
    strategy: String,
    /// How many games to play against each opponent; the player starts the first, the third, and so on
    #[arg(long, value_name = "N", default_value_t = gauge::USUAL_GAMES, value_parser = between(1, Seeds::MOST), allow_negative_numbers = true)]
    games: u64,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print the result as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let [player] = subjects([&args.strategy], console)?;
    let origins = gauge::OPPONENTS.map(|name| format!("{}/{name}", player.game().name()));
    let evaluation = gauge::evaluation(player, args.games)
        .map_err(|problems| Failure::of(&args.strategy, problems))?;
    let results = evaluation.results(&args.threads.play(evaluation.schedule(), console)?);
    let (own, games) = (&results.candidates[0], args.games);

    if console.json {
        let mut json = explore::standing_json(own, &origins);
        for (place, name) in gauge::OPPONENTS.into_iter().enumerate() {
            json["opponents"][place]["id"] = name.into();
        }
        json["games"] = games.into();
        json["seeds"] = to_json(&results.seeds);
        json["matches"] = results.matches.into();
        json["model"] = results.model.into();
        return console.print_json_in_lang(&json);
    }
    if console.csv {
        return console.print_csv(&results.sheet());
    }
    let footnote = text!(
        "先手と後手を交互に、相手ごとに {games} 局。引き分けは半分の勝ち、± は標準誤差です。",
        "Games against each: {games}, starting in turn. A draw is half a win, and ± is the standard error."
    );
    let sections = [
        vec![console.words(&own.name)],
        explore::rates(own, console),
        explore::summary(own, console),
        vec![console.words(&footnote)],
    ];
    console.print(sections.join(&String::new()))
}
