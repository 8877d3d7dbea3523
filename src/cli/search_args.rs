//! The arguments that every search shares.

use std::path::Path;

use clap::ValueEnum;
use sakusen::base::json::{Checker, Part};
use sakusen::base::{Seed, Text};
use sakusen::files::rivals::{self, Rivals};
use sakusen::files::{GameId, Strategy};
use sakusen::text;
use sakusen::tools::evaluation::Seeds;
use sakusen::tools::search::{Goal, SearchKind, SearchRequest, default_matches, is_quick};

use crate::console::Console;
use crate::evaluation_args::seeds;
use crate::failure::Failure;
use crate::files;
use crate::match_args::{SettingsArgs, between, count, seed};
use crate::named_rivals::NamedRivals;
use crate::roster::Roster;
use crate::search_run::RunArgs;

/// What fixes a search, and how it is run.
#[derive(clap::Args)]
pub struct SearchArgs {
    /// The most matches to search with; measuring the result comes on top [default: see docs/reference/searches.md]
    #[arg(long, value_name = "N", value_parser = budget)]
    pub matches: Option<u64>,
    /// The number that fixes the search's own luck, below 2^53
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    seed: Seed,
    /// What to make the most of
    #[arg(long, default_value = "mean", ignore_case = true)]
    goal: GoalArg,
    /// The seeds on which the result is measured, which the search never uses
    #[arg(long, value_name = "N|A..B", default_value = "10000..10400", value_parser = seeds)]
    seeds: Seeds,
    #[command(flatten)]
    pub run: RunArgs,
    #[command(flatten)]
    pub settings: SettingsArgs,
}

/// What the searches for trees add.
#[derive(clap::Args)]
pub struct TreeArgs {
    /// The most blocks in a tree, counting actions and ifs, 2 to 100
    #[arg(long, value_name = "N", default_value = "25", value_parser = between(2, 100))]
    max_blocks: u64,
    /// The game [default: the opponents', or else the robot contest]
    #[arg(long)]
    game: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum GoalArg {
    /// The mean win rate
    Mean,
    /// The win rate against the hardest opponent
    Worst,
}

/// A request, and where its opponents came from.
pub struct Asked {
    pub request: SearchRequest,
    pub origins: Vec<String>,
}

impl Asked {
    /// The request without the user's folders, which an opponent that is named after its file has.
    pub fn shareable(&self) -> SearchRequest {
        let mut request = self.request.clone();
        for (opponent, origin) in request.opponents.iter_mut().zip(&self.origins) {
            let Some(name) = opponent.file().header.name.as_ref().map(|it| it.text()) else {
                continue;
            };
            let shortened =
                Text::from_fn(|lang| name.get(lang).replace(origin, &shareable(origin)));
            if shortened != name {
                *opponent = opponent.clone().named(shortened);
            }
        }
        request
    }
}

impl SearchArgs {
    /// The request for a search in `game` against `opponents`.
    pub fn request(
        &self,
        search: SearchKind,
        game: GameId,
        opponents: Roster,
        console: &Console,
    ) -> Result<Asked, Failure> {
        let request = SearchRequest {
            rivals: opponents.rivals.map(searchable).transpose()?,
            opponents: opponents.strategies,
            settings: self.settings.load(game, console)?,
            goal: if matches!(self.goal, GoalArg::Worst) { Goal::Worst } else { Goal::Mean },
            matches: self.matches.unwrap_or_else(|| default_matches(search, game)),
            seed: self.seed,
            report_seeds: self.seeds,
            ..SearchRequest::new(search, game)
        };
        Ok(Asked { request, origins: opponents.origins })
    }
}

impl TreeArgs {
    /// The request for a search of trees against `opponents`.
    pub fn request(
        &self,
        search: SearchKind,
        shared: &SearchArgs,
        opponents: &[String],
        console: &Console,
    ) -> Result<Asked, Failure> {
        let named = |name: &str| Checker::run(|checker| checker.game(&Part::root(&name.into())));
        let game = self.game.as_deref().map(named).transpose();
        let game = game.map_err(|problems| Failure::of("--game", problems))?;
        let roster = match search {
            SearchKind::Coevolve => Roster::default(),
            SearchKind::Designs if opponents.is_empty() => Roster::default(),
            _ => self::opponents(opponents, game, console)?,
        };
        let game = GameId::or_implied(game.or(roster.game()));
        let mut asked = shared.request(search, game, roster, console)?;
        asked.request.max_blocks = self.max_blocks;
        Ok(asked)
    }
}

/// Rivals for a search, which chooses its halves itself.
pub fn searchable(named: NamedRivals) -> Result<Rivals, Failure> {
    let message = || {
        text!(
            "探索には rivals を指定してください。探索は半分の相手だけと戦い、残りの半分で成績を測ります",
            "give a search all of rivals: it meets one half, and is measured against the other"
        )
    };
    if named.half.is_some() { Err(Failure::of(&named.origin, message())) } else { Ok(named.rivals) }
}

/// The opponents that `arguments` name, or else the rivals, or in a game without any, those of the
/// standard ones that are quick.
pub fn opponents(
    arguments: &[String],
    game: Option<GameId>,
    console: &Console,
) -> Result<Roster, Failure> {
    let mut roster = match arguments {
        [] if GameId::or_implied(game) == rivals::GAME => {
            Roster { rivals: NamedRivals::built_in(rivals::RIVALS), ..Roster::default() }
        }
        [] => Roster::opponents(&[], GameId::or_implied(game), console)?,
        _ => Roster::load(arguments, game, console)?,
    };
    let slow = roster.strategies.iter().filter(|strategy| !is_quick(strategy));
    let slow: Vec<_> = slow.map(Strategy::title).collect();
    if slow.is_empty() {
        return Ok(roster);
    }
    let names = Text::join(&slow, &text!("、", ", "));
    let remark = if arguments.is_empty() {
        let all = roster.strategies.into_iter().zip(roster.origins);
        (roster.strategies, roster.origins) = all.filter(|(it, _)| is_quick(it)).unzip();
        text!(
            "注意: 長く考える相手は除きました（名前を指定すれば使えます）: {names}",
            "warning: opponents that think long are left out, unless you name them: {names}",
            names
        )
    } else {
        text!(
            "注意: 長く考える相手がいるので時間がかかります。--matches と --seeds で減らせます: {names}",
            "warning: some opponents think long, so this is slow; --matches and --seeds shorten it: {names}",
            names
        )
    };
    console.remark(&console.words(&remark));
    Ok(roster)
}

/// Reads a count of at least 1, in either width, perhaps with separators.
pub fn budget(argument: &str) -> Result<u64, &'static str> {
    let count = count(argument).ok();
    count.filter(|&count| count > 0).ok_or("write a whole number from 1, such as 3000000")
}

