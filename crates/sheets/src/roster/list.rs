//! Which rows under the header are entrants. A note is skipped, and a row that could be either a
//! note or an entrant is refused.

use std::collections::BTreeSet;

use super::error::{Field, RosterFault, excerpt, shorten};
use super::header::Columns;
use super::row::{Row, Value};
use super::wording::{Wording, has_date, is_total};
use super::{
    MAX_ENTRANTS, MAX_NAME_CHARS, MAX_SCHOOL_CHARS, Result, RosterError, RosterRow, SkippedRow,
    values,
};

const MAX_SKIPPED: usize = 1000;
/// Once this many entrants all fill a column, a row that leaves it empty is suspect.
const ENTRANTS_FOR_A_PATTERN: usize = 3;

#[derive(Default)]
pub struct List {
    pub entrants: Vec<RosterRow>,
    pub skipped: Vec<SkippedRow>,
    /// The columns that some entrant fills.
    pub filled: BTreeSet<usize>,
    /// Those that every entrant fills, the name and the rating aside.
    usual_columns: Option<Vec<usize>>,
    wordings: Vec<Wording>,
    schools: BTreeSet<String>,
    /// How many entrants have nothing but a name.
    bare: usize,
    /// How many have a line number.
    numbered: usize,
    /// The latest entrant's row, or the header's.
    last_row: usize,
    /// How many rows lay between that row and the one before. Some lists are double-spaced.
    spacing: usize,
    /// The refusal of an odd row, which stands unless the list goes on after it.
    pending_refusal: Option<RosterError>,
    /// The refusal of a skipped row, which stands if the list does go on after it.
    skipped_name: Option<RosterError>,
}

impl List {
    /// The header may be repeated, as on each printed page.
    pub fn start_under(&mut self, header_row: usize) {
        (self.last_row, self.spacing) = (header_row, 0);
    }

