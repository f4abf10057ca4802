//! Several tournaments from one roster.

use reqwest::Method;
use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Answer, Client, Node, Player};

/// Two games and two age groups, as several schools would spell them, with four pupils in each.
fn roster() -> String {
    let (games, ages) = (
        [["Rastros", "RASTROS"], ["Hex", "hex "]],
        [["1.º ciclo", "1º Ciclo"], ["2.º ciclo", "2"]],
    );
    let row = |at: usize| {
        let (school, spelling) = (["A", "B", "C", "Évora"][at % 4], at % 2);
        format!(
            "Aluno {at};Escola {school};{};{};Professor\n",
            ages[at / 4 % 2][spelling],
            games[at / 8][spelling]
        )
    };
    "Nome;Escola;Ciclo;Jogo;Professor\n".to_owned() + &(0..16).map(row).collect::<String>()
}

struct Championship {
    path: String,
    organiser: Player,
}

impl Championship {
    async fn create(node: &Client, settings: Value) -> Self {
        let organiser = node.player("Organiser").await;
        let made =
            organiser.post("/championships", with(json!({"name": "National"}), settings)).await;
        Self { path: format!("/championships/{}", text(&made.created()["id"])), organiser }
    }

    fn by(&self, player: &Player) -> Self {
        Self { path: self.path.clone(), organiser: player.clone() }
    }

    fn request(&self, method: Method, rest: &str) -> reqwest::RequestBuilder {
        self.organiser.request(method, &format!("{}{rest}", self.path))
    }

    async fn get(&self, rest: &str) -> Answer {
        Answer::to(self.request(Method::GET, rest)).await
    }

    async fn items(&self, rest: &str) -> Vec<Value> {
        list(&self.get(rest).await.ok()["items"]).to_vec()
    }

    async fn adjust(&self, request: Value) -> Answer {
        Answer::to(self.request(Method::PATCH, "").json(&request)).await
    }

    async fn enter(&self, query: &str, file: impl Into<String>) -> Answer {
        Answer::to(self.request(Method::POST, &format!("/entrants{query}")).body(file.into())).await
    }

    async fn tournaments(&self) -> Vec<Event> {
        let mut events = Vec::new();
        for tournament in list(&self.get("").await.ok()["tournaments"]) {
            let (id, organiser) = (text(&tournament["id"]).into(), self.organiser.clone());
            let mut event = Event { id, organiser, entrants: Vec::new() };
            event.entrants = ids(&column(&event.items("/entrants").await, "id"));
            events.push(event);
        }
        events
    }
}

#[tokio::test]
async fn one_roster_becomes_a_tournament_for_each_game_and_category() {
    let node = node().await;
    let championship = Championship::create(&node, json!({})).await;
    let entered = championship.enter("", roster()).await.created();
    assert_eq!(entered["ignored_columns"], json!([{"column": "E", "header": "Professor"}]));
    assert_eq!(list(&entered["items"]).len(), 16);

    let hex = json!({"game": "other", "game_name": "Hex", "play": "board", "visibility": "private", "entrants": 4});
    let rastros =
        json!({"game": "slimetrail", "rules": {"variant": "rastros"}, "entrants": 4, "rounds": 4});
    let expected = json!([
        with(hex.clone(), json!({"name": "Hex · 1.º ciclo", "category": "1.º ciclo"})),
        with(hex, json!({"name": "Hex · 2.º ciclo"})),
        with(rastros.clone(), json!({"name": "Rastros · 1.º ciclo"})),
        with(rastros, json!({"name": "Rastros · 2.º ciclo"})),
    ]);
    assert_includes(&championship.get("").await.ok()["tournaments"], &expected);

    let more = roster()
        + "Aluno 16;Escola A;1;Slimetrail;Professor\nAluno 0;Escola A;1;Produto;Professor\n";
    championship.enter("", more.clone()).await.refused(409, "already_entered");
    let again = championship.enter("?repeats=skip", more).await.created();
    assert_eq!(
        (list(&again["skipped"]).len(), &again["skipped"][15]["row"], &again["warnings"]),
        (16, &json!(17), &json!([]))
    );
    assert_eq!(
        column(list(&championship.get("").await.ok()["tournaments"]), "entrants"),
        json!([4, 4, 1, 5, 4])
    );
}

