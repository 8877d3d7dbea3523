//! `check`: the problems of files.

use sakusen::base::{Path, Severity};
use sakusen::files::Document;
use sakusen::text;
use serde_json::json;

use crate::console::Console;
use crate::failure::{Failure, FileProblems};
use crate::inputs::{self, Input};
use crate::match_args::SettingsArgs;
use crate::models;

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders or built-in names. A strategy is checked as red
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    #[command(flatten)]
    settings: SettingsArgs,
}

pub fn run(args: &Args, console: &Console) -> Result<(), Failure> {
    let mut findings = Vec::new();
    for argument in &args.files {
        let checked = match inputs::members(argument) {
            Ok(members) => {
                members.iter().map(|member| check(member, &args.settings, console)).collect()
            }
            Err(failure) => vec![Err(failure)],
        };
        for result in checked {
            match result {
                Ok(found) => findings.push(found),
                Err(Failure::Input(found)) => findings.extend(found),
                Err(other) => return Err(other),
            }
        }
    }
    let is_sound = |found: &FileProblems| {
        found.problems.iter().all(|problem| problem.severity != Severity::Error)
    };
    let sound = findings.iter().all(is_sound);
    let printed = if console.json {
        let file = |found: &FileProblems| json!({ "file": found.origin, "ok": is_sound(found), "problems": found.problems });
        console.print_json(
            &json!({ "ok": sound, "files": findings.iter().map(file).collect::<Vec<_>>() }),
        )
    } else {
        findings.iter().try_for_each(|found| {
            if !found.problems.is_empty() {
                console.remark(&found.in_words(console.lang));
            }
            let (origin, count) = (&found.origin, found.problems.len());
            let verdict = match (is_sound(found), count) {
                (true, 0) => text!("{origin}: 問題ありません", "{origin}: ok"),
                (true, _) => text!(
                    "{origin}: 使えます（注意 {count} 件）",
                    "{origin}: ok (warnings: {count})"
                ),
                (false, _) => text!(
                    "{origin}: 使えません（エラー {count} 件）",
                    "{origin}: refused (errors: {count})"
                ),
            };
            console.print([console.words(&verdict)])
        })
    };
    if sound { printed } else { Err(Failure::Reported) }
}

fn check(file: &str, settings: &SettingsArgs, console: &Console) -> Result<FileProblems, Failure> {
    if inputs::rivals(file, console)?.is_some() {
        return Ok(FileProblems { origin: file.to_owned(), problems: Vec::new(), source: None });
    }
    let Input { origin, source, .. } = Input::open(file, console)?;
    let with_models = |json: &_| match Document::check(json)? {
        Document::Strategy(mut it) => {
            models::provide(&mut it, file, console).map(|()| Document::Strategy(it))
        }
        other => Ok(other),
    };
    let problems = match source.read(with_models) {
        Ok(Document::Strategy(strategy)) => {
            let warnings = strategy.warnings(&settings.load(strategy.game(), console)?);
            source.place(warnings.map_err(|problems| Failure::of(file, problems))?)
        }
        Ok(other) => source.place(other.header().warning(&Path::default()).into_iter().collect()),
        Err(refused) => refused.problems,
    };
    Ok(FileProblems { origin, problems, source: Some(source) })
}
