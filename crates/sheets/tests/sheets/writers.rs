//! The least that makes an xls or ods file.

use std::io::{Cursor, Write};

use crate::support::with_part;

/// One sheet, with these `table:table-row` elements.
pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="Folha1">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    let empty_zip = [b"PK\x05\x06".as_slice(), &[0; 18]].concat();
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ];
    parts.iter().fold(empty_zip, |file, (name, text)| with_part(&file, name, text.as_bytes()))
}

pub fn ods_cell(attributes: &str, text: &str) -> String {
    format!(
        r#"<table:table-cell office:value-type="string" {attributes}><text:p>{text}</text:p></table:table-cell>"#
    )
}

pub fn ods_row(attributes: &str, cells: &str) -> String {
    format!("<table:table-row {attributes}>{cells}</table:table-row>")
}

pub fn ods_rows(rows: &[&[&str]]) -> String {
    let cells = |row: &[&str]| row.iter().map(|text| ods_cell("", text)).collect::<String>();
    rows.iter().map(|row| ods_row("", &cells(row))).collect()
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

pub fn xls_record(kind: u16, data: &[u16]) -> Vec<u8> {
    record(kind, &words(data))
}

fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&words(&[kind, data.len() as u16]), data].concat()
}

/// A cell that uses a shared string. They are numbered in the order of the cells given to [`xls`].
pub fn xls_cell(row: u16, column: u16, string: u16) -> Vec<u8> {
    xls_record(0x00FD, &[row, column, 0, string, 0])
}

/// Sheets of text, with more records at the end of each.
pub fn xls(sheets: &[&[&[&str]]], more: &[u8]) -> Vec<u8> {
    let (begin, end) = (|kind| xls_record(0x0809, &[0x0600, kind, 0, 0]), xls_record(0x000A, &[]));
    let (mut strings, mut count, mut bodies) = (vec![0; 8], 0, Vec::new());
    for rows in sheets {
        let mut body = begin(0x10);
        for (row, cells) in (0..).zip(*rows) {
            for (column, text) in (0..).zip(*cells) {
                let text: Vec<_> = text.encode_utf16().collect();
                strings.extend([words(&[text.len() as u16]), vec![1], words(&text)].concat());
                body.extend(xls_cell(row, column, count));
                count += 1;
            }
        }
        bodies.push([&body, more, &end].concat());
    }
    let announce = |start: usize, name: u8| {
        record(0x0085, &[&(start as u32).to_le_bytes()[..], &[0, 0, 1, 0, name]].concat())
    };
    let (mut stream, rest) = (begin(0x05), [record(0x00FC, &strings), end].concat());
    let mut start = stream.len() + announce(0, 0).len() * sheets.len() + rest.len();
    for (name, body) in (b'A'..).zip(&bodies) {
        stream.extend(announce(start, name));
        start += body.len();
    }
    compound_file("Workbook", &[stream, rest, bodies.concat()].concat())
}

pub fn compound_file(name: &str, content: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(name).unwrap().write_all(content).unwrap();
    file.into_inner().into_inner()
}
