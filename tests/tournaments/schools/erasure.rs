//! Erasing a pupil, and deleting an event. Nothing of either may be left in the database.

use reqwest::Method;

use super::*;

#[tokio::test]
async fn an_erased_pupil_leaves_neither_name_nor_school_on_any_node() {
    let (node, other_node) = two_nodes().await;
    let class = Class::create(&node, json!({"play": "board"})).await;
    let (event, elsewhere) = (&class.event, class.event.on(&other_node));
    let entrant = |number: usize| format!("/entrants/{}", event.entrants[number]);
    for (number, school) in [(0, "First school"), (0, "Second school"), (1, "Third school")] {
        event.send(Method::PATCH, &entrant(number), json!({"school": school})).await.ok();
    }
    event.organiser.delete(&event.path(&entrant(1))).await.done();
    assert_eq!(event.items("/entrants").await.len(), 3);
    let groups = event.post("/groups", json!({"size": 3})).await.created();
    let group = event.stage(&groups["items"][0]["id"]);
    group.settle(&group.pair().await).await;
    event.post("/finish", json!({"early": true})).await.ok();
    let points = elsewhere.points().await;
    assert_eq!(tables_with(&node.db, "Second school").await, ["tournament_changes"]);

    for _ in 0..2 {
        event.organiser.delete(&event.path(&entrant(0))).await.done();
    }
    event
        .send(Method::PATCH, &entrant(0), json!({"school": "Back"}))
        .await
        .refused(403, "not_your_entrant");
    class.pupils[0].on(&other_node).get("/players/me").await.refused(401, "invalid_token");
    let restarted = Node::start(&node.db).await;
    for event in [event, &elsewhere, &event.on(&restarted)] {
        assert_includes(
            &event.get(&entrant(0)).await.ok(),
            &json!({"name": "(erased)", "school": null}),
        );
        assert_eq!(event.points().await, points);
        assert_eq!(event.get(&entrant(2)).await.ok()["school"], SCHOOL);
        let trail = event.get("/changes").await.text;
        assert!(!trail.contains(" school") && trail.matches(SCHOOL).count() == 2, "{trail}");
    }
    for gone in [NAMES[0], NAMES[1], "First school", "Second school", "Third school"] {
        assert_eq!(tables_with(&node.db, gone).await, [""; 0], "{gone}");
    }
}

#[tokio::test]
async fn an_organiser_cannot_erase_one_who_signed_up_but_they_can_erase_their_school_themselves() {
    let node = Node::start(&Database::create().await).await;
    let (class, guest) = (Class::create(&node, json!({})).await, node.player("Guest").await);
    let school = class.admit(&guest).await["school"].clone();
    let path = class.event.path(&format!("/entrants/{}", guest.id));
    class.event.organiser.delete(&path).await.refused(403, "not_your_entrant");
    guest.delete("/players/me").await.done();
    assert_eq!(tables_with(&node.db, text(&school)).await, [""; 0]);
}

#[tokio::test]
async fn deleting_an_event_calls_off_its_games_and_erases_the_pupils_that_only_it_had() {
    let (node, other_node) = two_nodes().await;
    let class = Class::create(&node, json!({})).await;
    let (event, guest, shared) = (&class.event, node.player("Guest").await, &class.pupils[3]);
    class.admit(&guest).await;
    class.admit(&node.player("Another guest").await).await;
    let league =
        Event::create(&node, online(json!({"co_organisers": [event.organiser.id]})), 0).await;
    shared.post(&league.path("/join"), json!({})).await.ok();
    let casual = guest.create(slimetrail(json!({"invite": [class.pupils[0].id]}))).await;
    class.pupils[0].act(&casual, "join").await.ok();
    let groups = event.post("/groups", json!({"size": 6})).await.created();
    let group = event.stage(&groups["items"][0]["id"]);
    let round = group.pair().await;
    let guests_game =
        game(tables(&round).iter().find(|it| ids(&it["entrants"]).contains(&guest.id)).unwrap());
    let key = class.key("watch").await;
    let (mut projector, _) =
        subscribed(&other_node, json!({"tournament": event.id, "key": key}), "tournament").await;
    event.organiser.all("/players/me/tournaments").await;

    event.organiser.delete(&group.path("")).await.refused(409, "split_into_groups");
    event.organiser.delete(&event.path("")).await.done();
    assert_eq!(projector.next_of("error").await["code"], "unknown_tournament");
    for stage in [event, &group, &event.on(&other_node)] {
        stage.get("").await.refused(404, "unknown_tournament");
        stage.post("/rounds", json!({})).await.refused(404, "unknown_tournament");
    }
    event.organiser.get(&format!("/matches/{guests_game}")).await.refused(404, "unknown_match");
    assert_eq!(guest.look(guests_game).await["status"], "aborted");
    assert_eq!(
        guest.look(&casual).await["result"],
        json!({"winners": [0], "reason": "resignation"})
    );
    assert!(guest.all("/players/me/tournaments").await.is_empty());
    class.pupils[0].on(&other_node).get("/players/me").await.refused(401, "invalid_token");
    for gone in NAMES[..3].iter().chain(&[SCHOOL, "Ribeira", "Year 7"]) {
        assert_eq!(tables_with(&node.db, gone).await, [""; 0], "{gone}");
    }

    assert_includes(
        &league.items("/entrants").await[0],
        &json!({"name": NAMES[3], "on_roster": true}),
    );
    league.organiser.delete(&league.path("")).await.done();
    assert_eq!(tables_with(&node.db, NAMES[3]).await, [""; 0]);
}

#[tokio::test]
async fn a_strangers_event_keeps_a_pupil_of_a_deleted_one_but_gains_nothing_of_her() {
    let node = Node::start(&Database::create().await).await;
    let (class, other) =
        (Class::create(&node, json!({})).await, Event::create(&node, online(json!({})), 0).await);
    let (kept, barred) = (&class.pupils[0], &class.pupils[1]);
    kept.post(&other.path("/join"), json!({})).await.ok();
    barred.post(&other.path("/join"), json!({"school": SCHOOL})).await.ok();
    other.organiser.put(&other.path(&format!("/bars/{}", barred.id))).await.done();
    class.event.organiser.delete(&class.event.path("")).await.done();

    let rows = json!([{"name": SHORT_NAMES[0], "on_roster": false}, {"name": "(erased)"}]);
    assert_includes(&other.items("/entrants").await.into(), &rows);
    assert_eq!(other.post("/links", json!({"all": true})).await.created()["items"], json!([]));
    assert_eq!(kept.get("/players/me").await.ok()["name"], NAMES[0]);
    assert_eq!(tables_with(&node.db, SCHOOL).await, [""; 0]);
    other.organiser.delete(&other.path("")).await.done();
    assert_eq!(tables_with(&node.db, NAMES[0]).await, [""; 0]);
}

#[tokio::test]
async fn a_roster_of_several_batches_is_erased_whole() {
    let node = Node::start(&Database::create().await).await;
    let event = Event::create(&node, board(json!({})), 2_100).await;
    event.pair().await;
    event.organiser.delete(&event.path("")).await.done();
    assert_eq!(
        node.db.count("SELECT count(name) FROM players WHERE entered_in IS NOT NULL").await,
        0
    );
    assert_eq!(node.db.count("SELECT count(*) FROM tournament_changes").await, 1);
}
