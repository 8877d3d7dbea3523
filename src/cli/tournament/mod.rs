//! `tournament`: plays a tournament, and keeps its games and its ratings.

mod args;
mod engines;
mod enrolment;
mod family;
mod folder;
mod journal;
mod pipes;
mod playing;
mod tables;

use sakusen::arena::ratings::{Players, summary};
use sakusen::arena::tournament::{Grounds, Tournament};
use sakusen::document::to_json;
use sakusen::text;

pub use self::args::Args;
use self::engines::Engines;
use self::folder::Folder;
use crate::console::Console;
use crate::database::{self, Database};
use crate::failure::Failure;

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let known = match args.players.as_deref().filter(|path| path.exists()) {
        Some(path) => database::read(path)?,
        None => Players::default(),
    };
    let plan = enrolment::plan(args, &known, console)?;
    let grounds = Grounds::new(&plan)?;
    let engines = Engines::of(&plan, &args.engines)?;
    let (mut folder, mut tournament) = match &args.output {
        Some(path) => {
            let (folder, tournament) = Folder::open(path, plan, args)?;
            (Some(folder), tournament)
        }
        None => (None, Tournament::new(plan)?),
    };
    if let (Some(path), games @ 1..) = (&args.output, tournament.played().len()) {
        let path = path.display();
        console.remark(&console.words(&text!(
            "{path} に保存されている {games} 試合を引き継ぎます",
            "going on from the {games} games saved in {path}"
        )));
    }

    let players = playing::Players { grounds, engines };
    players.finish(&mut tournament, &args.threads.pool()?, console, |played| {
        folder.as_mut().map_or(Ok(()), |folder| folder.keep(played))
    })?;

    let is_stored = folder.as_ref().is_some_and(|folder| folder.recall_storing(&mut tournament));
    if let Some(path) = args.players.as_deref().filter(|_| !is_stored) {
        // Another run may have moved the ratings meanwhile, and its games must not be lost.
        let mut database = Database::open(path, console)?;
        let entrants = tournament.plan().entrants.iter();
        let now: Vec<_> = entrants.map(|it| database.players.entrant(&it.player.name)).collect();
        tournament.rate_from(now.clone());
        database.players.record(tournament.ladder());
        match &mut folder {
            Some(folder) => folder.store(path, &database.players, now)?,
            None => database.save()?,
        }
    }
    if let Some(folder) = &folder {
        folder.write_results(&tournament, console.lang)?;
    }
    print(args, &tournament, console)
}

fn print(args: &Args, tournament: &Tournament, console: &Console) -> Result<(), Failure> {
    let report = tournament.report();
    if args.csv {
        return console.print_csv(&summary(&report.ratings.players));
    }
    if !console.json {
        return console.print(tables::lines(tournament, &report, args.list, console));
    }
    let (plan, mut json) = (tournament.plan(), to_json(&report));
    json["seed"] = to_json(&plan.seed);
    json["format"] = to_json(&plan.format);
    json["entrants"] = plan.entrants.iter().map(|it| it.player.name.as_str()).collect();
    json["forfeits"] = to_json(&tables::forfeits(tournament));
    if args.list {
        json["list"] = tournament.games().map(|game| to_json(&game)).collect();
    }
    console.print_json(&json)
}
