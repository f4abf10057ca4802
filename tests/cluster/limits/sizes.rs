//! Bodies, headers and frames.

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::helpers::Wire;
use crate::support::server;

const MIB: usize = 1 << 20;
const KIB: usize = 1 << 10;

fn padded(json: &str, bytes: usize) -> String {
    json.to_owned() + &" ".repeat(bytes - json.len())
}

#[tokio::test]
async fn bodies_and_headers_are_taken_up_to_their_limits() {
    let node = server().await;
    let sign_up = async |bytes| node.post_bytes("/players", padded(r#"{"name":"A"}"#, bytes)).await;
    sign_up(MIB).await.created();
    assert!(sign_up(MIB + 1).await.refused(413, "too_large").contains("1 MiB"));

    let player = node.player("Ana").await;
    player.post_bytes("/records", padded("{}", 4 * MIB)).await.refused(422, "invalid_request");
    let answer = player.post_bytes("/records", padded("{}", 4 * MIB + 1)).await;
    assert!(answer.refused(413, "too_large").contains("4 MiB"));

    // Neither request is ever finished, so the refusal cannot have waited for the rest.
    let head = "POST /api/v1/players HTTP/1.1\r\nHost: test\r\n";
    let chunk = format!("{:x}\r\n{}\r\n", MIB + 1, padded("", MIB + 1));
    for start in [
        format!("{head}Content-Length: 1000000000\r\n\r\n"),
        format!("{head}Transfer-Encoding: chunked\r\n\r\n{chunk}"),
    ] {
        let mut wire = Wire::to(&node).await;
        wire.send(&start).await;
        assert!(wire.read_until("\r\n").await.starts_with("HTTP/1.1 413"));
    }

    let head = "GET /healthz HTTP/1.1\r\nHost: test\r\nCookie: a";
    let mut wire = Wire::to(&node).await;
    wire.send(&(padded(head, 63 * KIB) + "\r\n\r\n")).await;
    assert!(wire.read_until("ok\n").await.starts_with("HTTP/1.1 200"));
    wire.send(&padded(head, 64 * KIB)).await;
    assert!(wire.rest().await.starts_with("HTTP/1.1 431"));
}

#[tokio::test]
async fn a_message_past_64_kib_closes_the_socket_even_in_fragments() {
    let node = server().await;
    let ping = |bytes| padded(&json!({"type": "ping"}).to_string(), bytes);

    let mut socket = node.socket("").await;
    socket.frames.send(Message::text(ping(64 * KIB))).await.unwrap();
    socket.next_of("pong").await;
    socket.frames.send(Message::text(ping(64 * KIB + 1))).await.unwrap();
    let (code, reason) = socket.until_closed().await.1.unwrap();
    assert!(code == 1009 && reason.contains("64 KiB"), "{code} {reason}");

    let mut socket = node.socket("").await;
    for kind in [Data::Text, Data::Continue] {
        let fragment = Frame::message(ping(40 * KIB), OpCode::Data(kind), false);
        socket.frames.send(Message::Frame(fragment)).await.unwrap();
    }
    assert_eq!(socket.until_closed().await.1.unwrap().0, 1009);
}
