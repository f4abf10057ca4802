use sheets::RosterErrorKind::{Invalid, TooLarge};
use sheets::{MAX_BYTES, MAX_ENTRANTS, MAX_UNPACKED_BYTES};

use crate::support::*;

#[test]
fn entrants_are_limited() {
    let file = |count| format!("Name\n{}", "Ana\n".repeat(count));
    assert_eq!(entrants(file(MAX_ENTRANTS)).len(), MAX_ENTRANTS);
    assert_refused(file(MAX_ENTRANTS + 1), TooLarge, "more than 50000 entrants");
}

#[test]
fn bytes_rows_and_columns_are_limited() {
    assert_refused(format!("Name{}Ana", "\n".repeat(1 << 20)), TooLarge, "1048576 rows");
    assert_refused(vec![b'a'; MAX_BYTES + 1], TooLarge, "larger than 8 MiB");
    assert_refused(format!("Name,School\nAna{}", ",".repeat(20_000)), TooLarge, "16384 cells");
}

#[test]
fn unpacked_size_is_limited_whatever_the_zip_claims() {
    let mut file = with_part(&small_workbook(), WORKSHEET, &vec![b' '; MAX_UNPACKED_BYTES]);
    assert_refused(&file, TooLarge, "more than 32 MiB");

    let (truth, lie) = ((MAX_UNPACKED_BYTES as u32).to_le_bytes(), 1000_u32.to_le_bytes());
    let last_entry = file.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    let claimed_size = &mut file[last_entry + 24..][..4];
    assert_eq!(claimed_size, truth);
    claimed_size.copy_from_slice(&lie);
    assert_refused(&file, TooLarge, "more than it declares");
}

#[test]
fn a_shared_string_counts_each_time_it_is_used() {
    let long = "x".repeat(1 << 20);
    let file = with_edit(&small_workbook(), "xl/sharedStrings.xml", "Norte", &long);
    let row = format!("<row>{}</row></sheetData>", r#"<c t="s"><v>3</v></c>"#.repeat(10_000));
    assert_refused(with_edit(&file, WORKSHEET, "</sheetData>", &row), TooLarge, "unpacks to more");
}

#[test]
fn styles_that_would_fill_memory_are_not_read() {
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{}"/></numFmts><cellXfs>{}"#,
        "0".repeat(100_000),
        r#"<xf numFmtId="164"/>"#.repeat(1000),
    );
    // The part is left unclosed, so reading it would be an error.
    let file = with_part(&small_workbook(), "xl/styles.xml", styles.as_bytes());
    assert_eq!(entrants(file), ["Ana|Norte|"]);
}

#[test]
fn a_cell_in_the_far_corner_costs_no_grid() {
    let with_corner = |content: &str| {
        let row = format!(r#"<row r="1048576"><c r="XFD1048576"{content}</c></row></sheetData>"#);
        with_edit(&small_workbook(), WORKSHEET, "</sheetData>", &row)
    };
    assert_eq!(entrants(with_corner("><v>1</v>")), ["Ana|Norte|"]);
    let text = with_corner(r#" t="inlineStr"><is><t>Rui</t></is>"#);
    assert_refused(text, Invalid, "row 1048576: there is \"Rui\" but no name");
}