/// The command that is running, without what has no bearing on its result, and writing to `output`.
pub fn command(output: &str) -> String {
    const IDLE_FLAGS: [&str; 6] = ["--json", "--force", "--csv", "--restart", "--list-jobs", "--"];
    const IDLE_OPTIONS: [&str; 5] = ["--output", "--threads", "--lang", "--merge", "--designs"];
    let mut typed = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let mut words = vec!["sakusen".to_owned()];
    while let Some(word) = typed.next() {
        let name = word.split('=').next().unwrap_or_default();
        if word == "-o" || IDLE_OPTIONS.contains(&word.as_str()) {
            typed.next();
        } else if !(IDLE_FLAGS.contains(&name)
            || IDLE_OPTIONS.contains(&name)
            || word.starts_with("-o"))
        {
            words.push(quoted(&shareable(&word)));
        }
    }
    format!("{} -o {output}", words.join(" "))
}

/// `word` without the user's folders: an absolute path is told from the current folder, or else by its last name.
fn shareable(word: &str) -> String {
    if let Some((option, value)) = word.split_once('=').filter(|_| word.starts_with("--")) {
        return format!("{option}={}", shareable(value));
    }
    let path = Path::new(word);
    if !path.has_root() {
        return word.to_owned();
    }
    let (real, here) = (files::real_path(path), files::real_path(Path::new(".")));
    // From the root, or from the folder of all homes, the way down would still hold the user's name.
    let is_deep = here.components().count() > 2;
    let way = real.strip_prefix(&here).ok().filter(|_| is_deep);
    match way.or(path.file_name().map(Path::new)).map(Path::to_string_lossy) {
        Some(short) if !short.is_empty() => short.into_owned(),
        _ => ".".to_owned(),
    }
}

/// `word` as a shell reads it back.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./=+,:".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
