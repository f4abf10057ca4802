use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sheets::{Dialect, Roster, Sheet, read_roster, to_csv, to_xlsx};

use crate::support::*;
use crate::writers::{ods, ods_rows, xls};

const WORDS: &str = "[a-cé🎲0-9=+@'\",;<>&_-]{1,6}( [a-c=\",;']{1,4})?";

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Whatever comes in, what comes out is a refusal or a roster within its bounds.
fn assert_sound(file: &[u8]) {
    let Ok(Roster { entrants: roster, .. }) = read_roster(file, None) else { return };
    assert!(!roster.is_empty() && roster.is_sorted_by(|a, b| a.row < b.row));
    for entrant in roster {
        assert!((1..=64).contains(&entrant.name.chars().count()), "{entrant:?}");
        assert!(!entrant.name.contains(char::is_control), "{entrant:?}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn an_export_reads_back(people in prop::collection::vec((WORDS, WORDS), 1..20)) {
        let rows = people.iter().map(|(name, school)| vec![name.into(), school.into()]).collect();
        let table = Sheet { rows, ..sheet(&people[0].0, &["Name", "School"], &[]) };
        let expected: Vec<_> = people.iter().map(|(name, school)| format!("{name}|{school}|")).collect();
        prop_assert_eq!(&entrants(to_csv(&table, Dialect::Comma)), &expected);
        prop_assert_eq!(&entrants(to_csv(&table, Dialect::Semicolon)), &expected);
        prop_assert_eq!(&entrants(to_xlsx(&[table]).unwrap()), &expected);
    }

    #[test]
    fn no_cell_is_a_formula_however_the_file_is_split(
        rows in prop::collection::vec(prop::collection::vec("[a=+@'\",; \t\r\n-]{0,6}", 3), 30),
    ) {
        let rows = rows.iter().map(|row| row.iter().map(Into::into).collect()).collect();
        let table = Sheet { rows, ..sheet("", &["A", "B", "C"], &[]) };
        for dialect in [Dialect::Comma, Dialect::Semicolon] {
            let file = to_csv(&table, dialect);
            for (delimiter, quoting) in [(b',', true), (b';', true), (b'\t', true), (b',', false), (b';', false)] {
                let mut reader = csv::ReaderBuilder::new();
                reader.delimiter(delimiter).quoting(quoting).flexible(true);
                for record in reader.from_reader(&file[..]).records() {
                    for cell in &record.unwrap() {
                        prop_assert!(!cell.trim_start().starts_with(['=', '+', '-', '@']), "{cell:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_damaged_xls_or_ods_never_panics(at: Index, byte: u8) {
        let rows: &[&[&str]] = &[&["Name", "School"], &["Ana", "Norte"]];
        let mut file = xls(&[rows], &[]);
        *at.get_mut(&mut file) = byte;
        assert_sound(&file);
        let file = ods(&ods_rows(rows));
        let mut xml = part(&file, "content.xml").into_bytes();
        *at.get_mut(&mut xml) = byte;
        assert_sound(&with_part(&file, "content.xml", &xml));
    }

    #[test]
    fn a_damaged_workbook_never_panics(
        name in select(&[WORKSHEET, "xl/workbook.xml", "xl/sharedStrings.xml", "xl/styles.xml"]),
        at: Index,
        byte: u8,
    ) {
        let mut workbook = small_workbook();
        let mut xml = part(&workbook, name).into_bytes();
        *at.get_mut(&mut xml) = byte;
        assert_sound(&with_part(&workbook, name, &xml));
        *at.get_mut(&mut workbook) = byte;
        assert_sound(&workbook);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_never_panics(pieces in prop::collection::vec(select(&[
        "Name", "Nome:", "Aluno", "Apelido", "Entrant", "First name", "Full name", "Escola", "Elo",
        "Name,School\n", "sep=", ",", ",", ";", "\t", "\n", "\n", "\r", "\"", " ", "'", "é", "1",
        ".", "\u{feff}", "\u{a0}", "\u{301}",
    ]), 0..24)) {
        assert_sound(pieces.concat().as_bytes());
    }
}
