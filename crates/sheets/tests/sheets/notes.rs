//! What stands under and beside the list.

use sheets::RosterErrorKind::{Invalid, TooLarge};
use sheets::{read_roster, to_xlsx};

use crate::support::*;

const START_LIST: &str =
    "Taça\nNo.;Name;Rtg;Club/City\n1;Inês Sá;1400;Norte\n2;Rui Luz;0;Sul\n3;Eva Paz;0;Sul\n";
const SCHOOLS: &str = "Nome;Escola\nInês Sá;Norte\nRui Luz;Sul\nEva Paz;Sul\n";
const COMMAS: &str = "Nome,Escola\nInês Sá,Norte\nRui Luz,Sul\nEva Paz,Sul\n";
const SOME_SCHOOLS: &str = "Nome;Escola\nInês Sá;Norte\nRui Luz;\nEva Paz;Sul\n";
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
        (SCHOOLS, "Total de alunos;3 alunos", &[5]),
        (SCHOOLS, "-----;-----", &[5]),
        (COMMAS, "Total,2 alunos", &[5]),
        (COMMAS, "Nota:,trazer lanche", &[5]),
        (SCHOOLS, "Nota: trazer lanche;até sexta", &[5]),
        (SCHOOLS, "* * *\n(Continua)", &[5, 6]),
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

#[track_caller]
fn assert_doubted(list: &str, below: &str, row: usize) {
    let error = read_roster(format!("{list}{below}").as_bytes(), None).expect_err(below);
    assert_eq!(error.row(), Some(row), "{below}: {error}");
    assert!(error.to_string().contains("could be a name or a note"), "{below}: {error}");
}

#[test]
fn the_second_line_of_a_note_does_not_vouch_for_the_first() {
    for list in [SCHOOLS, SOME_SCHOOLS, NAMES] {
        assert_doubted(list, "Trazer lanche e caneta\nObrigada", 5);
        assert_doubted(list, "\nA Professora\nMaria Silva", 6);
        assert_doubted(list, "\nSuplentes\nZé Luz", 6);
        assert_doubted(list, "\nPagar quota\nMaria Silva", 6);
    }
    for list in [SCHOOLS, SOME_SCHOOLS] {
        assert_doubted(list, "Pagar quota\nMaria Silva", 5);
        assert_doubted(list, "\nConselho Geral\nMaria Silva", 6);
    }
}

#[test]
fn a_footer_that_fills_two_cells_is_refused() {
    for footer in [
        "Bring a pencil, a rubber and your lunch.",
        "Pack a pencil, a rubber and your lunch.",
        "Trazer lanche, lápis e borracha",
        "Impresso em,12/03/2026",
        "Professora responsável,Maria Silva",
        "Árbitro,João Costa",
        "Árbitro,João Costa\nMesa,Ana Reis",
    ] {
        assert_doubted(COMMAS, footer, 5);
        assert_doubted(COMMAS, &format!("\n{footer}"), 6);
        assert_doubted(SCHOOLS, &format!("\n{}", footer.replace(',', ";")), 6);
    }
    assert_doubted(SCHOOLS, "\nPessoa responsável;Maria Silva", 6);
    assert_doubted(SCHOOLS, "\nProf. Maria Silva;Sul", 6);
    assert_doubted(SCHOOLS, "Lisboa;12/03/2026", 5);
    assert_doubted(COMMAS, "\nLisboa, 12 de Março de 2026", 6);
    assert_doubted(SCHOOLS, "Escola:;Norte", 5);
    assert_doubted(START_LIST, "Mesa;João Costa", 6);
}

#[test]
fn a_caption_is_refused_wherever_it_stands() {
    for caption in [
        "Página 1 de 1",
        "Prof. Maria Silva",
        "Prof.ª Maria Silva",
        "Lista Provisória",
        "Trazer Lanche",
        "Suplentes",
        "FIM",
        "The End",
        "Chess-Results Server",
        "12/03/2026",
    ] {
        assert_doubted(SCHOOLS, caption, 5);
        assert_doubted(NAMES, &format!("{caption}\nGil Reis"), 5);
        assert_doubted("Nome\n", &format!("{caption}\nGil Reis"), 2);
    }
}

#[test]
fn a_possible_name_inside_the_list_is_not_skipped() {
    for name in ["rui silva jr.", "*Zé Luz", "(Zé Luz)", "Nguyen van To Anh"] {
        assert_eq!(entrants(format!("{NAMES}{name}\nGil Reis"))[3], format!("{name}||"));
    }
    for name in ["Nguyen van to Anh", "Rui silva jr.", "*zé luz", "Zé Luz?"] {
        assert_doubted(NAMES, &format!("{name}\nGil Reis\nLia Reis"), 5);
        assert_doubted(NAMES, &format!("\n{name}\nGil Reis\nLia Reis"), 6);
        assert_doubted(SCHOOLS, &format!("{name}\nGil Reis;Sul"), 5);
    }
    assert_doubted(NAMES, "*Zé Luz", 5);
    assert_doubted(NAMES, "rui silva jr.", 5);
}

#[test]
fn a_plain_note_inside_the_list_is_skipped() {
    for (list, below) in [
        (NAMES, "Nota: chegam tarde\nGil Reis\nLia Reis"),
        (NAMES, "Estes chegam mais tarde com os pais\nGil Reis\nLia Reis"),
        (SCHOOLS, "\nAlunos com autorização\nGil Reis;Sul\nLia Reis;Sul"),
    ] {
        let roster = read_roster(format!("{list}{below}").as_bytes(), None).expect(below);
        assert_eq!((roster.entrants.len(), roster.skipped.len()), (5, 1), "{below}");
    }
}

#[test]
fn teachers_may_play() {
    assert_eq!(entrants("Nome;Escola\nProf. Ana Reis;Norte\nProf. Rui Luz;Sul").len(), 2);
    assert_eq!(entrants(format!("{SCHOOLS}Prof. Ana Reis;Sul")).len(), 4);
}

#[test]
fn entrants_are_not_taken_for_notes() {
    for (list, below, more) in [
        (SCHOOLS, "Maria do Carmo d'Eça", 1),
        (SCHOOLS, "Gil Reis", 1),
        (SCHOOLS, "Gil Reis;\nLia", 2),
        (SCHOOLS, "Page Turner", 1),
        (SCHOOLS, "Ana Boa Morte", 1),
        (SCHOOLS, "gil reis;escola nova", 1),
        (SCHOOLS, "Gil reis;Escola 25 de Abril", 1),
        (SCHOOLS, "Gil Reis;Prof. Agostinho da Silva", 1),
        (SCHOOLS, "\ngil reis;Nova\nlia reis;Nova", 2),
        (SCHOOLS, "\nNguyen van to Anh;Sul", 1),
        (NAMES, "gil reis\nLia Reis", 2),
        (NAMES, "Gil reis\nLia Reis", 2),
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
