//! Names as people type them: how they are stored, and when two are one.

use super::encoding::half_width;
use super::{Text, excerpt};
use crate::text;

const LONGEST: usize = 200;

/// What U+FF66 to U+FF9F stand for.
const KATAKANA: &str = "ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン\u{3099}\u{309a}";
/// The kana whose voiced form is the next character. From は on, the half-voiced one follows it.
const VOICEABLE: &str =
    "かきくけこさしすせそたちつてとカキクケコサシスセソタチツテトはひふへほハヒフヘホ";

/// `name` without invisible characters and spaces at its ends, and with one space for any run.
pub fn tidy_name(name: &str) -> String {
    let visible = name.replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}'], "");
    let mut tidy = String::with_capacity(visible.len());
    // A full-width space between a family and a given name is meant, and stays.
    let is_gap = |it: char| it.is_control() || (it.is_whitespace() && it != '\u{3000}');
    for character in visible.chars().map(|it| if is_gap(it) { ' ' } else { it }) {
        let after_a_word = tidy.ends_with(|last: char| !last.is_whitespace());
        if after_a_word || !character.is_whitespace() {
            tidy.push(character);
        }
    }
    tidy.truncate(tidy.trim_end().len());
    tidy
}

/// Whether two names differ only in letter case, width, kind of space or how voiced kana are stored.
pub fn same_name(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// What all spellings of one player's name share: its [`key`] without spaces.
pub(crate) fn identity(name: &str) -> String {
    key(name).replace(' ', "")
}

/// The form in which names are told apart. A stored database may hold two of one [`identity`].
pub(crate) fn key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for character in tidy_name(name).chars() {
        let character = match character {
            'ｦ'..='ﾟ' => {
                KATAKANA.chars().nth(character as usize - 'ｦ' as usize).unwrap_or(character)
            }
            _ => half_width(character),
        };
        match key.chars().next_back().and_then(|last| voiced(last, character)) {
            Some(kana) => {
                key.pop();
                key.push(kana);
            }
            None => key.extend(character.to_lowercase()),
        }
    }
    key
}

fn voiced(kana: char, mark: char) -> Option<char> {
    match (kana, mark) {
        ('ウ', '\u{3099}') => Some('ヴ'),
        (_, '\u{3099}') if VOICEABLE.contains(kana) => char::from_u32(kana as u32 + 1),
        ('は'..='ほ' | 'ハ'..='ホ', '\u{309a}') if VOICEABLE.contains(kana) => {
            char::from_u32(kana as u32 + 2)
        }
        _ => None,
    }
}

/// `name` as it is stored, if it can be a name.
pub(crate) fn checked(name: &str) -> Result<String, Text> {
    let tidy = tidy_name(name);
    if tidy.is_empty() {
        Err(text!("名前が空です", "the name is empty"))
    } else if tidy.chars().count() > LONGEST {
        let name = excerpt(&tidy);
        Err(text!(
            "名前「{name}」が長すぎます。{LONGEST} 文字までにしてください",
            "the name \"{name}\" is too long; use {LONGEST} characters at most"
        ))
    } else {
        Ok(tidy)
    }
}