#[tokio::test]
async fn the_exported_entrants_are_a_roster_for_another_championship() {
    let node = node().await;
    let first = Championship::create(&node, json!({})).await;
    first.enter("", roster()).await.created();
    first.enter("", "Nome;Jogo;Elo\n=Ana;Gatos & Cães;1500\n").await.created();
    let english = first.get("/entrants?format=csv").await.text;
    for query in ["format=csv", "format=csv&language=pt&delimiter=semicolon", "format=xlsx"] {
        let file = first.request(Method::GET, &format!("/entrants?{query}")).send().await.unwrap();
        let second = Championship::create(&node, json!({})).await;
        let upload = second.request(Method::POST, "/roster").body(file.bytes().await.unwrap());
        assert_eq!(list(&Answer::to(upload).await.created()["items"]).len(), 17, "{query}");
        assert_eq!(second.get("/entrants?format=csv").await.text, english, "{query}");
    }
}

#[tokio::test]
async fn a_co_organiser_can_delete_a_tournament_of_her_own_roster_once_it_is_empty() {
    let node = node().await;
    let colleague = node.player("Colleague").await;
    let championship = Championship::create(&node, json!({"co_organisers": [colleague.id]})).await;
    let theirs = championship.by(&colleague);
    championship.enter("", "Nome;Jogo\nAna;Go\n").await.created();
    theirs.enter("", "Nome;Jogo\nRui;Hex\n").await.created();
    for (event, once_empty) in theirs.tournaments().await.iter().zip([403, 204]) {
        let path = format!("/tournaments/{}", event.id);
        let delete = async || Answer::to(colleague.request(Method::DELETE, &path)).await;
        delete().await.refused(403, "not_organiser");
        event.post("/remove-entrants", json!({"entrants": event.entrants})).await.ok();
        assert_eq!(delete().await.status, once_empty);
    }
    assert_eq!(column(list(&theirs.get("").await.ok()["tournaments"]), "name"), json!(["Go"]));
}

#[tokio::test]
async fn a_roster_with_any_fault_enters_nobody() {
    let node = node().await;
    let championship = Championship::create(&node, json!({"format": "round_robin"})).await;
    let many: String = (0..101).map(|it| format!("Aluno;Jogo {it}\n")).collect();
    for (file, reason, params) in [
        ("Nome;Escola\nAna;A\n".into(), "roster_has_no_games", json!({})),
        (
            "Nome;Jogo;Ciclo;Escalão\nAna;Hex;1;A\n".into(),
            "section_columns_ambiguous",
            json!({"column": "C", "other_column": "D"}),
        ),
        (
            roster().replace("Aluno 2;Escola C;1.º ciclo;Rastros", "Aluno 2;Escola C;1.º ciclo;"),
            "entrant_has_no_game",
            json!({"row": 4}),
        ),
        (
            roster().replace("Aluno 2;Escola C;1.º ciclo", "Aluno 2;Escola C;"),
            "entrant_has_no_category",
            json!({"row": 4, "name": "Aluno 2"}),
        ),
        (
            r#"[{"name":"Ana","game":"Hex"},{"name":"Rui"}]"#.into(),
            "entrant_has_no_game",
            json!({"entrant_number": 2}),
        ),
        (
            r#"[{"name":"Ana","game":"Hex"},{"name":"","game":"Go"}]"#.into(),
            "text_length",
            json!({"entrant_number": 2}),
        ),
        (
            "Nome;Jogo escolhido\nAna;Hex, Rastros\n".into(),
            "entrant_has_several_games",
            json!({"row": 2}),
        ),
        (format!("Nome;Jogo\n{many}"), "too_many_tournaments", json!({"most": 100})),
    ] {
        assert_includes(
            &championship.enter("", file).await.json(),
            &json!({"reason": reason, "params": params}),
        );
    }
    assert_eq!(championship.get("").await.ok()["tournaments"], json!([]));

    championship.enter("", roster()).await.created();
    let stray = championship.enter("", "Nome;Ciclo de escolaridade;Jogo\nAna;;Hex\n").await.json();
    assert_includes(&stray, &json!({"reason": "entrant_has_no_category", "params": {"row": 2}}));
    championship.tournaments().await[3].pair().await;
    let refused =
        championship.enter("", "Nome;Ciclo;Jogo\nAna;1;Hex\nRui;1;Go\nEva;2;Rastros\n").await;
    assert_includes(
        &refused.json(),
        &json!({"code": "entry_closed", "params": {"group": "Rastros · 2.º ciclo"}}),
    );
    assert_eq!(championship.items("/entrants").await.len(), 16);
}

