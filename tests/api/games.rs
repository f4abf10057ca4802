//! Choosing a game and its rules.

use serde_json::{Value, json};

use crate::common::{assert_includes, assert_mentions, column, graphomic, list, text};
use crate::support::server;

#[tokio::test]
async fn every_preset_can_be_played_and_every_schema_stands_alone() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let games = server.all("/games?limit=1").await;
    assert_eq!(column(&games, "name"), json!(["slimetrail", "graphomic"]));
    assert_eq!(
        column(list(&games[1]["presets"]), "name"),
        json!(["initial", "points", "trading", "adventure", "everything", "rivals", "nomic"])
    );
    for game in &games {
        let schema = &game["rules_schema"];
        for reference in schema.to_string().split(r#""$ref":""#).skip(1) {
            let target = reference.split('"').next().unwrap();
            assert!(schema.pointer(target.trim_start_matches('#')).is_some(), "{target}");
        }
        let keys = |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().cloned());
        let defaults = ana.post("/matches", json!({"game": game["name"]})).await.created();
        assert_eq!(defaults["rules"], game["presets"][0]["rules"]);
        // Rules name the pie rule only when it is on.
        let on = if game["name"] == "slimetrail" { json!({"pie": true}) } else { json!({}) };
        let whole = ana.post("/matches", json!({"game": game["name"], "rules": on})).await;
        assert_eq!(keys(&schema["properties"]), keys(&whole.created()["rules"]));

        for preset in list(&game["presets"]) {
            let in_full = json!({"game": game["name"], "rules": preset["rules"]});
            assert_eq!(ana.post("/matches", in_full).await.created()["rules"], preset["rules"]);
            let by_name = json!({"game": game["name"], "preset": preset["name"], "seat": "all"});
            let created = ana.post("/matches", by_name).await.created();
            assert_eq!((&created["rules"], created.get("warnings")), (&preset["rules"], None));
            let path = format!("/matches/{}", text(&created["id"]));
            let legal = ana.get(&format!("{path}/legal-moves?seat=0")).await.ok();
            let first = json!({"seat": 0, "move": legal["items"][0]});
            assert_eq!(ana.post(&format!("{path}/moves"), first).await.ok()["version"], 2);
        }
    }
}

fn graph(edges: Value) -> Value {
    json!({"board": {"type": "graph", "edges": edges}, "start": "q", "goals": [["p"], ["r"]]})
}

#[tokio::test]
async fn a_refused_set_up_names_the_key_and_creates_nothing() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let long_line: Value =
        (0..1_024).map(|n| json!([format!("{n}"), format!("{}", n + 1)])).collect();
    let slimetrail = [
        (json!({"variant": "speedy"}), "variant"),
        (json!({"colour": "blue"}), "colour"),
        (json!({"board": {"type": "hex", "width": 27, "height": 5}}), "board.width"),
        (json!({"board": {"type": "square", "width": 5, "height": 1}}), "board.height"),
        (json!({"board": {"type": "square", "width": 5, "height": 5, "depth": 5}}), "depth"),
        (json!({"board": {"type": "square", "width": 3, "height": 3}}), "start"),
        (json!({"start": "h8"}), "start"),
        (json!({"goals": [["a1"], []]}), "goals"),
        (json!({"slime": ["g7"]}), "slime"),
        (json!({"slime": ["a2", "b1", "b2", "f6", "f7", "g6"]}), "slime"),
        (graph(json!([["p", "q"], ["r", "s"]])), "not connected"),
        (graph(json!([["p", "q"], ["q", "r"], ["q", "q"]])), "board.edges"),
        (graph(json!([["p", "q"], ["q", "r"], ["r", "q"]])), "board.edges"),
        (graph(json!([["p", "q"], ["q", "r"], ["r", "a\u{0}b"]])), "board.edges"),
        (graph(long_line), "board.edges"),
        (json!([]), "rules"),
    ];
    let item = |name: &str| json!({"name": name, "price": 1, "holder": 0});
    let graphomic = [
        (json!({"players": 1}), "players"),
        (json!({"players": 17}), "players"),
        (json!({"players": -3}), "players"),
        (json!({"players": u64::MAX}), "players"),
        (json!({"neutrals": u64::MAX}), "neutrals"),
        (json!({"players": 16, "neutrals": 16, "shop": true}), "neutrals"),
        (json!({"order": "random"}), "order"),
        (json!({"max_phases": 10_001}), "max_phases"),
        (json!({"graphs": 3}), "graphs"),
        (json!({"anti_cycle": "v2", "neutrals": 10}), "anti_cycle"),
        (json!({"points": {"target": 0}}), "points.target"),
        (json!({"points": {"goal": 10}}), "goal"),
        (json!({"items": [{"name": "key", "price": 1}]}), "items[0].holder"),
        (json!({"items": [item("key"), item("key")]}), "items[1].name"),
        (json!({"items": [item("a\u{0}b")]}), "items[0].name"),
        (json!({"items": Value::from_iter((0..65).map(|n| item(&n.to_string())))}), "items"),
        (json!({"start": [[[0, 0], [0, 0]]]}), "start[0]"),
        (json!({"players": 2, "start": [[[0, -11], [0, 0]]]}), "start[0][0][1]"),
        (json!({"players": 2, "start": [[[0, 1], [0, 0]]]}), "start"),
        (json!({"variant": "classic"}), "variant"),
    ];
    for (game, cases) in [("slimetrail", &slimetrail[..]), ("graphomic", &graphomic[..])] {
        for (rules, cause) in cases {
            let answer = ana.post("/matches", json!({"game": game, "rules": rules})).await;
            assert_mentions(&answer.refused(422, "invalid_rules"), cause);
        }
    }
    let unknown = ana.post("/matches", json!({"game": "graphomic", "preset": "blitz"})).await;
    assert_mentions(&unknown.refused(422, "invalid_rules"), "blitz");
    let both = json!({"game": "graphomic", "preset": "points", "rules": {}});
    assert_mentions(&ana.post("/matches", both).await.refused(422, "invalid_rules"), "preset");
    assert_eq!(server.db.count("SELECT count(*) FROM events").await, 0);
}

#[tokio::test]
async fn a_degenerate_set_up_is_created_with_a_warning() {
    let server = server().await;
    let ana = server.player("Ana").await;
    for (rules, code) in [
        (json!({"players": 2}), "first_move_wins"),
        (json!({"players": 2, "own_edges": false}), "no_path_win"),
        (json!({"anti_cycle": "v1", "sad_bonus": true}), "no_lasting_cycles"),
    ] {
        let mut created = ana.post("/matches", graphomic(rules)).await.created();
        let warnings = created.as_object_mut().unwrap().remove("warnings").unwrap();
        assert_includes(&warnings, &json!([{"code": code}]));
        assert_eq!(server.look(text(&created["id"])).await, created);
    }
}
