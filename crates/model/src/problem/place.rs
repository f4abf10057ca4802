//! Where in a request a refusal's cause lies.

use std::fmt;

use serde::Serialize;

/// Each adds its fields to the refusal's `params`, and goes before its English.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Place {
    /// A key of the request, or a path such as `rules.board.width`.
    Key { key: String },
    /// A move of a record or a position, counted from 1.
    Move { move_number: usize },
    /// The same in a move list, which has lines.
    MoveInList { move_number: usize, line: usize },
    /// An entrant in a list, counted from 1.
    Entrant { entrant_number: usize },
    /// A row of a roster, as a spreadsheet shows it.
    Row { row: usize },
    /// A group, the final or one of a championship's tournaments, by its name.
    Group { group: String },
    /// A tournament's rules, as they are for a table with so many seats.
    Table { table_size: usize },
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key { key } => f.write_str(key),
            Self::Move { move_number } => write!(f, "move {move_number}"),
            Self::MoveInList { move_number, line } => write!(f, "move {move_number} (line {line})"),
            Self::Entrant { entrant_number } => write!(f, "entrant {entrant_number}"),
            Self::Row { row } => write!(f, "row {row}"),
            Self::Group { group } => f.write_str(group),
            Self::Table { table_size } => {
                write!(f, "the rules do not suit a table of {table_size}")
            }
        }
    }
}
