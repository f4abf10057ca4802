//! xls and ods files.

use sheets::RosterErrorKind::{Invalid, TooLarge, Unreadable};
use sheets::{MAX_UNPACKED_BYTES, read_roster};

use crate::support::*;
use crate::writers::*;

const ROWS: &[&[&str]] = &[&["Nome", "Escola"], &["Inês", "Évora"], &["João"], &["Zé"]];

#[test]
fn they_read_like_csv() {
    let rows: &[&[&str]] = &[
        &["Torneio"],
        &[""],
        &["", "Nome", "Escola", "Elo", "Turma"],
        &["", "Inês", "São José", "1500", "A"],
        &["", "Łukasz", "", "", "B"],
        &[""],
        &["Feito com PairMaster"],
    ];
    let csv = rows.iter().map(|row| row.join(";") + "\n").collect::<String>();
    assert_eq!(entrants(&csv), ["Inês|São José|1500", "Łukasz||"]);
    for file in [xls(&[rows], &[]), ods(&ods_rows(rows))] {
        assert_eq!(read_roster(&file, None), read_roster(csv.as_bytes(), None));
    }
}

#[test]
fn a_merged_school_belongs_to_each_of_its_rows() {
    let merged = ods_cell("", "Inês") + &ods_cell(r#"table:number-rows-spanned="2""#, "Évora");
    let gap = ods_row(r#"table:number-rows-repeated="3""#, "<table:table-cell/>");
    let rows = gap + &ods_rows(&ROWS[..1]) + &ods_row("", &merged) + &ods_rows(&ROWS[2..]);
    for file in [xls(&[ROWS], &xls_record(0x00E5, &[1, 1, 2, 1, 1])), ods(&rows)] {
        assert_eq!(entrants(file), ["Inês|Évora|", "João|Évora|", "Zé||"]);
    }
}

#[test]
fn an_xls_formula_gives_its_saved_result() {
    // C2 holds `=1500`, and 1500 is 0x4097_7000_0000_0000 as a float.
    let formula = xls_record(0x0006, &[1, 2, 0, 0, 0, 0x7000, 0x4097, 0, 0, 0, 3, 0xDC1E, 0x05]);
    assert_eq!(
        entrants(xls(&[&[&["Nome", "Escola", "Elo"], &["Inês"]]], &formula)),
        ["Inês||1500"]
    );
}

#[test]
fn a_second_sheet_of_other_entrants_is_refused() {
    let file = xls(&[ROWS, &[&["Nome"], &["Rui"]]], &[]);
    assert_refused(file, Invalid, "sheet \"B\", row 2: \"Rui\" is not on sheet \"A\"");
}

#[test]
fn a_password_is_named() {
    let manifest = b"<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    let locked = with_part(&ods(""), "META-INF/manifest.xml", manifest);
    for file in [
        compound_file("EncryptedPackage", b"secret"),
        xls(&[ROWS], &xls_record(0x002F, &[1])),
        with_part(&locked, "content.xml", b"\xFF<\x00secret"),
    ] {
        assert_refused(file, Unreadable, "the workbook has a password");
    }
}

#[test]
fn formatting_out_to_the_last_row_and_column_costs_nothing() {
    let empty = r#"<table:table-cell table:number-columns-repeated="16384"/>"#;
    let rest = ods_row(r#"table:number-rows-repeated="1048572""#, empty);
    assert_eq!(entrants(ods(&(ods_rows(ROWS) + &rest))).len(), 3);
}

#[test]
fn an_ods_file_that_expands_too_far_is_refused() {
    let (wide, tall) =
        (r#"table:number-columns-repeated="16000""#, r#"table:number-rows-repeated="5000""#);
    let padding = format!("<table:table-cell {wide}/>");
    for more in [
        ods_row(tall, &ods_cell(wide, "x")),
        ods_row(tall, &ods_cell("", &"x".repeat(100_000))),
        ods_row("", &ods_cell(wide, r#"<text:s text:c="30000"/>"#)),
        ods_row("", &padding.repeat(2)).repeat(1000),
        ods_row(tall, "") + &ods_row("", &(padding.clone() + &ods_cell("", "x"))),
        " ".repeat(MAX_UNPACKED_BYTES),
    ] {
        assert_refused(ods(&(ods_rows(ROWS) + &more)), TooLarge, "unpacks to more");
    }
}

#[test]
fn an_xls_file_that_expands_too_far_is_refused() {
    let long = "é".repeat(30_000);
    let copies: Vec<_> = (1..5000).flat_map(|row| xls_cell(row, 0, 0)).collect();
    for file in [xls(&[&[&[&long]]], &copies), xls(&[ROWS], &xls_cell(65_535, 255, 0))] {
        assert_refused(file, TooLarge, "unpacks to more");
    }
}
