//! What stands under and beside the list.

use sheets::RosterErrorKind::{Invalid, TooLarge};
use sheets::{read_roster, to_xlsx};

use crate::support::*;

const START_LIST: &str =
    "Taça\nNo.;Name;Rtg;Club/City\n1;Inês Sá;1400;Norte\n2;Rui Luz;0;Sul\n3;Eva Paz;0;Sul\n";
const SCHOOLS: &str = "Nome;Escola\nInês Sá;Norte\nRui Luz;Sul\nEva Paz;Sul\n";
const NAMES: &str = "Nome\nInês Sá\nRui Luz\nEva Paz\n";

#[test]
fn what_follows_the_list_is_skipped_and_reported() {
    for (list, below, rows) in [
        (START_LIST, "\nMade with PairMaster", &[7][..]),
        (START_LIST, "\nPairMaster\nhttps://example.org/cup", &[7, 8]),
        (START_LIST, "Printed by the club", &[6]),
        (START_LIST, "\nMade with PairMaster, version 2", &[7]),
        (START_LIST, "\nÁrbitro:;João Reis", &[7]),
        (START_LIST, "4;;;\n5;;;\n;;;Página 1 de 2: fim", &[8]),
        (SCHOOLS, ";\nTrazer lanche para a tarde;", &[6]),
        (SCHOOLS, "Nota: chegar cedo", &[5]),
        (SCHOOLS, "* a confirmar", &[5]),
        (SCHOOLS, "Total;3", &[5]),
        (SCHOOLS, "-----\nTotal de alunos;3", &[5, 6]),
        (SCHOOLS, "\nData:;12/03/2026", &[6]),
        (SCHOOLS, &format!("\n{}", "Os alunos devem trazer lanche. ".repeat(9)), &[6]),
        (NAMES, "\nBoa sorte!", &[6]),
        (NAMES, "\nObrigado por tudo, e até breve", &[6]),
    ] {
        let roster = read_roster(format!("{list}{below}").as_bytes(), None).expect(below);
        assert_eq!(
            roster.entrants,
            read_roster(list.as_bytes(), None).unwrap().entrants,
            "{below}"
        );
        assert_eq!(roster.skipped.iter().map(|it| it.row).collect::<Vec<_>>(), rows, "{below}");
    }
}

#[test]
fn a_credit_line_in_a_workbook_is_reported_with_its_text() {
    let rows: &[&[&str]] = &[&["1", "", "Inês", "Norte"], &[], &["Made with PairMaster"]];
    let file = to_xlsx(&[sheet("List", &["No.", "", "Name", "Club/City"], rows)]).unwrap();
    assert_eq!(entrants(&file), ["Inês|Norte|"]);
    let skipped = read_roster(&file, None).unwrap().skipped;
    assert_eq!((skipped[0].row, skipped[0].text.as_str()), (4, "Made with PairMaster"));
}

#[test]
fn what_could_be_a_name_or_a_note_is_refused_by_its_row() {
    for (list, below, words) in [
        (SCHOOLS, ";\nLevar lápis e borracha;", "row 6: \"Levar lápis e borracha\" could be"),
        (SCHOOLS, "Levar lápis", "row 5: \"Levar lápis\" could be a name or a note"),
        (SCHOOLS, "LEVAR LÁPIS", "row 5"),
        (SCHOOLS, "\nProfessora Ana Reis", "row 6"),
        (SCHOOLS, "\nTurma B\nGil Reis;Sul", "row 6: \"Turma B\""),
        (SCHOOLS, "Assinatura:\nAna Reis", "row 6"),
        (SCHOOLS, "\n;Norte", "row 6: there is \"Norte\" but no name"),
        (START_LIST, ";Bom Torneio", "row 6"),
        (START_LIST, "\nArbiter;João Reis", "row 7"),
        (START_LIST, "\n4;;1500;Sul", "row 7: there is \"Sul\" but no name"),
        (NAMES, "\nAna Reis", "row 6"),
        (NAMES, "Levar lápis\nLevar borracha", "row 5"),
    ] {
        assert_refused(format!("{list}{below}"), Invalid, words);
    }
}

#[test]
fn entrants_are_not_taken_for_notes() {
    for (list, below, more) in [
        (SCHOOLS, "Maria do Carmo d'Eça", 1),
        (SCHOOLS, "Total Recall", 1),
        (SCHOOLS, "Rui Sá Jr.", 1),
        (SCHOOLS, "\n\nGil Reis;Escola no Porto", 1),
        (SCHOOLS, "gil reis\nLia Reis;Sul", 2),
        (SCHOOLS, "gil reis;Sul\nlia reis", 2),
        (SCHOOLS, "Winner of the Cup;Sul", 1),
        (START_LIST, "\n4;Gil Reis;;", 1),
        (NAMES, "\nGil Reis\nLia Reis", 2),
        (NAMES, "\nGil Reis\n\nLia Reis\n\nIvo Reis", 3),
    ] {
        let roster = read_roster(format!("{list}{below}").as_bytes(), None).expect(below);
        assert_eq!((roster.entrants.len(), roster.skipped), (3 + more, vec![]), "{below}");
    }
}

#[test]
fn ignored_columns_are_named() {
    let file = "N.º;Nome;;Escola;Clube;Ciclo;\n1;Inês;x;Norte;;1.º;\n";
    let ignored = read_roster(file.as_bytes(), None).unwrap().ignored_columns;
    let ignored: Vec<_> = ignored.iter().map(|it| (&*it.column, it.header.as_deref())).collect();
    assert_eq!(
        ignored,
        [("A", Some("N.º")), ("C", None), ("E", Some("Clube")), ("F", Some("Ciclo"))]
    );
    assert_eq!(read_roster(SCHOOLS.as_bytes(), None).unwrap().ignored_columns, []);
}

#[test]
fn notes_are_limited() {
    let file = format!("{NAMES}{}", "Nota: x\n".repeat(1001));
    assert_refused(file, TooLarge, "more than 1000 rows that are not entrants");
}
