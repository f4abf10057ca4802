//! Rosters as request bodies. The `sheets` crate has the tests of the files themselves.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use sheets::{Sheet, to_xlsx};

use crate::helpers::*;
use crate::support::{Answer, Node};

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
        (
            "text/plain",
            format!("\u{feff}{CSV}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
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
async fn skipped_rows_and_ignored_columns_are_in_the_answer() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 0).await;
    let entered =
        upload(&event, "text/csv", format!("{CSV}\r\nFeito com PairMaster")).await.created();
    assert_eq!(list(&entered["items"]).len(), 2);
    assert_eq!(
        entered["skipped"],
        json!([{"row": 8, "text": "Feito com PairMaster", "reason": "note"}])
    );
    assert_eq!(entered["ignored_columns"], json!([{"column": "A", "header": "N.º"}]));
}

#[tokio::test]
async fn a_roster_sent_twice_is_refused_until_the_request_says_what_is_meant() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 0).await;
    let first = upload(&event, "text/csv", CSV).await.created();
    let detail = upload(&event, "text/csv", CSV).await.refused(409, "already_entered");
    assert_mentions(&detail, "2 of 2: Inês, Inês; send ?repeats=skip");
    let retyped = json!({"name": " INE\u{302}S\u{a0}", "school": "évora "});
    let mixed = json!([{"name": "Rui"}, retyped, {"name": "Inês", "school": "Faro"}]);
    assert_mentions(
        &event.post("/entrants", mixed.clone()).await.refused(409, "already_entered"),
        "1 of 3",
    );
    event.post("/entrants?repeats=maybe", mixed.clone()).await.refused(400, "invalid_query");
    assert_eq!(event.items("/entrants").await, list(&first["items"]));

    let skipping =
        event.post_with_key("/entrants?repeats=skip", "once", mixed.clone()).await.created();
    assert_includes(
        &skipping,
        &json!({
            "items": [{"name": "Rui"}, {"school": "Faro"}], "warnings": [],
            "skipped": [{"row": 2, "reason": "already_entered"}],
        }),
    );
    assert_eq!(event.post_with_key("/entrants", "once", mixed.clone()).await.created(), skipping);
    let nobody = event.post("/entrants?repeats=skip", mixed.clone()).await.created();
    assert_eq!((list(&nobody["items"]).len(), list(&nobody["skipped"]).len()), (0, 3));

    let again = event.post("/entrants?repeats=enter", mixed).await.created();
    assert_mentions(text(&again["warnings"][0]), "3 of these, starting with Rui");
    let again = json!({"entrants": column(list(&again["items"]), "id")});
    event.post("/remove-entrants", again).await.ok();
    assert_eq!(event.items("/entrants").await.len(), 4);
}

#[tokio::test]
async fn equal_rows_in_one_list_are_namesakes() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 0).await;
    let anas = |count| json!(vec![json!({"name": "Ana"}); count]);
    let two = event.post("/entrants", anas(2)).await.created();
    assert_mentions(text(&two["warnings"][0]), "1 of these, starting with Ana");
    let third = event.post("/entrants?repeats=skip", anas(3)).await.created();
    assert_eq!(column(list(&third["skipped"]), "row"), json!([1, 2]));
    assert_eq!(event.items("/entrants").await.len(), 3);
}

#[tokio::test]
async fn a_repeat_is_known_in_every_group_of_the_event() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"rounds": 1})), 4).await;
    let groups = event.post("/groups", json!({"size": 2})).await.created();
    let [one, other] = [0, 1].map(|at| event.stage(&groups["items"][at]["id"]));
    one.post("/entrants", json!([{"name": "Late"}])).await.created();
    for stage in [&event, &one, &other] {
        for name in ["Late", "P0"] {
            stage.post("/entrants", json!([{"name": name}])).await.refused(409, "already_entered");
        }
    }
}

#[tokio::test]
async fn of_rosters_that_race_on_two_nodes_one_is_entered() {
    let one = node().await;
    let two = Node::start(&one.db).await;
    let event = Event::create(&one, board(json!({})), 0).await;
    let desks = [event.clone(), event.on(&two), event.clone(), event.on(&two)];
    for round in 0..5 {
        let roster = json!([{"name": format!("P{round}")}]);
        let answers = join_all(desks.iter().map(|it| it.post("/entrants", roster.clone()))).await;
        let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 409, 409, 409]);
    }
    assert_eq!(event.items("/entrants").await.len(), 5);
}

#[tokio::test]
async fn a_roster_of_twelve_thousand_keeps_its_order() {
    let node = node().await;
    let event = Event::create(&node, board(json!({})), 0).await;
    let names: Vec<_> = (0..12_000).map(|it| format!("Aluno {it}")).collect();
    let entered = upload(&event, "text/csv", format!("Nome\n{}", names.join("\n"))).await.created();
    assert!(column(list(&entered["items"]), "name") == json!(names));
}
