use std::borrow::Cow;

use csv::{Terminator, WriterBuilder};

use super::{Cell, Sheet};
use crate::formula_guard;

/// The flavour of CSV, which for Excel depends on the computer's region.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// `Ana,2.5`, as in English.
    #[default]
    Comma,
    /// `Ana;2,5`, as in Portuguese.
    Semicolon,
}

/// Writes UTF-8 with a byte-order mark, without which Excel garbles accents.
///
/// Text that would run as a formula under any delimiter gets an apostrophe first, which
/// [`read_roster`](crate::read_roster) takes off again.
///
/// ```
/// use sheets::{Dialect, Sheet, to_csv};
///
/// let rows = vec![vec!["=1+1".into()]];
/// let sheet = Sheet { name: "Entrants".into(), header: vec!["Name".into()], rows };
/// assert_eq!(to_csv(&sheet, Dialect::Comma), "\u{feff}Name\r\n'=1+1\r\n".as_bytes());
/// ```
pub fn to_csv(sheet: &Sheet, dialect: Dialect) -> Vec<u8> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let (delimiter, decimal_mark) = match dialect {
        Dialect::Comma => (b',', "."),
        Dialect::Semicolon => (b';', ","),
    };
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let width = sheet.rows.iter().map(Vec::len).fold(sheet.header.len(), usize::max);
    let header = sheet.header.iter().map(Cell::from).collect();
    for row in [&header].into_iter().chain(&sheet.rows) {
        for cell in row.iter().chain(std::iter::repeat(&Cell::Empty)).take(width.max(1)) {
            writer.write_field(field(cell, decimal_mark).as_bytes()).expect(IN_MEMORY);
        }
        writer.write_record(None::<&[u8]>).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

fn field<'a>(cell: &'a Cell, decimal_mark: &str) -> Cow<'a, str> {
    match cell {
        Cell::Text(text) => formula_guard::add(text).into(),
        // Adding zero turns -0, which is what an empty sum gives, into 0.
        Cell::Number(number) if number.is_finite() => {
            (number + 0.0).to_string().replace('.', decimal_mark).into()
        }
        Cell::Number(_) | Cell::Empty => "".into(),
    }
}
