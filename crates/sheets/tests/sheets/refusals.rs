//! Refusals as JSON.

use serde_json::{Value, json};
use sheets::{Sheet, read_roster, to_xlsx};

fn refusal(file: impl AsRef<[u8]>) -> Value {
    json!(read_roster(file.as_ref(), None).unwrap_err())
}

fn sheet(name: &str, entrant: &str) -> Sheet {
    Sheet { name: name.into(), header: vec!["Name".into()], rows: vec![vec![entrant.into()]] }
}

#[test]
fn a_fault_of_the_whole_file_has_no_place() {
    assert_eq!(refusal("Ana\nRui\n"), json!({"reason": "roster_header_missing"}));
    assert_eq!(refusal(b"In\xeas"), json!({"reason": "roster_not_text", "charset": "UTF-8"}));
}

#[test]
fn a_fault_of_a_row_has_its_number_and_unquoted_text() {
    assert_eq!(
        refusal("Name;Rating\nAna;high\n"),
        json!({"row": 2, "reason": "roster_rating_invalid", "text": "high", "least": 0, "most": 9999})
    );
    assert_eq!(
        refusal("Name;School;Escola\nAna;A;B\n"),
        json!({
            "row": 1, "reason": "roster_columns_ambiguous", "field": "school",
            "column": "B", "label": "School", "other_column": "C", "other_label": "Escola",
        })
    );
}

#[test]
fn a_fault_in_a_workbook_has_its_sheet() {
    assert_eq!(
        refusal(to_xlsx(&[sheet("North", "Ana"), sheet("South", "Rui")]).unwrap()),
        json!({
            "sheet": "South", "row": 2, "reason": "roster_split_across_sheets",
            "text": "Rui", "other_sheet": "North",
        })
    );
}

#[test]
fn a_refused_export_gives_the_cause() {
    let refusal = json!(to_xlsx(&[sheet("Long", &"a".repeat(40_000))]).unwrap_err());
    assert_eq!(refusal["reason"], "xlsx_not_writable");
    assert!(refusal["cause"].is_string());
}
