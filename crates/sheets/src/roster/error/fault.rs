//! What can be wrong with a roster.

use serde::Serialize;

use super::cells::{CellKind, Field};

const SAVE_AGAIN: &str = "save it as UTF-8 CSV or xlsx";
const DAMAGED: &str = "the file is damaged, or is not a workbook";

/// What is wrong with a roster. Text from the file is cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "reason", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum RosterFault {
    // Limits.
    #[error("the file is larger than {most_mib} MiB")]
    RosterFileTooLarge { most_mib: usize },
    #[error("the file has more than {most} entrants")]
    RosterTooManyEntrants { most: usize },
    #[error("the file has more than {most} rows that are not entrants")]
    RosterTooManySkippedRows { most: usize },
    #[error("the file has more than {most} rows")]
    RosterTooManyRows { most: usize },
    #[error("a row has more than {most} cells")]
    RosterTooManyCells { most: usize },
    #[error("there are more than {most} sheets")]
    WorkbookTooManySheets { most: usize },
    #[error(
        "the workbook unpacks to more than {most_mib} MiB; copy the roster alone into a new file"
    )]
    WorkbookUnpacksTooLarge { most_mib: usize },
    #[error("the workbook unpacks to more than it declares; save it again")]
    WorkbookLargerThanDeclared,

    // Files that cannot be read.
    #[error("the file's charset, \"{charset}\", is unknown; {SAVE_AGAIN}")]
    RosterCharsetUnknown { charset: String },
    #[error("the file is not {charset} text; {SAVE_AGAIN}")]
    RosterNotText { charset: &'static str },
    #[error("the workbook has a password; {SAVE_AGAIN}")]
    WorkbookHasPassword,
    /// `cause` is the error of the library that tried to read it.
    #[error("{DAMAGED} (\"{cause}\"); {SAVE_AGAIN}")]
    WorkbookUnreadable { cause: String },
    #[error("{DAMAGED} (\"{damage}\"); {SAVE_AGAIN}")]
    WorkbookDamaged {
        #[cfg_attr(feature = "openapi", schema(inline))]
        damage: Damage,
    },

    // The header, and the file as a whole.
    #[error("the file is empty")]
    RosterEmpty,
    #[error(
        "no header row was found; put Name or Nome above the names, \
         and School or Escola above the schools"
    )]
    RosterHeaderMissing,
    #[error("there are no entrants under the header")]
    RosterHasNoEntrants,
    #[error("this is a second header; keep one header, with only entrants under it")]
    RosterSecondHeader,
    #[error("the header seems to be sorted in among the entrants; move it to the top")]
    RosterHeaderSortedIn,
    #[error(
        "columns {column} (\"{label}\") and {other_column} (\"{other_label}\") could both be the \
         {field}; rename or delete one"
    )]
    RosterColumnsAmbiguous {
        // Boxed to keep `RosterError` small, since this is by far its largest variant.
        column: Box<str>,
        label: Box<str>,
        other_column: Box<str>,
        other_label: Box<str>,
        #[cfg_attr(feature = "openapi", schema(inline))]
        field: Field,
    },
    #[error(
        "\"{text}\" is not on sheet \"{other_sheet}\", which also lists entrants; \
         put them all on one sheet, or delete or hide the other"
    )]
    RosterSplitAcrossSheets { text: String, other_sheet: String },

    // A line of delimited text.
    #[error("a quote in \"{text}\" is not closed at the end of its cell; close or remove it")]
    RosterQuoteUnclosed { text: String },
    #[error(
        "\"{text}\" has more cells than the header; \
         put quotes around a value that contains {delimiter:?}, or add a header for it"
    )]
    RosterRowWiderThanHeader { text: String, delimiter: char },
    #[error("\"{text}\" is separated by {delimiter:?}, but the header by {header_delimiter:?}")]
    RosterDelimitersMixed { text: String, delimiter: char, header_delimiter: char },

    // A row that may not be an entrant.
    #[error("there is \"{text}\" but no name; add the name or delete the row")]
    RosterNameMissing { text: String },
    #[error("there is \"{found}\" but no name; add the name or delete the row")]
    RosterNameMissingBesideNonText {
        #[cfg_attr(feature = "openapi", schema(inline))]
        found: CellKind,
    },
    #[error(
        "\"{text}\" could be a name or a note; move it up among the entrants, or delete the row"
    )]
    RosterRowSetApartLikeNote { text: String },
    #[error(
        "\"{text}\" could be a name or a note; \
         write only the name, with capital initials, or delete the row"
    )]
    RosterNameWordedLikeNote { text: String },

    // A cell.
    #[error("the {field} is {found}; type it as text")]
    RosterCellNotText {
        #[cfg_attr(feature = "openapi", schema(inline))]
        field: Field,
        #[cfg_attr(feature = "openapi", schema(inline))]
        found: CellKind,
    },
    #[error("the {field} \"{text}\" has a control character, U+{code_point:04X}")]
    RosterCellControlCharacter {
        #[cfg_attr(feature = "openapi", schema(inline))]
        field: Field,
        text: String,
        code_point: u32,
    },
    #[error("the {field} \"{text}\" is longer than {most} characters")]
    RosterCellTooLong {
        #[cfg_attr(feature = "openapi", schema(inline))]
        field: Field,
        text: String,
        most: usize,
    },
    #[error("the rating is {found}; type a number")]
    RosterRatingNotNumber {
        #[cfg_attr(feature = "openapi", schema(inline))]
        found: CellKind,
    },
    #[error("the rating \"{text}\" is not a whole number from {least} to {most}")]
    RosterRatingInvalid { text: String, least: u16, most: u16 },
}

/// A flaw in a workbook's structure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = WorkbookDamage))]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Damage {
    #[error("its content is malformed")]
    Malformed,
    #[error("it has no worksheets")]
    NoWorksheets,
    #[error("its cells are out of order")]
    CellsOutOfOrder,
    #[error("it stops in a cell")]
    StopsInCell,
    #[error("it has a table inside a table")]
    NestedTable,
}

/// The broad cause of a [`RosterError`](super::RosterError).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterErrorKind {
    /// The file is past a limit on size or entrants.
    TooLarge,
    /// The file is neither a workbook nor text in the expected encoding.
    Unreadable,
    /// The file can be read, but its header or one of its rows is wrong or ambiguous.
    Invalid,
}

impl RosterFault {
    pub(super) fn kind(&self) -> RosterErrorKind {
        match self {
            Self::RosterFileTooLarge { .. }
            | Self::RosterTooManyEntrants { .. }
            | Self::RosterTooManySkippedRows { .. }
            | Self::RosterTooManyRows { .. }
            | Self::RosterTooManyCells { .. }
            | Self::WorkbookTooManySheets { .. }
            | Self::WorkbookUnpacksTooLarge { .. }
            | Self::WorkbookLargerThanDeclared => RosterErrorKind::TooLarge,
            Self::RosterCharsetUnknown { .. }
            | Self::RosterNotText { .. }
            | Self::WorkbookHasPassword
            | Self::WorkbookUnreadable { .. }
            | Self::WorkbookDamaged { .. } => RosterErrorKind::Unreadable,
            _ => RosterErrorKind::Invalid,
        }
    }
}
