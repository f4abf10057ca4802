//! A roster from delimited text.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::error::{RosterFault, excerpt};
use super::header::{Header, SEARCHED_ROWS};
use super::records::{Record, Records};
use super::row::{COLUMNS, ROWS, Row};
use super::{Result, Roster, RosterError, table};

const DELIMITERS: [char; 3] = [';', '\t', ','];
/// Each delimiter is tried on this much of the file, so that a huge one is parsed only once.
const SAMPLE_BYTES: usize = 64 << 10;

pub fn read(bytes: &[u8], charset: Option<&str>) -> Result<Roster> {
    let text = decode(bytes, charset)?.replace("\r\n", "\n").replace('\r', "\n");
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if text.trim().is_empty() {
        return Err(RosterFault::RosterEmpty.into());
    }
    let (delimiters, text) = match declared_delimiter(text) {
        Some((delimiter, rest)) => (vec![delimiter], rest),
        None => (DELIMITERS.to_vec(), text),
    };
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let layouts = delimiters.into_iter().filter_map(|delimiter| Layout::find(sample, delimiter));
    let layout = layouts.max_by_key(|layout| layout.fit).ok_or_else(|| why_no_header(sample))?;

    let rows = Records::new(text, layout.delimiter).map(|record| {
        layout.check(&record)?;
        Ok(Row { fault: layout.misplacement(&record), ..record.row() })
    });
    let rows = rows.filter(|row| !row.as_ref().is_ok_and(|row: &Row| row.cells.is_empty()));
    let roster = table::read(rows)?.ok_or(RosterFault::RosterHeaderMissing)?.roster;
    if roster.entrants.is_empty() {
        Err(RosterFault::RosterHasNoEntrants.into())
    } else {
        Ok(roster)
    }
}

fn decode<'a>(bytes: &'a [u8], charset: Option<&str>) -> Result<Cow<'a, str>> {
    let label = charset.unwrap_or("utf-8");
    let encoding = Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| RosterFault::RosterCharsetUnknown { charset: excerpt(label) })?;
    let (text, encoding, malformed) = encoding.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(RosterFault::RosterNotText { charset: encoding.name() }.into());
    }
    Ok(text)
}

/// A quote left open in a title swallows the header.
fn why_no_header(text: &str) -> RosterError {
    let swallowing = |delimiter| {
        let mut top = Records::new(text, delimiter).take(SEARCHED_ROWS);
        top.find(|record| record.raw.contains('\n') && !record.has_sound_quotes())
    };
    match DELIMITERS.map(swallowing) {
        [Some(record), Some(_), Some(_)] => unclosed_quote(&record),
        _ => RosterFault::RosterHeaderMissing.into(),
    }
}

fn unclosed_quote(record: &Record) -> RosterError {
    RosterFault::RosterQuoteUnclosed { text: excerpt(record.raw) }.in_row(record.number)
}

/// Excel's `sep=;` line, which it does not count as a row.
fn declared_delimiter(text: &str) -> Option<(char, &str)> {
    let (line, rest) = text.split_once('\n')?;
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let delimiter = value.chars().next().filter(|c| c.is_ascii_punctuation() || *c == '\t')?;
    (key.eq_ignore_ascii_case("sep") && delimiter != '"').then_some((delimiter, rest))
}

/// How the file looks when split at one delimiter.
struct Layout {
    delimiter: char,
    header_row: usize,
    header_width: usize,
    /// Whether the header has spaces after its delimiters.
    is_spaced: bool,
    /// Greater for the right delimiter: known labels, then the header's width, then cells.
    fit: (usize, usize, usize),
}

impl Layout {
    fn find(text: &str, delimiter: char) -> Option<Self> {
        let (rows, shapes): (Vec<Row>, Vec<(usize, bool)>) = Records::new(text, delimiter)
            .map(|record| (record.row(), (record.fields.len(), record.is_spaced())))
            .filter(|(row, _)| !row.cells.is_empty())
            .take(SEARCHED_ROWS)
            .unzip();
        let (index, header) = Header::find(&rows)?;
        let (header_width, is_spaced) = shapes[index];
        let cells = rows[index..].iter().map(|row| row.cells.len()).sum();
        let fit = (header.known(), header_width, cells);
        Some(Self { delimiter, header_row: header.row.number, header_width, is_spaced, fit })
    }

    /// Refuses a record that is too large, or that may have swallowed others.
    fn check(&self, record: &Record) -> Result<()> {
        let Record { number, raw, fields } = record;
        if fields.len() > COLUMNS {
            return Err(RosterFault::RosterTooManyCells { most: COLUMNS }.into());
        }
        if *number > ROWS {
            return Err(RosterFault::RosterTooManyRows { most: ROWS }.into());
        }
        // A title may have any quotes, as long as they swallow no other line.
        if (*number > self.header_row || raw.contains('\n')) && !record.has_sound_quotes() {
            return Err(unclosed_quote(record));
        }
        Ok(())
    }

    /// Why a record's cells may not stand under the labels they were meant for.
    fn misplacement(&self, record: &Record) -> Option<RosterFault> {
        let Record { number, raw, fields } = record;
        if *number <= self.header_row {
            return None;
        }
        let delimiter = self.delimiter;
        if self.is_shifted(record) {
            return Some(RosterFault::RosterRowWiderThanHeader { text: excerpt(raw), delimiter });
        }
        if fields.len() == 1 && self.header_width > 1 && !raw.starts_with('"') {
            let inner = raw.trim();
            if let Some(other) = DELIMITERS.into_iter().find(|other| inner.contains(*other)) {
                return Some(RosterFault::RosterDelimitersMixed {
                    text: excerpt(raw),
                    delimiter: other,
                    header_delimiter: delimiter,
                });
            }
        }
        None
    }

    fn is_shifted(&self, record: &Record) -> bool {
        let fields = &record.fields;
        if fields.len() <= self.header_width {
            return false;
        }
        // Trailing delimiters are harmless, unless "Silva, Ana" or "EB 2,3" pushed a blank out.
        let splits_digits = |(left, right): (&str, &str)| {
            left.ends_with(|c: char| c.is_ascii_digit())
                && right.starts_with(|c: char| c.is_ascii_digit())
                && right.contains(char::is_alphabetic)
        };
        fields.iter().skip(self.header_width).any(|field| !field.trim().is_empty())
            || (record.is_spaced() && !self.is_spaced)
            || (self.delimiter == ','
                && fields.iter().zip(fields.iter().skip(1)).any(splits_digits))
    }
}
