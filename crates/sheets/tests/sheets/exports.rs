use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use sheets::{Cell, Dialect, Sheet, to_csv, to_xlsx};

use crate::support::*;

fn standings() -> Sheet {
    let rows = vec![
        vec!["Sá, Inês".into(), 2.5.into(), Some(3_u32).into()],
        vec!["=1+1".into(), (-1.5).into(), None::<u32>.into()],
        vec!["a;\"b\"".into(), (-0.0).into(), f64::NAN.into()],
        vec!["007".into()],
    ];
    Sheet { rows, ..sheet("Standings", &["Name", "Points", "@"], &[]) }
}

#[test]
fn csv_follows_its_dialect() {
    let csv = |dialect| String::from_utf8(to_csv(&standings(), dialect)).unwrap();
    assert_eq!(
        csv(Dialect::Comma),
        "\u{feff}Name,Points,'@\r\n\"Sá, Inês\",2.5,3\r\n'=1+1,-1.5,\r\n\"a;\"\"b\"\"\",0,\r\n007,,\r\n"
    );
    assert_eq!(
        csv(Dialect::Semicolon),
        "\u{feff}Name;Points;'@\r\nSá, Inês;2,5;3\r\n'=1+1;-1,5;\r\n\"a;\"\"b\"\"\";0;\r\n007;;\r\n"
    );
}

#[test]
fn csv_text_never_starts_like_a_formula() {
    for text in ["=1+1", "+1", "-1", "@x", "\tx", " =1", "＝1", "'=1"] {
        let csv = to_csv(&sheet("", &["Name"], &[&[text]]), Dialect::Comma);
        assert_eq!(String::from_utf8(csv).unwrap(), format!("\u{feff}Name\r\n'{text}\r\n"));
    }
}

#[test]
fn csv_text_has_no_formula_after_the_other_delimiter() {
    let table = sheet("", &["Name"], &[&["x;=1+1;"], &["x,@y"], &["Ana-Rita; 5.º"]]);
    let csv = |dialect| String::from_utf8(to_csv(&table, dialect)).unwrap();
    assert_eq!(csv(Dialect::Comma), "\u{feff}Name\r\nx;'=1+1;\r\n\"x,'@y\"\r\nAna-Rita; 5.º\r\n");
    assert_eq!(
        csv(Dialect::Semicolon),
        "\u{feff}Name\r\n\"x;'=1+1;\"\r\nx,'@y\r\n\"Ana-Rita; 5.º\"\r\n"
    );
}

#[test]
fn xlsx_cells_keep_their_types() {
    let file = to_xlsx(&[standings()]).unwrap();
    let range = Xlsx::new(Cursor::new(&file)).unwrap().worksheet_range("Standings").unwrap();
    let text = |text: &str| Data::String(text.into());
    assert_eq!(
        range.rows().skip(1).collect::<Vec<_>>(),
        [
            [text("Sá, Inês"), Data::Float(2.5), Data::Float(3.0)],
            [text("=1+1"), Data::Float(-1.5), Data::Empty],
            [text("a;\"b\""), Data::Float(0.0), Data::Empty],
            [text("007"), Data::Empty, Data::Empty],
        ]
    );
    let xml = part(&file, WORKSHEET);
    for expected in [r#"state="frozen""#, r#"bestFit="1""#, r#"<c r="A1" s="1""#] {
        assert!(xml.contains(expected), "no {expected} in {xml}");
    }
    assert!(!xml.contains("<f>"));
    assert!(part(&file, "xl/styles.xml").contains("<b/>"));
}

#[test]
fn any_sheet_name_is_made_valid_and_unique() {
    let (long, emoji) = ("é".repeat(40), "🎲".repeat(20));
    let wanted = ["A/B: [1]?", "", "'x'", "X", "history", &long, &long, &emoji];
    let file = to_xlsx(&wanted.map(|name| sheet(name, &[], &[]))).unwrap();
    let shortened = ["é".repeat(31), "é".repeat(27) + " (2)", "🎲".repeat(15)];
    let names = Xlsx::new(Cursor::new(file)).unwrap().sheet_names();
    assert_eq!(names[..5], ["A B   1", "Sheet", "x", "X (2)", "history (2)"]);
    assert_eq!(names[5..], shortened);
}

#[test]
fn a_table_past_excels_limits_is_an_error() {
    let too_wide = Sheet { rows: vec![vec![Cell::Empty; 70_000]], ..Sheet::default() };
    assert!(to_xlsx(&[too_wide]).is_err());
    assert!(to_xlsx(&[sheet("", &[&"x".repeat(40_000)], &[])]).is_err());
}

#[test]
fn awkward_names_read_back_from_every_format() {
    let names = [
        "=1+1",
        "'=1",
        "'t Hart",
        "-",
        "@x",
        "007",
        "Name",
        "\"Zé\" Sá",
        "a,b;c",
        "x;=1+1;",
        "x,'=1, -2",
        "x;\"@y",
        "sep=;",
        "#N/A",
        "_x0041_",
        "<r>&</r>",
        "<r><t>x</t></r>",
        "TRUE",
        "Total",
    ];
    let rows = names.iter().map(|&name| vec![1.into(), name.into(), "+EB".into()]).collect();
    let table = Sheet { rows, ..sheet("Standings", &["Rank", "Name", "School"], &[]) };
    let [comma, semicolon] = [Dialect::Comma, Dialect::Semicolon].map(|d| to_csv(&table, d));
    for file in [comma, semicolon, to_xlsx(&[table]).unwrap()] {
        assert_eq!(entrants(file), names.map(|name| format!("{name}|+EB|")));
    }
}
