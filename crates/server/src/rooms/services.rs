//! What every room works with, and how a commit's news is passed on.

#![expect(clippy::too_many_arguments, reason = "the constructor takes each dependency")]

use model::effects::Effects;
use model::matches::{Entry, Event, Status};
use store::{Appended, Log};

use super::forced_moves::ForcedMoves;
use crate::access::Access;
use crate::cluster::Cluster;
use crate::fair_play::FairPlay;
use crate::history::History;
use crate::identities::Identities;
use crate::limits::Limits;
use crate::news::{Hint, News, NewsSender};
use crate::prelude::*;
use crate::telemetry::METRICS;

#[derive(new)]
pub struct RoomServices {
    pub(super) db: Database,
    pub(super) log: Arc<Log>,
    pub(super) history: Arc<History>,
    pub(super) cluster: Arc<Cluster>,
    pub(super) identities: Arc<Identities>,
    pub(super) access: Arc<Access>,
    pub(super) fair_play: Arc<FairPlay>,
    pub(super) limits: Arc<Limits>,
    pub(super) news: NewsSender,
    #[new(default)]
    pub(super) forced_moves: ForcedMoves,
}

impl RoomServices {
    /// Stores the entries that lead from `before` (nothing, for a new match) to `after`, then lets
    /// the rest of this node and the other nodes know.
    pub(super) async fn commit(
        &self,
        before: Option<&Match>,
        after: &Match,
        entries: &[&Entry],
        mut effects: Effects,
    ) -> Result<Appended> {
        if after.clock.is_some() && after.game.is_simultaneous() {
            self.pace_forced_moves(after, entries, &mut effects);
        }
        let appended = self.log.append(before, after, entries.iter().copied(), effects).await?;
        if appended == Appended::Conflict {
            METRICS.conflicts.increment(1);
        } else {
            let moves = entries.iter().filter(|entry| matches!(entry.event, Event::Move { .. }));
            METRICS.moves.increment(moves.count() as u64);
            self.spread_news(before, after);
        }
        Ok(appended)
    }

    fn pace_forced_moves(&self, state: &Match, entries: &[&Entry], effects: &mut Effects) {
        let forced = entries
            .iter()
            .filter(|it| matches!(it.event, Event::Move { forced: true, .. }))
            .count();
        let delay = self.forced_moves.note(state.owner(), forced);
        effects.timers_set.iter_mut().for_each(|timer| timer.due_at = timer.due_at + delay);
        // Otherwise each of the creator's own moves could end a phase, and so count as sixteen.
        for creator in state.setup.creator.iter().cycle().take(forced) {
            let _refuses_their_next_message = self.limits.charge(Quota::ClientMessages, *creator);
        }
    }

    pub(super) fn spread_news(&self, before: Option<&Match>, after: &Match) {
        if before.is_some() {
            self.cluster.tell_peers(Hint::Match(after.id, after.version));
        }
        if after.bot_on_turn().is_some() {
            self.news.send(News::BotOnTurn(after.id));
        }
        if after.status.is_over() && after.setup.tournament.is_some() {
            self.news.send(News::TournamentGameEnded);
        }
        if before.is_none_or(|before| before.status == Status::Open) {
            let known = before.map(Match::participants).unwrap_or_default();
            let newcomers =
                after.participants().into_iter().filter(|player| !known.contains(player));
            newcomers.for_each(|player| self.cluster.announce(Hint::Seated(player)));
            if let (Some(original), Status::Playing) = (after.setup.rematch_of, after.status) {
                self.cluster.announce(Hint::Rematch(original, after.id));
            }
            if after.setup.is_listed() {
                self.cluster.announce(Hint::Lobbies);
            }
        }
    }
}
