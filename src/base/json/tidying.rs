//! What typing and pasting do to JSON, undone before it is parsed. The parser has no option for it.

use crate::base::encoding::half_width;

/// `text` with the full-width digits and punctuation outside its strings and comments in ASCII.
pub(super) fn with_ascii_syntax(text: &str) -> String {
    let mut ascii = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let verbatim = match first {
            '"' | '\'' => {
                let mut escaped = false;
                let closes = |character| {
                    let closes = character == first && !escaped;
                    escaped = character == '\\' && !escaped;
                    closes
                };
                rest[1..].find(closes).map(|end| end + 2)
            }
            '/' if rest.starts_with("//") => rest.find('\n'),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map(|end| end + 4),
            _ => {
                ascii.push(half_width(first));
                rest = &rest[first.len_utf8()..];
                continue;
            }
        };
        let (kept, after) = rest.split_at(verbatim.unwrap_or(rest.len()));
        ascii.push_str(kept);
        rest = after;
    }
    ascii
}

/// `text` without the Markdown fence that it has when copied from a chat. Its lines keep their numbers.
pub(super) fn without_fence(text: String) -> String {
    if !text.trim_start().starts_with("```") {
        return text;
    }
    text.lines()
        .map(|line| if line.trim_start().starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}
