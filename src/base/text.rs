//! Words in Japanese and English.

use serde::{Deserialize, Serialize};

/// A language that Sakusen speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// Japanese.
    Ja,
    /// English.
    En,
}

/// The same words in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Text {
    /// In Japanese.
    pub ja: String,
    /// In English.
    pub en: String,
}

/// Makes a [`Text`] from a Japanese and an English format string.
///
/// Each `Text` named after them stands in both strings in that string's language.
///
/// ```
/// let (side, zone) = (sakusen::base::Side::Red.label(), 3);
/// let text = sakusen::text!("{side}がゾーン {zone} に置いた", "{side} placed in zone {zone}", side);
/// assert_eq!(text.en, "Red placed in zone 3");
/// ```
#[macro_export]
macro_rules! text {
    ($ja:literal, $en:literal $(, $part:ident)* $(,)?) => {
        $crate::base::Text {
            ja: format!($ja $(, $part = $part.ja)*),
            en: format!($en $(, $part = $part.en)*),
        }
    };
}

impl Text {
    /// Words that need no translation.
    pub fn same(words: impl Into<String>) -> Self {
        let words = words.into();
        Self { ja: words.clone(), en: words }
    }

    /// Words made by one function for either language.
    pub fn from_fn(mut words: impl FnMut(Lang) -> String) -> Self {
        Self { ja: words(Lang::Ja), en: words(Lang::En) }
    }

    /// The words in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::Ja => &self.ja,
            Lang::En => &self.en,
        }
    }

    /// `parts` with `separator` between them.
    pub fn join(parts: &[Text], separator: &Text) -> Self {
        Self::from_fn(|lang| {
            let parts: Vec<_> = parts.iter().map(|part| part.get(lang)).collect();
            parts.join(separator.get(lang))
        })
    }
}

/// A name or note as its author wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Name {
    /// One text for every reader.
    Plain(String),
    /// A text for each language; a missing one is stood in for by the other.
    Translated {
        /// In Japanese.
        #[serde(skip_serializing_if = "Option::is_none")]
        ja: Option<String>,
        /// In English.
        #[serde(skip_serializing_if = "Option::is_none")]
        en: Option<String>,
    },
}

impl Name {
    /// What a reader of each language sees.
    pub fn text(&self) -> Text {
        let either = |first: &Option<String>, second: &Option<String>| {
            first.iter().chain(second).find(|words| !words.is_empty()).cloned().unwrap_or_default()
        };
        match self {
            Self::Plain(words) => Text::same(words),
            Self::Translated { ja, en } => Text { ja: either(ja, en), en: either(en, ja) },
        }
    }
}

impl From<Text> for Name {
    fn from(Text { ja, en }: Text) -> Self {
        Self::Translated { ja: Some(ja), en: Some(en) }
    }
}
