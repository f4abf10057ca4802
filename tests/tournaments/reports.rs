//! Every report in every format.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Client};

const REPORTS: [&str; 6] = ["standings", "crosstable", "schools", "rounds", "games", "entrants"];

/// Inês has beaten `=1+1`, and Rui has had a half-point bye.
async fn played(node: &Client) -> Event {
    let mut event = Event::create(node, board(json!({"tiebreaks": ["WIN"]})), 0).await;
    let roster = json!([{"name": "Inês", "school": "Évora", "rating": 1500},
        {"name": "=1+1", "school": "@Sul"}, {"name": "Sá, Rui", "school": "evora"}]);
    event.enter(roster).await;
    let bye = format!("/entrants/{}/byes/1", event.entrants[2]);
    event.send(Method::PUT, &bye, json!({"kind": "half"})).await.ok();
    event.settle(&event.pair().await).await;
    event
}

#[tokio::test]
async fn each_report_says_the_same_as_json_csv_and_xlsx() {
    let node = node().await;
    let event = played(&node).await;
    let [ines, formula, rui] = &event.entrants[..] else { panic!() };
    let won = json!({"winners": [0], "forfeit": false});
    let documents = [
        json!([{"rank": 1, "entrant": ines, "name": "Inês", "points": 1.0, "tiebreaks": {"WIN": 1.0}},
            {"rank": 2, "points": 0.5}, {"rank": 3, "name": "=1+1"}]),
        json!([{"line": 1, "rounds": [{"outcome": "win", "seat": 0, "opponents": [formula]}]},
            {"rounds": [{"outcome": "half_bye"}]}, {"rounds": [{"outcome": "loss"}]}]),
        json!([{"rank": 1, "school": "Évora", "points": 1.5, "entrants": 2}, {"school": "@Sul"}]),
        json!([{"number": 1, "tables": [{"entrants": [ines, formula], "result": won}], "byes": [rui]}]),
        json!([{"round": 1, "table": 1, "seats": [{"name": "Inês"}, {"name": "=1+1"}], "result": won}]),
        json!([{"id": ines, "rating": 1500}, {"id": formula}, {"id": rui, "school": "evora"}]),
    ];
    let files = [
        "Rank|Name|School|Points|WIN\n1|Inês|Évora|1|1\n2|Sá, Rui|evora|0.5|0\n3|=1+1|@Sul|0|0",
        "Line|Rank|Name|School|Round 1|Points|WIN\n1|1|Inês|Évora|won v 3|1|1\n\
         2|2|Sá, Rui|evora|half-point bye|0.5|0\n3|3|=1+1|@Sul|lost v 1|0|0",
        "Rank|School|Points|Entrants\n1|Évora|1.5|2\n2|@Sul|0|1",
        "Round|Table|Player 1|School 1|Player 2|School 2\n1|1|Inês|Évora|=1+1|@Sul\n1|bye|Sá, Rui|evora||",
        "Round|Table|Player 1|School 1|Player 2|School 2|Result|Matches\n1|1|Inês|Évora|=1+1|@Sul|player 1 won|",
        &format!(
            "Name|School|Rating|Withdrawn|Id\nInês|Évora|1500||{ines}\n=1+1|@Sul|||{formula}\nSá, Rui|evora|||{rui}"
        ),
    ];
    let whole = workbook(event.download("/workbook").await);
    assert_eq!(whole.len(), REPORTS.len());
    for (((report, document), file), sheet) in REPORTS.iter().zip(documents).zip(files).zip(whole) {
        assert_includes(&event.items(&format!("/{report}")).await.into(), &document);

        let csv = file.replace("Sá, Rui", "\"Sá, Rui\"").replace('=', "'=").replace('@', "'@");
        let csv = format!("\u{feff}{}\r\n", csv.replace('|', ",").replace('\n', "\r\n"));
        assert_eq!(
            String::from_utf8(event.download(&format!("/{report}?format=csv")).await),
            Ok(csv)
        );

        let cell = |cell: &str| match cell.parse::<f64>() {
            Ok(number) => json!(number),
            Err(_) => json!((!cell.is_empty()).then_some(cell)),
        };
        let rows: Vec<Value> = file.lines().map(|row| row.split('|').map(cell).collect()).collect();
        assert_eq!(sheet.1, rows);
        assert_eq!(workbook(event.download(&format!("/{report}?format=xlsx")).await), [sheet]);
    }

    let portuguese = event.get("/standings?format=csv&delimiter=semicolon").await;
    assert_mentions(&portuguese.text, "2;Sá, Rui;evora;0,5;0");
    assert_eq!(portuguese.headers["content-type"], "text/csv; charset=utf-8");
    assert_eq!(
        portuguese.headers["content-disposition"],
        r#"attachment; filename="standings.csv""#
    );
    assert_eq!(event.items("/schools?best=1").await[0]["points"], 1.0);
    assert!(event.items("/rounds?round=2").await.is_empty());
    for query in ["format=pdf", "best=1"] {
        event.get(&format!("/standings?{query}")).await.refused(400, "invalid_query");
    }

    let trf = event.get("/standings?format=trf").await.text;
    let first = trf.lines().find(|line| line.starts_with("001")).unwrap();
    assert!(trf.starts_with("012 Open\r\n"), "{trf}");
    let fields = [&first[14..18], &first[48..52], &first[80..84], &first[91..]];
    assert_eq!(fields, ["Ines", "1500", " 1.0", "   2 w 1"]);
}

