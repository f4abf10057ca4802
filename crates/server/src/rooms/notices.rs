//! The messages of a player's own feed.

use model::matches::{Document, Event, Status, Step};

use crate::connections::Message;
use crate::prelude::*;

/// What to tell a player once `steps` have led from `before` to `after`. With no `before`, they
/// are hearing of the match for the first time.
pub(super) fn notices(
    player: PlayerId,
    before: Option<&Match>,
    after: &Match,
    steps: &[Step],
    names: &Names,
) -> Vec<Message> {
    let document = || Document::new(after, names);
    let mut notices = Vec::new();
    let is_invited =
        |state: &Match| state.seat_reserved_for(player).is_some() && !state.is_seated(player);
    match after.status {
        Status::Open if is_invited(after) && before.is_none() => {
            notices.push(Message::Challenged { r#match: document() })
        }
        Status::Playing
            if after.is_seated(player)
                && before.is_none_or(|before| before.status == Status::Open) =>
        {
            notices.push(Message::MatchStarted { r#match: document() });
        }
        Status::Finished | Status::Aborted => {
            notices.push(Message::MatchEnded { r#match: document() })
        }
        _ => {}
    }
    let seats = after.seats_on_turn(player);
    // Others moving in a free phase is no new turn, but having moves left after one's own is.
    let is_own_move = |step: &Step| match step.entry.event {
        Event::Move { seat, .. } => after.seats[seat].player == Some(player),
        _ => false,
    };
    let is_new_turn =
        after.new_turns(before).any(|seat| seats.contains(&seat)) || steps.iter().any(is_own_move);
    if is_new_turn && !seats.is_empty() {
        notices.push(Message::YourTurn { r#match: document(), seats });
    }
    notices
}
