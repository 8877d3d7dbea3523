//! The built-in strategies and robots of `strategies/`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::document::encoding::folded;
use crate::document::{Document, Format, RobotFile, unknown_name};
use crate::{Problems, Strategy, text};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/strategies");

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let files = FOLDER.dirs().flat_map(Dir::files);
    let mut entries: Vec<_> = files
        .filter_map(|file| {
            let id = file.path().to_str()?.strip_suffix(".json")?.replace('\\', "/");
            Some(Entry { id, bytes: file.contents() })
        })
        .collect();
    entries.sort_by(|a, b| a.id.cmp(&b.id));
    entries
});

const ROBOTS: &str = "robots";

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
        Document::parse(self.bytes).expect("the tests read every built-in file")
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
    let name = folded(name.trim_end_matches(['/', '\\']));
    entries().iter().filter(|entry| folded(entry.folder()) == name).collect()
}

/// The built-in strategy `name`.
pub fn strategy(name: &str) -> Result<Strategy, Problems> {
    let unknown = || {
        let ids = ids(|entry| entry.folder() != ROBOTS);
        unknown_name(name, &ids, &text!("組み込みの作戦", "built-in strategy"))
    };
    Strategy::parse(find(name).ok_or_else(unknown)?.bytes)
}

/// The built-in robot `name`: `robots/standard`, `standard`, or its name for people.
pub fn robot(name: &str) -> Result<RobotFile, Problems> {
    if let Some(entry) = find(&format!("{ROBOTS}/{name}")).or_else(|| find(name)) {
        return RobotFile::parse(entry.bytes, Format::Robot);
    }
    let is_robot = |entry: &Entry| entry.folder() == ROBOTS;
    let robots = entries().iter().filter(|entry| is_robot(entry));
    let titled = robots.filter_map(|entry| RobotFile::parse(entry.bytes, Format::Robot).ok()).find(
        |robot| {
            let title = robot.header().title();
            [title.ja, title.en].iter().any(|title| folded(title) == folded(name))
        },
    );
    titled.ok_or_else(|| {
        unknown_name(name, &ids(is_robot), &text!("組み込みの機体", "built-in robot")).into()
    })
}

fn ids(wanted: impl Fn(&Entry) -> bool) -> Vec<&'static str> {
    entries().iter().filter(|entry| wanted(entry)).map(|entry| entry.id.as_str()).collect()
}
