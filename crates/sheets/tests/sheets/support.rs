use std::io::{Cursor, Read, Write};

use sheets::{Cell, RosterErrorKind, Sheet, read_roster, to_xlsx};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub const WORKSHEET: &str = "xl/worksheets/sheet1.xml";

/// Each entrant as `name|school|rating`.
#[track_caller]
pub fn entrants(file: impl AsRef<[u8]>) -> Vec<String> {
    let shown = String::from_utf8_lossy(file.as_ref());
    let roster = read_roster(file.as_ref(), None).unwrap_or_else(|e| panic!("{e}: {shown:.200}"));
    let line = |entrant: sheets::RosterRow| {
        let rating = entrant.rating.map(|rating| rating.to_string()).unwrap_or_default();
        format!("{}|{}|{rating}", entrant.name, entrant.school.unwrap_or_default())
    };
    roster.entrants.into_iter().map(line).collect()
}

#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, kind: RosterErrorKind, words: &str) {
    let error = read_roster(file.as_ref(), None).expect_err(words);
    assert!(error.to_string().contains(words), "expected {words:?} in {error}");
    assert_eq!(error.kind(), kind, "{error}");
}

pub fn sheet(name: &str, header: &[&str], rows: &[&[&str]]) -> Sheet {
    Sheet {
        name: name.into(),
        header: header.iter().map(|title| title.to_string()).collect(),
        rows: rows.iter().map(|row| row.iter().copied().map(Cell::from).collect()).collect(),
    }
}

pub fn small_workbook() -> Vec<u8> {
    to_xlsx(&[sheet("Roster", &["Name", "School"], &[&["Ana", "Norte"]])]).unwrap()
}

pub fn part(workbook: &[u8], name: &str) -> String {
    let mut text = String::new();
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    archive.by_name(name).unwrap().read_to_string(&mut text).unwrap();
    text
}

/// The workbook with one part replaced or added, as its last entry.
pub fn with_part(workbook: &[u8], name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).unwrap();
        if entry.name().unwrap() != name {
            copy.raw_copy_file(entry).unwrap();
        }
    }
    copy.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    copy.write_all(content).unwrap();
    copy.finish().unwrap().into_inner()
}

pub fn with_edit(workbook: &[u8], name: &str, from: &str, to: &str) -> Vec<u8> {
    let text = part(workbook, name);
    assert!(text.contains(from), "no {from} in {text}");
    with_part(workbook, name, text.replacen(from, to, 1).as_bytes())
}
