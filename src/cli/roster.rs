//! The strategies that some arguments name together: files, folders and built-in groups.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use sakusen::base::{Problems, Text};
use sakusen::files::{GameId, Settings, Strategy, library, rivals};
use sakusen::text;
use sakusen::tools::tournament::Applicant;

use crate::console::Console;
use crate::failure::Failure;
use crate::named_rivals::NamedRivals;
use crate::{inputs, models};

/// Strategies of one game, each file once, under names that tell them apart.
#[derive(Default)]
pub struct Roster {
    pub strategies: Vec<Strategy>,
    /// Each one's path or built-in name.
    pub origins: Vec<String>,
    /// Kept apart, since their plans depend on the rules, and a search meets only half of them.
    pub rivals: Option<NamedRivals>,
}

/// Where one strategy is.
enum Member {
    Named(String),
    BuiltIn(&'static library::Entry),
    Rivals(NamedRivals),
}

impl Roster {
    /// The opponents for a subject of `game`: those of `arguments`, or else the standard ones.
    pub fn opponents(
        arguments: &[String],
        game: GameId,
        console: &Console,
    ) -> Result<Self, Failure> {
        if !arguments.is_empty() {
            return Self::load(arguments, Some(game), console);
        }
        let standard = library::group_for(library::STANDARD, game).into_iter().map(Member::BuiltIn);
        Self::read([Ok(standard.collect())], Some(game), console).map(Self::told_apart)
    }

    /// Reads all that `arguments` name, for `game` or else the first one's. Names every bad file.
    pub fn load(
        arguments: &[String],
        game: Option<GameId>,
        console: &Console,
    ) -> Result<Self, Failure> {
        Self::load_as_named(arguments, game, console).map(Self::told_apart)
    }

    /// The same under their own names, which need not differ.
    pub fn load_as_named(
        arguments: &[String],
        game: Option<GameId>,
        console: &Console,
    ) -> Result<Self, Failure> {
        // `top8` alone belongs to no game, so the arguments that are single files settle which.
        let game = game.or_else(|| {
            let mut files = arguments.iter().filter_map(|it| inputs::strategy(it, console).ok());
            files.next().map(|strategy| strategy.game())
        });
        let listed = |argument: &String| members(argument, GameId::or_implied(game), console);
        Self::read(arguments.iter().map(listed), game, console)
    }

    fn read(
        listed: impl IntoIterator<Item = Result<Vec<Member>, Failure>>,
        mut game: Option<GameId>,
        console: &Console,
    ) -> Result<Self, Failure> {
        let (mut roster, mut seen, mut findings) = (Self::default(), BTreeSet::new(), Vec::new());
        let mut note = |failure| match failure {
            Failure::Input(found) => findings.extend(found),
            _ => unreachable!("reading prints nothing"),
        };
        for members in listed {
            for member in members.map_err(&mut note).unwrap_or_default() {
                if !seen.insert(member.identity()) {
                    continue;
                }
                if let Member::Rivals(named) = member {
                    let message = match (
                        roster.rivals.is_some(),
                        game.is_some_and(|it| it != rivals::GAME),
                    ) {
                        (true, _) => text!(
                            "ライバルの指定は 1 つにしてください。ファイルには組み込みのライバルも含まれます",
                            "name the rivals once; a file of them has the built-in ones too"
                        ),
                        (_, true) => {
                            text!("このゲームにライバルはいません", "this game has no rivals")
                        }
                        _ => {
                            (roster.rivals, game) = (Some(named), Some(rivals::GAME));
                            continue;
                        }
                    };
                    note(Failure::of(&named.origin, message));
                    continue;
                }
                match member.read(game, console) {
                    Ok(strategy) => {
                        game = Some(strategy.game());
                        roster.strategies.push(strategy);
                        roster.origins.push(member.origin().to_owned());
                    }
                    Err(failure) => note(failure),
                }
            }
        }
        if !findings.is_empty() {
            return Err(Failure::Input(findings));
        }
        Ok(roster)
    }

    /// The same with any rivals among the strategies, last, and with their plans for `settings`.
    pub fn with_rivals_under(mut self, settings: &Settings) -> Self {
        for (strategy, origin) in self.rivals.iter().flat_map(|it| it.members(settings)) {
            self.strategies.push(strategy);
            self.origins.push(origin);
        }
        self
    }

