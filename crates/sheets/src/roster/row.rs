//! A row of any kind of file.

use std::borrow::Cow;

use super::error::{CellKind, RosterFault};
use super::invisible::is_blank;

/// The number of columns in a spreadsheet, A to XFD.
pub const COLUMNS: usize = 16_384;
/// The number of rows in a spreadsheet.
pub const ROWS: usize = 1_048_576;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(f64),
    /// Something that cannot be a name, school or rating.
    Unusable(CellKind),
}

impl Value {
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Value::Text(text) => text.into(),
            Value::Number(number) => number.to_string().into(),
            Value::Unusable(kind) => kind.in_words().into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: usize,
    /// Only the cells that hold something, by column from 0, so a far-off cell costs nothing.
    pub cells: Vec<(usize, Value)>,
    /// Why its cells may stand under the wrong labels. That matters unless it is a note.
    pub fault: Option<RosterFault>,
}

impl Row {
    pub fn new(number: usize) -> Self {
        Self { number, cells: Vec::new(), fault: None }
    }

    pub fn push(&mut self, column: usize, value: Value) {
        if !matches!(&value, Value::Text(text) if is_blank(text)) {
            self.cells.push((column, value));
        }
    }

    pub fn get(&self, column: usize) -> Option<&Value> {
        self.cells.iter().find(|(at, _)| *at == column).map(|(_, value)| value)
    }
}

/// A for 0, AA for 26.
pub fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", column_letters(rest - 1)),
    }
}
