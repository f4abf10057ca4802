//! Slimetrail over HTTP: turns, guards, history and boards.

use serde_json::{Value, json};

use crate::common::{
    assert_includes, assert_mentions, column, duel, graphomic, list, slimetrail, version,
};
use crate::support::server;

#[tokio::test]
async fn only_the_owner_of_the_seat_on_turn_can_move() {
    let server = server().await;
    let (id, blue, red) = duel(&server).await;
    let (moves, resign) = (format!("/matches/{id}/moves"), format!("/matches/{id}/resign"));
    let (stranger, before) = (server.player("Eva").await, server.look(&id).await);
    let as_seat = |seat: usize| json!({"seat": seat, "move": {"to": "d4"}});

    assert_mentions(&red.go(&id, "d4").await.refused(409, "not_your_turn"), "Blue's turn");
    red.post(&moves, as_seat(0)).await.refused(403, "not_your_seat");
    red.post(&resign, json!({"seat": 0})).await.refused(403, "not_your_seat");
    stranger.post(&moves, as_seat(0)).await.refused(403, "not_seated");
    stranger.act(&id, "resign").await.refused(403, "not_seated");
    server.post(&moves, as_seat(0)).await.refused(401, "missing_token");
    blue.post(&moves, as_seat(2)).await.refused(422, "invalid_seat");
    assert_eq!(server.look(&id).await, before);

    blue.post(&moves, as_seat(0)).await.ok();
    blue.go(&id, "c3").await.refused(409, "not_your_turn");
    let resigned = blue.act(&id, "resign").await.ok();
    let result = json!({"winners": [1], "reason": "resignation"});
    assert_includes(&resigned, &json!({"status": "finished", "to_move": [], "result": result}));
    red.go(&id, "c3").await.refused(409, "match_over");
    red.act(&id, "resign").await.refused(409, "match_over");
}

#[tokio::test]
async fn a_refused_move_says_why_and_guards_hold() {
    let server = server().await;
    let line = json!({"type": "graph", "edges": [["p", "q"], ["q", "r"], ["q", "b2"]]});
    let rules = json!({"board": line, "start": "q", "goals": [["p"], ["r"]]});
    let (id, players) = server.started(json!({"game": "slimetrail", "rules": rules})).await;
    let detail = players[0].go(&id, "b2").await.refused(422, "illegal_move");
    assert_eq!(detail, "b2 would cut off both goals");
    // On a graph, case tells names apart.
    assert_mentions(
        &players[0].go(&id, "P").await.refused(422, "illegal_move"),
        "not on the board",
    );

    let (id, blue, red) = duel(&server).await;
    let moves = format!("/matches/{id}/moves");
    let guarded = |key: &str, value: u64| json!({"move": {"to": "d4"}, key: value});
    for stale in [1, 3, (1 << 32) + 2] {
        let answer = blue.post(&moves, guarded("expected_version", stale)).await;
        assert_mentions(&answer.refused(409, "stale_version"), "version 2");
    }
    let answer = blue.post(&moves, guarded("expected_phase", 1)).await;
    assert_mentions(&answer.refused(422, "invalid_request"), "expected_phase");
    assert_eq!(blue.post(&moves, guarded("expected_version", 2)).await.ok()["version"], 3);
    for (to, why) in [("e5", "e5 is slimed"), ("a1", "a1 is not next to the token on d4")] {
        assert_eq!(red.go(&id, to).await.refused(422, "illegal_move"), why);
    }
}

