use std::collections::HashSet;

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use serde::Serialize;

use super::{Cell, Sheet};

/// Excel's limit on a worksheet's name, in UTF-16 units.
const LONGEST_SHEET_NAME: usize = 31;
const WIDEST_COLUMN_PIXELS: u32 = 480;

/// Why a table could not be exported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum ExportError {
    /// The table is past one of Excel's limits on rows, columns or the length of a text.
    #[error("the table cannot be written as xlsx: {cause}")]
    XlsxNotWritable {
        /// The error of the library that tried to write it.
        cause: String,
    },
}

fn not_writable(error: XlsxError) -> ExportError {
    ExportError::XlsxNotWritable { cause: error.to_string() }
}

/// Writes a workbook with one worksheet for each table, with fitted columns under a bold, frozen
/// header.
///
/// ```
/// use sheets::{Sheet, read_roster, to_xlsx};
///
/// let rows = vec![vec!["Ana".into()]];
/// let sheet = Sheet { name: "Entrants".into(), header: vec!["Name".into()], rows };
/// let workbook = to_xlsx(&[sheet])?;
/// assert_eq!(read_roster(&workbook, None)?.entrants[0].name, "Ana");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_xlsx(sheets: &[Sheet]) -> Result<Vec<u8>, ExportError> {
    let mut workbook = Workbook::new();
    // Excel keeps this name for itself.
    let mut taken = HashSet::from(["history".to_owned()]);
    for sheet in sheets {
        let name = unique_name(&sheet.name, &mut taken);
        fill(workbook.add_worksheet(), &name, sheet).map_err(not_writable)?;
    }
    workbook.save_to_buffer().map_err(not_writable)
}

fn fill(worksheet: &mut Worksheet, name: &str, sheet: &Sheet) -> Result<(), XlsxError> {
    let (bold, plain) = (Format::new().set_bold(), Format::new());
    worksheet.set_name(name)?.set_freeze_panes(1, 0)?;
    // The library refuses a row or column past Excel's last, long before these counters end.
    for (title, column) in sheet.header.iter().zip(0..) {
        worksheet.write_string_with_format(0, column, title, &bold)?;
    }
    for (cells, row) in sheet.rows.iter().zip(1..) {
        for (cell, column) in cells.iter().zip(0..) {
            match cell {
                Cell::Text(text) => worksheet.write_string(row, column, text)?,
                Cell::Number(number) if number.is_finite() => {
                    worksheet.write_number(row, column, number + 0.0)?
                }
                Cell::Number(_) | Cell::Empty => worksheet.write_blank(row, column, &plain)?,
            };
        }
    }
    worksheet.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    Ok(())
}

fn unique_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let forbidden = |c: char| c.is_control() || "[]:*?/\\\u{fffe}\u{ffff}".contains(c);
    let allowed = wanted.replace(forbidden, " ");
    let mut suffix = String::new();
    let mut copy = 1;
    loop {
        let name = shorten(&allowed, LONGEST_SHEET_NAME - suffix.len()) + &suffix;
        if taken.insert(name.to_lowercase()) {
            return name;
        }
        copy += 1;
        suffix = format!(" ({copy})");
    }
}

/// Excel also refuses a name that is empty, or has an apostrophe at either end.
fn shorten(name: &str, most_units: usize) -> String {
    let loose_end = |c: char| c == '\'' || c.is_whitespace();
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units <= most_units
    };
    let start: String = name.trim_start_matches(loose_end).chars().take_while(fits).collect();
    match start.trim_end_matches(loose_end) {
        "" => "Sheet".to_owned(),
        name => name.to_owned(),
    }
}
