//! What a school relies on: privacy, sheltered pupils, ways back in, erasure and the operator's tools.

mod admin;
mod blocks;
mod erasure;
mod invitations;
mod oversight;
mod privacy;
mod pupils;
mod recovery;
mod stored;
mod stranger;

use serde_json::{Value, json};

use crate::helpers::*;
use crate::support::{Client, Database, Node, Player, Socket, await_metric};

const NAMES: [&str; 4] =
    ["Marisa João Quintela", "Duarte Vilarinho", "Úrsula Zagalo", "Noémia Xavier"];
const SHORT_NAMES: [&str; 4] = ["Marisa Q.", "Duarte V.", "Úrsula Z.", "Noémia X."];
const SCHOOL: &str = "Escola do Outeiro";

fn slimetrail(more: Value) -> Value {
    with(json!({"game": "slimetrail"}), more)
}

/// An online event as it is by default, with four pupils who have signed in.
struct Class {
    event: Event,
    pupils: Vec<Player>,
}

impl Class {
    async fn create(node: &Client, settings: Value) -> Self {
        let request = with(slimetrail(json!({"name": "Year 7 cup", "rounds": 3})), settings);
        let mut event = Event::create(node, request, 0).await;
        event.enter(NAMES.map(|name| json!({"name": name, "school": SCHOOL})).into()).await;
        let field = event.sign_in().await;
        Self { pupils: event.entrants.iter().map(|id| field.0[id].clone()).collect(), event }
    }

    /// `watch` or `sign-up`.
    async fn key(&self, purpose: &str) -> String {
        text(&self.event.post(&format!("/{purpose}-key"), json!({})).await.created()["key"]).into()
    }

    /// Signs someone up by the event's link.
    async fn admit(&self, player: &Player) -> Value {
        let path = self.event.path(&format!("/join?key={}", self.key("sign-up").await));
        player.post(&path, json!({"school": "Colégio da Ribeira"})).await.ok()
    }

    fn pupil(&self, id: &Value) -> &Player {
        self.pupils.iter().find(|pupil| pupil.id == *id).unwrap()
    }

    async fn names_for(&self, reader: &Client, query: &str) -> Value {
        let entrants = reader.get(&self.event.path(&format!("/entrants{query}"))).await.ok();
        column(&list(&entrants["items"])[..NAMES.len()], "name")
    }
}

async fn two_nodes() -> (Node, Node) {
    let db = Database::create().await;
    let nodes = tokio::join!(Node::start(&db), Node::start(&db));
    for node in [&nodes.0, &nodes.1] {
        await_metric(node, "edgewise_peers", 1.0).await;
    }
    nodes
}

/// A socket that has had its first answer of this type to a subscription.
async fn subscribed(client: &Client, subscription: Value, answer: &str) -> (Socket, Value) {
    let mut socket = client.socket("").await;
    socket.send(with(json!({"type": "subscribe"}), subscription)).await;
    let first = socket.next_of(answer).await;
    (socket, first)
}

/// The tables in which any row has this text in it.
async fn tables_with(db: &Database, text: &str) -> Vec<String> {
    let query = "SELECT tablename::text FROM pg_tables WHERE CASE WHEN schemaname = 'public' THEN
        strpos(query_to_xml(format('SELECT * FROM %I', tablename), false, false, '')::text, $1) > 0 END
        ORDER BY 1";
    sqlx::query_scalar(query).bind(text).fetch_all(&mut db.connect().await).await.unwrap()
}