#[tokio::test]
async fn history_shows_every_version_with_cells_in_lower_case() {
    let server = server().await;
    let rules = json!({"start": "E5", "goals": [["A1"], ["G7"]], "slime": ["F2"]});
    let (id, players) = server.started(json!({"game": "slimetrail", "rules": rules})).await;
    let started = server.look(&id).await;
    let rules = json!({"start": "e5", "goals": [["a1"], ["g7"]], "slime": ["f2"]});
    assert_includes(&started["rules"], &rules);

    let legal = |query: &str| {
        let path = format!("/matches/{id}/legal-moves{query}");
        let server = &server;
        async move { server.get(&path).await }
    };
    let cells = json!(["d4", "d5", "d6", "e4", "e6", "f4", "f5", "f6"]);
    assert_eq!(column(list(&legal("?seat=0").await.ok()["items"]), "to"), cells);
    assert_eq!(legal("?seat=1").await.ok(), json!({"version": 2, "items": []}));
    legal("?seat=2").await.refused(422, "invalid_seat");

    let mut versions = vec![started];
    for (player, cell) in players.iter().cycle().zip(["D4", "c3", "B2", "A1"]) {
        versions.push(player.go(&id, cell).await.ok());
    }
    assert_eq!(
        versions[4]["state"],
        json!({"token": "a1", "slime": ["f2", "e5", "d4", "c3", "b2"]})
    );
    assert_eq!(legal("").await.ok(), json!({"version": 6, "items": []}));
    for (number, document) in (2..).zip(&versions) {
        assert_eq!(&version(&server, &id, number).await, document);
    }
    for number in [0, 7, u64::MAX] {
        server
            .get(&format!("/matches/{id}?version={number}"))
            .await
            .refused(404, "unknown_version");
    }

    let events = server.all(&format!("/matches/{id}/events?limit=4")).await;
    assert_eq!(column(&events, "version"), json!([1, 2, 3, 4, 5, 6]));
    assert_includes(&events[2], &json!({"type": "move", "seat": 0, "move": {"to": "d4"}}));
    let at = chrono::DateTime::parse_from_rfc3339(events[2]["at"].as_str().unwrap()).unwrap();
    assert_eq!(at.offset().local_minus_utc(), 0);
    for (after, items) in [(5, json!([events[5]])), (6, json!([])), (u64::MAX, json!([]))] {
        let page = server.get(&format!("/matches/{id}/events?after={after}")).await.ok();
        assert_eq!(page, json!({"items": items, "next": null}));
    }
}

#[tokio::test]
async fn geometry_is_all_that_a_client_needs_to_draw() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let geometry = async |request: Value| {
        let id = ana.create(request).await;
        server.get(&format!("/matches/{id}/board")).await
    };
    for (kind, edges) in [("square", 55), ("orthogonal", 31), ("hex", 43)] {
        let rules = json!({"board": {"type": kind, "width": 5, "height": 4}});
        let board = geometry(json!({"game": "slimetrail", "rules": rules})).await.ok();
        assert_eq!((list(&board["vertices"]).len(), list(&board["edges"]).len()), (20, edges));
    }
    let default = geometry(slimetrail()).await.ok();
    assert!(list(&default["vertices"]).contains(&json!({"name": "c2", "x": 2.0, "y": 1.0})));

    let positions = json!({"p": [0.1, -2.5], "q": [1e-7, 3], "r": [2, 0]});
    let board = json!({"type": "graph", "edges": [["p", "q"], ["q", "r"]], "positions": positions});
    let rules = json!({"board": board, "start": "q", "goals": [["p"], ["r"]]});
    let drawn = geometry(json!({"game": "slimetrail", "rules": rules})).await.ok();
    assert_eq!(drawn["edges"], json!([["p", "q"], ["q", "r"]]));
    assert_eq!(column(list(&drawn["vertices"]), "x"), json!([0.1, 1e-7, 2.0]));
    geometry(graphomic(json!({}))).await.refused(404, "no_board");
}

#[tokio::test]
async fn the_largest_boards_can_be_played() {
    let server = server().await;
    let name = |vertex: usize| format!("{:032}", vertex % 1_024);
    let ring = (0..1_024).flat_map(|from| (1..=8).map(move |step| [name(from), name(from + step)]));
    let graph = json!({
        "board": {"type": "graph", "edges": Vec::from_iter(ring)},
        "start": name(0), "goals": [[name(500)], [name(600)]],
    });
    let grid = json!({"board": {"type": "square", "width": 26, "height": 26}});
    for (rules, to, size) in [(graph, name(8), (1_024, 8_192)), (grid, "m13".into(), (676, 2_550))]
    {
        let (id, players) = server.started(json!({"game": "slimetrail", "rules": rules})).await;
        let mut spectator = server.socket(&format!("?match={id}")).await;
        spectator.next_of("snapshot").await;
        assert_eq!(players[0].go(&id, &to).await.ok()["state"]["token"], to);
        let diff = spectator.next_of("diff").await.to_string();
        assert!(diff.len() < 1_000, "a diff grows with the board: {diff}");
        let board = server.get(&format!("/matches/{id}/board")).await.ok();
        assert_eq!((list(&board["vertices"]).len(), list(&board["edges"]).len()), size);
    }
}