    /// The game of all who are in it.
    pub fn game(&self) -> Option<GameId> {
        self.strategies.first().map(Strategy::game).or(self.rivals.as_ref().map(|_| rivals::GAME))
    }

    fn told_apart(self) -> Self {
        Self { strategies: told_apart(self.strategies, &self.origins), ..self }
    }
}

impl Member {
    fn origin(&self) -> &str {
        match self {
            Self::Named(argument) => argument,
            Self::BuiltIn(entry) => &entry.id,
            Self::Rivals(named) => &named.origin,
        }
    }

    /// The same for two ways of writing one file's name.
    fn identity(&self) -> PathBuf {
        match self {
            Self::Named(argument) => fs::canonicalize(argument)
                .unwrap_or_else(|_| library::find(argument).map_or(argument, |it| &it.id).into()),
            Self::BuiltIn(_) | Self::Rivals(_) => self.origin().into(),
        }
    }

    fn read(&self, game: Option<GameId>, console: &Console) -> Result<Strategy, Failure> {
        let mut strategy = match self {
            Self::Named(argument) => inputs::strategy(argument, console)?,
            Self::BuiltIn(entry) => Strategy::parse(entry.bytes)?,
            Self::Rivals(_) => unreachable!("they are no one strategy"),
        };
        models::supply(&mut strategy, console);
        of_game(&strategy, game).map_err(|problems| Failure::of(self.origin(), problems))?;
        Ok(strategy)
    }
}

/// Some strategies that are each one argument, under names that tell them apart.
pub fn subjects<const N: usize>(
    arguments: [&str; N],
    console: &Console,
) -> Result<[Strategy; N], Failure> {
    let mut strategies: Vec<Strategy> = Vec::new();
    for argument in arguments {
        let game = strategies.first().map(Strategy::game);
        strategies.push(Member::Named(argument.to_owned()).read(game, console)?);
    }
    Ok(told_apart(strategies, &arguments).try_into().expect("one for each argument"))
}

fn members(argument: &str, game: GameId, console: &Console) -> Result<Vec<Member>, Failure> {
    if let Some(named) = inputs::rivals(argument, console)? {
        return Ok(vec![Member::Rivals(named)]);
    }
    let group = library::group_for(argument, game);
    if !group.is_empty() && !Path::new(argument).exists() {
        return Ok(group.into_iter().map(Member::BuiltIn).collect());
    }
    let members = inputs::members(argument)?;
    let listed = fs::read_dir(argument).into_iter().flatten().flatten();
    let mut unread: Vec<_> = listed
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path().display().to_string())
        .filter(|path| !members.contains(path) && !models::is_model(Path::new(path)))
        .collect();
    unread.sort();
    for path in unread {
        console.remark(&console.words(&text!(
            "注意: {path}: .json ファイルではないので読みません",
            "warning: {path}: this is not a .json file, so it is not read"
        )));
    }
    Ok(members.into_iter().map(Member::Named).collect())
}

fn of_game(strategy: &Strategy, game: Option<GameId>) -> Result<(), Problems> {
    let Some(game) = game.filter(|&game| game != strategy.game()) else { return Ok(()) };
    let (found, wanted) = (&strategy.game().catalogue().name, &game.catalogue().name);
    let message = text!(
        "これは{found}の作戦なので、{wanted}の作戦とは試合できません",
        "this is a strategy for {found}, and cannot meet one for {wanted}",
        found,
        wanted
    );
    Err(message.into())
}

/// Calls one without a name by its origin, and adds the origin to a name that another has too.
fn told_apart(strategies: Vec<Strategy>, origins: &[impl AsRef<str>]) -> Vec<Strategy> {
    let titles: Vec<_> = strategies.iter().map(Strategy::title).collect();
    let rename = |((strategy, title), origin): ((Strategy, &Text), &str)| {
        let namesakes = titles.iter().filter(|other| other.ja == title.ja || other.en == title.en);
        if strategy.file().header.name.is_none() {
            strategy.named(Text::same(origin))
        } else if namesakes.count() > 1 {
            strategy.named(Applicant::name_from(title, origin))
        } else {
            strategy
        }
    };
    strategies.into_iter().zip(&titles).zip(origins.iter().map(AsRef::as_ref)).map(rename).collect()
}
