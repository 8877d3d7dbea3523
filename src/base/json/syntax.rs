//! From the bytes of a file to JSON, remembering where each part stood.

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use serde_json::{Map, Value};

use super::json_number;
use super::tidying::{with_ascii_syntax, without_fence};
use crate::base::encoding::{decode, placed, typed_number};
use crate::base::problem::{Step, excerpt};
use crate::base::{Path, Problem, Problems, Text};
use crate::text;

/// The largest file that is read.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// The text of a JSON file, which may have comments and trailing commas.
#[derive(Debug)]
pub struct Source {
    text: String,
    /// The member that is read in place of the whole.
    within: Option<String>,
}

impl Source {
    /// Decodes a file.
    pub fn new(bytes: &[u8]) -> Result<Self, Problems> {
        if bytes.len() > MAX_BYTES {
            return Err(too_large().into());
        }
        Self::of_any_size(bytes)
    }

    /// Decodes a file whose format has a limit of its own.
    pub(crate) fn of_any_size(bytes: &[u8]) -> Result<Self, Problems> {
        let source = Self::tidied(decode(bytes)?);
        // Parsed, a value takes a hundred times its bytes, so only long strings may fill the room.
        let values = source.text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count();
        if values > MAX_BYTES { Err(too_large().into()) } else { Ok(source) }
    }

    /// Text that needs no decoding. A program that reads only such carries no tables of encodings.
    pub fn of_text(text: &str) -> Result<Self, Problems> {
        if text.len() > MAX_BYTES {
            return Err(too_large().into());
        }
        Ok(Self::tidied(text.to_owned()))
    }

    fn tidied(text: String) -> Self {
        Self { text: with_ascii_syntax(&without_fence(text)), within: None }
    }

    /// The same text, read as if its member `key` were all of it.
    pub(crate) fn within(self, key: String) -> Self {
        Self { within: Some(key), ..self }
    }

