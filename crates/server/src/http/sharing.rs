//! Keeps each request within its client's share of the node, from its body to the last of its answer.

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::header::CONTENT_LENGTH;
use axum::middleware::Next;
use axum::response::Response;
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http_body_util::BodyExt;
use model::prelude::*;
use model::records::size::ORDINARY_RECORD;

use super::answer::Result;
use crate::limits::LARGEST_BODY;
use crate::payer::Payer;
use crate::shares::{self, Permit, Share, Shares};

/// The ends of routes that have limits of their own. A school's few slow searches must not hold up
/// its pupils' other requests.
const TAKING_NO_TURN: [&str; 4] = ["/ws", "/analysis", "/hint", "/review"];
const SMALL_UPLOAD: usize = 8 << 10;
/// The kernel takes an answer of up to this size whole, so it stays in nobody's memory.
const SMALL_ANSWER: usize = 64 << 10;
/// A larger answer is sent in parts of this size, at the pace that the node sends at.
const PART: usize = 256 << 10;
/// In that pace, a report counts as at least so much.
const SMALLEST_REPORT: usize = 64 << 10;
/// About what an answer holds that is made as it is read.
const STREAM_BYTES: usize = 1 << 20;

/// Marks an answer that costs its reader nothing to make, so that a crowd could ask for it without end.
#[derive(Clone)]
pub struct SharedByAll;

pub async fn serve(
    shares: &Arc<Shares>,
    payer: Payer,
    request: Request,
    next: Next,
) -> Result<Response> {
    let (share, path) = (shares.of(payer), request.uri().path());
    let upload = request.body().size_hint().exact().map_or(LARGEST_BODY, |bytes| bytes as usize);
    // Only one import at a time grows beyond the ordinary size.
    let hold_upload = || share.hold(shares::Body::unshared(), upload.min(ORDINARY_RECORD));
    let _upload = (upload > SMALL_UPLOAD).then(hold_upload).transpose()?;
    let is_read = request.method().is_safe();
    let is_anonymous_change = !is_read && matches!(payer, Payer::Network(_));
    if is_anonymous_change || TAKING_NO_TURN.iter().any(|end| path.ends_with(end)) {
        return Ok(share.unbilled(next.run(request)).await);
    }
    let (response, turn) = match is_read {
        true => (share.read(next.run(request)).await?, None),
        false => share.change(next.run(request)).await?,
    };
    let Some(size) = response.body().size_hint().exact().map(|bytes| bytes as usize) else {
        return send_as_made(share, response);
    };
    if size <= PART && response.extensions().get::<SharedByAll>().is_some() {
        share.wait_to_send(size.max(SMALLEST_REPORT)).await;
    }
    if size <= SMALL_ANSWER {
        Ok(response)
    } else {
        send_in_parts(share, response, is_read, turn).await
    }
}

/// A body that keeps what it is counted by, for as long as any part of it is in memory.
struct Counted<By> {
    _by: By,
    body: Bytes,
}

impl<By> AsRef<[u8]> for Counted<By> {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

/// A change has been made, so its answer cannot be refused. It keeps its client's turn instead.
async fn send_in_parts(
    share: Share,
    response: Response,
    is_read: bool,
    turn: Permit,
) -> Result<Response> {
    let (mut head, body) = response.into_parts();
    let body = body.collect().await.map_err(Problem::internal)?.to_bytes();
    let held = is_read.then(|| share.hold(shares::Body::answer(&body), body.len())).transpose()?;
    head.headers.insert(CONTENT_LENGTH, body.len().into());
    let body = Bytes::from_owner(Counted { _by: (held, turn), body });
    let parts = stream::iter((0..body.len()).step_by(PART)).then(move |start| {
        let is_paced = body.len() > PART;
        let (share, part) = (share.clone(), body.slice(start..body.len().min(start + PART)));
        async move {
            if is_paced {
                share.wait_to_send(part.len()).await;
            }
            Ok::<_, Problem>(part)
        }
    });
    Ok(Response::from_parts(head, Body::from_stream(parts)))
}

fn send_as_made(share: Share, response: Response) -> Result<Response> {
    let held = share.hold(shares::Body::unshared(), STREAM_BYTES)?;
    Ok(response.map(|body| {
        let start = (body.into_data_stream(), share, held);
        Body::from_stream(stream::unfold(start, async |(mut parts, share, held)| {
            let part = share.read_on(parts.next()).await?;
            Some((part, (parts, share, held)))
        }))
    }))
}
