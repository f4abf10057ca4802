//! A roster from a workbook. Cells are streamed: a grid out to XFD1048576 would not fit in memory.

use std::collections::HashSet;
use std::io::{Cursor, Read, Seek};
use std::{iter, panic};

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};

use super::archive::{self, Budget, not_a_workbook};
use super::error::quote;
use super::row::{COLUMNS, Row, Value};
use super::table::{self, Table};
use super::{MAX_UNPACKED_BYTES, Result, RosterError, RosterRow};

const MAX_SHEETS: usize = 1000;

pub fn read(bytes: &[u8]) -> Result<Vec<RosterRow>> {
    let unpacked = archive::unpack(bytes)?;
    // The workbook reader is not ours, and a damaged file must not take the caller down with it.
    panic::catch_unwind(|| {
        // Sheets can share a part, and cells a string, so both are paid for each time they are used.
        let budget = Budget::new(4 * MAX_UNPACKED_BYTES);
        let roster = read_workbook(budget.meter(Cursor::new(&unpacked)), &budget);
        if budget.is_overdrawn() { Err(archive::too_large()) } else { roster }
    })
    .unwrap_or_else(|_| Err(not_a_workbook("its content is malformed")))
}

fn read_workbook(source: impl Read + Seek, budget: &Budget) -> Result<Vec<RosterRow>> {
    let mut workbook = Xlsx::new(source).map_err(not_a_workbook)?;
    let sheets = workbook.sheets_metadata();
    if sheets.is_empty() {
        return Err(not_a_workbook("it has no worksheets"));
    } else if sheets.len() > MAX_SHEETS {
        return Err(RosterError::too_large(format!("there are more than {MAX_SHEETS} sheets")));
    }
    let names: Vec<String> = sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();

    let mut names = names.iter();
    let mut has_header = false;
    let (first, roster) = loop {
        let Some(name) = names.next() else {
            return Err(if has_header { table::no_entrants() } else { table::no_header() });
        };
        match read_sheet(&mut workbook, name, budget)? {
            Some(entrants) if !entrants.is_empty() => break (name, entrants),
            table => has_header |= table.is_some(),
        }
    };

    // Later sheets may list the same people again, as a crosstable does after the standings.
    let listed: HashSet<_> =
        roster.iter().flat_map(|e| [(&e.name, &e.school), (&e.name, &None)]).collect();
    for name in names {
        let others = read_sheet(&mut workbook, name, budget)?.unwrap_or_default();
        if let Some(other) = others.iter().find(|e| !listed.contains(&(&e.name, &e.school))) {
            let (other_name, first) = (quote(&other.name), quote(first));
            let cause = format!(
                "{other_name} is not on sheet {first}, which also lists entrants; \
                 put them all on one sheet, or delete or hide the other"
            );
            return Err(RosterError::bad_row(other.row, cause).in_sheet(name));
        }
    }
    Ok(roster)
}

/// Gives `None` for a sheet with no header.
fn read_sheet(
    workbook: &mut Xlsx<impl Read + Seek>,
    name: &str,
    budget: &Budget,
) -> Result<Option<Vec<RosterRow>>> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(not_a_workbook)?;
    let mut previous = None;
    let next_cell = move || {
        let Some(cell) = reader.next_cell_with_formula_metadata().map_err(not_a_workbook)? else {
            return Ok(None);
        };
        let (row, column) = (cell.pos.0 as usize + 1, cell.pos.1 as usize);
        if column >= COLUMNS || previous.replace(cell.pos) >= Some(cell.pos) {
            return Err(not_a_workbook("its cells are out of order"));
        }
        let value = value(cell.value, cell.formula.is_some());
        budget.spend(
            size_of::<Value>() + if let Value::Text(text) = &value { text.len() } else { 0 },
        );
        if budget.is_overdrawn() {
            Err(archive::too_large())
        } else {
            Ok(Some((row, column, value)))
        }
    };
    let table = table::read(rows(next_cell)).map_err(|error| error.in_sheet(name))?;
    let Some(Table { columns, mut entrants }) = table else { return Ok(None) };

    if let Some(column) = columns.school.filter(|_| entrants.iter().any(|e| e.school.is_none())) {
        let merged = workbook.merge_cells_by_sheet_name(name).map_err(not_a_workbook)?;
        share_merged_schools(&mut entrants, column, merged);
    }
    Ok(Some(entrants))
}

fn value(data: DataRef, is_formula: bool) -> Value {
    match data {
        DataRef::String(text) => Value::Text(text),
        DataRef::SharedString(text) => Value::Text(text.to_owned()),
        DataRef::Int(number) => Value::Number(number as f64),
        DataRef::Float(number) => Value::Number(number),
        DataRef::Empty if is_formula => Value::Unusable("a formula with no saved result"),
        DataRef::Empty => Value::Text(String::new()),
        DataRef::Bool(_) => Value::Unusable("TRUE or FALSE"),
        DataRef::Error(_) => Value::Unusable("a formula's error"),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            Value::Unusable("a date or time")
        }
    }
}

/// Groups cells, given as row number, column and value, into the rows that hold something.
fn rows(
    mut next_cell: impl FnMut() -> Result<Option<(usize, usize, Value)>>,
) -> impl Iterator<Item = Result<Row>> {
    let mut cells = iter::from_fn(move || next_cell().transpose()).fuse().peekable();
    iter::from_fn(move || {
        loop {
            let (number, column, value) = match cells.next()? {
                Ok(cell) => cell,
                Err(error) => return Some(Err(error)),
            };
            let mut row = Row::new(number);
            row.push(column, value);
            let in_row =
                |cell: &Result<(usize, _, _)>| matches!(cell, Ok((at, ..)) if *at == number);
            while let Some(Ok((_, column, value))) = cells.next_if(in_row) {
                row.push(column, value);
            }
            // A row cut short by an error is not judged.
            if !row.cells.is_empty() && !matches!(cells.peek(), Some(Err(_))) {
                return Some(Ok(row));
            }
        }
    })
}

/// A school in a cell merged down several rows is stored only in the first of them.
fn share_merged_schools(entrants: &mut [RosterRow], column: usize, mut merged: Vec<Dimensions>) {
    merged.retain(|range| range.start.1 as usize == column);
    merged.sort_by_key(|range| range.start.0);
    for index in 1..entrants.len() {
        let (above, row) = (entrants[index - 1].row - 1, entrants[index].row - 1);
        let begun = &merged[..merged.partition_point(|range| range.start.0 as usize <= above)];
        let is_merged = begun.last().is_some_and(|range| range.end.0 as usize >= row);
        if is_merged && entrants[index].school.is_none() {
            entrants[index].school = entrants[index - 1].school.clone();
        }
    }
}