#[tokio::test]
async fn retries_and_races_make_each_thing_once() {
    let node = node().await;
    let (organiser, other) = (node.player("Organiser").await, Node::start(&node.db).await);
    let create =
        async |name| organiser.post_with_key("/championships", "key", json!({"name": name})).await;
    let made = create("National").await.created();
    assert_eq!(create("National").await.created(), made);
    create("Regional").await.refused(422, "idempotency_key_reused");
    assert_eq!(
        column(&organiser.all("/players/me/championships").await, "id"),
        json!([made["id"]])
    );

    let path = format!("/championships/{}", text(&made["id"]));
    let send = async |on: &Client, key, name| {
        let rows = json!([{"name": name, "game": "Hex"}, {"name": name, "game": "Go"}]);
        organiser.on(on).post_with_key(&format!("{path}/entrants"), key, rows).await.created()
    };
    let (first, retry, _) =
        tokio::join!(send(&node, "a", "Ana"), send(&other, "a", "Ana"), send(&other, "b", "Rui"));
    assert_eq!((&retry, &send(&node, "a", "Ana").await), (&first, &first));
    assert_eq!(
        column(list(&organiser.get(&path).await.ok()["tournaments"]), "entrants"),
        json!([2, 2])
    );
}

#[tokio::test]
async fn the_limit_names_those_over_it_until_a_school_is_within_it() {
    let node = node().await;
    let championship = Championship::create(&node, json!({"school_limit": 1})).await;
    let entered =
        championship.enter("", roster() + "Extra;ESCOLA EVORA;1;Hex;Professor\n").await.created();
    assert_eq!(
        entered["warnings"],
        json!(["Hex · 1.º ciclo: Escola Évora has 2 pupils; over its limit: Extra"])
    );
    let hex = &championship.tournaments().await[0];
    let over = json!([{"tournament": hex.id, "school": "Escola Évora", "entrants": 2, "over": [{"name": "Extra"}]}]);
    assert_includes(&championship.get("").await.ok()["over_limit"], &over);
    assert_eq!(
        championship.adjust(json!({"school_limit": null})).await.ok()["over_limit"],
        json!([])
    );
    hex.tell(3, "withdraw").await.ok();
    assert_eq!(championship.adjust(json!({"school_limit": 1})).await.ok()["over_limit"], json!([]));
}

#[tokio::test]
async fn its_organisers_run_every_tournament_and_nobody_else_sees_any() {
    let node = node().await;
    let (colleague, teacher) = (node.player("Colleague").await, node.player("Teacher").await);
    let championship = Championship::create(&node, json!({})).await;
    championship.enter("", roster()).await.created();
    let (hex, theirs) = (championship.tournaments().await.remove(0), championship.by(&colleague));
    for rest in ["", "/rooms", "/standings", "/schools", "/entrants", "/certificates", "/workbook"]
    {
        theirs.get(rest).await.refused(404, "unknown_championship");
    }
    theirs.enter("", roster()).await.refused(404, "unknown_championship");
    theirs.adjust(json!({"name": "Mine"})).await.refused(404, "unknown_championship");

    championship.adjust(json!({"co_organisers": [colleague.id]})).await.ok();
    theirs.enter("", "Nome;Jogo\nAna;Go\nRui;Go\n").await.created();
    for event in theirs.tournaments().await {
        event.pair().await;
    }
    theirs.adjust(json!({"co_organisers": []})).await.refused(403, "not_organiser");
    Answer::to(theirs.request(Method::DELETE, "")).await.refused(403, "not_organiser");
    hex.adjust(json!({"organiser": teacher.id})).await.refused(422, "invalid_settings");
    hex.adjust(json!({"co_organisers": [teacher.id]})).await.ok();
    hex.by(&colleague).get("").await.ok();
    championship.by(&teacher).get("").await.refused(404, "unknown_championship");

    championship.adjust(json!({"organiser": colleague.id})).await.ok();
    championship.get("").await.refused(404, "unknown_championship");
    hex.get("").await.refused(404, "unknown_tournament");
    assert_includes(
        &hex.by(&teacher).get("").await.ok(),
        &json!({"organiser": colleague.id, "co_organisers": [teacher.id]}),
    );

    let erase_herself = async || Answer::to(colleague.request(Method::DELETE, "/players/me")).await;
    erase_herself().await.refused(409, "sole_organiser");
    assert_eq!(Answer::to(theirs.request(Method::DELETE, "")).await.status, 204);
    hex.by(&teacher).get("").await.refused(404, "unknown_tournament");
    let named = format!(
        "SELECT count(*) FROM players WHERE entered_in = '{}' AND name IS NOT NULL",
        hex.id
    );
    assert_eq!((node.db.count(&named).await, erase_herself().await.status), (0, 204));
}

