use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};
use sheets::RosterErrorKind::{Invalid, Unreadable};
use sheets::{read_roster, to_xlsx};

use crate::support::*;

fn roster(fill: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let worksheet = workbook.add_worksheet();
    worksheet.write(0, 0, "Torneio").unwrap().write_row(2, 1, ["Nome", "Escola", "Elo"]).unwrap();
    fill(worksheet).unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_is_known_by_its_content_and_keeps_its_row_numbers() {
    let file = roster(|s| s.write_row(4, 1, ["Inês", "Norte"])?.write(4, 3, 1500));
    assert_eq!(entrants(&file), ["Inês|Norte|1500"]);
    assert_eq!(read_roster(&file, Some("windows-1252")).unwrap().entrants[0].row, 5);
}

#[test]
fn a_merged_school_belongs_to_each_of_its_rows() {
    let file = roster(|s| {
        s.write_column(3, 1, ["Ana", "Rui", "Eva", "Zé"])?;
        s.merge_range(3, 2, 5, 2, "Norte", &Format::new())
    });
    assert_eq!(entrants(file), ["Ana|Norte|", "Rui|Norte|", "Eva|Norte|", "Zé||"]);
}

#[test]
fn a_cell_that_holds_no_usable_value_is_named() {
    let date = Format::new().set_num_format("d-mmm");
    let file = roster(|s| s.write_number_with_format(3, 1, 46_000, &date));
    assert_refused(file, Invalid, "sheet \"Sheet1\", row 4: the name is a date");
    let file = roster(|s| s.write(3, 1, "Ana")?.write(3, 3, 1.234));
    assert_refused(file, Invalid, "row 4: the rating \"1.234\" is not a whole number");

    let with_school = |cell| {
        let file = roster(|s| s.write(3, 1, "Ana")?.write(3, 2, 7));
        with_edit(&file, WORKSHEET, r#"<c r="C4"><v>7</v></c>"#, cell)
    };
    assert_eq!(entrants(with_school(r#"<c r="C4" t="str"><f>Z1</f><v>Sul</v></c>"#)), ["Ana|Sul|"]);
    assert_refused(with_school(r#"<c r="C4"><f>Z1</f><v/></c>"#), Invalid, "no saved result");
    assert_refused(with_school(r#"<c r="C4" t="e"><v>#N/A</v></c>"#), Invalid, "formula's error");
}

#[test]
fn the_roster_is_the_one_sheet_that_lists_everyone() {
    let notes = sheet("Notes", &["Fill in the next sheet"], &[]);
    let blank = sheet("Blank", &["Name"], &[]);
    let all = sheet("All", &["Name", "School"], &[&["Ana", "Norte"], &["Rui", "Sul"]]);
    let some = sheet("Final", &["Name"], &[&["Rui"]]);
    let file = to_xlsx(&[notes.clone(), blank.clone(), all.clone(), some]).unwrap();
    assert_eq!(entrants(file), ["Ana|Norte|", "Rui|Sul|"]);
    assert_refused(to_xlsx(&[blank, notes.clone()]).unwrap(), Invalid, "no entrants");
    assert_refused(to_xlsx(&[notes]).unwrap(), Invalid, "no header row");

    let file = to_xlsx(&[all, sheet("5B", &["Name", "School"], &[&["Ana", "Sul"]])]).unwrap();
    assert_refused(&file, Invalid, "sheet \"5B\", row 2: \"Ana\" is not on sheet \"All\"");
    let hidden = with_edit(&file, "xl/workbook.xml", r#"name="5B""#, r#"name="5B" state="hidden""#);
    assert_eq!(entrants(hidden), ["Ana|Norte|", "Rui|Sul|"]);
}

#[test]
fn other_formats_and_damaged_files_are_told_how_to_save() {
    let workbook = small_workbook();
    let empty_zip = [b"PK\x05\x06".as_slice(), &[0; 18]].concat();
    for file in [
        b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".to_vec(),
        with_part(&empty_zip, "mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        workbook[..workbook.len() / 2].to_vec(),
        with_edit(&workbook, WORKSHEET, "</sheetData>", ""),
        with_edit(&workbook, WORKSHEET, r#"r="B2""#, r#"r="A2""#),
    ] {
        assert_refused(file, Unreadable, "save it as UTF-8 CSV or xlsx");
    }
}
