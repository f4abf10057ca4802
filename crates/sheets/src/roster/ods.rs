//! A roster from an ods file. Its reader writes out every repeated row and cell before it gives
//! any, so the content is measured first. That also finds the merged cells, which it leaves out.

use std::io::{self, Cursor};

use calamine::{Data, Dimensions, Ods, Reader};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::archive::Budget;
use super::row::COLUMNS;
use super::workbook::{self, MAX_EXPANDED_BYTES, damaged, not_a_workbook, too_large};
use super::{Damage, Result, Roster};

/// The reader keeps a value and a formula for each place.
const CELL_BYTES: usize = size_of::<Data>() + size_of::<String>();

pub fn is_ods(unpacked: &[u8]) -> bool {
    part(unpacked, "mimetype").is_some_and(|it| it.starts_with(b"application/vnd.oasis."))
}

fn part(unpacked: &[u8], name: &str) -> Option<Vec<u8>> {
    let (mut archive, mut part) = (ZipArchive::new(Cursor::new(unpacked)).ok()?, Vec::new());
    io::copy(&mut archive.by_name(name).ok()?, &mut part).ok()?;
    Some(part)
}

pub fn read(unpacked: &[u8]) -> Result<Roster> {
    let manifest = part(unpacked, "META-INF/manifest.xml").unwrap_or_default();
    if String::from_utf8_lossy(&manifest).contains(":encryption-data") {
        return Err(workbook::has_password());
    }
    let mut merged = survey(&part(unpacked, "content.xml").unwrap_or_default())?;
    let mut book = Ods::new(Cursor::new(unpacked)).map_err(not_a_workbook)?;
    let sheets = book.sheets_metadata().to_vec();
    workbook::find_roster(&sheets, |index, name| {
        let grid = book.worksheet_range(name).map_err(not_a_workbook)?;
        workbook::read_grid(&grid, merged.get_mut(index).map(std::mem::take).unwrap_or_default())
    })
}

/// How far a sheet has been read.
#[derive(Default)]
struct Extent {
    row: usize,
    row_repeats: usize,
    column: usize,
    /// Empty cells that take room if another follows them in their row.
    unpaid: usize,
    /// The rows and columns up to the last that holds something.
    used: (usize, usize),
    merged: Vec<Dimensions>,
}

/// Refuses content that expands too far, and returns each sheet's merged cells.
fn survey(content: &[u8]) -> Result<Vec<Vec<Dimensions>>> {
    let (mut xml, budget) =
        (quick_xml::Reader::from_reader(content), Budget::new(MAX_EXPANDED_BYTES));
    xml.config_mut().expand_empty_elements = true;
    let (mut sheets, mut open) = (Vec::new(), None::<Extent>);
    while !budget.is_overdrawn() {
        match (xml.read_event().map_err(not_a_workbook)?, &mut open) {
            (Event::Start(tag), open) => match (tag.name().0, open) {
                ("table:table", open @ None) => *open = Some(Extent::default()),
                ("table:table", Some(_)) => return Err(damaged(Damage::NestedTable)),
                ("table:table-row", Some(sheet)) => {
                    sheet.row = sheet.row.saturating_add(sheet.row_repeats);
                    sheet.row_repeats = count(&tag, "table:number-rows-repeated")?;
                    budget.spend(CELL_BYTES);
                }
                ("table:table-cell" | "table:covered-table-cell", Some(sheet)) => {
                    let bytes = value_bytes(&tag, &mut xml)?;
                    sheet.add_cell(&tag, bytes, &budget)?;
                }
                _ => {}
            },
            (Event::End(tag), Some(sheet)) if tag.name().0 == "table:table-row" => {
                (sheet.column, sheet.unpaid) = (0, 0);
            }
            (Event::End(tag), open) if tag.name().0 == "table:table" => {
                sheets.extend(open.take().map(|sheet| sheet.merged));
            }
            (Event::Eof, _) => return Ok(sheets),
            _ => {}
        }
    }
    Err(too_large())
}

impl Extent {
    fn add_cell(&mut self, tag: &BytesStart, bytes: usize, budget: &Budget) -> Result<()> {
        let repeats = count(tag, "table:number-columns-repeated")?;
        let (first, spanned) = (self.column, count(tag, "table:number-rows-spanned")?);
        budget.spend(std::mem::take(&mut self.unpaid).saturating_mul(CELL_BYTES));
        self.column = first.saturating_add(repeats);
        if bytes == 0 {
            self.unpaid = repeats;
            return Ok(());
        }
        let copies = repeats.saturating_mul(self.row_repeats.max(1));
        budget.spend(copies.saturating_mul(CELL_BYTES + bytes));
        let area = |(rows, columns): (usize, usize)| rows.saturating_mul(columns);
        let used = (self.row.saturating_add(self.row_repeats), self.used.1.max(self.column));
        budget.spend(area(used).saturating_sub(area(self.used)).saturating_mul(size_of::<Data>()));
        self.used = used;
        if spanned > 1 && !budget.is_overdrawn() {
            let [top, bottom] = [self.row, self.row + spanned - 1].map(|row| row as u32);
            let columns = (first..self.column.min(COLUMNS)).map(|column| column as u32);
            self.merged.extend(columns.map(|at| Dimensions::new((top, at), (bottom, at))));
        }
        Ok(())
    }
}

/// Reads to the end of a cell, and returns the most that its value and formula can take.
fn value_bytes(cell: &BytesStart, xml: &mut quick_xml::Reader<&[u8]>) -> Result<usize> {
    let mut bytes = 0;
    for attribute in cell.attributes() {
        let attribute = attribute.map_err(not_a_workbook)?;
        if attribute.key.0.contains("value") || attribute.key.0 == "table:formula" {
            bytes += attribute.value.len() + 1;
        }
    }
    loop {
        match xml.read_event().map_err(not_a_workbook)? {
            Event::Start(tag) if tag.name().0.contains("table-cell") => {
                return Err(damaged(Damage::NestedTable));
            }
            Event::Start(tag) => bytes += count(&tag, "text:c")?,
            Event::End(tag) if tag.name() == cell.name() => return Ok(bytes),
            Event::Text(text) => bytes += text.len(),
            Event::GeneralRef(entity) => bytes += entity.len(),
            Event::Eof => return Err(damaged(Damage::StopsInCell)),
            _ => {}
        }
    }
}

/// 1 if the attribute is left out.
fn count(tag: &BytesStart, key: &str) -> Result<usize> {
    let Some(found) = tag.try_get_attribute(key).map_err(not_a_workbook)? else { return Ok(1) };
    found.value.parse::<u32>().map(|count| count as usize).map_err(not_a_workbook)
}
