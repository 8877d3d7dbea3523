//! `tournament`: plays a tournament, and keeps its games and its ratings.

mod args;
mod engine_log;
mod engines;
mod enrolment;
mod family;
mod folder;
mod journal;
mod labels;
mod listing;
mod options;
mod pipes;
mod playing;
mod saved;
mod tables;
mod terms;

use std::path::Path;

use sakusen::base::Text;
use sakusen::base::json::to_json;
use sakusen::text;
use sakusen::tools::ratings::{Players, summary};
use sakusen::tools::tournament::{FixturePlayer, Tournament};

pub use self::args::Args;
use self::engine_log::EngineLog;
use self::engines::Engines;
use self::folder::Folder;
pub use self::saved::saved_match;
use crate::console::Console;
use crate::database::Database;
use crate::failure::Failure;
use crate::figures;
use crate::models::has_extension;

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let is_file =
        |path: &Path| ["csv", "json"].iter().any(|it| has_extension(path, it)) && !path.is_dir();
    match args.output.as_deref() {
        Some(path) if is_file(path) => console.saving_in(path, |console| hold(args, None, console)),
        folder => hold(args, folder, console),
    }
}

fn hold(args: &Args, output: Option<&Path>, console: &Console) -> Result<(), Failure> {
    let database =
        args.players.as_deref().map(|path| Database::claim(path, console)).transpose()?;
    let nobody = Players::default();
    let plan = enrolment::plan(args, database.as_ref().map_or(&nobody, |it| &it.players), console)?;
    // What cannot be played is refused before a folder is made.
    FixturePlayer::new(&plan)?;
    if let Some(path) = &args.engines.engine_log {
        EngineLog::claim(path, console)?;
    }
    let engines = Engines::of(&plan, &args.engines, console)?;
    let (mut folder, mut tournament) = match output {
        Some(path) => {
            let (folder, tournament) = Folder::open(path, plan, args, console)?;
            (Some(folder), tournament)
        }
        None => (None, Tournament::new(plan)?),
    };
    if let (Some(path), games @ 1..) = (output, tournament.played().len()) {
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

    if tournament.plan().settings.model.is_some() {
        console.remark(&console.words(&figures::older_model()));
    }
    let fixture_player = FixturePlayer::new(tournament.plan())?;
    playing::finish(
        &mut tournament,
        (fixture_player, engines),
        &args.threads,
        console,
        |played| folder.as_mut().map_or(Ok(()), |folder| folder.keep(played)),
    )?;

    // Whichever of the three fails, the others keep the result.
    let database = database.filter(|_| !folder.as_ref().is_some_and(Folder::is_stored_unmarked));
    let stored = database.map_or(Ok(()), |it| store(&mut tournament, it, folder.as_mut(), console));
    let written = folder.map_or(Ok(()), |folder| folder.write_results(&tournament, console.lang));
    if args.engines.engine_log.is_none() && !tables::forfeits(&tournament).is_empty() {
        console.remark(&console.words(&text!(
            "反則の原因を調べるには --engine-log FILE を付けてください。エンジンとのやり取りと標準エラー出力が残ります",
            "to see why an engine forfeits, add --engine-log FILE, which keeps the dialogue and its standard error"
        )));
    }
    Failure::of_all([stored, written, print(args, output, &tournament, console)])
}

/// Adds the games to the database, and rates `tournament` as they are rated there.
fn store(
    tournament: &mut Tournament,
    mut database: Database,
    folder: Option<&mut Folder>,
    console: &Console,
) -> Result<(), Failure> {
    // Another run may have moved the ratings meanwhile, and its games must not be lost.
    database.lock(console)?;
    let now = tournament.entrants_in(&database.players);
    tournament.rate_from(now.clone());
    if tournament.store_in(&mut database.players) == 0 {
        let before = folder.and_then(|folder| folder.players_before_storing());
        before.into_iter().for_each(|players| tournament.rate_from(players));
        return Ok(());
    }
    let noted = folder.map_or(Ok(()), |folder| folder.note_storing(now));
    Failure::of_all([noted, database.save()])
}

fn print(
    args: &Args,
    folder: Option<&Path>,
    tournament: &Tournament,
    console: &Console,
) -> Result<(), Failure> {
    let report = tournament.report();
    let (games, repeated) = (report.games, report.ratings.repeated);
    let repeats = (repeated > 0).then(|| text!(
        "{games} 試合のうち {repeated} 試合は、名簿に記録済みの試合と同じなので、レーティングには数えません。新しい試合をするには --seed を変えてください",
        "{repeated} of the {games} games are in the stored ratings already, and are not counted again; another --seed plays new games"
    ));
    let warnings = report.ratings.warnings.iter().map(|problem| &problem.message).chain(&repeats);
    let warnings: Vec<_> = warnings.map(|warning| console.words(warning)).collect();
    for warning in &warnings {
        console.remark(&console.words(&text!("注意: {warning}", "warning: {warning}")));
    }
    if args.csv || console.csv {
        return console.print_csv(&summary(&report.ratings.players));
    }
    if !console.json {
        let hint = replay_hint(folder, tournament).filter(|_| args.list);
        let lines = tables::lines(tournament, &report, args.list, console);
        return console.print(lines.into_iter().chain(hint.map(|hint| console.words(&hint))));
    }
    let (plan, mut json) = (tournament.plan(), to_json(&report));
    json["seed"] = to_json(&plan.seed);
    json["format"] = to_json(&plan.format);
    json["entrants"] = plan.entrants.iter().map(|it| it.player.name.as_str()).collect();
    json["forfeits"] = to_json(&tables::forfeits(tournament));
    json["warnings"] = warnings.into();
    if args.list {
        listing::print_json(&json, tournament, console)
    } else {
        console.print_json(&json)
    }
}

/// How to watch the games that `--list` shows.
fn replay_hint(folder: Option<&Path>, tournament: &Tournament) -> Option<Text> {
    tournament.match_of(0)?;
    Some(match folder.map(Path::display) {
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
