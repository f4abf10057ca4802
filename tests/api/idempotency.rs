//! A request with a key applies once, however it is retried.

use futures_util::future::join_all;
use serde_json::json;

use crate::common::{adapt, ask, assert_includes, duel, go, graphomic, slimetrail, text};
use crate::support::{Answer, HeldCommits, Node, server};

#[tokio::test]
async fn a_retry_gets_the_first_answer_on_either_transport_and_after_a_restart() {
    let mut server = server().await;
    let (blue, red) = (server.player("Ana").await, server.player("Rui").await);
    let created = blue.post_with_key("/matches", "new", slimetrail()).await.created();
    let id = text(&created["id"]);
    let (moves, d4) = (format!("/matches/{id}/moves"), json!({"move": {"to": "d4"}}));
    red.act(id, "join").await.ok();
    let moved = blue.post_with_key(&moves, "one", d4.clone()).await.ok();
    let ack = ask(&mut red.socket("").await, go("two", id, "c3")).await;
    assert_eq!(ack, json!({"type": "ack", "id": "two", "version": 4}));
    let finished = blue.act(id, "resign").await.ok();

    for _ in 0..2 {
        let (blue, red) = (blue.on(&server), red.on(&server));
        assert_eq!(blue.post_with_key("/matches", "new", slimetrail()).await.created(), created);
        assert_eq!(blue.post_with_key(&moves, "one", d4.clone()).await.ok(), moved);
        let over_http = red.post_with_key(&moves, "two", json!({"move": {"to": "c3"}})).await;
        assert_includes(&over_http.ok(), &json!({"version": 4, "status": "playing"}));
        assert_eq!(ask(&mut red.socket("").await, go("two", id, "c3")).await, ack);

        let mut socket = blue.socket("").await;
        assert_eq!(ask(&mut socket, go("one", id, "d4")).await["version"], 3);
        let create = json!({"type": "create", "id": "new", "game": "slimetrail"});
        assert_includes(&ask(&mut socket, create).await, &json!({"match": id, "version": 1}));

        let reused = "idempotency_key_reused";
        assert_eq!(ask(&mut socket, go("one", id, "d5")).await["code"], reused);
        let guarded = json!({"move": {"to": "d4"}, "expected_version": 2});
        blue.post_with_key(&moves, "one", guarded).await.refused(422, reused);
        blue.post_with_key("/matches", "new", graphomic(json!({}))).await.refused(422, reused);
        assert_eq!(server.all("/matches").await, std::slice::from_ref(&finished));

        server.kill().await;
        server = Node::start(&server.db).await;
    }
}

#[tokio::test]
async fn retries_that_arrive_before_the_first_commits_apply_once() {
    let server = server().await;
    // With a move to spare, a second copy would be legal.
    let start = [[[0, 0, 1], [0, 0, 0], [0, 0, 0]]];
    let rules = json!({"players": 2, "bonus": true, "start": start});
    let (id, players) = server.started(graphomic(rules)).await;
    let (ana, moves) = (&players[0], format!("/matches/{id}/moves"));
    let mut socket = ana.socket("").await;

    let held = HeldCommits::on(&server.db).await;
    let action = json!({"move": adapt(1, 1, -1)});
    let plays = join_all((0..8).map(|_| ana.post_with_key(&moves, "key", action.clone())));
    let creations = join_all((0..8).map(|_| ana.post_with_key("/matches", "key", slimetrail())));
    let release = async {
        socket
            .send(json!({"type": "move", "id": "key", "match": id, "move": action["move"]}))
            .await;
        held.until_one_waits().await;
        drop(held);
    };
    let (plays, creations, ()) = tokio::join!(plays, creations, release);

    let now = server.look(&id).await;
    assert_includes(&now, &json!({"version": 3, "to_move": [0, 1]}));
    assert!(plays.iter().all(|answer| answer.ok() == now));
    assert_eq!(socket.next_of("ack").await["version"], 3);
    let lobbies = server.all("/matches?status=open").await;
    assert!(creations.iter().all(|answer| lobbies == [answer.created()]));
}

#[tokio::test]
async fn keys_belong_to_a_player_and_a_path_and_remember_only_successes() {
    let server = server().await;
    let (id, blue, red) = duel(&server).await;
    let (moves, to) = (format!("/matches/{id}/moves"), |cell| json!({"move": {"to": cell}}));
    red.post_with_key(&moves, "key", to("c3")).await.refused(409, "not_your_turn");
    blue.post_with_key(&moves, "key", to("a1")).await.refused(422, "illegal_move");
    assert_eq!(blue.post_with_key(&moves, "key", to("d4")).await.ok()["version"], 3);
    assert_eq!(red.post_with_key(&moves, "key", to("c3")).await.ok()["version"], 4);
    let resigned = red.post_with_key(&format!("/matches/{id}/resign"), "key", json!({})).await;
    assert_eq!(resigned.ok()["version"], 5);

    let impossible = graphomic(json!({"players": 1}));
    blue.post_with_key("/matches", "key", impossible).await.refused(422, "invalid_rules");
    let second = blue.post_with_key("/matches", "key", slimetrail()).await.created();
    assert_ne!(
        red.post_with_key("/matches", "key", slimetrail()).await.created()["id"],
        second["id"]
    );
    red.act(text(&second["id"]), "join").await.ok();
    let moves = format!("/matches/{}/moves", text(&second["id"]));
    let guarded = json!({"expected_version": 2, "move": {"to": "f6"}});
    let moved = blue.post_with_key(&moves, "key", guarded).await.ok();
    let respaced = blue.request(reqwest::Method::POST, &moves).header("Idempotency-Key", "key");
    let respaced = respaced.body(r#"{ "move": { "to": "f6" }, "expected_version": 2 }"#);
    assert_eq!(Answer::to(respaced).await.ok(), moved);

    for key in [String::new(), "k".repeat(256)] {
        red.post_with_key(&moves, &key, to("g7")).await.refused(422, "invalid_request");
    }
    // An answer with a secret is never repeated.
    for (path, body) in [("/players", json!({"name": "Eva"})), ("/players/me/tokens", json!({}))] {
        let first = blue.post_with_key(path, "key", body.clone()).await.created();
        assert_ne!(blue.post_with_key(path, "key", body).await.created()["token"], first["token"]);
    }
}

#[tokio::test]
async fn retries_that_come_together_with_new_creations_each_find_their_own_match() {
    let server = server().await;
    let ana = server.player("Ana").await;
    let unlisted = json!({"game": "slimetrail", "visibility": "unlisted"});
    let create = async |key: usize| {
        ana.post_with_key("/matches", &key.to_string(), unlisted.clone()).await.created()
    };
    let even = join_all((0..16).step_by(2).map(create)).await;
    let all = join_all((0..16).map(create)).await;
    assert_eq!(all.iter().step_by(2).cloned().collect::<Vec<_>>(), even);
    assert_eq!(server.db.count("SELECT count(*) FROM matches").await, 16);
    assert_eq!(join_all((0..16).map(create)).await, all);
}
