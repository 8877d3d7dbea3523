//! What every Sakusen file begins with: its format, version, game, name and notes.

use serde::Serialize;

use super::GameId;
use crate::base::encoding::folded;
use crate::base::json::{Checker, Members, Part};
use crate::base::{Lang, Name, Path, Problem, Text};
use crate::text;

/// The newest version of the file formats.
pub const VERSION: u32 = 1;

/// The most characters of a name. A file keeps a longer one, but it is never shown or passed on whole.
const LONGEST_NAME: usize = 200;

/// So many of them are from its end, where copies and namesakes differ.
const NAME_ENDING: usize = 60;

/// The keys that every format has. `$schema` serves text editors, and is not kept.
pub(crate) const HEADER_KEYS: [&str; 6] = ["format", "version", "game", "name", "notes", "$schema"];

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Format {
    /// A strategy.
    #[serde(rename = "sakusen-strategy")]
    Strategy,
    /// A robot's numbers.
    #[serde(rename = "sakusen-robot")]
    Robot,
    /// Rule options.
    #[serde(rename = "sakusen-rules")]
    Rules,
}

/// The part that all formats share.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Header {
    /// The kind of file.
    pub format: Format,
    /// The version of its format.
    pub version: u32,
    /// Its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// Its author's notes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Name>,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 3] = [Self::Strategy, Self::Robot, Self::Rules];

    /// What follows `"format":` in a file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Strategy => "sakusen-strategy",
            Self::Robot => "sakusen-robot",
            Self::Rules => "sakusen-rules",
        }
    }

    /// What such a file holds.
    pub fn label(self) -> Text {
        match self {
            Self::Strategy => text!("作戦", "strategy"),
            Self::Robot => text!("機体", "robot"),
            Self::Rules => text!("ルール", "rules"),
        }
    }
}

impl Header {
    /// The header of a new file without a name.
    pub fn new(format: Format) -> Self {
        Self { format, version: VERSION, name: None, notes: None }
    }

    /// The name for people, within the limit, or a stand-in if the file has none.
    pub fn title(&self) -> Text {
        let whole = self.whole_title();
        Text::from_fn(|lang: Lang| shortened(whole.get(lang)))
    }

    /// A warning if the name of the file at `path` is over the limit.
    pub fn warning(&self, path: &Path) -> Option<Problem> {
        let Text { ja, en } = self.whole_title();
        let length = ja.chars().count().max(en.chars().count());
        (length > LONGEST_NAME).then(|| {
            Problem::warning(path.key("name"), text!(
                "名前が {length} 文字あります。上限の {LONGEST_NAME} 文字に縮めて表示します。説明はメモに書いてください",
                "the name has {length} characters, and is shown cut to the limit of {LONGEST_NAME}; put explanations in the notes"
            ))
        })
    }

    fn whole_title(&self) -> Text {
        let name = self.name.as_ref().map(Name::text).filter(|name| !name.ja.trim().is_empty());
        let kind = self.format.label();
        name.unwrap_or_else(|| text!("名前のない{kind}", "Untitled {kind}", kind))
    }
}

fn shortened(name: &str) -> String {
    let length = name.chars().count();
    if length <= LONGEST_NAME {
        return name.to_owned();
    }
    let beginning = name.chars().take(LONGEST_NAME - NAME_ENDING - 1);
    beginning.chain(['…']).chain(name.chars().skip(length - NAME_ENDING)).collect()
}

impl Checker {
    /// The format that a file says it has.
    pub fn format(&mut self, file: &Part) -> Option<Format> {
        let Some(part) = file.member("format") else {
            let message = text!(
                "Sakusen のファイルではありません。作戦なら \"format\": \"sakusen-strategy\" が必要です",
                "this is not a Sakusen file; a strategy has \"format\": \"sakusen-strategy\""
            );
            return self.fail(&file.path, message);
        };
        if !part.json.as_str().is_some_and(|format| folded(format).starts_with("sak")) {
            let found = part.quoted();
            let message = text!(
                "Sakusen のファイルではありません（形式は {found}）。作戦の形式は \"sakusen-strategy\" です",
                "this is not a Sakusen file: its format is {found}, and a strategy's is \"sakusen-strategy\""
            );
            return self.fail(&part.path, message);
        }
        let index =
            self.one_of(&part, &Format::ALL.map(Format::name), || text!("形式", "format"))?;
        Some(Format::ALL[index])
    }

    /// Makes sure that a file is of the kind `wanted`, in a version that can be read.
    ///
    /// Robots and rules also stand inside other files, where they need not say what they are.
    pub fn admit(&mut self, file: &Part, wanted: Format) -> Option<()> {
        if wanted == Format::Strategy || file.member("format").is_some() {
            let found = self.format(file)?;
            if found != wanted {
                let (found, wanted) = (found.label(), wanted.label());
                let message = text!(
                    "これは{found}のファイルです。ここには{wanted}のファイルが必要です",
                    "this is a {found} file, and a {wanted} file is needed here",
                    found,
                    wanted
                );
                return self.fail(&file.path.key("format"), message);
            }
        }
        self.version(file)
    }

    /// Makes sure that a file's version can be read.
    pub(crate) fn version(&mut self, file: &Part) -> Option<()> {
        let Some(part) = file.member("version") else { return Some(()) };
        match self.number(&part)? {
            version if version == f64::from(VERSION) => Some(()),
            version if version > f64::from(VERSION) => {
                let version = part.quoted();
                let message = text!(
                    "新しい Sakusen で作られたファイルです（version {version}）。この Sakusen が読めるのは {VERSION} までなので、更新してください",
                    "this file is from a newer Sakusen (version {version}), and this one reads up to {VERSION}; update Sakusen"
                );
                self.fail(&part.path, message)
            }
            _ => self.expected(&part, &text!("{VERSION} ", "{VERSION}")),
        }
    }

    /// The game that `part` names.
    pub fn game(&mut self, part: &Part) -> Option<GameId> {
        let games: Vec<_> = GameId::all().collect();
        let names: Vec<_> = games.iter().map(|game| game.name()).collect();
        self.one_of(part, &names, || text!("ゲーム", "game")).map(|index| games[index])
    }

    /// The header of a file that was admitted as `format`.
    pub fn header(&mut self, members: &Members, format: Format) -> Header {
        let [name, notes] = ["name", "notes"].map(|key| self.name(members.get(key)?));
        Header { name, notes, ..Header::new(format) }
    }
}
