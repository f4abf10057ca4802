//! From rows to a roster.

use std::collections::BTreeMap;

use super::error::{RosterFault, shorten};
use super::header::{Columns, Header, SEARCHED_ROWS, section_of};
use super::list::{List, entrant};
use super::row::{Row, column_letters};
use super::{IgnoredColumn, Result, Roster, values};

pub struct Table {
    pub columns: Columns,
    pub roster: Roster,
}

/// Reads rows that each hold something. Gives `None` if there is no header among them.
pub fn read(mut rows: impl Iterator<Item = Result<Row>>) -> Result<Option<Table>> {
    let top: Vec<Row> = rows.by_ref().take(SEARCHED_ROWS).collect::<Result<_>>()?;
    let Some((index, header)) = Header::find(&top) else { return Ok(None) };
    let columns = header.columns()?;
    refuse_sorted_header(&top, index, &columns)?;

    let (mut list, mut lone_cell) = (List::default(), None);
    list.start_under(header.row.number);
    for row in top[index + 1..].iter().cloned().map(Ok).chain(rows) {
        let row = row?;
        if is_header_again(&row, header.row, &columns) {
            // A header repeated on each page is harmless, but a title over it reads as a name.
            let has_title = list.entrants.last().is_some_and(|last| Some(last.row) == lone_cell);
            if row.cells != header.row.cells || has_title {
                return Err(RosterFault::RosterSecondHeader.in_row(row.number));
            }
            list.start_under(row.number);
            continue;
        }
        lone_cell = (row.cells.len() == 1).then_some(row.number);
        list.add(&row, &columns)?;
    }
    list.finish()?;

    let mut unread: BTreeMap<_, _> = list.filled.into_iter().map(|at| (at, None)).collect();
    unread.extend(header.row.cells.iter().map(|(at, label)| (*at, Some(label))));
    let ignored = unread.into_iter().filter(|(at, _)| !columns.is_read(*at)).map(|(at, label)| {
        IgnoredColumn {
            column: column_letters(at),
            header: label.map(|it| shorten(&it.text(), 60)),
            holds: label.and_then(section_of),
        }
    });
    let roster = Roster {
        entrants: list.entrants,
        skipped: list.skipped,
        ignored_columns: ignored.collect(),
    };
    Ok(Some(Table { columns, roster }))
}

fn is_header_again(row: &Row, header: &Row, columns: &Columns) -> bool {
    // Looking at every cell of every row would be slow, and any header has a label in this column.
    let known = [Some(columns.name), columns.school].into_iter().flatten();
    let cells = known.filter_map(|column| Some((column, row.get(column)?.clone()))).collect();
    let could_be = Header::of(&Row { cells, ..Row::new(row.number) }).is_some();
    could_be && (row.cells == header.cells || Header::of(row).is_some_and(|h| h.known() > 1))
}

/// Sorting a list together with its header leaves entrants above it, which would pass for titles.
fn refuse_sorted_header(top: &[Row], header: usize, columns: &Columns) -> Result<()> {
    let is_entrant = |row: &Row| {
        row.cells.len() == top[header].cells.len()
            && matches!(entrant(row, columns), Ok(found) if !found.name.ends_with(':'))
    };
    let initial = |row: &Row| row.get(columns.name).and_then(values::initial);
    let has_entrants_above = header >= 2 && top[..header].iter().all(is_entrant);
    if has_entrants_above && top.is_sorted_by_key(initial) {
        return Err(RosterFault::RosterHeaderSortedIn.in_row(top[header].number));
    }
    Ok(())
}
