//! Names that nobody typed. Some bytes are sound in two encodings, so a guess may be wrong unseen.

use encoding_rs::SHIFT_JIS;

use crate::base::{Text, excerpt};
use crate::text;

/// Refuses a name that is what another turns into when it is read in the wrong encoding.
pub(crate) fn refuse(name: &str) -> Result<(), Text> {
    if name.is_ascii() || !is_garbled(name) {
        return Ok(());
    }
    let name = excerpt(name);
    Err(text!(
        "「{name}」は文字化けのようです。BOM 付きの UTF-8（Excel では「CSV UTF-8」）で保存し直してください",
        "\"{name}\" looks garbled; save the file again as UTF-8 with a BOM (\"CSV UTF-8\" in Excel)"
    ))
}

fn is_garbled(name: &str) -> bool {
    let (bytes, _, is_beyond) = SHIFT_JIS.encode(name);
    was_half_width_kana(name)
        || !is_beyond && (was_japanese(name, &bytes) || was_accented(name, &bytes))
}

/// `ý` for `ﾃｽ`. Teams really are called α and β.
fn was_half_width_kana(name: &str) -> bool {
    name.bytes().all(|byte| matches!(byte, 0xa1..=0xdf | b'0'..=b'9' | b' '))
        && !name.contains(|letter| ('α'..='ω').contains(&letter))
}

/// `譚ｾ` for `松`. The bytes of `莉子` are UTF-8 too, but only with a letter that it does not have.
fn was_japanese(name: &str, shift_jis: &[u8]) -> bool {
    let is_japanese = |it| matches!(it, '\0'..='\x7f' | '　'..='鿿' | '！'..='ﾟ');
    let letters = |text: &str| text.bytes().filter(u8::is_ascii).count();
    str::from_utf8(shift_jis)
        .is_ok_and(|meant| meant.chars().all(is_japanese) && letters(meant) == letters(name))
}

/// `Ren馥` for `Renée`, whose accented letter took the next one with it.
fn was_accented(name: &str, shift_jis: &[u8]) -> bool {
    let fits = |(at, &byte): (usize, &u8)| {
        byte.is_ascii() || byte >= 0xc0 && shift_jis.get(at + 1).is_some_and(u8::is_ascii_lowercase)
    };
    name.contains(|it: char| it.is_ascii_alphabetic()) && shift_jis.iter().enumerate().all(fits)
}
