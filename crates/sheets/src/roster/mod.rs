//! Reading a roster. A module for each kind of file gives rows, and `table` turns them into entrants.

mod archive;
mod csv;
mod error;
mod header;
mod invisible;
mod list;
mod ods;
mod records;
mod row;
mod table;
mod values;
mod wording;
mod workbook;
mod xls;
mod xlsx;

pub use error::{CellKind, Damage, Field, RosterError, RosterErrorKind, RosterFault};
pub use values::comparable;

/// The largest file, as sent.
pub const MAX_BYTES: usize = 8 << 20;
/// The most that an xlsx or ods file may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 32 << 20;
/// The most entrants in one roster.
pub const MAX_ENTRANTS: usize = 50_000;
/// The longest name, in characters.
pub const MAX_NAME_CHARS: usize = 64;
/// The longest school, in characters.
pub const MAX_SCHOOL_CHARS: usize = 120;
/// The highest rating.
pub const MAX_RATING: u16 = 9999;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// The container of .xls files, and of xlsx files that have a password.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

type Result<T> = std::result::Result<T, RosterError>;

/// What a file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the file's order.
    pub entrants: Vec<RosterRow>,
    /// The notes, totals and other rows under the header that are not entrants.
    pub skipped: Vec<SkippedRow>,
    /// The columns that hold something other than a name, school or rating.
    pub ignored_columns: Vec<IgnoredColumn>,
}

/// A row that is not an entrant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedRow {
    /// The row's number as a spreadsheet shows it, from 1.
    pub row: usize,
    /// The start of what it holds.
    pub text: String,
}

/// A column that was not read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct IgnoredColumn {
    /// Its letters, as a spreadsheet shows them.
    pub column: String,
    /// Its title, if it has one.
    pub header: Option<String>,
    /// What a championship would read from it.
    #[serde(skip)]
    pub holds: Option<Section>,
}

/// What a championship divides its entrants by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Such as Rastros or Hex.
    Game,
    /// Such as an age group.
    Category,
}

/// One entrant in a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterRow {
    /// The row's number as a spreadsheet shows it, from 1.
    pub row: usize,
    /// The name, in Unicode NFC with single spaces between words.
    pub name: String,
    /// The school, tidied like the name.
    pub school: Option<String>,
    /// The rating.
    pub rating: Option<u16>,
    /// From the first column that [holds](IgnoredColumn::holds) games, tidied like the name.
    pub game: Option<String>,
    /// The same for categories.
    pub category: Option<String>,
}

/// Reads a CSV, xlsx, xls or ods file, or says what is wrong with it.
///
/// A workbook is known by its content. Anything else is text, in the encoding of its byte-order
/// mark, or else in `charset`, by default UTF-8.
///
/// ```
/// let file = b"Nome;Elo;Turma\nIn\xeas;1.500;5A\n";
/// let roster = sheets::read_roster(file, Some("windows-1252"))?;
///
/// let entrant = &roster.entrants[0];
/// assert_eq!((entrant.name.as_str(), entrant.rating), ("Inês", Some(1500)));
/// assert_eq!(roster.ignored_columns[0].column, "C");
/// # Ok::<(), sheets::RosterError>(())
/// ```
pub fn read_roster(bytes: &[u8], charset: Option<&str>) -> Result<Roster> {
    if bytes.len() > MAX_BYTES {
        Err(RosterFault::RosterFileTooLarge { most_mib: MAX_BYTES >> 20 }.into())
    } else if bytes.starts_with(ZIP_SIGNATURE) {
        let unpacked = archive::unpack(bytes)?;
        workbook::guarded(|| match ods::is_ods(&unpacked) {
            true => ods::read(&unpacked),
            false => xlsx::read(&unpacked),
        })
    } else if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        workbook::guarded(|| xls::read(bytes))
    } else {
        csv::read(bytes, charset)
    }
}
