//! Holds the library to its floors: a module uses only those below it, and no two folders of one
//! floor use each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::project::Project;

/// The folders of `src/`, the lowest first. The command line is a crate of its own above them.
const FLOORS: [&str; 6] = ["base", "language", "play", "games", "files", "tools"];

/// What games may share. Otherwise no game knows another.
const SHARED_BY_GAMES: &str = "board";

/// The text of each file, by its module's path.
type Sources = BTreeMap<Vec<String>, String>;

pub fn check(project: &Project) -> Result<()> {
    let mut sources = Sources::new();
    read(&project.root.join("src"), &[], &mut sources)?;
    sources.retain(|module, _| module.first().is_some_and(|top| top != "cli" && top != "lib"));
    match breaches(&sources).as_slice() {
        [] => Ok(()),
        found => bail!("see Floors in docs/architecture.md\n{}", found.join("\n")),
    }
}

fn read(folder: &Path, module: &[String], sources: &mut Sources) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            read(&path, &inner, sources)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(inner, fs::read_to_string(path)?);
        }
    }
    Ok(())
}

fn breaches(sources: &Sources) -> Vec<String> {
    let floor = |path: &[String]| FLOORS.iter().position(|floor| *floor == path[0]);
    let is_folder = |path: &[String]| sources.keys().any(|it| it.len() > 2 && it[..2] == path[..2]);
    let (mut found, mut neighbours) = (Vec::new(), BTreeSet::new());
    for (module, text) in sources {
        let name = module.join("::");
        if floor(module).is_none() {
            found.push(format!("{name} is on no floor"));
        }
        for used in paths_in(module, text).into_iter().filter(|used| used.len() > 1) {
            let is_beside = module.len() > 1 && module[0] == used[0] && module[1] != used[1];
            if floor(&used) > floor(module) {
                found.push(format!("{name} uses {}, which is on a higher floor", used.join("::")));
            } else if is_beside && is_folder(module) && is_folder(&used) {
                if used[0] == "games" && used[1] != SHARED_BY_GAMES {
                    found.push(format!("{name} uses another game, {}", used[1]));
                }
                neighbours.insert((module[..2].join("::"), used[..2].join("::")));
            }
        }
    }
    let mutual =
        neighbours.iter().filter(|(a, b)| a < b && neighbours.contains(&(b.clone(), a.clone())));
    found.extend(mutual.map(|(a, b)| format!("{a} and {b} use each other")));
    found
}

/// Every path of the crate that the code of `module` names, from the crate's root. Tests may use anything.
fn paths_in(module: &[String], text: &str) -> Vec<Vec<String>> {
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    let code: String = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
    let spaced =
        code.replace("::", " ").replace('{', " { ").replace('}', " } ").replace(',', " , ");
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut paths = Vec::new();
    // `open` holds the path before each brace that is not yet closed.
    let (mut path, mut open): (Option<Vec<String>>, Vec<Vec<String>>) = (None, Vec::new());
    for word in spaced.replace(|it| !is_name(it) && !"{}, ".contains(it), " ; ").split_whitespace()
    {
        match (word, &mut path) {
            ("crate", _) => path = Some(Vec::new()),
            ("super", None) => path = Some(module[..module.len() - 1].to_vec()),
            ("super", Some(path)) => drop(path.pop()),
            (_, None) => {}
            ("{", Some(path)) => open.push(path.clone()),
            ("," | "}" | ";", _) => {
                paths.extend(path.take());
                open.truncate(if word == ";" {
                    0
                } else {
                    open.len() - usize::from(word == "}" && !open.is_empty())
                });
                path = open.last().cloned();
            }
            (_, Some(path)) => path.push(word.to_owned()),
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn breaches_of(files: &[(&str, &str)]) -> Vec<String> {
        let module = |path: &str| path.split('/').map(String::from).collect();
        breaches(&files.iter().map(|(path, text)| (module(path), text.to_string())).collect())
    }

    #[test]
    fn a_use_of_a_higher_floor_is_found_however_it_is_written() {
        for code in [
            "use crate::files::Strategy;",
            "use crate::{base::{Seed, Side}, files::Strategy};",
            "use super::super::files::Strategy;",
            "fn blocks(of: &crate::files::Strategy) {}",
        ] {
            let expected = "play::run uses files::Strategy, which is on a higher floor";
            assert_eq!(breaches_of(&[("play/run", code)]), [expected], "{code}");
        }
    }

    #[test]
    fn lower_floors_comments_and_tests_are_allowed() {
        let code = "use crate::{base::Seed, text};\n/// [`crate::files::Strategy`]\npub(crate) fn files() {}\n#[cfg(test)]\nuse crate::games::board;";
        assert!(breaches_of(&[("play/run", code)]).is_empty());
    }

    #[test]
    fn neighbours_may_not_use_each_other_nor_a_game_another() {
        let found = breaches_of(&[
            ("tools/search/job", "use crate::tools::ratings::Ladder;"),
            ("tools/ratings/fit", "use crate::tools::search::Job;"),
            ("games/janken/hand", "use crate::games::{board::Cell, robocon::Zone};"),
            ("games/robocon/zones", ""),
            ("games/board/cells", ""),
            ("helpers", ""),
        ]);
        assert_eq!(
            found,
            [
                "games::janken::hand uses another game, robocon",
                "helpers is on no floor",
                "tools::ratings and tools::search use each other",
            ]
        );
    }
}
