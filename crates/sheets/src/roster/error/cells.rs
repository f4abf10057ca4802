//! The words for a cell in a refusal: what it is for, and what it holds instead.

use std::fmt;

use serde::Serialize;

/// What a column of a roster holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = RosterField))]
#[serde(rename_all = "snake_case")]
pub enum Field {
    /// The whole name, or the first name beside a surname.
    Name,
    /// The surname.
    Surname,
    /// The school or club.
    School,
    /// The rating.
    Rating,
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What a workbook's cell holds, when that is neither text nor a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = RosterCellKind))]
#[serde(rename_all = "snake_case")]
pub enum CellKind {
    /// A date, a time or a duration.
    DateOrTime,
    /// TRUE or FALSE.
    Boolean,
    /// An error such as `#REF!`.
    FormulaError,
    /// A formula that was saved without its result.
    FormulaWithoutResult,
}

impl CellKind {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::DateOrTime => "a date or time",
            Self::Boolean => "TRUE or FALSE",
            Self::FormulaError => "a formula's error",
            Self::FormulaWithoutResult => "a formula with no saved result",
        }
    }
}

impl fmt::Display for CellKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.in_words())
    }
}
