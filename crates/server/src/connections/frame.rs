//! WebSocket frames as bytes.

use std::io::{self, Write};

use bytes::Bytes;
use model::prelude::*;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, Data, OpCode};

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
    pub(super) fn frame(self) -> Frame {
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
        Frame::new(
            OpCode::Control(Control::Close),
            &[&code.to_be_bytes(), reason.as_bytes()].concat(),
        )
    }
}

/// A whole frame, ready to be shared by any number of sockets.
#[derive(Clone, Default, PartialEq)]
pub struct Frame {
    pub(super) start: Bytes,
    /// For a frame that has a match's long rules in it: those, and the text that follows, in turn.
    /// The rules are not copied, so a thousand clients that are slow to read them hold them once.
    pub(super) rest: Option<Arc<[[Bytes; 2]]>>,
}

impl Frame {
    pub(super) fn new(opcode: OpCode, payload: &[u8]) -> Self {
        Self { start: with_header(opcode, payload.len(), payload), rest: None }
    }

    /// For bytes that have their header.
    pub fn written(start: Bytes) -> Self {
        Self { start, rest: None }
    }

    /// A text frame of a value's JSON that refers to `rules` wherever they come in it.
    pub(super) fn around(rules: &Raw, value: &impl Serialize) -> Self {
        let mut split = SplitAt { rules, texts: vec![Vec::new()] };
        serde_json::to_writer(&mut split, value).expect("messages serialise to JSON");
        let mut texts = split.texts.into_iter();
        let length = texts.as_slice().iter().map(Vec::len).sum::<usize>()
            + (texts.len() - 1) * rules.text().len();
        let start =
            with_header(OpCode::Data(Data::Text), length, &texts.next().unwrap_or_default());
        let rules = Bytes::from_owner(Text(rules.clone()));
        Self { start, rest: Some(texts.map(|text| [rules.clone(), text.into()]).collect()) }
    }
}

fn with_header(opcode: OpCode, length: usize, start: &[u8]) -> Bytes {
    let header = FrameHeader { opcode, ..FrameHeader::default() };
    let mut bytes = Vec::with_capacity(header.len(length as u64) + start.len());
    header.format(length as u64, &mut bytes).expect("writing to memory succeeds");
    bytes.extend_from_slice(start);
    bytes.into()
}

struct Text(Raw);

impl AsRef<[u8]> for Text {
    fn as_ref(&self) -> &[u8] {
        self.0.text().as_bytes()
    }
}

/// Collects the text between the places where the rules are written, which JSON writes in one go.
struct SplitAt<'a> {
    rules: &'a Raw,
    texts: Vec<Vec<u8>>,
}

impl Write for SplitAt<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.texts.last_mut() {
            Some(text) if !std::ptr::eq(bytes, self.rules.text().as_bytes()) => {
                text.extend_from_slice(bytes)
            }
            _ => self.texts.push(Vec::new()),
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
