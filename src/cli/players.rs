//! `players`: list and edit the player database.

use std::path::PathBuf;

use sakusen::base::encoding::typed_number;
use sakusen::text;
use sakusen::tools::ratings::{Player, START};
use serde_json::json;

use crate::console::Console;
use crate::database::{self, Database};
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// The player database
    #[arg(long, global = true, value_name = "FILE", default_value = "players.csv")]
    players: PathBuf,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show everyone, best first (the default)
    List,
    /// Add players, and make the file if there is none
    Add {
        /// Their names
        #[arg(required = true, value_name = "NAME")]
        names: Vec<String>,
        /// Their rating
        #[arg(long, default_value_t = START, allow_negative_numbers = true, value_parser = number)]
        rating: f64,
    },
    /// Change a player's name, keeping their id and rating
    Rename {
        /// The present name, or the id
        player: String,
        /// The new name
        name: String,
    },
    /// Change a player's rating
    Set {
        /// The name, or the id
        player: String,
        /// The new rating
        #[arg(allow_negative_numbers = true, value_parser = number)]
        rating: f64,
    },
    /// Take a player out
    Remove {
        /// The name, or the id
        player: String,
    },
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let action = args.action.as_ref().unwrap_or(&Action::List);
    if matches!(action, Action::List) {
        let stored = database::read(&args.players)?;
        database::warn(&args.players, &stored, console);
        let mut players = stored.all().to_vec();
        players.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        return show(&players, console);
    } else if !matches!(action, Action::Add { .. }) && !args.players.exists() {
        return database::read(&args.players).map(drop);
    }
    let mut database = Database::claim(&args.players, console)?;
    database.lock(console)?;
    let players = &mut database.players;
    let changed = match action {
        Action::List => Ok(Vec::new()),
        Action::Add { names, rating } => {
            names.iter().map(|name| players.add(name, *rating).cloned()).collect()
        }
        Action::Rename { player, name } => players.rename(player, name).map(|it| vec![it.clone()]),
        Action::Set { player, rating } => {
            players.set_rating(player, *rating).map(|it| vec![it.clone()])
        }
        Action::Remove { player } => players.remove(player).map(|it| vec![it]),
    };
    let changed =
        changed.map_err(|problems| Failure::of(&args.players.display().to_string(), problems))?;
    database.save()?;
    show(&changed, console)
}

fn show(players: &[Player], console: &Console) -> Result<(), Failure> {
    if console.json {
        return console.print_json(&json!({ "players": players }));
    }
    if players.is_empty() {
        return console
            .print([console.words(&text!("まだ誰もいません。", "There is nobody yet."))]);
    }
    let titles = [text!("id", "Id"), text!("名前", "Name"), text!("レーティング", "Rating")];
    let row = |it: &Player| vec![it.id.clone(), it.name.clone(), it.rating.round().to_string()];
    console.print(console.titled_table(&titles, players.iter().map(row)))
}

fn number(typed: &str) -> Result<f64, &'static str> {
    typed_number(typed).ok_or("write a number such as 2000")
}