#[tokio::test]
async fn the_day_shows_in_rooms_schools_sheets_and_certificates() {
    let node = node().await;
    let championship = Championship::create(&node, json!({"format": "round_robin"})).await;
    championship.enter("", roster()).await.created();
    let events = championship.tournaments().await;
    events[0].post("/groups", json!({"size": 2})).await.created();
    events[1].tell(3, "withdraw").await.ok();
    events[2].pair().await;
    events[2].set(1, 1, json!({"winners": [0]})).await.ok();
    let rooms = championship.items("/rooms").await;
    assert_eq!(column(&rooms, "stage_name"), json!(["Group 1", "Group 2", null, null, null]));
    let open = json!([{"number": 2, "entrants": [{"name": "Aluno 1"}, {"name": "Aluno 2"}]}]);
    assert_includes(
        &rooms[3],
        &json!({"tournament_name": "Rastros · 1.º ciclo", "round": 1, "rounds": 3, "tables": 2, "open_tables": open}),
    );
    assert_eq!(
        column(&championship.items("/certificates").await, "place"),
        json!(vec![Value::Null; 15])
    );

    events[2].settle(&events[2].round(1).await).await;
    for (event, rounds) in [(&events[1], 3), (&events[2], 2)] {
        for _ in 0..rounds {
            event.settle(&event.pair().await).await;
        }
        event.finish().await.ok();
    }
    assert_eq!(
        column(&championship.items("/schools").await, "points"),
        json!([5.0, 3.0, 1.0, 0.0])
    );
    assert_includes(
        &json!(championship.items("/schools?school=escola+b").await),
        &json!([{"rank": 2, "entrants": 4}]),
    );
    let places =
        async |query| column(&championship.items(&format!("/certificates?{query}")).await, "place");
    assert_eq!(places("school=Escola+B").await, json!([null, 2, 2, null]));
    assert_eq!(places("school=Escola+B&places=1").await, json!([null, null, null, null]));

    let file = championship
        .get("/entrants?school=escola+evora&format=csv&language=pt&delimiter=semicolon")
        .await
        .text;
    let lines: Vec<_> = file.trim_start_matches('\u{feff}').lines().collect();
    assert_eq!(
        lines[..3],
        [
            "Torneio;Fase;Nome;Escola;Elo;Desistiu;Jogo;Categoria",
            "Hex · 1.º ciclo;Grupo 1;Aluno 11;Escola Évora;;;Hex;1.º ciclo",
            "Hex · 2.º ciclo;;Aluno 15;Escola Évora;;sim;Hex;2.º ciclo"
        ]
    );
    let book = championship
        .request(Method::GET, "/workbook?school=Escola+A&language=pt")
        .send()
        .await
        .unwrap();
    let sheets = workbook(book.bytes().await.unwrap().into());
    let sizes: Vec<_> = sheets.iter().map(|(name, rows)| (name.as_str(), rows.len())).collect();
    assert_eq!(sizes, [("Classificação", 5), ("Escolas", 2), ("Participantes", 5)]);
    championship.get("/standings?format=trf").await.refused(422, "no_trf");
}

#[tokio::test]
async fn an_event_that_ends_without_a_ranking_awards_no_place() {
    let node = node().await;
    let cut_short = Event::create(&node, board(json!({"format": "knockout"})), 4).await;
    cut_short.settle(&cut_short.pair().await).await;
    let no_final = Event::create(&node, board(json!({"rounds": 1})), 4).await;
    no_final.post("/groups", json!({"size": 2})).await.created();
    for round in list(&no_final.post("/groups/rounds", json!({})).await.created()["items"]) {
        no_final.settle(round).await;
    }
    for event in [cut_short, no_final] {
        event.post("/finish", json!({"early": true})).await.ok();
        assert_eq!(
            column(&event.items("/certificates").await, "place"),
            json!([null, null, null, null])
        );
    }
}
