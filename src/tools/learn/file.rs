//! The frame around a model or a checkpoint, which says what it is and shows any damage.

use sha2::{Digest, Sha256};

use super::Learner;
use super::bytes::{Reader, Writer};
use crate::base::Text;
use crate::files::GameId;
use crate::text;

/// Of both frames and what is in them, and of models as CSV.
pub(super) const VERSION: u64 = 1;

/// What a frame holds. It is a line with the format's name, the version, the game, the learner,
/// the body, and a digest of all that.
#[derive(Clone, Copy)]
pub(super) enum Sealed {
    Model,
    Checkpoint,
}

impl Sealed {
    pub fn seal(self, game: GameId, learner: Learner, body: impl FnOnce(&mut Writer)) -> Vec<u8> {
        let mut out = Writer(self.first_line().to_vec());
        out.u64(VERSION);
        out.name(game.name());
        out.name(learner.name());
        body(&mut out);
        out.u64(digest(&out.0));
        out.0
    }

    pub fn begins(self, bytes: &[u8]) -> bool {
        bytes.starts_with(self.first_line())
    }

    /// The game, a learner that suits it, and the body.
    pub fn open(self, bytes: &[u8]) -> Result<(GameId, Learner, Reader<'_>), Text> {
        let (what, most) = (self.label(), self.most_bytes());
        if bytes.len() > most {
            return Err(self.too_large());
        }
        let Some(rest) = bytes.strip_prefix(self.first_line()) else {
            return Err(text!("{what}のファイルではありません", "this is not a {what}", what));
        };
        check_version(Reader(rest).u64().ok_or_else(|| self.damaged())?)?;
        let read = || {
            let (sealed, &last) = bytes.split_last_chunk()?;
            let mut from = Reader(sealed);
            from.bytes(self.first_line().len() + size_of_val(&VERSION))?;
            let (game, learner) = (GameId::named(from.name()?)?, Learner::named(from.name()?)?);
            let is_whole = digest(sealed) == u64::from_le_bytes(last) && learner.suits(game);
            is_whole.then_some((game, learner, from))
        };
        read().ok_or_else(|| self.damaged())
    }

    pub fn damaged(self) -> Text {
        let what = self.label();
        text!(
            "{what}が壊れています。途中で切れたか、書き換えられています。元のファイルを使ってください",
            "this {what} is damaged: it was cut short or changed; use the original file",
            what
        )
    }

    pub(crate) fn too_large(self) -> Text {
        let (what, megabytes) = (self.label(), self.most_bytes() >> 20);
        text!(
            "ファイルが大きすぎます。{what}は {megabytes} MB までです",
            "the file is too large; a {what} has at most {megabytes} MB",
            what
        )
    }

    fn most_bytes(self) -> usize {
        match self {
            Self::Model => super::Model::MOST_BYTES,
            Self::Checkpoint => super::Training::MOST_BYTES,
        }
    }

    /// Ends in a zero, so that no tool takes the file for text and changes its line ends.
    fn first_line(self) -> &'static [u8] {
        match self {
            Self::Model => b"sakusen-model\n\0",
            Self::Checkpoint => b"sakusen-training\n\0",
        }
    }

    fn label(self) -> Text {
        match self {
            Self::Model => text!("モデル", "model"),
            Self::Checkpoint => text!("学習の途中経過", "training checkpoint"),
        }
    }
}

pub(super) fn check_version(version: u64) -> Result<(), Text> {
    if version <= VERSION {
        return Ok(());
    }
    Err(text!(
        "新しい版の Sakusen のファイルです（形式 {version}。この版は {VERSION} まで）。Sakusen を更新してください",
        "this file is from a newer Sakusen (format {version}; this one reads up to {VERSION}); update Sakusen"
    ))
}

/// The first 64 bits of the SHA-256 of `bytes`.
pub(super) fn digest(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes).iter().take(8).fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}
