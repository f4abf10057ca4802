//! From rows to entrants.

use super::error::quote;
use super::header::{Columns, Header, SEARCHED_ROWS};
use super::row::{Row, Value};
use super::{
    MAX_ENTRANTS, MAX_NAME_CHARS, MAX_SCHOOL_CHARS, Result, RosterError, RosterRow, values,
};

pub struct Table {
    pub columns: Columns,
    pub entrants: Vec<RosterRow>,
}

pub fn no_header() -> RosterError {
    RosterError::invalid(
        "no header row was found; put Name or Nome above the names, \
         and School or Escola above the schools",
    )
}

pub fn no_entrants() -> RosterError {
    RosterError::invalid("there are no entrants under the header")
}

/// Reads rows that each hold something. Gives `None` if there is no header among them.
pub fn read(mut rows: impl Iterator<Item = Result<Row>>) -> Result<Option<Table>> {
    let top: Vec<Row> = rows.by_ref().take(SEARCHED_ROWS).collect::<Result<_>>()?;
    let Some((index, header)) = Header::find(&top) else { return Ok(None) };
    let columns = header.columns()?;
    refuse_sorted_header(&top, index, &columns)?;

    let mut entrants = Vec::new();
    let mut follows_lone_cell = false;
    for row in top[index + 1..].iter().cloned().map(Ok).chain(rows) {
        let row = row?;
        if is_header_again(&row, header.row, &columns) {
            // A header repeated on each page is harmless, but a title over it reads as a name.
            if row.cells != header.row.cells || follows_lone_cell {
                let cause = "this is a second header; keep one header, with only entrants under it";
                return Err(RosterError::bad_row(row.number, cause));
            }
            continue;
        }
        follows_lone_cell = row.cells.len() == 1;
        entrants.extend(entrant(&row, &columns).map_err(|e| RosterError::bad_row(row.number, e))?);
        if entrants.len() > MAX_ENTRANTS {
            let cause = format!("the file has more than {MAX_ENTRANTS} entrants");
            return Err(RosterError::too_large(cause));
        }
    }
    if let Some(last) = entrants.last().filter(|last| is_total(last)) {
        let cause = format!("{} looks like a total, not a name; delete the row", quote(&last.name));
        return Err(RosterError::bad_row(last.row, cause));
    }
    Ok(Some(Table { columns, entrants }))
}

fn entrant(row: &Row, columns: &Columns) -> std::result::Result<Option<RosterRow>, String> {
    let cell = |column: Option<usize>| row.get(column?);
    let (school, rating) = (cell(columns.school), cell(columns.rating));
    let tidy_name = |name: &Value| values::tidy("name", name, MAX_NAME_CHARS);
    let name = match (row.get(columns.name), cell(columns.surname)) {
        (Some(first), Some(last)) => {
            tidy_name(&Value::Text(format!("{} {}", tidy_name(first)?, tidy_name(last)?)))?
        }
        (Some(name), None) | (None, Some(name)) => tidy_name(name)?,
        (None, None) => {
            return match school.or(rating).or_else(|| content(row)) {
                Some(value) => Err(format!(
                    "there is {} but no name; add the name or delete the row",
                    quote(&value.text())
                )),
                None => Ok(None),
            };
        }
    };
    if school.is_none() && name.len() >= 3 && name.chars().all(|c| "-_=*.`".contains(c)) {
        return Err(format!("{} is a dividing line, not a name; delete the row", quote(&name)));
    }
    Ok(Some(RosterRow {
        row: row.number,
        name,
        school: school.map(|value| values::tidy("school", value, MAX_SCHOOL_CHARS)).transpose()?,
        rating: rating.map(values::rating).transpose()?.flatten(),
    }))
}

/// What a row holds, unless that is only the line number of a form's unused line.
fn content(row: &Row) -> Option<&Value> {
    let (_, last) = row.cells.last()?;
    let is_line_number = last.text().trim().trim_end_matches('.').parse::<u16>().is_ok();
    (row.cells.len() > 1 || !is_line_number).then_some(last)
}

fn is_header_again(row: &Row, header: &Row, columns: &Columns) -> bool {
    // Looking at every cell of every row would be slow, and any header has a label in this column.
    let known = [Some(columns.name), columns.school].into_iter().flatten();
    let cells = known.filter_map(|column| Some((column, row.get(column)?.clone()))).collect();
    let could_be = Header::of(&Row { number: row.number, cells }).is_some();
    could_be && (row.cells == header.cells || Header::of(row).is_some_and(|h| h.known() > 1))
}

/// "Total", "Total: 24" or "Total de alunos", but not a bot called "Total Recall".
fn is_total(entrant: &RosterRow) -> bool {
    let name = entrant.name.to_lowercase();
    let Some(rest) = name.strip_prefix("total") else { return false };
    let is_count = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let counts = rest.is_empty() || rest.starts_with(':') || rest.starts_with(" de ");
    (counts || (rest.starts_with(' ') && is_count(rest)))
        && entrant.school.as_deref().is_none_or(is_count)
}

/// Sorting a list together with its header leaves entrants above it, which would pass for titles.
fn refuse_sorted_header(top: &[Row], header: usize, columns: &Columns) -> Result<()> {
    let is_entrant = |row: &Row| {
        row.cells.len() == top[header].cells.len()
            && matches!(entrant(row, columns), Ok(Some(found)) if !found.name.ends_with(':'))
    };
    let initial = |row: &Row| row.get(columns.name).and_then(values::initial);
    let has_entrants_above = header >= 2 && top[..header].iter().all(is_entrant);
    if has_entrants_above && top.is_sorted_by_key(initial) {
        let cause = "the header seems to be sorted in among the entrants; move it to the top";
        return Err(RosterError::bad_row(top[header].number, cause));
    }
    Ok(())
}
