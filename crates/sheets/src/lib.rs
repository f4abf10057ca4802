//! Spreadsheets in and out: rosters as schools save them, and tables that open well in Excel.
//!
//! Everything here takes and gives bytes. It is CPU work, which for a large file belongs on a
//! blocking thread.
//!
//! ```
//! use sheets::{Dialect, Sheet, read_roster, to_csv};
//!
//! let roster = read_roster("Torneio\nEscola;Nome\nEB Norte;Inês\n".as_bytes(), None)?.entrants;
//! assert_eq!((roster[0].row, roster[0].name.as_str()), (3, "Inês"));
//!
//! let standings = Sheet {
//!     name: "Standings".into(),
//!     header: vec!["Name".into(), "Points".into()],
//!     rows: vec![vec!["Inês".into(), 2.5.into()]],
//! };
//! let csv = to_csv(&standings, Dialect::Semicolon);
//! assert_eq!(csv, "\u{feff}Name;Points\r\nInês;2,5\r\n".as_bytes());
//! # Ok::<(), sheets::RosterError>(())
//! ```
//!
//! The feature `openapi` adds `utoipa` schemas to the refusals.

mod export;
mod formula_guard;
mod roster;

pub use export::{Cell, Dialect, ExportError, Sheet, to_csv, to_xlsx};
pub use roster::{
    CellKind, Damage, Field, IgnoredColumn, MAX_BYTES, MAX_ENTRANTS, MAX_NAME_CHARS, MAX_RATING,
    MAX_SCHOOL_CHARS, MAX_UNPACKED_BYTES, Roster, RosterError, RosterErrorKind, RosterFault,
    RosterRow, Section, SkippedRow, comparable, read_roster,
};
