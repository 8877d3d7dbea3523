//! The built-in strategies and robots of `strategies/`.

use std::sync::LazyLock;

use serde_json::Value;

use super::document::Document;
use super::{Format, GameId, RobotFile, Strategy};
use crate::base::Problems;
use crate::base::encoding::folded;
use crate::base::json::{Source, unknown_name};
use crate::text;

/// The entry `id`, for the list that `build.rs` writes.
macro_rules! entry {
    ($id:literal) => {
        Entry {
            id: $id.to_owned(),
            bytes: include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/strategies/",
                $id,
                ".json"
            )),
        }
    };
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::from(include!(concat!(env!("OUT_DIR"), "/library.rs")));
    entries.sort_by(|a, b| a.id.cmp(&b.id));
    entries
});

const ROBOTS: &str = "robots";
pub(crate) const PRESETS: &str = "presets";
const TREES: &str = "trees";

/// The group of a game's strongest presets.
pub const TOP8: &str = "top8";

/// The group of a game's presets and trees, which an evaluation meets unless it is told otherwise.
pub const STANDARD: &str = "standard";

/// One built-in file.
#[derive(Debug)]
pub struct Entry {
    /// Its name, such as `presets/01`.
    pub id: String,
    /// Its contents.
    pub bytes: &'static [u8],
}

impl Entry {
    /// Its contents, read.
    pub fn document(&self) -> Document {
        self.read(Document::check).expect("the tests read every built-in file")
    }

    fn read<T>(&self, check: impl FnOnce(&Value) -> Result<T, Problems>) -> Result<T, Problems> {
        Source::of_text(str::from_utf8(self.bytes).expect("built-in files are UTF-8"))?.read(check)
    }

    fn robot(&self) -> Result<RobotFile, Problems> {
        self.read(|json| RobotFile::check(json, Format::Robot))
    }

    /// The folder that it lies in, such as `presets`.
    pub fn folder(&self) -> &str {
        self.id.split('/').next().unwrap_or_default()
    }
}

/// Every built-in file, in the order of their names.
pub fn entries() -> &'static [Entry] {
    &ENTRIES
}

/// The built-in file that `name` means: `presets/01`, but also `Presets/1` or `presets/01.json`.
pub fn find(name: &str) -> Option<&'static Entry> {
    let key =
        |name: &str| folded(name).replace('\\', "/").trim_end_matches(".json").replace("/0", "/");
    let wanted = key(name);
    entries().iter().find(|entry| key(&entry.id) == wanted)
}

/// The built-in files that `name` stands for together, such as `presets`; none if it is no group.
pub fn group(name: &str) -> Vec<&'static Entry> {
    group_for(name, GameId::or_implied(None))
}

/// The same, where `presets`, `top8` and `standard` are those of `game`, unless the name says
/// whose they are, as `janken/top8` does.
pub fn group_for(name: &str, game: GameId) -> Vec<&'static Entry> {
    let is = |name: &str, other: &str| folded(name) == folded(other);
    let name = name.trim_end_matches(['/', '\\']);
    let owned = name
        .split_once(['/', '\\'])
        .and_then(|(owner, name)| Some((GameId::all().find(|game| is(owner, game.name()))?, name)));
    let (game, name) = owned.unwrap_or((game, name));
    let in_folders = |folders: &[&str]| -> Vec<_> {
        entries().iter().filter(|entry| folders.iter().any(|it| is(it, entry.folder()))).collect()
    };
    let standard = if game == GameId::ROBOCON { &[PRESETS, TREES][..] } else { &[game.name()] };
    if is(name, STANDARD) {
        in_folders(standard)
    } else if is(name, PRESETS) {
        in_folders(&standard[..1])
    } else if is(name, TOP8) {
        top8(in_folders(&standard[..1]))
    } else if owned.is_none() {
        in_folders(&[name])
    } else {
        Vec::new()
    }
}

/// The strategies of the group `name` of `game`.
pub fn strategies(name: &str, game: GameId) -> Vec<Strategy> {
    group_for(name, game).iter().filter_map(|entry| entry.read(Strategy::check).ok()).collect()
}

/// Those of a game's `presets` that `top8.txt` lists; if it lists none, the first eight.
fn top8(presets: Vec<&'static Entry>) -> Vec<&'static Entry> {
    let list = include_str!("../../strategies/top8.txt");
    let named = |id: &str| presets.iter().copied().find(|entry| entry.id == id.trim());
    let listed: Vec<_> = list.lines().filter_map(named).collect();
    if listed.is_empty() { presets.into_iter().take(8).collect() } else { listed }
}

/// The built-in strategy `name`.
pub fn strategy(name: &str) -> Result<Strategy, Problems> {
    let unknown = || {
        let ids = ids(|entry| entry.folder() != ROBOTS);
        unknown_name(name, &ids, &text!("組み込みの作戦", "built-in strategy"))
    };
    find(name).ok_or_else(unknown)?.read(Strategy::check)
}

/// The built-in robot `name`: `robots/standard`, `standard`, or its name for people.
pub fn robot(name: &str) -> Result<RobotFile, Problems> {
    if let Some(entry) = find(&format!("{ROBOTS}/{name}")).or_else(|| find(name)) {
        return entry.robot();
    }
    let is_robot = |entry: &Entry| entry.folder() == ROBOTS;
    let robots = entries().iter().filter(|entry| is_robot(entry));
    let titled = robots.filter_map(|entry| entry.robot().ok()).find(|robot| {
        let title = robot.header().title();
        [title.ja, title.en].iter().any(|title| folded(title) == folded(name))
    });
    titled.ok_or_else(|| {
        unknown_name(name, &ids(is_robot), &text!("組み込みの機体", "built-in robot")).into()
    })
}

fn ids(wanted: impl Fn(&Entry) -> bool) -> Vec<&'static str> {
    entries().iter().filter(|entry| wanted(entry)).map(|entry| entry.id.as_str()).collect()
}
