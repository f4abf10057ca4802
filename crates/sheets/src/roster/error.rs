use std::fmt::{self, Display};

/// Why a roster was refused. It displays as a message for the organiser: where, what, and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterError {
    kind: RosterErrorKind,
    sheet: Option<String>,
    row: Option<usize>,
    cause: String,
}

/// The broad cause of a [`RosterError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterErrorKind {
    /// The file is past a limit on size or entrants.
    TooLarge,
    /// The file is neither a workbook nor text in the expected encoding.
    Unreadable,
    /// The file can be read, but its header or one of its rows is wrong or ambiguous.
    Invalid,
}

impl RosterError {
    /// The broad cause.
    pub fn kind(&self) -> RosterErrorKind {
        self.kind
    }

    /// The row at fault, as a spreadsheet numbers it, if there is one.
    pub fn row(&self) -> Option<usize> {
        self.row
    }

    fn new(kind: RosterErrorKind, cause: impl Display) -> Self {
        Self { kind, sheet: None, row: None, cause: cause.to_string() }
    }

    pub(super) fn too_large(cause: impl Display) -> Self {
        Self::new(RosterErrorKind::TooLarge, cause)
    }

    pub(super) fn unreadable(cause: impl Display) -> Self {
        Self::new(RosterErrorKind::Unreadable, format!("{cause}; save it as UTF-8 CSV or xlsx"))
    }

    pub(super) fn invalid(cause: impl Display) -> Self {
        Self::new(RosterErrorKind::Invalid, cause)
    }

    pub(super) fn bad_row(row: usize, cause: impl Display) -> Self {
        Self { row: Some(row), ..Self::invalid(cause) }
    }

    pub(super) fn in_sheet(self, name: &str) -> Self {
        Self { sheet: self.row.map(|_| quote(name)), ..self }
    }
}

impl Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sheet) = &self.sheet {
            write!(f, "sheet {sheet}, ")?;
        }
        if let Some(row) = self.row {
            write!(f, "row {row}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for RosterError {}

/// Text from the file, made short and printable for a message.
pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", shorten(text, 40))
}

pub(super) fn shorten(text: &str, most_chars: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(most_chars).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
