//! Matches made by tournaments: once each, counted by themselves, and called off by organisers.

use futures_util::future::join_all;
use serde_json::json;

use crate::helpers::*;
use crate::support::{Database, Node, eventually};

#[tokio::test]
async fn a_round_asked_for_many_times_on_two_nodes_has_one_match_for_each_table() {
    let (one, two) = (node().await, node().await);
    let event = Event::create(&one, online(json!({})), 8).await;
    let both = [event.clone(), event.on(&two)];
    let at_once = async |body: serde_json::Value| {
        let requests = both.iter().cycle().take(6).map(|it| it.post("/rounds", body.clone()));
        let mut answers = join_all(requests).await;
        answers.sort_by_key(|answer| answer.status != 201);
        answers
    };

    let answers = at_once(json!({})).await;
    event.settle(&answers[0].created()).await;
    answers[1..].iter().for_each(|answer| drop(answer.refused(409, "round_open")));

    let answers = at_once(json!({"number": 2})).await;
    answers[1..].iter().for_each(|answer| assert_eq!(answer.ok(), answers[0].created()));
    let created =
        format!("SELECT count(*) FROM events WHERE version = 1 AND body LIKE '%{}%'", event.id);
    assert_eq!(one.db.count(&created).await, 8);
}

#[tokio::test]
async fn a_retry_gets_the_first_answer_on_any_node() {
    let (one, two) = (node().await, node().await);
    let organiser = one.player("Organiser").await;
    let mut stored = Vec::new();
    let mut once = async |path: String, body: serde_json::Value| {
        let answer = organiser.post_with_key(&path, "key", body.clone()).await;
        assert!(answer.status < 300, "{answer:?}");
        let json = answer.json();
        stored.push((path, body, answer));
        json
    };
    let created = once("/tournaments".into(), online(json!({"rounds": 1}))).await;
    let id = text(&created["id"]).into();
    let mut event = Event { id, organiser: organiser.clone(), entrants: Vec::new() };
    let entered = once(event.path("/entrants"), vec![json!({"name": "Ana"}); 8].into()).await;
    event.entrants = ids(&column(list(&entered["items"]), "id"));
    once(event.path("/groups"), json!({"size": 4})).await;
    let paired = once(event.path("/groups/rounds"), json!({})).await;
    let (group, seats) = (&paired["items"][0], &paired["items"][0]["tables"][0]["entrants"]);
    once(event.stage(&group["tournament"]).path("/rounds/1/swap"), json!({"entrants": seats}))
        .await;
    for round in list(&paired["items"]) {
        event.settle(round).await;
    }
    let last = once(event.path("/final"), json!({"promote": 2, "rounds": 1})).await;
    let last = event.stage(&last["id"]);
    last.settle(&once(last.path("/rounds"), json!({})).await).await;
    let revision = event.finish().await.ok()["revision"].clone();

    for (path, body, first) in stored {
        let again = organiser.on(&two).post_with_key(&path, "key", body).await;
        assert_eq!((again.status, again.json()), (first.status, first.json()), "{path}");
    }
    let other = event.post_with_key("/entrants", "key", json!([{"name": "Rui"}])).await;
    other.refused(422, "idempotency_key_reused");
    assert_eq!(event.get("").await.ok()["revision"], revision);
}

