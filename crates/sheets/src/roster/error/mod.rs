//! Why a roster was refused, and where in the file.

mod cells;
mod fault;

use std::fmt;

use serde::Serialize;

pub use cells::{CellKind, Field};
pub use fault::{Damage, RosterErrorKind, RosterFault};

/// Why a roster was refused. It displays as a message for the organiser: where, what, and the fix.
/// It serialises as one flat object, so that a client can word it in any language.
///
/// ```
/// use sheets::{RosterErrorKind, read_roster};
///
/// let error = read_roster(b"Name,School\n,EB Norte\n", None).unwrap_err();
/// assert_eq!((error.kind(), error.row()), (RosterErrorKind::Invalid, Some(2)));
/// assert_eq!(
///     error.to_string(),
///     r#"row 2: there is "EB Norte" but no name; add the name or delete the row"#
/// );
/// assert_eq!(
///     serde_json::to_string(&error)?,
///     r#"{"row":2,"reason":"roster_name_missing","text":"EB Norte"}"#
/// );
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RosterError {
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(flatten)]
    fault: RosterFault,
}

impl RosterError {
    /// The broad cause.
    pub fn kind(&self) -> RosterErrorKind {
        self.fault.kind()
    }

    /// What is wrong.
    pub fn fault(&self) -> &RosterFault {
        &self.fault
    }

    /// The worksheet of the row at fault, if the file is a workbook. A long name is cut short.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// The row at fault, as a spreadsheet numbers it, if there is one.
    pub fn row(&self) -> Option<usize> {
        self.row
    }

    /// Names the sheet, unless the fault is in no row and so is the whole file's.
    pub(super) fn in_sheet(self, name: &str) -> Self {
        Self { sheet: self.row.map(|_| excerpt(name)), ..self }
    }
}

impl RosterFault {
    pub(super) fn in_row(self, row: usize) -> RosterError {
        RosterError { sheet: None, row: Some(row), fault: self }
    }
}

impl From<RosterFault> for RosterError {
    fn from(fault: RosterFault) -> Self {
        Self { sheet: None, row: None, fault }
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sheet) = &self.sheet {
            write!(f, "sheet \"{sheet}\", ")?;
        }
        if let Some(row) = self.row {
            write!(f, "row {row}: ")?;
        }
        self.fault.fmt(f)
    }
}

impl std::error::Error for RosterError {}

/// Text from the file, made short and printable for a refusal.
pub(super) fn excerpt(text: &str) -> String {
    shorten(text, 40)
}

pub(super) fn shorten(text: &str, most_chars: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(most_chars).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
