//! A roster from an xls file. Its reader loads every sheet at once, copies a shared string into each
//! cell and spells out each formula. So formulas are taken out, and the strings measured, first.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Cursor, Read, Write};
use std::ops::Range;

use calamine::{Data, DataType, Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::workbook::{
    self, MAX_EXPANDED_BYTES, has_password, malformed, not_a_workbook, too_large,
};
use super::{MAX_BYTES, Result, Roster};

// The types of record, from the [MS-XLS] specification.
const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const SHEET: u16 = 0x0085;
const SHARED_STRING_CELL: u16 = 0x00FD;
const FORMULA_CELL: u16 = 0x0006;
/// Defined names, shared formulas and array formulas.
const OTHER_FORMULAS: [u16; 3] = [0x0018, 0x04BC, 0x0221];
/// No record has this type, so the reader passes over it.
const IGNORED: u16 = 0xFFFF;
/// Where a formula cell says how long its formula is. Its saved result comes before.
const FORMULA_LENGTH: Range<usize> = 20..22;

type Book = Xls<Cursor<Vec<u8>>>;

pub fn read(bytes: &[u8]) -> Result<Roster> {
    let mut stream = records_of(bytes)?;
    let survey = Survey::take(&mut stream)?;
    if survey.string_bytes(&stream)? > MAX_EXPANDED_BYTES {
        return Err(too_large());
    }
    let mut book = open(&stream)?;
    let sheets = book.sheets_metadata().to_vec();
    workbook::find_roster(&sheets, |_, name| {
        let merged = book.merge_cells_by_sheet_name(name).map_err(not_a_workbook)?;
        workbook::read_grid(&book.worksheet_range(name).map_err(not_a_workbook)?, merged)
    })
}

fn records_of(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(not_a_workbook)?;
    // An xlsx file with a password comes in the same container.
    if file.is_stream("EncryptedPackage") {
        return Err(has_password());
    }
    let name =
        if file.is_stream("Book") && !file.is_stream("Workbook") { "Book" } else { "Workbook" };
    let (stream, mut records) = (file.open_stream(name).map_err(not_a_workbook)?, Vec::new());
    stream.take(MAX_BYTES as u64).read_to_end(&mut records).map_err(not_a_workbook)?;
    Ok(records)
}

fn open(records: &[u8]) -> Result<Book> {
    let pack = || -> io::Result<_> {
        let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
        let mut stream = file.create_stream("Workbook")?;
        stream.write_all(records)?;
        stream.flush()?;
        drop(stream);
        Ok(file.into_inner())
    };
    let mut options = XlsOptions::default();
    options.max_cells = MAX_EXPANDED_BYTES / size_of::<Data>();
    Xls::new_with_options(pack().map_err(not_a_workbook)?, options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => too_large(),
        error => not_a_workbook(error),
    })
}

#[derive(Default)]
struct Survey {
    /// Where the record that announces each sheet is.
    sheets: Vec<usize>,
    /// How many cells use each shared string, by its index.
    uses: BTreeMap<[u8; 4], usize>,
}

impl Survey {
    /// Also takes the formulas out, and cuts off whatever follows the last whole record.
    fn take(stream: &mut Vec<u8>) -> Result<Self> {
        let (mut survey, mut at, mut depth) = (Self::default(), 0, 0_usize);
        let (mut beginnings, mut announced) = (HashSet::new(), Vec::new());
        while let Some((head, rest)) = stream[at..].split_first_chunk_mut::<4>() {
            let [kind, length] = [0, 2].map(|at| u16::from_le_bytes([head[at], head[at + 1]]));
            let Some(data) = rest.get_mut(..length.into()) else { break };
            match kind {
                PASSWORD => return Err(has_password()),
                BEGIN => {
                    beginnings.extend((depth == 0).then_some(at));
                    depth += 1;
                }
                END => depth = depth.saturating_sub(1),
                SHEET => {
                    let start = data.first_chunk().ok_or_else(malformed)?;
                    announced.push(u32::from_le_bytes(*start) as usize);
                    survey.sheets.push(at);
                }
                SHARED_STRING_CELL => {
                    let index =
                        data.get(6..).and_then(<[u8]>::first_chunk).ok_or_else(malformed)?;
                    *survey.uses.entry(*index).or_default() += 1;
                }
                FORMULA_CELL => data.get_mut(FORMULA_LENGTH).ok_or_else(malformed)?.fill(0),
                _ if OTHER_FORMULAS.contains(&kind) => ignore(head),
                _ => {}
            }
            at += 4 + usize::from(length);
        }
        stream.truncate(at);
        // Sheets that overlapped would have the same cells read many times.
        let is_apart = announced.iter().all(|start| beginnings.remove(start));
        if is_apart && depth == 0 { Ok(survey) } else { Err(malformed()) }
    }

    /// What the copies of shared strings will take. Their lengths come from a copy of the workbook
    /// whose only sheet uses each of them once.
    fn string_bytes(&self, stream: &[u8]) -> Result<usize> {
        let Some((&first, others)) = self.sheets.split_first() else { return Ok(0) };
        let mut copy = stream.to_vec();
        others.iter().for_each(|&at| ignore(&mut copy[at..]));
        copy[first + 4..][..4].copy_from_slice(&(stream.len() as u32).to_le_bytes());
        let place = |number: usize| ((number / 256) as u16, (number % 256) as u16);
        for (number, index) in self.uses.keys().enumerate() {
            let (row, column) = place(number);
            copy.extend([SHARED_STRING_CELL, 10, row, column, 0].map(u16::to_le_bytes).concat());
            copy.extend(index);
        }
        let strings = open(&copy)?.worksheet_range_at(0).ok_or_else(malformed)?;
        let strings = strings.map_err(not_a_workbook)?;
        let bytes = self.uses.values().enumerate().map(|(number, uses)| {
            let (row, column) = place(number);
            let text = strings.get_value((row.into(), column.into())).and_then(Data::get_string);
            uses.saturating_mul(text.map_or(0, str::len))
        });
        Ok(bytes.fold(0, usize::saturating_add))
    }
}

fn ignore(record: &mut [u8]) {
    record[..2].copy_from_slice(&IGNORED.to_le_bytes());
}
