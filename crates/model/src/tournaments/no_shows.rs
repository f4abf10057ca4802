//! Online, whoever misses a game is left out of the next rounds until they show up. Otherwise each
//! round would wait for them.

use std::collections::BTreeSet;

use tournament::Format;

use super::change::Change;
use super::{Absentees, State};
use crate::prelude::*;

impl State {
    /// Whether it matters who shows up: for a game of this round, or for the pairing of the next.
    pub(super) fn awaits_anyone(&self) -> bool {
        let leaves_out = self.may_leave_out() && self.event.rounds_left() > 0;
        self.event.has_open_table() || leaves_out
    }

    /// In a knockout, whoever misses a game is out anyway.
    fn may_leave_out(&self) -> bool {
        self.round() > 0 && self.event.settings().format != Format::Knockout
    }

    /// Whether the latest round's entrants have had their time to show up.
    pub(super) fn has_wait_passed(&self, absentees: &Absentees, now: Time) -> bool {
        let is_this_round = |change: &Change| matches!(*change, Change::Paired { round, .. } if round == self.round());
        let paired = self.latest(|entry| is_this_round(&entry.change).then_some(entry.at));
        paired.is_some_and(|at| now >= absentees.due(at, self.options.no_show_ms))
    }

    /// Those to leave out of the next round.
    pub(super) fn no_shows(&self, absentees: &Absentees, now: Time) -> Vec<PlayerId> {
        if !self.may_leave_out() {
            return Vec::new();
        }
        let (round, had_time) = (self.round(), self.has_wait_passed(absentees, now));
        let missed_byes = self.event.missed_byes(round).map(|entrant| self.players[entrant]);
        let mut missed: BTreeSet<_> = self.left_out(round).chain(missed_byes).collect();
        for (number, table) in self.event.tables(round) {
            let Some(result) = &table.result else { continue };
            // A larger table's game goes on without an absent seat, which then simply loses.
            let went_on = had_time && self.tables.entered_by(round, number).is_none();
            if result.forfeit || went_on {
                let losers = (0..table.entrants.len()).filter(|it| !result.winners.contains(it));
                missed.extend(losers.map(|seat| self.players[table.entrants[seat]]));
            }
        }
        let has_asked_for_bye = |player| {
            let asked = self.index(player).map(|entrant| self.event.requested_byes(entrant));
            asked.is_ok_and(|byes| byes.iter().any(|bye| bye.0 == round + 1))
        };
        let is_away = |&player: &PlayerId| absentees.is_absent(self.id, player, true);
        missed
            .into_iter()
            .filter(is_away)
            .filter(|&it| self.is_active(it) && !has_asked_for_bye(it))
            .collect()
    }
}
