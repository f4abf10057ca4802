//! What xlsx, xls and ods files share: which sheet is the roster, and how cells become rows.

use std::collections::HashSet;
use std::fmt::Display;
use std::{iter, panic};

use calamine::{Data, Dimensions, Range, Sheet, SheetType, SheetVisible};

use super::error::{CellKind, Damage, RosterFault, excerpt};
use super::row::{Row, Value};
use super::table::{self, Table};
use super::{MAX_UNPACKED_BYTES, Result, Roster, RosterError, RosterRow};

const MAX_SHEETS: usize = 1000;
/// The memory that cells may take, with each use of a shared or repeated value paid for.
pub const MAX_EXPANDED_BYTES: usize = 4 * MAX_UNPACKED_BYTES;

pub fn too_large() -> RosterError {
    RosterFault::WorkbookUnpacksTooLarge { most_mib: MAX_UNPACKED_BYTES >> 20 }.into()
}

/// Wraps the error of a library that reads workbooks.
pub fn not_a_workbook(cause: impl Display) -> RosterError {
    RosterFault::WorkbookUnreadable { cause: excerpt(&cause.to_string()) }.into()
}

pub fn damaged(damage: Damage) -> RosterError {
    RosterFault::WorkbookDamaged { damage }.into()
}

pub fn malformed() -> RosterError {
    damaged(Damage::Malformed)
}

pub fn has_password() -> RosterError {
    RosterFault::WorkbookHasPassword.into()
}

/// Turns a panic in a workbook library, which a damaged file can cause, into a refusal.
pub fn guarded(read: impl FnOnce() -> Result<Roster> + panic::UnwindSafe) -> Result<Roster> {
    panic::catch_unwind(read).unwrap_or_else(|_| Err(malformed()))
}

/// The one sheet that lists everyone. `read_sheet` takes a sheet's index and name, and gives `None`
/// if it has no header.
pub fn find_roster(
    sheets: &[Sheet],
    mut read_sheet: impl FnMut(usize, &str) -> Result<Option<Roster>>,
) -> Result<Roster> {
    if sheets.is_empty() {
        return Err(damaged(Damage::NoWorksheets));
    } else if sheets.len() > MAX_SHEETS {
        return Err(RosterFault::WorkbookTooManySheets { most: MAX_SHEETS }.into());
    }
    let mut shown = (sheets.iter().enumerate())
        .filter(|(_, it)| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible)
        .map(|(index, Sheet { name, .. })| {
            read_sheet(index, name).map(|roster| (name, roster)).map_err(|it| it.in_sheet(name))
        });

    let mut has_header = false;
    let (first, roster) = loop {
        match shown.next().transpose()? {
            Some((name, Some(roster))) if !roster.entrants.is_empty() => break (name, roster),
            Some((_, roster)) => has_header |= roster.is_some(),
            None if has_header => return Err(RosterFault::RosterHasNoEntrants.into()),
            None => return Err(RosterFault::RosterHeaderMissing.into()),
        }
    };

    // Later sheets may list the same people again, as a crosstable does after the standings.
    let listed: HashSet<_> =
        roster.entrants.iter().flat_map(|e| [(&e.name, &e.school), (&e.name, &None)]).collect();
    for sheet in shown {
        let (name, others) = sheet?;
        let others = others.unwrap_or_default().entrants;
        if let Some(other) = others.iter().find(|e| !listed.contains(&(&e.name, &e.school))) {
            let (text, other_sheet) = (excerpt(&other.name), excerpt(first));
            let fault = RosterFault::RosterSplitAcrossSheets { text, other_sheet };
            return Err(fault.in_row(other.row).in_sheet(name));
        }
    }
    Ok(roster)
}

pub fn value(data: Data, is_formula: bool) -> Value {
    match data {
        Data::String(text) => Value::Text(text),
        Data::Int(number) => Value::Number(number as f64),
        Data::Float(number) => Value::Number(number),
        Data::Empty if is_formula => Value::Unusable(CellKind::FormulaWithoutResult),
        Data::Empty => Value::Text(String::new()),
        Data::Bool(_) => Value::Unusable(CellKind::Boolean),
        Data::Error(_) => Value::Unusable(CellKind::FormulaError),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => {
            Value::Unusable(CellKind::DateOrTime)
        }
    }
}

/// Reads a sheet that is already in memory.
pub fn read_grid(grid: &Range<Data>, merged: Vec<Dimensions>) -> Result<Option<Roster>> {
    let (top, left) = grid.start().unwrap_or_default();
    let cells = grid.used_cells().map(|(row, column, data)| {
        Ok((top as usize + row + 1, left as usize + column, value(data.clone(), false)))
    });
    table::read(rows(cells))?.map(|table| with_merged_schools(table, || Ok(merged))).transpose()
}

/// Groups cells, given as row number, column and value, into the rows that hold something.
pub fn rows(
    cells: impl Iterator<Item = Result<(usize, usize, Value)>>,
) -> impl Iterator<Item = Result<Row>> {
    let mut cells = cells.fuse().peekable();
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
pub fn with_merged_schools(
    Table { columns, mut roster }: Table,
    merged: impl FnOnce() -> Result<Vec<Dimensions>>,
) -> Result<Roster> {
    let lacks_a_school = roster.entrants.iter().any(|entrant| entrant.school.is_none());
    if let Some(column) = columns.school.filter(|_| lacks_a_school) {
        share_schools(&mut roster.entrants, column, merged()?);
    }
    Ok(roster)
}

fn share_schools(entrants: &mut [RosterRow], column: usize, mut merged: Vec<Dimensions>) {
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
