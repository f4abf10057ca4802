//! Rosters as request bodies. The `sheets` crate has the tests of the files themselves.

use reqwest::Method;
use serde_json::json;
use sheets::{Sheet, to_xlsx};

use crate::helpers::*;
use crate::support::Answer;

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const CSV: &str =
    "Campeonato\r\n\r\nN.º;ESCOLA;Nome;Rating\r\n1;Évora;Inês;1500\r\n\r\n2;;Inês;\r\n";

async fn upload(event: &Event, media_type: &str, file: impl Into<Vec<u8>>) -> Answer {
    let request = event.organiser.request(Method::POST, &event.path("/entrants"));
    Answer::to(request.header("Content-Type", media_type).body(file.into())).await
}

fn windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|character| u8::try_from(character).unwrap()).collect()
}

fn xlsx(rows: &[[&str; 3]]) -> Vec<u8> {
    let header = ["Nome", "Escola", "Rating"].map(String::from).into();
    let rows = rows.iter().map(|row| row.map(Into::into).into()).collect();
    to_xlsx(&[Sheet { name: "Alunos".into(), header, rows }]).unwrap()
}

#[tokio::test]
async fn a_roster_reads_the_same_however_it_is_sent() {
    let node = node().await;
    let expected = json!([{"name": "Inês", "school": "Évora", "rating": 1500},
        {"name": "Inês", "school": null, "rating": null}]);
    let mut source = Event::create(&node, board(json!({})), 0).await;
    source.enter(expected.clone()).await;
    let workbook = xlsx(&[["Inês", "Évora", "1500"], ["Inês", "", ""]]);
    for (media_type, file) in [
        ("text/csv", CSV.into()),
        ("application/x-www-form-urlencoded", format!("\u{feff}{CSV}").into()),
        ("text/tab-separated-values", CSV.replace(';', "\t").into()),
        ("text/csv; charset=\"Windows-1252\"", windows_1252(CSV)),
        (XLSX, workbook.clone()),
        ("application/octet-stream", workbook),
        ("application/x-www-form-urlencoded", expected.to_string().into()),
        ("text/csv", source.download("/entrants?format=csv").await),
        (XLSX, source.download("/entrants?format=xlsx").await),
    ] {
        let event = Event::create(&node, board(json!({})), 0).await;
        let entered = upload(&event, media_type, file).await.created();
        assert_includes(&entered, &json!({"items": expected, "warnings": []}));
    }
}

#[tokio::test]
async fn a_bad_roster_is_refused_with_its_cause_and_nothing_is_imported() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 0).await;
    let json = |text: &str| ("application/json", text.as_bytes().to_vec());
    let too_many = format!("Name\n{}", "Ana\n".repeat(sheets::MAX_ENTRANTS + 1));
    for ((media_type, file), status, code, cause) in [
        (("text/csv", format!("{CSV}3;Faro;Rui;high\r\n").into()), 422, "invalid_roster", "row 7"),
        ((XLSX, xlsx(&[["Rui", "Faro", ""], ["", "Faro", ""]])), 422, "invalid_roster", "row 3"),
        (("text/csv", "Ana,Faro\n".into()), 422, "invalid_roster", "header"),
        (("text/csv", windows_1252(CSV)), 400, "invalid_text", "UTF-8 CSV or xlsx"),
        (("text/csv; charset=klingon", CSV.into()), 400, "invalid_text", "klingon"),
        (("csv", CSV.into()), 400, "invalid_header", "Content-Type"),
        (json(r#"[{"name":"Rui"},{"name":" "}]"#), 422, "invalid_entrant", "entrant 2"),
        (json(r#"[{"name":"Rui","rating":10000}]"#), 422, "invalid_entrant", "rating"),
        (json(r#"[{"name":"Rui","age":9}]"#), 422, "invalid_request", "age"),
        (json(r#"{"name":"Rui"}"#), 422, "invalid_request", "list"),
        (json("[]"), 422, "invalid_entrant", "no entrants"),
        (("text/csv", too_many.into()), 413, "too_large", "50"),
        (("text/csv", vec![b'\n'; sheets::MAX_BYTES + 1]), 413, "too_large", "8 MiB"),
    ] {
        assert_mentions(&upload(&event, media_type, file).await.refused(status, code), cause);
    }
    assert_includes(&event.get("").await.ok(), &json!({"entrants": 0, "revision": 1}));
    let players = format!("SELECT count(*) FROM players WHERE entered_in = '{}'", event.id);
    assert_eq!(node.db.count(&players).await, 0);
}

#[tokio::test]
async fn a_roster_sent_twice_brings_a_warning_and_can_be_taken_out() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 0).await;
    let first = upload(&event, "text/csv", CSV).await.created();
    let second = upload(&event, "text/csv", CSV).await.created();
    assert_mentions(text(&second["warnings"][0]), "2 of these, starting with Inês");
    let again = json!({"entrants": column(list(&second["items"]), "id")});
    event.post("/remove-entrants", again).await.ok();
    assert_eq!(event.items("/entrants").await, list(&first["items"]));
}

#[tokio::test]
async fn a_roster_of_twelve_thousand_keeps_its_order() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 0).await;
    let names: Vec<_> = (0..12_000).map(|it| format!("Aluno {it}")).collect();
    let entered = upload(&event, "text/csv", format!("Nome\n{}", names.join("\n"))).await.created();
    assert!(column(list(&entered["items"]), "name") == json!(names));
}
