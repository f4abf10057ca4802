//! The report file's fixed columns.

use tournament::{Date, Entrant, ErrorKind, Settings, TableResult, TrfHeader};

use crate::support::*;

const DAY: Date = Date { year: 2026, month: 3, day: 13 };
const HEADER: TrfHeader = TrfHeader { name: "Final\r\n001 de Évora", start: DAY, end: Some(DAY) };

#[test]
fn awkward_names_keep_to_their_columns() {
    let mut event = event(Settings::swiss(2), 0);
    for name in
        ["Inês\r\nConceição\u{2028}Sá", "Maria Albuquerque de Vasconcelos Mascarenhas", "Юрий"]
    {
        let mut entrant = Entrant::new(name);
        entrant.rating = name.starts_with('I').then_some(987);
        event.add_entrant(entrant).unwrap();
    }
    script(&mut event, &[(&[0, 1], TableResult::forfeit_win(0))], &[2]);
    script(&mut event, &[(&[2, 0], TableResult::draw())], &[1]);
    let expected = [
        "012 Final 001 de Evora",
        "042 2026/03/13",
        "052 2026/03/13",
        "062 3",
        "072 1",
        "092 Individual: Swiss",
        "001    1      Ines Conceicao Sa                  987                             1.5    1     2 w +     3 b =",
        "001    2      Maria Albuquerque de Vasconcelos                                   1.0    3     1 b -  0000 - U",
        "001    3      Iurii                                                              1.5    1  0000 - U     1 w =",
        "",
    ];
    assert_eq!(Vec::from_iter(event.trf(&HEADER).unwrap().split("\r\n")), expected);
}

#[test]
fn what_the_format_cannot_hold_is_refused() {
    let tables = event(with(Settings::swiss(1), |settings| settings.table_size = 3), 3);
    assert_eq!(tables.trf(&HEADER).unwrap_err().kind(), ErrorKind::NoTrf);
    assert!(event(Settings::swiss(1), 9999).trf(&HEADER).is_ok());
    assert_eq!(
        event(Settings::swiss(1), 10_000).trf(&HEADER).unwrap_err().kind(),
        ErrorKind::NoTrf
    );
}
