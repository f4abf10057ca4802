//! WebSocket frames as bytes.

use bytes::Bytes;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, OpCode};

/// Why the server closes a socket.
#[derive(Clone, Copy, PartialEq)]
pub enum Closing {
    Normal,
    ShuttingDown,
    ProtocolError,
    NotText,
    TooLarge,
    TokenRevoked,
    Unresponsive,
    TooSlow,
}

impl Closing {
    pub(super) fn frame(self) -> Bytes {
        let (code, reason): (u16, _) = match self {
            Closing::Normal => (1000, ""),
            Closing::ShuttingDown => {
                (1001, "the server is shutting down; reconnect and subscribe with `since`")
            }
            Closing::ProtocolError => (1002, "the frame breaks the WebSocket protocol"),
            Closing::NotText => (1007, "the message is not UTF-8"),
            Closing::TooLarge => (1009, "the message is larger than 64 KiB"),
            Closing::TokenRevoked => (4401, "the token was revoked"),
            Closing::Unresponsive => (4408, "pings went unanswered"),
            Closing::TooSlow => {
                (4429, "too much went unread; reconnect and subscribe with `since`")
            }
        };
        frame(OpCode::Control(Control::Close), &[&code.to_be_bytes(), reason.as_bytes()].concat())
    }
}

/// A whole frame, ready to be shared by any number of sockets.
pub(super) fn frame(opcode: OpCode, payload: &[u8]) -> Bytes {
    let header = FrameHeader { opcode, ..FrameHeader::default() };
    let mut bytes = Vec::with_capacity(header.len(payload.len() as u64) + payload.len());
    header.format(payload.len() as u64, &mut bytes).expect("writing to memory succeeds");
    bytes.extend_from_slice(payload);
    bytes.into()
}
