//! The records of delimited text whose lines end in `\n`.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::row::{COLUMNS, Row, Value};
use crate::formula_guard;

pub struct Record<'a> {
    pub number: usize,
    pub raw: &'a str,
    pub fields: StringRecord,
}

impl Record<'_> {
    pub fn row(&self) -> Row {
        let mut row = Row::new(self.number);
        for (column, field) in self.fields.iter().enumerate().take(COLUMNS) {
            let text = spaced_quote(field).and_then(|rest| rest.strip_suffix('"'));
            let text = text.map_or_else(|| field.to_owned(), |text| text.replace("\"\"", "\""));
            row.push(column, Value::Text(formula_guard::remove(&text)));
        }
        row
    }

    pub fn is_spaced(&self) -> bool {
        self.fields.iter().skip(1).any(|field| field.starts_with(' ') && !field.trim().is_empty())
    }

    /// The parser makes the best of any quotes, so its fields are held against the raw text.
    pub fn has_sound_quotes(&self) -> bool {
        let mut rest = self.raw;
        self.fields.iter().all(|field| {
            let after = if rest.starts_with('"') {
                let unpadded = field.trim_end_matches(' ');
                let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
                rest.strip_prefix(&quoted(field)).or_else(|| {
                    rest.strip_prefix(&quoted(unpadded))?.strip_prefix(&field[unpadded.len()..])
                })
            } else {
                let is_open = spaced_quote(field).is_some_and(|rest| !rest.contains('"'));
                rest.strip_prefix(field).filter(|_| !is_open)
            };
            rest = after.and_then(|after| after.get(1..)).unwrap_or_default();
            after.is_some()
        })
    }
}

/// What follows the opening quote in `Ana, "EB Norte"`, where the parser sees only text.
fn spaced_quote(field: &str) -> Option<&str> {
    field.strip_prefix(' ')?.trim().strip_prefix('"')
}

/// Records numbered as a spreadsheet would: a blank line is a row, and a quoted line break is not.
pub struct Records<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    number: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, delimiter: char) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        Self { text, reader, number: 0 }
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let mut fields = StringRecord::new();
        let start = self.reader.position().byte() as usize;
        let found = self.reader.read_record(&mut fields).expect("text split at ASCII is text");
        let consumed = &self.text[start..self.reader.position().byte() as usize];
        let raw = consumed.trim_start_matches('\n');
        self.number += consumed.len() - raw.len() + 1;
        found.then(|| Record { number: self.number, raw: raw.trim_end_matches('\n'), fields })
    }
}
