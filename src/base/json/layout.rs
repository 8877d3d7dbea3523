//! Writes JSON the way a person would lay it out.

use serde_json::Value;

const LINE_WIDTH: usize = 100;

/// `json` with whatever fits on a line kept on one, so that a simple block is one line.
pub fn laid_out(json: &Value) -> String {
    let mut text = String::new();
    write_spread(json, 0, &mut text);
    text + "\n"
}

fn write(json: &Value, depth: usize, text: &mut String) {
    let start = text.len();
    let line_start = text.rfind('\n').map_or(0, |newline| newline + 1);
    if !write_flat(json, line_start + LINE_WIDTH, text) {
        text.truncate(start);
        write_spread(json, depth, text);
    }
}

/// The brackets of a list or an object, and its items with their keys.
fn items(json: &Value) -> Option<(char, char, impl Iterator<Item = (String, &Value)>)> {
    let (open, close) = match json {
        Value::Array(items) if !items.is_empty() => ('[', ']'),
        Value::Object(members) if !members.is_empty() => ('{', '}'),
        _ => return None,
    };
    let listed = json.as_array().into_iter().flatten().map(|item| (String::new(), item));
    let keyed = json.as_object().into_iter().flatten();
    Some((
        open,
        close,
        listed.chain(keyed.map(|(key, item)| (format!("{}: ", Value::from(&**key)), item))),
    ))
}

/// Writes `json` on one line, unless `text` would grow past `limit`.
fn write_flat(json: &Value, limit: usize, text: &mut String) -> bool {
    let Some((open, close, items)) = items(json) else {
        text.push_str(&json.to_string());
        return text.len() < limit;
    };
    let padding = if open == '{' { " " } else { "" };
    text.push(open);
    for (index, (key, item)) in items.enumerate() {
        text.push_str(if index == 0 { padding } else { ", " });
        text.push_str(&key);
        if !write_flat(item, limit, text) {
            return false;
        }
    }
    text.push_str(padding);
    text.push(close);
    text.len() < limit
}

fn write_spread(json: &Value, depth: usize, text: &mut String) {
    let Some((open, close, items)) = items(json) else {
        return text.push_str(&json.to_string());
    };
    text.push(open);
    for (index, (key, item)) in items.enumerate() {
        text.push_str(if index == 0 { "\n" } else { ",\n" });
        text.push_str(&"  ".repeat(depth + 1));
        text.push_str(&key);
        // A file's own lists always get a line for each item.
        if depth == 0 && item.get(0).is_some_and(Value::is_object) {
            write_spread(item, 1, text);
        } else {
            write(item, depth + 1, text);
        }
    }
    text.push('\n');
    text.push_str(&"  ".repeat(depth));
    text.push(close);
}
