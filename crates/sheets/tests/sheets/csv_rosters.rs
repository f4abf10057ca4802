use sheets::RosterErrorKind::{Invalid, Unreadable};
use sheets::read_roster;

use crate::support::{assert_refused, entrants};

#[test]
fn a_file_as_users_save_it_reads_like_a_clean_one() {
    for file in [
        "name,school,rating\nInês Sá,\"EB 2,3\",1500\nRui,,\n",
        "\u{feff}NOME;ESCOLA;ELO\r\nInês Sá;EB 2,3;1.500\r\nRui;;\r\n",
        "Rating\tSchool name\tFull name\r1,500\tEB 2,3\tInês Sá\r\t\tRui",
        "sep=;\nNome;Escola;Rating\nInês Sá;EB 2,3;1500,00\nRui\n\u{1a}",
        "\"sep=|\"\nName|Club|Rating\nInês Sá|EB 2,3|1500.0\nRui||-\n",
        "Jogos, 2026, \"final\n\nNome;Escola;Rating\n;;\nInês Sá;EB 2,3;1\u{a0}500\n\nRui;;\n;;\n",
        "Participantes;;\n;;\nAluno(a);Colégio;Elo\nInês Sá;EB 2,3;1500\nRui;;\n",
        "Nome:;Prof. Luz\nEscola:;Norte\nNome;Escola;Elo\nInês Sá;EB 2,3;1500\nRui;;\n",
        "N.º;Nome do aluno;Turma;Escola;Clube;Elo\n1;Inês Sá;A;EB 2,3;X;1500\n2;Rui;B;;;\n3;;;;;\n",
        "Apelido;Nome;Escola;Rating\nSá;Inês;EB 2,3;1500\n;Rui;;\n",
        "First_Name;Last Name;School;Rating\nInês;Sá;EB 2,3;1500\nRui;;;\n",
        "Name;First name;Surname;School;Rating\nInês Sá;I.;S.;EB 2,3;1500\nRui;R.;;;\n",
        "Nome / Name;Escola / School;Rating*\n\"Inês\r\nSá\";\"EB\n2,3\";1500\nRui;;\n",
        " Nome\u{a0}; Escola; Elo\n Ine\u{302}s\u{a0} Sá\u{200b}; \"EB 2,3\"; 1500 \n\"Rui\" ;\u{a0};\n",
        ";Nome;Escola;Elo\n;Inês Sá;EB 2,3;1500;;\n;Nome;Escola;Elo\n;Rui;;;\n",
    ] {
        assert_eq!(entrants(file), ["Inês Sá|EB 2,3|1500", "Rui||"], "{file:?}");
    }
}

#[test]
fn two_pupils_may_share_a_name() {
    assert_eq!(entrants("Nome\nAna\nAna\n\"Sá, Rui\"\n"), ["Ana||", "Ana||", "Sá, Rui||"]);
}

#[test]
fn rows_are_numbered_as_a_spreadsheet_shows_them() {
    let file = "sep=;\r\nTitle\r\n\r\nName;Notes\r\nAna;\"two\r\nlines\"\r\n\r\n;\r\nRui;x";
    let entrants = read_roster(file.as_bytes(), None).unwrap().entrants;
    assert_eq!(entrants.iter().map(|e| e.row).collect::<Vec<_>>(), [4, 7]);
}

