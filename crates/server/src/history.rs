//! Looks into a match's past, off the async workers where that takes a replay.

use bytes::Bytes;
use model::matches::EventView;

use crate::compute;
use crate::connections::Message;
use crate::prelude::*;

/// The most events that are turned into diffs in one go.
pub const CHUNK: usize = 16;
/// A page of events ends early once it is this large.
const LARGEST_PAGE: usize = 4 << 20;

pub async fn version(timeline: Arc<Timeline>, version: u32) -> Result<Arc<Match>> {
    compute::run(timeline.history_cost(version), move || timeline.at(version)).await
}

/// The next few diffs after a version.
pub async fn diffs(timeline: &Arc<Timeline>, since: u32, names: Names) -> Result<Vec<Bytes>> {
    let timeline = timeline.clone();
    compute::run(timeline.history_cost(since), move || {
        let steps = timeline.steps_after(since).take(CHUNK);
        steps
            .map(|step| {
                step.map(|(before, step)| Message::diff(before.as_ref(), &step, &names).frame())
            })
            .collect()
    })
    .await
}

/// Up to `limit` events after a version, each an [`EventView`].
pub async fn events(timeline: Arc<Timeline>, after: u32, limit: usize) -> Result<Vec<Raw>> {
    compute::run(timeline.history_cost(after), move || {
        let (mut events, mut bytes) = (Vec::new(), 0);
        for step in timeline.steps_after(after).take(limit) {
            let event = Raw::of(&EventView::new(&step?.1));
            bytes += event.text().len();
            events.push(event);
            if bytes > LARGEST_PAGE {
                break;
            }
        }
        Ok(events)
    })
    .await
}

/// The moves open to a seat, with that seat. It may be left out if no more than one can act.
pub async fn legal_moves(state: Arc<Match>, seat: Option<usize>) -> Result<(Option<usize>, Raw)> {
    let seat = match (seat, state.to_move.as_slice()) {
        (Some(seat), _) => Some(state.check_seat(seat)?),
        (None, [] | [_]) => state.to_move.first().copied(),
        (None, _) => return Err(Refusal::SeveralSeatsOnTurn.into()),
    };
    let moves = match seat.filter(|seat| state.to_move.contains(seat)) {
        Some(seat) => compute::run(state.game.cost(), move || state.game.legal_moves(seat)).await,
        None => Raw::of(&Vec::<()>::new()),
    };
    Ok((seat, moves))
}
