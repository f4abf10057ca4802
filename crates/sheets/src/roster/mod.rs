//! Reading a roster. `csv` and `xlsx` turn a file into rows, and `table` turns rows into entrants.

mod archive;
mod csv;
mod error;
mod header;
mod records;
mod row;
mod table;
mod values;
mod xlsx;

pub use error::{RosterError, RosterErrorKind};

/// The largest file, as sent.
pub const MAX_BYTES: usize = 8 << 20;
/// The most that an xlsx file may unpack to.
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
}

/// Reads every entrant of a CSV or xlsx file, in order, or says what is wrong with the file.
///
/// An xlsx file is known by its content. Anything else is text in `charset`, by default UTF-8.
pub fn read_roster(bytes: &[u8], charset: Option<&str>) -> Result<Vec<RosterRow>> {
    if bytes.len() > MAX_BYTES {
        Err(RosterError::too_large(format!("the file is larger than {} MiB", MAX_BYTES >> 20)))
    } else if bytes.starts_with(ZIP_SIGNATURE) {
        xlsx::read(bytes)
    } else if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
        Err(RosterError::unreadable("this is an old .xls file, or one that has a password"))
    } else {
        csv::read(bytes, charset)
    }
}
