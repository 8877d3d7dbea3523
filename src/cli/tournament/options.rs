//! `--engine-option`: what the engines are sent by `setoption`.

use sakusen::text;
use sakusen::tools::tournament::outside::EngineOption;

use crate::failure::Failure;

/// An option for the engine of this number, from 1, or else for all.
#[derive(Clone)]
pub struct Addressed {
    engine: Option<usize>,
    option: EngineOption,
}

/// Reads `[N:]NAME=VALUE`, or a button's `[N:]NAME`.
pub fn addressed(argument: &str) -> Result<Addressed, &'static str> {
    let numbered = argument.split_once(':').and_then(|(n, rest)| Some((n.parse().ok()?, rest)));
    let (engine, rest) = numbered.map_or((None, argument), |(n, rest)| (Some(n), rest));
    let (name, value) = rest.split_once('=').map_or((rest, None), |(it, value)| (it, Some(value)));
    if name.trim().is_empty() || argument.contains(char::is_control) {
        return Err("write it on one line like Hash=64, or 2:Hash=64 for the second engine alone");
    }
    let value = value.map(|value| value.trim().to_owned());
    Ok(Addressed { engine, option: EngineOption { name: name.trim().to_owned(), value } })
}

/// The options of each of so many `engines`. Its own come last, and so prevail over those for all.
pub fn of_each(all: &[Addressed], engines: usize) -> Result<Vec<Vec<EngineOption>>, Failure> {
    if let Some(n) = all.iter().filter_map(|it| it.engine).find(|n| !(1..=engines).contains(n)) {
        let message = text!(
            "{n} 番目のエンジンはありません。1〜{engines} にしてください",
            "there is no engine number {n}; use 1 to {engines}"
        );
        return Err(Failure::of("--engine-option", message));
    }
    let sent_to = |engine| all.iter().filter(move |it| it.engine == engine);
    let own = |n| sent_to(None).chain(sent_to(Some(n))).map(|it| it.option.clone()).collect();
    Ok((1..=engines).map(own).collect())
}