    pub fn add(&mut self, row: &Row, columns: &Columns) -> Result<()> {
        if is_unused_line(row, columns) {
            return Ok(());
        }
        let gap = row.number - self.last_row - 1;
        let follows_note = self.skipped.last().is_some_and(|note| note.row > self.last_row);
        let is_apart = !self.entrants.is_empty() && (gap > self.spacing || follows_note);
        let has_entrant_details = self.has_entrant_details(row, columns);
        if is_note(row, columns, is_apart, has_entrant_details) {
            let is_heading = is_apart && columns.has_only_name(row) && !self.is_mostly_bare();
            let name = columns.name_in(row).filter(|it| Wording::of(it) == Wording::Remark);
            if let Some(name) = name.filter(|_| !is_heading) {
                self.skipped_name.get_or_insert_with(|| worded_like_note(row, name));
            }
            return self.skip(row);
        }
        if let Some(refusal) = self.skipped_name.take() {
            return Err(refusal);
        }
        let entrant = entrant(row, columns).map_err(|fault| fault.in_row(row.number))?;
        self.compare_with_entrants(row, columns, is_apart, has_entrant_details)?;
        self.schools.extend(school_in(row, columns).map(str::to_lowercase));
        self.bare += usize::from(columns.has_only_name(row));
        self.numbered += usize::from(has_line_number(row, columns));
        self.entrants.push(entrant);
        (self.last_row, self.spacing) = (row.number, if follows_note { 0 } else { gap });
        if self.entrants.len() > MAX_ENTRANTS {
            return Err(RosterFault::RosterTooManyEntrants { most: MAX_ENTRANTS }.into());
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<()> {
        self.pending_refusal.take().map_or(Ok(()), Err)
    }

    fn skip(&mut self, row: &Row) -> Result<()> {
        if self.skipped.len() == MAX_SKIPPED {
            return Err(RosterFault::RosterTooManySkippedRows { most: MAX_SKIPPED }.into());
        }
        let cells: Vec<_> = row.cells.iter().map(|(_, value)| value.text()).collect();
        self.skipped.push(SkippedRow { row: row.number, text: shorten(&cells.join(" "), 120) });
        Ok(())
    }

    /// Whether the row has what a note would not: a line number, or the school of an entrant.
    fn has_entrant_details(&self, row: &Row, columns: &Columns) -> bool {
        has_line_number(row, columns)
            || school_in(row, columns).is_some_and(|it| self.schools.contains(&it.to_lowercase()))
    }

    fn is_mostly_bare(&self) -> bool {
        2 * self.bare > self.entrants.len()
    }

    /// Compares a row that has a name with the entrants above it.
    fn compare_with_entrants(
        &mut self,
        row: &Row,
        columns: &Columns,
        is_apart: bool,
        has_entrant_details: bool,
    ) -> Result<()> {
        let name = columns.name_in(row).expect("an entrant has a name");
        let (wording, is_bare) = (Wording::of(name), columns.has_only_name(row));
        let is_worded_oddly = wording != Wording::Name && !self.wordings.contains(&wording);
        // The first entrant sets the style, so a list in which every name has a title is accepted.
        let breaks_style = is_worded_oddly && !has_entrant_details && !self.entrants.is_empty();
        let is_more_than_a_name = match wording {
            Wording::Note => !has_line_number(row, columns),
            Wording::Caption => is_bare || breaks_style,
            _ => false,
        };
        if is_more_than_a_name {
            return Err(worded_like_note(row, name));
        }
        // As in "Referee" with a name beside it.
        let has_word_for_number = self.numbered == self.entrants.len()
            && label_in(row, columns).is_some_and(|it| it.text().starts_with(char::is_alphabetic));
        let has_date_for_school = school_in(row, columns).is_some_and(has_date);
        let details = row.cells.iter().map(|(at, _)| *at);
        let details = details.filter(|&at| !columns.is_name(at) && Some(at) != columns.rating);
        let details: Vec<_> = details.collect();
        let usual_columns = self.usual_columns.get_or_insert_with(|| details.clone());
        let lacks = |at: &usize| details.binary_search(at).is_err();
        let lacks_any = usual_columns.iter().any(lacks);
        let lacks_more_than_school =
            usual_columns.iter().any(|at| lacks(at) && Some(*at) != columns.school);
        let is_odd = match (is_apart, is_bare) {
            _ if self.entrants.is_empty() => false,
            _ if !has_entrant_details && (has_word_for_number || has_date_for_school) => true,
            (true, _) if has_line_number(row, columns) => lacks_more_than_school,
            (true, true) => true,
            (true, false) => lacks_any || breaks_style || wording == Wording::Caption,
            (false, true) => {
                is_worded_oddly
                    || (lacks_more_than_school && self.entrants.len() >= ENTRANTS_FOR_A_PATTERN)
            }
            // A sentence, whole or cut at its comma.
            (false, false) => {
                let runs_on = name.text().starts_with(char::is_uppercase)
                    && wording == Wording::LowerCase
                    && school_in(row, columns).is_some_and(|it| it.starts_with(char::is_lowercase));
                breaks_style && (runs_on || wording == Wording::Remark)
            }
        };
        if is_odd {
            self.pending_refusal.get_or_insert_with(|| set_apart_like_note(row, name));
            // Entrants also follow a heading inside the list, so later rows cannot clear this one.
            // Refuse it now.
            let is_heading = is_apart && is_bare && (lacks_any || is_worded_oddly);
            return if is_heading { self.finish() } else { Ok(()) };
        }
        usual_columns.retain(|at| !lacks(at));
        self.wordings.extend(is_worded_oddly.then_some(wording));
        self.filled.extend(row.cells.iter().map(|(at, _)| *at));
        // This row clears the pending refusal, unless it is a lone name under fuller rows, which
        // could be the note's next line.
        if !is_bare || self.is_mostly_bare() {
            self.pending_refusal = None;
        }
        Ok(())
    }
}

fn worded_like_note(row: &Row, name: &Value) -> RosterError {
    RosterFault::RosterNameWordedLikeNote { text: excerpt(&name.text()) }.in_row(row.number)
}

fn set_apart_like_note(row: &Row, name: &Value) -> RosterError {
    RosterFault::RosterRowSetApartLikeNote { text: excerpt(&name.text()) }.in_row(row.number)
}

fn school_in<'a>(row: &'a Row, columns: &Columns) -> Option<&'a str> {
    let Value::Text(school) = row.get(columns.school?)? else { return None };
    Some(school.trim())
}