    /// Line `number`, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)? as usize)
    }

    /// Parses the file and hands it to `check`, whose problems get their lines and columns.
    pub fn read<T>(
        &self,
        check: impl FnOnce(&Value) -> Result<T, Problems>,
    ) -> Result<T, Problems> {
        let root = self.parse()?;
        let json = self.convert(&root, &mut Path::default())?;
        check(&json).map_err(|found| Problems { problems: self.place_in(&root, found.problems) })
    }

    /// `problems` with their lines and columns in this file.
    pub fn place(&self, problems: Vec<Problem>) -> Vec<Problem> {
        match self.parse() {
            Ok(root) => self.place_in(&root, problems),
            Err(_) => problems,
        }
    }

    fn place_in(&self, root: &ast::Value, problems: Vec<Problem>) -> Vec<Problem> {
        let place = |problem: Problem| {
            let offset = offset_of(root, &problem.path.0);
            placed(problem, &self.text, offset)
        };
        problems.into_iter().map(place).collect()
    }

    fn parse(&self) -> Result<ast::Value<'_>, Problem> {
        // Without commas, `[1 2]` and `1,5` could be misread in silence.
        let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
        let parsed =
            parse_to_ast(&self.text, &CollectOptions::default(), &options).map_err(|error| {
                self.error_at(error.range().start, Path::default(), self.explain(&error))
            })?;
        let empty =
            || Problem::error(Path::default(), text!("ファイルが空です", "the file is empty"));
        match (parsed.value, &self.within) {
            (Some(ast::Value::Object(mut whole)), Some(key)) => whole.take(key).map(|it| it.value),
            (whole, _) => whole,
        }
        .ok_or_else(empty)
    }

    fn convert(&self, node: &ast::Value, path: &mut Path) -> Result<Value, Problem> {
        Ok(match node {
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::BooleanLit(flag) => flag.value.into(),
            ast::Value::StringLit(string) => string.value.as_ref().into(),
            ast::Value::NumberLit(number) => {
                json_number(typed_number(number.value).ok_or_else(|| {
                    let number = excerpt(number.value);
                    let message = text!(
                        "{number} は使えない数です。6 や 0.5 のように書いてください",
                        "{number} is not a usable number; write one like 6 or 0.5"
                    );
                    self.error_at(node.start(), path.clone(), message)
                })?)
            }
            ast::Value::Array(array) => {
                let mut items = Vec::with_capacity(array.elements.len());
                for (index, item) in array.elements.iter().enumerate() {
                    path.0.push(Step::Index(index));
                    items.push(self.convert(item, path)?);
                    path.0.pop();
                }
                items.into()
            }
            ast::Value::Object(object) => {
                let mut members = Map::new();
                for member in &object.properties {
                    let key = member.name.as_str();
                    path.0.push(Step::Key(key.to_owned()));
                    if members.insert(key.to_owned(), self.convert(&member.value, path)?).is_some()
                    {
                        return Err(self.error_at(member.start(), path.clone(), repeated_key(key)));
                    }
                    path.0.pop();
                }
                members.into()
            }
        })
    }

    fn error_at(&self, offset: usize, path: Path, message: Text) -> Problem {
        placed(Problem::error(path, message), &self.text, offset)
    }

    fn explain(&self, error: &ParseError) -> Text {
        use ParseErrorKind as Kind;
        let rest = self.text.get(error.range().start..).unwrap_or_default();
        let found = excerpt(rest.lines().next().unwrap_or_default().trim());
        match error.kind() {
            _ if !self.text.trim_start().starts_with(['{', '[', '/']) => text!(
                "Sakusen のファイルではありません。Sakusen のファイルは {{ で始まる JSON です",
                "this is not a Sakusen file, which is JSON and begins with {{"
            ),
            _ if rest.starts_with(['“', '”', '‘', '’', '「']) => text!(
                "引用符が違います。半角の \" を使ってください",
                "this is the wrong kind of quotation mark; use a plain \""
            ),
            Kind::NestingDepthExceeded => text!(
                "入れ子が深すぎます。入れ子は 32 段までです",
                "this is nested too deeply; the limit is 32 levels"
            ),
            Kind::UnterminatedArray | Kind::UnterminatedObject | Kind::UnterminatedCommentBlock => {
                text!(
                    "ここで開いたものが閉じていません。ファイルが途中で切れているかもしれません",
                    "what opens here is never closed; the file may be cut off"
                )
            }
            Kind::String(_) => text!(
                "文字列が閉じていないか、\\ の使い方が違います。ファイルが途中で切れているかもしれません",
                "this text is never closed, or misuses \\; the file may be cut off"
            ),
            Kind::ExpectedComma => text!("カンマ (,) が抜けています", "a comma is missing here"),
            _ if rest.trim().is_empty() => {
                text!("ファイルが途中で切れています", "the file is cut off here")
            }
            Kind::ExpectedColonAfterObjectKey => {
                text!("キーの後のコロン (:) が抜けています", "a colon is missing after the key")
            }
            Kind::MultipleRootJsonValues => text!(
                "最後の }} の後に続きがあります。1 つのファイルに書けるのは 1 つだけです",
                "more follows the last }}; a file holds one thing only"
            ),
            _ => text!(
                "JSON として読めません: {found}　括弧・カンマ・引用符を確かめてください",
                "this cannot be read as JSON: {found}; check the brackets, commas and quotation marks"
            ),
        }
    }
}

/// Reads JSON that a program wrote. Unlike `serde_json`, it takes the nesting that strategies may have.
pub fn plain_json(json: &str) -> Result<Value, Problems> {
    let source = Source { text: json.to_owned(), within: None };
    Ok(source.convert(&source.parse()?, &mut Path::default())?)
}

/// The message for a file over [`MAX_BYTES`].
pub(crate) fn too_large() -> Text {
    text!("ファイルが大きすぎます。上限は 2 MB です", "the file is too large; the limit is 2 MB")
}

/// The message for a key that stands twice in one object.
pub(super) fn repeated_key(key: &str) -> Text {
    let key = excerpt(key);
    text!(
        "\"{key}\" が 2 回あります。片方を消してください",
        "\"{key}\" stands here twice; delete one"
    )
}

/// Where the part at `steps` begins, or else its nearest parent that exists.
fn offset_of(node: &ast::Value, steps: &[Step]) -> usize {
    let inner = match (node, steps) {
        (ast::Value::Object(object), [Step::Key(key), rest @ ..]) => {
            object.get(key).map(|member| {
                if rest.is_empty() { member.start() } else { offset_of(&member.value, rest) }
            })
        }
        (ast::Value::Array(array), [Step::Index(index), rest @ ..]) => {
            array.elements.get(*index).map(|item| offset_of(item, rest))
        }
        _ => None,
    };
    inner.unwrap_or_else(|| node.start())
}
