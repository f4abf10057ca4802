//! Inviting players to a tournament by their ids.

use super::*;
use crate::support::Answer;

async fn closed_event(node: &Client) -> Event {
    Event::create(node, online(json!({"visibility": "private", "sign_up": false})), 0).await
}

async fn invite(event: &Event, players: &[&Player]) -> Answer {
    let players: Vec<_> = players.iter().map(|player| &player.id).collect();
    event.post("/invitations", json!({"players": players})).await
}

async fn feed(player: &Player) -> Socket {
    subscribed(player, json!({"feed": "me"}), "subscribed").await.0
}

async fn waiting(player: &Player) -> Vec<Value> {
    player.all("/players/me/invitations").await
}

#[tokio::test]
async fn the_invited_hear_on_any_node_and_accept_or_decline_a_private_event() {
    let (one, two) = two_nodes().await;
    let event = closed_event(&one).await;
    let (ana, rui) = (two.player("Ana").await, two.player("Rui").await);
    let mut early = feed(&ana).await;
    event.by(&ana).post("/decline", json!({})).await.refused(404, "unknown_tournament");
    let invited = invite(&event, &[&ana, &rui, &ana]).await.ok();
    assert_eq!(invite(&event, &[&rui]).await.ok(), invited);
    let by = json!({"id": event.organiser.id, "name": "Organiser"});
    let invitation =
        json!({"tournament": event.id, "name": "Open", "game": "slimetrail", "by": by});
    let mut late = feed(&rui).await;
    for socket in [&mut early, &mut late] {
        assert_eq!(socket.next().await, json!({"type": "invited", "invitation": invitation}));
    }
    assert_eq!(waiting(&ana).await, [invitation]);
    assert_eq!(event.by(&ana).get("").await.ok()["entrants"], 0);
    event.by(&ana).get("/entrants").await.refused(404, "unknown_tournament");

    event.by(&ana).post("/join", json!({})).await.ok();
    for _ in 0..2 {
        event.by(&rui).post("/decline", json!({})).await.done();
    }
    for socket in [&mut early, &mut late] {
        assert_eq!(
            socket.next().await,
            json!({"type": "invitation_closed", "tournament": event.id})
        );
    }
    let answers = json!([{"id": ana.id, "name": "Ana", "status": "accepted"}, {"id": rui.id, "name": "Rui", "status": "declined"}]);
    assert_eq!(json!(event.items("/invitations").await), answers);
    event.by(&rui).post("/join", json!({})).await.refused(404, "unknown_tournament");
    event.by(&ana).post("/decline", json!({})).await.refused(403, "not_invited");
    event.by(&ana).get("/invitations").await.refused(403, "not_organiser");
    assert_eq!(
        column(&event.items("/changes").await, "type"),
        json!(["created", "invited", "entered", "declined"])
    );
    assert_eq!(
        column(&event.by(&ana).items("/changes").await, "type"),
        json!(["created", "entered"])
    );

    invite(&event, &[&rui]).await.ok();
    late.next_of("invited").await;
    event.by(&rui).post("/join", json!({})).await.ok();
    assert_eq!(tables(&event.pair().await).len(), 1);
}

#[tokio::test]
async fn an_invitation_ends_when_it_is_taken_back_or_by_a_bar_a_block_or_the_events_end() {
    let node = node().await;
    for ending in ["taken back", "bar", "block", "finish", "deletion"] {
        let (event, ana) = (closed_event(&node).await, node.player("Ana").await);
        let mut socket = feed(&ana).await;
        invite(&event, &[&ana]).await.ok();
        socket.next_of("invited").await;
        match ending {
            "taken back" => event.delete(&format!("/invitations/{}", ana.id)).await.done(),
            "bar" => event.organiser.put(&event.path(&format!("/bars/{}", ana.id))).await.done(),
            "block" => ana.put(&format!("/players/me/blocks/{}", event.organiser.id)).await.done(),
            "finish" => drop(event.post("/finish", json!({"early": true})).await.ok()),
            _ => event.delete("").await.done(),
        }
        socket.next_of("invitation_closed").await;
        assert!(waiting(&ana).await.is_empty(), "{ending}");
        let joined = event.by(&ana).post("/join", json!({})).await;
        let again = invite(&event, &[&ana]).await;
        if ending != "finish" {
            joined.refused(404, "unknown_tournament");
        }
        match ending {
            "taken back" => drop(again.ok()),
            "bar" => assert_mentions(&again.refused(409, "withdrawn"), "Ana is barred"),
            "block" => drop(again.refused(403, "not_approachable")),
            "deletion" => drop(again.refused(404, "unknown_tournament")),
            _ => drop(joined.refused(409, "tournament_over")),
        }
    }
}

#[tokio::test]
async fn nobody_is_invited_if_one_of_them_cannot_be() {
    let node = node().await;
    let (class, rui) = (Class::create(&node, json!({})).await, node.player("Rui").await);
    let (event, pupil) = (closed_event(&node).await, &class.pupils[0]);
    // Sharing her event is not enough to bring a pupil into another.
    class.admit(&event.organiser).await;
    let shy = node.player("Eva").await;
    shy.patch("/players/me", json!({"challenges": false})).await.ok();
    let bot = rui.post("/matches", slimetrail(json!({"bots": ["easy"]}))).await.created();
    for (players, status, code) in [
        (json!([rui.id, pupil.id]), 403, "not_approachable"),
        (json!([rui.id, shy.id]), 403, "not_approachable"),
        (json!([rui.id, bot["seats"][1]["id"]]), 422, "invalid_invitation"),
        (json!([rui.id, UNKNOWN_ID]), 422, "invalid_invitation"),
        (json!([]), 422, "invalid_request"),
        (json!(vec![&rui.id; 1_001]), 413, "too_large"),
    ] {
        event.post("/invitations", json!({"players": players})).await.refused(status, code);
    }
    assert!(event.items("/invitations").await.is_empty());

    let teacher = &class.event.organiser;
    let second = event
        .stage(
            &teacher
                .post("/tournaments", online(json!({"format": "round_robin", "rounds": null})))
                .await
                .created()["id"],
        )
        .by(teacher);
    assert_eq!(invite(&second, &[pupil]).await.ok()["items"][0]["name"], NAMES[0]);
    second.sign_up_four().await;
    second.pair().await;
    invite(&second, &[&rui]).await.refused(409, "entry_closed");
}
