//! Set-ups and checks that several of these tests share.

use chrono::DateTime;
use serde_json::{Value, json};

use crate::support::{Answer, Client, Database, Node, Player, Socket, eventually};

pub const MINUTE: i64 = 60_000;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// Takes the token from the default start to seat 0's goal.
pub const BLUE_WINS: [&str; 4] = ["d4", "c3", "b2", "a1"];

pub fn slimetrail() -> Value {
    json!({"game": "slimetrail"})
}

pub fn graphomic() -> Value {
    json!({"game": "graphomic"})
}

pub fn pass() -> Value {
    json!({"type": "pass"})
}

pub fn strengthen(from: usize, to: usize) -> Value {
    json!({"type": "adapt", "from": from, "to": to, "delta": 1})
}

/// Two nodes on one database, each of which knows of the other.
pub async fn two_nodes() -> (Node, Node) {
    let db = Database::create().await;
    let nodes = (Node::start(&db).await, Node::start(&db).await);
    db.pass_time(0).await;
    nodes
}

pub async fn players<const N: usize>(node: &Client) -> [Player; N] {
    let mut players = Vec::new();
    for name in &["Ana", "Rui", "Eva", "Ivo", "Lia", "Gil"][..N] {
        players.push(node.player(name).await);
    }
    players.try_into().ok().unwrap()
}

/// Starts a match with these players in seat order.
pub async fn seat(players: &[&Player], request: Value) -> String {
    let id = players[0].create(request).await;
    for player in &players[1..] {
        player.act(&id, "join").await.ok();
    }
    id
}

/// Plays Slimetrail moves from the first.
pub async fn walk(id: &str, players: [&Player; 2], cells: &[&str]) {
    for (cell, player) in cells.iter().zip(players.iter().cycle()) {
        player.go(id, cell).await.ok();
    }
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("not a string: {value}"))
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("not a list: {value}"))
}

/// One key of each item, as a JSON list. An item that is null gives null.
pub fn each(items: &[Value], key: &str) -> Value {
    items.iter().map(|item| item[key].clone()).collect()
}

/// The ids of the players in a match's seats.
#[track_caller]
pub fn seated(document: &Value) -> Value {
    each(list(&document["seats"]), "id")
}

/// An RFC 3339 time, in milliseconds since 1970.
#[track_caller]
pub fn ms(time: &Value) -> i64 {
    DateTime::parse_from_rfc3339(text(time)).unwrap().timestamp_millis()
}

pub async fn events(node: &Client, id: &str) -> Vec<Value> {
    node.all(&format!("/matches/{id}/events")).await
}

pub async fn events_of(node: &Client, id: &str, kind: &str) -> Vec<Value> {
    events(node, id).await.into_iter().filter(|event| event["type"] == kind).collect()
}

pub async fn listed(client: &Client, query: &str) -> Value {
    each(&client.all(&format!("/matches?{query}")).await, "id")
}

/// Waits without asking any node, since reading a match would make it catch up with the time.
pub async fn await_stored(db: &Database, id: &str, status: &str) {
    let sql = format!("SELECT count(*) FROM matches WHERE id = '{id}' AND status = '{status}'");
    eventually(status, async || (db.count(&sql).await == 1).then_some(())).await;
}

/// Checks that a request is refused and stores nothing, and returns the detail.
pub async fn refused(
    node: &Node,
    request: impl Future<Output = Answer>,
    status: u16,
    code: &str,
) -> String {
    // A starved machine can cause an outage, and so give time back, at any moment.
    let rows = "SELECT (SELECT count(*) FROM events WHERE body NOT LIKE '%time_returned%')
                     + (SELECT count(*) FROM players) + (SELECT count(*) FROM seeks)";
    let before = node.db.count(rows).await;
    let detail = request.await.refused(status, code);
    assert_eq!(node.db.count(rows).await, before, "{code} stored something");
    detail
}

/// Sends a request on a socket, and returns its ack.
pub async fn ack(socket: &mut Socket, request: Value) -> Value {
    socket.send(request).await;
    socket.next_of("ack").await
}

/// Sends a wrong request on a socket, and returns its error's code.
pub async fn error_code(socket: &mut Socket, request: Value) -> Value {
    socket.send(request).await;
    socket.next_of("error").await["code"].clone()
}

/// A socket with the player's own feed on.
pub async fn feed(player: &Player) -> Socket {
    let mut socket = player.socket("").await;
    socket.send(json!({"type": "subscribe", "feed": "me"})).await;
    socket.next_of("subscribed").await;
    socket
}

/// The next notice of this type about this match.
pub async fn notice(socket: &mut Socket, kind: &str, id: &str) -> Value {
    loop {
        let notice = socket.next_of(kind).await;
        if notice["match"]["id"] == id {
            return notice;
        }
    }
}

pub async fn export(client: &Client, query: &str) -> Vec<Value> {
    let answer = client.get(&format!("/records?{query}")).await;
    assert_eq!(answer.status, 200, "{}", answer.text);
    assert_eq!(answer.headers["content-type"], "application/x-ndjson");
    answer.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub async fn record(client: &Client, id: &str) -> Value {
    client.get(&format!("/matches/{id}/record")).await.ok()
}