#[tokio::test]
async fn the_etag_holds_on_every_node_until_a_result_or_a_name_changes() {
    let (one, two) = (node().await, node().await);
    let event = played(&one).await;
    let since = async |known: &Answer| {
        let request = event.organiser.on(&two).request(Method::GET, &event.path("/standings"));
        Answer::to(request.header("If-None-Match", &known.headers["etag"])).await
    };
    let first = event.get("/standings").await;
    let unchanged = since(&first).await;
    assert_eq!((unchanged.status, unchanged.text.as_str()), (304, ""));
    assert_eq!(unchanged.headers["etag"], first.headers["etag"]);

    event.set(1, 1, json!({"winners": [1]})).await.ok();
    let corrected = since(&first).await;
    assert_eq!(corrected.ok()["items"][0]["name"], "=1+1");
    let entrant = &event.sign_in().await.0[&event.entrants[1]];
    event.post("/finish", json!({"early": true})).await.ok();
    let finished = since(&corrected).await;
    assert_eq!(entrant.delete("/players/me").await.status, 204);
    let erased = since(&finished).await.ok();
    assert_eq!(finished.status, 200);
    assert_eq!(erased["items"][0]["name"], "(erased)");
}

#[tokio::test]
async fn erasure_withdraws_an_entrant_and_takes_their_name_out_of_every_report() {
    let node = node().await;
    let mut event = Event::create(&node, online(json!({})), 4).await;
    event.enter(json!([{"name": "Zeferino"}, {"name": "P5"}])).await;
    let field = event.sign_in().await;
    let (leaver, round) = (&field.0[&event.entrants[4]], event.pair().await);
    assert_eq!(leaver.delete("/players/me").await.status, 204);

    assert_eq!(event.items("/entrants").await[4]["withdrawn"], true);
    assert_eq!(event.results().await[0]["result"]["reason"], "resignation");
    event.settle(&round).await;
    assert!(!event.pair().await.to_string().contains(&leaver.id));

    let mut seen = vec![format!("{:?}", workbook(event.download("/workbook").await))];
    seen.push(Value::from(event.results().await).to_string());
    for rest in ["/standings?format=trf", "/standings?format=csv", "/crosstable", "/games"] {
        seen.push(event.get(rest).await.text);
    }
    for text in seen {
        assert!(text.contains("(erased)") && !text.contains("Zeferino"), "{text}");
    }
    let logged = "SELECT count(*) FROM tournament_changes WHERE body LIKE '%Zeferino%'";
    assert_eq!(node.db.count(logged).await, 0);
    let links = event.post("/links", json!({"entrants": [leaver.id]})).await;
    links.refused(403, "not_your_entrant");
}

#[tokio::test]
async fn a_tournaments_files_come_in_portuguese_and_mark_who_withdrew() {
    let node = node().await;
    let mut event = Event::create(&node, board(json!({"tiebreaks": []})), 0).await;
    event
        .enter(json!([{"name": "Ana", "school": "Faro"}, {"name": "Rui", "school": "Beja"}]))
        .await;
    event.settle(&event.pair().await).await;
    event.tell(1, "withdraw").await.ok();
    for (report, expected) in [
        (
            "standings?",
            "Posição,Nome,Escola,Pontos,Desistiu\r\n1,Ana,Faro,1,\r\n2,Rui,Beja,0,sim\r\n",
        ),
        (
            "crosstable?school=beja&",
            "Linha,Posição,Nome,Escola,Ronda 1,Pontos,Desistiu\r\n2,2,Rui,Beja,perdeu contra 1,0,sim\r\n",
        ),
        (
            "games?",
            "Ronda,Mesa,Jogador 1,Escola 1,Jogador 2,Escola 2,Resultado,Partidas online\r\n1,1,Ana,Faro,Rui,Beja,o jogador 1 ganhou,\r\n",
        ),
        ("rounds?school=Porto&", "Ronda,Mesa,Jogador 1,Escola 1,Jogador 2,Escola 2\r\n"),
    ] {
        let file = event.download(&format!("/{report}format=csv&language=pt")).await;
        assert_eq!(String::from_utf8(file).unwrap(), format!("\u{feff}{expected}"));
    }
    let exported = event.download("/entrants?format=csv&language=pt").await;
    let copy = Event::create(&node, board(json!({})), 0).await;
    let entered =
        Answer::to(copy.organiser.request(Method::POST, &copy.path("/entrants")).body(exported))
            .await;
    assert_eq!(column(list(&entered.created()["items"]), "school"), json!(["Faro", "Beja"]));
}

#[tokio::test]
async fn a_portuguese_file_has_its_own_word_for_an_erased_pupil() {
    let node = node().await;
    let event = Event::create(&node, board(json!({"rounds": 1})), 2).await;
    event.settle(&event.pair().await).await;
    event.delete(&format!("/entrants/{}", event.entrants[0])).await;
    for (language, word) in [("pt", "(apagado)"), ("en", "(erased)")] {
        let file = event.get(&format!("/standings?format=csv&language={language}")).await.text;
        assert!(file.contains(word), "{file}");
    }
}
