//! Splits a connection between tungstenite, which reads it, and an outbox, which writes it.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::connections::{Frame, Outbox};
use crate::limits::LARGEST_FRAME;
use crate::prelude::*;

/// Holds a move; the buffer grows for a larger message.
const READ_BUFFER: usize = 512;

pub type Frames = Box<WebSocketStream<Link>>;

pub struct Link {
    reader: OwnedReadHalf,
    outbox: Arc<Outbox>,
}

/// `None` if the client left during the handshake.
pub async fn open(upgraded: OnUpgrade) -> Option<(Frames, Arc<Outbox>)> {
    // Taking the bare stream lets go of HTTP's buffers, which are larger than all the rest.
    let parts =
        upgraded.await.ok()?.downcast::<TokioIo<TcpStream>>().expect("the listener accepts TCP");
    let (reader, writer) = parts.io.into_inner().into_split();
    let outbox = Outbox::new(writer);
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(Some(LARGEST_FRAME))
        .max_message_size(Some(LARGEST_FRAME));
    let link = Link { reader, outbox: outbox.clone() };
    let frames = WebSocketStream::from_partially_read(
        link,
        parts.read_buf.to_vec(),
        Role::Server,
        Some(config),
    )
    .await;
    Some((Box::new(frames), outbox))
}

impl AsyncRead for Link {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.reader).poll_read(context, buffer)
    }
}

/// tungstenite writes only pongs and closes, each whole, and they queue behind the rest.
impl AsyncWrite for Link {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        frame: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.outbox.send_frame(Frame::written(Bytes::copy_from_slice(frame)));
        Poll::Ready(Ok(frame.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