#[tokio::test]
async fn players_sign_themselves_up_leave_and_come_back() {
    let node = node().await;
    let mut event = Event::create(&node, online(json!({"rated": true})), 0).await;
    let (ana, rui) = (node.player("Ana").await, node.player("Rui").await);
    for player in [&ana, &ana, &rui] {
        let entered = event.by(player).post("/join", json!({"school": "Norte"})).await.ok();
        assert_includes(&entered, &json!({"id": player.id, "school": "Norte"}));
    }
    event.entrants = vec![ana.id.clone(), rui.id.clone()];
    assert_eq!(column(&event.items("/entrants").await, "id"), json!(event.entrants));
    assert_eq!(column(&rui.all("/players/me/tournaments").await, "id"), json!([event.id]));

    event.adjust(json!({"sign_up": false})).await.ok();
    let eva = event.by(&node.player("Eva").await);
    eva.post("/join", json!({})).await.refused(403, "sign_up_closed");
    eva.post("/leave", json!({})).await.refused(404, "unknown_entrant");
    assert_eq!(event.by(&rui).post("/leave", json!({})).await.ok()["withdrawn"], true);
    assert_eq!(event.by(&rui).post("/join", json!({})).await.ok()["withdrawn"], false);
    event.tell(1, "withdraw").await.ok();
    event.by(&rui).post("/join", json!({})).await.refused(403, "sign_up_closed");
    event.tell(1, "return").await.ok();

    let mut socket = ana.socket("").await;
    socket.send(json!({"type": "subscribe", "feed": "me"})).await;
    socket.next_of("subscribed").await;
    let table = event.pair().await["tables"][0].clone();
    let (id, place) = (game(&table), json!({"id": event.id, "round": 1, "table": 1}));
    let started = json!({"match": {"id": id, "visibility": "unlisted", "tournament": place}});
    assert_includes(&socket.next_of("match_started").await, &started);
    ana.act(id, "abort").await.refused(409, "tournament_game");

    let seats = if table["entrants"][0] == ana.id { [&ana, &rui] } else { [&rui, &ana] };
    for (cell, player) in ["d4", "c3", "b2", "a1"].into_iter().zip(seats.iter().cycle()) {
        player.go(id, cell).await.ok();
    }
    let leader = json!({"entrant": seats[0].id, "points": 1.0});
    assert_includes(&event.items("/standings").await[0], &leader);
    assert_eq!(ana.act(id, "rematch").await.created().get("tournament"), None);

    // A correction changes neither the match nor what it did to the ratings.
    event.set(1, 1, json!({"winners": [1]})).await.ok();
    let results = event.results().await;
    let expected = json!([{"match": id, "rated": true, "result": {"reason": "goal"}},
        {"match": null, "rated": false, "supersedes": results[0]["entry"]}]);
    assert_includes(&results.into(), &expected);
    assert_eq!(node.look(id).await["result"]["winners"], json!([0]));
}

#[tokio::test]
async fn a_swap_or_an_entered_result_calls_a_running_match_off() {
    let node = node().await;
    let event = Event::create(&node, online(json!({})), 6).await;
    let (field, round) = (event.sign_in().await, event.pair().await);
    let [first, second, third] = tables(&round) else { panic!("{round}") };
    field.at(third, 0).go(game(third), "d4").await.ok();
    let begun = event.swap(1, [&first["entrants"][1], &third["entrants"][1]]).await;
    begun.refused(409, "match_started");
    assert_eq!(event.round(1).await, round);

    let swapped = event.swap(1, [&first["entrants"][1], &second["entrants"][1]]).await.ok();
    let replacement = node.look(game(&swapped["tables"][0])).await;
    assert_eq!(replacement["seats"][1]["id"], second["entrants"][1]);
    event.set(1, 3, json!({"winners": [1]})).await.ok();
    for table in tables(&round) {
        let events = node.all(&format!("/matches/{}/events", game(table))).await;
        assert_includes(events.last().unwrap(), &json!({"type": "aborted", "reason": "overruled"}));
    }
    field.at(third, 1).go(game(third), "c3").await.refused(409, "match_over");
    assert_eq!(event.get("").await.ok()["open_tables"], json!([1, 2]));
}

#[tokio::test]
async fn a_result_that_a_killed_node_had_not_counted_counts_once_unasked() {
    let db = Database::create().await;
    let mut first = Node::start(&db).await;
    let event = Event::create(&first, online(json!({"auto_advance": true})), 4).await;
    let (field, round) = (event.sign_in().await, event.pair().await);
    db.execute("ALTER TABLE tournament_changes ADD CONSTRAINT stuck CHECK (false) NOT VALID").await;
    for table in tables(&round) {
        field.win(table, event.favourite(table)).await;
    }
    first.kill().await;
    db.execute("ALTER TABLE tournament_changes DROP CONSTRAINT stuck").await;

    let (second, _third) = tokio::join!(Node::start(&db), Node::start(&db));
    let matches = "SELECT count(*) FROM matches";
    eventually("round 2", async || (db.count(matches).await == 4).then_some(())).await;
    let event = event.on(&second);
    assert_eq!(event.points().await, [1.0, 1.0, 0.0, 0.0]);
    let by_the_server = json!([{"type": "result", "by": null}, {"type": "result", "by": null},
        {"type": "paired", "by": null}, {"type": "games_started"}]);
    assert_includes(&event.items("/changes?after=4").await.into(), &by_the_server);
    assert_eq!(db.count("SELECT count(*) FROM ended_games").await, 0);
}
