//! The plan that the arguments describe.

use sakusen::files::GameId;
use std::path::{Path, is_separator};

use sakusen::base::{Lang, Text};
use sakusen::files::Strategy;
use sakusen::text;
use sakusen::tools::ratings::{Player, Players};
use sakusen::tools::tournament::{Applicant, Entrant, EntrantKind, TournamentPlan, enrol};

use super::args::{Args, EngineArgs, Shape};
use super::engines::words;
use super::labels::labels;
use crate::console::Console;
use crate::failure::Failure;
use crate::files::real_path;
use crate::roster::Roster;

/// Reads all that `args` name. Engines come first, and those who are `known` start at their ratings.
pub fn plan(args: &Args, known: &Players, console: &Console) -> Result<TournamentPlan, Failure> {
    let roster = Roster::load_as_named(&args.strategies, args.game, console)?;
    if let Some(named) = &roster.rivals {
        let message = text!(
            "大会にはライバルをまとめて入れられません。rivals/017 のように 1 チームずつ指定してください",
            "the rivals cannot enter a tournament together; name each, such as rivals/017"
        );
        return Err(Failure::of(&named.origin, message));
    }
    let game = args.game.or(roster.strategies.first().map(Strategy::game));
    if game.is_none() && !args.engines.engine.is_empty() {
        let message = text!(
            "どのゲームかわかりません。--game か作戦を指定してください",
            "nothing tells which game the engines play; add --game, or a strategy"
        );
        return Err(Failure::of("--engine", message));
    }
    let demonstration =
        args.demo.map(|demo| TournamentPlan::demonstration(demo.into(), console.lang));
    let demonstrators = demonstration.into_iter().flat_map(|plan| plan.entrants);
    let plain =
        args.strength.iter().map(|(name, most)| (name.clone(), EntrantKind::Strength(*most)));
    let plain = plain.chain(demonstrators.map(|it| (it.player.name, it.kind)));
    // Files are called from the database's folder, so it does not matter where the command is run.
    let database = args.players.as_deref().map(real_path);
    let base = database.as_deref().and_then(Path::parent).unwrap_or(Path::new("."));
    let entrant =
        |(name, kind): (String, EntrantKind)| Entrant { player: known.entrant(&name), kind };
    let entrants: Vec<_> = (engines(&args.engines, known, base)?.into_iter().map(entrant))
        .chain(strategies(roster, known, base, console.lang))
        .chain(plain.map(entrant))
        .collect();
    let usual = if args.demo.is_some() { Shape::Random } else { Shape::RoundRobin };
    let game = GameId::or_implied(game);
    Ok(TournamentPlan {
        game,
        format: args.format.format(usual, entrants.len())?,
        entrants,
        settings: args.settings.load(game, console)?,
        seed: args.seed,
        method: args.rating.method(),
    })
}

fn strategies(roster: Roster, known: &Players, base: &Path, lang: Lang) -> Vec<Entrant> {
    let applicant = |(strategy, label): (&Strategy, String)| {
        let kind = EntrantKind::Strategy(Box::new(strategy.clone()));
        match strategy.file().header.name {
            Some(_) => Applicant { name: strategy.title(), origin: label, kind },
            None => Applicant { name: Text::same(label), origin: String::new(), kind },
        }
    };
    let labelled = roster.strategies.iter().zip(labels(&roster.origins, base));
    let applicants: Vec<_> = labelled.map(applicant).collect();
    let players = enrol(&applicants, known, lang);
    let entrant = |((strategy, origin), player): ((Strategy, String), Player)| {
        let player = stored_by_path(&strategy, &origin, known, base).unwrap_or(player);
        let (title, is_named) = (strategy.title(), strategy.file().header.name.is_some());
        let keeps_name = is_named && [&title.ja, &title.en].contains(&&player.name);
        let strategy = if keeps_name { strategy } else { strategy.named(Text::same(&player.name)) };
        Entrant { player, kind: EntrantKind::Strategy(Box::new(strategy)) }
    };
    roster.strategies.into_iter().zip(roster.origins).zip(players).map(entrant).collect()
}

/// The player whose stored name has some spelling of the path `origin`; of several, this one.
fn stored_by_path(
    strategy: &Strategy,
    origin: &str,
    known: &Players,
    base: &Path,
) -> Option<Player> {
    let header = &strategy.file().header;
    let pattern = match header.name {
        Some(_) => Applicant::name_from(&header.title(), "\0"),
        None => Text::same("\0"),
    };
    let file = Path::new(origin).canonicalize().ok()?;
    let spelling = |name: &'_ str| {
        let path = [&pattern.ja, &pattern.en].into_iter().find_map(|pattern| {
            let (before, after) = pattern.rsplit_once('\0')?;
            name.strip_prefix(before)?.strip_suffix(after)
        })?;
        let real = base.join(path).canonicalize().or_else(|_| Path::new(path).canonicalize());
        (real.ok()? == file).then_some(path != origin)
    };
    let found = known.all().iter().filter_map(|player| Some((spelling(&player.name)?, player)));
    found.min_by_key(|(is_other, _)| *is_other).map(|(_, player)| player.clone())
}

fn engines(
    args: &EngineArgs,
    known: &Players,
    base: &Path,
) -> Result<Vec<(String, EntrantKind)>, Failure> {
    /// Of a longer command, the end tells more than its start.
    const LONGEST_NAME: usize = 60;
    let (commands, names) = (&args.engine, &args.engine_name);
    if names.len() > commands.len() {
        let message = text!("名前がエンジンより多くあります", "there are more names than engines");
        return Err(Failure::of("--engine-name", message));
    }
    let shortened = |command: &str| match command.char_indices().nth_back(LONGEST_NAME) {
        Some((at, _)) => format!("…{}", &command[at..]),
        None => command.to_owned(),
    };
    let split: Vec<_> = commands.iter().map(|command| words(command).unwrap_or_default()).collect();
    let mut labels = labels(&split.concat(), base).into_iter();
    let own_name = |(command, words): (&String, &Vec<String>)| {
        let (typed, labels) = (shortened(command), labels.by_ref().take(words.len()));
        let labelled = labels.collect::<Vec<_>>().join(" ");
        let has_paths = command.contains(is_separator) && !labelled.is_empty();
        if has_paths && known.find(&typed).is_none() { shortened(&labelled) } else { typed }
    };
    let own_names: Vec<_> = commands.iter().zip(&split).map(own_name).collect();
    let engine = |(index, own): (usize, &String)| {
        let name =
            match (names.get(index), own_names[..index].iter().filter(|it| *it == own).count()) {
                (Some(name), _) => name.clone(),
                (None, 0) => own.clone(),
                (None, earlier) => format!("{own} ({})", earlier + 1),
            };
        (name, EntrantKind::Engine(commands[index].clone()))
    };
    Ok(own_names.iter().enumerate().map(engine).collect())
}
