//! How a change takes a tournament to its next revision. Stored tournaments replay through this
//! file, so what an existing change does must never change.

use std::collections::HashSet;

use tournament::Pairing;

use super::State;
use crate::prelude::*;
use crate::tournaments::change::{Change, Entrant, Entry};
use crate::tournaments::invitations::InvitationStatus::{Accepted, Declined, Waiting};

impl State {
    /// Moves on by one change. After a refusal the state must be thrown away.
    pub fn apply(&mut self, entry: Arc<Entry>) -> Result<()> {
        match entry.change {
            Change::Created { .. } => return Err(Problem::internal("created twice")),
            Change::Adjusted { ref options } => {
                self.is_paused &= self.options.auto_advance;
                self.options = options.clone();
            }
            Change::VisibilityChanged { visibility, full_names } => {
                let setup = Arc::make_mut(&mut self.setup);
                (setup.visibility, setup.full_names) = (visibility, full_names);
            }
            Change::HandedOver { organiser } => {
                Arc::make_mut(&mut self.setup).organiser = organiser;
                self.options.co_organisers.retain(|&other| other != organiser);
            }
            Change::Barred { player } => _ = self.barred.insert(player),
            Change::Unbarred { player } => _ = self.barred.remove(&player),
            Change::Invited { ref players } => {
                self.invitations.extend(players.iter().map(|&player| (player, Waiting)))
            }
            Change::Declined { player } => _ = self.invitations.insert(player, Declined),
            Change::Uninvited { player } => _ = self.invitations.remove(&player),
            Change::SchoolsErased { ref entrants } => self.erase_schools(entrants)?,
            Change::Deleted => self.tables.running.clear(),
            Change::Entered { ref entrants, late } => {
                for entrant in entrants {
                    let index = match late {
                        true => self.event.add_latecomer(details(entrant))?,
                        false => self.event.add_entrant(details(entrant))?,
                    };
                    self.indices.insert(entrant.id, index);
                    self.players.push(entrant.id);
                    self.invitations.entry(entrant.id).and_modify(|status| *status = Accepted);
                }
            }
            Change::Removed { ref entrants } => {
                let removed = self.indices(entrants)?.into_iter().collect();
                self.event.remove_entrants(&removed)?;
                self.players.retain(|player| !removed.contains(&self.indices[player]));
                entrants.iter().for_each(|entrant| _ = self.invitations.remove(entrant));
                self.indices = self.players.iter().copied().zip(0..).collect();
            }
            Change::EntrantEdited { ref entrant } => {
                self.event.edit_entrant(self.index(entrant.id)?, details(entrant))?
            }
            Change::Withdrew { entrant } => self.event.withdraw(self.index(entrant)?)?,
            Change::Returned { entrant } => self.event.reinstate(self.index(entrant)?)?,
            Change::ByeRequested { entrant, round, kind } => {
                self.event.request_bye(self.index(entrant)?, round, kind)?
            }
            Change::ByeCancelled { entrant, round } => {
                self.event.cancel_bye(self.index(entrant)?, round)?
            }
            Change::ByeMissed { entrant, round } => {
                self.event.miss_bye(self.index(entrant)?, round)?
            }
            Change::Seeded { ref entrants, rounds, .. } => {
                self.event.set_seeding(self.indices(entrants)?)?;
                rounds.into_iter().try_for_each(|rounds| self.event.set_rounds(rounds))?
            }
            Change::RoundsChanged { rounds } => self.event.set_rounds(rounds)?,
            Change::Paired { ref tables, ref byes, ref left_out, .. } => {
                self.add_round(tables, byes, left_out)?
            }
            Change::Unpaired { round } => {
                self.event.remove_round(round)?;
                self.tables.discard_round(round);
                self.left_out.remove(&round);
                (self.complete_since, self.is_paused) = (None, true);
            }
            Change::Seated { round, entrant, starts, .. } => {
                self.event.seat_latecomer(self.index(entrant)?, starts)?;
                self.left_out.entry(round).or_default().remove(&entrant);
            }
            Change::Swapped { round, entrants: [one, other] } => {
                let swapped = [self.index(one)?, self.index(other)?];
                self.event.swap(swapped[0], swapped[1])?;
                let latest = self.event.round(round)?;
                for table in swapped.into_iter().filter_map(|entrant| latest.table_of(entrant)) {
                    self.tables.discard_games(&self.event, table);
                }
            }
            Change::GamesStarted { ref games } => {
                let round = self.round();
                games.iter().for_each(|game| self.tables.start((round, game.table), game.r#match));
            }
            Change::Result { round, table, ref result, .. } => {
                if let Some(reseated) = self.event.set_result(round, table, result.clone())? {
                    self.tables.discard_games(&self.event, reseated);
                }
                self.tables.note_result(&self.event, (round, table), entry.by);
            }
            Change::ResultCleared { round, table } | Change::TableReplayed { round, table } => {
                self.event.clear_result(round, table)?;
                let running = self.tables.running.get(&table).copied();
                self.tables.note_result(&self.event, (round, table), None);
                // Clearing an undecided table leaves its replay running.
                if let (Change::ResultCleared { .. }, Some(replay)) = (&entry.change, running) {
                    self.tables.running.insert(table, replay);
                }
                (self.complete_since, self.is_paused) = (None, false);
            }
            Change::Split { ref groups, dropped_revisions } => {
                self.groups = groups.clone();
                self.dropped_revisions += dropped_revisions.unwrap_or(0);
            }
            Change::GroupsPaired { .. } | Change::GroupsUnpaired { .. } => {}
            Change::Moved { .. } | Change::Stalled(_) => {}
            Change::Promoted { r#final, .. } => self.r#final = Some(r#final),
            Change::FinalWithdrawn { dropped_revisions } => {
                self.r#final = None;
                self.dropped_revisions += dropped_revisions;
            }
            Change::Finished => self.event.finish_early()?,
            Change::Reopened => {
                self.event.reopen()?;
                self.is_paused = true;
            }
        }
        if let Change::Paired { .. }
        | Change::Unpaired { .. }
        | Change::Seated { .. }
        | Change::Result { .. } = entry.change
        {
            let is_complete = self.round() > 0 && !self.event.has_open_table();
            self.complete_since = is_complete.then(|| self.complete_since.unwrap_or(entry.at));
        }
        self.log.push(entry);
        Ok(())
    }

    fn add_round(
        &mut self,
        tables: &[Vec<PlayerId>],
        byes: &[PlayerId],
        left_out: &[PlayerId],
    ) -> Result<()> {
        let tables = tables.iter().map(|table| self.indices(table)).collect::<Result<_>>()?;
        let (pairing, away) =
            (Pairing { tables, byes: self.indices(byes)? }, self.indices(left_out)?);
        away.iter().try_for_each(|&entrant| self.event.withdraw(entrant))?;
        let round = self.event.add_round(&pairing)?;
        away.iter().try_for_each(|&entrant| self.event.reinstate(entrant))?;
        self.left_out.insert(round, left_out.iter().copied().collect());
        (self.complete_since, self.is_paused) = (None, false);
        Ok(())
    }

    fn erase_schools(&mut self, players: &[PlayerId]) -> Result<()> {
        for index in players.iter().filter_map(|player| self.indices.get(player)) {
            let without = Entrant { school: None, ..self.entrant(*index) };
            self.event.edit_entrant(*index, details(&without))?;
        }
        let players: HashSet<_> = players.iter().collect();
        let is_theirs =
            |entrant: &Entrant| entrant.school.is_some() && players.contains(&entrant.id);
        for entry in self.log.iter_mut().filter(|it| it.change.entrants().iter().any(is_theirs)) {
            let entrants = Arc::make_mut(entry).change.entrants_mut().iter_mut();
            entrants.filter(|entrant| is_theirs(entrant)).for_each(|entrant| entrant.school = None);
        }
        Ok(())
    }
}

fn details(entrant: &Entrant) -> tournament::Entrant {
    let mut details = tournament::Entrant::new(entrant.id.to_string());
    (details.school, details.rating) = (entrant.school.clone(), entrant.rating);
    details
}
