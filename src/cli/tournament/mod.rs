//! `tournament`: plays a tournament, and keeps its games and its ratings.

mod args;
mod engine_log;
mod engines;
mod enrolment;
mod family;
mod folder;
mod journal;
mod options;
mod pipes;
mod playing;
mod saved;
mod tables;

use sakusen::arena::ratings::{Players, summary};
use sakusen::arena::tournament::{Game, Grounds, Tournament};
use sakusen::document::to_json;
use sakusen::{Text, text};
use serde_json::Value;

pub use self::args::Args;
use self::engines::Engines;
use self::folder::Folder;
pub use self::saved::saved_match;
use crate::console::Console;
use crate::database::{self, Database};
use crate::failure::Failure;
use crate::link::{LOCAL_APP, match_link};

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let known = match args.players.as_deref().filter(|path| path.exists()) {
        Some(path) => database::read(path).inspect(|it| database::warn(path, it, console))?,
        None => Players::default(),
    };
    let plan = enrolment::plan(args, &known, console)?;
    let grounds = Grounds::new(&plan)?;
    let engines = Engines::of(&plan, &args.engines, console)?;
    let (mut folder, mut tournament) = match &args.output {
        Some(path) => {
            let (folder, tournament) = Folder::open(path, plan, args)?;
            (Some(folder), tournament)
        }
        None => (None, Tournament::new(plan)?),
    };
    if let (Some(path), games @ 1..) = (&args.output, tournament.played().len()) {
        let path = path.display();
        // An engine may have changed behind the same command, and old results must not pass for its own.
        console.remark(&console.words(&match tournament.is_over() {
            true => text!(
                "{path} に保存されている {games} 試合で大会は終わっているため、試合は行いません。やり直すには別のフォルダーを指定してください",
                "the {games} games saved in {path} are the whole tournament, so none is played; to play anew, choose another folder"
            ),
            false => text!(
                "{path} に保存されている {games} 試合を引き継ぎます",
                "going on from the {games} games saved in {path}"
            ),
        }));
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
    if args.engines.engine_log.is_none() && !tables::forfeits(&tournament).is_empty() {
        console.remark(&console.words(&text!(
            "反則の原因を調べるには --engine-log FILE を付けてください。エンジンとのやり取りと標準エラー出力が残ります",
            "to see why an engine forfeits, add --engine-log FILE, which keeps the dialogue and its standard error"
        )));
    }
    print(args, &tournament, console)
}

fn print(args: &Args, tournament: &Tournament, console: &Console) -> Result<(), Failure> {
    let report = tournament.report();
    if args.csv {
        return console.print_csv(&summary(&report.ratings.players));
    }
    if !console.json {
        let hint = replay_hint(args, tournament).map(|hint| console.words(&hint));
        let lines = tables::lines(tournament, &report, args.list, console);
        return console.print(lines.into_iter().chain(hint));
    }
    let (plan, mut json) = (tournament.plan(), to_json(&report));
    json["seed"] = to_json(&plan.seed);
    json["format"] = to_json(&plan.format);
    json["entrants"] = plan.entrants.iter().map(|it| it.player.name.as_str()).collect();
    json["forfeits"] = to_json(&tables::forfeits(tournament));
    if args.list {
        json["list"] = tournament.games().map(|game| listed(tournament, &game)).collect();
    }
    console.print_json(&json)
}

/// A game's JSON. One with an engine has a link, since no seed brings it back.
fn listed(tournament: &Tournament, game: &Game) -> Value {
    let request =
        game.played.outside.as_ref().and_then(|_| tournament.match_of(game.fixture.number));
    let mut json = to_json(game);
    if let Some(request) = request
        && let Ok(replay) = request.replay()
    {
        json["link"] = match_link(LOCAL_APP, &request, replay.report().hash).into();
    }
    json
}

/// How to watch the games that `--list` shows.
fn replay_hint(args: &Args, tournament: &Tournament) -> Option<Text> {
    tournament.match_of(0).filter(|_| args.list)?;
    Some(match args.output.as_ref().map(|path| path.display()) {
        Some(path) => text!(
            "第 N 試合の再生: sakusen duel-json --tournament \"{path}\" --game N --log --link",
            "To replay game N: sakusen duel-json --tournament \"{path}\" --game N --log --link"
        ),
        None => text!(
            "-o DIR で大会を保存すると、どの試合も番号で再生できます。",
            "Save a tournament with -o DIR, and any game can be replayed by its number."
        ),
    })
}