/// The first cell, if it stands before the name and is not read.
fn label_in<'a>(row: &'a Row, columns: &Columns) -> Option<&'a Value> {
    let (at, value) = &row.cells[0];
    (*at < columns.name && !columns.is_read(*at)).then_some(value)
}

/// Holds only the line number of a form's unused line.
fn is_unused_line(row: &Row, columns: &Columns) -> bool {
    row.cells.len() == 1 && has_line_number(row, columns)
}

fn has_line_number(row: &Row, columns: &Columns) -> bool {
    let (at, value) = &row.cells[0];
    !columns.is_read(*at) && value.text().trim().trim_end_matches('.').parse::<u16>().is_ok()
}

/// Whether the row is surely no entrant, not even one whose name was left out.
fn is_note(row: &Row, columns: &Columns, is_apart: bool, has_entrant_details: bool) -> bool {
    let first = &row.cells[0].1;
    let reads_as_note = |value: &Value| Wording::of(value).reads_as_note();
    let has_letters =
        |value: &Value| matches!(value, Value::Text(text) if text.contains(char::is_alphabetic));
    let is_figure = |value: &Value| value.text().trim().starts_with(char::is_numeric);
    let school = columns.school.and_then(|at| row.get(at));
    match columns.name_in(row) {
        _ if row.fault.is_some() => is_apart && reads_as_note(first),
        Some(name) if is_total(&name.text()) && school.is_none_or(is_figure) => true,
        Some(name) if columns.has_only_name(row) => {
            reads_as_note(name) || (is_apart && matches!(name, Value::Unusable(_)))
        }
        // As in "Referee:" with a name beside it.
        Some(_) if is_apart && label_in(row, columns).is_some_and(reads_as_note) => true,
        Some(name) => {
            let could_be_entrant = has_entrant_details
                || school_in(row, columns).is_some_and(|it| it.starts_with(char::is_uppercase));
            match Wording::of(name) {
                Wording::Note => is_apart || !could_be_entrant,
                Wording::Remark => is_apart && !could_be_entrant,
                Wording::Line => row.cells.iter().all(|(_, it)| reads_as_note(it)) || is_apart,
                _ => false,
            }
        }
        None if reads_as_note(first) => is_apart || (row.cells.len() == 1 && school.is_none()),
        None => {
            let could_be_name =
                |(at, value): &(usize, Value)| *at > columns.name && has_letters(value);
            is_apart && school.is_none() && row.cells.len() == 1 && !could_be_name(&row.cells[0])
        }
    }
}

pub fn entrant(row: &Row, columns: &Columns) -> std::result::Result<RosterRow, RosterFault> {
    if let Some(fault) = &row.fault {
        return Err(fault.clone());
    }
    let cell = |column: Option<usize>| row.get(column?);
    let (school, rating) = (cell(columns.school), cell(columns.rating));
    let tidy_name = |name: &Value| values::tidy(Field::Name, name, MAX_NAME_CHARS);
    let name = match (row.get(columns.name), cell(columns.surname)) {
        (Some(first), Some(last)) => {
            tidy_name(&Value::Text(format!("{} {}", tidy_name(first)?, tidy_name(last)?)))?
        }
        (Some(name), None) | (None, Some(name)) => tidy_name(name)?,
        (None, None) => {
            let found = school.or(rating).unwrap_or(&row.cells[row.cells.len() - 1].1);
            return Err(match found {
                Value::Unusable(kind) => {
                    RosterFault::RosterNameMissingBesideNonText { found: *kind }
                }
                _ => RosterFault::RosterNameMissing { text: excerpt(&found.text()) },
            });
        }
    };
    Ok(RosterRow {
        row: row.number,
        name,
        school: school
            .map(|value| values::tidy(Field::School, value, MAX_SCHOOL_CHARS))
            .transpose()?,
        rating: rating.map(values::rating).transpose()?.flatten(),
        game: cell(columns.game).and_then(values::section),
        category: cell(columns.category).and_then(values::section),
    })
}
