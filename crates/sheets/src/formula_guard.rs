//! CSV has no types, so text that a spreadsheet would run as a formula gets an apostrophe first.
//!
//! Excel splits at its own region's delimiter, and then misses the quotes around a cell. So a cell
//! can start after any delimiter or line break in the text, and those places are guarded too.

const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const BREAKS: [char; 3] = ['\t', '\r', '\n'];

/// The offsets at which a formula could start, last first. Apostrophes do not count, so text that
/// already has some gets one more, and [`remove`] is an exact inverse.
fn formula_starts(text: &str) -> Vec<usize> {
    let (mut starts, mut sign_follows) = (Vec::new(), false);
    for (at, c) in text.char_indices().rev() {
        if sign_follows && (c == ',' || c == ';' || BREAKS.contains(&c)) {
            starts.push(at + 1);
        }
        let is_passed_over = c.is_whitespace() || c == '\'' || c == '"';
        sign_follows = SIGNS.contains(&c) || (sign_follows && is_passed_over);
    }
    if sign_follows || text.trim_start_matches('\'').starts_with(BREAKS) {
        starts.push(0);
    }
    starts
}

/// The text, cut where a formula could start. Each piece but the first is such a start.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let ends = formula_starts(text).into_iter().rev().chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

pub fn add(text: &str) -> String {
    pieces(text).collect::<Vec<_>>().join("'")
}

pub fn remove(text: &str) -> String {
    let mut pieces = pieces(text);
    let first = pieces.next();
    first.into_iter().chain(pieces.map(|it| it.strip_prefix('\'').unwrap_or(it))).collect()
}