#[test]
fn a_doubtful_file_is_refused_with_its_row_and_cause() {
    for (file, words) in [
        ("", "the file is empty"),
        ("Ana,Norte\nRui,Sul\n", "no header row"),
        ("\"Title\nName,School\nAna,Norte\n", "row 1: a quote"),
        ("Name,School\n,\n", "no entrants"),
        ("Name,School,Nome\nAna,Norte,Eva\n", "row 1: columns A (\"Name\") and C (\"Nome\")"),
        ("Name,First name\nSilva,Ana\n", "could both be the name"),
        ("Name,School,Escola\nAna,Norte,Sul\n", "could both be the school"),
        ("Name,School\nAna,Norte\n,Sul\n", "row 3: there is \"Sul\" but no name"),
        ("Name,Class\nAna,5A\n,5B\n", "row 3: there is \"5B\" but no name"),
        ("Name,School\nAna,\"Norte\nRui,Sul\n", "row 2: a quote"),
        ("Name,School\n\"Ana,Norte\n\"Rui\",Sul\n", "row 2: a quote"),
        ("Name,School,Notes\nAna,Norte,\"late\nRui,Sul,\n", "row 2: a quote"),
        ("Name,School,Notes\nAna, \"EB 2,3\"\n", "row 2: a quote"),
        ("Name,School\nSilva, Ana,Norte\n", "row 2: \"Silva, Ana,Norte\" has more cells"),
        ("Name,School\nSilva, Ana,\n", "has more cells"),
        ("Name,School,Notes\nAna,EB 2,3 Norte,\n", "has more cells"),
        ("Name\nAna\nSilva, Rui\n", "row 3: \"Silva, Rui\" has more cells"),
        ("Name;School\nAna;Norte\nRui,Sul\n", "row 3: \"Rui,Sul\" is separated by ','"),
        ("Name,School\nAna,Norte\nSchool,Name\nSul,Rui\n", "row 3: this is a second header"),
        ("Name,School\nAna,Norte\nJuniors,\nName,School\n", "row 4: this is a second header"),
        ("Ana,Sul\nÉva,Sul\nName,School\nRui,Sul\n", "row 3: the header seems to be sorted"),
        ("Name\nA\u{7}na\n", "row 2: the name \"A na\" has a control character, U+0007"),
    ] {
        assert_refused(file, Invalid, words);
    }
}

#[test]
fn lengths_are_counted_in_characters() {
    let file = |name, school| format!("Name,School\n{},{}", "é".repeat(name), "ç".repeat(school));
    assert_eq!(entrants(file(64, 120)), [format!("{}|{}|", "é".repeat(64), "ç".repeat(120))]);
    assert_refused(file(65, 1), Invalid, "longer than 64 characters");
    assert_refused(file(1, 121), Invalid, "longer than 120 characters");
    assert_eq!(read_roster(file(65, 1).as_bytes(), None).unwrap_err().row(), Some(2));
}

#[test]
fn a_rating_is_a_whole_number_in_range() {
    let file = |rating| format!("Name;Rating\nAna;{rating}");
    for (text, rating) in
        [("0", 0), ("1,50E+03", 1500), ("9999", 9999), ("1.500,00", 1500), ("950.000", 950)]
    {
        assert_eq!(entrants(file(text)), [format!("Ana||{rating}")]);
    }
    for text in ["10000", "-1", "1500,5", "1.5", "0.500", "15 00", "abc", "1e3", "99999999999"] {
        assert_refused(file(text), Invalid, &format!("row 2: the rating \"{text}\""));
    }
}

#[test]
fn text_is_utf8_unless_a_charset_or_a_byte_order_mark_says_otherwise() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (file, charset) in [
        (b"Nome\nIn\xEAs".to_vec(), "Windows-1252"),
        (b"Nome\nIn\xEAs".to_vec(), "iso-8859-1"),
        (utf16("Nome\nInês"), "utf-16le"),
    ] {
        assert_eq!(read_roster(&file, Some(charset)).unwrap().entrants[0].name, "Inês");
        assert_refused(file, Unreadable, "not UTF-8 text; save it as UTF-8 CSV or xlsx");
    }
    let unicode_text = "\u{feff}Nome\tEscola\r\nInês\tÉvora\r\n";
    let big_endian = unicode_text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in [utf16(unicode_text), big_endian] {
        assert_eq!(entrants(&file), ["Inês|Évora|"]);
        assert_eq!(read_roster(&file, Some("utf-16")), read_roster(&file, Some("windows-1252")));
    }
    assert_refused(utf16("Nome\nAna"), Unreadable, "not UTF-8 text");
    let unknown = read_roster(b"Nome\nAna", Some("klingon")).unwrap_err();
    assert!(unknown.to_string().contains("\"klingon\", is unknown"), "{unknown}");
}
