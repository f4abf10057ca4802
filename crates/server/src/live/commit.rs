//! Commits a match's events, and passes on the news.

use std::sync::Arc;

use crate::app::App;
use crate::bots;
use crate::cluster::hints::{Hint, announce, tell_peers};
use crate::matches::{Entry, Event, Match, Status};
use crate::problem::Result;
use crate::store::{Appended, Writes};
use crate::telemetry::METRICS;

/// Stores the entries that lead from `before` (nothing, for a new match) to `after`, then lets
/// the rest of this node and the other nodes know.
pub async fn commit(
    app: &Arc<App>,
    before: Option<&Match>,
    after: &Match,
    entries: &[&Entry],
    writes: Writes,
) -> Result<Appended> {
    let appended = app.log.append(before, after, entries.iter().copied(), writes).await?;
    if appended == Appended::Conflict {
        METRICS.conflicts.increment(1);
    } else if !after.setup.imported {
        let moves = entries.iter().filter(|entry| matches!(entry.event, Event::Move { .. }));
        METRICS.moves.increment(moves.count() as u64);
        spread_news(app, before, after);
    }
    Ok(appended)
}

pub fn spread_news(app: &Arc<App>, before: Option<&Match>, after: &Match) {
    if before.is_some() {
        tell_peers(app, Hint::Match(after.id, after.version));
    }
    bots::prompt(app, after);
    if after.status.is_over() && after.setup.tournament.is_some() {
        app.game_ended.notify_one();
    }
    if before.is_none_or(|before| before.status == Status::Open) {
        let known = before.map(Match::participants).unwrap_or_default();
        let newcomers = after.participants().into_iter().filter(|player| !known.contains(player));
        newcomers.for_each(|player| announce(app, Hint::Seated(player)));
        if after.setup.is_listed() {
            announce(app, Hint::Lobbies);
        }
    }
}
