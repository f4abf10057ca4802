//! Who may challenge, join or be paired with whom.

use std::collections::{HashMap, HashSet};

use super::People;
use crate::bots;
use crate::matches::{Match, Setup, Visibility};
use crate::prelude::*;

/// Some players, and what lies between them.
#[derive(Default)]
pub struct Company {
    pub people: People,
    /// Who has blocked whom.
    pub blocks: HashSet<(PlayerId, PlayerId)>,
    /// The events that each runs or has entered. They matter only if there is a pupil.
    pub events: HashMap<PlayerId, HashSet<TournamentId>>,
}

impl Company {
    /// Settles whether a new match may be, and keeps it from strangers if a pupil is in it. Those who
    /// `are_friends` need share no event.
    pub fn admit(&self, setup: &mut Setup, are_friends: bool) -> Result<()> {
        let (people, is_rematch) = (setup.people(), setup.rematch_of.is_some());

        for &id in setup.reserved.iter().flatten() {
            let is_willing =
                is_rematch || self.people.0.get(&id).is_some_and(|it| it.takes_challenges);
            let is_welcome = people.iter().all(|&other| self.get_on(id, other, are_friends));
            refuse_if(!is_willing || !is_welcome, Refusal::ChallengeNotTaken { id })?;
        }
        if setup.is_listed() && self.people.has_pupil(people) {
            setup.visibility = Visibility::Private;
        }
        Ok(())
    }

    /// For a player who wants a seat that was not kept for them.
    pub fn check_join(&self, lobby: &Match, player: PlayerId, has_code: bool) -> Result<()> {
        let is_pupil = self.people.has_pupil([player]);
        refuse_if(is_pupil && lobby.setup.is_listed(), Refusal::PupilInPublicLobby)?;
        let is_welcome = lobby.people().into_iter().all(|it| self.get_on(player, it, has_code));
        refuse_if(!is_welcome, Refusal::LobbyNotForYou)
    }

    /// Only those who `know` a pupil invite her. Otherwise whoever had once shared an event with her
    /// could bring her among strangers.
    pub fn check_invitation(&self, asker: PlayerId, id: PlayerId, knows: bool) -> Result<()> {
        let is_willing = self.people.0.get(&id).is_some_and(|it| it.takes_challenges);
        let is_welcome = knows && self.get_on(asker, id, true);
        refuse_if(!is_willing || !is_welcome, Refusal::InvitationNotTaken { id })
    }

    /// No pupil is one. Otherwise whoever had once shared an event with her could bring her into their own.
    pub fn check_organiser(&self, asker: PlayerId, id: PlayerId) -> Result<()> {
        let is_unfit = self.people.has_pupil([id]) || !self.get_on(asker, id, true);
        refuse_if(is_unfit, Refusal::CannotBeOrganiser { id })
    }

    /// The places in a queue of the first players who can share a table of this size.
    pub fn first_table(&self, waiting: &[PlayerId], seats: usize) -> Option<Vec<usize>> {
        (0..waiting.len()).find_map(|first| {
            let mut table = vec![first];
            for next in first + 1..waiting.len() {
                if table.iter().all(|&it| self.get_on(waiting[it], waiting[next], false)) {
                    table.push(next);
                }
                if table.len() == seats {
                    return Some(table);
                }
            }
            None
        })
    }

    /// Whether one may see the other's profile.
    pub fn may_look_up(&self, viewer: Option<PlayerId>, player: PlayerId) -> bool {
        !self.people.has_pupil([player]) || viewer.is_some_and(|it| self.share_an_event(it, player))
    }

    fn get_on(&self, one: PlayerId, other: PlayerId, are_friends: bool) -> bool {
        let is_bot = |player| bots::level_of(player).is_some();
        let is_blocked = self.blocks.contains(&(one, other)) || self.blocks.contains(&(other, one));
        let needs_no_event =
            are_friends || is_bot(one) || is_bot(other) || !self.people.has_pupil([one, other]);
        !is_blocked && (needs_no_event || self.share_an_event(one, other))
    }

    fn share_an_event(&self, one: PlayerId, other: PlayerId) -> bool {
        let events = self.events.get(&one).zip(self.events.get(&other));
        one == other || events.is_some_and(|(one, other)| !one.is_disjoint(other))
    }
}
