//! Hiding names, barring players and handing an event over.

use reqwest::Method;

use super::*;
use crate::support::{HeldCommits, eventually};

#[tokio::test]
async fn a_hidden_name_shows_nowhere_in_the_event_whatever_it_is_changed_to() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let (event, rude, polite) =
        (&class.event, node.player("Rude").await, node.player("Polite").await);
    class.admit(&rude).await;
    class.admit(&polite).await;
    let round = event.pair().await;
    let id =
        game(tables(&round).iter().find(|it| ids(&it["entrants"]).contains(&rude.id)).unwrap());
    rude.act(id, "resign").await.ok();
    let (mut projector, _) =
        subscribed(&event.organiser, json!({"tournament": event.id}), "tournament").await;
    let hide = async |hidden| {
        event
            .send(Method::PATCH, &format!("/entrants/{}", rude.id), json!({"hidden": hidden}))
            .await
            .ok()
    };
    assert_includes(&hide(true).await, &json!({"name": "(hidden)", "hidden": true}));
    rude.patch("/players/me", json!({"name": "Ruder"})).await.ok();
    assert_mentions(&projector.next_of("tournament").await.to_string(), "(hidden)");
    for path in [
        event.path("/standings"),
        event.path("/games?format=csv"),
        format!("/results?tournament={}", event.id),
        format!("/matches/{id}"),
        format!("/matches/{id}/record"),
    ] {
        let answer = class.pupils[0].get(&path).await.text;
        assert!(answer.contains("(hidden)") && !answer.contains("Rude"), "{path}: {answer}");
    }
    assert_eq!(rude.get("/players/me").await.ok()["name"], "Ruder");
    assert_includes(&hide(false).await, &json!({"name": "Ruder", "hidden": false}));
}

#[tokio::test]
async fn a_barred_player_is_out_and_stays_out_until_the_bar_is_lifted() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let (event, rude) = (&class.event, node.player("Rude").await);
    class.admit(&rude).await;
    let join = event.path(&format!("/join?key={}", class.key("sign-up").await));
    let (mut socket, _) = subscribed(&rude, json!({"tournament": event.id}), "tournament").await;
    let played = rude.create(slimetrail(json!({"invite": [class.pupils[0].id]}))).await;
    for command in ["join", "resign"] {
        class.pupils[0].act(&played, command).await.ok();
    }
    let bar = event.path(&format!("/bars/{}", rude.id));
    event.organiser.put(&bar).await.done();
    assert_eq!(event.items("/bars").await, [json!({"id": rude.id, "name": "Rude"})]);
    assert_eq!(socket.next().await["code"], "unknown_tournament");
    assert_eq!(event.get(&format!("/entrants/{}", rude.id)).await.ok()["withdrawn"], true);
    event.post(&format!("/entrants/{}/return", rude.id), json!({})).await.refused(409, "withdrawn");
    rude.get(&event.path("")).await.refused(404, "unknown_tournament");
    assert!(rude.all("/players/me/tournaments").await.is_empty());
    rude.post("/matches", slimetrail(json!({"invite": [class.pupils[0].id]})))
        .await
        .refused(403, "not_approachable");

    rude.act(&played, "rematch").await.refused(403, "not_approachable");
    event.organiser.put(&event.path(&format!("/bars/{}", class.pupils[1].id))).await.done();
    let challenge = slimetrail(json!({"invite": [class.pupils[0].id]}));
    class.pupils[1].post("/matches", challenge).await.refused(403, "not_approachable");

    event.post("/remove-entrants", json!({"entrants": [rude.id]})).await.ok();
    rude.post(&join, json!({})).await.refused(403, "barred");
    event.organiser.delete(&bar).await.done();
    rude.post(&join, json!({})).await.ok();
    event
        .organiser
        .put(&event.path(&format!("/bars/{}", event.organiser.id)))
        .await
        .refused(422, "invalid_request");
}

#[tokio::test]
async fn a_sole_organiser_hands_her_events_over_before_she_erases_herself() {
    let node = node().await;
    let class = Class::create(&node, json!({})).await;
    let (event, heir, helper) =
        (&class.event, node.player("Heir").await, node.player("Helper").await);
    let groups = event.post("/groups", json!({"size": 2})).await.created();
    let group = event.stage(&groups["items"][0]["id"]);
    let refused = event.organiser.delete("/players/me").await;
    refused.refused(409, "sole_organiser");
    assert_eq!(refused.json()["params"]["count"], 1);
    for request in [json!({"organiser": heir.id}), json!({"visibility": "public"})] {
        group.adjust(request).await.refused(409, "split_into_groups");
    }
    let handed =
        event.adjust(json!({"organiser": heir.id, "co_organisers": [helper.id]})).await.ok();
    assert_includes(&handed, &json!({"organiser": heir.id, "co_organisers": [helper.id]}));
    group.get("").await.refused(404, "unknown_tournament");
    event.organiser.delete("/players/me").await.done();
    assert_eq!(class.names_for(&heir, "").await, json!(NAMES));

    helper.delete(&event.path("")).await.refused(403, "not_organiser");
    event.by(&helper).adjust(json!({"organiser": helper.id})).await.refused(403, "not_organiser");
    heir.delete("/players/me").await.done();
    helper.delete("/players/me").await.refused(409, "sole_organiser");
    helper.delete(&event.path("")).await.done();
    helper.delete("/players/me").await.done();
}

#[tokio::test]
async fn of_two_organisers_who_erase_themselves_at_once_one_stays() {
    let node = Node::start(&Database::create().await).await;
    let helper = node.player("Helper").await;
    let event = Event::create(&node, board(json!({"co_organisers": [helper.id]})), 0).await;
    // Holds both between their first check and their erasure.
    let held = HeldCommits::to(&node.db, "seeks").await;
    let release = async {
        let waiting =
            "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'seeks'::regclass";
        eventually("both to wait", async || (node.db.count(waiting).await >= 2).then_some(()))
            .await;
        drop(held);
    };
    let (one, other, ()) =
        tokio::join!(helper.delete("/players/me"), event.organiser.delete("/players/me"), release);
    assert_eq!([one.status.min(other.status), one.status.max(other.status)], [204, 409]);
}
