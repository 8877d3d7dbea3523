//! The designs: robots that drop some functions, and boost as many others in return.

use serde::Serialize;

use super::{GameId, RobotRef};
use crate::base::Text;
use crate::language::catalogue::Choice;

/// The design that drops nothing.
const STANDARD: &str = "robots/standard";

/// The standard robot with some functions dropped and some boosted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Design {
    /// Its place in [`designs`], from 1.
    pub number: usize,
    /// Its name in files and arguments, such as `-herbicide +weeds`.
    pub name: String,
    /// Its name for people, such as `−除草剤 +雑草`.
    pub title: Text,
    /// The functions that it drops.
    pub without: Vec<&'static str>,
    /// The functions that it boosts.
    pub boosted: Vec<&'static str>,
}

impl Design {
    /// The design as a strategy or a match names it.
    pub fn robot(&self) -> RobotRef {
        RobotRef::Named(self.name.clone())
    }
}

/// Every way to drop k functions and boost k of the others, or all of them where fewer are left.
///
/// They are ordered by k, then by what they drop, then by what they boost, with functions in the
/// catalogue's order. Saved results rely on these numbers and names. A game whose robots have no
/// functions has no designs.
///
/// ```
/// let designs = sakusen::files::designs(sakusen::files::GameId::ROBOCON);
/// assert_eq!((designs.len(), &*designs[1].name), (62, "-die +herbicide"));
/// ```
pub fn designs(game: GameId) -> Vec<Design> {
    let Some([droppable, boostable]) = game.catalogue().functions() else { return Vec::new() };
    let names = |functions: &'static [Choice]| functions.iter().map(|function| &*function.name);
    let droppable: Vec<_> = names(droppable.options()).collect();
    let mut designs = Vec::new();
    for count in 0..=droppable.len() {
        for without in selections(&droppable, count) {
            let left: Vec<_> =
                names(boostable.options()).filter(|name| !without.contains(name)).collect();
            for boosted in selections(&left, count.min(left.len())) {
                let name = name_of(&without, &boosted);
                let robot = RobotRef::Named(name.clone()).resolve(game);
                let title = robot.expect("a design of the catalogue's functions").header().title();
                let (number, without) = (designs.len() + 1, without.clone());
                designs.push(Design { number, name, title, without, boosted });
            }
        }
    }
    designs
}

fn name_of(without: &[&str], boosted: &[&str]) -> String {
    let dropped = without.iter().map(|name| format!("-{name}"));
    let changes: Vec<_> = dropped.chain(boosted.iter().map(|name| format!("+{name}"))).collect();
    if changes.is_empty() { STANDARD.to_owned() } else { changes.join(" ") }
}

/// Every way to take `count` of `items`, in dictionary order.
fn selections<T: Copy>(items: &[T], count: usize) -> Vec<Vec<T>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |(index, &first): (usize, &T)| {
        let rests = selections(&items[index + 1..], count - 1);
        rests.into_iter().map(move |rest| [vec![first], rest].concat())
    };
    items.iter().enumerate().flat_map(starting_at).collect()
}
