//! Who hears of a tournament: sockets, lists and the results feed.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Client, Socket};

async fn message_at(socket: &mut Socket, revision: &Value) -> Value {
    loop {
        let message = socket.next_of("tournament").await;
        if message["tournament"]["revision"] == *revision {
            return message;
        }
    }
}

#[tokio::test]
async fn a_socket_on_another_node_follows_a_tournament_and_its_groups() {
    let (one, two) = (node().await, node().await);
    let event = Event::create(&one, online(json!({})), 4).await;
    let (field, mut socket) = (event.sign_in().await, event.organiser.on(&two).socket("").await);
    socket.send(json!({"type": "subscribe", "tournament": UNKNOWN_ID})).await;
    assert_eq!(socket.next().await["code"], "unknown_tournament");
    socket.send(json!({"type": "subscribe", "tournament": event.id})).await;
    assert_eq!(socket.next().await["tournament"], event.get("").await.ok());

    event.post("/groups", json!({"size": 2})).await.created();
    let rounds = event.post("/groups/rounds", json!({})).await.created();
    field.win(&rounds["items"][1]["tables"][0], 1).await;
    let standings = event.get("/standings").await.ok();
    let message = message_at(&mut socket, &standings["revision"]).await;
    assert_eq!(message["leaders"], standings["items"]);
    assert_eq!(message["leaders"][0]["points"], 1.0);

    socket.send(json!({"type": "unsubscribe", "tournament": event.id})).await;
    socket.drain().await;
    let mut witness = two.socket("").await;
    witness.send(json!({"type": "subscribe", "tournament": event.id})).await;
    message_at(&mut witness, &event.adjust(json!({"name": "Renamed"})).await.ok()["revision"])
        .await;
    assert_eq!(socket.drain().await, [] as [Value; 0]);
}

#[tokio::test]
async fn an_unlisted_tournament_is_in_no_list_for_strangers() {
    let node = node().await;
    let stranger = node.player("Stranger").await;
    for (settings, is_public) in [(json!({}), false), (json!({"visibility": "public"}), true)] {
        let event = Event::create(&node, online(settings), 0).await;
        let (field, round) = (event.sign_up_four().await, event.pair().await);
        let (played, entrant) = (&round["tables"][0], field.at(&round["tables"][0], 0));
        field.win(played, 0).await;
        event.set(1, 2, json!({"winners": [0], "forfeit": true})).await.ok();

        let results_for = async |client: &Client| {
            client
                .all("/results?limit=1000")
                .await
                .iter()
                .filter(|it| it["tournament"] == event.id)
                .count()
        };
        assert_eq!(results_for(&event.organiser).await, 2);
        assert_eq!(results_for(entrant).await, if is_public { 2 } else { 1 });
        assert_eq!(event.results().await.len(), 2);
        for client in [&*node, &*stranger] {
            assert_eq!(results_for(client).await, if is_public { 2 } else { 0 });
            let of_entrant =
                ["matches", "records"].map(|it| format!("/{it}?player={}", entrant.id));
            for path in of_entrant {
                assert_eq!(
                    client.get(&path).await.text.contains(game(played)),
                    is_public,
                    "{path}"
                );
            }
            let listed = column(&client.all("/tournaments?status=playing").await, "id");
            assert_eq!(list(&listed).contains(&json!(event.id)), is_public);
        }
    }
    node.get(&format!("/results?tournament={UNKNOWN_ID}")).await.refused(404, "unknown_tournament");
}
