//! `rate`: ratings from a game log.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use sakusen::base::{Problem, Text};
use sakusen::text;
use sakusen::tools::ratings::{
    Ladder, Method, Players, RankedBy, Rated, RatedLog, RatedPlayer, Repeats, System, Working,
    rate_log, rate_log_for, summary,
};
use serde::Serialize;

use crate::console::Console;
use crate::database::{self, Database};
use crate::failure::{Failure, FileProblems};
use crate::match_args::whole;
use crate::rating_args::RatingArgs;
use crate::{figures, files};

#[derive(clap::Args)]
pub struct Args {
    /// A CSV file with the columns player_1_name, player_2_name and win_player; - for standard input
    #[arg(value_name = "LOG.csv")]
    log: PathBuf,
    /// A player database. Its players start at their stored ratings, and games that it holds count no more
    #[arg(long, value_name = "FILE")]
    players: Option<PathBuf>,
    /// Store the final ratings in the player database
    #[arg(long, requires = "players")]
    save: bool,
    /// Count games that look like saved ones, since they are new games with the same results
    #[arg(long, requires = "players")]
    again: bool,
    /// Show the working of the game on this line of the log
    #[arg(long, value_name = "LINE", value_parser = whole::<u32>, conflicts_with_all = ["csv", "save"])]
    working: Option<u32>,
    /// Print the standings as CSV
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,
    #[command(flatten)]
    rating: RatingArgs,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    method: Method,
    games: u64,
    repeated: u64,
    players: &'a [RatedPlayer],
    disagreements: u64,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<Working>,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let (method, origin) = (args.rating.method(), args.log.display().to_string());
    let source = open(&args.log)?;
    let (mut database, mut unchanged) = (None, Players::default());
    match &args.players {
        Some(path) if args.save => {
            database.insert(Database::claim(path, console)?).lock(console)?
        }
        Some(path) => {
            unchanged = database::read(path).inspect(|it| database::warn(path, it, console))?
        }
        None => {}
    }
    let known = database.as_ref().map_or(&unchanged, |database| &database.players);
    let mut asked = None;
    let each = |line, game: &Rated| asked = asked.or((args.working == Some(line)).then_some(*game));
    let repeats = if args.again { Repeats::Count } else { Repeats::Skip };
    let rated = match args.players {
        Some(_) => rate_log_for(source, method, known, repeats, each),
        None => rate_log(source, method, known, each),
    };
    let RatedLog { ladder, disagreements, warnings } =
        rated.map_err(|problems| Failure::of(&origin, problems))?;
    if let (Some(line), None) = (args.working, asked) {
        return Err(Failure::of(
            &origin,
            text!("{line} 行目に試合はありません", "there is no game on line {line}"),
        ));
    }
    let saved = database.map_or(Ok(()), |mut database| {
        database.players.record(&ladder);
        database.save()
    });
    if !warnings.is_empty() {
        let findings = FileProblems { origin, problems: warnings.clone(), source: None };
        console.remark(&findings.in_words(console.lang));
    }
    let (players, games, repeated) = (&ladder.standings(), ladder.games(), ladder.repeated());
    if repeated > 0 {
        console.remark(&console.words(&text!(
            "同じ結果になった別の試合なら、--again を付けると数えます",
            "if they are new games with the same results, --again counts them"
        )));
    }

    let printed = if console.json {
        let warnings = warnings.iter().map(|it: &Problem| it.in_words(console.lang)).collect();
        let working = asked.map(|game| method.working(&game));
        // Not through a JSON value, which for 100,000 players would outweigh all the rest.
        let json = Json { method, games, repeated, players, disagreements, warnings, working };
        let text = serde_json::to_string_pretty(&json).expect("our types have only text as keys");
        console.write((text + "\n").as_bytes())
    } else if let Some(game) = asked {
        console.print(working_lines(console, &ladder, &game))
    } else if args.csv || console.csv {
        console.print_csv(&summary(players))
    } else {
        let footnote = vec![console.words(&footnote(method, games))];
        console.print(
            [standings_lines(console, players, RankedBy::Rating), footnote].join(&String::new()),
        )
    };
    Failure::of_all([saved, printed])
}

/// The standings, a table for each pool.
pub fn standings_lines(console: &Console, standings: &[RatedPlayer], by: RankedBy) -> Vec<String> {
    let pools = standings.chunk_by(|a, b| a.pool == b.pool);
    pools.map(|pool| pool_lines(console, pool, by)).collect::<Vec<_>>().join(&String::new())
}

fn pool_lines(console: &Console, pool: &[RatedPlayer], by: RankedBy) -> Vec<String> {
    let mut titles = vec![
        text!("順位", "Rank"),
        text!("名前", "Name"),
        text!("レーティング", "Rating"),
        text!("95%", "95%"),
        text!("変化", "Change"),
        text!("勝ち", "Won"),
        text!("分け", "Drawn"),
        text!("負け", "Lost"),
        text!("勝率", "Win rate"),
    ];
    if by == RankedBy::Points {
        titles.insert(2, text!("勝ち点", "Points"));
    }
    let rows = pool.iter().map(|player| {
        let mut row = vec![
            player.rank.to_string(),
            player.name.clone(),
            player.rating.round().to_string(),
            format!("±{}", ((player.interval[1] - player.interval[0]) / 2.0).round()),
            format!("{:+}", (player.rating - player.start).round() + 0.0),
            player.wins.to_string(),
            player.draws.to_string(),
            player.losses.to_string(),
            figures::percent(player.rate.rate),
        ];
        if by == RankedBy::Points {
            row.insert(2, player.points.to_string());
        }
        row
    });
    console.titled_table(&titles, rows)
}

/// The line under the standings, which says what their ± means.
pub fn footnote(method: Method, games: u64) -> Text {
    let system = method.system.label();
    let interval = match method.system {
        System::Elo | System::Stepped => text!(
            "± は、これらの試合の運だけで動きうる幅（95%）です。",
            "± is how far the luck of these games may have moved a rating (95%)."
        ),
        System::Glicko2 | System::Fit => text!("± は 95% 区間です。", "± is the 95% interval."),
    };
    text!(
        "{games} 試合、{system}。{interval}",
        "Games: {games}. System: {system}. {interval}",
        system,
        interval
    )
}

fn working_lines(console: &Console, ladder: &Ladder, game: &Rated) -> Vec<String> {
    let [first, second] = game.players.map(|index| &ladder.player(index).name);
    let players = text!(
        "プレイヤー 1: {first}、プレイヤー 2: {second}",
        "Player 1: {first}, player 2: {second}"
    );
    [players]
        .iter()
        .chain(&ladder.method().working(game).steps)
        .map(|it| console.words(it))
        .collect()
}

fn open(path: &Path) -> Result<Box<dyn BufRead>, Failure> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(files::open(path)?)))
}
