//! A roster from an xlsx file. Cells are streamed: a grid out to XFD1048576 would not fit in memory.

use std::io::{Cursor, Read, Seek};
use std::iter;

use calamine::{Reader, Xlsx};

use super::archive::Budget;
use super::row::{COLUMNS, Value};
use super::workbook::{self, MAX_EXPANDED_BYTES, damaged, not_a_workbook, too_large};
use super::{Damage, Result, Roster, table};

pub fn read(unpacked: &[u8]) -> Result<Roster> {
    // Sheets can share a part, and cells a string, so both are paid for each time they are used.
    let budget = Budget::new(MAX_EXPANDED_BYTES);
    let opened = Xlsx::new(budget.meter(Cursor::new(unpacked))).map_err(not_a_workbook);
    let roster = opened.and_then(|mut book| {
        let sheets = book.sheets_metadata().to_vec();
        workbook::find_roster(&sheets, |_, name| read_sheet(&mut book, name, &budget))
    });
    if budget.is_overdrawn() { Err(too_large()) } else { roster }
}

fn read_sheet(
    book: &mut Xlsx<impl Read + Seek>,
    name: &str,
    budget: &Budget,
) -> Result<Option<Roster>> {
    let mut reader = book.worksheet_cells_reader(name).map_err(not_a_workbook)?;
    let mut previous = None;
    let mut next_cell = move || {
        let Some(cell) = reader.next_cell_with_formula_metadata().map_err(not_a_workbook)? else {
            return Ok(None);
        };
        let (row, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
        if column >= COLUMNS || previous.replace(cell.pos) >= Some(cell.pos) {
            return Err(damaged(Damage::CellsOutOfOrder));
        }
        let value = workbook::value(cell.value.into(), cell.formula.is_some());
        budget.spend(
            size_of::<Value>() + if let Value::Text(text) = &value { text.len() } else { 0 },
        );
        if budget.is_overdrawn() { Err(too_large()) } else { Ok(Some((row, column, value))) }
    };
    let table = table::read(workbook::rows(iter::from_fn(move || next_cell().transpose())))?;
    let merged = || book.merge_cells_by_sheet_name(name).map_err(not_a_workbook);
    table.map(|table| workbook::with_merged_schools(table, merged)).transpose()
}
